//! What a missile steers for: the lock, a lost target, waypoints and the weave.

use super::memory::Seen;
use super::open_space::Mark;
use crate::math::Vec3;
use crate::turning::bearing;
use crate::{Angle, Float, Guidance, LostTarget, Missile};

/// Something to steer for, and how.
#[derive(Clone, Copy)]
pub(super) struct Goal<T> {
    pub mark: Mark<T>,
    pub guidance: Guidance<T>,
    /// The flight ends there, so nothing beyond it matters.
    pub is_final: bool,
}

impl<V: Copy, T: Float> Missile<V, T> {
    /// Updates the lock and the memory of the target. `None` means fly straight.
    #[inline(always)]
    pub(super) fn seek(
        &mut self,
        target: Option<&Seen<T>>,
        sees_walls: bool,
        dt: T,
    ) -> Option<Goal<T>> {
        // Its own way round a wall does not cost it the lock.
        let is_held = sees_walls && self.has_lock && self.navigator.pilot.wary_for > 0.0;
        let locked = target.filter(|target| is_held || self.is_in_cone(target.mark.position));
        self.has_lock = locked.is_some();
        let target = locked.map(|seen| {
            let lead = self.memory.watch(seen, &self.launcher, [self.age, dt]);
            let (velocity, guidance) = match (self.launcher.guidance, lead) {
                (Guidance::Intercept, Some(lead)) => (lead, Guidance::Intercept),
                // Plain pursuit would orbit one that is beside it.
                (Guidance::Intercept, None)
                    if self.offset_to(seen.mark.position).dot(self.direction) > T::ZERO =>
                {
                    (Vec3::ZERO, Guidance::Pursuit)
                }
                (Guidance::Intercept, None) => (Vec3::ZERO, Guidance::Intercept),
                // The other laws are there to be dodged, so they go by what they see.
                (other, _) => (seen.mark.velocity, other),
            };
            Goal {
                mark: Mark {
                    velocity,
                    ..seen.mark
                },
                guidance,
                is_final: true,
            }
        });
        match target {
            // One that sees walls can tell for itself when the route is no longer needed.
            Some(_) if sees_walls || self.waypoint.is_none() => target,
            _ => self.seek_elsewhere(target.is_none(), dt),
        }
    }

    /// Its route, or else where a lost target should be by now.
    fn seek_elsewhere(&mut self, is_lost: bool, dt: T) -> Option<Goal<T>> {
        let unvisited =
            |it: &Mark<T>| self.offset_to(it.position).length().widen() > self.visit_radius();
        let lost = self.memory.expected.filter(|it| {
            is_lost && self.launcher.lost_target == LostTarget::GoToLastSeen && unvisited(it)
        });
        if is_lost {
            self.memory.expected = lost;
            self.memory.carry_on(dt);
        }
        let place = |position, velocity, guidance| Goal {
            mark: Mark { position, velocity },
            guidance,
            is_final: false,
        };
        // The point on the route draws away, so that a long step does not pass it and turn back.
        let waypoint = self.waypoint.map(|waypoint| {
            let away = self.offset_to(waypoint).unit().unwrap_or(self.direction);
            place(waypoint, away * self.speed, Guidance::Pursuit)
        });
        waypoint.or(lost.map(|it| place(it.position, it.velocity, Guidance::Intercept)))
    }

    #[inline(always)]
    fn is_in_cone(&self, target: Vec3<T>) -> bool {
        let bearing = || {
            self.offset_to(target)
                .unit()
                .map_or(T::ZERO, |sight| bearing::gap(self.direction, sight))
        };
        self.launcher
            .lock_cone
            .is_none_or(|cone| Angle::radians(bearing()) <= cone)
    }

    /// Wide enough that no step skips it, at 10 Hz.
    fn visit_radius(&self) -> f64 {
        self.launcher.hit_radius.widen() + 0.05 * self.speed.widen()
    }

    pub(super) fn offset_to(&self, point: Vec3<T>) -> Vec3<T> {
        (point - self.position).flatten(self.launcher.ignored)
    }
}
