//! Turning away from what comes in from the side, between two checks of the way.
//!
//! A plan takes several steps to find and check. Among walls that move there may be no time for that, so a ray to each
//! side of the nose says which way has more room.

use super::plan::{End, Plan};
use super::track::Pose;
use super::{Craft, Goal, Rays, Track};
use crate::math::{Lane, Wide, trig};
use crate::ray::RayCast;

/// How far from the nose the rays point, in radians.
const ANGLE: f64 = 0.43;
/// Their length is this many turning radii and seconds of flight: room to turn aside, and time for a wall to cross.
const REACH_RADII: f64 = 0.5;
const REACH_SECONDS: f64 = 0.25;
/// They start just inside the body, which may be skimming a wall.
const INSET: f64 = 0.9;
/// It turns by this many radians when one side has all of the room, and by less as they even out, so that it does not shake in a corridor.
const SWERVE: f64 = 1.2;

pub fn reach(craft: &Craft) -> f64 {
    REACH_RADII * craft.turn_radius + REACH_SECONDS * craft.speed + craft.radius
}

/// A turn toward the side with the most room, if any side is short of it.
pub fn swerve(craft: &Craft, goal: &Goal<'_>, rays: &mut Rays<'_>) -> Option<Track> {
    let reach = reach(craft);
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
