//! A long memory hides noise, and a short one follows a sudden turn. So the tracker keeps both: it
//! gives the long [`Fit`], but never further from the [`Recent`] estimate than the noise can
//! explain.

use super::fit::{Estimate, Fit};
use super::recent::{Circle, Recent, noise};
use super::trail::{Trail, time_since_newest};
use crate::error::{Field, Rule};
use crate::math::{Lane, Vec3, Wide};
use crate::motion::Motion;
use crate::{Angle, Error, Float, Target, Vector};
use core::marker::PhantomData;

/// As many as fit the C state.
pub(crate) const SAMPLES: usize = 18;
/// In smoothing times: between samples, and the length of each recent span. Two spans fill the
/// trail.
pub(crate) const SPACING: f64 = 0.15;
const SPAN: f64 = 1.25;
/// How many times the noise the long fit may stray by.
const ALLOWANCE: f64 = 2.5;
/// A gap is this many smoothing times, and also this many times the last step.
const GAP: f64 = 5.0;
/// After a gap, it is the same flight only if it is where expected, to this share of the way that
/// it went.
const AS_EXPECTED: f64 = 0.25;

/// Estimates how something moves from its positions alone, at any frame rate. It is plain data.
///
/// ```
/// use trueshot::{Gun, Prediction, Tracker};
///
/// let mut tracker = Tracker::new(0.1, 50.0);
/// for frame in 0..10 {
///     tracker.observe([40.0, frame as f32 * 0.5], 1.0 / 60.0)?;
/// }
/// assert_eq!(tracker.velocity().map(f32::round), [0.0, 30.0]);
/// if let Some(player) = tracker.target(Prediction::Steady) {
///     let shot = Gun::new(50.0).aim([0.0, 0.0], player)?;
/// }
/// # Ok::<(), trueshot::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "bevy_reflect", derive(bevy_reflect::Reflect))]
pub struct Tracker<V, T = f32> {
    pub(crate) smoothing: T,
    pub(crate) max_speed: T,
    pub(crate) newest: Option<Vec3<T>>,
    /// How old the newest position is.
    pub(crate) age: T,
    pub(crate) fit: Fit,
    pub(crate) trail: Trail<T, SAMPLES>,
    #[cfg_attr(feature = "bevy_reflect", reflect(ignore, clone))]
    pub(crate) vector: PhantomData<fn() -> V>,
}

/// What a [`Tracker`] should expect its target to keep doing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
#[cfg_attr(feature = "bevy_reflect", derive(bevy_reflect::Reflect))]
pub enum Prediction {
    /// Keeping its velocity. For a person, a [`Learner`](crate::Learner) hits more often.
    #[default]
    Steady,
    /// Keeping its acceleration, as in a jump.
    Accelerating,
    /// Keeping its speed and turn rate, as a car or an aircraft does.
    Turning,
}

impl<V: Copy, T: Float> Tracker<V, T> {
    /// `smoothing` is how many seconds of the past count most: 0.05 is quick, and 0.3 is calm.
    ///
    /// It never reads more than `max_speed`. A jump that this cannot explain is a teleport, and
    /// starts the estimate afresh, as does turning up somewhere unexpected after a long gap.
    pub fn new(smoothing: T, max_speed: T) -> Self {
        Self {
            smoothing,
            max_speed,
            newest: None,
            age: T::ZERO,
            fit: Fit::ONE_SAMPLE,
            trail: Trail::ONE_SAMPLE,
            vector: PhantomData,
        }
    }

    /// Takes a position, seen `dt` seconds after the last. An error changes nothing, and nor does a
    /// `dt` of zero, except for the first position.
    pub fn observe<const N: usize>(&mut self, position: V, dt: T) -> Result<(), Error>
    where
        V: Vector<T, N>,
    {
        self.observe_aged(position, T::ZERO, dt)
    }

