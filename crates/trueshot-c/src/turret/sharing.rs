use super::Turret;
use crate::gun::PreparedGun;
use crate::line::{self, LineOfFire};
use crate::pointers::{In, Items, ItemsMut, MARK, Options, Workspace, options};
use crate::state::State;
use crate::status::{Failure, Status, guarded};
use crate::target::Target;
use crate::values::{Builder, Flag, NO_LIMIT, Seconds, User, Vec3, given, limit};
use trueshot as ts;

/// How a turret's gun stands now.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct Station {
    pub mark: u32,
    /// What each of its shots does. It must be positive.
    pub damage: f32,
    /// The seconds until it is loaded.
    pub ready_in: Seconds,
    /// The seconds between its shots, which helps a rapid gun. Zero means not known.
    pub reload: Seconds,
    /// Whether it was given a target last time.
    pub has_target: Flag,
    /// If so, that threat's id.
    pub target_id: u32,
    /// Its shots' radius. Zero means the line of fire's.
    pub shot_radius: f32,
    /// Their blast's radius. Zero means the line of fire's.
    pub blast_radius: f32,
    /// Whether it stands on one of the line of fire's allies.
    pub has_shooter: Flag,
    /// If so, that ally's index.
    pub shooter: u32,
}

options!(Station, trueshot_default_station);

/// Its defaults.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_default_station() -> Station {
    Station {
        mark: MARK,
        ..Station::default()
    }
}

/// What it takes to stop a target.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct Threat {
    pub mark: u32,
    /// Your own number for it, which stays the same from call to call.
    pub id: u32,
    /// The damage that it takes to kill.
    pub health: f32,
    /// The damage of the shots that are already on their way to it.
    pub incoming: f32,
    /// The seconds until it does its harm, or gets away. The default is infinity.
    pub time_left: Seconds,
}

options!(Threat, trueshot_default_threat);

/// Its defaults.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_default_threat() -> Threat {
    Threat {
        mark: MARK,
        time_left: NO_LIMIT,
        ..Threat::default()
    }
}

/// A threat is known by its id, and is given back by its index.
#[derive(Clone, Copy)]
struct Name {
    id: u32,
    index: u32,
}

impl PartialEq for Name {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

type BuiltStation<'a> = ts::Station<'a, Name, Vec3>;
type BuiltThreat<'a> = ts::Threat<'a, Name, Vec3>;

impl Station {
    fn build<'a>(
        self,
        turret: &Turret,
        gun: &PreparedGun,
        line: &line::Built<'a>,
    ) -> Result<BuiltStation<'a>, Failure> {
        let shooter = line::shooter(self.has_shooter, self.shooter)?;
        Failure::unless(
            self.has_target.is_set() || self.target_id == 0,
            "target_id",
            "needs has_target",
        )?;
        let line = (*line)
            .maybe(given(self.shot_radius), line::Built::with_shot_radius)
            .maybe(given(self.blast_radius), line::Built::with_blast_radius)
            .maybe(shooter, line::Built::with_shooter);
        let id = self.has_target.is_set().then_some(self.target_id);
        Ok(ts::Station::new(turret.live()?, gun.live()?, self.damage)
            .with_ready_in(self.ready_in)
            .maybe(given(self.reload), ts::Station::with_reload)
            .with_target(id.map(|id| Name { id, index: 0 }))
            .with_line_of_fire(&line))
    }
}

/// The bytes that trueshot_share_targets needs for this many. They may differ between releases.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_share_workspace_size(station_count: u32, threat_count: u32) -> u32 {
    let bytes = Workspace::needed::<BuiltStation>(station_count)
        + Workspace::needed::<BuiltThreat>(threat_count);
    bytes.try_into().unwrap_or(u32::MAX)
}

/// Shares targets among turrets, so that few get through and few shots are spent on the dead.
/// There is a turret, a gun and a station for each turret, and a target and a threat for each
/// target. It writes each turret's choice, which is an index or -1. It works in the memory that you lend it.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_share_targets(
    turrets: Items<Turret>,
    guns: Items<PreparedGun>,
    stations: Items<Station>,
    station_count: u32,
    targets: Items<Target>,
    threats: Items<Threat>,
    threat_count: u32,
    line: In<LineOfFire>,
    workspace: User,
    workspace_size: u32,
    chosen: ItemsMut<i32>,
) -> Status {
    guarded(|| {
        let chosen = chosen.slice(station_count, "chosen")?;
        let turrets = turrets.slice(station_count, "turrets")?;
        let guns = guns.slice(station_count, "guns")?;
        let stations = stations.slice(station_count, "stations")?;
        let threats = threats.slice(threat_count, "threats")?;
        let targets = targets.slice(threat_count, "targets")?;
        let mut workspace = Workspace::new(workspace, workspace_size)?;
        let built_threats = workspace.fill((0..threat_count).zip(targets).map(|(i, target)| {
            let threat = threats[i as usize].marked("threats")?;
            Ok(ts::Threat::new(
                Name {
                    id: threat.id,
                    index: i,
                },
                target.marked("targets")?.build()?,
                threat.health,
            )
            .with_incoming(threat.incoming)
            .maybe(limit(threat.time_left), ts::Threat::with_time_left))
        }))?;
        line.lend(|line| {
            let all = stations.iter().zip(turrets).zip(guns);
            let stations = workspace.fill(
                all.map(|((it, turret), gun)| it.marked("stations")?.build(turret, gun, line)),
            )?;
            ts::share_targets(stations, built_threats)?;
            for (chosen, station) in chosen.iter_mut().zip(stations) {
                *chosen = station.target().map_or(-1, |it| it.index as i32);
            }
            Ok(())
        })
    })
}
