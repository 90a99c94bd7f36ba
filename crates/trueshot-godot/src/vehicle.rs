use crate::engine::pose::Pose;
use crate::engine::report::{Reporter, problem};
use crate::engine::settings::Settings;
use crate::engine::spatial::Spatial;
use crate::engine::vectors::{AHEAD, V, ZERO, read_all, vector};
use crate::engine::walls::{Layers, Walls};
use crate::state::{pack, unpack};
use godot::prelude::*;
use trueshot::{Axis, RouteEnd, Vehicle, VehicleStatus};

#[derive(GodotClass)]
#[class(init, tool)]
pub struct TrueshotNativeVehicle {
    drive: Option<Drive>,
    /// The vehicle of a game that has been loaded, until its first step.
    loaded: Option<Vehicle<V>>,
    route: Vec<V>,
    next_point: usize,
    report: Reporter,
}

struct Drive {
    vehicle: Vehicle<V>,
    /// The settings alone, to compare.
    blank: Vehicle<V>,
    pose: Pose,
    left_at: Vector3,
}

fn build(settings: &Settings<'_>, position: V, direction: V) -> Vehicle<V> {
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
    if settings.flag("stays_level") {
        vehicle = vehicle.with_ignored_axis(Axis::Y);
    }
    (settings.space_of("position")).confine(vehicle, Vehicle::with_ignored_axis)
}

#[godot_api]
impl TrueshotNativeVehicle {
    #[func]
    fn problem(node: Gd<Object>) -> GString {
        problem(build(&Settings(&node), ZERO, AHEAD).step(&[AHEAD], 1e-3))
    }

    /// A route that has only moved keeps its place.
    #[func]
    fn follow(&mut self, route: Variant, keeps_place: bool) {
        self.route = read_all(&route);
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
        self.keep_up_with(&node);
        let Some(drive) = self.drive.as_mut().filter(|_| !self.route.is_empty()) else {
            return 0;
        };
        let it = Settings(node.node());
        let left_out = [node.id()]
            .into_iter()
            .chain(it.node("destination").map(|it| it.id()));
        let walls = Walls::new(&node, Layers::of(&it, 0), left_out, StringName::default());
        let status = match walls.terrain() {
            Some(cast) => drive.vehicle.step_with_walls(&self.route, dt, cast),
            None => drive.vehicle.step(&self.route, dt),
        };
        let Some(status) = self.report.ok(status) else {
            return 0;
        };
        node.set_transform(drive.pose.at(
            vector(drive.vehicle.position()),
            vector(drive.vehicle.direction()),
            false,
        ));
        drive.left_at = node.position();
        let (code, next_point) = match status {
            VehicleStatus::HeadingFor(index) => (1, index),
            VehicleStatus::Blocked(index) => (3, index),
            _ => (2, self.route.len() - 1),
        };
        self.next_point = next_point;
        code
    }

    #[func]
    fn speed(&self) -> f32 {
        let drive = self.drive.as_ref().filter(|_| !self.route.is_empty());
        drive.map_or(0.0, |it| it.vehicle.speed())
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
                (self.loaded, self.route, self.next_point, self.drive) =
                    (Some(vehicle), route, next, None)
            }
            Err(problem) if !bytes.is_empty() => self.report.say(problem),
            Err(_) => {}
        }
        self.loaded.is_some()
    }
}

impl TrueshotNativeVehicle {
    /// Sets off afresh if the game has moved the node, or changed its settings.
    fn keep_up_with(&mut self, node: &Spatial) {
        let (settings, Transform3D { basis, origin }) = (Settings(node.node()), node.transform());
        let blank = build(&settings, ZERO, AHEAD);
        if self
            .drive
            .as_ref()
            .is_some_and(|it| it.blank == blank && it.left_at == origin)
        {
            return;
        }
        self.report.speak_for(node.id());
        let loaded = self
            .loaded
            .take()
            .filter(|it| vector(it.position()).distance_to(origin) < 1e-3 * node.space().metre());
        self.drive = Pose::of(basis, node.space()).map(|(pose, direction)| {
            let mut vehicle = build(&settings, origin.to_array(), direction.to_array());
            vehicle.head_for(self.next_point);
            Drive {
                vehicle: loaded.unwrap_or(vehicle),
                blank,
                pose,
                left_at: origin,
            }
        });
    }
}
