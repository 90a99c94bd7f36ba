//! One update of a sentry: watch, choose, aim, and hold or fire.

use super::effort::Effort;
use super::orders::{Hold, Volley};
use super::reach::Reach;
use super::state::{Focus, Sight};
use super::trigger::Held;
use crate::gun::envelope::Envelope;
use crate::learner::shots::InTheAir;
use crate::math::{Lane, Prefetch, Wide};
use crate::turret::Geometry;
use crate::watcher::LARGEST;
use crate::{Axis, Error, Float, Scene, Sentry, TurretStatus, Vector};

pub(super) struct Frame<'a, V, T: Float, const N: usize> {
    pub sentry: &'a mut Sentry<V, T>,
    pub scene: &'a Scene<'a, V, T>,
    pub effort: &'a Effort,
    pub dt: T,
    /// Whether it counts what other sentries have booked in this frame. Its first try does not, so that
    /// it is the same on any thread.
    pub is_second_try: bool,
    /// The base.
    pub home: Wide,
    pub reach: Reach<T, N>,
    /// The index of what it pointed at on the last frame.
    pub last: Option<usize>,
    /// These two are only for a frame on which it thinks.
    pub envelope: Option<Envelope>,
    pub resumed: Option<(u64, usize)>,
    /// The shots that its target's learner follows.
    pub in_the_air: Option<&'a InTheAir>,
    /// How its mount stands to what it points at.
    pub status: Option<TurretStatus>,
    pub heading: Option<V>,
    pub volley: &'a mut Option<Volley<V, T>>,
}

impl<'a, V: Vector<T, N>, T: Float, const N: usize> Frame<'a, V, T, N> {
    #[inline(always)]
    pub fn new(
        sentry: &'a mut Sentry<V, T>,
        scene: &'a Scene<'a, V, T>,
        effort: &'a Effort,
        volley: &'a mut Option<Volley<V, T>>,
        dt: T,
    ) -> Result<Self, Error> {
        let home = sentry.turret.geometry()?.origin;
        Ok(Self {
            home,
            reach: sentry.reach(),
            is_second_try: false,
            last: None,
            envelope: None,
            resumed: None,
            in_the_air: None,
            status: None,
            heading: None,
            sentry,
            scene,
            effort,
            volley,
            dt,
        })
    }

    #[inline]
    pub fn geometry(&self) -> &Geometry {
        let Ok(geometry) = &self.sentry.turret.geometry else {
            unreachable!("a frame starts only with a sound turret")
        };
        geometry
    }

    /// A target's health once all that is on its way has landed.
    #[inline]
    pub fn health_left(&self, index: usize) -> Option<f64> {
        let target = self.scene.target(index);
        let watched = self
            .is_second_try
            .then(|| self.scene.watched(index))
            .flatten();
        target.health_after(watched.map_or(target.incoming, |it| it.booked()))
    }

    #[inline]
    pub fn is_doomed(&self, index: usize) -> bool {
        self.health_left(index).is_some_and(|left| left <= 0.0)
    }

    #[inline(always)]
    pub fn is_candidate(&self, index: usize) -> bool {
        let target = self.scene.target(index);
        self.reach.holds(target) && !self.is_doomed(index) && self.scene.allows(index)
    }

    #[inline]
    pub fn run(&mut self) -> Held<(), V> {
        let reload = self.sentry.settings.reload.widen();
        self.sentry
            .state
            .pass_time(self.home, reload, self.dt.widen());
        self.find_focus();
        if self.must_think() {
            self.think()?;
        }
        let outcome = match self.sentry.state.focus {
            Some(mut focus) => {
                let outcome = self.engage(&mut focus)?;
                self.sentry.state.focus = Some(focus);
                outcome
            }
            None => self.idle()?,
        };
        // Time in which it held its fire is not made up for later.
        self.sentry.state.ready_in = self.sentry.state.ready_in.at_least(0.0);
        Ok(outcome)
    }

    /// Finds what it was pointing at among this frame's targets, or lets go of it.
    #[inline]
    fn find_focus(&mut self) {
        let Some(focus) = &self.sentry.state.focus else {
            return;
        };
        self.last = self.find(focus.id, focus.index, Some(focus.position));
        let index =
            (self.last).filter(|&it| focus.sight == Sight::Expected || self.is_candidate(it));
        let state = &mut self.sentry.state;
        match (index, &mut state.focus) {
            (Some(index), Some(focus)) => focus.index = index,
            _ => (state.focus, state.think_in) = (None, 0.0),
        }
    }

    /// The index of a target that was at `index` on the last frame, and maybe near a `place`.
    #[inline]
    pub fn find(&self, id: u64, index: usize, place: Option<Wide>) -> Option<usize> {
        match self.scene.target_as(index, id) {
            Some(_) => Some(index),
            None => self.find_moved(id, place),
        }
    }

