//! Runs a whole kernel on chosen rows of a block, packed together.

use super::block::{Members, WIDEST};
use super::leads::{Inputs, Leads};
use crate::Float;
use crate::gun::kernels::curved::Curved;
use crate::gun::kernels::flown::Flown;
use crate::gun::kernels::rows::{Lead, Rows};
use crate::math::{Lane, LaneJob, VecN};

pub(super) trait Solve<T, const N: usize> {
    fn lead<L: Lane<Scalar = T>>(&self, rows: &Rows<L, N>) -> Lead<L, N>;
}

impl<T: Float, const N: usize> Solve<T, N> for Curved<T, N> {
    #[inline(always)]
    fn lead<L: Lane<Scalar = T>>(&self, rows: &Rows<L, N>) -> Lead<L, N> {
        match self.plain() {
            Some(plain) => plain.solve_thoroughly(rows),
            None => self.solve_thoroughly(rows),
        }
    }
}

impl<T: Float, const N: usize> Solve<T, N> for Flown<T> {
    #[inline(always)]
    fn lead<L: Lane<Scalar = T>>(&self, rows: &Rows<L, N>) -> Lead<L, N> {
        self.solve(rows)
    }
}

/// These kernels are large. Out of line, each is compiled once for a float type and a dimension, and
/// not again for each of the caller's vector types.
#[inline(never)]
pub(super) fn solve<T: Float, const N: usize>(
    leads: &mut Leads<'_, T, N>,
    kernel: impl Solve<T, N>,
    inputs: &Inputs<'_, T, N>,
    rows: &[u8],
) {
    T::run_wide(Gathered {
        leads,
        kernel,
        inputs,
        rows,
    });
}

struct Gathered<'a, 'b, K, T, const N: usize> {
    leads: &'a mut Leads<'b, T, N>,
    kernel: K,
    inputs: &'a Inputs<'a, T, N>,
    rows: &'a [u8],
}

impl<K: Solve<T, N>, T: Float, const N: usize> LaneJob<T> for Gathered<'_, '_, K, T, N> {
    #[inline(always)]
    fn run<L: Lane<Scalar = T>>(self, lanes: L) {
        for members in self.rows.chunks(L::WIDTH) {
            // The first fills any lanes that are left over.
            let mut rows = [members[0]; WIDEST];
            rows[..members.len()].copy_from_slice(members);
            let lead = self.kernel.lead(&self.inputs.pack(lanes, &rows));
            rows.store(lead.direction, &mut self.leads.directions);
            rows.store(VecN([lead.time]), &mut self.leads.times);
        }
    }
}
