//! A script's shot, in and out.

use crate::engine::name;
use crate::engine::report::{Reporter, reason};
use crate::engine::settings::Settings;
use crate::engine::vectors::{AHEAD, Space, V, ZERO};
use godot::prelude::*;
use trueshot::{Error, Gun, Miss, Shot};

pub fn write(shot: &Shot<V>, out: &mut Gd<Object>, space: Space) {
    out.set(name!("origin"), &space.write(shot.origin));
    out.set(name!("direction"), &space.write(shot.direction));
    out.set(name!("velocity"), &space.write(shot.velocity));
    out.set(name!("point"), &space.write(shot.point));
    out.set(name!("time"), &shot.time.to_variant());
}

/// Fills in a new shot, or the reason why there is none.
pub fn answer(
    answer: Result<Shot<V>, impl Into<Miss<V>>>,
    out: &mut Gd<Object>,
    space: Space,
    report: &Reporter,
) {
    match answer.map_err(Into::into) {
        Ok(shot) => write(&shot, out, space),
        Err(miss) => {
            report.push(miss.reason());
            out.set(
                "reason",
                &StringName::from(reason(miss.reason())).to_variant(),
            );
            out.set("direction", &space.write(miss.fallback().unwrap_or(ZERO)));
        }
    }
}

pub fn read(script: &Object) -> Result<Shot<V>, Error> {
    let script = Settings(script);
    // Only the library can make a shot.
    let mut shot = Gun::new(1.0).fire(ZERO, AHEAD, 0.0)?;
    shot.origin = script.vector("origin");
    shot.direction = script.vector("direction");
    shot.velocity = script.vector("velocity");
    shot.point = script.vector("point");
    shot.time = script.number("time");
    Ok(shot)
}
