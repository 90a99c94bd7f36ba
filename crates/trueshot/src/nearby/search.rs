//! Goes through the things that may be in a region. It gives each once, in no useful order, and
//! never leaves out one that is there.

use super::{Cells, HORIZON, IndexSlot, Records};
use crate::Axis;
use crate::math::{Lane, Prefetch, Vec3, VecN, Wide};
use core::ops::Range;

/// The share of all lengths that covers their rounding.
const SLACK: f32 = 1e-5;
/// It finds up to this many at a time, with no branch for the processor to guess at.
const HANDFUL: usize = 32;
/// The rows that it asks the memory for at once.
const ROWS_AHEAD: usize = 8;

/// All that comes within `radius` of a line, at any time in the next `seconds`.
#[derive(Clone, Copy)]
pub(crate) struct Region {
    pub ends: [Wide; 2],
    pub radius: f64,
    pub seconds: f64,
    pub ignored: Option<Axis>,
}

impl Region {
    #[inline]
    pub fn round(centre: Wide, radius: f64, ignored: Option<Axis>) -> Self {
        Self {
            ends: [centre; 2],
            radius,
            seconds: 0.0,
            ignored,
        }
    }
}

/// A region in the grid's own numbers, widened for the things' sizes and speeds.
#[derive(Clone, Copy)]
struct Probe {
    from: Vec3<f32>,
    way: Vec3<f32>,
    /// The way, over its square.
    per_way: Vec3<f32>,
    in_play: Vec3<f32>,
    radius_squared: f32,
}

impl Probe {
    #[inline(always)]
    fn holds(&self, place: Vec3<f32>, is_line: bool) -> bool {
        let mut offset = (place - self.from).scaled(self.in_play);
        if is_line {
            offset = offset - self.way * offset.dot(self.per_way).within(0.0, 1.0);
        }
        offset.squared() <= self.radius_squared
    }
}

/// The things' indices.
pub(crate) struct Near<'a, R: ?Sized = [IndexSlot]> {
    /// With no search, these are all that are left to give. With one, they are places in its `found`.
    ready: Range<usize>,
    search: Option<Search<'a, R>>,
}

struct Search<'a, R: ?Sized> {
    cells: &'a Cells,
    records: &'a R,
    probe: Probe,
    columns: [u32; 2],
    rows: Range<u32>,
    /// What is left of the present row, and of those that are kept apart, as places in the order.
    runs: [Range<usize>; 2],
    apart: Range<usize>,
    found: [u32; HANDFUL],
}

impl Cells {
    #[inline]
    pub fn within<'a, R: Records + ?Sized>(
        &'a self,
        records: &'a R,
        region: &Region,
    ) -> Near<'a, R> {
        let layout = &self.layout;
        let in_play = layout.turned(VecN([1.0; 3]).flatten(region.ignored));
        let [from, to] = [layout.place(region.ends[0]), layout.place(region.ends[1])];
        let way = (to - from).scaled(in_play);
        let seconds = region.seconds * (region.seconds / HORIZON).at_least(1.0);
        let radius = (region.radius + self.size + self.speed * seconds) as f32;
        let radius = radius + SLACK * (radius + (from.squared() + to.squared()).root());
        let span = |i: usize| {
            let (from, to, margin) = (from.0[i], to.0[i], radius / in_play.0[i]);
            [
                layout.cell(from.at_most(to) - margin),
                layout.cell(from.at_least(to) + margin),
            ]
        };
        let [columns, rows] = [span(0), span(1)];
        let count = |[first, last]: [u32; 2]| u64::from(last.wrapping_sub(first)) + 1;
        let is_small = count(columns).saturating_mul(count(rows)) <= layout.buckets.into();
        if !(is_small && (radius * radius + way.squared()).finite()) {
            return Near::all(records.things());
        }
        let search = Search {
            cells: self,
            records,
            probe: Probe {
                from,
                way,
                per_way: way * (1.0 / way.squared().at_least(f32::MIN_POSITIVE)),
                in_play,
                radius_squared: radius * radius,
            },
            columns,
            rows: rows[0]..rows[1] + 1,
            runs: [0..0, 0..0],
            apart: records.bucket_end(layout.buckets as usize - 1)..records.things(),
            found: [0; HANDFUL],
        };
        for row in search.rows.clone().take(ROWS_AHEAD) {
            let start = search.start_of(layout.bucket([columns[0], row]));
            Prefetch::HERE.first(64, records.record(start));
        }
        Near {
            ready: 0..0,
            search: Some(search),
        }
    }
}

