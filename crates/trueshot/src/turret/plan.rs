//! When a turret will be ready: it rehearses what `track` will do, in as few steps as it can.

use super::geometry::Geometry;
use super::motor::wrapped;
use super::pointing::Mark;
use super::solution::Solution;
use crate::gun::envelope::{Envelope, Swing};
use crate::gun::line_of_fire::Lookout;
use crate::gun::way::Way;
use crate::math::{Lane, Vec3, VecN};
use crate::{Error, Float, Gun, LineOfFire, Miss, Shot, Target, Turret, Vector};

const MOST_STEPS: usize = 400;
/// A wait is settled to this many seconds.
pub(super) const PRECISION: f64 = 1e-3;
/// No step needs to be finer than a game's.
const FRAME: f64 = 1.0 / 60.0;
/// A step is too long if the aim moves by more radians than this,
const LONGEST_TURN: f64 = 0.5;
/// or strays from its course by more than this, or than this share of the way still to go.
const STRAY: f64 = 1e-3;
const STRAY_SHARE: f64 = 0.05;
/// The seconds that it will wait for an aim to come out of a blind spot, or from behind a stop.
const PATIENCE: f64 = 3.0;

/// When a [`Turret`] could first fire at a target, and the shot that it would fire then.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Plan<V, T = f32> {
    /// The seconds that the mount needs to come round.
    pub wait: T,
    /// The shot, with the trigger pulled after the wait.
    pub shot: Shot<V, T>,
}

impl<V: Copy, T: Float> Turret<V, T> {
    /// When [`track`](Self::track) would be on target, and the shot then. It changes nothing.
    ///
    /// It refuses a target that `track` would refuse now, or that would get away before the mount
    /// came round. It waits up to 3 seconds for one that passes through a blind spot. It takes the
    /// hull to keep its orientation meanwhile.
    pub fn plan<const N: usize>(
        &self,
        gun: &Gun<V, T>,
        target: Target<'_, V, T>,
    ) -> Result<Plan<V, T>, Miss<V>>
    where
        V: Vector<T, N>,
    {
        self.plan_clear(gun, target, &LineOfFire::new())
    }

    /// Like [`plan`](Self::plan), for [`track_clear`](Self::track_clear). The line must be clear
    /// now, and after the wait.
    pub fn plan_clear<const N: usize>(
        &self,
        gun: &Gun<V, T>,
        target: Target<'_, V, T>,
        line: &LineOfFire<'_, V, T>,
    ) -> Result<Plan<V, T>, Miss<V>>
    where
        V: Vector<T, N>,
    {
        Planner::new(self, gun, line)?.plan(&target, 0.0)
    }
}

/// A turret and a gun, checked once for many targets.
pub(crate) struct Planner<'a, V, T: Float> {
    turret: &'a Turret<V, T>,
    geometry: Geometry,
    gun: &'a Gun<V, T>,
    lookout: Lookout<'a, V, T>,
}

impl<'a, V: Copy, T: Float> Planner<'a, V, T> {
    pub fn new(
        turret: &'a Turret<V, T>,
        gun: &'a Gun<V, T>,
        line: &LineOfFire<'a, V, T>,
    ) -> Result<Self, Error> {
        Ok(Self {
            turret,
            geometry: *turret.geometry()?,
            gun,
            lookout: Lookout::on_mount(line, turret.geometry()?.origin)?,
        })
    }

    pub fn envelope<const N: usize>(&self) -> Result<Envelope, Error>
    where
        V: Vector<T, N>,
    {
        let pull = self.lookout.pull(self.gun);
        Envelope::new(
            self.gun,
            self.geometry.origin,
            self.geometry.sweep(),
            pull.as_ref(),
        )
    }

    pub fn swing(&self) -> Swing {
        let [yaw, pitch] = self.turret.motors.each_ref().map(|motor| motor.max_rate);
        Swing {
            direction: self.geometry.barrel(self.turret.angles()).1,
            // With an axis left out, a tilted barrel may seem to turn at any rate.
            rate: match self.gun.ignored {
                Some(_) => f64::INFINITY,
                None => VecN([yaw, pitch]).length(),
            },
        }
    }

    /// For a gun that is loaded in `ready` seconds. The shot is for then, if the wait is shorter.
    pub fn plan<const N: usize>(
        &self,
        target: &Target<'_, V, T>,
        ready: f64,
    ) -> Result<Plan<V, T>, Miss<V>>
    where
        V: Vector<T, N>,
    {
        let now = self
            .turret
            .solve(&self.geometry, self.gun, target, &self.lookout)?;
        // The line of fire is too dear to look along at every step, so an arc that it forced is kept.
        let mut way = None;
        if !self.lookout.is_open() && now.refusal.is_none() {
            let open = self.lookout.without_obstacles();
            let free = self.turret.solve(&self.geometry, self.gun, target, &open)?;
            way = (free.way != now.way).then_some(now.way);
        }
        let rehearsal = Rehearsal {
            planner: self,
            target,
            way,
        };
        rehearsal.plan(now, ready).map_err(|reason| {
            let direction = self.geometry.barrel(now.angles).1;
            Miss {
                reason,
                fallback: (!matches!(reason, Error::Invalid(_)))
                    .then(|| Vec3::<T>::narrow(direction).write()),
            }
        })
    }
}

