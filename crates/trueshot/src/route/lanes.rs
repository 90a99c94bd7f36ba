//! Overtaking. Those that go the same way on the same road are measured along it and across it, so a bend changes nothing.

use super::corners::corners;
use super::heed::STANDING;
use super::road::{Road, Walk};
use super::traffic::{Neighbour, Others};
use crate::math::{Lane, Wide};
use crate::ray::RayCast;
use crate::{Axis, Float, Vehicle};

/// The lanes that it may take, to the left of its route, in its clearance.
const LANES: [f64; 9] = [0.0, 1.5, -1.5, 3.0, -3.0, 4.5, -4.5, 6.0, -6.0];
/// The road's half width, in its clearance, and the cosine of the most that one on it may point off it.
const HALF_WIDTH: f64 = 9.0;
const IN_LINE: f64 = 0.9;
/// In the sum of two radii: how far across one blocks a lane, and how far along it counts as alongside.
const BLOCKS: f64 = 1.35;
const ALONGSIDE: f64 = 2.0;
/// It pulls out this many seconds before it would have to brake.
const PULLS_OUT: f64 = 2.0;
/// It moves across by this many clearances a second, and this share of its speed at most.
const DRIFT: f64 = 2.0;
const STEEPEST: f64 = 0.3;

pub(super) struct Lanes<'a> {
    here: Walk<'a>,
    place: Wide,
    radius: f64,
    half_width: f64,
    least_speed: f64,
    plane: Option<Axis>,
}

impl Lanes<'_> {
    fn way_at(&self, walk: Walk<'_>) -> Option<Wide> {
        (walk.to(walk.distance + self.radius).point - walk.point).unit()
    }

    /// How far along the road and to the left of it something is, if it is going along it.
    pub fn place_of(&self, offset: Wide, velocity: Wide) -> Option<[f64; 2]> {
        let (point, speed) = (self.place + offset, velocity.length());
        let (mut walk, mut way) = (
            self.here,
            self.way_at(self.here)
                .filter(|_| speed > self.least_speed)?,
        );
        for _ in 0..3 {
            walk = walk.to(walk.distance + (point - walk.point).dot(way));
            way = self.way_at(walk)?;
        }
        let (beyond, left) = (
            (point - walk.point).dot(way),
            way.perpendicular(self.plane).normalize().0,
        );
        // It cannot look back along the road, so it allows for a bend there.
        let is_on_it =
            (point - walk.point).across(way).length() < self.half_width - STEEPEST * beyond;
        (is_on_it && velocity.dot(way) > IN_LINE * speed)
            .then_some([walk.distance + beyond, (point - walk.point).dot(left)])
    }

    pub fn holds<T: Float>(&self, other: &Neighbour<T>, offset: Wide) -> bool {
        self.place_of(offset, other.velocity.widen().flatten(self.plane))
            .is_some()
    }
}

impl<V: Copy, T: Float> Vehicle<V, T> {
    /// `None` unless it is going along its road, with room to get back to the line before the end, or a corner that it must visit.
    pub(super) fn lanes<'a>(&self, road: &'a Road<'a>, dt: f64) -> Option<Lanes<'a>> {
        let (place, radius, mut cursor) = (self.place(), self.turn_radius.widen(), self.cursor);
        let lanes = Lanes {
            here: cursor.nearest(road, place)?,
            place,
            radius,
            half_width: HALF_WIDTH * self.clearance.widen(),
            least_speed: STANDING * self.max_speed.widen(),
            plane: self.ignored,
        };
        lanes.place_of(Wide::ZERO, self.heading() * self.speed.widen())?;
        let ends_soon = !road.loops
            && lanes
                .here
                .to(self.stopping_distance(dt) + 4.0 * radius)
                .has_ended();
        let mut soon = corners(
            road,
            lanes.here,
            cursor.leg?[0].widen(),
            radius,
            2.0 * radius,
            false,
        );
        (!ends_soon && !soon.any(|it| it.is_lone)).then_some(lanes)
    }

