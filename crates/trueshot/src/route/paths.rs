//! The shortest ways to a place for something that has a turning circle and can reverse (Reeds and Shepp's result).
//!
//! Each is a turn, then a straight line or an opposite turn, then a turn, and any of them may be backward. Lengths are
//! in turning radii, from the origin, facing along x. A place with no heading is a last circle with no radius.

use super::manoeuvre::Move;
use crate::math::{Lane, trig};
use core::f64::consts::{PI, TAU};

/// What backing is worth beside driving forward, and what a change of gear is worth in turning radii.
const BACKING: f64 = 1.5;
const GEAR_CHANGE: f64 = 0.5;
/// A move that is shorter than this is rounding.
const NOTHING: f64 = 1e-4;

pub type Path = [Move; 3];
/// For two first turns, two last ones, and four middles, with each turn taken the short way or forward.
pub const MOST_PATHS: usize = 32;

/// Those that exist, the best first.
pub fn paths([x, y]: [f64; 2], heading: Option<f64>, may_back: bool) -> [Option<Path>; MOST_PATHS] {
    let mut all = [(f64::INFINITY, None); MOST_PATHS];
    for (index, slot) in all.iter_mut().enumerate() {
        let [first, last, branch] = [1, 2, 4].map(|bit| if index & bit == 0 { 1.0 } else { -1.0 });
        let (is_straight, is_forward) = (index & 8 == 0, index & 16 == 0);
        if heading.is_none() && last < 0.0 || !is_forward && !may_back {
            continue;
        }
        let last = heading.map_or(0.0, |_| last);
        let (sin, cos) = trig::sin_cos(heading.unwrap_or(0.0));
        // From the first circle's middle to the last one's.
        let between = [x - last * sin, y + last * cos - first];
        let middle = if is_straight {
            tangent(between, last - first, branch)
        } else {
            circle(between, first, last, branch)
        };
        let Some(([start, end], straight)) = middle else {
            continue;
        };
        let turn = |steer: f64, angle: f64| {
            let length = steer * (angle - TAU * trig::floor((angle + PI) / TAU));
            Move {
                steer,
                length: if is_forward && length < -NOTHING {
                    length + TAU
                } else {
                    length
                },
            }
        };
        let path = [
            turn(first, start),
            if is_straight {
                Move {
                    steer: 0.0,
                    length: straight,
                }
            } else {
                turn(-first, end - start)
            },
            turn(last, heading.unwrap_or(end) - end),
        ]
        .map(|it| {
            if it.length.abs() < NOTHING {
                Move::default()
            } else {
                it
            }
        });
        let cost = cost(&path);
        let is_forward_too = path.iter().all(|it| it.length >= 0.0);
        if cost.is_finite()
            && (is_forward && (may_back || is_forward_too)
                || !is_forward
                    && [path[0], path[2], path[1]]
                        .iter()
                        .any(|it| it.length * it.steer.abs() < 0.0))
        {
            *slot = (cost, Some(path));
        }
    }
    // An insertion sort, so that ties fall alike on every platform.
    for sorted in 1..MOST_PATHS {
        let place = all[..sorted].partition_point(|it| it.0 <= all[sorted].0);
        all[place..=sorted].rotate_right(1);
    }
    all.map(|it| it.1)
}

/// The heading and the length of a line that touches two circles, whose turns differ by `across`.
fn tangent([x, y]: [f64; 2], across: f64, branch: f64) -> Option<([f64; 2], f64)> {
    let squared = x * x + y * y - across * across;
    let length = branch * squared.at_least(0.0).root();
    (squared >= -NOTHING).then(|| ([trig::atan2(y, x) - trig::atan2(across, length); 2], length))
}

/// The headings at which it joins and leaves a circle that touches both, and turns against the first.
fn circle([x, y]: [f64; 2], first: f64, last: f64, branch: f64) -> Option<([f64; 2], f64)> {
    let (apart, reach) = ((x * x + y * y).root(), (first + last).abs());
    let along = (apart * apart + 4.0 - reach * reach) / (2.0 * apart);
    if reach == 0.0 || apart < NOTHING || along.abs() > 2.0 {
        return None;
    }
    let aside = branch * (4.0 - along * along).root();
    let middle = [
        (x * along - y * aside) / apart,
        (y * along + x * aside) / apart,
    ];
    let heading = |left: [f64; 2]| trig::atan2(-first * left[0], first * left[1]);
    Some((
        [
            heading([-middle[0], -middle[1]]),
            heading([x - middle[0], y - middle[1]]),
        ],
        0.0,
    ))
}

fn cost(path: &Path) -> f64 {
    let (mut cost, mut backs) = (0.0, false);
    for Move { length, .. } in path.iter().filter(|it| it.length != 0.0) {
        cost += if *length < 0.0 {
            -BACKING * length
        } else {
            *length
        };
        cost += if backs != (*length < 0.0) {
            GEAR_CHANGE
        } else {
            0.0
        };
        backs = *length < 0.0;
    }
    cost
}
