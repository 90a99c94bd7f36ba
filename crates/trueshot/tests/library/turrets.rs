use crate::support::engine::{Body, ENGINES, Engine, World};
use crate::support::{Dice, assert_names, assert_near};
use glam::{DQuat, DVec3, Vec2, Vec3, dvec3, vec2, vec3};
use trueshot::{
    Angle, Axes, Base, Error, Gun, Joint, Priority, Sector, Target, Turret, TurretStatus,
};

const DT: f32 = 1.0 / 60.0;

fn degrees(value: f32) -> Angle {
    Angle::degrees(value)
}

fn swivel() -> Turret<Vec2> {
    Turret::swivel(Joint::new(degrees(90.0)))
}

fn limited(half_width: f32) -> Turret<Vec2> {
    Turret::swivel(
        Joint::new(degrees(90.0)).with_limits(Sector::new(Angle::ZERO, degrees(half_width))),
    )
}

fn at(bearing: f32) -> Vec2 {
    Vec2::from_angle(bearing.to_radians()) * 20.0
}

fn settle(turret: &mut Turret<Vec2>, point: Vec2) -> TurretStatus {
    (0..300)
        .map(|_| turret.face(point, DT).unwrap())
        .last()
        .unwrap()
}

/// A joint's settings, and a watch on its readings.
#[derive(Debug)]
struct Watched {
    rate: f64,
    acceleration: Option<f64>,
    limits: Option<(f64, f64)>,
    last: Option<(f64, f64)>,
}

impl Watched {
    fn random(dice: &mut Dice, widest: f64) -> Self {
        let limits = dice
            .chance(0.6)
            .then(|| (dice.between(-0.5, 0.5), dice.between(0.3 * widest, widest)));
        Self {
            rate: dice.between(0.5, 4.0),
            acceleration: dice.chance(0.6).then(|| dice.between(1.0, 20.0)),
            limits,
            last: None,
        }
    }

    fn joint(&self) -> Joint<f64> {
        let joint = Joint::new(Angle::radians(self.rate));
        let joint = self.acceleration.map_or(joint, |acceleration| {
            joint.with_acceleration(Angle::radians(acceleration))
        });
        self.limits.map_or(joint, |(center, half)| {
            joint.with_limits(Sector::new(Angle::radians(center), Angle::radians(half)))
        })
    }

    fn check(&mut self, angle: f64, dt: f64) {
        let wrapped = |angle: f64| angle.sin().atan2(angle.cos());
        assert!(
            self.limits
                .is_none_or(|(center, half)| wrapped(angle - center).abs() <= half + 1e-9),
            "{self:?}"
        );
        let (before, rate_before) = self.last.unwrap_or((angle, 0.0));
        let rate = wrapped(angle - before) / dt;
        assert!(rate.abs() <= self.rate + 1e-9, "{rate} {self:?}");
        assert!(
            self.acceleration
                .is_none_or(|most| (rate - rate_before).abs() <= most * dt + 1e-6),
            "{rate} {self:?}"
        );
        self.last = Some((angle, rate));
    }
}

