//! Choosing a target, a few times a second.
//!
//! It leaves one that it can hit only for another that is clearly better, and has been so for as
//! long as the turn would keep it from firing. So it spends at most half of its time in changing its
//! mind, however the targets mill about.

use super::frame::Frame;
use super::part::{Opening, Refusal};
use super::ranking::{Rank, Ranker};
use super::state::{Focus, Part, Sight};
use crate::math::{Lane, noise};
use crate::turret::Planner;
use crate::{Error, Float, Vector};

/// About how many seconds apart it looks over the targets, and while there are some in range that it cannot hit.
const BUSY: f64 = 0.3;
const SEARCHING: f64 = 0.1;
/// The seconds that it waits for a post or a friend to pass, before it takes another target.
const PATIENCE: f64 = 0.4;
/// It stays with a target until it has fired, or has reloaded for this many seconds. Once it has been
/// loaded for as long, it makes sure that it is not being outrun.
const COMMITMENT: f64 = 1.0;

impl<'a, V: Vector<T, N>, T: Float, const N: usize> Frame<'a, V, T, N> {
    #[inline(never)]
    pub fn think(&mut self) -> Result<(), Error> {
        if !self.sentry.gun.reaches_anywhere() || self.scene.line.has_forces() {
            let open = self.scene.line.without_obstacles();
            self.envelope =
                Some(Planner::new(&self.sentry.turret, &self.sentry.gun, &open)?.envelope()?);
        }
        self.resumed = self.sentry.state.searched_to.take();
        let ranker = self.ranker();
        let present = self
            .sentry
            .state
            .focus
            .filter(|it| it.sight != Sight::Expected);
        let (focus, is_clear) = match present {
            Some(focus) => self.review(&ranker, focus)?,
            None => self.acquire(&ranker, None)?,
        };
        let state = &mut self.sentry.state;
        let is_same = |it: &Focus<T>| {
            it.sight != Sight::Expected && present.is_some_and(|was| was.id == it.id)
        };
        if !focus.as_ref().is_some_and(is_same) {
            state.rival = None;
            self.sentry
                .gunner
                .iter_mut()
                .for_each(crate::Gunner::forget);
        }
        state.focus = focus.map(|it| Focus {
            is_refused: !is_clear,
            ..it
        });
        if state.searched_to.is_some() {
            state.think_in = 0.0;
            return Ok(());
        }
        state.looks = state.looks.wrapping_add(1);
        // Uneven waits keep many sentries from all thinking on the same frame.
        let dice = noise(state.salt.unwrap_or(0), state.rolls);
        state.think_in = if is_clear || !state.had_targets {
            BUSY
        } else {
            SEARCHING
        } * (0.75 + dice / 2.0);
        Ok(())
    }

