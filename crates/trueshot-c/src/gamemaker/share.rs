//! Sharing targets among turrets, in seconds.

use super::abi::{check, made};
use super::{Game, Id, Outcome};
use crate::gun::PreparedGun;
use crate::line::{LineOfFire, trueshot_default_line_of_fire};
use crate::pointers::{In, Items, ItemsMut};
use crate::sentry::trueshot_sentry_turret;
use crate::target::Target;
use crate::turret::Turret;
use crate::turret::sharing::{
    Station, Threat, trueshot_default_station, trueshot_default_threat, trueshot_share_targets,
    trueshot_share_workspace_size,
};
use crate::values::Flag;

/// A threat's id is its index, which is also that of its target in the call.
#[derive(Default)]
pub struct Fleet {
    threats: Vec<Threat>,
    turrets: Vec<Turret>,
    guns: Vec<PreparedGun>,
    stations: Vec<Station>,
    /// For each station that the script named, its index, unless its turret has not run yet.
    places: Vec<Option<usize>>,
}

impl Game {
    /// For the first of the targets that have come since the last threat, if there are any.
    pub fn add_threat(&mut self) -> Outcome {
        let (count, call) = (self.call.fleet.threats.len(), &mut self.call);
        call.options.allow("target");
        let threat = call
            .options
            .fill(trueshot_default_threat(), self.room.rate)?;
        call.options.refuse_the_rest()?;
        call.targets.truncate(count + 1);
        if call.targets.len() > count {
            call.fleet.threats.push(Threat {
                id: count as u32,
                ..threat
            });
        }
        Ok(())
    }

    pub fn add_station(&mut self, instance: Id) -> Outcome {
        let (options, fleet) = (&mut self.call.options, &mut self.call.fleet);
        options.allow("turret");
        let (key, mut station) = (
            options.key(),
            options.fill(trueshot_default_station(), self.room.rate)?,
        );
        options.refuse_the_rest()?;
        let tower = self
            .instances
            .get(&instance)
            .and_then(|it| it.towers.get(&key));
        let parts = tower.and_then(|it| Some((it.sentry.as_deref()?, it.gun?, it.target)));
        fleet.places.push(parts.map(|_| fleet.stations.len()));
        if let Some((sentry, gun, target)) = parts {
            if let Some(index) = self.call.targets.iter().position(|&id| Some(id) == target) {
                (station.has_target, station.target_id) = (Flag::new(true), index as u32);
            }
            fleet
                .turrets
                .push(made(|out| trueshot_sentry_turret(In::of(sentry), out))?);
            fleet.guns.push(gun);
            fleet.stations.push(station);
        }
        Ok(())
    }

    pub fn share(&mut self) -> Outcome {
        let Self {
            call, room, answer, ..
        } = self;
        call.options.allow("walls");
        let line = call
            .options
            .fill(trueshot_default_line_of_fire(), room.rate)?;
        call.options.refuse_the_rest()?;
        let fleet = &call.fleet;
        let ids = call
            .targets
            .get(..fleet.threats.len())
            .ok_or("a threat has no target")?;
        let targets: Vec<Target> = ids.iter().map(|&id| room.target_in_seconds(id)).collect();
        let terrain = room.walls.terrain(&call.walls, ids, call.caller);
        let line = LineOfFire {
            terrain: terrain.callback(),
            user: terrain.user(),
            ..line
        };
        let [stations, threats] = [fleet.stations.len(), ids.len()].map(|count| count as u32);
        let mut workspace = vec![0_u8; trueshot_share_workspace_size(stations, threats) as usize];
        let mut chosen = vec![0; fleet.stations.len()];
        check(trueshot_share_targets(
            Items::of(&fleet.turrets),
            Items::of(&fleet.guns),
            Items::of(&fleet.stations),
            stations,
            Items::of(&targets),
            Items::of(&fleet.threats),
            threats,
            In::of(&line),
            workspace.as_mut_ptr().cast(),
            workspace.len() as u32,
            ItemsMut::of(&mut chosen),
        ))?;
        let target =
            |place: &Option<usize>| ids.get(usize::try_from(chosen[(*place)?]).ok()?).copied();
        answer.shares = fleet.places.iter().map(target).collect();
        Ok(())
    }
}
