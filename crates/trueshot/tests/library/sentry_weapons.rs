//! A sentry's weapons, its ledger, its fairness and its state.

use crate::support::assert_names;
use crate::support::range::*;
use glam::{Vec2, vec2};
use trueshot::*;

fn runner() -> Range {
    Range::of([walker(vec2(20.0, -4.0), Vec2::Y * 3.0)])
}

#[test]
fn the_rate_of_fire_is_the_same_at_any_frame_rate() {
    for (reload, burst, interval) in [
        (0.37, 1, 0.0),
        (0.002, 1, 0.0),
        (0.3, 4, 0.01),
        (0.2, 6, 0.0),
    ] {
        for dt in [1.0 / 240.0, DT, 0.11] {
            let mut range = Range::of([still(9.0, 0.0)]);
            let mut sentry = tower().with_reload(reload).with_burst(burst, interval);
            range.play(&mut sentry, 0.5);
            let frames = (10.0 / dt) as u32;
            let shots: usize = (0..frames)
                .map(|_| range.step(&mut sentry, dt).unwrap().shots().count())
                .sum();
            let burst = burst as f32;
            let wanted = frames as f32 * dt / (reload + (burst - 1.0) * interval) * burst;
            assert!(
                (shots as f32 - wanted).abs() <= burst,
                "{shots} for {wanted} at {dt}"
            );
        }
    }
    let mut steady = Sentry::beam().with_reload(0.0);
    let mut range = runner();
    range.play(&mut steady, 0.5);
    assert_eq!(range.shots(&mut steady, 1.0).len(), 60);
}

#[test]
fn muzzles_fire_in_turn_and_each_hits() {
    let offsets = [vec2(0.0, -1.0), vec2(0.5, 0.0), vec2(0.0, 1.0)];
    let mut range = runner();
    let turret = swivel(360.0).with_muzzle(Vec2::X);
    let mut sentry = tower()
        .with_turret(turret)
        .with_muzzles(&offsets)
        .with_reload(0.007);
    let mut count = 0;
    for (time, orders) in range.play(&mut sentry, 0.5) {
        for shot in orders.shots() {
            let muzzle =
                Vec2::from_angle(orders.yaw.to_radians()).rotate(Vec2::X + offsets[count % 3]);
            assert!(shot.muzzle == count % 3 && shot.origin.abs_diff_eq(muzzle, 1e-4));
            assert!(range.miss(&(time, shot)) < RADIUS / 2.0);
            count += 1;
        }
    }
    assert!(count > 60);
}

#[test]
fn a_spread_fills_its_cone_and_spares_the_allies_and_walls_in_it() {
    let sentry = tower().with_spread(Angle::degrees(10.0)).with_reload(0.004);
    let angles = |range: &mut Range, mut sentry| {
        let shots = range.shots(&mut sentry, 2.0);
        shots
            .iter()
            .map(|it| it.1.velocity.to_angle().to_degrees())
            .collect::<Vec<_>>()
    };
    let target = || Range::of([still(30.0, 0.0)]);
    let open = angles(&mut target(), sentry);
    for band in [-10.0..-5.0, -5.0..0.0, 0.0..5.0, 5.0..10.0] {
        let share = open.iter().filter(|it| band.contains(*it)).count() as f32 / open.len() as f32;
        assert!((0.19..0.31).contains(&share), "{share}");
    }
    assert_ne!(open, angles(&mut target(), sentry.with_seed(1)));
    // The last is behind the target.
    for (friend, is_spared) in [
        (vec2(20.0, 4.2), true),
        (vec2(20.0, 4.8), false),
        (vec2(3.0, 1.8), false),
        (vec2(40.0, 5.0), true),
    ] {
        let mut range = Range {
            allies: vec![Ally::sphere(Target::at(friend), 1.0)],
            ..target()
        };
        let fired = angles(&mut range, sentry);
        let clearance = |degrees: &f32| {
            Vec2::from_angle(degrees.to_radians())
                .perp_dot(friend)
                .abs()
        };
        assert!(
            fired.iter().all(|it| clearance(it) > 1.0) && (is_spared || !fired.is_empty()),
            "{friend}"
        );
    }
    let mut range = Range {
        walls: vec![[vec2(10.0, 0.5), vec2(11.0, 9.0)]],
        ..target()
    };
    let fired = angles(&mut range, sentry);
    assert!(
        fired.len() * 10 > open.len() * 9
            && fired.iter().all(|it| it.to_radians().tan() * 11.0 < 0.5)
    );
}

