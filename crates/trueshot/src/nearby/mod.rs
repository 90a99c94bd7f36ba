//! A grid that finds the things near a point or a line, in memory that the caller lends.
//!
//! It has no edges: the cells of an endless plane are folded onto a table of buckets, with the cells
//! of a row side by side. The size of a cell comes from a sample of the things, so a few that are
//! parked far away do no harm. Those that are far larger or faster than the rest are kept apart, and
//! every search gives them.

mod layout;
mod search;

pub(crate) use search::{Near, Region};

use crate::math::{Lane, Wide};
use layout::Layout;

/// A speed must be no less than the thing's mean over this many seconds.
pub(crate) const HORIZON: f64 = 2.0;

/// Room for one target or ally in a [`SpatialIndex`](crate::SpatialIndex). What is in it means nothing to you.
pub type IndexSlot = [[u32; 4]; 3];

/// Three records for each thing. The first third hold each one's place and index, in the order of the
/// buckets. The next hold where each bucket ends in that order, and the last are for sorting.
pub(crate) trait Records {
    fn things(&self) -> usize;
    fn record(&self, index: usize) -> &[u32; 4];
    fn record_mut(&mut self, index: usize) -> &mut [u32; 4];

    #[inline(always)]
    fn bucket_end(&self, bucket: usize) -> usize {
        self.record(self.things() + bucket / 4)[bucket % 4] as usize
    }

    #[inline(always)]
    fn bucket_end_mut(&mut self, bucket: usize) -> &mut u32 {
        &mut self.record_mut(self.things() + bucket / 4)[bucket % 4]
    }
}

impl Records for [IndexSlot] {
    #[inline(always)]
    fn things(&self) -> usize {
        self.len()
    }

    #[inline(always)]
    fn record(&self, index: usize) -> &[u32; 4] {
        &self.as_flattened()[index]
    }

    #[inline(always)]
    fn record_mut(&mut self, index: usize) -> &mut [u32; 4] {
        &mut self.as_flattened_mut()[index]
    }
}

/// A ball that holds a thing, and how fast that moves.
#[derive(Clone, Copy)]
pub(crate) struct Extent {
    pub position: Wide,
    pub size: f64,
    pub speed: f64,
}

/// The grid, less its records.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cells {
    layout: Layout,
    /// The most that any thing in a bucket has.
    size: f64,
    speed: f64,
}

impl Cells {
    /// A counting sort. It gives no grid if that would be no use.
    #[inline]
    pub fn new<R: Records + ?Sized>(
        records: &mut R,
        extent: impl Fn(usize, &R) -> Extent,
    ) -> Option<Self> {
        let count = records.things();
        let layout = Layout::new(count, &|index| extent(index, records))?;
        let (mut size, mut speed) = (0.0, 0.0);
        // The bucket after the last is for those that are kept apart.
        let apart = layout.buckets as usize;
        (0..=apart / 4).for_each(|index| *records.record_mut(count + index) = [0; 4]);
        for index in 0..count {
            let it = extent(index, records);
            let (place, mut bucket) = (layout.place(it.position), apart);
            if layout.is_usual(&it, place) {
                (size, speed) = (it.size.at_least(size), it.speed.at_least(speed));
                bucket = layout.bucket([layout.cell(place.0[0]), layout.cell(place.0[1])]);
            }
            let [x, y, z] = place.0;
            *records.record_mut(2 * count + index) =
                [x.to_bits(), y.to_bits(), z.to_bits(), bucket as u32];
            *records.bucket_end_mut(bucket) += 1;
        }
        let mut start = 0;
        for index in 0..=apart / 4 {
            for end in records.record_mut(count + index) {
                start += core::mem::replace(end, start);
            }
        }
        for index in 0..count {
            let [x, y, z, bucket] = *records.record(2 * count + index);
            let end = records.bucket_end_mut(bucket as usize);
            let place = core::mem::replace(end, *end + 1);
            *records.record_mut(place as usize) = [x, y, z, index as u32];
        }
        Some(Self {
            layout,
            size,
            speed,
        })
    }

    /// A radius that takes in about ten things.
    pub fn neighbourhood(&self) -> f64 {
        2.0 / f64::from(self.layout.per_length)
    }
}

/// A grid with its records.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Nearby<'a> {
    pub cells: Option<Cells>,
    pub slots: &'a [IndexSlot],
}

impl Nearby<'_> {
    /// With no grid, all of `count` things may be in the region.
    #[inline(always)]
    pub fn within<'n>(grid: Option<&'n Nearby<'n>>, count: usize, region: &Region) -> Near<'n> {
        match grid {
            Some(Nearby {
                cells: Some(cells),
                slots,
            }) => cells.within(*slots, region),
            _ => Near::all(count),
        }
    }
}
