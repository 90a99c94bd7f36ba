//! Clear the arena before your health runs out.

use crate::aiming::{self, Lookout, MissileStatus, Rocket, Sentry};
use crate::arena::Body;
use fastrand::Rng;
use macroquad::math::{Vec2, vec2};
use trueshot_games::{DT, Game, Outcome, SCREEN};

pub const BULLET_SPEED: f32 = 620.0;
pub const ENEMY_HEALTH: i32 = 4;
const ENEMIES_TO_BEAT: u32 = 16;
const GATES: [Vec2; 4] = [
    vec2(60.0, 100.0),
    vec2(900.0, 100.0),
    vec2(900.0, 545.0),
    vec2(60.0, 545.0),
];

#[derive(Default)]
pub struct Input {
    pub movement: Vec2,
    pub cursor: Vec2,
    pub fire: bool,
    pub launch: bool,
}

pub struct Enemy {
    pub id: u32,
    pub body: Body,
    pub facing: Vec2,
    pub health: i32,
    pub gun: Sentry,
    /// Which way it circles the player: 1 or -1.
    side: f32,
}

pub struct EnemyBullet {
    pub body: Body,
    /// The id of the enemy that fired it.
    pub shooter: u32,
}

pub struct Seeker {
    pub rocket: Rocket,
    pub trail: Vec<Vec2>,
}

pub struct Shooter {
    pub player: Body,
    pub facing: Vec2,
    pub enemies: Vec<Enemy>,
    pub bullets: Vec<Body>,
    pub enemy_bullets: Vec<EnemyBullet>,
    pub seekers: Vec<Seeker>,
    pub kills: u32,
    lookout: Lookout,
    health: i32,
    gun_reload: f32,
    rocket_reload: f32,
    next_enemy_in: f32,
    rng: Rng,
}

impl Game for Shooter {
    type Input = Input;

    fn new(seed: u64) -> Self {
        Self {
            player: Body::at(SCREEN / 2.0),
            facing: Vec2::X,
            enemies: Vec::new(),
            bullets: Vec::new(),
            enemy_bullets: Vec::new(),
            seekers: Vec::new(),
            kills: 0,
            lookout: Lookout::new(),
            health: 10,
            gun_reload: 0.0,
            rocket_reload: 0.0,
            next_enemy_in: 0.0,
            rng: Rng::with_seed(seed),
        }
    }

    fn tick(&mut self, input: &mut Input) {
        self.spawn_enemy();
        self.fire(input);
        self.fly_bullets();
        self.fly_seekers();
        self.player.walk(input.movement.normalize_or_zero() * 200.0);
        self.run_enemies();
        self.kills += self
            .enemies
            .extract_if(.., |enemy| enemy.health <= 0)
            .count() as u32;
    }

    fn outcome(&self) -> Option<Outcome> {
        if self.health <= 0 {
            return Some(Outcome::Lost);
        }
        (self.kills == ENEMIES_TO_BEAT).then_some(Outcome::Won)
    }

    fn status(&self) -> String {
        let rocket = if self.rocket_reload <= 0.0 {
            "ready"
        } else {
            "loading"
        };
        format!(
            "Score {}/{ENEMIES_TO_BEAT}   Health {}   Rocket {rocket}",
            self.kills,
            self.health.max(0)
        )
    }
}

impl Shooter {
    fn spawn_enemy(&mut self) {
        self.next_enemy_in -= DT;
        let spawned = self.kills + self.enemies.len() as u32;
        if self.next_enemy_in <= 0.0 && spawned < ENEMIES_TO_BEAT {
            self.next_enemy_in = 1.2;
            self.enemies.push(Enemy {
                id: spawned,
                body: Body::at(GATES[self.rng.usize(..GATES.len())]),
                facing: Vec2::X,
                health: ENEMY_HEALTH,
                gun: aiming::enemy_gun(self.rng.u32(..)),
                side: if self.rng.bool() { 1.0 } else { -1.0 },
            });
        }
    }

    fn fire(&mut self, input: &Input) {
        let position = self.player.position;
        self.facing = aiming::face(position, input.cursor);
        self.gun_reload -= DT;
        self.rocket_reload -= DT;
        if input.fire && self.gun_reload <= 0.0 {
            self.gun_reload = 0.2;
            self.bullets.push(Body {
                position,
                velocity: self.facing * BULLET_SPEED,
            });
        }
        if input.launch && self.rocket_reload <= 0.0 {
            self.rocket_reload = 2.5;
            self.seekers.push(Seeker {
                rocket: aiming::launch(position, self.facing),
                trail: Vec::new(),
            });
        }
    }

    fn fly_bullets(&mut self) {
        self.bullets.retain_mut(|bullet| {
            let victim = self
                .enemies
                .iter_mut()
                .find(|enemy| aiming::hits(*bullet, enemy.body));
            victim.map(|enemy| enemy.health -= 1).is_none() && bullet.fly()
        });
        self.enemy_bullets
            .retain_mut(|EnemyBullet { body, shooter }| {
                let has_hit = aiming::hits(*body, self.player);
                if !has_hit && body.fly() {
                    return true;
                }
                self.health -= i32::from(has_hit);
                if let Some(enemy) = self.enemies.iter_mut().find(|it| it.id == *shooter) {
                    enemy.gun.record(has_hit);
                }
                false
            });
    }

    fn fly_seekers(&mut self) {
        self.seekers.retain_mut(|Seeker { rocket, trail }| {
            let position = rocket.position();
            trail.push(position);
            let prey = self
                .enemies
                .iter_mut()
                .min_by_key(|enemy| enemy.body.position.distance(position) as u32);
            let status = aiming::fly(rocket, prey.as_ref().map(|enemy| enemy.body));
            if let (MissileStatus::Hit, Some(enemy)) = (status, prey) {
                enemy.health = 0;
            }
            status == MissileStatus::Flying
        });
    }

    fn run_enemies(&mut self) {
        let fired = self.lookout.attack(self.player.position, &mut self.enemies);
        self.enemy_bullets.extend(fired);
        for enemy in &mut self.enemies {
            let position = enemy.body.position;
            enemy.facing = aiming::face(position, self.player.position);
            let approach = if position.distance(self.player.position) > 220.0 {
                1.0
            } else {
                -0.3
            };
            enemy
                .body
                .walk((enemy.facing * approach + enemy.facing.perp() * enemy.side) * 60.0);
            if enemy.body.velocity.length() < 10.0 {
                enemy.side = -enemy.side;
            }
        }
    }
}