    /// These two give what to point at, and whether that can be hit.
    fn review(
        &mut self,
        ranker: &Ranker,
        mut focus: Focus<T>,
    ) -> Result<(Option<Focus<T>>, bool), Error> {
        let target = self.scene.target(focus.index);
        let is_waiting = self.sentry.state.loaded_for.at_most(focus.held_for) > COMMITMENT;
        let reload = self.sentry.settings.reload.widen();
        let has_just_fired =
            focus.has_fired && self.sentry.state.ready_in > (reload - BUSY).at_least(0.0);
        let is_plain = self.scene.line.terrain.is_none()
            && (self.scene.line.ally_count() == 0 || has_just_fired)
            && self.sentry.settings.splash == T::ZERO
            && focus.part == Part::default();
        // In open space, each frame's own aim has already shown that it can be hit. A shot has
        // shown that of the allies.
        let examined = if is_plain && !is_waiting && focus.stalled_for == 0.0 {
            Ok(Opening {
                part: focus.part,
                swing: 0.0,
                flight: 0.0,
            })
        } else {
            self.examine(target, is_waiting)?
        };
        if examined.is_err_and(|it| it == Refusal::Hidden) {
            focus.sight = Sight::Remembered;
        } else {
            focus.sight = Sight::Seen;
        }
        let refusal = match examined {
            Ok(opening) => {
                let before = core::mem::replace(&mut focus.part, opening.part);
                let (focus, opening) = self.best_of(ranker, focus, opening)?;
                let kept =
                    (self.sentry.state.focus.map(|it| it.id) == Some(focus.id)).then_some(before);
                return Ok((
                    Some(self.with_best_splash(focus, opening.flight, kept)?),
                    true,
                ));
            }
            Err(refusal) => refusal,
        };
        let may_pass = match refusal {
            Refusal::Hidden => true,
            Refusal::Because(reason) => matches!(
                reason,
                Error::Blocked | Error::AllyInTheWay | Error::BlindSpot
            ),
        };
        let is_forgotten =
            refusal == Refusal::Hidden && focus.hidden_for >= self.sentry.settings.memory.widen();
        if is_forgotten || self.is_beyond_gun(target) {
            self.acquire(ranker, None)
        } else if may_pass && focus.stalled_for < PATIENCE && self.resumed.is_none() {
            Ok((Some(focus), false))
        } else {
            self.acquire(ranker, Some(focus))
        }
    }

    /// It keeps the `stalled` one unless there is another that it can hit.
    fn acquire(
        &mut self,
        ranker: &Ranker,
        stalled: Option<Focus<T>>,
    ) -> Result<(Option<Focus<T>>, bool), Error> {
        let search = self.search(ranker, Rank::WORST, stalled.map(|it| it.index))?;
        self.sentry.state.had_targets = search.best.is_some() || self.has_targets();
        let focus = |index: usize, sight| {
            Focus::new(self.scene.target(index).id, index, sight, Part::default())
        };
        if let Some((index, opening)) = search.best {
            let focus = Focus {
                part: opening.part,
                ..focus(index, Sight::Seen)
            };
            return Ok((
                Some(self.with_best_splash(focus, opening.flight, None)?),
                true,
            ));
        }
        // A shot may yet miss one that is as good as dead.
        let doomed = || {
            self.last.filter(|&index| {
                self.is_doomed(index)
                    && self.reach.holds(self.scene.target(index))
                    && self.scene.allows(index)
            })
        };
        let focus = stalled
            .or(search.blocked.map(|index| focus(index, Sight::Seen)))
            .or_else(|| Some(focus(self.expected().or_else(doomed)?, Sight::Expected)));
        Ok((focus, false))
    }

    /// The present target, or a rival that has earned its place.
    fn best_of(
        &mut self,
        ranker: &Ranker,
        focus: Focus<T>,
        opening: Opening<T>,
    ) -> Result<(Focus<T>, Opening<T>), Error> {
        let state = self.sentry.state;
        let is_free = self.sentry.turret.motors[0].is_fixed()
            || (focus.has_fired && state.in_burst == 0)
            || (focus.held_for > COMMITMENT && state.ready_in > 0.0);
        // With a splash and no priority, it is the crowd that counts.
        if !is_free || self.goes_by_crowd() {
            return Ok((focus, opening));
        }
        let to_beat = self.rank_to_beat(ranker, focus.index)?;
        let Some((index, rival)) = self.search(ranker, to_beat, Some(focus.index))?.best else {
            let state = &mut self.sentry.state;
            state.rival = state.rival.filter(|_| state.searched_to.is_some());
            return Ok((focus, opening));
        };
        let id = self.scene.target(index).id;
        let ahead_for = state.rival.filter(|it| it.0 == id).map_or(0.0, |it| it.1);
        self.sentry.state.rival = Some((id, ahead_for));
        Ok(
            if ahead_for + self.dt.widen() >= rival.swing - state.ready_in.at_least(0.0) {
                (Focus::new(id, index, Sight::Seen, rival.part), rival)
            } else {
                (focus, opening)
            },
        )
    }
}
