//! Turning away from what comes in from the side, between two checks of the way.
//!
//! A plan takes several steps to find and check. Among walls that move there may be no time for that, so a ray to each
//! side of the nose says which way has more room.

use super::plan::{End, Plan};
use super::track::Pose;
use super::{Craft, Goal, Rays, Track};
use crate::math::{Lane, Wide, trig};
use crate::ray::RayCast;

/// How far from the nose the rays point, in radians, and their length in turning radii: enough to turn along a wall that is dead ahead.
const ANGLE: f64 = 0.4;
pub const REACH: f64 = 1.5;
/// They start just inside the body, which may be skimming a wall.
const INSET: f64 = 0.9;
/// It turns by this many radians when one side has all of the room, and by less as they even out, so that it does not shake in a corridor.
const SWERVE: f64 = 1.2;

/// A turn toward the side with the most room, if any side is short of it.
pub fn swerve(craft: &Craft, goal: &Goal<'_>, rays: &mut Rays<'_>) -> Option<Track> {
    let reach = REACH * craft.turn_radius + craft.radius;
    let (sin, cos) = trig::sin_cos(ANGLE);
    let (mut most, mut least, mut roomiest) = (0.0, reach, Wide::ZERO);
    for &side in &craft.sides(craft.heading)[..craft.side_count() as usize] {
        let from = craft.position + side * (INSET * craft.radius);
        let room = rays
            .cast(from, craft.heading * cos + side * sin, reach)
            .unwrap_or(reach);
        least = least.at_most(room);
        if room > most {
            (most, roomiest) = (room, side);
        }
    }
    if most <= least {
        return None;
    }
    let angle = SWERVE * (most - least) / (most + least);
    let turned = Pose::of(craft).turned(roomiest, angle, craft.turn_radius);
    let point = turned.advanced(craft.stride + craft.scale()).point;
    let plan = Plan::<f64>::new([point].into_iter(), End::Goal)?;
    Some(Track::new(&plan, craft, goal))
}
