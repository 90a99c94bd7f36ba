//! A gun and a target, between the caller's types and the [`Solver`]'s.

use super::solver::{Aim, Pull, Solver, Throw};
use super::way::Way;
use crate::error::Field;
use crate::math::{Lane, Vec3, Wide};
use crate::motion::{Course, Mover};
use crate::{Error, Float, Gun, Miss, Shot, Target, Trajectory, Vector};

pub(crate) struct Problem<'a, V, T, const N: usize> {
    solver: Solver<'a>,
    /// Its origin is the pivot.
    course: Course<'a, V, T, N>,
    /// Where the range and the ring are measured from.
    home: Wide,
    /// The part of the inherited velocity that a gunner does not allow for. The problem is solved
    /// as seen from something that moves at this.
    overlooked: Wide,
}

impl<'a, V: Vector<T, N>, T: Float, const N: usize> Problem<'a, V, T, N> {
    #[cfg_attr(not(any(debug_assertions, trueshot_js)), inline(always))]
    pub fn new(
        gun: &Gun<V, T>,
        muzzle: V,
        target: &Target<'a, V, T>,
        pull: Option<Pull<'a>>,
    ) -> Result<Self, Error> {
        let pivot = Field::Muzzle.vector(Vec3::<T>::read(muzzle))?.widen();
        Self::on_mount(gun, pivot, 0.0, target, pull)
    }

    /// For a gun whose own barrel starts `ahead` of the pivot. Its range is measured from this
    /// pivot, wherever that is moved to.
    pub fn on_mount(
        gun: &Gun<V, T>,
        pivot: Wide,
        ahead: f64,
        target: &Target<'a, V, T>,
        pull: Option<Pull<'a>>,
    ) -> Result<Self, Error> {
        let mut solver = Solver::new(gun, N)?
            .pulled_by(pull)?
            .with_longer_barrel(ahead);
        Ok(Self {
            overlooked: solver.inherit_only(target.lead.widen()),
            solver,
            course: Course::new(target, pivot, gun.ignored)?,
            home: pivot,
        })
    }

    pub fn move_pivot(&mut self, pivot: Wide) {
        self.course.origin = pivot;
    }

    /// Sets the launch speed that a lob has chosen.
    pub fn charge(&mut self, speed: f64) {
        self.solver = self.solver.with_speed(speed);
    }

    pub fn solver(&self) -> &Solver<'a> {
        &self.solver
    }

    /// From the pivot to where the target is now.
    pub fn sight(&self) -> Wide {
        self.course.present()
    }

    pub fn launch_distance(&self) -> Result<f64, Error> {
        self.solver.launch_distance(&self.course)
    }

    pub fn meet(&self, aim: Aim) -> Result<Throw, Error> {
        self.solver.meet(&self.course, aim)
    }

    pub fn solve(&self, way: Way<T>) -> Result<Throw, Error> {
        match way {
            Way::Arc(trajectory) => self.meet(Aim::Arc(trajectory)),
            Way::Lob(shape) => self.lob(shape),
        }
    }

    /// The one shot that meets the target after a flight of `time`.
    pub fn throw(&self, solver: &Solver<'_>, time: f64) -> Result<Throw, Error> {
        let point = self.course.position(solver.delay() + time)?;
        Ok(solver.throw(self.course.origin, point, time))
    }

    pub fn course(&self) -> &dyn Mover {
        &self.course
    }

    pub fn is_target_steady(&self) -> bool {
        self.course.steady_velocity().is_some()
    }

    pub fn pivot(&self) -> Wide {
        self.course.origin
    }

    /// How far a point, which is measured from the pivot, is from where the range is measured.
    pub fn distance(&self, point: Wide) -> f64 {
        (point - self.course.seen(self.home)).length()
    }

    /// A throw in the caller's types, unless the gun's range, the engine or those types forbid it.
    pub fn shot(&self, throw: &Throw) -> Result<Shot<V, T>, Error> {
        if self.distance(throw.point) > self.solver.range() {
            return Err(Error::OutOfReach);
        }
        self.shot_at_any_range(throw)
    }

    pub fn shot_at_any_range(&self, throw: &Throw) -> Result<Shot<V, T>, Error> {
        let direction = throw.aim.unit().ok_or(Error::NoDirection)?;
        if self.is_outside_ring() {
            return Err(Error::OutOfReach);
        } else if self
            .solver
            .is_capped::<T>(self.course.origin, direction, throw.speed, throw.time)
        {
            return Err(Error::SpeedCapped);
        }
        let pivot = self.course.origin;
        let launch = self.solver.launch(pivot, direction, throw.speed);
        let velocity = launch.velocity + self.overlooked;
        let point = pivot + throw.point + self.overlooked * throw.time;
        let [origin, velocity, point] = [launch.origin, velocity, point].map(Vec3::<T>::narrow);
        if !(origin.finite() && velocity.finite() && point.finite() && throw.is_precise::<T>()) {
            return Err(Error::Unsolved);
        }
        Ok(Shot {
            direction: Vec3::<T>::narrow(direction).write(),
            origin: origin.write(),
            velocity: velocity.write(),
            time: T::narrow(throw.time),
            point: point.write(),
        })
    }

    fn is_outside_ring(&self) -> bool {
        self.solver.ring().finite() && self.distance(self.sight()) > self.solver.ring()
    }

    pub fn miss(&self, reason: Error) -> Miss<V> {
        let direct = self
            .sight()
            .unit()
            .filter(|_| !matches!(reason, Error::Invalid(_)));
        let fallback = direct.map(|direct| self.long_throw(reason).unwrap_or(direct));
        Miss {
            reason,
            fallback: fallback.map(|direction| Vec3::<T>::narrow(direction).write()),
        }
    }

    /// The direction that throws furthest toward the target, if only gravity or air keep a shot
    /// from it.
    pub fn long_throw(&self, reason: Error) -> Option<Wide> {
        let up = self
            .solver
            .up()
            .ok()
            .filter(|_| matches!(reason, Error::OutOfReach | Error::Expired))?;
        let weightless = self
            .solver
            .in_space()
            .meet(&self.course, Aim::Arc(Trajectory::Low));
        weightless
            .ok()
            .filter(|throw| self.distance(throw.point) <= self.solver.range())
            .filter(|_| !self.is_outside_ring())?;
        // For a target straight below, the two cancel.
        let throw = self.sight().unit()? + up;
        throw.unit().filter(|_| throw.squared() > 1e-6)
    }
}