#[test]
fn a_splash_is_aimed_where_it_catches_most() {
    let crowd = || {
        let places = [
            (6.0, 0.0),
            (20.0, 10.0),
            (24.0, 10.0),
            (22.0, 11.0),
            (22.0, 9.0),
            (6.0, 4.5),
            (28.5, 10.0),
        ];
        Range::of(places.map(|(x, y)| walker(vec2(x, y), Vec2::Y * 2.0)))
    };
    let caught = |mut sentry: Sentry<Vec2>| {
        let mut range = crowd();
        let shots = range.shots(&mut sentry, 3.0);
        let (time, shot) = shots.last().unwrap();
        let burst = shot.origin + shot.velocity * shot.time;
        let ids = 0..range.scripts.len();
        ids.filter(|&id| range.scripts[id](time + shot.time).distance(burst) < 3.0)
            .collect::<Vec<_>>()
    };
    let direct = tower().with_splash(3.0).with_reload(1.0);
    assert_eq!(caught(direct), [1, 2, 3, 4]);
    assert_eq!(caught(direct.with_priority(Priority::Nearest)), [0]);
    let mortar = direct.with_drawn_lob(5.0);
    assert_eq!(caught(mortar), [1, 2, 3, 4]);
    assert_eq!(caught(mortar.with_priority(Priority::Nearest)), [0, 5]);
    let shot = crowd().shots(&mut { mortar }, 1.0)[0].1;
    assert_eq!(
        [0.0, 0.5, 1.0].map(|part| shot.height_at(part * shot.time)),
        [0.0, 5.0, 0.0]
    );
}

#[test]
fn the_ledger_counts_splash_and_is_not_fooled_by_a_shot_that_has_landed() {
    let mut range = Range::of([still(20.0, 0.0), still(21.0, 1.0)]);
    range.healths = vec![30.0; 2];
    let mut sentry = tower().with_damage(10.0).with_splash(3.0).with_reload(0.05);
    let frames = range.play(&mut sentry, 0.5);
    assert_eq!(
        frames.iter().map(|it| it.1.shots().count()).sum::<usize>(),
        3
    );
    assert_eq!(frames.last().unwrap().1.hold, Some(Hold::Doomed));

    // One has landed, and one is in the air.
    let mut range = Range {
        healths: vec![30.0],
        ..Range::of([still(20.0, 0.0)])
    };
    let mut sentry = tower().with_damage(10.0).with_reload(0.26);
    assert_eq!(range.shots(&mut sentry, 0.62).len(), 2);
    range.healths = vec![20.0];
    assert_eq!(range.shots(&mut sentry, 0.07).len(), 1);
}

#[test]
fn missiles_leave_a_fixed_rack_within_their_lock_cone_and_each_weaves_its_own_way() {
    let launcher =
        Launcher::new(20.0, Angle::degrees(180.0), RADIUS).with_weave(Angle::degrees(20.0), 1.0, 0);
    let rack = |launcher| {
        Sentry::missiles(launcher)
            .with_turret(swivel(0.0))
            .with_burst(2, 0.0)
            .with_reload(9.0)
    };
    let behind = || Range::of([still(-10.0, 30.0)]);
    let shots = behind().shots(&mut rack(launcher), 1.0);
    let flights = [0, 1].map(|i| {
        let mut missile = shots[i].1.missile().unwrap();
        while missile.step(Some(Target::at(vec2(-10.0, 30.0))), DT) == Ok(MissileStatus::Flying) {}
        assert!(missile.status() == MissileStatus::Hit && missile.age() < 1.5 * shots[i].1.time);
        missile.position()
    });
    assert_ne!(flights[0], flights[1]);
    let narrow = launcher.with_lock_cone(Angle::degrees(60.0));
    assert!(behind().shots(&mut rack(narrow), 1.0).is_empty());
    let mut facing_a_wall = Range {
        walls: vec![[vec2(1.0, -2.0), vec2(2.0, 2.0)]],
        ..behind()
    };
    assert!(facing_a_wall.shots(&mut rack(launcher), 1.0).is_empty());
}

