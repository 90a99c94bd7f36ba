//! How fast a vehicle may go, and how its speed changes.

use crate::math::Lane;
use crate::{Float, Vehicle};

/// It plans on its grip, and may use this many times that to keep to its line.
pub const SPARE_GRIP: f64 = 1.07;
/// A body may ask for this many times, since what it plans on is only a guess.
const BODY_SPARE_GRIP: f64 = 1.6;
/// A corner is slow if its radius is within this many turning radii.
const SLOW_CORNER: f64 = 4.0;
const REVERSE_SHARE: f64 = 0.4;

impl<V: Copy, T: Float> Vehicle<V, T> {
    pub(super) fn sideways_limit(&self) -> Option<f64> {
        self.memory
            .body
            .as_ref()
            .map(|it| it.handling.grip)
            .or(self.given_grip())
    }

    /// Its grip, whether given or implied.
    pub(super) fn given_grip(&self) -> Option<f64> {
        let implied = self
            .corner_speed
            .map(|it| it.widen() * it.widen() / self.turn_radius.widen());
        self.grip.map(T::widen).or(implied)
    }

    pub(super) fn braking(&self) -> Option<f64> {
        self.memory
            .body
            .as_ref()
            .map(|it| it.handling.braking)
            .or(self.acceleration.map(T::widen))
    }

    pub(super) fn top_reverse_speed(&self) -> f64 {
        self.reverse_speed
            .map_or(REVERSE_SHARE * self.max_speed.widen(), T::widen)
    }

    /// The speed at which its grip holds it on a curve: √(grip / curvature).
    pub(super) fn speed_on(&self, curvature: f64) -> f64 {
        let curvature = curvature.at_most(1.0 / self.turn_radius.widen());
        let slowness = (SLOW_CORNER * curvature * self.turn_radius.widen()).at_most(1.0);
        let extra = self.memory.body.as_ref().map_or(0.0, |it| {
            slowness * (it.handling.tried_grip - it.handling.grip)
        });
        self.sideways_limit().map_or(f64::MAX, |grip| {
            ((grip + extra) / curvature).root().at_most(f64::MAX)
        })
    }

    /// For a turn that it may spread over a few turning radii.
    pub(super) fn speed_to_turn(&self, angle: f64) -> f64 {
        self.speed_on(angle / self.turn_radius.widen())
    }

    fn spare_grip(&self) -> f64 {
        if self.memory.body.is_some() {
            BODY_SPARE_GRIP
        } else {
            SPARE_GRIP
        }
    }

    /// The most curvature that its steering and its grip allow.
    pub(super) fn tightest_turn(&self, speed: f64) -> f64 {
        let by_grip = self
            .sideways_limit()
            .map_or(f64::MAX, |grip| self.spare_grip() * grip / (speed * speed));
        (1.0 / self.turn_radius.widen()).at_most(by_grip)
    }

    /// The speed that the next `dt` may end with, to be down to `speed` within `distance`.
    pub(super) fn braking_for(&self, speed: f64, distance: f64, dt: f64) -> f64 {
        let Some(braking) = self.braking() else {
            return if speed > 0.0 && distance <= self.speed.widen() * dt {
                speed
            } else {
                f64::MAX
            };
        };
        let left = distance - self.speed.widen() * dt / 2.0 - self.preview();
        let lost = braking * dt / 2.0;
        let squared = speed * speed + 2.0 * braking * left + lost * lost;
        (squared.at_least(0.0).root() - lost).at_least(speed)
    }

    /// How far it goes if it speeds up for `dt`, and then brakes to a stop.
    pub(super) fn stopping_distance(&self, dt: f64) -> f64 {
        let speed = self.paced(f64::MAX, dt).0.at_least(self.speed.widen());
        let braking = self.braking();
        speed * dt + self.preview() + braking.map_or(0.0, |braking| speed * speed / (2.0 * braking))
    }

    /// Its speed after `dt` of making for `limit`, and the distance covered meanwhile.
    pub(super) fn paced(&self, limit: f64, dt: f64) -> (f64, f64) {
        let wanted = if self.memory.stops {
            0.0
        } else {
            limit.within(0.0, self.max_speed.widen())
        };
        let (before, change) = self
            .braking()
            .map_or((wanted, 0.0), |rate| (self.speed.widen(), rate * dt));
        let speed = wanted.within(before - change, before + change);
        (speed, (before + speed) / 2.0 * dt)
    }
}
