//! Tries other plans against the one that is being flown, for as long as the rays last.

use super::cost::Cost;
use super::plan::Plan;
use super::sketch::{self, Sketcher};
use super::survey::{MARGIN, Site, Survey};
use super::track::Track;
use super::{Craft, Feelers, Goal, Pilot};
use crate::Float;
use crate::math::Lane;

/// About how many steps a check takes. A draft keeps to the present track for that long.
const STEPS_TO_CHECK: f64 = 4.2;
/// A wall this near, in the craft's scale, calls for any way out.
const DANGER: f64 = 2.8;
/// A way that is blocked this soon is no way out.
const DOOM: f64 = 2.0;

/// A plan that is being checked.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Draft<T> {
    pub plan: Plan<T>,
    pub survey: Survey,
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
        goal: &Goal,
        has_new_ideas: bool,
        feelers: &mut Feelers<'_>,
    ) {
        // Some ideas are dropped before they cost a ray.
        for _ in 0..feelers.left() {
            let bar = Cost::of(track, self.known, craft, goal).to_beat();
            let mut failed = None;
            if let Some(mut draft) = self.draft {
                let drafted = Track::new(&draft.plan, craft, goal);
                let site = Site {
                    from: draft.fork,
                    margin: MARGIN,
                    ..Site::new(&drafted, craft, goal)
                };
                let verdict = draft.check(&site, bar, feelers);
                self.draft = Some(draft);
                // With no way out, each side would look the better in turn, and the craft shake.
                let is_doomed = draft
                    .survey
                    .found
                    .blocked_at
                    .is_some_and(|at| at < DOOM * craft.scale());
                let dithers = is_doomed && drafted.opposes(track, craft.stride);
                match verdict {
                    Verdict::Better if dithers => failed = Some((draft, drafted)),
                    Verdict::Better => {
                        self.adopt(&draft, Survey::default());
                        *track = drafted;
                    }
                    Verdict::Unfinished => {
                        if !dithers && self.is_worth_a_gamble(&draft, craft) {
                            self.adopt(&draft, draft.survey);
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
            } else if !feelers.has_casts(sketch::USUAL_CASTS) {
                return;
            }
            self.draft = self.next_draft(&Site::new(track, craft, goal), failed, feelers);
        }
    }

    /// A draft that is about to be out of reach, and fits so far, beats a wall that is near.
    fn is_worth_a_gamble(&self, draft: &Draft<T>, craft: &Craft) -> bool {
        let is_in_danger = self.is_in_danger(craft);
        draft.fork < craft.stride
            && (draft.survey.has_checked_body(craft) || is_in_danger && draft.survey.rail > 0)
    }

    pub(super) fn is_in_danger(&self, craft: &Craft) -> bool {
        let near = DANGER * craft.scale() + craft.stride;
        craft.stopping.is_none() && self.known.blocked_at.is_some_and(|at| at < near)
    }

    fn adopt(&mut self, draft: &Draft<T>, watch: Survey) {
        self.plan = draft.plan;
        self.known = draft.survey.found;
        self.watch = watch;
        self.draft = None;
    }

    /// The next idea to check. It may mend `failed`, the last one, and its track.
    fn next_draft(
        &mut self,
        flown: &Site<'_>,
        failed: Option<(Draft<T>, Track)>,
        feelers: &mut Feelers<'_>,
    ) -> Option<Draft<T>> {
        let craft = flown.craft;
        let must_arrive = self.arrives();
        let is_in_danger = self.is_in_danger(craft);
        let mut sketcher = Sketcher {
            plan: &self.plan,
            track: flown.track,
            blocked_at: self.known.blocked_at,
            earliest: 0.0,
            craft,
            goal: flown.goal,
            rolls: &mut self.rolls,
        };
        let time_to_check = STEPS_TO_CHECK * craft.stride * (0.3 + 0.7 * sketcher.roll());
        let wall = self.known.blocked_at.unwrap_or(f64::MAX);
        let room_to_wait = (wall - craft.turn_radius) / 3.0 * sketcher.roll();
        sketcher.earliest = time_to_check.at_most(room_to_wait).at_least(0.0);
        let (plan, fork) = match &failed {
            Some((draft, track)) if sketcher.roll() < draft.promise() => {
                sketcher.plan = &draft.plan;
                sketcher.track = track;
                sketcher.blocked_at = draft.survey.found.blocked_at;
                sketcher.earliest = sketcher.earliest.at_most(draft.fork);
                let (plan, fork) = sketcher.any_repair(must_arrive, feelers)?;
                (plan, fork.at_most(draft.fork))
            }
            _ => sketcher.any_idea(must_arrive, is_in_danger, feelers)?,
        };
        Some(Draft {
            plan,
            survey: Survey::default(),
            fork,
        })
    }
}

impl<T> Draft<T> {
    /// The chance that it is worth mending. One whose centre line was clear has nearly worked.
    fn promise(&self) -> f64 {
        match self.survey.found.blocked_at {
            None => 0.0,
            Some(_) if self.survey.rail > 0 => 0.8,
            Some(_) => 0.3,
        }
    }

    fn check(&mut self, site: &Site<'_>, bar: Cost, feelers: &mut Feelers<'_>) -> Verdict {
        loop {
            let is_better = Cost::of(site.track, self.survey.found, site.craft, site.goal) < bar;
            if !is_better {
                return Verdict::Worse;
            } else if self.survey.is_done(site) {
                return Verdict::Better;
            } else if !feelers.has_casts(1) {
                return Verdict::Unfinished;
            }
            self.survey.probe(site, feelers);
        }
    }
}
