//! The curve that a plan gives from where the craft is now: full-rate turns and straight lines.

use super::plan::{End, MOST_POINTS, Plan};
use super::{Craft, Goal};
use crate::Float;
use crate::math::{Lane, VecN, Wide};
use crate::steering::{Path, sin_cos, turn_away};
use core::f64::consts::TAU;

/// An open end must be this far off, in the craft's scale, to leave time to find the next leg.
const ROOM_TO_GO_ON: f64 = 4.0;

#[derive(Clone, Copy)]
pub struct Pose {
    pub point: Wide,
    pub heading: Wide,
}

impl Pose {
    pub fn of(craft: &Craft) -> Self {
        Self {
            point: craft.position,
            heading: craft.heading,
        }
    }

    pub fn turned(self, side: Wide, angle: f64, radius: f64) -> Self {
        let (sin, cos) = sin_cos(angle);
        Self {
            point: self.point + (self.heading * sin + side * (1.0 - cos)) * radius,
            heading: self.heading * cos + side * sin,
        }
    }

    pub fn advanced(self, distance: f64) -> Self {
        Self {
            point: self.point + self.heading * distance,
            ..self
        }
    }

    /// The side that `point` is on, and how many turning radii it is ahead and beside.
    fn bearing(self, point: Wide, craft: &Craft) -> (Wide, f64, f64) {
        let offset = (point - self.point).flatten(craft.plane) / craft.turn_radius;
        let beside = offset.across(self.heading);
        // Dead ahead or behind, what is left of the offset is rounding, and points anywhere.
        let side = beside
            .unit()
            .filter(|_| beside.squared() > 1e-18 * offset.squared());
        let side = side.unwrap_or_else(|| craft.sides(self.heading)[0]);
        (side, offset.dot(self.heading), beside.length())
    }
}

/// A turn and then a straight line. Distances are along the track.
#[derive(Clone, Copy)]
pub struct Bend {
    start: Pose,
    side: Wide,
    turned: Pose,
    pub from: f64,
    pub straightens_at: f64,
    pub to: f64,
}

impl Bend {
    pub fn at(&self, distance: f64, radius: f64) -> Pose {
        if distance < self.straightens_at {
            let angle = (distance - self.from) / radius;
            self.start.turned(self.side, angle, radius)
        } else {
            self.turned.advanced(distance - self.straightens_at)
        }
    }
}

/// It starts with a bend for each waypoint.
#[derive(Clone, Copy)]
pub struct Track {
    bends: [Bend; MOST_POINTS + 2],
    count: usize,
    waypoints: usize,
    radius: f64,
    end: Pose,
    pub length: f64,
    pub ending: End,
    /// For an open end: about how far it is from there.
    pub to_go: f64,
}

impl Track {
    pub fn new<T: Float>(plan: &Plan<T>, craft: &Craft, goal: &Goal<'_>) -> Self {
        let start = Pose::of(craft);
        let unused = Bend {
            start,
            side: VecN::ZERO,
            turned: start,
            from: 0.0,
            straightens_at: 0.0,
            to: 0.0,
        };
        let mut track = Self {
            bends: [unused; MOST_POINTS + 2],
            count: 0,
            waypoints: 0,
            radius: craft.turn_radius,
            end: start,
            length: 0.0,
            ending: plan.end,
            to_go: 0.0,
        };
        for point in plan.waypoints() {
            // It never loops for a waypoint: as near as a turn comes will do.
            track.reach(point, f64::MAX, 0.0, craft);
            track.waypoints += 1;
        }
        let run_on = goal.run_on.unwrap_or(0.0);
        if let Some(trail) = goal
            .trail
            .filter(|_| plan.end == End::Open && track.count > 0)
        {
            let rest = goal
                .place
                .zip(trail.corners().last())
                .map_or(0.0, |(place, &end)| (place - end).length());
            track.to_go = trail.length_from(track.end.point) + rest;
            return track;
        }
        match (plan.ending(), goal.place) {
            (End::Orbit(centre), _) => track.push(track.end.bearing(centre, craft).0, TAU, 0.0),
            (_, Some(place)) => {
                // With no fuel for a loop, a near miss is its best hope.
                let may_loop = plan.len() > 0 || craft.range > TAU * craft.turn_radius;
                let slack = if may_loop {
                    0.3 * goal.radius
                } else {
                    f64::MAX
                };
                track.reach(place, slack, run_on, craft);
            }
            (_, None) => track.push(VecN::ZERO, 0.0, run_on),
        }
        track.ending = if plan.orbits() { plan.end } else { End::Goal };
        track
    }

    /// Whether it ends at the goal, or on the trail with room to find the next leg.
    pub fn leads_on(&self, craft: &Craft) -> bool {
        self.ending == End::Goal
            || (self.ending == End::Open
                && self.length > ROOM_TO_GO_ON * craft.scale() + craft.stride)
    }

    pub fn bends(&self) -> &[Bend] {
        &self.bends[..self.count]
    }

    /// The bend that leads on from `distance`.
    pub fn bend_at(&self, distance: f64) -> &Bend {
        let bend = self.bends().iter().find(|bend| distance < bend.to);
        bend.unwrap_or(&self.bends[self.count - 1])
    }

    pub fn at(&self, distance: f64) -> Pose {
        self.bend_at(distance).at(distance, self.radius)
    }

    /// How many waypoints it has passed after `distance`.
    pub fn passed(&self, distance: f64) -> usize {
        let legs = self.bends[..self.waypoints].iter();
        legs.take_while(|leg| leg.to <= distance).count()
    }

    /// The distance to its last waypoint.
    pub fn planned(&self) -> f64 {
        self.bends[..self.waypoints]
            .last()
            .map_or(0.0, |leg| leg.to)
    }

    /// How much of its length is in turns.
    pub fn turning(&self) -> f64 {
        let turns = self.bends().iter();
        turns.map(|bend| bend.straightens_at - bend.from).sum()
    }

    /// Whether it turns against `other` over the next `distance`.
    pub fn opposes(&self, other: &Self, distance: f64) -> bool {
        let turn = |track: &Self| track.at(distance).heading - track.at(0.0).heading;
        let full_turn = distance / self.radius;
        turn(self).dot(turn(other)) < -0.25 * full_turn * full_turn
    }

    fn reach(&mut self, point: Wide, slack: f64, overrun: f64, craft: &Craft) {
        let (side, ahead, beside) = self.end.bearing(point, craft);
        let path = Path::to(ahead, beside, (slack / self.radius).at_most(10.0));
        if path.turns_away {
            let away = turn_away(ahead, beside);
            let (sin, cos) = sin_cos(away);
            let back = self.end.heading * sin + side * cos;
            self.push(-side, away, 0.0);
            self.push(back, path.angle - away, overrun);
        } else {
            self.push(side, path.angle, path.straight * self.radius + overrun);
        }
    }

    fn push(&mut self, side: Wide, angle: f64, straight: f64) {
        let turned = self.end.turned(side, angle, self.radius);
        let straightens_at = self.length + angle * self.radius;
        self.bends[self.count] = Bend {
            start: self.end,
            side,
            turned,
            from: self.length,
            straightens_at,
            to: straightens_at + straight,
        };
        self.count += 1;
        self.end = turned.advanced(straight);
        self.length = straightens_at + straight;
    }
}
