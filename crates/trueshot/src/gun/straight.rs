//! The lane kernel for a steady shot at a steady target.
//!
//! The shot copies the target's sideways velocity, so that the line between them never turns, and
//! spends what speed is left on closing. That is the lead quadratic's earliest root, in a form that
//! needs no special case for equal speeds.

use crate::Axis;
use crate::math::{Lane, Mask, Real, VecN, is_moderate};

/// One problem in each lane.
#[derive(Clone, Copy)]
pub(crate) struct Rows<L, const N: usize> {
    pub speed: L,
    pub muzzle: VecN<L, N>,
    /// The velocity that the shot inherits.
    pub carried: Option<VecN<L, N>>,
    pub position: VecN<L, N>,
    pub velocity: VecN<L, N>,
    pub ignored: Option<Axis>,
}

pub(crate) struct Lead<L: Lane, const N: usize> {
    /// The fallback, where there is no hit.
    pub direction: VecN<L, N>,
    /// Zero, where there is no hit.
    pub time: L,
    pub hits: L::Mask,
    /// There is a meeting, though it may be after the lifetime.
    pub meets: L::Mask,
    /// The rest can be trusted. Bad and extreme input is left to the general solver.
    pub sure: L::Mask,
}

impl<L: Lane, const N: usize> Rows<L, N> {
    #[inline(always)]
    pub fn lead(&self, lifetime: Option<L::Scalar>) -> Lead<L, N> {
        let (zero, one) = (self.speed.lit(0.0), self.speed.lit(1.0));
        let (large_square, speed_squared) = (1.0 / L::Scalar::SMALL_SQUARE, self.speed * self.speed);
        let mut sure = self.speed.is_gt(zero) & is_moderate(speed_squared);
        let (mut offset, mut relative) = (self.position - self.muzzle, self.velocity);
        if let Some(carried) = self.carried {
            relative = relative - carried;
            sure = sure & carried.squared().is_le(one.lit(large_square));
        }
        if self.ignored.is_some() {
            (offset, relative) = (offset.flatten(self.ignored), relative.flatten(self.ignored));
        }
        let (distance_squared, relative_squared) = (offset.squared(), relative.squared());
        // Against a far faster target, rounding in its velocity would swamp the shot's.
        sure = sure & is_moderate(distance_squared) & relative_squared.is_le(speed_squared * one.lit(64.0));

        // These rates are in distances per second.
        let per_distance_squared = one / distance_squared;
        let receding = offset.dot(relative) * per_distance_squared;
        let sideways = relative - offset * receding;
        let approach = ((speed_squared - sideways.squared()) * per_distance_squared).root();
        let closing = approach - receding;
        // At equal speeds, `closing` on a fleeing target is only rounding.
        let meets = closing.is_gt(zero) & (receding.is_lt(zero) | relative_squared.is_lt(speed_squared));

        // The limit keeps the meeting point finite.
        let longest = one.lit(large_square);
        let mut time = one / closing;
        let hits =
            sure & meets & time.is_le(lifetime.map_or(longest, |life| one.splat(life).at_most(longest)));
        let mut direction = (sideways + offset * approach) * (one / self.speed);
        if !hits.all() {
            direction = VecN::select(hits, direction, offset * per_distance_squared.root());
            time = L::select(hits, time, zero);
        }
        Lead { direction, time, hits, meets, sure }
    }

    #[inline(always)]
    pub fn launch_velocity(&self, direction: VecN<L, N>) -> VecN<L, N> {
        match self.carried {
            Some(carried) => direction * self.speed + carried.flatten(self.ignored),
            None => direction * self.speed,
        }
    }

    #[inline(always)]
    pub fn meeting_point(&self, time: L) -> VecN<L, N> {
        let mut point = self.position + self.velocity * time;
        if let Some(axis) = self.ignored.filter(|&axis| (axis as usize) < N) {
            point.0[axis as usize] = self.muzzle.0[axis as usize];
        }
        point
    }
}
