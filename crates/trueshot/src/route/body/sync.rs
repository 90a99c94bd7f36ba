//! Puts the vehicle where its body is, before it makes its move.

use super::{Limits, Motion};
use crate::math::{Lane, Vec3, Wide, trig};
use crate::route::Cursor;
use crate::route::manoeuvre::Purpose;
use crate::{Float, Vehicle};
use core::f64::consts::TAU;

/// Below this many turning radii a second, a body stands.
const STANDING: f64 = 0.04;
/// After pushing for this many seconds at something that it cannot see, it backs off. Turning on the spot takes as long again.
const STUCK: f64 = 1.0;
/// While it has no way on, one that turns on the spot thinks of another heading about this often, in seconds.
const RETHINKS: f64 = 0.3;
/// The seconds over which it averages how far off its nose a car is going.
const SLIP_LAG: f64 = 0.3;
/// One that turns on the spot does so below this share of its speed on its tightest circle.
const PIVOTS: f64 = 0.4;

impl<V: Copy, T: Float> Vehicle<V, T> {
    /// `end` is where it parks, if it does.
    pub(super) fn put_at(
        &mut self,
        position: Wide,
        motion: &Motion,
        limits: &Limits,
        end: Option<Wide>,
    ) {
        let Some(mut body) = self.memory.body else {
            return;
        };
        let radius = body.handling.turn_radius;
        let (before, speed) = (self.nose(), motion.velocity.length());
        let is_moving = speed > STANDING * radius;
        let direction = if body.pivots() {
            self.reverse_speed = Some(T::ZERO);
            self.pivoted(motion, limits, speed)
        } else {
            self.memory.backs = if is_moving {
                motion.ahead() < 0.0
            } else {
                self.memory.backs
            };
            // It goes by its nose, which answers the steering first, and by how far off that it has lately been going.
            let course = motion
                .velocity
                .unit()
                .filter(|_| is_moving && !self.memory.backs)
                .unwrap_or(motion.nose);
            let slip = trig::atan2(course.dot(motion.left), course.dot(motion.nose));
            super::response::ease(&mut body.slip, slip, SLIP_LAG, motion.dt);
            let (sin, cos) =
                trig::sin_cos(if self.memory.manoeuvre.is_some() || speed < 0.5 * radius {
                    0.0
                } else {
                    body.slip
                });
            motion.nose * cos + motion.left * sin
        };
        self.direction = Vec3::narrow(direction.flatten(limits.plane).unit().unwrap_or(before));
        self.speed = T::narrow(if is_moving { speed } else { 0.0 });
        self.turn_radius = T::narrow(radius);
        self.set_place(position);

        let has_moved = (position - body.position).flatten(limits.plane).length()
            > STANDING * radius * motion.elapsed;
        let is_pushing = self.memory.wish.speed > 1.5 * STANDING * radius && !has_moved;
        body.stuck_for = if is_pushing {
            body.stuck_for + motion.dt
        } else {
            0.0
        };
        body.position = position;
        body.escape = body
            .escape
            .map(|(way, seconds)| (way, seconds - motion.dt))
            .filter(|it| it.1 > 0.0);
        // Its old line would lead it back to what it hit.
        let gets_free = body.escape.is_some()
            || self
                .memory
                .manoeuvre
                .is_some_and(|it| it.purpose == Purpose::Wriggling);
        if let Some([start, _]) = self.cursor.leg.as_mut().filter(|_| gets_free) {
            *start = self.position;
        }
        // Once it has been shoved out of its place, it parks again.
        let gap = end.map_or(0.0, |end| (end - position).flatten(limits.plane).length());
        let was_parked = self.memory.is_parked;
        if gap > 2.0 * self.parking_slack() && self.memory.is_parked {
            (self.cursor, self.memory.is_parked) = (
                Cursor::heading_for(self.cursor.next.saturating_sub(1)),
                false,
            );
        }
        if gap > 4.0 * radius || was_parked && !self.memory.is_parked {
            body.parkings = 0;
        }
        self.memory.body = Some(body);
        if body.stuck_for > STUCK + if body.pivots() { STUCK } else { 0.0 } {
            self.back_off(-self.heading(), limits.reverses, false);
        }
    }

    /// One that turns on the spot may set off in any direction, so while it is slow it faces where it last wanted to go.
    fn pivoted(&mut self, motion: &Motion, limits: &Limits, speed: f64) -> Wide {
        let slow = PIVOTS * (self.sideways_limit().unwrap_or(0.0) * limits.turn_radius).root();
        if speed > slow {
            motion.velocity
        } else if !self.is_waiting() {
            self.memory.wish.aim.unit().unwrap_or(self.nose())
        } else if self.roll_dice() < motion.dt / RETHINKS {
            let (sin, cos) = trig::sin_cos(TAU * self.roll_dice());
            self.pilot.distrust_from(0.0);
            motion.nose * cos + motion.left * sin
        } else {
            self.nose()
        }
    }
}
