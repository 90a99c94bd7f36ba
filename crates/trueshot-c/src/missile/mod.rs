pub mod launcher;

use crate::learner::Learner;
use crate::pointers::{In, InOut, Items, Out};
use crate::state::{Bytes, state};
use crate::status::{Failure, Status, guarded};
use crate::target::Target;
use crate::values::{Choice, Flag, RayCast, User, Vec3, caster, frame};
use launcher::Launcher;
use trueshot as ts;

/// A homing missile in flight.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Missile {
    pub bytes: Bytes<4096>,
}

/// How a flight stands. Once it has ended, it stays so.
#[repr(u32)]
pub enum MissileStatus {
    /// Still on its way.
    Flying,
    /// It came within its hit radius of the target, and stopped there.
    Hit,
    /// It touched a wall, and stopped there.
    HitWall,
    /// Its lifetime ran out.
    Expired,
}

pub(crate) const STATUSES: [ts::MissileStatus; 4] = [
    ts::MissileStatus::Flying,
    ts::MissileStatus::Hit,
    ts::MissileStatus::HitWall,
    ts::MissileStatus::Expired,
];

impl MissileStatus {
    pub(crate) fn of(status: ts::MissileStatus) -> Choice<Self> {
        Choice::new(
            STATUSES
                .iter()
                .position(|&known| known == status)
                .map_or(Self::Expired as u32, |index| index as u32),
        )
    }
}

/// How a missile stands.
#[repr(C)]
pub struct MissilePose {
    /// Whether it is still flying.
    pub status: Choice<MissileStatus>,
    /// Where it is.
    pub position: Vec3,
    /// The unit vector along its nose.
    pub direction: Vec3,
    /// Its velocity, which is along its nose unless it drifts.
    pub velocity: Vec3,
    /// The seconds since launch.
    pub age: f32,
    /// Whether it had a target inside its lock cone in the last step.
    pub has_lock: Flag,
}

/// What a body should do for one step to fly as a missile would.
#[repr(C)]
pub struct Steering {
    /// The unit vector to point along at the end of the step.
    pub direction: Vec3,
    /// The velocity to have at the end of the step.
    pub velocity: Vec3,
    /// The acceleration that gets there. Times the mass, it is the force to apply.
    pub acceleration: Vec3,
}

state!(Missile, "missile", Built);

type Built = ts::Missile<Vec3>;

fn change(
    missile: InOut<Missile>,
    pose: Out<MissilePose>,
    change: impl FnOnce(&mut Built) -> Result<(), Failure>,
) -> Status {
    guarded(|| {
        let pose = pose.place("pose")?;
        let missile = missile.live()?;
        change(missile)?;
        pose.write(pose_of(missile));
        Ok(())
    })
}

fn pose_of(missile: &Built) -> MissilePose {
    MissilePose {
        status: MissileStatus::of(missile.status()),
        position: missile.position(),
        direction: missile.direction(),
        velocity: missile.velocity(),
        age: missile.age(),
        has_lock: Flag::new(missile.has_lock()),
    }
}

/// Makes a missile at a position, pointing along a direction of any length but zero.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_missile_launch(
    launcher: In<Launcher>,
    position: Vec3,
    direction: Vec3,
    missile: Out<Missile>,
) -> Status {
    guarded(|| {
        let mut launched = launcher.build()?.launch(position, direction);
        // A step of no time only checks.
        launched.step(None, 0.0)?;
        missile.start(launched)
    })
}

/// How a missile stands.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_missile_pose(missile: In<Missile>, pose: Out<MissilePose>) -> Status {
    guarded(|| pose.set("pose", pose_of(missile.live()?)))
}

