//! Reads and pushes a physics body.

use super::name;
use super::nodes::is_a;
use super::spatial::Spatial;
use super::vectors::{Space, V, read, vector};
use godot::classes::Engine;
use godot::prelude::*;
use trueshot::BodyMotion;

/// Whether forces move it.
pub fn is_dynamic(node: &Spatial) -> bool {
    is_a(node.node(), node.space(), "RigidBody") && !node.node().get(name!("freeze")).booleanize()
}

/// A rigid body's state in the physics server, for this tick.
pub struct Dynamics(Gd<Object>, Space);

impl Dynamics {
    pub fn of(node: &Spatial) -> Option<Self> {
        let mut server = Engine::singleton().get_singleton(&node.space().class("PhysicsServer"))?;
        let rid = node.handle().call(name!("get_rid"), &[]);
        Some(Self(
            server
                .call(name!("body_get_direct_state"), &[rid])
                .try_to()
                .ok()?,
            node.space(),
        ))
    }

    pub fn motion(&self, position: Vector3, [nose, up]: [Vector3; 2]) -> BodyMotion<V> {
        let spin = self.0.get(name!("angular_velocity"));
        BodyMotion::new(
            position.to_array(),
            nose.to_array(),
            read(&self.0.get(name!("linear_velocity"))),
        )
        .with_angular_velocity(
            spin.try_to()
                .map_or_else(|_| read(&spin), |rate| [0.0, 0.0, rate]),
        )
        .with_up(up.to_array())
    }

    pub fn gravity(&self) -> Vector3 {
        vector(read(&self.0.get(name!("total_gravity"))))
    }

    pub fn accelerate(&mut self, acceleration: Vector3) {
        let force = acceleration / self.0.get(name!("inverse_mass")).try_to().unwrap_or(0.0);
        if force.is_finite() {
            self.0.call(
                name!("apply_central_force"),
                &[self.1.write(force.to_array())],
            );
        }
    }

    /// `torque` is for an inertia of one.
    pub fn turn(&mut self, torque: V) {
        let torque = match self.1 {
            Space::Flat => {
                Some(torque[2] / self.0.get(name!("inverse_inertia")).try_to().unwrap_or(0.0))
                    .filter(|it| it.is_finite())
                    .map(|it| it.to_variant())
            }
            Space::Solid => self
                .0
                .get(name!("inverse_inertia_tensor"))
                .try_to()
                .ok()
                .map(|it| (inertia(it) * vector(torque)).to_variant()),
        };
        if let Some(torque) = torque {
            self.0.call(name!("apply_torque"), &[torque]);
        }
    }
}

/// An axis that is locked has a row of zeros, and takes no torque.
fn inertia(mut inverse: Basis) -> Basis {
    let size = inverse
        .rows
        .iter()
        .map(|it| it.length())
        .fold(0.0, f32::max);
    for (row, axis) in inverse.rows.iter_mut().zip(Basis::IDENTITY.rows) {
        *row = if *row == Vector3::ZERO {
            axis
        } else {
            *row / size
        };
    }
    if size > 0.0 && inverse.determinant() != 0.0 {
        inverse.inverse() * (1.0 / size)
    } else {
        Basis::from_scale(Vector3::ZERO)
    }
}
