//! Where to steer, to follow a road.
//!
//! Along a curve, it steers on an arc for a point a turning radius ahead (pure pursuit). That point
//! is averaged over a stretch of road, which irons out a grid's staircase. A corner that stands
//! alone is a place to visit: the follower turns in just early enough, or loops back if it missed.

use super::corners::{Corner, corners};
use super::cursor::Cursor;
use super::road::{Road, Walk};
use crate::math::{Lane, VecN, Wide};
use crate::steering::{Path, Turn};
use crate::{Axis, Float};

/// It stops within this share of its turning radius of the last point, and is then put on it.
pub const PARKING: f64 = 0.01;
/// The furthest along the road that it steers for, in its reach.
const FURTHEST: f64 = 4.0;
/// This far from the road, in its reach, it starts to steer harder.
const ASTRAY: f64 = 0.06;

#[derive(Clone, Copy)]
pub struct Follower {
    pub position: Wide,
    pub heading: Wide,
    pub turn_radius: f64,
    /// How far ahead it steers for: its turning radius, or more at speed.
    pub reach: f64,
    /// This near to the last point will do.
    pub parking_slack: f64,
    /// It slows for tight turns, and so takes each corner as widely as it may.
    pub has_grip: bool,
    /// It must come this near to each lone corner.
    pub waypoint_radius: f64,
    /// How far it moves before it next steers.
    pub stride: f64,
    pub ignored: Option<Axis>,
    /// It ends on the last point, and does not pass it.
    pub parks: bool,
}

/// What a follower makes of the road ahead.
pub struct Course<'a> {
    pub here: Walk<'a>,
    pub leg_start: Wide,
    turn: Turn<f64>,
    /// The most that it turns for each unit of distance.
    curvature: f64,
    /// From it to the point that it steers for.
    pub aim: Wide,
    /// The curvature that it cannot do without.
    pub least_curvature: f64,
    /// The last point and the length of the path to it, once it is steering to stop there.
    pub parking: Option<(Wide, f64)>,
}

impl Course<'_> {
    pub fn turn_over(course: Option<&Self>, distance: f64) -> Turn<f64> {
        Turn {
            side: course.map_or(VecN::ZERO, |course| course.turn.side),
            angle: course.map_or(0.0, |course| {
                course.turn.angle.at_most(course.curvature * distance)
            }),
        }
    }
}

