//! Finds the first time at which the quickest path can be where the target will be.
//!
//! At time t the target is at `offset + target_velocity·t`. The quickest [`Path`] to that point has
//! some length, and by then the chaser has flown some distance. They meet when it is no longer
//! short:
//!
//! ```text
//! short(t) = length of the path to the target's place at t - flown(t) = 0
//! ```
//!
//! 1. No path beats a straight line at top speed, so [`Chase::straight_time`] is an early bound.
//! 2. Moving the end of a quickest path lengthens it by the move's part along the final heading. So
//!    `short` falls at the chaser's speed, less the speed at which the target flees along that heading.
//! 3. That gives Newton's step. A step that leaves the known bounds on the time halves them instead.
//! 4. The length jumps where the target leaves the turning circle. If the bounds close in on that jump,
//!    there is no root there, and the chaser turns away to lose time.
//!
//! The answer need only be near, since every step plans afresh. The constants are tolerances, tuned
//! on the seeded flights of the homing tests.

use super::path::turn_away;
use super::{Path, Turn, sin_cos};
use crate::Axis;
use crate::math::{Lane, Mask, Vec3};
use core::f64::consts::{FRAC_PI_4, TAU};

/// A turn with no more than this tangent is slight, and a meeting that is this many radians of turning away is far.
const SLIGHT: f64 = 0.1;
const FAR: f64 = 8.0;
/// A turn to a point at an angle θ adds at most this many turning radii to the way, times 1 - cos θ.
const DETOUR: f64 = 2.2;
/// Newton's steps take two or three. The rest are for halving.
pub(crate) const FEW_ROUNDS: usize = 4;
pub(crate) const ALL_ROUNDS: usize = 12;
/// The time is right once the target moves less than this in what is missing: a share of the hit
/// radius, and a share of the distance flown, which is as well as an f32 can tell.
const SETTLED: f64 = 0.02;
const SETTLED_SHARE: f64 = 1e-4;
/// Newton's step takes the chaser to gain by at least this share of its speed, or it could be
/// endless.
const LEAST_GAIN: f64 = 0.1;
/// How many radians of turning a step may go past the jump.
const PAST_JUMP: f64 = 0.3;
/// The fewest radians that it turns away by, so that a target just inside the circle still gets it
/// moving.
const LEAST_TURN_AWAY: f64 = 0.05;
/// In hit radii. A chaser that stands still plans on this circle, since a plan divides by the
/// radius.
const LEAST_RADIUS: f64 = 1e-3;
/// Each refit of a spiral starts from the last one's turn, and few are needed.
const SPIRAL_ROUNDS: usize = 3;
/// Arriving so early that the target is still this many hit radii away is a miss.
const SOON: f64 = 0.5;
/// About how many radians it takes to lose time, by turning away and back.
const LOOP: f64 = 5.0;
/// The share of the hit radius by which a turn may pass wide of the target.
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

/// What a guidance law wants.
pub(crate) struct Course<L: Lane> {
    pub turn: Turn<L>,
    /// The seconds by which it leads the target.
    pub lead: L,
    /// It plans no loop, and is sure of the meeting if it plans one.
    pub is_direct: L::Mask,
}

impl<L: Lane> Chase<L> {
    /// The turn to make now. It leads by the time to the meeting, which may leave out the turning
    /// unless it `is_timed`.
    #[inline(always)]
    pub fn intercept(&self, is_timed: bool) -> Course<L> {
        self.intercept_within(ALL_ROUNDS, is_timed).0
    }

    /// The same, and where that many `rounds` of search were as good as all of them.
    #[inline(always)]
    pub fn intercept_within(&self, rounds: usize, is_timed: bool) -> (Course<L>, L::Mask) {
        let (plain, is_plain) = self.by_straight_lead(is_timed);
        if rounds == 0 || is_plain.all() {
            return (plain, is_plain);
        }
        let (found, is_done) = self.search(plain.lead, plain.is_direct, !is_plain, rounds);
        let course = Course {
            turn: Turn {
                side: Vec3::select(is_plain, plain.turn.side, found.turn.side),
                angle: L::select(is_plain, plain.turn.angle, found.turn.angle),
            },
            lead: L::select(is_plain, plain.lead, found.lead),
            is_direct: is_plain | found.is_direct,
        };
        (course, is_done)
    }

