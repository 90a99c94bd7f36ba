//! Whether a thing keeps to its bends. A car does, but a player who turns back soon runs straight again.
//!
//! While it bends, each kind of motion makes a forecast, which is scored when its time has come.

use super::belief::Belief;
use crate::math::{Lane, Wide};

/// It keeps its acceleration, or its turn, or its present velocity, or its mean one.
const KINDS: usize = 4;
/// The seconds ahead that are forecast: about a shot's flight.
const HORIZON: f64 = 0.5;
/// The newest forecast's share of a score.
const WEIGHT: f64 = 0.15;
/// The head start of the motion that a bend looks most like.
const LIKELY: f64 = 0.03;

/// Whether a bend changes mostly the speed, or the direction. A thing may keep to only one of them.
#[derive(Clone, Copy)]
pub(super) enum Lean {
    Along,
    Across,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
pub(crate) struct Forecasts {
    /// For each lean, the share of the error that each kind has lately had.
    errors: [[f64; KINDS]; 2],
    open: Option<Open>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
struct Open {
    is_across: bool,
    due_in: f64,
    places: [Wide; KINDS],
}

impl Forecasts {
    /// The best of a belief of each kind. It makes a forecast if it has none.
    pub(super) fn choose(&mut self, beliefs: [Belief; KINDS], lean: Lean, newest: Wide) -> Belief {
        if self.open.is_none() {
            let place = |belief: Belief| {
                let target = belief.target::<[f64; 3], f64>(newest, None);
                target.place_in(HORIZON).unwrap_or(newest)
            };
            self.open = Some(Open {
                is_across: matches!(lean, Lean::Across),
                due_in: HORIZON,
                places: beliefs.map(place),
            });
        }
        let mut errors = self.errors[lean as usize];
        errors[lean as usize] -= LIKELY;
        beliefs[(1..KINDS).fold(0, |best, i| if errors[i] < errors[best] { i } else { best })]
    }

    /// It has come to `position` in `elapsed` seconds, at this `velocity`.
    #[inline]
    pub fn score(&mut self, position: Wide, velocity: Wide, elapsed: f64) {
        let Some(open) = &mut self.open else { return };
        open.due_in -= elapsed;
        if open.due_in > 0.0 {
            return;
        }
        let truth = position + velocity * open.due_in;
        let misses = open.places.map(|place| (place - truth).length());
        let total: f64 = misses.iter().sum();
        for (error, miss) in self.errors[usize::from(open.is_across)]
            .iter_mut()
            .zip(misses)
        {
            *error += WEIGHT * ((miss / total).within(0.0, 1.0) - *error);
        }
        self.open = None;
    }

    pub fn cancel(&mut self) {
        self.open = None;
    }

    #[cfg(feature = "serde")]
    pub fn is_sound(&self) -> bool {
        let due_in = self.open.map_or(0.0, |open| open.due_in);
        self.errors.into_iter().all(super::are_moderate) && super::are_moderate([due_in])
    }
}
