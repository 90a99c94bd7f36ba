//! Private maths. Everything here gives the same bits on every platform.

mod float;
mod interop;
mod lane;
mod noise;
pub(crate) mod optimize;
#[cfg(feature = "simd")]
mod pack;
mod pair;
mod prefetch;
pub(crate) mod trig;
mod vector;

pub use float::Float;
pub(crate) use float::Real;
pub use interop::{Axis, Vector};
pub(crate) use lane::{Lane, LaneJob, Mask, widely};
pub(crate) use noise::noise;
pub(crate) use pair::Pair;
pub(crate) use prefetch::Prefetch;
pub(crate) use vector::{Vec3, VecN, Wide};
