//! Missiles against players who swerve, from things that move, and among walls that do.

use crate::support::Dice;
use crate::support::trip::{Block, Trip, cast, wall};
use glam::{Vec2, Vec3, vec2, vec3};
use trueshot::*;

const DT: f32 = 1.0 / 60.0;

fn launcher() -> Launcher {
    Launcher::new(18.0, Angle::degrees(200.0), 0.5)
}

fn flat(dice: &mut Dice, shortest: f64, longest: f64) -> Vec2 {
    dice.vector(false, shortest, longest).as_vec3().truncate()
}

/// A player who runs to and fro. It gives the share of missiles that hit on their first pass, and their mean time.
fn chase_a_strafer(launcher: Launcher, mut learner: Option<Box<Learner<Vec2>>>) -> (f32, f32) {
    let (mut dice, mut first_passes, mut seconds) = (Dice::new(3), 0.0, 0.0);
    let (mut player, mut running, mut held) = (Vec2::ZERO, vec2(0.0, 6.0), 0.0);
    for _ in 0..200 {
        let away = flat(&mut dice, 25.0, 45.0);
        let mut missile = launcher.launch(player + away, -away);
        let (mut was_near, mut has_passed) = (false, false);
        // The player goes on after a hit, so that every kind of missile meets the same moves.
        for _ in 0..300 {
            if held <= 0.0 {
                (running, held) = (-running, dice.between(0.3, 0.9) as f32);
            }
            if let Some(learner) = &mut learner {
                learner.observe(player, DT).unwrap();
                missile.heed(learner).unwrap();
            }
            missile
                .step(Some(Target::at(player).with_velocity(running)), DT)
                .unwrap();
            (player, held) = (player + running * DT, held - DT);
            let gap = player.distance(missile.position());
            if missile.status() != MissileStatus::Flying {
                continue;
            }
            (was_near, has_passed) = (was_near || gap < 3.0, has_passed || was_near && gap > 4.0);
        }
        first_passes += f32::from(missile.status() == MissileStatus::Hit && !has_passed);
        seconds += missile.age();
    }
    (first_passes / 200.0, seconds / 200.0)
}

#[test]
fn a_player_who_keeps_reversing_is_hit_as_surely_as_by_pursuit() {
    let pursuit = chase_a_strafer(launcher().with_guidance(Guidance::Pursuit), None);
    for learner in [None, Some(Box::new(Learner::new(30.0)))] {
        let ours = chase_a_strafer(launcher(), learner);
        assert!(
            ours.0 >= pursuit.0 && ours.1 < 1.02 * pursuit.1,
            "{ours:?} to {pursuit:?}"
        );
    }
}

#[test]
fn it_cuts_off_a_target_whose_turn_it_is_told_of() {
    let start = Target::at(vec2(50.0, 0.0))
        .with_velocity(vec2(17.0, 0.0))
        .with_turn_rate(Angle::degrees(20.0));
    let [told, untold] = [true, false].map(|is_told| {
        let mut missile = launcher().launch(Vec2::ZERO, Vec2::X);
        while missile.status() == MissileStatus::Flying {
            let now = Target::at(start.position_at(missile.age()).unwrap());
            let now =
                now.with_velocity(Vec2::from_angle((20.0 * missile.age()).to_radians()) * 17.0);
            missile
                .step(
                    Some(if is_told {
                        now.with_turn_rate(Angle::degrees(20.0))
                    } else {
                        now
                    }),
                    DT,
                )
                .unwrap();
        }
        missile.age()
    });
    assert!(told < 0.97 * untold, "{told} to {untold}");
}

#[test]
fn a_wide_turner_flies_straight_over_the_ground() {
    let ground = [Block(vec3(-1e3, -1e3, -9.0), vec3(1e3, 1e3, 0.0))];
    let (start, target) = (vec3(0.0, 0.0, 2.0), vec3(240.0, 0.0, 1.0));
    let launcher = Launcher::new(60.0, Angle::degrees(25.0), 0.6);
    let trip = Trip {
        launcher,
        start,
        heading: target - start,
        ..Trip::new(&ground, target)
    };
    trip.in_3d().assert_hit_within(4.05);
}

#[test]
fn a_launch_from_against_a_wall_hits_at_any_frame_rate() {
    let blocks = [wall(-99.0, -9.0, 99.0, 0.0)];
    for (hz, rise) in [30.0, 75.0, 360.0]
        .into_iter()
        .flat_map(|hz| [(hz, 0.05), (hz, 1.0)])
    {
        let trip = Trip {
            launcher: launcher().with_clearance(0.4),
            start: vec3(0.0, 0.15, 0.0),
            heading: vec3(1.0, rise, 0.0),
            dt: 1.0 / hz,
            ..Trip::new(&blocks, vec3(50.0, 5.0, 0.0))
        };
        trip.in_2d().assert_hit_within(3.5);
    }
}

