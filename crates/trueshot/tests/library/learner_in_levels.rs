//! A learner among walls, floors and slopes.

use crate::support::players::*;
use crate::support::{Dice, assert_names};
use glam::{Quat, Vec3, vec3};
use std::cell::Cell;
use trueshot::*;

const RADIUS: f32 = 0.5;
const MUZZLE: Vec3 = vec3(0.0, 1.0, 25.0);

fn gun() -> Gun<Vec3> {
    Gun::new(30.0)
}

fn taught(mut learner: Learner<Vec3>, track: &[Vec3]) -> Box<Learner<Vec3>> {
    track
        .iter()
        .for_each(|&place| learner.observe(place, DT).unwrap());
    Box::new(learner)
}

/// The ray cast of some boxes, each given by its corners.
fn cast(boxes: &[[Vec3; 2]], ray: Ray<Vec3>) -> Option<f32> {
    let entry = |&[min, max]: &[Vec3; 2]| {
        let [a, b] = [min, max].map(|corner| (corner - ray.origin) / ray.direction);
        let (enters, leaves) = (a.min(b).max_element().max(0.0), a.max(b).min_element());
        (enters <= leaves).then_some(enters)
    };
    boxes.iter().filter_map(entry).reduce(f32::min)
}

/// Runs along x, and is at the origin at its end.
fn runner(seconds: f32) -> Vec<Vec3> {
    let track = scripted(seconds, |time| Vec3::X * RUN * time);
    track
        .iter()
        .map(|&place| place - track[track.len() - 1])
        .collect()
}

#[test]
fn no_future_goes_through_a_wall_a_floor_or_the_bounds() {
    let wall = [vec3(2.0, -50.0, -50.0), vec3(2.1, 50.0, 50.0)];
    let floor = [vec3(-99.0, -9.0, -99.0), vec3(99.0, -1.0, 99.0)];
    let terrain = |ray| cast(&[wall, floor], ray);
    let falling = scripted(0.5, |time| {
        vec3(8.0 * time - 4.0, 2.5 - 10.0 * time * time, 3.0 * time)
    });
    for track in [runner(0.3), runner(20.0), falling] {
        let open = taught(Learner::new(60.0), &track);
        let bounded = open.with_bounds(vec3(-999.0, -1.0, -99.0), vec3(2.0, 99.0, 99.0));
        let is_inside = |place_at: &dyn Fn(f32) -> Result<Vec3, Error>| {
            let places = [0.2, 0.5, 1.0].map(|time| place_at(time).unwrap());
            places
                .iter()
                .all(|place| place.x <= 2.0001 && place.y >= -1.0001)
        };
        let keeps_inside = |learner: &Learner<Vec3>| {
            learner
                .futures(1.0)
                .unwrap()
                .all(|it| is_inside(&|time| it.position_at(time)))
        };
        assert!(!keeps_inside(&open) && keeps_inside(&bounded));
        let line = LineOfFire::new().with_terrain(&terrain);
        assert!(
            line.futures(&open, 1.0)
                .unwrap()
                .all(|it| is_inside(&|time| it.position_at(time)))
        );
    }
    let inverted = Learner::new(60.0)
        .with_bounds(Vec3::ONE, Vec3::ZERO)
        .observe(Vec3::ZERO, DT);
    assert_names(inverted, "bounds");
}

#[test]
fn one_who_runs_into_a_wall_is_shot_where_they_slide_along_it() {
    let terrain = |ray| cast(&[[vec3(2.0, -9.0, -50.0), vec3(3.0, 9.0, 10.0)]], ray);
    let free = |time: f32| vec3(6.0, 0.0, -4.0) * (time - 3.0);
    let track = scripted(6.0, |time| free(time).min(vec3(2.0 - RADIUS, 0.0, 99.0)));
    let learner = taught(Learner::new(60.0), &track[..180]);
    let muzzle = vec3(-20.0, 0.0, 5.0);
    let miss = |it: Guess<Vec3>| nearest(&track, 179, muzzle, it.shot.velocity, Vec3::ZERO);
    let line = LineOfFire::new().with_terrain(&terrain);
    assert!(miss(learner.aim(&gun(), muzzle, RADIUS).unwrap()) > RADIUS);
    assert!(miss(line.guess(&learner, &gun(), muzzle, RADIUS).unwrap()) < RADIUS);
}

#[test]
fn the_floor_that_their_position_is_on_does_not_hold_them_still() {
    let terrain = |ray: Ray<Vec3>| match ray.origin.y {
        ..=0.0 => Some(0.0),
        height => Some(-height / ray.direction.y),
    };
    let learner = taught(Learner::new(60.0), &runner(3.0));
    let guess = LineOfFire::new()
        .with_terrain(&terrain)
        .guess(&learner, &gun(), MUZZLE, RADIUS)
        .unwrap();
    assert!(
        (guess.shot.point.x - RUN * guess.shot.time).abs() < 0.2 && guess.chance > 0.7,
        "{guess:?}"
    );
}

