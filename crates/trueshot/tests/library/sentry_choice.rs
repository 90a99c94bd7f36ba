//! What a sentry sees, and which target it takes.

use crate::support::Dice;
use crate::support::range::*;
use glam::{Vec2, vec2};
use trueshot::*;

fn last_target(range: &mut Range, mut sentry: Sentry<Vec2>) -> Option<u64> {
    range.play(&mut sentry, 3.0).last().unwrap().1.target
}

#[test]
fn each_priority_takes_its_own_target_and_a_filter_and_a_score_come_first() {
    let range = || Range {
        healths: vec![50.0, 40.0, 40.0, 40.0, 10.0, 90.0],
        ..Range::of([
            walker(vec2(9.0, 0.0), Vec2::X * 0.5),
            walker(vec2(-5.0, 0.0), Vec2::Y * 0.5),
            walker(vec2(0.0, 25.0), Vec2::X * 3.0),
            still(0.0, -30.0),
            walker(vec2(20.0, 20.0), Vec2::X),
            walker(vec2(20.0, -20.0), Vec2::X),
        ])
    };
    use Priority::*;
    for (priority, id) in [SoonestHit, Nearest, First, Last, Weakest, Strongest]
        .into_iter()
        .zip(0..)
    {
        let sentry = tower().with_priority(priority).with_reload(0.05);
        assert_eq!(last_target(&mut range(), sentry), Some(id), "{priority:?}");
    }
    let nearest = tower().with_priority(Nearest);
    let mut filtered = Range {
        filter: Some(|it| it.id() > 1),
        ..range()
    };
    assert_eq!(last_target(&mut filtered, nearest), Some(2));
    let mut scored = Range {
        score: Some(|it| f32::from(it.id() >= 4 || it.id() == 0)),
        ..range()
    };
    assert_eq!(last_target(&mut scored, nearest), Some(0));
}

#[test]
fn it_keeps_firing_however_its_targets_mill_about() {
    let dice = &mut Dice::new(5);
    for _ in 0..30 {
        let mut range = Range::of((0..dice.pick(&[2, 3, 12])).map(|_| {
            let centre = dice.vector(false, 10.0, 12.0).as_vec3().truncate();
            let [rate, phase] = [(0.5, 3.0), (0.0, 6.0)].map(|(a, b)| dice.between(a, b) as f32);
            Box::new(move |time: f32| centre + Vec2::from_angle(rate * time + phase) * 2.5)
                as Script
        }));
        // A score with no margin at all is the hardest case.
        range.score = dice.pick(&[
            None,
            Some((|it| it.target().position().x.sin()) as fn(&Watched<Vec2>) -> f32),
        ]);
        let (rate, reload) = (dice.pick(&[60.0, 180.0, 720.0]), dice.pick(&[0.1, 0.5]));
        let mut sentry = tower()
            .with_turret(swivel(rate))
            .with_reload(reload)
            .with_priority(Priority::Nearest);
        range.play(&mut sentry, 4.0);
        let frames = range.play(&mut sentry, 20.0);
        let (mut shots, mut fired_at) = (0.0, sentry.target());
        for pair in frames.windows(2) {
            let [was, now] = [0, 1].map(|i| pair[i].1);
            assert!(
                was.target == now.target || was.target == fired_at || shots == 0.0,
                "it left one unshot"
            );
            if now.hold.is_none() {
                (shots, fired_at) = (shots + 1.0, now.target);
            }
        }
        assert!(shots >= 0.5 * 20.0 / reload, "{shots} at {rate}, {reload}");
    }
}

#[test]
fn a_watched_target_is_shot_on_the_frame_on_which_it_is_chosen() {
    let mut range = Range::of([walker(vec2(20.0, -3.0), Vec2::Y * 6.0)]);
    range.play(&mut tower(), 0.5);
    let shots = range.shots(&mut Sentry::new(Gun::new(30.0)), DT);
    assert!(range.miss(&shots[0]) < 0.02);
}

#[test]
fn the_first_shot_from_a_slow_turret_is_solid() {
    let dice = &mut Dice::new(6);
    for _ in 0..40 {
        let [start, velocity] =
            [(10.0, 30.0), (0.0, 3.0)].map(|(a, b)| dice.vector(false, a, b).as_vec3().truncate());
        let mut range = Range::of([walker(start, velocity)]);
        let shots = range.shots(&mut tower().with_turret(swivel(40.0)), 9.0);
        assert!(range.miss(&shots[0]) < 0.52 * RADIUS);
    }
}

#[test]
fn it_notices_only_what_is_in_its_cone_and_then_keeps_it() {
    let guard = tower().with_cone(Angle::degrees(30.0)).with_foresight(0.0);
    assert_eq!(last_target(&mut Range::of([still(0.0, 5.0)]), guard), None);
    let mut range = Range::of([walker(vec2(10.0, -12.0), Vec2::Y * 8.0)]);
    let frames = range.play(&mut { guard }, 4.0);
    let noticed = frames.iter().position(|it| it.1.target.is_some()).unwrap();
    assert!((0.65..0.85).contains(&frames[noticed].0));
    assert!(frames[noticed..].iter().all(|it| it.1.target.is_some()));
}

