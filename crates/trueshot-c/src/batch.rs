//! Each array has `count` items. The call's own status is about the settings, and each row gets one
//! of its own.

use crate::gun::PreparedGun;
use crate::missile::launcher::Launcher;
use crate::missile::{MissileStatus, STATUSES};
use crate::pointers::{In, Items, ItemsMut};
use crate::status::{Failure, Status, guarded};
use crate::turning::Convention;
use crate::values::{Choice, Flag, Radians, Vec2, Vec3, frame};
use std::ops::Range;
use trueshot::batch::{Missiles, Shooters, Shots, Targets, Vectors, VectorsMut};
use trueshot::{self as ts, Error, direction};

const CHUNK: usize = 1024;

/// The library's errors go through the stack, a chunk at a time.
fn in_chunks(
    statuses: ItemsMut<Choice<Status>>,
    count: u32,
    mut work: impl FnMut(Range<usize>, &mut [Option<Error>]) -> Result<(), Error>,
) -> Result<(), Failure> {
    let mut errors = [None; CHUNK];
    for (chunk, statuses) in statuses
        .slice(count, "statuses")?
        .chunks_mut(CHUNK)
        .enumerate()
    {
        work(
            chunk * CHUNK..chunk * CHUNK + statuses.len(),
            &mut errors[..statuses.len()],
        )?;
        statuses
            .iter_mut()
            .zip(errors)
            .for_each(|(status, error)| *status = Status::of(error));
    }
    Ok(())
}

/// Aims one gun for many rows. A row that misses gets a direction that looks sensible, or zero, and
/// zero for all else.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_gun_aim_batch(
    gun: In<PreparedGun>,
    count: u32,
    muzzles: Items<Vec3>,
    target_positions: Items<Vec3>,
    target_velocities: Items<Vec3>,
    directions: ItemsMut<Vec3>,
    velocities: ItemsMut<Vec3>,
    times: ItemsMut<f32>,
    statuses: ItemsMut<Choice<Status>>,
) -> Status {
    guarded(|| {
        let gun = gun.live()?;
        let muzzles = muzzles.slice(count, "muzzles")?;
        let places = target_positions.slice(count, "target_positions")?;
        let motions = target_velocities.slice(count, "target_velocities")?;
        let directions = directions.slice(count, "directions")?;
        let velocities = velocities.slice(count, "velocities")?;
        let times = times.slice(count, "times")?;
        in_chunks(statuses, count, |rows, errors| {
            let [muzzles, places, motions] =
                [muzzles, places, motions].map(|all| Vectors::slice(&all[rows.clone()]));
            let shots = Shots::new(errors)
                .with_directions(VectorsMut::slice(&mut directions[rows.clone()]))
                .with_velocities(VectorsMut::slice(&mut velocities[rows.clone()]))
                .with_times(&mut times[rows]);
            gun.aim_batch(
                Shooters::at(muzzles),
                Targets::at(places).with_velocities(motions),
                shots,
            )
        })
    })
}

/// Finds the rotation that faces each row's point. A row with an error keeps the one that it had.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_facing_batch(
    convention: In<Convention>,
    count: u32,
    from: Items<Vec2>,
    to: Items<Vec2>,
    rotations: ItemsMut<f32>,
    statuses: ItemsMut<Choice<Status>>,
) -> Status {
    guarded(|| {
        let convention = convention.options("convention")?.build()?;
        let rotations = rotations.slice(count, "rotations")?;
        let ends = [from.slice(count, "from")?, to.slice(count, "to")?];
        in_chunks(statuses, count, |rows, errors| {
            let [from, to] = ends.map(|all| Vectors::slice(&all[rows.clone()]));
            convention.facing_batch(from, to, &mut rotations[rows], errors)
        })
    })
}

/// Turns each rotation toward its goal, in place.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_turn_toward_batch(
    convention: In<Convention>,
    count: u32,
    rotations: ItemsMut<f32>,
    goals: Items<f32>,
    max_step: f32,
    statuses: ItemsMut<Choice<Status>>,
) -> Status {
    guarded(|| {
        let options = convention.options("convention")?;
        let rotations = rotations.slice(count, "rotations")?;
        let goals = goals.slice(count, "goals")?;
        let convention = options.build()?;
        let step = options.angle(max_step);
        in_chunks(statuses, count, |rows, errors| {
            convention.turn_toward_batch(&mut rotations[rows.clone()], &goals[rows], step, errors)
        })
    })
}

