//! The calls that save and load each kind of state.

#[cfg(test)]
mod tests;

use crate::assist::Crosshair;
use crate::helm::Helm;
use crate::learner::Marksman;
use crate::missile::Missile;
use crate::pointers::{In, Items, ItemsMut, Out};
use crate::senses::{Gunner, Tracker};
use crate::state::saving::{load, save};
use crate::status::Status;
use crate::turret::Turret;
use crate::vehicle::Vehicle;

/// Writes its lasting form, and gives the size of that. The capacity must be at least its sizeof.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_crosshair_save(
    crosshair: In<Crosshair>,
    bytes: ItemsMut<u8>,
    capacity: u32,
    size: Out<u32>,
) -> Status {
    save(crosshair, bytes, capacity, size)
}

/// Makes one from the bytes that this release or an earlier one saved.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_crosshair_load(
    bytes: Items<u8>,
    size: u32,
    crosshair: Out<Crosshair>,
) -> Status {
    load(bytes, size, crosshair)
}

/// Writes its lasting form, and gives the size of that. The capacity must be at least its sizeof.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_gunner_save(
    gunner: In<Gunner>,
    bytes: ItemsMut<u8>,
    capacity: u32,
    size: Out<u32>,
) -> Status {
    save(gunner, bytes, capacity, size)
}

/// Makes one from the bytes that this release or an earlier one saved.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_gunner_load(bytes: Items<u8>, size: u32, gunner: Out<Gunner>) -> Status {
    load(bytes, size, gunner)
}

/// Writes its lasting form, and gives the size of that. The capacity must be at least its sizeof.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_marksman_save(
    marksman: In<Marksman>,
    bytes: ItemsMut<u8>,
    capacity: u32,
    size: Out<u32>,
) -> Status {
    save(marksman, bytes, capacity, size)
}

/// Makes one from the bytes that this release or an earlier one saved.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_marksman_load(
    bytes: Items<u8>,
    size: u32,
    marksman: Out<Marksman>,
) -> Status {
    load(bytes, size, marksman)
}

/// Writes its lasting form, and gives the size of that. The capacity must be at least its sizeof.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_missile_save(
    missile: In<Missile>,
    bytes: ItemsMut<u8>,
    capacity: u32,
    size: Out<u32>,
) -> Status {
    save(missile, bytes, capacity, size)
}

/// Makes one from the bytes that this release or an earlier one saved.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_missile_load(
    bytes: Items<u8>,
    size: u32,
    missile: Out<Missile>,
) -> Status {
    load(bytes, size, missile)
}

/// Writes its lasting form, and gives the size of that. The capacity must be at least its sizeof.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_tracker_save(
    tracker: In<Tracker>,
    bytes: ItemsMut<u8>,
    capacity: u32,
    size: Out<u32>,
) -> Status {
    save(tracker, bytes, capacity, size)
}

/// Makes one from the bytes that this release or an earlier one saved.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_tracker_load(
    bytes: Items<u8>,
    size: u32,
    tracker: Out<Tracker>,
) -> Status {
    load(bytes, size, tracker)
}

/// Writes its lasting form, and gives the size of that. The capacity must be at least its sizeof.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_turret_save(
    turret: In<Turret>,
    bytes: ItemsMut<u8>,
    capacity: u32,
    size: Out<u32>,
) -> Status {
    save(turret, bytes, capacity, size)
}

/// Makes one from the bytes that this release or an earlier one saved.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_turret_load(bytes: Items<u8>, size: u32, turret: Out<Turret>) -> Status {
    load(bytes, size, turret)
}

/// Writes its lasting form, and gives the size of that. The capacity must be at least its sizeof.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_vehicle_save(
    vehicle: In<Vehicle>,
    bytes: ItemsMut<u8>,
    capacity: u32,
    size: Out<u32>,
) -> Status {
    save(vehicle, bytes, capacity, size)
}

/// Makes one from the bytes that this release or an earlier one saved.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_vehicle_load(
    bytes: Items<u8>,
    size: u32,
    vehicle: Out<Vehicle>,
) -> Status {
    load(bytes, size, vehicle)
}

/// Writes its lasting form, and gives the size of that. The capacity must be at least its sizeof.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_helm_save(
    helm: In<Helm>,
    bytes: ItemsMut<u8>,
    capacity: u32,
    size: Out<u32>,
) -> Status {
    save(helm, bytes, capacity, size)
}

/// Makes one from the bytes that this release or an earlier one saved.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_helm_load(bytes: Items<u8>, size: u32, helm: Out<Helm>) -> Status {
    load(bytes, size, helm)
}
