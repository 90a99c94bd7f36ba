use crate::support::{Dice, angle_between, assert_near};
use glam::{DQuat, DVec3, EulerRot, Vec3, vec2, vec3};
use std::f32::consts::{FRAC_PI_2, PI};
use trueshot::{Angle, Axes, Convention, Error, Sector, direction};

fn degrees(value: f32) -> Angle {
    Angle::degrees(value)
}

#[test]
fn facing_agrees_with_atan2_at_any_scale() {
    let mut dice = Dice::new(1);
    for _ in 0..20_000 {
        let to = (dice.vector(false, 1.0, 2.0) * dice.spread(1e-30, 1e30))
            .as_vec3()
            .truncate();
        let wanted = f64::from(to.y).atan2(to.x.into());
        assert_near(
            Angle::facing([0.0, 0.0], to).unwrap().to_radians(),
            wanted,
            4e-7,
        );
        assert_near(
            Angle::facing([0.0, 0.0], to.as_dvec2())
                .unwrap()
                .to_radians(),
            wanted,
            1e-15,
        );
        assert_near(
            direction::facing(vec2(0.0, 0.0), to)
                .unwrap()
                .as_dvec2()
                .distance(to.as_dvec2().normalize()),
            0.0,
            2e-7,
        );
    }
    assert_eq!(
        Angle::facing([-f32::MAX, 0.0], [f32::MAX, 0.0]),
        Some(Angle::ZERO)
    );
    assert_eq!(
        direction::facing([0.0, 0.0], [0.0, 1e-45f32]),
        Some([0.0, 1.0])
    );
}

#[test]
fn the_same_point_has_no_direction() {
    assert_eq!(
        Angle::try_facing([3.0, 4.0], [3.0, 4.0]),
        Err(Error::NoDirection)
    );
    assert_eq!(direction::facing([3.0, 4.0, 5.0], [3.0, 4.0, 5.0]), None);
    assert_eq!(Convention::UNITY.facing([3.0, 4.0], [3.0, 4.0]), None);
    assert_eq!(Axes::GODOT.facing([1.0; 3], [1.0; 3]), None);
}

#[test]
fn each_convention_has_its_unit_sense_and_range() {
    let compass = [[1.0, 0.0], [0.0, 1.0], [-1.0, 0.0], [0.0, -1.0]];
    let read =
        |convention: Convention| compass.map(|to| convention.facing([0.0, 0.0], to).unwrap());
    assert_eq!(read(Convention::GODOT), [0.0, FRAC_PI_2, PI, -FRAC_PI_2]);
    assert_eq!(read(Convention::UNITY), [0.0, 90.0, 180.0, -90.0]);
    assert_eq!(
        read(Convention::UNITY.with_art_facing([0.0, 1.0])),
        [-90.0, 0.0, 90.0, 180.0]
    );
    assert_eq!(read(Convention::GAMEMAKER), [0.0, 270.0, 180.0, 90.0]);
    assert_eq!(
        read(Convention::GAMEMAKER.with_art_facing([0.0, -1.0])),
        [270.0, 180.0, 90.0, 0.0]
    );
    assert_eq!(
        Convention::GAMEMAKER.facing([0.0, 0.0], [1000.0, 1e-5f32]),
        Some(0.0),
        "not 360"
    );
    let sprite = Convention::GAMEMAKER.with_art_facing([1.0, 1.0]);
    assert_eq!(sprite.rotation(sprite.heading(123.0)), 123.0);
    assert_eq!(sprite.heading(45.0).direction::<[f32; 2]>(), [1.0, 0.0]);
}

#[test]
fn yaw_and_pitch_rebuild_the_direction_by_each_engines_own_rotation() {
    let mut dice = Dice::new(2);
    for _ in 0..1000 {
        let to = dice.vector(true, 1.0, 9.0);
        let angles = |axes: Axes<f64>| {
            let look = axes.facing(DVec3::ZERO, to).unwrap();
            assert!(
                axes.direction::<DVec3>(look)
                    .unwrap()
                    .abs_diff_eq(to.normalize(), 1e-12)
            );
            (look.yaw.to_radians(), look.pitch.to_radians())
        };
        let y_up = |(yaw, pitch)| DQuat::from_euler(EulerRot::YXZ, yaw, pitch, 0.0);
        assert_near(
            angle_between(y_up(angles(Axes::UNITY)) * DVec3::Z, to),
            0.0,
            1e-12,
        );
        assert_near(
            angle_between(y_up(angles(Axes::BEVY)) * DVec3::NEG_Z, to),
            0.0,
            1e-12,
        );
        let (yaw, pitch) = angles(Axes::UNREAL);
        assert_near(
            angle_between(
                DQuat::from_euler(EulerRot::ZYX, yaw, -pitch, 0.0) * DVec3::X,
                to,
            ),
            0.0,
            1e-12,
        );
    }
}