#[test]
fn random_mounts_on_random_hulls_keep_their_limits_and_hit_what_they_are_cleared_to() {
    let mut dice = Dice::new(17);
    let mut cleared = 0;
    let mut on_target = 0;
    for _ in 0..400 {
        // The model's axes, and the axis about which its pitch is positive.
        let (axes, forward, up, pitch_axis) = dice.pick(&[
            (Axes::UNITY, DVec3::Z, DVec3::Y, DVec3::X),
            (Axes::GODOT, DVec3::NEG_Z, DVec3::Y, DVec3::X),
            (Axes::UNREAL, DVec3::X, DVec3::Z, DVec3::NEG_Y),
        ]);
        let mut yaw = Watched::random(&mut dice, 3.0);
        let mut pitch = Watched::random(&mut dice, 1.4);
        let pitch_pivot = dice.vector(true, 0.0, 1.5);
        let muzzle = dice.vector(true, 0.0, 1.0) + forward * 2.0;
        let mut turret = Turret::yaw_pitch(axes, yaw.joint(), pitch.joint())
            .with_pitch_pivot(pitch_pivot)
            .with_muzzle(muzzle);
        let tilt = dice.vector(true, 0.0, 3.2);
        let spin = dice.vector(true, 0.0, 0.4);
        let sailing = dice.vector(true, 0.0, 4.0);

        let engine = dice.pick(&ENGINES);
        let dt = 1.0 / dice.pick(&[30.0, 144.0]);
        let damping = if engine == Engine::GameMaker {
            0.0
        } else {
            dice.between(0.0, 0.3)
        };
        let world = World {
            engine,
            dt,
            gravity: dvec3(0.0, -9.8, 0.0),
            damping,
        };
        let speed = dice.between(30.0, 55.0);
        let delay = dice.pick(&[0.0, 0.2]);
        let gun = Gun::new(speed)
            .with_gravity(world.gravity)
            .with_damping(damping)
            .with_delay(delay);
        let gun = engine
            .physics(dt)
            .map_or(gun, |physics| gun.with_physics(physics))
            .with_shooter_velocity(sailing, 1.0);
        let start = dice.vector(true, 8.0, 60.0);
        let velocity = dice.vector(true, 0.0, 8.0);
        let radius = dice.spread(0.02, 2.0);

        yaw.check(turret.yaw().to_radians(), dt);
        pitch.check(turret.pitch().to_radians(), dt);

        for tick in 0..(5.0 / dt) as u32 {
            let time = f64::from(tick) * dt;
            let hull =
                DQuat::from_scaled_axis(spin * (1.5 * time).sin()) * DQuat::from_scaled_axis(tilt);
            let target = Target::at(start + velocity * time).with_velocity(velocity);
            turret.set_base(Base::at(sailing * time).with_orientation(hull * forward, hull * up));
            let tracking = turret.track(&gun, target, dt).unwrap();
            assert_ne!(tracking, TurretStatus::Unreachable(Error::Unsolved));
            yaw.check(turret.yaw().to_radians(), dt);
            pitch.check(turret.pitch().to_radians(), dt);
            if tick % 8 != 0 {
                continue;
            }
            let shot = turret.would_hit(&gun, target, radius).unwrap();
            assert!(shot.is_some() || tracking != TurretStatus::OnTarget);
            let Some(shot) = shot else { continue };
            let yawed = hull * DQuat::from_axis_angle(up, turret.yaw().to_radians());
            let pitched = yawed * DQuat::from_axis_angle(pitch_axis, turret.pitch().to_radians());
            let position = sailing * (time + delay) + yawed * pitch_pivot + pitched * muzzle;
            let (end, _) = world.fly(
                Body {
                    position,
                    velocity: pitched * forward * speed + sailing,
                },
                shot.time,
            );
            assert!(end.distance(start + velocity * (time + delay + shot.time)) <= radius);
            cleared += 1;
            on_target += u32::from(tracking == TurretStatus::OnTarget);
        }
    }
    assert!(
        cleared > 5000 && on_target > cleared * 3 / 4,
        "{cleared} {on_target}"
    );
}

#[test]
fn a_slew_takes_the_least_time_and_does_not_overshoot() {
    let mut dice = Dice::new(18);
    for _ in 0..1000 {
        let joint = Watched {
            limits: None,
            ..Watched::random(&mut dice, 1.0)
        };
        let goal = dice.spread(0.01, 3.1) * dice.pick(&[1.0, -1.0]);
        let dt = 1.0 / dice.pick(&[20.0, 60.0, 144.0]);
        let least = match joint.acceleration {
            None => goal.abs() / joint.rate,
            Some(acceleration) if goal.abs() < joint.rate.powi(2) / acceleration => {
                2.0 * (goal.abs() / acceleration).sqrt()
            }
            Some(acceleration) => goal.abs() / joint.rate + joint.rate / acceleration,
        };
        let mut turret = Turret::swivel(joint.joint());
        let point = glam::DVec2::from_angle(goal);
        assert_near(turret.time_to_face(point).unwrap(), least, 1e-9);
        let mut time = dt;
        while turret.face(point, dt).unwrap() == TurretStatus::Turning {
            assert!(
                turret.yaw().to_radians() / goal <= 1.0,
                "{joint:?} {goal} {dt}"
            );
            time += dt;
        }
        assert_near(time, least + dt / 2.0, dt / 2.0 + 0.004);
    }
}

#[test]
fn it_tracks_a_moving_aim_from_a_turning_hull_with_no_lag() {
    let mut turret = Turret::swivel(Joint::new(degrees(90.0)).with_acceleration(degrees(180.0)));
    for tick in 0..600 {
        let time = tick as f32 * DT;
        turret.set_base(Base::at(Vec2::ZERO).with_heading(degrees(-25.0 * time)));
        let tracking = turret.face(at(60.0 + 30.0 * time), DT).unwrap();
        assert!(time < 3.0 || tracking == TurretStatus::OnTarget, "{time}");
    }
}

