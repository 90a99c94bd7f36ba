//! The steering for a curve, and for catching a skid.

use super::{ROLLING, Run};
use crate::math::{Lane, trig};
use crate::route::body::response::{Response, Sense, ease};

/// It steers this much more for the turning that it lacks. At 1, wheels that answer at once would shake.
const CORRECTION: f64 = 0.6;
/// It lets this many radians of skid pass, and steers into the rest by this share of full lock for each.
const SLIGHT_SKID: f64 = 0.04;
const INTO_SKID: f64 = 1.5;
/// The same for turning faster than it means to, as a share of what its tyres give. At speed, a spin shows in this first.
const SLIGHT_SPIN: f64 = 0.2;
const AGAINST_SPIN: f64 = 0.1;
/// It is off the pedals by this many radians of skid, or this much of a spin.
const LIFTS: [f64; 2] = [0.1, 0.5];
/// It learns its steering, and its drift, only below these skids and these shares of its tyres.
const CALM_FOR_STEERING: [f64; 2] = [0.25, 0.9];
const CALM_FOR_DRIFT: [f64; 2] = [0.1, 0.8];
/// Past this share of its lock and this share of its tyres, the front may be sliding. It would take that for a wider turning circle.
const PLOUGHING: [f64; 2] = [0.45, 0.45];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
pub struct Wheel {
    sense: Sense,
    /// The steering that a curvature and a rate of turn take, and the slip that they bring.
    lock: Response,
    drift: Response,
    /// Lately: its steering, and how much faster it has turned than it meant to.
    steered: f64,
    excess: f64,
}

impl Run {
    /// How many radians it is going off its nose.
    fn slip(&self) -> f64 {
        trig::atan2(self.aside, self.speed.abs() + ROLLING)
    }
}

impl Wheel {
    /// How far behind its origin it turns about, and the seconds by which its course follows its nose.
    pub fn drift(&self) -> [f64; 2] {
        let [axle, lag] = self.drift.gains([0.0; 2]);
        [axle.within(-0.5, 0.5), (-lag / 2.0).within(0.0, 0.5)]
    }

    /// The slip that its turn does not explain.
    pub fn skid(&self, run: &Run) -> f64 {
        let ([axle, lag], speed) = (self.drift(), run.speed.abs() + ROLLING);
        (run.slip() - run.spin * (axle / speed - lag)) * (speed / (3.0 * ROLLING)).at_most(1.0)
    }

    /// At a walking pace. It turns no tighter than it was told to.
    pub fn turn_radius(&self) -> f64 {
        self.steering_per_curvature(0.4).within(1.0, 10.0)
    }

    pub fn is_far_over(&self) -> bool {
        self.steered.abs() > 0.75
    }

    fn steering_per_curvature(&self, speed: f64) -> f64 {
        let [per_curvature, per_rate] = self.lock.gains([1.0, 0.0]);
        per_curvature + per_rate * speed / 2.0
    }

    /// `used` is the share of its tyres that it is cornering with.
    pub fn learn(&mut self, run: &Run, spin_change: f64, used: f64) {
        let (
            Run {
                speed, spin, dt, ..
            },
            skid,
        ) = (*run, self.skid(run).abs());
        let is_calm = |[most_skid, most_used]: [f64; 2]| {
            speed.abs() > ROLLING && skid < most_skid && used < most_used
        };
        if is_calm([CALM_FOR_STEERING[0], f64::MAX])
            && self
                .sense
                .add(self.steered, spin / speed, spin_change / speed, dt)
        {
            (self.lock, self.steered) = (Response::default(), -self.steered);
        }
        let may_plough = self.steered.abs() > PLOUGHING[0] && used > PLOUGHING[1];
        if is_calm(CALM_FOR_STEERING) && !may_plough && self.steered * spin * speed > 0.0 {
            self.lock.add(
                [spin / speed, spin * speed.signum() / 2.0],
                self.steered,
                dt,
            );
        }
        if is_calm(CALM_FOR_DRIFT) {
            self.drift
                .add([spin / (speed.abs() + ROLLING), spin / 2.0], run.slip(), dt);
        }
    }

    /// The steering, and the share of the pedals that it can stand. `tyres` is the most acceleration that those give.
    pub fn steer(&mut self, run: &Run, curvature: f64, tyres: f64) -> (f64, f64) {
        let (
            Run {
                speed, spin, dt, ..
            },
            beyond,
        ) = (*run, |value: f64, slight: f64| {
            value - value.within(-slight, slight)
        });
        let missing = (curvature * speed - spin) * speed / (speed * speed + 0.25);
        ease(
            &mut self.excess,
            -missing * speed * speed.abs() / tyres,
            0.1,
            dt,
        );
        let (skid, spinning) = (
            beyond(self.skid(run), SLIGHT_SKID),
            beyond(self.excess, SLIGHT_SPIN),
        );
        let catch = INTO_SKID * skid - (AGAINST_SPIN * spinning).within(-0.3, 0.3);
        let gain = self.steering_per_curvature(speed.abs()).within(0.3, 20.0);
        let steering =
            (gain * (curvature + CORRECTION * missing) + catch * speed.signum()).within(-1.0, 1.0);
        ease(&mut self.steered, steering, 0.08, dt);
        (
            self.sense.applied(steering),
            1.0 - skid.abs() / LIFTS[0] - spinning.abs() / LIFTS[1],
        )
    }

    pub fn sum(&self) -> f64 {
        self.sense.trust + self.lock.sum() + self.drift.sum() + self.steered + self.excess
    }
}
