//! Lobs. Each flight time has exactly one shot that hits, so a lob only has to choose the time, and
//! hits however roughly that is done.

use crate::gun::problem::Problem;
use crate::gun::solver::{Aim, Launch, Solver, Throw};
use crate::math::{Lane, Wide, optimize, trig};
use crate::{Angle, Error, Float, Gun, Miss, Shot, Target, Trajectory, Vector};

/// Flight times are tried between these multiples of a plain throw's, each this many times the last,
/// before one is refined.
const SHORTEST: f64 = 1e-4;
const LONGEST: f64 = 1e3;
const GROWTH: f64 = 1.15;
const STEADY_GROWTH: f64 = 3.0;
const TRIES: usize = 120;
const WIDER: f64 = 1.05;

/// What a [`Gun::lob`] should look like. Up is against gravity.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case", bound = "")
)]
#[non_exhaustive]
#[cfg_attr(feature = "bevy_reflect", derive(bevy_reflect::Reflect))]
pub enum Lob<T: Float = f32> {
    /// It lands this many seconds after launch. The only lob that works without gravity.
    Time(T),
    /// Its highest point is this far above the point that you aim from.
    Apex(T),
    /// The barrel points this far above level.
    Elevation(Angle<T>),
    /// It leaves with this much speed along the ground.
    GroundSpeed(T),
    /// The gentlest throw that gets there.
    LeastSpeed,
}

impl<V: Copy, T: Float> Gun<V, T> {
    /// Finds a shot of the given shape, choosing its speed. The gun's speed is the most that it may
    /// use.
    ///
    /// Every setting counts as it does for [`aim`](Self::aim), except the trajectory. For a
    /// turret, or to miss walls, use [`with_lob`](Self::with_lob).
    ///
    /// ```
    /// use trueshot::{Gun, Lob, Target};
    ///
    /// let arm = Gun::new(30.0).with_gravity([0.0, -10.0]);
    /// let grenade = arm.lob([0.0, 0.0], Target::at([12.0, 0.0]), Lob::Time(2.0))?;
    /// assert_eq!(grenade.velocity, [6.0, 10.0]);
    /// # Ok::<(), trueshot::Error>(())
    /// ```
    pub fn lob<const N: usize>(
        &self,
        muzzle: V,
        target: Target<'_, V, T>,
        lob: Lob<T>,
    ) -> Result<Shot<V, T>, Miss<V>>
    where
        V: Vector<T, N>,
    {
        self.with_lob(lob).aim_out_of_line(muzzle, target)
    }
}

