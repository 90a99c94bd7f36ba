//! Runs the core's sentries. It leaves the transforms alone, so that the walls can read them.

use crate::fleet::{Side, Teams};
use crate::watching::Known;
use crate::{Discipline, FireHeld, Mount, ReadyToFire, Senses, Sight, Walls, Weapon};
use bevy_ecs::entity::EntityHashMap;
use bevy_ecs::prelude::*;
use bevy_ecs::system::{StaticSystemParam, SystemParam, SystemParamItem};
use bevy_math::Vec3;
use bevy_reflect::prelude::*;
use bevy_time::Time;
use serde::{Deserialize, Serialize};
use std::cell::RefCell;
use trueshot::{Angle, Fired, Gun, Gunner, Hold, Obstacle, Orders, Scene};

/// A whole tower or enemy gun. It chooses among the entities of other teams that have a
/// [`Hitbox`](crate::Hitbox) or a [`Threat`](crate::Threat), or takes its [`AimAt`]. It sends
/// [`ShotFired`].
///
/// It turns the entity's [`Mount`]. With none, it fires from where the entity is, and turns nothing.
#[derive(Component, Reflect, Clone, Copy, Debug, Serialize, Deserialize)]
#[reflect(Component, Clone, Serialize, Deserialize)]
#[require(Sight)]
pub struct Sentry(pub trueshot::Sentry<Vec3>);

/// Sent for each shot that a [`Sentry`] fires, for the game to spawn.
#[derive(Message, Clone, Copy, Debug)]
#[non_exhaustive]
pub struct ShotFired {
    /// The entity with the [`Sentry`].
    pub turret: Entity,
    /// What it is meant for.
    pub target: Entity,
    /// Where to spawn it, and with what velocity, in the world.
    pub shot: Fired<Vec3>,
}

/// Narrows or ranks the targets of the [`Sentry`] on this entity. Those that are not listed are left alone.
#[derive(Component, Clone, Debug, Default)]
pub struct Scores(pub EntityHashMap<f32>);

/// The sentry behind a [`Weapon`]. It is always loaded, and always knows where its target is.
#[derive(Component, Clone)]
pub(crate) struct Trigger(trueshot::Sentry<Vec3>);

impl Default for Trigger {
    fn default() -> Self {
        let sentry = trueshot::Sentry::new(Gun::new(1.0)).with_reload(0.0);
        Self(sentry.with_sight_through_walls(true).with_memory(0.0))
    }
}

/// All that a sentry is lent but its targets.
#[derive(SystemParam)]
pub(crate) struct Surroundings<'w, 's, W: SystemParam + 'static> {
    pub time: Res<'w, Time>,
    pub walls: StaticSystemParam<'w, 's, W>,
    pub teams: Teams<'w, 's>,
    pub held: MessageWriter<'w, FireHeld>,
}

/// Runs a sentry on its mount, if it has one.
pub(crate) fn update(
    (turret, sight): (Entity, &mut Sight),
    (sentry, mut mount): (&mut trueshot::Sentry<Vec3>, Option<&mut Mount>),
    scene: &Scene<'_, Vec3>,
    dt: f32,
) -> Option<Orders<Vec3>> {
    if let Some(mount) = &mount {
        *sentry.turret_mut() = *mount.turret();
        if let Some(axis) = mount
            .ignored_axis()
            .filter(|&it| sentry.ignored_axis() != Some(it))
        {
            *sentry = sentry.with_ignored_axis(axis);
        }
    }
    let orders = sight.checked(turret, sentry.update(scene, dt))?;
    if let Some(mount) = &mut mount {
        *mount.turret_mut() = *sentry.turret();
    }
    sight.hold = orders.hold;
    Some(orders)
}

/// The message for one that is blocked.
pub(crate) fn held(turret: Entity, orders: &Orders<Vec3>, side: Option<&Side>) -> Option<FireHeld> {
    let Some(Hold::Blocked(obstacle)) = orders.hold else {
        return None;
    };
    let ally = match obstacle {
        Obstacle::Ally(index) | Obstacle::AllyInBlast(index) => side.map(|it| it.entities[index]),
        _ => None,
    };
    Some(FireHeld {
        turret,
        obstacle,
        ally,
    })
}

