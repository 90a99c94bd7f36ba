//! A pathfinder that needs nothing but rays, for a way that is too winding to be found by trial.
//!
//! It lays a square lattice over the level. Two rays from a point, along its row, show every point of the row that is joined
//! to it. Each of those then gets two along its column, and so on, outward from the goal. So a whole room costs about as many
//! rays as it has rows and columns. It keeps to a box round the craft and the goal, which grows until the two are joined.

use super::trail::Trail;
use super::{Craft, Rays};
use crate::Axis;
use crate::math::{Lane, VecN, Wide};
use crate::ray::RayCast;

/// Points on a side. A row is the bits of a word, less the last, since TOML's numbers are signed.
pub const SIDE: usize = 63;
const MIDDLE: f64 = (SIDE / 2) as f64;
/// In the craft's scale: fine enough to find any gap that it could fly through.
const SPACING: f64 = 0.55;
/// A trail leaves out the points that are within this share of the spacing from a straight line.
const STRAIGHT_ENOUGH: f64 = 0.26;

type Point = [usize; 2];
/// A bit for each point.
pub type Rows = [u64; SIDE];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Scout {
    pub middle: Wide,
    pub spacing: f64,
    /// The axis that the lattice does not span.
    pub normal: Axis,
    /// How many points the box reaches past the craft and the goal.
    pub margin: u8,
    /// Along each of its two axes: the points whose run is known, and those that are joined to the next.
    pub known: [Rows; 2],
    pub joined: [Rows; 2],
}

#[expect(clippy::large_enum_variant, reason = "the core does not allocate")]
pub enum Report {
    Searching,
    Found(Trail),
    /// With whether it ran into the edge of the lattice.
    NoWay(bool),
}

fn has(rows: &Rows, [x, y]: Point) -> bool {
    rows[y] >> x & 1 != 0
}

fn set(rows: &mut Rows, [x, y]: Point) {
    rows[y] |= 1 << x;
}

impl Scout {
    /// Each `attempt` lays its lattice a little aside, since a narrow door may lie between two rows.
    pub fn new(craft: &Craft, goal: Wide, zoom: f64, attempt: u32) -> Self {
        let offset = goal - craft.position;
        let mut axes = [Axis::X, Axis::Y, Axis::Z];
        axes.sort_unstable_by(|&a, &b| {
            offset.0[a as usize]
                .abs()
                .total_cmp(&offset.0[b as usize].abs())
        });
        let normal = craft.plane.unwrap_or(axes[attempt as usize % 2]);
        let spacing = zoom * (SPACING * craft.scale()).at_least(offset.length() / 44.0);
        let aside = VecN([0, 1, 2].map(|axis| crate::math::noise(axis, attempt) - 0.5)) * spacing;
        let middle = craft.position + (offset * 0.5 + aside).flatten(Some(normal));
        Self {
            middle,
            spacing,
            normal,
            margin: 2,
            known: [[0; SIDE]; 2],
            joined: [[0; SIDE]; 2],
        }
    }

    fn unit(&self, axis: usize) -> Wide {
        let mut unit = Wide::ZERO;
        unit.0[(self.normal as usize + 1 + axis) % 3] = 1.0;
        unit
    }

    fn place(&self, [x, y]: Point) -> Wide {
        self.middle
            + (self.unit(0) * (x as f64 - MIDDLE) + self.unit(1) * (y as f64 - MIDDLE))
                * self.spacing
    }

    /// The least of the four points round a place.
    fn square(&self, place: Wide) -> Point {
        [0, 1].map(|axis| {
            (((place - self.middle).dot(self.unit(axis)) / self.spacing + MIDDLE) as usize)
                .min(SIDE - 2)
        })
    }

    /// One of the four points round a place that passes `test`, and can be seen from there.
    fn beside(
        &self,
        place: Wide,
        test: impl Fn(Point) -> bool,
        rays: &mut Rays<'_>,
    ) -> Option<Point> {
        let [x, y] = self.square(place);
        let points = [[x, y], [x + 1, y + 1], [x + 1, y], [x, y + 1]].into_iter();
        // The ray goes both ways, since one from inside a wall may not see it.
        points
            .filter(|&it| test(it))
            .find(|&it| rays.has_casts(1) && rays.between(place, self.place(it)).is_none())
    }

