//! Where a sentry believes its target to be going: by the watcher, a learner, its gunner or its memory.

use super::frame::Frame;
use super::state::{Focus, Sight};
use crate::math::{Lane, Vec3, Wide, noise};
use crate::motion::Motion;
use crate::watcher::LARGEST;
use crate::{Error, Float, Gun, Seen, Target, Vector};

/// The seconds between a learner's guesses, which are dear, while it reloads and once it is loaded.
const RELOADING: f64 = 0.2;
const LOADED: f64 = 0.05;
/// A miss on purpose passes this many of the target's radii from its middle.
const WIDE: f64 = 2.0;

impl<'a, V: Vector<T, N>, T: Float, const N: usize> Frame<'a, V, T, N> {
    /// What to aim at, unless its gunner has not reacted yet.
    #[inline(always)]
    pub fn believe(
        &mut self,
        focus: &mut Focus<T>,
        target: &Seen<'a, V, T>,
        other_arc: Option<&Gun<V, T>>,
    ) -> Result<Option<Target<'a, V, T>>, Error> {
        let mut believed = target.target;
        let is_seen = focus.sight == Sight::Seen;
        if focus.sight == Sight::Remembered || (is_seen && self.uses_learner(target)) {
            believed = self.guess(focus, target, other_arc.unwrap_or(&self.sentry.gun))?;
        } else {
            focus.note(&believed);
            if self.sentry.marksman.is_some() && is_seen {
                believed = self.hit_or_miss(focus, target);
            }
        }
        if let Some(gunner) = &mut self.sentry.gunner {
            match gunner.perceive(is_seen.then_some(believed), self.dt)? {
                Some(seen) => believed = seen,
                None if is_seen => return Ok(None),
                None => {}
            }
        }
        Ok(Some(self.sentry.aim_at(believed, focus.part.offset)))
    }

    /// A beam needs no guess, and a missile makes its own way.
    #[inline]
    pub fn uses_learner(&self, target: &Seen<'_, V, T>) -> bool {
        target.learner.is_some() && self.sentry.gun().is_some()
    }

    /// Moves its last guess or sighting on, and asks the learner again when that is due.
    #[inline(never)]
    fn guess(
        &self,
        focus: &mut Focus<T>,
        target: &Seen<'a, V, T>,
        gun: &Gun<V, T>,
    ) -> Result<Target<'a, V, T>, Error> {
        let dt = self.dt.widen();
        let later = focus.position + focus.velocity * dt;
        if later.squared() <= LARGEST * LARGEST {
            focus.position = later;
        }
        focus.guess_in = (focus.guess_in - dt).at_least(0.0);
        if focus.sight == Sight::Seen && focus.guess_in == 0.0 {
            let guess = self.ask_learner(target, gun)?;
            let going = guess.map_or(target.target, |it| it.target());
            (focus.position, focus.velocity) = (going.position.widen(), going.velocity.widen());
            focus.chance = guess.map_or(0.0, |it| it.chance.widen());
            let ready_in = self.sentry.state.ready_in;
            // A guess at one who has only just shown has no lead, and must not be kept.
            focus.guess_in = if !target.is_sure {
                0.0
            } else if ready_in > 0.0 {
                ready_in.at_most(RELOADING)
            } else {
                LOADED
            };
        }
        let [position, velocity] = [focus.position, focus.velocity].map(Vec3::narrow);
        Ok(Target::new(position, velocity, Motion::Steady))
    }

    /// A marksman's shot at a target with no learner.
    #[inline(never)]
    fn hit_or_miss(&self, focus: &mut Focus<T>, target: &Seen<'a, V, T>) -> Target<'a, V, T> {
        let [dice, side] = self.dice();
        if self
            .sentry
            .marksman
            .is_none_or(|it| it.is_trying(1.0, dice))
        {
            return target.target;
        }
        focus.chance = 0.0;
        let sight = self.offset(focus.position);
        let [_, beside] = self.across(target, sight.unit().unwrap_or_else(|| self.barrel()));
        let settings = &self.sentry.settings;
        let width = target
            .hitbox
            .half_width(beside)
            .at_least(target.depth(sight.length()));
        let wide: Wide =
            beside * (WIDE * (width + settings.shot_radius.widen()) + settings.splash.widen());
        target
            .target
            .shifted(Vec3::narrow(if side < 0.5 { wide } else { -wide }))
    }

    /// A marksman's two random numbers, which stay the same until it fires.
    pub fn dice(&self) -> [f64; 2] {
        [1, 2].map(|stream| noise(self.seed().wrapping_add(stream), self.sentry.state.rolls))
    }
}
