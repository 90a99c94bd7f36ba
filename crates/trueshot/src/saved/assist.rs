use super::stored;
use crate::error::{Field, Rule};
use crate::math::{Lane, Wide};
use crate::{AimAssist, Angle, Crosshair, Float};
use core::marker::PhantomData;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
#[serde(
    remote = "AimAssist",
    rename = "AimAssist",
    deny_unknown_fields,
    bound = ""
)]
struct AimAssistFields<T: Float> {
    cone: Angle<T>,
    max_rate: Angle<T>,
    #[serde(default)]
    slowdown: T,
    #[serde(default)]
    follow: T,
    falloff: Option<[T; 2]>,
    #[serde(default)]
    magnet: T,
}

#[derive(Deserialize)]
#[serde(remote = "AimAssist", rename = "AimAssist", bound = "")]
struct AimAssistV2<T: Float> {
    cone: Angle<T>,
    max_rate: Angle<T>,
    slowdown: T,
    follow: T,
    falloff: Option<[T; 2]>,
    #[serde(skip)]
    magnet: T,
}

#[derive(Deserialize)]
#[serde(remote = "AimAssist", rename = "AimAssist", bound = "")]
struct AimAssistV1<T: Float> {
    cone: Angle<T>,
    max_rate: Angle<T>,
    #[serde(skip)]
    slowdown: T,
    #[serde(skip)]
    follow: T,
    #[serde(skip)]
    falloff: Option<[T; 2]>,
    #[serde(skip)]
    magnet: T,
}

stored!(AimAssist<> as AimAssistFields after [AimAssistV1, AimAssistV2], |assist| assist.check().map(|()| assist));

#[derive(Serialize, Deserialize)]
#[serde(
    remote = "Crosshair",
    rename = "Crosshair",
    deny_unknown_fields,
    bound = ""
)]
struct CrosshairFields<V, T: Float> {
    nearest: Option<(u64, Wide)>,
    #[serde(default)]
    is_helping: bool,
    #[serde(default)]
    stick: Wide,
    #[serde(default)]
    bend: Wide,
    #[serde(skip)]
    vector: PhantomData<fn() -> (V, T)>,
}

stored!(Crosshair<V> as CrosshairFields, |crosshair| {
    let is_unit = |(_, direction): (u64, Wide)| (direction.length() - 1.0).magnitude() < 1e-6;
    // No bend is more than half a turn.
    let is_sound = crosshair.nearest.is_none_or(is_unit) && crosshair.bend.length() < 4.0;
    Field::Direction.require(is_sound, Rule::Damaged).map(|()| crosshair)
});