    /// Its place across the road after `dt`, and the speed at which it could stop behind whoever is in front.
    pub(super) fn pick_lane(
        &self,
        lanes: &Lanes<'_>,
        wanted: f64,
        others: &Others<'_, T>,
        mut walls: Option<&mut (dyn RayCast + '_)>,
        dt: f64,
    ) -> (f64, f64) {
        let (clearance, speed, lane) =
            (self.clearance.widen(), self.speed.widen(), self.memory.lane);
        let own = lanes
            .place_of(Wide::ZERO, self.heading() * speed)
            .unwrap_or_default();
        let to_stop = |speed: f64| self.braking().map_or(0.0, |it| speed * speed / (2.0 * it));
        let (mut is_free, mut limit) = ([true; LANES.len()], f64::MAX);
        let sight = to_stop(wanted.at_least(speed)) + PULLS_OUT * wanted + lanes.half_width;
        others.near(lanes.place, sight, 0.0, &mut |other, offset| {
            let velocity = other.velocity.widen().flatten(self.ignored);
            let Some([along, aside]) = lanes.place_of(offset.flatten(self.ignored), velocity)
            else {
                return;
            };
            let (ahead, pace, both) = (
                along - own[0],
                velocity.length(),
                clearance + other.radius.widen(),
            );
            let stops_after = other
                .stops_in()
                .map_or(to_stop(pace), |it| 0.5 * pace * it.widen());
            if ahead > 0.0 && (aside - own[1]).abs() < BLOCKS * both {
                limit = limit.at_most(self.braking_for(
                    0.0,
                    ahead - BLOCKS * both + stops_after - speed * dt,
                    dt,
                ));
            }
            let is_alongside = ahead.abs() < ALONGSIDE * both;
            let holds_it_up = ahead > 0.0
                && wanted > pace
                && ahead
                    < to_stop(wanted) - stops_after
                        + PULLS_OUT * (wanted - pace)
                        + ALONGSIDE * both;
            for (is_free, across) in is_free.iter_mut().zip(LANES.map(|it| it * clearance)) {
                let is_taken = (across - aside).abs() < BLOCKS * both;
                let is_beyond = (across - aside) * (own[1] - aside) < 0.0
                    && (own[1] - aside).abs() > 0.5 * both;
                *is_free &=
                    !(is_taken && (is_alongside || holds_it_up) || is_beyond && is_alongside);
            }
        });
        let mut best = (f64::MAX, lane);
        for across in LANES
            .into_iter()
            .zip(is_free)
            .filter(|it| it.1)
            .map(|it| it.0 * clearance)
        {
            let cost = across.abs() + 0.7 * (across - lane).abs();
            if cost < best.0
                && (across == 0.0
                    || walls
                        .as_deref_mut()
                        .is_none_or(|walls| self.fits_lane(lanes, across, walls, dt)))
            {
                best = (cost, across);
            }
        }
        let most = (DRIFT * clearance).at_most(STEEPEST * speed) * dt;
        (best.1.within(lane - most, lane + most), limit)
    }

    /// Whether the road is that wide, at a few places from here to well past where it could stop.
    fn fits_lane(&self, lanes: &Lanes<'_>, across: f64, walls: &mut dyn RayCast, dt: f64) -> bool {
        let sight = self.stopping_distance(dt) + 4.0 * lanes.radius;
        let edge = across + (BLOCKS * self.clearance.widen()).copysign(across);
        (0..=4)
            .map(|it| lanes.here.to(sight * f64::from(it) / 4.0))
            .all(|walk| {
                let left = lanes
                    .way_at(walk)
                    .unwrap_or(self.nose())
                    .perpendicular(self.ignored)
                    .normalize()
                    .0;
                walls
                    .between(walk.point, walk.point + left * edge)
                    .is_none()
            })
    }
}
