//! GameMaker's points and angles.

use super::Outcome;
use crate::values::{Radians, Vec3};
use trueshot::{Angle, Convention};

pub const ROOM: Convention = Convention::GAMEMAKER;
/// In pixels: the radius of a thing that has no mask, and of a missile's fuse.
pub const HIT_RADIUS: f64 = 8.0;

pub fn point(x: f64, y: f64) -> Vec3 {
    [x as f32, y as f32, 0.0].into()
}

pub fn scaled(vector: Vec3, factor: f64) -> Vec3 {
    point(f64::from(vector.x) * factor, f64::from(vector.y) * factor)
}

pub fn degrees(value: f64) -> Radians {
    Angle::degrees(value as f32).into()
}

pub fn unit(direction: f64, name: &str) -> Outcome<Vec3> {
    if !(direction as f32).is_finite() {
        return Err(format!("{name} must be finite"));
    }
    let [x, y] = ROOM.heading(direction as f32).direction();
    Ok([x, y, 0.0].into())
}

pub fn direction_of(vector: Vec3) -> f32 {
    ROOM.facing([0.0; 2], [vector.x, vector.y]).unwrap_or(0.0)
}
