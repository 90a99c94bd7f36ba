//! Getting a body away from what it has run into.

use crate::math::Wide;
use crate::route::manoeuvre::{Manoeuvre, Move, Purpose};
use crate::{Float, Vehicle};

/// One that turns on the spot goes aside for this many seconds, and up to as many again.
const ESCAPE: f64 = 1.5;

impl<V: Copy, T: Float> Vehicle<V, T> {
    /// Starts a short move that is roughly along `away`, and another each time.
    pub(in crate::route) fn back_off(&mut self, away: Wide, reverses: bool, sees_it: bool) {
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
