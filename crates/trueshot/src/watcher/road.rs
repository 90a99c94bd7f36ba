//! How far a thing has still to go along its path.

use super::LARGEST;
use crate::error::{Field, Rule};
use crate::math::{Lane, Vec3, Wide};
use crate::{Error, Float, Vector};

/// A path is measured only when its next point or its length changes, so a long one costs no more
/// on each frame than a short one.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
pub(crate) struct Road {
    pub next: Wide,
    points: usize,
    /// The length from the next point to the last.
    beyond: f64,
}

impl Road {
    /// For the points that are now `ahead`, which it checks.
    #[inline]
    pub fn measured<V: Vector<T, N>, T: Float, const N: usize>(
        self,
        ahead: &[V],
    ) -> Result<Self, Error> {
        let read = |&point: &V| Vec3::<T>::read(point).widen();
        let next = ahead.first().map(read).unwrap_or_default();
        if (next, ahead.len()) == (self.next, self.points) {
            return Ok(self);
        }
        let mut last = next;
        let mut beyond = 0.0;
        for point in ahead.iter().map(read) {
            let is_near = Field::Path.vector(point)?.squared() <= LARGEST * LARGEST;
            Field::Path.require(is_near, Rule::TooLarge)?;
            beyond += (point - core::mem::replace(&mut last, point))
                .squared()
                .root();
        }
        Ok(Self {
            next,
            points: ahead.len(),
            beyond,
        })
    }

    #[inline]
    pub fn left(&self, position: Wide) -> f64 {
        match self.points {
            0 => 0.0,
            _ => (self.next - position).squared().root() + self.beyond,
        }
    }

    /// Whether a thing that has `moved` to `position` is keeping to it, and is not being driven back.
    /// In the step that rounds a corner, it may have been heading for the point `before`.
    pub fn is_followed(&self, before: &Self, position: Wide, moved: Wide) -> bool {
        let is_toward = |point: Wide| moved.dot(point - position + moved) >= 0.0;
        self.points > 0 && (is_toward(self.next) || (before.points > 0 && is_toward(before.next)))
    }

    #[cfg(feature = "serde")]
    pub fn is_sound(&self) -> bool {
        super::are_moderate([self.beyond])
    }
}