    /// Takes a position that is already `age` seconds old, as in a packet. `dt` is the time since
    /// the last call.
    ///
    /// Call it on every frame with the latest packet. One that it has had, or an older one, only
    /// moves the clock on. Its [`target`](Self::target) is for the present.
    pub fn observe_aged<const N: usize>(&mut self, position: V, age: T, dt: T) -> Result<(), Error>
    where
        V: Vector<T, N>,
    {
        self.check()?;
        let position = Field::Position.vector(Vec3::read(position))?;
        Field::Age.not_negative(age)?;
        Field::Dt.not_negative(dt)?;
        let mut next = Self {
            newest: Some(position),
            age,
            ..Self::new(self.smoothing, self.max_speed)
        };
        if let Some(newest) = self.newest {
            let moved = position.widen() - newest.widen();
            match time_since_newest(self.age.widen(), dt.widen(), age.widen(), moved.is_zero()) {
                None => {
                    next = Self {
                        age: Field::Dt.finite(self.age + dt)?,
                        ..*self
                    }
                }
                Some(elapsed) if self.is_unbroken(moved, elapsed) => {
                    next.fit = self.fit;
                    next.fit.add(moved, elapsed / self.smoothing.widen());
                    next.trail = self.trail;
                    next.trail.add(
                        Vec3::narrow(moved),
                        T::narrow(elapsed),
                        self.smoothing * T::narrow(SPACING),
                    );
                }
                Some(_) => {}
            }
        }
        Field::Position.require(next.is_finite(), Rule::TooLarge)?;
        *self = next;
        Ok(())
    }

    /// Forgets all that it has seen, as for a new target.
    pub fn reset(&mut self) {
        *self = Self::new(self.smoothing, self.max_speed);
    }

    /// The estimated velocity. Zero until it has seen two positions.
    pub fn velocity<const N: usize>(&self) -> V
    where
        V: Vector<T, N>,
    {
        narrow_or_zero::<T>(self.estimate().velocity).write()
    }

    /// The estimated acceleration. Zero until it has watched for the smoothing time.
    pub fn acceleration<const N: usize>(&self) -> V
    where
        V: Vector<T, N>,
    {
        narrow_or_zero::<T>(self.estimate().acceleration).write()
    }

    /// How fast the velocity turns, per second. In 2D it is positive toward +y, and in 3D it has no
    /// sign.
    pub fn turn_rate<const N: usize>(&self) -> Angle<T>
    where
        V: Vector<T, N>,
    {
        let spin = self
            .circle()
            .map_or(Wide::ZERO, |(_, circle)| circle.axis * circle.rate);
        Angle::radians(T::narrow(if N == 2 { spin.0[2] } else { spin.length() }))
    }

    /// The target to aim at. `None` until it has seen a position.
    pub fn target<'a>(&self, prediction: Prediction) -> Option<Target<'a, V, T>> {
        let newest = self.newest?;
        let age = self.age.widen();
        let Estimate {
            offset,
            velocity,
            acceleration,
        } = self.estimate();
        let circle = (prediction == Prediction::Turning)
            .then(|| self.circle())
            .flatten();
        let (moved, velocity, motion) = match circle {
            Some((start, circle)) => {
                let turning = Motion::Turning {
                    axis: Vec3::narrow(circle.axis),
                    rate: Angle::radians(T::narrow(circle.rate)),
                };
                (
                    start + circle.offset_at(age),
                    circle.velocity_at(age),
                    turning,
                )
            }
            None if prediction == Prediction::Accelerating => {
                let later = velocity + acceleration * age;
                let free = Motion::Free {
                    acceleration: narrow_or_zero(acceleration),
                    damping: T::ZERO,
                };
                (offset + velocity.lerp(later, 0.5) * age, later, free)
            }
            None => (offset + velocity * age, velocity, Motion::Steady),
        };
        let position = Vec3::narrow(newest.widen() + moved);
        let position = if position.finite() { position } else { newest };
        Some(Target::new(position, narrow_or_zero(velocity), motion))
    }

