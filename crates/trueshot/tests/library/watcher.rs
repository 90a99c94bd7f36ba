//! The watcher, beside a tracker with each fixed prediction. Shots are flown at the true positions.

use crate::support::players::{self, DT, GRAVITY, jumper, scripted, strafer};
use crate::support::{Dice, assert_names};
use glam::{Vec2, Vec3, vec2, vec3};
use std::f32::consts::TAU;
use trueshot::*;

const RADIUS: f32 = 0.5;

/// The percentage of shots that hit, from all sides. `aim` is shown every frame.
fn percent_hit(track: &[Vec3], mut see: impl FnMut(usize) -> Target<'static, Vec3>) -> f32 {
    let (dice, gun) = (&mut Dice::new(9), Gun::new(40.0));
    let (mut shots, mut hits) = (0.0, 0.0);
    for frame in 0..track.len() - 90 {
        let target = see(frame);
        if frame >= 60 && frame % 2 == 0 {
            let around = dice.vector(false, 12.0, 30.0).as_vec3();
            let muzzle = track[frame].with_y(1.0) + vec3(around.x, 0.0, around.y);
            let miss = gun.aim(muzzle, target).map(|shot| {
                players::nearest(
                    &track[..frame + 90],
                    frame,
                    muzzle,
                    shot.velocity,
                    Vec3::ZERO,
                )
            });
            shots += 1.0;
            hits += f32::from(miss.is_ok_and(|miss| miss <= RADIUS));
        }
    }
    100.0 * hits / shots
}

fn watched(track: &[Vec3], seen: &[Vec3], gravity: Vec3) -> f32 {
    let mut watcher = Watcher::new(0);
    percent_hit(track, |frame| {
        let sighting = Sighting::at(seen[frame]).with_gravity(gravity);
        watcher
            .observe(sighting, DT)
            .unwrap()
            .target()
            .without_path()
    })
}

fn best_tracked(track: &[Vec3], seen: &[Vec3]) -> f32 {
    let floors = [None, Some(Vec3::ZERO)];
    let choices = [Prediction::Steady, Prediction::Turning].map(|it| (it, None));
    let choices = choices
        .into_iter()
        .chain(floors.map(|it| (Prediction::Accelerating, it)));
    let score = |(prediction, floor): (_, Option<Vec3>)| {
        let mut tracker = Tracker::new(0.1, 200.0);
        percent_hit(track, |frame| {
            tracker.observe(seen[frame], DT).unwrap();
            let target = tracker.target(prediction).unwrap();
            floor.map_or(target, |floor| target.with_floor(floor, Vec3::Y))
        })
    };
    choices.map(score).fold(0.0, f32::max)
}

/// It keeps each of the turn rates and accelerations that `choose` gives for the seconds that it gives.
fn driven(seconds: f32, mut choose: impl FnMut(f32) -> [f32; 3]) -> Vec<Vec3> {
    let (mut track, mut heading, mut speed) = (vec![Vec3::ZERO], 0.0_f32, 10.0);
    while (track.len() as f32) * DT < seconds {
        let [turn, push, lasting] = choose(speed);
        for _ in 0..(lasting / DT) as usize {
            (heading, speed) = (heading + turn * DT, speed + push * DT);
            track.push(
                track[track.len() - 1] + vec3(heading.cos(), 0.0, heading.sin()) * speed * DT,
            );
        }
    }
    track
}

