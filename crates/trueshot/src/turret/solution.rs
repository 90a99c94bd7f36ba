//! The angles at which a mount's shot meets a target.

use super::geometry::Geometry;
use crate::gun::line_of_fire::Lookout;
use crate::gun::problem::Problem;
use crate::gun::way::Way;
use crate::math::{Lane, Vec3, Wide};
use crate::{Error, Float, Gun, Lob, Miss, Shot, Target, Turret, Vector};

const MAX_MUZZLE_ROUNDS: usize = 24;

#[derive(Clone, Copy)]
pub(crate) struct Solution<V, T: Float> {
    /// The best that there are, even without a shot.
    pub angles: [f64; 2],
    /// The shot at those angles, even if it may not be fired.
    pub shot: Option<Shot<V, T>>,
    pub refusal: Option<Error>,
    /// The launch speed, which a lob chooses.
    pub speed: f64,
    pub way: Way<T>,
}

impl<V: Copy, T: Float> Solution<V, T> {
    pub fn allowed(&self) -> Result<Shot<V, T>, Error> {
        self.refusal.map_or(self.shot.ok_or(Error::Unsolved), Err)
    }

    fn time(&self) -> Option<T> {
        self.shot.map(|shot| shot.time)
    }
}

impl<V: Copy, T: Float> Turret<V, T> {
    /// On the gun's own arc, or else on another that the mount and the line of fire allow.
    pub(crate) fn solve<const N: usize>(
        &self,
        geometry: &Geometry,
        gun: &Gun<V, T>,
        target: &Target<'_, V, T>,
        lookout: &Lookout<'_, V, T>,
    ) -> Result<Solution<V, T>, Error>
    where
        V: Vector<T, N>,
    {
        if !lookout.has_pull()
            && let Some(mut solution) = self.solve_axial(geometry, gun, target)
        {
            let Some(shot) = solution.shot.filter(|_| !lookout.is_open()) else {
                return Ok(solution);
            };
            solution.refusal = lookout.refusal(gun, &shot)?;
            if solution.refusal.is_none() || gun.is_arc_fixed {
                return Ok(solution);
            }
        }
        self.solve_generally(geometry, gun, target, lookout)
    }

    /// A mount whose barrel's line goes through its base is only a gun with a longer barrel.
    #[cfg_attr(not(any(debug_assertions, trueshot_js)), inline(always))]
    pub(super) fn aim_axial<const N: usize>(
        geometry: &Geometry,
        gun: &Gun<V, T>,
        target: Target<'_, V, T>,
    ) -> Option<Result<Shot<V, T>, Miss<V>>>
    where
        V: Vector<T, N>,
    {
        let ahead = geometry.axial_length()?;
        if gun.lob.is_some() || gun.barrel < T::ZERO {
            return None;
        }
        let longer;
        let gun = if ahead > 0.0 {
            longer = gun.with_barrel(gun.barrel + T::narrow(ahead));
            &longer
        } else {
            gun
        };
        Some(gun.aim(Vec3::<T>::narrow(geometry.origin).write(), target))
    }

    /// It gives a shot that may be fired, or that there is none in reach, or nothing.
    fn solve_axial<const N: usize>(
        &self,
        geometry: &Geometry,
        gun: &Gun<V, T>,
        target: &Target<'_, V, T>,
    ) -> Option<Solution<V, T>>
    where
        V: Vector<T, N>,
    {
        let yaw = self.motors[0].radians();
        let shot = match Self::aim_axial(geometry, gun, *target)? {
            Ok(shot) => shot,
            Err(miss) => return Self::point_near(geometry, gun, target, miss, yaw),
        };
        let angles = geometry.angles_along(Vec3::<T>::read(shot.direction).widen(), yaw);
        self.refusal(angles).is_none().then_some(Solution {
            angles,
            shot: Some(shot),
            refusal: None,
            speed: gun.speed.widen(),
            way: gun.way(),
        })
    }

    /// A target that is only out of range is still led, ready for when it comes in.
    #[inline(never)]
    fn point_near<const N: usize>(
        geometry: &Geometry,
        gun: &Gun<V, T>,
        target: &Target<'_, V, T>,
        miss: Miss<V>,
        yaw: f64,
    ) -> Option<Solution<V, T>>
    where
        V: Vector<T, N>,
    {
        let is_beyond = |miss: Miss<V>| matches!(miss.reason, Error::OutOfReach | Error::Expired);
        let mut direction = miss.fallback.filter(|_| is_beyond(miss))?;
        if let Some(unlimited) = gun.unlimited() {
            match Self::aim_axial(geometry, &unlimited, *target)? {
                Ok(shot) => direction = shot.direction,
                Err(miss) if is_beyond(miss) => {}
                Err(_) => return None,
            }
        }
        Some(Solution {
            angles: geometry.angles_along(Vec3::<T>::read(direction).widen(), yaw),
            shot: None,
            refusal: Some(miss.reason),
            speed: 0.0,
            way: gun.way(),
        })
    }

