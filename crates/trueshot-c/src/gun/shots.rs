use super::PreparedGun;
use crate::pointers::{In, ItemsMut, Out};
use crate::status::{Failure, Status, guarded};
use crate::target::Target;
use crate::values::{Choice, Radians, RayCast, User, Vec3, caster};
use trueshot as ts;

/// A shot. If it does not hit, it has only its status, and a direction that looks sensible, or
/// zero.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Shot {
    /// OK for a hit, and otherwise why there is none.
    pub status: Choice<Status>,
    /// The unit vector to point the barrel along.
    pub direction: Vec3,
    /// Where to spawn it.
    pub origin: Vec3,
    /// The velocity to spawn it with, inherited velocity included.
    pub velocity: Vec3,
    /// The seconds from launch to the hit.
    pub time: f32,
    /// Where it meets the target.
    pub point: Vec3,
}

/// What a lob should look like. Up is against gravity.
#[repr(u32)]
pub enum Lob {
    /// The gentlest throw that gets there. It needs no amount.
    LeastSpeed,
    /// It lands this many seconds after launch.
    Time,
    /// Its highest point is this far above the point that you aim from.
    Apex,
    /// The barrel points this many radians above level.
    Elevation,
    /// It leaves with this much speed along the ground.
    GroundSpeed,
}

/// The longest shot that a gun can make over level ground.
#[repr(C)]
pub struct MaxRange {
    /// How far away it lands, along the ground.
    pub distance: f32,
    /// How far above level to point the barrel.
    pub elevation: Radians,
    /// The seconds from launch to landing.
    pub time: f32,
}

impl From<ts::Shot<Vec3>> for Shot {
    #[cfg_attr(not(trueshot_js), inline(always))]
    fn from(it: ts::Shot<Vec3>) -> Self {
        Self {
            status: Choice::new(Status::Ok as u32),
            direction: it.direction,
            origin: it.origin,
            velocity: it.velocity,
            time: it.time,
            point: it.point,
        }
    }
}

impl Out<Shot> {
    #[cfg_attr(not(trueshot_js), inline(always))]
    pub(crate) fn answer(
        self,
        result: Result<ts::Shot<Vec3>, ts::Miss<Vec3>>,
    ) -> Result<(), Failure> {
        match result {
            Ok(shot) => self.set("shot", shot.into()),
            Err(miss) => self.refuse(miss.reason().into(), miss.fallback().unwrap_or_default()),
        }
    }

    #[cfg_attr(not(trueshot_js), inline(always))]
    pub(crate) fn answer_if(self, shot: Option<ts::Shot<Vec3>>) -> Result<(), Failure> {
        match shot {
            Some(shot) => self.answer(Ok(shot)),
            None => self.refuse(Failure::NOTHING, Vec3::default()),
        }
    }

    pub(crate) fn refuse(self, failure: Failure, direction: Vec3) -> Result<(), Failure> {
        let status = Choice::new(failure.status as u32);
        let zero = Vec3::default();
        if !failure.is_invalid() {
            self.set(
                "shot",
                Shot {
                    status,
                    direction,
                    origin: zero,
                    velocity: zero,
                    time: 0.0,
                    point: zero,
                },
            )?;
        }
        Err(failure)
    }
}

impl In<Shot> {
    pub(crate) fn build(&self, gun: &ts::Gun<Vec3>) -> Result<ts::Shot<Vec3>, Failure> {
        let given = self.value("shot")?;
        let hits = given.status.number() == Status::Ok as u32;
        Failure::unless(hits, "shot", "must be one that hits")?;
        // Only the library can make a shot, so start from one of its own.
        let mut shot = gun.fire(given.origin, given.direction, 0.0)?;
        shot.direction = given.direction;
        shot.origin = given.origin;
        shot.velocity = given.velocity;
        shot.time = given.time;
        shot.point = given.point;
        Ok(shot)
    }
}

impl Choice<Lob> {
    pub(crate) fn shape(self, amount: f32) -> Result<ts::Lob, Failure> {
        use ts::Lob::{Apex, Elevation, GroundSpeed, LeastSpeed, Time};
        let lobs = [
            LeastSpeed,
            Time(amount),
            Apex(amount),
            Elevation(ts::Angle::radians(amount)),
            GroundSpeed(amount),
        ];
        let is_unused = self.number() == Lob::LeastSpeed as u32 && amount != 0.0;
        Failure::unless(!is_unused, "amount", "needs a lob that takes one")?;
        self.pick("lob", &lobs)
    }
}

