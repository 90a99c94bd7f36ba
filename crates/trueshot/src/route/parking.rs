//! The last few moves to the end of a route, where driving straight in will not do.

use super::Cursor;
use super::manoeuvre::{Manoeuvre, Purpose, Stance};
use super::paths::{Path, paths};
use super::road::Road;
use crate::math::{Wide, trig};
use crate::pilot::Rays;
use crate::ray::RayCast;
use crate::steering;
use crate::turning::bearing;
use crate::{Float, RouteEnd, Vehicle};
use core::f64::consts::{PI, TAU};

/// It plans them within this many of its scales of the end: in the open, and when a wall has stopped it short.
const NEAR: f64 = 4.0;
const NEAR_WHEN_BLOCKED: f64 = 7.0;
/// A way forward that turns by more than this many radians may be better backed.
const LONG_TURN: f64 = 0.6 * PI;
/// What each of two tries may cast to find them, and how many of the shortest it tries from each start.
const PARKING_CASTS: u32 = 150;
const TRIED: usize = 4;

impl<V: Copy, T: Float> Vehicle<V, T> {
    pub(super) fn consider_parking(
        &mut self,
        road: &Road<'_>,
        heading: Option<Wide>,
        mut rays: Option<&mut Rays<'_>>,
        dt: f64,
    ) {
        let Some(end) = road
            .point(road.len - 1)
            .filter(|_| self.end == RouteEnd::Stop)
        else {
            self.memory
                .manoeuvre
                .take_if(|it| matches!(it.purpose, Purpose::Parking(_)));
            return;
        };
        match self.memory.manoeuvre.map(|it| it.purpose) {
            Some(Purpose::Parking(place)) if (place - end).length() > self.parking_slack() => {
                self.memory.manoeuvre = None
            }
            None | Some(Purpose::Trial) => {}
            Some(_) => return,
        }
        if self.memory.is_parked && self.memory.body.is_some()
            || self.memory.body.is_some_and(|it| it.pivots())
        {
            return;
        }
        let is_blocked = self.detour.is_some()
            && !self.pilot.arrives()
            && (self.speed == T::ZERO
                || rays
                    .as_deref_mut()
                    .is_some_and(|it| it.between(self.place(), end).is_none()));
        let near = self.craft(dt).scale() * if is_blocked { NEAR_WHEN_BLOCKED } else { NEAR }
            + if is_blocked {
                self.stopping_distance(dt)
            } else {
                0.0
            };
        let offset = end - self.place();
        if offset.length() > near {
            return;
        }
        let mut cursor = self.cursor;
        let Some(here) = cursor.nearest(road, self.place()) else {
            return;
        };
        // The road may yet lead somewhere else first.
        let rest = here.to(2.0 * near);
        let is_last_stretch = rest.has_ended()
            && rest.distance
                <= (end - here.point).length()
                    + if is_blocked {
                        near
                    } else {
                        self.turn_radius.widen()
                    };
        if !is_last_stretch || !(heading.is_some() || is_blocked || self.would_loop(offset)) {
            return;
        }
        let mut find = |vehicle: &mut Self, is_plain: bool| match rays.as_deref_mut() {
            Some(rays) => rays.reserving(rays.left().saturating_sub(PARKING_CASTS), |rays| {
                vehicle.find_parking(end, heading, is_plain, Some(rays))
            }),
            None => vehicle.find_parking(end, heading, true, None),
        };
        let found = find(self, true)
            .or_else(|| (self.speed == T::ZERO).then(|| find(self, false)).flatten());
        let Some(found) = found else { return };
        let is_too_fast = self.speed > T::ZERO
            && (found.backs() != self.memory.backs
                || self.paced(0.0, dt).0 > self.speed_for(&found, dt));
        self.memory.stops = is_too_fast;
        if !is_too_fast {
            self.memory.manoeuvre = Some(found);
            self.memory
                .body
                .iter_mut()
                .for_each(|it| it.parkings = it.parkings.saturating_add(1));
            self.cursor = Cursor::heading_for(road.len - 1);
            self.forget_walls();
        }
    }

