//! Vehicles that reverse, park, join a route and follow a leader.

use crate::support::Dice;
use crate::support::trip::{Block, cast, wall};
use glam::{Vec2, Vec3, vec2};
use std::f32::consts::PI;
use trueshot::{Ray, RouteEnd, Trip, Vehicle, VehicleStatus};

const DT: f32 = 1.0 / 60.0;

fn car(position: Vec2, direction: Vec2) -> Vehicle<Vec2> {
    Vehicle::new(position, direction, 8.0, 4.0)
        .with_acceleration(8.0)
        .with_clearance(1.0)
}

/// The vehicle after each step, until it arrives. Each move must be one that a car could make, clear of the walls.
#[track_caller]
fn drive(
    mut car: Vehicle<Vec2>,
    route: &[Vec2],
    heading: Option<Vec2>,
    blocks: &[Block],
    seconds: f32,
) -> Vec<Vehicle<Vec2>> {
    let mut log = vec![car];
    let mut sense =
        |ray: Ray<Vec2>| cast(blocks, ray.origin.extend(0.0), ray.direction.extend(0.0));
    while log.len() as f32 * DT < seconds {
        let before = car;
        let mut trip = Trip::along(route);
        if let Some(heading) = heading {
            trip = trip.with_final_heading(heading);
        }
        if !blocks.is_empty() {
            trip = trip.with_walls(&mut sense);
        }
        let status = car.travel(trip, DT).unwrap();
        let (at, moved) = (
            car.position().extend(0.0),
            car.position() - before.position(),
        );
        assert!(
            blocks
                .iter()
                .all(|it| at.distance(at.clamp(it.0, it.1)) >= car.clearance()),
            "it touches a wall at {at}"
        );
        let turn = before.direction().angle_to(car.direction()).abs();
        assert!(
            turn * car.turn_radius() <= 1.01 * moved.length() + 1e-3,
            "it turns too tightly at {at}"
        );
        assert!(
            moved.perp_dot(car.direction()).abs() <= 0.011 * car.turn_radius(),
            "it slides at {at}"
        );
        assert!(
            car.velocity().distance(before.velocity())
                <= 8.01 * DT + 1.01 * turn * car.speed().max(before.speed()),
            "it jolts at {at}"
        );
        log.push(car);
        if status == VehicleStatus::Arrived {
            return log;
        }
    }
    panic!(
        "from {} along {}, it is at {} and not at the end of {route:?}",
        log[0].position(),
        log[0].direction(),
        car.position()
    );
}

fn length(log: &[Vehicle<Vec2>]) -> f32 {
    log.windows(2)
        .map(|pair| pair[0].position().distance(pair[1].position()))
        .sum()
}

fn heading(dice: &mut Dice) -> Vec2 {
    Vec2::from_angle(dice.between(-3.15, 3.15) as f32)
}

#[test]
fn it_drives_no_circle_to_reach_a_point_that_is_near() {
    let log = drive(car(Vec2::ZERO, Vec2::X), &[vec2(0.3, 0.06)], None, &[], 5.0);
    assert!(length(&log) < 1.5, "{}", length(&log));
    let mut dice = Dice::new(50);
    for _ in 0..200 {
        let point = heading(&mut dice) * dice.spread(0.05, 8.0) as f32;
        let log = drive(car(Vec2::ZERO, Vec2::X), &[point], None, &[], 12.0);
        // To get `d` aside, two arcs need about √(8 · radius · d).
        assert!(
            length(&log) < point.length() + (32.0 * point.length()).sqrt(),
            "{} to {point}",
            length(&log)
        );
    }
}

#[test]
fn one_that_may_not_reverse_never_does() {
    let mut dice = Dice::new(51);
    for _ in 0..40 {
        let (point, nose) = (
            heading(&mut dice) * 3.0,
            dice.chance(0.5).then(|| heading(&mut dice)),
        );
        let log = drive(
            car(Vec2::ZERO, Vec2::X).with_reverse_speed(0.0),
            &[point],
            nose,
            &[],
            20.0,
        );
        assert!(log.iter().all(|it| !it.is_reversing()));
    }
}

#[test]
fn it_parks_with_any_heading() {
    let mut dice = Dice::new(52);
    for _ in 0..200 {
        let (point, nose) = (
            heading(&mut dice) * dice.spread(0.01, 60.0) as f32,
            heading(&mut dice),
        );
        let car = if dice.chance(0.5) {
            car(Vec2::ZERO, Vec2::X).with_grip(4.0)
        } else {
            car(Vec2::ZERO, Vec2::X)
        };
        let parked = *drive(car, &[point], Some(nose), &[], 25.0).last().unwrap();
        assert!(
            parked.position() == point && parked.direction().distance(nose) < 0.011,
            "{parked:?}"
        );
    }
}

