//! Missiles in generated levels.

use crate::support::Dice;
use crate::support::tiles::Tiles;
use crate::support::trip::{Block, Outcome, Trip, wall};
use glam::{Vec3, vec3};
use trueshot::{Angle, Launcher, MissileStatus};

const FLIGHTS: usize = 100;

fn missile(speed: f32, degrees: f32, clearance: f32) -> Launcher {
    Launcher::new(speed, Angle::degrees(degrees), 0.6).with_clearance(clearance)
}

fn nimble() -> Launcher {
    missile(12.0, 360.0, 0.25)
}

/// The percentage that hit. No flight may pass its rays, and together they may not shake.
fn hits(mut fly: impl FnMut(&mut Dice) -> Outcome) -> usize {
    let mut dice = Dice::new(23);
    let outcomes: Vec<Outcome> = (0..FLIGHTS).map(|_| fly(&mut dice)).collect();
    assert!(outcomes.iter().all(|outcome| outcome.most_casts <= 32));
    let is_hit = |outcome: &&Outcome| outcome.status == MissileStatus::Hit;
    // One that has no way out may try each side a few times.
    let allowed = |outcome: &Outcome| match is_hit(&outcome) {
        true => 1.5 * outcome.seconds,
        false => 8.0,
    };
    let allowed: f32 = outcomes.iter().map(allowed).sum();
    let reversals: u32 = outcomes.iter().map(|outcome| outcome.reversals).sum();
    assert!(reversals as f32 <= allowed, "{reversals} of {allowed}");
    outcomes.iter().filter(is_hit).count() * 100 / FLIGHTS
}

fn hits_in_tiles(level: fn(&mut Dice) -> Tiles, launcher: Launcher, has_route: bool) -> usize {
    hits(|dice| {
        let tiles = level(dice);
        let route = tiles.any_route(dice);
        let blocks = tiles.blocks();
        let trip = Trip {
            launcher,
            start: route[0],
            heading: route[1] - route[0],
            route: if has_route { &route } else { &[] },
            dt: 1.0 / dice.pick(&[30.0, 60.0]),
            ..Trip::new(&blocks, route[route.len() - 1])
        };
        trip.in_2d()
    })
}

#[test]
fn it_gets_through_crates_and_rooms_with_no_route() {
    let shares = [Tiles::crates, Tiles::rooms].map(|level| hits_in_tiles(level, nimble(), false));
    assert!(shares.iter().all(|&share| share >= 99), "{shares:?}");
}

#[test]
fn with_tile_centres_it_gets_through_a_maze_too() {
    let levels = [Tiles::crates, Tiles::rooms, Tiles::maze];
    let shares = levels.map(|level| hits_in_tiles(level, nimble(), true));
    assert!(shares.iter().all(|&share| share >= 99), "{shares:?}");
}

#[test]
fn it_leaves_a_route_once_the_target_is_in_the_clear() {
    let route = [vec3(0.0, 60.0, 0.0), vec3(40.0, 60.0, 0.0)];
    let trip = Trip {
        route: &route,
        ..Trip::new(&[], vec3(40.0, 0.0, 0.0))
    };
    trip.in_2d().assert_hit_within(2.0);
}

/// Its quickest turn would end just inside the wall, so it has a few steps in which to pick the other.
#[test]
fn launched_away_from_its_route_it_turns_to_the_open_side() {
    let (mut dice, blocks) = (Dice::new(29), [wall(-90.0, 2.5, 30.0, 9.0)]);
    let route = [Vec3::ZERO, vec3(-40.0, 0.0, 0.0)];
    let crashes = (0..300).filter(|_| {
        let trip = Trip {
            launcher: missile(8.0, dice.between(340.0, 380.0) as f32, 0.2),
            heading: vec3(1.0, dice.between(0.0, 0.7) as f32, 0.0),
            route: &route,
            ..Trip::new(&blocks, vec3(-40.0, 20.0, 0.0))
        };
        trip.in_2d().status == MissileStatus::HitWall
    });
    let crashes = crashes.count();
    assert!(crashes <= 6, "{crashes} of 300");
}

#[test]
fn it_goes_on_checking_its_sides_once_it_is_back_in_the_open() {
    let mut dice = Dice::new(31);
    let crashes = (0..3000).filter(|_| {
        let blocks = [8.0, 24.0, 34.0, 44.0].map(|x| {
            let y = dice.between(-4.0, 2.0) as f32;
            wall(x, y, x + 2.0, y + 2.0)
        });
        let trip = Trip {
            launcher: missile(8.0, 360.0, 0.2),
            ..Trip::new(&blocks, vec3(55.0, 0.0, 0.0))
        };
        trip.in_2d().status == MissileStatus::HitWall
    });
    assert_eq!(crashes.count(), 0);
}

#[test]
fn it_passes_walls_that_slide() {
    let share = hits(|dice| {
        let [start, end] = [(); 2].map(|()| dice.between(-8.0, 8.0) as f32);
        let blocks = [16.0, 33.0, 50.0].map(|x| wall(x, -4.0, x + 1.0, 4.0));
        let trip = Trip {
            launcher: nimble(),
            start: Vec3::Y * start,
            slide: |index, time| Vec3::Y * 5.0 * (0.8 * time + 2.0 * index as f32).sin(),
            ..Trip::new(&blocks, vec3(66.0, end, 0.0))
        };
        trip.in_2d()
    });
    assert!(share >= 98, "{share}");
}

