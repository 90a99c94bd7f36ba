//! What a craft that can brake asks of its pilot. It drives only on what is known to be clear.

use super::plan::Plan;
use super::survey::{Finding, Site, Survey};
use super::{Craft, Feelers, Goal, Pilot, Track};
use crate::Float;
use crate::math::{Lane, Wide};

impl<T: Float> Pilot<T> {
    /// The best track that it knows after this step's rays. Call [`Self::move_on`] after the move.
    pub fn plan_ahead(&mut self, craft: &Craft, goal: &Goal, feelers: &mut Feelers<'_>) -> Track {
        self.look(craft, goal, None, false, feelers).0
    }

    /// A pilot that trusts `plan` as far as its waypoints are clear, and where `track` is blocked.
    pub fn checked(
        plan: Plan<T>,
        track: &Track,
        craft: &Craft,
        goal: &Goal,
        feelers: &mut Feelers<'_>,
    ) -> (Self, Option<f64>) {
        let site = Site {
            wants_room: false,
            ..Site::new(track, craft, goal)
        };
        let mut survey = Survey::default();
        while !survey.is_done(&site) {
            survey.probe(&site, feelers);
        }
        let mut pilot = Self {
            plan,
            known: survey.found,
            ..Self::default()
        };
        pilot.distrust_from(track.planned());
        (pilot, survey.found.blocked_at)
    }

    pub fn goes_straight_there(&self) -> bool {
        self.arrives() && self.plan.len() == 0
    }

    /// Takes the track to be blocked from `distance` on until it has looked, as when the goal jumps.
    pub fn distrust_from(&mut self, distance: f64) {
        let blocked_at = Some(distance.at_least(0.0));
        self.known = self.known.worse(Finding {
            blocked_at,
            crowding: 0.0,
        });
        (self.watch, self.draft) = (Survey::default(), None);
    }

    /// Makes the goal, which is `distance` along the track, a waypoint. False if the plan is full.
    pub fn pass_through(&mut self, goal: Wide, distance: f64) -> bool {
        let Some(plan) = Plan::new(self.plan.waypoints().chain([goal]), None) else {
            return false;
        };
        self.plan = plan;
        self.distrust_from(distance);
        true
    }
}
