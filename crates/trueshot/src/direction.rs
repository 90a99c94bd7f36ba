//! Facing and turning with direction vectors, in 2D or 3D. For angles, see [`Angle`](crate::Angle).
//!
//! ```
//! use trueshot::{Angle, direction};
//!
//! let (drone, beacon, dt) = ([0.0, 0.0, 0.0], [0.0, 0.0, 9.0], 0.5);
//! let mut nose = [1.0, 0.0, 0.0];
//!
//! if let Some(goal) = direction::facing(drone, beacon) {
//!     nose = direction::turn_toward(nose, goal, Angle::degrees(200.0) * dt);
//! }
//! assert_eq!(nose, [0.0, 0.0, 1.0]);
//! ```

pub use crate::batch::turning::{facing_batch, turn_toward_batch};
pub use crate::turning::bank::bank;
pub use crate::turning::direction::{
    angle_between, ease_toward, facing, try_ease_toward, try_facing, try_turn_toward, turn_toward,
};
