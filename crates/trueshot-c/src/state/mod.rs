//! State lives in the caller's memory.

#[cfg(trueshot_js)]
mod live;
pub mod packed;
#[cfg(test)]
mod tests;

#[cfg(trueshot_js)]
pub use live::{Bytes, change, pack, unpack};
#[cfg(not(trueshot_js))]
pub use packed::{Bytes, change, pack, unpack};
