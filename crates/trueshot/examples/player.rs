use glam::Vec2;
use trueshot::{Error, Gun, Learner, Scene, Sentry, Sighting, Watcher};

struct Enemy {
    gun: Sentry<Vec2>,
    // With more enemies, keep just one of each of these for the player.
    watcher: Watcher<Vec2>,
    learner: Box<Learner<Vec2>>,
}

fn build_enemy() -> Enemy {
    Enemy {
        gun: Sentry::new(Gun::new(30.0)).with_reload(0.5),
        watcher: Watcher::new(1),
        learner: Box::new(Learner::new(30.0)), // any faster is a teleport
    }
}

// On each frame, after the player has moved. It gives each new bullet's position and velocity.
fn attack(enemy: &mut Enemy, player: Vec2, dt: f32) -> Result<Vec<(Vec2, Vec2)>, Error> {
    let sighting = Sighting::at(player)
        .with_radius(0.5)
        .with_learner(&mut enemy.learner);
    let targets = [enemy.watcher.observe(sighting, dt)?];
    let orders = enemy.gun.update(&Scene::new(&targets), dt)?;
    Ok(orders
        .shots()
        .map(|shot| (shot.origin, shot.velocity))
        .collect())
}

fn main() -> Result<(), Error> {
    let (mut enemy, mut player, dt) = (build_enemy(), Vec2::new(20.0, 0.0), 1.0 / 60.0);
    let (mut bullets, mut hits) = (Vec::<(Vec2, Vec2)>::new(), 0);
    for frame in 0..1200 {
        // They turn back before any shot arrives, so a plain lead misses.
        player.y += if frame % 70 < 35 { 6.0 } else { -6.0 } * dt;
        bullets.retain_mut(|(position, velocity)| {
            *position += *velocity * dt;
            let has_hit = position.distance(player) < 0.5;
            hits += u32::from(has_hit);
            !has_hit
        });
        bullets.extend(attack(&mut enemy, player, dt)?);
    }
    println!("{hits} shots hit, and {} did not", bullets.len());
    assert!(hits >= 28);
    Ok(())
}
