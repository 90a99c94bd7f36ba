//! A car's step on a circuit, beside a pasted pure pursuit. Each row is one step, of one car or of a whole crowd.

use crate::row;
use criterion::Criterion;
use glam::{Vec2, vec2};
use std::f32::consts::TAU;
use trueshot::{Angle, BodyMotion, Helm, RouteEnd, Traffic, Trip, Vehicle};

const DT: f32 = 1.0 / 60.0;
const TOP_SPEED: f32 = 40.0;
const TURN_RADIUS: f32 = 5.0;

/// A car with no skid, as an arcade game has.
#[derive(Clone, Copy)]
struct Car {
    position: Vec2,
    nose: Vec2,
    speed: f32,
}

impl Car {
    fn obey(&mut self, [steering, throttle, brake]: [f32; 3]) {
        self.speed = (self.speed + (8.0 * throttle - 12.0 * brake) * DT).max(0.0);
        let turn = (steering * self.speed / TURN_RADIUS).clamp(-1.5, 1.5) * DT;
        self.nose = Vec2::from_angle(turn).rotate(self.nose).normalize();
        self.position += self.nose * self.speed * DT;
    }

    fn motion(&self) -> BodyMotion<Vec2> {
        BodyMotion::new(self.position, self.nose, self.nose * self.speed)
    }

    fn pursue(&mut self, route: &[Vec2], next: &mut usize) {
        while self.position.distance(route[*next]) < 8.0 + 0.5 * self.speed {
            *next = (*next + 1) % route.len();
        }
        let angle = self.nose.angle_to(route[*next] - self.position);
        let gap = TOP_SPEED / (1.0 + 3.0 * angle.abs()) - self.speed;
        self.obey([
            angle.clamp(-1.0, 1.0),
            gap.clamp(0.0, 1.0),
            (-gap).clamp(0.0, 1.0),
        ]);
    }
}

/// About 2 km, with a point every 5 m.
fn circuit() -> Vec<Vec2> {
    let point = |index: u16| {
        let angle = TAU * f32::from(index) / 400.0;
        Vec2::from_angle(angle)
            * 280.0
            * (1.0 + 0.25 * (2.0 * angle).sin() + 0.1 * (5.0 * angle).sin())
    };
    (0..400).map(point).collect()
}

pub fn bench(criterion: &mut Criterion) {
    let (circuit, corners) = (
        circuit(),
        [vec2(0.0, 280.0), vec2(-280.0, 0.0), vec2(280.0, 0.0)],
    );
    let car = Car {
        position: circuit[0],
        nose: Vec2::Y,
        speed: 0.0,
    };
    let vehicle =
        Vehicle::new(car.position, car.nose, TOP_SPEED, TURN_RADIUS).with_route_end(RouteEnd::Loop);
    let mut group = criterion.benchmark_group("vehicle");
    row(&mut group, "pasted", &mut (car, 0), |(car, next)| {
        car.pursue(&circuit, next)
    });
    row(&mut group, "corners", &mut vehicle.clone(), |it| {
        _ = it.step(&corners, DT).unwrap()
    });
    let racer = &mut vehicle.with_acceleration(8.0).with_grip(12.0);
    row(&mut group, "circuit", racer, |it| {
        _ = it.step(&circuit, DT).unwrap()
    });
    row(&mut group, "body", &mut (car, vehicle), |(car, driver)| {
        let controls = driver
            .drive(car.motion(), Trip::along(&circuit), DT)
            .unwrap();
        car.obey([controls.steering, controls.throttle, controls.brake]);
    });
    row(
        &mut group,
        "helm",
        &mut Helm::new(Angle::radians(3.0)),
        |it| _ = it.face(car.motion(), Vec2::X, DT).unwrap(),
    );
    for side in [10, 100] {
        row(
            &mut group,
            &format!("traffic_x{}", side * side),
            &mut crowd(side),
            |it| step_crowd(it),
        );
    }
}

/// A square of cars 15 m apart, which each go to and fro on a route of their own.
fn crowd(side: u16) -> Vec<(Vehicle<Vec2>, [Vec2; 2])> {
    let mut random = fastrand::Rng::with_seed(32);
    let place = |index: u16| {
        let start = vec2(f32::from(index % side), f32::from(index / side)) * 15.0;
        let way = Vec2::from_angle(TAU * random.f32());
        let car = Vehicle::new(start, way, 8.0, 3.0)
            .with_acceleration(8.0)
            .with_clearance(1.0);
        (
            car.with_route_end(RouteEnd::Loop),
            [start + way * 30.0, start],
        )
    };
    (0..side * side).map(place).collect()
}

fn step_crowd(cars: &mut [(Vehicle<Vec2>, [Vec2; 2])]) {
    let mut neighbours: Vec<_> = cars.iter().map(|it| it.0.as_neighbour()).collect();
    let traffic = Traffic::new(&mut neighbours).unwrap();
    for (car, route) in cars {
        car.travel(Trip::along(route).with_traffic(&traffic), 3.0 * DT)
            .unwrap();
    }
}
