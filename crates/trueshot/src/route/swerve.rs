//! Steering for traffic: a vehicle swerves to the way on which it would meet nobody for longest.

use super::memory::Wish;
use super::traffic::Others;
use crate::math::{Lane, Wide, trig};
use crate::ray::RayCast;
use crate::steering::Turn;
use crate::sweep::first_touch;
use crate::{Float, Vehicle};

/// The ways that it weighs, in radians from the one that it wants.
const SWERVES: [f64; 15] = [
    0.0, -0.07, 0.07, -0.17, 0.17, -0.32, 0.32, -0.52, 0.52, -0.8, 0.8, -1.15, 1.15, -1.55, 1.55,
];
/// It looks this many seconds ahead, and two turning radii more.
const FORESIGHT: f64 = 2.0;
/// It judges a way at its speed and this share of its top speed, so one that stands still sees far.
const EAGERNESS: f64 = 0.3;
/// It aims to pass at this many times the sum of two radii.
const BERTH: f64 = 1.5;
/// What a way costs, in radians of swerve. One side is dearer, so two that meet pass on the same side.
const WRONG_SIDE: f64 = 2.0;
const STEERING: f64 = 0.7;
const ANY_MEETING: f64 = 0.2;
/// A meeting costs one over the share of its foresight until then, plus this.
const SOONEST: f64 = 0.15;
/// With somebody in its way, it keeps at least this share of its speed, and leaves stopping to the safe gap.
const CREEP: f64 = 0.15;
/// It feels a crowd within this many of its scales. Past a squeeze of about this many cars, each more turns it by this
/// many radians, up to the most.
const CROWD_SIGHT: f64 = 6.0;
const FEW: f64 = 1.5;
const BEARING_A_CAR: f64 = 0.5;
const MOST_BEARING: f64 = 1.5;

impl<V: Copy, T: Float> Vehicle<V, T> {
    /// How many radians it bears off, where many converge. All bear the same way, so the crowd becomes a roundabout.
    pub(super) fn crowd_bearing(&self, aim: Wide, way_left: f64, others: &Others<'_, T>) -> f64 {
        let (aim, sight) = (
            aim.unit().unwrap_or_default(),
            CROWD_SIGHT * (self.turn_radius + self.clearance).widen(),
        );
        // Whole numbers add up to the same in any order.
        let mut squeeze = 0;
        others.near(self.place(), sight, 0.0, &mut |other, offset| {
            let offset = offset.flatten(self.ignored);
            let share = offset.squared() / (sight * sight);
            if share < 1.0 && other.is_under_way() {
                let theirs = if other.is_held_up() {
                    Wide::ZERO
                } else {
                    other.nose.widen()
                };
                let closing = (aim - theirs).dot(offset) / (sight * share).at_least(1e-9 * sight);
                squeeze += (1e6 * closing.within(-1.0, 1.0) * (1.0 - share)) as i64;
            }
        });
        let bearing = (BEARING_A_CAR * (squeeze as f64 / 1e6 - FEW)).within(0.0, MOST_BEARING);
        bearing * (way_left / sight - 0.5).within(0.0, 1.0)
    }

    /// The way and the speed to take in place of `aim` and `limit`, if somebody is in the way.
    pub(super) fn swerve(
        &self,
        Wish {
            aim, speed: limit, ..
        }: Wish,
        bearing: f64,
        way_left: f64,
        others: &Others<'_, T>,
        mut walls: Option<&mut (dyn RayCast + '_)>,
        dt: f64,
    ) -> Option<(Wide, f64)> {
        let (place, nose, aim) = (self.place(), self.nose(), aim.unit()?);
        let (radius, clearance) = (self.turn_radius.widen(), self.clearance.widen());
        let speed = limit.at_most(self.speed.widen() + EAGERNESS * self.max_speed.widen());
        let seconds = (FORESIGHT + 2.0 * radius / speed).at_most(way_left / speed);
        let left = aim.perpendicular(self.ignored).normalize().0;
        let ways = SWERVES.map(|angle| {
            let (sin, cos) = trig::sin_cos(angle - bearing);
            aim * cos + left * sin
        });
        // The share of those seconds for which each way is free.
        let mut free = [1.0; SWERVES.len()];
        others.near(
            place,
            speed * seconds + clearance,
            0.5 * seconds,
            &mut |other, offset| {
                let (offset, velocity) = (
                    offset.flatten(self.ignored),
                    other.velocity.widen().flatten(self.ignored),
                );
                // One that comes up behind is the one to keep clear.
                if offset.dot(nose) < 0.0
                    && velocity.dot(nose) > 0.0
                    && other.stops_in().is_some()
                    && offset.dot(velocity) < -0.5 * offset.length() * velocity.length()
                    || others.is_in_a_lane(other, offset)
                {
                    return;
                }
                let berth =
                    ((clearance + other.radius.widen()) * BERTH).at_most(0.97 * offset.length());
                // Most ways pass wide, which takes no root to tell.
                let beyond = offset.squared() - berth * berth;
                for (free, way) in free.iter_mut().zip(ways) {
                    let moved = (velocity - way * speed) * seconds;
                    let closing = -offset.dot(moved);
                    if closing > 0.0 && closing * closing > beyond * moved.squared() {
                        let (share, touches) = first_touch(offset, offset + moved, berth);
                        *free = if touches { free.at_most(share) } else { *free };
                    }
                }
            },
        );
        if free[0] == 1.0 && bearing == 0.0 {
            return None;
        }
        let mut best = (f64::MAX, 0);
        for (index, (angle, way)) in SWERVES.into_iter().zip(ways).enumerate() {
            let fixed = angle.abs() * if angle > 0.0 { WRONG_SIDE } else { 1.0 }
                + STEERING * (way - nose).length();
            let cost = |free: f64| {
                fixed
                    + (1.0 + SOONEST) / (free + SOONEST)
                    + if free < 1.0 { ANY_MEETING } else { 0.0 }
            };
            if cost(free[index]) >= best.0 {
                continue;
            }
            let sight = self.stopping_distance(dt) + 2.0 * radius + clearance;
            let side = way.perpendicular(self.ignored).normalize().0 * (1.2 * clearance);
            let is_walled = angle != bearing
                && walls.as_deref_mut().is_some_and(|walls| {
                    [-1.0, 0.0, 1.0].iter().any(|&it| {
                        walls
                            .between(place + side * (0.8 * it), place + side * it + way * sight)
                            .is_some()
                    })
                });
            if !is_walled {
                best = (cost(free[index]), index);
            }
        }
        if best.0 == f64::MAX {
            return None;
        }
        let ahead = (free[best.1] * seconds).at_least(CREEP);
        let turn = Turn::toward(nose, ways[best.1], self.ignored).angle;
        Some((
            ways[best.1],
            if free[best.1] < 1.0 {
                limit.at_most(speed * ahead)
            } else {
                limit
            }
            .at_most(self.speed_to_turn(turn)),
        ))
    }
}
