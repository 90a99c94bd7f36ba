//! Private maths. Everything here gives the same bits on every platform.

mod float;
mod lane;
pub(crate) mod optimize;
#[cfg(feature = "simd")]
mod pack;
pub(crate) mod trig;
mod vector;

pub use float::Float;
pub(crate) use float::Real;
pub(crate) use lane::{Lane, LaneJob, Mask};
pub use vector::{Axis, Vector};
pub(crate) use vector::{Vec3, VecN, Wide};
