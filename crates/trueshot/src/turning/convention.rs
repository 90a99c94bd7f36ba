use super::{Unit, sight};
use crate::check::Field;
use crate::math::{VecN, trig};
use crate::{Angle, Error, Float, Vector};

/// How a 2D engine writes a rotation: its unit, its sense, its range, and which way the art is drawn.
///
/// ```
/// use trueshot::Convention;
///
/// // GameMaker's y points down, so this is straight up the screen.
/// assert_eq!(Convention::GAMEMAKER.facing([0.0, 0.0], [0.0, -9.0]), Some(90.0));
///
/// // A Unity sprite that is drawn facing up.
/// let sprite = Convention::UNITY.with_art_facing([0.0, 1.0]);
/// assert_eq!(sprite.facing([0.0, 0.0], [5.0, 0.0]), Some(-90.0));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Convention<T = f32> {
    unit: Unit,
    toward_minus_y: bool,
    from_zero: bool,
    art: VecN<T, 2>,
}

impl<T: Float> Convention<T> {
    /// Radians in (-π, π], from +x toward +y.
    pub const MATH: Self =
        Self { unit: Unit::Radians, toward_minus_y: false, from_zero: false, art: VecN([T::ONE, T::ZERO]) };
    /// The same as [`MATH`](Self::MATH).
    pub const BEVY: Self = Self::MATH;
    /// The same as [`MATH`](Self::MATH).
    pub const GODOT: Self = Self::MATH;
    /// MonoGame, FNA and XNA: the same as [`MATH`](Self::MATH).
    pub const MONOGAME: Self = Self::MATH;
    /// Degrees in (-180, 180], from +x toward +y.
    pub const UNITY: Self = Self { unit: Unit::Degrees, ..Self::MATH };
    /// Degrees in [0, 360), from +x toward -y.
    pub const GAMEMAKER: Self = Self { toward_minus_y: true, from_zero: true, ..Self::UNITY };

    /// The way the art points at rotation zero, in the engine's coordinates. The default is +x.
    #[must_use]
    pub fn with_art_facing(self, direction: impl Vector<T, 2>) -> Self {
        Self { art: VecN::read(direction), ..self }
    }

    /// The rotation that makes the art at `from` face `to`. `None` if they are the same point, or not
    /// finite.
    pub fn facing(&self, from: impl Vector<T, 2>, to: impl Vector<T, 2>) -> Option<T> {
        self.try_facing(from, to).ok()
    }

    /// Like [`facing`](Self::facing), and says why there is no rotation.
    pub fn try_facing(&self, from: impl Vector<T, 2>, to: impl Vector<T, 2>) -> Result<T, Error> {
        Field::Art.direction(self.art)?;
        Ok(self.rotation(self.angle_of(sight(VecN::read(from), VecN::read(to))?)))
    }

    /// The rotation to give the engine so that the art points along `heading`.
    pub fn rotation(&self, heading: Angle<T>) -> T {
        let heading = self.unit.angle(heading.wrap().value_in(self.unit));
        let rotation = self.sensed((heading - self.angle_of(self.art)).wrap()).wrap().value;
        if !self.from_zero || rotation >= T::ZERO {
            return rotation;
        }
        let full = T::narrow(2.0 * self.unit.half_turn());
        // A hair below zero would round up to a whole turn, which is outside the range.
        if rotation + full < full { rotation + full } else { T::ZERO }
    }

    /// The heading that the art points along at the engine's `rotation`.
    pub fn heading(&self, rotation: T) -> Angle<T> {
        (self.sensed(self.unit.angle(rotation).wrap()) + self.angle_of(self.art)).wrap()
    }

    fn angle_of(&self, VecN([x, y]): VecN<T, 2>) -> Angle<T> {
        self.unit.angle(trig::atan2_in(y, x, self.unit.half_turn()))
    }

    fn sensed(&self, angle: Angle<T>) -> Angle<T> {
        // Subtracting, unlike negating, never gives -0.
        if self.toward_minus_y { self.unit.angle(T::ZERO - angle.value) } else { angle }
    }
}
