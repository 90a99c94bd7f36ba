use super::goal::Goal;
use super::profile::Profile;
use crate::math::Lane;
use crate::{Angle, Float, Joint};
use core::f64::consts::PI;

/// Angles this near count as the same: a millimetre at 200 m.
const ALIGNED: f64 = 5e-6;

/// A joint in motion. Its positions are in radians from the middle of its arc, where no turn has to
/// cross the forbidden part.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "bevy_reflect", derive(bevy_reflect::Reflect))]
pub(crate) struct Motor<T: Float> {
    pub joint: Joint<T>,
    pub position: f64,
    pub rate: f64,
    pub goal: Goal,
    /// The joint's settings, in radians. The last two may be infinite.
    middle: f64,
    pub max_rate: f64,
    pub half_width: f64,
    acceleration: f64,
}

#[inline]
pub(super) fn wrapped(radians: f64) -> f64 {
    if radians.abs() < PI {
        return radians;
    }
    Angle::radians(radians).wrap().to_radians()
}

impl<T: Float> Motor<T> {
    pub fn new(joint: Joint<T>) -> Self {
        let unplaced = Self {
            joint,
            position: 0.0,
            rate: 0.0,
            goal: Goal::at(0.0),
            middle: joint
                .limits
                .map_or(0.0, |limits| limits.center.wrap().wide_radians()),
            max_rate: joint.max_rate.wide_radians(),
            half_width: joint
                .limits
                .map_or(f64::INFINITY, |limits| limits.half_width.wide_radians()),
            acceleration: joint
                .acceleration
                .map_or(f64::INFINITY, Angle::wide_radians),
        };
        let position = wrapped(unplaced.rest() - unplaced.middle);
        Self {
            position,
            goal: Goal::at(position),
            ..unplaced
        }
    }

    /// Takes up a joint that was edited in place.
    #[cfg(feature = "bevy_reflect")]
    pub fn refresh(&mut self) {
        let mut fresh = Self::new(self.joint);
        let derived = |it: &Self| [it.middle, it.max_rate, it.half_width, it.acceleration];
        if derived(&fresh) != derived(self) {
            if self.radians().is_finite() && self.joint.check().is_ok() {
                fresh.place(self.radians());
            }
            *self = fresh;
        }
    }

    pub fn radians(&self) -> f64 {
        self.middle + self.position
    }

    pub fn goal_radians(&self) -> f64 {
        self.middle + self.goal.position
    }

    #[inline]
    pub fn angle(&self) -> Angle<T> {
        match self.radians() {
            // It cannot round to half a turn.
            radians if radians.abs() < PI - 1e-6 => Angle::radians(T::narrow(radians)),
            radians => Angle::radians(T::narrow(wrapped(radians))).wrap(),
        }
    }

    pub fn rest(&self) -> f64 {
        self.middle + self.clamped(self.joint.rest.wide_radians())
    }

    pub fn allows(&self, angle: f64) -> bool {
        self.joint.limits.is_none()
            || wrapped(angle - self.middle).abs() <= self.half_width + ALIGNED / 2.0
    }

    #[inline]
    pub fn is_at(&self, angle: f64) -> bool {
        wrapped(angle - self.radians()).abs() <= ALIGNED
    }

    /// The nearest angle to `angle` that it can ever have.
    pub fn nearest(&self, angle: f64) -> f64 {
        if self.is_fixed() {
            return self.radians();
        }
        self.middle + self.clamped(angle)
    }

    pub fn is_fixed(&self) -> bool {
        self.max_rate == 0.0
    }

    pub fn is_outrun(&self, goal_rate: f64) -> bool {
        goal_rate.abs() >= self.max_rate && !self.is_fixed()
    }

    pub fn place(&mut self, angle: f64) {
        self.position = self.clamped(angle);
    }

    pub fn carry_on_from(&mut self, earlier: &Self, pace: f64) {
        if self.joint == earlier.joint && pace == 1.0 {
            *self = *earlier;
        } else if self.joint.check().is_ok() && earlier.radians().is_finite() {
            self.place(earlier.radians());
            self.stop();
            self.rate = (earlier.rate * pace)
                .at_most(self.max_rate)
                .at_least(-self.max_rate);
        }
    }

