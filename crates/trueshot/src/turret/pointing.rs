//! Turning the mount toward a pair of angles.

use crate::error::Field;
use crate::math::{Lane, Vec3};
use crate::{Error, Float, Turret, Vector};

/// How a [`Turret`] stands to its goal after a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TurretStatus {
    /// It is on its way.
    Turning,
    /// It is there.
    OnTarget,
    /// It cannot get there, for this reason, and points as near as it can.
    Unreachable(Error),
}

/// A yaw and a pitch, and how fast they change.
#[derive(Clone, Copy)]
pub(super) struct Mark {
    pub angles: [f64; 2],
    pub rates: [f64; 2],
}

impl Mark {
    pub fn still(angles: [f64; 2]) -> Self {
        Self {
            angles,
            rates: [0.0; 2],
        }
    }
}

impl<V: Copy, T: Float> Turret<V, T> {
    /// Turns for `dt` seconds to put `point` on the barrel's line, as for a laser or a camera.
    ///
    /// If the point is outside the limits, it waits at a stop. An error, or a `dt` of zero, changes
    /// nothing.
    pub fn face<const N: usize>(&mut self, point: V, dt: T) -> Result<TurretStatus, Error>
    where
        V: Vector<T, N>,
    {
        let (goal, refusal) = self.angles_to_face(point)?;
        self.turn_to(goal, refusal, dt)
    }

    /// The seconds that it would take to [`face`](Self::face) `point`, or why it cannot.
    pub fn time_to_face<const N: usize>(&self, point: V) -> Result<T, Error>
    where
        V: Vector<T, N>,
    {
        let (goal, refusal) = self.angles_to_face(point)?;
        let time = T::narrow(self.time_to(goal));
        refusal
            .or((!time.finite()).then_some(Error::OutsideLimits))
            .map_or(Ok(time), Err)
    }

    /// Turns for `dt` seconds toward its joints' rest angles, staying inside their limits.
    pub fn rest(&mut self, dt: T) -> Result<TurretStatus, Error> {
        self.geometry()?;
        self.turn_to(self.motors.map(|motor| motor.rest()), None, dt)
    }

    /// Comes to rest where it was last making for.
    pub(crate) fn linger(&mut self, dt: T) -> Result<TurretStatus, Error> {
        self.turn_to(self.motors.map(|motor| motor.goal_radians()), None, dt)
    }

    fn angles_to_face<const N: usize>(&self, point: V) -> Result<([f64; 2], Option<Error>), Error>
    where
        V: Vector<T, N>,
    {
        let point = Field::Target.vector(Vec3::<T>::read(point))?.widen();
        let (angles, refusal) = self.geometry()?.angles_for(point, self.angles());
        Ok((angles, refusal.or(self.refusal(angles))))
    }

    /// Why it may not fire at these angles, if it may not.
    #[cfg_attr(not(any(debug_assertions, trueshot_js)), inline(always))]
    pub(crate) fn refusal(&self, angles: [f64; 2]) -> Option<Error> {
        if !(0..2).all(|i| self.motors[i].allows(angles[i])) {
            return Some(Error::OutsideLimits);
        }
        self.blind_spots.find(angles).map(|_| Error::BlindSpot)
    }

    #[cfg_attr(not(any(debug_assertions, trueshot_js)), inline(always))]
    pub(crate) fn turn_to(
        &mut self,
        angles: [f64; 2],
        refusal: Option<Error>,
        dt: T,
    ) -> Result<TurretStatus, Error> {
        let dt = Field::Dt.not_negative(dt)?.widen();
        let mut aim = Mark::still(angles);
        if dt > 0.0 {
            aim.rates = [
                self.motors[0].watch(angles[0], dt),
                self.motors[1].watch(angles[1], dt),
            ];
            self.drive(self.wait_for(aim, refusal), dt);
        }
        Ok(match refusal {
            Some(reason) => TurretStatus::Unreachable(reason),
            None if self.is_at(angles) && !self.is_outrun(aim) => TurretStatus::OnTarget,
            None => TurretStatus::Turning,
        })
    }

    /// Where to point for an aim: at it, or where it will come out of a blind spot.
    pub(super) fn wait_for(&self, aim: Mark, refusal: Option<Error>) -> Mark {
        match refusal {
            Some(Error::BlindSpot) => self.blind_spots.exit(aim).map_or(aim, Mark::still),
            _ => aim,
        }
    }

    /// Moves through the `dt` that ends at `mark`.
    #[inline]
    pub(super) fn drive(&mut self, mark: Mark, dt: f64) {
        self.motors[0].turn_to(mark.angles[0], mark.rates[0], dt);
        self.motors[1].turn_to(mark.angles[1], mark.rates[1], dt);
    }

    #[inline]
    pub(super) fn is_at(&self, angles: [f64; 2]) -> bool {
        self.motors[0].is_at(angles[0]) && self.motors[1].is_at(angles[1])
    }

    /// Whether its last step left it short of its goal.
    #[inline]
    pub(crate) fn is_behind(&self) -> bool {
        !self.is_at([self.motors[0].goal_radians(), self.motors[1].goal_radians()])
    }

    /// An aim that is too fast to follow may sweep past the barrel, but is not caught.
    pub(super) fn is_outrun(&self, aim: Mark) -> bool {
        (0..2).any(|i| self.motors[i].is_outrun(aim.rates[i]))
    }

    /// The least time to come round to these angles.
    pub(crate) fn time_to(&self, angles: [f64; 2]) -> f64 {
        self.slew_time(Mark::still(angles))
    }

    /// The least time to catch up with a mark that keeps its rates.
    pub(super) fn slew_time(&self, mark: Mark) -> f64 {
        let [yaw, pitch] = [0, 1].map(|i| self.motors[i].time_to(mark.angles[i], mark.rates[i]));
        yaw.at_least(pitch)
    }
}
