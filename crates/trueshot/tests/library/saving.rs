use glam::{Vec2, Vec3, vec2, vec3};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::json;
use std::fmt::Debug;
use trueshot::*;

const DT: f32 = 1.0 / 60.0;

/// The value after a trip through each format.
fn reloaded<X: Serialize + DeserializeOwned>(value: &X) -> [X; 4] {
    [
        serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap(),
        ron::from_str(&ron::to_string(value).unwrap()).unwrap(),
        toml::from_str(&toml::to_string(value).unwrap()).unwrap(),
        postcard::from_bytes(&postcard::to_allocvec(value).unwrap()).unwrap(),
    ]
}

/// Debug text tells -0 from 0, and degrees from radians.
#[track_caller]
fn assert_survives<X: Serialize + DeserializeOwned + Debug>(value: &X) {
    for copy in reloaded(value) {
        assert_eq!(format!("{copy:?}"), format!("{value:?}"));
    }
}

#[track_caller]
fn assert_refused<X: DeserializeOwned + Debug>(value: serde_json::Value, cause: &str) {
    let error = serde_json::from_value::<X>(value).unwrap_err().to_string();
    assert!(error.contains(cause), "{error}");
}

#[test]
fn settings_come_back_whole() {
    let presets = [
        Physics::rapier,
        Physics::avian,
        Physics::box2d_v2,
        Physics::box2d_v3,
        Physics::godot,
        Physics::unity_2d,
        Physics::unity_3d,
        Physics::gamemaker,
        Physics::phaser_arcade,
        Physics::matter,
        Physics::bullet,
        Physics::jolt,
        Physics::havok,
        Physics::chipmunk,
        |dt| Physics::custom(dt, &[Phase::MoveWithGravity, Phase::DampByExp]).without_rounding(),
    ];
    for physics in presets.map(|preset| preset(DT)) {
        for physics in [
            physics,
            physics.without_max_speed(),
            physics.with_max_speed(77.0).with_substeps(3),
        ] {
            assert_survives(
                &Gun::new(40.0)
                    .with_gravity(vec3(0.0, -9.81, 0.1))
                    .with_physics(physics),
            );
        }
    }
    let gun = Gun::new(3.0)
        .with_lifetime(2.0)
        .with_delay(0.1)
        .with_barrel(0.7)
        .with_ignored_axis(Axis::X);
    assert_survives(
        &gun.with_damping(0.3)
            .with_trajectory(Trajectory::High)
            .with_shooter_velocity(Vec2::Y, 0.5),
    );
    assert_survives(&gun.with_speed_change(4.0, 9.0));
    assert_survives(&Convention::GAMEMAKER.with_art_facing(Vec2::Y));
    assert_survives(&Axes::<f64>::UNITY);
    assert_survives(&Axes::UNITY.facing(Vec3::ZERO, Vec3::ONE).unwrap());
    assert_survives(&AimAssist::new(Angle::degrees(9.0), Angle::radians(0.4)));
    assert_survives(&Lob::Elevation(Angle::degrees(50.0)));
}

#[test]
fn a_missile_resumes_to_the_same_bits_from_any_step() {
    let wall = |ray: Ray<Vec2>| {
        let distance = (30.0 - ray.origin.x) / ray.direction.x;
        ((ray.origin.y + ray.direction.y * distance).abs() < 10.0).then_some(distance)
    };
    let launcher = Launcher::new(10.0, Angle::radians(3.0), 0.5)
        .with_weave(Angle::degrees(10.0), 1.0, 7)
        .with_lost_target(LostTarget::GoToLastSeen);
    let launchers = [
        launcher
            .with_acceleration(4.0, 14.0)
            .with_guidance(Guidance::Lead(0.5))
            .with_clearance(0.2),
        launcher
            .with_drift(40.0, 12.0)
            .with_lock_cone(Angle::degrees(179.0))
            .with_steering_delay(0.1),
    ];
    for mut missile in launchers.map(|launcher| launcher.launch(Vec2::ZERO, Vec2::X)) {
        let step = |missile: &mut Missile<Vec2>| {
            missile.follow(&[vec2(12.0, 1.0)]).unwrap();
            missile
                .step_with_walls(Some(Target::at(vec2(50.0, 0.0))), 2.0 * DT, wall)
                .unwrap()
        };
        while missile.status() == MissileStatus::Flying {
            let copies = reloaded(&missile);
            step(&mut missile);
            for mut copy in copies {
                step(&mut copy);
                assert_eq!(format!("{copy:?}"), format!("{missile:?}"));
            }
        }
        assert_eq!(missile.status(), MissileStatus::Hit);
    }
}

#[test]
fn state_in_motion_comes_back_whole() {
    let joint = Joint::new(Angle::degrees(50.0)).with_acceleration(Angle::radians(2.0));
    let pitch = joint.with_limits(Sector::between(Angle::degrees(-5.0), Angle::degrees(20.0)));
    let mut turret = Turret::yaw_pitch(Axes::GODOT, joint.with_rest(Angle::degrees(10.0)), pitch)
        .with_muzzle(Vec3::NEG_Z)
        .with_base(Base::at(Vec3::ONE).with_orientation(Vec3::X, Vec3::Y));
    let mut tracker = Tracker::new(0.1, 90.0);
    let mut gunner = Gunner::new().with_reaction(0.3).with_lead(0.8);
    let mut car = Vehicle::new(Vec3::ZERO, Vec3::X, 9.0, 3.0)
        .with_acceleration(4.0)
        .with_route_end(RouteEnd::Loop);
    for frame in 0..60 {
        let place = vec3(9.0, 12.0, frame as f32 * 0.3);
        turret.face(place, 2.0 * DT).unwrap();
        tracker.observe(place, DT).unwrap();
        gunner.perceive(Some(Target::at(place)), DT).unwrap();
        car.step(&[Vec3::X, place, Vec3::Z], DT).unwrap();
        assert_survives(&turret);
        assert_survives(&tracker);
        assert_survives(&gunner);
        assert_survives(&car);
    }
}

