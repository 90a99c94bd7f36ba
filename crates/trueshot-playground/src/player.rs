//! How the player moves.

use glam::Vec2;
use trueshot_scenes::{Mover, Role, Setup, Wall};

/// The player reaches full speed in this many seconds.
const RUN_UP: f32 = 0.15;
/// How far the player keeps from walls.
const CLEARANCE: f32 = 1.5;

/// What the player wants.
#[derive(Clone, Copy)]
pub enum Intent {
    /// At most 1 long.
    Steer(Vec2),
    GoTo(Vec2),
}

/// Their velocity through the next tick.
pub fn velocity(player: Mover, intent: Intent, role: &Role, setup: &Setup) -> Vec2 {
    let dt = setup.dt();
    let from = player.position;
    let wanted = match intent {
        Intent::GoTo(place) => ((place - from) / RUN_UP.max(dt)).clamp_length_max(role.speed),
        Intent::Steer(steering) => steering * role.speed,
    };
    let mut to = from
        + player
            .velocity
            .move_towards(wanted, role.speed * dt / RUN_UP)
            * dt;
    // To be pushed straight out from a wall leaves the part of the step that is along it.
    for wall in &setup.walls {
        let nearest = wall.nearest(to.into()).as_vec2();
        if nearest.distance(to) < CLEARANCE {
            to = nearest + (to - nearest).normalize_or_zero() * CLEARANCE;
        }
    }
    let step = (to.clamp(role.area[0], role.area[1]) - from).clamp_length_max(role.speed * dt);
    // In a sharp corner, one wall may push them at the other.
    let wall = Wall::cast(&setup.walls, from.into(), step.normalize_or(Vec2::X).into());
    if wall.is_some_and(|distance| (distance as f32) < step.length() + CLEARANCE / 10.0) {
        Vec2::ZERO
    } else {
        step / dt
    }
}
