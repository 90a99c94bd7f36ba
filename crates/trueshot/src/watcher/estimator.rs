//! From each new position to a [`Belief`].

use super::belief::{Belief, Bend};
use super::forecasts::{Forecasts, Lean};
use super::history::History;
use super::jump::Ground;
use super::stretch::{Stretch, Stretches};
use crate::Float;
use crate::math::{Lane, Vec3, VecN, Wide};
use crate::motion::Floor;

/// A claimed velocity explains a step if it is right to this share.
const CLAIM_ERROR: f64 = 0.005;
/// With noisy positions, it must be within this many of the measured one's errors, and this share of it.
const CLAIM_ERRORS: f64 = 3.0;
const CLAIM_SHARE: f64 = 0.5;
/// A bend is across the motion if the cosine between the two is below this.
const ACROSS: f64 = 0.5;

/// All that is known of one new position.
pub(super) struct Step<T> {
    pub position: Vec3<T>,
    pub elapsed: f64,
    pub claim: Option<Wide>,
    pub gravity: Wide,
    pub is_on_road: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields, bound = "T: Float")
)]
pub(crate) struct Estimator<T: Float> {
    pub belief: Belief,
    /// It has seen enough to tell how the thing moves.
    pub is_sure: bool,
    pub is_on_road: bool,
    /// The last velocity that was claimed, and whether that explained the movement.
    claim: Wide,
    is_claim_true: bool,
    forecasts: Forecasts,
    ground: Ground,
    history: History<T>,
}

impl<T: Float> Estimator<T> {
    #[inline]
    pub fn newest(&self) -> Option<Wide> {
        (self.history.count() > 0).then(|| self.history.position(0))
    }

    pub fn start(&mut self, position: Vec3<T>, claim: Option<Wide>) {
        self.history.add(position, 1.0);
        self.claim = claim.unwrap_or_default();
        self.belief = Belief::steady(self.claim);
    }

    /// Whether a body that has been truthful now says that it has stopped.
    #[inline]
    pub fn has_halted(&self, claim: Option<Wide>) -> bool {
        self.is_claim_true && claim.is_some_and(Wide::is_zero)
    }

    pub fn stand(&mut self, position: Vec3<T>) {
        self.history.stand(position);
        self.forecasts.score(position.widen(), Wide::ZERO, f64::MAX);
        (self.belief, self.claim) = Default::default();
        (self.is_sure, self.is_claim_true) = (true, false);
    }

    #[inline]
    pub(super) fn step(&mut self, step: &Step<T>) {
        let is_leap = self.history.add(step.position, step.elapsed);
        let velocity = self.history.velocity(0).unwrap_or_default();
        self.forecasts
            .score(step.position.widen(), velocity, step.elapsed);
        let error = self.history.rounding() / step.elapsed;
        let is_as_expected = self.is_sure
            && self.belief.bend == Bend::None
            && self.is_on_road == step.is_on_road
            && step.claim.is_none_or(|claim| claim == self.claim)
            && (velocity - self.belief.velocity).squared() <= error * error;
        if !is_as_expected {
            self.think_again(step, velocity, is_leap);
        } else if !self.belief.offset.is_zero() {
            self.belief.offset = Wide::ZERO;
        }
    }

    #[inline(never)]
    fn think_again(&mut self, step: &Step<T>, velocity: Wide, is_leap: bool) {
        // The claim may be for the step that has ended or for the next, so either end will do.
        let explains_step = step.claim.is_some_and(|claim| {
            let allowed = (claim - self.claim).length() / 2.0
                + CLAIM_ERROR * velocity.length()
                + self.history.rounding() / step.elapsed;
            (velocity - claim.lerp(self.claim, 0.5)).length() <= allowed
        });
        self.is_on_road = step.is_on_road;
        if is_leap {
            self.forecasts.cancel();
            let was_true = self.is_claim_true && step.claim.is_some_and(|claim| !claim.is_zero());
            self.is_claim_true = explains_step || was_true;
            self.belief = Belief::steady(self.belief.velocity);
        } else {
            let (belief, error) = self.measure(step, velocity).unwrap_or_default();
            let allowed = (CLAIM_ERRORS * error).at_most(CLAIM_SHARE * belief.velocity.length());
            let is_near = |claim: Wide| (claim - belief.velocity).length() <= allowed;
            self.is_claim_true = explains_step || step.claim.is_some_and(is_near);
            self.belief = if belief.is_moderate() {
                belief
            } else {
                Belief::default()
            };
        }
        self.is_sure = !is_leap || self.is_claim_true;
        self.claim = step.claim.unwrap_or_default();
        // An engine's velocity is that of a whole tick, so on a curve the measured one is truer.
        let in_a_tick = (velocity - self.history.velocity(1).unwrap_or(velocity)).length();
        let is_on_curve = self.belief.bend != Bend::None
            && self.history.noise() <= self.history.rounding()
            && (self.claim - self.belief.velocity).length() <= in_a_tick;
        if self.is_claim_true && !is_on_curve {
            self.belief.velocity = self.claim;
        }
    }

