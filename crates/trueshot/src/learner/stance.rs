//! Describes a moment as the shooter sees it, so that the same dodge reads the same from any side.

use super::Point;
use super::knowledge::Knowledge;
use super::level::Level;
use super::recall::byte;
use crate::math::{Lane, VecN};
use crate::{Axis, Float};

pub(crate) const TRAITS: usize = 12;
/// How much each counts. Saved learners hold their products, so a change needs a new format.
const WEIGHTS: [f32; TRAITS] = [
    1.1,   // Speed across the line of fire.
    0.42,  // Speed along it.
    0.61,  // Speed at right angles to both.
    0.48,  // Whether they are speeding up or slowing down.
    1.0,   // The flight time.
    0.28,  // The time since they last turned back.
    0.22,  // The time since their speed last changed.
    0.33,  // How far across they have lately come.
    1.6,   // The room before a wall ahead.
    0.65,  // The room behind.
    0.27,  // How soon the next shot in the air gets to them.
    0.075, // Whether ahead is left or right.
];
/// It looks back in this many steps, of which the second number make one flight.
const STEPS: usize = 16;
const FLIGHT_STEPS: f32 = 12.0;
/// A player who has run this far, in usual speeds for the whole flight, has all the room they need.
const FULL_ROOM: f32 = 1.2;
/// A wall shows in their choice from this many such runs away.
const LOOK: f32 = 1.2;
/// Their room is the best of these ways: straight across, and slanting out and in to get past a wall.
const SLANTS: [f32; 3] = [0.0, 0.6, -0.6];
/// Even against a wall they can slide along it. So a dodge is measured in no less room than this.
const LEAST_ROOM: f32 = 0.33;
/// A change in speed of this share of the usual is a change of mind.
const CHANGE: f32 = 0.09;
/// In seconds: a change in speed is measured between the last two spans of this length.
const GLANCE: f32 = 0.035;

#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
#[repr(C)]
pub(crate) struct Stance {
    pub(super) code: [u8; TRAITS],
    /// Unit vectors: across the line of fire the way that they were going, away from the shooter,
    /// and at right angles to both.
    axes: [Point; 3],
    /// The share of a full run that the walls leave them, ahead and behind.
    room: [f32; 2],
    speed: f32,
}

/// A player's mean velocity while a shot flew, along a stance's axes and in usual speeds. The
/// first part is a share of the room on that side.
pub(super) type Dodge = Point;

impl Stance {
    pub const NONE: Self = Self {
        code: [0; TRAITS],
        axes: [VecN::ZERO; 3],
        room: [0.0; 2],
        speed: 0.0,
    };

    /// For a shot that comes along `sight`, and gets to them in `flight` seconds.
    pub(super) fn new<T: Float>(
        known: &Knowledge<T>,
        sight: Point,
        plane: Option<Axis>,
        flight: f32,
        level: &mut Level<'_>,
    ) -> Self {
        let (up, speed) = (known.vertical(), known.usual_speed());
        let away = sight.unit().unwrap_or(up);
        let is_level = plane.is_none() || known.has_up == 0;
        let across = up.cross(away).unit().filter(|_| plane.is_none());
        let across = across.unwrap_or_else(|| away.perpendicular(plane).normalize().0);
        let above = away.cross(across);

        let step = flight / FLIGHT_STEPS;
        let past: [Point; STEPS + 1] =
            core::array::from_fn(|i| known.offset_before(step * i as f32));
        let velocity = |i: usize| (past[i] - past[i + 1]) / (step * speed);
        let last_way = (0..STEPS)
            .map(|i| velocity(i).dot(across))
            .find(|it| it.abs() > CHANGE);
        // Seen from the side, across is up or down, and those are not alike.
        let way = if is_level {
            last_way
        } else {
            Some(across.dot(up))
        };
        let side = if way.unwrap_or(0.0) < 0.0 { -1.0 } else { 1.0 };
        let ahead = across * side;

        let [last, before] = [GLANCE, 2.0 * GLANCE].map(|age| known.offset_before(age));
        let [now, then] = [-last, last - before].map(|way| way / (GLANCE * speed));
        let since = |has_changed: &dyn Fn(Point) -> bool| {
            let steps = (0..STEPS)
                .take_while(|&i| !has_changed(velocity(i)))
                .count();
            (steps as f32 / STEPS as f32).root()
        };
        let run = FULL_ROOM * speed * flight;
        let room = [ahead, -ahead].map(|way| {
            let ends = SLANTS.map(|slant| level.walk((way + away * slant).normalize().0 * run));
            ends.iter()
                .fold(LEAST_ROOM, |most, end| (end.dot(way) / run).at_least(most))
        });
        // Players keep their distance, so they go round the shooter, and a chord of that leans inward.
        let inward = away * (-0.5 * run / sight.length()).at_least(-1.0);
        let clear = [ahead, -ahead]
            .map(|way| level.clear_share((way + inward).normalize().0 * (LOOK * run)));
        let traits = [
            now.dot(ahead),
            now.dot(away),
            now.dot(above),
            (2.0 * (now.length() - then.length())).within(-0.6, 0.6),
            2.0 * (flight - 1.0) / (flight + 1.0),
            since(&|it| it.dot(ahead) < -CHANGE),
            since(&|it| (it.length() - velocity(0).length()).abs() > CHANGE),
            -past[STEPS / 2].dot(ahead) / (speed * step * (STEPS / 2) as f32),
            clear[0],
            clear[1],
            (known.reactions.next_shot_in / flight).within(0.0, 1.0),
            side,
        ];
        Self {
            code: core::array::from_fn(|i| byte(traits[i] * WEIGHTS[i])),
            axes: [ahead, away, above],
            room,
            speed,
        }
    }

    pub(super) fn is_sound(&self) -> bool {
        self.axes.iter().all(|axis| axis.finite())
            && (self.room[0] + self.room[1] + self.speed).finite()
    }

    pub(super) fn dodge(&self, velocity: Point) -> Dodge {
        let [ahead, away, above] = self.axes.map(|axis| velocity.dot(axis) / self.speed);
        VecN([ahead / self.room[usize::from(ahead < 0.0)], away, above])
    }

    pub(super) fn velocity(&self, VecN([ahead, away, above]): Dodge) -> Point {
        let ahead = ahead * self.room[usize::from(ahead < 0.0)];
        (self.axes[0] * ahead + self.axes[1] * away + self.axes[2] * above) * self.speed
    }

    /// A length that is covered in `seconds`, as part of a dodge.
    pub(super) fn share_of(&self, length: f32, seconds: f32) -> f32 {
        length / (self.speed * seconds)
    }
}
