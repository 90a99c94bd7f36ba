//! Sharing targets among turrets.
//!
//! Each station, from the one that is loaded soonest, takes the threat that costs it least among
//! those that are not yet doomed, and promises its next shot to it. Before that, each holds the
//! threat that it had, so that the others look elsewhere first.

use super::plan::{PRECISION, Planner};
use super::{Station, Threat};
use crate::error::Found;
use crate::gun::envelope::Envelope;
use crate::math::{Lane, trig};
use crate::nearby::{Cells, Extent, HORIZON, Near, Records};
use crate::{Error, Float, Vector};

/// Costs are in the seconds that a threat has left. This is for one with no deadline.
const NO_HURRY: f64 = 1e5;
/// What it costs to take a threat that another station holds.
const POACHING: f64 = 1e6;
/// What it costs to take one that it could not finish in time, with all that is promised.
const LOST_CAUSE: f64 = 1e3;
/// What a second costs in which a loaded gun only turns, and one in which its shot flies.
const TURNING: f64 = 6.0;
const FLYING: f64 = 1.0;
/// Any other threat than its own seems to need this much more turning, and to be this much further.
const SWITCH_SECONDS: f64 = 0.1;
const SWITCH_SHARE: f64 = 1.25;

/// What the stations mean to do to one threat.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Tally {
    /// The less, the sooner it is shot at.
    urgency: f64,
    promised: f64,
    /// By the stations that have yet to choose.
    held: f64,
    /// When the last of their shots would hit.
    held_until: f64,
    /// The later shots of all that are on it come to `rate·time - lag` by a time.
    rate: f64,
    lag: f64,
}

impl Tally {
    /// Counts a station's later shots in, or with a `sign` of -1, out.
    fn stream(&mut self, pick: Pick, sign: f64) {
        self.rate += sign * pick.rate;
        self.lag += sign * pick.rate * pick.hit_time;
    }
}

/// A station's next shot, at the threat with this index.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pick {
    threat: usize,
    cost: f64,
    hit_time: f64,
    /// The damage that follows it each second.
    rate: f64,
}

