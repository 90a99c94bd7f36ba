//! Lane kernels for anything that moves along its nose and has a turning circle.

mod intercept;
mod path;
#[cfg(test)]
mod tests;

pub(crate) use intercept::{ALL_ROUNDS, Chase, Course, FEW_ROUNDS};
pub(crate) use path::{Path, turn_away};

use crate::Axis;
use crate::math::{Lane, Vec3, trig};
use crate::turning::bearing::Bearing;

/// The most that one substep turns, unless the step is so long that it runs out of substeps.
const SUBSTEP_TURN: f64 = 0.25;
const MAX_SUBSTEPS: f64 = 16.0;
/// The most that [`Turn::fly`] is accurate for.
pub(crate) const MAX_TURN: f64 = 1.0;

/// How many substeps keep the chords of a `turn` within a quarter of `tolerance` of its arc.
#[inline]
pub(crate) fn substeps(turn: f64, turn_radius: f64, tolerance: f64) -> u32 {
    if turn <= SUBSTEP_TURN && turn * turn * turn_radius <= tolerance {
        return 1;
    }
    let each = (2.0 * tolerance / turn_radius).root().at_most(SUBSTEP_TURN);
    trig::ceil(turn / each).within(1.0, MAX_SUBSTEPS) as u32
}

/// A wish to turn by `angle` toward `side`, a unit vector at right angles to the heading.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Turn<L> {
    pub side: Vec3<L>,
    pub angle: L,
}

impl<L: Lane> Turn<L> {
    /// To point along `goal`, which may have any length. No turn, if it is zero.
    #[inline(always)]
    pub fn toward(heading: Vec3<L>, goal: Vec3<L>, ignored: Option<Axis>) -> Self {
        let (unit, exists) = goal.normalize();
        let Bearing { cos, sin, side } =
            Bearing::new(heading, Vec3::select(exists, unit, heading), ignored);
        Self {
            side,
            angle: trig::atan2(sin, cos),
        }
    }

    /// Turns at the full rate, for `limit` at most, and then flies straight. Returns the new
    /// heading and the displacement for each unit of distance flown.
    #[inline(always)]
    pub fn fly(self, heading: Vec3<L>, limit: L) -> (Vec3<L>, Vec3<L>) {
        let zero = limit.lit(0.0);
        let one = limit.lit(1.0);
        let angle = self.angle.within(zero, limit);
        let turning = (angle / limit).at_least(zero);
        let (sin_ratio, versine_ratio) = arc_ratios(angle);
        let cos = one - angle * versine_ratio;
        let sin = angle * sin_ratio;
        let ahead = sin_ratio * turning + cos * (one - turning);
        let beside = versine_ratio * turning + sin * (one - turning);
        (
            (heading * cos + self.side * sin).normalize().0,
            heading * ahead + self.side * beside,
        )
    }
}

/// sin(x) / x and (1 - cos(x)) / x by their series, which are good to 3e-8 up to [`MAX_TURN`].
#[inline(always)]
fn arc_ratios<L: Lane>(x: L) -> (L, L) {
    let sin = [1.0 / 362_880.0, -1.0 / 5040.0, 1.0 / 120.0, -1.0 / 6.0, 1.0];
    let versine = [
        1.0 / 3_628_800.0,
        -1.0 / 40_320.0,
        1.0 / 720.0,
        -1.0 / 24.0,
        0.5,
    ];
    (
        trig::polynomial(x * x, &sin),
        x * trig::polynomial(x * x, &versine),
    )
}

/// For angles up to a whole turn, by doubling an eighth of the angle three times.
#[inline(always)]
pub(crate) fn sin_cos<L: Lane>(angle: L) -> (L, L) {
    let eighth = angle * angle.lit(0.125);
    let (sin_ratio, versine_ratio) = arc_ratios(eighth);
    let mut sin = eighth * sin_ratio;
    let mut cos = angle.lit(1.0) - eighth * versine_ratio;
    for _ in 0..3 {
        (sin, cos) = ((sin + sin) * cos, cos * cos - sin * sin);
    }
    (sin, cos)
}
