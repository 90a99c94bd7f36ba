//! Tries other plans against the one that is being flown, for as long as the rays last.

use super::check::{Check, Job, MARGIN};
use super::cost::Cost;
use super::ideas::{self, Planner};
use super::plan::{End, Plan};
use super::track::Track;
use super::{Craft, Goal, Pilot, Rays};
use crate::Float;
use crate::math::Lane;

/// About how many steps a check takes. A draft keeps to the present track for that long.
const STEPS_TO_CHECK: [f64; 2] = [4.2, 5.5];
/// A wall this near, in the craft's scale, calls for any way out.
const DANGER: f64 = 2.6;
/// A way that is blocked this soon is no way out.
const DOOM: [f64; 2] = [2.0, 1.5];
/// What a vehicle adds to a clear way for the sake of room, in its scale. A loop takes more.
const LONGEST_SWERVE: f64 = 2.0;
/// Two tracks this near, in the craft's scale, meet the same wall.
const SAME_PLACE: f64 = 0.01;
/// A draft keeps to the present track for this share of a check's time, and a random part of the rest.
const LEAST_WAIT: f64 = 0.3;
/// It leaves that track within one of this many parts of the way to a wall.
const PARTS_OF_ROOM: f64 = 3.0;
// The chance of mending a draft that is open-ended, was blocked only at its side, or was blocked on its centre line.
const MENDS_OPEN: f64 = 0.6;
const MENDS_GRAZED: f64 = 0.8;
const MENDS_BLOCKED: f64 = 0.3;

/// A plan that is being checked.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Draft<T> {
    pub plan: Plan<T>,
    pub check: Check,
    /// How far ahead it leaves the present track, which is how long there is to check it.
    pub fork: f64,
}

enum Verdict {
    Better,
    Worse,
    Unfinished,
}

impl<T: Float> Pilot<T> {
    /// Leaves `track` as that of the best plan.
    pub(super) fn search(
        &mut self,
        track: &mut Track,
        craft: &Craft,
        goal: &Goal<'_>,
        has_new_ideas: bool,
        rays: &mut Rays<'_>,
    ) {
        // Some ideas are dropped before they cost a ray.
        for _ in 0..rays.left() {
            let bar = Cost::of(track, self.known, craft, goal).to_beat(craft);
            let mut failed = None;
            if let Some(mut draft) = self.draft {
                let drafted = Track::new(&draft.plan, craft, goal);
                let job = Job {
                    from: draft.fork,
                    margin: MARGIN,
                    ..Job::new(&drafted, craft, goal)
                };
                if draft.check == Check::default() {
                    draft.check.found.blocked_at = self.wall_in_common(track, &drafted, craft);
                }
                let verdict = if self.puts_off(track, &drafted, craft) {
                    Verdict::Worse
                } else {
                    draft.check(&job, bar, rays)
                };
                self.draft = Some(draft);
                // With no way out, each side would look the better in turn, and the craft shake.
                let is_doomed = draft
                    .check
                    .found
                    .blocked_at
                    .is_some_and(|at| at < craft.pick(DOOM) * craft.scale());
                let dithers = is_doomed && drafted.opposes(track, craft.stride);
                match verdict {
                    Verdict::Better if dithers => failed = Some((draft, drafted)),
                    Verdict::Better => {
                        self.adopt(&draft, Check::default());
                        *track = drafted;
                    }
                    Verdict::Unfinished => {
                        if !dithers && self.is_worth_a_gamble(&draft, craft) {
                            self.adopt(&draft, draft.check);
                            *track = drafted;
                        }
                        return;
                    }
                    Verdict::Worse => failed = Some((draft, drafted)),
                }
            }
            if !has_new_ideas {
                self.draft = None;
                return;
            } else if !rays.has_casts(ideas::USUAL_CASTS) {
                return;
            }
            self.draft = self.next_draft(&Job::new(track, craft, goal), failed, rays);
        }
    }

    /// Most of a missile's ideas start with the very turn that is blocked. That takes no ray to see.
    fn wall_in_common(&self, track: &Track, drafted: &Track, craft: &Craft) -> Option<f64> {
        let at = self.known.blocked_at.filter(|&at| at < drafted.length)?;
        let gap = (drafted.at(at).point - track.at(at).point).length();
        (craft.stopping.is_none() && !craft.is_alert && gap < SAME_PLACE * craft.scale())
            .then_some(at)
    }

