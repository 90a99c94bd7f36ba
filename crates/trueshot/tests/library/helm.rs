//! Turning a rigid body with a torque.

use crate::support::Dice;
use glam::{Quat, Vec2, Vec3, vec2};
use trueshot::{
    Angle, Axes, Base, BodyMotion, Gun, Helm, Joint, Scene, Sentry, Sighting, Turret, Watcher,
};

fn flat(angle: f32) -> BodyMotion<Vec2> {
    BodyMotion::new(Vec2::ZERO, Vec2::from_angle(angle), Vec2::ZERO)
}

#[test]
fn it_turns_in_the_least_time_and_does_not_overshoot() {
    let mut dice = Dice::new(70);
    for _ in 0..600 {
        let (most, gap, dt) = (
            dice.spread(0.5, 60.0) as f32,
            dice.between(0.05, 3.1) as f32,
            1.0 / dice.pick(&[30.0, 60.0, 144.0]),
        );
        // Engines move a body by its new rate, by the mean of its two, or by something between.
        let (share, damping) = (dice.pick(&[1.0, 0.625, 0.5]), dice.pick(&[0.0, 0.1]));
        let (mut helm, mut angle, mut spin, mut arrived) =
            (Helm::new(Angle::radians(most)), 0.0, 0.0, None);
        for step in 0..(7.0 / dt) as u32 {
            let torque = helm
                .face(
                    flat(angle).with_spin(Angle::radians(spin)),
                    Vec2::from_angle(gap),
                    dt,
                )
                .unwrap()
                .in_2d();
            assert!(torque.abs() <= 1.0001 * most);
            let change = (torque - damping * spin) * dt;
            (angle, spin) = (angle + (spin + share * change) * dt, spin + change);
            assert!(
                angle < gap + 1e-4,
                "{} past, at {most} and {dt}",
                angle - gap
            );
            arrived = arrived.or((gap - angle < 0.01 * gap).then_some(step as f32 * dt));
        }
        // Braking for the last hundredth of the way takes 7% of the least time. A small turn is all settling, at a third a step.
        let least = 0.93 * 2.0 * (gap / most).sqrt();
        assert!(
            arrived.unwrap() < 1.05 * least + 10.0 * dt,
            "{arrived:?} for {least}"
        );
        assert!((gap - angle).abs() < 1e-4 && spin.abs() < 1e-3);
    }
}

#[test]
fn it_keeps_up_with_a_goal_that_moves_and_within_its_rate() {
    let (mut helm, dt) = (
        Helm::new(Angle::radians(6.0)).with_max_rate(Angle::radians(2.0)),
        1.0 / 60.0,
    );
    let (mut angle, mut spin) = (0.0, -2.0);
    for step in 0..600 {
        let goal = 1.0 + 0.8 * step as f32 * dt;
        assert!(
            step < 200 || (goal - angle).abs() < 1e-3,
            "{} behind",
            goal - angle
        );
        spin += helm
            .face(flat(angle), Vec2::from_angle(goal), dt)
            .unwrap()
            .in_2d()
            * dt;
        angle += spin * dt;
        assert!(step == 0 || spin.abs() < 2.01);
    }
}

#[test]
fn it_brings_a_tumbling_body_upright_and_on_to_its_goal() {
    let mut dice = Dice::new(71);
    for _ in 0..100 {
        let [axis, mut spin, goal] = [(); 3].map(|()| dice.vector(true, 0.5, 3.0).as_vec3());
        let (mut turn, goal) = (
            Quat::from_scaled_axis(axis),
            goal.with_y(0.3 * goal.y).normalize(),
        );
        let mut helm = Helm::new(Angle::radians(8.0)).with_upright(Vec3::Y);
        for _ in 0..300 {
            let body = BodyMotion::new(Vec3::ZERO, turn * Vec3::NEG_Z, Vec3::ZERO)
                .with_up(turn * Vec3::Y)
                .with_angular_velocity(spin);
            spin += helm.face(body, goal, 1.0 / 60.0).unwrap().in_3d() / 60.0;
            turn = (Quat::from_scaled_axis(spin / 60.0) * turn).normalize();
        }
        assert!(
            (turn * Vec3::NEG_Z).distance(goal) < 1e-3
                && (turn * Vec3::X).y.abs() < 0.01
                && (turn * Vec3::Y).y > 0.0
        );
    }
}