    fn solve_generally<const N: usize>(
        &self,
        geometry: &Geometry,
        gun: &Gun<V, T>,
        target: &Target<'_, V, T>,
        lookout: &Lookout<'_, V, T>,
    ) -> Result<Solution<V, T>, Error>
    where
        V: Vector<T, N>,
    {
        let looked_over = |mut solution: Solution<V, T>| {
            if let Ok(shot) = solution.allowed() {
                solution.refusal = lookout.refusal(gun, &shot)?;
            }
            Ok::<_, Error>(solution)
        };
        let first = looked_over(self.solve_way(geometry, gun, target, lookout, gun.way())?)?;
        let (Some(reason), Some(time)) = (first.refusal, first.time()) else {
            return Ok(first);
        };
        let mut last_allowed = first;
        lookout.other_way(gun, time.widen(), reason, |way| {
            let other = self.solve_way(geometry, gun, target, lookout, way)?;
            if other.time() == Some(time) {
                return Ok(Some(reason));
            }
            let other = looked_over(other)?;
            if other.refusal.is_none() {
                last_allowed = other;
            }
            Ok(other.refusal)
        })?;
        Ok(last_allowed)
    }

    /// The muzzle's place depends on the angles, and they on the lead from there. Each round finds
    /// the exact angles for the last lead, so all that is left to settle is the flight time.
    pub(super) fn solve_way<const N: usize>(
        &self,
        geometry: &Geometry,
        gun: &Gun<V, T>,
        target: &Target<'_, V, T>,
        lookout: &Lookout<'_, V, T>,
        mut way: Way<T>,
    ) -> Result<Solution<V, T>, Error>
    where
        V: Vector<T, N>,
    {
        let ahead = geometry.muzzle.0[0].at_least(0.0);
        let breech = |angles| {
            let (muzzle, direction) = geometry.barrel(angles);
            muzzle - direction * ahead
        };
        let no_shot = move |angles, reason| Solution {
            angles,
            shot: None,
            refusal: Some(reason),
            speed: 0.0,
            way,
        };
        let pull = lookout.pull(gun);
        let mut problem = Problem::on_mount(gun, geometry.origin, ahead, target, pull.as_ref())?;
        let mut angles = geometry
            .angles_for(geometry.origin + problem.sight(), self.angles())
            .0;

        let mut from = breech(angles);
        for _ in 0..MAX_MUZZLE_ROUNDS {
            problem.move_pivot(from);
            let throw = match problem.solve(way) {
                Ok(throw) => throw,
                Err(reason @ Error::Invalid(_)) => return Err(reason),
                Err(reason) => {
                    let far = 1e3 * (problem.sight().length() + ahead);
                    let throw = problem
                        .long_throw(reason)
                        .map(|direction| from + direction * far);
                    let angles = throw.map_or(angles, |point| geometry.angles_for(point, angles).0);
                    return Ok(no_shot(angles, reason));
                }
            };
            let refusal;
            (angles, refusal) = geometry.angles_for(from + throw.aim, self.angles());
            if let Some(reason) = refusal {
                return Ok(no_shot(angles, reason));
            }
            let moved: Wide = breech(angles) - from;
            let rounding = (T::EPS + 1e-13 + 0.1 * problem.solver().noise()) * throw.aim.length()
                + 4.0 * f64::EPSILON * from.length();
            if moved.length() <= rounding {
                return Ok(match problem.shot(&throw) {
                    Ok(shot) => Solution {
                        shot: Some(shot),
                        refusal: self.refusal(angles),
                        speed: throw.speed,
                        ..no_shot(angles, Error::Unsolved)
                    },
                    Err(reason) => no_shot(angles, reason),
                });
            }
            from = from + moved;
            // The least speed is too flat a minimum to be found in the same place twice.
            if matches!(way, Way::Lob(Lob::LeastSpeed)) {
                way = Way::Lob(Lob::Time(T::narrow(throw.time)));
            }
        }
        Ok(no_shot(angles, Error::Unsolved))
    }
}