#[test]
fn a_marksman_lands_its_share_with_a_learner_or_without() {
    for mut learner in [None, Some(Box::new(Learner::new(30.0)))] {
        let strafe = |time: f32| vec2(20.0, 4.0 * ((time % 2.0) - 1.0).abs());
        let script: fn(f32) -> Vec2 = if learner.is_some() {
            strafe
        } else {
            |time| vec2(20.0, 0.1 * time)
        };
        let judge = Range::of([Box::new(script) as Script]);
        let (mut watcher, mut sentry) =
            (Watcher::new(0), tower().with_marksman(Marksman::new(0.3)));
        let (mut shots, mut hits) = (0.0, 0.0);
        for time in (0..3600_u16).map(|frame| f32::from(frame) * DT) {
            let sighting = Sighting::at(script(time)).with_radius(RADIUS);
            let sighting = learner
                .as_deref_mut()
                .into_iter()
                .fold(sighting, Sighting::with_learner);
            let targets = [watcher.observe(sighting, DT).unwrap()];
            for shot in sentry.update(&Scene::new(&targets), DT).unwrap().shots() {
                let miss = judge.miss(&(time, shot));
                assert!(time < 10.0 || miss < 10.0 * RADIUS);
                sentry.record(miss < RADIUS);
                (shots, hits) = (shots + 1.0, hits + f32::from(miss < RADIUS));
            }
        }
        assert!(
            shots > 200.0 && (hits / shots - 0.3_f32).abs() < 0.03,
            "{hits} of {shots}"
        );
    }
}

#[test]
fn a_learner_makes_it_hit_a_strafer_and_a_least_chance_holds_its_fire() {
    let script = |time: f32| vec2(25.0, 8.0 * ((time % 1.0) - 0.5).abs());
    let judge = Range::of([Box::new(script) as Script]);
    let score = |min_chance: Option<f32>| {
        let (mut watcher, mut learner) = (Watcher::new(0), Box::new(Learner::new(30.0)));
        let mut sentry = tower()
            .with_reload(0.23)
            .with_min_chance(min_chance.unwrap_or(0.0));
        let mut shots = vec![];
        for time in (0..1200_u16).map(|frame| f32::from(frame) * DT) {
            let sighting = Sighting::at(script(time)).with_radius(RADIUS);
            let sighting = if min_chance.is_some() {
                sighting.with_learner(&mut learner)
            } else {
                sighting
            };
            let targets = [watcher.observe(sighting, DT).unwrap()];
            let orders = sentry.update(&Scene::new(&targets), DT).unwrap();
            shots.extend(orders.shots().map(|shot| (time, shot)));
        }
        assert!(
            shots
                .iter()
                .all(|it| it.1.chance >= min_chance.unwrap_or(1.0))
        );
        (
            shots.iter().filter(|it| judge.miss(it) < RADIUS).count(),
            shots.len(),
        )
    };
    let [plain, learned, careful] = [None, Some(0.0), Some(0.7)].map(score);
    assert!(
        plain.0 < 20 && learned.0 > 65 && learned.1 > 80,
        "{plain:?} {learned:?}"
    );
    assert!(
        careful.1 - careful.0 < learned.1 - learned.0 && careful.0 * 10 >= careful.1 * 7,
        "{careful:?}"
    );
}

#[test]
fn a_copy_and_a_saved_one_carry_on_to_the_same_bits() {
    let circling =
        || Range {
            healths: vec![9.0; 2],
            ..Range::of([10.0, -14.0].map(|x| {
                Box::new(move |time| vec2(x, 0.0) + Vec2::from_angle(time) * 4.0) as Script
            }))
        };
    let mut sentry = (tower()
        .with_spread(Angle::degrees(1.0))
        .with_burst(3, 0.05)
        .with_damage(2.0))
    .with_muzzles(&[Vec2::Y, Vec2::NEG_Y])
    .with_gunner(Gunner::new().with_reaction(0.1));
    let mut range = circling();
    range.play(&mut sentry, 1.1);
    #[derive(serde::Serialize, serde::Deserialize)]
    struct Game {
        sentry: Sentry<Vec2>,
        watchers: Vec<Watcher<Vec2>>,
    }
    let game = Game {
        sentry,
        watchers: range.watchers.clone(),
    };
    let time = range.time;
    let future = range.play(&mut sentry, 2.0);
    assert!(future.iter().filter(|it| it.1.hold.is_none()).count() > 8);
    for Game {
        mut sentry,
        watchers,
    } in [
        serde_json::from_str(&serde_json::to_string(&game).unwrap()).unwrap(),
        ron::from_str(&ron::to_string(&game).unwrap()).unwrap(),
        toml::from_str(&toml::to_string(&game).unwrap()).unwrap(),
        postcard::from_bytes(&postcard::to_allocvec(&game).unwrap()).unwrap(),
        game,
    ] {
        assert_eq!(
            Range {
                watchers,
                time,
                ..circling()
            }
            .play(&mut sentry, 2.0),
            future
        );
    }
}

#[test]
fn a_short_file_gets_the_usual_defaults_and_a_wrong_one_is_refused() {
    let read = |text| toml::from_str::<Sentry<Vec2>>(text).map_err(|error| error.to_string());
    assert_eq!(
        read("beam = true\nrange = 9"),
        Ok(Sentry::beam().with_range(9.0))
    );
    assert!(read("reload = 2").unwrap_err().contains("one of a gun"));
    assert!(
        read("beam = true\nreload = -2")
            .unwrap_err()
            .contains("reload must not be negative")
    );
}

