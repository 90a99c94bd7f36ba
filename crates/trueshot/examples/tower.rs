use glam::Vec2;
use trueshot::{Angle, Base, Error, Gun, Joint, Scene, Sentry, Sighting, Turret, Watcher};

struct Creep {
    position: Vec2,
    health: f32,
    watcher: Watcher<Vec2>, // Watcher::new(its_id)
}

fn build_tower(place: Vec2) -> Sentry<Vec2> {
    Sentry::new(Gun::new(30.0))
        .with_turret(Turret::swivel(Joint::new(Angle::degrees(180.0))))
        .with_base(Base::at(place))
        .with_range(15.0)
        .with_reload(0.5)
        .with_damage(10.0)
}

// On each frame, after the creeps have moved. It gives each new bullet's position and velocity.
fn run_towers(
    towers: &mut [Sentry<Vec2>],
    creeps: &mut [Creep],
    dt: f32,
) -> Result<Vec<(Vec2, Vec2)>, Error> {
    let mut targets = Vec::new();
    for creep in creeps {
        let sighting = Sighting::at(creep.position).with_radius(0.5);
        targets.push(
            creep
                .watcher
                .observe(sighting.with_health(creep.health), dt)?,
        );
    }
    let mut bullets = Vec::new();
    for tower in towers {
        let orders = tower.update(&Scene::new(&targets), dt)?; // turn its sprite to orders.yaw
        bullets.extend(orders.shots().map(|shot| (shot.origin, shot.velocity)));
    }
    Ok(bullets)
}

fn main() -> Result<(), Error> {
    let dt = 1.0 / 60.0;
    let mut towers = [build_tower(Vec2::ZERO)];
    let mut creeps = [Creep {
        position: Vec2::new(10.0, -8.0),
        health: 30.0,
        watcher: Watcher::new(1),
    }];
    let mut bullets: Vec<(Vec2, Vec2)> = Vec::new();
    for _ in 0..240 {
        let creep = &mut creeps[0];
        creep.position.y += 4.0 * dt;
        bullets.retain_mut(|(position, velocity)| {
            *position += *velocity * dt;
            let has_hit = position.distance(creep.position) < 0.5;
            creep.health -= if has_hit { 10.0 } else { 0.0 };
            !has_hit
        });
        bullets.extend(run_towers(&mut towers, &mut creeps, dt)?);
    }
    assert!(creeps[0].health == 0.0 && bullets.is_empty());
    println!("three shots killed the creep, and no more were fired");
    Ok(())
}
