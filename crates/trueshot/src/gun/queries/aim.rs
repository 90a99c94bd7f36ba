use crate::gun::kernels::Kernel;
use crate::gun::kernels::rows::{Fit, Fittings, Lead, Outcome, Rows};
use crate::gun::problem::Problem;
use crate::gun::solver::Pull;
use crate::math::VecN;
use crate::{Float, Gun, Miss, Target, Trajectory, Vector};

/// A shot that hits, or else one that was simply [fired](Gun::fire).
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Shot<V, T = f32> {
    /// The unit vector to point the barrel along.
    pub direction: V,
    /// Where to spawn the shot: the end of the barrel, after any delay.
    pub origin: V,
    /// The velocity to spawn it with, inherited velocity included.
    pub velocity: V,
    /// The seconds from launch to the hit.
    pub time: T,
    /// Where the target's centre is then. For a fired shot, it is where the shot is.
    pub point: V,
}

impl<V: Copy, T: Float> Gun<V, T> {
    /// Finds the shot from `muzzle` that meets `target`, or says why there is none. With a
    /// [barrel](Self::with_barrel), give its pivot as the muzzle.
    ///
    /// Flown as the settings say, the shot passes within 1e-5 of the distances involved in f32, and
    /// 1e-10 in f64, as long as the target keeps its motion.
    ///
    /// ```
    /// use trueshot::{Gun, Target};
    ///
    /// let runner = Target::at([40.0, 0.0]).with_velocity([0.0, 30.0]);
    /// let shot = Gun::new(50.0).aim([0.0, 0.0], runner)?;
    /// assert_eq!((shot.time, shot.point), (1.0, [40.0, 30.0]));
    /// # Ok::<(), trueshot::Error>(())
    /// ```
    #[cfg_attr(not(any(debug_assertions, trueshot_js)), inline(always))]
    pub fn aim<const N: usize>(
        &self,
        muzzle: V,
        target: Target<'_, V, T>,
    ) -> Result<Shot<V, T>, Miss<V>>
    where
        V: Vector<T, N>,
    {
        if !self.sees_steadily(&target) {
            return self.aim_unsteadily(muzzle, &target);
        }
        let rows = self.rows(muzzle, &target, None);
        let result = match self.kernel {
            Kernel::Straight => rows.result(&rows.straight(self.lifetime)),
            Kernel::FittedStraight(fittings) => {
                let rows = self.rows(muzzle, &target, Some(fittings));
                rows.result(&rows.straight(self.lifetime))
            }
            // A closure here would not be inlined.
            Kernel::Curved(curve) => match self.curved(curve).plain() {
                Some(plain) => rows.result(&plain.solve(&rows)),
                None => None,
            },
            Kernel::FittedCurved(_) | Kernel::Flown | Kernel::General => None,
        };
        match result {
            Some(result) => result,
            None => self.aim_afresh(&rows, &target),
        }
    }

    /// [`aim`](Self::aim), for callers that are not quick enough to need a copy of its kernels.
    #[inline(never)]
    pub(crate) fn aim_out_of_line<const N: usize>(
        &self,
        muzzle: V,
        target: Target<'_, V, T>,
    ) -> Result<Shot<V, T>, Miss<V>>
    where
        V: Vector<T, N>,
    {
        self.aim(muzzle, target)
    }

    /// For the C ABI: the hit that `aim` would give, if that is a plain straight shot. With nothing
    /// else inlined beside it, it keeps all in registers.
    #[doc(hidden)]
    #[inline(always)]
    pub fn aim_straight<const N: usize>(
        &self,
        muzzle: V,
        target: Target<'_, V, T>,
    ) -> Option<Shot<V, T>>
    where
        V: Vector<T, N>,
    {
        if !(matches!(self.kernel, Kernel::Straight) && self.sees_steadily(&target)) {
            return None;
        }
        let rows = self.rows(muzzle, &target, None);
        rows.result(&rows.straight(self.lifetime))?.ok()
    }

    /// The low arc and then the high one, as [`aim`](Self::aim) finds each but for rounding,
    /// whatever the gun's trajectory. Under plain gravity it is quicker than two calls. A gun
    /// [with a lob](Self::with_lob) gives that for both.
    ///
    /// ```
    /// use trueshot::{Gun, Target};
    ///
    /// let cannon = Gun::new(30.0).with_gravity([0.0, -10.0]);
    /// let [low, high] = cannon.aim_both_arcs([0.0, 0.0], Target::at([60.0, 0.0]));
    /// assert!(low?.time < high?.time);
    /// # Ok::<(), trueshot::Error>(())
    /// ```
    #[inline(always)]
    pub fn aim_both_arcs<const N: usize>(
        &self,
        muzzle: V,
        target: Target<'_, V, T>,
    ) -> [Result<Shot<V, T>, Miss<V>>; 2]
    where
        V: Vector<T, N>,
    {
        if !self.sees_steadily(&target) {
            return [Trajectory::Low, Trajectory::High].map(|arc| {
                self.with_trajectory(arc)
                    .aim_generally(muzzle, &target, None)
            });
        }
        let rows = self.rows(muzzle, &target, None);
        if let Kernel::Curved(curve) = self.kernel
            && let Some(plain) = self.curved(curve).plain()
            && let [low, high] = plain.solve_both(&rows)
            && let (Some(low), Some(high)) = (rows.result(&low), rows.result(&high))
        {
            return [low, high];
        }
        let low = self.with_trajectory(Trajectory::Low);
        let high = low.with_trajectory(Trajectory::High);
        [
            low.aim_afresh(&rows, &target),
            high.aim_afresh(&rows, &target),
        ]
    }

