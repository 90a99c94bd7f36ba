//! Kernels work on columns of one fixed length, which need no bounds checks and have no ragged end.
//! Whole blocks of the caller's columns are used in place. All else goes through scratch on the
//! stack.

use crate::Error;
use crate::math::{Lane, Mask, Real, VecN};
use core::ops::Range;

/// A multiple of every lane width. A byte can name any of its rows.
pub(super) const BLOCK: usize = 256;

/// The most lanes in a pack.
pub(super) const WIDEST: usize = 16;

pub(super) type Block<'a, T, const N: usize> = [&'a [T; BLOCK]; N];
pub(super) type BlockMut<'a, T, const N: usize> = [&'a mut [T; BLOCK]; N];

/// Made on first use, so that a batch of plain columns does not pay to clear it.
pub(super) type Scratch<T, const N: usize> = Option<[[T; BLOCK]; N]>;

pub(super) fn blocks(rows: usize) -> impl Iterator<Item = Range<usize>> {
    (0..rows)
        .step_by(BLOCK)
        .map(move |start| start..rows.min(start + BLOCK))
}

/// The first row of each pack that is needed to cover `rows`.
#[inline(always)]
pub(super) fn packs<L: Lane>(rows: &Range<usize>) -> impl Iterator<Item = usize> + use<L> {
    (0..rows.len().div_ceil(L::WIDTH).min(BLOCK / L::WIDTH)).map(|pack| pack * L::WIDTH)
}

pub(super) fn cleared<T: Real, const N: usize>(
    scratch: &mut Scratch<T, N>,
) -> &mut [[T; BLOCK]; N] {
    scratch.get_or_insert_with(|| [[T::ZERO; BLOCK]; N])
}

#[inline(always)]
pub(super) fn read<'a, T: Real, const N: usize>(
    columns: [&'a [T]; N],
    rows: &Range<usize>,
    scratch: &'a mut Scratch<T, N>,
) -> Block<'a, T, N> {
    if rows.len() == BLOCK {
        return columns.map(|column| &column[rows.clone()].as_chunks().0[0]);
    }
    let block = cleared(scratch);
    for (padded, column) in block.iter_mut().zip(columns) {
        padded[..rows.len()].copy_from_slice(&column[rows.clone()]);
    }
    block.each_ref()
}

#[inline(always)]
pub(super) fn write<'a, T: Real, const N: usize>(
    columns: [&'a mut [T]; N],
    rows: &Range<usize>,
    scratch: &'a mut Scratch<T, N>,
) -> BlockMut<'a, T, N> {
    if rows.len() == BLOCK {
        columns.map(|column| &mut column[rows.clone()].as_chunks_mut().0[0])
    } else {
        cleared(scratch).each_mut()
    }
}

pub(super) fn flush<T: Real, const N: usize>(
    columns: [&mut [T]; N],
    rows: &Range<usize>,
    scratch: &Scratch<T, N>,
) {
    if let Some(block) = scratch.as_ref().filter(|_| rows.len() < BLOCK) {
        for (padded, column) in block.iter().zip(columns) {
            column[rows.clone()].copy_from_slice(&padded[..rows.len()]);
        }
    }
}

#[inline(always)]
pub(super) fn load<L: Lane, const N: usize>(
    lanes: L,
    block: &[impl AsRef<[L::Scalar]>; N],
    row: usize,
) -> VecN<L, N> {
    let mut vector = [lanes; N];
    for i in 0..N {
        vector[i] = lanes.load(&block[i].as_ref()[row..]);
    }
    VecN(vector)
}

/// The rows of a pack: those from one on, or any that are listed.
pub(super) trait Members {
    fn load<L: Lane, const N: usize>(
        &self,
        lanes: L,
        block: &[impl AsRef<[L::Scalar]>; N],
    ) -> VecN<L, N>;
    fn store<L: Lane, const N: usize>(
        &self,
        vector: VecN<L, N>,
        block: &mut BlockMut<'_, L::Scalar, N>,
    );
}

impl Members for usize {
    #[inline(always)]
    fn load<L: Lane, const N: usize>(
        &self,
        lanes: L,
        block: &[impl AsRef<[L::Scalar]>; N],
    ) -> VecN<L, N> {
        load(lanes, block, *self)
    }

    #[inline(always)]
    fn store<L: Lane, const N: usize>(
        &self,
        vector: VecN<L, N>,
        block: &mut BlockMut<'_, L::Scalar, N>,
    ) {
        store(vector, block, *self);
    }
}

impl Members for [u8; WIDEST] {
    #[inline(always)]
    fn load<L: Lane, const N: usize>(
        &self,
        lanes: L,
        block: &[impl AsRef<[L::Scalar]>; N],
    ) -> VecN<L, N> {
        let mut vector = [lanes; N];
        for i in 0..N {
            let mut column = [L::Scalar::ZERO; WIDEST];
            for lane in 0..L::WIDTH {
                column[lane] = block[i].as_ref()[usize::from(self[lane])];
            }
            vector[i] = lanes.load(&column);
        }
        VecN(vector)
    }

    #[inline(always)]
    fn store<L: Lane, const N: usize>(
        &self,
        vector: VecN<L, N>,
        block: &mut BlockMut<'_, L::Scalar, N>,
    ) {
        for i in 0..N {
            let mut column = [L::Scalar::ZERO; WIDEST];
            vector.0[i].store(&mut column);
            for lane in 0..L::WIDTH {
                block[i][usize::from(self[lane])] = column[lane];
            }
        }
    }
}

#[inline(always)]
pub(super) fn store<L: Lane, const N: usize>(
    vector: VecN<L, N>,
    block: &mut [impl AsMut<[L::Scalar]>; N],
    row: usize,
) {
    for i in 0..N {
        vector.0[i].store(&mut block[i].as_mut()[row..]);
    }
}

/// One where `holds`, and zero elsewhere, padding included.
#[inline(always)]
pub(super) fn flags<T: Real, Item>(items: &[Item], holds: impl Fn(&Item) -> bool) -> [T; BLOCK] {
    let mut flags = [T::ZERO; BLOCK];
    for (flag, item) in flags.iter_mut().zip(items) {
        *flag = if holds(item) { T::ONE } else { T::ZERO };
    }
    flags
}

/// Copying is quicker than `fill`, which would write only each error's first byte.
#[inline(always)]
pub(super) fn clear_errors(errors: &mut [Option<Error>]) {
    errors.copy_from_slice(&[None; BLOCK][..errors.len()]);
}

/// Some of the rows of a block.
#[derive(Clone, Copy, Default)]
pub(super) struct RowSet([u64; BLOCK / 64]);

impl RowSet {
    pub const ALL: Self = Self([u64::MAX; BLOCK / 64]);

    #[inline(always)]
    pub fn add(&mut self, pack: impl Mask, row: usize) {
        self.0[row / 64 % (BLOCK / 64)] |= pack.bits() << (row % 64);
    }

    /// Empties the set, and gives the rows that are not padding, counted from the start of the
    /// block.
    #[inline(always)]
    pub fn drain(&mut self, rows: &Range<usize>, mut each: impl FnMut(usize)) {
        for (word, bits) in self.0.iter_mut().enumerate() {
            while *bits != 0 {
                let row = word * 64 + bits.trailing_zeros() as usize;
                *bits &= *bits - 1;
                if row < rows.len() {
                    each(row);
                }
            }
        }
    }
}
