//! Driving with a turning circle. [`travel`] has the order of a step.

mod backing;
mod bends;
mod body;
mod chase;
mod corners;
mod cursor;
pub(crate) mod detour;
mod drive;
mod follower;
mod getters;
mod give_way;
mod heed;
mod join;
mod lanes;
mod manoeuvre;
pub(crate) mod memory;
mod parking;
mod paths;
mod racing_line;
mod rehearsal;
mod road;
mod safe_gap;
mod speed;
mod swept;
mod swerve;
mod traffic;
mod travel;
mod trip;
mod vehicle;

pub use body::{Chassis, Controls};
pub(crate) use cursor::Cursor;
pub(crate) use follower::Follower;
pub(crate) use road::Road;
pub use traffic::{Neighbour, Traffic};
pub use trip::Trip;
pub use vehicle::{RouteEnd, Vehicle, VehicleStatus};
