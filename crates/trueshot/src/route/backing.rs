//! Backing out of a place with no way forward.
//!
//! It stands, thinks of a few moves, and has the pilot look for a way on from where they end. It makes them only once that
//! is found, so before a shut gate it stays where it is.

use super::manoeuvre::{Manoeuvre, Move, Purpose};
use crate::math::{Lane, Vec3, noise};
use crate::pilot::{Goal, Pilot, Rays};
use crate::{Float, Vehicle};

/// The chance that it drops the moves that it is trying, on each step. The pilot mostly needs a few.
const IMPATIENCE: f64 = 0.2;
/// The chances of trying from where it stands, and of a turn in several points.
const STAYS: f64 = 0.15;
const TURNS_ROUND: f64 = 0.3;
/// The furthest that it backs, in turning radii: at first, and how much more for each second that it has waited.
const FIRST_REACH: f64 = 1.5;
const REACH_A_SECOND: f64 = 8.0;
const MOST_REACH: f64 = 40.0;

impl<V: Copy, T: Float> Vehicle<V, T> {
    pub(super) fn roll_dice(&mut self) -> f64 {
        self.memory.rolls = self.memory.rolls.wrapping_add(1);
        // Two that face each other must not have the same ideas.
        let seed = self.position.0.iter().fold(0, |seed: u32, it| {
            seed.rotate_left(11) ^ (it.widen() as f32 + 0.0).to_bits()
        });
        noise(seed, self.memory.rolls)
    }

    /// One step of the search, for a vehicle that has stood for `waited` seconds.
    pub(super) fn seek_way_out(
        &mut self,
        goal: &Goal<'_>,
        waited: f64,
        rays: &mut Rays<'_>,
        dt: f64,
    ) {
        if self.memory.manoeuvre.is_none() || self.roll_dice() < IMPATIENCE {
            let start = Manoeuvre::new(self.stance([goal.guess - self.place(); 2]), Purpose::Trial);
            let reach = (FIRST_REACH + REACH_A_SECOND * waited).at_most(MOST_REACH);
            let trial = match self.roll_dice() {
                roll if roll < STAYS => None,
                roll if roll < STAYS + TURNS_ROUND => self.any_turn_round(start, rays),
                _ => self.any_shuffle(start, reach, rays),
            };
            self.memory.manoeuvre = Some(trial.unwrap_or(start));
            self.pilot = Pilot {
                rolls: self.pilot.rolls,
                ..Pilot::default()
            };
            self.pilot.distrust_from(0.0);
        }
        let Some(trial) = self.memory.manoeuvre else {
            return;
        };
        let mut ghost = *self;
        ghost.set_place(trial.end().point);
        ghost.direction = Vec3::narrow(trial.end().nose);
        self.pilot.plan_ahead(&ghost.craft(dt), goal, rays);
        if self.pilot.arrives() {
            self.memory.manoeuvre = trial.moves().next().map(|_| {
                let mut found = trial;
                found.purpose = Purpose::BackingOut;
                found
            });
        }
    }

    /// Up to three moves that fit, mostly backward.
    pub(super) fn any_shuffle(
        &mut self,
        mut manoeuvre: Manoeuvre,
        reach: f64,
        rays: &mut Rays<'_>,
    ) -> Option<Manoeuvre> {
        let may_back = self.top_reverse_speed() > 0.0;
        for _ in 0..1 + (3.0 * self.roll_dice()) as u32 {
            let steer = [0.0, 1.0, 0.0, -1.0][(4.0 * self.roll_dice()) as usize];
            let length = self.roll_dice() * if steer == 0.0 { reach } else { 1.6 };
            let backs = may_back && self.roll_dice() < 0.8;
            let wanted = Move {
                steer,
                length: if backs { -length } else { length },
            };
            if let Some(fitted) = self.outline().shortened(manoeuvre.end(), wanted, rays) {
                manoeuvre = manoeuvre.and(fitted)?;
            }
        }
        Some(manoeuvre)
    }

    /// To and fro at full lock, each time as far as there is room.
    fn any_turn_round(
        &mut self,
        mut manoeuvre: Manoeuvre,
        rays: &mut Rays<'_>,
    ) -> Option<Manoeuvre> {
        let [side, mut gear] = [(); 2].map(|()| if self.roll_dice() < 0.5 { 1.0 } else { -1.0 });
        let mut left = 0.5 + 3.0 * self.roll_dice();
        while left > 0.01 {
            let fitted = self.outline().shortened(
                manoeuvre.end(),
                Move {
                    steer: side * gear,
                    length: gear * left,
                },
                rays,
            );
            let Some(longer) = fitted.and_then(|it| manoeuvre.and(it)) else {
                break;
            };
            (manoeuvre, left, gear) = (longer, left - fitted?.length.abs(), -gear);
        }
        Some(manoeuvre)
    }
}