#[test]
fn a_drone_parks_with_any_heading() {
    let mut dice = Dice::new(53);
    for _ in 0..50 {
        let [point, nose] = [(); 2].map(|()| dice.vector(true, 1.0, 30.0).as_vec3());
        let mut drone = Vehicle::new(Vec3::ZERO, Vec3::X, 8.0, 4.0).with_acceleration(8.0);
        assert!((0..2400).any(
            |_| drone.travel(Trip::along(&[point]).with_final_heading(nose), DT)
                == Ok(VehicleStatus::Arrived)
        ));
        assert!(drone.position() == point && drone.direction().angle_between(nose) < 0.011);
    }
}

#[test]
fn it_parks_right_beside_a_wall() {
    let (kerb, spot) = ([wall(-200.0, -5.0, 200.0, 0.0)], vec2(0.0, 1.05));
    for index in 1..12 {
        let start = spot + Vec2::from_angle(index as f32 * PI / 12.0) * 25.0;
        for nose in [None, Some(Vec2::X)] {
            drive(car(start, spot - start), &[spot], nose, &kerb, 25.0);
        }
    }
}

#[test]
fn it_parks_in_a_bay_between_two_others() {
    let yard = [
        wall(-50.0, -9.0, 50.0, -2.0),
        wall(-8.0, -2.0, -1.6, 2.5),
        wall(1.6, -2.0, 8.0, 2.5),
        wall(-50.0, 12.0, 50.0, 13.0),
    ];
    for nose in [Vec2::Y, Vec2::NEG_Y] {
        drive(
            car(vec2(-30.0, 7.0), Vec2::X),
            &[vec2(-8.0, 7.0), Vec2::ZERO],
            Some(nose),
            &yard,
            25.0,
        );
    }
}

fn bay(depth: f32, half_width: f32) -> [Block; 3] {
    let (near, far, side) = (40.0, 40.0 + depth, half_width + 1.0);
    [
        wall(near, half_width, far, side),
        wall(near, -side, far, -half_width),
        wall(far, -side, far + 1.0, side),
    ]
}

#[test]
fn it_backs_out_of_a_dead_end() {
    let mut dice = Dice::new(54);
    for _ in 0..20 {
        let (depth, half_width) = (
            dice.between(8.0, 30.0) as f32,
            dice.between(1.3, 3.0) as f32,
        );
        let end = dice.pick(&[vec2(110.0, 0.0), Vec2::ZERO, vec2(50.0, 40.0)]);
        let log = drive(
            car(vec2(38.0 + depth, 0.0), Vec2::X),
            &[end],
            None,
            &bay(depth, half_width),
            50.0,
        );
        assert!(log.iter().any(Vehicle::is_reversing));
    }
}

#[test]
fn it_does_not_enter_a_dead_end_that_it_can_see() {
    let mut dice = Dice::new(55);
    for _ in 0..20 {
        let (depth, half_width) = (
            dice.between(12.0, 25.0) as f32,
            dice.between(2.0, 3.5) as f32,
        );
        let log = drive(
            car(Vec2::ZERO, Vec2::X),
            &[vec2(100.0, 0.0)],
            None,
            &bay(depth, half_width),
            25.0,
        );
        let is_inside = |it: &Vehicle<Vec2>| {
            (40.0..40.0 + depth).contains(&it.position().x) && it.position().y.abs() < half_width
        };
        assert!(!log.iter().any(is_inside), "{depth} by {half_width}");
    }
}

#[test]
fn it_makes_a_three_point_turn_in_a_street() {
    for half_width in [2.8, 3.5, 4.5] {
        let street = [
            wall(-500.0, half_width, 500.0, 9.0),
            wall(-500.0, -9.0, 500.0, -half_width),
        ];
        let log = drive(
            car(Vec2::ZERO, Vec2::X),
            &[vec2(-150.0, 0.0)],
            None,
            &street,
            35.0,
        );
        assert!(log.iter().any(Vehicle::is_reversing) && log[log.len() - 1].direction().x < -0.9);
    }
}

