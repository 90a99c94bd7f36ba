//! How sharply a road turns at each of its points, measured over a turning radius each way.

use super::road::{Road, Walk};
use crate::math::{Lane, Wide};
use crate::turning::bearing;

/// Less than this, in radians, is followed as a curve.
const LEAST_LONE_TURN: f64 = 0.09;

pub struct Corner<'a> {
    /// The walk that has just reached it.
    pub at: Walk<'a>,
    /// Of the line that is driven there. Zero for a point in the middle of a straight leg, however near a corner is.
    pub curvature: f64,
    /// A turning circle that touches both sides leaves the road this many radii before the corner.
    pub tangent: f64,
    /// The road is straight on both sides, or ends here. Corners that are closer form a curve.
    pub is_lone: bool,
}

/// The points within `range` of `here`, whose leg starts at `leg_start`. Unless it `measures_all`, only a lone one gets its curvature.
pub fn corners<'a>(
    road: &'a Road<'a>,
    here: Walk<'a>,
    leg_start: Wide,
    radius: f64,
    range: f64,
    measures_all: bool,
) -> impl Iterator<Item = Corner<'a>> {
    let (mut behind, lead) = behind(road, here, leg_start, radius);
    let mut smoothed = Smoothed([behind; 4]);
    let mut ahead = here;
    let mut at = here;
    let mut leg = here.point - leg_start;
    core::iter::from_fn(move || {
        let last = at.point;
        at = at.to_next_point().filter(|it| it.distance <= range)?;
        if at.point != last {
            leg = at.point - last;
        }
        ahead = ahead.to(at.distance + radius);
        behind = behind.to(lead + at.distance - radius);
        let (before, after) = (at.point - behind.point, ahead.point - at.point);
        let is_straight = |chord: Wide, length: f64| chord.length() >= length - 1e-4 * radius;
        let is_end = at.has_ended() && !road.loops;
        let is_sharp = is_straight(before, lead + at.distance - behind.distance)
            && is_straight(after, ahead.distance - at.distance);
        if !(measures_all || is_sharp || is_end) {
            return Some(Corner {
                at,
                curvature: 0.0,
                tangent: 0.0,
                is_lone: false,
            });
        }
        let sides = before.unit().zip(after.unit());
        let turn = sides.map_or(0.0, |(before, after)| bearing::gap(before, after));
        let is_lone = is_end || is_sharp && turn > LEAST_LONE_TURN;
        let is_mid_leg = || {
            let onward = at.to(at.distance + 1e-3 * radius).point - at.point;
            let kink = leg.unit().zip(onward.unit()).map(|(a, b)| (a - b).length());
            kink.is_some_and(|kink| kink * radius < 0.1 * turn * leg.length().at_most(radius))
        };
        Some(Corner {
            at,
            curvature: if (measures_all || is_lone) && !is_mid_leg() {
                smoothed.curvature_at(lead + at.distance, radius)
            } else {
                0.0
            },
            tangent: sides.map_or(0.0, |(a, b)| (a - b).length() / (a + b).length()),
            is_lone,
        })
    })
}

/// Four walks, which bound three stretches of road that are each a turning radius long.
struct Smoothed<'a>([Walk<'a>; 4]);

impl Smoothed<'_> {
    /// Of the circle through the stretches' middles. Averaging hides how the road was sampled. `distance` may only grow.
    fn curvature_at(&mut self, distance: f64, radius: f64) -> f64 {
        for (walk, offset) in self.0.iter_mut().zip([-1.5, -0.5, 0.5, 1.5]) {
            *walk = walk.to(distance + offset * radius);
        }
        let [a, b, c] = [0, 1, 2].map(|i| self.0[i].mean_until(&self.0[i + 1]));
        let turn = (b - a)
            .unit()
            .zip((c - b).unit())
            .map_or(0.0, |(u, v)| bearing::gap(u, v));
        2.0 * turn / ((b - a).length() + (c - b).length()).at_least(0.5 * radius)
    }
}

/// A walk that starts well over `radius` behind `here` if the road does, and how far behind.
fn behind<'a>(road: &'a Road<'a>, here: Walk<'a>, leg_start: Wide, radius: f64) -> (Walk<'a>, f64) {
    let mut next = here.next + if road.loops { road.len } else { 0 };
    let mut start = leg_start;
    let mut lead = (here.point - start).length();
    let before = |next: usize| road.point(next.checked_sub(1)?);
    if before(next).is_some_and(|point| (point - start).length() <= 1e-3 * radius) {
        while let Some(point) = before(next - 1).filter(|_| lead < 1.5 * radius) {
            lead += (point - start).length();
            (start, next) = (point, next - 1);
        }
    }
    (road.walk(start, next), lead)
}
