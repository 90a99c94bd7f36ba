//! Pieces that several scenes use.

use crate::collide::passes_within_2d;
use crate::{Overlay, Record, Shape, Tick};
use glam::{Vec2, Vec3};
use std::f32::consts::{PI, TAU};
use trueshot::{Sighting, Target};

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
    let discriminant =
        squared * squared - gravity * (gravity * level * level + 2.0 * rise * squared);
    (discriminant >= 0.0).then(|| (squared - discriminant.sqrt()) / (gravity * level))
}

/// Something that moves steadily.
#[derive(Clone, Copy, Debug, Default)]
pub struct Mover {
    pub position: Vec2,
    pub velocity: Vec2,
}

impl Mover {
    pub fn at(&self, time: f32) -> Vec2 {
        self.position + self.velocity * time
    }

    pub(crate) fn still(position: Vec2) -> Self {
        Self {
            position,
            velocity: Vec2::ZERO,
        }
    }

    /// A scripted target as it moves through this tick, unless a player has taken its place.
    pub(crate) fn along(script: impl Fn(f32) -> Vec2, tick: Tick<'_>) -> Self {
        let position = script(tick.time);
        tick.player.unwrap_or(Self {
            position,
            velocity: (script(tick.time + tick.dt) - position) / tick.dt,
        })
    }

    /// The same, for a script that is this steady motion.
    pub(crate) fn now(&self, tick: Tick<'_>) -> Self {
        tick.player.unwrap_or(Self {
            position: self.at(tick.time),
            ..*self
        })
    }

    pub(crate) fn target(&self) -> Target<'static, Vec2> {
        Target::at(self.position).with_velocity(self.velocity)
    }

    pub(crate) fn sighting<'a>(&self, radius: f32) -> Sighting<'a, Vec2> {
        Sighting::at(self.position).with_radius(radius)
    }

    pub(crate) fn shape(&self, radius: f32) -> Shape<'static> {
        Shape::Target {
            position: self.position,
            velocity: self.velocity,
            radius,
        }
    }
}

pub fn guide(overlay: Overlay, points: impl IntoIterator<Item = Vec2>) -> Shape<'static> {
    Shape::Guide(
        overlay,
        points.into_iter().map(|point| point.extend(0.0)).collect(),
    )
}

/// Points on a circle, from one angle to another.
pub fn arc(centre: Vec2, radius: f32, from: f32, to: f32) -> impl Iterator<Item = Vec2> {
    (0..=40).map(move |i| centre + polar(from + (to - from) * i as f32 / 40.0) * radius)
}

/// The tightest turn to each side.
pub fn turning_circles(position: Vec2, direction: Vec2, radius: f32) -> [Shape<'static>; 2] {
    [radius, -radius].map(|aside| {
        guide(
            Overlay::TurningCircle,
            arc(position + direction.perp() * aside, radius, 0.0, TAU),
        )
    })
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
    /// Quadratic.
    pub drag: f32,
    pub wind: Vec2,
    pub life: f32,
    pub trail: Vec<Vec3>,
}

impl Bullet {
    pub fn new(position: Vec2, velocity: Vec2, life: f32) -> Self {
        Self {
            body: Mover { position, velocity },
            gravity: Vec2::ZERO,
            damping: 0.0,
            drag: 0.0,
            wind: Vec2::ZERO,
            life,
            trail: vec![position.extend(0.0)],
        }
    }

    /// Flies one tick, while its target goes from `from` to `to`. Returns whether it flies on.
    pub fn fly(
        &mut self,
        [from, to]: [Vec2; 2],
        radius: f32,
        dt: f32,
        record: &mut Record,
    ) -> bool {
        let before = self.body.position;
        let body = &mut self.body;
        let through = body.velocity - self.wind;
        let pull = self.gravity - through * self.drag * through.length();
        body.velocity = body.velocity * (1.0 - self.damping * dt) + pull * dt;
        body.position += body.velocity * dt;
        self.trail.push(body.position.extend(0.0));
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