/// Gives each station a [`target`](Station::target), or none, so that few threats get through and
/// few shots are spent on the dead.
///
/// No threat gets more stations than it takes to finish it, after the shots that are on their way.
/// Those with the least time left come first, and a station keeps its target unless another is
/// clearly better. Call it again after any station fires. An error changes no station's target.
///
/// ```
/// use trueshot::{Angle, Gun, Joint, Station, Target, Threat, Turret, share_targets};
///
/// let turret = Turret::swivel(Joint::new(Angle::degrees(180.0)));
/// let mut stations = [Station::new(&turret, &Gun::new(50.0), 10.0); 2];
/// let mut threats = [
///     Threat::new("doomed", Target::at([10.0, 0.0]), 10.0).with_incoming(10.0),
///     Threat::new("near", Target::at([20.0, 0.0]), 10.0),
///     Threat::new("far", Target::at([40.0, 0.0]), 10.0),
/// ];
/// share_targets(&mut stations, &mut threats)?;
/// assert_eq!(stations.map(|station| station.target()), [Some("near"), Some("far")]);
/// # Ok::<(), trueshot::Error>(())
/// ```
pub fn share_targets<Id: Copy + PartialEq, V: Vector<T, N>, T: Float, const N: usize>(
    stations: &mut [Station<'_, Id, V, T>],
    threats: &mut [Threat<'_, Id, V, T>],
) -> Result<(), Error> {
    for threat in threats.iter_mut() {
        threat.check()?;
    }
    for (place, station) in stations.iter_mut().enumerate() {
        station.check()?;
        station.place = place;
    }
    // A second that is lost in turning delays every round that is still to be fired. So the more
    // of those, the less a deadline counts beside it.
    let health = threats
        .iter()
        .map(|it| (it.health.widen() - it.incoming.widen()).at_least(0.0));
    let rounds = health.sum::<f64>() / stations.iter().map(|it| it.damage.widen()).sum::<f64>();
    for threat in threats.iter_mut() {
        let seconds = threat
            .time_left
            .map(|time| time.widen() / rounds.at_least(1.0));
        threat.tally = Tally {
            urgency: seconds.map_or(NO_HURRY, |seconds| seconds.at_most(NO_HURRY)),
            ..Tally::default()
        };
    }
    stations.sort_unstable_by(|a, b| {
        let by_readiness = a.seconds_to_load().total_cmp(&b.seconds_to_load());
        by_readiness.then(a.place.cmp(&b.place))
    });
    let grid = Cells::new(threats, |index, all| Extent {
        position: all[index].target.position.widen(),
        size: 0.0,
        speed: all[index].target.longest_trip(HORIZON) / HORIZON,
    });
    let shared = share_in_order(stations, threats, grid.as_ref());
    stations.sort_unstable_by_key(|station| station.place);
    shared?;
    for station in stations {
        station.target = station.pick.map(|pick| threats[pick.threat].id);
    }
    Ok(())
}

fn share_in_order<Id: Copy + PartialEq, V: Vector<T, N>, T: Float, const N: usize>(
    stations: &mut [Station<'_, Id, V, T>],
    threats: &mut [Threat<'_, Id, V, T>],
    grid: Option<&Cells>,
) -> Result<(), Error> {
    for station in stations.iter_mut() {
        station.pick = station.hold(threats, grid)?;
        if let Some(pick) = station.pick {
            let tally = &mut threats[pick.threat].tally;
            tally.held += station.damage.widen();
            tally.held_until = tally.held_until.at_least(pick.hit_time);
            tally.stream(pick, 1.0);
        }
    }
    for station in stations {
        if let Some(pick) = station.pick {
            let tally = &mut threats[pick.threat].tally;
            tally.held -= station.damage.widen();
            tally.stream(pick, -1.0);
        }
        station.pick = station.best(threats, grid)?;
        if let Some(pick) = station.pick {
            let tally = &mut threats[pick.threat].tally;
            tally.promised += station.damage.widen();
            tally.stream(pick, 1.0);
        }
    }
    Ok(())
}

/// The indices of all that may be within an `envelope`.
fn near<'a, 't, Id, V, T>(
    threats: &'a [Threat<'t, Id, V, T>],
    grid: Option<&'a Cells>,
    envelope: &Envelope,
) -> Near<'a, [Threat<'t, Id, V, T>]> {
    grid.map_or(Near::all(threats.len()), |it| {
        it.within(threats, &envelope.region())
    })
}

/// Each lends its own room to the grid.
impl<Id, V, T> Records for [Threat<'_, Id, V, T>] {
    fn things(&self) -> usize {
        self.len()
    }

    fn record(&self, index: usize) -> &[u32; 4] {
        &self[index / 3].slot[index % 3]
    }

    fn record_mut(&mut self, index: usize) -> &mut [u32; 4] {
        &mut self[index / 3].slot[index % 3]
    }
}

impl<Id, V: Copy, T: Float> Threat<'_, Id, V, T> {
    /// Whether it lives through all that is on its way or promised, and `more`.
    fn survives(&self, more: f64) -> bool {
        let damage = self.incoming.widen() + self.tally.promised + more;
        self.health.widen() * (1.0 - 4.0 * T::EPS) > damage
    }
}

impl<Id: Copy + PartialEq, V: Copy, T: Float> Station<'_, Id, V, T> {
    fn seconds_to_load(&self) -> f64 {
        self.ready_in.widen().at_least(0.0)
    }

    /// Its shot at the threat that it had, if that is still wanted.
    fn hold<const N: usize>(
        &self,
        threats: &[Threat<'_, Id, V, T>],
        grid: Option<&Cells>,
    ) -> Result<Option<Pick>, Error>
    where
        V: Vector<T, N>,
    {
        let Some(id) = self.target else {
            return Ok(None);
        };
        let planner = Planner::new(&self.turret, &self.gun, &self.line)?;
        let own = near(threats, grid, &planner.envelope()?).find(|&it| threats[it].id == id);
        match own.filter(|&own| threats[own].survives(threats[own].tally.held)) {
            Some(own) => self.shot_at(&planner, threats, own),
            None => Ok(None),
        }
    }

    fn best<const N: usize>(
        &self,
        threats: &[Threat<'_, Id, V, T>],
        grid: Option<&Cells>,
    ) -> Result<Option<Pick>, Error>
    where
        V: Vector<T, N>,
    {
        let planner = Planner::new(&self.turret, &self.gun, &self.line)?;
        let envelope = planner.envelope()?;
        let sieve = envelope.sieve::<T, N>();
        let swing = planner.swing();
        let mut best = self.pick.filter(|pick| threats[pick.threat].survives(0.0));
        let candidates = || {
            near(threats, grid, &envelope).filter(|&index| {
                let threat = &threats[index];
                !(sieve.excludes(&threat.target) || envelope.excludes(&threat.target))
                    && threat.survives(0.0)
            })
        };
        // To try the likeliest first rules out most of the rest.
        let guess = |index: usize| {
            let threat = &threats[index];
            let [turn, flight] = envelope.guess(&threat.target, &swing);
            let idle = (turn - self.seconds_to_load()).at_least(0.0);
            let cost = threat.tally.urgency + SWITCH_SHARE * (TURNING * idle + FLYING * flight);
            (
                cost + if threat.survives(threat.tally.held) {
                    0.0
                } else {
                    POACHING
                },
                index,
            )
        };
        let likeliest = candidates()
            .map(guess)
            .min_by(|a, b| a.0.total_cmp(&b.0))
            .map(|it| it.1);
        for index in likeliest
            .into_iter()
            .chain(candidates().filter(|&it| Some(it) != likeliest))
        {
            let threat = &threats[index];
            let is_held = !threat.survives(threat.tally.held);
            let poaching = if is_held { POACHING } else { 0.0 };
            let is_better = |cost: f64| best.is_none_or(|best| cost + poaching < best.cost);
            if self.pick.is_some_and(|own| own.threat == index) || !is_better(threat.tally.urgency)
            {
                continue;
            }
            // The effort that it may take, and still be better.
            let mut spare = best.map_or(f64::INFINITY, |best| {
                best.cost - poaching - threat.tally.urgency
            });
            if self.target != Some(threat.id) {
                spare = (spare - TURNING * SWITCH_SECONDS) / SWITCH_SHARE;
            }
            let ready = self.seconds_to_load() + PRECISION;
            let too_long = |turn: f64, flight: f64| {
                TURNING * (turn - ready).at_least(0.0) + FLYING * flight > spare
            };
            if spare < 0.0
                || envelope.excludes_by(
                    &threat.target,
                    ready + spare / FLYING.at_most(TURNING),
                    &swing,
                    too_long,
                )
            {
                continue;
            }
            let Some(pick) = self.shot_at(&planner, threats, index)? else {
                continue;
            };
            let is_sooner = pick.hit_time * SWITCH_SHARE < threat.tally.held_until;
            let later_shots = threat.tally.rate * pick.hit_time - threat.tally.lag;
            let is_needed = threat.survives(threat.tally.held + later_shots.at_least(0.0));
            if is_better(pick.cost) && (is_needed || (is_held && is_sooner)) {
                best = Some(Pick {
                    cost: pick.cost + poaching,
                    ..pick
                });
            }
        }
        Ok(best)
    }

    /// Its next shot at a threat, if that would come in time.
    fn shot_at<const N: usize>(
        &self,
        planner: &Planner<'_, V, T>,
        threats: &[Threat<'_, Id, V, T>],
        index: usize,
    ) -> Result<Option<Pick>, Error>
    where
        V: Vector<T, N>,
    {
        let threat = &threats[index];
        let ready = self.seconds_to_load();
        let plan = planner.plan(&threat.target, ready).map_err(Error::from);
        let Some(plan) = plan.found()? else {
            return Ok(None);
        };
        let flight = (self.gun.delay + plan.shot.time).widen();
        let idle = (plan.wait.widen() - ready).at_least(0.0);
        let hit_time = ready + idle + flight;
        let mut effort = TURNING * idle + FLYING * flight;
        if self.target != Some(threat.id) {
            effort = effort * SWITCH_SHARE + TURNING * SWITCH_SECONDS;
        }
        if let Some((left, reload)) = threat.time_left.zip(self.reload) {
            let shots = 1.0 + trig::floor((left.widen() - hit_time) / reload.widen());
            if threat.survives(shots * self.damage.widen()) {
                effort += LOST_CAUSE;
            }
        }
        let is_in_time = threat.time_left.is_none_or(|left| hit_time <= left.widen());
        Ok(is_in_time.then_some(Pick {
            threat: index,
            cost: threat.tally.urgency + effort,
            hit_time,
            rate: self
                .reload
                .map_or(0.0, |reload| self.damage.widen() / reload.widen()),
        }))
    }
}