fn flight(gun: &In<PreparedGun>, shot: &In<Shot>) -> Result<ts::Flight<Vec3>, Failure> {
    let gun = gun.live()?;
    Ok(gun.flight(&shot.build(gun)?)?)
}

/// Finds the shot from the muzzle that meets a target.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_gun_aim(
    gun: In<PreparedGun>,
    muzzle: Vec3,
    target: In<Target>,
    shot: Out<Shot>,
) -> Status {
    // The commonest shot is so cheap that the way to the others would be half of its cost.
    if !cfg!(trueshot_js)
        && let (Ok(built), Ok(given)) = (gun.live(), target.options("target"))
        && let Some(steady) = given.steady()
        && let Some(hit) = built.aim_straight(muzzle, steady)
    {
        return guarded(|| shot.set("shot", hit.into()));
    }
    aim(gun, muzzle, target, shot)
}

#[inline(never)]
extern "C" fn aim(
    gun: In<PreparedGun>,
    muzzle: Vec3,
    target: In<Target>,
    shot: Out<Shot>,
) -> Status {
    guarded(|| shot.answer(gun.live()?.aim(muzzle, target.build()?)))
}

/// Like trueshot_gun_aim, for a shot that misses the terrain. A null ray cast is open space.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_gun_aim_clear(
    gun: In<PreparedGun>,
    muzzle: Vec3,
    target: In<Target>,
    cast: RayCast,
    user: User,
    shot: Out<Shot>,
) -> Status {
    match caster(cast, user) {
        Some(cast) => guarded(|| shot.answer(gun.live()?.aim_clear(muzzle, target.build()?, cast))),
        None => aim(gun, muzzle, target, shot),
    }
}

/// Finds a shot of the given shape, choosing its speed. The gun's speed is the most that it may
/// use.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_gun_lob(
    gun: In<PreparedGun>,
    muzzle: Vec3,
    target: In<Target>,
    lob: Choice<Lob>,
    amount: f32,
    shot: Out<Shot>,
) -> Status {
    guarded(|| shot.answer(gun.live()?.lob(muzzle, target.build()?, lob.shape(amount)?)))
}

/// The shot along a direction, if that would pass within radius of the target. If not, the status
/// is NOTHING.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_gun_would_hit(
    gun: In<PreparedGun>,
    muzzle: Vec3,
    direction: Vec3,
    target: In<Target>,
    radius: f32,
    shot: Out<Shot>,
) -> Status {
    guarded(|| {
        shot.answer_if(
            gun.live()?
                .would_hit(muzzle, direction, target.build()?, radius)?,
        )
    })
}

/// The shot along a direction, whatever it may hit. Its point is where it will be after some
/// seconds.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_gun_fire(
    gun: In<PreparedGun>,
    muzzle: Vec3,
    direction: Vec3,
    seconds: f32,
    shot: Out<Shot>,
) -> Status {
    guarded(|| shot.answer(Ok(gun.live()?.fire(muzzle, direction, seconds)?)))
}

/// The longest shot from a height above level ground.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_gun_max_range(
    gun: In<PreparedGun>,
    height: f32,
    range: Out<MaxRange>,
) -> Status {
    guarded(|| {
        let ts::MaxRange {
            distance,
            elevation,
            time,
            ..
        } = gun.live()?.max_range(height)?;
        range.set(
            "range",
            MaxRange {
                distance,
                elevation: elevation.into(),
                time,
            },
        )
    })
}

/// Where a shot is, and how it moves, some seconds after launch.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_flight_at(
    gun: In<PreparedGun>,
    shot: In<Shot>,
    time: f32,
    position: Out<Vec3>,
    velocity: Out<Vec3>,
) -> Status {
    guarded(|| {
        let flight = flight(&gun, &shot)?;
        let places = (position.place("position")?, velocity.place("velocity")?);
        let position = flight.position_at(time)?;
        let velocity = flight.velocity_at(time)?;
        places.0.write(position);
        places.1.write(velocity);
        Ok(())
    })
}

/// A preview line: the origin, the position after every tick, and the hit. It writes as many points
/// as fit, and gives the number that there are.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_flight_points(
    gun: In<PreparedGun>,
    shot: In<Shot>,
    points: ItemsMut<Vec3>,
    capacity: u32,
    count: Out<u32>,
) -> Status {
    guarded(|| {
        let flight = flight(&gun, &shot)?;
        let count = count.place("count")?;
        points
            .slice(capacity, "points")?
            .iter_mut()
            .zip(flight.points())
            .for_each(|(place, point)| *place = point);
        count.write(flight.points().count() as u32);
        Ok(())
    })
}
