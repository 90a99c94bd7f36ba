//! Allies that are not in a slice.

use crate::{Ally, Float, LineOfFire};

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

    pub(crate) fn ally_count(&self) -> usize {
        self.allies.len() + self.list.map_or(0, AllyList::count)
    }

    pub(crate) fn ally(&self, index: usize) -> Option<Ally<'a, V, T>> {
        let Some(index) = index.checked_sub(self.allies.len()) else {
            return Some(self.allies[index]);
        };
        Some(self.list.filter(|it| index < it.count())?.ally(index))
    }

    pub(crate) fn each_ally(&self) -> impl Iterator<Item = (usize, Ally<'a, V, T>)> {
        (0..).map_while(|index| Some((index, self.ally(index)?)))
    }
}
