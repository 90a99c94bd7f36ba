use super::block::{self, BLOCK, RowSet, blocks, cleared};
use super::leads::{Inputs, Leads};
use super::{Shooters, Shots, Targets, Vectors};
use crate::gun::kernels::Kernel;
use crate::math::{Lane, LaneJob, VecN};
use crate::{Error, Float, Gun, Target, Vector};

impl<V: Copy, T: Float> Gun<V, T> {
    /// [`aim`](Self::aim) for many rows at once. See [`batch`](crate::batch) for an example.
    ///
    /// Each row's error, bad input included, goes into its place in `shots`. The call itself fails,
    /// and writes nothing, only if the columns differ in length.
    pub fn aim_batch<const N: usize>(
        &self,
        mut shooters: Shooters<'_, V, T, N>,
        targets: Targets<'_, V, T, N>,
        mut shots: Shots<'_, V, T, N>,
    ) -> Result<(), Error>
    where
        V: Vector<T, N>,
    {
        shooters.check(shots.errors.len())?;
        targets.check(shots.errors.len())?;
        shots.check()?;
        if shooters.moving.is_none() && self.carried::<N>().is_some() {
            shooters.moving = Some((Vectors::same(self.shooter_velocity.write()), self.inherit));
        }
        let mut batch = Batch {
            gun: self,
            shooters,
            targets,
            shots: &mut shots,
        };
        match self.kernel {
            Kernel::Straight
            | Kernel::Curved(_)
            | Kernel::FittedStraight(_)
            | Kernel::FittedCurved(_) => T::run_wide(batch),
            Kernel::Flown if self.flown(N).is_some() => T::run_wide(batch),
            Kernel::Flown | Kernel::General => {
                (0..batch.shots.errors.len()).for_each(|row| batch.aim_alone(row))
            }
        }
        Ok(())
    }
}

struct Batch<'a, 's, V, T: Float, const N: usize> {
    gun: &'a Gun<V, T>,
    shooters: Shooters<'a, V, T, N>,
    targets: Targets<'a, V, T, N>,
    shots: &'a mut Shots<'s, V, T, N>,
}

impl<V: Vector<T, N>, T: Float, const N: usize> LaneJob<T> for Batch<'_, '_, V, T, N> {
    #[inline(always)]
    fn run<L: Lane<Scalar = T>>(mut self, lanes: L) {
        let muzzles = &mut None;
        let moving = &mut None;
        let positions = &mut None;
        let velocities = &mut None;
        let speeds = &mut None;
        let directions = &mut None;
        let times = &mut None;
        let extras = &mut None;
        for rows in blocks(self.shots.errors.len()) {
            let gun = self.gun;
            let shooters = &self.shooters;
            let shots = &mut *self.shots;
            let inputs = Inputs {
                speeds: match shooters.speeds {
                    Some(column) => block::read([column], &rows, speeds),
                    None => speeds
                        .get_or_insert_with(|| [[gun.speed; BLOCK]])
                        .each_ref(),
                },
                muzzles: shooters.muzzles.block(&rows, muzzles),
                moving: shooters
                    .moving
                    .as_ref()
                    .map(|(all, inherit)| (all.block(&rows, moving), *inherit)),
                positions: self.targets.positions.block(&rows, positions),
                velocities: self.targets.velocities.block(&rows, velocities),
                ignored: gun.ignored,
                fittings: gun.fittings(),
            };
            let mut leads = Leads {
                misses: RowSet::default(),
                directions: match &mut shots.directions {
                    Some(all) => all.block(&rows, directions),
                    None => cleared(directions).each_mut(),
                },
                times: match &mut shots.times {
                    Some(column) => block::write([column], &rows, times),
                    None => cleared(times).each_mut(),
                },
            };
            leads.solve(lanes, gun, &inputs, &rows);
            for (output, is_point) in [(&mut shots.velocities, false), (&mut shots.points, true)] {
                if let Some(output) = output {
                    leads.derive(lanes, is_point, &inputs, &rows, output.block(&rows, extras));
                    output.flush(&rows, extras);
                }
            }
            let errors = &mut shots.errors[rows.clone()];
            block::clear_errors(errors);
            let mut unsure = leads.explain(&rows, errors);
            if let Some(all) = &mut shots.directions {
                all.flush(&rows, directions);
            }
            if let Some(column) = &mut shots.times {
                block::flush([column], &rows, times);
            }
            unsure.drain(&rows, |row| self.aim_alone(rows.start + row));
        }
    }
}

impl<V: Vector<T, N>, T: Float, const N: usize> Batch<'_, '_, V, T, N> {
    #[inline(never)]
    fn aim_alone(&mut self, row: usize) {
        let mut gun = self.gun.with_speed(
            self.shooters
                .speeds
                .map_or(self.gun.speed, |speeds| speeds[row]),
        );
        if let Some((velocities, inherit)) = self.shooters.moving {
            gun = gun.with_shooter_velocity(velocities.row(row), inherit);
        }
        let target = Target::at(self.targets.positions.row(row))
            .with_velocity(self.targets.velocities.row(row));
        let result = gun.aim_out_of_line(self.shooters.muzzles.row(row), target);
        let zero = VecN::<T, N>::ZERO.write();
        let (vectors, time) = match result {
            Ok(shot) => ([shot.direction, shot.velocity, shot.point], shot.time),
            Err(miss) => ([miss.fallback().unwrap_or(zero), zero, zero], T::ZERO),
        };
        let shots = &mut *self.shots;
        shots.errors[row] = result.err().map(Error::from);
        for (output, vector) in [
            &mut shots.directions,
            &mut shots.velocities,
            &mut shots.points,
        ]
        .into_iter()
        .zip(vectors)
        {
            if let Some(output) = output {
                output.set_row(row, vector);
            }
        }
        if let Some(times) = &mut shots.times {
            times[row] = time;
        }
    }
}
