//! Works out the leads of a few dozen sentries together, and then updates each in turn.

use super::block::{load, store};
use crate::gun::kernels::Kernel;
use crate::gun::kernels::rows::{Fit, Rows};
use crate::math::{Lane, LaneJob, Mask, Prefetch, Real, Vec3, VecN};
use crate::turret::Geometry;
use crate::{Error, Float, Gun, Orders, Scene, Seen, Sentry, Vector};
use core::borrow::BorrowMut;

/// A multiple of every lane width, and few enough to stay in the cache until their turn.
const SQUAD: usize = 32;
/// The sentries of a squad that have yet other kinds of gun find their own leads.
const MOST_KINDS: usize = 4;

/// A gun, its barrel's length, and a bit for each row that has it.
type Kind<'a, V, T> = (&'a Gun<V, T>, f64, u32);
type Columns<T, const N: usize> = [[T; SQUAD]; N];

impl<V: Copy, T: Float> Sentry<V, T> {
    /// [`update`](Self::update) for many sentries in one scene, with the same bits. It hands each one's
    /// index and orders to `obey`, in order. An error spoils only its own sentry.
    ///
    /// They may be sentries, references to them, or anything of your own that lends one.
    pub fn update_batch<const N: usize>(
        sentries: &mut [impl BorrowMut<Self>],
        scene: &Scene<'_, V, T>,
        dt: T,
        mut obey: impl FnMut(usize, Result<&Orders<V, T>, Error>),
    ) where
        V: Vector<T, N>,
    {
        let mut squad = Squad::new();
        for start in (0..sentries.len()).step_by(SQUAD) {
            let end = sentries.len().min(start + SQUAD);
            squad.lead(&sentries[start..end], scene, dt);
            for (row, index) in (start..end).enumerate() {
                if let Some(later) = sentries.get(index + SQUAD) {
                    later.borrow().prefetch(Prefetch::HERE);
                }
                if let Some(sooner) = sentries.get(index + SQUAD - 8) {
                    sooner.borrow().prefetch_target(scene);
                }
                let sentry: &mut Self = sentries[index].borrow_mut();
                let lead = squad.lead_of(row, sentry);
                let orders = sentry.update_led(scene, squad.targets[row], lead, dt);
                obey(index, orders.as_ref().map_err(|error| *error));
            }
        }
    }
}

struct Squad<'a, V, T, const N: usize> {
    targets: [Option<&'a Seen<'a, V, T>>; SQUAD],
    speeds: Columns<T, 1>,
    muzzles: Columns<T, N>,
    shooter_velocities: Columns<T, N>,
    positions: Columns<T, N>,
    velocities: Columns<T, N>,
    directions: Columns<T, N>,
    /// The same, as each hull sees them, and then their yaws and elevations.
    local: Columns<f64, 3>,
    bearings: Columns<f64, 2>,
    /// A bit for each row that has a lead.
    hits: u32,
}

impl<'a, V: Vector<T, N>, T: Float, const N: usize> Squad<'a, V, T, N> {
    fn new() -> Self {
        Self {
            targets: [None; SQUAD],
            speeds: [[T::ZERO; SQUAD]],
            muzzles: [[T::ZERO; SQUAD]; N],
            shooter_velocities: [[T::ZERO; SQUAD]; N],
            positions: [[T::ZERO; SQUAD]; N],
            velocities: [[T::ZERO; SQUAD]; N],
            directions: [[T::ZERO; SQUAD]; N],
            local: [[0.0; SQUAD]; 3],
            bearings: [[0.0; SQUAD]; 2],
            hits: 0,
        }
    }

