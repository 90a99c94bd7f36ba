use crate::fleet::Teams;
use crate::{AimAt, Discipline, Mount, Team, Threat, Walls, Watching, Weapon};
use bevy_ecs::prelude::*;
use bevy_ecs::system::{StaticSystemParam, SystemParam, SystemParamItem};
use bevy_math::Vec3;
use bevy_reflect::prelude::*;
use std::cell::RefCell;
use std::collections::BTreeSet;
use trueshot::{Error, LineOfFire, Ray, share_targets};

/// Has the plugin set this [`Weapon`]'s [`AimAt`], by sharing the [`Threat`]s among its team's
/// stations by their deadlines.
#[derive(Component, Reflect, Clone, Copy, Debug, PartialEq)]
#[reflect(Component)]
pub struct Station {
    /// What each of its shots does. It must be positive.
    pub damage: f32,
    /// The seconds until it is loaded.
    pub ready_in: f32,
}

pub(crate) fn share<W: SystemParam + 'static>(
    mut commands: Commands,
    mut walls: StaticSystemParam<W>,
    (teams, disciplines): (Teams, Query<&Discipline>),
    mounts: Query<(Entity, &Mount, &Weapon, &Station, Option<&AimAt>)>,
    threats: Query<(Entity, &Threat, &Watching, Option<&Team>)>,
    mut logged: Local<Option<Error>>,
) where
    for<'w, 's> SystemParamItem<'w, 's, W>: Walls,
{
    let walls = &RefCell::new(&mut *walls);
    let sides: BTreeSet<_> = mounts.iter().map(|mount| teams.of(mount.0)).collect();
    for team in sides {
        let mounts: Vec<_> = (mounts.iter())
            .filter(|(entity, mount, ..)| mount.is_placed() && teams.of(*entity) == team)
            .collect();
        let casts: Vec<_> = (mounts.iter())
            .map(|&(entity, ..)| move |ray: Ray<Vec3>| walls.borrow_mut().cast(ray, entity, None))
            .collect();
        let mut stations: Vec<_> = (mounts.iter().zip(&casts))
            .map(|(&(entity, mount, weapon, station, aim_at), cast)| {
                let line = disciplines.get(entity).map(|discipline| {
                    let line = line_of(discipline, &teams, entity);
                    let is_open = walls.borrow().are_ignored_by(entity);
                    if is_open {
                        line
                    } else {
                        line.with_terrain(cast)
                    }
                });
                trueshot::Station::new(mount.turret(), &mount.gun(weapon), station.damage)
                    .with_ready_in(station.ready_in)
                    .with_target(aim_at.map(|aim_at| aim_at.0))
                    .with_line_of_fire(&line.unwrap_or_default())
            })
            .collect();
        let mut threats: Vec<_> = (threats.iter())
            .filter(|(.., side)| side.is_none_or(|side| Some(side.0) != team))
            .filter_map(|(entity, threat, watched, _)| {
                let built = trueshot::Threat::new(entity, watched.target?.ok()?, threat.health)
                    .with_incoming(threat.incoming);
                Some(
                    threat
                        .time_left
                        .map_or(built, |left| built.with_time_left(left)),
                )
            })
            .collect();
        if let Err(error) = share_targets(&mut stations, &mut threats)
            && logged.replace(error) != Some(error)
        {
            log::warn!("trueshot cannot share targets: {error}");
        }
        for (&(entity, .., aim_at), station) in mounts.iter().zip(stations) {
            match station.target().map(AimAt) {
                same if same.as_ref() == aim_at => {}
                Some(new) => _ = commands.entity(entity).insert(new),
                None => _ = commands.entity(entity).remove::<AimAt>(),
            }
        }
    }
}

/// With no terrain yet.
fn line_of<'a>(discipline: &Discipline, teams: &'a Teams, turret: Entity) -> LineOfFire<'a, Vec3> {
    let line = LineOfFire::new()
        .with_shot_radius(discipline.shot_radius)
        .with_blast_radius(discipline.blast_radius)
        .with_overshoot(discipline.overshoot);
    match teams.allies(turret) {
        Some((side, Some(own))) => line.with_allies(&side.shapes).with_shooter(own),
        Some((side, None)) => line.with_allies(&side.shapes),
        None => line,
    }
}
