//! What a craft that can brake asks of its pilot. It drives only on what is known to be clear.

use super::check::{Check, Finding, Job};
use super::plan::{End, Plan};
use super::{Craft, Goal, Pilot, Rays, Track};
use crate::Float;
use crate::math::{Lane, Wide};

impl<T: Float> Pilot<T> {
    /// The best track that it knows after this step's rays. Call [`Self::move_on`] after the move.
    pub fn plan_ahead(&mut self, craft: &Craft, goal: &Goal<'_>, rays: &mut Rays<'_>) -> Track {
        self.drop_missed_waypoint(craft);
        let mut track = Track::new(&self.plan, craft, goal);
        self.look(&mut track, craft, goal, None, false, rays);
        track
    }

    /// A pilot that trusts `plan` as far as its waypoints are clear, and where `track` is blocked.
    pub fn checked(
        plan: Plan<T>,
        track: &Track,
        craft: &Craft,
        goal: &Goal<'_>,
        rays: &mut Rays<'_>,
    ) -> (Self, Option<f64>) {
        let job = Job {
            wants_room: false,
            ..Job::new(track, craft, goal)
        };
        let mut check = Check::default();
        while !check.is_done(&job) {
            check.probe(&job, rays);
        }
        let mut pilot = Self {
            plan,
            known: check.found,
            ..Self::default()
        };
        pilot.distrust_from(track.planned());
        (pilot, check.found.blocked_at)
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
        (self.watch, self.draft) = (Check::default(), None);
    }

    /// Makes the goal, which is `distance` along the track, a waypoint. False if the plan is full.
    pub fn pass_through(&mut self, goal: Wide, distance: f64) -> bool {
        let Some(plan) = Plan::new(self.plan.waypoints().chain([goal]), End::Goal) else {
            return false;
        };
        self.plan = plan;
        self.distrust_from(distance);
        true
    }
}
