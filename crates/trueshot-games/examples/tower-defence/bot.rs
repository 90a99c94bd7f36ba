//! A player for tests and screenshots.

use crate::road;
use crate::rules::{Defence, Input};
use crate::towers::Kind;
use fastrand::Rng;
use macroquad::math::vec2;

/// Builds two cannons for each mortar, at random places beside the road.
pub fn bot(game: &Defence, rng: &mut Rng) -> Input {
    let kind = if game.towers.len() % 3 == 2 {
        Kind::Mortar
    } else {
        Kind::Cannon
    };
    let cursor = vec2(100.0 + 700.0 * rng.f32(), 100.0 + 450.0 * rng.f32());
    Input {
        cursor,
        build: (road::to_road(cursor).length() < 60.0).then_some(kind),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::aiming::{self, BULLET_LIFETIME};
    use crate::road::{CREEP_RADIUS, Creep};
    use crate::towers::{Projectile, Tower};
    use trueshot_games::{Game, Outcome, play};

    #[test]
    fn the_bot_wins_and_an_idle_player_loses() {
        for seed in 0..3 {
            assert_eq!(
                play(seed, 300.0, bot).outcome(),
                Some(Outcome::Won),
                "seed {seed}"
            );
            let idle: Defence = play(seed, 300.0, |_, _| Input::default());
            assert_eq!(idle.outcome(), Some(Outcome::Lost), "seed {seed}");
        }
    }

    fn lands(mut shot: Projectile, mut creep: Creep) -> bool {
        loop {
            let before = shot.position;
            shot.fly();
            creep.walk();
            let after = shot.position;
            match shot.kind {
                Kind::Mortar if shot.has_landed() => {
                    return after.distance(creep.position) < CREEP_RADIUS;
                }
                Kind::Cannon if aiming::hits(before, after, &creep) => return true,
                Kind::Cannon if shot.age >= BULLET_LIFETIME => return false,
                _ => {}
            }
        }
    }

    #[test]
    fn shots_hit_creeps_round_the_bends() {
        for kind in [Kind::Cannon, Kind::Mortar] {
            let mut fired = 0;
            let mut hits = 0;
            for place in [
                vec2(220.0, 200.0),
                vec2(220.0, 440.0),
                vec2(530.0, 230.0),
                vec2(700.0, 400.0),
            ] {
                let mut towers = [Tower::new(kind, place)];
                let mut creeps = [Creep::new(0, 70.0, 100.0)];
                while !creeps[0].ahead.is_empty() {
                    for shot in aiming::guard(&mut towers, &mut creeps) {
                        fired += 1;
                        hits += u32::from(lands(shot, creeps[0].clone()));
                    }
                    creeps[0].walk();
                }
            }
            println!("{hits} of {fired} hit");
            assert!(fired >= 12 && hits == fired);
        }
    }
}
