//! When a missile looks round. Rays are dear, so on a way that has stayed good it coasts between looks.
//!
//! While it coasts it casts one ray a step, along its move and some way on. So it still never passes
//! through a wall, and it looks at once if one turns up ahead.

use super::{Craft, Feelers, Goal, Track};
use crate::math::{Lane, Wide};
use crate::ray::RayCast;

/// It coasts for as long as its way has stayed good, up to this many seconds.
const LONGEST_COAST: f64 = 0.14;
/// It also coasts at most this share of the way that is left, since a near target soon swings aside.
const SHARE_OF_WAY: f64 = 0.12;
/// It tries to better a clear way for this many seconds, and up to this many more: over this many times
/// the length that the way adds to the straight line.
const LEAST_SEARCH: f64 = 0.15;
const MOST_SEARCH: f64 = 2.06;
const SEARCH_PER_EXCESS: f64 = 2.76;
/// In seconds: when it casts a ray again, and how long it looks on every step if that shows a wall to move.
const FEELS_AFTER: f64 = 0.1;
const ALERT_FOR: f64 = 4.0;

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
    /// How far it has flown since its way was last blocked. It is negative for a while after a wall has moved.
    pub calm: f64,
    /// How much further it may coast.
    pub coast: f64,
    /// The end of the straight that it is on or turning onto.
    pub toward: Wide,
    /// A ray that met a wall, to cast again, and how far it has flown since.
    pub feeler: Option<([Wide; 2], f64)>,
}

impl Pace {
    pub fn is_alert(&self) -> bool {
        self.calm < 0.0
    }

    /// The further that a way goes out of the straight line, the longer it is worth trying to better.
    pub fn is_calm(&self, track: &Track, craft: &Craft, goal: &Goal) -> bool {
        let excess = goal.place.map_or(0.0, |place| {
            track.length - (place - craft.position).length()
        });
        self.calm
            > LEAST_SEARCH * craft.speed
                + (SEARCH_PER_EXCESS * excess).within(0.0, MOST_SEARCH * craft.speed)
    }

    pub fn note(&mut self, strike: Option<[Wide; 2]>) {
        self.feeler = self
            .feeler
            .or(strike.filter(|it| it[1].finite()).map(|ends| (ends, 0.0)));
    }

    /// If the same ray ends somewhere else, a wall has moved.
    pub fn feel_for_motion(&mut self, craft: &Craft, feelers: &mut Feelers<'_>) {
        let Some(([from, wall], _)) = self.feeler.take_if(|it| it.1 > FEELS_AFTER * craft.speed)
        else {
            return;
        };
        let (length, slack) = (
            (wall - from).length(),
            0.01 * craft.scale() + 1e-5 * wall.length(),
        );
        let again = (wall - from)
            .unit()
            .map(|way| feelers.cast(from, way, length + slack));
        if again.is_some_and(|it| it.is_none_or(|distance| distance < length - slack)) {
            self.calm = -(ALERT_FOR * craft.speed).at_most(f64::MAX);
        }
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
            self.calm.at_most(most).at_most(straight_on),
            track.at(bend.to).point,
        );
        if !self.is_sound() {
            *self = Self::default();
        }
    }

    /// Whether it coasts on this step.
    pub fn coasts(&mut self, stride: f64) -> bool {
        self.calm = (self.calm + stride).at_most(f64::MAX);
        self.feeler
            .iter_mut()
            .for_each(|it| it.1 = (it.1 + stride).at_most(f64::MAX));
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
        self.feeler
            .is_none_or(|([from, wall], since)| from.finite() && wall.finite() && since.is_finite())
            && self.toward.finite()
            && [self.calm.abs(), self.coast]
                .iter()
                .all(|it| it.is_finite() && *it >= 0.0)
    }
}
