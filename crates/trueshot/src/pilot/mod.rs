//! Finds a way among walls with nothing but a few ray casts a step.
//!
//! The pilot always holds a plan that the craft can really fly, and knows how much of it is clear.
//! Some of each step's rays check that plan again, since walls move. The rest try random changes to
//! it, and one that proves better takes over. Where no way to the goal is known yet, the best plan
//! is one that gets nearer and then circles, so the craft does not enter a place with no way out.
//!
//! The weights and chances in this module were tuned together on generated levels, like those of
//! the `levels` tests. They change how soon a good way is found, never what counts as clear. Unless it says
//! otherwise, a pair is for a vehicle and for a missile.

mod braking;
pub(crate) mod check;
mod cost;
mod craft;
mod goal;
mod ideas;
mod line;
pub(crate) mod movers;
mod navigator;
mod pace;
pub(crate) mod plan;
mod rays;
mod reflex;
pub(crate) mod scout;
pub(crate) mod search;
mod taut;
mod track;
pub(crate) mod trail;

pub(crate) use craft::Craft;
pub(crate) use goal::Goal;
pub(crate) use navigator::Navigator;
pub(crate) use pace::Pace;
pub(crate) use rays::Rays;
pub(crate) use track::Track;

use crate::Float;
use crate::math::Lane;
use check::{Check, Finding, Job};
use line::SLIGHT_TURN;
use movers::Movers;
use plan::{End, Plan};
use search::Draft;

pub(crate) const FEWEST_CASTS: u32 = 16;
/// What a whole step casts on a straight run in the open.
const QUIET_CASTS: u32 = 8;
/// The share of a step's rays that check the plan again: in danger, among walls that move, and otherwise.
const CHECK_SHARES: [f64; 2] = [0.15, 0.33];
const USUAL_CHECK_SHARE: [f64; 2] = [0.25, 0.2];

/// What a craft remembers about walls between steps.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "bevy_reflect", derive(bevy_reflect::Reflect), reflect(opaque, where Self: Clone))]
pub(crate) struct Pilot<T> {
    pub plan: Plan<T>,
    pub known: Finding,
    /// The check of the plan that is under way.
    pub watch: Check,
    pub draft: Option<Draft<T>>,
    pub rolls: u32,
    /// How much further the straight way must stay open before the craft may steer as it likes.
    pub wary_for: f64,
}

impl<T: Float> Pilot<T> {
    /// Steers a craft that cannot brake: the track for this step, or `None` in the open. `spare` is
    /// what the step has left to cast afterward.
    pub fn steer(
        &mut self,
        craft: &Craft,
        goal: &Goal<'_>,
        spare: u32,
        (pace, movers): (&mut Pace, &mut Movers),
        rays: &mut Rays<'_>,
    ) -> Option<Track> {
        self.drop_missed_waypoint(craft);
        if self.plan.end == End::Open && (goal.trail.is_none() || self.plan.len() == 0) {
            self.plan.end = End::Goal;
            self.watch = Check::default();
        }
        let mut track = Track::new(&self.plan, craft, goal);
        // One look to the sides does for a whole check.
        if (self.watch == Check::default() || movers.is_alert())
            && !self.is_in_danger(craft)
            && movers.glance(&track, craft, rays)
        {
            self.draft = None;
        }
        let craft = &Craft {
            movers: movers.known,
            is_alert: movers.is_alert(),
            radius: craft.radius.at_least(movers.berth(craft)),
            ..*craft
        };
        let is_quiet = !craft.is_alert
            && self.wary_for == 0.0
            && track.turning() < SLIGHT_TURN * craft.turn_radius;
        let quiet_casts = QUIET_CASTS.saturating_sub(rays.spent() + spare).max(2);
        let is_open = self.is_in_the_open();
        pace.follow(goal);
        let is_calm = !craft.is_alert && (is_open || pace.is_calm(&track, craft, goal));
        // When it is calm, most of the rays go to the check, so that it can soon coast again.
        let casts = is_quiet
            .then_some(quiet_casts)
            .or((is_calm && !is_open).then(|| rays.left()));
        // A wall behind its goal must not turn it away.
        let may_swerve = craft.is_alert && track.length > reflex::reach(craft);
        let swerve = may_swerve
            .then(|| reflex::swerve(craft, goal, rays))
            .flatten();
        let is_checked = self.look(&mut track, craft, goal, casts, is_calm, rays);
        movers.note(craft, rays);
        if !movers.is_sound() {
            *movers = Movers::default();
        }
        if !self.arrives() {
            pace.calm = pace.calm.at_most(0.0);
        } else if is_calm && is_checked && self.draft.is_none() {
            pace.rest(&track, craft);
        }
        if !self.is_in_the_open() || swerve.is_some() {
            self.be_wary(craft);
        }
        let must_follow = self.wary_for > 0.0;
        self.move_on(&track, craft, goal);
        must_follow.then(|| swerve.unwrap_or(track))
    }

