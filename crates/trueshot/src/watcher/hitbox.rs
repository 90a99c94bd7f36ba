use crate::error::{Field, Rule};
use crate::math::{Lane, Vec3, VecN, Wide, optimize};
use crate::{Error, Float, Vector};
use core::marker::PhantomData;

/// The shape of something that is shot at, in the world's units and axes.
///
/// ```
/// use trueshot::Hitbox;
///
/// // A soldier who is 1.8 tall, and whose position is at their feet.
/// let soldier = Hitbox::capsule([0.0, 0.5, 0.0], 0.4).with_offset([0.0, 0.9, 0.0]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "bevy_reflect", derive(bevy_reflect::Reflect))]
pub struct Hitbox<V, T = f32> {
    pub(crate) offset: Vec3<T>,
    /// It is all that is within `radius` of the box that has these half axes.
    pub(crate) axes: [Vec3<T>; 3],
    pub(crate) radius: T,
    #[cfg_attr(feature = "bevy_reflect", reflect(ignore, clone))]
    pub(crate) vector: PhantomData<fn() -> V>,
}

impl<V: Copy, T: Float> Hitbox<V, T> {
    /// A ball, or a disc in 2D.
    #[inline]
    pub fn sphere(radius: T) -> Self {
        Self {
            offset: VecN::ZERO,
            axes: [VecN::ZERO; 3],
            radius,
            vector: PhantomData,
        }
    }

    /// All that is within `radius` of a line. `half_length` goes from its middle to one end.
    pub fn capsule<const N: usize>(half_length: V, radius: T) -> Self
    where
        V: Vector<T, N>,
    {
        Self {
            axes: [VecN::read(half_length), VecN::ZERO, VecN::ZERO],
            ..Self::sphere(radius)
        }
    }

    /// A box along the world's axes, or a rectangle in 2D, with half of its size on each.
    pub fn cuboid<const N: usize>(half_size: V) -> Self
    where
        V: Vector<T, N>,
    {
        let mut cuboid = Self::sphere(T::ZERO);
        for (axis, half) in half_size.into().into_iter().enumerate() {
            cuboid.axes[axis].0[axis] = half;
        }
        cuboid
    }

    /// From the thing's position to the middle of its shape, as for a character whose position is
    /// at its feet.
    #[must_use]
    pub fn with_offset<const N: usize>(self, offset: V) -> Self
    where
        V: Vector<T, N>,
    {
        Self {
            offset: VecN::read(offset),
            ..self
        }
    }

    /// The same shape, with its offset, as a model's rotation and scale leave it. `transform` takes
    /// a vector from the model's coordinates to the world's. A radius takes the least scale.
    #[must_use]
    pub fn transformed<const N: usize>(self, transform: impl Fn(V) -> V) -> Self
    where
        V: Vector<T, N>,
    {
        let moved = |vector: Vec3<T>| Vec3::<T>::read(transform(vector.write()));
        let scale = |axis: usize| {
            let mut unit = Vec3::ZERO;
            unit.0[axis] = T::ONE;
            moved(unit).length()
        };
        // A 2D game in a 3D engine may leave one scale at zero.
        let least = (0..N)
            .map(scale)
            .filter(|&it| it != T::ZERO)
            .reduce(T::at_most);
        Self {
            offset: moved(self.offset),
            axes: self.axes.map(moved),
            radius: self.radius * least.unwrap_or(T::ZERO),
            ..self
        }
    }

    /// From the thing's position to the middle of its shape.
    pub fn offset<const N: usize>(&self) -> V
    where
        V: Vector<T, N>,
    {
        self.offset.write()
    }

    /// The radius of a sphere or a capsule. A box has none.
    pub fn radius(&self) -> T {
        self.radius
    }

    /// From its middle to the end of a capsule's line, or to each face of a box.
    pub fn half_axes<const N: usize>(&self) -> impl Iterator<Item = V>
    where
        V: Vector<T, N>,
    {
        self.used_axes().map(|axis| Vec3::<T>::narrow(axis).write())
    }

