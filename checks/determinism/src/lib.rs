//! One number that depends on every bit of many answers. `scripts/check determinism` compares it.
#![expect(unsafe_code, reason = "wasm exports need fixed names")]

mod batches;
mod guns;
mod movers;
mod people;
mod sentries;
mod sweep;
mod turning;

use sweep::{Number, Sweep};
use trueshot_scenes::{Recipe, SCENES};

#[unsafe(no_mangle)]
pub extern "C" fn lanes() -> usize {
    trueshot::batch::lanes()
}

#[unsafe(no_mangle)]
pub extern "C" fn hash() -> u64 {
    let mut sweep = Sweep::<f32, 3>::new(0);
    for scene in SCENES {
        let record = scene
            .play(Recipe::Trueshot, &scene.small_setup(30.0))
            .expect("the scenes have no errors");
        sweep.keep([record.shots as f32, record.hits as f32]);
        sweep.keep(
            record
                .strokes
                .iter()
                .flat_map(|stroke| &stroke.points)
                .flat_map(|point| point.to_array()),
        );
    }
    let hash = solvers::<f64, 3>(solvers::<f64, 2>(solvers::<f32, 3>(solvers::<f32, 2>(
        sweep.hash,
    ))));
    angles::<f64>(angles::<f32>(hash))
}

fn solvers<T: Number, const N: usize>(hash: u64) -> u64 {
    let mut sweep = Sweep::<T, N>::new(hash);
    for _ in 0..300 {
        sweep.directions();
        sweep.shots();
    }
    for _ in 0..30 {
        sweep.missile();
        sweep.senses();
        sweep.batches();
    }
    (0..10).for_each(|_| sweep.vehicle());
    (0..6).for_each(|_| sweep.sentry());
    sweep.learner();
    sweep.crosshair();
    sweep.hash
}

/// What has only a 2D or only a 3D form.
fn angles<T: Number>(hash: u64) -> u64 {
    let mut flat = Sweep::<T, 2>::new(hash);
    for _ in 0..30 {
        flat.rotations();
        flat.swivel();
    }
    let mut solid = Sweep::<T, 3>::new(flat.hash);
    (0..30).for_each(|_| solid.yaw_pitch());
    (0..10).for_each(|_| solid.chain());
    solid.hash
}
