use crate::support::players::*;
use crate::support::{Dice, assert_names, assert_near};
use glam::{DVec2, Vec3, dvec2, vec3};
use std::ops::Range;
use trueshot::*;

const RADIUS: f32 = 0.6;
const MUZZLE: Vec3 = vec3(0.0, 1.5, 25.0);

fn gun() -> Gun<Vec3> {
    Gun::new(40.0)
}

fn learner() -> Box<Learner<Vec3>> {
    Box::new(Learner::new(60.0).with_up(Vec3::Y))
}

fn taught(track: &[Vec3]) -> Box<Learner<Vec3>> {
    let mut learner = learner();
    track
        .iter()
        .for_each(|&place| learner.observe(place, DT).unwrap());
    learner
}

#[derive(Debug, Default)]
struct Score {
    hits: f32,
    chance: f32,
    /// What a full lead hits.
    pasted: f32,
}

/// Shoots about six times a second, during some of the track.
fn duel(track: &[Vec3], gun: Gun<Vec3>, radius: f32, seconds: Range<f32>) -> Score {
    let mut learner = learner();
    let mut score = Score::default();
    let frames = ((seconds.start / DT) as usize..(seconds.end / DT) as usize).step_by(11);
    let share = 1.0 / frames.len() as f32;
    let mut seen = 0;
    for frame in frames {
        track[seen..=frame]
            .iter()
            .for_each(|&place| learner.observe(place, DT).unwrap());
        seen = frame + 1;
        let wait = (gun.delay() / DT).round() as usize;
        let hits = |shot: Shot<Vec3>| {
            f32::from(
                nearest(
                    track,
                    frame + wait,
                    shot.origin,
                    shot.velocity,
                    gun.gravity(),
                ) <= radius,
            )
        };
        let guess = learner.aim(&gun, MUZZLE, radius).unwrap();
        let runner = Target::at(track[frame]).with_velocity((track[frame] - track[frame - 1]) / DT);
        score.hits += share * hits(guess.shot);
        score.chance += share * guess.chance;
        score.pasted += share * gun.aim(MUZZLE, runner).map_or(0.0, hits);
    }
    score
}

#[test]
fn it_is_small() {
    assert!(size_of::<Learner<DVec2, f64>>() <= 128_000);
}

#[test]
fn it_learns_a_rhythm_and_knows_its_chances() {
    for (sloppiness, least) in [(0.0, 0.95), (0.08, 0.5), (0.3, 0.2)] {
        let track = strafer(100.0, &[0.65], sloppiness, &mut Dice::new(1));
        let score = duel(&track, gun(), RADIUS, 20.0..95.0);
        assert!(
            score.hits > least && score.hits > 1.5 * score.pasted,
            "{score:?}"
        );
        assert!((score.chance - score.hits).abs() < 0.1, "{score:?}");
    }
}

#[test]
fn it_hits_steady_circling_and_falling_targets_from_the_first_second() {
    let motions: [fn(f32) -> Vec3; 5] = [
        |_| vec3(3.0, 0.0, 1.0),
        |time| vec3(7.0 * time - 20.0, 0.0, -2.0 * time),
        |time| vec3((1.5 * time).sin(), 0.0, (1.5 * time).cos()) * 6.0,
        |time| vec3((0.9 * time).sin(), (0.9 * time).cos(), 0.0) * 9.0,
        |time| vec3(2.0 * time, 9.0 * time - 2.0 * time * time, 0.0),
    ];
    for (i, motion) in motions.into_iter().enumerate() {
        let end = if i == 1 || i == 4 { 5.5 } else { 30.0 };
        let score = duel(&scripted(end + 4.0, motion), gun(), 0.1, 0.7..end);
        assert!(score.hits > 0.99 && score.chance > 0.75, "{i}: {score:?}");
    }
}

#[test]
fn it_follows_a_change_of_style() {
    let dice = &mut Dice::new(2);
    let mut track = strafer(120.0, &[0.8], 0.0, dice);
    let last = track[track.len() - 1];
    track.extend(
        strafer(50.0, &[1.3], 0.0, dice)
            .iter()
            .map(|&place| place + last),
    );
    let score = duel(&track, gun(), RADIUS, 140.0..165.0);
    assert!(score.hits > 0.8, "{score:?}");
}

#[test]
fn noise_does_not_hide_a_sure_hit_and_an_old_packet_is_not_one() {
    let dice = &mut Dice::new(10);
    let mut track = scripted(40.0, |_| Vec3::ZERO);
    track
        .iter_mut()
        .for_each(|place| *place += dice.vector(true, 0.0, 0.12).as_vec3());
    let score = duel(&track, gun(), RADIUS, 20.0..35.0);
    assert!(score.hits > 0.99 && score.chance > 0.7, "{score:?}");

    let track = scripted(3.0, |time| Vec3::X * time);
    let mut learner = taught(&track);
    learner
        .observe_aged(track[track.len() - 1], 30.0, 30.0)
        .unwrap();
    assert!(learner.aim(&gun(), MUZZLE, RADIUS).unwrap().chance < 0.2);
}

