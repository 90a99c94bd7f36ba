//! One step of a vehicle: it drives as if it were alone, and then takes that move back if traffic objects.

use super::Cursor;
use super::manoeuvre::Purpose;
use super::road::Road;
use super::trip::{Trip, Way};
use crate::error::{Field, Rule};
use crate::math::{Vec3, Wide};
use crate::pilot::Rays;
use crate::ray::{Caster, RayCast};
use crate::steering::Turn;
use crate::{Axis, Chassis, Error, Float, Ray, RouteEnd, Traffic, Vector, Vehicle, VehicleStatus};

/// Enough for the longest rehearsal, a search for a way round, and the move itself.
const MOST_CASTS: u32 = 384;
/// Within this many of its scales of the end, its parking has to allow for those that stand.
const NEAR_END: f64 = 4.0;

/// A trip, free of the caller's types.
pub(super) struct World<'a, T: Float> {
    pub final_heading: Option<Wide>,
    pub walls: Option<&'a mut dyn RayCast>,
    pub traffic: Option<&'a Traffic<'a, T>>,
    /// Its position in that traffic, by which it knows itself.
    pub known_as: Vec3<T>,
}

impl<V: Copy, T: Float> Vehicle<V, T> {
    /// Drives along `route` for `dt` seconds. An error, or a `dt` of zero, changes nothing.
    pub fn step<const N: usize>(&mut self, route: &[V], dt: T) -> Result<VehicleStatus, Error>
    where
        V: Vector<T, N>,
    {
        self.travel(Trip::along(route), dt)
    }

