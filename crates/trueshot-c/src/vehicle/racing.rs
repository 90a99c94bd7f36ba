use super::Vehicle;
use crate::pointers::{In, Items, ItemsMut, Out};
use crate::status::{Failure, Status, guarded};
use crate::values::Vec3;

/// The room on each side of a point of a road. Left is the side that positive steering turns to.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct Widths {
    /// From the centre line to the left edge.
    pub left: f32,
    /// From the centre line to the right edge.
    pub right: f32,
}

/// Finds a racing line, with a point for each of the centre's, which keeps the vehicle's clearance from the edges. Give
/// widths for each point, or one pair for all. The capacity must be at least the count.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_vehicle_racing_line(
    vehicle: In<Vehicle>,
    centre: Items<Vec3>,
    count: u32,
    widths: Items<Widths>,
    width_count: u32,
    line: ItemsMut<Vec3>,
    capacity: u32,
    total: Out<u32>,
) -> Status {
    guarded(|| {
        let (total, widths) = (total.place("total")?, widths.slice(width_count, "widths")?);
        Failure::unless(capacity >= count, "capacity", "is less than the count")?;
        // SAFETY: it is two floats.
        let widths =
            unsafe { std::slice::from_raw_parts(widths.as_ptr().cast::<[f32; 2]>(), widths.len()) };
        vehicle.live()?.racing_line(
            centre.slice(count, "centre")?,
            widths,
            line.slice(count, "line")?,
        )?;
        total.write(count);
        Ok(())
    })
}
