//! Saved learners, and what else watches or helps a player. The files must load for ever, so never
//! write them again.

use crate::support::Dice;
use crate::support::players::*;
use glam::{Vec3, vec3};
use serde::{Deserialize, Serialize};
use trueshot::*;

const SAVED_AT: usize = 900;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct People {
    learner: Box<Learner<Vec3>>,
    marksman: Marksman,
    tracker: Tracker<Vec3>,
    gunner: Gunner<Vec3>,
    assist: AimAssist,
    crosshair: Crosshair<Vec3>,
}

fn track() -> Vec<Vec3> {
    strafer(20.0, &[0.7], 0.0, &mut Dice::new(1))
}

fn falling() -> Target<'static, Vec3> {
    Target::at(Vec3::Y).with_acceleration(GRAVITY)
}

fn people() -> People {
    let mut it = People {
        learner: Box::new(Learner::new(60.0).with_up(Vec3::Y)),
        marksman: Marksman::new(0.25),
        tracker: Tracker::new(0.1, 60.0),
        gunner: Gunner::new().with_reaction(0.2),
        assist: AimAssist::new(Angle::degrees(9.0), Angle::radians(0.4))
            .with_slowdown(0.25)
            .with_follow(0.5)
            .with_falloff(10.0, 40.0),
        crosshair: Crosshair::new(),
    };
    for &place in &track()[..SAVED_AT] {
        it.learner.observe(place, DT).unwrap();
        it.tracker.observe_aged(place, 0.125, DT).unwrap();
        it.gunner.perceive(Some(falling()), DT).unwrap();
    }
    it.marksman.record(false);
    it.crosshair
        .turn(&it.assist, Vec3::X, vec3(1.0, 0.1, 0.0), [(7, Vec3::X)], DT)
        .unwrap();
    it
}

#[test]
fn they_load_to_the_same_bits_in_every_format() {
    let it = people();
    let copies: [People; 4] = [
        serde_json::from_str(&serde_json::to_string(&it).unwrap()).unwrap(),
        ron::from_str(&ron::to_string(&it).unwrap()).unwrap(),
        toml::from_str(&toml::to_string(&it).unwrap()).unwrap(),
        postcard::from_bytes(&postcard::to_allocvec(&it).unwrap()).unwrap(),
    ];
    assert!(copies.iter().all(|copy| *copy == it));
}

/// One with bounds, reactions, and shots in the air.
fn shot_at() -> Box<Learner<Vec3>> {
    let learner = Learner::new(60.0).with_up(Vec3::Y);
    let mut learner = Box::new(learner.with_bounds(Vec3::splat(-30.0), Vec3::splat(30.0)));
    let gun = Gun::new(40.0);
    for (frame, &place) in track()[..SAVED_AT].iter().enumerate() {
        learner.observe(place, DT).unwrap();
        if frame % 13 == 0 {
            let shot = learner.aim(&gun, Vec3::Z * 25.0, 0.5).unwrap().shot;
            learner.fired(&gun, &shot, 0.5).unwrap();
        }
    }
    learner
}

#[test]
fn a_learner_that_is_being_shot_at_loads_to_the_same_bits() {
    let it = shot_at();
    let copies: [Box<Learner<Vec3>>; 3] = [
        serde_json::from_str(&serde_json::to_string(&it).unwrap()).unwrap(),
        toml::from_str(&toml::to_string(&it).unwrap()).unwrap(),
        postcard::from_bytes(&postcard::to_allocvec(&it).unwrap()).unwrap(),
    ];
    assert!(copies.iter().all(|copy| *copy == it));
}

/// A full lead misses this player about half of the time.
#[test]
fn saved_learners_of_each_format_still_know_their_player() {
    let track = track();
    let people = |it: People| it.learner;
    let files = [
        people(serde_json::from_str(include_str!("../saved/people.json")).unwrap()),
        people(postcard::from_bytes(include_bytes!("../saved/people.postcard")).unwrap()),
        serde_json::from_str(include_str!("../saved/shot-at.json")).unwrap(),
        postcard::from_bytes(include_bytes!("../saved/shot-at.postcard")).unwrap(),
    ];
    for mut learner in files {
        for frame in SAVED_AT..SAVED_AT + 50 {
            learner.observe(track[frame], DT).unwrap();
            let shot = learner
                .aim(&Gun::new(40.0), Vec3::Z * 25.0, 0.5)
                .unwrap()
                .shot;
            assert!(
                nearest(&track, frame, shot.origin, shot.velocity, Vec3::ZERO) < 0.5,
                "{frame}"
            );
        }
    }
}

#[test]
fn the_saved_files_carry_on() {
    let track = track();
    let files: [People; 2] = [
        serde_json::from_str(include_str!("../saved/people.json")).unwrap(),
        postcard::from_bytes(include_bytes!("../saved/people.postcard")).unwrap(),
    ];
    for mut it in files {
        let fresh = people();
        assert_eq!((it.assist, it.marksman), (fresh.assist, fresh.marksman));
        assert_eq!(it.crosshair.target(), Some(7));
        let late = it.tracker.target(Prediction::Steady).unwrap();
        assert!(
            late.position()
                .distance(track[SAVED_AT - 1] + late.velocity() * 0.125)
                < 0.01
        );
        assert!((late.velocity().length() - RUN).abs() < 0.01);
        let seen = it
            .gunner
            .perceive(Some(Target::at(Vec3::Y)), DT)
            .unwrap()
            .unwrap();
        assert_eq!(seen.acceleration(), GRAVITY);
    }
}
