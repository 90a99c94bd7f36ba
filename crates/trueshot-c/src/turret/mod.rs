pub mod clear;
pub mod hull;
pub mod settings;
pub mod sharing;

use crate::gun::PreparedGun;
use crate::gun::shots::Shot;
use crate::line;
use crate::pointers::{In, InOut, Items, Out};
use crate::state::{Bytes, state};
use crate::status::{Failure, Status, guarded};
use crate::target::Target;
use crate::values::{Builder, Choice, Flag, Radians, Vec3, frame, given};
use settings::TurretSettings;
use trueshot as ts;

/// A gun mount that turns at a limited rate.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Turret {
    pub bytes: Bytes<896>,
}

/// How a turret stands after a step.
#[repr(C)]
pub struct TurretPose {
    /// The angle about up from the base's forward, for the game's bone or sprite.
    pub yaw: Radians,
    /// The barrel's tilt from the base's deck.
    pub pitch: Radians,
    /// Where the muzzle is in the world.
    pub muzzle: Vec3,
    /// The unit vector along the barrel, in the world.
    pub direction: Vec3,
    /// Whether it has reached its goal.
    pub is_on_target: Flag,
    /// OK, or why it can never reach its goal.
    pub reach: Choice<Status>,
}

/// Which target to choose.
#[repr(u32)]
pub enum Priority {
    /// The one that it could hit first, counting the turn and the flight.
    SoonestHit,
    /// The one that is nearest now.
    Nearest,
    /// For a sentry: the one that has the least of its path left or, with no path, has travelled furthest.
    First,
    /// For a sentry: the one that has the most left, or has travelled least.
    Last,
    /// For a sentry: the one with the least health, once the shots in the air have landed.
    Weakest,
    /// For a sentry: the one with the most health.
    Strongest,
}

impl Choice<Priority> {
    pub(crate) fn priority(self) -> Result<ts::Priority, Failure> {
        use ts::Priority::{First, Last, Nearest, SoonestHit, Strongest, Weakest};
        self.pick(
            "priority",
            &[SoonestHit, Nearest, First, Last, Weakest, Strongest],
        )
    }
}

type Built = ts::Turret<Vec3>;

state!(Turret, "turret", Built);

impl TurretPose {
    #[cfg_attr(not(trueshot_js), inline(always))]
    pub(crate) fn of(turret: &Built, status: ts::TurretStatus) -> Result<Self, Failure> {
        let (muzzle, direction) = turret.barrel()?;
        Ok(Self {
            yaw: turret.yaw().into(),
            pitch: turret.pitch().into(),
            muzzle,
            direction,
            is_on_target: Flag::new(status == ts::TurretStatus::OnTarget),
            reach: Status::of(match status {
                ts::TurretStatus::Unreachable(reason) => Some(reason),
                _ => None,
            }),
        })
    }
}

#[cfg_attr(not(trueshot_js), inline(always))]
fn turn(
    turret: InOut<Turret>,
    pose: Out<TurretPose>,
    turn: impl FnOnce(&mut Built) -> Result<ts::TurretStatus, Failure>,
) -> Status {
    guarded(|| {
        let (pose, turret) = (pose.place("pose")?, turret.live()?);
        let before = *turret;
        let status = turn(turret)?;
        // A muzzle may have swung beyond what a float can hold.
        pose.write(TurretPose::of(turret, status).inspect_err(|_| *turret = before)?);
        Ok(())
    })
}

/// An edit that leaves it unusable is undone.
pub(crate) fn edit(
    turret: &mut Built,
    edit: impl FnOnce(&mut Built) -> Result<(), ts::Error>,
) -> Result<(), Failure> {
    let mut edited = *turret;
    edit(&mut edited)?;
    edited.muzzle()?;
    *turret = edited;
    Ok(())
}

/// A forward of zero is a hull that is not turned, and an up of zero is the mount's own.
pub(crate) fn set_base(
    turret: &mut Built,
    position: Vec3,
    forward: Vec3,
    up: Vec3,
) -> Result<(), Failure> {
    Failure::unless(
        given(forward).is_some() || given(up).is_none(),
        "up",
        "needs a forward",
    )?;
    let up = given(up).unwrap_or(turret.axes().up());
    let base = ts::Base::at(position).maybe(given(forward), |base, forward| {
        base.with_orientation(forward, up)
    });
    edit(turret, |turret| {
        turret.set_base(base);
        Ok(())
    })
}

/// Makes a turret at the origin, at rest.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_turret_init(
    settings: In<TurretSettings>,
    turret: Out<Turret>,
) -> Status {
    guarded(|| {
        let built = settings.options("settings")?.build()?;
        built.muzzle()?;
        turret.start(built)
    })
}