fn movers() -> Vec<(&'static str, Vec<Vec3>)> {
    let dice = &mut Dice::new(3);
    let round =
        |rate: f32, time: f32| vec3((rate * time).cos(), 0.0, (rate * time).sin()) * 9.0 / rate;
    let hop = |time: f32| (7.0 * time - 10.0 * time * time).max(0.0);
    let mut legs = |turn: f64, push: f64| {
        driven(40.0, |speed| {
            let [turn, push, lasting] =
                [(-turn, turn), (0.0, push), (1.0, 3.0)].map(|(a, b)| dice.between(a, b) as f32);
            [turn, push.copysign(11.0 - speed), lasting]
        })
    };
    vec![
        ("steady", scripted(20.0, |time| vec3(7.0, 0.0, 3.0) * time)),
        ("wide circle", scripted(20.0, |time| round(0.4, time))),
        ("tight circle", scripted(20.0, |time| round(2.5, time))),
        (
            "helix",
            scripted(20.0, |time| round(1.0, time) + Vec3::Y * 0.5 * time),
        ),
        ("car", legs(1.5, 0.0)),
        ("train", legs(0.0, 4.0)),
        ("racer", legs(1.2, 2.0)),
        (
            "thrown",
            scripted(9.0, |time| vec3(9.0, 11.0 - 1.5 * time, 0.0) * time),
        ),
        (
            "weaver",
            scripted(30.0, |time| vec3(5.0 * time, 0.0, 1.5 * (3.0 * time).sin())),
        ),
        (
            "eased",
            scripted(30.0, |time| Vec3::X * 8.0 * (time * TAU / 6.0).sin()),
        ),
        ("strafer", strafer(40.0, &[1.1, 0.6, 1.7], 0.3, dice)),
        ("jumper", jumper(40.0, dice)),
        (
            "hopper",
            scripted(30.0, |time| vec3(6.0 * time, hop(time % 0.7), 0.0)),
        ),
        (
            "jumper on the spot",
            scripted(30.0, |time| Vec3::Y * hop(time % 1.3)),
        ),
    ]
}

/// It moves on frames, so its hitbox is where the last frame left it.
fn framed(track: &[Vec3], frames_a_tick: f32) -> Vec<Vec3> {
    let place = |tick: usize| {
        let time = (tick as f32 * frames_a_tick + 1e-3).floor() / frames_a_tick;
        track[time as usize].lerp(track[tick.min(time as usize + 1)], time.fract())
    };
    (0..track.len()).map(place).collect()
}

/// The points by which it beats the best fixed prediction, with and without knowing the gravity.
fn margins(name: &str, track: &[Vec3], seen: &[Vec3]) -> [f32; 2] {
    let best = best_tracked(track, seen);
    let ours = [Vec3::ZERO, GRAVITY].map(|gravity| watched(track, seen, gravity));
    println!("{name}: {ours:.1?} against {best:.1}");
    ours.map(|ours| ours - best)
}

#[test]
fn it_hits_each_kind_of_mover_as_often_as_the_best_fixed_prediction() {
    for (name, track) in movers() {
        for seen in [1.0, 2.4, 0.5].map(|frames| framed(&track, frames)) {
            let margins = margins(name, &seen, &seen);
            assert!(margins.iter().all(|&it| it >= -2.0), "{name}: {margins:?}");
        }
    }
}

#[test]
fn with_noise_or_a_slipping_clock_it_is_ahead_on_the_whole_and_never_far_behind() {
    let dice = &mut Dice::new(4);
    let mut all = vec![];
    for (name, track) in movers() {
        let noise = |&place: &Vec3| place + dice.vector(true, 0.0, 0.02).as_vec3();
        let noisy: Vec<_> = track.iter().map(noise).collect();
        let slipping = framed(&track, 60.0 / 64.0);
        all.extend(
            [
                margins(name, &track, &noisy),
                margins(name, &slipping, &slipping),
            ]
            .concat(),
        );
    }
    let mean = all.iter().sum::<f32>() / all.len() as f32;
    assert!(
        mean > 2.0 && all.iter().all(|&it| it > -8.0),
        "{mean} {all:?}"
    );
}

fn velocity_after(watcher: &mut Watcher<Vec2>, sighting: Sighting<Vec2>) -> (Vec2, bool) {
    let it = watcher.observe(sighting, DT).unwrap();
    (it.target().velocity(), it.is_sure())
}

#[test]
fn a_teleport_is_not_a_speed_at_any_scale() {
    for (unit, speed) in [(1.0, 0.0), (1.0, 4.0), (64.0, 4.0), (0.01, 300.0)] {
        for at in [1, 2, 30] {
            let mut watcher = Watcher::new(0);
            for frame in 0..60_u8 {
                let jump = Vec2::Y * if frame >= at { 40.0 } else { 0.0 };
                let place = (Vec2::X * speed * f32::from(frame) * DT + jump) * unit;
                let (velocity, is_sure) = velocity_after(&mut watcher, Sighting::at(place));
                let error = velocity / unit - Vec2::X * speed;
                let case = format!("{unit} {speed} {at} {frame}: {velocity}");
                assert!(velocity.length() <= 1.001 * speed * unit, "{case}");
                assert!(!is_sure || error.length() <= 1e-3 * speed, "{case}");
                assert!(
                    is_sure || frame < 9 || (at..at + 16).contains(&frame),
                    "{case}"
                );
            }
        }
    }
}