#[test]
fn one_that_drifts_finishes_a_route_that_doubles_back() {
    let route = [vec2(1000.0, 0.0), vec2(1000.0, 1000.0), vec2(1000.0, 0.0)];
    let launcher = Launcher::new(100.0, Angle::degrees(60.0), 5.0).with_drift(40.0, 200.0);
    let mut missile = launcher.with_lifetime(90.0).launch(Vec2::ZERO, Vec2::X);
    while missile.status() == MissileStatus::Flying {
        missile.follow(&route).unwrap();
        missile
            .step(Some(Target::at(vec2(1000.0, 2000.0))), DT)
            .unwrap();
    }
    assert_eq!(missile.status(), MissileStatus::Hit);
}

#[test]
fn it_gets_past_a_ferry_whose_velocity_it_is_told_or_not() {
    for is_told in [true, false] {
        let mut dice = Dice::new(8);
        let hits = (0..60).filter(|_| {
            let corner = vec3(
                dice.between(25.0, 35.0) as f32,
                dice.between(4.0, 12.0) as f32,
                0.0,
            );
            let velocity = vec2(0.0, -dice.between(2.0, 5.0) as f32);
            let mut missile = launcher().with_clearance(0.4).launch(Vec2::ZERO, Vec2::X);
            while missile.status() == MissileStatus::Flying {
                let at = corner + velocity.extend(0.0) * missile.age();
                let ferry = [wall(at.x, at.y, at.x + 24.0, at.y + 8.0)];
                let sense = |ray: Ray<Vec2>| {
                    let hit = WallHit::at(cast(
                        &ferry,
                        ray.origin.extend(0.0),
                        ray.direction.extend(0.0),
                    )?);
                    Some(if is_told {
                        hit.with_velocity(velocity)
                    } else {
                        hit
                    })
                };
                missile
                    .step_with_moving_walls(Some(Target::at(vec2(85.0, 0.0))), DT, sense)
                    .unwrap();
            }
            missile.status() == MissileStatus::Hit
        });
        let hits = hits.count();
        assert!(hits >= 57, "{hits} of 60");
    }
}

#[test]
fn it_inherits_its_shooters_velocity_and_keeps_clear_of_it() {
    let mut dice = Dice::new(5);
    for _ in 0..100 {
        let (velocity, nose, target) = (
            flat(&mut dice, 0.0, 12.0),
            flat(&mut dice, 1.0, 1.0),
            flat(&mut dice, 30.0, 60.0),
        );
        let mut missile =
            launcher()
                .launch(nose * 3.0, nose)
                .with_shooter(Vec2::ZERO, velocity, 3.0);
        assert!(missile.velocity().distance(velocity + nose * 18.0) < 1e-3);
        while missile.step(Some(Target::at(target)), DT) == Ok(MissileStatus::Flying) {
            let gap = missile.position().distance(velocity * missile.age());
            assert!(
                gap > 3.0 || missile.age() > 3.0,
                "{gap} at {}",
                missile.age()
            );
        }
        assert_eq!(missile.status(), MissileStatus::Hit);
    }
}

#[test]
fn it_turns_at_once_for_a_target_behind_its_shooter() {
    let [clear, free] = [1.0, 0.0].map(|radius| {
        let missile =
            launcher()
                .launch(Vec2::X, Vec2::X)
                .with_shooter(Vec2::ZERO, Vec2::X * 11.0, radius);
        missile.time_to_hit(Target::at(vec2(-22.0, 2.0))).unwrap()
    });
    assert!(clear < 1.1 * free, "{clear} to {free}");
}

#[test]
fn a_tracker_that_starts_from_no_velocity_does_not_cost_it_its_lead() {
    let [late, early] = [DT, -1.0].map(|known_after| {
        let mut missile = launcher().launch(Vec2::ZERO, Vec2::X);
        while missile.status() == MissileStatus::Flying {
            let velocity = Vec2::Y * 13.0 * f32::from(missile.age() > known_after);
            let runner = Target::at(vec2(30.0, 13.0 * missile.age())).with_velocity(velocity);
            missile.step(Some(runner), DT).unwrap();
        }
        missile.age()
    });
    assert!(late < early + 0.1, "{late} to {early}");
}

#[test]
fn a_body_regains_its_speed_after_a_knock() {
    let (mut position, mut velocity) = (Vec3::ZERO, vec3(-1.0, 2.0, 0.0));
    for _ in 0..60 {
        velocity += launcher()
            .steer(position, velocity, Target::at(Vec3::X * 99.0), DT)
            .unwrap()
            .acceleration
            * DT;
        position += velocity * DT;
    }
    assert!((velocity.length() - 18.0).abs() < 0.01, "{velocity}");
}

