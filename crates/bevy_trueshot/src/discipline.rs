use bevy_ecs::prelude::*;
use bevy_math::Vec3;
use bevy_reflect::prelude::*;
use trueshot::Obstacle;

/// Makes a [`Weapon`](crate::Weapon) hold fire unless its shot misses its team's
/// [`Ally`](crate::Ally)s and the [`Walls`](crate::Walls), as a [`Sentry`](crate::Sentry) always does.
#[derive(Component, Reflect, Clone, Copy, Debug, Default, PartialEq)]
#[reflect(Component, Default)]
pub struct Discipline {
    /// The shot's own radius.
    pub shot_radius: f32,
    /// No part of an ally may be this near to the shot when it hits.
    pub blast_radius: f32,
    /// The shot must also miss the allies for this many seconds after it should have hit.
    pub overshoot: f32,
}

/// Sent in every step in which a shot would hit its target, but something is in the way.
#[derive(Message, Clone, Copy, Debug)]
#[non_exhaustive]
pub struct FireHeld {
    /// The entity with the [`Sentry`](crate::Sentry) or the [`Weapon`](crate::Weapon).
    pub turret: Entity,
    /// What kind of thing is in the way.
    pub obstacle: Obstacle<Vec3>,
    /// Who, if it is an ally.
    pub ally: Option<Entity>,
}