    fn would_loop(&self, offset: Wide) -> bool {
        let (radius, nose) = (self.turn_radius.widen(), self.nose());
        let path = steering::Path::to(
            offset.dot(nose) / radius,
            offset.across(nose).length() / radius,
            0.9 * self.parking_slack() / radius,
        );
        self.top_reverse_speed() > 0.0
            && offset.length() > self.parking_slack()
            && (path.turns_away || path.angle > LONG_TURN)
    }

    /// The shortest that fits. Unless it `is_plain`, it may try another heading, if it is free to, or shuffle a little first.
    fn find_parking(
        &mut self,
        end: Wide,
        heading: Option<Wide>,
        is_plain: bool,
        mut rays: Option<&mut Rays<'_>>,
    ) -> Option<Manoeuvre> {
        let radius = self.turn_radius.widen();
        let stance = self.stance([end - self.place(), heading.unwrap_or_default() * radius]);
        let mut start = Manoeuvre::new(stance, Purpose::Parking(end));
        let mut heading = heading;
        if let Some(rays) = rays.as_deref_mut().filter(|_| !is_plain)
            && self.roll_dice() < 0.9
        {
            if heading.is_none() && self.roll_dice() < 0.5 {
                let (sin, cos) = trig::sin_cos(TAU * self.roll_dice());
                heading = Some(stance.nose * cos + stance.left * sin);
            }
            start = self.any_shuffle(start, 3.0, rays)?;
        }
        let from = start.end();
        let angle = heading
            .map(|it| from.parts(it))
            .map(|[ahead, left]| trig::atan2(left, ahead));
        let reverses = self.top_reverse_speed() > 0.0;
        let to = |nose: Wide| {
            paths(
                from.parts((end - from.point - (nose - from.nose) * from.axle) / from.radius),
                angle,
                reverses,
            )
        };
        // Where its axle has to stop depends on how it then faces.
        let settled = |path: Path| {
            let unlike = |other: &Path| {
                path.iter()
                    .zip(other)
                    .map(|(a, b)| (a.length - b.length).abs() + (a.steer - b.steer).abs())
                    .sum::<f64>()
            };
            let again = to(path.into_iter().fold(from, Stance::after).nose)
                .into_iter()
                .flatten();
            again
                .min_by(|a, b| unlike(a).total_cmp(&unlike(b)))
                .unwrap_or(path)
        };
        let all = to(heading.unwrap_or(from.nose));
        let outline = self.outline();
        let skipped = if !is_plain && self.roll_dice() < 0.3 {
            TRIED
        } else {
            0
        };
        let mut tried = all
            .into_iter()
            .flatten()
            .skip(skipped)
            .take(TRIED)
            .map(|it| {
                if heading.is_none() && from.axle != 0.0 {
                    settled(settled(settled(it)))
                } else {
                    it
                }
            });
        let path = tried.find(|path| {
            rays.as_deref_mut()
                .is_none_or(|rays| outline.fits(from, path.iter().copied(), rays))
        })?;
        path.into_iter().try_fold(start, Manoeuvre::and)
    }

    /// Puts it on the last point once it stands there, and takes it off again if it faces the wrong way.
    pub(super) fn finish_parking(&mut self, road: &Road<'_>, heading: Option<Wide>) {
        let is_still =
            self.end == RouteEnd::Stop && self.speed == T::ZERO && self.memory.manoeuvre.is_none();
        let Some(end) = road
            .point(road.len - 1)
            .filter(|_| is_still && self.cursor.next + 1 >= road.len)
        else {
            return;
        };
        let slack = self.parking_slack();
        let nose = self.memory.body.map_or(self.nose(), |it| it.nose);
        let is_straight =
            heading.is_none_or(|it| bearing::gap(nose, it) * self.turn_radius.widen() <= slack);
        if self.memory.body.is_some_and(|it| it.pivots())
            && !is_straight
            && (end - self.place()).length() <= 2.0 * slack
        {
            (self.memory.turns_to_park, self.memory.wish.speed) = (true, 0.0);
        }
        if !is_straight && self.cursor.next >= road.len {
            self.cursor = Cursor::heading_for(road.len - 1);
        } else if is_straight && (end - self.place()).length() <= slack {
            self.park(end, road);
        }
    }
}