#[test]
fn it_follows_where_a_hidden_target_should_be_and_then_gives_up() {
    // It stops behind the wall, which the sentry cannot know.
    let mut range = Range::of([Box::new(|time: f32| vec2(20.0, 4.0 * time.min(1.5))) as Script]);
    range.walls = vec![[vec2(10.0, 2.0), vec2(11.0, 40.0)]];
    let frames = range.play(&mut tower(), 7.0);
    let at = |time: f32| frames[(time / DT) as usize].1;
    assert_eq!(
        (at(2.9).target, at(2.9).hold),
        (Some(0), Some(Hold::Hidden))
    );
    assert!((30.0..42.0).contains(&at(2.9).yaw.to_degrees()));
    assert_eq!((at(4.0).target, at(4.0).hold), (None, Some(Hold::NoTarget)));
    assert!(at(4.0).yaw.to_degrees() > 30.0 && at(6.9).yaw.to_degrees() == 0.0);
}

#[test]
fn a_post_does_not_make_it_change_target_or_cost_a_gunner_its_reaction() {
    let mut range = Range::of([walker(vec2(20.0, -10.0), Vec2::Y * 5.0), still(-30.0, 0.0)]);
    range.walls = vec![[vec2(15.0, -0.5), vec2(15.5, 0.5)]];
    let mut sentry = tower()
        .with_reload(0.1)
        .with_gunner(Gunner::new().with_reaction(0.5));
    let shots = range.shots(&mut sentry, 4.0);
    assert!(
        shots[0].0 > 0.5
            && shots
                .iter()
                .all(|it| it.1.target == 0 && range.miss(it) < RADIUS)
    );
    assert!(shots.windows(2).all(|pair| pair[1].0 - pair[0].0 < 0.9) && shots.len() > 24);
}

#[test]
fn it_finds_the_one_that_it_can_hit_behind_many_that_it_cannot() {
    let hidden = (0..60_u8).map(|i| still(8.0 + f32::from(i) * 0.1, 0.0));
    let mut range = Range::of(hidden.chain([still(0.0, 30.0), still(0.0, -20.0)]));
    range.walls = vec![[vec2(5.0, -4.0), vec2(6.0, 4.0)]];
    assert_eq!(
        last_target(&mut range, tower().with_priority(Priority::Nearest)),
        Some(61)
    );
}

#[test]
fn it_takes_any_target_whose_shape_it_can_hit() {
    let stopped = Joint::new(Angle::degrees(360.0))
        .with_limits(Sector::new(Angle::ZERO, Angle::degrees(45.0)));
    let long = tower().with_turret(swivel(360.0).with_muzzle(Vec2::X * 1.5));
    for (sentry, place, is_hit) in [
        (long, vec2(0.0, 1.4), true),
        (long, vec2(0.0, 1.05), true),
        (long, vec2(0.0, 0.9), false),
        (tower(), Vec2::ZERO, true),
        (
            tower().with_turret(Turret::swivel(stopped)),
            vec2(5.0, 5.4),
            true,
        ),
        (
            tower().with_turret(Turret::swivel(stopped)),
            vec2(5.0, 6.0),
            false,
        ),
        (tower().with_range(10.0), vec2(10.4, 0.0), true),
        (
            Sentry::new(Gun::new(40.0).with_range(10.0)),
            vec2(10.3, 0.0),
            true,
        ),
        (
            Sentry::new(Gun::new(40.0).with_ring(10.0)),
            vec2(10.3, 0.0),
            true,
        ),
    ] {
        let mut range = Range::of([still(place.x, place.y)]);
        let shots = range.shots(&mut { sentry }, 1.5);
        assert_eq!(!shots.is_empty(), is_hit, "{place}");
        assert!(shots.iter().all(|it| range.miss(it) < RADIUS), "{place}");
    }
}

#[test]
fn a_fixed_gun_fires_at_whatever_crosses_its_line() {
    let mut range = Range::of([still(0.0, 5.0), walker(vec2(20.0, -10.0), Vec2::Y * 5.0)]);
    let shots = range.shots(&mut tower().with_turret(swivel(0.0)), 4.0);
    assert!(shots.len() == 1 && range.miss(&shots[0]) < RADIUS);
}

#[test]
fn it_goes_back_to_finish_a_target_that_it_left_for_dead() {
    let mut sentry = Sentry::new(Gun::new(500.0))
        .with_damage(10.0)
        .with_reload(0.12);
    let mut watchers = [0, 1].map(Watcher::new);
    let mut shots = [0, 0];
    for frame in 0..60 {
        let weak = Sighting::at(vec2(100.0, 0.0)).with_health(if frame < 22 { 10.0 } else { 5.0 });
        let strong = Sighting::at(vec2(0.0, 110.0)).with_health(1000.0);
        let seen = watchers.iter_mut().zip([weak, strong]);
        let seen: Vec<_> = seen
            .map(|(it, seen)| it.observe(seen.with_radius(10.0), DT).unwrap())
            .collect();
        for shot in sentry.update(&Scene::new(&seen), DT).unwrap().shots() {
            shots[shot.target as usize] += 1;
        }
    }
    assert!(shots[0] >= 2 && shots[1] >= 1, "{shots:?}");
}