    /// The turn toward the straight lead, and where that is as good as a search. It is on most steps: the
    /// turn is slight, or the meeting is far, or it is plain which way to turn.
    #[inline(always)]
    fn by_straight_lead(&self, is_timed: bool) -> (Course<L>, L::Mask) {
        let (time, can_meet) = self.straight_time();
        let point = self.offset + self.target_velocity * time;
        let (ahead, across) = (point.dot(self.heading), point.across(self.heading));
        let beside = across.squared().root();
        let radius = self.speed / self.turn_rate;
        let is_slight = beside.is_lt(ahead * ahead.lit(SLIGHT))
            & (beside * (radius + radius)).is_lt(ahead * ahead);
        let side = Vec3::select(
            beside.is_gt(ahead * ahead.lit(1e-6)),
            across * (beside.lit(1.0) / beside),
            Vec3::ZERO.splat(beside),
        );
        let slope = beside / ahead;
        let mut angle = slope - slope * slope * slope * slope.lit(1.0 / 3.0);
        let mut is_plain = is_slight;
        if !is_slight.all() {
            angle = L::select(is_slight, angle, crate::math::trig::atan2(beside, ahead));
            let is_far = (time * self.turn_rate).is_gt(time.lit(FAR))
                & beside.is_gt(ahead.magnitude() * ahead.lit(1e-3));
            is_plain = is_plain | is_far;
            if !is_timed {
                is_plain =
                    is_plain | self.is_side_sure([ahead, beside], side, self.speed * time, radius);
            }
        }
        let course = Course {
            turn: Turn { side, angle },
            lead: time,
            is_direct: can_meet,
        };
        (
            course,
            is_plain & can_meet & self.speed.is_ge(self.max_speed),
        )
    }

    /// Whether the straight lead stays on its side of the nose, and outside the turning circle, wherever the
    /// target goes in the time that the turn adds.
    #[inline(always)]
    fn is_side_sure(
        &self,
        [ahead, beside]: [L; 2],
        side: Vec3<L>,
        distance: L,
        radius: L,
    ) -> L::Mask {
        let (zero, two) = (ahead.lit(0.0), ahead.lit(2.0));
        let target_speed = self.target_velocity.squared().root();
        let spare = self.speed - target_speed;
        let added = radius * ahead.lit(DETOUR) * (distance - ahead) / (distance * spare);
        let outward = self.target_velocity.dot(side).at_least(zero);
        let crossing_squared =
            self.target_velocity.across(self.heading).squared() - outward * outward;
        let (drift, tangent_squared) = (
            target_speed * added,
            distance * distance - two * radius * beside,
        );
        spare.is_gt(zero)
            & beside.is_gt(distance * ahead.lit(1e-3))
            & (beside * beside).is_gt(crossing_squared * added * added)
            & tangent_squared.is_gt((two * radius + drift) * drift)
            & (ahead.is_gt(zero) | distance.is_gt(two * radius))
    }

    #[inline(always)]
    fn search(
        &self,
        mut time: L,
        can_meet: L::Mask,
        mut open: L::Mask,
        rounds: usize,
    ) -> (Course<L>, L::Mask) {
        let zero = self.speed.lit(0.0);
        let one = self.speed.lit(1.0);
        let mut early = time;
        let mut late = one.lit(f64::INFINITY);
        let target_speed = self.target_velocity.squared().root();
        let mut turns_away = one.is_lt(zero);
        let mut angle = zero;
        let mut is_too_soon = turns_away;
        let mut last_radius = one;
        for round in 1..=rounds {
            let point = self.offset + self.target_velocity * time;
            let across = point.across(self.heading);
            let beside = across.squared().root();
            let (path, radius) = self.path_to(point.dot(self.heading), beside);
            turns_away = open.select(path.turns_away, turns_away);
            angle = L::select(open, path.angle, angle);
            last_radius = L::select(open, radius, last_radius);

            let (flown, speed) = self.flown(time);
            let short = self.flown(path.angle / self.turn_rate).0 + path.straight * radius - flown;

            let settled = (short.magnitude() * target_speed)
                .is_le(speed * (one.lit(SETTLED) + flown * one.lit(SETTLED_SHARE)));
            open = open & can_meet & !settled;
            let is_early = short.is_gt(zero);
            is_too_soon = is_early.select(
                is_too_soon,
                (short * target_speed).is_lt(-speed * one.lit(SOON)),
            );
            if round == rounds || !open.any() {
                break;
            }
            early = L::select(is_early, time, early);
            late = L::select(is_early, late, time);

            // Newton's step: the path grows as fast as the target moves along the final heading.
            let outward =
                (self.target_velocity.dot(across) / beside).within(-target_speed, target_speed);
            let fleeing = self.target_velocity.dot(self.heading) * path.arrival[0]
                + outward * path.arrival[1];
            let mut step = short / (speed - fleeing).at_least(speed * one.lit(LEAST_GAIN));
            // The path shortens in a jump where the target leaves the circle: do not step far past
            // that.
            let leaving = path.depth * radius / target_speed + one.lit(PAST_JUMP) / self.turn_rate;
            step = L::select(path.turns_away, step.at_most(leaving), step);
            let next = time + step;
            let inside = next.is_gt(early) & next.is_lt(late);
            let next = L::select(inside, next, (early + late) * one.lit(0.5));
            time = L::select(open & next.finite(), next, time);
        }
        // If the search closed in on that jump, it would be there before the target, and must lose
        // time.
        let is_too_soon = open & is_too_soon;
        time = L::select(
            is_too_soon,
            time.at_least(one.lit(LOOP) / self.turn_rate),
            time,
        );
        let point = self.offset + self.target_velocity * time;
        let toward = Turn::toward(self.heading, point, self.ignored);
        let mut turn = Turn {
            side: toward.side,
            angle: L::select(angle.finite(), angle, toward.angle),
        };
        turns_away = turns_away | is_too_soon;
        if turns_away.any() {
            let away = turn_away(
                point.dot(self.heading) / last_radius,
                point.dot(turn.side) / last_radius,
            );
            let away = L::select(
                is_too_soon,
                one.lit(FRAC_PI_4),
                away.at_least(one.lit(LEAST_TURN_AWAY)),
            );
            turn.side = Vec3::select(turns_away, -turn.side, turn.side);
            turn.angle = L::select(turns_away, away, turn.angle);
        }
        let course = Course {
            turn,
            lead: time,
            is_direct: can_meet & !open & !turns_away,
        };
        (
            course,
            if rounds == ALL_ROUNDS {
                open | !open
            } else {
                !open
            },
        )
    }

