//! Steering, throttle and brake. Lengths here are in turning radii, so that units do not matter.

mod pedals;
mod steering;
mod tyres;

use super::{Handling, Levers, Limits, Motion};
use crate::math::Lane;
use crate::route::memory::Wish;
use pedals::Pedals;
use steering::Wheel;
use tyres::Tyres;

/// Below this speed, how it turns says nothing.
const ROLLING: f64 = 0.1;
/// The seconds that its wheels take to answer, before it has seen how its course lags its nose.
const LAG: f64 = 0.15;
/// It plans to use this share of its brakes.
const PLANNED_BRAKING: f64 = 0.8;
/// Pitching or rolling at this many radians a second, its wheels may be off the ground. It learns nothing for this many seconds.
const JOLT: f64 = 0.5;
const SETTLES: f64 = 0.4;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
pub struct Car {
    wheel: Wheel,
    pedals: Pedals,
    tyres: Tyres,
    /// The seconds until it has settled from a bump.
    jolted_for: f64,
}

/// What the car is doing.
#[derive(Clone, Copy)]
struct Run {
    /// Along its nose.
    speed: f64,
    aside: f64,
    spin: f64,
    dt: f64,
}

impl Run {
    fn of(motion: &Motion, radius: f64, dt: f64) -> Self {
        Self {
            speed: motion.ahead() / radius,
            aside: motion.velocity.dot(motion.left) / radius,
            spin: motion.about_up(motion.spin),
            dt,
        }
    }
}

impl Car {
    pub(super) fn learn(&mut self, motion: &Motion, limits: &Limits) -> Handling {
        let is_jolted = motion.spin.flatten(limits.plane).length() > JOLT;
        self.jolted_for = if is_jolted {
            SETTLES
        } else {
            (self.jolted_for - motion.elapsed).at_least(0.0)
        };
        let Self {
            wheel,
            pedals,
            tyres,
            jolted_for,
        } = self;
        let radius = limits.turn_radius;
        let run = Run::of(motion, radius, motion.elapsed);
        let skid = wheel.skid(&run).abs();
        if *jolted_for == 0.0 {
            wheel.learn(
                &run,
                motion.about_up(motion.spin_change),
                tyres.used().abs(),
            );
        }
        pedals.learn(
            &run,
            motion.acceleration.dot(motion.nose) / radius,
            skid,
            tyres,
        );
        let sideways = motion.velocity.unit().map_or(0.0, |way| {
            motion.about_up(way.cross(motion.acceleration)) / radius
        });
        tyres.feel(&run, sideways);
        if *jolted_for == 0.0 {
            tyres.learn(&run, skid, wheel);
        }

        let ([axle, drift_lag], given) = (wheel.drift(), limits.grip.unwrap_or(f64::MAX));
        Handling {
            turn_radius: radius * wheel.turn_radius(),
            grip: given.at_most(radius * tyres.sure_grip()),
            tried_grip: given.at_most(radius * tyres.grip),
            braking: limits
                .acceleration
                .unwrap_or(f64::MAX)
                .at_most(radius * (PLANNED_BRAKING * pedals.braking).at_most(tyres.braking())),
            lag: LAG + 0.5 * drift_lag,
            axle: radius * axle,
        }
    }

    pub(super) fn levers(
        &mut self,
        motion: &Motion,
        limits: &Limits,
        wish: Wish,
        backs: bool,
    ) -> Levers {
        let radius = limits.turn_radius;
        let (run, curvature) = (
            Run::of(motion, radius, motion.dt),
            wish.curve.dot(motion.left) * radius,
        );
        let (steering, traction) = self.wheel.steer(&run, curvature, self.tyres.proven);
        self.tyres.ask(&run, curvature);
        let most = limits.acceleration.map_or(f64::MAX, |it| it / radius);
        let [throttle, brake] = self.pedals.press(
            &run,
            (wish.speed / radius, backs),
            (most, traction),
            &self.tyres,
        );
        Levers {
            steering,
            throttle,
            brake,
            ..Levers::default()
        }
    }

    /// It is finite if all of its numbers are.
    pub(super) fn sum(&self) -> f64 {
        self.jolted_for + self.wheel.sum() + self.pedals.sum() + self.tyres.sum()
    }
}
