//! Following something that moves. Each step it drives a road of one point, no faster than closes the gap.

use super::Cursor;
use super::road::Road;
use super::travel::World;
use crate::math::{Lane, Wide};
use crate::{Error, Float, RouteEnd, Vehicle};

/// It steers for a point this many of its reaches along the line that its place moves on.
const AHEAD: f64 = 1.5;
/// It closes the last of a gap over this many seconds, and the rest with this share of its braking, since the leader may brake too.
const SETTLING: f64 = 0.5;
const BRAKING_SHARE: f64 = 0.5;
/// Within this many turning radii it counts as there.
const THERE: f64 = 0.25;
/// Below this share of its top speed, a place stands still.
const STILL: f64 = 1e-3;

impl<V: Copy, T: Float> Vehicle<V, T> {
    /// Says whether it is in its place.
    pub(super) fn chase(
        &mut self,
        [target, velocity]: [Wide; 2],
        gap: f64,
        world: &mut World<'_, T>,
        dt: f64,
    ) -> Result<bool, Error> {
        let (place, radius) = (self.place(), self.turn_radius.widen());
        let (offset, velocity) = (
            (target - place).flatten(self.ignored),
            velocity.flatten(self.ignored),
        );
        let (distance, pace, reach) = (
            offset.length(),
            velocity.length(),
            AHEAD * self.follower(dt).reach,
        );
        let course = velocity
            .unit()
            .filter(|_| pace > STILL * self.max_speed.widen());
        let (point, speed, end) = match (offset.unit(), course) {
            (Some(toward), _) if gap > 0.0 => {
                let speed = velocity.dot(toward) + self.closing_speed(distance - gap);
                (
                    place + toward * distance.at_least(reach),
                    speed,
                    RouteEnd::DriveOn,
                )
            }
            (_, Some(course)) => {
                let (behind, aside) = (offset.dot(course), offset.across(course).length());
                // One that is ahead of its place waits for it, unless it has far to come across.
                let speed = (pace + self.closing_speed(behind))
                    .at_least(0.0)
                    .at_least(self.closing_speed(aside - radius));
                (
                    place
                        + offset
                        + course
                            * (reach
                                - behind.at_most(0.0)
                                - behind.within(0.0, 2.0 * reach - aside.at_most(2.0 * reach))),
                    speed,
                    RouteEnd::DriveOn,
                )
            }
            // It does not shuffle about for the last of the way.
            _ if distance <= THERE * radius && offset.dot(self.nose()) <= 0.7 * distance => {
                (place + self.nose() * reach, 0.0, RouteEnd::DriveOn)
            }
            _ => (place + offset, f64::MAX, RouteEnd::Stop),
        };
        // A way round a wall is planned to one place, so that may not move on every step.
        let slack = if self.detour.is_some() {
            2.0 * radius.at_least(0.1 * distance)
        } else if end == RouteEnd::Stop {
            self.parking_slack()
        } else {
            0.0
        };
        let kept = self
            .memory
            .chased
            .filter(|&old| (old - point).length() <= slack);
        if kept.is_none() {
            self.cursor = Cursor::heading_for(0);
            self.pilot.distrust_from(0.0);
        }
        let point = *self.memory.chased.insert(kept.unwrap_or(point));
        let settings = (self.max_speed, self.end, self.reverse_speed);
        self.reverse_speed = Some(T::narrow(self.top_reverse_speed()));
        (self.max_speed, self.end) = (self.max_speed.at_most(T::narrow(speed.at_least(0.0))), end);
        let driven = Road::with(&[point.0], false, (place, self.ignored), |road| {
            self.drive_road(road, world, dt)
        });
        (self.max_speed, self.end, self.reverse_speed) = settings;
        let is_parked = end == RouteEnd::Stop && self.cursor.next > 0;
        driven.map(|()| is_parked || end != RouteEnd::Stop && distance - gap <= THERE * radius)
    }

    /// How much faster than the leader it goes, to close `gap`. It is negative for one that is too far on.
    fn closing_speed(&self, gap: f64) -> f64 {
        let braked = self
            .braking()
            .map_or(f64::MAX, |it| (2.0 * BRAKING_SHARE * it * gap.abs()).root());
        (gap.abs() / SETTLING).at_most(braked).copysign(gap)
    }
}