#[test]
fn it_looks_where_a_lost_target_should_be_by_now() {
    let launcher = launcher().with_lost_target(LostTarget::GoToLastSeen);
    let mut missile = launcher.launch(Vec2::ZERO, Vec2::X);
    let car = |time: f32| vec2(50.0, 10.0 * time);
    missile
        .step(
            Some(Target::at(car(0.0)).with_velocity(vec2(0.0, 10.0))),
            DT,
        )
        .unwrap();
    let gaps = (0..240).map(|_| {
        missile.step(None, DT).unwrap();
        missile.position().distance(car(missile.age()))
    });
    assert!(gaps.fold(f32::MAX, f32::min) < 1.0);
}

#[test]
fn a_launch_hits_when_it_says_that_it_would() {
    let (mut dice, mut hits, mut wrong) = (Dice::new(21), 0, 0);
    let launcher = launcher()
        .with_lifetime(3.0)
        .with_lock_cone(Angle::degrees(100.0));
    for _ in 0..400 {
        let (place, velocity) = (flat(&mut dice, 5.0, 60.0), flat(&mut dice, 0.0, 14.0));
        let target = |time: f32| Target::at(place + velocity * time).with_velocity(velocity);
        let mut missile = launcher.launch(Vec2::ZERO, Vec2::X);
        while missile.step(Some(target(missile.age())), DT) == Ok(MissileStatus::Flying) {}
        match (
            launcher.time_to_hit(Vec2::ZERO, Vec2::X, target(0.0)),
            missile.status(),
        ) {
            (Ok(time), MissileStatus::Hit) if (time - missile.age()).abs() < 0.1 => hits += 1,
            (Err(Error::Expired | Error::OutsideLimits), MissileStatus::Expired) => {}
            _ => wrong += 1,
        }
    }
    // It flies its copy in longer steps, which can tip one that is at the very edge.
    assert!(hits > 120 && wrong <= 4, "{hits} hits, and {wrong} wrong");
}

#[test]
fn a_sentry_holds_its_missiles_for_a_target_that_would_outrun_their_fuel() {
    let shots = [5.0, 15.0].map(|speed| {
        let mut sentry = Sentry::<Vec2>::missiles(launcher().with_lifetime(3.0));
        let mut watcher = Watcher::new(1);
        let fired = (0..30u8).map(|step| {
            let target = Target::at(vec2(25.0 + speed * DT * f32::from(step), 0.0))
                .with_velocity(vec2(speed, 0.0));
            let seen = [watcher.observe(Sighting::known(target), DT).unwrap()];
            sentry
                .update(&Scene::new(&seen), DT)
                .unwrap()
                .shots()
                .count()
        });
        fired.sum::<usize>()
    });
    assert_eq!(shots, [1, 0]);
}

#[test]
fn it_gets_through_a_field_of_drifting_rocks() {
    let hits = hits_among_rocks([4.0, 12.0], 30.0);
    assert!(hits >= 180, "{hits}");
}

#[test]
fn it_takes_the_short_way_through_rocks_when_its_fuel_is_short() {
    let hits = hits_among_rocks([1.0, 6.0], 3.0);
    assert!(hits >= 176, "{hits}");
}

/// Of 200.
fn hits_among_rocks([slowest, fastest]: [f64; 2], lifetime: f32) -> usize {
    let mut dice = Dice::new(41);
    let (flights, target) = (200, vec2(60.0, 0.0));
    let hits = (0..flights).filter(|_| {
        let mut rocks = [(); 24].map(|()| {
            let at = vec2(
                dice.between(12.0, 50.0) as f32,
                dice.between(-25.0, 25.0) as f32,
            );
            (
                at,
                flat(&mut dice, slowest, fastest),
                dice.between(1.0, 3.0) as f32,
            )
        });
        let mut rocket = Launcher::new(25.0, Angle::radians(5.0), 1.5)
            .with_lifetime(lifetime)
            .launch(Vec2::ZERO, Vec2::X);
        while rocket.status() == MissileStatus::Flying {
            let cast = |ray: trueshot::Ray<Vec2>| {
                let entries = rocks.iter().filter_map(|&(at, _, radius)| {
                    let offset = at - ray.origin;
                    let half = (radius * radius - offset.perp_dot(ray.direction).powi(2)).sqrt();
                    let along = offset.dot(ray.direction);
                    (along + half >= 0.0).then_some((along - half).max(0.0))
                });
                entries.reduce(f32::min)
            };
            rocket
                .step_with_walls(Some(Target::at(target)), DT, cast)
                .unwrap();
            rocks.iter_mut().for_each(|rock| rock.0 += rock.1 * DT);
        }
        rocket.status() == MissileStatus::Hit
    });
    hits.count()
}
