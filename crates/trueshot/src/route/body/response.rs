//! Learning how a body answers a lever.

use crate::math::Lane;

/// It remembers about this many seconds of use of a lever, and its first guess is worth this many.
const MEMORY: f64 = 3.0;
const FIRST_GUESS: f64 = 0.01;
/// Less motion than this teaches little, and so makes it forget little.
const SLIGHT: f64 = 0.05;
/// A lever counts as reversed once it has worked the wrong way for this many seconds more than the right way.
const SECONDS_TO_REVERSE: f64 = 0.06;
/// The most seconds of working the right way that count.
const MOST_TRUST: f64 = 1.0;

/// Moves `value` toward `goal`, most of the way in `seconds`.
pub fn ease(value: &mut f64, goal: f64, seconds: f64, dt: f64) {
    *value += (goal - *value) * dt / (seconds + dt);
}

/// The least-squares fit of lever = a·x + b·y, where x and y are two measures of what the body did.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
pub struct Response {
    /// The sums of x², x·y, y², x·lever and y·lever.
    sums: [f64; 5],
}

impl Response {
    /// A step counts for no more however wild it was, so a crash teaches little.
    pub fn add(&mut self, [x, y]: [f64; 2], lever: f64, dt: f64) {
        let size = x * x + y * y;
        let weight = dt / (size + SLIGHT * SLIGHT);
        let kept = 1.0 / (1.0 + weight * size / MEMORY);
        for (sum, term) in self
            .sums
            .iter_mut()
            .zip([x * x, x * y, y * y, x * lever, y * lever])
        {
            *sum = kept * *sum + weight * term;
        }
    }

    /// Its a and b. They are `guess` until it knows better.
    pub fn gains(&self, guess: [f64; 2]) -> [f64; 2] {
        let [xx, xy, yy, x, y] = self.sums;
        let (xx, yy, x, y) = (
            xx + FIRST_GUESS,
            yy + FIRST_GUESS,
            x + FIRST_GUESS * guess[0],
            y + FIRST_GUESS * guess[1],
        );
        let determinant = xx * yy - xy * xy;
        [
            (x * yy - y * xy) / determinant,
            (y * xx - x * xy) / determinant,
        ]
    }

    pub fn sum(&self) -> f64 {
        self.sums.iter().sum()
    }
}

/// Which way round the steering is. Engines differ in which side is left, and games in which sign is.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
pub struct Sense {
    is_swapped: bool,
    pub trust: f64,
}

impl Sense {
    /// `turn` is about 1 at full lock. A body that turns against the lever may have been shoved, but then it slows.
    /// It says whether it has changed its mind.
    pub fn add(&mut self, lever: f64, turn: f64, turn_change: f64, dt: f64) -> bool {
        let agreement = (4.0 * lever * turn).within(-1.0, 1.0);
        if agreement > 0.0 || lever * turn_change <= 0.0 {
            self.trust = (self.trust + agreement * dt).at_most(MOST_TRUST);
        }
        let is_wrong = self.trust < -SECONDS_TO_REVERSE;
        if is_wrong {
            (self.is_swapped, self.trust) = (!self.is_swapped, 0.0);
        }
        is_wrong
    }

    pub fn applied(&self, lever: f64) -> f64 {
        if self.is_swapped { -lever } else { lever }
    }
}
