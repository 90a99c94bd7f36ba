//! Where a program puts things, so that its settings can hit and all is in view.

use super::two_digits;
use glam::{Vec2, vec2};
use trueshot::{Air, Gun, Target};
use trueshot_scenes::{Job, Kit, Layout, Scene, Setup};

/// Godot's default window, in pixels.
pub const SCREEN: Vec2 = vec2(1152.0, 648.0);
/// The view is this much larger than what is in it.
const MARGIN: f32 = 1.25;
/// In metres, so that a missile has room to loop.
const SMALLEST_VIEW: f32 = 36.0;
/// The target keeps within the reach of a gun with this share of the speed and the lifetime.
const REACH: f32 = 0.8;
/// It moves at no more than this share of the shot's speed, and of the turn rate.
const QUICKEST: f32 = 0.3;
/// An engine looks for overlaps once a tick, so a target's radius is at least this many seconds of flight.
const LEAST_RADIUS: f32 = 1.0 / 45.0;
/// A target that is out of reach comes nearer by this share, up to so many times.
const NEARER: f32 = 0.9;
const MOST_MOVES: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Seen {
    FromAbove,
    FromTheSide,
    In3d,
}

pub struct Level {
    pub kit: Kit,
    pub seen: Seen,
    /// The radians a second at which the target goes round.
    pub pace: f32,
    /// The walls' ends, and the room that a car needs round its gates.
    points: Vec<Vec2>,
}

impl Level {
    pub fn new(scene: &Scene, setup: &Setup) -> Self {
        let mut kit = (scene.kit)(setup);
        let seen = match scene.layout {
            Layout::Sea => Seen::In3d,
            _ if kit.get("gravity").is_some() => Seen::FromTheSide,
            _ => Seen::FromAbove,
        };
        for _ in 0..MOST_MOVES {
            if kit.job != Job::Tower || is_in_reach(&kit, seen) {
                break;
            }
            kit.centre = kit.start.lerp(kit.centre, NEARER);
            kit.swing *= NEARER;
        }
        let speed = kit.get("top_speed").or(kit.get("speed"));
        let target_speed = speed.map_or(scene.player.speed, |it| {
            scene.player.speed.min(QUICKEST * it)
        });
        let least = kit.get("hit_radius").unwrap_or(0.0) + LEAST_RADIUS * speed.unwrap_or(0.0);
        for (name, value) in &mut kit.settings {
            if *name == "target_radius" {
                *value = value.max(two_digits(least));
            }
        }
        let turn_rate = kit.get("turn_rate").map_or(f32::MAX, f32::to_radians);
        let ends = setup
            .walls
            .iter()
            .flat_map(|wall| [wall.from.as_vec2(), wall.to.as_vec2()]);
        let room = Vec2::splat(kit.get("turn_radius").unwrap_or(0.0));
        let gates = setup
            .waypoints
            .iter()
            .flat_map(|&gate| [gate - room, gate + room]);
        Self {
            pace: (target_speed / kit.swing.max_element().max(1.0)).min(QUICKEST * turn_rate),
            points: ends.chain(gates).collect(),
            kit,
            seen,
        }
    }

    /// For an engine that has no 3D.
    pub fn turn_sideways(&mut self) {
        self.kit.centre = self.kit.start + Vec2::X * self.kit.start.distance(self.kit.centre);
        self.seen = Seen::FromTheSide;
    }

    /// A friend's place, in the way of only some shots.
    pub fn ally(&self) -> Vec2 {
        self.kit
            .start
            .midpoint(self.kit.centre + Vec2::Y * self.kit.swing.y)
    }

    /// The middle and the size of the view.
    pub fn frame(&self) -> (Vec2, Vec2) {
        let Kit {
            start,
            centre,
            swing,
            ..
        } = self.kit;
        let all = [centre - swing, centre + swing]
            .into_iter()
            .chain(self.points.iter().copied());
        let (low, high) = all.fold((start, start), |(low, high), it| {
            (low.min(it), high.max(it))
        });
        (
            low.midpoint(high),
            (high - low).max(Vec2::splat(SMALLEST_VIEW)) * MARGIN,
        )
    }
}

fn is_in_reach(kit: &Kit, seen: Seen) -> bool {
    let setting = |name| kit.get(name).unwrap_or(0.0);
    let air = Air::new(0.0, setting("drag")).with_wind(Vec2::NEG_X * setting("headwind"));
    let gun = Gun::new(REACH * setting("speed"))
        .with_gravity(Vec2::NEG_Y * setting("gravity"))
        .with_damping(setting("damping"))
        .with_air(air)
        .with_lifetime(REACH * kit.get("lifetime").unwrap_or(10.0));
    let offset = kit.centre - kit.start;
    let furthest = kit.swing
        + if seen == Seen::FromTheSide {
            offset
        } else {
            Vec2::X * offset.length()
        };
    gun.aim(Vec2::ZERO, Target::at(furthest)).is_ok()
}
