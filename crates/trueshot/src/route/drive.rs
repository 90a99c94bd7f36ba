//! Moves a vehicle along its road.

use super::Cursor;
use super::follower::{Course, Follower, PARKING};
use super::memory::Wish;
use super::road::Road;
use crate::helm::closing_rate;
use crate::math::{Lane, Vec3, Wide};
use crate::steering::{self, MAX_TURN, Turn};
use crate::{Float, RouteEnd, Vehicle};

/// At speed it steers for a point this share of the way along the arc that takes it a turning radius aside. More would cut curves, and less would weave.
const FAST_REACH: f64 = 0.5;
/// A body steers for a point at least this share of its turning radius ahead. Nearer, it would saw at the wheel.
const LEAST_PREVIEW: f64 = 0.3;
/// A body is parked within this share of its turning radius. That grows by half with each try, so that it gets there.
const BODY_PARKING: f64 = 0.06;
/// One that turns on the spot closes the last of the way over this many of its lags. In fewer, it swings past.
const SETTLING: f64 = 3.5;

impl<V: Copy, T: Float> Vehicle<V, T> {
    pub(super) fn in_substeps(&mut self, dt: f64, mut substep: impl FnMut(&mut Self, f64)) {
        let turn = self.max_speed.widen() * dt / self.turn_radius.widen();
        // A body takes one set of controls for the whole step.
        let substeps = if self.memory.body.is_some() {
            1
        } else {
            steering::substeps(turn, 1.0, PARKING)
        };
        for _ in 0..substeps {
            substep(self, dt / f64::from(substeps));
        }
    }

    /// One substep along the road, no faster than `limit` if it can help it. Returns the
    /// distance driven.
    pub(super) fn follow(&mut self, road: &Road<'_>, mut limit: f64, dt: f64) -> f64 {
        let mut follower = self.follower(dt);
        if self.memory.lane != 0.0 {
            follower.position = follower.position
                - follower.heading.perpendicular(self.ignored).normalize().0 * self.memory.lane;
        }
        let mut course = follower.course(road, &mut self.cursor);
        if let Some(body) = self.memory.body.as_ref().filter(|it| it.pivots())
            && let Some((point, length)) = course.as_mut().and_then(|it| it.parking.as_mut())
        {
            // It needs no room to turn.
            *length = (*point - follower.position).length();
            limit = limit.at_most(closing_rate(
                *length,
                body.handling.braking,
                SETTLING * body.handling.lag,
            ));
        }
        limit = limit.at_most(match &course {
            Some(course) => self.speed_limit(road, &follower, course, dt),
            None if follower.parks => 0.0,
            None => f64::MAX,
        });
        if let Some((point, length)) = course.as_ref().and_then(|course| course.parking) {
            let is_there = (point - follower.position).length() <= follower.parking_slack;
            let can_stop = self.paced(0.0, dt).0 == 0.0;
            if can_stop && (is_there || length <= self.paced(limit, dt).1) {
                self.park(point, road);
                return length;
            } else if is_there && self.memory.body.is_some() {
                limit = limit.at_most(
                    (point - follower.position)
                        .dot(follower.heading)
                        .at_least(0.0)
                        * 2.0,
                );
            } else if is_there {
                limit = limit.at_most(self.paced(0.0, dt / 2.0).0);
            }
        }
        let aim = course
            .as_ref()
            .map_or(follower.heading, |course| course.aim);
        self.roll(limit, aim, dt, |distance| {
            Course::turn_over(course.as_ref(), distance)
        })
    }

    pub(super) fn park(&mut self, point: Wide, road: &Road<'_>) {
        self.set_place(point);
        (self.speed, self.memory.wish, self.memory.backs) = (T::ZERO, Wish::default(), false);
        (self.cursor, self.memory.is_parked) = (Cursor::heading_for(road.len), true);
        self.forget_walls();
    }

    /// Brakes, if it is still going backward, and says so.
    pub(super) fn leaves_reverse(&mut self, dt: f64) -> bool {
        self.memory.backs &= self.speed > T::ZERO;
        if self.memory.backs {
            self.brake(dt);
        }
        self.memory.backs
    }

    pub(super) fn brake(&mut self, dt: f64) {
        self.roll(0.0, self.heading(), dt, |_| Turn {
            side: Wide::ZERO,
            angle: 0.0,
        });
    }

    /// Makes for the speed `limit`, with the turn that suits the distance that it covers, and
    /// returns that distance. `aim` is what that turn is for.
    pub(super) fn roll(
        &mut self,
        limit: f64,
        aim: Wide,
        dt: f64,
        turn: impl Fn(f64) -> Turn<f64>,
    ) -> f64 {
        let (speed, distance) = self.paced(limit, dt);
        let tightest = self.tightest_turn(speed.at_most(self.speed.widen()));
        let preview = distance
            .at_least(self.preview())
            .at_least(if self.memory.body.is_some() {
                LEAST_PREVIEW * self.turn_radius.widen()
            } else {
                PARKING / tightest
            });
        let wanted = turn(preview);
        self.memory.wish = Wish {
            aim,
            curve: wanted.side * (wanted.angle / preview).at_most(tightest),
            speed: if self.memory.stops {
                0.0
            } else {
                limit.within(0.0, self.max_speed.widen())
            },
        };
        self.speed = T::narrow(speed);
        if distance == 0.0 {
            return distance;
        }
        let (heading, path) =
            turn(distance).fly(self.heading(), (distance * tightest).at_most(MAX_TURN));
        self.set_place(self.place() + path * distance);
        self.direction = Vec3::narrow(if self.memory.backs { -heading } else { heading });
        distance
    }

    /// How far it goes before its steering takes hold.
    pub(super) fn preview(&self) -> f64 {
        self.memory
            .body
            .as_ref()
            .map_or(0.0, |it| it.handling.lag * self.speed.widen())
    }

    pub(super) fn parking_slack(&self) -> f64 {
        let share = self.memory.body.as_ref().map_or(PARKING, |it| {
            BODY_PARKING * (1.0 + f64::from(it.parkings.max(1))) / 2.0
        });
        share * self.turn_radius.widen()
    }

    pub(super) fn follower(&self, dt: f64) -> Follower {
        let waypoint_radius = self.waypoint_radius.unwrap_or(self.turn_radius).widen();
        let turn_radius = self.turn_radius.widen();
        let fast = FAST_REACH * (turn_radius / self.tightest_turn(self.speed.widen())).root();
        Follower {
            position: self.place(),
            heading: self.heading(),
            turn_radius,
            reach: turn_radius.at_least(fast).at_least(2.0 * self.preview()),
            parking_slack: self.parking_slack(),
            has_grip: self.sideways_limit().is_some(),
            // A corner that one substep would jump over must still count.
            waypoint_radius: waypoint_radius.at_least(self.speed.widen() * dt),
            stride: self.speed.widen() * dt,
            ignored: self.ignored,
            parks: self.end == RouteEnd::Stop,
        }
    }
}
