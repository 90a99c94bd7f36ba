//! What a missile remembers of its target: where it should be by now, and how far its velocity can be trusted.
//!
//! A full lead is quickest against a target that keeps its course. A player who reverses leaves it pointing the wrong way,
//! too late to turn. So each swerve moves the lead toward the target's usual velocity, which for such a player is near
//! zero, and the missile then pursues.

use super::open_space::Mark;
use crate::math::Vec3;
use crate::{Float, Launcher};

/// A change of velocity is a swerve past this many times what the missile can match in a step.
const FOLLOWED_TURNS: f64 = 3.0;
/// How long it remembers swerves, and a usual velocity. The first spans a player's longest run between two.
const SWERVE_SECONDS: f64 = 5.0;
const USUAL_SECONDS: f64 = 2.0;
/// Swerves that add up to a third of the target's speed end all trust in its velocity.
const TRUST_LOST_PER_SWERVE: f64 = 3.0;
/// A target that mostly curves, as a car does, is forgiven its bumps.
const CURVE_CREDIT: f64 = 0.5;
/// A lead's square below this share of the speed's gains nothing on pursuit.
const LEAST_LEAD: f64 = 0.3;
/// A tracker has found a velocity by then.
const SETTLING_SECONDS: f64 = 0.1;
/// A learner's advice lapses after this many seconds.
const ADVICE_SECONDS: f64 = 0.3;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "bevy_reflect", derive(bevy_reflect::Reflect), reflect(opaque, where Self: Clone))]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields, bound = "")
)]
pub(crate) struct Memory<T: Float> {
    /// How the target should stand at the start of the next step.
    pub expected: Option<Mark<T>>,
    /// The recent means of its velocity, and of that squared.
    pub usual: Vec3<T>,
    pub usual_squared: T,
    /// The sum of its recent sudden changes of velocity.
    pub swerves: T,
    /// The same for its gradual ones.
    pub curves: T,
    /// It has turned right round from one step to the next, which no learner can time.
    pub has_reversed: bool,
    /// A learner's velocity to lead by, and its age.
    pub advice: Option<(Vec3<T>, T)>,
}

/// A target through one step, with all that was told of its motion.
#[derive(Clone, Copy)]
pub(super) struct Seen<T> {
    pub mark: Mark<T>,
    /// Its mean velocity through the next step, and until the missile could meet it.
    pub next: Vec3<T>,
    pub until_met: Vec3<T>,
}

impl<T: Float> Memory<T> {
    /// Whether the target moves just as it should, and has not swerved.
    #[inline(always)]
    pub(super) fn foresaw(&self, velocity: Vec3<T>) -> bool {
        let is_as_expected = self.expected.is_some_and(|it| it.velocity == velocity);
        is_as_expected && self.swerves == T::ZERO && self.advice.is_none()
    }

    /// Takes in a step, and gives the velocity to lead by. `None` is for one that is best pursued.
    #[inline(always)]
    pub(super) fn watch(
        &mut self,
        seen: &Seen<T>,
        launcher: &Launcher<T>,
        [age, dt]: [T; 2],
    ) -> Option<Vec3<T>> {
        let Mark { position, velocity } = seen.mark;
        let next = Mark {
            position: position + velocity * dt,
            velocity: seen.next,
        };
        let is_foreseen = self.foresaw(velocity);
        let expected =
            core::mem::replace(&mut self.expected, next.position.finite().then_some(next));
        if is_foreseen {
            return Some(seen.until_met);
        }
        self.weigh(seen, expected, launcher, [age, dt])
    }

    #[inline(never)]
    fn weigh(
        &mut self,
        seen: &Seen<T>,
        expected: Option<Mark<T>>,
        launcher: &Launcher<T>,
        [age, dt]: [T; 2],
    ) -> Option<Vec3<T>> {
        let Mark { position, velocity } = seen.mark;
        let share = |seconds: f64| dt / (dt + T::narrow(seconds));
        // One that is far from where it should be is another target.
        let near = launcher.hit_radius + launcher.max_speed * (dt + T::narrow(0.1));
        let expected = expected.filter(|it| (it.position - position).squared() < near * near);
        // A tracker says that a new target stands still, until it has seen it move.
        let has_started =
            |it: &Mark<T>| !it.velocity.is_zero() || age > T::narrow(SETTLING_SECONDS);
        let surprise = expected
            .filter(has_started)
            .map_or(T::ZERO, |it| (it.velocity - velocity).length());
        let followed =
            launcher.max_speed * launcher.turn_rate.to_radians() * dt * T::narrow(FOLLOWED_TURNS);
        if self.swerves == T::ZERO || expected.is_none() {
            self.has_reversed = false;
            let before = expected.map_or(velocity, |it| it.velocity);
            (self.usual, self.usual_squared, self.swerves) =
                (Vec3::ZERO, before.squared(), T::ZERO);
        }
        self.has_reversed |=
            surprise > followed && expected.is_some_and(|it| it.velocity.dot(velocity) < T::ZERO);
        self.swerves = self.swerves * (T::ONE - share(SWERVE_SECONDS))
            + (surprise - followed).at_least(T::ZERO);
        self.curves = self.curves * (T::ONE - share(SWERVE_SECONDS))
            + if surprise < followed {
                surprise
            } else {
                T::ZERO
            };
        self.usual = self.usual.lerp(velocity, share(USUAL_SECONDS));
        self.usual_squared =
            self.usual_squared + (velocity.squared() - self.usual_squared) * share(USUAL_SECONDS);
        let distrust = ((self.swerves - self.curves * T::narrow(CURVE_CREDIT))
            * T::narrow(TRUST_LOST_PER_SWERVE)
            / self.usual_squared.root())
        .within(T::ZERO, T::ONE);
        if self.swerves * self.swerves < self.usual_squared * T::narrow(1e-5)
            || !(self.swerves + self.usual_squared).finite()
        {
            (self.usual, self.usual_squared, self.swerves) = Default::default();
        }
        self.advice = self
            .advice
            .filter(|it| it.1 < T::narrow(ADVICE_SECONDS) && expected.is_some());
        if let Some((advised, age)) = &mut self.advice {
            *age = *age + dt;
            if !self.has_reversed {
                return Some(*advised);
            }
        }
        let steadiness = (self.usual.squared() / self.usual_squared).within(T::ZERO, T::ONE);
        let lead = seen.until_met.lerp(self.usual * steadiness, distrust);
        (lead.squared() >= self.usual_squared * T::narrow(LEAST_LEAD)).then_some(lead)
    }

    /// A step with no target.
    pub(super) fn carry_on(&mut self, dt: T) {
        self.expected = self
            .expected
            .map(|it| it.after(dt))
            .filter(|it| it.position.finite());
        self.advice = None;
    }

    #[cfg(feature = "serde")]
    pub fn is_sound(&self) -> bool {
        let ages = self.advice.map_or(T::ZERO, |it| it.1);
        [self.usual_squared, self.swerves, ages]
            .iter()
            .all(|&it| it >= T::ZERO && it.finite())
    }
}
