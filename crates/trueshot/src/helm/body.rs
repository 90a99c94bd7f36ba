use crate::error::Field;
use crate::math::{Vec3, VecN, Wide};
use crate::turning::bearing::{Bearing, gap};
use crate::{Angle, Axis, Error, Float, Vector};
use core::marker::PhantomData;

/// A rigid body, as the game's physics has it now.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BodyMotion<V, T = f32> {
    position: Vec3<T>,
    direction: Vec3<T>,
    velocity: Vec3<T>,
    spin: Option<Vec3<T>>,
    up: Option<Vec3<T>>,
    vector: PhantomData<fn() -> V>,
}

pub(crate) struct Checked {
    pub position: Wide,
    pub nose: Wide,
    pub velocity: Wide,
    pub spin: Option<Wide>,
    pub up: Option<Wide>,
}

impl<V, T: Float> BodyMotion<V, T> {
    /// `direction` is along its nose.
    pub fn new<const N: usize>(position: V, direction: V, velocity: V) -> Self
    where
        V: Vector<T, N>,
    {
        let [position, direction, velocity] = [position, direction, velocity].map(Vec3::read);
        Self {
            position,
            direction,
            velocity,
            spin: None,
            up: None,
            vector: PhantomData,
        }
    }

    /// How far it turns in a second, from +x toward +y. Without this, that is worked out from step to step.
    #[must_use]
    pub fn with_spin(self, rate: Angle<T>) -> Self
    where
        V: Vector<T, 2>,
    {
        Self {
            spin: Some(VecN([T::ZERO, T::ZERO, rate.to_radians()])),
            ..self
        }
    }

    /// The same in 3D, in radians a second about each of the world's axes. Only this shows a roll.
    #[must_use]
    pub fn with_angular_velocity(self, radians: V) -> Self
    where
        V: Vector<T, 3>,
    {
        Self {
            spin: Some(Vec3::read(radians)),
            ..self
        }
    }

    /// Where its roof points, so that it can be kept upright.
    #[must_use]
    pub fn with_up(self, up: V) -> Self
    where
        V: Vector<T, 3>,
    {
        Self {
            up: Some(Vec3::read(up)),
            ..self
        }
    }

    pub(crate) fn checked(&self) -> Result<Checked, Error> {
        Ok(Checked {
            position: Field::BodyPosition.vector(self.position)?.widen(),
            nose: Field::BodyDirection.direction(self.direction.widen())?,
            velocity: Field::BodyVelocity.vector(self.velocity)?.widen(),
            spin: self
                .spin
                .map(|it| Field::BodySpin.vector(it.widen()))
                .transpose()?,
            up: self
                .up
                .map(|it| Field::BodyUp.direction(it.widen()))
                .transpose()?,
        })
    }
}

/// The axis of the short turn between two unit vectors, times its angle.
pub(crate) fn turn_between(from: Wide, to: Wide, plane: Option<Axis>) -> Wide {
    from.cross(Bearing::new(from, to, plane).side) * gap(from, to)
}
