//! The towers, and what they fire.

use crate::aiming::{self, Fired, Sentry};
use crate::road;
use macroquad::math::Vec2;
use trueshot_games::DT;

pub const TOWER_RADIUS: f32 = 15.0;
pub const BARREL: f32 = 20.0;
pub const HALF_ARC: f32 = 65f32.to_radians();
pub const CANNON_RANGE: f32 = 150.0;
pub const MORTAR_RANGE: f32 = 260.0;
pub const BLAST_RADIUS: f32 = 42.0;
pub const BULLET_DAMAGE: f32 = 1.0;
pub const SHELL_DAMAGE: f32 = 2.5;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Cannon,
    Mortar,
}

impl Kind {
    pub fn price(self) -> u32 {
        match self {
            Self::Cannon => 40,
            Self::Mortar => 70,
        }
    }
}

/// A bullet or a shell. Both fly straight across the map: a shell's height is only drawn.
pub struct Projectile {
    pub kind: Kind,
    pub shot: Fired,
    pub position: Vec2,
    pub age: f32,
}

impl Projectile {
    pub fn new(kind: Kind, shot: Fired) -> Self {
        Self {
            kind,
            shot,
            position: shot.origin,
            age: 0.0,
        }
    }

    pub fn fly(&mut self) {
        self.position += self.shot.velocity * DT;
        self.age += DT;
    }

    pub fn has_landed(&self) -> bool {
        self.age >= self.shot.time
    }
}

pub struct Tower {
    pub kind: Kind,
    pub position: Vec2,
    pub sentry: Sentry,
}

impl Tower {
    pub fn new(kind: Kind, position: Vec2) -> Self {
        let sentry = match kind {
            Kind::Cannon => aiming::cannon(position, road::to_road(position)),
            Kind::Mortar => aiming::mortar(position),
        };
        Self {
            kind,
            position,
            sentry,
        }
    }
}