#[test]
fn angles_wrap_and_take_the_short_way() {
    assert_eq!(
        [540.0, -180.0, 36_001.0, -361.0].map(|a| degrees(a).wrap().to_degrees()),
        [180.0, 180.0, 1.0, -1.0]
    );
    assert_eq!(degrees(350.0).angle_to(degrees(10.0)), degrees(20.0));
    assert_eq!(
        degrees(7210.0).turn_toward(degrees(-3600.0), degrees(4.0)),
        degrees(6.0)
    );
    assert_eq!(degrees(90.0), Angle::radians(FRAC_PI_2));
}

#[test]
fn a_turn_lands_exactly_and_half_a_turn_goes_positive() {
    assert_eq!(
        degrees(30.0)
            .turn_toward(degrees(397.3), degrees(10.0))
            .to_degrees(),
        397.3
    );
    for start in [0.0, 102.0, 282.0, -45.0] {
        for half in [180.0, -180.0] {
            assert_eq!(
                degrees(start).turn_toward(degrees(start + half), degrees(3.0)),
                degrees(start + 3.0).wrap()
            );
        }
    }
    for start in [0.3, 1.0, 2.5] {
        assert_near(
            Angle::radians(start)
                .turn_toward(Angle::radians(start - PI), Angle::radians(0.1))
                .to_radians(),
            f64::from(start) + 0.1,
            1e-6,
        );
    }
    assert_eq!(
        direction::turn_toward([1.0, 0.0], [-1.0, 0.0], degrees(90.0)),
        [0.0, 1.0]
    );
    assert_eq!(
        direction::turn_toward([0.0, 0.0, 1.0], [0.0, 0.0, -5.0], degrees(90.0)),
        [1.0, 0.0, 0.0]
    );
    assert_eq!(
        direction::turn_toward([1.0, 0.0], [-1.0, 0.0], degrees(500.0)),
        [-1.0, 0.0]
    );
}

#[test]
fn a_second_of_turning_or_easing_is_the_same_at_any_frame_rate() {
    let goal = vec3(-3.0, 1.0, 2.0);
    let whole = f64::from(Vec3::X.angle_between(goal));
    for steps in [10, 1000] {
        let dt = 1.0 / steps as f32;
        let mut turned = degrees(170.0);
        let mut eased = degrees(170.0);
        let mut nose = Vec3::X;
        let mut eased_nose = Vec3::X;
        for _ in 0..steps {
            turned = turned.turn_toward(degrees(-70.0), degrees(100.0) * dt);
            eased = eased.ease_toward(degrees(-70.0), 0.5, dt);
            nose = direction::turn_toward(nose, goal, Angle::radians(2.0) * dt);
            eased_nose = direction::ease_toward(eased_nose, goal, 0.5, dt);
        }
        assert_near(turned.to_degrees(), -90.0, 0.01);
        assert_near(eased.to_degrees(), -100.0, 0.01);
        assert_near(angle_between(nose.into(), goal.into()), whole - 2.0, 1e-4);
        assert_near(
            angle_between(eased_nose.into(), goal.into()),
            whole / 4.0,
            1e-4,
        );
    }
}

#[test]
fn directions_turn_by_the_step_whatever_the_gap() {
    let mut dice = Dice::new(3);
    for _ in 0..20_000 {
        let is_3d = dice.chance(0.5);
        let from = dice.vector(is_3d, 0.5, 2.0);
        let nudge = dice.spread(1e-8, 10.0);
        let goal = (from * dice.pick(&[1.0, -1.0]) + dice.vector(is_3d, nudge, nudge)).as_vec3();
        let step = dice.spread(1e-6, 4.0);
        let turned =
            direction::turn_toward(from.as_vec3(), goal, Angle::radians(step as f32)).as_dvec3();
        let gap = angle_between(from, goal.into());
        assert_near(turned.length(), 1.0, 3e-7);
        assert_near(angle_between(from, turned), step.min(gap), 1e-6);
        assert_near(
            angle_between(turned, goal.into()),
            (gap - step).max(0.0),
            1e-6,
        );
        assert_near(
            direction::angle_between(from.as_vec3(), goal)
                .unwrap()
                .to_radians(),
            gap,
            1e-6,
        );
    }
}

