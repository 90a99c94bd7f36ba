//! A body cannot be put on a manoeuvre, so it steers for it.

use crate::math::{Lane, Wide};
use crate::route::manoeuvre::Manoeuvre;
use crate::steering::Turn;
use crate::{Float, Vehicle};

/// In turning radii: this far off, it plans again, and with this much of a run left, it stops.
const LOST: f64 = 0.4;
const DONE: f64 = 0.02;
/// It goes no faster than this many turning radii a second, since its wheels take time to swing over.
const PACE: f64 = 0.7;
/// Its steering for being a turning radius aside, and a radian off. Those settle in about one turning radius.
const SPRING: [f64; 2] = [9.0, 5.0];

impl<V: Copy, T: Float> Vehicle<V, T> {
    pub(in crate::route) fn keep_to(&mut self, mut manoeuvre: Manoeuvre, limit: f64, dt: f64) {
        let (gear, radius, nose) = (
            if manoeuvre.backs() { -1.0 } else { 1.0 },
            manoeuvre.from.radius,
            self.nose(),
        );
        let axle = self.place() - nose * manoeuvre.from.axle;
        let offset = |it: &Manoeuvre| {
            (axle - it.from.point + it.from.nose * it.from.axle).flatten(self.ignored)
        };
        let left = manoeuvre.run_length();
        manoeuvre.advance(
            (gear * offset(&manoeuvre).dot(manoeuvre.from.nose))
                .within(0.0, (left - 0.5 * DONE * radius).at_least(0.0)),
        );
        let (from, offset, is_done) = (
            manoeuvre.from,
            offset(&manoeuvre),
            manoeuvre.run_length() <= DONE * radius,
        );
        let mut soon = manoeuvre;
        soon.advance((0.5 * self.preview()).at_most(0.9 * manoeuvre.run_length()));
        let steer = soon.moves().next().map_or(0.0, |it| it.steer)
            - SPRING[0] * offset.dot(from.left) / radius
            - SPRING[1] * gear * nose.dot(from.left);
        let limit = if is_done {
            0.0
        } else {
            limit
                .at_most(self.speed_for(&manoeuvre, dt))
                .at_most(PACE * radius)
        };
        let side: Wide = from.left.across(nose).unit().unwrap_or(from.left) * steer.signum();
        let was_standing = self.speed == T::ZERO;
        self.roll(limit, self.heading() * left, dt, |distance| Turn {
            side,
            angle: steer.abs() / radius * distance,
        });
        if is_done && was_standing {
            manoeuvre.advance(radius);
        }
        let is_lost = offset.length() > LOST * radius;
        self.memory.manoeuvre = manoeuvre
            .moves()
            .next()
            .filter(|_| !is_lost)
            .map(|_| manoeuvre);
    }
}
