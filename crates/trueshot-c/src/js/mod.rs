//! What the JavaScript package needs besides the C functions. `scripts/pack js` builds it, with
//! `--cfg trueshot_js`. It is packed with its only caller, so nothing here is a lasting ABI.

mod batch;
mod callbacks;
mod turning;

use crate::gun::PreparedGun;
use crate::gun::shots::Shot;
use crate::pointers::{In, Out};
use crate::senses::Gunner;
use crate::sentry::watcher::Watcher;
use crate::status::{Status, guarded};
use crate::turret::Turret;
use crate::values::Vec3;
use std::alloc::{GlobalAlloc, Layout};
use trueshot as ts;

#[link(wasm_import_module = "trueshot")]
unsafe extern "C" {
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

/// An id of 64 bits would be a BigInt.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_watcher_start(id: u32, watcher: Out<Watcher>) -> Status {
    guarded(|| watcher.start(ts::Watcher::new(id.into())))
}

#[unsafe(no_mangle)]
pub extern "C" fn trueshot_watcher_id(watcher: In<Watcher>, id: Out<u32>) -> Status {
    guarded(|| id.set("id", watcher.live()?.id() as u32))
}

/// A ball that holds every target that a turret can choose, so that JavaScript need not copy the others.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_turret_ring(
    turret: In<Turret>,
    gun: In<PreparedGun>,
    center: Out<Vec3>,
    radius: Out<f32>,
) -> Status {
    guarded(|| {
        let (turret, gun) = (turret.live()?, gun.live()?);
        let ring = gun
            .ring()
            .filter(|&it| it >= 0.0 && gun.ignored_axis().is_none());
        let Vec3 { x, y, z } = turret.pitch_pivot();
        center.set("center", turret.base().position())?;
        radius.set(
            "radius",
            (ring.unwrap_or(f32::INFINITY) + x.abs() + y.abs() + z.abs()) * 1.001,
        )
    })
}

/// The commonest call, in 2D: a muzzle, and a steady target's position and velocity. It says whether it has written a hit.
#[unsafe(no_mangle)]
extern "C" fn trueshot_js_hit(
    gun: In<PreparedGun>,
    given: &[[f32; 2]; 3],
    shot: &mut Shot,
) -> bool {
    let [muzzle, position, velocity] = given.map(|[x, y]| Vec3 { x, y, z: 0.0 });
    let target = || ts::Target::at(position).with_velocity(velocity);
    let Ok(gun) = gun.live() else { return false };
    let hit = gun
        .aim_straight(muzzle, target())
        .or_else(|| gun.aim(muzzle, target()).ok());
    hit.map(|it| *shot = it.into()).is_some()
}
