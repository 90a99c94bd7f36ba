//! Thrust and torque. With a nose n and a velocity v, the body is taken to speed up by
//!
//! ```text
//! thrust - drag·v - keel·(v across n) + pull
//! ```
//!
//! where the pull is gravity or a current. For thrust t·n to give an acceleration a, the nose must lie along
//! F = a + (drag + keel)·v - pull, and t = F·n - keel·(v·n). So a spacecraft turns to burn, and a boat points where it goes.

use super::{Handling, Levers, Limits, Motion};
use crate::helm::{Turner, closing_rate};
use crate::math::{Lane, Wide};
use crate::route::memory::Wish;
use core::f64::consts::{PI, TAU};

/// By default it reaches its top speed in this many seconds, and its rate of turn changes by this many radians a second in one.
const TO_TOP_SPEED: f64 = 0.4;
const TURN_ACCELERATION: f64 = 2.0 * TAU;
/// The seconds that it takes to learn, and to close a gap in its velocity once it points the right way.
const LAG: f64 = 0.15;
/// Below this share of its top speed, it puts a surprise down to a pull sooner than to drag. A slide is small, so it counts for more.
const SLOW: f64 = 0.15;
const KEEL_WEIGHT: f64 = 30.0;
/// It plans on this share of its thrust.
const PLANNED: f64 = 0.7;
/// It corners gently enough to drift by no more than half of this share of a turning radius while it swings round.
const CORNERING: f64 = 0.3;
/// With less thrust to give than this share of its most, and this many turning radii, it points where it is going.
const IDLE: [f64; 2] = [0.03, 0.08];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
pub struct Ship {
    drag: f64,
    keel: f64,
    pull: Wide,
    /// Where its roof first pointed, which it keeps to.
    upright: Option<Wide>,
    /// The last step's.
    thrust: Wide,
}

impl Limits {
    fn thrust(&self) -> f64 {
        self.acceleration
            .unwrap_or(self.max_speed.at_least(self.turn_radius) / TO_TOP_SPEED)
    }

    fn torque(&self) -> f64 {
        self.turn_acceleration.unwrap_or(TURN_ACCELERATION)
    }
}

impl Ship {
    pub(super) fn learn(&mut self, motion: &Motion, limits: &Limits) -> Handling {
        let (velocity, slide) = (motion.velocity, motion.velocity.across(motion.nose));
        let resisted = velocity * self.drag + slide * self.keel;
        let expected = self.thrust - resisted + self.pull;
        // Each takes a share of the surprise by how much it could explain. A shove is cut down to size.
        let surprise = (motion.acceleration - expected)
            .no_longer_than(limits.thrust() + resisted.length())
            * (motion.elapsed / (LAG + motion.elapsed));
        let slow = SLOW * limits.max_speed.at_least(limits.turn_radius);
        let total = velocity.squared() + KEEL_WEIGHT * slide.squared() + slow * slow;
        self.drag =
            (self.drag - surprise.dot(velocity) / total).within(0.0, limits.thrust() / slow);
        self.keel = (self.keel - KEEL_WEIGHT * surprise.dot(slide) / total)
            .within(0.0, if limits.hovers { 0.0 } else { 1.0 / motion.dt });
        self.pull =
            (self.pull + surprise * (slow * slow / total)).no_longer_than(0.9 * limits.thrust());

        let spare = PLANNED * (limits.thrust() - self.pull.length());
        let lag = self.lag(limits);
        let by_keel = 0.1 * self.keel * self.keel * limits.turn_radius;
        let grip = (PLANNED * spare)
            .at_most(CORNERING * limits.turn_radius / (lag * lag))
            .at_least(by_keel)
            .at_most(limits.grip.unwrap_or(f64::MAX));
        Handling {
            turn_radius: limits.turn_radius,
            grip,
            tried_grip: grip,
            braking: spare,
            lag,
            axle: 0.0,
        }
    }

