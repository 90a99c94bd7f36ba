use crate::support::{Dice, angle_between, assert_near};
use glam::{Vec2, Vec3, vec2};
use trueshot::{RouteEnd, Vehicle, VehicleStatus};

const DT: f32 = 1.0 / 60.0;

fn car() -> Vehicle<Vec2> {
    Vehicle::new(Vec2::ZERO, Vec2::X, 10.0, 5.0)
}

/// The vehicle after each step, until it arrives.
fn drive(mut car: Vehicle<Vec2>, route: &[Vec2], dt: f32) -> Vec<Vehicle<Vec2>> {
    let mut log = vec![car];
    while log.len() < 20_000 {
        let progress = car.step(route, dt).unwrap();
        log.push(car);
        if progress == VehicleStatus::Arrived {
            return log;
        }
    }
    panic!("it never arrived: {route:?}");
}

#[test]
fn it_laps_tight_waypoints_passing_each_and_circling_none() {
    let mut dice = Dice::new(15);
    for _ in 0..200 {
        let is_3d = dice.chance(0.5);
        let radius = dice.pick(&[0.5, 2.0, 5.0]);
        let dt = 1.0 / dice.pick(&[30.0, 144.0]);
        // Points within a turning radius of each other would be one curve.
        let mut route = vec![Vec3::ZERO];
        while route.len() < 7 {
            let point = dice.vector(is_3d, 2.0, 12.0).as_vec3();
            if route.iter().all(|other| other.distance(point) > 5.0) {
                route.push(point);
            }
        }
        route.remove(0);
        let drone = Vehicle::new(Vec3::ZERO, Vec3::X, 10.0, 5.0).with_route_end(RouteEnd::Loop);
        let mut drone = drone.with_waypoint_radius(radius);
        let mut next = 0;
        let mut passed = 0;
        let mut on_leg = 0.0;
        while passed < 12 {
            let before = drone;
            let Ok(VehicleStatus::HeadingFor(index)) = drone.step(&route, dt) else {
                panic!("a loop has no end")
            };
            assert!(
                angle_between(before.direction().into(), drone.direction().into())
                    <= f64::from(2.001 * dt)
            );
            on_leg += 10.0 * dt;
            assert!(on_leg < 24.0 + 5.0 * 7.0, "it is circling");
            if before.speed() == 0.0 && index > 0 {
                // It has joined a leg that it started on.
                let [from, to] = [route[index - 1], route[index]];
                assert!(from.reject_from(to - from).length() <= 10.0);
                (next, passed) = (index, 1);
            }
            while next != index {
                // A point at which the route runs on nearly straight is only a sample of the line.
                let from = if passed == 0 {
                    Vec3::ZERO
                } else {
                    route[(next + 5) % 6]
                };
                let turn = (route[next] - from).angle_between(route[(next + 1) % 6] - route[next]);
                let gap = drone.position().distance(route[next]);
                assert!(turn < 0.1 || gap <= radius + 10.0 * dt);
                next = (next + 1) % 6;
                passed += 1;
                on_leg = 0.0;
            }
        }
    }
}

#[test]
fn it_starts_a_corner_early_and_does_not_overshoot_the_next_leg() {
    let log = drive(car(), &[vec2(30.0, 0.0), vec2(30.0, 30.0)], DT);
    assert_near(
        log.iter()
            .find(|car| car.position().y > 0.0)
            .unwrap()
            .position()
            .x,
        25.2,
        0.2,
    );
    let most = log.iter().map(|car| car.position().x).fold(0.0, f32::max);
    assert!(most < 30.2, "{most}");
}

#[test]
fn it_slows_for_a_corner_and_not_for_a_straight() {
    let route = [vec2(40.0, 0.0), vec2(80.0, 0.0), vec2(80.0, 60.0)];
    let log = drive(
        car().with_acceleration(5.0).with_corner_speed(4.0),
        &route,
        DT,
    );
    let speed_where =
        |test: fn(Vec2) -> bool| log.iter().find(|car| test(car.position())).unwrap().speed();
    assert_near(speed_where(|at| at.x > 40.0), 10.0, 0.01);
    assert_near(speed_where(|at| at.y > 0.0), 4.0, 0.2);
    assert_near(speed_where(|at| at.y > 30.0), 10.0, 0.01);
}

#[test]
fn it_brakes_within_its_limit_and_stops_on_the_last_point() {
    let mut dice = Dice::new(16);
    for _ in 0..300 {
        let dt = 1.0 / dice.pick(&[4.0, 30.0, 144.0]);
        let route: Vec<Vec2> = (0..3)
            .map(|_| dice.vector(false, 0.0, 30.0).as_vec3().truncate())
            .collect();
        let log = drive(car().with_acceleration(6.0), &route, dt);
        let [.., before, last] = log[..] else {
            unreachable!()
        };
        assert!(last.position().distance(route[2]) < 1e-5 && last.speed() == 0.0);
        assert!(
            before.speed() < 1.0 + 6.0 * dt,
            "it arrived at {}: {route:?} {dt}",
            before.speed()
        );
        assert!(
            log[..log.len() - 1]
                .windows(2)
                .all(|pair| (pair[1].speed() - pair[0].speed()).abs() <= 6.001 * dt)
        );
        assert_eq!(drive(last, &route, dt)[1], last);
    }
}

#[test]
fn it_can_drive_on_past_the_end() {
    let mut car = car().with_route_end(RouteEnd::DriveOn);
    let route = [vec2(10.0, 0.0)];
    let progress = (0..120).map(|_| car.step(&route, DT).unwrap()).last();
    assert_eq!(progress, Some(VehicleStatus::Arrived));
    assert_near(car.position().x, 20.0, 1e-3);
    car.head_for(0);
    assert_eq!(car.step(&route, DT), Ok(VehicleStatus::HeadingFor(0)));
}

#[test]
fn it_flees_a_threat_dead_ahead() {
    let mut car = car();
    let threat = vec2(20.0, 0.0);
    for _ in 0..300 {
        car.flee(threat, DT).unwrap();
    }
    assert!(car.direction().dot((car.position() - threat).normalize()) > 0.9999);
    assert!(car.position().distance(threat) > 50.0);
}

#[test]
fn a_pause_changes_nothing() {
    let mut paused = car();
    assert_eq!(
        (paused.step(&[Vec2::Y], 0.0), paused),
        (Ok(VehicleStatus::HeadingFor(0)), car())
    );
}

#[test]
fn a_waypoint_on_a_straight_is_done_only_once_it_is_passed() {
    let mut car = Vehicle::new([0.0f32, 0.0], [1.0, 0.0], 10.0, 5.0);
    while car.step(&[[20.0, 0.0], [40.0, 0.0]], 0.01) == Ok(VehicleStatus::HeadingFor(0)) {}
    assert!((20.0..20.3).contains(&car.position()[0]), "{car:?}");
}
