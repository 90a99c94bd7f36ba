//! Vehicles that are told of each other.

use crate::support::Dice;
use crate::support::trip::{Block, cast, wall};
use glam::{Vec2, vec2};
use std::f32::consts::TAU;
use trueshot::{Neighbour, Ray, RouteEnd, Traffic, Trip, Vehicle, VehicleStatus};

const DT: f32 = 1.0 / 30.0;

type Journey = (Vehicle<Vec2>, Vec<Vec2>);

fn car(from: Vec2, route: &[Vec2]) -> Journey {
    let car = Vehicle::new(from, route[0] - from, 8.0, 3.0)
        .with_acceleration(8.0)
        .with_clearance(1.0);
    (car, route.to_vec())
}

/// Steps them all, and says whether all have arrived. No two may touch, and none a wall.
#[track_caller]
fn step(cars: &mut [Journey], others: &[Neighbour], blocks: &[Block]) -> bool {
    let mut neighbours: Vec<_> = cars
        .iter()
        .map(|it| it.0.as_neighbour())
        .chain(others.iter().copied())
        .collect();
    let traffic = Traffic::new(&mut neighbours).unwrap();
    let mut sense =
        |ray: Ray<Vec2>| cast(blocks, ray.origin.extend(0.0), ray.direction.extend(0.0));
    let mut have_arrived = true;
    for (car, route) in cars.iter_mut() {
        let trip = Trip::along(route).with_traffic(&traffic);
        let trip = if blocks.is_empty() {
            trip
        } else {
            trip.with_walls(&mut sense)
        };
        have_arrived &= car.travel(trip, DT).unwrap() == VehicleStatus::Arrived;
    }
    let places: Vec<Vec2> = cars.iter().map(|it| it.0.position()).collect();
    for (index, at) in places.iter().enumerate() {
        assert!(
            places[..index]
                .iter()
                .all(|other| other.distance_squared(*at) >= 4.0),
            "two touch at {at}"
        );
        let at = at.extend(0.0);
        assert!(
            blocks
                .iter()
                .all(|it| at.distance(at.clamp(it.0, it.1)) >= 1.0),
            "one touches a wall at {at}"
        );
    }
    have_arrived
}

#[track_caller]
fn all_arrive(mut cars: Vec<Journey>, blocks: &[Block], seconds: f32) {
    let have_arrived = (0..(seconds / DT) as u32).any(|_| step(&mut cars, &[], blocks));
    let late: Vec<_> = cars
        .iter()
        .filter(|it| Some(&it.0.position()) != it.1.last())
        .map(|it| it.0.position())
        .collect();
    assert!(have_arrived, "still on their way at {late:?}");
}

#[test]
fn those_on_a_ring_cross_to_the_far_side() {
    for (count, radius, seconds) in [(2, 20.0, 8.0), (8, 20.0, 12.0), (40, 40.0, 45.0)] {
        let starts = (0..count).map(|it| Vec2::from_angle(TAU * it as f32 / count as f32) * radius);
        all_arrive(starts.map(|at| car(at, &[-at])).collect(), &[], seconds);
    }
}

#[test]
fn two_hundred_swap_places_across_a_square() {
    let side = (0..50).map(|it| vec2(4.0 * it as f32 - 98.0, 104.0));
    let starts = side.flat_map(|at| [at, -at, at.perp(), -at.perp()]);
    all_arrive(starts.map(|at| car(at, &[-at])).collect(), &[], 120.0);
}

#[test]
fn a_crowd_gets_to_places_of_its_own() {
    let mut dice = Dice::new(60);
    for _ in 0..3 {
        let mut places: Vec<Vec2> = Vec::new();
        while places.len() < 100 {
            let at = vec2(
                dice.between(-45.0, 45.0) as f32,
                dice.between(-45.0, 45.0) as f32,
            );
            if places.iter().all(|it| it.distance(at) > 5.5) {
                places.push(at);
            }
        }
        all_arrive(
            places.chunks(2).map(|it| car(it[0], &it[1..])).collect(),
            &[],
            90.0,
        );
    }
}

#[test]
fn two_that_meet_in_a_passage_with_one_lane_both_get_through() {
    for (length, start) in [(10.0, 20.0), (20.0, 28.0), (20.0, 40.0)] {
        let blocks = [1.0, -1.0].map(|side: f32| {
            let (near, far) = (1.7 * side, 200.0 * side);
            wall(-length, near.min(far), length, near.max(far))
        });
        let cars = vec![
            car(vec2(-28.0, 0.0), &[vec2(50.0, 0.0)]),
            car(vec2(start, 0.0), &[vec2(-50.0, 0.0)]),
        ];
        all_arrive(cars, &blocks, 90.0);
    }
}

#[test]
fn a_quick_one_overtakes_a_slow_one() {
    let route = vec![vec2(0.0, 0.0), vec2(1000.0, 0.0)];
    let racer = |x, speed| {
        Vehicle::new(vec2(x, 0.0), Vec2::X, speed, 4.0)
            .with_acceleration(8.0)
            .with_grip(10.0)
            .with_clearance(1.0)
            .with_route_end(RouteEnd::DriveOn)
    };
    let mut cars = [
        (racer(0.0, 20.0), route.clone()),
        (racer(30.0, 10.0), route),
    ];
    for _ in 0..600 {
        step(&mut cars, &[], &[]);
    }
    let [quick, slow] = cars.map(|it| it.0.position());
    // Alone, they would be at 375 and 224.
    assert!(
        quick.x > 350.0 && quick.y.abs() < 0.1 && slow.x > 215.0,
        "{quick} {slow}"
    );
}

