//! Checks a track with rays, one at a time, so that the work can go on over several steps.
//!
//! Rays run along lines: the centre line, then the sides of the body, then wider ones that measure
//! the room to spare. A finding only gets worse, so a poor track can be given up early.

use super::line::Line;
use super::movers::is_like;
use super::plan::End;
use super::track::Track;
use super::{Craft, Goal};
use crate::math::Lane;
use crate::ray::RayCast;

/// What a new plan must leave beside the body, in the craft's scale.
pub const MARGIN: f64 = 0.02;
/// A missile checks its sides for this many seconds of flight, and then enough of its scales to turn round in.
const BODY_SECONDS: f64 = 0.86;
const BODY_SCALES: f64 = 4.0;
/// The room that it wants on each side, in seconds of flight, and at most in its scale.
const ROOM_SECONDS: f64 = 0.22;
const MOST_ROOM: f64 = 2.6;
/// How many seconds ahead it measures that, and how much less a wall counts by then.
const ROOM_HORIZON: f64 = 2.9;
const FAR_DISCOUNT: f64 = 0.5;
/// The same two for a missile.
const FLYING_ROOM_SECONDS: f64 = 0.15;
const FLYING_ROOM_HORIZON: f64 = 1.1;
/// A wide line that meets a wall goes on at half the width, from this many widths back.
const BACK_UP: f64 = 1.3;
const MOST_SQUEEZES: u8 = 3;
const SQUEEZE_WEIGHT: f64 = 2.0;
/// A missile's margin grows with its scale only up to this many times its size and its target's, or a wide turner could not skim the ground.
const MOST_BODIES: f64 = 11.0;
/// A moving wall counts as this much crowding when it is met at once, and half of that a second on, since it may yet stop.
const MOVER_CROWDING: f64 = 12.0;
/// The room that it leaves such a wall, in its scale, and how many seconds ahead it trusts the wall's velocity.
const MOVER_ROOM: f64 = 0.14;
const MOVER_SECONDS: f64 = 1.6;

/// What the rays have found along a track.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Finding {
    pub blocked_at: Option<f64>,
    /// It grows as walls come nearer beside the track, and sooner along it.
    pub crowding: f32,
}

impl Finding {
    pub fn worse(self, other: Self) -> Self {
        let blocks = self.blocked_at.into_iter().chain(other.blocked_at);
        Self {
            blocked_at: blocks.reduce(Lane::at_most),
            crowding: self.crowding.at_least(other.crowding),
        }
    }

