//! A request's `projectile` and `physics`.

use super::{Fields, Invalid, Number};
use trueshot::{Air, Gun, Physics};

/// For a shooter that is `moving` at this velocity.
pub fn read<T: Number, const N: usize>(
    request: &mut Fields<'_>,
    moving: [T; N],
) -> Result<Gun<[T; N], T>, Invalid> {
    let mut projectile = request.require("projectile")?.object()?;
    // In this format, the high arc is the latest hit within the lifetime, even if that is the low one.
    let mut gun = Gun::new(projectile.require("speed")?.number()?)
        .with_other_arcs()
        .with_shooter_velocity(moving, projectile.number("inherit")?.unwrap_or_default())
        .with_gravity(projectile.vector_or_zero("gravity")?)
        .with_damping(projectile.number("damping")?.unwrap_or_default());
    if let Some(lifetime) = projectile.number("lifetime")? {
        gun = gun.with_lifetime(lifetime);
    }
    if let Some(air) = projectile.get("air") {
        gun = gun.with_air(read_air(air.object()?)?);
    }
    projectile.finish()?;
    if let Some(engine) = request.get("physics") {
        gun = gun.with_physics(physics(engine.object()?)?);
    }
    Ok(gun)
}

fn read_air<T: Number, const N: usize>(mut fields: Fields<'_>) -> Result<Air<[T; N], T>, Invalid> {
    let linear = fields.number("linear")?.unwrap_or_default();
    let quadratic = fields.number("quadratic")?.unwrap_or_default();
    let air = Air::new(linear, quadratic).with_wind(fields.vector_or_zero("wind")?);
    fields.finish().map(|()| air)
}

fn physics<T: Number>(mut fields: Fields<'_>) -> Result<Physics<T>, Invalid> {
    let preset = fields.require("engine")?.choice(&[
        ("rapier", Physics::rapier as fn(T) -> Physics<T>),
        ("avian", Physics::avian),
        ("box2d2", Physics::box2d_v2),
        ("box2d3", Physics::box2d_v3),
        ("godot", Physics::godot),
        ("unity2d", Physics::unity_2d),
        ("unity3d", Physics::unity_3d),
        ("gamemaker", Physics::gamemaker),
        ("phaser_arcade", Physics::phaser_arcade),
        ("matter", Physics::matter),
        ("bullet", Physics::bullet),
        ("jolt", Physics::jolt),
        ("havok", Physics::havok),
        ("chipmunk", Physics::chipmunk),
        // As Rust and saved files spell them.
        ("box2d_v2", Physics::box2d_v2),
        ("box2d_v3", Physics::box2d_v3),
        ("unity_2d", Physics::unity_2d),
        ("unity_3d", Physics::unity_3d),
    ])?;
    // The format defines flight by the engine's recurrence in exact arithmetic.
    let mut physics = preset(fields.require("dt")?.number()?).without_rounding();
    if let Some(substeps) = fields.get("substeps") {
        physics = physics.with_substeps(substeps.count()?);
    }
    if let Some(max_speed) = fields.number("max_speed")? {
        physics = physics.with_max_speed(max_speed);
    }
    fields.finish().map(|()| physics)
}
