//! Why the [curved kernel](super::curved) has no hit, and where to point instead.

use super::curved::{Curved, Landing};
use super::quadric::Quadric;
use super::root::Root;
use super::rows::{Lead, Outcome, Rows};
use crate::math::{Lane, Real, VecN};
use crate::physics::MAX_FADING;

impl<T: Real, const N: usize> Curved<T, N> {
    /// Keeps the hits.
    #[inline(always)]
    pub(super) fn refuse<L: Lane<Scalar = T>>(
        &self,
        rows: &Rows<L, N>,
        root: &Root<L>,
        landing: &Landing<L, N>,
    ) -> Lead<L, N> {
        let Lead {
            direction,
            time,
            hits,
        } = landing.lead;
        // When the high arc is late, the low one may not be.
        let late = if self.is_high {
            Outcome::Unsure
        } else {
            Outcome::Expired
        };
        let is_beyond = (landing.is_sane & root.is_hopeless) | landing.is_far;
        let is_refused = is_beyond | landing.is_late;
        let (is_thrown, is_known) = self.is_met_when_weightless(rows, &root.quadric, is_refused);
        let miss = L::select(is_beyond, Outcome::OutOfReach.code(time), late.code(time));
        let miss = L::select(is_refused & is_known, miss, Outcome::Unsure.code(time));
        Lead {
            direction: VecN::select(hits, direction, self.fallback(rows.sight(), is_thrown)),
            time: L::select(hits, time, miss),
            hits,
        }
    }

    /// Whether the same shot would hit without gravity, and whether that is known, for the lanes in
    /// `wanted`.
    #[inline(always)]
    fn is_met_when_weightless<L: Lane<Scalar = T>>(
        &self,
        rows: &Rows<L, N>,
        quadric: &Quadric<L>,
        wanted: L::Mask,
    ) -> (L::Mask, L::Mask) {
        let lifetime = rows.speed.splat(self.lifetime.unwrap_or(T::LARGEST));
        let (time, is_found, is_known) = if self.curve.is_damped() || self.curve.tick.is_some() {
            let weightless = Self {
                gravity: VecN::ZERO,
                is_high: false,
                ..*self
            };
            let mut root = weightless.start(rows, true);
            // One that is well inside its reach at some time was met by then, which needs no search.
            let later = (root.time * root.time.lit(1.25)).at_most(lifetime);
            let (point, rate) = self.curve.at(later);
            let gap = root.quadric.gap(point, rate).value;
            let is_inside = gap.is_lt(root.quadric.offset_squared * gap.lit(-0.01))
                & (later * later.splat(self.curve.damping)).is_le(later.lit(MAX_FADING))
                & later.is_gt(later.lit(0.0));
            let is_settled = if rows.fit.is_none() {
                is_inside
            } else {
                gap.is_lt(gap)
            };
            root.is_open = wanted & !is_settled;
            root.settle(&self.curve, false);
            let is_found = root.is_found | is_settled;
            (
                L::select(is_settled, later, root.time),
                is_found,
                is_found | root.is_hopeless,
            )
        } else {
            let time = quadric.time_without_pull();
            (time, time.is_gt(time.lit(0.0)), wanted)
        };
        let mut is_met = is_found & time.is_le(lifetime);
        if let Some(fit) = &rows.fit {
            is_met = is_met & rows.limits(fit, time).1;
        }
        (is_met, is_known)
    }

    /// Straight at the target, or the long throw.
    #[inline(always)]
    fn fallback<L: Lane<Scalar = T>>(&self, sight: VecN<L, N>, is_thrown: L::Mask) -> VecN<L, N> {
        let distance_squared = sight.squared();
        let weight = self.gravity.squared().root();
        let up = (self.gravity * (T::MINUS_ONE / weight)).splat(distance_squared);
        let throw = sight + up * distance_squared.root();
        // For a target straight below, the two cancel.
        let is_thrown = is_thrown
            & throw
                .squared()
                .is_gt(distance_squared * distance_squared.lit(1e-6))
            & throw.squared().finite();
        let length = L::select(is_thrown, throw.squared(), distance_squared).root();
        VecN::select(is_thrown, throw, sight) * (length.lit(1.0) / length)
    }
}
