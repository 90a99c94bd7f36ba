//! What a physics body says of its own motion.

use crate::engine::name;
use crate::engine::nodes::{carrier, is_a};
use crate::engine::spatial::Spatial;
use crate::engine::vectors::{Space, V, read, vector};
use crate::engine::weather::physics_server;
use godot::prelude::*;
use trueshot::{Sighting, Target};

/// A body is free if the engine's own forces explain all but this share of its change of velocity.
const UNEXPLAINED: f32 = 0.05;

pub struct Body {
    node: Gd<Node>,
    space: Space,
    is_rigid: bool,
    velocity: Vector3,
    /// While nothing else pushes it: its gravity, its damping and the tick.
    coasting: Option<(Vector3, f32, f32)>,
}

impl Body {
    pub fn carrying(part: &Spatial) -> Option<Self> {
        let (space, node) = (part.space(), carrier(part.handle(), part.space())?);
        let is_rigid = is_a(&node, space, "RigidBody");
        let mut it = Self {
            node,
            space,
            is_rigid,
            velocity: Vector3::ZERO,
            coasting: None,
        };
        it.velocity = (is_rigid || is_a(&it.node, space, "CharacterBody")).then(|| it.claim())?;
        Some(it)
    }

    fn claim(&mut self) -> Vector3 {
        vector(read(&match self.is_rigid {
            true => self.node.get(name!("linear_velocity")),
            false => self.node.call(name!("get_real_velocity"), &[]),
        }))
    }

    /// For a tick in which the watched node `moved` so far. `None` once it has been freed.
    pub fn sampled(mut self, moved: Vector3, dt: f32) -> Option<Self> {
        if !self.node.is_instance_valid() {
            return None;
        }
        let before = self.velocity;
        self.velocity = self.claim();
        let change = self.velocity.distance_to(before);
        let is_carried = moved.distance_to(self.velocity * dt) < UNEXPLAINED * moved.length();
        let forces = (self.is_rigid && change > 0.0 && is_carried)
            .then(|| self.forces())
            .flatten();
        self.coasting = forces
            .map(|(gravity, damping)| (gravity, damping, dt))
            .filter(|&(gravity, damping, _)| {
                let if_free = before * (1.0 - damping * dt) + gravity * dt;
                damping * dt < 1.0 && self.velocity.distance_to(if_free) < UNEXPLAINED * change
            });
        Some(self)
    }

    fn forces(&mut self) -> Option<(Vector3, f32)> {
        let rid = self.node.call(name!("get_rid"), &[]);
        let state: Gd<Object> = physics_server(self.space)?
            .call(name!("body_get_direct_state"), &[rid])
            .try_to()
            .ok()?;
        Some((
            vector(read(&state.get(name!("total_gravity")))),
            state.get(name!("total_linear_damp")).try_to().ok()?,
        ))
    }

    /// A free body is described by the smooth motion that passes through each of the engine's ticks.
    ///
    /// A tick is v = r·v + g·dt, then x += v·dt, with r = 1 - c·dt. The smooth damping is
    /// k = -ln(r)/dt. Both tend to the velocity g/c, and the rest of the velocity carries the body
    /// as far if it is scaled by r·k/c. As c tends to zero, that adds g·dt/2 to the velocity.
    pub fn sighting(&self, position: Vector3) -> Sighting<'static, V> {
        let Some((gravity, damping, dt)) = self.coasting else {
            return Sighting::at(position.to_array()).with_velocity(self.velocity.to_array());
        };
        let [damping, dt] = [damping, dt].map(f64::from);
        let left = 1.0 - damping * dt;
        let (ratio, lead) = if damping * dt < 1e-6 {
            (1.0, dt / 2.0)
        } else {
            let ratio = -libm::log1p(-damping * dt) / (damping * dt);
            (ratio, (1.0 - left * ratio) / damping)
        };
        let velocity = self.velocity * (left * ratio) as f32 + gravity * lead as f32;
        let target = Target::at(position.to_array()).with_velocity(velocity.to_array());
        let target = target.with_acceleration((gravity * ratio as f32).to_array());
        Sighting::known(target.with_damping((damping * ratio) as f32))
    }
}