#[test]
fn a_claimed_velocity_counts_only_while_it_explains_the_movement() {
    let running = Vec2::X * 5.0;
    for (truth, claim) in [
        (running, Vec2::ZERO),
        (Vec2::ZERO, running),
        (running, -running),
        (running, running * 0.97),
        (running + Vec2::Y, running),
    ] {
        let mut watcher = Watcher::new(0);
        let mut place = Vec2::ZERO;
        for frame in 0..90 {
            let (truth, claim) = if frame < 30 {
                (running, running)
            } else {
                (truth, claim)
            };
            place += truth * DT;
            let seen = velocity_after(&mut watcher, Sighting::at(place).with_velocity(claim));
            let is_right = seen.1 && seen.0.abs_diff_eq(truth, 0.01);
            assert!(
                is_right || frame == 0 || (30..33).contains(&frame),
                "{truth} {claim} {frame}"
            );
        }
    }
    // A true one shows a reversal before the positions can.
    let mut watcher = Watcher::new(0);
    for frame in 0..=10_u8 {
        let claim = if frame < 10 { running } else { -running };
        let sighting = Sighting::at(running * f32::from(frame) * DT).with_velocity(claim);
        assert_eq!(velocity_after(&mut watcher, sighting).0, claim);
    }
}

#[test]
fn a_jump_is_known_to_land_where_it_took_off() {
    let height = |time: f32| 3.0 + (7.0 * time.max(0.0) - 10.0 * time * time).max(0.0);
    for (gravity, known_by) in [(Vec2::ZERO, 0.1), (Vec2::Y * -20.0, 0.05)] {
        for run in [0.0, 1.0, 9.0] {
            let place = |time: f32| vec2(run * time, height(time));
            let mut watcher = Watcher::new(0);
            for time in (0..70_u8).map(|frame| (f32::from(frame) - 30.0) * DT) {
                let sighting = Sighting::at(place(time)).with_gravity(gravity);
                let target = watcher.observe(sighting, DT).unwrap().target();
                for ahead in [0.2, 1.5] {
                    let miss = target
                        .position_at(ahead)
                        .unwrap()
                        .distance(place(time + ahead));
                    assert!(
                        time < known_by || miss < 0.02,
                        "{gravity} {run} {time}: {miss}"
                    );
                }
            }
        }
    }
}

#[test]
fn it_measures_the_speed_on_a_path_and_leaves_the_path_when_the_thing_does() {
    let road = [
        vec2(6.1, 0.0),
        vec2(6.1, 5.0),
        vec2(0.0, 4.0),
        vec2(0.0, 40.0),
    ];
    let mut creep = Target::at(Vec2::ZERO).with_path_ahead(&road, 4.0);
    let (mut watcher, offset) = (Watcher::new(0), Vec2::Y * 0.9);
    let hitbox = Hitbox::sphere(0.5).with_offset(offset);
    let mut progress = f32::MIN;
    for frame in 0..300 {
        creep = creep.after(DT).unwrap();
        let sighting = Sighting::at(creep.position()).with_hitbox(hitbox);
        let seen = watcher.observe(sighting.with_path_ahead(creep.path_ahead().unwrap().0), DT);
        let [ours, truth] = [seen.unwrap().target(), creep].map(|it| it.position_at(2.0).unwrap());
        assert!(frame < 2 || ours.distance(truth + offset) < 0.02, "{frame}");
        assert!(std::mem::replace(&mut progress, seen.unwrap().progress()) < progress);
    }
    for frame in 1..9_u8 {
        let place = creep.position() - Vec2::Y * 3.0 * f32::from(frame) * DT;
        let seen = watcher.observe(Sighting::at(place).with_path_ahead(&road[3..]), DT);
        let later = seen.unwrap().target().position_at(1.0).unwrap();
        assert!(later.abs_diff_eq(place - Vec2::Y * 3.0, 0.01));
    }
}

