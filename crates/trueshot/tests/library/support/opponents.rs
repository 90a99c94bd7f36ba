//! Players who see shots coming, in a top-down arena whose own hitbox counts the hits.

use super::Dice;
use glam::{Vec2, vec2};
use trueshot::Ray;

pub const DT: f32 = 1.0 / 60.0;
pub const RUN: f32 = 6.0;
pub const RADIUS: f32 = 0.5;
pub const SHOT_SPEED: f32 = 22.0;
pub const MUZZLE: Vec2 = vec2(-16.0, 1.0);
/// The player keeps within plus and minus this.
pub const CORNER: Vec2 = vec2(5.0, 8.0);
/// A wall across the line of fire, for the one who hides: its x, and half of its length.
const COVER: [f32; 2] = [-3.0, 1.5];
const ACCELERATION: f32 = 50.0;
const REACTION: f32 = 0.25;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Style {
    /// Holds one of eight keys for about this many seconds, and takes no notice of shots.
    Keyboard(f32),
    /// Runs across the line of fire, and turns back at random, or short of the walls.
    Strafer,
    /// Strolls, and dashes aside from each shot: to the left with this chance.
    Sidestepper(f32),
    /// Runs whichever way takes them furthest from each shot.
    Perfect,
    /// For each shot, goes to the bearing at which they have been hit least.
    Avoider,
    /// Peeks out from behind a wall, and ducks back when they see a shot.
    Hider,
}

pub const STYLES: [Style; 8] = [
    Style::Keyboard(0.4),
    Style::Keyboard(1.5),
    Style::Strafer,
    Style::Sidestepper(0.9),
    Style::Sidestepper(0.5),
    Style::Perfect,
    Style::Avoider,
    Style::Hider,
];

struct Bullet {
    id: usize,
    velocity: Vec2,
    age: f32,
    /// The player's y when it was fired, and which way they were going.
    start: f32,
    way: f32,
}

pub struct Arena {
    pub player: Vec2,
    /// Whether each shot so far has hit.
    pub hits: Vec<bool>,
    style: Style,
    dice: Dice,
    velocity: Vec2,
    wish: Vec2,
    held_for: f32,
    bullets: Vec<Bullet>,
    /// How far along their way they had gone, each time that they were hit.
    scars: Vec<f32>,
}

impl Bullet {
    fn position(&self) -> Vec2 {
        MUZZLE + self.velocity * self.age
    }
}

impl Arena {
    pub fn new(style: Style, seed: u64) -> Self {
        Self {
            player: Vec2::ZERO,
            hits: Vec::new(),
            style,
            dice: Dice::new(seed),
            velocity: Vec2::ZERO,
            wish: Vec2::ZERO,
            held_for: 0.0,
            bullets: Vec::new(),
            scars: Vec::new(),
        }
    }

    pub fn velocity(&self) -> Vec2 {
        self.velocity
    }

    /// The level's ray cast, which knows only the hider's wall.
    pub fn cast(&self, ray: Ray<Vec2>) -> Option<f32> {
        let distance = (COVER[0] - ray.origin.x) / ray.direction.x;
        let is_met = (ray.origin + ray.direction * distance).y.abs() <= COVER[1];
        (self.style == Style::Hider && is_met && (0.0..=ray.length).contains(&distance))
            .then_some(distance)
    }

    pub fn fire(&mut self, velocity: Vec2) {
        self.bullets.push(Bullet {
            id: self.hits.len(),
            velocity,
            age: 0.0,
            start: self.player.y,
            way: self.velocity.y.signum(),
        });
        self.hits.push(false);
    }

    pub fn step(&mut self) {
        self.held_for -= DT;
        if self.held_for <= 0.0 {
            self.wander();
        }
        let is_new = |it: &Bullet| it.age < REACTION && it.age + DT >= REACTION;
        if self.style == Style::Avoider || self.bullets.iter().any(is_new) {
            self.react();
        }
        let before = self.player;
        self.velocity = self
            .velocity
            .move_towards(self.wish * RUN, ACCELERATION * DT);
        self.player = (before + self.velocity * DT).clamp(-CORNER, CORNER);
        self.velocity = (self.player - before) / DT;

        for mut bullet in std::mem::take(&mut self.bullets) {
            let (from, step) = (
                bullet.position() - before,
                (bullet.velocity - self.velocity) * DT,
            );
            let nearest = from + step * (-from.dot(step) / step.length_squared()).clamp(0.0, 1.0);
            let ray = Ray::new(
                bullet.position(),
                bullet.velocity.normalize(),
                SHOT_SPEED * DT,
            );
            bullet.age += DT;
            if nearest.length() <= RADIUS {
                self.hits[bullet.id] = true;
                self.scars.push((self.player.y - bullet.start) * bullet.way);
            } else if self.cast(ray).is_none()
                && bullet.position().x < self.player.x + 1.0
                && bullet.age < 3.0
            {
                self.bullets.push(bullet);
            }
        }
    }

