//! What a mount on a real hull needs: blind spots, angles that are set, and a heading.

use super::{Built, Turret};
use crate::gun::PreparedGun;
use crate::pointers::{In, InOut, Out};
use crate::status::{Failure, Status, guarded};
use crate::target::Target;
use crate::values::{Builder, Radians, Vec3, given};
use trueshot as ts;

/// The way that a hull should point, to bring its gun to bear.
#[repr(C)]
pub struct Heading {
    /// The unit vector for the hull's forward.
    pub forward: Vec3,
    /// The unit vector for its up.
    pub up: Vec3,
}

fn change(turret: InOut<Turret>, edit: impl FnOnce(&mut Built) -> Result<(), ts::Error>) -> Status {
    guarded(|| super::edit(turret.live()?, edit))
}

/// Adds angles that it may turn through, but may not fire at. It can have up to 8. If both pitches
/// are zero, it is blind at any pitch.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_turret_add_blind_spot(
    turret: InOut<Turret>,
    yaw_low: Radians,
    yaw_high: Radians,
    pitch_low: Radians,
    pitch_high: Radians,
) -> Status {
    let between = |[low, high]: [Radians; 2]| ts::Sector::between(low.into(), high.into());
    let pitch = given([pitch_low, pitch_high]).map(between);
    let spot =
        ts::BlindSpot::new(between([yaw_low, yaw_high])).maybe(pitch, ts::BlindSpot::with_pitch);
    change(turret, |turret| {
        *turret = turret.with_blind_spot(spot);
        Ok(())
    })
}

/// Puts its joints at these angles at once, or at their nearer stops. They keep their rates of
/// turn. A 2D swivel's pitch is zero.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_turret_set_angles(
    turret: InOut<Turret>,
    yaw: Radians,
    pitch: Radians,
) -> Status {
    change(turret, |turret| {
        turret.set_yaw(yaw.into())?;
        turret.set_pitch(pitch.into())
    })
}

/// Halts both joints at once, where they are.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_turret_stop(turret: InOut<Turret>) -> Status {
    change(turret, |turret| {
        turret.stop();
        Ok(())
    })
}

/// The way to turn the hull so that the gun hits a target, for a gun whose joints have a rate of
/// zero. If no shot would hit, the heading has only a forward that looks sensible, or zero.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_turret_heading(
    turret: In<Turret>,
    gun: In<PreparedGun>,
    target: In<Target>,
    heading: Out<Heading>,
) -> Status {
    guarded(|| {
        let found = turret.live()?.heading(gun.live()?, target.build()?);
        let (forward, up) = match found {
            Ok(found) => (found.forward, found.up),
            Err(miss) => (miss.fallback().unwrap_or_default(), Vec3::default()),
        };
        let result = found.map(drop).map_err(|miss| Failure::from(miss.reason()));
        if !result.is_err_and(Failure::is_invalid) {
            heading.set("heading", Heading { forward, up })?;
        }
        result
    })
}