#[test]
fn an_offset_barrel_is_solved_from_the_pivot() {
    let mut turret = swivel().with_muzzle(vec2(0.0, 3.0));
    assert_eq!(settle(&mut turret, vec2(5.0, 0.0)), TurretStatus::OnTarget);
    assert_near(turret.yaw().to_degrees(), -36.87, 0.001);
    assert!(turret.muzzle().unwrap().abs_diff_eq(vec2(1.8, 2.4), 1e-5));
    assert!(
        turret
            .direction()
            .unwrap()
            .abs_diff_eq(vec2(0.8, -0.6), 1e-5)
    );
    assert_eq!(turret.time_to_face(vec2(2.0, 0.0)), Err(Error::TooClose));
    assert_eq!(
        turret.track(&Gun::new(9.0), Target::at(vec2(2.0, 0.0)), DT),
        Ok(TurretStatus::Unreachable(Error::TooClose))
    );
}

#[test]
fn it_waits_at_one_stop_while_the_goal_flickers_behind_it_and_rests_inside_its_arc() {
    let mut turret = limited(120.0);
    assert_eq!(
        settle(&mut turret, at(170.0)),
        TurretStatus::Unreachable(Error::OutsideLimits)
    );
    for tick in 0..200 {
        turret
            .face(at(if tick / 20 % 2 == 0 { -165.0 } else { 175.0 }), DT)
            .unwrap();
        assert_near(turret.yaw().to_degrees(), 120.0, 1e-4);
    }
    assert_near(turret.time_to_face(at(-110.0)).unwrap(), 230.0 / 90.0, 1e-4);
    settle(&mut turret, at(-130.0));
    assert_near(turret.yaw().to_degrees(), -120.0, 1e-4);

    let astern =
        Joint::new(degrees(90.0)).with_limits(Sector::between(degrees(40.0), degrees(300.0)));
    let mut turret = Turret::swivel(astern);
    settle(&mut turret, at(290.0));
    while turret.rest(DT).unwrap() == TurretStatus::Turning {
        assert!(!(-59.0..39.0).contains(&turret.yaw().to_degrees()));
    }
    assert_near(turret.yaw().to_degrees(), 40.0, 1e-3);
}

fn mount(lowest: f32) -> Turret<Vec3> {
    let joint = Joint::new(degrees(900.0));
    Turret::yaw_pitch(
        Axes::GODOT,
        joint,
        joint.with_limits(Sector::between(degrees(lowest), degrees(90.0))),
    )
}

#[test]
fn a_target_overhead_keeps_the_yaw() {
    let mut turret = mount(0.0);
    turret.face(vec3(-5.0, 0.0, 0.0), 1.0).unwrap();
    assert_eq!(
        turret.face(vec3(1e-6, 30.0, 0.0), 1.0),
        Ok(TurretStatus::OnTarget)
    );
    assert_eq!(
        (turret.yaw().to_degrees(), turret.pitch().to_degrees()),
        (90.0, 90.0)
    );
}

#[test]
fn it_takes_the_high_arc_if_the_low_one_is_outside_the_pitch_limits() {
    let gun = Gun::new(20.0)
        .with_gravity(Vec3::Y * -10.0)
        .with_other_arcs();
    for (lowest, distance, pitch, tracking) in [
        (0.0, 20.0, 15.0, TurretStatus::OnTarget),
        (40.0, 20.0, 75.0, TurretStatus::OnTarget),
        (
            80.0,
            20.0,
            80.0,
            TurretStatus::Unreachable(Error::OutsideLimits),
        ),
        (
            0.0,
            50.0,
            45.0,
            TurretStatus::Unreachable(Error::OutOfReach),
        ),
    ] {
        let mut turret = mount(lowest);
        assert_eq!(
            turret.track(&gun, Target::at(Vec3::X * distance), 1.0),
            Ok(tracking)
        );
        assert_near(turret.pitch().to_degrees(), pitch, 1e-3);
    }
}

#[test]
fn a_plan_foretells_when_tracking_will_be_ready_and_the_shot_then() {
    let mut dice = Dice::new(19);
    let gun = Gun::new(40.0)
        .with_damping(0.2)
        .with_physics(trueshot::Physics::rapier(DT));
    for _ in 0..300 {
        let joint = Joint::new(degrees(80.0));
        let joint = dice.pick(&[joint.with_acceleration(degrees(200.0)), joint]);
        let mut turret = Turret::swivel(joint).with_muzzle(vec2(2.0, 0.5));
        let start = at(dice.between(-140.0, 140.0) as f32) * 2.0;
        let velocity = dice.vector(false, 0.0, 8.0).as_vec3().truncate();
        let target = |time: f32| Target::at(start + velocity * time).with_velocity(velocity);
        let plan = turret.plan(&gun, target(0.0)).unwrap();
        assert!(
            plan.shot
                .point
                .abs_diff_eq(start + velocity * (plan.wait + plan.shot.time), 1e-3)
        );
        let dt = plan.wait / 200.0;
        let statuses: Vec<_> = (1..=200)
            .map(|tick| turret.track(&gun, target(tick as f32 * dt), dt).unwrap())
            .collect();
        let error = turret.direction().unwrap().distance(plan.shot.direction);
        assert!(
            error < 5e-3 && (plan.wait < 0.5 || statuses[149] == TurretStatus::Turning),
            "{plan:?} {error}"
        );
    }
}

