//! A line of fire's allies, in a slice or not, and those of them that are near a place.

use super::hull::DECK;
use crate::math::Prefetch;
use crate::nearby::{Extent, HORIZON, Nearby, Region};
use crate::{Ally, Error, Float, LineOfFire, Vector};

/// A game's own list of allies, from which each is made as it is needed.
pub trait AllyList<V, T = f32> {
    /// How many there are.
    fn count(&self) -> usize;

    /// The one at an index that is below the count.
    fn ally(&self, index: usize) -> Ally<'_, V, T>;
}

impl<'a, V: Copy, T: Float> LineOfFire<'a, V, T> {
    /// More allies, whose indices follow those of [the slice](Self::with_allies).
    #[must_use]
    pub fn with_ally_list(self, list: &'a dyn AllyList<V, T>) -> Self {
        let list = Some(list);
        Self { list, ..self }
    }

    #[inline]
    pub(crate) fn ally_count(&self) -> usize {
        self.allies.len() + self.list.map_or(0, AllyList::count)
    }

    pub(crate) fn ally(&self, index: usize) -> Option<Ally<'a, V, T>> {
        (index < self.ally_count()).then(|| self.look_at(index, |ally| *ally))
    }

    /// One of the slice is not copied. The index must be below the count.
    #[inline(always)]
    fn look_at<X>(&self, index: usize, look: impl FnOnce(&Ally<'a, V, T>) -> X) -> X {
        let listed;
        look(match (index.checked_sub(self.allies.len()), self.list) {
            (Some(index), Some(list)) => {
                listed = list.ally(index);
                &listed
            }
            _ => &self.allies[index],
        })
    }

    /// Those that pass a `test`, which only one in the `region` can, in any order.
    #[inline(always)]
    pub(super) fn allies_in(
        &self,
        region: &Region,
        test: impl Fn(&Ally<'a, V, T>) -> bool,
        mut each: impl FnMut(usize, &Ally<'a, V, T>) -> Result<(), Error>,
    ) -> Result<(), Error> {
        if self.nearby.is_none() && self.list.is_none() {
            let mut passed = self.allies.iter().enumerate().filter(|(_, it)| test(it));
            return passed.try_for_each(|(index, it)| each(index, it));
        }
        let fetch = |index| {
            self.allies
                .get(index)
                .map_or((), |it: &Ally<'a, V, T>| Prefetch::HERE.all(it))
        };
        let near = &mut Nearby::within(self.nearby, self.ally_count(), region);
        near.prefetch(fetch);
        for index in near {
            self.look_at(index, |it| if test(it) { each(index, it) } else { Ok(()) })?;
        }
        Ok(())
    }

    /// A bad one is everywhere, so that it is named as it would be with no index.
    #[inline(always)]
    pub(crate) fn ally_extent<const N: usize>(&self, index: usize) -> Extent
    where
        V: Vector<T, N>,
    {
        self.look_at(
            index,
            #[inline(always)]
            |ally| {
                let is_sound = ally.radius > T::ZERO
                    && (ally.motion.is_steady() || ally.motion.check().is_ok());
                let size = ally.outer_radius() + DECK * ally.radius.widen();
                Extent {
                    position: ally.motion.position.widen(),
                    size: if is_sound { size } else { f64::INFINITY },
                    speed: ally.motion.longest_trip(HORIZON) / HORIZON,
                }
            },
        )
    }
}
