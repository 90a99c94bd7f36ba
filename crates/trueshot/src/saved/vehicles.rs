use super::{converted, cursor, pilot, stored};
use crate::error::{Field, Rule};
use crate::math::Vec3;
use crate::pilot::Pilot;
use crate::route::Cursor;
use crate::route::detour::Detour;
use crate::route::memory::Memory;
use crate::{Angle, Axis, Chassis, Error, Float, RouteEnd, Vehicle};
use core::marker::PhantomData;
use serde::{Deserialize, Deserializer, Serialize};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Vehicle", deny_unknown_fields, bound = "")]
struct VehicleFields<V, T: Float> {
    max_speed: T,
    turn_radius: T,
    acceleration: Option<T>,
    corner_speed: Option<T>,
    waypoint_radius: Option<T>,
    #[serde(default)]
    route_end: RouteEnd,
    ignored_axis: Option<Axis>,
    #[serde(default)]
    clearance: T,
    position: Vec3<T>,
    direction: Vec3<T>,
    #[serde(default)]
    speed: T,
    #[serde(default)]
    next_waypoint: usize,
    leg: Option<[Vec3<T>; 2]>,
    detour: Option<DetourFields>,
    #[serde(with = "pilot", default)]
    walls: Pilot<T>,
    grip: Option<T>,
    reverse_speed: Option<T>,
    #[serde(default)]
    chassis: Chassis,
    turn_acceleration: Option<Angle<T>>,
    #[serde(default)]
    driving: Memory,
    #[serde(skip)]
    vector: PhantomData<fn() -> V>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Detour", deny_unknown_fields)]
struct DetourFields {
    reach: f64,
    waited: f64,
}

impl<V, T: Float> VehicleFields<V, T> {
    fn of(vehicle: &Vehicle<V, T>) -> Self {
        Self {
            max_speed: vehicle.max_speed,
            turn_radius: vehicle.turn_radius,
            acceleration: vehicle.acceleration,
            corner_speed: vehicle.corner_speed,
            waypoint_radius: vehicle.waypoint_radius,
            route_end: vehicle.end,
            ignored_axis: vehicle.ignored,
            clearance: vehicle.clearance,
            position: vehicle.position,
            direction: vehicle.direction,
            speed: vehicle.speed,
            next_waypoint: vehicle.cursor.next,
            leg: vehicle.cursor.leg,
            detour: vehicle
                .detour
                .map(|Detour { reach, waited }| DetourFields { reach, waited }),
            walls: vehicle.pilot,
            grip: vehicle.grip,
            reverse_speed: vehicle.reverse_speed,
            chassis: vehicle.chassis,
            turn_acceleration: vehicle.turn_acceleration,
            driving: vehicle.memory,
            vector: PhantomData,
        }
    }

    fn build(self) -> Result<Vehicle<V, T>, Error> {
        Ok(Vehicle {
            max_speed: self.max_speed,
            turn_radius: self.turn_radius,
            acceleration: self.acceleration,
            corner_speed: self.corner_speed,
            waypoint_radius: self.waypoint_radius,
            end: self.route_end,
            ignored: self.ignored_axis,
            clearance: self.clearance,
            position: self.position,
            direction: self.direction,
            speed: self.speed,
            cursor: cursor::new(self.next_waypoint, self.leg)?,
            detour: self
                .detour
                .map(|DetourFields { reach, waited }| Detour { reach, waited }),
            pilot: self.walls,
            grip: self.grip,
            reverse_speed: self.reverse_speed,
            chassis: self.chassis,
            turn_acceleration: self.turn_acceleration,
            memory: self.driving,
            vector: PhantomData,
        })
    }
}

#[derive(Deserialize)]
#[serde(
    remote = "Vehicle",
    rename = "Vehicle",
    deny_unknown_fields,
    bound = ""
)]
struct VehicleV1<V, T: Float> {
    max_speed: T,
    turn_radius: T,
    acceleration: Option<T>,
    corner_speed: Option<T>,
    waypoint_radius: Option<T>,
    #[serde(rename = "route_end")]
    end: RouteEnd,
    #[serde(rename = "ignored_axis")]
    ignored: Option<Axis>,
    position: Vec3<T>,
    direction: Vec3<T>,
    speed: T,
    #[serde(rename = "next_waypoint", deserialize_with = "cursor::read_v1")]
    cursor: Cursor<T>,
    #[serde(skip)]
    clearance: T,
    #[serde(skip)]
    pilot: Pilot<T>,
    #[serde(skip)]
    detour: Option<Detour>,
    #[serde(skip)]
    grip: Option<T>,
    #[serde(skip)]
    reverse_speed: Option<T>,
    #[serde(skip)]
    chassis: Chassis,
    #[serde(skip)]
    turn_acceleration: Option<Angle<T>>,
    #[serde(skip)]
    memory: Memory,
    #[serde(skip)]
    vector: PhantomData<fn() -> V>,
}

#[derive(Deserialize)]
#[serde(rename = "Vehicle", deny_unknown_fields, bound = "")]
struct VehicleV2<V, T: Float> {
    max_speed: T,
    turn_radius: T,
    acceleration: Option<T>,
    corner_speed: Option<T>,
    waypoint_radius: Option<T>,
    route_end: RouteEnd,
    ignored_axis: Option<Axis>,
    clearance: T,
    position: Vec3<T>,
    direction: Vec3<T>,
    speed: T,
    next_waypoint: usize,
    leg: Option<[Vec3<T>; 2]>,
    detour: Option<DetourFields>,
    #[serde(with = "pilot")]
    walls: Pilot<T>,
    #[serde(skip)]
    vector: PhantomData<fn() -> V>,
}

impl<V, T: Float> VehicleV2<V, T> {
    fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vehicle<V, T>, D::Error> {
        let old = <Self as Deserialize>::deserialize(deserializer)?;
        let fields = VehicleFields {
            max_speed: old.max_speed,
            turn_radius: old.turn_radius,
            acceleration: old.acceleration,
            corner_speed: old.corner_speed,
            waypoint_radius: old.waypoint_radius,
            route_end: old.route_end,
            ignored_axis: old.ignored_axis,
            clearance: old.clearance,
            position: old.position,
            direction: old.direction,
            speed: old.speed,
            next_waypoint: old.next_waypoint,
            leg: old.leg,
            detour: old.detour,
            walls: old.walls,
            vector: old.vector,
            grip: None,
            reverse_speed: None,
            chassis: Chassis::Car,
            turn_acceleration: None,
            driving: Memory::default(),
        };
        fields.build().map_err(serde::de::Error::custom)
    }
}

converted!(Vehicle<V> as VehicleFields);
stored!(Vehicle<V> as VehicleFields after [VehicleV1, VehicleV2], |mut vehicle| {
    vehicle.check()?;
    vehicle.direction = Field::Direction.direction(vehicle.direction)?;
    Field::Speed.not_negative(vehicle.speed)?;
    let is_sound = vehicle.memory.is_sound() && vehicle.detour.is_none_or(|detour| detour.is_sound());
    Field::Walls.require(is_sound, Rule::Damaged).map(|()| vehicle)
});
