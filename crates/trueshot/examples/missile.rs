use glam::Vec2;
use trueshot::{Angle, Error, Launcher, Missile, MissileStatus, Target};

fn launch(position: Vec2, direction: Vec2) -> Missile<Vec2> {
    // Its speed, its turn rate, and how near it must come.
    Launcher::new(20.0, Angle::degrees(180.0), 0.5).launch(position, direction)
}

// On each frame, before the enemy moves. Then draw it at its position(), along its direction().
fn fly(
    missile: &mut Missile<Vec2>,
    enemy: Vec2,
    enemy_velocity: Vec2,
    dt: f32,
) -> Result<bool, Error> {
    let target = Target::at(enemy).with_velocity(enemy_velocity);
    Ok(missile.step(Some(target), dt)? == MissileStatus::Hit)
}

fn main() -> Result<(), Error> {
    let (mut enemy, velocity, dt) = (Vec2::new(-2.0, 5.0), Vec2::X, 1.0 / 60.0);
    let mut missile = launch(Vec2::ZERO, Vec2::X);
    while !fly(&mut missile, enemy, velocity, dt)? {
        enemy += velocity * dt;
        assert!(missile.age() < 4.0);
    }
    assert!(missile.position().distance(enemy) < 0.52);
    println!(
        "it hit a target inside its turning circle after {:.1} s",
        missile.age()
    );
    Ok(())
}