impl<R: Records + ?Sized> Near<'_, R> {
    #[inline]
    pub fn all(count: usize) -> Self {
        Self {
            ready: 0..count,
            search: None,
        }
    }

    #[inline]
    pub fn is_all(&self) -> bool {
        self.search.is_none()
    }

    /// Shows `fetch` the first that it will give, so that they can be asked for together.
    #[inline(always)]
    pub fn prefetch(&mut self, fetch: impl Fn(usize)) {
        if let Some(search) = &mut self.search {
            self.ready = 0..search.fill();
            search.found[self.ready.clone()]
                .iter()
                .for_each(|&it| fetch(it as usize));
        }
    }
}

impl<R: Records + ?Sized> Iterator for Near<'_, R> {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let Some(search) = &mut self.search else {
            return self.ready.next();
        };
        // A fill that leaves room was the last.
        if self.ready == (0..0) || self.ready == (HANDFUL..HANDFUL) {
            self.ready = 0..search.fill();
        }
        Some(search.found[self.ready.next()? % HANDFUL] as usize)
    }
}

impl<R: Records + ?Sized> Search<'_, R> {
    /// Gives how many it has found.
    #[inline(never)]
    fn fill(&mut self) -> usize {
        let mut count = match self.probe.way.is_zero() {
            true => self.fill_from_rows(false),
            false => self.fill_from_rows(true),
        };
        while count < HANDFUL
            && let Some(place) = self.apart.next()
        {
            self.found[count] = self.records.record(place)[3];
            count += 1;
        }
        count
    }

    #[inline(always)]
    fn fill_from_rows(&mut self, is_line: bool) -> usize {
        let (records, layout, probe, mut count) = (self.records, self.cells.layout, self.probe, 0);
        while count < HANDFUL && (!self.runs[0].is_empty() || self.next_run()) {
            let (run, row) = (&mut self.runs[0], self.rows.start.wrapping_sub(1));
            let end = run.end.min(run.start + HANDFUL - count);
            for place in core::mem::replace(&mut run.start, end)..end {
                let [x, y, z, index] = *records.record(place);
                let place = VecN([f32::from_bits(x), f32::from_bits(y), f32::from_bits(z)]);
                self.found[count % HANDFUL] = index;
                // Other rows share its buckets.
                count +=
                    usize::from((layout.cell(place.0[1]) == row) & probe.holds(place, is_line));
            }
        }
        count
    }

    /// A row may go on from the last bucket to the first.
    #[inline(always)]
    fn next_run(&mut self) -> bool {
        if !self.runs[1].is_empty() {
            self.runs = [self.runs[1].clone(), 0..0];
            return true;
        }
        let Some(row) = self.rows.next() else {
            return false;
        };
        let layout = &self.cells.layout;
        let [first, last] = [
            layout.bucket([self.columns[0], row]),
            layout.bucket([self.columns[1], row]),
        ];
        let (start, end) = (self.start_of(first), self.records.bucket_end(last));
        self.runs = match first <= last {
            true => [start..end, 0..0],
            false => [
                start..self.records.bucket_end(layout.buckets as usize - 1),
                0..end,
            ],
        };
        true
    }

    #[inline(always)]
    fn start_of(&self, bucket: usize) -> usize {
        bucket
            .checked_sub(1)
            .map_or(0, |before| self.records.bucket_end(before))
    }
}
