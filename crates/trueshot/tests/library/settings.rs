//! Every setting can be read back.

use trueshot::*;

const X: [f32; 3] = [1.0, 0.0, 0.0];
const Y: [f32; 3] = [0.0, 2.0, 0.0];
const Z: [f32; 3] = [0.0, 0.0, 3.0];
const WIDE: Angle = Angle::degrees(70.0);
const NARROW: Angle = Angle::radians(0.25);

#[test]
fn a_gun_and_its_physics() {
    let physics = Physics::rapier(0.02).with_substeps(8).without_rounding();
    let gun = Gun::new(40.0)
        .with_gravity(Y)
        .with_damping(0.1)
        .with_physics(physics)
        .with_trajectory(Trajectory::High)
        .with_lifetime(9.0)
        .with_range(90.0)
        .with_delay(0.25)
        .with_barrel(0.5)
        .with_shooter_velocity(Z, 0.75)
        .with_ignored_axis(Axis::X)
        .with_speed_change(4.0, 60.0);
    let numbers = [
        gun.speed(),
        gun.damping(),
        gun.delay(),
        gun.barrel(),
        gun.inherit(),
    ];
    assert_eq!(numbers, [40.0, 0.1, 0.25, 0.5, 0.75]);
    assert_eq!([gun.gravity(), gun.shooter_velocity()], [Y, Z]);
    assert_eq!([gun.lifetime(), gun.range()], [Some(9.0), Some(90.0)]);
    assert_eq!(gun.trajectory(), Trajectory::High);
    assert_eq!(gun.ignored_axis(), Some(Axis::X));
    assert_eq!(gun.speed_change(), Some((4.0, 60.0)));
    assert_eq!(gun.physics(), Some(physics));
    let mortar = gun
        .with_ring(8.0)
        .with_lob(Lob::Elevation(WIDE))
        .with_other_arcs();
    assert_eq!(
        (mortar.ring(), mortar.lob_shape()),
        (Some(8.0), Some(Lob::Elevation(WIDE)))
    );
    assert!(!mortar.has_fixed_arc() && gun.has_fixed_arc());

    assert_eq!((physics.preset(), physics.dt()), ("rapier", 0.02));
    assert_eq!((physics.substeps(), physics.max_speed()), (8, Some(400.0)));
    assert!(
        physics
            .phases()
            .eq([Phase::Gravity, Phase::Move, Phase::DampByDividing])
    );
    assert!(!physics.is_rounding() && Physics::godot(0.02).is_rounding());
}

#[test]
fn a_launcher_and_a_vehicle() {
    let it = Launcher::new(10.0, WIDE, 0.5)
        .with_drift(4.0, 14.0)
        .with_lifetime(20.0)
        .with_guidance(Guidance::Pursuit)
        .with_steering_delay(0.1)
        .with_lock_cone(NARROW)
        .with_lost_target(LostTarget::GoToLastSeen)
        .with_weave(NARROW, 1.5, 7)
        .with_clearance(0.2)
        .with_max_casts(40)
        .with_ignored_axis(Axis::Z);
    assert_eq!(
        [it.speed(), it.acceleration(), it.max_speed()],
        [10.0, 4.0, 14.0]
    );
    assert_eq!([it.hit_radius(), it.clearance()], [0.5, 0.2]);
    assert_eq!([it.lifetime(), it.steering_delay()], [20.0, 0.1]);
    assert_eq!((it.turn_rate(), it.lock_cone()), (WIDE, Some(NARROW)));
    assert_eq!((it.guidance(), it.drifts()), (Guidance::Pursuit, true));
    assert_eq!(it.lost_target(), LostTarget::GoToLastSeen);
    assert_eq!(it.weave(), Some((NARROW, 1.5, 7)));
    assert_eq!((it.max_casts(), it.ignored_axis()), (40, Some(Axis::Z)));
    assert_eq!(it.launch(X, Y).launcher(), it);

    let car = Vehicle::new(X, Y, 20.0, 5.0)
        .with_acceleration(10.0)
        .with_corner_speed(8.0)
        .with_waypoint_radius(2.0)
        .with_route_end(RouteEnd::Loop)
        .with_ignored_axis(Axis::Z);
    assert_eq!([car.max_speed(), car.turn_radius()], [20.0, 5.0]);
    let limits = [
        car.acceleration(),
        car.corner_speed(),
        car.waypoint_radius(),
    ];
    assert_eq!(limits, [10.0, 8.0, 2.0].map(Some));
    assert_eq!(car.route_end(), RouteEnd::Loop);
    assert_eq!(car.ignored_axis(), Some(Axis::Z));
}

