//! Mounts on real hulls: blind spots, fixed arcs, lobs, set angles and fixed guns.

use crate::support::engine::{Body, Engine, World};
use crate::support::{Dice, assert_names, assert_near};
use glam::{DQuat, DVec3, Vec2, Vec3, dvec3, vec3};
use trueshot::{
    Angle, Axes, Base, BlindSpot, Error, Gun, Joint, LineOfFire, Lob, Obstacle, Priority, Sector,
    Target, Turret, TurretStatus, Verdict,
};

const DT: f32 = 1.0 / 60.0;

fn between(low: f32, high: f32) -> Sector {
    Sector::between(Angle::degrees(low), Angle::degrees(high))
}

fn brisk() -> Joint {
    Joint::new(Angle::degrees(120.0)).with_acceleration(Angle::degrees(600.0))
}

fn at(bearing: f32) -> Vec2 {
    Vec2::from_angle(bearing.to_radians()) * 50.0
}

#[test]
fn it_never_fires_in_a_blind_spot_and_waits_where_the_target_will_come_out() {
    let gun = Gun::new(1e4);
    for sense in [1.0, -1.0] {
        let mut turret = Turret::swivel(brisk());
        // The first two overlap, and the third lies across the stern.
        for (low, high) in [(30.0, 50.0), (45.0, 70.0), (170.0, 200.0)] {
            let [low, high] = [low * sense, high * sense];
            turret = turret.with_blind_spot(BlindSpot::new(between(
                f32::min(low, high),
                f32::max(low, high),
            )));
        }
        for frame in 0..1500 {
            let bearing = frame as f32 * DT * 10.0;
            let target = Target::at(at(bearing * sense));
            let status = turret.track(&gun, target, DT).unwrap();
            let yaw = (turret.yaw().to_degrees() * sense).rem_euclid(360.0);
            let is_blind = (30.0..70.0).contains(&yaw) || (170.0..200.0).contains(&yaw);
            let is_cleared = turret.would_hit(&gun, target, 1.0).unwrap().is_some();
            assert!(!(is_blind && is_cleared));
            assert_eq!(turret.fire(&gun, 1.0).is_err(), is_blind, "{yaw}");
            match bearing {
                38.0..69.9 => assert_near(yaw, 70.0, 0.01),
                178.0..199.9 => assert_near(yaw, 200.0, 0.01),
                70.0..169.0 | 200.0.. => assert!(is_cleared),
                _ => {}
            }
            if (31.0..69.0).contains(&bearing) {
                assert_eq!(status, TurretStatus::Unreachable(Error::BlindSpot));
            }
        }
    }
}

#[test]
fn it_plans_for_a_target_that_will_soon_be_out_of_a_blind_spot_and_no_other() {
    let turret = Turret::swivel(brisk()).with_blind_spot(BlindSpot::new(between(-45.0, 45.0)));
    let gun = Gun::new(1e4);
    let crossing = |speed| Target::at(at(0.0)).with_velocity(Vec2::Y * speed);
    assert_near(turret.plan(&gun, crossing(25.0)).unwrap().wait, 2.05, 0.06);
    for speed in [0.0, 5.0] {
        let plan = turret.plan(&gun, crossing(speed));
        assert_eq!(plan.unwrap_err().reason(), Error::BlindSpot);
    }
    let targets = [crossing(0.0), Target::at(at(90.0) * 2.0)];
    let chosen = turret.choose(
        &gun,
        targets.into_iter().enumerate(),
        None,
        Priority::Nearest,
    );
    assert_eq!(chosen, Ok(Some(1)));
    assert_eq!(turret.time_to_face(at(10.0)), Err(Error::BlindSpot));
    assert_eq!(
        turret.would_hit_clear(&gun, crossing(0.0), 1.0, &LineOfFire::new()),
        Ok(Verdict::Hold(Obstacle::BlindSpot(0)))
    );
}

