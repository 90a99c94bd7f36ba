//! A vehicle's step.

use super::Cursor;
use super::follower::{Course, Follower, PARKING};
use super::road::Road;
use crate::error::{Field, Rule};
use crate::math::{Lane, Vec3};
use crate::steering::{self, MAX_TURN, Turn};
use crate::{Axis, Error, Float, RouteEnd, Vector, Vehicle, VehicleStatus};

impl<V: Copy, T: Float> Vehicle<V, T> {
    /// Drives along `route` for `dt` seconds. An error, or a `dt` of zero, changes nothing.
    pub fn step<const N: usize>(&mut self, route: &[V], dt: T) -> Result<VehicleStatus, Error>
    where
        V: Vector<T, N>,
    {
        self.on_road(route, dt, |vehicle, road, dt| {
            vehicle.forget_walls();
            vehicle.in_substeps(dt, |vehicle, dt| {
                vehicle.follow(road, f64::MAX, dt);
            });
        })
    }

    /// Drives away from `threat` for `dt` seconds, at full speed. It keeps its place in the route.
    pub fn flee<const N: usize>(&mut self, threat: V, dt: T) -> Result<(), Error>
    where
        V: Vector<T, N>,
    {
        let threat = Field::Target.vector(Vec3::<T>::read(threat))?.widen();
        self.drive::<N>(dt, |vehicle, dt| {
            vehicle.head_for(vehicle.cursor.next);
            vehicle.in_substeps(dt, |vehicle, dt| {
                let here = vehicle.follower(dt);
                let away = (here.position - threat).flatten(here.ignored);
                let away = Turn::toward(here.heading, away, here.ignored);
                vehicle.roll(f64::MAX, dt, |_| away);
            });
            Ok(())
        })
    }

    pub(super) fn on_road<const N: usize>(
        &mut self,
        route: &[V],
        dt: T,
        step: impl FnOnce(&mut Vehicle<(), T>, &Road<'_>, f64),
    ) -> Result<VehicleStatus, Error>
    where
        V: Vector<T, N>,
    {
        Field::Route.require(!route.is_empty(), Rule::NotEmpty)?;
        let loops = self.end == RouteEnd::Loop;
        self.drive::<N>(dt, |vehicle, dt| {
            let plane = (vehicle.position.widen(), vehicle.ignored);
            Road::with(route, loops, plane, |road| step(vehicle, road, dt))
        })?;
        let next = self.cursor.next;
        Ok(match next {
            _ if self.is_waiting() => VehicleStatus::Blocked(next.min(route.len() - 1)),
            _ if loops => VehicleStatus::HeadingFor(next % route.len()),
            _ if next < route.len() => VehicleStatus::HeadingFor(next),
            _ => VehicleStatus::Arrived,
        })
    }

    /// Runs `step` on a copy, which is kept only if all goes well.
    fn drive<const N: usize>(
        &mut self,
        dt: T,
        step: impl FnOnce(&mut Vehicle<(), T>, f64) -> Result<(), Error>,
    ) -> Result<(), Error> {
        self.check()?;
        let direction = Field::Direction.direction(self.direction.flatten(self.ignored))?;
        if Field::Dt.not_negative(dt)? == T::ZERO {
            return Ok(());
        }
        let mut next = Vehicle {
            direction,
            ignored: if N == 2 { Some(Axis::Z) } else { self.ignored },
            ..self.retyped()
        };
        step(&mut next, dt.widen())?;
        let fits = next.position.finite()
            && next.direction.finite()
            && next.detour.is_none_or(|detour| detour.is_sound());
        Field::Position.require(fits, Rule::TooLarge)?;
        *self = Self {
            ignored: self.ignored,
            ..next.retyped()
        };
        Ok(())
    }

    pub(super) fn in_substeps(&mut self, dt: f64, mut substep: impl FnMut(&mut Self, f64)) {
        let turn = self.max_speed.widen() * dt / self.turn_radius.widen();
        let substeps = steering::substeps(turn, 1.0, PARKING);
        for _ in 0..substeps {
            substep(self, dt / f64::from(substeps));
        }
    }

    /// One substep along the road, no faster than `limit` if it can help it. Returns the
    /// distance driven.
    pub(super) fn follow(&mut self, road: &Road<'_>, limit: f64, dt: f64) -> f64 {
        let follower = self.follower(dt);
        let course = follower.course(road, &mut self.cursor);
        let mut limit = limit.at_most(match &course {
            Some(course) => self.speed_limit(road, &follower, course, dt),
            None if follower.parks => 0.0,
            None => f64::MAX,
        });
        if let Some((point, length)) = course.as_ref().and_then(|course| course.parking) {
            let is_there = (point - follower.position).length() <= PARKING * follower.turn_radius;
            let can_stop = self.paced(0.0, dt).0 == 0.0;
            if can_stop && (is_there || length <= self.paced(limit, dt).1) {
                self.position = Vec3::narrow(point);
                self.speed = T::ZERO;
                self.cursor = Cursor::heading_for(road.len);
                return length;
            } else if is_there {
                // Its moves may now be too small for its position to show, so it does not wait for
                // them.
                limit = limit.at_most(self.paced(0.0, dt / 2.0).0);
            }
        }
        self.roll(limit, dt, |distance| {
            Course::turn_over(course.as_ref(), distance)
        })
    }

    /// Makes for the speed `limit`, with the turn that suits the distance that it covers, and
    /// returns that distance.
    pub(super) fn roll(&mut self, limit: f64, dt: f64, turn: impl FnOnce(f64) -> Turn<f64>) -> f64 {
        let (speed, distance) = self.paced(limit, dt);
        self.speed = T::narrow(speed);
        if distance == 0.0 {
            return distance;
        }
        let most = (distance / self.turn_radius.widen()).at_most(MAX_TURN);
        let (direction, path) = turn(distance).fly(self.direction.widen().normalize().0, most);
        self.position = Vec3::narrow(self.position.widen() + path * distance);
        self.direction = Vec3::narrow(direction);
        distance
    }

    pub(super) fn follower(&self, dt: f64) -> Follower {
        let waypoint_radius = self.waypoint_radius.unwrap_or(self.turn_radius).widen();
        Follower {
            position: self.position.widen(),
            heading: self.direction.widen().normalize().0,
            turn_radius: self.turn_radius.widen(),
            // A corner that one substep would jump over must still count.
            waypoint_radius: waypoint_radius.at_least(self.speed.widen() * dt),
            stride: self.speed.widen() * dt,
            ignored: self.ignored,
            parks: self.end == RouteEnd::Stop,
        }
    }
}
