//! A least-squares parabola through all samples so far, with old ones fading out.
//!
//! It keeps only sums, measured from the newest sample. Steady and evenly accelerating motion come
//! out exactly, however the samples are spaced.

use crate::math::{Lane, Wide, trig};

/// Times are in smoothing times.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
#[cfg_attr(
    feature = "bevy_reflect",
    derive(bevy_reflect::Reflect),
    reflect(opaque)
)]
pub(crate) struct Fit {
    /// The sums of weight × time to the power of the index.
    times: [f64; 5],
    /// The same, times the position.
    positions: [Wide; 3],
    pub span: f64,
}

/// The curve at the newest sample.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Estimate {
    pub offset: Wide,
    pub velocity: Wide,
    pub acceleration: Wide,
}

impl Estimate {
    pub fn offset_at(&self, time: f64) -> Wide {
        self.offset + (self.velocity + self.acceleration * (time / 2.0)) * time
    }
}

/// The parabola nearest to some samples, by Gram-Schmidt: their mean, then the slope of what is
/// left, then the bend of what is left.
#[derive(Clone, Copy)]
pub(crate) struct LeastSquares {
    pub mean: Wide,
    pub slope: Wide,
    /// Half of the acceleration.
    pub bend: Wide,
    /// The means of the time and of its square.
    pub times: [f64; 2],
    /// The mean squares of what multiplies the slope, and of what multiplies the bend.
    pub variance: f64,
    pub spread: f64,
    skew: f64,
}

impl LeastSquares {
    /// From the sums of weight × time to the power of the index, and of that times the position.
    #[inline]
    pub fn of(times: [f64; 5], positions: [Wide; 3]) -> Self {
        let share = 1.0 / times[0];
        let [_, t1, t2, t3, t4] = times.map(|sum| sum * share);
        let [mean, p1, p2] = positions.map(|sum| sum * share);
        let variance = t2 - t1 * t1;
        let per_variance = if variance > 0.0 { 1.0 / variance } else { 0.0 };
        let skew = t3 - t1 * t2;
        let slope = (p1 - mean * t1) * per_variance;
        let spread = t4 - t2 * t2 - skew * skew * per_variance;
        let has_bend = variance > 0.0 && spread > 1e-9 * t4;
        Self {
            mean,
            slope,
            bend: (p2 - mean * t2 - slope * skew) * if has_bend { 1.0 / spread } else { 0.0 },
            times: [t1, t2],
            variance,
            spread,
            skew: skew * per_variance,
        }
    }

    /// At a time of zero, the nearest curve of those that have this `bend`.
    pub fn with_bend(&self, bend: Wide) -> Estimate {
        let velocity = self.slope - bend * self.skew;
        Estimate {
            offset: self.mean - velocity * self.times[0] - bend * self.times[1],
            velocity,
            acceleration: bend * 2.0,
        }
    }
}

impl Fit {
    pub const ONE_SAMPLE: Self = Self {
        times: [1.0, 0.0, 0.0, 0.0, 0.0],
        positions: [Wide::ZERO; 3],
        span: 0.0,
    };

    pub fn add(&mut self, moved: Wide, elapsed: f64) {
        // However sparse the samples, the last few must count.
        let weight = -trig::expm1(-elapsed.at_most(1.0));
        let kept = if self.span == 0.0 {
            weight
        } else {
            1.0 - weight
        };
        // Repeated differences expand (t - elapsed)ⁿ, as in Pascal's triangle.
        for pass in 1..5 {
            for power in (pass..5).rev() {
                self.times[power] -= elapsed * self.times[power - 1];
                if power < 3 {
                    self.positions[power] =
                        self.positions[power] - self.positions[power - 1] * elapsed;
                }
            }
        }
        self.positions =
            [0, 1, 2].map(|power| (self.positions[power] - moved * self.times[power]) * kept);
        self.times = self.times.map(|sum| sum * kept);
        self.times[0] += weight;
        self.span += elapsed;
    }

    /// In seconds.
    pub fn estimate(&self, smoothing: f64) -> Estimate {
        let curve = LeastSquares::of(self.times, self.positions);
        // Over a short span, a bend would be mostly noise.
        let estimate = curve.with_bend(if self.span >= 1.0 {
            curve.bend
        } else {
            Wide::ZERO
        });
        Estimate {
            offset: estimate.offset,
            velocity: estimate.velocity / smoothing,
            acceleration: estimate.acceleration / smoothing / smoothing,
        }
    }

    pub fn is_finite(&self) -> bool {
        self.times[0] > 0.0
            && self
                .times
                .iter()
                .chain([&self.span])
                .all(|sum| sum.finite())
            && self.positions.iter().all(|sum| sum.finite())
    }
}