/// An inspector edits settings in place, and so leaves stale what is worked out from them.
pub(crate) fn take_edits(
    mut sentries: Query<(Entity, &mut Sentry, Has<Weapon>, Has<Discipline>), Changed<Sentry>>,
) {
    for (entity, mut sentry, has_weapon, has_discipline) in &mut sentries {
        if sentry.is_added() && (has_weapon || has_discipline) {
            log::warn!(
                "trueshot: {entity} has a Sentry, which takes the place of a Weapon and its Discipline"
            );
        }
        sentry.bypass_change_detection().0.refresh();
    }
}

/// Gives each sentry the gunner of its senses. One that has its own keeps that, unless they are changed.
pub(crate) fn take_senses(
    mut armed: Query<
        (Ref<Senses>, AnyOf<(&mut Sentry, &mut Trigger)>),
        Or<(Changed<Senses>, Added<Sentry>, Added<Trigger>)>,
    >,
) {
    for (senses, (sentry, trigger)) in &mut armed {
        let is_edited = senses.is_changed() && !senses.is_added();
        if senses.gunner == Gunner::new() && !is_edited {
            continue;
        } else if let Some(mut sentry) = sentry {
            sentry.0 = sentry.0.with_gunner(senses.gunner);
        } else if let Some(mut trigger) = trigger {
            trigger.0 = trigger
                .0
                .with_gunner(senses.gunner.with_spread(Angle::ZERO));
        }
    }
}

pub(crate) fn track<W: SystemParam + 'static>(
    mut around: Surroundings<W>,
    mut known: Query<Known>,
    mut weapons: Query<
        (
            Entity,
            &Weapon,
            &mut Trigger,
            &mut Mount,
            &mut Sight,
            Option<&Discipline>,
        ),
        Without<Sentry>,
    >,
    mut ready: MessageWriter<ReadyToFire>,
) where
    for<'w, 's> SystemParamItem<'w, 's, W>: Walls,
{
    for (turret, weapon, mut trigger, mount, mut sight, discipline) in &mut weapons {
        let seen = sight
            .entity
            .and_then(|it| known.get_mut(it).ok())
            .map(|mut it| {
                // Whether it is worth a shot is the game's business.
                it.threat = None;
                it.observe(weapon.hit_radius, 0.0)
            });
        let Some(seen) = sight.checked(turret, seen.transpose()) else {
            continue;
        };
        let care = discipline.copied().unwrap_or_default();
        let sentry = &mut trigger.0;
        *sentry = sentry
            .with_shot_radius(care.shot_radius)
            .with_splash(care.blast_radius)
            .with_overshoot(care.overshoot);
        sentry
            .gun_mut()
            .into_iter()
            .for_each(|gun| *gun = weapon.gun);
        let mut scene = Scene::new(seen.as_slice());
        let allies = discipline.and_then(|_| around.teams.allies(turret));
        if let Some((side, own)) = allies {
            scene = scene.with_allies(&side.shapes);
            scene = own.map_or(scene, |index| scene.with_shooter(index));
        }
        let has_walls = discipline.is_some() && !around.walls.are_ignored_by(turret);
        let (walls, aim_at) = (RefCell::new(&mut *around.walls), sight.entity);
        let cast = |ray| walls.borrow_mut().cast(ray, turret, aim_at);
        let scene = if has_walls {
            scene.with_terrain(&cast)
        } else {
            scene
        };
        let dt = around.time.delta_secs();
        let orders = update(
            (turret, &mut sight),
            (sentry, Some(mount.into_inner())),
            &scene,
            dt,
        );
        around
            .held
            .write_batch(orders.and_then(|it| held(turret, &it, allies.map(|it| it.0))));
        ready.write_batch(
            orders
                .iter()
                .flat_map(Orders::shots)
                .map(|fired| ReadyToFire {
                    turret,
                    target: Entity::from_bits(fired.target),
                    shot: fired.shot,
                    chance: fired.chance,
                }),
        );
    }
}
