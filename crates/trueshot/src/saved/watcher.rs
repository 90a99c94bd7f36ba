use super::stored;
use crate::error::{Field, Rule};
use crate::math::{Lane, Vec3};
use crate::watcher::are_moderate;
use crate::watcher::{
    clock::Clock, dodges::Dodges, estimator::Estimator, ledger::Ledger, road::Road,
};
use crate::{Float, Hitbox, Watcher};
use core::marker::PhantomData;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
#[serde(
    remote = "Watcher",
    rename = "Watcher",
    deny_unknown_fields,
    bound = ""
)]
struct WatcherFields<V, T: Float> {
    id: u64,
    #[serde(default)]
    clock: Clock,
    #[serde(default)]
    estimator: Estimator<T>,
    #[serde(default)]
    road: Road,
    #[serde(default)]
    travelled: f64,
    health: Option<T>,
    #[serde(default)]
    ledger: Ledger,
    #[serde(default)]
    dodges: Dodges,
    #[serde(skip)]
    vector: PhantomData<fn() -> V>,
}

stored!(Watcher<V> as WatcherFields, |it| {
    let is_sound = it.clock.is_sound()
        && it.estimator.is_sound()
        && it.road.is_sound()
        && it.ledger.is_sound()
        && it.dodges.is_sound()
        && it.health.is_none_or(Lane::finite)
        && are_moderate([it.travelled]);
    Field::Watcher.require(is_sound, Rule::Damaged).map(|()| it)
});

#[derive(Serialize, Deserialize)]
#[serde(remote = "Hitbox", rename = "Hitbox", deny_unknown_fields, bound = "")]
struct HitboxFields<V, T: Float> {
    #[serde(default)]
    radius: T,
    #[serde(default, rename = "half_axes")]
    axes: [Vec3<T>; 3],
    #[serde(default)]
    offset: Vec3<T>,
    #[serde(skip)]
    vector: PhantomData<fn() -> V>,
}

stored!(Hitbox<V> as HitboxFields, |it| it.checked_size().map(|_| it));
