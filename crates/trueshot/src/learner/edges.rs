//! The edges of an arena, as a player's own positions show them.
//!
//! It keeps how far they have gone in each of some level directions. A limit that they have come
//! back to, and stopped at, is taken for a wall. So is one that they ran into and slid along, which
//! also shows which way the wall faces.

use super::Point;
use super::memory::{Memory, TICK};
use crate::math::{Lane, VecN, trig};
use core::f64::consts::TAU;

/// Enough to fit a round arena to 2% of its radius.
pub(super) const EDGES: usize = 16;
/// In seconds of travel: they are at a limit within the first, and have left it beyond the second.
const AT: f32 = 0.02;
const AWAY: f32 = 0.4;
/// A wall takes at least this share of the usual speed from them. What it takes is at right angles
/// to what it leaves, to within the cosine below. A change of keys is not.
const BUMP: f32 = 0.2;
const SQUARE: f32 = 0.05;

/// The stages of a limit.
const REACHED: u32 = 0;
const LEFT: u32 = 1;
const WALL: u32 = 2;

#[derive(Clone, Copy, PartialEq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
#[repr(C)]
pub(crate) struct Edges {
    /// What the directions go round.
    up: Point,
    all: [Edge; EDGES],
}

#[derive(Clone, Copy, PartialEq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
#[repr(C)]
struct Edge {
    direction: Point,
    /// From the learner's anchor.
    limit: f32,
    stage: u32,
}

impl Edges {
    pub const UNKNOWN: Self = Self {
        up: VecN::ZERO,
        all: [Edge {
            direction: VecN::ZERO,
            limit: f32::MIN,
            stage: REACHED,
        }; EDGES],
    };

    /// Takes the newest moment in the memory.
    pub(super) fn visit(&mut self, memory: &Memory, up: Point, usual_speed: f32) {
        if up != self.up {
            *self = Self::round(up);
        }
        let [here, one, two, three] = [0, 1, 2, 3].map(|ticks| memory.place_ticks_ago(ticks));
        let last = here - one;
        for edge in &mut self.all {
            let along = here.dot(edge.direction);
            let short = (edge.limit - along) / usual_speed;
            match edge.stage {
                _ if short < -AT => (edge.limit, edge.stage) = (along, REACHED),
                REACHED if short > AWAY => edge.stage = LEFT,
                LEFT if short < AT && last.dot(edge.direction) < AT * usual_speed => {
                    edge.stage = WALL
                }
                _ => {}
            }
        }
        // The tick in between is the one in which they may have met the wall.
        let [left, before] = [last, two - three].map(|way| way.across(up));
        let taken = before - left;
        let least = BUMP * usual_speed * TICK;
        if taken.squared().at_most(left.squared()) > least * least
            && taken.dot(left).abs() < SQUARE * taken.length() * left.length()
        {
            self.slide(
                memory,
                here,
                taken.across(left.normalize().0).normalize().0,
                AT * usual_speed,
            );
        }
    }

    fn round(up: Point) -> Self {
        let first = up.perpendicular(None).normalize().0;
        let mut edges = Self {
            up,
            ..Self::UNKNOWN
        };
        for (i, edge) in edges.all.iter_mut().enumerate() {
            // Rounded, so that the four along the axes are exactly so.
            let (sin, cos) = trig::sin_cos(TAU * i as f64 / EDGES as f64);
            let [sin, cos] = [sin, cos].map(|it| (it + 2.0) as f32 - 2.0);
            edge.direction = first * cos + up.cross(first) * sin;
        }
        edges
    }

    /// A wall with no remembered place beyond it is an edge, and takes over from the most alike.
    #[inline(never)]
    fn slide(&mut self, memory: &Memory, here: Point, direction: Point, slack: f32) {
        let limit = here.dot(direction);
        if (0..memory.len()).all(|slot| memory.place(slot).dot(direction) <= limit + slack) {
            let alike = |edge: &&mut Edge| edge.direction.dot(direction);
            if let Some(edge) = self
                .all
                .iter_mut()
                .max_by(|a, b| alike(a).total_cmp(&alike(b)))
            {
                *edge = Edge {
                    direction,
                    limit,
                    stage: WALL,
                };
            }
        }
    }

    pub(super) fn shift(&mut self, anchor: Point) {
        for edge in &mut self.all {
            edge.limit -= anchor.dot(edge.direction);
        }
    }

    /// The direction to each limit, how far that may be from `here`, and whether it is a wall.
    pub(super) fn around(
        &self,
        here: Point,
        usual_speed: f32,
    ) -> impl Iterator<Item = (Point, f32, bool)> {
        self.all.iter().map(move |edge| {
            let room = edge.limit + AT * usual_speed - here.dot(edge.direction);
            (edge.direction, room, edge.stage == WALL)
        })
    }

    #[cfg(feature = "serde")]
    pub fn is_sound(&self) -> bool {
        self.all.iter().all(|edge| edge.limit.finite())
    }
}
