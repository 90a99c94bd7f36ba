use crate::{Driven, Model, Sight, Walls};
use bevy_ecs::prelude::*;
use bevy_ecs::system::{StaticSystemParam, SystemParam, SystemParamItem};
use bevy_math::Vec3;
use bevy_reflect::prelude::*;
use bevy_time::Time;
use bevy_transform::prelude::*;
use serde::{Deserialize, Serialize};
use trueshot::{Axis, Traffic, Trip, Vehicle, VehicleStatus};

/// Waypoints in the world, for a [`Driver`] or a [`Homing`](crate::Homing). For a new route, also
/// call the vehicle's or the missile's `head_for(0)`.
#[derive(Component, Reflect, Clone, Debug, Default, PartialEq)]
#[reflect(Component, Default)]
pub struct Route(pub Vec<Vec3>);

/// In place of a [`Route`]: a [`Driver`] keeps up with its [`AimAt`](crate::AimAt). For a formation, aim it at a child of the leader.
#[derive(Component, Reflect, Clone, Copy, Debug, Default, PartialEq)]
#[reflect(Component, Default)]
pub struct Following {
    /// How far from that it stays.
    pub gap: f32,
}

/// A [`Driver`] parks with its nose along this.
#[derive(Component, Reflect, Clone, Copy, Debug, PartialEq)]
#[reflect(Component)]
pub struct FinalHeading(pub Vec3);

/// A [`Driver`] with this passes, gives way to and overtakes the others that have it. Its vehicle needs a clearance.
#[derive(Component, Reflect, Clone, Copy, Debug, Default, PartialEq)]
#[reflect(Component, Default)]
pub struct InTraffic;

/// Something else that drivers [in traffic](InTraffic) keep clear of, such as the player's car.
#[derive(Component, Reflect, Clone, Copy, Debug, Default, PartialEq)]
#[reflect(Component, Default)]
#[require(Sight)]
pub struct Neighbour {
    /// Its size.
    pub radius: f32,
    /// In the world, per second. Keep it up to date.
    pub velocity: Vec3,
}

/// Drives an entity along its [`Route`]. If its vehicle has a clearance, it goes round [`Walls`].
#[derive(Component, Reflect, Clone, Copy, Debug, Serialize, Deserialize)]
#[reflect(Component, Clone, Serialize, Deserialize)]
#[require(Sight)]
pub struct Driver {
    /// It is in the world's coordinates.
    pub vehicle: Vehicle<Vec3>,
    pub(crate) model: Model,
    has_arrived: bool,
    /// The next step finds it again.
    #[serde(skip)]
    is_blocked: bool,
}

impl Driver {
    /// The vehicle's position and direction are where it starts.
    pub fn new(vehicle: Vehicle<Vec3>, model: Model) -> Self {
        let vehicle = if model == Model::Mesh {
            vehicle
        } else {
            vehicle.with_ignored_axis(Axis::Z)
        };
        Self {
            vehicle,
            model,
            has_arrived: false,
            is_blocked: false,
        }
    }

    /// Whether it is at or past the last point.
    pub fn has_arrived(&self) -> bool {
        self.has_arrived
    }

    /// Whether it stands before a wall, with no way round.
    pub fn is_blocked(&self) -> bool {
        self.is_blocked
    }
}

/// It leaves the transforms to [`place`], so that the walls can read them.
pub(crate) fn drive<W: SystemParam + 'static>(
    time: Res<Time>,
    mut walls: StaticSystemParam<W>,
    mut drivers: Query<(
        Entity,
        &mut Driver,
        &mut Sight,
        &Transform,
        Errand,
        Option<&mut Driven>,
    )>,
    others: Query<(&Neighbour, &Sight, &Transform), Without<Driver>>,
) where
    for<'w, 's> SystemParamItem<'w, 's, W>: Walls,
{
    let cars = drivers
        .iter()
        .filter(|it| it.4.3)
        .map(|it| it.1.vehicle.as_neighbour());
    let others = others.iter().map(|(it, sight, at)| {
        trueshot::Neighbour::new(
            sight.parent.transform_point(at.translation),
            it.velocity,
            it.radius,
        )
    });
    let mut neighbours: Vec<_> = cars.chain(others).collect();
    let traffic = Traffic::new(&mut neighbours);
    for (
        entity,
        mut driver,
        mut sight,
        transform,
        (route, following, heading, is_in_traffic),
        body,
    ) in &mut drivers
    {
        let (dt, leader, model) = (time.delta_secs(), following.and(sight.entity), driver.model);
        let mut trip = match (following.zip(sight.target), route) {
            (Some((following, it)), _) => {
                Trip::following(it.position(), it.velocity()).with_gap(following.gap)
            }
            (None, Some(Route(route))) => Trip::along(route),
            (None, None) => continue,
        };
        if let Some(&FinalHeading(heading)) = heading.filter(|_| leader.is_none()) {
            trip = trip.with_final_heading(heading);
        }
        let sees_walls = driver.vehicle.clearance() != 0.0 && !walls.are_ignored_by(entity);
        let mut cast = |ray| walls.cast(ray, entity, leader);
        if sees_walls {
            trip = trip.with_walls(&mut cast);
        }
        let trip = if is_in_traffic {
            traffic
                .as_ref()
                .map(|it| trip.with_traffic(it))
                .map_err(|it| *it)
        } else {
            Ok(trip)
        };
        let result = trip.and_then(|trip| match body {
            Some(mut body) => {
                let motion = body.motion(sight.parent.mul_transform(*transform), model);
                Ok(body
                    .controls
                    .insert(driver.vehicle.drive(motion, trip, dt)?)
                    .status)
            }
            None => driver.vehicle.travel(trip, dt),
        });
        if let Some(status) = sight.checked(entity, result) {
            driver.has_arrived = status == VehicleStatus::Arrived;
            driver.is_blocked = matches!(status, VehicleStatus::Blocked(_));
        }
    }
}

type Errand<'a> = (
    Option<&'a Route>,
    Option<&'a Following>,
    Option<&'a FinalHeading>,
    Has<InTraffic>,
);

pub(crate) fn place(
    mut drivers: Query<
        (&Driver, &Sight, &mut Transform),
        (Or<(With<Route>, With<Following>)>, Without<Driven>),
    >,
) {
    for (Driver { vehicle, model, .. }, sight, mut transform) in &mut drivers {
        if sight.error().is_none() {
            let (position, direction) = (vehicle.position(), vehicle.direction());
            model.place(&mut transform, &sight.parent, position, direction);
        }
    }
}
