//! How the warship, its escorts and the boats move, and what a shell can strike.

use super::parts::polar;
use crate::collide::passes_within;
use crate::{Knob, Tick};
use glam::{Quat, Vec3, vec3};

pub const SWELL: Knob = Knob::new("swell", 9.0, "°", [0.0, 25.0]);
pub const BOAT_RADIUS: f32 = 2.0;
const BOAT_TURN_RATE: f32 = 0.35;
/// Where each tower stands along the hull. They share a half width, a height and a half length.
pub const TOWERS: [f32; 2] = [-7.0, 7.0];
pub const TOWER: Vec3 = vec3(1.5, 10.0, 2.0);
pub const ESCORT_RADIUS: f32 = 4.0;
pub const ESCORT_HALF_LENGTH: Vec3 = vec3(9.0, 0.0, 0.0);

pub fn rotation(axis: Vec3, radians: f32) -> Quat {
    let half = polar(radians / 2.0);
    Quat::from_vec4((axis * half.y).extend(half.x))
}

/// Its position and velocity. It lies at anchor for a player, who would otherwise be left behind.
pub fn ship(tick: Tick<'_>) -> (Vec3, Vec3) {
    let velocity = vec3(5.0, 0.0, 0.0);
    if tick.player.is_some() {
        (velocity * 8.0, Vec3::ZERO)
    } else {
        (velocity * tick.time, velocity)
    }
}

/// The bow is toward +x, give or take the swell.
pub fn hull(tick: Tick<'_>) -> Quat {
    let swell = |rate: f32, share: f32| {
        share * tick.setup.degrees(SWELL).to_radians() * polar(rate * tick.time).y
    };
    rotation(Vec3::Y, swell(0.4, 0.6) - std::f32::consts::FRAC_PI_2)
        * rotation(Vec3::X, swell(0.9, 0.3))
        * rotation(Vec3::Z, swell(1.3, 1.0))
}

/// Their positions and velocities. They lie at anchor when the ship does.
pub fn escorts(tick: Tick<'_>) -> [(Vec3, Vec3); 2] {
    let (position, velocity) = ship(tick);
    [vec3(-55.0, 0.0, -101.0), vec3(62.0, 0.0, -85.0)].map(|station| (position + station, velocity))
}

/// Whether a shell is inside a tower or an escort.
pub fn strikes_friend(shell: Vec3, tick: Tick<'_>) -> bool {
    let local = hull(tick).inverse() * (shell - ship(tick).0);
    let in_tower = |z: f32| (local - Vec3::Z * z).abs().cmple(TOWER).all();
    let in_escort = |(position, _): (Vec3, Vec3)| {
        let offset = shell - position;
        passes_within(
            offset - ESCORT_HALF_LENGTH,
            offset + ESCORT_HALF_LENGTH,
            ESCORT_RADIUS,
        )
    };
    TOWERS.into_iter().any(in_tower) || escorts(tick).into_iter().any(in_escort)
}

/// Its position and velocity.
pub fn boat(index: usize, tick: Tick<'_>) -> (Vec3, Vec3) {
    if let Some(player) = tick.player {
        return [player.position, player.velocity]
            .map(|flat| vec3(flat.x, 0.0, -flat.y))
            .into();
    }
    let (centre, radius) = [
        (vec3(-25.0, 0.0, -135.0), 26.0),
        (vec3(-8.0, 0.0, -40.0), 14.0),
        (vec3(115.0, 0.0, -115.0), 22.0),
    ][index];
    let phase = polar(BOAT_TURN_RATE * tick.time + 2.0 * index as f32);
    (
        centre + vec3(phase.y, 0.0, phase.x) * radius,
        vec3(phase.x, 0.0, -phase.y) * radius * BOAT_TURN_RATE,
    )
}
