//! A learner against players who fight back. `-- --nocapture` prints the manual's tables.

use crate::support::opponents::*;
use crate::support::{Dice, assert_names, assert_near};
use glam::Vec2;
use trueshot::*;

const RELOAD: f32 = 0.55;

fn gun() -> Gun<Vec2> {
    Gun::new(SHOT_SPEED)
}

fn sentry() -> Sentry<Vec2> {
    Sentry::new(gun())
        .with_base(Base::at(MUZZLE))
        .with_reload(RELOAD)
}

fn share(hits: &[bool]) -> f32 {
    hits.iter().filter(|&&hit| hit).count() as f32 / hits.len() as f32
}

fn mean(chances: &[f32]) -> f32 {
    chances.iter().sum::<f32>() / chances.len() as f32
}

/// Plays until there have been this many shots. `shoot` gives each frame's, with their chances.
fn play(
    mut arena: Arena,
    shots: usize,
    mut shoot: impl FnMut(&Arena) -> Vec<(Vec2, f32)>,
) -> (Vec<bool>, Vec<f32>) {
    let mut chances = Vec::new();
    for _ in 0..200 * shots {
        arena.step();
        for (velocity, chance) in shoot(&arena) {
            arena.fire(velocity);
            chances.push(chance);
        }
        if chances.len() >= shots {
            (0..200).for_each(|_| arena.step());
            return (arena.hits, chances);
        }
    }
    panic!("it fired only {} shots", chances.len());
}

/// A sentry with no set-up but the learner in the sighting, and the level's ray cast.
fn by_sentry(arena: Arena, shots: usize, mut sentry: Sentry<Vec2>) -> (Vec<bool>, Vec<f32>) {
    let (mut learner, mut watcher) = (Box::new(Learner::new(30.0)), Watcher::new(1));
    play(arena, shots, |arena| {
        let sighting = Sighting::at(arena.player)
            .with_radius(RADIUS)
            .with_learner(&mut learner);
        let targets = [watcher.observe(sighting, DT).unwrap()];
        let cast = |ray| arena.cast(ray);
        let orders = sentry
            .update(&Scene::new(&targets).with_terrain(&cast), DT)
            .unwrap();
        orders.shots().map(|it| (it.velocity, it.chance)).collect()
    })
}

/// Fires whatever `aim` gives, once it is loaded.
fn by_hand(
    arena: Arena,
    shots: usize,
    mut aim: impl FnMut(&mut Learner<Vec2>, &Arena) -> Vec<Shot<Vec2>>,
) -> Vec<bool> {
    let (mut learner, mut ready_in) = (Box::new(Learner::new(30.0)), 0.1);
    let shoot = |arena: &Arena| {
        learner.observe(arena.player, DT).unwrap();
        ready_in -= DT;
        let shots = if ready_in <= 0.0 {
            aim(&mut learner, arena)
        } else {
            Vec::new()
        };
        ready_in = if shots.is_empty() { ready_in } else { RELOAD };
        shots.iter().map(|shot| (shot.velocity, 0.0)).collect()
    };
    play(arena, shots, shoot).0
}

fn full_lead(_: &mut Learner<Vec2>, arena: &Arena) -> Vec<Shot<Vec2>> {
    let runner = Target::at(arena.player).with_velocity(arena.velocity());
    gun()
        .aim_clear(MUZZLE, runner, |ray| arena.cast(ray))
        .into_iter()
        .collect()
}

#[test]
fn a_sentry_gives_an_honest_chance_against_every_style_and_beats_a_full_lead() {
    for style in STYLES {
        let (hits, chances) = by_sentry(Arena::new(style, 1), 400, sentry());
        let [hit, said] = [share(&hits[30..]), mean(&chances[30..])];
        let lead = share(&by_hand(Arena::new(style, 1), 400, full_lead)[30..]);
        println!(
            "{style:?}: a full lead hits {lead:.3}, and a learner {hit:.3}, with a chance of {said:.3}"
        );
        assert_near(said, hit.into(), 0.05);
        assert_near(mean(&chances[30..230]), share(&hits[30..230]).into(), 0.05);
        let least = match style {
            Style::Sidestepper(0.9) => 0.75,
            Style::Sidestepper(_) => 0.4,
            Style::Avoider => 0.2,
            _ => lead,
        };
        assert!(hit >= least, "{style:?}: {hit} is under {least}");
    }
}

