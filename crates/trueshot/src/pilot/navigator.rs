//! All that a missile knows of walls, and how it shares out a step's rays.

use super::movers::Movers;
use super::scout::{Report, Scout};
use super::trail::Trail;
use super::{Craft, Goal, Pace, Pilot, Rays, Track};
use crate::Float;
use crate::math::{Lane, Wide};
use crate::ray::RayCast;

/// With no way known, it heads for the trail this far on, in its scale.
const GUESS_AHEAD: f64 = 8.0;
/// It gives up a trail that it could not fly for this many looks.
const PATIENCE: u32 = 96;
/// A way this many times the straight line is worth scouting to better.
const LONG_WAY: f64 = 2.5;
/// Trial alone finds most ways within this many looks. Each fruitless scouting adds as many again.
const LOOKS_BEFORE_SCOUTING: u32 = 13;
/// The scout's share of a step's rays: with a wall near, and without.
const SCOUT_SHARES: [f64; 2] = [0.28, 0.65];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "bevy_reflect", derive(bevy_reflect::Reflect), reflect(opaque, where Self: Clone))]
pub(crate) struct Navigator<T> {
    pub pilot: Pilot<T>,
    pub pace: Pace,
    pub movers: Movers,
    pub trail: Trail,
    /// For a trail that is the game's route: how far along it the craft has been found to be.
    pub lent: Option<f64>,
    /// For how many looks it has wanted a better way, and how often it has scouted for one.
    pub lost_for: u32,
    pub attempts: u32,
    /// What the next lattice's spacing is multiplied by is two to the power of this, halved.
    pub zoom: i8,
    pub scout: Option<Scout>,
}

impl<T: Float> Navigator<T> {
    pub const ZOOMS: core::ops::RangeInclusive<i8> = -2..=4;

    /// The track for this step, or `None` in the open. `spare` is what the step has left to cast afterward.
    pub fn steer(
        &mut self,
        craft: &Craft,
        goal: Goal<'_>,
        spare: u32,
        rays: &mut Rays<'_>,
    ) -> Option<Track> {
        if !self.pilot.is_in_the_open() {
            self.keep_up(craft, rays);
            if let Some(place) = goal
                .place
                .filter(|_| self.lent.is_none() && goal.run_on.is_none())
            {
                self.scout_if_lost(craft, place, rays);
            }
        }
        let mut goal = goal;
        if !self.trail.is_empty() {
            goal.guess = self.trail.at(GUESS_AHEAD * craft.scale());
            goal.trail = Some(&self.trail);
        }
        self.pilot.steer(
            craft,
            &goal,
            spare,
            (&mut self.pace, &mut self.movers),
            rays,
        )
    }

    /// Drops the part of the trail that it has left behind. A wall may lie between, where the trail doubles back.
    fn keep_up(&mut self, craft: &Craft, rays: &mut Rays<'_>) {
        if self.trail.is_empty() {
            return;
        }
        let (along, _) = self
            .trail
            .nearest(craft.position, 12.0 * craft.scale() + 4.0 * craft.stride);
        if along > craft.scale() && rays.between(craft.position, self.trail.at(along)).is_none() {
            self.trail.skip(along);
            self.lent = self.lent.map(|skipped| skipped + along);
        }
    }

    fn scout_if_lost(&mut self, craft: &Craft, place: Wide, rays: &mut Rays<'_>) {
        let straight = (place - craft.position).length();
        if let Some(&end) = self.trail.corners().last() {
            // The target has moved on, or the trail was cut short, or it cannot be flown.
            let is_spent = (place - end).length() > self.trail.length() || self.lost_for > PATIENCE;
            if is_spent || self.trail.is_empty() {
                self.trail.clear();
                self.lost_for = 0;
            }
        }
        let is_lost = !self.pilot.arrives()
            || (self.trail.is_empty()
                && self.pilot.plan.length_to(craft.position, place)
                    > LONG_WAY * straight + craft.scale());
        self.lost_for = if is_lost {
            self.lost_for.saturating_add(1)
        } else {
            0
        };
        if self.scout.is_none()
            && self.trail.is_empty()
            && self.lost_for > LOOKS_BEFORE_SCOUTING * (1 + self.attempts.min(10))
        {
            let zoom =
                [0.5, 0.7, 1.0, 1.4, 2.0, 2.8, 4.0][(self.zoom - Self::ZOOMS.start()) as usize];
            self.scout = Some(Scout::new(craft, place, zoom, self.attempts));
            self.attempts = self.attempts.saturating_add(1);
        }
        let Some(scout) = &mut self.scout else { return };
        let share = if self.pilot.is_in_danger(craft) {
            SCOUT_SHARES[0]
        } else {
            SCOUT_SHARES[1]
        };
        let kept = (f64::from(rays.left()) * (1.0 - share)) as u32;
        match rays.reserving(kept, |rays| scout.search(craft, place, rays)) {
            Report::Searching if scout.spacing.finite() && scout.middle.finite() => return,
            Report::Found(trail) => {
                self.trail = trail;
                self.pace.calm = self.pace.calm.at_most(0.0);
            }
            Report::NoWay(true) => self.zoom = (self.zoom + 1).min(*Self::ZOOMS.end()),
            _ => self.zoom = (self.zoom - 1).max(*Self::ZOOMS.start()),
        }
        (self.scout, self.lost_for) = (None, 0);
    }
}
