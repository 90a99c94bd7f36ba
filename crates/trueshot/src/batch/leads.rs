//! Runs a gun's kernel over one block of rows.

use super::block::{BLOCK, Block, BlockMut, Members, RowSet, load, packs, store};
use super::gathered;
use crate::gun::kernels::Kernel;
use crate::gun::kernels::curved::Curved;
use crate::gun::kernels::root::Root;
use crate::gun::kernels::rows::{Fit, Fittings, Lead, Outcome, Rows};
use crate::math::{Lane, Mask, VecN};
use crate::{Axis, Error, Float, Gun};
use core::ops::Range;

#[derive(Clone, Copy)]
pub(super) struct Inputs<'a, T, const N: usize> {
    pub speeds: Block<'a, T, 1>,
    pub muzzles: Block<'a, T, N>,
    pub moving: Option<(Block<'a, T, N>, T)>,
    pub positions: Block<'a, T, N>,
    pub velocities: Block<'a, T, N>,
    pub ignored: Option<Axis>,
    pub fittings: Option<Fittings<T>>,
}

pub(super) struct Leads<'a, T, const N: usize> {
    pub directions: BlockMut<'a, T, N>,
    pub times: BlockMut<'a, T, 1>,
    /// The rows that may have no hit.
    pub misses: RowSet,
}

impl<T: Float, const N: usize> Inputs<'_, T, N> {
    #[inline(always)]
    fn rows<L: Lane<Scalar = T>>(&self, lanes: L, row: usize) -> Rows<L, N> {
        self.pack(lanes, &row)
    }

    #[inline(always)]
    pub fn pack<L: Lane<Scalar = T>>(&self, lanes: L, members: &impl Members) -> Rows<L, N> {
        let mut moving = VecN::ZERO.splat(lanes);
        let mut carried = None;
        if let Some((velocities, inherit)) = &self.moving {
            moving = members.load(lanes, velocities);
            carried = Some(moving * lanes.splat(*inherit));
        }
        Rows {
            speed: members.load(lanes, &self.speeds).0[0],
            muzzle: members.load(lanes, &self.muzzles),
            carried,
            position: members.load(lanes, &self.positions),
            velocity: members.load(lanes, &self.velocities),
            fit: match self.fittings {
                Some(fittings) => Some(Fit { fittings, moving }),
                None => None,
            },
        }
        .flatten(self.ignored)
    }

    /// Rows of like distance go together.
    fn by_distance(&self, count: usize) -> [u8; BLOCK] {
        let mut order: [_; BLOCK] = core::array::from_fn(|row| {
            let distance_squared = self.rows(T::ZERO, row).sight().squared();
            (distance_squared.widen().to_bits(), row as u8)
        });
        order[..count].sort_unstable();
        order.map(|(_, row)| row)
    }
}