#[test]
fn cover_counts_in_the_chance_and_in_the_aim_for_few_rays() {
    let track = strafer(60.0, &[0.5, 0.9, 0.8, 0.4], 0.3, &mut Dice::new(1));
    for gun in [gun(), gun().with_gravity(GRAVITY * 0.3)] {
        let mut learner = taught(Learner::new(60.0), &track[..1800]);
        let (mut open, mut covered, mut shots, mut hits) = (0.0, 0.0, 0.0, 0.0);
        for frame in 1800..3400 {
            learner.observe(track[frame], DT).unwrap();
            if frame % 8 != 0 {
                continue;
            }
            // Everything to the right of where they are now is hidden.
            let (here, rays) = (track[frame], Cell::new(0));
            let terrain = |ray| {
                rays.set(rays.get() + 1);
                cast(
                    &[[here + vec3(0.0, -9.0, 2.0), here + vec3(50.0, 9.0, 3.0)]],
                    ray,
                )
            };
            let (line, muzzle) = (LineOfFire::new().with_terrain(&terrain), here + MUZZLE);
            open += learner.aim(&gun, muzzle, RADIUS).unwrap().chance;
            if let Ok(Guess { shot, chance, .. }) = line.guess(&learner, &gun, muzzle, RADIUS) {
                assert!(shot.point.x < here.x + 0.1);
                (covered, shots) = (covered + chance, shots + 1.0);
                hits += f32::from(
                    nearest(&track, frame, muzzle, shot.velocity, gun.gravity()) <= RADIUS,
                );
            }
            assert!(rays.get() <= 256 + 64, "{rays:?}");
        }
        assert!(
            shots > 150.0 && covered < 0.85 * open,
            "{shots} {covered} {open}"
        );
        assert!((covered - hits).abs() < 0.07 * shots, "{covered} {hits}");
    }
}

#[test]
fn it_does_not_take_the_ground_for_level() {
    let heights: [fn(f32) -> f32; 5] = [
        |x| -0.18 * (x / 0.3).ceil(),
        |x| 0.18 * (x / 0.3).ceil(),
        |x| -0.25 * (x / 0.5).ceil(),
        |x| -0.5 * x,
        |x| 0.4 * x,
    ];
    for (i, height) in heights.into_iter().enumerate() {
        let track = scripted(14.0, |time| {
            vec3(3.0 * time - 12.0, height((3.0 * time - 12.0).max(0.0)), 0.0)
        });
        let mut learner = taught(Learner::new(60.0).with_up(Vec3::Y), &track[..300]);
        let mut hits = 0;
        for frame in 300..700 {
            learner.observe(track[frame], DT).unwrap();
            let shot = learner.aim(&gun(), MUZZLE, RADIUS).unwrap().shot;
            hits += u32::from(nearest(&track, frame, MUZZLE, shot.velocity, Vec3::ZERO) <= RADIUS);
        }
        assert!(hits >= 340, "slope {i}: {hits} of 400");
    }
}

#[test]
fn it_finds_the_edge_of_a_square_turned_or_round_arena_by_itself() {
    let arenas: [fn(Vec3) -> Vec3; 3] = [
        |place| place.clamp(Vec3::splat(-9.0), Vec3::splat(9.0)),
        |place| {
            let turn = Quat::from_rotation_y(0.7);
            turn * (turn.inverse() * place).clamp(Vec3::splat(-9.0), Vec3::splat(9.0))
        },
        |place| place.clamp_length_max(10.0),
    ];
    for (i, inside) in arenas.into_iter().enumerate() {
        let (dice, mut track) = (&mut Dice::new(2), vec![Vec3::ZERO]);
        while track.len() < 14_100 {
            let way = Quat::from_rotation_y(dice.between(0.0, 6.3) as f32) * Vec3::X * 6.0;
            for _ in 0..dice.between(90.0, 240.0) as u32 {
                track.push(inside(track[track.len() - 1] + way * DT).with_y(0.0));
            }
        }
        let (muzzle, mut learner) = (Vec3::Y * 18.0, taught(Learner::new(60.0), &track[..5400]));
        let (mut ours, mut clamped) = (0, 0);
        for frame in 5400..14_000 {
            learner.observe(track[frame], DT).unwrap();
            let lead = |aim: Vec3| {
                track[frame] + (track[frame] - track[frame - 1]) / DT * aim.distance(muzzle) / 30.0
            };
            let aim = (0..4).fold(track[frame], |aim, _| inside(lead(aim)));
            if frame % 4 == 0 && lead(aim).distance(aim) > 1.0 {
                let hits = |velocity| {
                    u32::from(nearest(&track, frame, muzzle, velocity, Vec3::ZERO) <= RADIUS)
                };
                ours += hits(learner.aim(&gun(), muzzle, RADIUS).unwrap().shot.velocity);
                clamped += hits((aim - muzzle).normalize() * 30.0);
            }
        }
        assert!(
            clamped > 50 && ours * 4 >= clamped * 3,
            "arena {i}: {ours} to {clamped}"
        );
    }
}
