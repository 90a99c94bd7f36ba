//! Where a missile's step meets the world: the track that walls call for, and what ends the flight.

use super::open_space::{Body, Mark};
use super::seeker::Goal;
use crate::math::{Lane, Vec3, Wide};
use crate::pilot::{self, Craft, Feelers, Track};
use crate::ray::RayCast;
use crate::turning::bearing;
use crate::{Float, Guidance, Launcher, Missile, MissileStatus};

/// In radians. Between these, a step's chord gets a ray of its own.
const STRAIGHT: f64 = 0.01;
const SLIGHT_CURVE: f64 = 0.5;

impl<V: Copy, T: Float> Missile<V, T> {
    /// Whether it takes this step with no look round. One that drifts must look while it is near walls.
    pub(super) fn coasts(&mut self, dt: T) -> bool {
        let (stride, is_wary) = (self.speed.widen() * dt.widen(), self.pilot.wary_for > 0.0);
        let coasts = self.pace.coasts(stride) && !(self.launcher.drifts && is_wary);
        if coasts && self.pilot.is_in_the_open() {
            self.pilot.wary_for = (self.pilot.wary_for - stride).at_least(0.0);
        }
        coasts
    }

    /// A track to follow in place of guidance, if walls call for one.
    pub(super) fn avoid(
        &mut self,
        goal: Option<Goal<T>>,
        dt: T,
        substeps: u32,
        feelers: &mut Feelers<'_>,
    ) -> Option<Track> {
        if self.age + dt <= self.launcher.steering_delay {
            return None;
        }
        let craft = self.craft(self.position, dt);
        let contact_casts = craft.contact_casts(substeps);
        // One more sees the target when it hits, or else checks the whole step.
        let track = feelers.reserving(contact_casts + 1, |feelers| {
            let target = goal
                .as_ref()
                .filter(|goal| goal.is_final)
                .map(|goal| &goal.mark);
            if self.launcher.drifts && self.slides_at_wall(target, feelers) {
                self.pilot.be_wary(&craft);
            }
            let goal = self.pilot_goal(goal, &craft, dt, feelers);
            self.pilot
                .steer(&craft, &goal, contact_casts, &mut self.pace, feelers)
        });
        track.filter(|track| track.length.is_finite())
    }

    fn pilot_goal(
        &self,
        goal: Option<Goal<T>>,
        craft: &Craft,
        dt: T,
        feelers: &mut Feelers<'_>,
    ) -> pilot::Goal {
        let radius = self.launcher.hit_radius.widen();
        let lure = self.lure.map(Vec3::widen);
        let place = goal.map(|goal| self.meeting_place(&goal.mark, craft, dt, feelers));
        match place.filter(|_| goal.is_some_and(|goal| goal.is_final)) {
            Some(place) => pilot::Goal {
                lure: lure.unwrap_or(place),
                ..pilot::Goal::striking(place, radius)
            },
            None => pilot::Goal::passing(lure.or(place), radius, craft),
        }
    }

    /// Where it would meet `mark` in open space, or short of a wall that the mark reaches first.
    fn meeting_place(
        &self,
        mark: &Mark<T>,
        craft: &Craft,
        dt: T,
        feelers: &mut Feelers<'_>,
    ) -> Wide {
        let place = craft.position + self.offset_to(mark.position).widen();
        let velocity = mark.velocity.widen().flatten(craft.plane);
        let Some(course) = velocity.unit() else {
            return place;
        };
        let launcher = Launcher {
            ignored: craft.plane,
            ..self.launcher
        };
        let body = Body {
            direction: Vec3::narrow(craft.heading),
            ..self.body()
        };
        let lead = launcher.guide(Guidance::Intercept, &body, mark, dt).lead;
        let run = velocity.length() * lead.widen();
        let gap = self.launcher.hit_radius.widen() + craft.radius;
        let wall = feelers.cast(place, course, run + gap);
        place + course * wall.map_or(run, |wall| (wall - gap).at_least(0.0))
    }

    /// How the substep from `from` ends the flight, if it does, and at what part of it.
    pub(super) fn ending(
        &mut self,
        from: Vec3<T>,
        target: Option<Mark<T>>,
        dt: T,
        feelers: Option<&mut Feelers<'_>>,
        (is_last, coasts): (bool, bool),
    ) -> Option<(MissileStatus, T)> {
        let hit = target.and_then(|target| {
            let (part, touches) = self.launcher.touch(from, self.position, &target, dt);
            touches.then_some((part, target))
        });
        let Some(feelers) = feelers else {
            return hit.map(|(part, _)| (MissileStatus::Hit, part));
        };
        let mut craft = self.craft(from, dt);
        let goal_at = |target: Mark<T>| {
            let place = from.widen() + (target.position - from).widen().flatten(craft.plane);
            pilot::Goal::striking(place, self.launcher.hit_radius.widen())
        };
        let is_striking = target.is_some_and(|target| {
            self.offset_to(target.position).length().widen()
                <= goal_at(target).strike_radius(&craft)
        });
        let hit = hit.map(|(part, target)| (part, goal_at(target.after(dt * part))));
        if is_striking {
            craft.radius = 0.0;
        }
        let beyond = if coasts {
            self.pace.foresight(&craft)
        } else {
            0.0
        };
        let wall = craft.contact(self.position.widen(), is_last && !coasts, beyond, feelers);
        if wall.is_some() {
            self.pace.coast = 0.0;
        }
        let wall = wall.filter(|&part| part <= 1.0).map(T::narrow);
        let hit = hit.filter(|&(part, goal)| {
            wall.is_none_or(|wall| part <= wall)
                && feelers.has_casts(1)
                && goal.is_seen_from(from.lerp(self.position, part).widen(), feelers)
        });
        hit.map(|(part, _)| (MissileStatus::Hit, part))
            .or(wall.map(|part| (MissileStatus::HitWall, part)))
    }

    /// The game draws a step as a straight line, so a slight curve may not pass round a corner.
    pub(super) fn stop_if_corner_is_cut(&mut self, start: &Self, feelers: &mut Feelers<'_>) {
        let turn = bearing::gap(start.heading(), self.heading());
        let is_slight = turn > STRAIGHT && turn < SLIGHT_CURVE;
        if is_slight
            && feelers
                .between(start.position.widen(), self.position.widen())
                .is_some()
        {
            (self.status, self.position) = (MissileStatus::HitWall, start.position);
        }
    }

    fn heading(&self) -> Wide {
        let velocity = self.own_velocity().widen();
        velocity.unit().unwrap_or(self.direction.widen())
    }

    fn craft(&self, position: Vec3<T>, dt: T) -> Craft {
        Craft {
            position: position.widen(),
            heading: self.heading(),
            speed: self.speed.widen(),
            turn_radius: self.turn_radius(),
            radius: self.launcher.clearance.widen(),
            stride: self.speed.widen() * dt.widen(),
            stopping: None,
            range: self.launcher.max_speed.widen() * (self.launcher.lifetime - self.age).widen(),
            plane: self.launcher.ignored,
        }
    }
}
