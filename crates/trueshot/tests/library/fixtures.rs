//! Files that the first release saved, in `tests/saved`. They must load for ever, so never write
//! them again.
//!
//! What is in motion is judged by how it goes on, not by its bits, so that guidance can still
//! improve.

use glam::{DVec3, Vec2, Vec3, vec2, vec3};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use trueshot::*;

const DT: f32 = 0.02;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Settings {
    guns: Vec<Gun<Vec3>>,
    wide_gun: Gun<[f64; 2], f64>,
    physics: Vec<Physics>,
    lobs: Vec<Lob>,
    launchers: Vec<Launcher>,
    conventions: Vec<Convention>,
    axes: Axes,
    look: YawPitch,
    joint: Joint,
    base: Base<Vec3>,
    assist: AimAssist,
    ignored_axes: [Axis; 3],
    statuses: [MissileStatus; 4],
    route_ends: [RouteEnd; 3],
    predictions: [Prediction; 3],
    priorities: [Priority; 2],
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Game {
    settings: Settings,
    /// Both are partway round the wall.
    missiles: [Missile<Vec2>; 2],
    wide_missile: Missile<DVec3, f64>,
    vehicle: Vehicle<Vec3>,
    turret: Turret<Vec3>,
    tracker: Tracker<Vec3>,
    gunner: Gunner<Vec3>,
}

fn settings() -> Settings {
    use Phase::*;
    let gun = Gun::new(40.0)
        .with_other_arcs()
        .with_lifetime(9.0)
        .with_range(90.0)
        .with_delay(0.25)
        .with_barrel(0.5);
    let mortar = gun
        .with_gravity(vec3(0.0, -9.81, 0.5))
        .with_damping(0.1)
        .with_physics(Physics::godot(DT))
        .with_trajectory(Trajectory::High)
        .with_shooter_velocity(Vec3::X, 0.75);
    let launcher = Launcher::new(10.0, Angle::degrees(170.0), 0.5);
    let dodgeable = launcher
        .with_acceleration(4.0, 14.0)
        .with_lifetime(20.0)
        .with_steering_delay(0.1)
        .with_lock_cone(Angle::radians(3.0))
        .with_lost_target(LostTarget::GoToLastSeen)
        .with_weave(Angle::degrees(10.0), 1.5, 7)
        .with_clearance(0.2)
        .with_max_casts(40)
        .with_ignored_axis(Axis::Z);
    let laws = [
        Guidance::Pursuit,
        Guidance::Lead(0.5),
        Guidance::Proportional(4.0),
    ];
    Settings {
        guns: vec![
            mortar,
            gun.with_speed_change(4.0, 60.0).with_ignored_axis(Axis::Y),
        ],
        wide_gun: Gun::new(0.1).with_gravity([0.0, -1e-3]).with_other_arcs(),
        physics: vec![
            Physics::rapier(DT).with_substeps(8),
            Physics::avian(DT).with_max_speed(77.0),
            Physics::box2d_v2(DT).without_max_speed(),
            Physics::box2d_v3(DT).without_rounding(),
            Physics::unity_2d(DT),
            Physics::unity_3d(DT),
            Physics::gamemaker(1.0),
            Physics::custom(DT, &[MoveWithGravity, DampByExp]),
            Physics::custom(DT, &[Move, Gravity, DampByDividing]),
            Physics::custom(DT, &[DampBySubtracting, Gravity, Move]),
        ],
        lobs: vec![
            Lob::Time(2.0),
            Lob::Apex(3.0),
            Lob::Elevation(Angle::degrees(50.0)),
            Lob::GroundSpeed(4.0),
            Lob::LeastSpeed,
        ],
        launchers: [dodgeable, launcher.with_drift(40.0, 12.0)]
            .into_iter()
            .chain(laws.map(|law| launcher.with_guidance(law)))
            .collect(),
        conventions: vec![
            Convention::MATH,
            Convention::GAMEMAKER.with_art_facing(Vec2::Y),
        ],
        axes: Axes::UNITY,
        look: YawPitch {
            yaw: Angle::degrees(30.0),
            pitch: Angle::radians(-0.5),
        },
        joint: Joint::new(Angle::degrees(50.0))
            .with_acceleration(Angle::radians(2.0))
            .with_limits(Sector::new(Angle::degrees(5.0), Angle::degrees(120.0)))
            .with_rest(Angle::degrees(10.0)),
        base: Base::at(Vec3::ONE).with_orientation(Vec3::X, Vec3::Y),
        assist: AimAssist::new(Angle::degrees(9.0), Angle::radians(0.4)),
        ignored_axes: [Axis::X, Axis::Y, Axis::Z],
        statuses: [
            MissileStatus::Flying,
            MissileStatus::Hit,
            MissileStatus::HitWall,
            MissileStatus::Expired,
        ],
        route_ends: [RouteEnd::Stop, RouteEnd::Loop, RouteEnd::DriveOn],
        predictions: [
            Prediction::Steady,
            Prediction::Accelerating,
            Prediction::Turning,
        ],
        priorities: [Priority::SoonestHit, Priority::Nearest],
    }
}

const JSON: &str = include_str!("../saved/game.json");
const ROUTE: [Vec3; 3] = [
    vec3(9.0, 0.0, 0.0),
    vec3(20.0, 0.0, 20.0),
    vec3(0.0, 0.0, 30.0),
];
/// The target that was being watched, as it stood when the game was saved.
const RUNNER: [Vec3; 2] = [vec3(20.0, 2.0, 15.0), vec3(0.0, 0.0, 5.0)];

fn games() -> [Game; 4] {
    [
        serde_json::from_str(JSON).unwrap(),
        ron::from_str(include_str!("../saved/game.ron")).unwrap(),
        toml::from_str(include_str!("../saved/game.toml")).unwrap(),
        postcard::from_bytes(include_bytes!("../saved/game.postcard")).unwrap(),
    ]
}

/// At x = 30, from y = -10 to 10.
fn wall(ray: Ray<Vec2>) -> Option<f32> {
    let distance = (30.0 - ray.origin.x) / ray.direction.x;
    ((ray.origin.y + ray.direction.y * distance).abs() < 10.0).then_some(distance)
}

/// The new one may have more fields.
fn assert_holds(new: &Value, old: &Value) {
    match old {
        Value::Object(fields) => fields
            .iter()
            .for_each(|(name, old)| assert_holds(&new[name], old)),
        Value::Array(items) => items
            .iter()
            .enumerate()
            .for_each(|(i, old)| assert_holds(&new[i], old)),
        _ => assert_eq!(new, old),
    }
}

#[test]
fn every_saved_value_is_loaded_and_means_what_it_did() {
    for game in games() {
        assert_eq!(game.settings, settings());
        let saved_again = serde_json::from_str(&serde_json::to_string(&game).unwrap()).unwrap();
        let mut saved: Value = serde_json::from_str(JSON).unwrap();
        // The way round a wall is migrated to none, and the missile looks again.
        for missile in ["/missiles/0", "/missiles/1", "/wide_missile"] {
            let missile = saved.pointer_mut(missile).unwrap();
            missile["walls"] = serde_json::json!({});
            let last_seen = missile["last_seen"].take();
            missile["mind"] =
                serde_json::json!({ "memory": { "expected": { "position": last_seen } } });
        }
        assert_holds(&saved_again, &saved);
    }
}

#[test]
fn a_saved_flight_goes_on_to_hit() {
    for Game {
        missiles,
        mut wide_missile,
        ..
    } in games()
    {
        for mut missile in missiles {
            let target = vec2(50.0, 0.0);
            assert!(missile.status() == MissileStatus::Flying && missile.position().x < 30.0);
            while missile.step_with_walls(Some(Target::at(target)), DT, wall)
                == Ok(MissileStatus::Flying)
            {}
            assert!(
                missile.status() == MissileStatus::Hit
                    && missile.position().distance(target) < 0.501
            );
        }
        assert_eq!(wide_missile.status(), MissileStatus::Flying);
        while wide_missile.step(Some(Target::at(DVec3::Z * 4.0)), 0.02) == Ok(MissileStatus::Flying)
        {
        }
        assert!(wide_missile.position().distance(DVec3::Z * 4.0) < 0.501);
    }
}

#[test]
fn a_saved_vehicle_turret_tracker_and_gunner_carry_on() {
    let runner = |time| Target::at(RUNNER[0] + RUNNER[1] * time).with_velocity(RUNNER[1]);
    for Game {
        mut vehicle,
        mut turret,
        tracker,
        mut gunner,
        ..
    } in games()
    {
        assert_eq!(vehicle.step(&ROUTE, DT), Ok(VehicleStatus::HeadingFor(1)));
        assert!((0..2000).any(|_| vehicle.step(&ROUTE, DT) == Ok(VehicleStatus::Arrived)));
        assert_eq!(vehicle.position(), ROUTE[2]);

        assert!(tracker.velocity().distance(RUNNER[1]) < 0.01);
        // A new one would need its reaction time to see anything.
        let seen = gunner.perceive(Some(runner(DT)), DT).unwrap().unwrap();
        assert!(seen.velocity().distance(RUNNER[1] * 0.8) < 0.01);

        let gun = Gun::new(40.0);
        let fires = |frame: u8| {
            let target = runner(f32::from(frame) * DT);
            turret.track(&gun, target, DT).unwrap();
            turret.would_hit(&gun, target, 0.01).unwrap().is_some()
        };
        assert!((1..200).any(fires));
    }
}