    /// For the bindings: how far through a step a shot of this `radius` is deepest in it, if it touches.
    /// The step is measured from its middle.
    #[doc(hidden)]
    pub fn deepest<const N: usize>(&self, step: [V; 2], radius: T) -> Option<T>
    where
        V: Vector<T, N>,
    {
        let [from, to] = step.map(|it| Vec3::<T>::read(it).widen());
        let (way, radius) = (to - from, radius.widen());
        let nearest = (-from.dot(way) / way.squared().at_least(f64::MIN_POSITIVE)).within(0.0, 1.0);
        let reach = self.checked_size().ok()?.widen() + radius;
        if from.lerp(to, nearest).squared() > reach * reach {
            return None;
        }
        let gap = |part: f64| self.gap(from.lerp(to, part));
        let part = match gap(nearest) <= 0.0 {
            true => nearest,
            false => optimize::peak(0.0, 1.0, |part| -gap(part)),
        };
        (gap(part) <= radius).then(|| T::narrow(part))
    }

    /// Checks it, and gives the furthest that any of it is from its middle.
    #[inline]
    pub(crate) fn checked_size(&self) -> Result<T, Error> {
        let squared = self.axes[0].squared() + self.axes[1].squared() + self.axes[2].squared();
        let size = Field::Hitbox.not_negative(self.radius)? + squared.root();
        let reach =
            Field::Hitbox.finite(size)? + Field::Hitbox.vector(self.offset)?.squared().root();
        Field::Hitbox.require(reach.widen() <= super::LARGEST, Rule::TooLarge)?;
        Ok(size)
    }

    /// The radius of the largest ball that fits in it. Zero for a point.
    #[inline]
    pub(crate) fn depth(&self) -> f64 {
        if self.radius > T::ZERO {
            return self.radius.widen();
        }
        self.used_axes()
            .map(Wide::length)
            .reduce(f64::at_most)
            .unwrap_or(0.0)
    }

    /// A capsule that holds all of it: its half length and its radius.
    pub(crate) fn outer_capsule(&self) -> (Wide, f64) {
        let longer = |a: Wide, b: Wide| if b.squared() > a.squared() { b } else { a };
        let longest = self.used_axes().fold(Wide::ZERO, longer);
        let rest = self.used_axes().map(Wide::squared).sum::<f64>() - longest.squared();
        (longest, self.radius.widen() + rest.at_least(0.0).root())
    }

    /// How far outside it a point is, which is measured from its middle. Inside, it is not above zero.
    pub(crate) fn gap(&self, point: Wide) -> f64 {
        let along = |axis: Wide| axis * (point.dot(axis) / axis.squared()).within(-1.0, 1.0);
        let nearest = self
            .used_axes()
            .fold(Wide::ZERO, |sum, axis| sum + along(axis));
        (point - nearest).length() - self.radius.widen()
    }

    /// The point of it that is furthest along a unit `direction`, of those that are `margin` inside.
    /// An axis that is nearly at right angles to the direction is left at its middle.
    pub(crate) fn edge(&self, direction: Wide, margin: f64) -> Wide {
        let radius = self.radius.widen();
        let inset = (margin - radius).at_least(0.0);
        self.used_axes()
            .fold(direction * (radius - margin).at_least(0.0), |sum, axis| {
                let length = axis.length();
                let side = (2.0 * direction.dot(axis) / length).within(-1.0, 1.0);
                sum + axis * (side * (1.0 - inset / length))
            })
    }

    /// How far it reaches along a unit `direction`.
    pub(crate) fn half_width(&self, direction: Wide) -> f64 {
        self.radius.widen()
            + self
                .used_axes()
                .map(|axis| axis.dot(direction).abs())
                .sum::<f64>()
    }

    fn used_axes(&self) -> impl Iterator<Item = Wide> {
        let axes = self.axes.iter().map(|axis| axis.widen());
        axes.filter(|axis| axis.squared() > 0.0)
    }
}
