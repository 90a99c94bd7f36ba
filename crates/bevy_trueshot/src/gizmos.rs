use crate::{Homing, Mount, Route, Sentry, Sight, Weapon};
use bevy_app::{App, Plugin, PostUpdate};
use bevy_color::Color;
use bevy_ecs::prelude::*;
use bevy_gizmos::prelude::Gizmos;

const AIM: Color = Color::srgb(0.3, 0.9, 0.7);
const COURSE: Color = Color::srgb(0.4, 0.7, 1.0);

/// Draws each turret's planned arc, each missile's line to its target, and each route.
pub struct TrueshotGizmosPlugin;

impl Plugin for TrueshotGizmosPlugin {
    fn build(&self, app: &mut App) {
        app.add_systems(PostUpdate, draw);
    }
}

fn draw(
    mut gizmos: Gizmos,
    weapons: Query<(&Mount, &Weapon, &Sight)>,
    sentries: Query<(&Sentry, &Sight)>,
    missiles: Query<(&Homing, &Sight)>,
    routes: Query<&Route>,
) {
    let weapons = weapons
        .iter()
        .map(|(mount, weapon, sight)| (mount.turret(), &weapon.gun, sight));
    let sentries = sentries
        .iter()
        .filter_map(|(Sentry(it), sight)| Some((it.turret(), it.gun()?, sight)));
    for (turret, gun, sight) in weapons.chain(sentries) {
        let shot = sight
            .target
            .zip(turret.muzzle().ok())
            .and_then(|(target, muzzle)| gun.aim(muzzle, target).ok());
        if let Some(flight) = shot.and_then(|shot| gun.flight(&shot).ok()) {
            gizmos.linestrip(flight.points(), AIM);
        }
    }
    for (homing, target) in missiles
        .iter()
        .filter_map(|(homing, sight)| Some((homing, sight.target?)))
    {
        gizmos.line(homing.missile.position(), target.position(), AIM);
    }
    for route in &routes {
        gizmos.linestrip(route.0.iter().copied(), COURSE);
    }
}
