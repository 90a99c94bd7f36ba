//! Takes back a move that traffic objects to, and makes the best one that it allows.

use super::manoeuvre::Purpose;
use super::road::Road;
use super::safe_gap::MARGIN;
use super::traffic::Others;
use crate::math::{Lane, Wide};
use crate::ray::RayCast;
use crate::steering::Turn;
use crate::{Float, RouteEnd, Vehicle};

/// On the open road it leaves this share of two radii between them, which leaves room to get out of a jam.
const ROOMY: f64 = 0.2;
/// A swerve is done within a third of its reach.
const SWERVE_GAIN: f64 = 3.0;
/// It keeps a plan that traffic blocks for about this many seconds.
const PATIENCE: f64 = 0.3;
/// Below this share of its top speed, a vehicle stands.
pub const STANDING: f64 = 0.05;

impl<V: Copy, T: Float> Vehicle<V, T> {
    /// `before` is the vehicle at the start of the step.
    pub(super) fn heed(
        &mut self,
        before: &Self,
        road: &Road<'_>,
        others: &Others<'_, T>,
        mut walls: Option<&mut (dyn RayCast + '_)>,
        dt: f64,
    ) {
        let wish = self.memory.wish;
        let manoeuvres = self
            .memory
            .manoeuvre
            .is_some_and(|it| it.purpose != Purpose::Trial);
        let had_manoeuvre = before.memory.manoeuvre.is_some();
        let is_free = !manoeuvres
            && !had_manoeuvre
            && self.detour.is_none()
            && !self.memory.backs
            && wish.speed > 0.0;
        let way_left = before.way_left(road);
        let bearing = if is_free {
            before.crowd_bearing(wish.aim, way_left, others)
        } else {
            0.0
        };
        let lanes = (is_free && bearing == 0.0)
            .then(|| before.lanes(road, dt))
            .flatten();
        let (lane, behind) = lanes.as_ref().map_or((0.0, f64::MAX), |lanes| {
            before.pick_lane(lanes, wish.speed, others, walls.as_deref_mut(), dt)
        });
        self.memory.lane = lane;
        let others = &others.with_lanes(lanes.as_ref());
        let swerve = is_free
            .then(|| before.swerve(wish, bearing, way_left, others, walls, dt))
            .flatten();
        // Back on its old line, it would be in the thick of it.
        if bearing > 0.0
            && road
                .point(self.cursor.next)
                .is_some_and(|it| (it - self.place()).length() > 4.0 * self.follower(dt).reach)
        {
            self.cursor
                .move_to(road, &road.walk(self.place(), self.cursor.next));
        }

        let planned = *self;
        let redo = |limit| {
            planned
                .taken_back(before, road)
                .steered(before, swerve.map(|it| it.0), limit, dt)
        };
        let limit = swerve.map_or(wish.speed, |it| it.1).at_most(behind);
        let first = if swerve.is_none() && limit == wish.speed {
            planned
        } else {
            redo(limit)
        };
        let steady =
            (before.paced(0.0, dt).0 > 0.0).then(|| before.speed.at_most(first.speed).widen());
        let slower = steady.into_iter().chain([0.0]).map(redo);
        let margin = if is_free { ROOMY } else { MARGIN };
        let safe = [first]
            .into_iter()
            .chain(slower)
            .find(|it| it.trespass(others, before, margin, dt) == 0.0);
        *self = safe.unwrap_or_else(|| planned.taken_back(before, road).braked(before, dt));

        if self.speed == T::ZERO && planned.speed > T::ZERO && self.roll_dice() < dt / PATIENCE {
            self.memory.manoeuvre = None;
            self.forget_walls();
        }
        let is_hindered = self.is_waiting()
            || self.memory.stops
            || !manoeuvres && had_manoeuvre
            || self.memory.wish.speed < 0.5 * wish.speed;
        let is_held = is_hindered && self.speed.widen() < STANDING * self.max_speed.widen();
        let held_for = self.memory.held_for;
        self.memory.held_for = if is_held {
            held_for + dt
        } else {
            (held_for.at_most(1.0) - dt).at_least(0.0)
        };
    }

    /// With its new plans, and its old place.
    fn taken_back(mut self, before: &Self, road: &Road<'_>) -> Self {
        (self.position, self.direction, self.speed) =
            (before.position, before.direction, before.speed);
        self.memory.rounding = before.memory.rounding;
        if self.cursor.next >= road.len {
            self.cursor = before.cursor;
        }
        self
    }

    /// The move that it had in mind, or else one toward `swerve`, at no more than `limit`.
    fn steered(mut self, before: &Self, swerve: Option<Wide>, limit: f64, dt: f64) -> Self {
        let wish = self.memory.wish;
        if let Some(manoeuvre) = before
            .memory
            .manoeuvre
            .filter(|it| it.purpose != Purpose::Trial)
        {
            self.roll_through(manoeuvre, limit, dt);
        } else if let Some(way) = swerve {
            let turn = Turn::toward(before.heading(), way, self.ignored);
            let curvature = SWERVE_GAIN * turn.angle / before.follower(dt).reach;
            self.roll(limit, way * self.turn_radius.widen(), dt, |distance| Turn {
                angle: turn.angle.at_most(curvature * distance),
                ..turn
            });
        } else {
            let side = wish.curve.unit().unwrap_or_default();
            self.roll(limit, wish.aim, dt, |distance| Turn {
                side,
                angle: wish.curve.length() * distance,
            });
        }
        self
    }

    fn braked(mut self, before: &Self, dt: f64) -> Self {
        self.memory.backs = before.memory.backs;
        self.brake(dt);
        self.memory.manoeuvre = before.memory.manoeuvre.filter(|_| before.speed == T::ZERO);
        self
    }

    /// The straight line to where it stops, if it does.
    pub(super) fn way_left(&self, road: &Road<'_>) -> f64 {
        let end = road
            .point(road.len - 1)
            .filter(|_| self.end == RouteEnd::Stop && self.cursor.next + 1 >= road.len);
        end.map_or(f64::MAX, |end| (end - self.place()).length())
    }
}
