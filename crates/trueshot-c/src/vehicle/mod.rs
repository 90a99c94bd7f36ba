pub mod racing;
pub mod traffic;
pub mod trip;

use crate::pointers::{In, InOut, Items, MARK, Out, options};
use crate::state::{Bytes, state};
use crate::status::{Failure, Status, guarded};
use crate::values::{
    Axis, Builder, Choice, Flag, NO_LIMIT, PerSecond, Radians, RayCast, User, Vec3, caster, frame,
    given, limit,
};
use trueshot as ts;

/// A car or a drone that follows waypoints.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Vehicle {
    pub bytes: Bytes<1792>,
}

/// What a vehicle does at the last point of its route.
#[repr(u32)]
pub enum RouteEnd {
    /// It brakes, and stops on the point.
    Stop,
    /// It goes on to the first point.
    Loop,
    /// It passes the point at speed, and keeps its heading.
    DriveOn,
}

/// The kind of physics body that a vehicle drives.
#[repr(u32)]
pub enum Chassis {
    /// It takes steering, throttle and brake.
    Car,
    /// It takes two tracks, and turns on the spot.
    Tank,
    /// A boat or a spacecraft: it takes a torque, and thrust along its nose.
    Ship,
    /// A drone or a hovercraft: it takes a torque, and thrust in any direction.
    Hover,
}

/// One kind of vehicle. It needs a top speed, a turning radius and an ignored axis.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct VehicleSettings {
    pub mark: u32,
    /// Its top speed.
    pub max_speed: PerSecond,
    /// The radius of its tightest turn.
    pub turn_radius: f32,
    /// How hard it speeds up and brakes. The default is infinity.
    pub acceleration: PerSecond<PerSecond>,
    /// Its speed on its tightest circle, which implies its grip. The default is infinity.
    pub corner_speed: PerSecond,
    /// How near it must pass to each waypoint. At zero, that is its turning radius.
    pub waypoint_radius: f32,
    /// What it does at the last point.
    pub route_end: Choice<RouteEnd>,
    /// It keeps to the plane that it starts in. Set it to Z in 2D, to up for a car, or to NONE.
    pub ignored_axis: Choice<Axis>,
    /// How far it keeps from walls and from traffic: its own radius.
    pub clearance: f32,
    /// The most sideways acceleration that it corners with. Give this or a corner speed. The default is infinity.
    pub grip: PerSecond<PerSecond>,
    /// Its top speed backward. At zero, that is 0.4 of its top speed.
    pub reverse_speed: PerSecond,
    /// It only goes forward, as a plane does.
    pub never_reverses: Flag,
    /// The kind of physics body that it drives, if it is given one.
    pub chassis: Choice<Chassis>,
    /// The most that a ship's or a hovercraft's rate of turn changes in a second. At zero, that is two whole turns.
    pub turn_acceleration: PerSecond<PerSecond<Radians>>,
}

options!(VehicleSettings, trueshot_default_vehicle_settings);

/// Its defaults.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_default_vehicle_settings() -> VehicleSettings {
    VehicleSettings {
        mark: MARK,
        acceleration: NO_LIMIT,
        corner_speed: NO_LIMIT,
        grip: NO_LIMIT,
        ignored_axis: Choice::UNSET,
        ..VehicleSettings::default()
    }
}

/// How a vehicle stands.
#[repr(C)]
pub struct VehiclePose {
    /// Where it is.
    pub position: Vec3,
    /// The unit vector along its nose.
    pub direction: Vec3,
    /// How fast it is going.
    pub speed: f32,
    /// After a step, the index of the point that it is heading for.
    pub next_waypoint: u32,
    /// After a step, whether it is at or past the last point.
    pub has_arrived: Flag,
}

state!(Vehicle, "vehicle", Built);

pub(crate) type Built = ts::Vehicle<Vec3>;

fn drive(
    vehicle: InOut<Vehicle>,
    pose: Out<VehiclePose>,
    drive: impl FnOnce(&mut Built) -> Result<(u32, bool), Failure>,
) -> Status {
    guarded(|| {
        let pose = pose.place("pose")?;
        let it = vehicle.live()?;
        let (next_waypoint, has_arrived) = drive(it)?;
        let has_arrived = Flag::new(has_arrived);
        pose.write(VehiclePose {
            position: it.position(),
            direction: it.direction(),
            speed: it.speed(),
            next_waypoint,
            has_arrived,
        });
        Ok(())
    })
}

