//! Every scene, live: the usual recipe beside trueshot, with you as the target.
//!
//! This is the page's wasm. It plays and draws the arenas, and `web` has the controls.

#[cfg(target_arch = "wasm32")]
mod page;
pub mod player;
pub mod program;
#[cfg(target_arch = "wasm32")]
mod report;
pub mod session;
#[cfg(target_arch = "wasm32")]
mod view;