#[test]
fn bad_input_is_named_and_changes_nothing() {
    let falling = Sentry::new(Gun::new(9.0).with_gravity(Vec2::NEG_Y));
    let launcher = Launcher::new(9.0, Angle::degrees(90.0), 1.0);
    for (sentry, field) in [
        (Sentry::new(Gun::new(0.0)), "speed"),
        (tower().with_reload(-1.0), "reload"),
        (tower().with_burst(0, 0.1), "burst"),
        (tower().with_muzzles(&[Vec2::X; 9]), "muzzles"),
        (tower().with_range(-1.0), "range"),
        (tower().with_min_chance(2.0), "min_chance"),
        (tower().with_turret(swivel(-1.0)), "joint.max_rate"),
        (tower().with_priority(Priority::Weakest), "health"),
        (
            tower().with_gunner(Gunner::new().with_reaction(-1.0)),
            "reaction",
        ),
        (falling.with_drawn_lob(1.0), "drawn_lob"),
        (Sentry::beam().with_drawn_lob(1.0), "drawn_lob"),
        (
            Sentry::missiles(launcher).with_marksman(Marksman::new(0.5)),
            "marksman",
        ),
    ] {
        let mut copy = sentry;
        assert_names(runner().step(&mut copy, DT), field);
        assert_eq!(copy, sentry);
    }
    let (mut range, mut sentry) = (runner(), tower());
    range.play(&mut sentry, 0.3);
    let before = sentry;
    assert_eq!(
        range.step(&mut sentry, 0.0).unwrap().hold,
        Some(Hold::Paused)
    );
    assert_eq!(sentry, before);
    let far = [((), Target::at(Vec2::X))];
    assert_names(
        swivel(9.0).choose(&Gun::new(9.0), far, None, Priority::First),
        "priority",
    );
}

#[test]
fn a_shot_that_is_dodged_comes_off_the_ledger_at_once() {
    let dodger = |turn_at: f32| {
        let mut range =
            Range::of([Box::new(move |t: f32| vec2(60.0, -4.0 * (t - turn_at).abs())) as Script]);
        range.healths = vec![10.0];
        range.shots(&mut tower().with_damage(10.0), 1.4)
    };
    assert_eq!(dodger(5.0).len(), 1);
    let shots = dodger(0.6);
    assert!(
        shots.len() == 2 && (0.6..0.75).contains(&shots[1].0),
        "{shots:?}"
    );
}

#[test]
fn the_ledger_counts_for_less_while_shots_miss_and_in_full_once_they_land() {
    let (mut range, mut sentry) = (Range::of([still(60.0, 0.0)]), tower().with_damage(10.0));
    range.healths = vec![10.0];
    range.play(&mut sentry, 8.0);
    assert!(range.shots(&mut sentry, 2.0).len() >= 7);
    range.healths = vec![1000.0];
    for _ in 0..8 {
        range.play(&mut sentry, 0.25);
        range.healths[0] -= 10.0;
    }
    range.healths = vec![10.0];
    range.play(&mut sentry, DT);
    assert_eq!(range.shots(&mut sentry, 1.4).len(), 1);
}

#[test]
fn a_fixed_gun_fires_whenever_its_shot_would_touch() {
    for (aside, shot_radius, fires) in [
        (0.4, 0.0, true),
        (0.6, 0.0, false),
        (1.2, 1.0, true),
        (1.6, 1.0, false),
    ] {
        let mut sentry = tower()
            .with_turret(swivel(0.0))
            .with_shot_radius(shot_radius);
        let shots = Range::of([still(20.0, aside)]).shots(&mut sentry, 1.0);
        assert_eq!(!shots.is_empty(), fires, "{aside} aside");
    }
}

#[test]
fn a_new_sentry_carries_on_with_an_old_ones_aim_and_reload() {
    let (mut range, mut old) = (runner(), tower().with_reload(5.0));
    assert_eq!(range.shots(&mut old, 1.0).len(), 1);
    let mut new = Sentry::new(Gun::new(90.0)).with_turret(swivel(500.0));
    new.carry_on_from(&old);
    let outline = |it: &Sentry<Vec2>| (it.target(), it.ready_in(), it.turret().yaw());
    assert_eq!(outline(&new), outline(&old));
    assert_eq!(range.shots(&mut new, 4.0).len(), 0);
    let shots = range.shots(&mut new, 0.5);
    assert!(shots.len() == 1 && range.miss(&shots[0]) < 0.1);
}
