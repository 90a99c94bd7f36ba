//! Walls from a grid of tiles.

use crate::error::Field;
use crate::math::{Lane, VecN};
use crate::{Error, Float, Ray, Vector};
use core::fmt;

/// A ray starts this share of a tile early, so that rounding cannot put it inside the wall that it starts on.
const BACKED_OFF: f64 = 1e-3;

/// A ray cast over the game's own tiles or voxels, for a game that has no other.
///
/// ```
/// use trueshot::{Angle, Grid, Launcher, MissileStatus, Target};
///
/// let map = ["........", "...#....", "...#....", "........"].map(str::as_bytes);
/// let grid = Grid::new([0.0, 0.0], [32.0, 32.0], [8, 4], |[x, y]| map[y][x] == b'#')?;
///
/// let mut rocket = Launcher::new(100.0, Angle::radians(6.0), 8.0).launch([16.0, 60.0], [1.0, 0.0]);
/// let target = Some(Target::at([230.0, 60.0]));
/// while rocket.step_with_walls(target, 1.0 / 60.0, |ray| grid.cast(ray))? == MissileStatus::Flying {}
/// assert_eq!(rocket.status(), MissileStatus::Hit);
/// # Ok::<(), trueshot::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct Grid<F, const N: usize> {
    corner: [f64; N],
    /// Tiles in a unit of length.
    density: [f64; N],
    size: [usize; N],
    is_closed: bool,
    is_solid: F,
}

impl<F: Fn([usize; N]) -> bool, const N: usize> Grid<F, N> {
    /// `size` tiles along each axis, the first of which has its least coordinates at `corner`. `is_solid` is asked
    /// only of those, and afresh for each ray, so a door that opens counts at once.
    pub fn new<V: Vector<T, N>, T: Float>(
        corner: V,
        tile_size: V,
        size: [usize; N],
        is_solid: F,
    ) -> Result<Self, Error> {
        let corner = Field::Corner.vector(VecN::<T, N>::read(corner))?.0;
        let mut density = [0.0; N];
        for (density, length) in density.iter_mut().zip(VecN::<T, N>::read(tile_size).0) {
            *density = Field::TileSize.finite(1.0 / Field::TileSize.positive(length)?.widen())?;
        }
        Ok(Self {
            corner: corner.map(T::widen),
            density,
            size,
            is_closed: false,
            is_solid,
        })
    }

    /// Makes its edges walls too. By default, all round it is open.
    #[must_use]
    pub fn with_closed_edges(self) -> Self {
        Self {
            is_closed: true,
            ..self
        }
    }

    /// The distance to the first wall along a ray. The walls that it starts inside do not count, so a tower may stand on one.
    ///
    /// It steps from each tile to whichever neighbour the ray meets first, as Amanatides and Woo do. So it asks of every
    /// tile on the way and of no other, and cannot slip between two that touch at a corner.
    pub fn cast<V: Vector<T, N>, T: Float>(&self, ray: Ray<V, T>) -> Option<T> {
        let [origin, direction] = [ray.origin, ray.direction].map(|it| VecN::<T, N>::read(it).0);
        // In tiles, it is at start + rate·distance. It is inside the grid from `enter` to `leave`.
        let (mut start, mut rate, mut fastest) = ([0.0; N], [0.0; N], 0.0);
        let (mut enter, mut leave) = (f64::NEG_INFINITY, f64::INFINITY);
        for axis in 0..N {
            start[axis] = (origin[axis].widen() - self.corner[axis]) * self.density[axis];
            rate[axis] = direction[axis].widen() * self.density[axis];
            fastest = rate[axis].abs().at_least(fastest);
            let size = self.size[axis] as f64;
            if rate[axis] != 0.0 {
                let [low, high] = [0.0, size].map(|side| (side - start[axis]) / rate[axis]);
                (enter, leave) = (
                    enter.at_least(low.at_most(high)),
                    leave.at_most(low.at_least(high)),
                );
            } else if !(0.0..size).contains(&start[axis]) {
                return None;
            }
        }
        let (early, length) = (-BACKED_OFF / fastest, ray.length.widen());
        let mut distance = enter.at_least(early);
        if !(distance < leave && distance <= length && VecN(start).finite() && early.finite()) {
            return None;
        }
        let (mut tile, mut next, mut stride) = ([0; N], [f64::INFINITY; N], [0.0; N]);
        for axis in 0..N {
            tile[axis] = ((start[axis] + rate[axis] * distance) as usize)
                .min(self.size[axis].saturating_sub(1));
            if rate[axis] != 0.0 {
                stride[axis] = 1.0 / rate[axis].abs();
                let side = tile[axis] + usize::from(rate[axis] > 0.0);
                next[axis] = (side as f64 - start[axis]) / rate[axis];
            }
        }
        let mut is_in_the_open = enter > early && !self.is_closed;
        loop {
            let is_inside = (0..N).all(|axis| tile[axis] < self.size[axis]);
            let is_wall = if is_inside {
                (self.is_solid)(tile)
            } else {
                self.is_closed
            };
            if is_wall && is_in_the_open {
                return Some(T::narrow(distance.at_least(0.0))).filter(|it| it.finite());
            }
            is_in_the_open = !is_wall;
            let axis = (1..N).fold(0, |first, axis| {
                if next[axis] < next[first] {
                    axis
                } else {
                    first
                }
            });
            distance = next[axis];
            if !(is_inside && distance <= length) {
                return None;
            }
            next[axis] += stride[axis];
            tile[axis] = tile[axis].wrapping_add_signed(if rate[axis] > 0.0 { 1 } else { -1 });
        }
    }
}

impl<F, const N: usize> fmt::Debug for Grid<F, N> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Grid")
            .field("size", &self.size)
            .finish_non_exhaustive()
    }
}