    /// A ship has to turn before it can burn: by half a turn, if it has no reverse.
    fn lag(&self, limits: &Limits) -> f64 {
        let angle = if limits.hovers {
            0.0
        } else if limits.reverses {
            0.25 * PI
        } else {
            PI
        };
        LAG + (angle / limits.torque()).root()
    }

    /// The acceleration that gives what it wished for. At speed, and on course, it keeps to the curve that it planned.
    fn change_for(&self, wish: Wish, velocity: Wide, limits: &Limits) -> Wide {
        let (way, speed, most, lag) = (
            wish.aim.unit().unwrap_or_default(),
            velocity.length(),
            limits.thrust(),
            self.lag(limits),
        );
        let straight = (way * wish.speed - velocity) / lag;
        let Some(course) = velocity
            .unit()
            .filter(|_| wish.speed > 0.0 && wish.aim.length() > 1.5 * lag * speed)
        else {
            return straight;
        };
        let [is_fast, is_on_course, goes_on] = [
            4.0 * speed * lag / limits.turn_radius - 0.5,
            3.0 * course.dot(way) - 1.5,
            2.0 * wish.speed / speed - 1.0,
        ]
        .map(|it| it.within(0.0, 1.0));
        let turning = (wish.curve * speed * speed).no_longer_than(most * (1.0 + self.keel));
        let speeding = ((wish.speed - speed) / lag).within(
            -most,
            (most * most - turning.squared())
                .at_least(0.1 * most * most)
                .root(),
        );
        straight.no_longer_than(most).lerp(
            turning + course * speeding,
            is_fast * is_on_course * goes_on,
        )
    }

    pub(super) fn levers(
        &mut self,
        motion: &Motion,
        limits: &Limits,
        wish: Wish,
        parked: Option<Wide>,
        facing: Option<Wide>,
    ) -> Levers {
        let (Motion { nose, velocity, .. }, most, lag) =
            (*motion, limits.thrust(), self.lag(limits));
        let way = wish.aim.unit().filter(|_| parked.is_none());
        let change = match parked {
            Some(offset) => {
                (offset.unit().unwrap_or_default()
                    * closing_rate(offset.length(), 0.3 * most, 6.0 * lag)
                    - velocity)
                    / lag
            }
            None => self.change_for(wish, velocity, limits),
        };
        let needed =
            change.no_longer_than(most * (1.0 + self.keel)) + velocity * self.drag - self.pull;
        let idle = facing.or(way).unwrap_or(nose);
        let (goal, thrust) = if limits.hovers {
            (idle, needed.no_longer_than(most))
        } else {
            let slight = (IDLE[0] * most).at_most(IDLE[1] * limits.turn_radius);
            let along = needed + velocity * self.keel;
            let backs = limits.reverses
                && along.dot(nose + idle * 0.5) < 0.0
                && (wish.speed < velocity.length() || along.dot(idle) < 0.0);
            let goal = if backs { -along } else { along } + idle * slight;
            let goal = facing
                .filter(|_| along.length() < 3.0 * slight)
                .unwrap_or(goal);
            let power = needed
                .dot(nose)
                .within(if limits.reverses { -most } else { 0.0 }, most);
            let is_lined_up = along.unit().map_or(1.0, |it| it.dot(nose) * it.dot(nose));
            (goal.unit().unwrap_or(nose), nose * (power * is_lined_up))
        };
        self.thrust = thrust;
        let turner = Turner {
            acceleration: limits.torque(),
            max_rate: f64::MAX,
            plane: limits.plane,
            dt: motion.dt,
        };
        self.upright = self.upright.or(motion.up);
        let torque = turner.toward(
            nose,
            motion.spin,
            (goal, Wide::ZERO),
            motion.up.zip(self.upright),
        );
        Levers {
            steering: motion.about_up(torque) / limits.torque(),
            throttle: thrust.dot(nose) / most,
            brake: 0.0,
            thrust,
            torque,
        }
    }

    pub(super) fn sum(&self) -> f64 {
        self.drag
            + self.keel
            + self.pull.squared()
            + self.thrust.squared()
            + self.upright.unwrap_or_default().squared()
    }
}