#[test]
fn being_told_of_shots_helps_against_those_who_dodge_them() {
    for style in [Style::Sidestepper(0.9), Style::Avoider] {
        let [told, untold] = [true, false].map(|is_told| {
            let dice = &mut Dice::new(2);
            share(&by_hand(Arena::new(style, 2), 800, |learner, _| {
                // A steady beat would show in their habits alone.
                if dice.chance(0.97) {
                    return Vec::new();
                }
                let shot = learner.aim(&gun(), MUZZLE, RADIUS).unwrap().shot;
                if is_told {
                    learner.fired(&gun(), &shot, RADIUS).unwrap();
                }
                vec![shot]
            }))
        });
        assert!(told > 1.15 * untold, "{style:?}: {told} to {untold}");
    }
}

#[test]
fn it_is_not_behind_a_full_lead_in_the_first_ten_seconds() {
    for style in STYLES {
        let [mut ours, mut lead] = [Vec::new(), Vec::new()];
        for seed in 0..40 {
            ours.extend(by_sentry(Arena::new(style, seed), 18, sentry()).0);
            lead.extend(by_hand(Arena::new(style, seed), 18, full_lead));
        }
        // Two standard errors of the difference.
        let luck = 2.0 * (2.0 * share(&lead) * (1.0 - share(&lead)) / lead.len() as f32).sqrt();
        println!(
            "{style:?}: a full lead hits {:.3}, and a learner {:.3}",
            share(&lead),
            share(&ours)
        );
        assert!(share(&ours) >= share(&lead) - luck, "{style:?}");
    }
}

#[test]
fn a_sentry_leads_its_first_shot_and_one_position_gives_little_chance() {
    let (mut learner, mut watcher, mut sentry) =
        (Box::new(Learner::new(30.0)), Watcher::new(1), sentry());
    for frame in 0..5 {
        let player = Vec2::Y * RUN * DT * frame as f32;
        let sighting = Sighting::at(player)
            .with_radius(RADIUS)
            .with_learner(&mut learner);
        let targets = [watcher.observe(sighting, DT).unwrap()];
        assert!(frame > 0 || targets[0].aim(&gun(), MUZZLE).unwrap().chance < 0.2);
        if let Some(shot) = sentry
            .update(&Scene::new(&targets), DT)
            .unwrap()
            .shots()
            .next()
        {
            return assert_near(
                shot.point.y,
                (player.y + RUN * shot.time).into(),
                RADIUS.into(),
            );
        }
    }
    panic!("it did not fire");
}

#[test]
fn a_marksman_lands_its_share_on_a_dodger_with_no_word_of_its_hits() {
    for (style, wanted) in [
        (Style::Sidestepper(0.9), 0.3),
        (Style::Sidestepper(0.5), 0.3),
        (Style::Avoider, 0.15),
    ] {
        let marksman = sentry().with_marksman(Marksman::new(wanted));
        let (hits, chances) = by_sentry(Arena::new(style, 3), 600, marksman);
        assert_near(share(&hits[30..]), wanted.into(), 0.05);
        assert_near(mean(&chances[30..]), share(&hits[30..]).into(), 0.05);
    }
}

#[test]
fn a_marksman_that_alone_is_told_of_its_hits_gives_an_honest_chance() {
    let (mut learner, mut sniper) = (Box::new(Learner::new(30.0)), Marksman::new(1.0));
    let (mut arena, mut chances) = (Arena::new(Style::Perfect, 4), Vec::new());
    for _ in 0..100 {
        for _ in 0..200 {
            arena.step();
            learner.observe(arena.player, DT).unwrap();
        }
        arena
            .hits
            .last()
            .into_iter()
            .for_each(|&has_hit| sniper.record(has_hit));
        let guess = sniper
            .aim(&learner, &gun(), MUZZLE, RADIUS, [0.5; 2])
            .unwrap();
        arena.fire(guess.shot.velocity);
        chances.push(guess.chance);
    }
    assert_near(mean(&chances[30..]), share(&arena.hits[30..]).into(), 0.05);
}