impl<T: Float, const N: usize> Leads<'_, T, N> {
    #[inline(always)]
    pub fn solve<L: Lane<Scalar = T>, V: Copy>(
        &mut self,
        lanes: L,
        gun: &Gun<V, T>,
        inputs: &Inputs<'_, T, N>,
        rows: &Range<usize>,
    ) {
        // The usual cases get loops of their own, with no branches for what they lack.
        let is_usual =
            inputs.moving.is_none() && inputs.ignored.is_none() && inputs.fittings.is_none();
        let usual = &Inputs {
            moving: None,
            ignored: None,
            fittings: None,
            ..*inputs
        };
        match gun.kernel {
            Kernel::Straight if is_usual => self.solve_straight(lanes, gun.lifetime, usual, rows),
            Kernel::Straight | Kernel::FittedStraight(_) => {
                self.solve_straight(lanes, gun.lifetime, inputs, rows)
            }
            Kernel::Curved(curve) | Kernel::FittedCurved(curve) => {
                let curved = gun.curved(curve);
                match curved.plain() {
                    Some(plain) if is_usual && !plain.is_high => {
                        self.solve_curved(lanes, &plain.on_arc(false), usual, rows);
                    }
                    None if is_usual
                        && !curved.is_high
                        && curved.curve.is_damped()
                        && curved.curve.tick.is_some() =>
                    {
                        self.solve_curved(lanes, &curved.on_arc(false), usual, rows);
                    }
                    _ => self.solve_curved(lanes, &curved, inputs, rows),
                }
                let mut left = [0; BLOCK];
                let mut count = 0;
                { self.misses }.drain(rows, |row| {
                    left[count] = row as u8;
                    count += 1;
                });
                // A copy of the inputs, so that the loops above can keep theirs in registers.
                gathered::solve(self, curved, &{ *inputs }, &left[..count]);
            }
            Kernel::Flown => {
                let Some(flown) = gun.flown(N) else {
                    unreachable!("its rows are solved alone")
                };
                let inputs = &{ *inputs };
                self.misses = RowSet::ALL;
                // A pack takes as long as its longest flight.
                let order = inputs.by_distance(rows.len());
                gathered::solve(self, flown, inputs, &order[..rows.len()]);
            }
            Kernel::General => unreachable!("its rows are solved alone"),
        }
    }

    #[inline(always)]
    fn solve_straight<L: Lane<Scalar = T>>(
        &mut self,
        lanes: L,
        lifetime: Option<T>,
        inputs: &Inputs<'_, T, N>,
        rows: &Range<usize>,
    ) {
        for row in packs::<L::Register>(rows) {
            self.keep(inputs.rows(lanes.register(), row).straight(lifetime), row);
        }
    }

    /// The hasty try. Each stage runs over several packs in turn, since one pack alone would wait on
    /// its own latency.
    #[inline(always)]
    fn solve_curved<L: Lane<Scalar = T>>(
        &mut self,
        lanes: L,
        curved: &Curved<T, N>,
        inputs: &Inputs<'_, T, N>,
        rows: &Range<usize>,
    ) {
        const IN_FLIGHT: usize = 4;
        let mut roots = [Root::closed(lanes); IN_FLIGHT];
        for first in packs::<L>(rows).step_by(IN_FLIGHT) {
            let count = (rows.len() - first).div_ceil(L::WIDTH).min(IN_FLIGHT);
            for i in 0..count {
                roots[i] = curved.start(&inputs.rows(lanes, first + i * L::WIDTH), false);
            }
            for _ in 0..curved.hasty_rounds() {
                for root in &mut roots[..count] {
                    root.hasten(&curved.curve, curved.is_high);
                }
            }
            for i in 0..count {
                let row = first + i * L::WIDTH;
                self.keep(curved.land(&inputs.rows(lanes, row), &roots[i]).lead, row);
            }
        }
    }

    #[inline(always)]
    fn keep<L: Lane<Scalar = T>>(&mut self, lead: Lead<L, N>, row: usize) {
        store(lead.direction, &mut self.directions, row);
        store(VecN([lead.time]), &mut self.times, row);
        if !lead.hits.all() {
            self.misses.add(!lead.hits, row);
        }
    }

    /// Fills `output` with the meeting points, or else the launch velocities.
    #[inline(always)]
    pub fn derive<L: Lane<Scalar = T>>(
        &self,
        lanes: L,
        is_point: bool,
        inputs: &Inputs<'_, T, N>,
        rows: &Range<usize>,
        mut output: BlockMut<'_, T, N>,
    ) {
        for row in packs::<L>(rows) {
            let problem = inputs.rows(lanes, row);
            let time = lanes.load(&self.times[0][row..]);
            let derived = if is_point {
                problem.meeting_point(time)
            } else {
                problem.launch_velocity(load(lanes, &self.directions, row))
            };
            store(
                VecN::select(time.is_gt(lanes.lit(0.0)), derived, VecN::ZERO.splat(lanes)),
                &mut output,
                row,
            );
        }
    }

    /// Turns the codes among the times into errors. Returns the rows that are unsure.
    #[inline(always)]
    pub fn explain(&mut self, rows: &Range<usize>, errors: &mut [Option<Error>]) -> RowSet {
        let mut unsure = RowSet::default();
        self.misses.drain(rows, |row| {
            let code = self.times[0][row];
            self.times[0][row] = code.at_least(T::ZERO);
            errors[row] = Outcome::refusal(code);
            if code == Outcome::Unsure.code(code) {
                unsure.add(true, row);
            }
        });
        unsure
    }
}
