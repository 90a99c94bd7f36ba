//! When a missile looks round. Rays are dear, so on a way that has stayed good it coasts between looks.
//!
//! While it coasts it casts one ray a step, along its move and some way on. So it still never passes
//! through a wall, and it looks at once if one turns up ahead.

use super::plan::End;
use super::{Craft, Goal, Track};
use crate::math::{Lane, Wide};

/// It coasts for as long as its way has stayed good, up to this many seconds.
const LONGEST_COAST: f64 = 0.2;
/// It also coasts at most this share of the way that is left, since a near target soon swings aside.
const SHARE_OF_WAY: f64 = 0.18;
/// It tries to better a clear way for this many seconds, and up to this many more: over this many times
/// the length that the way adds to the straight line.
const LEAST_SEARCH: f64 = 0.13;
const MOST_SEARCH: f64 = 2.1;
const SEARCH_PER_EXCESS: f64 = 1.6;
/// On a trail it rests after this many seconds, if its plan is this long in its scale.
const OPEN_SEARCH: f64 = 0.05;
const OPEN_LENGTH: f64 = 7.5;
/// Each length that the goal moves undoes this many that the way has stayed good for.
const UNSETTLING: f64 = 2.2;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(
    feature = "bevy_reflect",
    derive(bevy_reflect::Reflect),
    reflect(opaque)
)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
pub(crate) struct Pace {
    /// How far it has flown since its way was last blocked.
    pub calm: f64,
    /// How much further it may coast.
    pub coast: f64,
    /// The end of the straight that it is on or turning onto.
    pub toward: Wide,
    /// Where its goal was when it last looked.
    pub goal: Option<Wide>,
}

impl Pace {
    /// A way that was the best is less sure to be so once its goal has moved.
    pub fn follow(&mut self, goal: &Goal<'_>) {
        let place = goal.place.filter(|it| it.finite());
        if let Some((before, now)) = core::mem::replace(&mut self.goal, place).zip(place) {
            self.calm = (self.calm - UNSETTLING * (now - before).length()).at_least(0.0);
        }
    }

    /// The further that a way goes out of the straight line, the longer it is worth trying to better.
    pub fn is_calm(&self, track: &Track, craft: &Craft, goal: &Goal<'_>) -> bool {
        if track.ending == End::Open {
            return self.calm > OPEN_SEARCH * craft.speed
                && track.length > OPEN_LENGTH * craft.scale()
                && track.bends().len() > 1;
        }
        let excess = goal.place.map_or(0.0, |place| {
            track.length - (place - craft.position).length()
        });
        self.calm
            > LEAST_SEARCH * craft.speed
                + (SEARCH_PER_EXCESS * excess).within(0.0, MOST_SEARCH * craft.speed)
    }

    /// After a step whose look has found all of `track` clear.
    pub fn rest(&mut self, track: &Track, craft: &Craft) {
        let bend = track.bend_at(craft.stride);
        // One that ends in a turn is the first half of a loop.
        let straight_on = if bend.to > bend.straightens_at + craft.stride {
            bend.to - 2.0 * craft.stride
        } else {
            0.0
        };
        let most = (LONGEST_COAST * craft.speed).at_most(SHARE_OF_WAY * track.length);
        (self.coast, self.toward) = (
            (self.calm + 2.0 * craft.stride)
                .at_most(most)
                .at_most(straight_on),
            track.at(bend.to).point,
        );
        if !self.is_sound() {
            *self = Self::default();
        }
    }

    /// Whether it coasts on this step.
    pub fn coasts(&mut self, stride: f64) -> bool {
        self.calm = (self.calm + stride).at_most(f64::MAX);
        let coasts = self.coast > stride && stride > 0.0;
        self.coast = if coasts { self.coast - stride } else { 0.0 };
        coasts
    }

    /// How far past its move its one ray goes.
    pub fn foresight(&self, craft: &Craft) -> f64 {
        let soon = self.coast + 2.0 * craft.scale();
        soon.at_most((self.toward - craft.position).length() - 2.0 * craft.stride - craft.scale())
            .at_least(0.0)
    }

    pub fn is_sound(&self) -> bool {
        self.toward.finite()
            && [self.calm, self.coast]
                .iter()
                .all(|it| it.is_finite() && *it >= 0.0)
    }
}