/// Says where the yaw pivot is, and where the hull's forward and up point. A forward of zero means
/// a hull that is not turned, and an up of zero means the up of its axes.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_turret_set_base(
    turret: InOut<Turret>,
    position: Vec3,
    forward: Vec3,
    up: Vec3,
) -> Status {
    guarded(|| set_base(turret.live()?, position, forward, up))
}

/// Turns for dt seconds toward the aim that hits a target, and then stays on it with no lag.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_turret_track(
    turret: InOut<Turret>,
    gun: In<PreparedGun>,
    target: In<Target>,
    dt: f32,
    pose: Out<TurretPose>,
) -> Status {
    turn(turret, pose, |turret| {
        Ok(turret.track(gun.live()?, target.build()?, frame(dt)?)?)
    })
}

/// Turns for dt seconds to put a point on the barrel's line.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_turret_face(
    turret: InOut<Turret>,
    point: Vec3,
    dt: f32,
    pose: Out<TurretPose>,
) -> Status {
    turn(turret, pose, |turret| Ok(turret.face(point, frame(dt)?)?))
}

/// Turns for dt seconds toward its rest angles.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_turret_rest(
    turret: InOut<Turret>,
    dt: f32,
    pose: Out<TurretPose>,
) -> Status {
    turn(turret, pose, |turret| Ok(turret.rest(frame(dt)?)?))
}

/// The shot that it would fire now, if that would pass within radius of the target. If not, the
/// status is NOTHING.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_turret_would_hit(
    turret: In<Turret>,
    gun: In<PreparedGun>,
    target: In<Target>,
    radius: f32,
    shot: Out<Shot>,
) -> Status {
    guarded(|| {
        shot.answer_if(
            turret
                .live()?
                .would_hit(gun.live()?, target.build()?, radius)?,
        )
    })
}

/// The shot along its barrel as it points now, whatever that may hit, unless the barrel is in a
/// blind spot.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_turret_fire(
    turret: In<Turret>,
    gun: In<PreparedGun>,
    seconds: f32,
    shot: Out<Shot>,
) -> Status {
    guarded(|| {
        shot.answer(
            turret
                .live()?
                .fire(gun.live()?, seconds)
                .map_err(ts::Miss::from),
        )
    })
}

/// The seconds that it needs to come round, and the shot that it would fire then.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_turret_plan(
    turret: In<Turret>,
    gun: In<PreparedGun>,
    target: In<Target>,
    wait: Out<f32>,
    shot: Out<Shot>,
) -> Status {
    guarded(|| plan(turret, gun, target, &line::Built::new(), wait, shot))
}

fn plan(
    turret: In<Turret>,
    gun: In<PreparedGun>,
    target: In<Target>,
    line: &line::Built<'_>,
    wait: Out<f32>,
    shot: Out<Shot>,
) -> Result<(), Failure> {
    let wait = wait.place("wait")?;
    let plan = turret
        .live()?
        .plan_clear(gun.live()?, target.build()?, line);
    shot.answer(plan.map(|plan| plan.shot))?;
    wait.write(plan.map_or(0.0, |plan| plan.wait));
    Ok(())
}

/// The seconds that it would take to face a point.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_turret_time_to_face(
    turret: In<Turret>,
    point: Vec3,
    time: Out<f32>,
) -> Status {
    guarded(|| time.set("time", turret.live()?.time_to_face(point)?))
}

/// Picks one of the targets, skipping those that it cannot hit. It keeps the current one, which is
/// an index or -1, unless another is a fifth better. If it can hit none, the status is NOTHING.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_turret_choose(
    turret: In<Turret>,
    gun: In<PreparedGun>,
    targets: Items<Target>,
    count: u32,
    current: i32,
    priority: Choice<Priority>,
    chosen: Out<u32>,
) -> Status {
    guarded(|| {
        let chosen = chosen.place("chosen")?;
        let open = line::Built::new();
        chosen.write(choose(
            turret,
            gun,
            (targets, count),
            &open,
            current,
            priority,
        )?);
        Ok(())
    })
}

fn choose(
    turret: In<Turret>,
    gun: In<PreparedGun>,
    (targets, count): (Items<Target>, u32),
    line: &line::Built<'_>,
    current: i32,
    priority: Choice<Priority>,
) -> Result<u32, Failure> {
    let (candidates, priority) = (targets.build(count)?, priority.priority()?);
    let current = current.try_into().ok();
    let best = turret
        .live()?
        .choose_clear(gun.live()?, candidates, line, current, priority)?;
    best.ok_or(Failure::NOTHING)
}
