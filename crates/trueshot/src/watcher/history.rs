//! The last second or so of a thing's positions, and how noisy they are.

use crate::Float;
use crate::math::{Lane, Vec3, VecN, Wide};

/// The newest few are all kept, so that a change shows at once. Older ones are kept this many
/// seconds apart, so that noise can be averaged over a second at any frame rate.
const NEWEST: usize = 7;
const OLDER: usize = 25;
const SPACING: f64 = 0.03;
/// A step is a leap if it is this many times as fast as those before it. Speeding up from rest, no
/// step is more than three times the last.
const LEAP: f64 = 3.1;
/// The seconds over which a top speed, and a jitter, fade.
const PACE_MEMORY: f64 = 0.2;
const JITTER_MEMORY: f64 = 2.0;
/// The root of the mean square error is at most this share of the worst jitter.
const NOISE_PER_JITTER: f64 = 0.55;
/// An error of this share of a step is too small to matter: it is 3 mm in a lead of 10 m.
const NEGLIGIBLE: f64 = 3e-4;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields, bound = "T: Float")
)]
struct Sample<T: Float> {
    position: Vec3<T>,
    /// The seconds since the one before.
    step: T,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields, bound = "T: Float")
)]
pub(crate) struct History<T: Float> {
    /// The newest first.
    newest: [Sample<T>; NEWEST],
    count: usize,
    /// Its top speed lately, leaving out leaps.
    pace: f64,
    /// The furthest that a position has lately been out of line with those on both sides of it.
    jitter: f64,
    /// The steps since the last leap, up to three.
    since_leap: u8,
    /// A ring of the older ones, which starts at `head`.
    head: usize,
    older: [Sample<T>; OLDER],
}

impl<T: Float> History<T> {
    pub fn count(&self) -> usize {
        self.count
    }

    #[inline(always)]
    fn sample(&self, index: usize) -> &Sample<T> {
        match index.checked_sub(NEWEST) {
            None => &self.newest[index],
            Some(index) => &self.older[(self.head + index) % OLDER],
        }
    }

    #[inline(always)]
    pub fn position(&self, index: usize) -> Wide {
        self.sample(index).position.widen()
    }

    /// The mean velocity in the step that ended at a sample.
    #[inline(always)]
    pub fn velocity(&self, index: usize) -> Option<Wide> {
        (index + 1 < self.count).then(|| {
            (self.position(index) - self.position(index + 1))
                * (1.0 / self.sample(index).step.widen())
        })
    }

    /// Each sample's age, and its offset from the newest.
    pub fn samples(&self) -> impl Iterator<Item = (f64, Wide)> + '_ {
        let newest = self.position(0);
        (0..self.count)
            .map(|index| self.sample(index))
            .scan(0.0, move |age, sample| {
                let own = core::mem::replace(age, *age + sample.step.widen());
                Some((own, sample.position.widen() - newest))
            })
    }

    /// It has stood at `position` for a while.
    pub fn stand(&mut self, position: Vec3<T>) {
        let step = T::narrow(SPACING);
        self.newest[..2].fill(Sample { position, step });
        (self.count, self.pace, self.since_leap) = (2, 0.0, 0);
    }

    /// Takes a position, and tells whether it leapt there. A leap is a teleport, or a sudden start:
    /// only the next step can tell which.
    #[inline(always)]
    pub fn add(&mut self, position: Vec3<T>, elapsed: f64) -> bool {
        let last = self.newest[NEWEST - 1];
        if self.count > NEWEST && last.step.widen() < SPACING {
            self.newest[NEWEST - 2].step = self.newest[NEWEST - 2].step + last.step;
        } else {
            self.head = self.head.checked_sub(1).unwrap_or(OLDER - 1);
            self.older[self.head] = last;
            self.count = (self.count + 1).min(NEWEST + OLDER);
        }
        for i in (1..NEWEST).rev() {
            self.newest[i] = self.newest[i - 1];
        }
        self.newest[0] = Sample {
            position,
            step: T::narrow(elapsed),
        };

        let now = self.velocity(0).unwrap_or_default();
        let last = self.velocity(1).unwrap_or_default();
        let speed = now.squared().root();
        let fastest = LEAP * self.pace + 2.0 * self.jitter / elapsed;
        let is_leap = speed > fastest && now.squared() > LEAP * LEAP * last.squared();
        self.since_leap = if is_leap {
            0
        } else {
            (self.since_leap + 1).min(3)
        };
        let fading = |memory: f64| (1.0 - elapsed / memory).at_least(0.5);
        self.pace = (self.pace * fading(PACE_MEMORY)).at_least(if is_leap { 0.0 } else { speed });
        let rounding = self.rounding();
        self.jitter =
            (self.jitter * fading(JITTER_MEMORY)).at_least(self.slip(now, last, rounding));
        if self.jitter < rounding {
            self.jitter = 0.0;
        }
        is_leap
    }

    /// How far the last step but one was out of line. A turn or a reversal changes the velocity and
    /// leaves it so. Only noise, or a clock that slips a frame, changes it and then changes it back.
    #[inline]
    fn slip(&self, now: Wide, last: Wide, rounding: f64) -> f64 {
        let most = (last - now).squared().root() * self.newest[1].step.widen();
        let may_matter = self.since_leap >= 2 && most >= rounding;
        let Some(before) = may_matter.then(|| self.velocity(2)).flatten() else {
            return 0.0;
        };
        let out = (last - now).squared().at_most((last - before).squared());
        (out.root() - (now - before).squared().root()) * self.newest[1].step.widen()
    }

    /// The error in a position that is only rounding, or is negligible.
    #[inline]
    pub fn rounding(&self) -> f64 {
        let VecN([x, y, z]) = self.position(0);
        T::EPS * (x.abs() + y.abs() + z.abs())
            + NEGLIGIBLE * self.pace * self.newest[0].step.widen()
    }

    /// The most that the root of the positions' mean square error should be.
    pub fn noise(&self) -> f64 {
        self.rounding() + NOISE_PER_JITTER * self.jitter
    }

    #[cfg(feature = "serde")]
    pub fn is_sound(&self) -> bool {
        let is_timed = |sample: &Sample<T>| sample.step > T::ZERO && sample.step.finite();
        (self.count <= NEWEST + OLDER && self.head < OLDER)
            && (0..self.count).all(|index| is_timed(self.sample(index)))
            && super::are_moderate([self.pace, self.jitter])
            && self.since_leap <= 3
    }
}
