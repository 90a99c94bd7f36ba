use crate::{Model, Sight};
use bevy_ecs::prelude::*;
use bevy_math::Vec3;
use bevy_reflect::prelude::*;
use bevy_transform::prelude::*;
use trueshot::{BodyMotion, Controls, Helm};

/// Marks an entity that physics moves. Its [`Driver`](crate::Driver) or [`Facing`](crate::Facing) leaves its `Transform`
/// alone, and says here what to apply. Copy the body's velocities in before the plug-in's systems.
#[derive(Component, Reflect, Clone, Copy, Debug, Default)]
#[reflect(Component, Default)]
pub struct Driven {
    /// In the world, per second.
    pub velocity: Vec3,
    /// In radians a second about each of the world's axes.
    pub angular_velocity: Vec3,
    #[reflect(ignore)]
    pub(crate) controls: Option<Controls<Vec3>>,
    #[reflect(ignore)]
    pub(crate) facing_torque: Option<Vec3>,
    #[reflect(ignore)]
    pub(crate) helm: Option<Helm>,
    /// Where a gun that is fixed to it wants its nose.
    #[reflect(ignore)]
    pub(crate) heading: Option<Vec3>,
}

impl Driven {
    /// Its driver's steering, pedals and tracks for this tick.
    pub fn controls(&self) -> Option<Controls<Vec3>> {
        self.controls
    }

    /// The acceleration to give a ship or a hovercraft on this tick.
    pub fn thrust(&self) -> Vec3 {
        self.controls.map_or(Vec3::ZERO, |it| it.thrust)
    }

    /// The angular acceleration to give it on this tick: its facing's, or else its driver's.
    pub fn torque(&self) -> Vec3 {
        self.facing_torque
            .or(self.controls.map(|it| it.torque.in_3d()))
            .unwrap_or_default()
    }

    pub(crate) fn motion(&self, place: GlobalTransform, model: Model) -> BodyMotion<Vec3> {
        BodyMotion::new(
            place.translation(),
            place.affine().transform_vector3(model.forward()),
            self.velocity,
        )
        .with_angular_velocity(self.angular_velocity)
        .with_up(
            place.rotation()
                * if model == Model::Mesh {
                    Vec3::Y
                } else {
                    Vec3::Z
                },
        )
    }
}

/// Starts a tick, with what its guns wanted on the last one.
pub(crate) fn reset(mut bodies: Query<(&mut Driven, Option<&Children>)>, guns: Query<&Sight>) {
    for (mut body, children) in &mut bodies {
        let heading = guns
            .iter_many(children.into_iter().flatten())
            .find_map(|it| it.heading);
        (body.controls, body.facing_torque, body.heading) = (None, None, heading);
    }
}