#[test]
fn a_slow_one_arrives_far_from_the_origin() {
    let (mut dice, depot) = (Dice::new(56), vec2(20e3, -20e3));
    for _ in 0..6 {
        let route = [
            depot + heading(&mut dice) * 3.0,
            depot + heading(&mut dice) * 5.0,
        ];
        let mut cart = Vehicle::new(depot, Vec2::X, 0.25, 0.5).with_acceleration(0.2);
        assert!(
            (0..144 * 90).any(|_| cart.step(&route, 1.0 / 144.0) == Ok(VehicleStatus::Arrived))
        );
        assert_eq!(cart.position(), route[1]);
    }
}

#[test]
fn it_joins_a_route_that_starts_behind_it() {
    let route = [0.0, 2.0, 4.0, 6.0].map(|x| vec2(x, 0.0));
    for start in [vec2(0.55, 0.0), vec2(1.9, 0.2), vec2(3.0, -0.3)] {
        let log = drive(
            Vehicle::new(start, Vec2::X, 2.0, 0.5).with_acceleration(8.0),
            &route,
            None,
            &[],
            5.0,
        );
        assert!(length(&log) < 6.2 - start.x, "{}", length(&log));
    }
    let circuit = [
        Vec2::ZERO,
        vec2(50.0, 0.0),
        vec2(50.0, 50.0),
        vec2(0.0, 50.0),
    ];
    let mut racer = car(vec2(30.0, 49.0), Vec2::NEG_X).with_route_end(RouteEnd::Loop);
    assert_eq!(racer.step(&circuit, DT), Ok(VehicleStatus::HeadingFor(3)));
}

#[test]
fn it_keeps_a_place_beside_a_leader_who_turns_and_stops() {
    let route = [vec2(80.0, 0.0), vec2(130.0, 30.0), vec2(130.0, 90.0)];
    for offset in [vec2(0.0, 3.0), vec2(-5.0, -3.0), vec2(-6.0, 0.0)] {
        let mut leader = Vehicle::new(Vec2::ZERO, Vec2::X, 4.0, 20.0).with_acceleration(2.0);
        let (mut wingman, mut turned, mut status) = (
            car(vec2(-3.0, 8.0), Vec2::X),
            0.0,
            VehicleStatus::HeadingFor(0),
        );
        for frame in 0..3600 {
            let (place, nose) = (
                leader.position() + leader.direction().rotate(offset),
                wingman.direction(),
            );
            status = wingman
                .travel(Trip::following(place, leader.velocity()), DT)
                .unwrap();
            turned += nose.angle_to(wingman.direction()).abs();
            assert!(
                frame < 400 || wingman.position().distance(place) < 2.0,
                "{} at {frame}",
                wingman.position() - place
            );
            leader.step(&route, DT).unwrap();
        }
        assert!(
            turned < 5.0 && status == VehicleStatus::Arrived,
            "{turned} {status:?}"
        );
    }
}

#[test]
fn it_follows_at_a_gap() {
    let route = [vec2(60.0, 0.0), vec2(60.0, 60.0)];
    let (mut leader, mut tail) = (
        Vehicle::new(Vec2::ZERO, Vec2::X, 5.0, 8.0).with_acceleration(4.0),
        car(vec2(-20.0, 10.0), Vec2::X),
    );
    for frame in 0..2000 {
        tail.travel(
            Trip::following(leader.position(), leader.velocity()).with_gap(6.0),
            DT,
        )
        .unwrap();
        leader.step(&route, DT).unwrap();
        let gap = tail.position().distance(leader.position());
        assert!(gap > 5.5 && (frame < 600 || gap < 6.5), "{gap} at {frame}");
    }
    assert_eq!(tail.speed(), 0.0);
}

#[test]
fn it_finds_its_way_round_a_wall_however_long_its_steps_are() {
    let blocks = [wall(100.0, -40.0, 130.0, 40.0)];
    for dt in [0.25, 0.5, 1.0] {
        let mut car = Vehicle::new(Vec2::ZERO, Vec2::X, 4.0, 20.0)
            .with_acceleration(0.5)
            .with_clearance(8.0);
        let sense =
            |ray: Ray<Vec2>| cast(&blocks, ray.origin.extend(0.0), ray.direction.extend(0.0));
        let mut steps =
            (0..(200.0 / dt) as u32).map(|_| car.step_with_walls(&[vec2(300.0, 0.0)], dt, sense));
        assert!(
            steps.any(|it| it == Ok(VehicleStatus::Arrived)),
            "at {dt} s a step"
        );
    }
}
