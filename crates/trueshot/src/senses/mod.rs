//! What stands between the true target and the aim: estimating its motion, and being fair about it.

mod assist;
mod fit;
mod gunner;
mod tracker;

pub use assist::AimAssist;
pub use gunner::Gunner;
pub use tracker::{Prediction, Tracker};
#[cfg(feature = "serde")]
pub(crate) use {
    fit::Fit,
    gunner::{GLIMPSES, Glimpse},
};
