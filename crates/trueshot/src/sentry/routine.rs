//! Most frames need no decision: a sentry follows its target while it reloads or comes round. This is
//! the short way through those, with the same bits as a whole [frame](super::frame).

use super::orders::Hold;
use super::settings::Weapon;
use super::state::Sight;
use crate::math::{Lane, Prefetch};
use crate::{BlindSpot, Float, Orders, Scene, Seen, Sentry, Target, TurretStatus, Vector, Verdict};
use core::mem::offset_of;

impl<V: Copy, T: Float> Sentry<V, T> {
    /// Its target, if the next update looks like one of those.
    #[inline(always)]
    pub(crate) fn routine_target<'a, const N: usize>(
        &self,
        scene: &Scene<'a, V, T>,
        dt: T,
    ) -> Option<&'a Seen<'a, V, T>>
    where
        V: Vector<T, N>,
    {
        let (state, dt) = (&self.state, dt.widen());
        let focus = state.focus.as_ref()?;
        let seen = scene.target_as(focus.index, focus.id)?;
        let is_plain = (focus.sight == Sight::Seen && focus.part.way.is_none())
            && (focus.stalled_for == 0.0 && !focus.is_refused)
            && (self.checked.is_exact && seen.learner.is_none())
            && !(scene.line.has_forces() || self.turret.motors[0].is_fixed());
        let is_coming_round = || {
            self.turret.is_behind() && seen.is_sure && !matches!(self.weapon, Weapon::Missiles(_))
        };
        let is_routine = is_plain
            && (dt > 0.0 && state.think_in > dt)
            && (state.ready_in > dt || is_coming_round())
            && self.reach::<N>().holds(seen)
            && !seen.health_after(seen.incoming).is_some_and(|it| it <= 0.0)
            && scene.allows(focus.index);
        is_routine.then_some(seen)
    }

    /// As far as its first blind spot.
    #[inline(always)]
    pub(crate) fn prefetch(&self, prefetch: Prefetch) {
        prefetch.first(
            offset_of!(Self, turret.blind_spots) + size_of::<BlindSpot<T>>(),
            self,
        );
    }

    #[inline(always)]
    pub(crate) fn prefetch_target(&self, scene: &Scene<'_, V, T>) {
        let index = self.state.focus.as_ref().map(|it| it.index);
        if let Some(index) = index.filter(|&it| it < scene.target_count()) {
            Prefetch::HERE.all(scene.target(index));
        }
    }

    /// The point that it aims at on such a frame.
    #[inline(always)]
    pub(crate) fn routine_aim<'a, const N: usize>(&self, seen: &Seen<'a, V, T>) -> Target<'a, V, T>
    where
        V: Vector<T, N>,
    {
        let offset = self.state.focus.as_ref().map(|it| it.part.offset);
        self.aim_at(seen.target, offset.unwrap_or_default())
    }

    /// With the angles of the `lead`, if a batch has found them. If there turns out to be something to
    /// decide, it gives `None` and changes nothing.
    #[inline(always)]
    pub(super) fn follow<const N: usize>(
        &mut self,
        scene: &Scene<'_, V, T>,
        seen: &Seen<'_, V, T>,
        lead: Option<[f64; 2]>,
        dt: T,
    ) -> Option<Orders<V, T>>
    where
        V: Vector<T, N>,
    {
        let (home, before) = (self.turret.geometry().ok()?.origin, self.turret.motions());
        let status = match lead.filter(|&angles| self.turret.refusal(angles).is_none()) {
            Some(angles) => self.turret.turn_to(angles, None, dt),
            None => self.turret.track(&self.gun, self.routine_aim(seen), dt),
        };
        let is_loaded = self.state.ready_in <= dt.widen();
        let status = status
            .ok()
            .filter(|it| !matches!(it, TurretStatus::Unreachable(_)));
        if status.is_none() || (is_loaded && !self.would_miss(scene, seen)) {
            self.turret.set_motions(before);
            return None;
        }
        self.state
            .pass_time(home, self.settings.reload.widen(), dt.widen());
        self.state.ready_in = self.state.ready_in.at_least(0.0);
        self.state.focus.as_mut()?.note(&seen.target);
        Some(Orders {
            yaw: self.turret.yaw(),
            pitch: self.turret.pitch(),
            target: Some(seen.id),
            hold: Some(if is_loaded {
                Hold::Turning
            } else {
                Hold::Reloading
            }),
            status,
            heading: None,
            volley: None,
        })
    }

    #[inline(never)]
    fn would_miss<const N: usize>(&self, scene: &Scene<'_, V, T>, seen: &Seen<'_, V, T>) -> bool
    where
        V: Vector<T, N>,
    {
        let Some(focus) = &self.state.focus else {
            return false;
        };
        let aim = &self.routine_aim(seen);
        let radius = self.hit_radius(&focus.part, seen, aim);
        let verdict = self
            .turret
            .verdict_in_the_open(&self.gun, aim, radius, &scene.line);
        matches!(verdict, Ok(Verdict::WouldMiss))
    }
}
