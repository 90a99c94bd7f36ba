//! A missile and a vehicle, saved with a plan round a wall. The files must load for ever, so never
//! write them again.

use crate::support::trip::{cast, wall};
use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};
use trueshot::{Missile, MissileStatus, Ray, Target, Vehicle, VehicleStatus};

const DT: f32 = 0.02;
const ROUTE: [Vec2; 2] = [vec2(20.0, 0.0), vec2(60.0, 0.0)];

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Movers {
    missile: Missile<Vec2>,
    vehicle: Vehicle<Vec2>,
}

fn sense(ray: Ray<Vec2>) -> Option<f32> {
    let blocks = [wall(30.0, -10.0, 31.0, 10.0)];
    cast(&blocks, ray.origin.extend(0.0), ray.direction.extend(0.0))
}

#[test]
fn both_go_on_round_the_wall() {
    let text: Movers = serde_json::from_str(include_str!("../saved/movers.json")).unwrap();
    let binary: Movers = postcard::from_bytes(include_bytes!("../saved/movers.postcard")).unwrap();
    assert_eq!(text, binary);
    let Movers {
        mut missile,
        mut vehicle,
    } = binary;
    assert_eq!(vehicle.clearance(), 1.0);
    assert!(missile.position().x < 30.0 && vehicle.position().x < 30.0);
    for _ in 0..1000 {
        missile.follow(&ROUTE).unwrap();
        missile
            .step_with_walls(Some(Target::at(ROUTE[1])), DT, sense)
            .unwrap();
        vehicle.step_with_walls(&ROUTE, DT, sense).unwrap();
    }
    assert_eq!(missile.status(), MissileStatus::Hit);
    assert_eq!(vehicle.step(&ROUTE, DT), Ok(VehicleStatus::Arrived));
}

type Drivers = (Vec<Vehicle<Vec2>>, trueshot::Helm);

#[test]
fn each_kind_of_body_is_driven_on() {
    let text: Drivers = serde_json::from_str(include_str!("../saved/drivers.json")).unwrap();
    let binary: Drivers =
        postcard::from_bytes(include_bytes!("../saved/drivers.postcard")).unwrap();
    assert_eq!(text, binary);
    assert_eq!(
        (
            binary.0.len(),
            binary.0[0].grip(),
            binary.1.acceleration().to_degrees()
        ),
        (4, Some(9.0), 90.0)
    );
    for mut vehicle in binary.0 {
        let body = trueshot::BodyMotion::new(vehicle.position(), vehicle.direction(), Vec2::ZERO);
        let controls = vehicle
            .drive(body, trueshot::Trip::along(&[vec2(2.0, 3.0)]), DT)
            .unwrap();
        assert!(controls.status == VehicleStatus::HeadingFor(0) && controls.steering != 0.0);
    }
}