    /// One that is too far off to matter counts as gone.
    #[inline(never)]
    fn find_moved(&self, id: u64, place: Option<Wide>) -> Option<usize> {
        let is_it = |index: &usize| self.scene.target(*index).id == id;
        let (reach, foresight) = (
            self.reach.distance.widen(),
            self.sentry.settings.foresight.widen(),
        );
        let place = place.filter(|_| self.scene.nearby.is_some());
        let index = place
            .and_then(|it| self.near_point(it, 0.0, 2.0 * self.dt.widen()).find(is_it))
            .or_else(|| self.near(reach, foresight).find(is_it))?;
        let target = self.scene.target(index);
        let reach = reach + target.size.widen() + target.target.longest_trip(foresight);
        let is_near = self.offset(target.target.position.widen()).squared() <= reach * reach;
        (is_near || self.reach.holds(target)).then_some(index)
    }

    /// It thinks when that is due, and at once when a target turns up.
    #[inline]
    fn must_think(&self) -> bool {
        let state = &self.sentry.state;
        let shows = |focus: &Focus<T>| {
            let target = self.scene.target(focus.index);
            let middle = target.target.position.widen();
            state.ready_in <= 0.0
                && self.is_candidate(focus.index)
                && (focus.sight == Sight::Remembered
                    || self.is_in_cone(middle, target.size.widen(), self.barrel()))
                && self.can_see(target, middle)
        };
        match &state.focus {
            _ if state.think_in == 0.0 => true,
            Some(focus) if focus.sight == Sight::Seen => false,
            focus if state.had_targets => focus.as_ref().is_some_and(shows),
            _ => self.has_targets(),
        }
    }

    /// It stays as it was for a while, since the next target often comes from the same side.
    fn idle(&mut self) -> Held<(), V> {
        let sentry = &mut *self.sentry;
        if sentry.state.idle_for < sentry.settings.memory.widen() {
            sentry.turret.linger(self.dt)?;
        } else {
            sentry.turret.rest(self.dt)?;
        }
        Ok(Err(Hold::NoTarget))
    }

    #[inline]
    fn engage(&mut self, focus: &mut Focus<T>) -> Held<(), V> {
        let watched = self.scene.target(focus.index);
        if let Some(own) = self
            .scene
            .watched(focus.index)
            .filter(|_| self.sentry.state.ready_in <= 0.0)
        {
            own.ledger.inspect(|it| Prefetch::HERE.all(*it));
        }
        if self.uses_learner(watched) {
            let Some(own) = self.scene.watched(focus.index) else {
                return Ok(Err(Hold::Deferred));
            };
            self.in_the_air = own.in_the_air;
        }
        let other_arc = focus.part.way.map(|way| self.sentry.gun.along(way));
        let Some(target) = &self.believe(focus, watched, other_arc.as_ref())? else {
            self.sentry.turret.linger(self.dt)?;
            return Ok(Err(Hold::Watching));
        };
        let Sentry { turret, gun, .. } = &mut *self.sentry;
        let gun = other_arc.as_ref().unwrap_or(gun);
        let status = if self.scene.line.has_forces() {
            turret.track_clear(gun, *target, &self.scene.line.without_obstacles(), self.dt)?
        } else {
            turret.track(gun, *target, self.dt)?
        };
        self.status = Some(status);
        if turret.motors[0].is_fixed() {
            self.heading = turret
                .heading(gun, *target)
                .map_or_else(|miss| miss.fallback, |it| Some(it.forward));
        }
        let is_unlikely = focus.chance < self.sentry.settings.min_chance.widen()
            && self.sentry.marksman.is_none();
        let outcome = match focus.sight {
            Sight::Expected if self.is_doomed(focus.index) => Err(Hold::Doomed),
            Sight::Expected => Err(Hold::LiningUp),
            Sight::Remembered => Err(Hold::Hidden),
            Sight::Seen if self.sentry.state.ready_in > 0.0 => Err(Hold::Reloading),
            Sight::Seen if !watched.is_sure => Err(Hold::Watching),
            Sight::Seen if is_unlikely => Err(Hold::Unlikely),
            Sight::Seen => {
                self.pull_trigger(focus, (watched, target), other_arc.as_ref(), status)?
            }
        };
        let is_unreachable =
            matches!(status, TurretStatus::Unreachable(_)) && self.sentry.launcher().is_none();
        let is_stalled = match outcome {
            Err(Hold::Hidden | Hold::Blocked(_) | Hold::Unreachable(_)) => true,
            Err(Hold::Reloading | Hold::Turning) => is_unreachable || focus.is_refused,
            _ => false,
        };
        // Another part of the target may still be open.
        if is_stalled && focus.stalled_for == 0.0 && !focus.is_refused {
            self.sentry.state.think_in = 0.0;
        }
        focus.stalled_for = if is_stalled {
            (focus.stalled_for + self.dt.widen()).at_most(LARGEST)
        } else {
            0.0
        };
        Ok(outcome)
    }

    /// The axis that its shots never move along, if there is one.
    pub fn plane(&self) -> Option<Axis> {
        if N == 2 {
            Some(Axis::Z)
        } else {
            self.sentry.gun.ignored
        }
    }

    /// In radians.
    pub fn spread(&self) -> f64 {
        let gunner = self
            .sentry
            .gunner
            .as_ref()
            .map(|it| it.spread.wide_radians());
        (self.sentry.settings.spread.wide_radians() + gunner.unwrap_or(0.0))
            .at_most(core::f64::consts::PI)
    }

    pub fn seed(&self) -> u32 {
        self.sentry.settings.seed ^ self.sentry.state.salt.unwrap_or(0)
    }
}
