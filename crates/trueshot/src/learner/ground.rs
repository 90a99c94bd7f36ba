//! What a player's heights tell of the ground: whether they stand, and where they would land.

use super::Point;
use super::knowledge::SAMPLES;
use crate::math::Lane;
use crate::senses::trail::Trail;

/// They stand if their height has kept within this many seconds of travel for the first time below,
/// and they were no lower at the second. That tells standing from the top of a jump.
const LEVEL: f32 = 0.0005;
const STANDING: [f32; 2] = [0.06, 0.3];
/// They have fallen past a floor once they are this many seconds of travel under it.
const FALLEN: f32 = 0.05;
/// A slope shows over this many seconds, each third of which covers a stair or more, and has at least
/// the share below of the rise.
const SLOPE_TIME: f32 = 0.6;
const LEAST_THIRD: f32 = 0.19;

/// Heights are along up, from the learner's anchor. Either may be [`UNKNOWN`].
#[derive(Clone, Copy, PartialEq)]
#[repr(C)]
pub(crate) struct Ground {
    /// Where they last stood or took off, and the lowest such place.
    pub last: f32,
    pub lowest: f32,
    pub is_standing: u32,
}

pub(crate) const UNKNOWN: f32 = f32::MAX;
/// The height of no floor at all.
pub(super) const NO_FLOOR: f32 = f32::MIN;

impl Ground {
    pub const UNKNOWN: Self = Self {
        last: UNKNOWN,
        lowest: UNKNOWN,
        is_standing: 0,
    };

    /// Looks for the ground under the newest positions.
    pub(super) fn follow(
        &mut self,
        trail: &Trail<f32, SAMPLES>,
        here: Point,
        up: Point,
        usual_speed: f32,
    ) {
        let height = here.dot(up);
        let [_, last, before, ..] = trail.samples() else {
            return;
        };
        let [last, before] = [last, before].map(|sample| sample.offset.dot(up));
        let is_level = |rise: f32| rise.abs() <= LEVEL * usual_speed;
        let rise_at = |age: f32| trail.offset_at(age.at_most(trail.span())).dot(up);
        let [brief, long] = STANDING;
        let stands = is_level(last)
            && trail.span() >= brief
            && is_level(rise_at(brief))
            && rise_at(long) >= -LEVEL * usual_speed;
        let takes_off = last < 0.0 && last <= before;
        self.is_standing = stands.into();
        if stands || takes_off {
            self.last = if stands { height } else { height + last };
            self.lowest = self.lowest.at_most(self.last);
        } else if height < self.lowest - FALLEN * usual_speed {
            self.lowest = UNKNOWN;
        }
    }

    /// After a teleport, the old ground is no longer underfoot.
    pub(super) fn leave(&mut self) {
        (self.last, self.is_standing) = (UNKNOWN, 0);
    }

    pub(super) fn shift(&mut self, anchor_height: f32) {
        for height in [&mut self.last, &mut self.lowest] {
            if *height != UNKNOWN {
                *height -= anchor_height;
            }
        }
    }

    /// Above the last ground.
    pub(super) fn height_of(&self, height: f32) -> f32 {
        if self.last == UNKNOWN {
            0.0
        } else {
            height - self.last
        }
    }

    /// For one who is now at `height`: the floor that they will not go under, and the one on which
    /// a jump comes down. On a `slope`, the ground ahead is not that underfoot.
    pub(super) fn floors(&self, height: f32, slope: Option<f32>) -> [f32; 2] {
        let floor = self.lowest.at_most(height);
        match slope {
            _ if self.lowest == UNKNOWN => [NO_FLOOR; 2],
            Some(rise) => [if rise > 0.0 { floor } else { NO_FLOOR }, NO_FLOOR],
            None => [
                floor,
                if self.last <= height {
                    self.last
                } else {
                    floor
                },
            ],
        }
    }
}

/// How far they have lately risen, if that was on stairs or a ramp. There they go only up or only
/// down, about evenly, and by less than they advance. A jump or a fall speeds up, or turns over.
pub(super) fn slope(trail: &Trail<f32, SAMPLES>, up: Point) -> Option<f32> {
    let start = trail.offset_at(SLOPE_TIME);
    let rise = -start.dot(up);
    if trail.span() < SLOPE_TIME || rise == 0.0 || rise * rise > start.across(up).squared() {
        return None;
    }
    let [newer, older] =
        [1.0, 2.0].map(|thirds| -trail.offset_at(SLOPE_TIME * thirds / 3.0).dot(up) / rise);
    [newer, older - newer, 1.0 - older]
        .iter()
        .all(|&share| share >= LEAST_THIRD)
        .then_some(rise)
}
