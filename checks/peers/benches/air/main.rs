//! Aiming through air, beside ballistic-solver. `scripts/bench air` installs that, and runs this.
//!
//! Its quickest preset is set beside f32, and its most exact beside f64.

mod peer;
mod range;

use glam::DVec3;
use range::{RANGES, ROWS, Range};
use std::hint::black_box;
use std::time::Instant;
use trueshot::batch::{Shooters, Shots, Targets, Vectors, VectorsMut};
use trueshot::{Air, Float, Gun, Target};

const ROUNDS: usize = 25;

/// The seconds that a row takes, and each row's direction.
struct Answers {
    seconds: f64,
    directions: Vec<Option<DVec3>>,
}

fn quickest(mut work: impl FnMut()) -> f64 {
    let round = |_| {
        let start = Instant::now();
        work();
        start.elapsed().as_secs_f64() / ROWS as f64
    };
    (0..ROUNDS).map(round).fold(f64::INFINITY, f64::min)
}

/// Single calls, and then the seconds that a row of a batch takes.
fn ours<T: Float + Into<f64>>(range: &Range, of: fn(f64) -> T) -> (Answers, f64) {
    let vector = |wide: DVec3| wide.to_array().map(of);
    let gun = Gun::new(of(range.speed))
        .with_gravity(vector(range::GRAVITY))
        .with_air(Air::new(of(0.0), of(range.drag)).with_wind(vector(range::WIND)))
        .with_trajectory(range.trajectory);
    let (positions, velocities): (Vec<_>, Vec<_>) = (range.targets().into_iter())
        .map(|(position, velocity)| (vector(position), vector(velocity)))
        .unzip();
    let muzzle = vector(DVec3::ZERO);
    let aim = |row: usize| {
        gun.aim(
            muzzle,
            Target::at(positions[row]).with_velocity(velocities[row]),
        )
    };
    let single = Answers {
        seconds: quickest(|| (0..ROWS).for_each(|row| _ = black_box(aim(row)))),
        directions: (0..ROWS)
            .map(|row| Some(DVec3::from(aim(row).ok()?.direction.map(T::into))))
            .collect(),
    };
    let mut directions = vec![muzzle; ROWS];
    let mut errors = vec![None; ROWS];
    let batch = quickest(|| {
        let solved = gun.aim_batch(
            Shooters::at(Vectors::same(muzzle)),
            Targets::at(Vectors::slice(&positions)).with_velocities(Vectors::slice(&velocities)),
            Shots::new(&mut errors).with_directions(VectorsMut::slice(&mut directions)),
        );
        black_box((solved, &directions)).0.unwrap();
    });
    (single, batch)
}

fn main() {
    println!(
        "| Shot | Beside | Its time | Ours | Times as fast | A batch, again | Its worst miss | Ours | Solved by it alone, and by us alone |"
    );
    println!("|---|---|---|---|---|---|---|---|---|");
    for range in &RANGES {
        for preset in ["fast", "precise"] {
            let theirs = peer::solve(range, preset);
            let (ours, batch) = match preset {
                "fast" => ours(range, |wide| wide as f32),
                _ => ours(range, |wide| wide),
            };
            let [their_miss, our_miss] =
                [&theirs, &ours].map(|it| range.worst_miss(&it.directions) * 1e3);
            let alone = |a: &Answers, b: &Answers| {
                let pairs = a.directions.iter().zip(&b.directions);
                pairs.filter(|(a, b)| a.is_some() && b.is_none()).count()
            };
            println!(
                "| {} | {preset} | {:.0} µs | {:.1} µs | {:.0} | {:.1} | {their_miss:.4} mm | {our_miss:.4} mm | {}, {} |",
                range.name,
                theirs.seconds * 1e6,
                ours.seconds * 1e6,
                theirs.seconds / ours.seconds,
                ours.seconds / batch,
                alone(&theirs, &ours),
                alone(&ours, &theirs),
            );
        }
    }
}