/// Finds the unit vector between each row's points. A row with an error keeps the one that it had.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_direction_facing_batch(
    count: u32,
    from: Items<Vec3>,
    to: Items<Vec3>,
    directions: ItemsMut<Vec3>,
    statuses: ItemsMut<Choice<Status>>,
) -> Status {
    guarded(|| {
        let ends = [from.slice(count, "from")?, to.slice(count, "to")?];
        let directions = directions.slice(count, "directions")?;
        in_chunks(statuses, count, |rows, errors| {
            let [from, to] = ends.map(|all| Vectors::slice(&all[rows.clone()]));
            direction::facing_batch(from, to, VectorsMut::slice(&mut directions[rows]), errors)
        })
    })
}

/// Turns each 3D direction toward its goal, in place. In 2D, turn rotations.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_direction_turn_toward_batch(
    count: u32,
    directions: ItemsMut<Vec3>,
    goals: Items<Vec3>,
    max_step: Radians,
    statuses: ItemsMut<Choice<Status>>,
) -> Status {
    guarded(|| {
        let directions = directions.slice(count, "directions")?;
        let goals = goals.slice(count, "goals")?;
        in_chunks(statuses, count, |rows, errors| {
            let directions = VectorsMut::slice(&mut directions[rows.clone()]);
            direction::turn_toward_batch(
                directions,
                Vectors::slice(&goals[rows]),
                max_step.into(),
                errors,
            )
        })
    })
}

/// A missile in open space, for a batch. To launch one, give it a position, a direction and the
/// launcher's speed.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct MissileRow {
    /// Whether it is still flying.
    pub status: Choice<MissileStatus>,
    /// Where it is.
    pub position: Vec3,
    /// Where its nose points.
    pub direction: Vec3,
    /// How fast it is going.
    pub speed: f32,
    /// The seconds since launch.
    pub age: f32,
    /// Whether it has a target. If not, it flies on.
    pub has_target: Flag,
    /// Where its target is, at the start of the step.
    pub target_position: Vec3,
    /// How its target moves.
    pub target_velocity: Vec3,
}

/// Flies many missiles of one kind for dt seconds, in place. They cannot drift or go to a last
/// known place.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_launcher_step_batch(
    launcher: In<Launcher>,
    count: u32,
    missiles: ItemsMut<MissileRow>,
    dt: f32,
    statuses: ItemsMut<Choice<Status>>,
) -> Status {
    guarded(|| {
        let (launcher, dt) = (launcher.build()?, frame(dt)?);
        let missiles = missiles.slice(count, "missiles")?;
        missiles
            .iter()
            .try_for_each(|row| row.status.pick("status", &STATUSES).map(drop))?;
        in_chunks(statuses, count, |rows, errors| {
            let chunks = missiles[rows].chunks_mut(ROWS).zip(errors.chunks_mut(ROWS));
            chunks
                .into_iter()
                .try_for_each(|(rows, errors)| step_rows(&launcher, rows, dt, errors))
        })
    })
}

/// Few enough to lay out as columns on the stack.
const ROWS: usize = 256;

fn step_rows(
    launcher: &ts::Launcher,
    rows: &mut [MissileRow],
    dt: f32,
    errors: &mut [Option<Error>],
) -> Result<(), Error> {
    fn column<X>(rows: &[MissileRow], field: impl Fn(&MissileRow) -> X) -> [X; ROWS] {
        std::array::from_fn(|row| field(&rows[row.min(rows.len() - 1)]))
    }
    let mut positions = column(rows, |row| row.position);
    let mut directions = column(rows, |row| row.direction);
    let mut speeds = column(rows, |row| row.speed);
    let mut ages = column(rows, |row| row.age);
    let places = column(rows, |row| row.target_position);
    let motions = column(rows, |row| row.target_velocity);
    let mut statuses = column(rows, |row| STATUSES[row.status.number() as usize]);
    let has_target = column(rows, |row| row.has_target.is_set());
    let used = ..rows.len();
    let here = VectorsMut::slice(&mut positions[used]);
    let ways = VectorsMut::slice(&mut directions[used]);
    let missiles = Missiles::new(
        here,
        ways,
        &mut speeds[used],
        &mut ages[used],
        &mut statuses[used],
    );
    let targets =
        Targets::at(Vectors::slice(&places[used])).with_velocities(Vectors::slice(&motions[used]));
    launcher.step_batch(
        missiles.with_has_target(&has_target[used]),
        targets,
        dt,
        errors,
    )?;
    for (i, row) in rows.iter_mut().enumerate() {
        row.position = positions[i];
        row.direction = directions[i];
        row.speed = speeds[i];
        row.age = ages[i];
        row.status = MissileStatus::of(statuses[i]);
    }
    Ok(())
}
