//! A vehicle among walls. It never goes faster than lets it stop on a track that rays have cleared.
//!
//! Each step it rehearses the road, well past where it could stop. While that is clear, it drives
//! as in open space. Otherwise it brakes along the last clear rehearsal, until the pilot has a
//! whole way back to the road.

use super::Cursor;
use super::follower::PARKING;
use super::road::{Road, Walk};
use crate::math::{Lane, trig};
use crate::pilot::{Craft, Goal, Rays, Track};
use crate::ray::RayCast;
use crate::steering::Turn;
use crate::{Float, RouteEnd, Vehicle};

/// What the search for a way round may cast in a step.
pub const SEARCH_CASTS: u32 = 48;
/// The way back to the road starts this far past the wall, in the craft's scale.
const PAST_WALL: f64 = 3.0;
/// It looks back for that wall's far side from this much further on.
const THICKEST: f64 = 10.0;
/// The seconds that it tries for one place on the road. That place may be inside the wall.
const PATIENCE: f64 = 0.25;
/// A search takes several steps, however long they are, so a step counts as this many seconds of waiting at most.
const LONGEST_TICK: f64 = 0.05;
/// After standing for this many seconds it thinks of reversing, and after this many it enters a dead end, whose far wall may be a door.
const BEFORE_BACKING: f64 = 0.3;
const BEFORE_ENTERING: f64 = 3.0;
/// How far along a straight road it looks for a dead end, in its scale.
const FAR_SIGHT: f64 = 14.0;
/// It tries this many places on the road, each further than the last by a factor of e to this power.
const REJOIN_TRIES: f64 = 8.0;
const REJOIN_GROWTH: f64 = 0.35;
/// A stretch of road is straight if its ends are this share of its length apart.
const STRAIGHT: f64 = 0.95;
/// A detour that ends at the last point need come only within this many parking distances. Parking does the rest.
const NEAR_THE_END: f64 = 3.0;

#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(
    feature = "bevy_reflect",
    derive(bevy_reflect::Reflect),
    reflect(opaque)
)]
pub(crate) struct Detour {
    /// How far along the road, from the start of the cursor's leg, it first tries to rejoin.
    pub reach: f64,
    /// The seconds that it has spent with no way there.
    pub waited: f64,
}

impl Detour {
    pub fn is_sound(&self) -> bool {
        [self.reach, self.waited]
            .iter()
            .all(|&value| value >= 0.0 && value.is_finite())
    }

    /// Ever further along the road, and then from the start again.
    fn rejoins_at(&self) -> f64 {
        let tries = trig::floor(trig::fmod(self.waited / PATIENCE, REJOIN_TRIES));
        self.reach * trig::exp(REJOIN_GROWTH * tries)
    }
}

impl<V: Copy, T: Float> Vehicle<V, T> {
    pub(super) fn drive_among_walls(&mut self, road: &Road<'_>, rays: &mut Rays<'_>, dt: f64) {
        if self.detour.is_some() || !self.keep_to_road(road, dt, rays) {
            self.go_round(road, dt, rays);
        }
    }

    /// How far off a wall is that shuts the road, in a place with no room to turn round, if it has that room here.
    fn dead_end(&self, road: &Road<'_>, craft: &Craft, rays: &mut Rays<'_>) -> Option<f64> {
        let mut cursor = self.cursor;
        let here = cursor
            .nearest(road, craft.position)
            .filter(|_| self.memory.bold_for == 0.0)?;
        let far = here.to(FAR_SIGHT * craft.scale());
        let wall = rays.between(here.point, far.point)?;
        let way = (far.point - here.point).unit()?;
        let point = here.point + way * (wall - craft.scale()).at_least(0.0);
        let is_on_road = (here.to(wall).point - here.point - way * wall).length() < craft.nose();
        let mut is_narrow = |point| {
            let room = 2.0 * (craft.turn_radius + craft.radius);
            let sides = craft.sides(way);
            sides[..craft.side_count() as usize].chunks(2).all(|pair| {
                pair.iter()
                    .map(|&side| rays.cast(point, side, room).unwrap_or(room))
                    .sum::<f64>()
                    < room
            })
        };
        (is_on_road && is_narrow(point) && !is_narrow(craft.position)).then_some(wall)
    }

