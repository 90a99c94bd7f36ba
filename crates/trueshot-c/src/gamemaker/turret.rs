use super::gun::{AimAnswer, GunOptions, LineOptions};
use super::learner::predict;
use super::mover::Mover;
use super::world::{World, damaged, split};
use super::{Point, degrees, direction_of, load, store, unit};
use crate::state::packed;
use crate::status::Failure;
use crate::values::{Builder, given};
use bytemuck::{Pod, Zeroable};
use trueshot::{
    Base, Error, Gun, Joint, LineOfFire, Obstacle, Priority, Sector, Station, Threat, Turret,
    TurretStatus, Verdict, share_targets,
};

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct TurretRequest {
    gun: GunOptions,
    line: LineOptions,
    angle: f64,
    turn_rate: f64,
    turn_acceleration: f64,
    arc_center: f64,
    arc_width: f64,
    nearest: f64,
    least_chance: f64,
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct TurretAnswer {
    shot: AimAnswer,
    /// Its index, or -1.
    target: f64,
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct ShareRequest {
    shot_radius: f64,
}

/// After it comes that turret's state.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct StationRow {
    damage: f64,
    ready_in: f64,
    reload: f64,
    /// The index of its target, or -1.
    current: f64,
}

/// The gun is kept for sharing targets.
type State = (Turret<Point>, Gun<Point>);

/// It is kept as it was, with its rate of turn, unless the game has changed it.
fn mount(it: &TurretRequest, kept: Option<Turret<Point>>) -> Result<Turret<Point>, Failure> {
    let joint = Joint::new(degrees(it.turn_rate))
        .maybe(given(it.turn_acceleration), |joint, rate| {
            joint.with_acceleration(degrees(rate))
        })
        .maybe(given(it.arc_width), |joint, width| {
            joint.with_limits(Sector::new(degrees(0.0), degrees(width / 2.0)))
        });
    let kept = kept.filter(|turret| turret.yaw_joint() == joint);
    let mut turret = kept.unwrap_or(Turret::swivel(joint));
    turret.set_base(Base::at(it.gun.pivot()).with_direction(unit(it.arc_center, "arc_center")?));
    if kept.is_none() || direction_of(turret.direction()?) != it.angle {
        // With y down, a yaw goes the other way from GameMaker's angles.
        turret.set_yaw(degrees(it.arc_center - it.angle))?;
    }
    Ok(turret)
}

pub fn step(it: TurretRequest, state: &mut [u8], world: &World) -> Result<TurretAnswer, Failure> {
    let gun = it.gun.build(1.0)?;
    let kept = load::<State>(state, "turret")?;
    let mut turret = mount(&it, kept.map(|(turret, _)| turret))?;
    let answer = it.line.lend(world, |line| -> Result<_, Failure> {
        let Some(index) = choose(&it, &turret, &gun, world, line)? else {
            turret.stop();
            let shot = AimAnswer::refusal(Error::OutOfReach, Some(turret.direction()?))?;
            return Ok(TurretAnswer { shot, target: -1.0 });
        };
        let shot = engage(&it, &mut turret, &gun, &world.targets[index], line)?;
        let target = index as f64;
        Ok(TurretAnswer { shot, target })
    })?;
    store(state, &(turret, gun))?;
    Ok(answer)
}

/// A lone target is followed even while it cannot be hit, so that the status can say why.
fn choose(
    it: &TurretRequest,
    turret: &Turret<Point>,
    gun: &Gun<Point>,
    world: &World,
    line: &LineOfFire<Point>,
) -> Result<Option<usize>, Error> {
    let movers = &world.targets;
    if movers.len() == 1 {
        return Ok(Some(0));
    }
    let current = movers.iter().position(|mover| mover.row.is_current != 0.0);
    let priority = given(it.nearest).map_or(Priority::SoonestHit, |_| Priority::Nearest);
    let candidates = movers.iter().map(Mover::target).enumerate();
    turret.choose_clear(gun, candidates, line, current, priority)
}

fn engage(
    it: &TurretRequest,
    turret: &mut Turret<Point>,
    gun: &Gun<Point>,
    mover: &Mover,
    line: &LineOfFire<Point>,
) -> Result<AimAnswer, Failure> {
    let radius = it.line.hit_radius;
    let guess = predict(mover, &it.gun, radius)?;
    // A guess's chance is for the shot itself, so the barrel must be nearly on it.
    let radius = guess.map_or(radius, |_| radius / 4.0);
    let (target, chance) = guess.unwrap_or((mover.target(), mover.chance()));
    let status = turret.track_clear(gun, target, line, 1.0)?;
    let verdict = turret.would_hit_clear(gun, target, radius as f32, line)?;
    let reason = match (verdict, status) {
        (Verdict::Fire(shot), _) if chance > 0.0 && chance >= it.least_chance => {
            return Ok(AimAnswer::of(shot).with_chance(chance));
        }
        (Verdict::Hold(Obstacle::Ally(_)), _) => Error::AllyInTheWay.into(),
        (Verdict::Hold(Obstacle::AllyInBlast(_)), _) => Error::AllyInBlast.into(),
        (Verdict::Hold(_), _) => Error::Blocked.into(),
        (_, TurretStatus::Unreachable(reason)) => reason.into(),
        _ => Failure::NOTHING,
    };
    AimAnswer::refusal(reason, Some(turret.direction()?))
}

/// The state gets a double for each station: the index of its target, or -1.
pub fn share(it: ShareRequest, chosen: &mut [u8], world: &World) -> Result<f64, Failure> {
    let cast = |ray| world.walls.cast(ray);
    let terrain = (!world.walls.is_empty()).then_some(&cast);
    let line = LineOfFire::new()
        .with_shot_radius(it.shot_radius as f32)
        .maybe(terrain, |line, cast| line.with_terrain(cast));
    let station = |block: &&[u8]| -> Result<_, Failure> {
        let (row, bytes) = split::<StationRow>(block)?;
        let (turret, gun): State = packed::unpack(bytes, "turret")?;
        Ok(Station::new(&turret, &gun, row.damage as f32)
            .with_ready_in(row.ready_in as f32)
            .maybe(given(row.reload as f32), Station::with_reload)
            .with_target((row.current >= 0.0).then_some(row.current as usize))
            .with_line_of_fire(&line))
    };
    let mut stations: Vec<_> = world
        .stations
        .iter()
        .map(station)
        .collect::<Result<_, _>>()?;
    let threats = world.targets.iter().enumerate().map(|(index, mover)| {
        Threat::new(index, mover.target(), mover.row.hp as f32)
            .with_incoming(mover.row.incoming as f32)
            .maybe(given(mover.row.time_left as f32), Threat::with_time_left)
    });
    share_targets(&mut stations, &mut threats.collect::<Vec<_>>())?;
    let places = chosen.as_chunks_mut().0.get_mut(..stations.len());
    for (place, station) in places.ok_or_else(damaged)?.iter_mut().zip(&stations) {
        *place = station
            .target()
            .map_or(-1.0, |index| index as f64)
            .to_ne_bytes();
    }
    Ok(0.0)
}
