//! The futures that a learner thinks possible, and how likely each is.
//!
//! Its habits give three kinds: [replays](super::replay) of what this player did before, what
//! [players in general](super::prior) do, which counts until there are good replays, and the
//! [smooth curves](super::curves) that a machine would keep to. A shot adds the player's
//! [reactions](super::reactions) to it.

use super::Point;
use super::future::{Future, Futures};
use super::habit::{Habit, Up};
use super::knowledge::Knowledge;
use super::replay::HABITS;
use crate::error::{Field, Rule};
use crate::math::Lane;
use crate::{Error, Float};

/// The prior's weight beside 1 for all the replays, with no memory, and the moments that halve it.
const PRIOR_WEIGHT: f32 = 5.0;
const PRIOR_MOMENTS: f32 = 45.0;
/// That is halved again if the replays agree this well: it is their variance, in usual speeds.
const AGREEMENT: f32 = 0.03;
/// It is halved too, and so is a curve's, if the nearest replay is only this unlike the present. The
/// prior keeps at least the share below, since a replay can match and still mislead.
const FAMILIAR: f32 = 0.015;
const LEAST_NOVELTY: f32 = 0.35;
/// With fewer replays than this, their agreement and their likeness may be luck.
const FEW: usize = 32;
/// A place where they have never been may well be inside a wall. It counts as this many visits.
const UNVISITED: f32 = 0.65;
/// The longest forecast, in seconds.
const LONGEST: f64 = 1e5;

/// The present, as every kind of future needs it.
pub(super) struct Moment<'a, T> {
    pub known: &'a Knowledge<T>,
    pub here: Point,
    pub up: Up,
    pub habit: Habit,
    pub velocity: Point,
    /// The usual speed.
    pub speed: f32,
    /// As [`Knowledge::floors`] gives them.
    pub floor: f32,
    pub landing: f32,
    /// How far ahead it looks, from the newest position.
    pub seconds: f32,
}

impl<'a, T: Float> Moment<'a, T> {
    /// For looking `seconds` ahead of now.
    pub fn new(known: &'a Knowledge<T>, seconds: f64) -> Result<Self, Error> {
        Field::Time.require(seconds <= LONGEST, Rule::TooLarge)?;
        let [floor, landing] = known.floors();
        Ok(Self {
            known,
            here: known.here(),
            up: known.frame_up(),
            habit: known.habit(0.0, known.pace.since_tick),
            velocity: known.velocity(),
            speed: known.usual_speed(),
            floor,
            landing,
            seconds: (seconds as f32 + known.pace.age).at_least(f32::EPSILON),
        })
    }

    /// One that stands still, and comes down where a jump would.
    pub fn blank(&self) -> Future {
        Future {
            floor: self.landing.at_least(self.floor),
            ..Future::NONE
        }
    }

    /// Adds the futures of their habits: all that there may be for an `effort` of 1, and fewer for less.
    pub fn foresee(&self, effort: f32, futures: &mut Futures) {
        let replayed = Future {
            floor: self.floor,
            ..Future::NONE
        };
        let start = futures.len();
        let most = ((HABITS as f32 * effort) as usize).clamp(HABITS / 4, HABITS);
        self.replay_habits(most, replayed, futures);
        let nearest = futures.get(start).map_or(0.0, |future| future.unlike);
        // Replays of level ground only seem to match a slope.
        let is_new = futures.len() - start < most.min(FEW) || self.known.slope().is_some();
        let (discord, novelty) = match is_new {
            true => (1.0, 1.0),
            false => (
                self.discord(&futures[start..]),
                nearest / (nearest + FAMILIAR),
            ),
        };
        if most == HABITS {
            self.replay_places(
                Future {
                    unlike: nearest,
                    ..replayed
                },
                futures,
            );
        }

        let replays = futures[start..]
            .iter()
            .map(|it| it.weight)
            .sum::<f32>()
            .at_least(1.0);
        let moments = self.known.memory.len() as f32;
        let prior = replays * discord * novelty.at_least(LEAST_NOVELTY) * PRIOR_WEIGHT
            / (1.0 + moments / PRIOR_MOMENTS);
        self.guess_by_prior(prior, futures);
        self.follow_curves([prior, replays, novelty], futures);
        for future in &mut futures[start..] {
            let end = self.here + future.above_floor(future.end, self.up.axis);
            let visits = self.known.visits.count(self.known.cell(end));
            future.weight *= (visits + UNVISITED).root();
        }
    }

    /// From 0 if the replays all end in one place, to 1 if they scatter.
    fn discord(&self, replays: &[Future]) -> f32 {
        let (mut sum, mut squares, mut total) = (Point::ZERO, 0.0, 0.0);
        for Future { end, weight, .. } in replays {
            (sum, squares, total) = (
                sum + *end * *weight,
                squares + end.squared() * weight,
                total + weight,
            );
        }
        let reach = self.speed * self.seconds;
        let variance =
            ((squares / total - (sum / total).squared()) / (reach * reach)).at_least(0.0);
        (variance / (variance + AGREEMENT)).at_most(1.0)
    }
}