    /// Drives on if the road is clear. If not, it starts a detour and says so.
    fn keep_to_road(&mut self, road: &Road<'_>, dt: f64, rays: &mut Rays<'_>) -> bool {
        let craft = self.craft(dt);
        let rehearsal = self.rehearse(road, &craft, rays);
        if let Some(wall) = rehearsal
            .blocked_at
            .or_else(|| self.dead_end(road, &craft, rays))
        {
            if self.pilot.known.blocked_at.is_none_or(|clear| clear < wall) {
                self.pilot = rehearsal.pilot;
            }
            let mut far_side = wall;
            if let Some(here) = self.cursor.nearest(road, craft.position) {
                self.cursor.move_to(road, &here);
                let (near, far) = (here.to(wall), here.to(wall + THICKEST * craft.scale()));
                let is_straight =
                    (far.point - near.point).length() > STRAIGHT * (far.distance - wall);
                let back = rays
                    .between(far.point, near.point)
                    .filter(|&it| is_straight && it > 0.0);
                far_side = back.map_or(wall, |back| far.distance - back);
            }
            let reach = far_side + PAST_WALL * craft.scale();
            self.detour = Some(Detour { reach, waited: 0.0 });
            return false;
        }
        (self.pilot, self.detour) = (rehearsal.pilot, None);
        let stride = self.creep(dt, rays, |vehicle, driven, dt| {
            vehicle.follow(road, vehicle.limit_within(rehearsal.room - driven, dt), dt)
        });
        let craft = Craft { stride, ..craft };
        self.memory.bold_for = (self.memory.bold_for - stride).at_least(0.0);
        self.pilot
            .move_on(&rehearsal.track, &craft, &rehearsal.goal);
        true
    }

    fn go_round(&mut self, road: &Road<'_>, dt: f64, rays: &mut Rays<'_>) {
        let craft = self.craft(dt);
        let rejoin = self.rejoin(road);
        let mut back_on_road = *self;
        if let Some(walk) = rejoin {
            back_on_road.cursor.move_to(road, &walk);
            if walk.has_ended() {
                back_on_road.cursor = Cursor::heading_for(road.len - 1);
            }
        }
        let cursor = back_on_road.cursor;
        if self.pilot.goes_straight_there() && back_on_road.keep_to_road(road, dt, rays) {
            *self = back_on_road;
            return;
        }
        let goal = self.goal_at(rejoin, &craft);
        if let Some(detour) = self
            .detour
            .filter(|it| self.is_waiting() && it.waited > BEFORE_BACKING)
        {
            return self.wait(detour, &goal, road, rays, dt);
        }
        self.memory.manoeuvre = None;
        let spare = rays.left().saturating_sub(SEARCH_CASTS);
        let track = rays.reserving(spare, |rays| self.pilot.plan_ahead(&craft, &goal, rays));
        let arrives = self.pilot.arrives();
        let to_stop = self.way_to_stop(rejoin, &craft);
        let stride = self.creep(dt, rays, |vehicle, driven, dt| {
            let limit = if arrives {
                let stopping = vehicle.braking_for(0.0, to_stop - driven, dt);
                vehicle.limit_along(&track, driven, dt).at_most(stopping)
            } else {
                0.0
            };
            let heading = vehicle.nose();
            let turn =
                |distance| Turn::toward(heading, track.at(driven + distance).heading, craft.plane);
            let aim = track.at(driven + craft.scale()).point - vehicle.place();
            vehicle.roll(limit, aim, dt, turn)
        });
        self.pilot
            .move_on(&track, &Craft { stride, ..craft }, &goal);

        let Some(mut detour) = self.detour else {
            return;
        };
        let stopping = self.stopping_distance(dt);
        let to_goal = track.length - stride - goal.run_on.unwrap_or(0.0);
        let goes_on = rejoin.is_some_and(|walk| !walk.has_ended());
        if arrives
            && goes_on
            && to_goal < stopping + craft.scale()
            && self.pilot.pass_through(goal.guess, to_goal)
        {
            self.cursor = cursor;
            detour = Detour {
                reach: PAST_WALL * craft.scale(),
                waited: 0.0,
            };
        } else if !arrives && (self.speed == T::ZERO || track.planned() - stride > stopping) {
            let before = detour.rejoins_at();
            detour.waited += dt.at_most(LONGEST_TICK);
            if detour.rejoins_at() != before {
                self.pilot.distrust_from(track.planned() - stride);
            }
        }
        self.detour = Some(detour);
    }

    /// Drops what it planned for a road that was shut, if that is open now.
    pub(super) fn go_on_if_open(&mut self, road: &Road<'_>, rays: &mut Rays<'_>, dt: f64) {
        let craft = self.craft(dt);
        if self
            .rehearse(road, &craft, rays)
            .blocked_at
            .or_else(|| self.dead_end(road, &craft, rays))
            .is_none()
        {
            self.memory.manoeuvre = None;
            self.forget_walls();
        }
    }