    /// The motion that the positions show, and about how far its velocity may be out.
    fn measure(&mut self, step: &Step<T>, velocity: Wide) -> Option<(Belief, f64)> {
        let noise = self.history.noise();
        if step.is_on_road {
            return self.measure_speed(velocity, noise);
        }
        let Stretches {
            line,
            curve,
            is_falling,
            began_suddenly,
        } = Stretches::of(self.history.samples(), noise, step.gravity)?;
        let Some(curve) = curve else {
            return Some((Belief::along(&line, Wide::ZERO), line.slope_error(noise)));
        };
        if began_suddenly {
            self.ground.look_back(&self.history, &curve, step.gravity);
        }
        let bend = if is_falling {
            step.gravity / 2.0
        } else {
            curve.fit.bend
        };
        let accelerating = Belief::along(&curve, bend);
        let newest = step.position.widen();
        let belief = if is_falling || self.ground.under(newest, bend).is_some() {
            accelerating
        } else {
            let tangent = Belief {
                bend: Bend::None,
                ..accelerating
            };
            let turning = Belief::round(&curve).unwrap_or(tangent);
            let beliefs = [
                accelerating,
                turning,
                tangent,
                Belief::along(&line, Wide::ZERO),
            ];
            self.forecasts.choose(beliefs, lean(&curve), newest)
        };
        Some((belief, line.slope_error(noise)))
    }

    /// On a road only the speed is unknown, so it fits the distance that has been covered.
    fn measure_speed(&self, velocity: Wide, noise: f64) -> Option<(Belief, f64)> {
        let covered =
            self.history
                .samples()
                .scan((0.0, Wide::ZERO), |(length, last), (age, offset)| {
                    *length -= (offset - core::mem::replace(last, offset)).squared().root();
                    Some((age, VecN([*length, 0.0, 0.0])))
                });
        let Stretches { line, curve, .. } = Stretches::of(covered, noise, Wide::ZERO)?;
        let estimate = match curve {
            Some(curve) => curve.fit.with_bend(curve.fit.bend),
            None => line.fit.with_bend(Wide::ZERO),
        };
        let mut speed = estimate.velocity.0[0].at_least(0.0);
        // The step that rounds a corner is short, so one short step is not believed.
        if curve.is_none() && line.count == 2 && self.is_sure {
            let before = self.history.velocity(1).unwrap_or_default().length();
            speed = speed.at_least(before.at_most(self.belief.velocity.length()));
        }
        let heading = velocity.unit().unwrap_or_default();
        let belief = Belief {
            offset: heading * estimate.offset.0[0],
            ..Belief::steady(heading * speed)
        };
        Some((belief, line.slope_error(noise)))
    }

    /// The floor that it is falling toward, if it is.
    #[inline]
    pub fn floor(&self) -> Option<Floor<f64>> {
        let Bend::Accelerating(acceleration) = self.belief.bend else {
            return None;
        };
        self.ground.under(self.newest()?, acceleration)
    }

    #[cfg(feature = "serde")]
    pub fn is_sound(&self) -> bool {
        self.history.is_sound() && self.belief.is_moderate() && self.forecasts.is_sound()
    }
}

fn lean(curve: &Stretch) -> Lean {
    let (bend, slope) = (curve.fit.bend, curve.fit.slope);
    if bend.dot(slope).abs() < ACROSS * bend.length() * slope.length() && !curve.is_parabola() {
        Lean::Across
    } else {
        Lean::Along
    }
}