#[test]
fn a_hull_turns_so_that_its_fixed_gun_hits() {
    let (mut dice, dt) = (Dice::new(72), 1.0 / 60.0);
    for bearing in [0.0, 90.0, -120.0] {
        let gun = Turret::swivel(Joint::new(Angle::ZERO).with_rest(Angle::degrees(bearing)))
            .with_muzzle(vec2(2.0, 0.0));
        let mut sentry = Sentry::new(Gun::new(40.0))
            .with_turret(gun)
            .with_reload(0.25);
        let (mut helm, mut watcher, mut angle, mut spin, mut hits) =
            (Helm::new(Angle::radians(3.0)), Watcher::new(1), 0.0, 0.0, 0);
        let (start, velocity) = (
            dice.vector(false, 30.0, 40.0).as_vec3().truncate(),
            dice.vector(false, 4.0, 5.0).as_vec3().truncate(),
        );
        for step in 0..360 {
            let at = start + velocity * (step as f32 * dt);
            let targets = [watcher
                .observe(Sighting::at(at).with_radius(0.5), dt)
                .unwrap()];
            sentry.set_base(Base::at(Vec2::ZERO).with_heading(Angle::radians(angle)));
            let orders = sentry.update(&Scene::new(&targets), dt).unwrap();
            for shot in orders.shots() {
                assert!(
                    shot.direction
                        .distance(Vec2::from_angle(angle + bearing.to_radians()))
                        < 1e-3
                );
                assert!(
                    (at - shot.origin)
                        .reject_from(velocity - shot.velocity)
                        .length()
                        < 0.5
                );
                hits += 1;
            }
            spin += helm
                .face(flat(angle), orders.heading.unwrap_or_default(), dt)
                .unwrap()
                .in_2d()
                * dt;
            angle += spin * dt;
        }
        assert!(hits >= 14, "{hits}");
    }
}

#[test]
fn a_spacecraft_turns_so_that_its_nose_gun_hits() {
    let (fixed, dt) = (Joint::new(Angle::ZERO), 1.0 / 60.0);
    let mut sentry = Sentry::new(Gun::new(80.0))
        .with_turret(Turret::yaw_pitch(Axes::GODOT, fixed, fixed))
        .with_reload(0.25);
    let (mut helm, mut watcher, mut turn, mut spin, mut hits) = (
        Helm::new(Angle::radians(4.0)),
        Watcher::new(1),
        Quat::IDENTITY,
        Vec3::ZERO,
        0,
    );
    let velocity = Vec3::new(-9.0, 4.0, 2.0);
    for step in 0..360 {
        let at = Vec3::new(40.0, 30.0, 25.0) + velocity * (step as f32 * dt);
        let targets = [watcher
            .observe(Sighting::at(at).with_radius(0.5), dt)
            .unwrap()];
        sentry.set_base(Base::at(Vec3::ZERO).with_orientation(turn * Vec3::NEG_Z, turn * Vec3::Y));
        let orders = sentry.update(&Scene::new(&targets), dt).unwrap();
        for shot in orders.shots() {
            assert!(
                (at - shot.origin)
                    .reject_from(velocity - shot.velocity)
                    .length()
                    < 0.5
            );
            hits += 1;
        }
        let body =
            BodyMotion::new(Vec3::ZERO, turn * Vec3::NEG_Z, Vec3::ZERO).with_angular_velocity(spin);
        spin += helm
            .face(body, orders.heading.unwrap_or_default(), dt)
            .unwrap()
            .in_3d()
            * dt;
        turn = (Quat::from_scaled_axis(spin * dt) * turn).normalize();
    }
    assert!(hits >= 14, "{hits}");
}

#[test]
fn bad_input_is_named_and_changes_nothing() {
    let mut helm = Helm::new(Angle::radians(1.0));
    let _ = helm.face(flat(0.0), Vec2::Y, 0.1).unwrap();
    let before = helm;
    for (body, goal, dt, name) in [
        (flat(f32::NAN), Vec2::Y, 0.1, "body.direction"),
        (flat(0.0), Vec2::NAN, 0.1, "goal"),
        (flat(0.0), Vec2::Y, -1.0, "dt"),
    ] {
        assert!(
            helm.face(body, goal, dt)
                .unwrap_err()
                .to_string()
                .contains(name)
        );
    }
    assert_eq!(helm.face(flat(1.0), Vec2::X, 0.0).unwrap().in_2d(), 0.0);
    assert_eq!(helm, before);
    let error = helm
        .with_upright(Vec3::Y)
        .face(
            BodyMotion::new(Vec3::ZERO, Vec3::X, Vec3::ZERO),
            Vec3::Z,
            0.1,
        )
        .unwrap_err();
    assert!(error.to_string().contains("body.up"));
    assert_eq!(
        ron::from_str::<Helm>(&ron::to_string(&helm).unwrap()).unwrap(),
        helm
    );
}
