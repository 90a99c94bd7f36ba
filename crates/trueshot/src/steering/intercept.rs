//! Finds the first time at which the quickest path can be where the target will be.

use super::{Path, Turn};
use crate::Axis;
use crate::math::{Lane, Mask, Vec3};
use core::f64::consts::FRAC_PI_4;

const MAX_ROUNDS: usize = 12;
/// The share of the hit radius by which a turn may pass wide of the target.
/// Arriving so early that the target is still this many hit radii away is a miss.
const SOON: f64 = 0.5;
/// About how many radians it takes to lose time, by turning away and back.
const LOOP: f64 = 5.0;
const SLACK: f64 = 0.9;

/// A chaser and its target. Lengths are in hit radii, so that the game's unit does not matter.
#[derive(Clone, Copy)]
pub(crate) struct Chase<L> {
    pub offset: Vec3<L>,
    pub target_velocity: Vec3<L>,
    pub heading: Vec3<L>,
    pub speed: L,
    pub max_speed: L,
    pub acceleration: L,
    pub turn_rate: L,
    pub ignored: Option<Axis>,
}

impl<L: Lane> Chase<L> {
    /// The turn to make now, and the time to the meeting.
    #[inline(always)]
    pub fn intercept(&self) -> (Turn<L>, L) {
        let (zero, one) = (self.speed.lit(0.0), self.speed.lit(1.0));
        let (mut time, can_meet) = self.straight_time();
        let (mut early, mut late) = (time, one.lit(f64::INFINITY));
        let target_speed = self.target_velocity.squared().root();
        let (mut open, mut turns_away, mut angle) = (!one.is_lt(zero), one.is_lt(zero), zero);
        let mut is_too_soon = turns_away;
        for round in 1..=MAX_ROUNDS {
            let point = self.offset + self.target_velocity * time;
            let across = point.across(self.heading);
            let (beside, radius) = (across.squared().root(), self.turn_radius(time));
            let per_radius = one / radius;
            let path = Path::to(
                point.dot(self.heading) * per_radius,
                beside * per_radius,
                one.lit(SLACK) * per_radius,
            );
            turns_away = (open & path.turns_away) | (!open & turns_away);
            angle = L::select(open, path.angle, angle);

            let (flown, speed) = self.flown(time);
            let short = path.length * radius - flown;
            // Near enough that the target moves only a hair in the time that is missing.
            let settled =
                (short.magnitude() * target_speed).is_le(speed * (one.lit(0.02) + flown * one.lit(1e-4)));
            open = open & can_meet & !settled;
            let is_early = short.is_gt(zero);
            is_too_soon =
                (is_early & is_too_soon) | (!is_early & (short * target_speed).is_lt(-speed * one.lit(SOON)));
            if round == MAX_ROUNDS || !open.any() {
                break;
            }
            (early, late) = (L::select(is_early, time, early), L::select(is_early, late, time));

            // Newton's step: the path grows as fast as the target moves along the final heading.
            let outward = (self.target_velocity.dot(across) / beside).within(-target_speed, target_speed);
            let fleeing =
                self.target_velocity.dot(self.heading) * path.arrival[0] + outward * path.arrival[1];
            let mut step = short / (speed - fleeing).at_least(speed * one.lit(0.1));
            // The path shortens in a jump where the target leaves the circle: do not step far past that.
            let leaving = path.depth * radius / target_speed + one.lit(0.3) / self.turn_rate;
            step = L::select(path.turns_away, step.at_most(leaving), step);
            let next = time + step;
            let inside = next.is_gt(early) & next.is_lt(late);
            let next = L::select(inside, next, (early + late) * one.lit(0.5));
            time = L::select(open & next.finite(), next, time);
        }
        // The search closed in on that jump: it would be there before the target, so it must lose time.
        turns_away = turns_away | (open & is_too_soon);
        time = L::select(open & is_too_soon, time.at_least(one.lit(LOOP) / self.turn_rate), time);
        let toward = Turn::toward(self.heading, self.offset + self.target_velocity * time, self.ignored);
        let side = Vec3::select(turns_away, -toward.side, toward.side);
        let angle = L::select(angle.finite(), angle, toward.angle);
        (Turn { side, angle: L::select(turns_away, one.lit(FRAC_PI_4), angle) }, time)
    }

    /// When they would meet if it had its top speed and no need to turn, and whether they would. If not,
    /// a lead that still cuts the corner.
    #[inline(always)]
    pub fn straight_time(&self) -> (L, L::Mask) {
        let zero = self.speed.lit(0.0);
        let (distance_squared, receding) = (self.offset.squared(), self.offset.dot(self.target_velocity));
        let (speed_squared, target_squared) =
            (self.max_speed * self.max_speed, self.target_velocity.squared());
        let root = (receding * receding + (speed_squared - target_squared) * distance_squared).root();
        let time = distance_squared / (root - receding);
        let meets = time.is_gt(zero) & time.finite();
        // Nothing for a chaser that stands still, which should simply face its target.
        let hopeless = distance_squared.root() * self.max_speed / (speed_squared + target_squared);
        (L::select(meets, time, hopeless.at_least(zero)), meets)
    }

    /// Turns at `gain` times the rate at which the line of sight turns.
    #[inline(always)]
    pub fn proportional(&self, gain: L, dt: L) -> Turn<L> {
        let zero = gain.lit(0.0);
        let relative = self.target_velocity - self.heading * self.speed;
        let sight_spin = self.offset.cross(relative) / self.offset.squared();
        let swing = sight_spin.cross(self.heading) * (gain * dt);
        // The law alone would fly straight on from a target that is behind or getting away.
        let closing = self.offset.dot(relative).is_lt(zero) & self.offset.dot(self.heading).is_gt(zero);
        Turn::toward(self.heading, Vec3::select(closing, self.heading + swing, self.offset), self.ignored)
    }

    /// The distance flown by `time`, and the speed then.
    #[inline(always)]
    fn flown(&self, time: L) -> (L, L) {
        let speed = (self.speed + self.acceleration * time).at_most(self.max_speed);
        let gained = speed - self.speed;
        let lag = (gained * gained / (self.acceleration + self.acceleration)).at_least(time.lit(0.0));
        (speed * time - lag, speed)
    }

    /// The circle widens as it speeds up. This one is about right for a turn that lasts until `time`.
    #[inline(always)]
    fn turn_radius(&self, time: L) -> L {
        let part_way = (time * time.lit(0.6)).at_most(time.lit(2.0) / self.turn_rate);
        let speed = (self.speed + self.acceleration * part_way).at_most(self.max_speed);
        (speed / self.turn_rate).at_least(time.lit(1e-3))
    }
}