struct Rehearsal<'a, V, T: Float> {
    planner: &'a Planner<'a, V, T>,
    target: &'a Target<'a, V, T>,
    way: Option<Way<T>>,
}

impl<V: Copy, T: Float> Rehearsal<'_, V, T> {
    fn plan<const N: usize>(&self, now: Solution<V, T>, ready: f64) -> Result<Plan<V, T>, Error>
    where
        V: Vector<T, N>,
    {
        let Planner {
            turret,
            gun,
            lookout,
            ..
        } = self.planner;
        let (wait, mut solution) = match now.refusal {
            None if turret.is_at(now.angles) => (0.0, now),
            None | Some(Error::BlindSpot) => self.catch(now)?,
            Some(reason) => return Err(reason),
        };
        if ready > wait {
            solution = self.solve_after(turret, ready)?;
        }
        let shot = solution.allowed()?;
        let later = wait.at_least(ready);
        if later > 0.0
            && let Some(reason) = lookout.after(later).refusal(gun, &shot)?
        {
            return Err(reason);
        }
        Ok(Plan {
            wait: T::narrow(wait),
            shot,
        })
    }

    /// Each step is as long as the mount would need if the aim kept its rates, and is cut short if
    /// the aim turns out not to.
    fn catch<const N: usize>(
        &self,
        mut solution: Solution<V, T>,
    ) -> Result<(f64, Solution<V, T>), Error>
    where
        V: Vector<T, N>,
    {
        let mut turret = *self.planner.turret;
        let mut aim = Mark::still(solution.angles);
        let mut last: Option<([f64; 2], f64)> = None;
        let mut time = 0.0;
        let mut last_allowed = 0.0;
        let mut longest = FRAME;
        for _ in 0..MOST_STEPS {
            let needed = turret.slew_time(turret.wait_for(aim, solution.refusal));
            let is_outrun = turret.is_outrun(aim);
            let step = match solution.refusal {
                Some(reason) if !reason.may_pass() || time - last_allowed > PATIENCE => {
                    return Err(reason);
                }
                Some(_) => longest.at_most(PATIENCE / 4.0),
                None if !T::narrow(time + needed).finite() => break,
                None if is_outrun || last.is_none() => needed.at_least(FRAME).at_most(longest),
                None if needed <= PRECISION => return Ok((time, solution)),
                None => needed.at_most(longest),
            };
            let next = self.solve_after(&turret, time + step)?;
            let turned = [0, 1].map(|i| wrapped(next.angles[i] - aim.angles[i]));
            let is_rough = (0..2).any(|i| {
                let gap = wrapped(aim.angles[i] - turret.motors[i].radians()).abs();
                let stray = (turned[i] - aim.rates[i] * step).abs();
                turned[i].abs() > LONGEST_TURN || stray > STRAY.at_least(STRAY_SHARE * gap)
            });
            if step > FRAME && (is_rough || next.refusal != solution.refusal) {
                longest = (step / 2.0).at_least(FRAME);
                continue;
            }
            let chord = turned.map(|turned| turned / step);
            aim = Mark {
                angles: next.angles,
                rates: chord,
            };
            (0..2).for_each(|i| turret.motors[i].expect(aim.angles[i]));
            turret.drive(turret.wait_for(aim, next.refusal), step);
            // A chord has the rate of its middle.
            if let Some((before, span)) = last.filter(|_| !is_rough) {
                let ahead = step / (step + span);
                aim.rates = [0, 1].map(|i| chord[i] + (chord[i] - before[i]) * ahead);
            }
            longest = if last.is_none() {
                f64::INFINITY
            } else {
                2.0 * longest
            };
            last = Some((chord, step));
            time += step;
            solution = next;
            if solution.refusal.is_none() {
                last_allowed = time;
            }
        }
        Err(solution.refusal.unwrap_or(Error::OutsideLimits))
    }

    fn solve_after<const N: usize>(
        &self,
        turret: &Turret<V, T>,
        time: f64,
    ) -> Result<Solution<V, T>, Error>
    where
        V: Vector<T, N>,
    {
        let Planner { gun, geometry, .. } = self.planner;
        let target = self.target.after(T::narrow(time));
        let target = target.map_err(|_| Error::OutOfReach)?;
        let sailing = gun.shooter_velocity.resize::<N>().resize::<3>().widen();
        let geometry = Geometry {
            origin: geometry.origin + sailing.flatten(gun.ignored) * time,
            ..*geometry
        };
        let open = &self.planner.lookout.without_obstacles();
        match self.way {
            Some(way) => turret.solve_way(&geometry, gun, &target, open, way),
            None => turret.solve(&geometry, gun, &target, open),
        }
    }
}

impl Error {
    /// Whether a target that is refused for this may be back in a moment.
    fn may_pass(self) -> bool {
        matches!(
            self,
            Self::OutsideLimits | Self::BlindSpot | Self::TooClose | Self::NoDirection
        )
    }
}
