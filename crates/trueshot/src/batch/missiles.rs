//! Many missiles of one kind, in open space.

use super::block::{self, BLOCK, Block, BlockMut, Members, RowSet, WIDEST, blocks, packs};
use super::{Targets, VectorsMut};
use crate::error::{Field, Rule};
use crate::math::{Lane, LaneJob, Mask, VecN};
use crate::missile::open_space::{Body, Mark};
use crate::steering::{ALL_ROUNDS, FEW_ROUNDS};
use crate::{Axis, Error, Float, Launcher, LostTarget, MissileStatus, Target, Vector};

/// The state of many missiles, for [`Launcher::step_batch`].
#[derive(Debug)]
pub struct Missiles<'a, V, T, const N: usize> {
    positions: VectorsMut<'a, V, T, N>,
    directions: VectorsMut<'a, V, T, N>,
    speeds: &'a mut [T],
    ages: &'a mut [T],
    statuses: &'a mut [MissileStatus],
    has_target: Option<&'a [bool]>,
}

impl<'a, V: Vector<T, N>, T: Float, const N: usize> Missiles<'a, V, T, N> {
    /// To launch one, give its row a position, a direction, the launcher's speed, an age of zero
    /// and [`MissileStatus::Flying`].
    pub fn new(
        positions: VectorsMut<'a, V, T, N>,
        directions: VectorsMut<'a, V, T, N>,
        speeds: &'a mut [T],
        ages: &'a mut [T],
        statuses: &'a mut [MissileStatus],
    ) -> Self {
        Self {
            positions,
            directions,
            speeds,
            ages,
            statuses,
            has_target: None,
        }
    }

    /// Which rows have a target. The others fly on, and their rows of the targets are not used.
    #[must_use]
    pub fn with_has_target(self, has_target: &'a [bool]) -> Self {
        Self {
            has_target: Some(has_target),
            ..self
        }
    }

    fn check(&self, rows: usize) -> Result<(), Error> {
        self.positions.as_vectors().check(Field::Position, rows)?;
        self.directions.as_vectors().check(Field::Direction, rows)?;
        Field::Speed.require(self.speeds.len() == rows, Rule::SameLength)?;
        Field::Age.require(self.ages.len() == rows, Rule::SameLength)?;
        Field::Status.require(self.statuses.len() == rows, Rule::SameLength)?;
        Field::HasTarget.require(
            self.has_target.is_none_or(|all| all.len() == rows),
            Rule::SameLength,
        )
    }
}

impl<T: Float> Launcher<T> {
    /// [`Missile::step`](crate::Missile::step) for many missiles of this kind at once, in place.
    ///
    /// A row with an error does not move. The call itself fails, and writes nothing, if the columns
    /// differ in length, or `dt` or a setting is bad. Drifting and [`LostTarget::GoToLastSeen`]
    /// need more state than the columns hold, and are refused. With a weave or a lock cone it runs
    /// a row at a time.
    pub fn step_batch<V: Vector<T, N>, const N: usize>(
        &self,
        missiles: Missiles<'_, V, T, N>,
        targets: Targets<'_, V, T, N>,
        dt: T,
        errors: &mut [Option<Error>],
    ) -> Result<(), Error> {
        missiles.check(errors.len())?;
        targets.check(errors.len())?;
        self.check()?;
        Field::Dt.not_negative(dt)?;
        Field::Drift.require(!self.drifts, Rule::NotInBatch)?;
        Field::LostTarget.require(self.lost_target == LostTarget::FlyOn, Rule::NotInBatch)?;
        let mut swarm = Swarm {
            launcher: self,
            missiles,
            targets,
            dt,
            errors,
        };
        if self.weave.is_none() && self.lock_cone.is_none() && dt > T::ZERO {
            T::run_wide(swarm);
        } else {
            (0..swarm.errors.len()).for_each(|row| swarm.step_alone(row));
        }
        Ok(())
    }
}

struct Swarm<'a, 'm, V, T: Float, const N: usize> {
    launcher: &'a Launcher<T>,
    missiles: Missiles<'m, V, T, N>,
    targets: Targets<'a, V, T, N>,
    dt: T,
    errors: &'a mut [Option<Error>],
}

