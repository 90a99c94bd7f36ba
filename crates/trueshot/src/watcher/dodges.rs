//! Whether a thing has lately left the course that was expected of it, so that a shot at it may miss.

use crate::math::{Lane, Wide};

/// It is held to a forecast of this many seconds: about a shot's flight.
const HORIZON: f64 = 0.5;
/// The seconds for which it must keep its course to be trusted: when it is new, and after a dodge.
const FIRST_TRIAL: f64 = 1.0;
const TRIAL: f64 = 8.0;

#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
pub(crate) struct Dodges {
    /// Where it should be, in `due_in` seconds.
    expected: Option<Wide>,
    due_in: f64,
    trusted_in: f64,
}

impl Default for Dodges {
    fn default() -> Self {
        Self {
            expected: None,
            due_in: 0.0,
            trusted_in: FIRST_TRIAL,
        }
    }
}

impl Dodges {
    /// It is at `place_in(0)` after `dt`. A miss of its forecast by more than `slack` is a dodge.
    #[inline]
    pub fn follow(&mut self, place_in: impl Fn(f64) -> Option<Wide>, slack: f64, dt: f64) {
        self.trusted_in = (self.trusted_in - dt).at_least(0.0);
        self.due_in -= dt;
        if self.due_in > dt {
            return;
        }
        let found = place_in(self.due_in.at_least(0.0));
        if (self.expected.zip(found)).is_some_and(|(a, b)| (a - b).squared() > slack * slack) {
            self.trusted_in = TRIAL;
        }
        (self.expected, self.due_in) = (place_in(HORIZON), HORIZON);
    }

    #[inline]
    pub fn is_trusted(&self) -> bool {
        self.trusted_in == 0.0
    }

    #[cfg(feature = "serde")]
    pub fn is_sound(&self) -> bool {
        super::are_moderate([self.due_in, self.trusted_in])
    }
}
