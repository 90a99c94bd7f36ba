use super::stored;
use crate::error::{Field, Rule};
use crate::helm::Seen;
use crate::math::Vec3;
use crate::{Angle, Axis, Float, Helm};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
#[serde(remote = "Helm", rename = "Helm", deny_unknown_fields, bound = "")]
struct HelmFields<T: Float> {
    acceleration: Angle<T>,
    max_rate: Option<Angle<T>>,
    #[serde(rename = "ignored_axis")]
    ignored: Option<Axis>,
    upright: Option<Vec3<T>>,
    last: Option<Seen>,
}

stored!(Helm<> as HelmFields, |helm| {
    helm.check()?;
    Field::Helm.require(helm.last.is_none_or(|it| it.is_sound()), Rule::Damaged).map(|()| helm)
});
