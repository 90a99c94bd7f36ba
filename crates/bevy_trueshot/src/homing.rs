use crate::{Habits, Model, Route, Sight};
use bevy_ecs::prelude::*;
use bevy_ecs::system::{StaticSystemParam, SystemParam, SystemParamItem};
use bevy_math::Vec3;
use bevy_reflect::prelude::*;
use bevy_time::Time;
use bevy_transform::prelude::*;
use serde::{Deserialize, Serialize};
use trueshot::{Axis, Launcher, Missile, MissileStatus, Ray, WallHit};

/// Flies an entity to its [`AimAt`](crate::AimAt), by way of any [`Route`]. It stops where its
/// flight ends.
#[derive(Component, Reflect, Clone, Copy, Debug, Serialize, Deserialize)]
#[reflect(Component, Clone, Serialize, Deserialize)]
#[require(Sight)]
pub struct Homing {
    /// Its flight, in the world's coordinates.
    pub missile: Missile<Vec3>,
    pub(crate) model: Model,
}

impl Homing {
    /// Flies a missile that a [`Sentry`](crate::Sentry) has [launched](trueshot::Fired::missile).
    pub fn launched(missile: Missile<Vec3>, model: Model) -> Self {
        if model == Model::Mesh || missile.launcher().ignored_axis() == Some(Axis::Z) {
            return Self { missile, model };
        }
        Self::new(
            missile.launcher(),
            missile.position(),
            missile.direction(),
            model,
        )
    }

    /// Launches a missile from a position in the world.
    pub fn new(launcher: Launcher, position: Vec3, direction: Vec3, model: Model) -> Self {
        let launcher = if model == Model::Mesh {
            launcher
        } else {
            launcher.with_ignored_axis(Axis::Z)
        };
        Self {
            missile: launcher.launch(position, direction),
            model,
        }
    }
}

/// Sent once, when a missile hits its target.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct MissileHit {
    /// The entity with the [`Homing`].
    pub missile: Entity,
    /// What it hit.
    pub target: Entity,
    /// Where the missile was then.
    pub position: Vec3,
}

/// Sent once, when a missile's flight ends with no hit.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct MissileLost {
    /// The entity with the [`Homing`].
    pub missile: Entity,
    /// Whether it hit a wall or expired.
    pub status: MissileStatus,
}

/// The game's collision world. Implement it for a system parameter, and name that in
/// [`with_walls`](crate::TrueshotPlugin::with_walls).
pub trait Walls {
    /// The distance to the first wall along `ray`, leaving out the missile and its target. A turret
    /// or a [`Driver`](crate::Driver) asks too, in the missile's place.
    fn cast(&mut self, ray: Ray<Vec3>, missile: Entity, target: Option<Entity>) -> Option<f32>;

    /// The same ray cast, in a form that threads can share. Without it, sentries among walls run on one thread.
    fn shared(&self) -> Option<impl Fn(Ray<Vec3>, Entity, Option<Entity>) -> Option<f32> + Sync>
    where
        Self: Sized,
    {
        None::<fn(Ray<Vec3>, Entity, Option<Entity>) -> Option<f32>>
    }

    /// The velocity of the wall that the last cast found, if it is known. A missile then gets past doors and lifts more surely.
    fn wall_velocity(&self) -> Option<Vec3> {
        None
    }

    /// Whether this missile is in open space, which is quicker.
    fn are_ignored_by(&self, _missile: Entity) -> bool {
        false
    }
}

impl Walls for () {
    fn cast(&mut self, _: Ray<Vec3>, _: Entity, _: Option<Entity>) -> Option<f32> {
        None
    }

    fn are_ignored_by(&self, _: Entity) -> bool {
        true
    }
}

/// It leaves the transforms to [`place`], so that the walls can read them.
pub(crate) fn fly<W: SystemParam + 'static>(
    time: Res<Time>,
    mut walls: StaticSystemParam<W>,
    mut missiles: Query<(Entity, &mut Homing, &mut Sight, Option<&Route>)>,
    habits: Query<&Habits>,
    (mut hits, mut losses): (MessageWriter<MissileHit>, MessageWriter<MissileLost>),
) where
    for<'w, 's> SystemParamItem<'w, 's, W>: Walls,
{
    for (entity, mut homing, mut sight, route) in &mut missiles {
        if homing.missile.status() != MissileStatus::Flying {
            continue;
        }
        let missile = &mut homing.missile;
        let dt = time.delta_secs();
        let habits = sight.entity.and_then(|it| habits.get(it).ok());
        let result = route
            .map_or(Ok(()), |route| missile.follow(&route.0))
            .and_then(|()| habits.map_or(Ok(()), |it| missile.heed(it.learner())))
            .and_then(|()| match walls.are_ignored_by(entity) {
                true => missile.step(sight.target, dt),
                false => missile.step_with_moving_walls(sight.target, dt, |ray| {
                    let hit = WallHit::at(walls.cast(ray, entity, sight.entity)?);
                    Some(
                        walls
                            .wall_velocity()
                            .map_or(hit, |it| hit.with_velocity(it)),
                    )
                }),
            });
        match (sight.checked(entity, result), sight.entity) {
            (None | Some(MissileStatus::Flying), _) => {}
            (Some(MissileStatus::Hit), Some(target)) => {
                _ = hits.write(MissileHit {
                    missile: entity,
                    target,
                    position: missile.position(),
                })
            }
            (Some(status), _) => {
                _ = losses.write(MissileLost {
                    missile: entity,
                    status,
                })
            }
        }
    }
}

pub(crate) fn place(mut missiles: Query<(&Homing, &Sight, &mut Transform), Changed<Homing>>) {
    for (Homing { missile, model }, sight, mut transform) in missiles
        .iter_mut()
        .filter(|(_, sight, _)| sight.error().is_none())
    {
        model.place(
            &mut transform,
            &sight.parent,
            missile.position(),
            missile.direction(),
        );
    }
}
