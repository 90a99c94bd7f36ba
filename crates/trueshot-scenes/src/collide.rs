//! The worlds' own collision tests. They share no code with the library that they judge.

use glam::{DVec2, Vec2, Vec3};

/// A wall with no thickness.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wall {
    pub from: DVec2,
    pub to: DVec2,
}

impl Wall {
    /// Its nearest point to another.
    pub fn nearest(&self, point: DVec2) -> DVec2 {
        let along = self.to - self.from;
        let share = (point - self.from).dot(along) / along.length_squared().max(f64::MIN_POSITIVE);
        self.from + along * share.clamp(0.0, 1.0)
    }

    /// The distance to the first of `walls` along a unit direction.
    pub fn cast(walls: &[Self], origin: DVec2, direction: DVec2) -> Option<f64> {
        let distance = |wall: &Self| {
            // Sides rather than a fraction of the wall, so that no ray slips through a shared
            // corner.
            let from = direction.perp_dot(wall.from - origin);
            let to = direction.perp_dot(wall.to - origin);
            let crossing = wall.from.lerp(wall.to, from / (from - to));
            Some((crossing - origin).dot(direction))
                .filter(|&distance| from * to <= 0.0 && distance >= 0.0)
        };
        walls.iter().filter_map(distance).reduce(f64::min)
    }
}

pub(crate) fn cast(walls: &[Wall], origin: Vec2, direction: Vec2, length: f32) -> Option<f32> {
    Wall::cast(walls, origin.into(), direction.into())
        .map(|distance| distance as f32)
        .filter(|&distance| distance <= length)
}

/// Whether an offset between two bodies came within `radius` on its way from `before` to `after`.
pub(crate) fn passes_within(before: Vec3, after: Vec3, radius: f32) -> bool {
    let moved = after - before;
    let part = (-before.dot(moved) / moved.length_squared().max(f32::MIN_POSITIVE)).clamp(0.0, 1.0);
    (before + moved * part).length() <= radius
}

pub(crate) fn passes_within_2d(before: Vec2, after: Vec2, radius: f32) -> bool {
    passes_within(before.extend(0.0), after.extend(0.0), radius)
}