#[test]
fn it_goes_over_a_low_blind_spot_or_a_stop_on_the_high_arc_only_if_asked() {
    let gun = Gun::new(20.0).with_gravity(Vec3::Z * -10.0);
    let bridge = BlindSpot::new(between(-20.0, 20.0)).with_pitch(between(-90.0, 30.0));
    let stopped = brisk().with_limits(between(30.0, 85.0));
    for (turret, reason) in [
        (
            Turret::yaw_pitch(Axes::UNREAL, brisk(), brisk()).with_blind_spot(bridge),
            Error::BlindSpot,
        ),
        (
            Turret::yaw_pitch(Axes::UNREAL, brisk(), stopped),
            Error::OutsideLimits,
        ),
    ] {
        let settled = |gun| {
            let mut turret = turret;
            let statuses = (0..200).map(|_| turret.track(&gun, Target::at(Vec3::X * 20.0), DT));
            (
                statuses.last().unwrap().unwrap(),
                turret.pitch().to_degrees().round(),
            )
        };
        assert_eq!(
            settled(gun.with_other_arcs()),
            (TurretStatus::OnTarget, 75.0)
        );
        let (status, pitch) = settled(gun);
        assert!(status == TurretStatus::Unreachable(reason) && pitch <= 30.0);
    }
}

#[test]
fn bad_blind_spots_are_named() {
    let spot = BlindSpot::new(between(10.0, 20.0));
    let full = (0..8).fold(Turret::<Vec2>::swivel(brisk()), |it, _| {
        it.with_blind_spot(spot)
    });
    assert!(full.blind_spots().eq([spot; 8]));
    assert_names(full.with_blind_spot(spot).rest(DT), "blind_spots");
    for bad in [between(20.0, 10.0), between(f32::NAN, 10.0)] {
        for spot in [BlindSpot::new(bad), spot.with_pitch(bad)] {
            assert_names(
                Turret::<Vec2>::swivel(brisk())
                    .with_blind_spot(spot)
                    .rest(DT),
                "blind_spots",
            );
        }
    }
}

#[test]
fn a_mortar_tracks_and_fires_every_kind_of_lob() {
    let mut dice = Dice::new(64);
    let world = World {
        engine: Engine::Godot,
        dt: 1.0 / 60.0,
        gravity: dvec3(0.0, 0.0, -9.8),
        damping: 0.1,
    };
    let arm = Gun::new(60.0)
        .with_other_arcs()
        .with_gravity(world.gravity)
        .with_damping(world.damping)
        .with_physics(world.engine.physics(world.dt).unwrap());
    let joint = Joint::new(Angle::degrees(120.0));
    let tube = joint.with_limits(Sector::between(Angle::degrees(40.0), Angle::degrees(85.0)));
    for lob in [
        Lob::Time(4.0),
        Lob::Apex(25.0),
        Lob::Elevation(Angle::degrees(60.0)),
        Lob::GroundSpeed(12.0),
        Lob::LeastSpeed,
        // This one is below the tube's limit, so it takes the nearest that is not.
        Lob::Time(1.5),
    ] {
        for _ in 0..8 {
            let gun = arm.with_lob(lob);
            let mut mortar =
                Turret::yaw_pitch(Axes::UNREAL, joint, tube).with_muzzle(dvec3(1.0, 0.3, 0.2));
            let start = dice.vector(false, 35.0, 50.0);
            let velocity = dice.vector(false, 0.0, 3.0);
            let mut cleared = 0;
            for frame in 0..40 {
                let place = start + velocity * f64::from(frame) * 0.1;
                let truck = Target::at(place).with_velocity(velocity);
                mortar.track(&gun, truck, 0.1).unwrap();
                let Some(shot) = mortar.would_hit(&gun, truck, 0.5).unwrap() else {
                    continue;
                };
                let body = Body {
                    position: mortar.muzzle().unwrap(),
                    velocity: mortar.direction().unwrap() * shot.velocity.length(),
                };
                let end = world.fly(body, shot.time).0;
                assert!(end.distance(place + velocity * shot.time) <= 0.5);
                assert!(shot.velocity.length() < 59.0);
                cleared += 1;
            }
            assert!(cleared >= 24, "{lob:?} {cleared}");
        }
    }
}

