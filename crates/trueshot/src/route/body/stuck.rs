//! Getting a body away from what it has run into.

use crate::math::{Wide, trig};
use crate::pilot::Rays;
use crate::ray::RayCast;
use crate::route::manoeuvre::{Manoeuvre, Move, Purpose};
use crate::{Float, Vehicle};
use core::f64::consts::TAU;

const FEELERS: u32 = 8;
/// One that turns on the spot goes aside for this many seconds, and up to as many again.
const ESCAPE: f64 = 1.5;

impl<V: Copy, T: Float> Vehicle<V, T> {
    /// No plan can start from within its clearance of a wall, where a shove or a skid may leave it.
    pub(in crate::route) fn backs_off_wall(&mut self, rays: &mut Rays<'_>) -> bool {
        if self.memory.body.is_none_or(|it| it.escape.is_some()) {
            return false;
        }
        let (stance, reach) = (self.stance([Wide::ZERO; 2]), 1.1 * self.clearance.widen());
        let away = (0..FEELERS).fold(Wide::ZERO, |away, index| {
            let (sin, cos) = trig::sin_cos(TAU * f64::from(index) / f64::from(FEELERS));
            let way = stance.nose * cos + stance.left * sin;
            away - way * rays.cast(stance.point, way, reach).map_or(0.0, |_| 1.0)
        });
        if let Some(away) = away.unit() {
            self.back_off(away, self.top_reverse_speed() > 0.0, true);
        }
        !away.is_zero()
    }

    /// Starts a short move that is roughly along `away`, and another each time.
    pub(super) fn back_off(&mut self, away: Wide, reverses: bool, sees_it: bool) {
        let Some(mut body) = self.memory.body else {
            return;
        };
        let stance = self.stance([Wide::ZERO; 2]);
        let [side, size] = [(self.roll_dice() - 0.5).signum(), self.roll_dice()];
        body.stuck_for = 0.0;
        if body.pivots() {
            body.escape = Some((
                away + away.perpendicular(self.ignored) * (1.5 * side),
                ESCAPE * (1.0 + size),
            ));
        } else {
            let [ahead, aside] = stance.parts(away);
            let gear = if reverses && ahead + 0.3 * side < 0.0 {
                -1.0
            } else {
                1.0
            };
            let (steer, length) = (
                if aside.abs() > 0.3 {
                    aside.signum()
                } else {
                    side
                },
                gear * (0.4 + 0.5 * size),
            );
            let turned = Manoeuvre::new(stance, Purpose::Wriggling).and(Move { steer, length });
            // Straight on from there, it passes beside what it hit.
            let onward = Move {
                steer: 0.0,
                length: if !sees_it && gear < 0.0 {
                    1.0 - length
                } else {
                    0.0
                },
            };
            self.memory.manoeuvre = turned.and_then(|it| it.and(onward));
            self.forget_walls();
        }
        self.memory.body = Some(body);
    }
}
