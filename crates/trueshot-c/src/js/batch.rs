//! Batches on columns, which JavaScript can copy whole from typed arrays. A list of vectors is all
//! of its x, then its y, then its z. An answer that is not wanted is null.

use crate::gun::PreparedGun;
use crate::missile::launcher::Launcher;
use crate::missile::{MissileStatus, STATUSES};
use crate::pointers::{In, Items, ItemsMut, Out};
use crate::status::{Failure, Status, guarded};
use crate::values::{Vec3, frame};
use trueshot::Error;
use trueshot::batch::{Missiles, Shooters, Shots, Targets, Vectors, VectorsMut};

fn vectors<'a>(start: Items<f32>, count: u32) -> Result<Vectors<'a, Vec3, f32, 3>, Failure> {
    let (x, rest) = start.slice(3 * count, "columns")?.split_at(count as usize);
    let (y, z) = rest.split_at(count as usize);
    Ok(Vectors::columns([x, y, z]))
}

fn vectors_mut<'a>(
    start: ItemsMut<f32>,
    count: u32,
) -> Result<VectorsMut<'a, Vec3, f32, 3>, Failure> {
    let (x, rest) = start
        .slice(3 * count, "columns")?
        .split_at_mut(count as usize);
    let (y, z) = rest.split_at_mut(count as usize);
    Ok(VectorsMut::columns([x, y, z]))
}

/// Gives each error to `note`, until it comes to bad input.
fn report(
    errors: &[Option<Error>],
    bad_row: Out<u32>,
    mut note: impl FnMut(usize, Status),
) -> Result<(), Failure> {
    for (row, error) in errors.iter().enumerate() {
        if let Some(error) = error {
            let failure = Failure::from(*error);
            if failure.is_invalid() {
                bad_row.set("row", row as u32)?;
                return Err(failure);
            }
            note(row, failure.status);
        }
    }
    Ok(())
}

#[unsafe(no_mangle)]
extern "C" fn trueshot_js_aim_batch(
    gun: In<PreparedGun>,
    count: u32,
    muzzles: Items<f32>,
    target_positions: Items<f32>,
    target_velocities: Items<f32>,
    directions: ItemsMut<f32>,
    velocities: ItemsMut<f32>,
    points: ItemsMut<f32>,
    times: ItemsMut<f32>,
    statuses: ItemsMut<u8>,
    bad_row: Out<u32>,
) -> Status {
    guarded(|| {
        let mut errors = vec![None; count as usize];
        let mut shots = Shots::new(&mut errors);
        if let Ok(directions) = vectors_mut(directions, count) {
            shots = shots.with_directions(directions);
        }
        if let Ok(velocities) = vectors_mut(velocities, count) {
            shots = shots.with_velocities(velocities);
        }
        if let Ok(points) = vectors_mut(points, count) {
            shots = shots.with_points(points);
        }
        if let Ok(times) = times.slice(count, "times") {
            shots = shots.with_times(times);
        }
        let targets = Targets::at(vectors(target_positions, count)?)
            .with_velocities(vectors(target_velocities, count)?);
        gun.live()?
            .aim_batch(Shooters::at(vectors(muzzles, count)?), targets, shots)?;
        let statuses = statuses.slice(count, "status")?;
        statuses.fill(Status::Ok as u8);
        report(&errors, bad_row, |row, status| statuses[row] = status as u8)
    })
}

#[unsafe(no_mangle)]
extern "C" fn trueshot_js_step_batch(
    launcher: In<Launcher>,
    count: u32,
    positions: ItemsMut<f32>,
    directions: ItemsMut<f32>,
    speeds: ItemsMut<f32>,
    ages: ItemsMut<f32>,
    statuses: ItemsMut<u8>,
    target_positions: Items<f32>,
    target_velocities: Items<f32>,
    has_target: Items<u8>,
    dt: f32,
    bad_row: Out<u32>,
) -> Status {
    guarded(|| {
        let numbers = statuses.slice(count, "status")?;
        let known = numbers
            .iter()
            .map(|&number| STATUSES.get(usize::from(number)).copied());
        let mut statuses: Vec<_> = known
            .collect::<Option<_>>()
            .ok_or(Failure::invalid("status", "is not one of its choices"))?;
        let has_target: Option<Vec<bool>> = has_target
            .slice(count, "has_target")
            .ok()
            .map(|all| all.iter().map(|&has| has != 0).collect());
        let mut missiles = Missiles::new(
            vectors_mut(positions, count)?,
            vectors_mut(directions, count)?,
            speeds.slice(count, "speed")?,
            ages.slice(count, "age")?,
            &mut statuses,
        );
        if let Some(has_target) = &has_target {
            missiles = missiles.with_has_target(has_target);
        }
        let targets = Targets::at(vectors(target_positions, count)?)
            .with_velocities(vectors(target_velocities, count)?);
        let mut errors = vec![None; count as usize];
        launcher
            .build()?
            .step_batch(missiles, targets, frame(dt)?, &mut errors)?;
        for (number, status) in numbers.iter_mut().zip(statuses) {
            *number = MissileStatus::of(status).number() as u8;
        }
        report(&errors, bad_row, |_, _| {})
    })
}
