//! Batches against single calls. They stand apart, so that `scripts/check simd` can optimize them
//! alone.
#![expect(
    clippy::disallowed_methods,
    reason = "the judges should not share the library's maths"
)]

mod missiles;
mod sentries;
mod shots;
#[allow(dead_code, unused_imports, reason = "the other tests use the rest")]
#[path = "../library/support/mod.rs"]
mod support;
mod turning;