#[test]
fn packets_are_followed_with_their_ages_or_without() {
    let dice = &mut Dice::new(2);
    let place = |time: f32| Vec2::from_angle(0.8 * time) * 10.0;
    let [mut aged, mut bare] = [Watcher::new(0); 2];
    let mut sent = 0.0;
    for frame in 10..250_u8 {
        let now = f32::from(frame) * DT;
        if frame % 4 == 0 && frame < 180 {
            sent = now - dice.between(0.05, 0.15) as f32;
        }
        let seen = aged
            .observe(Sighting::at(place(sent)).with_age(now - sent), DT)
            .unwrap();
        let miss = seen
            .target()
            .position_at(0.5)
            .unwrap()
            .distance(place(now + 0.5));
        assert!(
            !(60..180).contains(&frame) || (seen.is_sure() && miss < 0.1),
            "{frame} {miss}"
        );
        assert!(frame < 245 || !seen.is_sure(), "its packets have stopped");

        let stepped = Vec2::X * 6.0 * f32::from(frame / 6 * 6) * DT;
        let (velocity, is_sure) = velocity_after(&mut bare, Sighting::at(stepped));
        assert!(
            !is_sure || velocity.abs_diff_eq(Vec2::X * 6.0, 0.01),
            "{frame} {velocity}"
        );
        assert!(is_sure || frame < 30);
    }
}

#[test]
fn with_a_learner_it_hits_a_strafer_far_more_often() {
    let track = strafer(30.0, &[0.5], 0.0, &mut Dice::new(1));
    let hitbox = Hitbox::sphere(RADIUS).with_offset(Vec3::Y);
    let hits = |mut learner: Option<Box<Learner<Vec3>>>| {
        let mut watcher = Watcher::new(0);
        let is_hit = |&frame: &usize| {
            let mut sighting = Sighting::at(track[frame] - Vec3::Y).with_hitbox(hitbox);
            if let Some(learner) = &mut learner {
                sighting = sighting.with_learner(learner);
            }
            let seen = watcher.observe(sighting, DT).unwrap();
            frame % 17 == 0 && {
                let shot = seen.aim(&Gun::new(40.0), Vec3::Z * 25.0).unwrap().shot;
                players::nearest(&track, frame, shot.origin, shot.velocity, Vec3::ZERO) < RADIUS
            }
        };
        (0..1700).filter(is_hit).count()
    };
    let [plain, learned] = [None, Some(Box::new(Learner::new(30.0)))].map(hits);
    assert!(learned > 80 && plain < 30, "{learned} and {plain} of 100");
}

#[test]
fn bad_input_is_named_and_changes_nothing() {
    let mut watcher = Watcher::new(0);
    velocity_after(&mut watcher, Sighting::at(Vec2::ZERO));
    let before = watcher;
    let good = || Sighting::at(Vec2::X);
    let mut learner = Box::new(Learner::new(0.0));
    for (sighting, dt, field) in [
        (Sighting::at(Vec2::NAN), DT, "position"),
        (Sighting::at(Vec2::X * 1e20), DT, "position"),
        (good().with_velocity(Vec2::INFINITY), DT, "velocity"),
        (good().with_gravity(Vec2::NAN), DT, "gravity"),
        (good().with_radius(-1.0), DT, "hitbox"),
        (good().with_path_ahead(&[Vec2::X, Vec2::NAN]), DT, "path"),
        (good().with_age(-1.0), DT, "age"),
        (good().with_health(f32::NAN), DT, "health"),
        (good().with_learner(&mut learner), DT, "max_speed"),
        (good(), -DT, "dt"),
    ] {
        let mut copy = watcher;
        assert_names(copy.observe(sighting, dt).map(drop), field);
        assert_eq!(copy, before);
    }
    watcher.observe(good(), 0.0).unwrap();
    assert_eq!(watcher, before);
}

#[test]
fn a_known_motion_is_taken_at_its_word_with_the_hitboxs_offset() {
    let spiral = |time: f32| vec2(20.0 + time * time, 3.0 * time.sin());
    let hitbox = Hitbox::sphere(0.5).with_offset(Vec2::Y);
    let known = || Sighting::known(Target::moving_by(&spiral));
    let mut watcher = Watcher::new(1);
    let seen = watcher.observe(known().with_hitbox(hitbox).with_progress(7.0), DT);
    let seen = seen.unwrap();
    assert!(seen.is_sure() && seen.progress() == 7.0);
    let shot = Gun::new(15.0).aim(Vec2::ZERO, seen.target()).unwrap();
    assert!((shot.velocity * shot.time).distance(spiral(shot.time) + Vec2::Y) < 1e-3);

    assert_names(
        watcher.observe(known().with_velocity(Vec2::X), DT),
        "velocity",
    );
    assert_names(
        watcher.observe(known().with_progress(f32::NAN), DT),
        "progress",
    );
}
