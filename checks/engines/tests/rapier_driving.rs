//! Vehicles and helms, with Rapier moving the body.

mod car;

use car::{Car, DT};
use rapier3d::prelude::*;
use std::f32::consts::TAU;
use trueshot::{Angle, Axis, BodyMotion, Chassis, Helm, RouteEnd, Trip, Vehicle, VehicleStatus};

const HALF_WIDTH: f32 = 6.0;

fn motion(body: &RigidBody) -> BodyMotion<Vector> {
    BodyMotion::new(
        body.translation(),
        *body.rotation() * Vector::X,
        body.linvel(),
    )
    .with_angular_velocity(body.angvel())
}

/// About 2 km, with hairpins and sweepers.
fn circuit() -> Vec<Vector> {
    let point = |index: u16| {
        let angle = TAU * f32::from(index) / 450.0;
        let swell = 0.25 * (2.0 * angle).sin()
            + 0.15 * (3.0 * angle + 1.0).sin()
            + 0.1 * (5.0 * angle + 4.0).sin()
            + 0.07 * (7.0 * angle).sin();
        Vector::new(angle.cos(), 0.0, angle.sin()) * 280.0 * (1.0 + swell)
    };
    (0..450).map(point).collect()
}

/// The seconds for a lap, unless it leaves the road. `driver` also gets the index of the nearest point.
fn lap_time(laps: usize, mut driver: impl FnMut(&RigidBody, usize) -> [f32; 3]) -> Option<f32> {
    let centre = circuit();
    let (mut car, mut passed, mut time) = (Car::new(centre[0], centre[1] - centre[0], 1.2), 0, 0.0);
    while passed < laps * centre.len() {
        let at = car.body().translation().with_y(0.0);
        let off = |index: usize| {
            let [a, b] = [index, index + 1].map(|it| centre[it % centre.len()]);
            at.distance(a.lerp(
                b,
                ((at - a).dot(b - a) / a.distance_squared(b)).clamp(0.0, 1.0),
            ))
        };
        passed = (passed..passed + 4).min_by(|&a, &b| off(a).total_cmp(&off(b)))?;
        if off(passed) > HALF_WIDTH || time > 300.0 * laps as f32 {
            return None;
        }
        let levers = driver(car.body(), passed);
        car.step(levers);
        time += DT;
    }
    Some(time / laps as f32)
}

/// It steers for a point ahead, and slows by how far the road turns within some seconds.
fn pure_pursuit(laps: usize, [reach, seconds, caution]: [f32; 3]) -> Option<f32> {
    let centre = circuit();
    lap_time(laps, |body, index| {
        let (nose, speed) = (*body.rotation() * Vector::X, body.linvel().length());
        let ahead = |metres: f32| centre[(index + (metres / 5.0) as usize) % centre.len()];
        let turns = (1..=8_u8)
            .map(|it| (10.0 + seconds * speed) * f32::from(it) / 8.0)
            .map(|it| nose.angle_between(ahead(it + 5.0) - ahead(it)));
        let (wanted, offset) = (
            50.0 / (1.0 + caution * turns.fold(0.0, f32::max)),
            ahead(10.0 + reach * speed) - body.translation(),
        );
        [
            (10.0 * nose.cross(offset).y / offset.length_squared()).clamp(-1.0, 1.0),
            (wanted - speed).clamp(0.0, 1.0),
            ((speed - wanted) / 2.0).clamp(0.0, 1.0),
        ]
    })
}

#[test]
fn a_car_stays_on_the_road_for_ten_laps_and_is_a_tenth_quicker_than_pure_pursuit() {
    let (centre, mut line) = (circuit(), circuit());
    let mut racer = Vehicle::new(centre[0], Vector::X, 50.0, 5.0)
        .with_ignored_axis(Axis::Y)
        .with_clearance(1.7)
        .with_route_end(RouteEnd::Loop);
    racer
        .racing_line(&centre, &[[HALF_WIDTH; 2]], &mut line)
        .unwrap();
    let ours = lap_time(10, |body, _| {
        let controls = racer.drive(motion(body), Trip::along(&line), DT).unwrap();
        [controls.steering, controls.throttle, controls.brake]
    });
    // The boldest that keeps to the road, for each way of looking ahead.
    let rules = [[0.4, 1.0], [0.4, 2.0], [0.7, 2.0], [0.4, 3.0]];
    let times = rules.into_iter().filter_map(|[reach, seconds]| {
        [1.0, 1.5, 2.0, 2.5, 3.0, 4.0]
            .into_iter()
            .find_map(|caution| pure_pursuit(3, [reach, seconds, caution]))
    });
    let theirs = times.reduce(f32::min).unwrap();
    println!("a lap takes {ours:?} s, and {theirs} s by pure pursuit");
    assert!(ours.unwrap() < 0.9 * theirs);
}

