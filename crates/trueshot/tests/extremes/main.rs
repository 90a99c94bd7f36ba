//! Feeds every entry point with zeros, subnormals, huge values, infinities, NaN and values a few
//! ulps apart.
//!
//! Nothing may panic or return what is not finite, a refused call changes nothing, and a hit must
//! hit. `TRUESHOT_CALLS` sets how many calls each test makes, and `TRUESHOT_SEED` which ones.
#![expect(
    clippy::disallowed_methods,
    reason = "the judges should not share the library's maths"
)]

mod air;
mod batches;
mod dice;
mod finite;
mod guns;
mod judge;
mod movers;
mod people;
mod senses;
mod sentries;
#[path = "../library/support/mod.rs"]
#[expect(dead_code, reason = "the rest is for the other tests")]
mod support;
mod turning;
mod turrets;

use dice::Dice;
use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};

fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |text| text.parse().expect("a whole number"))
}

/// Plays rounds, each from a seed of its own, in each float type and dimension in turn.
fn play(rounds: [fn(&mut Dice); 4]) {
    let mut seed = setting("TRUESHOT_SEED", 0);
    let mut tally = BTreeMap::<_, [u64; 2]>::new();
    let mut calls = 0;
    let wanted = setting("TRUESHOT_CALLS", 100_000);
    let mut failed = Vec::new();
    while calls < wanted && failed.len() < 10 {
        let kind = seed as usize % 4;
        let mut dice = Dice::new(seed, kind < 2, kind % 2 == 1);
        if catch_unwind(AssertUnwindSafe(|| rounds[kind](&mut dice))).is_err() {
            failed.push(seed);
        }
        calls += dice.outcomes.len() as u64;
        seed += 1;
        for (call, worked) in dice.outcomes {
            tally.entry(call).or_default()[usize::from(worked)] += 1;
        }
    }
    assert_eq!(failed, [0; 0], "these seeds failed");
    println!("{calls} calls, refused and answered: {tally:?}");
    tally.retain(|_, [refused, answered]| *answered * 200 < *refused);
    assert!(
        tally.is_empty(),
        "these hardly ever answer, and so are hardly tested: {tally:?}"
    );
}

macro_rules! sweeps {
    ($($part:ident),*) => {$(
        #[test]
        fn $part() {
            play([
                $part::round::<f32, 2>,
                $part::round::<f32, 3>,
                $part::round::<f64, 2>,
                $part::round::<f64, 3>,
            ]);
        }
    )*};
}

sweeps!(
    air, batches, guns, movers, people, senses, sentries, turning, turrets
);
