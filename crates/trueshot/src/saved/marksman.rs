use super::stored;
use crate::error::{Field, Rule};
use crate::learner::marksman::{COUNTED, MOST_OWED};
use crate::{Float, Marksman};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
#[serde(
    remote = "Marksman",
    rename = "Marksman",
    deny_unknown_fields,
    bound = ""
)]
struct MarksmanFields<T: Float> {
    hit_share: T,
    #[serde(default)]
    owed: T,
    #[serde(default)]
    tried: T,
    #[serde(default)]
    landed: T,
}

#[derive(Deserialize)]
#[serde(remote = "Marksman", rename = "Marksman", bound = "")]
struct MarksmanV1<T: Float> {
    hit_share: T,
    owed: T,
    #[serde(skip)]
    tried: T,
    #[serde(skip)]
    landed: T,
}

stored!(Marksman<> as MarksmanFields after [MarksmanV1], |marksman| {
    Field::HitShare.fraction(marksman.hit_share)?;
    let is_count = |count: T| (0.0..=2.0 * COUNTED[0]).contains(&count.widen());
    let is_sound = marksman.owed.widen().abs() <= MOST_OWED && is_count(marksman.tried) && is_count(marksman.landed);
    Field::HitShare.require(is_sound, Rule::Damaged).map(|()| marksman)
});
