use super::columns::{Scratch, blocks, load, store};
use super::{Shooters, Shots, Targets, Vectors};
use crate::gun::straight::Rows;
use crate::math::{Lane, LaneJob, Mask, VecN};
use crate::{Axis, Error, Float, Gun, Target, Vector};

/// Marks a row that the kernel leaves to the single call.
const LEFT_OVER: Option<Error> = Some(Error::Unsolved);

impl<V: Copy, T: Float> Gun<V, T> {
    /// [`aim`](Self::aim) for many rows at once. See [`batch`](crate::batch) for an example.
    ///
    /// Each row's error, bad input included, goes into its place in `shots`. The call itself fails, and
    /// writes nothing, only if the columns differ in length.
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
        let mut batch = Batch { gun: self, shooters, targets, shots: &mut shots };
        if self.is_straight {
            T::run_wide(batch);
        } else {
            (0..batch.shots.errors.len()).for_each(|row| batch.aim_alone(row));
        }
        Ok(())
    }
}

struct Batch<'a, 's, V, T, const N: usize> {
    gun: &'a Gun<V, T>,
    shooters: Shooters<'a, V, T, N>,
    targets: Targets<'a, V, T, N>,
    shots: &'a mut Shots<'s, V, T, N>,
}

impl<V: Vector<T, N>, T: Float, const N: usize> LaneJob<T> for Batch<'_, '_, V, T, N> {
    #[inline(always)]
    fn run<L: Lane<Scalar = T>>(mut self, lanes: L) {
        let mut scratch: [Scratch<T, N>; 7] = [const { None }; 7];
        let [muzzles, moving, positions, velocities, directions, launches, points] = &mut scratch;
        for rows in blocks(self.shots.errors.len()) {
            let (shooters, targets, shots) = (&self.shooters, &self.targets, &mut *self.shots);
            let mut block = Block {
                speed: self.gun.speed,
                lifetime: self.gun.lifetime,
                ignored: self.gun.ignored,
                speeds: shooters.speeds.map(|speeds| &speeds[rows.clone()]),
                muzzles: shooters.muzzles.block(rows.clone(), muzzles),
                moving: shooters
                    .moving
                    .as_ref()
                    .map(|(all, inherit)| (all.block(rows.clone(), moving), *inherit)),
                positions: targets.positions.block(rows.clone(), positions),
                velocities: targets.velocities.block(rows.clone(), velocities),
                errors: &mut shots.errors[rows.clone()],
                directions: shots.directions.as_mut().map(|all| all.block(rows.clone(), directions)),
                launches: shots.velocities.as_mut().map(|all| all.block(rows.clone(), launches)),
                points: shots.points.as_mut().map(|all| all.block(rows.clone(), points)),
                times: shots.times.as_mut().map(|times| &mut times[rows.clone()]),
                has_left_overs: false,
            };
            let has_left_overs = block.aim(lanes);
            let outputs = [&mut shots.directions, &mut shots.velocities, &mut shots.points];
            for (output, scratch) in outputs.into_iter().zip([&*directions, &*launches, &*points]) {
                if let Some(output) = output {
                    output.flush(rows.clone(), scratch);
                }
            }
            if has_left_overs {
                for row in rows {
                    if self.shots.errors[row] == LEFT_OVER {
                        self.aim_alone(row);
                    }
                }
            }
        }
    }
}

impl<V: Vector<T, N>, T: Float, const N: usize> Batch<'_, '_, V, T, N> {
    #[inline(never)]
    fn aim_alone(&mut self, row: usize) {
        let mut gun = self.gun.with_speed(self.shooters.speeds.map_or(self.gun.speed, |speeds| speeds[row]));
        if let Some((velocities, inherit)) = self.shooters.moving {
            gun = gun.with_shooter_velocity(velocities.row(row), inherit);
        }
        let target =
            Target::at(self.targets.positions.row(row)).with_velocity(self.targets.velocities.row(row));
        let result = gun.aim(self.shooters.muzzles.row(row), target);
        let zero = VecN::<T, N>::ZERO.write();
        let (vectors, time) = match result {
            Ok(shot) => ([shot.direction, shot.velocity, shot.point], shot.time),
            Err(miss) => ([miss.fallback().unwrap_or(zero), zero, zero], T::ZERO),
        };
        let shots = &mut *self.shots;
        shots.errors[row] = result.err().map(Error::from);
        for (output, vector) in
            [&mut shots.directions, &mut shots.velocities, &mut shots.points].into_iter().zip(vectors)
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

/// Some rows of a batch, all in columns of one length.
struct Block<'a, T, const N: usize> {
    speed: T,
    lifetime: Option<T>,
    ignored: Option<Axis>,
    speeds: Option<&'a [T]>,
    muzzles: [&'a [T]; N],
    moving: Option<([&'a [T]; N], T)>,
    positions: [&'a [T]; N],
    velocities: [&'a [T]; N],
    errors: &'a mut [Option<Error>],
    directions: Option<[&'a mut [T]; N]>,
    launches: Option<[&'a mut [T]; N]>,
    points: Option<[&'a mut [T]; N]>,
    times: Option<&'a mut [T]>,
    has_left_overs: bool,
}

impl<T: Float, const N: usize> Block<'_, T, N> {
    /// Returns whether any row is left over.
    #[inline(always)]
    fn aim<L: Lane<Scalar = T>>(&mut self, lanes: L) -> bool {
        self.errors.fill(None);
        let mut row = 0;
        while row + L::WIDTH <= self.errors.len() {
            self.aim_lanes(lanes, row);
            row += L::WIDTH;
        }
        for row in row..self.errors.len() {
            self.aim_lanes(T::ZERO, row);
        }
        self.has_left_overs
    }

    #[inline(always)]
    fn aim_lanes<L: Lane<Scalar = T>>(&mut self, lanes: L, row: usize) {
        let rows = Rows {
            speed: match self.speeds {
                Some(speeds) => lanes.load(&speeds[row..row + L::WIDTH]),
                None => lanes.splat(self.speed),
            },
            muzzle: load(lanes, &self.muzzles, row),
            carried: match &self.moving {
                Some((velocities, inherit)) => Some(load(lanes, velocities, row) * lanes.splat(*inherit)),
                None => None,
            },
            position: load(lanes, &self.positions, row),
            velocity: load(lanes, &self.velocities, row),
            ignored: self.ignored,
        };
        let (lead, zero) = (rows.lead(self.lifetime), VecN::ZERO.splat(lanes));
        if let Some(directions) = &mut self.directions {
            store(lead.direction, directions, row);
        }
        if let Some(times) = &mut self.times {
            lead.time.store(&mut times[row..row + L::WIDTH]);
        }
        if let Some(launches) = &mut self.launches {
            store(VecN::select(lead.hits, rows.launch_velocity(lead.direction), zero), launches, row);
        }
        if let Some(points) = &mut self.points {
            store(VecN::select(lead.hits, rows.meeting_point(lead.time), zero), points, row);
        }
        if !lead.hits.all() {
            let (hits, meets, sure) = (lead.hits.bits(), lead.meets.bits(), lead.sure.bits());
            for lane in (0..L::WIDTH).filter(|lane| hits >> lane & 1 == 0) {
                self.errors[row + lane] = match (sure >> lane & 1, meets >> lane & 1) {
                    (0, _) => LEFT_OVER,
                    (_, 1) if self.lifetime.is_some() => Some(Error::Expired),
                    _ => Some(Error::OutOfReach),
                };
            }
            self.has_left_overs |= !lead.sure.all();
        }
    }
}