    /// Crowding counts only so far ahead, so a vehicle would loop for ever to keep a tight place beyond that.
    fn puts_off(&self, track: &Track, drafted: &Track, craft: &Craft) -> bool {
        craft.stopping.is_some()
            && self.arrives()
            && drafted.length > track.length + LONGEST_SWERVE * craft.scale()
    }

    /// A draft that is about to be out of reach, and fits so far, beats a wall that is near.
    fn is_worth_a_gamble(&self, draft: &Draft<T>, craft: &Craft) -> bool {
        let is_in_danger = self.is_in_danger(craft);
        draft.fork < craft.stride
            && (draft.check.has_checked_body(craft) || is_in_danger && draft.check.line > 0)
    }

    pub(super) fn is_in_danger(&self, craft: &Craft) -> bool {
        let near = DANGER * craft.scale() + craft.stride;
        craft.stopping.is_none() && self.known.blocked_at.is_some_and(|at| at < near)
    }

    fn adopt(&mut self, draft: &Draft<T>, watch: Check) {
        self.plan = draft.plan;
        self.known = draft.check.found;
        self.watch = watch;
        self.draft = None;
    }

    /// The next idea to check. It may mend `failed`, the last one, and its track.
    fn next_draft(
        &mut self,
        flown: &Job<'_>,
        failed: Option<(Draft<T>, Track)>,
        rays: &mut Rays<'_>,
    ) -> Option<Draft<T>> {
        let craft = flown.craft;
        let must_arrive = self.arrives();
        let is_in_danger = self.is_in_danger(craft);
        let mut planner = Planner {
            plan: &self.plan,
            track: flown.track,
            blocked_at: self.known.blocked_at,
            earliest: 0.0,
            craft,
            goal: flown.goal,
            rolls: &mut self.rolls,
        };
        let time_to_check = craft.pick(STEPS_TO_CHECK)
            * craft.stride
            * (LEAST_WAIT + (1.0 - LEAST_WAIT) * planner.roll());
        let wall = self.known.blocked_at.unwrap_or(f64::MAX);
        let room_to_wait = (wall - craft.turn_radius) / PARTS_OF_ROOM * planner.roll();
        planner.earliest = time_to_check.at_most(room_to_wait).at_least(0.0);
        let (plan, fork) = match &failed {
            Some((draft, track)) if planner.roll() < draft.promise() => {
                planner.plan = &draft.plan;
                planner.track = track;
                planner.blocked_at = draft.check.found.blocked_at;
                planner.earliest = planner.earliest.at_most(draft.fork);
                let (plan, fork) = planner.any_repair(must_arrive, rays)?;
                (plan, fork.at_most(draft.fork))
            }
            _ => planner.any_idea(must_arrive, is_in_danger, rays)?,
        };
        Some(Draft {
            plan,
            check: Check::default(),
            fork,
        })
    }
}

impl<T> Draft<T> {
    /// The chance that it is worth mending. One whose centre line was clear has nearly worked.
    fn promise(&self) -> f64 {
        match self.check.found.blocked_at {
            None if self.plan.end == End::Open => MENDS_OPEN,
            None => 0.0,
            Some(_) if self.check.line > 0 => MENDS_GRAZED,
            Some(_) => MENDS_BLOCKED,
        }
    }

    fn check(&mut self, job: &Job<'_>, bar: Cost, rays: &mut Rays<'_>) -> Verdict {
        let (mut judged, mut is_better) = (None, false);
        loop {
            if judged != Some(self.check.found) {
                (judged, is_better) = (
                    Some(self.check.found),
                    Cost::of(job.track, self.check.found, job.craft, job.goal) < bar,
                );
            }
            if !is_better {
                return Verdict::Worse;
            } else if self.check.is_done(job) {
                return Verdict::Better;
            } else if !rays.has_casts(1) {
                return Verdict::Unfinished;
            }
            self.check.probe(job, rays);
        }
    }
}
