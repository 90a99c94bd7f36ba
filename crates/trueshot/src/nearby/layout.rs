//! Where a grid's cells lie, which is judged from a sample. A poor choice costs only time.

use super::Extent;
use crate::math::{Lane, Vec3, VecN, Wide};

/// With fewer things than this, it is as quick to look at each.
const FEWEST: usize = 48;
const MOST: usize = 1 << 30;
const SAMPLE: usize = 24;
/// Steps of this share of a circle fall evenly round it, however many are taken.
const GOLDEN: f64 = 0.618_033_988_749_895;
/// A cell is this many times as wide as the usual gap between neighbours. It then holds one or two things.
const GAPS: f64 = 2.5;
/// A thing is kept apart if it has this many times the size or the speed of the sample's second greatest.
const UNUSUAL: f64 = 2.0;
/// A sum with this is rounded to a whole number, which can be read from its bits.
const MIDDLE_CELL: f32 = 1.5 / f32::EPSILON;

#[derive(Clone, Copy, Debug)]
pub(super) struct Layout {
    /// Places are measured from here, so that they fit in an f32 in a world of any size.
    anchor: Wide,
    /// The axis along which the things are spread least. The plane is across it.
    flattest: usize,
    pub per_length: f32,
    /// A power of two.
    pub buckets: u32,
    /// The buckets from one row to the next.
    row_step: u32,
    most_size: f64,
    most_speed: f64,
}

impl Layout {
    pub fn new(count: usize, extent: &dyn Fn(usize) -> Extent) -> Option<Self> {
        if !(FEWEST..MOST).contains(&count) {
            return None;
        }
        let index = |i: usize| (GOLDEN * i as f64 * count as f64) as u64 % count as u64;
        let sample: [_; SAMPLE] = core::array::from_fn(|i| extent(index(i) as usize));
        let sorted = |of: &dyn Fn(&Extent) -> f64| {
            let mut values = sample.each_ref().map(of);
            values.sort_unstable_by(f64::total_cmp);
            values
        };
        let coordinates = [0, 1, 2].map(|axis| sorted(&|it| it.position.0[axis]));
        let spreads = coordinates.map(|it| it[SAMPLE - 2] - it[1]);
        let flatter = |least: usize, axis: usize| {
            if spreads[axis] < spreads[least] {
                axis
            } else {
                least
            }
        };
        let flattest = (0..2).fold(2, flatter);
        let gaps = sorted(&|it| {
            let offsets = sample
                .iter()
                .map(|other| planar(other.position - it.position, flattest));
            let squares = offsets.map(|it| it.resize::<2>().squared());
            squares
                .filter(|&it| it > 0.0)
                .fold(f64::INFINITY, f64::at_most)
        });
        // On a plane, the square of the gap falls as the count rises.
        let width = GAPS * (gaps[SAMPLE / 2] * SAMPLE as f64 / count as f64).root();
        let anchor = VecN(coordinates.map(|it| it[SAMPLE / 2]));
        let buckets = 2 << count.ilog2();
        let most = |of| (UNUSUAL * sorted(of)[SAMPLE - 2]).at_most(f64::MAX);
        // Their squares then fit in an f32.
        ((1e-12..1e12).contains(&width) && anchor.finite()).then(|| Self {
            anchor,
            flattest,
            per_length: (1.0 / width) as f32,
            buckets,
            row_step: (GOLDEN * f64::from(buckets)) as u32 | 1,
            most_size: most(&|it| it.size).at_least(width / 2.0),
            most_speed: most(&|it| it.speed).at_least(width / 4.0),
        })
    }

    /// With the plane's two axes first.
    #[inline(always)]
    pub fn turned(&self, vector: Wide) -> Vec3<f32> {
        Vec3::narrow(planar(vector, self.flattest))
    }

    #[inline(always)]
    pub fn place(&self, position: Wide) -> Vec3<f32> {
        self.turned(position - self.anchor)
    }

    #[inline(always)]
    pub fn is_usual(&self, extent: &Extent, place: Vec3<f32>) -> bool {
        extent.size <= self.most_size
            && extent.speed <= self.most_speed
            && place.squared() < f32::MAX
    }

    /// A column or a row. It never falls as the coordinate rises, which is all that a search relies on.
    #[inline(always)]
    pub fn cell(&self, coordinate: f32) -> u32 {
        (coordinate * self.per_length + MIDDLE_CELL)
            .at_least(0.0)
            .to_bits()
    }

    #[inline(always)]
    pub fn bucket(&self, [column, row]: [u32; 2]) -> usize {
        (column.wrapping_add(row.wrapping_mul(self.row_step)) & (self.buckets - 1)) as usize
    }
}

#[inline(always)]
fn planar(VecN([x, y, z]): Wide, flattest: usize) -> Wide {
    VecN(match flattest {
        0 => [y, z, x],
        1 => [x, z, y],
        _ => [x, y, z],
    })
}