    /// Stands, and looks for a way.
    fn wait(
        &mut self,
        mut detour: Detour,
        goal: &Goal<'_>,
        road: &Road<'_>,
        rays: &mut Rays<'_>,
        dt: f64,
    ) {
        let (before, craft) = (detour, self.craft(dt));
        detour.waited += dt.at_most(LONGEST_TICK);
        self.detour = Some(detour);
        self.brake(dt);
        if detour.rejoins_at() != before.rejoins_at() {
            if self.backs_off_wall(rays) {
                return;
            }
            self.pilot.distrust_from(0.0);
            if detour.waited > BEFORE_ENTERING {
                self.memory.bold_for = FAR_SIGHT * craft.scale();
            }
            self.go_on_if_open(road, rays, dt);
        } else if self.top_reverse_speed() > 0.0 {
            self.seek_way_out(goal, detour.waited - BEFORE_BACKING, rays, dt);
        } else {
            self.pilot.plan_ahead(&craft, goal, rays);
        }
    }

    /// Where the detour meets the road. `None` once it has driven off the end.
    fn rejoin<'a>(&mut self, road: &'a Road<'a>) -> Option<Walk<'a>> {
        let leg = self.cursor.leg;
        self.cursor.nearest(road, self.place());
        if self.cursor.leg != leg {
            self.pilot.distrust_from(0.0);
        }
        let start = road.walk(self.cursor.leg?[0].widen(), self.cursor.next);
        Some(start.to(self.detour?.rejoins_at()))
    }

    /// The least that is left to drive, if the road ends soon. A detour may yet find a shortcut.
    fn way_to_stop(&self, rejoin: Option<Walk<'_>>, craft: &Craft) -> f64 {
        let soon = 2.0 * craft.stopping.unwrap_or(0.0);
        let end = rejoin.map(|walk| walk.to(walk.distance + soon));
        end.filter(|end| self.end == RouteEnd::Stop && end.has_ended())
            .map_or(f64::MAX, |end| (end.point - craft.position).length())
    }

    fn goal_at(&self, rejoin: Option<Walk<'_>>, craft: &Craft) -> Goal<'static> {
        let mut goal = Goal::passing(rejoin.map(|walk| walk.point), craft.scale(), craft);
        if self.end == RouteEnd::Stop && rejoin.is_some_and(|walk| walk.has_ended()) {
            goal.radius = NEAR_THE_END * PARKING * craft.turn_radius;
            goal.run_on = Some(craft.nose());
        }
        goal
    }

    /// Runs the substeps, each with the distance driven before it, and returns the whole distance.
    fn creep(
        &mut self,
        dt: f64,
        rays: &mut Rays<'_>,
        mut substep: impl FnMut(&mut Self, f64, f64) -> f64,
    ) -> f64 {
        let mut driven = 0.0;
        self.in_substeps(dt, |vehicle, dt| {
            let (craft, before) = (vehicle.craft(dt), *vehicle);
            let distance = substep(vehicle, driven, dt);
            // A wall that moved in its way stops it dead, as a real one would.
            let is_bumping = driven == 0.0 && distance > 0.0 && before.is_bumping(rays);
            if is_bumping || craft.contact(vehicle.place(), false, 0.0, rays).is_some() {
                *vehicle = Self {
                    speed: T::ZERO,
                    ..before
                };
                vehicle.memory.wish.speed = 0.0;
            } else {
                driven += distance;
            }
        });
        driven
    }

    fn limit_along(&self, track: &Track, driven: f64, dt: f64) -> f64 {
        let room = track.length - self.craft(dt).nose() - driven;
        let turns = track
            .bends()
            .iter()
            .filter(|bend| bend.straightens_at > driven);
        turns.fold(self.limit_within(room, dt), |limit, bend| {
            let angle =
                (bend.straightens_at - bend.from.at_least(driven)) / self.turn_radius.widen();
            let speed = self.speed_to_turn(2.0 * angle);
            let has_begun = bend.from <= driven;
            limit.at_most(if has_begun {
                speed
            } else {
                self.braking_for(speed, bend.from - driven, dt)
            })
        })
    }

    fn limit_within(&self, room: f64, dt: f64) -> f64 {
        self.braking_for(0.0, room, dt).at_most(room / dt)
    }

    pub(super) fn craft(&self, dt: f64) -> Craft {
        let follower = self.follower(dt);
        Craft {
            position: follower.position,
            heading: follower.heading,
            // At rest, it still wants room to spare.
            speed: self.speed.widen().at_least(follower.turn_radius),
            turn_radius: follower.turn_radius,
            radius: self.clearance.widen(),
            stride: follower.stride,
            stopping: Some(self.stopping_distance(dt)),
            range: f64::MAX,
            plane: self.ignored,
            movers: Default::default(),
            is_alert: false,
        }
    }

    pub(super) fn is_waiting(&self) -> bool {
        self.detour.is_some() && self.speed == T::ZERO && !self.pilot.arrives()
    }
}
