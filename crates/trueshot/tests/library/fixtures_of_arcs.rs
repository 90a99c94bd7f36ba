//! A siege that the second release saved, when a gun tried other arcs unless it was told not to.
//! The files must load for ever, so never write them again.

use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};
use trueshot::*;

const DT: f32 = 1.0 / 60.0;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Siege {
    cannon: Gun<Vec2>,
    fixed: Gun<Vec2>,
    lobs: [Gun<Vec2>; 5],
    turret: Turret<Vec2>,
    gunner: Gunner<Vec2>,
    tracker: Tracker<Vec2>,
    missile: Missile<Vec2>,
    car: Vehicle<Vec2>,
    priority: Priority,
}

/// At x = 10, and 8 high.
fn wall(ray: Ray<Vec2>) -> Option<f32> {
    let distance = (10.0 - ray.origin.x) / ray.direction.x;
    ((ray.origin.y + ray.direction.y * distance).abs() < 8.0).then_some(distance)
}

fn files() -> [Siege; 4] {
    [
        serde_json::from_str(include_str!("../saved/siege.json")).unwrap(),
        ron::from_str(include_str!("../saved/siege.ron")).unwrap(),
        toml::from_str(include_str!("../saved/siege.toml")).unwrap(),
        postcard::from_bytes(include_bytes!("../saved/siege.postcard")).unwrap(),
    ]
}

fn clears_the_wall(gun: Gun<Vec2>) -> bool {
    let bunker = Target::at(vec2(20.0, 0.0));
    gun.aim_clear(Vec2::ZERO, bunker, wall).is_ok()
}

#[test]
fn a_stored_gun_tries_other_arcs_if_it_did() {
    for it in files() {
        assert!(clears_the_wall(it.cannon) && !clears_the_wall(it.fixed));
        assert!(it.lobs.into_iter().all(clears_the_wall));
        let elevation = Some(Lob::Elevation(Angle::degrees(20.0)));
        assert_eq!(it.lobs[2].lob_shape(), elevation);
    }
    assert!(clears_the_wall(
        toml::from_str("speed = 30\ngravity = [0, -10]").unwrap()
    ));
}

#[test]
fn a_new_gun_keeps_to_its_arc_through_saving() {
    let gun = Gun::new(30.0).with_gravity(vec2(0.0, -10.0));
    let text = toml::from_str(&toml::to_string(&gun).unwrap()).unwrap();
    let binary = postcard::from_bytes(&postcard::to_allocvec(&gun).unwrap()).unwrap();
    assert!(![gun, text, binary].into_iter().any(clears_the_wall));
}

#[test]
fn all_that_was_in_motion_carries_on() {
    for mut it in files() {
        assert_eq!(it, files()[0]);
        assert!(it.tracker.velocity().abs_diff_eq(vec2(0.0, 3.0), 1e-3));
        let runner = Target::at(vec2(20.0, 1.0)).with_velocity(vec2(0.0, 3.0));
        let seen = it.gunner.perceive(Some(runner), DT).unwrap().unwrap();
        assert!(seen.velocity().abs_diff_eq(vec2(0.0, 1.5), 1e-3));
        for _ in 0..600 {
            let bunker = Some(Target::at(vec2(20.0, 0.0)));
            it.missile.step_with_walls(bunker, DT, wall).unwrap();
            it.car
                .step(&[vec2(10.0, 0.0), vec2(10.0, 10.0)], DT)
                .unwrap();
            it.turret.face(Vec2::Y, DT).unwrap();
        }
        assert_eq!(it.missile.status(), MissileStatus::Hit);
        assert!(it.car.position().abs_diff_eq(vec2(10.0, 10.0), 1e-3));
        assert!((it.turret.yaw().to_degrees() - 90.0).abs() < 1e-3);
    }
}
