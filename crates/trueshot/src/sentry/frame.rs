//! One update of a sentry: watch, choose, aim, and hold or fire.

use super::orders::{Hold, Volley};
use super::state::{Focus, Sight};
use super::trigger::{Aim, Held};
use crate::gun::envelope::Envelope;
use crate::math::{Lane, VecN, Wide};
use crate::turret::Geometry;
use crate::watcher::LARGEST;
use crate::{Axis, Error, Float, Scene, Sentry, TurretStatus, Vector};

pub(super) struct Frame<'a, V, T: Float, const N: usize> {
    pub sentry: &'a mut Sentry<V, T>,
    pub scene: &'a Scene<'a, V, T>,
    pub dt: T,
    pub geometry: Geometry,
    /// The base, in both kinds of number.
    pub home: Wide,
    pub origin: VecN<T, N>,
    /// One for each axis, or zero for the ignored one.
    pub in_play: VecN<T, N>,
    /// Its range or its gun's ring, which may be infinite.
    pub reach: T,
    /// What it pointed at on the last frame.
    pub last_id: Option<u64>,
    /// It is worked out only on a frame on which it thinks.
    pub envelope: Option<Envelope>,
    /// How its mount stands to what it points at.
    pub status: Option<TurretStatus>,
    pub heading: Option<V>,
}

impl<'a, V: Vector<T, N>, T: Float, const N: usize> Frame<'a, V, T, N> {
    #[inline]
    pub fn new(
        sentry: &'a mut Sentry<V, T>,
        scene: &'a Scene<'a, V, T>,
        dt: T,
    ) -> Result<Self, Error> {
        let geometry = *sentry.turret.geometry()?;
        let home = geometry.origin;
        let endless = T::narrow(f64::INFINITY);
        Ok(Self {
            geometry,
            home,
            origin: VecN::narrow(home),
            in_play: VecN([T::ONE; N]).flatten(sentry.gun.ignored),
            reach: sentry
                .settings
                .range
                .unwrap_or(endless)
                .at_most(sentry.gun.ring.unwrap_or(endless)),
            last_id: sentry.state.focus.map(|focus| focus.id),
            envelope: None,
            status: None,
            heading: None,
            sentry,
            scene,
            dt,
        })
    }

    #[inline]
    pub fn run(&mut self) -> Held<Volley<V, T>, V> {
        self.pass_time();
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

    #[inline]
    fn pass_time(&mut self) {
        let dt = self.dt.widen();
        let later = |seconds: f64| (seconds + dt).at_most(LARGEST);
        let Sentry {
            state, settings, ..
        } = &mut *self.sentry;
        if state.ready_in > 0.0 {
            state.ready_in -= dt;
        } else {
            state.loaded_for = later(state.loaded_for);
            // A burst that was broken off is topped up meanwhile.
            if state.loaded_for > settings.reload.widen() {
                state.in_burst = 0;
            }
        }
        state.think_in = (state.think_in - dt).at_least(0.0);
        state.idle_for = if state.focus.is_some() {
            0.0
        } else {
            later(state.idle_for)
        };
        state.still_for = if state.place == self.home {
            later(state.still_for)
        } else {
            0.0
        };
        state.place = self.home;
        if let Some((_, ahead_for)) = &mut state.rival {
            *ahead_for = later(*ahead_for);
        }
        if let Some(focus) = &mut state.focus {
            focus.held_for = later(focus.held_for);
            focus.hidden_for = if focus.sight == Sight::Remembered {
                later(focus.hidden_for)
            } else {
                0.0
            };
        }
        if state.salt.is_none() {
            let mix = |hash: u32, part: f64| hash.rotate_left(11) ^ (part as f32 + 0.0).to_bits();
            state.salt = Some(self.home.0.into_iter().fold(0, mix));
        }
    }

    /// Finds what it was pointing at among this frame's targets, or lets go of it.
    #[inline]
    fn find_focus(&mut self) {
        let Some(Focus {
            id, index, sight, ..
        }) = self.sentry.state.focus
        else {
            return;
        };
        let targets = self.scene.targets;
        let index = match targets.get(index) {
            Some(target) if target.id == id => Some(index),
            _ => targets.iter().position(|target| target.id == id),
        };
        let index =
            index.filter(|&index| sight == Sight::Expected || self.is_candidate(&targets[index]));
        let state = &mut self.sentry.state;
        match (index, &mut state.focus) {
            (Some(index), Some(focus)) => focus.index = index,
            _ => (state.focus, state.think_in) = (None, 0.0),
        }
    }

    /// It thinks when that is due, and at once when a target turns up.
    #[inline]
    fn must_think(&self) -> bool {
        let (state, targets) = (&self.sentry.state, self.scene.targets);
        let shows = |focus: &Focus<T>| {
            let target = &targets[focus.index];
            let middle = target.target.position.widen();
            state.ready_in <= 0.0
                && self.is_candidate(target)
                && (focus.sight == Sight::Remembered
                    || self.is_in_cone(middle, target.size.widen(), self.barrel()))
                && self.can_see(target, middle)
        };
        match &state.focus {
            _ if state.think_in == 0.0 => true,
            Some(focus) if focus.sight == Sight::Seen => false,
            focus if state.had_targets => focus.as_ref().is_some_and(shows),
            _ => targets.iter().any(|target| self.is_candidate(target)),
        }
    }

    /// It stays as it was for a while, since the next target often comes from the same side.
    fn idle(&mut self) -> Held<Volley<V, T>, V> {
        let sentry = &mut *self.sentry;
        if sentry.state.idle_for < sentry.settings.memory.widen() {
            sentry.turret.linger(self.dt)?;
        } else {
            sentry.turret.rest(self.dt)?;
        }
        Ok(Err(Hold::NoTarget))
    }

    #[inline]
    fn engage(&mut self, focus: &mut Focus<T>) -> Held<Volley<V, T>, V> {
        let watched = &self.scene.targets[focus.index];
        let gun = &focus
            .part
            .way
            .map_or(self.sentry.gun, |way| self.sentry.gun.along(way));
        let Some(target) = self.believe(focus, watched, gun)? else {
            self.sentry.turret.linger(self.dt)?;
            return Ok(Err(Hold::Watching));
        };
        let status = if self.scene.line.has_forces() {
            let open = self.scene.line.without_obstacles();
            self.sentry
                .turret
                .track_clear(gun, target, &open, self.dt)?
        } else {
            self.sentry.turret.track(gun, target, self.dt)?
        };
        self.status = Some(status);
        if self.sentry.turret.motors[0].is_fixed() {
            self.heading = self
                .sentry
                .turret
                .heading(gun, target)
                .map_or_else(|miss| miss.fallback, |it| Some(it.forward));
        }
        let is_unlikely = focus.chance < self.sentry.settings.min_chance.widen()
            && self.sentry.marksman.is_none();
        let outcome = match focus.sight {
            Sight::Expected if watched.is_doomed() => Err(Hold::Doomed),
            Sight::Expected => Err(Hold::LiningUp),
            Sight::Remembered => Err(Hold::Hidden),
            Sight::Seen if self.sentry.state.ready_in > 0.0 => Err(Hold::Reloading),
            Sight::Seen if !watched.is_sure => Err(Hold::Watching),
            Sight::Seen if is_unlikely => Err(Hold::Unlikely),
            Sight::Seen => self.pull_trigger(
                focus,
                &Aim {
                    watched,
                    target,
                    gun,
                    status,
                },
            )?,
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
