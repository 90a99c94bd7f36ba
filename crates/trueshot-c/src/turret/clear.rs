//! A turret's calls that take a line of fire.

use super::{Priority, Turret, TurretPose, choose, plan, turn};
use crate::gun::Gun;
use crate::gun::shots::Shot;
use crate::line::{LineOfFire, Obstacle};
use crate::pointers::{In, InOut, Items, Out};
use crate::status::{Failure, Status, guarded};
use crate::target::Target;
use crate::values::{Choice, Vec3};
use trueshot as ts;

/// Like trueshot_turret_track, on an arc that misses all that is in the line of fire.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_turret_track_clear(
    turret: InOut<Turret>,
    gun: In<Gun>,
    target: In<Target>,
    line: In<LineOfFire>,
    dt: f32,
    pose: Out<TurretPose>,
) -> Status {
    turn(turret, pose, |turret| {
        line.lend(|line| Ok(turret.track_clear(&*gun.build()?, target.build()?, line, dt)?))
    })
}

/// The shot that it would fire now, if that would hit the target and nothing else. The status is
/// NOTHING if it would miss. If something is in the way, the status and the obstacle say what.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_turret_would_hit_clear(
    turret: In<Turret>,
    gun: In<Gun>,
    target: In<Target>,
    radius: f32,
    line: In<LineOfFire>,
    shot: Out<Shot>,
    obstacle: Out<Obstacle>,
) -> Status {
    guarded(|| {
        let place = obstacle.place("obstacle")?;
        let turret = turret.build()?;
        let verdict = line.lend(|line| {
            Ok(turret.would_hit_clear(&*gun.build()?, target.build()?, radius, line)?)
        })?;
        let (obstacle, answered) = match verdict {
            ts::Verdict::Hold(obstacle) => {
                let (obstacle, refusal) = Obstacle::of(obstacle);
                (obstacle, shot.refuse(refusal, Vec3::default()))
            }
            _ => (Obstacle::default(), shot.answer_if(verdict.shot())),
        };
        if !answered.is_err_and(Failure::is_invalid) {
            place.write(obstacle);
        }
        answered
    })
}

/// Like trueshot_turret_plan. The line of fire must be clear now, and after the wait.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_turret_plan_clear(
    turret: In<Turret>,
    gun: In<Gun>,
    target: In<Target>,
    line: In<LineOfFire>,
    wait: Out<f32>,
    shot: Out<Shot>,
) -> Status {
    guarded(|| line.lend(|line| plan(turret, gun, target, line, wait, shot)))
}

/// Like trueshot_turret_choose, and skips the targets to which no arc is clear.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_turret_choose_clear(
    turret: In<Turret>,
    gun: In<Gun>,
    targets: Items<Target>,
    count: u32,
    line: In<LineOfFire>,
    current: i32,
    priority: Choice<Priority>,
    chosen: Out<u32>,
) -> Status {
    guarded(|| {
        let best = line.lend(|line| choose(turret, gun, (targets, count), line, current, priority));
        chosen.set("chosen", best?)
    })
}
