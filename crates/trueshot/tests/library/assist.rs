//! Aim assist over many frames. Angles are in degrees.

use crate::support::{assert_names, assert_near};
use glam::Vec2;
use trueshot::{AimAssist, Angle, Crosshair};

const RATES: [f32; 4] = [30.0, 60.0, 144.0, 240.0];

fn way(degrees: f32) -> Vec2 {
    Vec2::from_angle(degrees.to_radians())
}

fn degrees(way: Vec2) -> f32 {
    way.to_angle().to_degrees()
}

fn assist() -> AimAssist {
    AimAssist::new(Angle::degrees(12.0), Angle::degrees(40.0))
}

/// The aim after a second, from `start`, with a stick that reports its whole turn so far at 125 Hz.
fn play(
    hz: f32,
    start: f32,
    stick: impl Fn(f32) -> f32,
    mut help: impl FnMut(Vec2, Vec2, f32) -> Vec2,
) -> f32 {
    let reported = |frame: u32| stick((frame as f32 / hz * 125.0 + 1e-3).floor() / 125.0);
    let mut aim = way(start);
    for frame in 1..=hz as u32 {
        aim = help(
            aim,
            aim.rotate(way(reported(frame) - reported(frame - 1))),
            frame as f32 / hz,
        );
    }
    degrees(aim)
}

fn with_crosshair(
    assist: AimAssist,
    hz: f32,
    start: f32,
    stick: impl Fn(f32) -> f32,
    enemy: impl Fn(f32) -> Vec2,
) -> f32 {
    let mut crosshair = Crosshair::new();
    crosshair
        .turn(&assist, way(start), way(start), [(1, enemy(0.0))], 1.0 / hz)
        .unwrap();
    play(hz, start, stick, |before, after, time| {
        crosshair
            .turn(&assist, before, after, [(1, enemy(time))], 1.0 / hz)
            .unwrap()
    })
}

#[test]
fn a_turn_away_is_kept_and_an_idle_stick_is_left_alone() {
    for hz in RATES {
        for (start, turn) in [(0.0, 15.0), (5.0, 0.0)] {
            let stick = |time: f32| turn * time;
            let pulled = play(hz, start, stick, |before, after, _| {
                assist().pull(before, after, Vec2::X, 1.0 / hz).unwrap()
            });
            let turned = with_crosshair(assist(), hz, start, stick, |_| Vec2::X);
            assert_near(pulled, (start + turn).into(), 0.01);
            assert_near(turned, (start + turn).into(), 0.01);
        }
    }
}

#[test]
fn each_kind_of_help_gives_its_share_at_any_frame_rate() {
    let no_pull = AimAssist::new(Angle::degrees(12.0), Angle::ZERO);
    let strafer = |time: f32| way(8.0 * time) * 30.0;
    for hz in RATES {
        let slowed = with_crosshair(
            no_pull.with_slowdown(0.4),
            hz,
            -3.0,
            |time| 10.0 * time,
            |_| Vec2::X,
        );
        assert_near(slowed, 3.0, 0.01);
        let follow = no_pull.with_follow(0.5);
        assert_near(with_crosshair(follow, hz, 0.0, |_| 0.0, strafer), 4.0, 0.01);
        assert_near(
            with_crosshair(follow, hz, 0.0, |time| -0.3 * time, strafer),
            3.7,
            0.15,
        );
        assert_near(
            with_crosshair(follow.with_falloff(20.0, 40.0), hz, 2.0, |_| 0.0, strafer),
            4.0,
            0.01,
        );
        assert_near(
            with_crosshair(follow.with_falloff(5.0, 25.0), hz, 0.0, |_| 0.0, strafer),
            0.0,
            0.01,
        );
        assert_near(
            with_crosshair(assist(), hz, -6.0, |time| 1.5 * time, |_| Vec2::X),
            -1.6,
            0.05,
        );
    }
    let console = assist().with_slowdown(0.4).with_follow(0.6);
    let flicks =
        RATES.map(|hz| with_crosshair(console, hz, -30.0, |time| 60.0 * time.min(0.6), strafer));
    assert!(
        flicks.iter().all(|flick| (flick - flicks[0]).abs() < 0.3),
        "{flicks:?}"
    );
    assert_names(console.pull(Vec2::X, Vec2::X, Vec2::X, 0.1), "slowdown");
}

#[test]
fn a_pointing_stick_is_bent_smoothly_and_holds_still() {
    for hz in RATES {
        for stick in [5.0, 9.0, 13.0] {
            let mut crosshair = Crosshair::new();
            let mut aim = stick;
            for _ in 0..hz as u32 {
                let next = degrees(
                    crosshair
                        .point(&assist(), way(stick), [(1, Vec2::X)], 1.0 / hz)
                        .unwrap(),
                );
                assert!((-1e-3..40.001 / hz).contains(&(aim - next)));
                aim = next;
            }
            assert_near(
                aim,
                (stick * (stick / 6.0 - 1.0).clamp(0.0, 1.0)).into(),
                0.01,
            );
        }
    }
}

#[test]
fn the_choice_between_two_enemies_does_not_flick() {
    let mut crosshair = Crosshair::new();
    let enemies = [(1, way(-4.0)), (2, way(4.0))];
    let mut target_at = |stick: f32| {
        crosshair
            .point(&assist(), way(stick), enemies, 0.01)
            .unwrap();
        crosshair.target()
    };
    let targets = [-0.1, 0.9, -0.9, 0.9, 3.0, -0.9, 30.0].map(&mut target_at);
    assert_eq!(
        targets.map(Option::unwrap_or_default),
        [1, 1, 1, 1, 2, 2, 0]
    );
}

#[test]
fn a_magnet_closes_its_share_of_the_gap_at_any_frame_rate() {
    let magnet = assist().with_magnet(3.0);
    for frames in [20_u16, 60, 240] {
        let (mut crosshair, mut aim) = (Crosshair::new(), Vec2::from_angle(0.02));
        for _ in 0..frames {
            aim = crosshair
                .turn(&magnet, aim, aim, [(1, Vec2::X)], 1.0 / f32::from(frames))
                .unwrap();
        }
        assert!(
            (aim.to_angle() - 0.02 * (-3.0_f32).exp()).abs() < 1e-6,
            "{aim}"
        );
    }
    assert_names(magnet.pull(Vec2::X, Vec2::X, Vec2::X, 0.1), "magnet");
    assert_names(Crosshair::new().point(&magnet, Vec2::X, [], 0.1), "magnet");
}
