//! `cargo bench --bench peers`. Compare rows within one group of one run, never across runs.
//!
//! Each group first prints how accurate its contestants are.

mod accuracy;
mod everyday;
mod fleets;
mod gravity;
mod lead;
mod learner;
mod missiles;
mod problems;
mod sentry;
mod turning;
mod vehicles;

use criterion::measurement::WallTime;
use criterion::{BenchmarkGroup, Criterion};
use std::hint::black_box;
use std::time::Duration;

/// Benchmarks `work` on `state`, which the compiler can neither see into nor drop.
fn row<S>(
    group: &mut BenchmarkGroup<'_, WallTime>,
    name: &str,
    state: &mut S,
    work: impl Fn(&mut S),
) {
    group.bench_function(name, |bencher| bencher.iter(|| measured(state, &work)));
}

/// `scripts/check inlining` counts the instructions under this name.
#[inline(never)]
fn measured<S>(state: &mut S, work: &impl Fn(&mut S)) {
    work(black_box(state));
}

criterion::criterion_group! {
    name = benches;
    config = Criterion::default().warm_up_time(Duration::from_millis(500)).measurement_time(Duration::from_secs(2));
    targets = everyday::aims, everyday::towers, sentry::bench, everyday::missiles, lead::bench, gravity::bench, learner::bench, fleets::bench, turning::angles, turning::directions, missiles::bench, vehicles::bench, lead::at_scale
}
criterion::criterion_main!(benches);
