//! Facing and turning, for angles and for direction vectors.

mod angle;
mod axes;
pub(crate) mod bank;
mod basis;
pub(crate) mod bearing;
mod convention;
pub(crate) mod direction;
mod sector;
mod unit;

pub use angle::Angle;
pub use axes::{Axes, YawPitch};
pub(crate) use basis::Basis;
pub use convention::Convention;
pub use sector::Sector;
pub(crate) use unit::Unit;

use crate::Error;
use crate::error::Field;
use crate::math::{Real, VecN, trig};

/// A vector that points from one point to the other, of no particular length.
fn sight<T: Real, const N: usize>(from: VecN<T, N>, to: VecN<T, N>) -> Result<VecN<T, N>, Error> {
    let sight = Field::From.vector(from)?.heading_to(Field::To.vector(to)?);
    if sight.is_zero() {
        Err(Error::NoDirection)
    } else {
        Ok(sight)
    }
}

/// The share of a gap that closes in `dt`, when half of it closes in each `half_life`.
fn eased_share<T: Real>(half_life: T, dt: T) -> Result<T, Error> {
    let half_life = Field::HalfLife.not_negative(half_life)?.widen();
    let dt = Field::Dt.not_negative(dt)?.widen();
    let halvings = if dt == 0.0 { 0.0 } else { dt / half_life.abs() };
    Ok(T::narrow(-trig::expm1(-halvings * core::f64::consts::LN_2)))
}