impl<V: Vector<T, N>, T: Float, const N: usize> LaneJob<T> for Swarm<'_, '_, V, T, N> {
    #[inline(always)]
    fn run<L: Lane<Scalar = T>>(mut self, lanes: L) {
        let launcher = Launcher {
            ignored: if N == 2 {
                Some(Axis::Z)
            } else {
                self.launcher.ignored
            },
            ..*self.launcher
        };
        let substeps = launcher.substeps(self.dt);
        let zero = lanes.lit(0.0);
        let position_scratch = &mut None;
        let direction_scratch = &mut None;
        let speed_scratch = &mut None;
        let age_scratch = &mut None;
        let mark_scratch = &mut [None; 2];
        for rows in blocks(self.errors.len()) {
            let missiles = &mut self.missiles;
            let is_flying = block::flags(&missiles.statuses[rows.clone()], |&status| {
                status == MissileStatus::Flying
            });
            let has_target = missiles
                .has_target
                .map(|all| block::flags(&all[rows.clone()], |&has| has));
            let mut speed_column = VectorsMut::<[T; 1], T, 1>::columns([missiles.speeds]);
            let mut age_column = VectorsMut::<[T; 1], T, 1>::columns([missiles.ages]);
            let [first, second] = mark_scratch;
            let mut flock = Flock {
                launcher: &launcher,
                dt: self.dt,
                substeps,
                positions: missiles.positions.edit(&rows, position_scratch),
                directions: missiles.directions.edit(&rows, direction_scratch),
                speeds: speed_column.edit(&rows, speed_scratch),
                ages: age_column.edit(&rows, age_scratch),
                marks: self.targets.positions.block(&rows, first),
                velocities: self.targets.velocities.block(&rows, second),
                has_target: has_target.as_ref(),
            };
            // Those that need a search are packed together, so that a few do not hold up every pack.
            let mut left = RowSet::default();
            for row in packs::<L>(&rows) {
                let is_flying = lanes.load(&is_flying[row..]).is_gt(lanes.lit(0.0));
                if is_flying.any() {
                    left.add(is_flying & !flock.step(lanes, &row, is_flying, 0), row);
                }
            }
            for rounds in [FEW_ROUNDS, ALL_ROUNDS] {
                let (mut listed, mut count) = ([0; BLOCK], 0);
                left.drain(&rows, |row| (listed[count], count) = (row as u8, count + 1));
                for members in listed[..count].chunks(L::WIDTH) {
                    // The first fills any lanes that are left over.
                    let mut pack = [members[0]; WIDEST];
                    pack[..members.len()].copy_from_slice(members);
                    let moved = flock.step(lanes, &pack, zero.is_le(zero), rounds).bits();
                    for (lane, &row) in members.iter().enumerate() {
                        left.add(moved >> lane & 1 == 0, row.into());
                    }
                }
            }
            missiles.positions.flush(&rows, position_scratch);
            missiles.directions.flush(&rows, direction_scratch);
            speed_column.flush(&rows, speed_scratch);
            age_column.flush(&rows, age_scratch);
            block::clear_errors(&mut self.errors[rows.clone()]);
            left.drain(&rows, |row| self.step_alone(rows.start + row));
        }
    }
}

/// One block's columns.
struct Flock<'a, T: Float, const N: usize> {
    launcher: &'a Launcher<T>,
    dt: T,
    substeps: u32,
    positions: BlockMut<'a, T, N>,
    directions: BlockMut<'a, T, N>,
    speeds: BlockMut<'a, T, 1>,
    ages: BlockMut<'a, T, 1>,
    marks: Block<'a, T, N>,
    velocities: Block<'a, T, N>,
    has_target: Option<&'a [T; BLOCK]>,
}

impl<T: Float, const N: usize> Flock<'_, T, N> {
    /// Moves the flying rows of a pack that only cruise, and gives which those are.
    #[inline(always)]
    fn step<L: Lane<Scalar = T>>(
        &mut self,
        lanes: L,
        pack: &impl Members,
        is_flying: L::Mask,
        rounds: usize,
    ) -> L::Mask {
        let zero = lanes.lit(0.0);
        let body = Body {
            position: pack.load(lanes, &self.positions).resize(),
            direction: pack.load(lanes, &self.directions).resize(),
            speed: pack.load(lanes, &self.speeds).0[0],
        };
        let age = pack.load(lanes, &self.ages).0[0];
        let mut mark = Mark {
            position: pack.load(lanes, &self.marks).resize(),
            velocity: pack.load(lanes, &self.velocities).resize(),
        };
        let mut sees = zero.is_le(zero);
        if let Some(has_target) = self.has_target {
            sees = pack.load(lanes, &[has_target]).0[0].is_gt(zero);
            mark.position = VecN::select(sees, mark.position, body.position + body.direction);
            mark.velocity = VecN::select(sees, mark.velocity, VecN::ZERO.splat(lanes));
        }
        let (moved, older, cruises) =
            self.launcher
                .cruise(body, age, (mark, sees), self.dt, self.substeps, rounds);
        let moves = is_flying & cruises;
        pack.store(
            VecN::select(moves, moved.position, body.position).resize(),
            &mut self.positions,
        );
        pack.store(
            VecN::select(moves, moved.direction, body.direction).resize(),
            &mut self.directions,
        );
        pack.store(
            VecN([L::select(moves, moved.speed, body.speed)]),
            &mut self.speeds,
        );
        pack.store(VecN([L::select(moves, older, age)]), &mut self.ages);
        moves
    }
}

impl<V: Vector<T, N>, T: Float, const N: usize> Swarm<'_, '_, V, T, N> {
    #[inline(never)]
    fn step_alone(&mut self, row: usize) {
        self.errors[row] = None;
        if self.missiles.statuses[row] == MissileStatus::Flying {
            self.errors[row] = self.try_step(row).err();
        }
    }

    fn try_step(&mut self, row: usize) -> Result<(), Error> {
        let Missiles {
            positions,
            directions,
            speeds,
            ages,
            statuses,
            has_target,
        } = &mut self.missiles;
        let mut missile = self.launcher.launch(
            positions.as_vectors().row(row),
            directions.as_vectors().row(row),
        );
        missile.resume(speeds[row], ages[row])?;
        // A row keeps the speed that it is given.
        missile.launcher.speed = T::ZERO;
        let target = Target::at(self.targets.positions.row(row))
            .with_velocity(self.targets.velocities.row(row));
        statuses[row] = missile.step(
            has_target.is_none_or(|all| all[row]).then_some(target),
            self.dt,
        )?;
        if self.dt > T::ZERO {
            positions.set_row(row, missile.position());
            directions.set_row(row, missile.direction());
            speeds[row] = missile.speed();
            ages[row] = missile.age();
        }
        Ok(())
    }
}
