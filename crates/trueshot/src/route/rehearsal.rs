//! Drives the road ahead in the mind, and checks that drive for walls.

use super::detour::SEARCH_CASTS;
use super::follower::PARKING;
use super::road::Road;
use crate::math::{Lane, Wide};
use crate::pilot::plan::{End, MOST_POINTS, Plan};
use crate::pilot::{Craft, Goal, Pilot, Rays, Track};
use crate::ray::RayCast;
use crate::{Float, Vehicle};

/// It stops this far from a wall, in the craft's scale, so that it can get round without reversing.
const STANDOFF: f64 = 3.0;
const MOST_STRIDES: u32 = 256;

pub struct Rehearsal<T> {
    /// A pilot that would drive it.
    pub pilot: Pilot<T>,
    pub track: Track,
    pub goal: Goal<'static>,
    pub blocked_at: Option<f64>,
    /// The distance that it must be able to stop in.
    pub room: f64,
}

impl<V: Copy, T: Float> Vehicle<V, T> {
    pub(super) fn rehearse(
        &self,
        road: &Road<'_>,
        craft: &Craft,
        rays: &mut Rays<'_>,
    ) -> Rehearsal<T> {
        let standoff = STANDOFF * craft.scale();
        let (points, has_parked) = self.trace(road, craft.stopping.unwrap_or(0.0) + standoff);
        let plan = Plan::new(points.into_iter().flatten(), End::Goal).unwrap_or_default();
        let goal = Goal {
            run_on: Some(craft.nose()),
            ..Goal::passing(None, 0.0, craft)
        };
        let track = Track::new(&plan, craft, &goal);
        let (pilot, mut blocked_at) = Pilot::checked(plan, &track, craft, &goal, rays);
        let mut room = if has_parked {
            f64::MAX
        } else {
            track.planned() - standoff.at_most(0.5 * track.planned())
        };
        // Through tight bends, a track swings wider than the drive, and less so as they get near.
        let is_far = |wall: &f64| *wall > 1.5 * craft.scale() + craft.stopping.unwrap_or(0.0);
        if let Some(wall) = blocked_at.filter(is_far)
            && fits_through(points.into_iter().flatten(), craft, rays)
        {
            room = room.at_most(wall - craft.scale());
            blocked_at = None;
        }
        Rehearsal {
            pilot,
            track,
            goal,
            blocked_at,
            room,
        }
    }

    /// Points along the next `length` of its drive, as far as they last, and whether it parks there.
    fn trace(&self, road: &Road<'_>, length: f64) -> ([Option<Wide>; MOST_POINTS], bool) {
        let radius = self.turn_radius.widen();
        // At a speed of one, seconds are lengths.
        let mut ghost = Self {
            max_speed: T::ONE,
            speed: T::ZERO,
            acceleration: None,
            corner_speed: None,
            grip: None,
            ..*self
        };
        (ghost.memory.stops, ghost.memory.body) = (false, None);
        let mut points = [None; MOST_POINTS];
        let (mut count, mut driven) = (0, 0.0);
        let (mut last_point, mut last_heading) = (self.place(), self.direction.widen());
        for _ in 0..MOST_STRIDES {
            let (point, heading) = (ghost.place(), ghost.direction.widen());
            driven += ghost.follow(
                road,
                f64::MAX,
                (radius / 8.0 + driven / 16.0).at_most(radius),
            );
            // A track runs straight between its points, so a curve needs them close together.
            let turn = (ghost.direction.widen() - last_heading).length();
            let run = (ghost.place() - last_point).length();
            if (turn * run > 0.5 * radius || turn > 0.7) && point != last_point {
                if count + 1 == MOST_POINTS {
                    break;
                }
                (count, last_point, last_heading) = (count + 1, point, heading);
            }
            // Parking may put it back a little, which a track would take for a whole turn.
            if (ghost.place() - last_point).length() > 2.0 * PARKING * radius {
                points[count] = Some(ghost.place());
            }
            if driven >= length || ghost.speed == T::ZERO {
                return (points, ghost.speed == T::ZERO);
            }
        }
        (points, false)
    }
}

/// Whether the body is clear along straight lines through `points`.
fn fits_through(
    mut points: impl Iterator<Item = Wide>,
    craft: &Craft,
    rays: &mut Rays<'_>,
) -> bool {
    let mut last = craft.position;
    points.all(|to| {
        let from = core::mem::replace(&mut last, to);
        let ahead = (to - from).unit().unwrap_or(craft.heading);
        let sides = craft
            .sides(ahead)
            .into_iter()
            .take(craft.side_count() as usize);
        sides.chain([Wide::ZERO]).all(|side| {
            let offset = side * craft.nose();
            rays.has_casts(SEARCH_CASTS) && rays.between(from + offset, to + offset).is_none()
        })
    })
}