#[test]
fn its_chance_is_honest_for_one_who_hops_between_tiles_or_blinks() {
    for (reach, running) in [(2.0, 0.0), (3.5, 0.0), (6.0, 2.0)] {
        let (dice, mut track) = (&mut Dice::new(11), vec![Vec3::ZERO]);
        while track.len() < 7400 {
            let last = track[track.len() - 1];
            let way = [Vec3::X, Vec3::Z]
                .map(|axis| axis * (dice.between(-9.0, 9.0) as f32 - last.dot(axis)).signum());
            let start = last + dice.pick(&way) * reach;
            let frames = 0..dice.between(25.0, 90.0) as u16;
            track.extend(frames.map(|frame| start + way[0] * running * f32::from(frame) * DT));
        }
        let score = duel(&track, gun(), RADIUS, 30.0..118.0);
        assert!(
            (score.chance - score.hits).abs() < 0.15,
            "{reach}: {score:?}"
        );
        assert!(score.hits > 0.95 * score.pasted, "{reach}: {score:?}");
        println!("{score:?}");
    }
}

#[test]
fn it_serves_any_gun() {
    let track = strafer(70.0, &[0.7], 0.0, &mut Dice::new(3));
    let mortar = Gun::new(26.0).with_gravity(GRAVITY);
    for gun in [
        mortar,
        mortar.with_trajectory(Trajectory::High),
        gun()
            .with_delay(0.3)
            .with_barrel(2.0)
            .with_range(60.0)
            .with_lifetime(2.0),
        gun().with_shooter_velocity(vec3(6.0, 0.0, 3.0), 1.0),
    ] {
        let score = duel(&track, gun, RADIUS, 30.0..60.0);
        assert!(score.hits > 0.9 && score.chance > 0.75, "{score:?} {gun:?}");
    }
    let miss = taught(&track)
        .aim(&gun().with_range(5.0), MUZZLE, RADIUS)
        .unwrap_err();
    assert!(miss.reason() == Error::OutOfReach && miss.fallback().is_some());
}

#[test]
fn a_turret_hits_what_it_guesses() {
    let track = strafer(45.0, &[0.7], 0.0, &mut Dice::new(4));
    let joint = Joint::new(Angle::degrees(180.0));
    let mut turret = Turret::yaw_pitch(Axes::BEVY, joint, joint)
        .with_muzzle(Vec3::NEG_Z)
        .with_base(Base::at(MUZZLE));
    let mut learner = taught(&track[..1800]);
    let mut misses = Vec::new();
    for frame in 1800..2400 {
        learner.observe(track[frame], DT).unwrap();
        let guess = learner
            .aim(&gun(), turret.muzzle().unwrap(), RADIUS)
            .unwrap();
        turret.track(&gun(), guess.target(), DT).unwrap();
        let shot = turret
            .would_hit(&gun(), guess.target(), RADIUS / 4.0)
            .unwrap();
        misses.extend(
            shot.map(|shot| nearest(&track, frame, shot.origin, shot.velocity, Vec3::ZERO)),
        );
    }
    assert!(misses.iter().filter(|&&miss| miss <= RADIUS).count() > 550);
}

#[test]
fn it_works_in_2d_and_f64_in_any_units_far_from_the_origin() {
    let track = strafer(40.0, &[0.7], 0.0, &mut Dice::new(5));
    for (unit, origin) in [(1e-4, DVec2::ZERO), (100.0, dvec2(3e11, -4e11))] {
        let place = |frame: usize| origin + dvec2(0.6, 0.8) * f64::from(track[frame].x) * unit;
        let mut learner = Box::new(Learner::new(60.0 * unit));
        for frame in 0..2200 {
            learner.observe(place(frame), DT.into()).unwrap();
            if frame > 2000 {
                let muzzle = origin + dvec2(20.0, -15.0) * unit;
                let shot = learner
                    .aim(&Gun::new(40.0 * unit), muzzle, 0.6 * unit)
                    .unwrap()
                    .shot;
                assert!(
                    shot.point
                        .distance(place(frame + (shot.time * 60.0).round() as usize))
                        < 0.6 * unit
                );
            }
        }
    }
}

