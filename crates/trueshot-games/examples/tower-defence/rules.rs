//! Hold the road for every wave.

use crate::aiming::{self, BULLET_LIFETIME};
use crate::road::{self, Creep, ROAD_WIDTH};
use crate::towers::{
    BLAST_RADIUS, BULLET_DAMAGE, Kind, Projectile, SHELL_DAMAGE, TOWER_RADIUS, Tower,
};
use fastrand::Rng;
use macroquad::math::{Rect, Vec2};
use trueshot_games::{DT, Game, Outcome};

pub const BLAST_SECONDS: f32 = 0.35;
const WAVES: u32 = 6;
const CREEPS_IN_A_WAVE: u32 = 12;
const FIELD: Rect = Rect::new(20.0, 60.0, 920.0, 530.0);

#[derive(Default)]
pub struct Input {
    pub cursor: Vec2,
    pub build: Option<Kind>,
}

pub struct Blast {
    pub position: Vec2,
    pub age: f32,
}

pub struct Defence {
    pub cursor: Vec2,
    pub towers: Vec<Tower>,
    pub creeps: Vec<Creep>,
    pub bullets: Vec<Projectile>,
    pub shells: Vec<Projectile>,
    pub blasts: Vec<Blast>,
    pub money: u32,
    lives: u32,
    score: u32,
    spawned: u32,
    next_creep_in: f32,
    rng: Rng,
}

impl Game for Defence {
    type Input = Input;

    fn new(seed: u64) -> Self {
        Self {
            cursor: Vec2::ZERO,
            towers: Vec::new(),
            creeps: Vec::new(),
            bullets: Vec::new(),
            shells: Vec::new(),
            blasts: Vec::new(),
            money: 150,
            lives: 10,
            score: 0,
            spawned: 0,
            next_creep_in: 4.0,
            rng: Rng::with_seed(seed),
        }
    }

    fn tick(&mut self, input: &mut Input) {
        self.cursor = input.cursor;
        if let Some(kind) = input.build.take()
            && self.money >= kind.price()
            && self.can_build_at(self.cursor)
        {
            self.money -= kind.price();
            self.towers.push(Tower::new(kind, self.cursor));
        }
        self.spawn_creep();
        for shot in aiming::guard(&mut self.towers, &mut self.creeps) {
            match shot.kind {
                Kind::Cannon => self.bullets.push(shot),
                Kind::Mortar => self.shells.push(shot),
            }
        }
        self.creeps.iter_mut().for_each(Creep::walk);
        self.fly_bullets();
        self.fly_shells();

        let killed = self
            .creeps
            .extract_if(.., |creep| creep.health <= 0.0)
            .count() as u32;
        let escaped = self
            .creeps
            .extract_if(.., |creep| creep.ahead.is_empty())
            .count() as u32;
        self.money += 8 * killed;
        self.score += 10 * killed;
        self.lives = self.lives.saturating_sub(escaped);
    }

    fn outcome(&self) -> Option<Outcome> {
        if self.lives == 0 {
            return Some(Outcome::Lost);
        }
        (self.spawned == WAVES * CREEPS_IN_A_WAVE && self.creeps.is_empty()).then_some(Outcome::Won)
    }

    fn status(&self) -> String {
        format!(
            "Score {}   Wave {}/{WAVES}   Lives {}   ${}",
            self.score,
            self.wave(),
            self.lives,
            self.money
        )
    }
}

impl Defence {
    pub fn can_build_at(&self, point: Vec2) -> bool {
        FIELD.contains(point)
            && road::to_road(point).length() > ROAD_WIDTH / 2.0 + TOWER_RADIUS
            && self
                .towers
                .iter()
                .all(|tower| tower.position.distance(point) > 2.0 * TOWER_RADIUS)
    }

    fn wave(&self) -> u32 {
        self.spawned.div_ceil(CREEPS_IN_A_WAVE).max(1)
    }

    fn spawn_creep(&mut self) {
        self.next_creep_in -= DT;
        if self.next_creep_in > 0.0 || self.spawned == WAVES * CREEPS_IN_A_WAVE {
            return;
        }
        self.spawned += 1;
        self.next_creep_in = if self.spawned.is_multiple_of(CREEPS_IN_A_WAVE) {
            9.0
        } else {
            0.7
        };
        let wave = self.wave() as f32;
        let speed = 60.0 + 6.0 * wave + 20.0 * self.rng.f32();
        self.creeps
            .push(Creep::new(self.spawned, speed, 2.0 + 2.0 * wave));
    }

    fn fly_bullets(&mut self) {
        self.bullets.retain_mut(|bullet| {
            let before = bullet.position;
            bullet.fly();
            let victim = self
                .creeps
                .iter_mut()
                .find(|creep| aiming::hits(before, bullet.position, creep));
            victim.map(|creep| creep.health -= BULLET_DAMAGE).is_none()
                && bullet.age < BULLET_LIFETIME
        });
    }

    fn fly_shells(&mut self) {
        self.blasts.iter_mut().for_each(|blast| blast.age += DT);
        self.blasts.retain(|blast| blast.age < BLAST_SECONDS);
        self.shells.iter_mut().for_each(Projectile::fly);
        for shell in self.shells.extract_if(.., |shell| shell.has_landed()) {
            let position = shell.shot.point;
            self.blasts.push(Blast { position, age: 0.0 });
            for creep in &mut self.creeps {
                if creep.position.distance(position) < BLAST_RADIUS {
                    creep.health -= SHELL_DAMAGE;
                }
            }
        }
    }
}
