//! What the JavaScript package needs besides the C functions. `scripts/pack js` builds it, with
//! `--cfg trueshot_js`. It is packed with its only caller, so nothing here is a lasting ABI.

mod batch;
mod gun;

use crate::pointers::{In, Out};
use crate::senses::Gunner;
use crate::status::{Status, guarded};
use crate::values::{Pull, Ray, RayCast, User, Vec3};
use std::alloc::{GlobalAlloc, Layout};
use trueshot as ts;

#[link(wasm_import_module = "trueshot")]
unsafe extern "C" {
    safe fn cast(ray: &Ray) -> f32;
    safe fn pull(position: &Vec3, velocity: &Vec3, age: f32, out: &mut Vec3);
    /// Aligned to 16, or null.
    safe fn allocate(size: usize) -> *mut u8;
}

/// Takes from JavaScript's scratch memory, all of which is given back when the call returns.
struct Scratch;

#[global_allocator]
static SCRATCH: Scratch = Scratch;

// SAFETY: no allocation outlives its call, or needs more alignment.
unsafe impl GlobalAlloc for Scratch {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        allocate(layout.size())
    }

    unsafe fn dealloc(&self, _: *mut u8, _: Layout) {}
}

#[unsafe(no_mangle)]
extern "C" fn trueshot_js_ray_cast() -> RayCast {
    extern "C" fn forward(_: User, ray: &Ray) -> f32 {
        cast(ray)
    }
    Some(forward)
}

#[unsafe(no_mangle)]
extern "C" fn trueshot_js_pull() -> Pull {
    extern "C" fn forward(_: User, position: &Vec3, velocity: &Vec3, age: f32, out: &mut Vec3) {
        pull(position, velocity, age, out);
    }
    Some(forward)
}

/// A gunner learns that its game is 2D only from the vector that it is given.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_gunner_scatter_2d(
    gunner: In<Gunner>,
    aim: Vec3,
    first_random: f32,
    second_random: f32,
    scattered: Out<Vec3>,
) -> Status {
    guarded(|| {
        let flat = gunner.live()?.with_ignored_axis(ts::Axis::Z);
        scattered.set(
            "scattered",
            flat.scatter(aim, [first_random, second_random])?,
        )
    })
}
