//! Where a missile expects to meet its target, and whether it will.

use super::memory::Seen;
use super::open_space::Mark;
use crate::error::Field;
use crate::math::{Lane, Vec3, Wide};
use crate::motion::Course;
use crate::{Error, Float, Guidance, Launcher, Learner, Missile, MissileStatus, Target, Vector};

/// The most secant steps for the time of a meeting, and the share of it that is near enough. The next step starts afresh, so few will do.
const ROUNDS: usize = 6;
const SETTLED: f64 = 0.02;
/// In seconds: how often a learner is asked, and the furthest ahead.
const ASKS_EVERY: f64 = 0.1;
const FURTHEST_ASKED: f64 = 2.0;
/// A trial flight turns by this many radians a step, takes at most this many seconds for one, and at most this many steps.
const TRIAL_TURN: f64 = 0.2;
const LONGEST_STEP: f64 = 0.1;
const MOST_STEPS: f64 = 600.0;

impl<V: Copy, T: Float> Missile<V, T> {
    /// Makes it lead by what a learner expects of its target. Call it before every step. It asks the learner ten times a second.
    pub fn heed<const N: usize>(&mut self, learner: &Learner<V, T>) -> Result<(), Error>
    where
        V: Vector<T, N>,
    {
        self.check()?;
        let is_due = self
            .memory
            .advice
            .is_none_or(|(_, age)| age.widen() >= ASKS_EVERY);
        let Some(mark) = self.memory.expected.filter(|_| is_due) else {
            return Ok(());
        };
        let velocity = self.memory.advice.map_or(Vec3::ZERO, |it| it.0);
        let time = self
            .time_to_meet(&Mark { velocity, ..mark })
            .within(T::narrow(ASKS_EVERY), T::narrow(FURTHEST_ASKED));
        let (mut sum, mut chances) = (Wide::ZERO, 0.0);
        for future in learner.futures(time)? {
            let [from, to] = [future.position_at(T::ZERO)?, future.position_at(time)?]
                .map(|it| Vec3::<T>::read(it).widen());
            sum = sum + (to - from) * future.chance().widen();
            chances += future.chance().widen();
        }
        let mean = Vec3::<T>::narrow(sum / (chances * time.widen()));
        self.memory.advice = mean.finite().then_some((mean, T::ZERO));
        Ok(())
    }

    /// It also checks the target.
    #[inline(always)]
    pub(super) fn see<const N: usize>(
        &self,
        target: &Target<'_, V, T>,
        dt: T,
    ) -> Result<Seen<T>, Error>
    where
        V: Vector<T, N>,
    {
        let (position, velocity) = (target.position, target.velocity);
        let steady = Seen {
            mark: Mark { position, velocity },
            next: velocity,
            until_met: velocity,
        };
        match target.is_steady() && position.finite() && velocity.finite() {
            true => Ok(steady),
            false => self.see_unsteady(target, steady, dt),
        }
    }

    #[inline(never)]
    fn see_unsteady<const N: usize>(
        &self,
        target: &Target<'_, V, T>,
        mut seen: Seen<T>,
        dt: T,
    ) -> Result<Seen<T>, Error>
    where
        V: Vector<T, N>,
    {
        let course = Course::new(target, target.position.widen(), None)?;
        if dt == T::ZERO {
            return Ok(seen);
        }
        let mean = |time: f64| {
            Field::TargetVelocity.vector(Vec3::<T>::narrow(course.position(time)? * (1.0 / time)))
        };
        seen.mark.velocity = mean(dt.widen())?;
        seen.next = mean(2.0 * dt.widen()).map_or(seen.mark.velocity, |both| {
            both + (both - seen.mark.velocity)
        });
        let place_at = |time| Some(course.position(time).ok()? + target.position.widen());
        seen.until_met = self
            .lead_velocity(place_at, dt.widen())
            .unwrap_or(seen.mark.velocity);
        Ok(seen)
    }

    /// A target's mean velocity until the first time t at which late(t) = (the time to fly to its place at t) - t is zero.
    fn lead_velocity(
        &self,
        place_at: impl Fn(f64) -> Option<Wide>,
        soonest: f64,
    ) -> Option<Vec3<T>> {
        let late = |time: f64| {
            let mark = Mark {
                position: Vec3::narrow(place_at(time)?),
                velocity: Vec3::ZERO,
            };
            Some(self.time_to_meet(&mark).widen() - time)
        };
        let latest = (self.launcher.lifetime - self.age).widen();
        let mut last = (0.0, late(0.0)?);
        let mut time = last.1.at_most(latest).at_least(soonest);
        for _ in 0..ROUNDS {
            let gap = late(time)?;
            if gap.abs() <= SETTLED * time {
                break;
            }
            // It at most doubles, so as not to leap past the first meeting.
            let slope = ((last.1 - gap) / (time - last.0)).at_least(0.0);
            last = (time, gap);
            time = (time + gap / slope)
                .within(0.5 * time, 2.0 * time)
                .at_most(latest)
                .at_least(soonest);
        }
        Some(Vec3::narrow(
            (place_at(time)? - place_at(0.0)?) * (1.0 / time),
        ))
        .filter(|it| it.finite())
    }

