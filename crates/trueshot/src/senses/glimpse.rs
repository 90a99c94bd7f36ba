//! What a gunner saw at one moment, and what it expects of that by now.

use crate::math::{Vec3, VecN};
use crate::motion::Motion;
use crate::{Angle, Error, Float, Target, Vector};

#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields, bound = "T: Float")
)]
#[cfg_attr(feature = "bevy_reflect", derive(bevy_reflect::Reflect), reflect(opaque, where Self: Clone))]
pub(crate) struct Glimpse<T> {
    pub age: T,
    pub position: Vec3<T>,
    pub velocity: Vec3<T>,
    #[cfg_attr(feature = "serde", serde(default))]
    pub motion: Seen<T>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
pub(crate) enum Seen<T> {
    #[default]
    Steady,
    /// The acceleration and the damping.
    Free([T; 3], T),
    /// The axis and the radians a second.
    Turning([T; 3], T),
    /// A path or a closure, which is the game's and cannot be kept. So the position and the
    /// velocity are where that led, one reaction time on.
    Scripted,
}

impl<T: Float> Glimpse<T> {
    pub fn of<V: Vector<T, N>, const N: usize>(
        target: &Target<'_, V, T>,
        reaction: T,
        dt: T,
    ) -> Result<Self, Error> {
        target.check()?;
        let mut glimpse = Self {
            age: T::ZERO,
            position: target.position,
            velocity: target.velocity,
            motion: Seen::Steady,
        };
        match target.motion {
            Motion::Steady => {}
            Motion::Free {
                acceleration,
                damping,
            } => glimpse.motion = Seen::Free(acceleration.0, damping),
            Motion::Turning { axis, rate } => {
                glimpse.motion = Seen::Turning(axis.0, rate.to_radians())
            }
            Motion::Path { .. } | Motion::Custom(..) => {
                let later = target.after(reaction)?;
                glimpse.position = later.position;
                glimpse.velocity = later.mean_velocity(dt)?;
                glimpse.motion = Seen::Scripted;
            }
        }
        Ok(glimpse)
    }

    /// Whether what is seen `now` may be the same thing: it is no further away than twice what
    /// their speeds explain.
    pub fn could_lead_to(&self, now: &Self) -> bool {
        let speed = self.velocity.widen().length() + now.velocity.widen().length();
        (now.position.widen() - self.position.widen()).length() <= 2.0 * speed * self.age.widen()
    }

    /// The target as it would be by now, had nothing changed. `truth` lends its floor, road or
    /// closure.
    pub fn recall<'a, V: Vector<T, N>, const N: usize>(
        &self,
        truth: Target<'a, V, T>,
        reaction: T,
        dt: T,
    ) -> Result<Target<'a, V, T>, Error> {
        let mut age = self.age;
        let mut seen = Target {
            position: self.position,
            velocity: self.velocity,
            motion: Motion::Steady,
            ..truth
        };
        match self.motion {
            Seen::Steady => {}
            Seen::Free(acceleration, damping) => {
                seen.motion = Motion::Free {
                    acceleration: VecN(acceleration),
                    damping,
                }
            }
            Seen::Turning(axis, rate) => {
                seen.motion = Motion::Turning {
                    axis: VecN(axis),
                    rate: Angle::radians(rate),
                };
                seen.floor = None;
            }
            Seen::Scripted => {
                age = age - reaction;
                // It was expected here a moment ago. If it is no further away than it can have gone
                // since, it has kept to its script.
                let speed =
                    self.velocity.widen().length() + truth.mean_velocity(dt)?.widen().length();
                let surprise = (truth.position.widen() - self.position.widen()).length();
                let rounding = 8.0 * T::EPS * self.position.widen().length();
                let is_scripted = matches!(truth.motion, Motion::Path { .. } | Motion::Custom(..));
                if is_scripted && surprise <= speed * (age + dt).widen() + rounding {
                    return Ok(truth);
                }
            }
        }
        seen.after(age.at_least(T::ZERO))
    }
}
