//! A missile that is launched from something that moves.

use super::open_space::Mark;
use super::seeker::Goal;
use crate::math::{Lane, Vec3, Wide};
use crate::sweep::first_touch;
use crate::{Float, Missile, Vector};
use core::f64::consts::{LN_2, PI};

/// Once it is clear, the velocity that it has inherited fades by half in about this many seconds, as a wind would.
const FADING: f64 = 0.7;
/// Nothing is known of its shooter but the launch, so it keeps clear of that for only this many seconds.
const REMEMBERED: f64 = 3.0;
/// It passes its shooter at this many times the radius, since that may turn meanwhile.
const ROOM: f64 = 1.5;

#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "bevy_reflect", derive(bevy_reflect::Reflect), reflect(opaque, where Self: Clone))]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields, bound = "")
)]
pub(crate) struct Shooter<T: Float> {
    pub mark: Mark<T>,
    pub radius: T,
}

impl<V: Copy, T: Float> Missile<V, T> {
    /// Call this on one that has just been launched from a ship, a plane or a car, which is a sphere of this `radius`.
    ///
    /// It inherits that `velocity`. It flies straight until it is outside the sphere, and then does not steer back through it.
    #[must_use]
    pub fn with_shooter<const N: usize>(mut self, position: V, velocity: V, radius: T) -> Self
    where
        V: Vector<T, N>,
    {
        let (position, velocity) = (
            Vec3::read(position),
            Vec3::read(velocity).flatten(self.launcher.ignored),
        );
        self.shooter = Some(Shooter {
            mark: Mark { position, velocity },
            radius,
        });
        if self.launcher.drifts {
            self.drift = self.direction * self.launcher.speed + velocity;
            self.speed = self.drift.length();
        } else {
            self.drift = velocity;
        }
        self
    }

    /// What carries one that does not drift, besides its own speed.
    #[inline(always)]
    pub(super) fn carried(&self) -> Vec3<T> {
        if self.launcher.drifts {
            Vec3::ZERO
        } else {
            self.drift
        }
    }

    /// Allows for what carries it, and keeps it clear of its shooter.
    #[inline(never)]
    pub(super) fn allow_for_shooter(
        &self,
        goal: Option<Goal<T>>,
        detour: Option<Wide>,
    ) -> (Option<Goal<T>>, Option<Wide>) {
        let goal = goal.map(|it| {
            // What is left of it will carry it this much further before they meet.
            let fading = FADING / LN_2;
            let time = self.time_to_meet(&it.mark).widen();
            let share = T::narrow(fading / (fading + time));
            Goal {
                mark: Mark {
                    velocity: it.mark.velocity - self.carried() * share,
                    ..it.mark
                },
                ..it
            }
        });
        let sight = goal.and_then(|it| self.offset_to(it.mark.position).widen().unit());
        let crabbed = detour.map(|way| {
            let across = self.carried().widen().across(way);
            let speed = self.speed.widen();
            (way * (speed * speed - across.squared()).at_least(0.0).root() - across)
                .unit()
                .unwrap_or(way)
        });
        // It must be free to reach a target that is right beside its shooter.
        let is_beside = |(goal, shooter): (Goal<T>, Shooter<T>)| {
            (goal.mark.position - shooter.mark.position)
                .flatten(self.launcher.ignored)
                .length()
                < shooter.radius * T::narrow(ROOM)
        };
        let wanted = crabbed.or(sight).unwrap_or(self.direction.widen());
        let clear = self
            .clear_of_shooter(wanted)
            .filter(|_| !goal.zip(self.shooter).is_some_and(is_beside));
        (goal, clear.or(crabbed))
    }

    /// The way to point so as to keep clear of its shooter, if `wanted` will not do.
    fn clear_of_shooter(&self, wanted: Wide) -> Option<Wide> {
        let Shooter { mark, radius } = self.shooter.filter(|it| it.radius > T::ZERO)?;
        let offset = self.offset_to(mark.position).widen();
        let reach = (radius + self.launcher.clearance).widen();
        let nose = self.direction.widen();
        if offset.length() <= reach {
            return Some(nose);
        }
        // Its way curves, so it tests both where it points and where it wants to.
        let seconds = (PI / self.launcher.turn_rate.wide_radians()).at_most(REMEMBERED);
        let wind = (self.carried() - mark.velocity).widen();
        let speed = self
            .speed
            .widen()
            .at_least(self.launcher.max_speed.widen() / 2.0);
        let touches = |way: Wide| {
            first_touch(
                offset,
                offset - (way * speed + wind) * seconds,
                (ROOM * reach).at_most(0.99 * offset.length()),
            )
            .1
        };
        if !(touches(nose) || touches(wanted) || (nose + wanted).unit().is_some_and(touches)) {
            return None;
        }
        // It passes on the side that it already points to, so it never has to cross.
        let toward = offset.unit()?;
        let aside = (nose * speed + wind)
            .across(toward)
            .unit()
            .or(wanted.across(toward).unit());
        let sine = (ROOM * reach / offset.length()).at_most(1.0);
        let tangent = toward * (1.0 - sine * sine).root()
            + aside.unwrap_or(toward.perpendicular(self.launcher.ignored)) * sine;
        (tangent * speed - wind.across(tangent)).unit()
    }

    /// Moves it by what it has inherited, and its shooter too.
    #[inline(always)]
    pub(super) fn ride(&mut self, dt: T) {
        let Some(shooter) = &mut self.shooter else {
            return;
        };
        shooter.mark = shooter.mark.after(dt);
        let (place, radius) = (shooter.mark.position, shooter.radius);
        let carried = self.carried();
        self.position = self.position + carried * dt;
        if !self.launcher.drifts
            && self.offset_to(place).length() > radius + self.launcher.clearance
        {
            self.drift = carried * (T::narrow(FADING) / (T::narrow(FADING) + dt * T::narrow(LN_2)));
        }
        let is_spent = self.carried().length() <= self.speed * T::narrow(1e-3);
        if self.age.widen() > REMEMBERED || !place.finite() {
            self.shooter = self
                .shooter
                .filter(|_| !is_spent && place.finite())
                .map(|it| Shooter {
                    radius: T::ZERO,
                    ..it
                });
            self.drift = if self.shooter.is_none() {
                self.drift - self.carried()
            } else {
                self.drift
            };
        }
    }
}
