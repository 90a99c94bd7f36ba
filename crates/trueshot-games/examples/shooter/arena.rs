//! The walls, and how bodies move among them.

use macroquad::math::{Rect, Vec2};
use trueshot_games::DT;

pub const BODY_RADIUS: f32 = 14.0;
pub const WALLS: [Rect; 9] = [
    Rect::new(0.0, 40.0, 960.0, 12.0),
    Rect::new(0.0, 590.0, 960.0, 12.0),
    Rect::new(0.0, 40.0, 12.0, 562.0),
    Rect::new(948.0, 40.0, 12.0, 562.0),
    Rect::new(220.0, 150.0, 24.0, 200.0),
    Rect::new(716.0, 290.0, 24.0, 200.0),
    Rect::new(400.0, 180.0, 220.0, 24.0),
    Rect::new(340.0, 440.0, 220.0, 24.0),
    Rect::new(770.0, 160.0, 60.0, 50.0),
];

#[derive(Clone, Copy)]
pub struct Body {
    pub position: Vec2,
    pub velocity: Vec2,
}

impl Body {
    pub fn at(position: Vec2) -> Self {
        Self {
            position,
            velocity: Vec2::ZERO,
        }
    }

    pub fn next(self) -> Vec2 {
        self.position + self.velocity * DT
    }

    /// Moves for a tick as a bullet does, and returns whether it has missed the walls.
    pub fn fly(&mut self) -> bool {
        let before = self.position;
        self.position = self.next();
        is_clear(before, self.position)
    }

    /// Moves for a tick, an axis at a time so that it slides along walls.
    pub fn walk(&mut self, wanted: Vec2) {
        self.velocity = Vec2::ZERO;
        for part in [wanted * Vec2::X, wanted * Vec2::Y] {
            if !touches_wall(self.position + part * DT) {
                self.position += part * DT;
                self.velocity += part;
            }
        }
    }
}

fn corners(wall: &Rect) -> (Vec2, Vec2) {
    (wall.point(), wall.point() + wall.size())
}

fn touches_wall(center: Vec2) -> bool {
    WALLS
        .iter()
        .map(corners)
        .any(|(low, high)| center.clamp(low, high).distance(center) < BODY_RADIUS)
}

/// The distance to the first wall along a unit direction, if one is within `length`.
pub fn cast(origin: Vec2, direction: Vec2, length: f32) -> Option<f32> {
    let entry = |(low, high): (Vec2, Vec2)| {
        let to_low = (low - origin) / direction;
        let to_high = (high - origin) / direction;
        let enter = to_low.min(to_high).max_element().max(0.0);
        let leave = to_low.max(to_high).min_element().min(length);
        (enter <= leave).then_some(enter)
    };
    WALLS.iter().map(corners).filter_map(entry).reduce(f32::min)
}

pub fn is_clear(from: Vec2, to: Vec2) -> bool {
    cast(from, (to - from).normalize_or_zero(), from.distance(to)).is_none()
}