/// Makes a vehicle that stands at a position, pointing along a direction.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_vehicle_init(
    settings: In<VehicleSettings>,
    position: Vec3,
    direction: Vec3,
    vehicle: Out<Vehicle>,
) -> Status {
    guarded(|| {
        let it = settings.options("settings")?;
        let never_reverses = it.never_reverses.is_set();
        Failure::unless(
            !never_reverses || it.reverse_speed == 0.0,
            "reverse_speed",
            "cannot be combined with never_reverses",
        )?;
        let kinds = [
            ts::Chassis::Car,
            ts::Chassis::Tank,
            ts::Chassis::Ship,
            ts::Chassis::Hover,
        ];
        let mut built = Built::new(position, direction, it.max_speed, it.turn_radius)
            .with_route_end(it.route_end.pick(
                "route_end",
                &[
                    ts::RouteEnd::Stop,
                    ts::RouteEnd::Loop,
                    ts::RouteEnd::DriveOn,
                ],
            )?)
            .with_clearance(it.clearance)
            .with_chassis(it.chassis.pick("chassis", &kinds)?)
            .maybe(limit(it.grip), Built::with_grip)
            .maybe(
                given(it.reverse_speed).or(never_reverses.then_some(0.0)),
                Built::with_reverse_speed,
            )
            .maybe(
                given(it.turn_acceleration).map(Into::into),
                Built::with_turn_acceleration,
            )
            .maybe(limit(it.acceleration), Built::with_acceleration)
            .maybe(limit(it.corner_speed), Built::with_corner_speed)
            .maybe(given(it.waypoint_radius), Built::with_waypoint_radius)
            .maybe(it.ignored_axis.axis()?, Built::with_ignored_axis);
        // A step of no time only checks.
        built.flee(position, 0.0)?;
        vehicle.start(built)
    })
}

/// Drives along a route for dt seconds. Pass the route to every step.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_vehicle_step(
    vehicle: InOut<Vehicle>,
    route: Items<Vec3>,
    count: u32,
    dt: f32,
    pose: Out<VehiclePose>,
) -> Status {
    drive(vehicle, pose, |vehicle| {
        Ok(progress(
            vehicle.step(route.slice(count, "route")?, frame(dt)?)?,
            count,
        ))
    })
}

/// Like trueshot_vehicle_step, and drives round the walls that the ray cast finds. It is blocked
/// while it stands before a wall and looks for a way round.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_vehicle_step_with_walls(
    vehicle: InOut<Vehicle>,
    route: Items<Vec3>,
    count: u32,
    dt: f32,
    cast: RayCast,
    user: User,
    pose: Out<VehiclePose>,
    is_blocked: Out<Flag>,
) -> Status {
    drive(vehicle, pose, |vehicle| {
        let is_blocked = is_blocked.place("is_blocked")?;
        let route = route.slice(count, "route")?;
        let status = match caster(cast, user) {
            Some(cast) => vehicle.step_with_walls(route, frame(dt)?, cast)?,
            None => vehicle.step(route, frame(dt)?)?,
        };
        is_blocked.write(Flag::new(matches!(status, ts::VehicleStatus::Blocked(_))));
        Ok(progress(status, count))
    })
}

/// The next waypoint, and whether it has arrived.
fn progress(status: ts::VehicleStatus, count: u32) -> (u32, bool) {
    match status {
        ts::VehicleStatus::HeadingFor(index) | ts::VehicleStatus::Blocked(index) => {
            (index as u32, false)
        }
        _ => (count, true),
    }
}

/// Drives away from a threat for dt seconds. It keeps its place in the route.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_vehicle_flee(
    vehicle: InOut<Vehicle>,
    threat: Vec3,
    dt: f32,
    pose: Out<VehiclePose>,
) -> Status {
    drive(vehicle, pose, |vehicle| {
        Ok(vehicle.flee(threat, frame(dt)?).map(|()| (0, false))?)
    })
}

/// Makes a vehicle head for the point with this index next, as when the route has changed. From 0, it joins the route where it is.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_vehicle_head_for(vehicle: InOut<Vehicle>, index: u32) -> Status {
    guarded(|| vehicle.live().map(|it| it.head_for(index as usize)))
}
