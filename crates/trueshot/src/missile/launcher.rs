use crate::error::{Field, Rule};
use crate::pilot::FEWEST_CASTS;
use crate::{Angle, Axis, Error, Float};

/// The settings of one kind of [`Missile`](crate::Missile). [`launch`](Self::launch) makes one.
///
/// Setters never fail: a bad value is reported, by name, when a missile steps.
///
/// ```
/// use trueshot::{Angle, Guidance, Launcher};
///
/// // One that a player can dodge.
/// let launcher = Launcher::new(5.0, Angle::degrees(120.0), 0.5)
///     .with_acceleration(20.0, 30.0)
///     .with_guidance(Guidance::Lead(0.5))
///     .with_lock_cone(Angle::degrees(60.0))
///     .with_lifetime(6.0);
/// let rocket = launcher.launch([0.0, 0.0], [1.0, 0.0]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "bevy_reflect", derive(bevy_reflect::Reflect))]
pub struct Launcher<T: Float = f32> {
    pub(crate) speed: T,
    pub(crate) turn_rate: Angle<T>,
    pub(crate) hit_radius: T,
    pub(crate) acceleration: T,
    pub(crate) max_speed: T,
    pub(crate) lifetime: T,
    pub(crate) guidance: Guidance<T>,
    pub(crate) steering_delay: T,
    pub(crate) lock_cone: Option<Angle<T>>,
    pub(crate) lost_target: LostTarget,
    pub(crate) weave: Option<Weave<T>>,
    pub(crate) drifts: bool,
    pub(crate) clearance: T,
    pub(crate) max_casts: u32,
    pub(crate) ignored: Option<Axis>,
}

/// How a missile chooses where to turn.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
#[cfg_attr(feature = "bevy_reflect", derive(bevy_reflect::Reflect))]
pub enum Guidance<T = f32> {
    /// Nearly the quickest path to where the target will be. It never orbits.
    #[default]
    Intercept,
    /// Turns toward where the target is. Easy to dodge, and it can orbit.
    Pursuit,
    /// Turns toward a point ahead of the target: 0 is pursuit and 1 is the whole lead. It can
    /// orbit.
    Lead(T),
    /// Proportional navigation: turns this many times as fast as the line of sight does. Try 3 to
    /// 5.
    Proportional(T),
}

/// What a missile does while it has no target.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
#[cfg_attr(feature = "bevy_reflect", derive(bevy_reflect::Reflect))]
pub enum LostTarget {
    /// It keeps its heading.
    #[default]
    FlyOn,
    /// It goes to where the target should be by now, from how that last moved, and then flies on.
    GoToLastSeen,
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields, bound = "")
)]
#[cfg_attr(feature = "bevy_reflect", derive(bevy_reflect::Reflect))]
pub(crate) struct Weave<T: Float> {
    pub amplitude: Angle<T>,
    pub period: T,
    pub seed: u32,
}

impl<T: Float> Launcher<T> {
    /// Missiles that fly at `speed`, turn by at most `turn_rate` a second, and hit what comes
    /// within `hit_radius`, which must be positive. They last for 30 seconds.
    pub fn new(speed: T, turn_rate: Angle<T>, hit_radius: T) -> Self {
        Self {
            speed,
            turn_rate,
            hit_radius,
            acceleration: T::ZERO,
            max_speed: speed,
            lifetime: T::narrow(30.0),
            guidance: Guidance::Intercept,
            steering_delay: T::ZERO,
            lock_cone: None,
            lost_target: LostTarget::FlyOn,
            weave: None,
            drifts: false,
            clearance: T::ZERO,
            max_casts: 32,
            ignored: None,
        }
    }

    /// They speed up from the launch speed, which may be zero, to `max_speed`. This replaces
    /// drifting.
    #[must_use]
    pub fn with_acceleration(self, acceleration: T, max_speed: T) -> Self {
        Self {
            acceleration,
            max_speed,
            drifts: false,
            ..self
        }
    }

