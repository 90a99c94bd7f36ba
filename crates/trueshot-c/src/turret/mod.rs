pub mod clear;
pub mod hull;
pub mod settings;
pub mod sharing;

use crate::gun::Gun;
use crate::gun::shots::Shot;
use crate::line;
use crate::pointers::{In, InOut, Items, Out};
use crate::state::{self, Bytes};
use crate::status::{Failure, Status, guarded};
use crate::target::Target;
use crate::values::{Builder, Choice, Flag, Radians, Vec3, given};
use settings::TurretSettings;
use trueshot as ts;

/// A gun mount that turns at a limited rate.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Turret {
    pub bytes: Bytes<512>,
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

/// Which target a turret should choose.
#[repr(u32)]
pub enum Priority {
    /// The one that it could hit first, counting the turn and the flight.
    SoonestHit,
    /// The one that is nearest now.
    Nearest,
}

type Built = ts::Turret<Vec3>;

impl In<Turret> {
    fn build(&self) -> Result<Built, Failure> {
        state::unpack(&self.get("turret")?.bytes, "turret")
    }
}

fn turn(
    turret: InOut<Turret>,
    pose: Out<TurretPose>,
    turn: impl FnOnce(&mut Built) -> Result<ts::TurretStatus, Failure>,
) -> Status {
    guarded(|| {
        let pose = pose.place("pose")?;
        state::change(&mut turret.get("turret")?.bytes, "turret", |turret| {
            let status = turn(turret)?;
            pose.write(TurretPose {
                yaw: turret.yaw().into(),
                pitch: turret.pitch().into(),
                muzzle: turret.muzzle()?,
                direction: turret.direction()?,
                is_on_target: Flag::new(status == ts::TurretStatus::OnTarget),
                reach: Status::of(if let ts::TurretStatus::Unreachable(reason) = status {
                    Some(reason)
                } else {
                    None
                }),
            });
            Ok(())
        })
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
        turret.set(
            "turret",
            Turret {
                bytes: state::pack(&built)?,
            },
        )
    })
}

/// Says where the yaw pivot is, and where the hull's forward and up point. A forward of zero means
/// a hull that is not turned, and an up of zero means +z, as in 2D.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_turret_set_base(
    turret: InOut<Turret>,
    position: Vec3,
    forward: Vec3,
    up: Vec3,
) -> Status {
    let up = given(up).unwrap_or([0.0, 0.0, 1.0].into());
    let base = ts::Base::at(position).maybe(given(forward), |base, forward| {
        base.with_orientation(forward, up)
    });
    guarded(|| {
        state::change(
            &mut turret.get("turret")?.bytes,
            "turret",
            |turret: &mut Built| {
                turret.set_base(base);
                Ok(turret.muzzle().map(drop)?)
            },
        )
    })
}

/// Turns for dt seconds toward the aim that hits a target, and then stays on it with no lag.
#[cfg_attr(not(trueshot_js), unsafe(no_mangle))]
pub extern "C" fn trueshot_turret_track(
    turret: InOut<Turret>,
    gun: In<Gun>,
    target: In<Target>,
    dt: f32,
    pose: Out<TurretPose>,
) -> Status {
    turn(turret, pose, |turret| {
        Ok(turret.track(&*gun.build()?, target.build()?, dt)?)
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
    turn(turret, pose, |turret| Ok(turret.face(point, dt)?))
}

/// Turns for dt seconds toward its rest angles.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_turret_rest(
    turret: InOut<Turret>,
    dt: f32,
    pose: Out<TurretPose>,
) -> Status {
    turn(turret, pose, |turret| Ok(turret.rest(dt)?))
}

/// The shot that it would fire now, if that would pass within radius of the target. If not, the
/// status is NOTHING.
#[cfg_attr(not(trueshot_js), unsafe(no_mangle))]
pub extern "C" fn trueshot_turret_would_hit(
    turret: In<Turret>,
    gun: In<Gun>,
    target: In<Target>,
    radius: f32,
    shot: Out<Shot>,
) -> Status {
    guarded(|| {
        shot.answer_if(
            turret
                .build()?
                .would_hit(&*gun.build()?, target.build()?, radius)?,
        )
    })
}

/// The shot along its barrel as it points now, whatever that may hit, unless the barrel is in a
/// blind spot.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_turret_fire(
    turret: In<Turret>,
    gun: In<Gun>,
    seconds: f32,
    shot: Out<Shot>,
) -> Status {
    guarded(|| {
        shot.answer(
            turret
                .build()?
                .fire(&*gun.build()?, seconds)
                .map_err(ts::Miss::from),
        )
    })
}

/// The seconds that it needs to come round, and the shot that it would fire then.
#[cfg_attr(not(trueshot_js), unsafe(no_mangle))]
pub extern "C" fn trueshot_turret_plan(
    turret: In<Turret>,
    gun: In<Gun>,
    target: In<Target>,
    wait: Out<f32>,
    shot: Out<Shot>,
) -> Status {
    guarded(|| plan(turret, gun, target, &line::Built::new(), wait, shot))
}

fn plan(
    turret: In<Turret>,
    gun: In<Gun>,
    target: In<Target>,
    line: &line::Built<'_>,
    wait: Out<f32>,
    shot: Out<Shot>,
) -> Result<(), Failure> {
    let wait = wait.place("wait")?;
    let plan = turret
        .build()?
        .plan_clear(&*gun.build()?, target.build()?, line);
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
    guarded(|| time.set("time", turret.build()?.time_to_face(point)?))
}

/// Picks one of the targets, skipping those that it cannot hit. It keeps the current one, which is
/// an index or -1, unless another is a fifth better. If it can hit none, the status is NOTHING.
#[cfg_attr(not(trueshot_js), unsafe(no_mangle))]
pub extern "C" fn trueshot_turret_choose(
    turret: In<Turret>,
    gun: In<Gun>,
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
    gun: In<Gun>,
    (targets, count): (Items<Target>, u32),
    line: &line::Built<'_>,
    current: i32,
    priority: Choice<Priority>,
) -> Result<u32, Failure> {
    let target = |index| targets.nth(index, "targets")?.build();
    (0..count).try_for_each(|index| target(index).map(drop))?;
    let candidates = (0..count).filter_map(|index| Some((index, target(index).ok()?)));
    let priority = priority.pick(
        "priority",
        &[ts::Priority::SoonestHit, ts::Priority::Nearest],
    )?;
    let current = current.try_into().ok();
    let best = turret
        .build()?
        .choose_clear(&*gun.build()?, candidates, line, current, priority)?;
    best.ok_or(Failure::NOTHING)
}
