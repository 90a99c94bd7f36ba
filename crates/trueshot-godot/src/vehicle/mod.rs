//! A follower.

mod body;
pub mod traffic;

use crate::engine::pose::Pose;
use crate::engine::report::{Reporter, problem};
use crate::engine::settings::Settings;
use crate::engine::spatial::Spatial;
use crate::engine::vectors::{AHEAD, V, ZERO, read_all, vector};
use crate::engine::walls::{Layers, Walls};
use crate::stage::Stage;
use crate::state::{pack, unpack};
use crate::watch::Sensor;
use body::Hull;
use godot::prelude::*;
use trueshot::{Angle, Axis, Chassis, Error, RouteEnd, Traffic, Trip, Vehicle, VehicleStatus};

#[derive(GodotClass)]
#[class(init, tool)]
pub struct TrueshotNativeVehicle {
    drive: Option<Drive>,
    /// The vehicle of a game that has been loaded, until its first step.
    loaded: Option<Vehicle<V>>,
    route: Vec<V>,
    /// The racing line for that, if it has been given a road's width, and that width.
    line: Option<(Vec<V>, f32)>,
    next_point: usize,
    report: Reporter,
}

struct Drive {
    vehicle: Vehicle<V>,
    /// The settings alone, to compare.
    blank: Vehicle<V>,
    pose: Pose,
    left_at: Vector3,
    is_under_way: bool,
}

fn build(settings: &Settings<'_>, hull: Option<&Hull>, position: V, direction: V) -> Vehicle<V> {
    let mut vehicle = Vehicle::new(
        position,
        direction,
        settings.number("max_speed"),
        settings.number("turn_radius"),
    )
    .with_clearance(settings.number("clearance"))
    .with_route_end(match settings.index("route_end") {
        1 => RouteEnd::Loop,
        2 => RouteEnd::DriveOn,
        _ => RouteEnd::Stop,
    });
    vehicle = settings.option(vehicle, "acceleration", Vehicle::with_acceleration);
    vehicle = settings.option(vehicle, "corner_speed", Vehicle::with_corner_speed);
    vehicle = settings.option(vehicle, "waypoint_radius", Vehicle::with_waypoint_radius);
    vehicle = settings.option(vehicle, "grip", Vehicle::with_grip);
    vehicle = settings.option(vehicle, "reverse_speed", Vehicle::with_reverse_speed);
    vehicle = settings.option(vehicle, "turn_acceleration", |it, rate| {
        it.with_turn_acceleration(Angle::radians(rate))
    });
    if settings.flag("never_reverses") {
        vehicle = vehicle.with_reverse_speed(0.0);
    }
    let chassis = hull.map(|it| it.chassis);
    vehicle = vehicle.with_chassis(chassis.unwrap_or_default());
    if settings.flag("stays_level") || matches!(chassis, Some(Chassis::Car | Chassis::Tank)) {
        vehicle = vehicle.with_ignored_axis(Axis::Y);
    }
    (settings.space_of("position")).confine(vehicle, Vehicle::with_ignored_axis)
}

#[godot_api]
impl TrueshotNativeVehicle {
    #[func]
    fn problem(node: Gd<Node>) -> GString {
        match Spatial::of(node.clone()).map_or(Ok(None), |it| Hull::of(&it)) {
            Ok(hull) => {
                problem(build(&Settings(&node), hull.as_ref(), ZERO, AHEAD).flee(AHEAD, 1e-3))
            }
            Err(problem) => problem.into(),
        }
    }

    /// A route that has only moved keeps its place.
    #[func]
    fn follow(&mut self, route: Variant, keeps_place: bool) {
        (self.route, self.line) = (read_all(&route), None);
        if !keeps_place {
            (self.next_point, self.loaded) = (0, None);
            if let Some(drive) = &mut self.drive {
                drive.vehicle.head_for(0);
            }
        }
    }

    /// Gives the follower script's `Status`.
    #[func]
    fn step(&mut self, node: Gd<Node>, dt: f32) -> i64 {
        let Some(mut node) = Spatial::of(node) else {
            return 0;
        };
        let hull = Hull::of(&node).unwrap_or_else(|problem| {
            self.report.say(problem.into());
            None
        });
        self.keep_up_with(&node, hull.as_ref());
        let status = self.travel(&mut node, hull.as_ref(), dt);
        let Some(status) = self.report.ok(status).flatten() else {
            hull.inspect(|it| it.idle(&node, dt));
            return 0;
        };
        let (code, next_point) = match status {
            VehicleStatus::HeadingFor(index) => (1, index),
            VehicleStatus::Blocked(index) => (3, index),
            _ => (2, self.route.len().saturating_sub(1)),
        };
        self.next_point = next_point;
        code
    }

    #[func]
    fn speed(&self) -> f32 {
        self.drive
            .as_ref()
            .filter(|it| it.is_under_way)
            .map_or(0.0, |it| it.vehicle.speed())
    }