#[test]
fn a_sentry_that_waits_for_a_good_chance_tries_again_after_a_dodger() {
    let (hits, chances) = by_sentry(Arena::new(Style::Perfect, 5), 400, sentry());
    assert!(mean(&chances[30..]) < 0.1 && share(&hits) < 0.1);
    // This panics if it stops for good.
    let choosy = sentry().with_min_chance(0.1).with_reload(0.1);
    assert_eq!(
        by_sentry(Arena::new(Style::Perfect, 5), 60, choosy).0.len(),
        60
    );
}

/// The share of the volleys of three that hit at least once.
fn volley_share(hits: &[bool]) -> f32 {
    share(
        &hits
            .chunks(3)
            .map(|volley| volley.contains(&true))
            .collect::<Vec<_>>(),
    )
}

#[test]
fn a_volley_hits_more_often_than_the_best_shot_or_a_fixed_fan() {
    let styles = [
        Style::Keyboard(0.4),
        Style::Strafer,
        Style::Sidestepper(0.5),
    ];
    let over_styles = |play: &dyn Fn(Arena) -> Vec<bool>| {
        mean(&styles.map(|style| volley_share(&play(Arena::new(style, 6)))))
    };
    let told = |learner: &mut Learner<Vec2>, shots: Vec<Shot<Vec2>>| {
        learner.fired(&gun(), &shots[0], RADIUS).unwrap();
        shots
    };
    let fan = |degrees: f32| {
        over_styles(&|arena| {
            by_hand(arena, 900, |learner, _| {
                let best = learner.aim(&gun(), MUZZLE, RADIUS).unwrap().shot.direction;
                let ways = [0.0, -degrees, degrees]
                    .map(|it| Vec2::from_angle(it.to_radians()).rotate(best));
                told(
                    learner,
                    ways.map(|way| gun().fire(MUZZLE, way, 1.0).unwrap()).into(),
                )
            })
        })
    };
    let volley = over_styles(&|arena| {
        by_hand(arena, 900, |learner, _| {
            let shots = learner
                .volley(&gun(), MUZZLE, RADIUS, 3)
                .unwrap()
                .map(|it| it.shot)
                .collect();
            told(learner, shots)
        })
    });
    let (single, fans) = (fan(0.0), [3.5, 7.0, 12.0].map(fan));
    let bursts = [0.0, 0.04].map(|interval| {
        over_styles(&|arena| by_sentry(arena, 900, sentry().with_burst(3, interval)).0)
    });
    println!(
        "the best shot {single:.3}, fans {fans:.3?}, a volley {volley:.3}, bursts {bursts:.3?}"
    );
    for ours in [volley, bursts[0], bursts[1]] {
        assert!(ours >= 1.3 * single && fans.iter().all(|&fan| ours > fan));
    }
}

#[test]
fn a_volley_at_a_sure_target_all_hits_and_a_bad_count_is_refused() {
    let mut learner = Box::new(Learner::new(30.0));
    for frame in 0..900 {
        learner
            .observe(Vec2::Y * (frame as f32 * DT - 15.0), DT)
            .unwrap();
    }
    let volley = |count| {
        learner
            .volley(&gun(), MUZZLE, RADIUS, count)
            .map(Vec::from_iter)
    };
    let best = learner.aim(&gun(), MUZZLE, RADIUS).unwrap();
    assert_eq!(volley(16).unwrap(), [best; 16]);
    assert_names(volley(0), "count");
    assert_names(volley(17), "count");

    let (before, mut shot) = (learner.clone(), best.shot);
    assert_names(learner.fired(&gun(), &shot, 0.0), "radius");
    shot.velocity.x = f32::NAN;
    assert_names(learner.fired(&gun(), &shot, RADIUS), "shot");
    assert_eq!(learner, before);
}