    pub fn moved_on(self, distance: f64) -> Self {
        Self {
            blocked_at: self.blocked_at.map(|at| (at - distance).at_least(0.0)),
            ..self
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Check {
    pub line: u8,
    /// How often this line's room to spare had to be halved.
    pub squeezes: u8,
    /// How far along the track this line has been checked.
    pub at: f64,
    pub found: Finding,
}

/// What a check checks.
pub struct Job<'a> {
    pub track: &'a Track,
    pub craft: &'a Craft,
    pub goal: &'a Goal<'a>,
    /// Up to here, the body is known to fit.
    pub from: f64,
    /// What the body's lines add to its radius, in the craft's scale.
    pub margin: f64,
    /// Whether the wide lines are cast. A craft that nothing has blocked yet goes straight on.
    pub wants_room: bool,
}

impl<'a> Job<'a> {
    /// All of a track that is already being flown.
    pub fn new(track: &'a Track, craft: &'a Craft, goal: &'a Goal<'a>) -> Self {
        Self {
            track,
            craft,
            goal,
            from: 0.0,
            // Less than a draft needs, so that rounding does not undo a plan.
            margin: 0.6 * MARGIN,
            wants_room: true,
        }
    }
}

impl Check {
    pub fn moved_on(self, distance: f64) -> Self {
        Self {
            at: (self.at - distance).at_least(0.0),
            found: self.found.moved_on(distance),
            ..self
        }
    }

    /// Whether the centre line and the body's lines have all been checked.
    pub fn has_checked_body(&self, craft: &Craft) -> bool {
        u32::from(self.line) > craft.body_lines()
    }

    /// Moves on to a line that needs a ray, and says whether there was none.
    pub fn is_done(&mut self, job: &Job<'_>) -> bool {
        while let Some(line) = self.line(job) {
            if line.from.at_least(self.at) < line.to {
                return false;
            }
            (self.line, self.squeezes, self.at) = (self.line + 1, 0, 0.0);
        }
        true
    }

    /// Casts the next ray.
    pub fn probe(&mut self, job: &Job<'_>, world: &mut impl RayCast) {
        let Some(line) = self.line(job) else { return };
        let from = line.from.at_least(self.at);
        let (to, [start, end]) = line.piece(from, job);
        self.at = to;
        let Some(distance) = world.between(start, end) else {
            return;
        };
        let wall = from + (to - from) * distance / (end - start).length();
        if let Some(mover) = line.mover {
            // Any other wall is not where this ray has met it.
            if !mover.is_told
                || world
                    .wall_velocity()
                    .is_some_and(|it| is_like(mover.velocity, it.flatten(job.craft.plane)))
            {
                let seconds = wall / job.craft.speed;
                self.found.crowding += (MOVER_CROWDING / (1.0 + seconds)) as f32;
                self.at = line.to;
            }
        } else if line.is_wide {
            let soon = 1.0 - FAR_DISCOUNT * wall / (ROOM_HORIZON * job.craft.speed);
            let near = 1.0 + SQUEEZE_WEIGHT * f64::from(self.squeezes);
            self.found.crowding += (soon * near) as f32;
            self.squeezes += 1;
            // A wall at a slant meets a narrower line sooner.
            self.at = (wall - BACK_UP * line.width).at_least(0.0);
        } else {
            self.found.blocked_at = Some(wall);
        }
    }

    fn line(&self, job: &Job<'_>) -> Option<Line> {
        let Job {
            track, craft, goal, ..
        } = job;
        let (index, sides) = (u32::from(self.line), craft.side_count());
        let ends_at_goal = goal.run_on.is_none() && track.ending == End::Goal;
        let short_by = |gap: f64| {
            let end = track.length - if ends_at_goal { gap } else { 0.0 };
            self.found.blocked_at.map_or(end, |at| at.at_most(end))
        };
        if index == 0 {
            return Some(Line {
                side: None,
                width: 0.0,
                is_between: false,
                is_wide: false,
                mover: None,
                from: job.from,
                to: short_by(goal.depth()),
            });
        }
        let side = Some(((index - 1) % sides) as usize);
        let last_stretch = 0.9 * goal.strike_radius(craft);
        // A craft that brakes trusts all of its track. Any other looks again before it gets that far.
        let body_horizon = craft.stopping.map_or(
            BODY_SECONDS * craft.speed + BODY_SCALES * craft.scale(),
            |_| f64::MAX,
        );
        if index <= craft.body_lines() {
            return Some(Line {
                side,
                is_between: index > 2 * sides,
                width: if index <= sides || index > 2 * sides {
                    craft.radius
                        + job.margin
                            * craft.stopping.map_or(
                                craft
                                    .scale()
                                    .at_most(MOST_BODIES * (craft.radius + goal.radius)),
                                |_| craft.scale(),
                            )
                } else {
                    0.5 * craft.radius
                },
                is_wide: false,
                mover: None,
                from: job.from,
                to: short_by(last_stretch).at_most(body_horizon),
            });
        }
        let has_use = job.wants_room && self.found.blocked_at.is_none();
        let past_body = index - craft.body_lines() - 1;
        if let Some(&mover) = craft
            .movers
            .iter()
            .flatten()
            .nth((past_body / sides) as usize)
        {
            return has_use.then(|| Line {
                side,
                width: craft.radius + MOVER_ROOM * craft.scale(),
                is_wide: true,
                is_between: false,
                mover: Some(mover),
                from: 0.0,
                to: short_by(last_stretch).at_most(MOVER_SECONDS * craft.speed),
            });
        }
        let movers = craft.movers.iter().flatten().count() as u32;
        let room = (craft.stopping.map_or(FLYING_ROOM_SECONDS, |_| ROOM_SECONDS) * craft.speed)
            .at_most(MOST_ROOM * craft.scale());
        let horizon = if self.squeezes < MOST_SQUEEZES {
            craft.stopping.map_or(FLYING_ROOM_HORIZON, |_| ROOM_HORIZON) * craft.speed
        } else {
            0.0
        };
        (past_body < (movers + 1) * sides && has_use).then(|| Line {
            side,
            width: craft.radius + room / f64::from(1 << self.squeezes.min(MOST_SQUEEZES)),
            is_wide: true,
            mover: None,
            is_between: craft.plane.is_none(),
            from: 0.0,
            to: short_by(last_stretch + 2.0 * craft.scale()).at_most(horizon),
        })
    }
}