impl Follower {
    /// Moves `cursor` on past what is done. `None` past the end of the road.
    pub fn course<'a, T: Float>(
        &self,
        road: &'a Road<'a>,
        cursor: &mut Cursor<T>,
    ) -> Option<Course<'a>> {
        let (here, corner) = self.advance(road, cursor)?;
        let leg_start = cursor.leg?[0].widen();
        let radius = self.turn_radius;
        let to_corner = corner
            .as_ref()
            .map_or(f64::MAX, |corner| corner.at.distance);
        let ahead = self.look_ahead(here);
        let parks = self.parks && corner.as_ref().is_some_and(|corner| corner.at.has_ended());
        // Parking needs room to line up.
        let is_near = to_corner <= ahead + if parks { radius } else { 0.0 };
        if let Some(Corner { at, .. }) = corner.filter(|_| is_near) {
            let onward = at.point - self.position;
            let slack = if parks {
                self.parking_slack
            } else {
                self.waypoint_radius
            };
            let (turn, length) = self.path_to(onward, slack);
            let parking = parks.then_some((at.point, length));
            return Some(Course {
                here,
                leg_start,
                turn,
                curvature: f64::MAX,
                aim: onward,
                least_curvature: 2.0 * turn.angle / onward.length().at_least(0.5 * radius),
                parking,
            });
        }
        let spread = (0.5 * radius).at_most(to_corner - ahead);
        let aim = here.to(ahead - spread).mean_to(ahead + spread);
        let offset = aim - self.position;
        let turn = Turn::toward(self.heading, offset, self.ignored);
        // A gain of 2 is the arc through the point, which keeps to a curve. More regains the road sooner, and suits one that never slows.
        let astray =
            ((here.point - self.position).length() / (ASTRAY * self.reach) - 1.0).within(0.0, 1.0);
        let astray = if self.has_grip { astray } else { 1.0 };
        let gain = 2.0 / (1.0 - astray * (self.waypoint_radius / radius).at_most(0.5));
        let sine = if offset.dot(self.heading) > 0.0 {
            turn.side.dot(offset) / offset.length()
        } else {
            1.0
        };
        let bend = sine.abs() / offset.length().within(0.5 * self.reach, 2.0 * self.reach);
        Some(Course {
            here,
            leg_start,
            turn,
            curvature: gain * bend,
            aim: offset,
            least_curvature: 2.0 * bend,
            parking: None,
        })
    }

    /// Moves `cursor` on for a follower that need not visit corners. `None` past the end.
    pub fn cut_corners<'a, T: Float>(
        &self,
        road: &'a Road<'a>,
        cursor: &mut Cursor<T>,
        sees_walls: bool,
    ) -> Option<Walk<'a>> {
        // Among walls, a road doubles back round something.
        let here = cursor.advance(road, self.position, None, |here, point| {
            self.has_cut(here, point, self.turn_radius)
                || !sees_walls && self.is_past_tangle(here, point)
        })?;
        let end = here.to(self.waypoint_radius);
        if end.has_ended() && self.has_passed(end.point, self.waypoint_radius) {
            cursor.move_to(road, &end);
        }
        cursor.nearest(road, self.position)
    }

    /// How far along the road the first point lies that is its reach from the follower.
    pub fn look_ahead(&self, here: Walk<'_>) -> f64 {
        let radius = self.reach;
        let (mut walk, mut ahead) = (here, radius);
        for _ in 0..12 {
            walk = walk.to(ahead);
            let short = radius - (walk.point - self.position).length();
            ahead += short.at_least(0.0);
            if short < 1e-4 * radius {
                break;
            }
        }
        ahead.at_most(FURTHEST * radius)
    }

    /// How far before a corner the turn starts.
    pub fn lead_in(&self, corner: &Corner<'_>) -> f64 {
        let radius = if self.has_grip {
            self.turn_radius
                .at_least(1.0 / corner.curvature.at_least(1e-9 / self.turn_radius))
        } else {
            self.turn_radius
        };
        (radius * corner.tangent).at_most(self.waypoint_radius)
    }

    /// Its place on the road, and the next lone corner if that is near.
    fn advance<'a, T: Float>(
        &self,
        road: &'a Road<'a>,
        cursor: &mut Cursor<T>,
    ) -> Option<(Walk<'a>, Option<Corner<'a>>)> {
        // One lap at most, for a loop so small that all of it is within the radius.
        for _ in 0..road.len {
            let (before, next) = (self.lone_corner(road, cursor), cursor.next);
            let held = before.as_ref().map(|corner| corner.at.next - 1);
            cursor.advance(road, self.position, held, |here, point| {
                self.has_cut(here, point, self.turn_radius) || self.is_past_tangle(here, point)
            })?;
            match if cursor.next == next {
                before
            } else {
                self.lone_corner(road, cursor)
            } {
                Some(corner) if self.has_visited(&corner) => cursor.move_to(road, &corner.at),
                corner => return Some((cursor.nearest(road, self.position)?, corner)),
            }
        }
        Some((cursor.nearest(road, self.position)?, None))
    }

    /// Whether it is nearer to the road `reach` further on, beyond `point`, than to the road here.
    fn has_cut(&self, here: Walk<'_>, point: Walk<'_>, reach: f64) -> bool {
        let gap = |walk: Walk<'_>| (walk.point - self.position).squared();
        point.distance < reach && gap(here.to(reach)) < gap(here)
    }

    /// Where the road doubles back, it steers for what lies beyond, and may never come level with
    /// `point`. It would circle for ever.
    fn is_past_tangle(&self, here: Walk<'_>, point: Walk<'_>) -> bool {
        let ahead = self.look_ahead(here);
        // One that slows to turn may dither at the very edge of its reach.
        let spare = if self.has_grip {
            0.25 * self.reach
        } else {
            0.0
        };
        let is_at_its_back = self.has_passed(point.point, self.turn_radius + spare);
        point.distance < ahead + spare && is_at_its_back || self.has_cut(here, point, ahead)
    }

    fn lone_corner<'a, T: Float>(
        &self,
        road: &'a Road<'a>,
        cursor: &mut Cursor<T>,
    ) -> Option<Corner<'a>> {
        let here = cursor.nearest(road, self.position)?;
        let range = (FURTHEST + 1.0) * self.reach + self.waypoint_radius;
        corners(
            road,
            here,
            cursor.leg?[0].widen(),
            self.turn_radius,
            range,
            false,
        )
        .find(|corner| corner.is_lone)
    }

    fn has_visited(&self, corner: &Corner<'_>) -> bool {
        let offset = corner.at.point - self.position;
        let mid_step = offset - self.heading * (0.5 * self.stride);
        let distance = offset.length().at_most(mid_step.length());
        // A road that curls round may bring a corner near long before its turn.
        let is_due = corner.at.distance <= self.turn_radius + self.waypoint_radius;
        let is_end = self.parks && corner.at.has_ended();
        let turns_in = distance <= self.lead_in(corner);
        is_due && !is_end && (turns_in || self.has_passed(corner.at.point, self.waypoint_radius))
    }

    fn has_passed(&self, point: Wide, within: f64) -> bool {
        let offset = point - self.position;
        offset.length() <= within && offset.dot(self.heading) <= 0.0
    }

    /// The turn that starts the quickest path to within `slack` of `offset`, and that path's length.
    fn path_to(&self, offset: Wide, slack: f64) -> (Turn<f64>, f64) {
        let side = Turn::toward(self.heading, offset, self.ignored).side;
        let point = offset / self.turn_radius;
        let path = Path::to(
            point.dot(self.heading),
            point.dot(side).abs(),
            0.9 * slack / self.turn_radius,
        );
        let side = if path.turns_away { -side } else { side };
        (
            Turn {
                side,
                angle: path.angle,
            },
            (path.angle + path.straight) * self.turn_radius,
        )
    }
}