#[test]
fn its_futures_start_at_the_player_add_up_and_stay_above_the_floor() {
    let track = jumper(40.0, &mut Dice::new(6));
    let mut learner = taught(&track[..60]);
    for (frame, &place) in track.iter().enumerate().skip(60) {
        learner.observe(place, DT).unwrap();
        if frame % 7 == 0 {
            let futures: Vec<_> = learner.futures(1.0).unwrap().collect();
            assert_near(futures.iter().map(Forecast::chance).sum::<f32>(), 1.0, 1e-4);
            for future in futures {
                assert!(future.position_at(0.0).unwrap().distance(place) < 1e-4);
                assert!(
                    [0.3, 1.0, 3.0]
                        .iter()
                        .all(|&time| future.position_at(time).unwrap().y > -1e-3)
                );
            }
            assert!(learner.aim(&gun(), MUZZLE, RADIUS).unwrap().shot.point.y > -0.05);
        }
    }
    let score = duel(&track, gun(), RADIUS, 5.0..36.0);
    assert!(score.hits > 1.5 * score.pasted, "{score:?}");
}

#[test]
fn bad_input_is_refused_and_a_teleport_a_gap_or_a_rest_loses_nothing() {
    assert_names(learner().aim(&gun(), MUZZLE, RADIUS), "learner");
    assert_names(learner().with_up(Vec3::ZERO).observe(MUZZLE, DT), "up");
    let track = strafer(40.0, &[0.7], 0.0, &mut Dice::new(7));
    let mut learner = taught(&track);
    let before = learner.clone();
    assert_names(learner.observe(Vec3::NAN, DT), "position");
    assert_names(learner.observe(MUZZLE, -DT), "dt");
    assert_names(learner.aim(&gun(), MUZZLE, 0.0), "radius");
    learner.observe(MUZZLE, 0.0).unwrap();
    assert_eq!(learner, before);

    for (jump, dt, rest) in [
        (Vec3::Z * -300.0, DT, 0),
        (Vec3::X * 9.0, 1e6, 0),
        (Vec3::ZERO, DT, 20_000),
    ] {
        let mut learner = before.clone();
        learner.observe(track[600] + jump, dt).unwrap();
        (0..rest).for_each(|_| learner.observe(track[600], DT).unwrap());
        for frame in 601..800 {
            learner.observe(track[frame] + jump, DT).unwrap();
            let shot = learner.aim(&gun(), MUZZLE + jump, RADIUS).unwrap().shot;
            let miss = nearest(&track, frame, MUZZLE, shot.velocity, Vec3::ZERO);
            assert!(frame < 650 || miss < RADIUS, "{jump} {frame}: {miss}");
        }
    }
}

#[test]
fn it_allows_for_the_age_of_packets() {
    let track = strafer(45.0, &[0.7], 0.0, &mut Dice::new(8));
    let mut learner = learner();
    let mut hits = 0;
    for frame in 12..2400 {
        let sent = (frame - 9) / 3 * 3;
        learner
            .observe_aged(track[sent], (frame - sent) as f32 * DT, DT)
            .unwrap();
        if frame >= 2200 {
            let shot = learner.aim(&gun(), MUZZLE, RADIUS).unwrap().shot;
            hits += u32::from(nearest(&track, frame, MUZZLE, shot.velocity, Vec3::ZERO) < RADIUS);
        }
    }
    assert!(hits > 190, "{hits}");
}

#[test]
fn a_marksman_lands_its_share_and_misses_closely() {
    let dice = &mut Dice::new(9);
    let sloppy = strafer(160.0, &[0.5, 0.9, 0.8, 0.4], 0.1, dice);
    for (track, most_miss) in [
        (scripted(160.0, |_| Vec3::ZERO), 2.0),
        (jumper(160.0, dice), 3.5),
        (sloppy, 4.0),
    ] {
        for share in [0.1, 0.3] {
            let mut learner = learner();
            let mut marksman = Marksman::new(share);
            let mut misses = Vec::new();
            for frame in 0..9000 {
                learner.observe(track[frame], DT).unwrap();
                if frame % 18 == 17 {
                    let random = [(); 2].map(|()| dice.between(0.0, 1.0) as f32);
                    let muzzle = MUZZLE + track[frame].x * Vec3::X;
                    let shot = marksman
                        .aim(&learner, &gun(), muzzle, RADIUS, random)
                        .unwrap()
                        .shot;
                    misses.push(nearest(&track, frame, muzzle, shot.velocity, Vec3::ZERO));
                    assert!(shot.point.y > -RADIUS, "a miss goes into the floor");
                    marksman.record(misses[misses.len() - 1] <= RADIUS);
                }
            }
            misses.retain(|&miss| miss > RADIUS);
            misses.sort_by(f32::total_cmp);
            assert_near(1.0 - misses.len() as f32 / 500.0, share.into(), 0.02);
            assert!(
                misses[misses.len() / 2] < most_miss * RADIUS,
                "{}",
                misses[misses.len() / 2]
            );
        }
    }
    let guess = Marksman::new(1.5).aim(&learner(), &gun(), MUZZLE, RADIUS, [0.5; 2]);
    assert_names(guess, "hit_share");
}
