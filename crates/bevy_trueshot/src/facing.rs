use crate::{Driven, Sight};
use bevy_ecs::prelude::*;
use bevy_math::{Quat, Vec2, Vec3};
use bevy_reflect::prelude::*;
use bevy_time::Time;
use bevy_transform::prelude::*;
use serde::{Deserialize, Serialize};
use trueshot::{Angle, Axis, Convention, Error, Helm, direction};

/// Which way an entity's art points when it is not rotated.
#[derive(Reflect, Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Model {
    /// In 3D: along -z, with y up. A glTF model faces +z, so put it on a child that is turned half
    /// a turn.
    #[default]
    Mesh,
    /// In 2D: along this direction. It turns only about z, and keeps its z.
    Sprite(Vec2),
}

impl Model {
    pub(crate) fn forward(self) -> Vec3 {
        match self {
            Self::Mesh => Vec3::NEG_Z,
            Self::Sprite(art) => art.extend(0.0),
        }
    }

    /// `direction` is in the parent's space.
    pub(crate) fn point(self, transform: &mut Transform, direction: Vec3) {
        match self {
            Self::Mesh => transform.look_to(direction, Vec3::Y),
            Self::Sprite(art) => {
                let rotation = Convention::BEVY
                    .with_art_facing(art)
                    .facing(Vec2::ZERO, direction.truncate());
                transform.rotation = rotation.map_or(transform.rotation, Quat::from_rotation_z);
            }
        }
    }

    /// Both are in the world.
    pub(crate) fn place(
        self,
        transform: &mut Transform,
        parent: &GlobalTransform,
        position: Vec3,
        direction: Vec3,
    ) {
        let inverse = parent.affine().inverse();
        // A parent with no size has no inverse.
        if inverse.is_finite() {
            transform.translation = inverse.transform_point3(position);
            self.point(transform, inverse.transform_vector3(direction));
        }
    }
}

/// Turns an entity toward its [`AimAt`](crate::AimAt), at a limited rate.
#[derive(Component, Reflect, Clone, Copy, Debug, PartialEq)]
#[reflect(Component)]
#[require(Sight)]
pub struct Facing {
    radians_per_second: f32,
    #[reflect(default)]
    acceleration: Option<f32>,
    model: Model,
}

impl Facing {
    /// It turns by at most `turn_rate` a second.
    pub fn new(turn_rate: Angle, model: Model) -> Self {
        Self {
            radians_per_second: turn_rate.to_radians(),
            acceleration: None,
            model,
        }
    }

    /// For one that is [`Driven`]: the most that its rate of turn changes in a second. By default that is at once.
    #[must_use]
    pub fn with_acceleration(self, acceleration: Angle) -> Self {
        Self {
            acceleration: Some(acceleration.to_radians()),
            ..self
        }
    }

    fn torque(
        &self,
        body: &mut Driven,
        place: GlobalTransform,
        goal: Vec3,
        dt: f32,
    ) -> Result<Vec3, Error> {
        let at_once = self.radians_per_second.max(f32::MIN_POSITIVE) / dt;
        let new = Helm::new(Angle::radians(self.acceleration.unwrap_or(at_once)))
            .with_max_rate(Angle::radians(self.radians_per_second));
        let new = if self.model == Model::Mesh {
            new.with_upright(Vec3::Y)
        } else {
            new.with_ignored_axis(Axis::Z)
        };
        let is_same = |it: &Helm| {
            (it.acceleration(), it.max_rate(), it.ignored_axis())
                == (new.acceleration(), new.max_rate(), new.ignored_axis())
        };
        let (motion, helm) = (
            body.motion(place, self.model),
            body.helm.filter(is_same).unwrap_or(new),
        );
        Ok(body.helm.insert(helm).face(motion, goal, dt)?.in_3d())
    }

    fn turned(&self, nose: Vec3, goal: Vec3, dt: f32) -> Result<Vec3, Error> {
        let step = Angle::radians(self.radians_per_second) * dt;
        match self.model {
            Model::Mesh => direction::try_turn_toward(nose, goal, step),
            Model::Sprite(_) => {
                Ok(direction::try_turn_toward(nose.truncate(), goal.truncate(), step)?.extend(0.0))
            }
        }
    }
}

pub(crate) fn turn(
    time: Res<Time>,
    mut facers: Query<(
        Entity,
        &Facing,
        &mut Sight,
        &mut Transform,
        Option<&mut Driven>,
    )>,
) {
    for (entity, facing, mut sight, mut transform, driven) in &mut facers {
        if let Some(mut body) = driven {
            let place = sight.parent.mul_transform(*transform);
            let goal = body
                .heading
                .or(sight.target.map(|it| it.position() - place.translation()));
            // With nothing to face, a driver has the helm.
            if let Some(goal) = goal.filter(|_| time.delta_secs() > 0.0) {
                let torque = facing.torque(&mut body, place, goal, time.delta_secs());
                body.facing_torque = sight.checked(entity, torque);
            }
            continue;
        }
        let Some(target) = sight.target else { continue };
        let goal = sight
            .parent
            .affine()
            .inverse()
            .transform_point3(target.position())
            - transform.translation;
        let turned = facing.turned(
            transform.rotation * facing.model.forward(),
            goal,
            time.delta_secs(),
        );
        if let Some(direction) = sight.checked(entity, turned) {
            facing.model.point(&mut transform, direction);
        }
    }
}
