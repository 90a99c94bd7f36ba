//! An instance's state, as bytes under the names of its variables.

use super::abi::{checked, made};
use super::drive::Driving;
use super::home::Homing;
use super::{Instance, Outcome};
use crate::missile::Missile;
use crate::pointers::{In, InOut, Items, ItemsMut};
use crate::state::State;
use crate::state::saving::{load, save};
use crate::vehicle::Vehicle;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// One that counts in seconds, and in steps.
const MISSILES: [&str; 2] = ["trueshot_missile_state", "trueshot_state"];
const VEHICLE: &str = "trueshot_vehicle_state";
/// A turret's key follows these. The second release wrote the second.
const SENTRY: &str = "trueshot_sentry_state";
const OLD_MOUNT: &str = "trueshot_turret_state";

fn saved<S: State<Value: Serialize>>(name: String, state: &S) -> Outcome<(String, Vec<u8>)> {
    let mut bytes = vec![0; size_of::<S>()];
    let size = made(|out| {
        save(
            In::of(state),
            ItemsMut::of(&mut bytes),
            size_of::<S>() as u32,
            out,
        )
    })?;
    bytes.truncate(size as usize);
    Ok((name, bytes))
}

fn loaded<S: State<Value: DeserializeOwned>>(bytes: &[u8]) -> Outcome<S> {
    made(|out| load(Items::of(bytes), bytes.len() as u32, out))
}

impl Instance {
    pub fn save(&self) -> Outcome<Vec<(String, Vec<u8>)>> {
        let missile = self
            .missile
            .iter()
            .map(|it| saved(MISSILES[usize::from(it.counts_steps)].into(), &it.missile));
        let vehicle = self
            .vehicle
            .iter()
            .map(|it| saved(VEHICLE.into(), &it.vehicle));
        let towers = self
            .towers
            .iter()
            .filter_map(|(key, it)| match &it.old_mount {
                Some(mount) => Some(saved(format!("{OLD_MOUNT}{key}"), &**mount)),
                None => Some(saved(format!("{SENTRY}{key}"), it.sentry.as_deref()?)),
            });
        missile.chain(vehicle).chain(towers).collect()
    }

    /// Tells whether that is the name of any state. The second release saved its movers in 2D.
    pub fn load(&mut self, name: &str, bytes: &[u8]) -> Outcome<bool> {
        if MISSILES.contains(&name) {
            let mut missile: Missile = loaded(bytes)?;
            checked(InOut::of(&mut missile).live())?.keep_flat();
            self.missile = Some(Homing {
                missile,
                counts_steps: name == MISSILES[1],
                route: None,
            });
        } else if name == VEHICLE {
            let mut vehicle: Vehicle = loaded(bytes)?;
            let live = checked(InOut::of(&mut vehicle).live())?;
            *live = live.with_ignored_axis(trueshot::Axis::Z);
            self.vehicle = Some(Driving {
                vehicle,
                route: None,
            });
        } else if let Some(key) = name.strip_prefix(SENTRY) {
            self.towers.entry(key.into()).or_default().sentry = Some(Box::new(loaded(bytes)?));
        } else if let Some(key) = name.strip_prefix(OLD_MOUNT) {
            self.towers.entry(key.into()).or_default().old_mount = Some(Box::new(loaded(bytes)?));
        } else {
            return Ok(false);
        }
        Ok(true)
    }
}