    fn between(&mut self, least: f32, most: f32) -> f32 {
        self.dice.between(least.into(), most.into()) as f32
    }

    fn wander(&mut self) {
        let anywhere = vec2(self.between(-1.0, 1.0), self.between(-1.0, 1.0));
        (self.wish, self.held_for) = match self.style {
            Style::Keyboard(hold) => {
                let keys = (anywhere * 1.5 - self.player / CORNER * 0.6)
                    .round()
                    .clamp(Vec2::NEG_ONE, Vec2::ONE);
                (keys.normalize_or_zero(), hold * self.between(0.3, 1.7))
            }
            Style::Strafer => {
                let way = if self.wish.y > 0.0 { -1.0 } else { 1.0 };
                let room = (CORNER.y - 0.5 - self.player.y * way) / RUN;
                let wish = vec2(0.3 * anywhere.x - 0.05 * self.player.x, way).normalize();
                (wish, (0.1 - 0.6 * self.between(0.001, 1.0).ln()).min(room))
            }
            Style::Hider => {
                let goal = vec2(-1.0, (COVER[1] + 2.0) * anywhere.y.signum());
                let is_out = self.player.y.abs() > COVER[1];
                let way = if is_out { Vec2::NEG_X } else { goal } - self.player;
                (way.normalize() * 0.7, way.length() / (0.7 * RUN))
            }
            _ => (
                (anywhere * 2.0 - self.player).normalize() * 0.5,
                self.between(0.4, 1.2),
            ),
        };
    }

    fn react(&mut self) {
        match self.style {
            Style::Keyboard(_) | Style::Strafer => {}
            Style::Sidestepper(left) => {
                let is_left = self.dice.chance(left.into()) && self.player.y < 5.0;
                let side = if is_left || self.player.y < -5.0 {
                    1.0
                } else {
                    -1.0
                };
                (self.wish, self.held_for) = (Vec2::Y * side, 0.5);
            }
            Style::Perfect => {
                let miss = |wish: &Vec2| {
                    let end = (self.player + *wish * RUN * 0.4).clamp(-CORNER, CORNER);
                    let misses = self
                        .bullets
                        .iter()
                        .map(|it| (end - MUZZLE).reject_from(it.velocity).length());
                    misses.fold(f32::MAX, f32::min)
                };
                let wishes = [Vec2::ZERO, Vec2::Y, Vec2::NEG_Y].into_iter();
                (self.wish, self.held_for) = (
                    wishes.max_by(|a, b| miss(a).total_cmp(&miss(b))).unwrap(),
                    0.5,
                );
            }
            Style::Avoider => {
                let Some(next) = self.bullets.first() else {
                    return;
                };
                let left = (self.player.x - next.position().x).max(0.0) / next.velocity.x;
                let danger = |way: &f32| {
                    let end =
                        (self.player.y + way * RUN * left).clamp(0.5 - CORNER.y, CORNER.y - 0.5);
                    let gone = (end - next.start) * next.way;
                    let near = self
                        .scars
                        .iter()
                        .map(|scar| 1.0 / (0.3 + (scar - gone).powi(2)));
                    near.sum::<f32>() + 1.0 / (0.3 + gone * gone)
                };
                let ways = [-1.0, -0.5, 0.0, 0.5, 1.0].into_iter();
                let way = ways.min_by(|a, b| danger(a).total_cmp(&danger(b))).unwrap();
                (self.wish, self.held_for) = (vec2(-0.05 * self.player.x, way), 0.1);
            }
            Style::Hider => {
                let way = Vec2::NEG_X - self.player;
                if self.dice.chance(0.7) && self.player.y.abs() > COVER[1] {
                    (self.wish, self.held_for) = (way.normalize(), way.length() / RUN);
                }
            }
        }
    }
}