/// Flies for dt seconds. The target is as it stands at the start of the step, or null if there is
/// none. With a ray cast it steers round walls, and with null it is in open space.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_missile_step(
    missile: InOut<Missile>,
    target: In<Target>,
    dt: f32,
    cast: RayCast,
    user: User,
    pose: Out<MissilePose>,
) -> Status {
    change(missile, pose, |missile| {
        let target = target.optional("target")?.map(Target::build).transpose()?;
        match caster(cast, user) {
            Some(cast) => missile.step_with_walls(target, frame(dt)?, cast)?,
            None => missile.step(target, frame(dt)?)?,
        };
        Ok(())
    })
}

/// Like trueshot_missile_step, for walls that move. Whenever your ray cast finds a wall, it must also write that wall's
/// velocity to this vector of your own, or NaN if that is not known.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_missile_step_with_moving_walls(
    missile: InOut<Missile>,
    target: In<Target>,
    dt: f32,
    cast: RayCast,
    user: User,
    wall_velocity: In<Vec3>,
    pose: Out<MissilePose>,
) -> Status {
    change(missile, pose, |missile| {
        let target = target.optional("target")?.map(Target::build).transpose()?;
        wall_velocity.get("wall_velocity")?;
        let cast = caster(cast, user).ok_or(Failure::invalid("cast", "must not be null"))?;
        let hit =
            |ray| Some(ts::WallHit::at(cast(ray)?).with_velocity(wall_velocity.value("").ok()?));
        Ok(missile
            .step_with_moving_walls(target, frame(dt)?, hit)
            .map(drop)?)
    })
}

/// For one that has just been launched from a ship, a plane or a car, which is a sphere of this radius. It inherits that
/// velocity, and flies clear of the sphere.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_missile_set_shooter(
    missile: InOut<Missile>,
    position: Vec3,
    velocity: Vec3,
    radius: f32,
) -> Status {
    guarded(|| {
        let missile = missile.live()?;
        let mut changed = missile.with_shooter(position, velocity, radius);
        changed.step(None, 0.0)?;
        *missile = changed;
        Ok(())
    })
}

/// Makes a missile lead by what a learner expects of its target. Call it before every step.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_missile_heed(missile: InOut<Missile>, learner: In<Learner>) -> Status {
    guarded(|| Ok(missile.live()?.heed(learner.get("learner")?.inner()?)?))
}

/// The seconds until a missile would hit a target in open space. To ask of a launch, make one and do not fly it. The
/// status is EXPIRED if its lifetime would run out, and OUTSIDE_LIMITS if it would lose its lock.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_missile_time_to_hit(
    missile: In<Missile>,
    target: In<Target>,
    time: Out<f32>,
) -> Status {
    guarded(|| time.set("time", missile.live()?.time_to_hit(target.build()?)?))
}

/// Moves a missile, as when a blast knocks it aside or a physics engine owns its body.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_missile_set_motion(
    missile: InOut<Missile>,
    position: Vec3,
    velocity: Vec3,
    pose: Out<MissilePose>,
) -> Status {
    change(missile, pose, |missile| {
        Ok(missile.set_motion(position, velocity)?)
    })
}

/// Makes the next step steer along a route, and after its last point for the target. Call it before
/// every step.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_missile_follow(
    missile: InOut<Missile>,
    route: Items<Vec3>,
    count: u32,
) -> Status {
    guarded(|| Ok(missile.live()?.follow(route.slice(count, "route")?)?))
}

/// Makes a missile head for the point of its route with this index next, as when the route has
/// changed.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_missile_head_for(missile: InOut<Missile>, index: u32) -> Status {
    guarded(|| missile.live().map(|it| it.head_for(index as usize)))
}

/// The steering alone, for a body that a physics engine moves.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_launcher_steer(
    launcher: In<Launcher>,
    position: Vec3,
    velocity: Vec3,
    target: In<Target>,
    dt: f32,
    steering: Out<Steering>,
) -> Status {
    guarded(|| {
        let ts::Steering {
            direction,
            velocity,
            acceleration,
            ..
        } = launcher
            .build()?
            .steer(position, velocity, target.build()?, frame(dt)?)?;
        steering.set(
            "steering",
            Steering {
                direction,
                velocity,
                acceleration,
            },
        )
    })
}
