//! How often a player has been in each place. They are more likely to go where they often do.

use crate::math::{Lane, Wide};

/// A cell's width, in seconds at the top speed: a stride or two.
const WIDTH: f64 = 0.04;
pub(crate) const CELLS: usize = 8192;

/// Cells share counts, so in a huge level they even out, and then say nothing.
#[derive(Clone, Copy, PartialEq)]
#[repr(C)]
pub(crate) struct Visits(pub [u8; CELLS]);

#[derive(Clone, Copy)]
pub(super) struct Cell(usize);

impl Cell {
    #[inline]
    pub fn of(place: Wide, max_speed: f64) -> Self {
        let per_cell = 1.0 / (WIDTH * max_speed);
        let mix = |hash: u64, part: f64| {
            (hash.rotate_left(29) ^ (part * per_cell).nearest_whole().to_bits())
                .wrapping_mul(0x9e37_79b9_7f4a_7c15)
        };
        Self((place.0.into_iter().fold(1, mix) >> (64 - CELLS.ilog2())) as usize)
    }
}

impl Visits {
    pub const NONE: Self = Self([0; CELLS]);

    pub(super) fn add(&mut self, Cell(cell): Cell) {
        self.0[cell] = self.0[cell].saturating_add(1);
    }

    pub(super) fn count(&self, Cell(cell): Cell) -> f32 {
        self.0[cell].into()
    }
}