#[test]
fn a_turret_and_its_parts() {
    let arc = Sector::new(NARROW, WIDE);
    assert_eq!([arc.center(), arc.half_width()], [NARROW, WIDE]);
    let yaw = Joint::new(WIDE)
        .with_acceleration(WIDE * 2.0)
        .with_limits(arc)
        .with_rest(NARROW);
    assert_eq!([yaw.max_rate(), yaw.rest()], [WIDE, NARROW]);
    assert_eq!(
        (yaw.acceleration(), yaw.limits()),
        (Some(WIDE * 2.0), Some(arc))
    );
    let base = Base::at(X).with_orientation(Y, Z);
    assert_eq!(
        (base.position(), base.forward(), base.up()),
        (X, Some(Y), Some(Z))
    );
    let axes = Axes::new(Z, Y).with_pitch_down();
    assert_eq!(
        (axes.forward(), axes.up(), axes.is_pitch_down()),
        (Z, Y, true)
    );
    let sprite = Convention::UNITY.with_art_facing([0.0, 2.0]);
    assert_eq!(sprite.art_facing::<[f32; 2]>(), [0.0, 2.0]);

    let pitch = Joint::new(NARROW);
    let turret = Turret::yaw_pitch(axes, yaw, pitch)
        .with_pitch_pivot(Y)
        .with_muzzle(Z)
        .with_base(base);
    assert_eq!([turret.yaw_joint(), turret.pitch_joint()], [yaw, pitch]);
    assert_eq!([turret.pitch_pivot(), turret.muzzle_offset()], [Y, Z]);
    assert_eq!((turret.axes(), turret.base()), (axes, base));
}

#[test]
fn the_senses() {
    let gunner = Gunner::<[f32; 3]>::new()
        .with_lead(0.7)
        .with_reaction(0.25)
        .with_spread(NARROW)
        .with_ignored_axis(Axis::Y);
    assert_eq!([gunner.lead(), gunner.reaction()], [0.7, 0.25]);
    assert_eq!(
        (gunner.spread(), gunner.ignored_axis()),
        (NARROW, Some(Axis::Y))
    );
    let tracker = Tracker::<[f32; 3]>::new(0.1, 50.0);
    assert_eq!([tracker.smoothing(), tracker.max_speed()], [0.1, 50.0]);
    let learner = Learner::new(50.0).with_up(Y);
    assert_eq!((learner.max_speed(), learner.up()), (50.0, Some(Y)));
    assert_eq!(Marksman::new(0.3).hit_share(), 0.3);
    let assist = AimAssist::new(NARROW, WIDE)
        .with_slowdown(0.4)
        .with_follow(0.5)
        .with_falloff(1.0, 2.0);
    assert_eq!([assist.slowdown(), assist.follow()], [0.4, 0.5]);
    assert_eq!(assist.falloff(), Some((1.0, 2.0)));
    assert_eq!([assist.cone(), assist.max_rate()], [NARROW, WIDE]);
}

#[test]
fn a_zero_replaces_only_its_own_kind_of_motion() {
    let road = [[10.0, 0.0], [10.0, 50.0]];
    let still = Target::at([0.0, 0.0]);
    let creep = still
        .with_path_ahead(&road, 4.0)
        .with_damping(0.0)
        .with_acceleration([0.0, 0.0])
        .with_turn_rate(Angle::ZERO);
    assert_eq!(creep.position_at(5.0), Ok([10.0, 10.0]));
    let falling = still.with_acceleration([0.0, -2.0]);
    assert_eq!(
        falling.with_turn_rate(Angle::ZERO).position_at(1.0),
        Ok([0.0, -1.0])
    );
    assert_eq!(
        falling.with_acceleration([0.0, 0.0]).position_at(1.0),
        Ok([0.0, 0.0])
    );
}