    pub fn stop(&mut self) {
        self.rate = 0.0;
        self.goal = Goal::at(self.position);
    }

    /// The least time to match a goal that is at `angle` now, and turns at `goal_rate`.
    pub fn time_to(&self, angle: f64, goal_rate: f64) -> f64 {
        if self.is_at(angle) && self.is_fixed() {
            return 0.0;
        }
        let gap = self.gap(self.position, self.inside(angle));
        self.chase(gap, self.rate_to_match(angle, goal_rate))
            .duration()
    }

    /// Notes that the goal is at `angle` after `dt`, and gives its rate.
    #[cfg_attr(not(any(debug_assertions, trueshot_js)), inline(always))]
    pub fn watch(&mut self, angle: f64, dt: f64) -> f64 {
        if self.is_fixed() {
            return 0.0;
        }
        let position = self.inside(angle);
        let step = self.gap(self.goal.position, position);
        self.goal.moved(position, step, dt, self.max_rate)
    }

    /// The same, for a goal whose rate is known.
    pub fn expect(&mut self, angle: f64) {
        self.goal = Goal::at(self.inside(angle));
    }

    /// Moves through the `dt` that ends with the goal at `angle`.
    #[cfg_attr(not(any(debug_assertions, trueshot_js)), inline(always))]
    pub fn turn_to(&mut self, angle: f64, goal_rate: f64, dt: f64) {
        if !self.is_fixed() {
            self.run_to(angle, goal_rate, dt);
        }
    }

    fn run_to(&mut self, angle: f64, goal_rate: f64, dt: f64) {
        let goal_rate = self.rate_to_match(angle, goal_rate);
        let gap = self.gap(self.position, self.inside(angle) - goal_rate * dt);
        let top_rate = self.max_rate.copysign(gap) - goal_rate;
        let (gone, rate) = if self.acceleration.finite() {
            self.chase(gap, goal_rate).after(dt)
        } else if gap.abs() <= top_rate.abs() * dt {
            (gap, 0.0)
        } else {
            (top_rate * dt, top_rate)
        };
        let mut position = self.position + gone + goal_rate * dt;
        let mut rate = rate + goal_rate;
        // The goal may run into a stop at full speed, but the joint has to brake for it.
        let halt = position + rate * rate.abs() / (2.0 * self.acceleration);
        if self.joint.limits.is_some() && halt.abs() > self.half_width {
            let stop = halt.within(-self.half_width, self.half_width);
            (position, rate) = self.chase(stop - self.position, 0.0).after(dt);
            position += self.position;
        }
        if position.finite() && rate.finite() {
            self.rate = rate;
            self.position = if self.joint.limits.is_some() {
                position.within(-self.half_width, self.half_width)
            } else {
                wrapped(position)
            };
        }
    }

    /// A goal that outruns the joint, or is past a stop, has no rate worth matching.
    fn rate_to_match(&self, angle: f64, goal_rate: f64) -> f64 {
        if goal_rate.abs() < self.max_rate && self.allows(angle) {
            goal_rate
        } else {
            0.0
        }
    }

    fn clamped(&self, angle: f64) -> f64 {
        wrapped(angle - self.middle).within(-self.half_width, self.half_width)
    }

    /// The goal, or the stop to wait at. It changes stops only for a goal that is well on the way
    /// round.
    #[inline]
    fn inside(&self, angle: f64) -> f64 {
        let goal = wrapped(angle - self.middle);
        if self.joint.limits.is_none() {
            return goal;
        }
        let half_width = self.half_width;
        let beyond = goal.abs() - self.half_width;
        let is_waiting = self.goal.position.abs() == half_width;
        if is_waiting && beyond > (PI - half_width) / 2.0 {
            self.goal.position
        } else {
            goal.within(-half_width, half_width)
        }
    }

    /// The motion as seen from a goal that turns at `goal_rate`.
    fn chase(&self, gap: f64, goal_rate: f64) -> Profile {
        let top_rates =
            [self.max_rate + goal_rate, self.max_rate - goal_rate].map(|rate| rate.at_least(0.0));
        Profile::new(gap, self.rate - goal_rate, top_rates, self.acceleration)
    }

    fn gap(&self, from: f64, to: f64) -> f64 {
        if self.joint.limits.is_some() {
            to - from
        } else {
            wrapped(to - from)
        }
    }
}
