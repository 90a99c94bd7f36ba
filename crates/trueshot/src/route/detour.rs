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
use crate::ray::Caster;
use crate::steering::Turn;
use crate::{Error, Float, Ray, RouteEnd, Vector, Vehicle, VehicleStatus};

/// What the search for a way round may cast in a step.
pub const SEARCH_CASTS: u32 = 48;
/// Enough for that, for the longest rehearsal, and for the move itself.
const MOST_CASTS: u32 = 384;
/// The way back to the road starts this far past the wall, in the craft's scale.
const PAST_WALL: f64 = 3.0;
/// The seconds that it tries for one place on the road. That place may be inside the wall.
const PATIENCE: f64 = 0.25;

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
        let tries = trig::floor(trig::fmod(self.waited / PATIENCE, 8.0));
        self.reach * trig::exp(0.35 * tries)
    }
}

impl<V: Copy, T: Float> Vehicle<V, T> {
    /// Like [`step`](Self::step), and keeps its [clearance](Self::with_clearance) from walls, which
    /// it senses through `cast`.
    ///
    /// `cast` gives the distance to the first wall along a [`Ray`], leaving out the vehicle. It
    /// drives round what blocks its route. While it finds no way, it brakes and waits.
    ///
    /// ```
    /// use trueshot::{Ray, Vehicle, VehicleStatus};
    ///
    /// // A wall across the road at x = 30, from y = -6 to 6.
    /// let wall = |ray: Ray<[f32; 2]>| {
    ///     let distance = (30.0 - ray.origin[0]) / ray.direction[0];
    ///     ((ray.origin[1] + ray.direction[1] * distance).abs() < 6.0).then_some(distance)
    /// };
    /// let mut car = Vehicle::new([0.0, 0.0], [1.0, 0.0], 10.0, 3.0).with_acceleration(8.0).with_clearance(1.0);
    /// while car.step_with_walls(&[[60.0, 0.0]], 1.0 / 60.0, wall)? != VehicleStatus::Arrived {}
    /// assert_eq!(car.position(), [60.0, 0.0]);
    /// # Ok::<(), trueshot::Error>(())
    /// ```
    pub fn step_with_walls<const N: usize>(
        &mut self,
        route: &[V],
        dt: T,
        cast: impl FnMut(Ray<V, T>) -> Option<T>,
    ) -> Result<VehicleStatus, Error>
    where
        V: Vector<T, N>,
    {
        let mut world = Caster::new(cast);
        self.on_road(route, dt, |vehicle, road, dt| {
            let rays = &mut Rays::new(&mut world, MOST_CASTS);
            if vehicle.detour.is_some() || !vehicle.keep_to_road(road, dt, rays) {
                vehicle.go_round(road, dt, rays);
            }
        })
    }

    /// Drives on if the road is clear. If not, it starts a detour and says so.
    fn keep_to_road(&mut self, road: &Road<'_>, dt: f64, rays: &mut Rays<'_>) -> bool {
        let craft = self.craft(dt);
        let rehearsal = self.rehearse(road, &craft, rays);
        if let Some(wall) = rehearsal.blocked_at {
            if self.pilot.known.blocked_at.is_none_or(|clear| clear < wall) {
                self.pilot = rehearsal.pilot;
            }
            if let Some(here) = self.cursor.nearest(road, craft.position) {
                self.cursor.move_to(road, &here);
            }
            let reach = wall + PAST_WALL * craft.scale();
            self.detour = Some(Detour { reach, waited: 0.0 });
            return false;
        }
        (self.pilot, self.detour) = (rehearsal.pilot, None);
        let stride = self.creep(dt, rays, |vehicle, driven, dt| {
            vehicle.follow(road, vehicle.limit_within(rehearsal.room - driven, dt), dt)
        });
        let craft = Craft { stride, ..craft };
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
            let heading = vehicle.direction.widen().normalize().0;
            let turn =
                |distance| Turn::toward(heading, track.at(driven + distance).heading, craft.plane);
            vehicle.roll(limit, dt, turn)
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
            detour.waited += dt;
            if detour.rejoins_at() != before {
                self.pilot.distrust_from(track.planned() - stride);
            }
        }
        self.detour = Some(detour);
    }

    /// Where the detour meets the road. `None` once it has driven off the end.
    fn rejoin<'a>(&mut self, road: &'a Road<'a>) -> Option<Walk<'a>> {
        let leg = self.cursor.leg;
        self.cursor.nearest(road, self.position.widen());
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
            goal.radius = 3.0 * PARKING * craft.turn_radius;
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
            if craft
                .contact(vehicle.position.widen(), false, 0.0, rays)
                .is_some()
            {
                *vehicle = Self {
                    speed: T::ZERO,
                    ..before
                };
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
            let speed = self.speed_for_turn(angle);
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
