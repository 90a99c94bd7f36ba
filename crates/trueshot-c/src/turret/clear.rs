//! A turret's calls that take a line of fire.

use super::{Priority, Turret, TurretPose, choose, plan, turn};
use crate::gun::PreparedGun;
use crate::gun::shots::Shot;
use crate::line::{LineOfFire, Obstacle};
use crate::pointers::{In, InOut, Items, Out};
use crate::status::{Failure, Status, guarded};
use crate::target::Target;
use crate::values::{Choice, User, Vec3, frame};
use trueshot as ts;

/// Like trueshot_turret_track, on an arc that misses all that is in the line of fire.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_turret_track_clear(
    turret: InOut<Turret>,
    gun: In<PreparedGun>,
    target: In<Target>,
    line: In<LineOfFire>,
    dt: f32,
    pose: Out<TurretPose>,
) -> Status {
    turn(turret, pose, |turret| {
        line.lend(|line| Ok(turret.track_clear(gun.live()?, target.build()?, line, frame(dt)?)?))
    })
}

/// The shot that it would fire now, if that would hit the target and nothing else. The status is
/// NOTHING if it would miss. If something is in the way, the status and the obstacle say what.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_turret_would_hit_clear(
    turret: In<Turret>,
    gun: In<PreparedGun>,
    target: In<Target>,
    radius: f32,
    line: In<LineOfFire>,
    shot: Out<Shot>,
    obstacle: Out<Obstacle>,
) -> Status {
    guarded(|| {
        let place = obstacle.place("obstacle")?;
        let turret = turret.live()?;
        let verdict = line.lend(|line| {
            Ok(turret.would_hit_clear(gun.live()?, target.build()?, radius, line)?)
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
    gun: In<PreparedGun>,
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
    gun: In<PreparedGun>,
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

pub type PlanScore = Option<extern "C" fn(user: User, index: u32, wait: f32, shot: &Shot) -> f32>;

/// Like trueshot_turret_choose_clear, but picks the highest score. It keeps the current one unless
/// another is ahead by more than the margin. With a null score, all score the same.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_turret_choose_by(
    turret: In<Turret>,
    gun: In<PreparedGun>,
    targets: Items<Target>,
    count: u32,
    line: In<LineOfFire>,
    current: i32,
    margin: f32,
    score: PlanScore,
    user: User,
    chosen: Out<u32>,
) -> Status {
    let score = |&index: &u32, plan: &ts::Plan<Vec3>| {
        score.map_or(0.0, |it| it(user, index, plan.wait, &plan.shot.into()))
    };
    guarded(|| {
        let (chosen, current) = (chosen.place("chosen")?, current.try_into().ok());
        let (turret, gun, targets) = (turret.live()?, gun.live()?, targets.build(count)?);
        let best = line
            .lend(|line| Ok(turret.choose_by_clear(gun, targets, line, current, margin, score)?))?;
        chosen.write(best.ok_or(Failure::NOTHING)?);
        Ok(())
    })
}