#[test]
fn its_angles_can_be_set_and_it_goes_on_from_there() {
    let pitch = brisk().with_limits(between(-5.0, 60.0));
    let mut turret = Turret::<Vec3>::yaw_pitch(Axes::UNREAL, brisk(), pitch);
    turret.set_yaw(Angle::degrees(450.0)).unwrap();
    turret.set_pitch(Angle::degrees(80.0)).unwrap();
    assert!(
        turret
            .direction()
            .unwrap()
            .abs_diff_eq(vec3(0.0, 0.5, 0.866), 1e-4)
    );
    let before = turret;
    assert_names(turret.set_yaw(Angle::degrees(f32::NAN)), "yaw");
    assert_names(turret.set_pitch(Angle::degrees(f32::INFINITY)), "pitch");
    assert_eq!(turret, before);

    // A correction keeps the rate of turn, and a stop does not.
    turret.face(Vec3::NEG_X, 0.3).unwrap();
    turret.set_yaw(Angle::degrees(100.0)).unwrap();
    let mut stopped = turret;
    stopped.stop();
    for (mut turret, yaw) in [(turret, 112.0), (stopped, 103.0)] {
        turret.face(Vec3::NEG_X, 0.1).unwrap();
        assert_near(turret.yaw().to_degrees(), yaw, 1e-3);
    }
}

#[test]
fn a_hull_that_takes_the_heading_hits_with_its_fixed_gun() {
    let mut dice = Dice::new(65);
    for _ in 0..300 {
        let (axes, forward, up) = dice.pick(&[
            (Axes::UNITY, DVec3::Z, DVec3::Y),
            (Axes::GODOT, DVec3::NEG_Z, DVec3::Y),
            (Axes::UNREAL, DVec3::X, DVec3::Z),
        ]);
        let [yaw, pitch] = [180.0, 40.0].map(|widest| {
            Joint::new(Angle::ZERO).with_rest(Angle::degrees(dice.between(-widest, widest)))
        });
        let hull = DQuat::from_scaled_axis(dice.vector(true, 0.0, 3.0));
        let base = Base::at(dice.vector(true, 0.0, 10.0));
        let mut cannon = Turret::yaw_pitch(axes, yaw, pitch)
            .with_muzzle(dice.vector(true, 0.0, 3.0))
            .with_base(base.with_orientation(hull * forward, hull * up));
        let gun = Gun::new(90.0)
            .with_gravity(up * -9.8)
            .with_shooter_velocity(dice.vector(true, 0.0, 20.0), 1.0);
        let target =
            Target::at(dice.vector(true, 40.0, 150.0)).with_velocity(dice.vector(true, 0.0, 20.0));
        let heading = cannon.heading(&gun, target).unwrap();
        cannon.set_base(base.with_orientation(heading.forward, heading.up));
        let shot = cannon.would_hit(&gun, target, 0.01).unwrap().unwrap();
        assert!(shot.velocity.abs_diff_eq(heading.shot.velocity, 1e-3));
    }
}

#[test]
fn a_ship_whose_broadside_elevates_stays_level() {
    let abeam = Joint::new(Angle::ZERO).with_rest(Angle::degrees(90.0));
    let battery = Turret::yaw_pitch(Axes::UNREAL, abeam, brisk().with_limits(between(0.0, 40.0)));
    let gun = Gun::new(20.0).with_gravity(Vec3::Z * -10.0);
    let heading = battery.heading(&gun, Target::at(Vec3::X * 20.0)).unwrap();
    assert!(heading.forward.abs_diff_eq(Vec3::NEG_Y, 1e-6) && heading.up == Vec3::Z);
    let miss = battery
        .heading(&gun, Target::at(Vec3::X * 90.0))
        .unwrap_err();
    assert_eq!(miss.reason(), Error::OutOfReach);
    assert!(miss.fallback().unwrap().y < -0.99);
}
