use crate::math::{Vec3, Wide};
use crate::{Float, Vector};
use core::marker::PhantomData;

/// A question for the game's collision world: how far along this ray is the first obstacle?
///
/// Answer with the distance, or `None` if nothing is within `length`. A distance that is negative,
/// beyond `length` or NaN counts as `None`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Ray<V, T = f32> {
    /// Where it starts.
    pub origin: V,
    /// A unit vector.
    pub direction: V,
    /// How far to look. Always positive.
    pub length: T,
}

impl<V, T> Ray<V, T> {
    /// One of your own, to ask a [`Grid`](crate::Grid).
    pub fn new(origin: V, direction: V, length: T) -> Self {
        Self {
            origin,
            direction,
            length,
        }
    }
}

/// A ray cast's answer, for a wall that may be moving.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct WallHit<V, T = f32> {
    /// How far along the ray it is.
    pub distance: T,
    /// How the wall moves there, if that is known.
    pub velocity: Option<V>,
}

impl<V, T> WallHit<V, T> {
    /// One that says nothing of how the wall moves.
    pub fn at(distance: T) -> Self {
        Self {
            distance,
            velocity: None,
        }
    }

    /// For a door, a lift or an asteroid. One that is not finite counts as not known.
    #[must_use]
    pub fn with_velocity(self, velocity: V) -> Self {
        Self {
            velocity: Some(velocity),
            ..self
        }
    }
}

/// The caller's ray cast, free of the caller's types.
pub(crate) trait RayCast {
    fn cast(&mut self, origin: Wide, direction: Wide, length: f64) -> Option<f64>;

    /// The velocity of the wall that the last ray met, if the caller gave one.
    fn wall_velocity(&self) -> Option<Wide> {
        None
    }

    fn between(&mut self, from: Wide, to: Wide) -> Option<f64> {
        self.cast(from, (to - from).unit()?, (to - from).length())
    }
}

pub(crate) struct Caster<F, V, T, const N: usize>(F, PhantomData<(V, T)>);

impl<F: FnMut(Ray<V, T>) -> Option<T>, V: Vector<T, N>, T: Float, const N: usize>
    Caster<F, V, T, N>
{
    pub fn new(cast: F) -> Self {
        Self(cast, PhantomData)
    }
}

impl<F: FnMut(Ray<V, T>) -> Option<T>, V: Vector<T, N>, T: Float, const N: usize> RayCast
    for Caster<F, V, T, N>
{
    fn cast(&mut self, origin: Wide, direction: Wide, length: f64) -> Option<f64> {
        let origin = Vec3::<T>::narrow(origin);
        let direction = Vec3::<T>::narrow(direction);
        let length = T::narrow(length);
        if !(origin.finite() && direction.finite() && length.finite() && length > T::ZERO) {
            return None;
        }
        let distance = self.0(Ray {
            origin: origin.write(),
            direction: direction.write(),
            length,
        })?;
        (distance >= T::ZERO && distance <= length).then(|| distance.widen())
    }
}

/// The same, for a ray cast that may give velocities.
pub(crate) struct MovingCaster<F, V, T, const N: usize>(F, Option<Wide>, PhantomData<(V, T)>);

impl<F, V, T, const N: usize> MovingCaster<F, V, T, N> {
    pub fn new(cast: F) -> Self {
        Self(cast, None, PhantomData)
    }
}

impl<F: FnMut(Ray<V, T>) -> Option<WallHit<V, T>>, V: Vector<T, N>, T: Float, const N: usize>
    RayCast for MovingCaster<F, V, T, N>
{
    fn cast(&mut self, origin: Wide, direction: Wide, length: f64) -> Option<f64> {
        let cast = |ray| {
            let hit = self.0(ray)?;
            self.1 = hit
                .velocity
                .map(|it| Vec3::<T>::read(it).widen())
                .filter(|it| it.finite());
            Some(hit.distance)
        };
        Caster::new(cast).cast(origin, direction, length)
    }

    fn wall_velocity(&self) -> Option<Wide> {
        self.1
    }
}