#[test]
fn it_chooses_among_targets_in_reach_and_does_not_flick_between_near_ties() {
    let turret = limited(150.0);
    let gun = Gun::new(20.0).with_lifetime(3.0);
    let places = [
        ("astern", at(180.0) / 9.0),
        ("abeam", at(100.0) / 2.0),
        ("ahead", at(0.0)),
        ("twin", at(1.0) * 1.05),
        ("far", at(0.0) * 4.0),
    ];
    let candidates = || places.map(|(name, place)| (name, Target::at(place)));
    let choose = |current, priority| {
        turret
            .choose(&gun, candidates(), current, priority)
            .unwrap()
            .unwrap()
    };
    assert_eq!(choose(None, Priority::Nearest), "abeam");
    assert_eq!(choose(None, Priority::SoonestHit), "ahead");
    assert_eq!(choose(Some("twin"), Priority::SoonestHit), "twin");
    assert_eq!(choose(Some("abeam"), Priority::SoonestHit), "ahead");
    assert_eq!(choose(Some("astern"), Priority::Nearest), "abeam");
    let furthest = |current, margin| {
        turret.choose_by(&gun, candidates(), current, margin, |_, plan| {
            plan.shot.time
        })
    };
    assert_eq!(
        (furthest(Some("ahead"), 0.01), furthest(Some("ahead"), 0.1)),
        (Ok(Some("twin")), Ok(Some("ahead")))
    );
    assert_eq!(
        turret.choose(&gun, [candidates()[4]], None, Priority::Nearest),
        Ok(None)
    );
}

#[test]
fn bad_input_or_a_pause_changes_nothing() {
    let mut turret = swivel();
    let gun = Gun::new(9.0);
    let target = Target::at(at(50.0));
    assert_eq!(turret.track(&gun, target, 0.0), Ok(TurretStatus::Turning));
    assert_names(turret.track(&gun, target, -1.0), "dt");
    assert_names(turret.track(&gun.with_speed(0.0), target, DT), "speed");
    assert_names(turret.face(Vec2::NAN, DT), "target");
    assert_names(turret.would_hit(&gun, target, -1.0), "radius");
    assert_eq!(turret, swivel());
    assert_names(
        turret.with_base(Base::at(Vec2::NAN)).rest(DT),
        "base.position",
    );
    assert_names(
        Turret::<Vec2>::swivel(Joint::new(degrees(-1.0))).rest(DT),
        "joint.max_rate",
    );
}

#[test]
fn a_swivels_yaw_is_measured_from_its_hull() {
    let base = Base::at(Vec2::ZERO);
    for base in [
        base.with_heading(Angle::degrees(90.0)),
        base.with_direction(Vec2::Y * 3.0),
    ] {
        let mut turret = Turret::swivel(Joint::new(Angle::degrees(90.0))).with_base(base);
        turret.face(Vec2::NEG_X, 2.0).unwrap();
        assert_near(turret.yaw().to_degrees(), 90.0, 1e-4);
    }
}

#[test]
fn the_nearest_target_is_measured_from_the_base() {
    let turret =
        Turret::swivel(Joint::new(Angle::degrees(90.0))).with_base(Base::at(vec2(50.0, 0.0)));
    let creeps = [10.0, 60.0].map(|x| (x, Target::at(vec2(x, 5.0))));
    assert_eq!(
        turret.choose(&Gun::new(30.0), creeps, None, Priority::Nearest),
        Ok(Some(60.0))
    );
}

#[test]
fn it_brakes_for_either_stop_when_the_goal_runs_past_it() {
    for sense in [-1.0, 1.0] {
        let joint = Joint::new(Angle::radians(3.0)).with_acceleration(Angle::radians(4.0));
        let mut turret =
            Turret::swivel(joint.with_limits(Sector::new(Angle::ZERO, Angle::radians(1.5))));
        let mut yaws = vec![0.0; 2];
        for frame in 0..120 {
            turret
                .face(
                    Vec2::from_angle(sense * (frame as f32 * DT * 1.5).min(2.0)),
                    DT,
                )
                .unwrap();
            yaws.push(sense * turret.yaw().to_radians());
        }
        assert!(
            yaws.windows(3)
                .all(|w| w[2] >= w[1] && (w[2] - 2.0 * w[1] + w[0]).abs() < 4.01 * DT * DT)
        );
        assert_near(yaws[121], 1.5, 1e-5);
    }
}