    pub(crate) fn check(&self) -> Result<(), Error> {
        Field::Smoothing.positive(self.smoothing)?;
        Field::MaxSpeed.positive(self.max_speed).map(drop)
    }

    pub(crate) fn is_finite(&self) -> bool {
        self.fit.is_finite() && self.trail.is_finite()
    }

    /// Whether a move carries on the flight that it has been watching.
    fn is_unbroken(&self, moved: Wide, elapsed: f64) -> bool {
        let smoothing = self.smoothing.widen();
        // The extra time forgives noise, which does not shrink with the step.
        if moved.length() > self.max_speed.widen() * (elapsed + smoothing) {
            return false;
        }
        let Some(last_step) = self.trail.samples().get(1) else {
            return true;
        };
        let is_near =
            |expected: Wide| (expected - moved).length() <= AS_EXPECTED * expected.length();
        elapsed <= GAP * smoothing.at_least(last_step.age.widen())
            || is_near(self.estimate().velocity * elapsed)
            || is_near(self.estimate().offset_at(elapsed))
            || self
                .circle()
                .is_some_and(|(_, circle)| is_near(circle.offset_at(elapsed)))
    }

    /// At the newest position, and measured from it.
    fn estimate(&self) -> Estimate {
        let smoothing = self.smoothing.widen();
        let samples = self.trail.samples();
        let long = self.fit.estimate(smoothing);
        let Recent {
            estimate: recent,
            velocity_error,
            acceleration_error,
        } = Recent::of(samples, SPAN * smoothing);
        let allowance = ALLOWANCE * noise::<T, SAMPLES>(samples, recent.acceleration);
        let held = |long: Wide, recent: Wide, error: f64| {
            recent + no_longer_than(long - recent, allowance * error)
        };
        Estimate {
            offset: held(long.offset, recent.offset, 1.0),
            velocity: no_longer_than(
                held(long.velocity, recent.velocity, velocity_error),
                self.max_speed.widen(),
            ),
            acceleration: held(long.acceleration, recent.acceleration, acceleration_error),
        }
    }

    /// Where it is on its circle, from the newest position, and that circle.
    ///
    /// The estimate's own bend is calm but lags on a tight turn, so it is taken only if it fits the
    /// trail as well as the noise allows.
    fn circle(&self) -> Option<(Wide, Circle)> {
        let samples = self.trail.samples();
        let estimate = self.estimate();
        let allowance = ALLOWANCE * noise::<T, SAMPLES>(samples, estimate.acceleration);
        let fits = |circle: &Circle| {
            samples.iter().all(|sample| {
                (estimate.offset + circle.offset_at(-sample.age.widen()) - sample.offset.widen())
                    .length()
                    <= allowance
            })
        };
        let (start, circle) = match Circle::touching(&estimate).filter(fits) {
            Some(calm) => (estimate.offset, calm),
            None => (
                Wide::ZERO,
                Circle::of(samples, SPAN * self.smoothing.widen())?,
            ),
        };
        let velocity = no_longer_than(circle.velocity, self.max_speed.widen());
        T::narrow(2.0 * circle.rate)
            .finite()
            .then_some((start, Circle { velocity, ..circle }))
    }
}

/// The settings, as they were given.
impl<V: Copy, T: Float> Tracker<V, T> {
    /// The seconds of the past that count most.
    pub fn smoothing(&self) -> T {
        self.smoothing
    }

    /// The target's top speed.
    pub fn max_speed(&self) -> T {
        self.max_speed
    }
}

/// Zero if either is not a number.
fn no_longer_than(vector: Wide, most: f64) -> Wide {
    if vector.length() <= most {
        vector
    } else {
        vector
            .unit()
            .map_or(Wide::ZERO, |unit| unit * most.at_least(0.0))
    }
}

/// An estimate that is too large for the caller's type is no estimate.
fn narrow_or_zero<T: Float>(vector: Wide) -> Vec3<T> {
    Some(Vec3::narrow(vector))
        .filter(|vector| vector.finite())
        .unwrap_or_default()
}
