//! Towers, as many creeps and as many friendly soldiers, at one density: about ten creeps are in each
//! tower's range. Shots land, and a creep that dies is replaced.

use glam::{Vec2, vec2};
use std::collections::VecDeque;
use std::f32::consts::TAU;
use std::time::{Duration, Instant};

pub const DT: f32 = 1.0 / 60.0;
pub const SPEED: f32 = 30.0;
pub const TURN_RATE: f32 = 3.0;
pub const RELOAD: f32 = 0.5;
pub const RANGE: f32 = 15.0;
pub const RADIUS: f32 = 0.5;
pub const DAMAGE: f32 = 10.0;
const HEALTH: f32 = 100.0;
const AREA_EACH: f32 = 70.0;

#[derive(Clone, Copy)]
pub struct Walker {
    pub id: u64,
    pub position: Vec2,
    pub velocity: Vec2,
    pub health: f32,
}

/// The game, which is the same for both. A creep's id leaves its index over the count.
pub struct World {
    pub width: f32,
    pub creeps: Vec<Walker>,
    pub soldiers: Vec<Walker>,
    /// For each frame to come, the ids that shots will get to.
    landing: VecDeque<Vec<u64>>,
    random: fastrand::Rng,
}

impl World {
    pub fn new(count: usize) -> Self {
        let mut world = Self {
            width: (count as f32 * AREA_EACH).sqrt(),
            creeps: vec![],
            soldiers: vec![],
            landing: vec![vec![]; 120].into(),
            random: fastrand::Rng::with_seed(34),
        };
        world.creeps = (0..count as u64).map(|id| world.walker(id)).collect();
        world.soldiers = (0..count as u64).map(|id| world.walker(id)).collect();
        world
    }

    pub fn place(&mut self) -> Vec2 {
        vec2(self.random.f32(), self.random.f32()) * self.width
    }

    fn walker(&mut self, id: u64) -> Walker {
        Walker {
            id,
            position: self.place(),
            velocity: Vec2::from_angle(self.random.f32() * TAU) * (2.0 + 2.0 * self.random.f32()),
            health: HEALTH,
        }
    }

    pub fn fire(&mut self, id: u64, seconds: f32) {
        self.landing[(seconds / DT) as usize].push(id);
    }

    /// Gives the time that the aiming took.
    pub fn play(&mut self, towers: &mut impl Towers) -> Duration {
        for it in self.creeps.iter_mut().chain(&mut self.soldiers) {
            let outward = (it.position - self.width / 2.0) * it.velocity.signum();
            let is_leaving = outward.cmpgt(Vec2::splat(self.width / 2.0));
            it.velocity = Vec2::select(is_leaving, -it.velocity, it.velocity);
            it.position += it.velocity * DT;
        }
        let count = self.creeps.len() as u64;
        for id in std::mem::take(&mut self.landing[0]) {
            let index = (id % count) as usize;
            self.creeps[index].health -= if self.creeps[index].id == id {
                DAMAGE
            } else {
                0.0
            };
            if self.creeps[index].health <= 0.0 {
                self.creeps[index] = self.walker(id + count);
            }
        }
        self.landing.rotate_left(1);
        let start = Instant::now();
        towers.aim(self);
        start.elapsed()
    }
}

pub trait Towers {
    fn aim(&mut self, world: &mut World);
}
