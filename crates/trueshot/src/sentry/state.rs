//! What a sentry remembers from one frame to the next.

use crate::gun::way::Way;
use crate::math::{Lane, Vec3, Wide};
use crate::watcher::LARGEST;
use crate::{Float, Target};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields, bound = "T: Float")
)]
#[cfg_attr(feature = "bevy_reflect", derive(bevy_reflect::Reflect), reflect(opaque, where Self: Clone))]
pub(crate) struct State<T: Float> {
    pub focus: Option<Focus<T>>,
    /// A better target than its own, and the seconds for which it has been so.
    pub rival: Option<(u64, f64)>,
    /// The seconds until it looks over the targets again, and whether any was in range last time.
    pub think_in: f64,
    pub had_targets: bool,
    /// The id and the index of the last target that was ruled out, in a search that goes on.
    pub searched_to: Option<(u64, usize)>,
    /// How many searches it has finished.
    pub looks: u8,
    /// The seconds for which it has had nothing to point at.
    pub idle_for: f64,
    /// The seconds until it is loaded, the shots of this burst so far, and the next muzzle.
    pub ready_in: f64,
    pub in_burst: u32,
    pub muzzle: usize,
    /// The seconds for which it has been loaded, and has not fired.
    pub loaded_for: f64,
    /// What its first place adds to its seed, and how many times the dice have been rolled.
    pub salt: Option<u32>,
    pub rolls: u32,
    /// Where its base was, and for how many seconds it has been there.
    pub place: Wide,
    pub still_for: f64,
    /// The velocity that its missiles inherit.
    pub carried: Vec3<T>,
}

/// What it points at.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields, bound = "T: Float")
)]
pub(crate) struct Focus<T: Float> {
    pub id: u64,
    /// Where that was among the targets, and most likely still is.
    pub index: usize,
    pub sight: Sight,
    pub part: Part<T>,
    /// The seconds since it was chosen, for which it could not be hit, and for which it has been hidden.
    pub held_for: f64,
    pub stalled_for: f64,
    pub hidden_for: f64,
    /// It could not be hit when it was last examined.
    pub is_refused: bool,
    pub has_fired: bool,
    /// Where it was last seen or guessed to be going, moved on to now.
    pub position: Wide,
    pub velocity: Wide,
    /// A learner's chance for that guess, and the seconds until it guesses again.
    pub chance: f64,
    pub guess_in: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
pub(crate) enum Sight {
    Seen,
    Remembered,
    /// It is not a target yet, or not any more, but is worth pointing at.
    Expected,
}

/// The point of a target that is aimed at, and the arc to it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields, bound = "T: Float")
)]
pub(crate) struct Part<T: Float> {
    /// From the middle of its shape.
    pub offset: Wide,
    /// A shot within this of the point hits. For the middle, the shape tells.
    pub margin: Option<f64>,
    /// If the gun has had to leave its own.
    pub way: Option<Way<T>>,
}

impl<T: Float> State<T> {
    /// Runs its timers. Its base is now at `home`.
    #[inline(always)]
    pub fn pass_time(&mut self, home: Wide, reload: f64, dt: f64) {
        let later = |seconds: f64| (seconds + dt).at_most(LARGEST);
        if self.ready_in > 0.0 {
            self.ready_in -= dt;
        } else {
            self.loaded_for = later(self.loaded_for);
            // A burst that was broken off is topped up meanwhile.
            if self.loaded_for > reload {
                self.in_burst = 0;
            }
        }
        self.think_in = (self.think_in - dt).at_least(0.0);
        self.idle_for = if self.focus.is_some() {
            0.0
        } else {
            later(self.idle_for)
        };
        self.still_for = if self.place == home {
            later(self.still_for)
        } else {
            0.0
        };
        self.place = home;
        if let Some((_, ahead_for)) = &mut self.rival {
            *ahead_for = later(*ahead_for);
        }
        if let Some(focus) = &mut self.focus {
            focus.held_for = later(focus.held_for);
            focus.hidden_for = if focus.sight == Sight::Remembered {
                later(focus.hidden_for)
            } else {
                0.0
            };
        }
        if self.salt.is_none() {
            let mix = |hash: u32, part: f64| hash.rotate_left(11) ^ (part as f32 + 0.0).to_bits();
            self.salt = Some(home.0.into_iter().fold(0, mix));
        }
    }
}

impl<T: Float> Focus<T> {
    /// It goes by what is seen, with no guess.
    #[inline(always)]
    pub fn note<V>(&mut self, target: &Target<'_, V, T>) {
        (self.position, self.velocity) = (target.position.widen(), target.velocity.widen());
        self.chance = 1.0;
    }

    pub fn new(id: u64, index: usize, sight: Sight, part: Part<T>) -> Self {
        Self {
            id,
            index,
            sight,
            part,
            held_for: 0.0,
            stalled_for: 0.0,
            hidden_for: 0.0,
            is_refused: false,
            has_fired: false,
            position: Wide::ZERO,
            velocity: Wide::ZERO,
            chance: 1.0,
            guess_in: 0.0,
        }
    }
}

#[cfg(feature = "serde")]
impl<T: Float> State<T> {
    pub fn is_sound(&self) -> bool {
        use crate::watcher::are_moderate;
        let is_sound = |it: Focus<T>| {
            are_moderate([
                it.held_for,
                it.stalled_for,
                it.hidden_for,
                it.guess_in,
                it.part.margin.unwrap_or(0.0),
            ]) && (0.0..=1.0).contains(&it.chance)
        };
        let rival = self.rival.map_or(0.0, |(_, seconds)| seconds);
        are_moderate([
            rival,
            self.think_in,
            self.idle_for,
            self.ready_in,
            self.loaded_for,
            self.still_for,
        ]) && self.focus.is_none_or(is_sound)
    }
}
