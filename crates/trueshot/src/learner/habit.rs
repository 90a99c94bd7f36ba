//! Describes how a player has just been moving, so that the same move reads the same in any place,
//! facing any way, and turning to either side.

use super::Point;
use super::memory::TICK;
use super::recall::byte;
use crate::Axis;
use crate::math::{Lane, VecN};

/// The ends of the spans whose mean velocities describe a moment, in seconds before it. The short
/// ones show a turn as it starts.
const ENDS: [f32; 7] = [0.0, 0.015, 0.045, 0.1, 0.2, 0.35, 0.6];
/// How much each of the five newest counts: along the heading, across it, and up. The start of a
/// turn tells the most. A change to any feature needs a new saved format, and the prior trained again.
pub(crate) const WEIGHTS: [[f32; 3]; 5] = [
    [1.0, 5.3, 1.6],
    [1.0, 6.3, 1.8],
    [0.85, 1.1, 1.4],
    [0.8, 1.4, 0.4],
    [0.35, 0.5, 0.25],
];
/// The same for the oldest span, which matters only along the heading, for the run below, for the
/// height above the ground, and for standing on it.
pub(crate) const OTHER_WEIGHTS: [f32; 4] = [0.15, 0.15, 1.3, 1.35];
/// A run may be longer than those spans. How far along the heading they have come since this many
/// seconds ago tells how long.
pub(super) const LONG_AGO: f32 = 1.6;
/// Each velocity is taken less this share of its neighbour's, so that changes count for more.
const CONTRAST: f32 = 0.7;
/// Velocities are measured in the player's usual speed, blended by this share with the present one.
const PRESENT_SPEED: f32 = 0.4;

pub(crate) const FEATURES: usize = 3 * WEIGHTS.len() + OTHER_WEIGHTS.len();
pub(super) const STANDING: usize = FEATURES - 1;
/// A frame needs the positions one tick and this many ticks before.
pub(super) const FRAME_TICKS: usize = 3;

pub(crate) type Code = [u8; FEATURES];

pub(super) struct Habit {
    pub frame: Frame,
    pub code: Code,
    /// What its velocities are measured in.
    pub speed: f32,
}

#[derive(Clone, Copy)]
pub(super) struct Footing {
    /// Above the last ground.
    pub height: f32,
    pub is_standing: bool,
}

/// Up, and whether the game gave it. If it did not, the player is free to head any way.
#[derive(Clone, Copy, Debug)]
pub(super) struct Up {
    pub axis: Point,
    pub is_given: bool,
}

/// Axes along the player's heading, and toward the side that they last turned to.
#[derive(Clone, Copy, Debug)]
pub(super) struct Frame {
    pub ahead: Point,
    pub side: Point,
    pub up: Point,
}

impl Frame {
    /// From the offsets to where the player was one tick and [`FRAME_TICKS`] before.
    #[inline(always)]
    pub fn new(near: Point, far: Point, up: Up) -> Self {
        let up = if up.is_given {
            up.axis
        } else {
            unit(near)
                .and_then(|back| unit_across(up.axis, back))
                .unwrap_or(up.axis)
        };
        let ahead = match unit_across(-near, up) {
            Some(ahead) => ahead,
            None => heading_at_rest(far, up),
        };
        let side = up.cross(ahead);
        let mirror = if side.dot(near - far) > 0.0 {
            -1.0
        } else {
            1.0
        };
        Self {
            ahead,
            side: side * mirror,
            up,
        }
    }

    #[inline]
    pub fn local(&self, world: Point) -> Point {
        VecN([
            world.dot(self.ahead),
            world.dot(self.side),
            world.dot(self.up),
        ])
    }

    #[inline]
    pub fn world(&self, VecN([ahead, side, up]): Point) -> Point {
        self.ahead * ahead + self.side * side + self.up * up
    }
}

impl Habit {
    /// `offset_at` gives where the player was some seconds before the moment, from any one point,
    /// and `long_ago` is from the same one.
    pub fn new(
        offset_at: impl Fn(f32) -> Point,
        long_ago: Point,
        footing: Footing,
        up: Up,
        usual_speed: f32,
    ) -> Self {
        let offsets = ENDS.map(&offset_at);
        let frame = Frame::new(
            offset_at(TICK) - offsets[0],
            offset_at(FRAME_TICKS as f32 * TICK) - offsets[0],
            up,
        );
        let velocity = |newer: usize, older: usize| {
            frame.local(offsets[newer] - offsets[older]) / (ENDS[older] - ENDS[newer])
        };
        let present = velocity(0, 3);
        let [earlier, earliest] = [velocity(3, 4), velocity(4, 5)];
        let changes = [
            velocity(0, 1) - present * CONTRAST,
            velocity(1, 2) - present * CONTRAST,
            present,
            earlier - present * CONTRAST,
            earliest - earlier * CONTRAST,
        ];
        let speed = usual_speed + (present.length() - usual_speed) * PRESENT_SPEED;
        // A small difference in height matters most near the ground.
        let height = footing.height / usual_speed;
        let others = [
            (velocity(5, 6) - earliest * CONTRAST).0[0] / speed,
            (offsets[6] - long_ago).dot(frame.ahead) / (speed * (LONG_AGO - ENDS[6])),
            height / (1.0 + 4.0 * height.abs()).root(),
            footing.is_standing.into(),
        ];
        let code = core::array::from_fn(|i| match i.checked_sub(3 * WEIGHTS.len()) {
            None => byte(changes[i / 3].0[i % 3] * WEIGHTS[i / 3][i % 3] / speed),
            Some(other) => byte(others[other] * OTHER_WEIGHTS[other]),
        });
        Self { frame, code, speed }
    }
}

fn heading_at_rest(far: Point, up: Point) -> Point {
    // For a 2D game seen from the side, the last resort keeps to the plane.
    let plane = if up.0[2].abs() < 0.5 {
        Axis::Z
    } else {
        Axis::Y
    };
    unit_across(-far, up).unwrap_or_else(|| up.perpendicular(Some(plane)).normalize().0)
}

/// Along the part of `vector` that is across `axis`, unless that is only rounding.
#[inline(always)]
fn unit_across(vector: Point, axis: Point) -> Option<Point> {
    let across = vector.across(axis);
    if across.squared() > 1e-8 * vector.squared() {
        unit(across)
    } else {
        None
    }
}

/// Quicker than `VecN::unit`, since a learner's lengths are never extreme.
#[inline(always)]
fn unit(vector: Point) -> Option<Point> {
    let squared = vector.squared();
    squared
        .is_normal()
        .then_some(vector * (1.0 / squared.root()))
}