    /// They drift like a ship in space: the nose turns, and `thrust` accelerates along it.
    ///
    /// This replaces the acceleration and the guidance. They cancel their sideways velocity to hit.
    #[must_use]
    pub fn with_drift(self, thrust: T, max_speed: T) -> Self {
        Self {
            drifts: true,
            ..self.with_acceleration(thrust, max_speed)
        }
    }

    /// How many seconds they fly before they expire.
    #[must_use]
    pub fn with_lifetime(self, seconds: T) -> Self {
        Self {
            lifetime: seconds,
            ..self
        }
    }

    /// Another guidance law.
    #[must_use]
    pub fn with_guidance(self, guidance: Guidance<T>) -> Self {
        Self { guidance, ..self }
    }

    /// They fly straight for this long after launch.
    #[must_use]
    pub fn with_steering_delay(self, seconds: T) -> Self {
        Self {
            steering_delay: seconds,
            ..self
        }
    }

    /// A target more than `half_angle` off the nose is lost, until it comes back inside.
    #[must_use]
    pub fn with_lock_cone(self, half_angle: Angle<T>) -> Self {
        Self {
            lock_cone: Some(half_angle),
            ..self
        }
    }

    /// What they do without a target.
    #[must_use]
    pub fn with_lost_target(self, lost_target: LostTarget) -> Self {
        Self {
            lost_target,
            ..self
        }
    }

    /// They snake by up to `amplitude` to each side, about once in `period` seconds, and straighten
    /// out to hit. Give each launch its own `seed`, or a salvo will weave in step.
    #[must_use]
    pub fn with_weave(self, amplitude: Angle<T>, period: T, seed: u32) -> Self {
        Self {
            weave: Some(Weave {
                amplitude,
                period,
                seed,
            }),
            ..self
        }
    }

    /// How far it keeps from walls: its own radius. Zero by default.
    #[must_use]
    pub fn with_clearance(self, clearance: T) -> Self {
        Self { clearance, ..self }
    }

    /// The most ray casts in one step: 32 by default, and at least 16.
    #[must_use]
    pub fn with_max_casts(self, max_casts: u32) -> Self {
        Self { max_casts, ..self }
    }

    /// In 3D: they keep to the plane that they were launched in, and see targets as if those lay in
    /// it.
    ///
    /// It has no effect on a 2D missile, which always flies in both of its axes.
    #[must_use]
    pub fn with_ignored_axis(self, axis: Axis) -> Self {
        Self {
            ignored: Some(axis),
            ..self
        }
    }

    #[inline]
    pub(crate) fn check(&self) -> Result<(), Error> {
        Field::Speed.not_negative(self.speed)?;
        Field::TurnRate.not_negative(self.turn_rate.value)?;
        Field::HitRadius.positive(self.hit_radius)?;
        Field::Acceleration.not_negative(self.acceleration)?;
        Field::MaxSpeed.require(
            Field::MaxSpeed.finite(self.max_speed)? >= self.speed,
            Rule::AtLeastSpeed,
        )?;
        Field::Lifetime.not_negative(self.lifetime)?;
        Field::SteeringDelay.not_negative(self.steering_delay)?;
        Field::Clearance.not_negative(self.clearance)?;
        Field::MaxCasts.require(self.max_casts >= FEWEST_CASTS, Rule::Casts)?;
        Field::Guidance.not_negative(match self.guidance {
            Guidance::Intercept | Guidance::Pursuit => T::ZERO,
            Guidance::Lead(amount) | Guidance::Proportional(amount) => amount,
        })?;
        if let Some(cone) = self.lock_cone {
            Field::LockCone.not_negative(cone.value)?;
        }
        if let Some(weave) = self.weave {
            Field::WeaveAmplitude.not_negative(weave.amplitude.value)?;
            Field::WeavePeriod.positive(weave.period)?;
        }
        Ok(())
    }
}
