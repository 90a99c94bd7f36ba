//! Which of the allies is the shooter itself.

use crate::math::Wide;
use crate::nearby::Region;
use crate::{Ally, Axis, Float, LineOfFire};

/// A mount stands on an ally if its pivot is no further outside than this share of that one's
/// radius. Any other body that near would be inside the mount.
pub(super) const DECK: f64 = 0.5;

/// Where a gun is.
#[derive(Clone, Copy)]
pub(crate) struct Post {
    pub pivot: Wide,
    /// A mount may stand on its hull. A bare gun is inside it.
    pub is_mount: bool,
    /// It is known to stand still, so whatever moves is somebody else.
    pub is_still: bool,
}

impl<V: Copy, T: Float> LineOfFire<'_, V, T> {
    /// The index of the shooter: as it was given, or else the ally that the pivot is deepest in.
    pub(crate) fn hull(&self, post: Post, ignored: Option<Axis>) -> Option<usize> {
        self.shooter.or_else(|| {
            let mut deepest = (None, if post.is_mount { DECK } else { 0.0 });
            let is_near = |ally: &Ally<'_, V, T>| ally.may_carry(post, ignored);
            let region = Region::round(post.pivot, 0.0, ignored);
            let _ = self.allies_in(&region, is_near, |index, ally| {
                let gap = ally.gap_now(post.pivot, ignored) / ally.radius.widen();
                let is_deeper = gap < deepest.1 || (gap == deepest.1 && Some(index) > deepest.0);
                if is_deeper && !(post.is_still && ally.motion.longest_trip(1.0) > 0.0) {
                    deepest = (Some(index), gap);
                }
                Ok(())
            });
            deepest.0
        })
    }
}

impl<V: Copy, T: Float> Ally<'_, V, T> {
    /// Whether it is near enough to be the hull.
    #[inline]
    pub(super) fn may_carry(&self, post: Post, ignored: Option<Axis>) -> bool {
        let reach = self.outer_radius() + DECK * self.radius.widen();
        let offset = (self.motion.position.widen() - post.pivot).flatten(ignored);
        offset.squared() <= reach * reach
    }

    /// Whether it is another piece of `hull`: it holds the pivot too, and moves alike.
    pub(super) fn is_part_of(&self, hull: &Self, post: Post, ignored: Option<Axis>) -> bool {
        let [own, other] = [self, hull].map(|it| it.motion().velocity.widen());
        (own - other).squared() <= DECK * DECK * other.squared()
            && self.gap_now(post.pivot, ignored) <= 0.0
    }
}
