//! The physics body that a follower drives.

use crate::engine::body::{Dynamics, is_dynamic};
use crate::engine::name;
use crate::engine::nodes::is_a;
use crate::engine::settings::Settings;
use crate::engine::spatial::Spatial;
use crate::engine::vectors::{V, read, vector};
use crate::stage::Stage;
use godot::prelude::*;
use trueshot::{BodyMotion, Chassis, Error, Trip, Vehicle, VehicleStatus};

/// What a `VehicleBody3D` gets by default: a sports car's acceleration and braking in m/s², and its widest steering in radians.
const POWER: f32 = 6.0;
const BRAKING: f32 = 10.0;
const FULL_LOCK: f32 = 0.6;

pub struct Hull {
    pub node: Spatial,
    pub chassis: Chassis,
    has_wheels: bool,
}

impl Hull {
    /// The follower itself, or else its parent, unless it has a model of its own to move and no chassis.
    pub fn of(follower: &Spatial) -> Result<Option<Self>, &'static str> {
        let chosen = [Chassis::Car, Chassis::Tank, Chassis::Ship, Chassis::Hover]
            .get((Settings(follower.node()).index("chassis") - 1) as usize)
            .copied();
        let parent = follower
            .node()
            .get_parent()
            .and_then(Spatial::of)
            .filter(|_| chosen.is_some() || follower.node().get_child_count() == 0);
        let is_scripted = matches!(chosen, Some(Chassis::Car | Chassis::Tank));
        let will_do = |it: &Spatial| {
            is_dynamic(it) || is_scripted && is_a(it.node(), it.space(), "CharacterBody")
        };
        let Some(node) = [Some(follower.again()), parent]
            .into_iter()
            .flatten()
            .find(will_do)
        else {
            return chosen.map_or(Ok(None), |_| Err("Its Chassis needs a body: a RigidBody, or for a car or a tank a CharacterBody, as it or its parent."));
        };
        let has_wheels = node.node().is_class("VehicleBody3D");
        Ok(Some(Self {
            node,
            chassis: chosen.unwrap_or(if has_wheels {
                Chassis::Car
            } else {
                Chassis::Hover
            }),
            has_wheels,
        }))
    }

    pub fn drive(
        &self,
        vehicle: &mut Vehicle<V>,
        trip: Trip<'_, V>,
        follower: &Spatial,
        dt: f32,
    ) -> Result<VehicleStatus, Error> {
        let (space, Transform3D { basis, origin }) = (self.node.space(), self.node.transform());
        let nose = if self.has_wheels {
            basis * Vector3::MODEL_FRONT
        } else {
            follower.transform().basis * space.forward()
        };
        let mut dynamics = Some(&self.node)
            .filter(|it| is_dynamic(it))
            .and_then(Dynamics::of);
        let motion = match &dynamics {
            Some(it) => it.motion(origin, [nose, basis * space.up()]),
            None => BodyMotion::new(
                origin.to_array(),
                nose.to_array(),
                read(&self.node.node().get(name!("velocity"))),
            ),
        };
        let controls = vehicle.drive(motion, trip, dt)?;
        match (self.chassis, &mut dynamics) {
            (Chassis::Car | Chassis::Tank, _) => self.obey(
                follower,
                [controls.steering, controls.throttle, controls.brake],
                controls.tracks,
                dt,
            ),
            (_, Some(dynamics)) => {
                // One that keeps to its height rests on the ground, and any other flies.
                let lift = if vehicle.ignored_axis() == Some(trueshot::Axis::Y) {
                    Vector3::ZERO
                } else {
                    -dynamics.gravity()
                };
                dynamics.accelerate(vector(controls.thrust) + lift);
                dynamics.turn(controls.torque.in_3d());
            }
            _ => {}
        }
        Ok(controls.status)
    }

    /// With nowhere to go, a car brakes.
    pub fn idle(&self, follower: &Spatial, dt: f32) {
        self.obey(follower, [0.0, 0.0, 1.0], [0.0; 2], dt);
    }

    fn obey(&self, follower: &Spatial, levers: [f32; 3], tracks: [f32; 2], dt: f32) {
        let stage = Stage::of(follower.node());
        match self.chassis {
            Chassis::Tank => stage.emit(follower.id(), name!("tracks_set"), move || {
                tracks.map(|it| it.to_variant())
            }),
            Chassis::Car
                if self.has_wheels
                    && follower
                        .node()
                        .get_signal_connection_list(name!("steered"))
                        .is_empty() =>
            {
                let (body, power) = (
                    self.node.id(),
                    Settings(follower.node()).option(POWER, "acceleration", |_, given| given),
                );
                // After the game's scripts, which may set the same from the keyboard.
                stage.later(move |_| {
                    Gd::try_from_instance_id(body)
                        .into_iter()
                        .for_each(|it| turn_wheels(it, levers, power, dt))
                })
            }
            Chassis::Car => stage.emit(follower.id(), name!("steered"), move || {
                levers.map(|it| it.to_variant())
            }),
            _ => {}
        }
    }
}

/// Godot's engine force is for each driven wheel, and its brake is an impulse for each wheel and tick.
fn turn_wheels(mut body: Gd<Node>, [steering, throttle, brake]: [f32; 3], power: f32, dt: f32) {
    let wheels: Vec<_> = body
        .get_children()
        .iter_shared()
        .filter(|it| it.is_class("VehicleWheel3D"))
        .collect();
    let driven = wheels
        .iter()
        .filter(|it| Settings(it).flag("use_as_traction"))
        .count();
    let mass = Settings(&body).number("mass");
    body.set(name!("steering"), &(steering * FULL_LOCK).to_variant());
    body.set(
        name!("engine_force"),
        &(throttle * mass * power / driven.max(1) as f32).to_variant(),
    );
    body.set(
        name!("brake"),
        &(brake * mass * BRAKING.max(power) * dt / wheels.len().max(1) as f32).to_variant(),
    );
}
