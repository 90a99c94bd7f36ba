//! Everything that touches trueshot.

use crate::road::{CREEP_RADIUS, Creep};
use crate::towers::{
    BARREL, BLAST_RADIUS, BULLET_DAMAGE, CANNON_RANGE, HALF_ARC, MORTAR_RANGE, Projectile,
    SHELL_DAMAGE, Tower,
};
use macroquad::math::Vec2;
use trueshot::{Angle, Base, Gun, Joint, Lob, Scene, Sector, Sighting, Target, Turret, sweep};
use trueshot_games::DT;

pub type Sentry = trueshot::Sentry<Vec2>;
pub type Watcher = trueshot::Watcher<Vec2>;
pub type Fired = trueshot::Fired<Vec2>;

const BULLET_SPEED: f32 = 320.0;
pub const BULLET_LIFETIME: f32 = CANNON_RANGE / BULLET_SPEED;

pub fn cannon(position: Vec2, facing: Vec2) -> Sentry {
    let arc = Sector::new(Angle::ZERO, Angle::radians(HALF_ARC));
    let joint = Joint::new(Angle::degrees(180.0)).with_limits(arc);
    Sentry::new(Gun::new(BULLET_SPEED).with_lifetime(BULLET_LIFETIME))
        .with_turret(Turret::swivel(joint).with_muzzle(Vec2::X * BARREL))
        .with_base(Base::at(position).with_direction(facing))
        .with_range(CANNON_RANGE)
        .with_reload(0.45)
        .with_damage(BULLET_DAMAGE)
}

pub fn mortar(position: Vec2) -> Sentry {
    Sentry::new(Gun::new(400.0).with_lob(Lob::Time(1.3)))
        .with_base(Base::at(position))
        .with_drawn_lob(85.0)
        .with_splash(BLAST_RADIUS)
        .with_range(MORTAR_RANGE)
        .with_reload(2.2)
        .with_damage(SHELL_DAMAGE)
}

/// Runs every tower for a tick, and gives what they fire.
pub fn guard(towers: &mut [Tower], creeps: &mut [Creep]) -> Vec<Projectile> {
    let targets = creeps.iter_mut().map(|creep| {
        let sighting = Sighting::at(creep.position)
            .with_radius(CREEP_RADIUS)
            .with_path_ahead(creep.ahead)
            .with_health(creep.health);
        creep
            .watcher
            .observe(sighting, DT)
            .expect("the road is finite")
    });
    let targets: Vec<_> = targets.collect();
    let mut fired = Vec::new();
    for Tower { kind, sentry, .. } in towers {
        let orders = sentry
            .update(&Scene::new(&targets), DT)
            .expect("the tower's settings are valid");
        fired.extend(orders.shots().map(|shot| Projectile::new(*kind, shot)));
    }
    fired
}

pub fn muzzle(sentry: &Sentry) -> Vec2 {
    sentry
        .turret()
        .muzzle()
        .expect("the tower's settings are valid")
}

pub fn walk(creep: &Creep) -> Option<(Vec2, &'static [Vec2])> {
    let walker = Target::at(creep.position).with_path_ahead(creep.ahead, creep.speed);
    let moved = walker.after(DT).ok()?;
    Some((moved.position(), moved.path_ahead()?.0))
}

pub fn hits(before: Vec2, after: Vec2, creep: &Creep) -> bool {
    matches!(
        sweep(before..after, creep.previous..creep.position, CREEP_RADIUS),
        Ok(Some(_))
    )
}