    /// Like [`step`](Self::step), and keeps its [clearance](Self::with_clearance) from walls, which
    /// it senses through `cast`.
    ///
    /// `cast` gives the distance to the first wall along a [`Ray`], leaving out the vehicle. It
    /// drives round what blocks its route, and backs out where it must. While it finds no way, it brakes and waits.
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
        mut cast: impl FnMut(Ray<V, T>) -> Option<T>,
    ) -> Result<VehicleStatus, Error>
    where
        V: Vector<T, N>,
    {
        self.travel(Trip::along(route).with_walls(&mut cast), dt)
    }

    /// Drives for `dt` seconds on any [`Trip`]. An error, or a `dt` of zero, changes nothing.
    pub fn travel<const N: usize>(
        &mut self,
        trip: Trip<'_, V, T>,
        dt: T,
    ) -> Result<VehicleStatus, Error>
    where
        V: Vector<T, N>,
    {
        Field::Chassis.require(self.chassis == Chassis::Car, Rule::OnlyBodies)?;
        if self.memory.body.is_none() || dt == T::ZERO {
            return self.travel_from(self.position, trip, dt);
        }
        let mut point = *self;
        point.memory.body = None;
        let status = point.travel_from(self.position, trip, dt)?;
        *self = point;
        Ok(status)
    }

    /// Drives away from `threat` for `dt` seconds, at full speed. It keeps its place in the route.
    pub fn flee<const N: usize>(&mut self, threat: V, dt: T) -> Result<(), Error>
    where
        V: Vector<T, N>,
    {
        let threat = Field::Target.vector(Vec3::<T>::read(threat))?.widen();
        self.on_a_copy::<N>(dt, |vehicle, dt| {
            vehicle.head_for(vehicle.cursor.next);
            vehicle.in_substeps(dt, |vehicle, dt| {
                let away = (vehicle.place() - threat).flatten(vehicle.ignored);
                let turn = Turn::toward(vehicle.nose(), away, vehicle.ignored);
                if !vehicle.leaves_reverse(dt) {
                    vehicle.roll(vehicle.speed_to_turn(turn.angle), away, dt, |_| turn);
                }
            });
            Ok(())
        })
    }

    pub(crate) fn travel_from<const N: usize>(
        &mut self,
        known_as: Vec3<T>,
        trip: Trip<'_, V, T>,
        dt: T,
    ) -> Result<VehicleStatus, Error>
    where
        V: Vector<T, N>,
    {
        let read = |vector: V| Vec3::<T>::read(vector);
        let final_heading = trip
            .final_heading
            .map(|it| Field::FinalHeading.direction(read(it).flatten(self.ignored)))
            .transpose()?;
        let parks = self.end == RouteEnd::Stop && matches!(trip.way, Way::Along(_));
        Field::FinalHeading.require(parks || final_heading.is_none(), Rule::OnlyParking)?;
        Field::Clearance.require(
            trip.traffic.is_none() || self.clearance != T::ZERO,
            Rule::NeededInTraffic,
        )?;
        let mut caster = trip.walls.map(Caster::new);
        let mut world = World {
            final_heading: final_heading.map(Vec3::widen),
            walls: caster.as_mut().map(|it| it as &mut dyn RayCast),
            traffic: trip.traffic,
            known_as,
        };
        match trip.way {
            Way::Along(route) => {
                Field::Route.require(!route.is_empty(), Rule::NotEmpty)?;
                Field::Gap.require(trip.gap.is_none(), Rule::OnlyFollowing)?;
                let loops = self.end == RouteEnd::Loop;
                self.on_a_copy::<N>(dt, |vehicle, dt| {
                    if vehicle.memory.chased.take().is_some() {
                        vehicle.head_for(0);
                    }
                    Road::with(
                        route,
                        loops,
                        (vehicle.position.widen(), vehicle.ignored),
                        |road| {
                            vehicle.join(road);
                            vehicle.drive_road(road, &mut world, dt);
                        },
                    )
                })?;
                Ok(self.status(route.len()))
            }
            Way::Following { position, velocity } => {
                let position = Field::TargetPosition.vector(read(position))?.widen();
                let velocity = Field::TargetVelocity.vector(read(velocity))?.widen();
                let gap = Field::Gap
                    .not_negative(trip.gap.unwrap_or(T::ZERO))?
                    .widen();
                let mut is_there = false;
                self.on_a_copy::<N>(dt, |vehicle, dt| {
                    is_there = vehicle.chase([position, velocity], gap, &mut world, dt)?;
                    Ok(())
                })?;
                Ok(match self.is_waiting() {
                    true => VehicleStatus::Blocked(0),
                    false if is_there => VehicleStatus::Arrived,
                    false => VehicleStatus::HeadingFor(0),
                })
            }
        }
    }

    fn status(&self, points: usize) -> VehicleStatus {
        let Cursor { next, .. } = self.cursor;
        match next {
            _ if self.is_waiting() => VehicleStatus::Blocked(next.min(points - 1)),
            _ if self.end == RouteEnd::Loop => VehicleStatus::HeadingFor(next % points),
            _ if next < points => VehicleStatus::HeadingFor(next),
            _ => VehicleStatus::Arrived,
        }
    }

    /// Runs `step` on a copy, which is kept only if all goes well.
    fn on_a_copy<const N: usize>(
        &mut self,
        dt: T,
        step: impl FnOnce(&mut Vehicle<(), T>, f64) -> Result<(), Error>,
    ) -> Result<(), Error> {
        self.check()?;
        let direction = Field::Direction.direction(self.direction.flatten(self.ignored))?;
        if Field::Dt.not_negative(dt)? == T::ZERO {
            return Ok(());
        }
        let mut next = Vehicle {
            direction,
            ignored: if N == 2 { Some(Axis::Z) } else { self.ignored },
            ..self.retyped()
        };
        (next.memory.stops, next.memory.turns_to_park) = (false, false);
        step(&mut next, dt.widen())?;
        let fits = next.position.finite()
            && next.direction.finite()
            && next.memory.is_sound()
            && next.detour.is_none_or(|detour| detour.is_sound());
        Field::Position.require(fits, Rule::TooLarge)?;
        *self = Self {
            ignored: self.ignored,
            ..next.retyped()
        };
        Ok(())
    }

    pub(super) fn drive_road(&mut self, road: &Road<'_>, world: &mut World<'_, T>, dt: f64) {
        let final_heading = world.final_heading;
        let is_parked =
            self.end == RouteEnd::Stop && self.cursor.next >= road.len && self.speed == T::ZERO;
        self.memory.is_parked &= self.end == RouteEnd::Stop && self.cursor.next >= road.len;
        self.memory.held_for *= f64::from(!is_parked);
        let Some(traffic) = world.traffic.filter(|_| !is_parked) else {
            self.memory.lane = 0.0;
            let mut rays = world
                .walls
                .as_mut()
                .map(|walls| Rays::new(*walls, MOST_CASTS));
            return self.drive_alone(road, final_heading, rays.as_mut(), dt);
        };
        let others = traffic.without(world.known_as);
        let before = *self;
        // It plans round those that stand only once they have held it up, since most soon move on.
        let is_near_end = self.way_left(road) < NEAR_END * self.craft(dt).scale();
        let is_planning = is_near_end
            || self.is_held_up()
            || self.detour.is_some()
            || self.memory.manoeuvre.is_some();
        let is_wriggling = self
            .memory
            .manoeuvre
            .is_some_and(|it| it.purpose == Purpose::Wriggling);
        let has_walls = world.walls.is_some();
        let mut obstacles = self.obstacles(
            (is_planning && !is_wriggling).then_some(&others),
            world.walls.as_deref_mut(),
        );
        let mut rays = (has_walls || is_planning).then(|| Rays::new(&mut obstacles, MOST_CASTS));
        if !self.gives_way(&others, rays.as_mut(), dt) {
            self.drive_alone(road, final_heading, rays.as_mut(), dt);
        }
        self.heed(&before, road, &others, world.walls.as_deref_mut(), dt);
    }

    fn drive_alone(
        &mut self,
        road: &Road<'_>,
        final_heading: Option<Wide>,
        mut rays: Option<&mut Rays<'_>>,
        dt: f64,
    ) {
        let backs_out = self
            .memory
            .manoeuvre
            .is_some_and(|it| it.purpose == Purpose::BackingOut);
        if let Some(rays) = rays
            .as_deref_mut()
            .filter(|_| backs_out && self.speed == T::ZERO)
        {
            self.go_on_if_open(road, rays, dt);
        }
        self.consider_parking(road, final_heading, rays.as_deref_mut(), dt);
        if self.manoeuvres(rays.as_deref_mut(), dt) {
            return self.finish_parking(road, final_heading);
        } else if self.leaves_reverse(dt) {
            return;
        }
        match rays {
            Some(rays) => self.drive_among_walls(road, rays, dt),
            None => {
                self.forget_walls();
                self.in_substeps(dt, |vehicle, dt| _ = vehicle.follow(road, f64::MAX, dt));
            }
        }
        self.finish_parking(road, final_heading);
    }
}