#[test]
fn a_car_recovers_from_a_shove_and_a_spin_and_parks_with_a_heading() {
    let route = [Vector::X * 80.0, Vector::new(80.0, 0.0, 50.0)];
    for (friction_slip, spin) in [(1.2, 6.0), (1.2, -3.0), (10.5, 4.0)] {
        let mut car = Car::new(Vector::ZERO, Vector::X, friction_slip);
        let (mut driver, mut status) = (
            Vehicle::new(Vector::ZERO, Vector::X, 15.0, 5.0).with_ignored_axis(Axis::Y),
            None,
        );
        for tick in 0..2700 {
            if tick == 240 {
                car.body().apply_impulse(Vector::Z * -6000.0, true);
                car.body().set_angvel(Vector::Y * spin, true);
            }
            let controls = driver
                .drive(
                    motion(car.body()),
                    Trip::along(&route).with_final_heading(Vector::X),
                    DT,
                )
                .unwrap();
            car.step([controls.steering, controls.throttle, controls.brake]);
            status = Some(controls.status);
        }
        let (at, nose) = (
            car.body().translation().with_y(0.0),
            *car.body().rotation() * Vector::X,
        );
        assert!(
            status == Some(VehicleStatus::Arrived) && at.distance(route[1]) < 0.6 && nose.x > 0.99,
            "{at} {nose}"
        );
    }
}

fn push(body: &mut RigidBody, thrust: Vector, torque: Vector) {
    body.reset_forces(true);
    body.reset_torques(true);
    body.add_force(thrust * body.mass(), true);
    body.add_torque(
        body.mass_properties()
            .effective_angular_inertia()
            .mul_vec(torque),
        true,
    );
}

#[test]
fn a_spacecraft_flies_a_route_and_then_faces_a_target_with_no_overshoot() {
    let mut world = PhysicsWorld {
        gravity: Vector::ZERO,
        ..PhysicsWorld::new()
    };
    let (hull, _) = world.insert(
        RigidBodyBuilder::dynamic().angvel(Vector::new(2.0, 1.0, -3.0)),
        ColliderBuilder::cuboid(3.0, 0.5, 1.5),
    );
    let route = [Vector::new(40.0, 10.0, 0.0), Vector::new(40.0, 50.0, 30.0)];
    let mut ship = Vehicle::new(Vector::ZERO, Vector::X, 15.0, 4.0)
        .with_chassis(Chassis::Ship)
        .with_acceleration(10.0)
        .with_reverse_speed(0.0);
    for _ in 0..1800 {
        let controls = ship
            .drive(motion(&world.bodies[hull]), Trip::along(&route), DT)
            .unwrap();
        push(
            &mut world.bodies[hull],
            controls.thrust,
            controls.torque.in_3d(),
        );
        world.step();
    }
    assert!(world.bodies[hull].translation().distance(route[1]) < 0.4);

    world.bodies[hull].set_angvel(Vector::ZERO, true);
    let (mut helm, start, goal) = (
        Helm::new(Angle::radians(TAU)),
        *world.bodies[hull].rotation() * Vector::X,
        *world.bodies[hull].rotation() * Vector::Z,
    );
    // A quarter turn takes a second at the least.
    for _ in 0..75 {
        let torque = helm.face(motion(&world.bodies[hull]), goal, DT).unwrap();
        push(&mut world.bodies[hull], Vector::ZERO, torque.in_3d());
        world.step();
        assert!((*world.bodies[hull].rotation() * Vector::X).dot(start) > -1e-3);
    }
    assert!((*world.bodies[hull].rotation() * Vector::X).distance(goal) < 2e-3);
}