    /// Makes the craft follow the track for a while.
    pub fn be_wary(&mut self, craft: &Craft) {
        self.wary_for = 0.5 * craft.speed + craft.scale();
    }

    /// Whether its numbers are such as a step leaves. Lengths near the largest float overflow.
    pub fn is_sound(&self) -> bool {
        let is_length = |length: f64| length >= 0.0 && length.is_finite();
        let is_found = |found: Finding| {
            found.blocked_at.is_none_or(is_length) && is_length(found.crowding.into())
        };
        let is_sound = |plan: &Plan<T>, check: Check| {
            is_length(check.at) && is_found(check.found) && (plan.len() > 0 || !plan.orbits())
        };
        is_sound(&self.plan, self.watch)
            && is_found(self.known)
            && is_length(self.wary_for)
            && self
                .draft
                .is_none_or(|draft| is_length(draft.fork) && is_sound(&draft.plan, draft.check))
    }

    pub fn arrives(&self) -> bool {
        self.known.blocked_at.is_none() && !self.plan.orbits()
    }

    /// Leaves `track` as the best, and says whether a check of it has just ended. One that `is_calm` then only
    /// finishes with its draft.
    fn look(
        &mut self,
        track: &mut Track,
        craft: &Craft,
        goal: &Goal<'_>,
        watch_casts: Option<u32>,
        is_calm: bool,
        rays: &mut Rays<'_>,
    ) -> bool {
        // Near a wall, a way out matters more than knowing just where the wall is.
        let share = if self.is_in_danger(craft) {
            CHECK_SHARES[0]
        } else if craft.is_alert {
            CHECK_SHARES[1]
        } else {
            craft.pick(USUAL_CHECK_SHARE)
        };
        let casts = watch_casts.unwrap_or((f64::from(rays.left()) * share) as u32);
        let is_checked = self.watch(track, craft, goal, casts, rays);
        let winds_down = is_calm && is_checked && self.arrives();
        if self.is_in_the_open() {
            self.draft = None;
        } else if !winds_down || self.draft.is_some() {
            let is_in_sight = goal.run_on.is_none()
                && rays.has_casts(1)
                && goal.is_seen_from(craft.position, rays);
            self.search(
                track,
                craft,
                &Goal {
                    is_in_sight,
                    ..*goal
                },
                !winds_down,
                rays,
            );
        }
        if is_checked && !(winds_down && self.draft.is_some()) {
            self.watch = Check::default();
        }
        is_checked
    }

    pub fn is_in_the_open(&self) -> bool {
        self.plan.len() == 0 && self.known == Finding::default()
    }

    fn watch(
        &mut self,
        track: &Track,
        craft: &Craft,
        goal: &Goal<'_>,
        casts: u32,
        rays: &mut Rays<'_>,
    ) -> bool {
        let job = Job {
            wants_room: self.wary_for > 0.0 || self.plan.len() > 0 || craft.is_alert,
            ..Job::new(track, craft, goal)
        };
        for _ in 0..casts.min(rays.left()) {
            if !self.watch.is_done(&job) {
                self.watch.probe(&job, rays);
            }
        }
        self.known = self.known.worse(self.watch.found);
        let is_done = self.watch.is_done(&job);
        if is_done {
            self.known = self.watch.found;
        }
        is_done
    }

    /// A craft that slides, or was knocked aside, can pass a waypoint without reaching it.
    fn drop_missed_waypoint(&mut self, craft: &Craft) {
        let offset = self
            .plan
            .waypoints()
            .next()
            .map(|point| point - craft.position);
        let near = craft.stride + 0.2 * craft.scale();
        if offset.is_some_and(|offset| offset.dot(craft.heading) < 0.0 && offset.length() < near) {
            self.plan.drop_first(1);
        }
    }

    /// Makes the memory true for the end of this step.
    pub fn move_on(&mut self, track: &Track, craft: &Craft, goal: &Goal<'_>) {
        let reached = 1.02 * craft.stride;
        self.plan.drop_first(track.passed(reached));
        self.known = self.known.moved_on(craft.stride);
        self.watch = self.watch.moved_on(craft.stride);
        self.wary_for = (self.wary_for - craft.stride).at_least(0.0);
        self.draft = self.draft.filter(|draft| draft.fork >= craft.stride);
        if let Some(draft) = &mut self.draft {
            let passed = Track::new(&draft.plan, craft, goal).passed(reached);
            draft.plan.drop_first(passed);
            draft.check = draft.check.moved_on(craft.stride);
            draft.fork -= craft.stride;
        }
        if !self.is_sound() {
            *self = Self::default();
        }
    }
}
