//! Pieces that several scenes use.

use crate::Record;
use crate::collide::passes_within_2d;
use glam::Vec2;
use std::f32::consts::{PI, TAU};

pub fn between(random: &mut fastrand::Rng, low: f32, high: f32) -> f32 {
    low + (high - low) * random.f32()
}

// These two use libm, so that a scene plays the same on every platform.
pub fn polar(radians: f32) -> Vec2 {
    Vec2::new(libm::cosf(radians), libm::sinf(radians))
}

pub fn angle_of(vector: Vec2) -> f32 {
    libm::atan2f(vector.y, vector.x)
}

/// The short way round, as games write it.
pub fn wrapped(radians: f32) -> f32 {
    (radians + PI).rem_euclid(TAU) - PI
}

/// The textbook's flat arc to a point `level` away and `rise` up, as the tangent of its elevation.
pub fn textbook_slope(level: f32, rise: f32, speed: f32, gravity: f32) -> Option<f32> {
    let squared = speed * speed;
    let discriminant = squared * squared - gravity * (gravity * level * level + 2.0 * rise * squared);
    (discriminant >= 0.0).then(|| (squared - discriminant.sqrt()) / (gravity * level))
}

/// Something that moves steadily.
#[derive(Clone, Copy)]
pub struct Mover {
    pub position: Vec2,
    pub velocity: Vec2,
}

impl Mover {
    pub fn at(&self, time: f32) -> Vec2 {
        self.position + self.velocity * time
    }
}

/// Goes off at even times, whatever the tick rate.
pub struct Timer {
    pub next: f32,
    pub period: f32,
}

impl Timer {
    pub fn is_due(&mut self, time: f32) -> bool {
        let is_due = time >= self.next;
        if is_due {
            self.next += self.period;
        }
        is_due
    }
}

/// A 2D shot, stepped as Godot steps a body.
pub struct Bullet {
    pub body: Mover,
    pub gravity: Vec2,
    pub damping: f32,
    pub life: f32,
    pub trail: Vec<Vec2>,
}

impl Bullet {
    pub fn new(position: Vec2, velocity: Vec2, life: f32) -> Self {
        Self {
            body: Mover { position, velocity },
            gravity: Vec2::ZERO,
            damping: 0.0,
            life,
            trail: vec![position],
        }
    }

    /// Flies one tick, while its target goes from `from` to `to`. Returns whether it flies on.
    pub fn fly(&mut self, [from, to]: [Vec2; 2], radius: f32, dt: f32, record: &mut Record) -> bool {
        let (body, before) = (&mut self.body, self.trail[self.trail.len() - 1]);
        body.velocity = body.velocity * (1.0 - self.damping * dt) + self.gravity * dt;
        body.position += body.velocity * dt;
        self.trail.push(body.position);
        self.life -= dt;
        let hit = passes_within_2d(from - before, to - body.position, radius);
        let is_grounded = self.gravity != Vec2::ZERO && body.position.y < 0.0;
        let ends = hit || is_grounded || self.life <= 0.0;
        if ends {
            record.shot(hit, std::mem::take(&mut self.trail));
        }
        !ends
    }
}