#[test]
fn it_gets_over_and_between_towers() {
    let share = hits(|dice| {
        let mut blocks = vec![Block(vec3(-1e3, -1e3, -9.0), vec3(1e3, 1e3, 0.0))];
        for index in 0..15 {
            let corner = vec3(
                15.0 + 24.0 * (index / 5) as f32,
                24.0 * (index % 5) as f32 - 56.0,
                0.0,
            );
            blocks.push(Block(
                corner,
                corner + vec3(16.0, 16.0, dice.between(6.0, 45.0) as f32),
            ));
        }
        let [start, end] = [(); 2].map(|()| dice.between(-30.0, 30.0) as f32);
        let trip = Trip {
            launcher: nimble(),
            start: vec3(0.0, start, 1.5),
            ..Trip::new(&blocks, vec3(84.0, end, 0.0))
        };
        trip.in_3d()
    });
    assert!(share >= 99, "{share}");
}

/// From anywhere across a corridor, round its square bend.
fn hits_round_a_bend(launcher: Launcher, width: f32) -> usize {
    let half = width / 2.0;
    let blocks = [
        wall(-99.0, -99.0, 99.0, -half),
        wall(30.0 + half, -99.0, 99.0, 99.0),
        wall(-99.0, half, 30.0 - half, 99.0),
    ];
    hits(|dice| {
        let aside = dice.between(-0.5, 0.5) as f32 * (half - launcher.clearance());
        let trip = Trip {
            launcher,
            start: vec3(dice.between(0.0, 10.0) as f32, aside, 0.0),
            ..Trip::new(&blocks, vec3(30.0, dice.between(15.0, 30.0) as f32, 0.0))
        };
        trip.in_2d()
    })
}

/// From one 20 m room to the next, by a door in a wall 1 m thick.
fn hits_through_a_door(launcher: Launcher, width: f32) -> usize {
    hits(|dice| {
        let [door, start, end] = [(); 3].map(|()| dice.between(-6.0, 6.0) as f32);
        let blocks = [
            wall(-9.0, -19.0, 50.0, -10.0),
            wall(-9.0, 10.0, 50.0, 19.0),
            wall(-9.0, -10.0, 0.0, 10.0),
            wall(41.0, -10.0, 50.0, 10.0),
            wall(20.0, -10.0, 21.0, door - width / 2.0),
            wall(20.0, door + width / 2.0, 21.0, 10.0),
        ];
        let trip = Trip {
            launcher,
            start: vec3(3.0, start, 0.0),
            ..Trip::new(&blocks, vec3(35.0, end, 0.0))
        };
        trip.in_2d()
    })
}

#[test]
fn the_manual_has_the_measured_table() {
    let kinds = [
        (12.0, 360.0, 0.25),
        (25.0, 540.0, 0.25),
        (15.0, 180.0, 0.5),
        (20.0, 120.0, 0.5),
        (30.0, 90.0, 0.5),
    ];
    let row = |(speed, degrees, clearance): (f32, f32, f32)| {
        let launcher = missile(speed, degrees, clearance).with_lifetime(15.0);
        let bends = [2.0, 3.0, 4.0, 6.0, 10.0].map(|width| hits_round_a_bend(launcher, width));
        let doors = [1.5, 2.0, 4.0].map(|width| hits_through_a_door(launcher, width));
        let cells: String = bends
            .iter()
            .chain(&doors)
            .map(|share| format!(" {share} |"))
            .collect();
        let radius = speed / degrees.to_radians();
        format!("| {speed} m/s, {degrees}°/s | {radius:.1} m | {clearance} m |{cells}\n")
    };
    let table = kinds.map(row).concat();
    let manual = include_str!("../../../../docs/walls.md").replace('\r', "");
    assert!(manual.contains(&table), "\n{table}");
}

#[test]
fn a_step_longer_than_its_turning_circle_keeps_to_the_route() {
    let mut rocket = missile(10.0, 720.0, 0.25).launch(Vec3::ZERO, Vec3::X);
    for _ in 0..8 {
        rocket.follow(&[Vec3::X * 50.0]).unwrap();
        rocket.step(None, 0.25).unwrap();
    }
    assert!(rocket.position().abs_diff_eq(Vec3::X * 20.0, 1e-3));
}

#[test]
fn one_that_drifts_gets_round_a_bend_as_wide_as_its_turning_radius() {
    for (thrust, width) in [(45.0, 10.0), (200.0, 8.0), (20.0, 16.0)] {
        let share = hits_round_a_bend(missile(15.0, 180.0, 0.3).with_drift(thrust, 15.0), width);
        assert!(share >= 90, "{share} at {thrust}");
    }
}

#[test]
fn its_own_way_round_a_wall_does_not_cost_it_the_lock() {
    let blocks = [wall(29.0, -6.0, 31.0, 6.0)];
    let trip = Trip {
        launcher: missile(15.0, 180.0, 0.3).with_lock_cone(Angle::degrees(10.0)),
        ..Trip::new(&blocks, vec3(60.0, 0.0, 0.0))
    };
    trip.in_2d().assert_hit_within(6.0);
}