    #[inline(never)]
    pub(super) fn time_to_meet(&self, mark: &Mark<T>) -> T {
        self.launcher
            .foresee(&self.body(), mark, T::narrow(1e-3))
            .lead
    }

    /// The seconds until it hits, if it is already on a straight way to that.
    fn time_on_course(&self, mark: &Mark<T>) -> Option<T> {
        let launcher = &self.launcher;
        let is_plain = launcher.guidance == Guidance::Intercept
            && !launcher.drifts
            && launcher.weave.is_none()
            && self.shooter.is_none();
        let course = launcher.foresee(&self.body(), mark, T::narrow(1e-3));
        let is_on_course = is_plain
            && self.has_lock
            && self.speed == launcher.max_speed
            && course.is_direct
            && course.turn.angle < T::narrow(1e-3);
        let closing = (self.direction * self.speed - mark.velocity)
            .flatten(launcher.ignored)
            .length();
        is_on_course.then(|| (course.lead - launcher.hit_radius / closing).at_least(T::ZERO))
    }

    /// The seconds until it would hit `target` in open space, if that moves as it is told to. It flies a copy to find out.
    ///
    /// The error is [`Error::Expired`] if its lifetime would run out with the lock held, and [`Error::OutsideLimits`] if it would lose that.
    pub fn time_to_hit<const N: usize>(&self, target: Target<'_, V, T>) -> Result<T, Error>
    where
        V: Vector<T, N>,
    {
        self.check()?;
        let course = Course::new(&target, Wide::ZERO, None)?;
        let mut trial = *self;
        let life_left = (self.launcher.lifetime - self.age).widen();
        let dt = (TRIAL_TURN / self.launcher.turn_rate.wide_radians())
            .at_most(LONGEST_STEP)
            .at_least(life_left / MOST_STEPS);
        let mut place = target.position.widen();
        for step in 1..=MOST_STEPS as u32 + 1 {
            let now = f64::from(step - 1) * dt;
            let next = course.position(now + dt)?;
            let mark = Mark {
                position: Vec3::narrow(place),
                velocity: Vec3::narrow((next - place) * (1.0 / dt)),
            };
            let lead = || trial.lead_velocity(|time| course.position(now + time).ok(), dt);
            let until_met = (!target.is_steady())
                .then(lead)
                .flatten()
                .unwrap_or(mark.velocity);
            // On a steady course it need fly no further.
            if let Some(time) = trial
                .time_on_course(&mark)
                .filter(|_| target.is_steady() && step > 1)
            {
                let flown = trial.age - self.age + time;
                return if flown.widen() <= life_left {
                    Ok(flown)
                } else {
                    Err(Error::Expired)
                };
            }
            // Its motion was told, so none of it is a swerve.
            trial.memory.expected = if trial.has_lock {
                Some(mark)
            } else {
                trial.memory.expected
            };
            match trial.fly_seen::<N>(
                Some(Seen {
                    mark,
                    next: mark.velocity,
                    until_met,
                }),
                T::narrow(dt),
                None,
            )? {
                MissileStatus::Hit => return Ok(trial.age - self.age),
                MissileStatus::Flying => place = next,
                _ => break,
            }
        }
        Err(if trial.has_lock {
            Error::Expired
        } else {
            Error::OutsideLimits
        })
    }
}

impl<T: Float> Launcher<T> {
    /// Whether, and after how many seconds, a launch from here would hit, as for [`Missile::time_to_hit`].
    ///
    /// ```
    /// use trueshot::{Angle, Error, Launcher, Target};
    ///
    /// let launcher = Launcher::new(20.0, Angle::degrees(180.0), 0.5).with_lifetime(3.0);
    /// let jet = |speed| Target::at([40.0, 0.0]).with_velocity([speed, 0.0]);
    /// assert!(launcher.time_to_hit([0.0, 0.0], [1.0, 0.0], jet(5.0))? < 2.7);
    /// assert_eq!(launcher.time_to_hit([0.0, 0.0], [1.0, 0.0], jet(10.0)), Err(Error::Expired));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn time_to_hit<V: Vector<T, N>, const N: usize>(
        &self,
        position: V,
        direction: V,
        target: Target<'_, V, T>,
    ) -> Result<T, Error> {
        self.launch(position, direction).time_to_hit(target)
    }
}
