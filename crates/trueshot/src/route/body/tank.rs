//! Two tracks. Their mean drives it and their difference turns it, whether the game makes them forces or speeds.

use super::response::{Response, Sense, ease};
use super::{Handling, Levers, Limits, Motion};
use crate::helm::{closing_rate, turn_between};
use crate::math::{Lane, Wide};
use crate::route::memory::Wish;

/// It closes a gap in its speed or its rate of turn over this many seconds.
const LAG: f64 = 0.15;
/// It plans on this share of what its tracks give, since they also have to steer.
const PLANNED: f64 = 0.6;
/// Below this rate, friction has more say than its tracks.
const CREEPING: f64 = 0.03;
/// A spin that it fights loses at least this share a second. If it loses less, the tracks are keeping it up.
const LEAST_SLOWING: f64 = 0.1;

/// One of the two ways that it can move: forward, in turning radii, or round, in radians.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
struct Drive {
    /// The lever that a change of rate and a rate take, and what that misses now, as on a hill.
    response: Response,
    trim: f64,
    /// The lever that it takes to move at all.
    friction: f64,
    lever: f64,
}

impl Drive {
    fn gains(&self) -> [f64; 2] {
        let [per_change, per_rate] = self.response.gains([0.3, 0.0]);
        [per_change.within(0.005, 5.0), per_rate.at_least(0.0)]
    }

    fn learn(&mut self, rate: f64, change: f64, dt: f64) {
        let before = rate - change * dt;
        let sliding = self.friction * rate.signum();
        if rate.abs() > 3.0 * CREEPING && (self.lever * rate >= 0.0 || self.lever * change > 0.0) {
            self.response
                .add([change, before], self.lever - sliding, dt);
        }
        let [per_change, per_rate] = self.gains();
        let missed = self.lever - per_change * change - per_rate * before;
        if rate.abs() < CREEPING {
            ease(&mut self.trim, 0.0, 0.3, dt);
            let friction = missed.abs().within(self.friction, 0.6);
            ease(&mut self.friction, friction, 0.2, dt);
        } else {
            ease(
                &mut self.friction,
                (missed * rate.signum()).within(0.0, 0.6),
                1.0,
                dt,
            );
            ease(
                &mut self.trim,
                (missed - sliding).within(-1.0, 1.0),
                0.3,
                dt,
            );
        }
    }

    /// The change of rate that it can count on.
    fn strength(&self) -> f64 {
        (PLANNED / self.gains()[0]).at_most(1.0 / (LAG * self.gains()[1]))
    }

    fn lever_for(&self, wanted: f64, rate: f64, most_change: f64, dt: f64) -> f64 {
        let [per_change, per_rate] = self.gains();
        per_change * ((wanted - rate) / (0.5 * LAG + dt)).within(-most_change, most_change)
            + per_rate * rate
            + (self.friction * wanted.signum() + self.trim) * (wanted.abs() / CREEPING).at_most(1.0)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
pub struct Tank {
    sense: Sense,
    forward: Drive,
    round: Drive,
}

impl Tank {
    pub(super) fn learn(&mut self, motion: &Motion, limits: &Limits) -> Handling {
        let (radius, dt) = (limits.turn_radius, motion.elapsed);
        let [spin, spin_change] = [motion.spin, motion.spin_change].map(|it| motion.about_up(it));
        let change = spin_change + LEAST_SLOWING * spin;
        if self.sense.add(self.round.lever, spin, change, dt) {
            self.round = Drive::default();
        }
        self.round.learn(spin, spin_change, dt);
        self.forward.learn(
            motion.ahead() / radius,
            motion.acceleration.dot(motion.nose) / radius,
            dt,
        );
        let braking = limits
            .acceleration
            .unwrap_or(f64::MAX)
            .at_most(radius * self.forward.strength());
        // A rate of turn that takes half of its tracks, and that it can reach in half a second.
        let rate = (0.5 / self.round.gains()[1])
            .at_most(0.5 * self.round.strength())
            .at_least(0.5);
        let grip = limits
            .grip
            .unwrap_or(f64::MAX)
            .at_most(radius * (rate * rate).at_most(self.forward.strength()));
        Handling {
            turn_radius: radius,
            grip,
            tried_grip: grip,
            braking,
            lag: 1.5 * LAG,
            axle: 0.0,
        }
    }

    pub(super) fn levers(
        &mut self,
        motion: &Motion,
        limits: &Limits,
        wish: Wish,
        facing: Option<Wide>,
    ) -> Levers {
        let (radius, speed, spin) = (
            limits.turn_radius,
            motion.ahead(),
            motion.about_up(motion.spin),
        );
        let goal = facing.or(wish.aim.unit()).unwrap_or(motion.nose);
        let angle = motion.about_up(turn_between(motion.nose, goal, limits.plane));
        let pivot = closing_rate(angle.abs(), self.round.strength(), 2.0 * LAG).copysign(angle);
        // By a turning radius a second, it keeps to the curve that it planned.
        let share = (speed / radius).within(0.0, 1.0);
        let rate = share * wish.curve.dot(motion.left) * speed + (1.0 - share) * pivot;
        // It turns before it drives off.
        let wanted = wish.speed * (1.0 - (angle.abs() - 0.2) / (0.3 + share)).within(0.0, 1.0);
        let most = limits.acceleration.map_or(f64::MAX, |it| {
            it / radius * if wanted < speed { 1.5 } else { 1.0 }
        });
        self.round.lever = self
            .round
            .lever_for(rate, spin, f64::MAX, motion.dt)
            .within(-1.0, 1.0);
        let spare = 1.0 - self.round.lever.abs();
        self.forward.lever = self
            .forward
            .lever_for(wanted / radius, speed / radius, most, motion.dt)
            .within(-spare.at_least(0.5), spare);
        self.round.lever = self
            .round
            .lever
            .abs()
            .at_most(1.0 - self.forward.lever.abs())
            .copysign(self.round.lever);
        Levers {
            steering: self.sense.applied(self.round.lever),
            throttle: self.forward.lever,
            ..Levers::default()
        }
    }

    pub(super) fn sum(&self) -> f64 {
        self.sense.trust
            + [self.forward, self.round]
                .iter()
                .map(|it| it.response.sum() + it.trim + it.friction + it.lever)
                .sum::<f64>()
    }
}
