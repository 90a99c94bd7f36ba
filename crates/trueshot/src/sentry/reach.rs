//! A sentry's range.

use crate::math::VecN;
use crate::{Float, Seen, Sentry};

#[derive(Clone, Copy)]
pub(super) struct Reach<T, const N: usize> {
    origin: VecN<T, N>,
    /// One for each axis, or zero for the ignored one.
    in_play: VecN<T, N>,
    /// Its range or its gun's ring, which may be infinite.
    pub distance: T,
}

impl<V: Copy, T: Float> Sentry<V, T> {
    #[inline(always)]
    pub(super) fn reach<const N: usize>(&self) -> Reach<T, N> {
        let endless = T::narrow(f64::INFINITY);
        let [range, ring] = [self.settings.range, self.gun.ring];
        Reach {
            origin: self.turret.base.position.resize(),
            in_play: VecN([T::ONE; N]).flatten(self.gun.ignored),
            distance: range.unwrap_or(endless).at_most(ring.unwrap_or(endless)),
        }
    }
}

impl<T: Float, const N: usize> Reach<T, N> {
    /// Whether any of a target is within it. A long shape is not as near from every side.
    #[inline(always)]
    pub fn holds<V: Copy>(&self, target: &Seen<'_, V, T>) -> bool {
        let offset = (self.origin - target.target.position.resize()).scaled(self.in_play);
        let reach = self.distance + target.size;
        offset.squared() <= reach * reach
            && (target.size == target.hitbox.radius
                || target.hitbox.gap(offset.widen()) <= self.distance.widen())
    }
}
