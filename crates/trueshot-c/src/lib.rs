//! The C ABI. `trueshot-generate` reads this source to write the header and each binding's
//! plumbing, so the docs of every public item are for the users of those.
//!
//! To add an option, add a field to its struct, and its default to that struct's default function.
//!
//! With `--cfg trueshot_js`, it is the JavaScript package's wasm. That is linked with only the functions that it calls.

pub mod air;
pub mod assist;
#[cfg(not(trueshot_js))]
pub mod batch;
#[cfg(not(trueshot_js))]
pub mod chain;
#[cfg(not(trueshot_js))]
pub mod gamemaker;
pub mod grid;
pub mod gun;
pub mod helm;
#[cfg(trueshot_js)]
mod js;
pub mod learner;
pub mod line;
pub mod messages;
pub mod missile;
mod pointers;
pub mod saving;
pub mod senses;
pub mod sentry;
pub mod state;
pub mod status;
pub mod target;
pub mod turning;
pub mod turret;
pub mod values;
pub mod vehicle;