#[test]
fn a_direction_fed_back_a_million_times_is_still_unit() {
    let mut nose = vec3(0.6, 0.0, 0.8);
    for i in 0..1_000_000 {
        nose = direction::turn_toward(
            nose,
            vec3(nose.y - 0.1, nose.z, -nose.x),
            Angle::radians(1e-3 * (i % 7) as f32),
        );
    }
    assert_near(nose.length(), 1.0, 3e-7);
}

#[test]
fn a_zero_step_or_goal_changes_nothing() {
    assert_eq!(
        degrees(725.0)
            .turn_toward(degrees(5.0), Angle::ZERO)
            .to_degrees(),
        725.0
    );
    assert_eq!(
        degrees(725.0)
            .ease_toward(degrees(90.0), 0.0, 0.0)
            .to_degrees(),
        725.0
    );
    assert_eq!(
        direction::turn_toward([0.6, 0.8], [-0.6, -0.8], Angle::ZERO),
        [0.6, 0.8]
    );
    assert_eq!(
        direction::turn_toward([0.6, 0.8], [0.0, 0.0], degrees(5.0)),
        [0.6, 0.8]
    );
}

#[test]
fn a_turn_in_a_sector_never_leaves_it_and_arrives() {
    let mut dice = Dice::new(4);
    for _ in 0..3000 {
        let center = dice.between(-400.0, 400.0);
        let half_width = dice.between(0.0, 179.9);
        let goal = dice.between(-400.0, 400.0);
        let sector = Sector::new(degrees(center as f32), degrees(half_width as f32));
        let offset = |angle: f64| (angle - center + 180.0).rem_euclid(360.0) - 180.0;
        let mut angle = degrees((center + dice.between(-half_width, half_width)) as f32);
        for _ in 0..40 {
            let before = offset(angle.to_degrees().into());
            angle = sector.turn_toward(angle, degrees(goal as f32), degrees(10.0));
            assert!(sector.contains(angle));
            assert_near(offset(angle.to_degrees().into()), before, 10.001);
        }
        assert_near(
            offset(angle.to_degrees().into()),
            offset(goal).clamp(-half_width, half_width),
            1e-3,
        );
    }
}

#[test]
fn an_angle_outside_a_sector_comes_in_by_the_nearer_stop() {
    let sector = Sector::between(degrees(-60.0), degrees(60.0));
    assert!(!sector.contains(degrees(170.0)));
    assert_eq!(
        sector.turn_toward(degrees(170.0), degrees(-60.0), degrees(20.0)),
        degrees(150.0)
    );
    let unlimited = Sector::new(degrees(0.0), degrees(180.0));
    assert_eq!(
        unlimited.turn_toward(degrees(170.0), degrees(-150.0), degrees(20.0)),
        degrees(-170.0)
    );
}

#[test]
fn an_engines_rotation_turns_either_way() {
    let turn = |goal| Convention::GAMEMAKER.turn_toward(5.0, goal, Angle::degrees(10.0));
    assert_eq!((turn(90.0), turn(270.0)), (15.0, 355.0));
}

#[test]
fn half_a_turn_goes_the_positive_way_however_it_was_rounded() {
    let hair_short = Angle::radians((-std::f32::consts::PI).next_up());
    assert_eq!(
        Angle::ZERO.turn_toward(hair_short, Angle::radians(0.5)),
        Angle::radians(0.5)
    );
}

#[test]
fn a_flier_leans_into_a_turn_and_never_flips_in_a_loop() {
    use glam::{Vec3, vec3};
    let fly = |nose: fn(f32) -> Vec3| {
        let step = |up: &mut Vec3, frame: u16| {
            let noses = [frame, frame + 1].map(|it| nose(f32::from(it) / 60.0));
            let next = trueshot::direction::bank(*up, noses, Vec3::Y, 1.0 / 60.0).unwrap();
            assert!(next.angle_between(*up) < 0.08 && next.dot(noses[1]).abs() < 1e-6);
            *up = next;
            Some(next)
        };
        (0..600).scan(Vec3::Y, step).last().unwrap()
    };
    let inward = vec3(-10_f32.sin(), 0.0, 10_f32.cos());
    let leaning = fly(|time| vec3(time.cos(), 0.0, time.sin()));
    assert!(leaning.distance((inward + Vec3::Y).normalize()) < 0.02);
    let looped = fly(|time| vec3(time.min(3.0).cos(), time.min(3.0).sin(), 0.0));
    assert!(looped.y > 0.98);
}
