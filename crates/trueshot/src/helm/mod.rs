//! Turning a rigid body with a torque.

mod body;
mod torque;

pub use body::BodyMotion;
pub(crate) use body::{Checked, turn_between};
pub use torque::Torque;
pub(crate) use torque::{Turner, closing_rate};

use crate::error::{Field, Rule};
use crate::math::{Vec3, Wide};
use crate::{Angle, Axis, Error, Float, Vector};

/// Turns a rigid body to face something, in the least time and with no overshoot. It is plain data.
///
/// ```
/// use trueshot::{Angle, BodyMotion, Helm};
///
/// let mut helm = Helm::new(Angle::degrees(360.0));
/// let (mut angle, mut spin, dt) = (0.0_f32, 0.0, 1.0 / 60.0);
/// for _ in 0..90 {
///     let body = BodyMotion::new([0.0, 0.0], [angle.cos(), angle.sin()], [0.0, 0.0]).with_spin(Angle::radians(spin));
///     spin += helm.face(body, [0.0, 1.0], dt)?.in_2d() * dt; // the game's physics does this
///     angle += spin * dt;
/// }
/// assert!((angle.to_degrees() - 90.0).abs() < 0.01);
/// # Ok::<(), trueshot::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "bevy_reflect", derive(bevy_reflect::Reflect))]
pub struct Helm<T: Float = f32> {
    pub(crate) acceleration: Angle<T>,
    pub(crate) max_rate: Option<Angle<T>>,
    pub(crate) ignored: Option<Axis>,
    pub(crate) upright: Option<Vec3<T>>,
    pub(crate) last: Option<Seen>,
}

/// What the last step saw.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(
    feature = "bevy_reflect",
    derive(bevy_reflect::Reflect),
    reflect(opaque)
)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
pub(crate) struct Seen {
    nose: Wide,
    goal: Option<Wide>,
    goal_spin: Wide,
}

impl Seen {
    pub fn is_sound(&self) -> bool {
        (self.nose + self.goal.unwrap_or_default() + self.goal_spin).finite()
    }
}

impl<T: Float> Helm<T> {
    /// `acceleration` is the most that its rate of turn may change in a second: the most torque over the inertia.
    pub fn new(acceleration: Angle<T>) -> Self {
        Self {
            acceleration,
            max_rate: None,
            ignored: None,
            upright: None,
            last: None,
        }
    }

    /// The most that it turns in a second. By default there is no limit.
    #[must_use]
    pub fn with_max_rate(self, rate: Angle<T>) -> Self {
        Self {
            max_rate: Some(rate),
            ..self
        }
    }

    /// It turns only about this axis, as a character or a tank does.
    #[must_use]
    pub fn with_ignored_axis(self, axis: Axis) -> Self {
        Self {
            ignored: Some(axis),
            ..self
        }
    }

    /// It also rolls the body's [own up](BodyMotion::with_up) toward this. Otherwise it only stops the roll.
    #[must_use]
    pub fn with_upright(self, up: impl Vector<T, 3>) -> Self {
        Self {
            upright: Some(Vec3::read(up)),
            ..self
        }
    }

    /// The torque for the next `dt` seconds, to point the body along `goal`. It keeps up with a goal that moves, and a
    /// zero goal brings it to rest. An error, or a `dt` of zero, changes nothing.
    pub fn face<V: Vector<T, N>, const N: usize>(
        &mut self,
        body: BodyMotion<V, T>,
        goal: V,
        dt: T,
    ) -> Result<Torque<V, T>, Error> {
        let plane = if N == 2 { Some(Axis::Z) } else { self.ignored };
        self.check()?;
        let body = body.checked()?;
        let goal = Field::Goal
            .vector(Vec3::<T>::read(goal))?
            .widen()
            .flatten(plane)
            .unit();
        Field::BodyUp.require(
            self.upright.is_none() || body.up.is_some(),
            Rule::NeededToStayUpright,
        )?;
        let dt = Field::Dt.not_negative(dt)?.widen();
        let Some(nose) = body.nose.flatten(plane).unit().filter(|_| dt > 0.0) else {
            return Torque::new(Wide::ZERO);
        };
        let rate = |from: Option<Wide>, to: Option<Wide>| {
            from.zip(to)
                .map_or(Wide::ZERO, |(from, to)| turn_between(from, to, plane) / dt)
        };
        let spin = body
            .spin
            .unwrap_or(rate(self.last.map(|it| it.nose), Some(nose)));
        let goal_spin = rate(self.last.and_then(|it| it.goal), goal);
        // A change of target shows on one step alone, so the lesser of two steps' rates leaves it out.
        let before = self.last.map_or(Wide::ZERO, |it| it.goal_spin);
        let steady = if before.squared() < goal_spin.squared() {
            before
        } else {
            goal_spin
        };
        let turner = Turner {
            acceleration: self.acceleration.wide_radians(),
            max_rate: self.max_rate.map_or(f64::MAX, |it| it.wide_radians()),
            plane,
            dt,
        };
        let roll = body.up.zip(self.upright.map(Vec3::widen));
        let torque = Torque::new(turner.toward(nose, spin, (goal.unwrap_or(nose), steady), roll))?;
        let seen = Seen {
            nose,
            goal,
            goal_spin,
        };
        Field::Dt.require(seen.is_sound(), Rule::Positive)?;
        self.last = Some(seen);
        Ok(torque)
    }

    pub(crate) fn check(&self) -> Result<(), Error> {
        Field::TurnAcceleration.positive(self.acceleration.value)?;
        Field::MaxRate.not_negative(self.max_rate.map_or(T::ONE, |it| it.value))?;
        Field::Up.require(
            self.upright.is_none() || self.ignored.is_none(),
            Rule::NotWithIgnoredAxis,
        )?;
        self.upright
            .map_or(Ok(()), |up| Field::Up.direction(up).map(drop))
    }
}

/// The settings, as they were given.
impl<T: Float> Helm<T> {
    /// The most that its rate of turn changes in a second.
    pub fn acceleration(&self) -> Angle<T> {
        self.acceleration
    }

    /// The most that it turns in a second, if that is limited.
    pub fn max_rate(&self) -> Option<Angle<T>> {
        self.max_rate
    }

    /// The only axis that it turns about, if there is one.
    pub fn ignored_axis(&self) -> Option<Axis> {
        self.ignored
    }

    /// What it keeps the body's up toward, if anything.
    pub fn upright<V: Vector<T, 3>>(&self) -> Option<V> {
        self.upright.map(Vec3::write)
    }
}