    #[func]
    fn save(&self) -> PackedByteArray {
        let vehicle = self.loaded.or(self.drive.as_ref().map(|it| it.vehicle));
        vehicle
            .map(|it| pack(&(it, &self.route, self.next_point)))
            .unwrap_or_default()
    }

    /// False if there was nothing to load.
    #[func]
    fn load(&mut self, bytes: PackedByteArray) -> bool {
        match unpack(&bytes) {
            Ok((vehicle, route, next)) => {
                (
                    self.loaded,
                    self.route,
                    self.line,
                    self.next_point,
                    self.drive,
                ) = (Some(vehicle), route, None, next, None)
            }
            Err(problem) if !bytes.is_empty() => self.report.say(problem),
            Err(_) => {}
        }
        self.loaded.is_some()
    }
}

impl TrueshotNativeVehicle {
    /// `None` if it has nowhere to go.
    fn travel(
        &mut self,
        node: &mut Spatial,
        hull: Option<&Hull>,
        dt: f32,
    ) -> Result<Option<VehicleStatus>, Error> {
        let (it, stage) = (Settings(node.node()), Stage::of(node.node()));
        let leader = it.node("leader").filter(Spatial::is_there);
        let Some(drive) = self.drive.as_mut() else {
            return Ok(None);
        };
        drive.is_under_way = leader.is_some() || !self.route.is_empty();
        if !drive.is_under_way {
            return Ok(None);
        }
        let width = it.number("road_width");
        self.line.take_if(|it| it.1 != width);
        if width != 0.0 && self.line.is_none() && leader.is_none() {
            let mut line = self.route.clone();
            drive
                .vehicle
                .racing_line(&self.route, &[[width / 2.0; 2]], &mut line)?;
            self.line = Some((line, width));
        }
        let mut trip = match &leader {
            Some(leader) => Trip::following(
                leader.position().to_array(),
                stage
                    .watchlist
                    .mark(leader, Sensor::default())
                    .now()
                    .target
                    .velocity(),
            ),
            None => Trip::along(self.line.as_ref().map_or(&self.route, |it| &it.0)),
        };
        trip = it.option(trip, "gap", Trip::with_gap);
        if it.vector("final_heading") != ZERO {
            trip = trip.with_final_heading(it.vector("final_heading"));
        }
        let left_out = [
            Some(node.id()),
            leader.or(it.node("destination")).map(|it| it.id()),
        ];
        let group = it.group("traffic_group");
        let mut walls = Walls::new(
            node,
            Layers::of(&it, 0),
            left_out.into_iter().flatten(),
            group.clone(),
        );
        walls.skips_slopes = hull.is_some() && drive.vehicle.ignored_axis() == Some(Axis::Y);
        let mut cast = walls.terrain();
        if let Some(cast) = &mut cast {
            trip = trip.with_walls(cast);
        }
        let neighbours = (!group.is_empty())
            .then(|| {
                stage
                    .roads
                    .neighbours(&stage, node, &group, drive.vehicle.clearance())
            })
            .transpose()?;
        let traffic = neighbours
            .as_deref()
            .map(Traffic::from_sorted)
            .transpose()?;
        if let Some(traffic) = &traffic {
            trip = trip.with_traffic(traffic);
        }
        let status = match hull {
            Some(hull) => hull.drive(&mut drive.vehicle, trip, node, dt)?,
            None => {
                let status = drive.vehicle.travel(trip, dt)?;
                node.set_transform(drive.pose.at(
                    vector(drive.vehicle.position()),
                    vector(drive.vehicle.direction()),
                    false,
                ));
                drive.left_at = node.position();
                status
            }
        };
        if traffic.is_some() {
            stage.roads.report(
                &group,
                hull.map_or(node.id(), |it| it.node.id()),
                drive.vehicle.as_neighbour(),
            );
        }
        Ok(Some(status))
    }

    /// Sets off afresh if the game has changed its settings, or moved a node that it places.
    fn keep_up_with(&mut self, node: &Spatial, hull: Option<&Hull>) {
        let (settings, Transform3D { basis, origin }) = (Settings(node.node()), node.transform());
        let blank = build(&settings, hull, ZERO, AHEAD);
        if self
            .drive
            .as_ref()
            .is_some_and(|it| it.blank == blank && (hull.is_some() || it.left_at == origin))
        {
            return;
        }
        self.report.speak_for(node.id());
        let loaded = self.loaded.take().filter(|it| {
            hull.is_some()
                || vector(it.position()).distance_to(origin) < 1e-3 * node.space().metre()
        });
        self.drive = Pose::of(basis, node.space()).map(|(pose, direction)| {
            let mut vehicle = build(&settings, hull, origin.to_array(), direction.to_array());
            vehicle.head_for(self.next_point);
            Drive {
                vehicle: loaded.unwrap_or(vehicle),
                blank,
                pose,
                left_at: origin,
                is_under_way: false,
            }
        });
    }
}
