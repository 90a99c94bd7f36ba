//! From a mount's angles to its barrel, and back.

use crate::Error;
use crate::math::{Lane, Mask, Vec3, VecN, Wide, trig};
use crate::turning::Basis;
use core::f64::consts::FRAC_PI_2;

/// A point this near to the yaw axis, for its height, is straight overhead.
const OVERHEAD: f64 = 4e-6;

/// Offsets are along forward, side and up.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(
    feature = "bevy_reflect",
    derive(bevy_reflect::Reflect),
    reflect(opaque)
)]
pub(crate) struct Geometry {
    pub origin: Wide,
    pub hull: Basis,
    pub pitch_pivot: Wide,
    pub muzzle: Wide,
    pub pitch_sign: f64,
}

impl Geometry {
    /// The muzzle's position and direction in the world.
    #[cfg_attr(not(any(debug_assertions, trueshot_js)), inline(always))]
    pub fn barrel(&self, [yaw, pitch]: [f64; 2]) -> (Wide, Wide) {
        let (yaw_sin, yaw_cos) = trig::sin_cos(yaw);
        let (sin, cos) = match pitch {
            0.0 => (0.0, 1.0),
            _ => trig::sin_cos(pitch * self.pitch_sign),
        };
        let pitched = |VecN([x, y, z]): Wide| VecN([x * cos - z * sin, y, x * sin + z * cos]);
        let yawed = |VecN([x, y, z]): Wide| {
            self.hull.world(VecN([
                x * yaw_cos - y * yaw_sin,
                x * yaw_sin + y * yaw_cos,
                z,
            ]))
        };
        let direction = self.hull.world(VecN([cos * yaw_cos, cos * yaw_sin, sin]));
        let muzzle = match self.axial_length() {
            Some(0.0) => return (self.origin, direction),
            Some(ahead) => direction * ahead,
            None => yawed(self.pitch_pivot + pitched(self.muzzle)),
        };
        (self.origin + muzzle, direction)
    }

    /// How far the muzzle is from the origin, if the barrel's line always goes through that.
    #[inline]
    pub fn axial_length(&self) -> Option<f64> {
        let VecN([ahead, beside, above]) = self.muzzle;
        (self.pitch_pivot.is_zero() && [beside, above] == [0.0; 2] && ahead >= 0.0).then_some(ahead)
    }

    /// The angles that point the barrel along a unit `direction`.
    #[cfg_attr(not(any(debug_assertions, trueshot_js)), inline(always))]
    pub fn angles_along(&self, direction: Wide, present_yaw: f64) -> [f64; 2] {
        let local = self.hull.local(direction);
        self.angles_at(local, Self::bearing(local), present_yaw)
    }

    /// The yaw and the elevation of a unit vector in the hull's coordinates.
    #[cfg_attr(not(any(debug_assertions, trueshot_js)), inline(always))]
    pub fn bearing<L: Lane>(VecN([x, y, z]): Vec3<L>) -> [L; 2] {
        let zero = z.lit(0.0);
        if z.magnitude().is_le(zero).all() {
            return [trig::atan2(y, x), zero];
        }
        let level = (x * x + y * y).root();
        let level = L::select(level.is_le(z.lit(OVERHEAD)), zero, level);
        [trig::atan2(y, x), trig::atan2(z, level)]
    }

    /// The joints' angles for a vector that has this bearing.
    #[inline(always)]
    pub fn angles_at(&self, local: Wide, [yaw, elevation]: [f64; 2], present_yaw: f64) -> [f64; 2] {
        match local.0[2] {
            0.0 => [yaw, 0.0],
            _ if elevation.abs() == FRAC_PI_2 => [present_yaw, elevation * self.pitch_sign],
            _ => [yaw, elevation * self.pitch_sign],
        }
    }

    /// The furthest that the muzzle can be from the origin.
    pub fn sweep(&self) -> f64 {
        self.pitch_pivot.length() + self.muzzle.length()
    }

    /// The angles that put `point` on the barrel's line. Those that cannot are left as at
    /// `present`.
    pub fn angles_for(&self, point: Wide, present: [f64; 2]) -> ([f64; 2], Option<Error>) {
        let VecN([x, y, z]) = self.hull.local(point - self.origin);
        let pivot = self.pitch_pivot.0;
        let muzzle = self.muzzle.0;
        let beside = pivot[1] + muzzle[1];
        let rise = z - pivot[2];
        let turned = if beside == 0.0 && VecN([x, y]).length() <= OVERHEAD * z.abs() {
            let (sin, cos) = trig::sin_cos(present[0]);
            Some((present[0], (x * cos + y * sin).at_least(0.0)))
        } else {
            tangent(x, y, beside)
        };
        let Some((yaw, ahead)) = turned else {
            return (present, Some(Error::TooClose));
        };
        match tangent(ahead - pivot[0], rise, muzzle[2]) {
            Some((_, along)) if along == 0.0 && muzzle[2] == 0.0 => {
                (present, Some(Error::NoDirection))
            }
            Some((pitch, along)) => (
                [yaw, pitch * self.pitch_sign],
                (along < muzzle[0]).then_some(Error::TooClose),
            ),
            None => ([yaw, present[1]], Some(Error::TooClose)),
        }
    }
}

/// For a line that passes `aside` of a pivot: the angle that puts (x, y) on it, and how far along
/// it is.
fn tangent(x: f64, y: f64, aside: f64) -> Option<(f64, f64)> {
    let distance = VecN([x, y]).length();
    if aside == 0.0 {
        return distance.finite().then(|| (trig::atan2(y, x), distance));
    }
    let along = (distance - aside).root() * (distance + aside).root();
    along
        .finite()
        .then(|| (trig::atan2(y, x) - trig::atan2(aside, along), along))
}
