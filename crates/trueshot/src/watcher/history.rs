//! The last second or so of a thing's positions, and how noisy they are.

use crate::Float;
use crate::math::{Lane, Vec3, VecN, Wide};

const ROOM: usize = 32;
/// The newest few are all kept, so that a change shows at once. Older ones are kept this many
/// seconds apart, so that noise can be averaged over a second at any frame rate.
const NEWEST: usize = 7;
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
    samples: [Sample<T>; ROOM],
    count: usize,
    /// Its top speed lately, leaving out leaps.
    pace: f64,
    /// The furthest that a position has lately been out of line with those on both sides of it.
    jitter: f64,
    /// The steps since the last leap, up to three.
    since_leap: u8,
}

impl<T: Float> History<T> {
    pub fn count(&self) -> usize {
        self.count
    }

    pub fn position(&self, index: usize) -> Wide {
        self.samples[index].position.widen()
    }

    /// The mean velocity in the step that ended at a sample.
    #[inline]
    pub fn velocity(&self, index: usize) -> Option<Wide> {
        (index + 1 < self.count).then(|| {
            (self.position(index) - self.position(index + 1))
                * (1.0 / self.samples[index].step.widen())
        })
    }

    /// Each sample's age, and its offset from the newest.
    pub fn samples(&self) -> impl Iterator<Item = (f64, Wide)> + '_ {
        let newest = self.position(0);
        self.samples[..self.count]
            .iter()
            .scan(0.0, move |age, sample| {
                let own = core::mem::replace(age, *age + sample.step.widen());
                Some((own, sample.position.widen() - newest))
            })
    }

    /// It has stood at `position` for a while.
    pub fn stand(&mut self, position: Vec3<T>) {
        let step = T::narrow(SPACING);
        self.samples[..2].fill(Sample { position, step });
        (self.count, self.pace, self.since_leap) = (2, 0.0, 0);
    }

    /// Takes a position, and tells whether it leapt there. A leap is a teleport, or a sudden start:
    /// only the next step can tell which.
    #[inline]
    pub fn add(&mut self, position: Vec3<T>, elapsed: f64) -> bool {
        let is_crowded = self.count >= NEWEST && self.samples[NEWEST - 1].step.widen() < SPACING;
        let shifted = if is_crowded && self.count > NEWEST {
            let dropped = self.samples[NEWEST - 1].step;
            self.samples[NEWEST - 2].step = self.samples[NEWEST - 2].step + dropped;
            self.samples.copy_within(..NEWEST - 1, 1);
            0
        } else {
            self.samples.copy_within(..ROOM - 1, 1);
            1
        };
        self.count = (self.count + shifted).min(ROOM);
        self.samples[0] = Sample {
            position,
            step: T::narrow(elapsed),
        };

        let [now, last] = [0, 1].map(|index| self.velocity(index).unwrap_or_default());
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
        self.jitter = (self.jitter * fading(JITTER_MEMORY)).at_least(self.slip(now, last));
        if self.jitter < self.rounding() {
            self.jitter = 0.0;
        }
        is_leap
    }

    /// How far the last step but one was out of line. A turn or a reversal changes the velocity and
    /// leaves it so. Only noise, or a clock that slips a frame, changes it and then changes it back.
    #[inline]
    fn slip(&self, now: Wide, last: Wide) -> f64 {
        let Some(before) = self.velocity(2).filter(|_| self.since_leap >= 2) else {
            return 0.0;
        };
        let out = (last - now).squared().at_most((last - before).squared());
        (out.root() - (now - before).squared().root()) * self.samples[1].step.widen()
    }

    /// The error in a position that is only rounding, or is negligible.
    #[inline]
    pub fn rounding(&self) -> f64 {
        let VecN([x, y, z]) = self.position(0);
        T::EPS * (x.abs() + y.abs() + z.abs())
            + NEGLIGIBLE * self.pace * self.samples[0].step.widen()
    }

    /// The most that the root of the positions' mean square error should be.
    pub fn noise(&self) -> f64 {
        self.rounding() + NOISE_PER_JITTER * self.jitter
    }

    #[cfg(feature = "serde")]
    pub fn is_sound(&self) -> bool {
        let is_timed = |sample: &Sample<T>| sample.step > T::ZERO && sample.step.finite();
        let samples = self.samples.get(..self.count);
        samples.is_some_and(|samples| samples.iter().all(is_timed))
            && super::are_moderate([self.pace, self.jitter])
            && self.since_leap <= 3
    }
}
