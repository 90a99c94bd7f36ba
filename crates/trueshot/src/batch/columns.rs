//! The shapes that a batch's data may have, and how each becomes columns, a block at a time.

use crate::check::{Field, Rule};
use crate::math::{Lane, VecN};
use crate::{Error, Float, Vector};
use core::ops::Range;

/// Rows that are not in columns already are moved through this many at a time, on the stack.
pub(super) const BLOCK: usize = 256;

/// Made on first use, so that a batch of plain columns does not pay to clear it.
pub(super) type Scratch<T, const N: usize> = Option<[[T; BLOCK]; N]>;

/// One vector for each row of a batch.
#[derive(Clone, Copy, Debug)]
pub struct Vectors<'a, V, T, const N: usize>(Source<'a, V, T, N>);

#[derive(Clone, Copy, Debug)]
enum Source<'a, V, T, const N: usize> {
    Columns([&'a [T]; N]),
    Slice(&'a [V]),
    Same(V),
}

/// Room for one vector for each row of a batch.
#[derive(Debug)]
pub struct VectorsMut<'a, V, T, const N: usize>(Sink<'a, V, T, N>);

#[derive(Debug)]
enum Sink<'a, V, T, const N: usize> {
    Columns([&'a mut [T]; N]),
    Slice(&'a mut [V]),
}

impl<'a, V: Vector<T, N>, T: Float, const N: usize> Vectors<'a, V, T, N> {
    /// A column for each coordinate: `[&x, &y, &z]`. This is the fastest.
    pub fn columns(columns: [&'a [T]; N]) -> Self {
        Self(Source::Columns(columns))
    }

    /// A slice of your own vectors.
    pub fn slice(vectors: &'a [V]) -> Self {
        Self(Source::Slice(vectors))
    }

    /// One vector for every row.
    pub fn same(vector: V) -> Self {
        Self(Source::Same(vector))
    }

    pub(super) fn check(&self, field: Field, rows: usize) -> Result<(), Error> {
        let fits = match self.0 {
            Source::Columns(columns) => columns.iter().all(|column| column.len() == rows),
            Source::Slice(vectors) => vectors.len() == rows,
            Source::Same(_) => true,
        };
        field.require(fits, Rule::SameLength)
    }

    pub(super) fn row(&self, row: usize) -> V {
        match self.0 {
            Source::Columns(columns) => V::from(columns.map(|column| column[row])),
            Source::Slice(vectors) => vectors[row],
            Source::Same(vector) => vector,
        }
    }

    #[inline(always)]
    pub(super) fn block<'s>(&'s self, rows: Range<usize>, scratch: &'s mut Scratch<T, N>) -> [&'s [T]; N] {
        match self.0 {
            Source::Columns(columns) => columns.map(|column| &column[rows.clone()]),
            Source::Same(vector) => {
                let block = scratch.get_or_insert_with(|| vector.into().map(|value: T| [value; BLOCK]));
                block.each_ref().map(|column| &column[..rows.len()])
            }
            Source::Slice(vectors) => {
                let block = scratch.get_or_insert_with(|| [[T::ZERO; BLOCK]; N]);
                for (row, &vector) in (0..BLOCK).zip(&vectors[rows.clone()]) {
                    for (column, value) in block.iter_mut().zip(vector.into()) {
                        column[row] = value;
                    }
                }
                block.each_ref().map(|column| &column[..rows.len()])
            }
        }
    }
}

impl<'a, V: Vector<T, N>, T: Float, const N: usize> VectorsMut<'a, V, T, N> {
    /// A column for each coordinate: `[&mut x, &mut y, &mut z]`. This is the fastest.
    pub fn columns(columns: [&'a mut [T]; N]) -> Self {
        Self(Sink::Columns(columns))
    }

    /// A slice of your own vectors.
    pub fn slice(vectors: &'a mut [V]) -> Self {
        Self(Sink::Slice(vectors))
    }

    pub(super) fn as_vectors(&self) -> Vectors<'_, V, T, N> {
        match &self.0 {
            Sink::Columns(columns) => Vectors::columns(columns.each_ref().map(|column| &**column)),
            Sink::Slice(vectors) => Vectors::slice(vectors),
        }
    }

    pub(super) fn set_row(&mut self, row: usize, vector: V) {
        match &mut self.0 {
            Sink::Columns(columns) => {
                for (column, value) in columns.iter_mut().zip(vector.into()) {
                    column[row] = value;
                }
            }
            Sink::Slice(vectors) => vectors[row] = vector,
        }
    }

    /// Columns to write `rows` into. Call [`flush`](Self::flush) afterward.
    #[inline(always)]
    pub(super) fn block<'s>(
        &'s mut self,
        rows: Range<usize>,
        scratch: &'s mut Scratch<T, N>,
    ) -> [&'s mut [T]; N] {
        match &mut self.0 {
            Sink::Columns(columns) => columns.each_mut().map(|column| &mut column[rows.clone()]),
            Sink::Slice(_) => {
                let block = scratch.get_or_insert_with(|| [[T::ZERO; BLOCK]; N]);
                block.each_mut().map(|column| &mut column[..rows.len()])
            }
        }
    }

    #[inline(always)]
    pub(super) fn flush(&mut self, rows: Range<usize>, scratch: &Scratch<T, N>) {
        if let (Sink::Slice(vectors), Some(block)) = (&mut self.0, scratch) {
            for (row, vector) in (0..BLOCK).zip(&mut vectors[rows]) {
                *vector = V::from(core::array::from_fn(|i| block[i][row]));
            }
        }
    }
}

pub(super) fn blocks(rows: usize) -> impl Iterator<Item = Range<usize>> {
    (0..rows).step_by(BLOCK).map(move |start| start..rows.min(start + BLOCK))
}

#[inline(always)]
pub(super) fn load<L: Lane, const N: usize>(lanes: L, columns: &[&[L::Scalar]; N], row: usize) -> VecN<L, N> {
    let mut vector = [lanes; N];
    for i in 0..N {
        vector[i] = lanes.load(&columns[i][row..row + L::WIDTH]);
    }
    VecN(vector)
}

#[inline(always)]
pub(super) fn store<L: Lane, const N: usize>(
    vector: VecN<L, N>,
    columns: &mut [&mut [L::Scalar]; N],
    row: usize,
) {
    for (value, column) in vector.0.iter().zip(columns) {
        value.store(&mut column[row..row + L::WIDTH]);
    }
}
