//! A step on any trip, of a vehicle that is a point or that drives a body.

use super::traffic::{Neighbour, sorted};
use super::{Vehicle, VehiclePose, drive, progress};
use crate::helm::BodyMotion;
use crate::pointers::{In, InOut, Items, MARK, Out, options};
use crate::status::{Failure, Status, guarded};
use crate::values::{Builder, Flag, PerSecond, RayCast, User, Vec3, caster, frame, given};
use trueshot as ts;

/// Where a vehicle is going, and what is in its way. It needs a route or a target.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Trip {
    pub mark: u32,
    /// The points to drive through.
    pub route: Items<Vec3>,
    /// How many there are.
    pub route_count: u32,
    /// Whether it follows a target, in place of a route.
    pub has_target: Flag,
    /// A place that moves, which it goes to and then keeps.
    pub target: Vec3,
    /// How that is moving.
    pub target_velocity: PerSecond<Vec3>,
    /// It stays this far from its target, as if on a tow rope.
    pub gap: f32,
    /// It parks at the end of its route with its nose along this, unless this is zero.
    pub final_heading: Vec3,
    /// It keeps its clearance from the walls that this finds.
    pub walls: RayCast,
    /// What the ray cast is given.
    pub user: User,
    /// It passes, gives way to and overtakes these. They must have been sorted.
    pub traffic: Items<Neighbour>,
    /// How many there are.
    pub traffic_count: u32,
}

options!(Trip, trueshot_default_trip);

/// Its defaults.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_default_trip() -> Trip {
    Trip {
        mark: MARK,
        route: Items::NONE,
        route_count: 0,
        has_target: Flag::default(),
        target: Vec3::default(),
        target_velocity: Vec3::default(),
        gap: 0.0,
        final_heading: Vec3::default(),
        walls: None,
        user: std::ptr::null_mut(),
        traffic: Items::NONE,
        traffic_count: 0,
    }
}

/// What to do with a physics body for one step. Use the fields of its chassis.
#[repr(C)]
pub struct Controls {
    /// From -1 to 1: a car's share of full lock, or a ship's of its turn acceleration. Positive turns from +x toward +y, or
    /// about the ignored axis as the engine's rotations do. It finds out if a car's goes the other way.
    pub steering: f32,
    /// From -1 to 1: the share of full power. Negative is in reverse.
    pub throttle: f32,
    /// From 0 to 1, for a car.
    pub brake: f32,
    /// From -1 to 1, for a tank. It finds out if its tracks are the other way round.
    pub left_track: f32,
    /// The other one.
    pub right_track: f32,
    /// For a ship or a hovercraft, in the world's axes. Multiply it by the body's mass.
    pub thrust: Vec3,
    /// For the same two, about each of the world's axes. Multiply it by the body's inertia.
    pub torque: Vec3,
    /// The index of the point that it is heading for.
    pub next_waypoint: u32,
    /// Whether it is at or past the last point, or in its place behind its target.
    pub has_arrived: Flag,
    /// Whether it stands before a wall, and is looking for a way round.
    pub is_blocked: Flag,
}

impl Trip {
    fn lend<X>(
        &self,
        work: impl FnOnce(ts::Trip<'_, Vec3>) -> Result<X, ts::Error>,
    ) -> Result<X, Failure> {
        let follows = self.has_target.is_set();
        Failure::unless(
            !follows || self.route_count == 0,
            "trip",
            "needs just one of a route and a target",
        )?;
        Failure::unless(
            follows || given([self.target, self.target_velocity]).is_none(),
            "trip.target",
            "needs has_target",
        )?;
        let (traffic, mut cast) = (
            sorted(self.traffic, self.traffic_count)?,
            caster(self.walls, self.user),
        );
        let trip = match follows {
            true => ts::Trip::following(self.target, self.target_velocity),
            false => ts::Trip::along(self.route.slice(self.route_count, "route")?),
        };
        let trip = trip
            .maybe(given(self.gap), ts::Trip::with_gap)
            .maybe(given(self.final_heading), ts::Trip::with_final_heading)
            .maybe(traffic.as_ref(), ts::Trip::with_traffic)
            .maybe(cast.as_mut(), |trip, cast| trip.with_walls(cast));
        Ok(work(trip)?)
    }
}

fn is_blocked_by(status: ts::VehicleStatus) -> Flag {
    Flag::new(matches!(status, ts::VehicleStatus::Blocked(_)))
}

/// Like trueshot_vehicle_step_with_walls, for any trip.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_vehicle_travel(
    vehicle: InOut<Vehicle>,
    trip: In<Trip>,
    dt: f32,
    pose: Out<VehiclePose>,
    is_blocked: Out<Flag>,
) -> Status {
    drive(vehicle, pose, |vehicle| {
        let (trip, is_blocked, dt) = (
            trip.options("trip")?,
            is_blocked.place("is_blocked")?,
            frame(dt)?,
        );
        let status = trip.lend(|trip| vehicle.travel(trip, dt))?;
        is_blocked.write(is_blocked_by(status));
        Ok(progress(status, trip.route_count))
    })
}

/// The controls that take a physics body on a trip, for the next dt seconds. Call it on each physics tick. There is nothing to
/// tune: it learns how the body answers.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_vehicle_drive(
    vehicle: InOut<Vehicle>,
    body: In<BodyMotion>,
    trip: In<Trip>,
    dt: f32,
    controls: Out<Controls>,
) -> Status {
    guarded(|| {
        let (vehicle, body, trip) = (
            vehicle.live()?,
            body.options("body")?.built()?,
            trip.options("trip")?,
        );
        let (controls, dt) = (controls.place("controls")?, frame(dt)?);
        let it = trip.lend(|trip| vehicle.drive(body, trip, dt))?;
        let (next_waypoint, has_arrived) = progress(it.status, trip.route_count);
        controls.write(Controls {
            steering: it.steering,
            throttle: it.throttle,
            brake: it.brake,
            left_track: it.tracks[0],
            right_track: it.tracks[1],
            thrust: it.thrust,
            torque: it.torque.in_3d(),
            next_waypoint,
            has_arrived: Flag::new(has_arrived),
            is_blocked: is_blocked_by(it.status),
        });
        Ok(())
    })
}
