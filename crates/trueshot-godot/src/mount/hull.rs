//! A mount whose turning part is a rigid body, which a torque turns. Its gun is fixed to that.

use crate::engine::body::{Dynamics, is_dynamic};
use crate::engine::settings::Settings;
use crate::engine::spatial::Spatial;
use crate::engine::vectors::{Space, V, vector};
use godot::prelude::*;
use trueshot::{Angle, Axis, Error, Helm, Joint, Turret};

/// Within this many radians of its heading, it is on target.
const ON_TARGET: f32 = 0.005;

pub struct Hull {
    node: Spatial,
    helm: Helm,
    /// The mount as it would be on a pivot, to choose a target by.
    pub free: Turret<V>,
    /// Where it wants to point on this tick.
    pub heading: Option<V>,
}

impl Hull {
    /// Also gives the turret to use in place of `free`. A body with an arc, or whose rotation is locked, is posed as any node is.
    pub fn of(mount: &Spatial, free: Turret<V>, dt: f32) -> Option<(Self, Turret<V>)> {
        let it = Settings(mount.node());
        let node = it.node("yaw_node").unwrap_or_else(|| mount.again());
        let (yaw, pitch, fixed) = (
            free.yaw_joint(),
            free.pitch_joint(),
            Joint::new(Angle::ZERO),
        );
        let has_own_pitch = it.node("pitch_node").is_some_and(|it| it.id() != node.id());
        let [low, high] = ["pitch_min", "pitch_max"].map(|end| it.number(end));
        let is_level = mount.space() == Space::Flat || has_own_pitch || [low, high] == [0.0; 2];
        let tumbles = high - low > std::f32::consts::PI - 1e-3;
        if !is_dynamic(&node)
            || Settings(node.node()).flag("lock_rotation")
            || yaw.limits().is_some()
            || !(is_level || tumbles)
        {
            return None;
        }
        let at_once = Angle::radians(yaw.max_rate().to_radians().max(f32::MIN_POSITIVE) / dt);
        let helm = Helm::new(yaw.acceleration().unwrap_or(at_once)).with_max_rate(yaw.max_rate());
        let helm = if is_level {
            helm.with_ignored_axis(mount.space().pick(Axis::Z, Axis::Y))
        } else {
            helm.with_upright([0.0, 1.0, 0.0])
        };
        let turret = Turret::yaw_pitch(
            free.axes(),
            fixed,
            if has_own_pitch { pitch } else { fixed },
        );
        Some((
            Self {
                node,
                helm,
                free,
                heading: None,
            },
            turret,
        ))
    }

    pub fn is_whole(&self) -> bool {
        self.node.is_in_tree() && is_dynamic(&self.node)
    }

    /// Says whether it points along its heading. `deck` is its frame.
    pub fn turn(&mut self, deck: Basis, dt: f32) -> Result<bool, Error> {
        let axes = [self.node.space().forward(), self.node.space().up()].map(|it| deck * it);
        if let Some(mut dynamics) = Some(&self.node)
            .filter(|it| it.is_in_tree())
            .and_then(Dynamics::of)
        {
            let torque = self.helm.face(
                dynamics.motion(self.node.position(), axes),
                self.heading.unwrap_or_default(),
                dt,
            )?;
            dynamics.turn(torque.in_3d());
        }
        Ok(self
            .heading
            .is_some_and(|it| vector(it).distance_to(axes[0]) < ON_TARGET))
    }
}
