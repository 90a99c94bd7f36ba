//! Aiming for video games: face a target, turn toward it, lead it with a shot, home in on it.
//!
//! ```
//! use trueshot::{Gun, Target};
//!
//! let runner = Target::at([40.0, 0.0]).with_velocity([0.0, 30.0]);
//! let shot = Gun::new(50.0).aim([0.0, 0.0], runner)?;
//! assert_eq!(shot.point, [40.0, 30.0]);
//! # Ok::<(), trueshot::Error>(())
//! ```
//!
//! | To | Start at |
//! |---|---|
//! | Run a whole tower or enemy gun | [`Sentry`], with a [`Watcher`] for each target |
//! | Face and turn | [`Angle`], [`direction`], [`Sector`], and [`Convention`] or [`Axes`] for an engine's numbers |
//! | Lead a shot | [`Gun`] and [`Target`], with [`Physics`] if an engine moves the shot |
//! | Fly through air, or drop a bomb | [`Air`], [`Gun::with_thrust`] and [`Gun::release`] |
//! | Throw a grenade | [`Gun::lob`] |
//! | Tell whether a fast shot hit | [`sweep()`] |
//! | Turn a mount by hand | [`Turret`] and [`Joint`] |
//! | Spare friends, and share targets | [`LineOfFire`] and [`share_targets`] |
//! | Hit a person | [`Learner`] |
//! | Estimate a target's motion | [`Tracker`] |
//! | Be fair | [`Gunner`], [`Marksman`], and [`AimAssist`] with a [`Crosshair`] |
//! | Fly a homing missile | [`Launcher`] and [`Missile`] |
//! | Take walls from tiles | [`Grid`] |
//! | Drive through waypoints | [`Vehicle`], on a [`Trip`], in [`Traffic`] |
//! | Drive or turn a physics body | [`Vehicle::drive`] and [`Helm`] |
//! | Do thousands at once | [`batch`], and [`Sentry::update_batch`] with a [`SpatialIndex`] |
//!
//! Everything takes and returns your own [`Vector`] type, 2D or 3D, in `f32` or `f64`. No axis is
//! up unless you say so. Rates are per second. Nothing allocates or panics, and bad input is an
//! [`Error`] that names the field.
//!
//! Two default features can be turned off. Without `std`, the SIMD level is chosen at compile time.
//! Without `simd`, batches run a row at a time. Without both, the only dependency is `libm`. The
//! `serde` feature lets settings and state be saved and loaded.
#![cfg_attr(not(feature = "std"), no_std)]
#![warn(missing_docs)]
#![expect(
    clippy::needless_range_loop,
    reason = "kernels must inline, and iterator adapters may not"
)]

mod check;
mod error;
mod grid;
mod gun;
mod helm;
mod learner;
mod math;
mod missile;
mod motion;
mod nearby;
mod physics;
mod pilot;
mod ray;
mod route;
#[cfg(feature = "serde")]
mod saved;
mod senses;
mod sentry;
mod steering;
mod sweep;
mod turning;
mod turret;
mod watcher;

pub mod direction;

// This comes last so that the single calls come first in the docs.
pub mod batch;

pub use error::{BadInput, Error, Miss};
pub use grid::Grid;
pub use gun::{
    Ally, AllyList, Flight, Gun, LineOfFire, Lob, MaxRange, Obstacle, Projectile, Release, Shot,
    Trajectory,
};
pub use helm::{BodyMotion, Helm, Torque};
pub use learner::{Forecast, Guess, Learner, Marksman, WalledForecast};
pub use math::{Axis, Float, Vector};
pub use missile::{Guidance, Launcher, LostTarget, Missile, MissileStatus, Steering};
pub use motion::Target;
pub use nearby::IndexSlot;
pub use physics::{Air, Phase, Physics};
pub use ray::{Ray, WallHit};
pub use route::{Chassis, Controls, Neighbour, RouteEnd, Traffic, Trip, Vehicle, VehicleStatus};
pub use senses::{AimAssist, Crosshair, Gunner, Prediction, Tracker};
pub use sentry::{Fired, Hold, Orders, Scene, Sentry, SpatialIndex};
pub use sweep::{Contact, sweep};
pub use turning::{Angle, Axes, Convention, Sector, YawPitch};
pub use turret::{
    Base, Bend, BlindSpot, Chain, Heading, Joint, Link, Plan, Priority, Station, Threat, Turret,
    TurretStatus, Verdict, share_targets,
};
pub use watcher::{Hitbox, Seen, Sighting, Watched, Watcher};

/// Compiles and runs the manual's examples.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/rust.md")]
#[doc = include_str!("../../../docs/turning.md")]
#[doc = include_str!("../../../docs/shots.md")]
#[doc = include_str!("../../../docs/engines.md")]
#[doc = include_str!("../../../docs/air.md")]
#[doc = include_str!("../../../docs/flight.md")]
#[doc = include_str!("../../../docs/turrets.md")]
#[doc = include_str!("../../../docs/mounts.md")]
#[doc = include_str!("../../../docs/fleets.md")]
#[doc = include_str!("../../../docs/tracking.md")]
#[doc = include_str!("../../../docs/difficulty.md")]
#[doc = include_str!("../../../docs/homing.md")]
#[doc = include_str!("../../../docs/walls.md")]
#[doc = include_str!("../../../docs/routes.md")]
#[doc = include_str!("../../../docs/bodies.md")]
#[doc = include_str!("../../../docs/batches.md")]
#[doc = include_str!("../../../docs/recipes.md")]
#[doc = include_str!("../../../docs/maths.md")]
#[cfg_attr(feature = "serde", doc = include_str!("../../../docs/saving.md"))]
struct Manual;
