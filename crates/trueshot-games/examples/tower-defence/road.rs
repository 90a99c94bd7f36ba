//! The road, and the creeps that walk it.

use crate::aiming::{self, Watcher};
use macroquad::math::{Vec2, vec2};

pub const CREEP_RADIUS: f32 = 10.0;
pub const ROAD_WIDTH: f32 = 36.0;
pub const ROAD: &[Vec2] = &[
    vec2(-20.0, 130.0),
    vec2(230.0, 130.0),
    vec2(290.0, 220.0),
    vec2(130.0, 360.0),
    vec2(190.0, 510.0),
    vec2(430.0, 510.0),
    vec2(470.0, 180.0),
    vec2(650.0, 120.0),
    vec2(760.0, 230.0),
    vec2(630.0, 390.0),
    vec2(720.0, 510.0),
    vec2(920.0, 470.0),
];

#[derive(Clone)]
pub struct Creep {
    pub watcher: Watcher,
    pub position: Vec2,
    pub previous: Vec2,
    /// The corners that it has yet to reach.
    pub ahead: &'static [Vec2],
    pub speed: f32,
    pub health: f32,
    pub full_health: f32,
}

impl Creep {
    pub fn new(id: u32, speed: f32, health: f32) -> Self {
        Self {
            watcher: Watcher::new(id.into()),
            position: ROAD[0],
            previous: ROAD[0],
            ahead: &ROAD[1..],
            speed,
            health,
            full_health: health,
        }
    }

    pub fn walk(&mut self) {
        self.previous = self.position;
        (self.position, self.ahead) = aiming::walk(self).expect("the road is finite");
    }
}

/// The vector from `point` to the nearest part of the road's centre line.
pub fn to_road(point: Vec2) -> Vec2 {
    let to_leg = |leg: &[Vec2]| {
        let along = leg[1] - leg[0];
        leg[0] + along * ((point - leg[0]).dot(along) / along.length_squared()).clamp(0.0, 1.0)
            - point
    };
    ROAD.windows(2)
        .map(to_leg)
        .min_by(|a, b| a.length().total_cmp(&b.length()))
        .unwrap_or_default()
}
