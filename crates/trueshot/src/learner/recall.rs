//! Finds the remembered moments, or shots, that are most like the present.

use super::memory::MOMENTS;
use crate::math::{Lane, widely};

/// A feature's byte counts in this share of a unit.
pub(super) const STEP: f32 = 1.0 / 64.0;
/// Every moment is this far off at least, or age could not tell perfect matches apart.
const LEAST_DISTANCE: f32 = 0.01;
/// How many moments are compared at once. It divides their number.
pub(super) const PACK: usize = 64;
const SLOT_BITS: u32 = MOMENTS.next_power_of_two() as u32 - 1;

/// A feature, which is cut off at ±2.
pub(crate) fn byte(feature: f32) -> u8 {
    (feature / STEP + 128.5) as u8
}

pub(crate) fn feature(byte: u8) -> f32 {
    (f32::from(byte) - 128.0) * STEP
}

/// A slot, and its squared distance from the present. The distance's leading bits and the slot
/// share one number, so that matches sort quickly and never tie.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Match(u32);

impl Match {
    pub const NONE: Self = Self(u32::MAX);

    /// Floats that are not negative sort as their bits do.
    #[inline(always)]
    pub fn new(distance: f32, slot: usize) -> Self {
        Self(distance.to_bits() & !SLOT_BITS | slot as u32)
    }

    pub fn slot(self) -> usize {
        (self.0 & SLOT_BITS) as usize
    }

    /// The part of the distance that is a real difference.
    pub fn unlikeness(self) -> f32 {
        (self.distance() - LEAST_DISTANCE).at_least(0.0)
    }

    pub fn distance(self) -> f32 {
        f32::from_bits(self.0 & !SLOT_BITS)
    }
}

/// How unlike the present each slot of a ring is.
pub(super) struct Distances {
    /// Squared, in `unit`s. A slot that cannot be used has the most that there is.
    all: [u16; MOMENTS],
    unit: f32,
}

/// What to search: a column for each feature, the slot that is written next, and how many are filled.
pub(super) struct Ring<'a> {
    pub columns: &'a [[u8; MOMENTS]],
    pub next: usize,
    pub count: usize,
}

impl Distances {
    /// Each slot counts as further off by the share `fading` for each slot of its age. If there is a
    /// `filter`, only those are used that have at least its number in its column.
    pub fn new(
        ring: &Ring<'_>,
        now: &[u8],
        fading: f32,
        filter: Option<(&[u8; MOMENTS], u8)>,
    ) -> Self {
        // The oldest is scaled by 1, and the rest by less, in 65,536ths.
        let oldest = 1.0 + fading * MOMENTS as f32;
        let [newest, per_age] = [1.0, fading].map(|it| (it * (65_535.0 / oldest)) as u16);
        let mut all = [u16::MAX; MOMENTS];
        widely(
            #[inline(always)]
            || {
                let (next, count) = ((ring.next % MOMENTS) as u16, ring.count.min(MOMENTS));
                for start in (0..count).step_by(PACK) {
                    let mut sums = [(LEAST_DISTANCE / (STEP * STEP)) as u16; PACK];
                    for (column, &now) in ring.columns.iter().zip(now) {
                        for (sum, &then) in sums.iter_mut().zip(&column[start..start + PACK]) {
                            let apart = u16::from(then).wrapping_sub(now.into());
                            *sum = sum.saturating_add(apart.wrapping_mul(apart));
                        }
                    }
                    for (i, sum) in sums.iter_mut().enumerate() {
                        let slot = start as u16 + i as u16;
                        let age = next.wrapping_sub(slot).wrapping_add(if slot < next {
                            0
                        } else {
                            MOMENTS as u16
                        });
                        let scale = newest.wrapping_add(age.wrapping_mul(per_age));
                        *sum = ((u32::from(*sum) * u32::from(scale)) >> 16) as u16;
                    }
                    if let Some((column, least)) = filter {
                        for (sum, &value) in sums.iter_mut().zip(&column[start..start + PACK]) {
                            *sum |= u16::from(value >= least).wrapping_sub(1);
                        }
                    }
                    all[start..start + PACK].copy_from_slice(&sums);
                }
                all[count..].fill(u16::MAX);
            },
        );
        Self {
            all,
            unit: STEP * STEP * oldest,
        }
    }

    pub fn of(&self, slot: usize) -> f32 {
        f32::from(self.all[slot]) * self.unit
    }

    /// Up to `most` of the nearest, in order.
    ///
    /// A quick bound leaves few to sort: of the best from each set of sixteen, `most` are within it.
    pub fn nearest<'a>(&self, most: usize, room: &'a mut [Match; MOMENTS]) -> &'a [Match] {
        let mut bests = [u16::MAX - 1; MOMENTS / 16];
        for part in self.all.chunks_exact(bests.len()) {
            for (best, &distance) in bests.iter_mut().zip(part) {
                *best = distance.min(*best);
            }
        }
        let bound = *bests.select_nth_unstable(most - 1).1;
        let mut count = 0;
        for (pack, distances) in self.all.as_chunks::<8>().0.iter().enumerate() {
            if distances
                .iter()
                .fold(false, |any, &distance| any | (distance <= bound))
            {
                for (slot, &distance) in (8 * pack..).zip(distances) {
                    room[count] = Match::new(f32::from(distance) * self.unit, slot);
                    count += usize::from(distance <= bound);
                }
            }
        }
        nearest(&mut room[..count], most)
    }
}

/// Up to `most` of them, in order.
pub(super) fn nearest(matches: &mut [Match], most: usize) -> &[Match] {
    let count = most.min(matches.len());
    if count < matches.len() {
        matches.select_nth_unstable(count);
    }
    matches[..count].sort_unstable();
    &matches[..count]
}

/// Each of some matches in order, with a weight from 1 for the most alike to nearly 0 for the least.
/// A few close ones count for more.
pub(super) fn weighed(matches: &[Match]) -> impl Iterator<Item = (Match, f32)> {
    let [nearest, furthest] =
        [matches.first(), matches.last()].map(|it| it.map_or(0.0, |it| it.distance()));
    let per_distance = 1.0 / (1.05 * furthest - nearest);
    matches.iter().map(move |&found| {
        let likeness = 1.0 - (found.distance() - nearest) * per_distance;
        (found, likeness * (nearest / found.distance()).root())
    })
}
