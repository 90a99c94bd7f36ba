//! Grip, and the racing line.

use crate::support::bodies::{Kind, Rig};
use crate::support::trip::{circuit, off_line};
use glam::{Vec2, Vec3, vec2};
use trueshot::{Axis, RouteEnd, Trip, Vehicle};

const DT: f32 = 1.0 / 30.0;

fn racer(line: &[Vec2]) -> Vehicle<Vec2> {
    Vehicle::new(line[0], line[1] - line[0], 50.0, 6.0)
        .with_clearance(1.0)
        .with_route_end(RouteEnd::Loop)
}

/// At 12 m/s² across and 8 along: each point's speed is held to its bend, and then to what can be gained or lost between points.
fn quickest_lap(line: &[Vec2]) -> f32 {
    let count = line.len();
    let leg = |index: usize| line[(index + 1) % count] - line[index % count];
    let bend = |index: usize| {
        2.0 * leg(index + count - 1).angle_to(leg(index)).abs()
            / (leg(index + count - 1).length() + leg(index).length())
    };
    let mut squares: Vec<f32> = (0..count)
        .map(|index| (12.0 / bend(index)).min(2500.0))
        .collect();
    let pairs = (0..2 * count)
        .map(|it| (it, it + 1, it))
        .chain((0..2 * count).rev().map(|it| (it + 1, it, it)));
    for (from, to, index) in pairs {
        squares[to % count] =
            squares[to % count].min(squares[from % count] + 16.0 * leg(index).length());
    }
    (0..count)
        .map(|it| 2.0 * leg(it).length() / (squares[it].sqrt() + squares[(it + 1) % count].sqrt()))
        .sum()
}

/// The time of the last of some laps. These circuits go once round the origin.
fn last_lap(laps: f32, mut step: impl FnMut() -> Vec2) -> f32 {
    let (mut at, mut turned, mut time) = (step(), 0.0, 0.0);
    while turned < laps {
        let next = step();
        (turned, at) = (turned + at.angle_to(next) / std::f32::consts::TAU, next);
        time += if turned > laps - 1.0 { DT } else { 0.0 };
        assert!(time < 300.0);
    }
    time
}

#[test]
fn it_laps_as_quickly_as_its_grip_allows_however_the_line_is_sampled() {
    for (seed, pieces) in [(1, 1), (2, 1), (2, 5), (3, 2)] {
        let line = circuit(seed);
        let legs = line.iter().zip(line.iter().cycle().skip(1));
        let route: Vec<_> = legs
            .flat_map(|(a, b)| (0..pieces).map(move |it| a.lerp(*b, it as f32 / pieces as f32)))
            .collect();
        let mut car = racer(&line).with_acceleration(8.0).with_grip(12.0);
        let time = last_lap(2.0, || {
            let before = car;
            car.step(&route, DT).unwrap();
            assert!(
                before.direction().angle_to(car.direction()).abs()
                    * car.speed().min(before.speed())
                    < 1.1 * 12.0 * DT
            );
            assert!(off_line(&line, car.position()) < 0.5);
            car.position()
        });
        assert!(
            time < 1.03 * quickest_lap(&line),
            "{time} s, for {}",
            quickest_lap(&line)
        );
    }
}

#[test]
fn a_racing_line_keeps_to_the_road_and_is_quicker_than_its_centre() {
    for seed in 1..5 {
        let mut centre = circuit(seed);
        let (plain, mut line) = (quickest_lap(&centre), centre.clone());
        racer(&centre)
            .racing_line(&centre, &[[7.0, 7.0]], &mut line)
            .unwrap();
        assert!(line.iter().all(|&at| off_line(&centre, at) < 6.01));
        assert!(
            quickest_lap(&line) < 0.94 * plain,
            "{} and {plain}",
            quickest_lap(&line)
        );

        // A spline's last point is often its first. This one has room only on its left, which is its inside.
        centre.push(centre[0]);
        line.push(centre[0]);
        racer(&centre)
            .racing_line(&centre, &[[11.0, 1.0]], &mut line)
            .unwrap();
        assert!(
            line.iter()
                .zip(centre.windows(2))
                .all(|(&at, leg)| (leg[1] - leg[0]).perp_dot(at - leg[0]) > -1e-2)
        );
        assert!(line[0].distance(line.pop().unwrap()) < 0.05 && quickest_lap(&line) < 0.96 * plain);
    }
}

#[test]
fn a_racing_line_on_an_open_road_keeps_its_ends_and_its_heights() {
    let centre: Vec<_> = (0..80)
        .map(|it| {
            Vec3::new(
                4.0 * it as f32,
                0.1 * it as f32,
                3.0 * (0.3 * it as f32).sin(),
            )
        })
        .collect();
    let (car, mut line) = (
        Vehicle::new(Vec3::ZERO, Vec3::X, 30.0, 5.0).with_ignored_axis(Axis::Y),
        centre.clone(),
    );
    car.racing_line(&centre, &[[6.0, 6.0]], &mut line).unwrap();
    assert_eq!([line[0], line[79]], [centre[0], centre[79]]);
    assert!(line.iter().zip(&centre).all(|(a, b)| a.y == b.y));
    let legs: Vec<_> = line
        .windows(2)
        .map(|it| (it[1] - it[0]).with_y(0.0))
        .collect();
    let turned: f32 = legs.windows(2).map(|it| it[0].angle_between(it[1])).sum();
    assert!(turned < 0.15, "{turned}");
}

#[test]
fn a_bad_road_is_refused_and_leaves_the_line_as_it_was() {
    let (road, mut line) = ([Vec2::ZERO, Vec2::X, Vec2::ONE], [vec2(7.0, 7.0); 3]);
    let bad = [
        (&road[..], &[[1.0; 2]; 2][..], "widths"),
        (&road, &[[-1.0; 2]], "widths"),
        (&road[..2], &[[1.0; 2]], "line"),
        (&[Vec2::NAN; 3], &[[1.0; 2]], "route"),
    ];
    for (centre, widths, name) in bad {
        assert!(
            racer(&road)
                .racing_line(centre, widths, &mut line)
                .unwrap_err()
                .to_string()
                .contains(name)
        );
    }
    assert_eq!(line, [vec2(7.0, 7.0); 3]);
}

#[test]
fn a_car_whose_grip_is_not_given_finds_it_and_stays_on_the_road() {
    let tyres = |grip| Kind::Tyres {
        grip,
        rear_share: 0.52,
    };
    for (seed, kind, grip) in [
        (1, tyres(12.0), 12.0),
        (2, tyres(6.0), 6.0),
        (
            3,
            Kind::Arcade {
                rate: 2.0,
                keel: 5.0,
            },
            12.0,
        ),
    ] {
        let (centre, mut line) = (circuit(seed), circuit(seed));
        let mut car = racer(&centre).with_clearance(2.5);
        car.racing_line(&centre, &[[6.5, 6.5]], &mut line).unwrap();
        let mut rig = Rig::new(kind, centre[0], centre[1] - centre[0]);
        let time = last_lap(3.0, || {
            rig.obey(&car.drive(rig.body(), Trip::along(&line), DT).unwrap(), DT);
            assert!(off_line(&centre, rig.position) < 6.5, "{rig:?}");
            rig.position
        });
        let quickest = quickest_lap(&line) * (12.0_f32 / grip).sqrt();
        assert!(time < 1.35 * quickest, "{time} s, for {quickest}");
    }
}
