//! Where a missile's step meets the world: the track that walls call for, and what ends the flight.

use super::open_space::{Body, Mark};
use super::seeker::Goal;
use crate::math::{Lane, Vec3, Wide};
use crate::pilot::{self, Craft, Navigator, Rays, Track};
use crate::ray::RayCast;
use crate::turning::bearing;
use crate::{Float, Missile, MissileStatus};

/// In radians. Between these, a step's chord gets a ray of its own.
const STRAIGHT: f64 = 0.01;
const SLIGHT_CURVE: f64 = 0.5;

impl<V: Copy, T: Float> Missile<V, T> {
    /// Whether it takes this step with no look round. One that drifts must look while it is near walls.
    pub(super) fn coasts(&mut self, dt: T) -> bool {
        let (stride, is_wary) = (
            self.speed.widen() * dt.widen(),
            self.navigator.pilot.wary_for > 0.0,
        );
        let Navigator {
            pilot,
            pace,
            movers,
            ..
        } = &mut self.navigator;
        movers.move_on(stride);
        let coasts = pace.coasts(stride) && !(self.launcher.drifts && is_wary);
        if coasts && pilot.is_in_the_open() {
            pilot.wary_for = (pilot.wary_for - stride).at_least(0.0);
        }
        coasts
    }

    /// One that is launched nearer to a wall than its clearance keeps what room it has, and more as it gets away.
    pub(super) fn measure_room(&mut self, rays: &mut Rays<'_>) {
        let clearance = self.launcher.clearance;
        if self.room.is_some_and(|room| room >= clearance) {
            return;
        }
        let craft = self.craft(self.position, T::ZERO);
        let sides = craft.sides(craft.heading);
        let gaps = sides[..craft.side_count() as usize]
            .iter()
            .filter_map(|&side| rays.cast(craft.position, side, 1.25 * clearance.widen()));
        let room = gaps
            .map(|gap| T::narrow(0.8 * gap))
            .fold(clearance, T::at_most);
        self.room = Some(self.room.map_or(room, |before| before.at_least(room)));
    }

    /// A track to follow in place of guidance, if walls call for one.
    pub(super) fn avoid(
        &mut self,
        goal: Option<Goal<T>>,
        dt: T,
        substeps: u32,
        rays: &mut Rays<'_>,
    ) -> Option<Track> {
        if self.age + dt <= self.launcher.steering_delay {
            return None;
        }
        let craft = self.craft(self.position, dt);
        let contact_casts = craft.contact_casts(substeps);
        // One more sees the target when it hits, or else checks the whole step.
        let track = rays.reserving(contact_casts + 1, |rays| {
            let target = goal
                .as_ref()
                .filter(|goal| goal.is_final)
                .map(|goal| &goal.mark);
            if self.launcher.drifts && self.slides_at_wall(target, rays) {
                self.navigator.pilot.be_wary(&craft);
            }
            let goal = self.pilot_goal(goal, &craft, dt, rays);
            self.navigator.steer(&craft, goal, contact_casts, rays)
        });
        track.filter(|track| track.length.is_finite())
    }

    fn pilot_goal(
        &mut self,
        goal: Option<Goal<T>>,
        craft: &Craft,
        dt: T,
        rays: &mut Rays<'_>,
    ) -> pilot::Goal<'static> {
        let radius = self.launcher.hit_radius.widen();
        let trail = &self.navigator.trail;
        let on_route =
            (self.waypoint.is_some() && !trail.is_empty()).then(|| trail.at(5.0 * craft.scale()));
        let place = goal.map(|goal| self.meeting_place(&goal.mark, craft, dt, rays));
        match place.filter(|_| goal.is_some_and(|goal| goal.is_final)) {
            Some(place) => pilot::Goal::striking(place, radius),
            None => pilot::Goal::passing(on_route.or(place), radius, craft),
        }
    }

    /// Where it would meet `mark` in open space, or short of a wall that the mark reaches first.
    fn meeting_place(&mut self, mark: &Mark<T>, craft: &Craft, dt: T, rays: &mut Rays<'_>) -> Wide {
        let place = craft.position + self.offset_to(mark.position).widen();
        let velocity = mark.velocity.widen().flatten(craft.plane);
        let Some(course) = velocity.unit() else {
            return place;
        };
        let launcher = &self.launcher;
        let body = Body {
            direction: Vec3::narrow(craft.heading),
            ..self.body()
        };
        let lead = launcher.foresee(&body, mark, dt).lead;
        let run = velocity.length() * lead.widen();
        let gap = self.launcher.hit_radius.widen() + craft.radius;
        let wall = rays.cast(place, course, run + gap);
        if wall.is_some() {
            // Guidance would lead it through the wall, along a way that nothing has checked.
            self.navigator.pilot.be_wary(craft);
        }
        place + course * wall.map_or(run, |wall| (wall - gap).at_least(0.0))
    }

    /// How the substep from `from` ends the flight, if it does, and at what part of it.
    pub(super) fn ending(
        &mut self,
        from: Vec3<T>,
        target: Option<Mark<T>>,
        dt: T,
        rays: &mut Rays<'_>,
        (is_last, coasts): (bool, bool),
    ) -> Option<(MissileStatus, T)> {
        let hit = self.touched(from, target, dt).zip(target);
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
            self.navigator.pace.foresight(&craft)
        } else {
            0.0
        };
        let wall = craft.contact(self.position.widen(), is_last && !coasts, beyond, rays);
        if wall.is_some() {
            self.navigator.pace.coast = 0.0;
        }
        let wall = wall.filter(|&part| part <= 1.0).map(T::narrow);
        let hit = hit.filter(|&(part, goal)| {
            wall.is_none_or(|wall| part <= wall)
                && rays.has_casts(1)
                && goal.is_seen_from(from.lerp(self.position, part).widen(), rays)
        });
        hit.map(|(part, _)| (MissileStatus::Hit, part))
            .or(wall.map(|part| (MissileStatus::HitWall, part)))
    }

    /// The game draws a step as a straight line, so a slight curve may not pass round a corner.
    pub(super) fn stop_if_corner_is_cut(
        &mut self,
        (start, heading): (Vec3<T>, Wide),
        rays: &mut Rays<'_>,
    ) {
        let turn = bearing::gap(heading, self.heading());
        let is_slight = turn > STRAIGHT && turn < SLIGHT_CURVE;
        if is_slight && rays.between(start.widen(), self.position.widen()).is_some() {
            (self.status, self.position) = (MissileStatus::HitWall, start);
        }
    }

    pub(super) fn heading(&self) -> Wide {
        let velocity = self.own_velocity().widen();
        velocity.unit().unwrap_or(self.direction.widen())
    }

    fn craft(&self, position: Vec3<T>, dt: T) -> Craft {
        Craft {
            position: position.widen(),
            heading: self.heading(),
            speed: self.speed.widen(),
            turn_radius: self.turn_radius(),
            radius: self.room.unwrap_or(self.launcher.clearance).widen(),
            stride: self.speed.widen() * dt.widen(),
            stopping: None,
            range: self.launcher.max_speed.widen() * (self.launcher.lifetime - self.age).widen(),
            plane: self.launcher.ignored,
            movers: Default::default(),
            is_alert: false,
        }
    }
}