    /// One call, with fresh copies in and out, so that the caller can keep all else in registers.
    #[inline(always)]
    fn aim_afresh<const N: usize>(
        &self,
        rows: &Rows<T, N>,
        target: &Target<'_, V, T>,
    ) -> Result<Shot<V, T>, Miss<V>>
    where
        V: Vector<T, N>,
    {
        let target = Target::at(target.position.write()).with_velocity(target.velocity.write());
        let shot = self
            .with_speed(rows.speed)
            .aim_slowly(rows.muzzle.write(), &target)?;
        Ok(Shot {
            direction: VecN::<T, N>::read(shot.direction).write(),
            ..shot
        })
    }

    /// With no range and no ring, if it has either.
    pub(crate) fn unlimited(&self) -> Option<Self> {
        let unlimited = Self {
            range: None,
            ring: None,
            ..*self
        };
        self.range.or(self.ring).map(|_| unlimited.classified())
    }

    #[inline(never)]
    fn aim_slowly<const N: usize>(
        &self,
        muzzle: V,
        target: &Target<'_, V, T>,
    ) -> Result<Shot<V, T>, Miss<V>>
    where
        V: Vector<T, N>,
    {
        let rows = self.rows(muzzle, target, self.fittings());
        let lead = match self.kernel {
            Kernel::Curved(curve) | Kernel::FittedCurved(curve) => {
                Some(self.curved(curve).solve(&rows))
            }
            Kernel::Flown => self.flown(N).map(|flown| flown.solve_alone(&rows)),
            Kernel::Straight | Kernel::FittedStraight(_) | Kernel::General => None,
        };
        if let Some(result) = lead.and_then(|lead| rows.result(&lead)) {
            return result;
        }
        self.aim_generally(muzzle, target, None)
    }

    #[inline(never)]
    fn aim_unsteadily<const N: usize>(
        &self,
        muzzle: V,
        target: &Target<'_, V, T>,
    ) -> Result<Shot<V, T>, Miss<V>>
    where
        V: Vector<T, N>,
    {
        match self.aim_as_if_steady(muzzle, target) {
            Some(shot) => Ok(shot),
            None => self.aim_generally(muzzle, target, None),
        }
    }

    #[inline(never)]
    pub(in crate::gun) fn aim_generally<const N: usize>(
        &self,
        muzzle: V,
        target: &Target<'_, V, T>,
        pull: Option<Pull<'_>>,
    ) -> Result<Shot<V, T>, Miss<V>>
    where
        V: Vector<T, N>,
    {
        let problem = Problem::new(self, muzzle, target, pull)?;
        let shot = problem
            .solve(self.way())
            .and_then(|throw| problem.shot(&throw));
        shot.map_err(|reason| problem.miss(reason))
    }

    #[inline(always)]
    pub(in crate::gun) fn rows<const N: usize>(
        &self,
        muzzle: V,
        target: &Target<'_, V, T>,
        fittings: Option<Fittings<T>>,
    ) -> Rows<T, N>
    where
        V: Vector<T, N>,
    {
        let moving = self.shooter_velocity.resize();
        let rows = Rows {
            speed: self.speed,
            muzzle: VecN::read(muzzle),
            carried: self.carried(),
            position: target.position.resize(),
            velocity: target.velocity.resize(),
            fit: fittings.map(|fittings| Fit { fittings, moving }),
        };
        rows.flatten(self.ignored)
    }
}

impl<T: Float, const N: usize> Rows<T, N> {
    /// `None` if the kernel was unsure.
    #[inline(always)]
    fn result<V: Vector<T, N>>(&self, lead: &Lead<T, N>) -> Option<Result<Shot<V, T>, Miss<V>>> {
        if lead.hits {
            return Some(Ok(Shot {
                direction: lead.direction.write(),
                origin: self.origin(lead.direction).write(),
                velocity: self.launch_velocity(lead.direction).write(),
                time: lead.time,
                point: self.meeting_point(lead.time).write(),
            }));
        }
        let reason = Outcome::refusal(lead.time)?;
        Some(Err(Miss {
            reason,
            fallback: Some(lead.direction.write()),
        }))
    }
}
