//! One way that a player may go, and a list of those.

use super::knowledge::Knowledge;
use super::replay::{HABITS, PLACES, Replay};
use super::tally::{MODELS, Model};
use super::{Point, curves, prior, reactions};
use crate::math::{Lane, VecN};
use crate::senses::recent::Circle;
use core::ops::{Deref, DerefMut};

pub(super) const FUTURES: usize =
    HABITS + PLACES + prior::GUESSES + curves::CURVES + reactions::LASTING + reactions::RECENT;

/// Its places are measured from the newest position, and its times from when that was.
#[derive(Clone, Copy, Debug)]
pub(super) struct Future {
    pub way: Way,
    /// Where it is at the time that was asked about, if no floor or wall stops it.
    pub end: Point,
    /// The height that it keeps above.
    pub floor: f32,
    pub model: Model,
    pub weight: f32,
    /// How far off it may be, as squared shares of the usual speed: for being unlike the present,
    /// and in any case.
    pub unlike: f32,
    pub vague: f32,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Way {
    /// It keeps this acceleration for `until` seconds, and then goes straight.
    Parabola {
        velocity: Point,
        acceleration: Point,
        until: f32,
    },
    Circle(Circle),
    Replay(Replay),
}

pub(super) struct Futures {
    all: [Future; FUTURES],
    count: usize,
}

impl Way {
    pub fn steady(velocity: Point) -> Self {
        Self::Parabola {
            velocity,
            acceleration: VecN::ZERO,
            until: 0.0,
        }
    }

    #[inline(always)]
    pub fn offset_at<T>(&self, known: &Knowledge<T>, time: f32) -> Point {
        match self {
            Self::Replay(replay) => replay.offset_at(&known.memory, time),
            &Self::Parabola {
                velocity,
                acceleration,
                until,
            } => {
                let bent = time.at_most(until);
                velocity * time + acceleration * (bent * (time - bent / 2.0))
            }
            Self::Circle(circle) => Point::narrow(circle.offset_at(time.into())),
        }
    }
}

impl Future {
    pub const NONE: Self = Self {
        way: Way::Parabola {
            velocity: VecN::ZERO,
            acceleration: VecN::ZERO,
            until: 0.0,
        },
        end: VecN::ZERO,
        floor: 0.0,
        model: Model::Habit,
        weight: 0.0,
        unlike: 0.0,
        vague: 0.0,
    };

    #[inline(always)]
    pub fn offset_at<T>(&self, known: &Knowledge<T>, up: Point, time: f32) -> Point {
        self.above_floor(self.way.offset_at(known, time), up)
    }

    #[inline(always)]
    pub fn above_floor(&self, offset: Point, up: Point) -> Point {
        offset + up * (self.floor - offset.dot(up)).at_least(0.0)
    }
}

impl Futures {
    pub fn new() -> Self {
        Self {
            all: [Future::NONE; FUTURES],
            count: 0,
        }
    }

    #[inline(always)]
    pub fn push(&mut self, future: Future) {
        self.all[self.count] = future;
        self.count += 1;
    }

    /// Drops those that have overflowed, and makes each model's weights add up to its share of 1.
    pub fn share_out(&mut self, trust: [f32; MODELS]) {
        let mut totals = [0.0; MODELS];
        for i in 0..core::mem::take(&mut self.count) {
            let Future {
                end, weight, model, ..
            } = self.all[i];
            if end.finite() && weight > 0.0 && weight.finite() {
                totals[model as usize] += weight;
                if i != self.count {
                    self.all[self.count] = self.all[i];
                }
                self.count += 1;
            }
        }
        let trust = [0, 1, 2].map(|i| if totals[i] > 0.0 { trust[i] } else { 0.0 });
        let shares = trust.map(|it| it / (trust[0] + trust[1] + trust[2]));
        let scales = [0, 1, 2].map(|i| shares[i] / totals[i]);
        for future in self.iter_mut() {
            future.weight = (future.weight * scales[future.model as usize]).within(0.0, 1.0);
        }
    }
}

impl Deref for Futures {
    type Target = [Future];

    fn deref(&self) -> &[Future] {
        &self.all[..self.count]
    }
}

impl DerefMut for Futures {
    fn deref_mut(&mut self) -> &mut [Future] {
        &mut self.all[..self.count]
    }
}
