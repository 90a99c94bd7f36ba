//! Where a jump will land: as high as it took off.

use super::history::History;
use super::stretch::Stretch;
use crate::Float;
use crate::math::{Lane, Wide};
use crate::motion::Floor;

/// An acceleration is a fall if the cosine of its angle from straight down is above this.
const DOWNWARD: f64 = 0.9;
/// It took off if it had been rising at under this share of the speed at which it then rose. It had
/// been standing if that was under the lesser share.
const KICK: f64 = 0.5;
const STANDING: f64 = 0.1;
/// A jump rises for at least this many seconds.
const SHORTEST_RISE: f64 = 0.1;

/// The floor that a thing last jumped from.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
pub(crate) struct Ground {
    point: Wide,
    /// Zero until it has jumped.
    up: Wide,
}

impl Ground {
    /// Looks for a take-off where a `curve` began.
    pub(super) fn look_back<T: Float>(
        &mut self,
        history: &History<T>,
        curve: &Stretch,
        gravity: Wide,
    ) {
        let pull = if gravity.is_zero() {
            curve.fit.bend
        } else {
            gravity
        };
        let Some(up) = (-pull).unit().filter(|&up| is_fall(curve.fit.bend, up)) else {
            return;
        };
        let first = curve.count - 1;
        let rise = |index: usize| history.velocity(index).map(|velocity| velocity.dot(up));
        let Some(before) = rise(first + 1).or(rise(first)) else {
            return;
        };
        let now = curve.fit.with_bend(curve.fit.bend);
        let rising = (now.velocity - now.acceleration * curve.seconds).dot(up);
        if rising < -now.acceleration.dot(up) * SHORTEST_RISE || before > KICK * rising {
            return;
        }
        let [inside, outside] = [first, first + 1].map(|index| history.position(index));
        let point = if inside.dot(up) <= outside.dot(up) {
            inside
        } else {
            outside
        };
        // A second jump in the air lands where the first would have.
        let is_in_air = before.abs() > STANDING * rising && self.height(point) > 0.0;
        if !(is_in_air && self.up.dot(up) > DOWNWARD) {
            self.point = point;
        }
        self.up = up;
    }

    /// The floor, if something that is at `position` with this `acceleration` is falling toward it.
    pub fn under(&self, position: Wide, acceleration: Wide) -> Option<Floor<f64>> {
        (self.height(position) > 0.0 && is_fall(acceleration, self.up)).then_some(Floor {
            point: self.point,
            normal: self.up,
        })
    }

    fn height(&self, position: Wide) -> f64 {
        (position - self.point).dot(self.up)
    }
}

fn is_fall(acceleration: Wide, up: Wide) -> bool {
    -acceleration.dot(up) > DOWNWARD * acceleration.squared().root()
}
