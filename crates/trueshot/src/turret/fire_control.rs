//! Each frame's two calls: turn toward the aim, and tell whether to fire.

use crate::error::{Field, Found};
use crate::gun::line_of_fire::{Lookout, Reach};
use crate::gun::problem::Problem;
use crate::math::{Vec3, Wide};
use crate::{Error, Float, Gun, LineOfFire, Obstacle, Shot, Target, Turret, TurretStatus, Vector};

/// A shot first touches a target a little before it would reach its centre, which is where range is
/// judged. So near the edge, a touch does not settle it.
#[inline]
fn surely_in_range(range: f64, radius: f64) -> f64 {
    0.9 * range - 2.0 * radius
}

/// Whether a [`Turret`] should fire now.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Verdict<V, T = f32> {
    /// This shot would hit the target, and nothing else.
    Fire(Shot<V, T>),
    /// The barrel is not on the target, or that is out of reach.
    WouldMiss,
    /// It would hit, but this is in the way.
    Hold(Obstacle<V>),
}

impl<V, T> Verdict<V, T> {
    /// The shot, if it should fire.
    pub fn shot(self) -> Option<Shot<V, T>> {
        match self {
            Self::Fire(shot) => Some(shot),
            Self::WouldMiss | Self::Hold(_) => None,
        }
    }
}

impl<V: Copy, T: Float> Turret<V, T> {
    /// Turns for `dt` seconds toward the aim that hits `target`, and then stays on it with no lag.
    ///
    /// It solves from its pivots, with every setting of the gun. An error, or a `dt` of zero,
    /// changes nothing.
    pub fn track<const N: usize>(
        &mut self,
        gun: &Gun<V, T>,
        target: Target<'_, V, T>,
        dt: T,
    ) -> Result<TurretStatus, Error>
    where
        V: Vector<T, N>,
    {
        let geometry = self.geometry()?;
        // The commonest case has a copy of its own, which keeps all in registers.
        if gun.sees_steadily(&target)
            && let steady =
                Target::at(target.position.write()).with_velocity(target.velocity.write())
            && let Some(Ok(shot)) = Self::aim_axial(geometry, gun, steady)
            && let direction = Vec3::<T>::read(shot.direction).widen()
            && let angles = geometry.angles_along(direction, self.motors[0].radians())
            && self.refusal(angles).is_none()
        {
            return self.turn_to(angles, None, dt);
        }
        let solution = self.solve(geometry, gun, &target, &Lookout::open())?;
        self.turn_to(solution.angles, solution.refusal, dt)
    }

    /// Like [`track`](Self::track), on an arc that misses all that is in `line`. If there is none,
    /// it stays on the gun's own arc, ready for when that is clear.
    pub fn track_clear<const N: usize>(
        &mut self,
        gun: &Gun<V, T>,
        target: Target<'_, V, T>,
        line: &LineOfFire<'_, V, T>,
        dt: T,
    ) -> Result<TurretStatus, Error>
    where
        V: Vector<T, N>,
    {
        let geometry = self.geometry()?;
        let lookout = Lookout::on_mount(line, geometry.origin)?;
        let solution = self.solve(geometry, gun, &target, &lookout)?;
        self.turn_to(solution.angles, solution.refusal, dt)
    }

    /// The shot that it would fire now, along its barrel as it really points, if that would pass
    /// within `radius` of `target`. See [`Gun::would_hit`].
    pub fn would_hit<const N: usize>(
        &self,
        gun: &Gun<V, T>,
        target: Target<'_, V, T>,
        radius: T,
    ) -> Result<Option<Shot<V, T>>, Error>
    where
        V: Vector<T, N>,
    {
        let hit = self.hit(gun, &target, radius, false, || Ok(Lookout::open()))?;
        Ok(hit.filter(|_| self.blind_spots.find(self.angles()).is_none()))
    }

    /// Like [`would_hit`](Self::would_hit), and holds fire unless that very shot misses all that is
    /// in `line`, until it touches the target.
    pub fn would_hit_clear<const N: usize>(
        &self,
        gun: &Gun<V, T>,
        target: Target<'_, V, T>,
        radius: T,
        line: &LineOfFire<'_, V, T>,
    ) -> Result<Verdict<V, T>, Error>
    where
        V: Vector<T, N>,
    {
        let lookout = Lookout::on_mount(line, self.geometry()?.origin)?;
        let Some(shot) = self.hit(gun, &target, radius, line.has_forces(), || {
            Ok(lookout.after(0.0))
        })?
        else {
            return Ok(Verdict::WouldMiss);
        };
        let obstacle = match self.blind_spots.find(self.angles()) {
            Some(index) => Some(Obstacle::BlindSpot(index)),
            None if lookout.is_open() => None,
            None => lookout.obstacle(gun, &shot, Reach::Touch)?,
        };
        Ok(obstacle.map_or(Verdict::Fire(shot), Verdict::Hold))
    }

