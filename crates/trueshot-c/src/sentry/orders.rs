//! What a sentry tells the game to do.

use super::Sentry;
use crate::gun::shots::Shot;
use crate::line::Obstacle;
use crate::missile::Missile;
use crate::pointers::{In, ItemsMut, Out};
use crate::status::{Failure, Status, guarded};
use crate::values::{Choice, Flag, Radians, Vec3};
use trueshot as ts;

/// Why a sentry holds its fire.
#[repr(u32)]
pub enum Hold {
    /// It fires.
    None,
    /// There is nothing that it can see to shoot at.
    NoTarget,
    /// It is lining up on a target that is about to come into range or view.
    LiningUp,
    /// The shots that are already in the air will kill its target, and it has no other.
    Doomed,
    /// It has lost sight of its target, and points at where that should be.
    Hidden,
    /// Its target is too new to lead, or its gunner has not reacted yet.
    Watching,
    /// It is not loaded.
    Reloading,
    /// Its barrel is not on the target yet.
    Turning,
    /// The chance of a hit is below its least.
    Unlikely,
    /// Something is in the way.
    Blocked,
    /// It cannot hit its target.
    Unreachable,
    /// No time has passed.
    Paused,
}

/// What a sentry does on one frame.
#[repr(C)]
pub struct Orders {
    /// The id of its target, if it has one.
    pub target: u64,
    /// Whether it has chosen one, even if that is hidden for now.
    pub has_target: Flag,
    /// The angle about up from the base's forward, for the game's bone or sprite.
    pub yaw: Radians,
    /// The barrel's tilt from the base's deck.
    pub pitch: Radians,
    /// How many shots it has fired, which trueshot_sentry_shots gives.
    pub shot_count: u32,
    /// The seconds until it is loaded.
    pub ready_in: f32,
    /// Why it does not fire, unless it does.
    pub hold: Choice<Hold>,
    /// For a target that is blocked or unreachable, the reason. Otherwise it is OK.
    pub reason: Choice<Status>,
    /// What blocks it.
    pub obstacle: Obstacle,
    /// For a gun that is fixed to its hull, the direction to turn the hull to. Otherwise it is zero.
    pub heading: Vec3,
}

/// A shot that a sentry has fired, for the game to spawn.
#[repr(C)]
pub struct Fired {
    /// The id of its target.
    pub target: u64,
    /// Where to spawn it, and with what velocity. A beam has no velocity, and a time of zero.
    pub shot: Shot,
    /// The index of the muzzle that it leaves from.
    pub muzzle: u32,
    /// How likely it is to hit.
    pub chance: f32,
}

impl Orders {
    #[inline(always)]
    pub(super) fn of(it: &ts::Orders<Vec3>, ready_in: f32) -> Self {
        let (mut reason, mut obstacle) = (Status::of(None), Obstacle::default());
        let hold = match it.hold {
            None => Hold::None,
            Some(ts::Hold::NoTarget) => Hold::NoTarget,
            Some(ts::Hold::LiningUp) => Hold::LiningUp,
            Some(ts::Hold::Doomed) => Hold::Doomed,
            Some(ts::Hold::Hidden) => Hold::Hidden,
            Some(ts::Hold::Watching) => Hold::Watching,
            Some(ts::Hold::Reloading) => Hold::Reloading,
            Some(ts::Hold::Unlikely) => Hold::Unlikely,
            Some(ts::Hold::Paused) => Hold::Paused,
            Some(ts::Hold::Blocked(by)) => {
                let (found, refusal) = Obstacle::of(by);
                (obstacle, reason) = (found, Choice::new(refusal.status as u32));
                Hold::Blocked
            }
            Some(ts::Hold::Unreachable(error)) => {
                reason = Status::of(Some(error));
                Hold::Unreachable
            }
            Some(_) => Hold::Turning,
        };
        Self {
            target: it.target.unwrap_or(0),
            has_target: Flag::new(it.target.is_some()),
            yaw: it.yaw.into(),
            pitch: it.pitch.into(),
            shot_count: it.shots().count() as u32,
            ready_in,
            hold: Choice::new(hold as u32),
            reason,
            obstacle,
            heading: it.heading.unwrap_or_default(),
        }
    }
}

/// The shots of its last update. The capacity must be at least their number.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_sentry_shots(
    sentry: In<Sentry>,
    shots: ItemsMut<Fired>,
    capacity: u32,
) -> Status {
    guarded(|| {
        let (it, room) = (sentry.live()?, shots.slice(capacity, "shots")?);
        Failure::unless(
            it.shots().count() <= room.len(),
            "capacity",
            "is less than the shot_count",
        )?;
        for (place, fired) in room.iter_mut().zip(it.shots()) {
            *place = Fired {
                target: fired.target,
                shot: fired.shot.into(),
                muzzle: fired.muzzle as u32,
                chance: fired.chance,
            };
        }
        Ok(())
    })
}

/// The missile to fly, for the shot with this index of its last update.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_sentry_missile(
    sentry: In<Sentry>,
    index: u32,
    missile: Out<Missile>,
) -> Status {
    guarded(|| {
        let fired = sentry.live()?.shots().nth(index as usize);
        let fired = fired.ok_or(Failure::invalid(
            "index",
            "must be less than the shot_count",
        ))?;
        missile.start(
            fired
                .missile()
                .ok_or(Failure::invalid("sentry", "has no launcher"))?,
        )
    })
}
