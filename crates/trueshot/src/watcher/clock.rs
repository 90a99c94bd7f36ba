//! When a thing's position really changes, which need not be on every call.
//!
//! One that moves on frames stands still through some ticks, and one that comes in packets through
//! most. So a repeated position is a stop only once the next change is overdue.

use crate::math::Lane;
use crate::senses::trail::time_since_newest;

/// A new thing is taken to stand still after twice this many seconds: longer than between packets
/// at ten a second.
const FIRST_BEAT: f64 = 0.06;
/// A longer wait than this was a stop, and says nothing of when the next change is due.
const LONGEST_BEAT: f64 = 0.6;
/// What is kept at each change of the longest wait, and of the mean one.
const KEPT: f64 = 0.75;
/// Packets have stopped coming after this many seconds, and this many of their waits.
const LOST: f64 = 1.0;
const LOST_BEATS: f64 = 4.0;
/// A shorter step than this is taken to be this long, so that no speed overflows.
const SHORTEST: f64 = 1e-9;

pub(super) enum Tick {
    /// There is a new position, this many seconds after the last.
    Moved(f64),
    Waiting,
    Stopped,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
pub(crate) struct Clock {
    /// Of the newest position.
    age: f64,
    /// The longest wait for a change lately.
    beat: f64,
    /// The mean seconds for which a position is repeated.
    repeats: f64,
    is_stopped: bool,
}

impl Clock {
    pub fn starting(age: f64) -> Self {
        Self {
            age,
            beat: FIRST_BEAT,
            ..Self::default()
        }
    }

    /// For a position that is of this moment, as far as the game knows. `has_halted` is its own word
    /// that it has stopped.
    #[inline]
    pub(super) fn tick(&mut self, is_repeat: bool, has_halted: bool, dt: f64) -> Tick {
        let wait = self.age + dt;
        if is_repeat {
            self.age = wait.at_most(super::LARGEST);
            self.is_stopped |= has_halted || wait > 2.0 * self.beat;
            return if self.is_stopped {
                Tick::Stopped
            } else {
                Tick::Waiting
            };
        }
        let was_stopped = core::mem::take(&mut self.is_stopped);
        // One stop is no rhythm, so it takes a few to learn a slow one.
        let beat = match was_stopped {
            true if wait > LONGEST_BEAT => dt,
            true => wait.at_most((2.0 * self.beat).at_least(FIRST_BEAT).at_least(dt)),
            false => wait,
        };
        self.beat = (KEPT * self.beat).at_least(beat);
        if was_stopped || self.repeats + self.age < SHORTEST {
            self.repeats = 0.0;
        } else {
            self.repeats = KEPT * self.repeats + (1.0 - KEPT) * self.age;
        }
        self.age = 0.0;
        Tick::Moved(if was_stopped { dt } else { wait }.at_least(SHORTEST))
    }

    /// For a position that is `age` old.
    pub(super) fn packet(&mut self, is_repeat: bool, age: f64, dt: f64) -> Tick {
        (self.repeats, self.is_stopped) = (0.0, false);
        let Some(elapsed) = time_since_newest(self.age, dt, age, is_repeat) else {
            self.age = (self.age + dt).at_most(super::LARGEST);
            return Tick::Waiting;
        };
        self.age = age;
        self.beat = (KEPT * self.beat).at_least(elapsed);
        Tick::Moved(elapsed.at_least(SHORTEST))
    }

    /// How old the newest position is. One that has stopped is always there.
    pub fn age(&self) -> f64 {
        if self.is_stopped { 0.0 } else { self.age }
    }

    /// The seconds by which to move the newest position on. A hitbox that moves in steps trails the
    /// smooth motion, by half of the time for which it waits.
    #[inline]
    pub fn lead(&self) -> f64 {
        self.age() - self.repeats / 2.0
    }

    #[inline]
    pub fn is_lost(&self) -> bool {
        self.age() > LOST.at_least(LOST_BEATS * self.beat)
    }

    #[cfg(feature = "serde")]
    pub fn is_sound(&self) -> bool {
        super::are_moderate([self.age, self.beat, self.repeats])
    }
}