    /// [`would_hit_clear`](Self::would_hit_clear), with only the forces of the `line`.
    #[inline(always)]
    pub(crate) fn verdict_in_the_open<const N: usize>(
        &self,
        gun: &Gun<V, T>,
        target: &Target<'_, V, T>,
        radius: T,
        line: &LineOfFire<'_, V, T>,
    ) -> Result<Verdict<V, T>, Error>
    where
        V: Vector<T, N>,
    {
        let Some(shot) = self.hit(gun, target, radius, line.has_forces(), || {
            Lookout::new(&line.without_obstacles())
        })?
        else {
            return Ok(Verdict::WouldMiss);
        };
        let blind_spot = self.blind_spots.find(self.angles());
        Ok(blind_spot.map_or(Verdict::Fire(shot), |it| {
            Verdict::Hold(Obstacle::BlindSpot(it))
        }))
    }

    /// The shot along its barrel as it really points, whatever that may hit, unless the barrel is
    /// in a blind spot. See [`Gun::fire`].
    pub fn fire<const N: usize>(&self, gun: &Gun<V, T>, seconds: T) -> Result<Shot<V, T>, Error>
    where
        V: Vector<T, N>,
    {
        let shot = gun.fire(self.muzzle()?, self.direction()?, seconds)?;
        match self.blind_spots.find(self.angles()) {
            Some(_) => Err(Error::BlindSpot),
            None => Ok(shot),
        }
    }

    #[cfg_attr(not(any(debug_assertions, trueshot_js)), inline(always))]
    fn hit<'l, const N: usize>(
        &self,
        gun: &Gun<V, T>,
        target: &Target<'_, V, T>,
        radius: T,
        has_forces: bool,
        lookout: impl FnOnce() -> Result<Lookout<'l, V, T>, Error>,
    ) -> Result<Option<Shot<V, T>>, Error>
    where
        V: Vector<T, N> + 'l,
    {
        let geometry = self.geometry()?;
        let (muzzle, direction) = geometry.barrel(self.angles());
        // As the game will have them.
        let muzzle = Vec3::<T>::narrow(muzzle).widen();
        let direction = Vec3::<T>::narrow(direction).widen();
        let range = gun.range.map_or(f64::INFINITY, T::widen);
        let inner = surely_in_range(range, radius.widen());
        if !has_forces
            && let Some(touch) =
                gun.touch_straight([geometry.origin, muzzle, direction], target, radius, inner)
        {
            return Ok(touch);
        }
        self.hit_generally([muzzle, direction], gun, target, radius, &lookout()?)
            .found()
    }

    fn hit_generally<const N: usize>(
        &self,
        [muzzle, direction]: [Wide; 2],
        gun: &Gun<V, T>,
        target: &Target<'_, V, T>,
        radius: T,
        lookout: &Lookout<'_, V, T>,
    ) -> Result<Shot<V, T>, Error>
    where
        V: Vector<T, N>,
    {
        let geometry = self.geometry()?;
        let pull = lookout.pull(gun);
        let mut problem = Problem::on_mount(gun, geometry.origin, 0.0, target, pull.as_ref())?;
        problem.move_pivot(Field::Muzzle.vector(muzzle)?);
        let direction = Field::Direction.direction(direction.flatten(gun.ignored))?;
        let radius = Field::Radius.positive(radius)?.widen();
        let aim = || {
            let solution = self.solve(geometry, gun, target, lookout)?;
            solution.shot.map(|_| solution).ok_or(Error::OutOfReach)
        };
        if gun.lob.is_some() {
            problem.charge(aim()?.speed);
        }
        let touch = problem.touch(direction, radius)?;
        let distance = problem.distance(touch.point);
        let range = problem.solver().range();
        if distance > range + radius {
            return Err(Error::OutOfReach);
        } else if distance > surely_in_range(range, radius) {
            aim()?;
        }
        problem.shot_at_any_range(&touch)
    }
}