impl<V: Vector<T, N>, T: Float, const N: usize> Problem<'_, V, T, N> {
    /// The shape has been checked.
    pub(in crate::gun) fn lob(&self, shape: Lob<T>) -> Result<Throw, Error> {
        if let Some(time) = self.quick_time(shape) {
            self.launch_distance()?;
            return self.allowed_throw(time);
        }
        let up = self.solver().up();
        match shape {
            Lob::Time(time) => {
                self.launch_distance()?;
                self.allowed_throw(time.widen())
            }
            Lob::Apex(height) => {
                let up = up?;
                let top = self.pivot().dot(up) + height.widen();
                self.lob_where(|solver, launch, time| {
                    solver.fly(launch).rise(up, time).position().dot(up) - top
                })
            }
            Lob::Elevation(angle) => {
                let angle = angle.wide_radians();
                let up = up?;
                self.lob_where(|_, Launch { direction, .. }, _| {
                    trig::atan2(direction.dot(up), direction.across(up).length()) - angle
                })
            }
            Lob::GroundSpeed(speed) => {
                let speed = speed.widen();
                let up = up?;
                self.lob_where(|_, launch, _| launch.velocity.across(up).length() - speed)
            }
            Lob::LeastSpeed => {
                let rough = self.solver().roughly();
                let ease = |time: f64| match self.throw(&rough, time) {
                    Ok(throw) if throw.speed >= 0.0 => -throw.speed,
                    _ => f64::NEG_INFINITY,
                };
                let (first, last) = self.times()?;
                let tried = self.between(first, last).map(|time| (ease(time), time));
                let best = tried.reduce(|a, b| if b.0 > a.0 { b } else { a });
                let (_, best) = best.ok_or(Error::OutOfReach)?;
                let growth = self.growth(first, last);
                let [low, high] = [
                    (best / growth).at_least(first),
                    (best * growth).at_most(last),
                ];
                let precision = T::EPS.root().at_least(rough.noise().root());
                self.allowed_throw(optimize::smooth_peak([low, best, high], precision, ease))
            }
        }
    }

    /// The flight time, where there is sure to be only one, so that none need be looked for.
    fn quick_time(&self, shape: Lob<T>) -> Option<f64> {
        let solver = self.solver();
        let time = match shape {
            Lob::Apex(height) => solver.apex_time(self.course(), height.widen(), 4.0 * T::EPS),
            Lob::LeastSpeed => solver.gentlest_time(self.course(), T::EPS.root().at_least(1e-6)),
            Lob::Time(_) | Lob::Elevation(..) | Lob::GroundSpeed(_) => None,
        };
        time.filter(|&time| time <= solver.latest_hit())
    }

    /// The quickest lob that the gun can make for which the `error` of its launch and flight time
    /// is zero.
    fn lob_where(&self, error: impl Fn(&Solver<'_>, Launch, f64) -> f64) -> Result<Throw, Error> {
        let solver = self.solver();
        let error_by = |solver: &Solver<'_>, time: f64| {
            let throw = self.throw(solver, time)?;
            let direction = throw.aim.unit().unwrap_or(Wide::ZERO);
            let launch = solver.launch(self.pivot(), direction, throw.speed);
            let is_lost = solver.is_flown() && !throw.speed.finite();
            Ok::<_, Error>((
                time,
                if is_lost {
                    f64::NAN
                } else {
                    error(solver, launch, time)
                },
            ))
        };
        let rough = &solver.roughly();
        let lob_between = |mut then: (f64, f64), mut now: (f64, f64)| {
            if solver.is_flown() {
                // The true throws may cross a little outside the rough ones.
                (then, now) = (error_by(solver, then.0)?, error_by(solver, now.0)?);
                if !differ(then, now) && then.1.abs() < now.1.abs() {
                    (then, now) = (error_by(solver, then.0 / WIDER)?, then);
                } else if !differ(then, now) {
                    (then, now) = (
                        now,
                        error_by(solver, (now.0 * WIDER).at_most(solver.latest_hit()))?,
                    );
                }
            }
            if !differ(then, now) {
                return Err(Error::OutOfReach);
            }
            let precision = 4.0 * T::EPS + solver.noise();
            let error_at = |time| error_by(solver, time).map(|(_, error)| error);
            let found = optimize::root(then, now, precision, error_at)?;
            // Toward any other target, the error may have jumped over zero.
            let is_sound = self.is_target_steady() && !solver.is_flown();
            if is_sound || error_at(found)?.abs() <= 1e-3 * (now.1 - then.1).abs() {
                self.allowed_throw(found)
            } else {
                Err(Error::OutOfReach)
            }
        };
        let mut refusal = Error::OutOfReach;
        let (first, last) = self.times()?;
        let mut earlier = [(first, f64::NAN); 2];
        for time in self.between(first, last) {
            let now = error_by(rough, time)?;
            let [before, then] = earlier;
            earlier = [then, now];
            let mut brackets = [Some((then, now)).filter(|_| differ(then, now)), None];
            // The error may dip through zero and back between two tries.
            let is_turning = then.1.abs() < now.1.abs() && then.1.abs() < before.1.abs();
            if is_turning && !differ(then, now) && !differ(before, then) {
                let depth =
                    |time| error_by(rough, time).map_or(f64::NAN, |it| -it.1 * then.1.signum());
                let dip = error_by(
                    rough,
                    optimize::smooth_peak([before.0, then.0, now.0], 1e-4, depth),
                )?;
                brackets =
                    [(before, dip), (dip, now)].map(|it| Some(it).filter(|_| differ(then, dip)));
            }
            for (then, now) in brackets.into_iter().flatten() {
                match lob_between(then, now) {
                    Err(Error::OutOfReach) => {}
                    Err(reason) if !matches!(reason, Error::Invalid(_)) => refusal = reason,
                    found => return found,
                }
            }
        }
        Err(refusal)
    }

    /// The flight times that are worth trying. For a steady target, or if throws are dear, those
    /// are the times between the two arcs at full speed.
    fn times(&self) -> Result<(f64, f64), Error> {
        let solver = self.solver();
        let plain_throw = (self.launch_distance()? / solver.gravity().length()).root();
        let latest = solver.latest_hit();
        let shortest = plain_throw.at_most(latest) * SHORTEST;
        let widest = (shortest, (plain_throw * LONGEST).at_most(latest));
        if !(solver.is_flown() || self.is_target_steady()) {
            return Ok(widest);
        }
        let low = match self.meet(Aim::Arc(Trajectory::Low)) {
            Ok(throw) => throw.time,
            Err(Error::OutOfReach | Error::Expired) => return Err(Error::OutOfReach),
            Err(_) if !solver.is_flown() => return Ok(widest),
            Err(reason) => return Err(reason),
        };
        // It is the low arc again if the lifetime ends first.
        let high = self
            .meet(Aim::Arc(Trajectory::High))
            .map_or(low, |throw| throw.time);
        let last = if high > low {
            (high * WIDER).at_most(widest.1)
        } else {
            widest.1
        };
        Ok(((low / WIDER).at_least(shortest).at_most(last), last))
    }

    /// Toward a steady target, a lob's shape changes slowly with its time.
    fn growth(&self, first: f64, last: f64) -> f64 {
        if self.is_target_steady() && !self.solver().is_flown() {
            (last / first).root().within(GROWTH, STEADY_GROWTH) * (1.0 + 1e-9)
        } else {
            GROWTH
        }
    }

    fn between(&self, first: f64, last: f64) -> impl Iterator<Item = f64> {
        let growth = self.growth(first, last);
        let next = move |&time: &f64| (time < last).then(|| (time * growth).at_most(last));
        core::iter::successors(Some(first), next).take(TRIES)
    }

    fn allowed_throw(&self, time: f64) -> Result<Throw, Error> {
        if time > self.solver().latest_hit() {
            return Err(Error::Expired);
        }
        let throw = self.throw(self.solver(), time)?;
        match throw.speed {
            speed if speed < 0.0 => Err(Error::TooClose),
            speed if speed <= self.solver().speed() * (1.0 + T::EPS) => {
                self.shot(&throw).map(|_| throw)
            }
            _ => Err(Error::OutOfReach),
        }
    }
}

/// Whether two times' errors are numbers with opposite signs.
fn differ((_, first): (f64, f64), (_, second): (f64, f64)) -> bool {
    (first > 0.0 && second <= 0.0) || (first <= 0.0 && second > 0.0)
}
