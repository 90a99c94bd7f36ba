//! Ideas for a better plan, each a random change to one that is known.

use super::plan::{End, Plan};
use super::taut::TAUT_CASTS;
use super::track::{Pose, Track};
use super::{Craft, Goal, Rays};
use crate::Float;
use crate::math::{Lane, Wide, noise, trig};
use crate::ray::RayCast;
use crate::steering::Turn;
use core::f64::consts::{PI, TAU};
use core::iter::once;

/// The rays that an idea usually takes.
pub const USUAL_CASTS: u32 = 3;
const MOST_LEGS: usize = 3;
const ESCAPES: u32 = 3;
// In the craft's scale.
const ROOMY: f64 = 6.0;
const LEAST_NUDGE: f64 = 0.05;
const MOST_NUDGE: f64 = 4.8;
/// A way out turns by up to this many radians, and goes this share of the way to the next wall.
const WIDEST_ESCAPE: f64 = 1.9;
const ESCAPE_SHARE: f64 = 0.45;
/// The chance of trying the straight way again in a hurry, since what blocked it may have gone.
const STRAIGHTENS: f64 = 0.2;
// The chance of each choice. The first five are for when what they name is false, and true.
/// In danger: circling buys time when no way is known, but seldom fits beside a wall.
const CIRCLES: [f64; 2] = [0.1, 0.05];
/// In danger, with its way behind it: a circle is then a likelier way round than the trail.
const THREADS: [f64; 2] = [0.6, 0.3];
/// The plan arrives: a trail is then less use than small changes.
const JOINS_TRAIL: [f64; 2] = [0.9, 0.2];
/// A missile's plan arrives: it is most likely near the best already.
const SHORTCUTS: [f64; 2] = [0.1, 0.27];
const NUDGES: [f64; 2] = [0.13, 0.22];
const CIRCLES_BACK: f64 = 0.4;
const ESCAPES_DANGER: f64 = 0.7;
const EXTENDS: f64 = 0.6;
const REJOINS_TRACK: f64 = 0.33;
const AT_THE_WALL: f64 = 0.7;
/// Of a small change: while the goal is in sight, and to mend an idea.
const SMALL_IN_SIGHT: [f64; 2] = [0.8, 0.6];
const SMALL_REPAIR: [f64; 2] = [0.66, 0.75];
const ORBITS: [f64; 2] = [0.5, 0.55];
const TOWARD_GUESS: f64 = 0.5;
/// Of a change that starts as soon as it can. A missile cannot stop to wait for a later one.
const FORKS_AT_ONCE: [f64; 2] = [0.47, 0.95];
/// An open plan is made longer only while it has fewer points than this.
const SHORT_PLAN: usize = 4;
/// A shortcut rejoins within this many lengths of the track. Past its end is the goal.
const LONGEST_SHORTCUT: f64 = 1.5;
// In lengths of a swerve: where a nudge's middle is from the trouble, and how far before and after that it leaves and rejoins.
const NUDGE_MIDDLE: [f64; 2] = [-1.5, 0.7];
const NUDGE_LEAVES: [f64; 2] = [1.0, 8.0];
const NUDGE_REJOINS: [f64; 2] = [0.0, 2.0];
/// The least of the range that a count of legs is rounded down from. It is under 1, so that a few ideas only circle.
const FEWEST_LEGS: f64 = 0.8;
/// A leg's widest turn is at least this share of half a turn.
const NARROWEST_FAN: f64 = 0.2;
/// A leg runs for up to this share of the way to the goal, and this much more in the craft's scale.
const LEG_SHARE: f64 = 0.65;
const LEG_EXTRA: f64 = 4.0;
/// The nearest stretch of track, in the craft's scale. It is picked as often as each later one of twice the length.
const NEAREST_STRETCH: f64 = 0.65;

/// A plan to change, and how far along its track the change may start.
pub struct Planner<'a, T> {
    pub plan: &'a Plan<T>,
    pub track: &'a Track,
    pub blocked_at: Option<f64>,
    pub earliest: f64,
    pub craft: &'a Craft,
    pub goal: &'a Goal<'a>,
    /// Counts the dice rolls, so that a copy of the craft has the same ideas.
    pub rolls: &'a mut u32,
}

/// A new plan, and how far it runs along the old track.
pub type Idea<T> = Option<(Plan<T>, f64)>;

