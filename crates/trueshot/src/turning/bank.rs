//! Which way is up for something that flies.

use super::eased_share;
use crate::error::Field;
use crate::math::{Lane, Vec3, Wide, trig};
use crate::{Error, Float, Vector};
use core::f64::consts::PI;

/// In a turn of this many radians a second, it leans by 45°. It goes by that and not by gravity, so that it suits any unit.
const STEEP_TURN: f64 = 1.0;
/// It closes half of the gap to its lean in this many seconds, and rolls by at most this many radians a second.
const HALF_LIFE: f64 = 0.1;
const ROLL_RATE: f64 = PI;

/// A flier's own up, `dt` seconds after it was `up`, while its nose has turned from `before` to `after`. `sky` is the
/// world's up.
///
/// It leans into a turn, and otherwise rolls level. It never flips: past the vertical it is on its back, and then rolls
/// over at half a turn a second. The result is a unit vector at right angles to `after`. With a `sky` of zero, it never rolls.
pub fn bank<V: Vector<T, 3>, T: Float>(
    up: V,
    [before, after]: [V; 2],
    sky: V,
    dt: T,
) -> Result<V, Error> {
    let unit = |field: Field, it| field.direction(Vec3::<T>::read(it).widen());
    let (up, before, nose) = (
        unit(Field::Up, up)?,
        unit(Field::Direction, before)?,
        unit(Field::Direction, after)?,
    );
    let sky = Field::Sky
        .vector(Vec3::<T>::read(sky))?
        .widen()
        .unit()
        .unwrap_or(Wide::ZERO);
    let share = eased_share(T::narrow(HALF_LIFE), dt)?.widen();
    // The least rotation that takes the one nose to the other is a reflection across their mean.
    let carried = (before + nose).unit().map_or(up, |mean| {
        up.across(before) - mean * (2.0 * up.across(before).dot(mean))
    });
    let up = carried
        .across(nose)
        .unit()
        .unwrap_or_else(|| nose.perpendicular(None));
    // Both of these shrink to nothing at the vertical, where no roll is right.
    let (level, wing) = (sky.across(nose), sky.cross(nose));
    let dt = dt.widen();
    let turn = if dt > 0.0 {
        (nose - before).dot(wing) / dt
    } else {
        0.0
    };
    let wanted = level + wing * (turn / STEEP_TURN).within(-1e6, 1e6);
    let side = nose.cross(up);
    let gap = trig::atan2(wanted.dot(side), wanted.dot(up));
    let roll = (gap * share).within(-ROLL_RATE * dt, ROLL_RATE * dt) * level.length();
    Ok(Vec3::<T>::narrow(up.turned_about(nose, roll)).write())
}
