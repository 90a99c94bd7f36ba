//! Aiming for video games: face a target, turn toward it, lead it with a shot, home in on it.
#![cfg_attr(not(feature = "std"), no_std)]
#![warn(missing_docs)]

pub mod batch;
mod check;
mod error;
mod gun;
mod math;
mod missile;
mod physics;
mod ray;
mod route;
mod steering;
mod sweep;
mod target;
mod turning;

pub use error::{BadInput, Error, Miss};
pub use gun::{Flight, Gun, Lob, MaxRange, Shot, Trajectory};
pub use math::{Axis, Float, Vector};
pub use missile::{Guidance, Launcher, LostTarget, Missile, Status, Steering};
pub use physics::{Phase, Physics};
pub use ray::Ray;
pub use route::{Progress, RouteEnd, Vehicle};
pub use sweep::{Contact, sweep};
pub use target::Target;
pub use turning::{Angle, Axes, Convention, Sector, YawPitch, direction};