impl<T: Float> Planner<'_, T> {
    /// A change to the plan being flown.
    pub fn any_idea(
        &mut self,
        must_arrive: bool,
        is_in_danger: bool,
        world: &mut Rays<'_>,
    ) -> Idea<T> {
        if self.goal.is_in_sight
            && self.plan.len() > 0
            && self.craft.is_hurried(self.goal)
            && self.roll() < STRAIGHTENS
        {
            return Some((Plan::default(), 0.0));
        }
        let must_turn_back =
            is_in_danger && (self.goal.guess - self.craft.position).dot(self.craft.heading) < 0.0;
        let circles = if must_turn_back {
            CIRCLES_BACK
        } else {
            CIRCLES[usize::from(is_in_danger)]
        };
        if !must_arrive
            && !self.plan.orbits()
            && self.craft.stopping.is_none()
            && self.roll() < circles
        {
            return self.circle();
        }
        if let Some(trail) = self
            .goal
            .trail
            .filter(|_| !must_arrive && !self.goal.is_in_sight)
            && self.roll() < THREADS[usize::from(must_turn_back)]
        {
            return self.thread(trail);
        }
        if is_in_danger && self.roll() < ESCAPES_DANGER {
            return self.escape(world);
        }
        if let Some(trail) = self
            .goal
            .trail
            .filter(|_| !self.goal.is_in_sight && world.has_casts(TAUT_CASTS))
        {
            let is_open = self.plan.end == End::Open && self.blocked_at.is_none();
            if is_open && self.plan.len() < SHORT_PLAN && self.roll() < EXTENDS {
                return self.extend(trail, world);
            } else if self.roll() < JOINS_TRAIL[usize::from(must_arrive)] {
                return self.join(trail, world);
            }
        }
        if self.goal.is_in_sight && self.roll() < self.craft.pick(SMALL_IN_SIGHT) {
            return if must_arrive && self.tosses_heads() {
                self.shortcut()
            } else {
                self.nudge()
            };
        }
        let [shortcuts, nudges] = [SHORTCUTS, NUDGES]
            .map(|it| it[usize::from(must_arrive && self.craft.stopping.is_none())]);
        match self.roll() {
            roll if roll < shortcuts => self.shortcut(),
            roll if roll < shortcuts + nudges => self.nudge(),
            _ => self.explore(must_arrive, world),
        }
    }

    /// A change to an idea that met a wall, which is most often a small one.
    pub fn any_repair(&mut self, must_arrive: bool, world: &mut Rays<'_>) -> Idea<T> {
        if let Some(trail) = self
            .goal
            .trail
            .filter(|_| self.plan.end == End::Open && self.blocked_at.is_none())
        {
            return self.extend(trail, world);
        }
        let small = if self.goal.is_in_sight {
            self.craft.pick(SMALL_IN_SIGHT)
        } else {
            self.craft.pick(SMALL_REPAIR)
        };
        if self.roll() < small {
            self.nudge()
        } else {
            self.explore(must_arrive, world)
        }
    }

    pub fn roll(&mut self) -> f64 {
        *self.rolls = self.rolls.wrapping_add(1);
        noise(0, *self.rolls)
    }

    /// Leaves the old track, and rejoins the plan further on or goes straight for the goal.
    fn shortcut(&mut self) -> Idea<T> {
        let fork = self.any_fork();
        let rejoin = self.between([fork, LONGEST_SHORTCUT * self.track.length]);
        let is_on_track = rejoin < self.clear() && self.roll() < REJOINS_TRACK;
        let point = is_on_track.then(|| self.track.at(rejoin).point);
        let rest = self.plan.waypoints().skip(self.track.passed(rejoin));
        let points = self.up_to(fork).chain(point).chain(rest);
        let end = if self.plan.end == End::Open {
            End::Open
        } else {
            End::Goal
        };
        Some((Plan::new(points, end)?, fork))
    }

    /// Circles to one side, from somewhere on the old track, to wait for a better idea.
    fn circle(&mut self) -> Idea<T> {
        let latest = (self.clear() - self.craft.turn_radius).at_least(0.0);
        let fork = self.any_fork().at_most(latest);
        let pose = self.track.at(fork);
        let centre = pose.point + self.any_side(pose.heading) * self.craft.turn_radius;
        Some((Plan::new(self.up_to(fork), End::Orbit(centre))?, fork))
    }

    /// Turns at once, to the roomiest of a few headings.
    fn escape(&mut self, world: &mut impl RayCast) -> Idea<T> {
        let here = Pose::of(self.craft);
        let enough = ROOMY * self.craft.scale();
        let mut best = (0.0, here);
        for _ in 0..ESCAPES {
            let side = self.any_side(here.heading);
            let angle = WIDEST_ESCAPE * self.roll();
            let start = here.turned(side, angle, self.craft.turn_radius);
            if world.between(here.point, start.point).is_some() {
                continue;
            }
            let wall = world.cast(start.point, start.heading, enough);
            if wall.unwrap_or(enough) > best.0 {
                best = (wall.unwrap_or(enough), start);
            }
            if wall.is_none() {
                break;
            }
        }
        let point = (best.0 > 0.0).then(|| best.1.advanced(ESCAPE_SHARE * best.0).point)?;
        Some((Plan::new(once(point), End::Goal)?, 0.0))
    }

    /// Pushes one stretch of the track aside, most often where it is blocked.
    fn nudge(&mut self) -> Idea<T> {
        let scale = self.craft.scale();
        let anywhere = self.any_distance();
        let focus = self
            .blocked_at
            .filter(|_| self.roll() < AT_THE_WALL)
            .unwrap_or(anywhere);
        let size = scale * self.any_size(LEAST_NUDGE, MOST_NUDGE);
        // The length that a swerve of this size takes.
        let span = (size * scale).root() + size;
        let middle = (focus + span * self.between(NUDGE_MIDDLE)).at_least(self.earliest);
        let fork = (middle - span * self.any_size(NUDGE_LEAVES[0], NUDGE_LEAVES[1]))
            .at_least(self.earliest);
        let rejoin = middle + span * self.between(NUDGE_REJOINS);
        let pose = self.track.at(middle);
        let point = pose.point + self.any_side(pose.heading) * size;
        let fork = fork.at_most(self.clear());
        let rest = self.plan.waypoints().skip(self.track.passed(rejoin));
        let points = self.up_to(fork).chain(once(point)).chain(rest);
        Some((Plan::new(points, self.plan.ending())?, fork))
    }

    /// Leaves the old track, and feels its way on through open space until it sees the goal.
    fn explore(&mut self, must_arrive: bool, world: &mut impl RayCast) -> Idea<T> {
        let fork = self.any_fork();
        let mut pose = self.track.at(fork);
        let mut legs = [None; MOST_LEGS];
        let count = self.between([FEWEST_LEGS, MOST_LEGS as f64 + 1.0]) as usize;
        let mut arrives = false;
        for leg in &mut legs[..count] {
            pose = self.any_leg(pose, world)?;
            *leg = Some(pose.point);
            arrives = self.goal.is_seen_from(pose.point, world);
            if arrives {
                break;
            }
        }
        if must_arrive && !arrives {
            return None;
        }
        let orbits = !arrives && (count == 0 || self.roll() < self.craft.pick(ORBITS));
        let centre =
            orbits.then(|| pose.point + self.any_side(pose.heading) * self.craft.turn_radius);
        let points = self.up_to(fork).chain(legs.into_iter().flatten());
        Some((
            Plan::new(points, centre.map_or(End::Goal, End::Orbit))?,
            fork,
        ))
    }

    /// A turn and a straight run that stops short of the next wall.
    fn any_leg(&mut self, from: Pose, world: &mut impl RayCast) -> Option<Pose> {
        let Craft {
            turn_radius, plane, ..
        } = *self.craft;
        let to_guess = (self.goal.guess - from.point).flatten(plane);
        let around = match to_guess.unit() {
            Some(toward) if self.roll() < TOWARD_GUESS => toward,
            _ => from.heading,
        };
        let (sin, cos) = trig::sin_cos(PI * self.roll() * self.between([NARROWEST_FAN, 1.0]));
        let heading = around * cos + self.any_side(around) * sin;
        let turn = Turn::toward(from.heading, heading, plane);
        let start = from.turned(turn.side, turn.angle, turn_radius);
        // One that is down to circling may be deep in a dead end, whose mouth is far behind.
        let stretch = if self.plan.orbits() { 2.0 } else { 1.0 };
        let reach = stretch * (to_guess.length() * LEG_SHARE + LEG_EXTRA * self.craft.scale());
        let free = world
            .cast(start.point, start.heading, reach)
            .map_or(reach, |wall| wall - turn_radius - self.craft.radius);
        (free > 0.0).then(|| start.advanced(free * self.roll()))
    }

    /// The waypoints that keep to the old track as far as `fork`.
    pub fn up_to(&self, fork: f64) -> impl Iterator<Item = Wide> {
        let anchor = (fork > 0.0).then(|| self.track.at(fork).point);
        let passed = self.plan.waypoints().take(self.track.passed(fork));
        passed.chain(anchor)
    }

    fn clear(&self) -> f64 {
        self.blocked_at.unwrap_or(self.track.length)
    }

    pub fn any_fork(&mut self) -> f64 {
        if self.roll() < self.craft.pick(FORKS_AT_ONCE) {
            self.earliest
        } else {
            self.any_distance()
        }
    }

    /// Somewhere on the clear part of the track. The near end is the more urgent.
    fn any_distance(&mut self) -> f64 {
        let near = NEAREST_STRETCH * self.craft.scale();
        let span = (self.clear() - self.earliest).at_least(0.0);
        self.earliest + (self.any_size(near, near + span) - near).at_least(0.0)
    }

    fn any_side(&mut self, ahead: Wide) -> Wide {
        let sides = self.craft.sides(ahead);
        if self.craft.plane.is_some() {
            return sides[usize::from(self.tosses_heads())];
        }
        let (sin, cos) = trig::sin_cos(TAU * self.roll());
        sides[0] * cos + sides[2] * sin
    }

    /// Each doubling is as likely as the next, since a level's size is unknown.
    pub fn any_size(&mut self, least: f64, most: f64) -> f64 {
        least * trig::exp(self.roll() * trig::log1p(most / least - 1.0))
    }

    fn tosses_heads(&mut self) -> bool {
        self.roll() < 0.5
    }

    fn between(&mut self, [least, most]: [f64; 2]) -> f64 {
        least + (most - least) * self.roll()
    }
}
