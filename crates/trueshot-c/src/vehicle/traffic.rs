//! What vehicles know of each other.

use super::Vehicle;
use crate::pointers::{In, Items, ItemsMut, Out};
use crate::status::{Failure, Status, guarded};
use crate::values::Vec3;
use trueshot as ts;

/// One thing in the traffic. For one that is not a vehicle, set the first three fields, and leave the rest at zero.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct Neighbour {
    /// Where it is.
    pub position: Vec3,
    /// How it is moving.
    pub velocity: Vec3,
    /// Its size.
    pub radius: f32,
    /// The library's own.
    pub nose: Vec3,
    /// The library's own.
    pub bounds: Vec3,
    /// The library's own.
    pub flags: u32,
}

const _: () = assert!(
    size_of::<Neighbour>() == size_of::<ts::Neighbour>()
        && align_of::<Neighbour>() == align_of::<ts::Neighbour>()
);

/// `None` for no list.
pub(super) fn sorted<'a>(
    list: Items<Neighbour>,
    count: u32,
) -> Result<Option<ts::Traffic<'a>>, Failure> {
    let list = list.slice(count, "traffic")?;
    // SAFETY: the two have one layout, in which any bytes are valid.
    let list = unsafe { std::slice::from_raw_parts(list.as_ptr().cast(), list.len()) };
    Ok((count > 0)
        .then(|| ts::Traffic::from_sorted(list))
        .transpose()?)
}

/// What other vehicles need to know of one. Take each one's before any of them steps.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_vehicle_as_neighbour(
    vehicle: In<Vehicle>,
    neighbour: Out<Neighbour>,
) -> Status {
    guarded(|| {
        // SAFETY: as above.
        neighbour.set("neighbour", unsafe {
            std::mem::transmute::<ts::Neighbour, Neighbour>(vehicle.live()?.as_neighbour())
        })
    })
}

/// Reorders one frame's neighbours, so that each vehicle reads only those that are near. They are then its trip's traffic.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_traffic_sort(neighbours: ItemsMut<Neighbour>, count: u32) -> Status {
    guarded(|| {
        let list = neighbours.slice(count, "neighbours")?;
        // SAFETY: as above.
        let list = unsafe {
            std::slice::from_raw_parts_mut(list.as_mut_ptr().cast::<ts::Neighbour>(), list.len())
        };
        Ok(ts::Traffic::new(list).map(drop)?)
    })
}
