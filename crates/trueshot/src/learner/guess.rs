use crate::math::Vec3;
use crate::{Float, Shot, Target, Vector};

/// A shot at a person, and how likely it is to hit.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Guess<V, T = f32> {
    /// The shot to fire now.
    pub shot: Shot<V, T>,
    /// How likely it is to pass within the radius, from 0 to 1.
    pub chance: T,
    pub(super) position: V,
    pub(super) velocity: V,
}

impl<V: Copy, T: Float> Guess<V, T> {
    /// A target that goes straight from the player to the shot's point, for a
    /// [`Turret`](crate::Turret) to track.
    pub fn target<'a, const N: usize>(&self) -> Target<'a, V, T>
    where
        V: Vector<T, N>,
    {
        Target::at(self.position).with_velocity(self.velocity)
    }

    /// For a shot that leaves after `delay`, and hits what is now at `position`.
    pub(crate) fn certain<const N: usize>(shot: Shot<V, T>, position: Vec3<T>, delay: T) -> Self
    where
        V: Vector<T, N>,
    {
        let velocity = (Vec3::read(shot.point) - position) / (delay + shot.time);
        Self {
            shot,
            chance: T::ONE,
            position: position.write(),
            velocity: Vec3::select(velocity.finite(), velocity, Vec3::ZERO).write(),
        }
    }
}