#[test]
fn it_keeps_clear_of_one_that_does_not_give_way() {
    for offset in [-6.0, -2.0, 0.0, 2.0, 6.0] {
        let (mut cars, mut player, velocity) = (
            [car(Vec2::ZERO, &[vec2(60.0, 0.0)])],
            vec2(28.0 + offset, -24.0),
            vec2(0.0, 6.0),
        );
        let has_arrived = (0..450).any(|_| {
            let has_arrived = step(&mut cars, &[Neighbour::new(player, velocity, 1.0)], &[]);
            player += velocity * DT;
            assert!(player.distance(cars[0].0.position()) >= 2.0);
            has_arrived
        });
        assert!(has_arrived);
    }
}

#[test]
fn those_that_are_far_off_and_the_order_of_the_list_change_nothing() {
    let pair = || {
        vec![
            car(Vec2::ZERO, &[vec2(40.0, 0.0)]),
            car(vec2(40.0, 0.0), &[Vec2::ZERO]),
        ]
    };
    let far: Vec<_> = (0..50)
        .map(|it| Neighbour::new(vec2(9.0 * it as f32, 900.0), Vec2::ZERO, 1.0))
        .collect();
    let (mut alone, mut among) = (pair(), pair());
    among.reverse();
    for _ in 0..200 {
        step(&mut alone, &[], &[]);
        step(&mut among, &far, &[]);
    }
    among.reverse();
    assert_eq!(alone, among);
}

#[test]
fn bad_traffic_is_refused_by_name() {
    let error = Traffic::new(&mut [Neighbour::new(Vec2::NAN, Vec2::ZERO, 1.0)]).unwrap_err();
    assert!(error.to_string().contains("neighbour"), "{error}");
    let traffic = Traffic::new(&mut []).unwrap();
    let error = Vehicle::new(Vec2::ZERO, Vec2::X, 8.0, 3.0)
        .travel(Trip::along(&[Vec2::X]).with_traffic(&traffic), DT)
        .unwrap_err();
    assert!(error.to_string().contains("clearance"), "{error}");
}

#[test]
fn racers_of_different_speeds_pass_each_other_on_a_winding_circuit() {
    let circuit = crate::support::trip::circuit(1);
    let racer = |index: usize| {
        let (at, speed) = (circuit[6 * index], 48.0 - 5.0 * index as f32);
        let car = Vehicle::new(at, circuit[6 * index + 1] - at, speed, 6.0)
            .with_acceleration(8.0)
            .with_grip(14.0 - index as f32);
        (
            car.with_clearance(1.0).with_route_end(RouteEnd::Loop),
            circuit.clone(),
        )
    };
    let driven = |cars: &mut [Journey]| {
        let mut lengths = vec![0.0; cars.len()];
        for _ in 0..3000 {
            step(cars, &[], &[]);
            for (length, (car, _)) in lengths.iter_mut().zip(&*cars) {
                *length += car.speed() * DT;
                let off = crate::support::trip::off_line(&circuit, car.position());
                assert!(off < 7.0, "{off} m off the line");
            }
        }
        lengths
    };
    let together = driven(&mut [0, 1, 2, 3, 4].map(racer));
    for (index, length) in together.into_iter().enumerate() {
        let alone = driven(&mut [racer(index)])[0];
        assert!(
            length > 0.93 * alone,
            "{index} drives {length} m, and {alone} alone"
        );
    }
}

/// With no traffic, they may bump. None may pass through another, or stay stuck to it.
#[test]
fn cars_that_are_only_walls_to_each_other_all_get_across() {
    let mut dice = Dice::new(87);
    for _ in 0..30 {
        let starts = [0.0, 1.0, 2.0, 3.0, 4.0]
            .map(|it| Vec2::from_angle(1.26 * it) * dice.between(18.0, 21.0) as f32);
        let mut cars = starts.map(|it| {
            Vehicle::new(it, -it, 9.0, 3.5)
                .with_acceleration(7.0)
                .with_clearance(1.0)
        });
        let have_arrived = (0..3600).any(|_| {
            let statuses = [0, 1, 2, 3, 4].map(|own| {
                let mut others = cars.map(|it| it.position()).to_vec();
                let place = others.swap_remove(own);
                assert!(
                    others.iter().all(|it| it.distance(place) > 1.0),
                    "one is in another at {place}"
                );
                let sense = |ray: Ray<Vec2>| {
                    let entries = others.iter().filter_map(|&middle| {
                        let offset = middle - ray.origin;
                        let (along, half) = (
                            offset.dot(ray.direction),
                            (1.0 - offset.perp_dot(ray.direction).powi(2)).sqrt(),
                        );
                        (along + half > 0.0).then_some((along - half).max(0.0))
                    });
                    entries.reduce(f32::min)
                };
                cars[own]
                    .step_with_walls(&[-starts[own]], DT, sense)
                    .unwrap()
            });
            statuses == [VehicleStatus::Arrived; 5]
        });
        assert!(have_arrived, "from {starts:?}, they are stuck");
    }
}
