//! A vehicle, which drives in steps.

use super::abi::{check, checked, made};
use super::options::Options;
use super::units::unit;
use super::{Game, Outcome};
use crate::pointers::{In, InOut, Items, Out};
use crate::state::State;
use crate::values::{Choice, Flag, Vec3};
use crate::vehicle::{
    RouteEnd, Vehicle, VehicleSettings, trueshot_default_vehicle_settings,
    trueshot_vehicle_head_for, trueshot_vehicle_init, trueshot_vehicle_step,
    trueshot_vehicle_step_with_walls,
};

pub struct Driving {
    pub vehicle: Vehicle,
    /// It is not known after loading.
    pub route: Option<Vec<Vec3>>,
}

/// All that the game can change of it.
fn outline(vehicle: &Vehicle) -> Outcome<impl PartialEq + use<>> {
    let it = checked(vehicle.live())?;
    let limits = [it.max_speed(), it.turn_radius(), it.clearance()];
    let options = [
        it.acceleration(),
        it.corner_speed(),
        it.waypoint_radius(),
        it.grip(),
        it.reverse_speed(),
    ];
    Ok((it.position(), limits, options, it.route_end()))
}

impl Options {
    fn vehicle(&mut self, [max_speed, turn_radius]: [f64; 2]) -> Outcome<VehicleSettings> {
        let settings = VehicleSettings {
            max_speed: max_speed as f32,
            turn_radius: turn_radius as f32,
            ignored_axis: Choice::FLAT,
            ..trueshot_default_vehicle_settings()
        };
        let mut settings = self.fill(settings, 1.0)?;
        if self.take("drives_on")?.is_some_and(|it| it > 0.5) {
            if settings.route_end.number() != RouteEnd::Stop as u32 {
                return Err("loops cannot be combined with drives_on".into());
            }
            settings.route_end = Choice::new(RouteEnd::DriveOn as u32);
        }
        self.refuse_the_rest().map(|()| settings)
    }
}

impl Game {
    pub fn drive(&mut self, position: Vec3, direction: f64, limits: [f64; 2]) -> Outcome {
        let Self {
            call,
            room,
            instances,
            answer,
        } = self;
        let (settings, direction) = (call.options.vehicle(limits)?, unit(direction, "direction")?);
        let mut vehicle =
            made(|out| trueshot_vehicle_init(In::of(&settings), position, direction, out))?;
        let (route, count) = (Items::of(&call.points), call.points.len() as u32);
        let kept = &mut instances.entry(call.caller).or_default().vehicle;
        if let Some(kept) = kept {
            let mut old = kept.vehicle;
            if kept.route.as_ref().is_some_and(|it| *it != call.points) {
                check(trueshot_vehicle_head_for(InOut::of(&mut old), 0))?;
            }
            if outline(&old)? == outline(&vehicle)? {
                vehicle = old;
            } else {
                // A step of no time only tells how it stands.
                let pose =
                    made(|out| trueshot_vehicle_step(InOut::of(&mut old), route, count, 0.0, out))?;
                let next = pose.next_waypoint.min(count.saturating_sub(1));
                check(trueshot_vehicle_head_for(InOut::of(&mut vehicle), next))?;
            }
        }
        let (terrain, mut is_blocked) = (
            room.walls.terrain(&call.walls, &[], call.caller),
            Flag::default(),
        );
        let (it, cast, user) = (InOut::of(&mut vehicle), terrain.callback(), terrain.user());
        let pose = made(|out| {
            trueshot_vehicle_step_with_walls(
                it,
                route,
                count,
                1.0,
                cast,
                user,
                out,
                Out::of(&mut is_blocked),
            )
        })?;
        *kept = Some(Driving {
            vehicle,
            route: Some(call.points.clone()),
        });
        let status = match (pose.has_arrived.is_set(), is_blocked.is_set()) {
            (true, _) => "arrived",
            (_, true) => "blocked",
            _ => "driving",
        };
        answer.pose(status, pose.position, pose.direction);
        Ok(())
    }
}