    /// Goes on for as long as the rays last.
    pub fn search(&mut self, craft: &Craft, goal: Wide, rays: &mut Rays<'_>) -> Report {
        if self.known[0].iter().all(|&row| row == 0) {
            // A goal on a wall is looked for from just in front of it, on any side.
            let Some(start) = self.beside(goal, |_| true, rays) else {
                return if rays.has_casts(1) {
                    Report::NoWay(false)
                } else {
                    Report::Searching
                };
            };
            if !rays.has_casts(2) {
                return Report::Searching;
            }
            self.scan(start, 0, rays);
        }
        let ends = [craft.position, goal].map(|it| self.square(it));
        loop {
            let margin = usize::from(self.margin);
            let [[left, right], [top, bottom]] = [0, 1].map(|axis| {
                let [a, b] = ends.map(|it| it[axis]);
                [
                    a.min(b).saturating_sub(margin),
                    (a.max(b) + 1 + margin).min(SIDE - 1),
                ]
            });
            let columns = (2 << right) - (1 << left);
            let mut has_scanned = false;
            for y in top..=bottom {
                while let half_known @ 1.. = (self.known[0][y] ^ self.known[1][y]) & columns {
                    if !rays.has_casts(2) {
                        return Report::Searching;
                    }
                    let point = [half_known.trailing_zeros() as usize, y];
                    self.scan(point, usize::from(has(&self.known[0], point)), rays);
                    has_scanned = true;
                }
            }
            if has_scanned {
                continue;
            } else if !rays.has_casts(4) {
                return Report::Searching;
            }
            let is_reached = |point| has(&self.known[0], point) || has(&self.known[1], point);
            if let Some(start) = self.beside(craft.position, is_reached, rays) {
                return self
                    .way(start, ends[1], [craft.position, goal])
                    .map_or(Report::NoWay(false), Report::Found);
            } else if self.known[0] == self.known[1] {
                let edges =
                    self.known[0].iter().fold(0, |all, row| all | row) & (1 | 1 << (SIDE - 1));
                return Report::NoWay(edges | self.known[0][0] | self.known[0][SIDE - 1] != 0);
            }
            self.margin = self.margin.saturating_add(2 + self.margin / 4);
        }
    }

    /// Finds the whole run through a point.
    fn scan(&mut self, point: Point, axis: usize, rays: &mut Rays<'_>) {
        let [back, on] =
            [(-1.0, point[axis]), (1.0, SIDE - 1 - point[axis])].map(|(sense, most)| {
                let length = (most as f64 + 0.1) * self.spacing;
                let free = rays
                    .cast(self.place(point), self.unit(axis) * sense, length)
                    .unwrap_or(length);
                // A point that all but touches a wall may be rounded into it.
                ((free / self.spacing - 0.05) as usize).min(most)
            });
        let mut at = point;
        for index in point[axis] - back..=point[axis] + on {
            at[axis] = index;
            set(&mut self.known[axis], at);
            if index < point[axis] + on {
                set(&mut self.joined[axis], at);
            }
        }
    }

    /// Where one can step to from each of `from`, along an axis.
    fn spread(&self, from: &Rows, axis: usize, y: usize) -> u64 {
        let joined = &self.joined[axis];
        if axis == 0 {
            return (from[y] & joined[y]) << 1 | (from[y] >> 1 & joined[y]);
        }
        let up = y.checked_sub(1).map_or(0, |y| from[y] & joined[y]);
        up | from.get(y + 1).map_or(0, |row| row & joined[y])
    }

    /// A shortest way, by a wave from the goal. On two of every five steps that also goes along the diagonals, which keeps it nearly round.
    fn way(&self, start: Point, [x, y]: Point, [from, to]: [Wide; 2]) -> Option<Trail> {
        let mut steps = [[u16::MAX; SIDE]; SIDE];
        let (mut wave, mut reached) = ([0; SIDE], [0; SIDE]);
        let around = [[x, y], [x + 1, y + 1], [x + 1, y], [x, y + 1]];
        set(
            &mut wave,
            around
                .into_iter()
                .find(|&it| has(&self.known[0], it) && has(&self.known[1], it))?,
        );
        for step in 0.. {
            for (y, (&row, reached)) in wave.iter().zip(&mut reached).enumerate() {
                *reached |= row;
                let mut left = row;
                while left != 0 {
                    steps[y][left.trailing_zeros() as usize] = step;
                    left &= left - 1;
                }
            }
            if has(&reached, start) {
                break;
            }
            let [across, along]: [Rows; 2] =
                [0, 1].map(|axis| core::array::from_fn(|y| self.spread(&wave, axis, y)));
            wave = core::array::from_fn(|y| {
                let diagonal = if step % 5 % 2 == 1 {
                    self.spread(&across, 1, y) | self.spread(&along, 0, y)
                } else {
                    0
                };
                (across[y] | along[y] | diagonal) & !reached[y] & ((1 << SIDE) - 1)
            });
            if wave == [0; SIDE] {
                return None;
            }
        }
        let step_of = |[x, y]: Point| steps[y][x];
        let neighbour = |point: Point, way: usize| {
            let (axis, mut next) = (way % 2, point);
            next[axis] = point[axis]
                .checked_add_signed(if way < 2 { 1 } else { -1 })
                .filter(|&it| it < SIDE)?;
            has(&self.joined[axis], point.min(next)).then_some(next)
        };
        // It keeps to its last way where it can, so that there are few corners.
        let mut last = 0;
        let points = core::iter::successors(Some(start), |&point| {
            let onward = |way: usize| match way {
                0..4 => neighbour(point, way),
                _ => [[way % 4, (way + 1) % 4], [(way + 1) % 4, way % 4]]
                    .into_iter()
                    .find_map(|[a, b]| neighbour(neighbour(point, a)?, b)),
            };
            let (way, next) = (last..last + 8).find_map(|way| {
                Some((
                    way % 8,
                    onward(way % 8).filter(|&it| step_of(it) < step_of(point))?,
                ))
            })?;
            last = way;
            Some(next)
        });
        let places = points.map(|it| self.place(it));
        Some(Trail::new(
            [from].into_iter().chain(places).chain([to]),
            STRAIGHT_ENOUGH * self.spacing,
        ))
    }
}