    /// When they would meet if it had its top speed and no need to turn, and whether they would. If
    /// not, a lead that still cuts the corner.
    #[inline(always)]
    pub fn straight_time(&self) -> (L, L::Mask) {
        let zero = self.speed.lit(0.0);
        let distance_squared = self.offset.squared();
        let receding = self.offset.dot(self.target_velocity);
        let speed_squared = self.max_speed * self.max_speed;
        let target_squared = self.target_velocity.squared();
        let root =
            (receding * receding + (speed_squared - target_squared) * distance_squared).root();
        let time = distance_squared / (root - receding);
        let meets = time.is_gt(zero) & time.finite();
        if meets.all() {
            return (time, meets);
        }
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
        let closing =
            self.offset.dot(relative).is_lt(zero) & self.offset.dot(self.heading).is_gt(zero);
        Turn::toward(
            self.heading,
            Vec3::select(closing, self.heading + swing, self.offset),
            self.ignored,
        )
    }

    /// The distance flown by `time`, and the speed then. It lags one that had that speed all along
    /// by gained² / (2·acceleration).
    #[inline(always)]
    fn flown(&self, time: L) -> (L, L) {
        let speed = (self.speed + self.acceleration * time).at_most(self.max_speed);
        let gained = speed - self.speed;
        let lag =
            (gained * gained / (self.acceleration + self.acceleration)).at_least(time.lit(0.0));
        (speed * time - lag, speed)
    }

    /// The path to a point, and the radius of its turn.
    ///
    /// While it speeds up, a full turn is a spiral. Each round plans on the circle that best fits
    /// the spiral where the last round's turn ended.
    #[inline(always)]
    fn path_to(&self, ahead: L, beside: L) -> (Path<L>, L) {
        let zero = ahead.lit(0.0);
        let one = ahead.lit(1.0);
        let first = (self.speed / self.turn_rate).at_least(one.lit(LEAST_RADIUS));
        let per_first = one / first;
        let mut plan = (
            Path::to(
                ahead * per_first,
                beside * per_first,
                one.lit(SLACK) * per_first,
            ),
            first,
        );
        let spirals = self.speed.is_lt(self.max_speed);
        if spirals.any() {
            // The radius is speed / turn rate, so it grows by this for each radian turned. The
            // centre of the circle then moves along a circle of this radius, which `x` and `y`
            // allow for.
            let growth = self.acceleration / (self.turn_rate * self.turn_rate);
            let widening = (self.max_speed - self.speed) / (self.turn_rate * growth);
            for _ in 0..SPIRAL_ROUNDS {
                let angle = plan.0.angle.at_most(widening).within(zero, one.lit(TAU));
                let (sin, cos) = sin_cos(angle);
                let radius = first + growth * angle;
                let x = ahead + growth * (one - cos);
                let y = beside + growth * (angle - sin);
                let path = Path::to(x / radius, y / radius, one.lit(SLACK) / radius);
                plan = (
                    Path::select(spirals, path, plan.0),
                    L::select(spirals, radius, first),
                );
            }
        }
        plan
    }
}
