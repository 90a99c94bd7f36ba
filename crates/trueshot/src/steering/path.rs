use crate::math::{Lane, Mask, trig};
use core::f64::consts::TAU;

/// The quickest path to a point for something with a turning circle (Dubins's result): a turn and then
/// a straight line, or, for a point inside the circle, a turn away and then a long turn back.
pub(crate) struct Path<L: Lane> {
    /// In turning radii.
    pub length: L,
    /// The sum of its turns.
    pub angle: L,
    pub turns_away: L::Mask,
    /// How far inside the turning circle the point is, beyond the slack.
    pub depth: L,
    /// The heading at the end, as parts ahead and beside. Zero if it turns away.
    pub arrival: [L; 2],
}

impl<L: Lane> Path<L> {
    /// The point is `ahead` and `beside` (not negative) in turning radii. A turn that passes within `slack`
    /// of it will do, which also keeps rounding from flipping the plan.
    #[inline(always)]
    pub fn to(ahead: L, beside: L, slack: L) -> Self {
        let (zero, one) = (ahead.lit(0.0), ahead.lit(1.0));
        let past_centre = beside - one;
        let tangent_squared = ahead * ahead + beside * (past_centre - one);
        let from_centre_squared = ahead * ahead + past_centre * past_centre;
        let depth = one - slack - from_centre_squared.root();
        let turns_away = depth.is_gt(zero);
        let straight = tangent_squared.at_least(zero).root();
        let (mut cos, mut sin) = (ahead * straight - past_centre, ahead + straight * past_centre);
        let per_length = L::select(turns_away, zero, one / from_centre_squared.at_least(one));
        let arrival = [cos * per_length, sin * per_length];
        if turns_away.any() {
            let (loop_cos, loop_sin) = loop_angle(ahead, beside);
            (cos, sin) = (L::select(turns_away, loop_cos, cos), L::select(turns_away, loop_sin, sin));
        }
        let angle = trig::atan2(sin, cos);
        // Only a point behind can need more than half a turn. Ahead, a negative angle is rounding.
        let wraps = turns_away | (angle.is_lt(zero) & ahead.is_lt(zero));
        let angle = L::select(wraps, angle + one.lit(TAU), angle.magnitude());
        Self { length: angle + straight, angle, turns_away, depth, arrival }
    }
}

/// The sum of both turns less a whole turn, as a multiple of its cosine and sine.
///
/// The two circles' centres and the point make a triangle with sides 2, 1 and the point's distance from
/// the first centre. The sum is that point's bearing, plus one angle of the triangle, minus another.
#[inline(always)]
fn loop_angle<L: Lane>(ahead: L, beside: L) -> (L, L) {
    let one = ahead.lit(1.0);
    let across = beside + one;
    let squared = ahead * ahead + across * across;
    let area = ((one.lit(9.0) - squared) * (squared - one)).at_least(one.lit(0.0)).root();
    let (first, second) = (one.lit(3.0) + squared, one.lit(5.0) - squared);
    let (cos, sin) = (first * second + area * area, area * (second - first));
    (across * cos - ahead * sin, across * sin + ahead * cos)
}