#[test]
fn a_short_asset_file_gets_the_usual_defaults() {
    let mortar = "speed = 40\ngravity = [0, -9.81]\ndamping = 0.1\nphysics = { engine = 'rapier', dt = 0.02 }";
    let wanted = Gun::new(40.0)
        .with_gravity(vec2(0.0, -9.81))
        .with_damping(0.1)
        .with_physics(Physics::rapier(0.02))
        .with_other_arcs();
    assert_eq!(toml::from_str(mortar), Ok(wanted));
    let launcher = ron::from_str("(speed: 10.0, turn_rate: degrees(90.0), hit_radius: 0.5)");
    assert_eq!(launcher, Ok(Launcher::new(10.0, Angle::degrees(90.0), 0.5)));
    let swivel =
        Turret::<Vec2>::swivel(Joint::new(Angle::degrees(90.0)).with_rest(Angle::degrees(30.0)));
    assert_eq!(
        toml::from_str("yaw = { max_rate.degrees = 90, rest.degrees = 30 }"),
        Ok(swivel)
    );
    assert_eq!(toml::from_str(""), Ok(Gunner::<Vec2>::new()));
    assert_eq!(
        toml::from_str("smoothing = 0.1\nmax_speed = 9"),
        Ok(Tracker::<Vec2>::new(0.1, 9.0))
    );
}

#[test]
fn a_2d_gun_ignores_a_z_in_its_file() {
    let loaded: Gun<Vec2> = toml::from_str("speed = 30\ngravity = [0, -9, 7]\nbarrel = 1").unwrap();
    let flat = Gun::new(30.0)
        .with_gravity(vec2(0.0, -9.0))
        .with_barrel(1.0);
    let target = Target::at(vec2(40.0, 0.0));
    assert_eq!(loaded.aim(Vec2::ZERO, target), flat.aim(Vec2::ZERO, target));
}

#[test]
fn loading_names_what_is_wrong() {
    assert_refused::<Gun<Vec2>>(json!({"speed": -1}), "speed must be positive");
    assert_refused::<Gun<Vec2>>(json!({"speed": 1e60}), "speed must be finite");
    assert_refused::<Gun<Vec2>>(json!({"damping": 1}), "missing field `speed`");
    assert_refused::<Gun<Vec2>>(json!({"speed": 1, "dampng": 1}), "unknown field `dampng`");
    assert_refused::<Gun<Vec2>>(json!({"speed": 1, "gravity": [1]}), "2 or 3 finite numbers");
    assert_refused::<Gun<Vec2>>(json!({"speed": 1, "gravity": [1, 2, 3, 4]}), "at most 3");
    assert_refused::<Physics>(
        json!({"engine": "custom", "dt": 1, "phases": ["move"]}),
        "physics.phases",
    );
    assert_refused::<Physics>(
        json!({"engine": "godot", "dt": 1, "phases": ["move"]}),
        "physics.phases",
    );
    assert_refused::<Joint>(json!({"max_rate": {"degrees": -1}}), "joint.max_rate");
    assert_refused::<Gunner<Vec2>>(json!({"reaction": -1}), "reaction");
    let joint = json!({"max_rate": {"degrees": 1}});
    assert_refused::<Turret<Vec3>>(json!({"yaw": joint, "pitch": joint}), "axes");
    assert!(
        ron::from_str::<Angle>("degrees(NaN)")
            .unwrap_err()
            .to_string()
            .contains("finite")
    );

    let missile = json!(Launcher::new(1.0, Angle::ZERO, 1.0).launch(Vec2::ZERO, Vec2::X));
    for (field, bad) in [
        ("direction", json!([0, 0])),
        ("age", json!(-1)),
        ("next_waypoint", json!(usize::MAX)),
    ] {
        let mut missile = missile.clone();
        missile[field] = bad;
        assert_refused::<Missile<Vec2>>(missile, field);
    }
    let mut tracker = json!(Tracker::<Vec2>::new(0.1, 9.0));
    tracker["fit"]["times"][0] = json!(0);
    assert_refused::<Tracker<Vec2>>(tracker, "fit");
}

#[test]
fn a_binary_file_from_a_later_version_is_refused() {
    let mut bytes = postcard::to_allocvec(&Gun::<Vec2>::new(1.0)).unwrap();
    assert_eq!(bytes[0], 2);
    bytes[0] = 3;
    assert!(postcard::from_bytes::<Gun<Vec2>>(&bytes).is_err());
}

#[test]
fn a_2d_gun_leaves_out_the_z_in_its_file() {
    let text = r#"{"speed": 20, "gravity": [0, -10, 7]}"#;
    let loaded: Gun<glam::Vec2> = serde_json::from_str(text).unwrap();
    let plain = Gun::new(20.0).with_gravity(glam::vec2(0.0, -10.0));
    assert_eq!(loaded.max_range(0.0), plain.max_range(0.0));
    let solid: Gun<glam::Vec3> = serde_json::from_str(text).unwrap();
    crate::support::assert_near(
        solid.max_range(0.0).unwrap().distance,
        400.0 / 149_f64.sqrt(),
        1e-4,
    );
}
