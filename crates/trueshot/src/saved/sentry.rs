use super::{converted, lists, stored};
use crate::error::{Field, Rule};
use crate::math::Vec3;
use crate::sentry::settings::{MUZZLES, Settings, Weapon};
use crate::sentry::state::State;
use crate::{Angle, Axis, Error, Float, Gun, Gunner, Launcher, Marksman, Priority, Sentry, Turret};
use serde::{Deserialize, Serialize};

/// It has one of a gun, a launcher and a beam.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Sentry", deny_unknown_fields, default, bound = "")]
struct SentryFields<V: Copy, T: Float> {
    gun: Option<Gun<V, T>>,
    launcher: Option<Launcher<T>>,
    beam: bool,
    ignored_axis: Option<Axis>,
    turret: Option<Turret<V, T>>,
    reload: T,
    burst: u32,
    burst_interval: T,
    spread: Angle<T>,
    seed: u32,
    damage: T,
    splash: T,
    shot_radius: T,
    memory: T,
    foresight: T,
    min_chance: T,
    overshoot: Option<T>,
    drawn_lob: Option<T>,
    priority: Option<Priority>,
    range: Option<T>,
    cone: Option<Angle<T>>,
    sees_through_walls: Option<bool>,
    #[serde(with = "lists")]
    muzzles: [Option<Vec3<T>>; MUZZLES],
    gunner: Option<Gunner<V, T>>,
    marksman: Option<Marksman<T>>,
    state: State<T>,
}

impl<V: Copy, T: Float> Default for SentryFields<V, T> {
    fn default() -> Self {
        Self {
            beam: false,
            turret: None,
            ..Self::of(&Sentry::beam())
        }
    }
}

impl<V: Copy, T: Float> SentryFields<V, T> {
    fn of(sentry: &Sentry<V, T>) -> Self {
        let it = &sentry.settings;
        Self {
            gun: sentry.gun().copied(),
            launcher: sentry.launcher(),
            beam: sentry.weapon == Weapon::Beam,
            ignored_axis: sentry.ignored_axis(),
            turret: Some(sentry.turret),
            reload: it.reload,
            burst: it.burst,
            burst_interval: it.burst_interval,
            spread: it.spread,
            seed: it.seed,
            damage: it.damage,
            splash: it.splash,
            shot_radius: it.shot_radius,
            memory: it.memory,
            foresight: it.foresight,
            min_chance: it.min_chance,
            overshoot: it.overshoot,
            drawn_lob: it.drawn_lob,
            priority: it.priority,
            range: it.range,
            cone: it.cone,
            sees_through_walls: it.sees_through_walls,
            muzzles: core::array::from_fn(|i| (i < it.muzzle_count).then_some(it.muzzles[i])),
            gunner: sentry.gunner,
            marksman: sentry.marksman,
            state: sentry.state,
        }
    }

    fn build(self) -> Result<Sentry<V, T>, Error> {
        let bare = match (self.gun, self.launcher, self.beam) {
            (Some(gun), None, false) => Sentry::new(gun),
            (None, Some(launcher), false) => Sentry::missiles(launcher),
            (None, None, true) => Sentry::beam(),
            _ => return Err(Field::Sentry.breaks(Rule::OneWeapon)),
        };
        let bare = self
            .ignored_axis
            .map_or(bare, |axis| bare.with_ignored_axis(axis));
        Ok(Sentry {
            turret: self.turret.unwrap_or(bare.turret),
            settings: Settings {
                reload: self.reload,
                burst: self.burst,
                burst_interval: self.burst_interval,
                spread: self.spread,
                seed: self.seed,
                damage: self.damage,
                splash: self.splash,
                shot_radius: self.shot_radius,
                memory: self.memory,
                foresight: self.foresight,
                min_chance: self.min_chance,
                overshoot: self.overshoot,
                drawn_lob: self.drawn_lob,
                priority: self.priority,
                range: self.range,
                cone: self.cone,
                sees_through_walls: self.sees_through_walls,
                muzzle_count: self.muzzles.iter().flatten().count(),
                muzzles: self.muzzles.map(Option::unwrap_or_default),
            },
            gunner: self.gunner,
            marksman: self.marksman,
            state: self.state,
            ..bare
        })
    }
}

converted!(Sentry<V> as SentryFields);
stored!(Sentry<V> as SentryFields, |sentry| {
    sentry.check()?;
    Field::Sentry.require(sentry.state.is_sound(), Rule::Damaged).map(|()| sentry)
});
