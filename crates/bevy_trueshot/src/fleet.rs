//! Who is on which side.

use crate::Watching;
use bevy_ecs::entity::EntityHashMap;
use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;
use bevy_math::Vec3;
use bevy_reflect::prelude::*;
use std::collections::BTreeMap;

/// A side. A turret spares the [`Ally`]s of its own, and takes no target of its own. A game with one
/// side can leave it out.
#[derive(Component, Reflect, Clone, Copy, Debug, PartialEq, Eq)]
#[reflect(Component)]
pub struct Team(pub u32);

/// A sphere or capsule that a [`Sentry`](crate::Sentry) will not strike, and nor will a
/// [`Weapon`](crate::Weapon) with [`Discipline`](crate::Discipline).
#[derive(Component, Reflect, Clone, Copy, Debug, PartialEq)]
#[reflect(Component)]
#[require(Watching)]
pub struct Ally {
    /// In the world's units.
    pub radius: f32,
    /// From its centre to one end of the line down its middle. It turns with the entity.
    pub half_length: Vec3,
}

/// A target that has health, for each [`Sentry`](crate::Sentry) and [`Station`](crate::Station).
#[derive(Component, Reflect, Clone, Copy, Debug, Default, PartialEq)]
#[reflect(Component, Default)]
#[require(Watching)]
pub struct Threat {
    /// The damage that it takes to kill.
    pub health: f32,
    /// The damage that is on its way to it, from anything but a sentry. Those count their own.
    pub incoming: f32,
    /// For a station: the seconds until it does its harm, or gets away.
    pub time_left: Option<f32>,
}

#[derive(Default)]
pub(crate) struct Side {
    pub entities: Vec<Entity>,
    pub shapes: Vec<trueshot::Ally<'static, Vec3>>,
    indices: EntityHashMap<usize>,
}

/// Every ally in this step, by team.
#[derive(Resource, Default)]
pub(crate) struct Sides(BTreeMap<Option<u32>, Side>);

pub(crate) fn muster(
    mut sides: ResMut<Sides>,
    allies: Query<(Entity, &Ally, &Watching, Option<&Team>)>,
) {
    for side in sides.0.values_mut() {
        side.entities.clear();
        side.shapes.clear();
        side.indices.clear();
    }
    for (entity, ally, watching, team) in &allies {
        let Some(Ok(motion)) = watching.target else {
            continue;
        };
        let half_length = watching.place.rotation() * ally.half_length;
        let side = sides.0.entry(team.map(|team| team.0)).or_default();
        side.indices.insert(entity, side.entities.len());
        side.entities.push(entity);
        side.shapes
            .push(trueshot::Ally::capsule(motion, half_length, ally.radius));
    }
}

#[derive(SystemParam)]
pub(crate) struct Teams<'w, 's> {
    sides: Res<'w, Sides>,
    teams: Query<'w, 's, &'static Team>,
    parents: Query<'w, 's, &'static ChildOf>,
}

impl Teams<'_, '_> {
    /// An entity's own, or else that of what it stands on.
    pub fn of(&self, entity: Entity) -> Option<u32> {
        let team = self.lineage(entity).find_map(|it| self.teams.get(it).ok());
        team.map(|team| team.0)
    }

    pub fn side(&self, team: Option<u32>) -> Option<&Side> {
        self.sides.0.get(&team)
    }

    /// A turret's allies, and which of them it is a part of.
    pub fn allies(&self, turret: Entity) -> Option<(&Side, Option<usize>)> {
        let side = self.side(self.of(turret))?;
        let index_of = |entity| side.indices.get(&entity).copied();
        Some((side, self.lineage(turret).find_map(index_of)))
    }

    fn lineage(&self, entity: Entity) -> impl Iterator<Item = Entity> {
        std::iter::once(entity).chain(self.parents.iter_ancestors(entity))
    }
}
