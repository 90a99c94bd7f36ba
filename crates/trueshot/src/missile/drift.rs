//! A missile with inertia, which can only push along its nose.

use super::open_space::Mark;
use crate::math::{Lane, Vec3, Wide};
use crate::ray::RayCast;
use crate::steering::Turn;
use crate::sweep::first_touch;
use crate::{Float, Launcher, Missile};

/// Sideways velocity is cancelled in about this share of the time that is left.
const SETTLING: f64 = 0.4;
/// The nose makes a slight turn, in radians, over this share of that time. Much more would swing.
const LAG: f64 = 0.3;
const SLIGHT_TURN: f64 = 0.3;
/// Among walls it asks for this share of its top speed. Its nose then leans forward, near to where
/// any turn will need it. Slowing down would point it backward.
const EAGERNESS: f64 = 1.3;
/// The usual swing of the nose for a bend, in radians.
const SWING: f64 = 0.6;

/// Where the nose should point.
#[derive(Clone, Copy)]
pub(super) struct Thrust {
    pub along: Wide,
    /// The seconds over which it makes a slight turn, so that noise does not shake it.
    lag: f64,
}

impl Thrust {
    pub fn at_once(along: Wide) -> Self {
        Self { along, lag: 0.0 }
    }
}

impl<V: Copy, T: Float> Missile<V, T> {
    /// The way to thrust to meet `mark`: first to stop it sliding across the view, and with what is
    /// left, to close. The sideways velocity only ever shrinks, so there is no orbit.
    pub(super) fn thrust_toward(&self, mark: &Mark<T>) -> Thrust {
        let offset = self.offset_to(mark.position).widen();
        let Some(sight) = offset.unit() else {
            return Thrust::at_once(self.direction.widen());
        };
        let thrust = self.launcher.acceleration.widen();
        let relative = (self.drift - mark.velocity)
            .widen()
            .flatten(self.launcher.ignored);
        let closing = relative.dot(sight);
        let distance = offset.length();
        let time_left = ((closing * closing + 2.0 * thrust * distance).root() - closing) / thrust;
        // Asking for it faster than the nose can turn would only make it swing.
        let settling =
            (SETTLING * time_left).at_least(0.5 / self.launcher.turn_rate.wide_radians());
        let sideways = -relative.across(sight) / (settling * thrust);
        Thrust {
            along: sideways + sight * (1.0 - sideways.squared()).at_least(0.0).root(),
            lag: LAG * settling,
        }
    }

    /// The way to thrust so as to travel along `course`.
    pub(super) fn thrust_along(&self, course: Wide) -> Thrust {
        let wanted = course * (EAGERNESS * self.launcher.max_speed.widen());
        Thrust {
            along: wanted - self.drift.widen(),
            lag: LAG / self.launcher.turn_rate.wide_radians(),
        }
    }

    /// How far before a bend its nose must start to swing.
    pub(super) fn swing_distance(&self) -> f64 {
        if self.launcher.drifts {
            SWING * self.speed.widen() / self.launcher.turn_rate.wide_radians()
        } else {
            0.0
        }
    }

    /// Whether it is sliding toward a wall, with no hit on the way. The pilot cannot tell, since it
    /// checks the way that a missile with no inertia would fly.
    pub(super) fn slides_at_wall(
        &self,
        target: Option<&Mark<T>>,
        world: &mut impl RayCast,
    ) -> bool {
        let [speed, thrust, radius] = [
            self.speed,
            self.launcher.acceleration,
            self.launcher.hit_radius,
        ]
        .map(T::widen);
        let to_stop = 4.0 * self.swing_distance() + speed * speed / (2.0 * thrust);
        let ahead = self.drift.widen().unit();
        let Some(wall) = ahead.and_then(|ahead| world.cast(self.position.widen(), ahead, to_stop))
        else {
            return false;
        };
        !target.is_some_and(|target| {
            let offset = self.offset_to(target.position).widen();
            let closing = (self.drift - target.velocity)
                .widen()
                .flatten(self.launcher.ignored);
            first_touch(offset, offset - closing * ((wall + radius) / speed), radius).1
        })
    }

    pub(super) fn drift_on(&mut self, launcher: &Launcher<T>, thrust: Thrust, dt: T) {
        let wanted = Vec3::narrow(thrust.along.unit().unwrap_or(Wide::ZERO));
        let mut turn = Turn::toward(self.direction, wanted, launcher.ignored);
        let eased = turn.angle.at_most(T::narrow(SLIGHT_TURN));
        turn.angle = turn.angle - eased * T::narrow(thrust.lag / (thrust.lag + dt.widen()));
        self.direction = turn.fly(self.direction, launcher.turn_limit(dt)).0;
        // The engine waits for the nose, or it would push the wrong way.
        let throttle =
            (self.direction.dot(wanted) * T::narrow(3.0) - T::narrow(2.0)).at_least(T::ZERO);
        let mut drift = self.drift + self.direction * (launcher.acceleration * throttle * dt);
        // It keeps any more than its top speed that it has inherited.
        let most = if self.speed > launcher.max_speed * T::narrow(1.001) {
            self.speed
        } else {
            launcher.max_speed
        };
        if drift.length() > most {
            drift = drift * (most / drift.length());
        }
        self.position = self.position + self.drift.lerp(drift, T::narrow(0.5)) * dt;
        self.drift = drift;
        self.speed = drift.length();
    }
}