    fn lead(&mut self, all: &[impl BorrowMut<Sentry<V, T>>], scene: &Scene<'a, V, T>, dt: T) {
        let mut kinds: [Option<Kind<'_, V, T>>; MOST_KINDS] = [None; MOST_KINDS];
        self.hits = 0;
        for (row, sentry) in all.iter().map(|it| it.borrow()).enumerate() {
            let gun = &sentry.gun;
            self.targets[row] = sentry.routine_target(scene, dt);
            if self.targets[row].is_none() {
                Prefetch::HERE.all(&sentry.gunner);
            }
            let aim = self.targets[row].map(|it| sentry.routine_aim(it));
            let (Some(aim), Ok(geometry)) = (
                aim.filter(|it| gun.sees_steadily(it)),
                &sentry.turret.geometry,
            ) else {
                continue;
            };
            let Some(ahead) = geometry.axial_length() else {
                continue;
            };
            let is_own = |kind: &&mut Option<Kind<'_, V, T>>| {
                kind.is_none_or(|(other, length, _)| {
                    length == ahead && gun.shares_kernel_with(other)
                })
            };
            if let Some(kind) = kinds.iter_mut().find(is_own) {
                kind.get_or_insert((gun, ahead, 0)).2 |= 1 << row;
                put(&mut self.speeds, row, VecN([gun.speed]));
                put(&mut self.muzzles, row, VecN::narrow(geometry.origin));
                put(
                    &mut self.shooter_velocities,
                    row,
                    gun.shooter_velocity.resize(),
                );
                put(&mut self.positions, row, aim.position.resize());
                put(&mut self.velocities, row, aim.velocity.resize());
            }
        }
        for (gun, ahead, rows) in kinds.into_iter().flatten() {
            if gun.barrel >= T::ZERO {
                let gun = &gun.with_barrel(gun.barrel + T::narrow(ahead));
                T::run_wide(Leading {
                    squad: self,
                    gun,
                    rows,
                });
            }
        }
        for (row, sentry) in all.iter().map(|it| it.borrow()).enumerate() {
            if let Ok(geometry) = &sentry.turret.geometry {
                put(
                    &mut self.local,
                    row,
                    geometry.hull.local(get(&self.directions, row).widen()),
                );
            }
        }
        f64::run_wide(Bearing(&self.local, &mut self.bearings));
    }

    #[inline(always)]
    fn lead_of(&self, row: usize, sentry: &Sentry<V, T>) -> Option<[f64; 2]> {
        let geometry = sentry
            .turret
            .geometry
            .as_ref()
            .ok()
            .filter(|_| self.hits >> row & 1 == 1)?;
        let (local, bearing) = (get(&self.local, row), get(&self.bearings, row).0);
        Some(geometry.angles_at(local, bearing, sentry.turret.angles()[0]))
    }
}

/// The first try of one kind of gun's kernel, which is all that a hit needs.
struct Leading<'a, 's, V, T: Float, const N: usize> {
    squad: &'a mut Squad<'s, V, T, N>,
    gun: &'a Gun<V, T>,
    rows: u32,
}

impl<V: Copy, T: Float, const N: usize> LaneJob<T> for Leading<'_, '_, V, T, N> {
    #[inline(always)]
    fn run<L: Lane<Scalar = T>>(self, lanes: L) {
        let Self { squad, gun, .. } = self;
        for first in (0..SQUAD).step_by(L::WIDTH) {
            let own = u64::from(self.rows >> first) & ((1 << L::WIDTH) - 1);
            if own == 0 {
                continue;
            }
            let moving = load(lanes, &squad.shooter_velocities, first);
            let rows = Rows {
                speed: load(lanes, &squad.speeds, first).0[0],
                muzzle: load(lanes, &squad.muzzles, first),
                carried: Some(moving * lanes.splat(gun.inherit)),
                position: load(lanes, &squad.positions, first),
                velocity: load(lanes, &squad.velocities, first),
                fit: gun.fittings().map(|fittings| Fit { fittings, moving }),
            }
            .flatten(gun.ignored);
            let lead = match gun.kernel {
                Kernel::Straight | Kernel::FittedStraight(_) => rows.straight(gun.lifetime),
                Kernel::Curved(curve) | Kernel::FittedCurved(curve) => {
                    gun.curved(curve).solve_hastily(&rows)
                }
                Kernel::Flown | Kernel::General => return,
            };
            let mut directions = [[T::ZERO; SQUAD]; N];
            store(lead.direction, &mut directions, first);
            let hits = ((lead.hits.bits() & own) << first) as u32;
            for row in (first..first + L::WIDTH).filter(|row| hits >> row & 1 == 1) {
                put(&mut squad.directions, row, get(&directions, row));
            }
            squad.hits |= hits;
        }
    }
}

struct Bearing<'a>(&'a Columns<f64, 3>, &'a mut Columns<f64, 2>);

impl LaneJob<f64> for Bearing<'_> {
    #[inline(always)]
    fn run<L: Lane<Scalar = f64>>(self, lanes: L) {
        for first in (0..SQUAD).step_by(L::WIDTH) {
            let local: Vec3<L> = load(lanes, self.0, first);
            store(VecN(Geometry::bearing(local)), self.1, first);
        }
    }
}

#[inline(always)]
fn put<T: Float, const N: usize>(columns: &mut Columns<T, N>, row: usize, vector: VecN<T, N>) {
    store(vector, columns, row % SQUAD);
}

#[inline(always)]
fn get<T: Float, const N: usize>(columns: &Columns<T, N>, row: usize) -> VecN<T, N> {
    load(T::ZERO, columns, row % SQUAD)
}
