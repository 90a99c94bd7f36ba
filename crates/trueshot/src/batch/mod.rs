//! Many rows in one call, on the processor's vector instructions.
//!
//! A batch gives the same bits as the single call, row for row, and allocates nothing. A bad row
//! spoils only itself.
//!
//! ```
//! use trueshot::Gun;
//! use trueshot::batch::{Shooters, Shots, Targets, Vectors, VectorsMut};
//!
//! let (x, y) = (vec![30.0, 0.0, 0.0], vec![40.0, 5.0, 0.0]);
//! let (mut directions, mut errors) = (vec![[0.0; 2]; 3], vec![None; 3]);
//!
//! Gun::new(10.0).aim_batch(
//!     Shooters::at(Vectors::same([0.0, 0.0])),
//!     Targets::at(Vectors::columns([&x, &y])),
//!     Shots::new(&mut errors).with_directions(VectorsMut::slice(&mut directions)),
//! )?;
//! assert_eq!(directions[1], [0.0, 1.0]);
//! assert_eq!(errors, [None, None, Some(trueshot::Error::NoDirection)]);
//! # Ok::<(), trueshot::Error>(())
//! ```

mod aim;
mod block;
mod columns;
mod gathered;
mod leads;
mod missiles;
mod rows;
mod sentries;
pub(crate) mod turning;
mod update;

pub use columns::{Vectors, VectorsMut};
pub use missiles::Missiles;
pub use rows::{Shooters, Shots, Targets};

use crate::math::{Lane, LaneJob, Real};

/// How many f32 rows a batch works on at once here: 16 with AVX2, and 8 with SSE2, NEON or wasm's
/// simd128.
///
/// It is 1 without SIMD, which includes every build with debug assertions.
pub fn lanes() -> usize {
    struct Width<'a>(&'a mut usize);

    impl LaneJob<f32> for Width<'_> {
        fn run<L: Lane<Scalar = f32>>(self, _: L) {
            *self.0 = L::WIDTH;
        }
    }

    let mut width = 1;
    f32::run_wide(Width(&mut width));
    width
}
