//! `cargo bench --bench peers`. Compare rows within one group of one run, never across runs.

mod lead;
mod problems;

criterion::criterion_group!(benches, lead::bench);
criterion::criterion_main!(benches);
