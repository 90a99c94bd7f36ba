use glam::Vec2;
use trueshot::{Gun, Lob, Target};

const GRAVITY: Vec2 = Vec2::new(0.0, -9.8);

// The velocity for a grenade that lands on the enemy in 1.5 s, unless that takes more than 25 m/s.
fn throw_at(hand: Vec2, enemy: Vec2, enemy_velocity: Vec2) -> Option<Vec2> {
    let arm = Gun::new(25.0).with_gravity(GRAVITY);
    let target = Target::at(enemy).with_velocity(enemy_velocity);
    let shot = arm.lob(hand, target, Lob::Time(1.5)).ok()?;
    Some(shot.velocity)
}

fn main() {
    let (enemy, velocity) = (Vec2::new(20.0, 0.0), Vec2::new(-3.0, 0.0));
    let throw = throw_at(Vec2::Y, enemy, velocity).expect("it is in reach");
    let landing = Vec2::Y + throw * 1.5 + GRAVITY * 1.5 * 1.5 / 2.0;
    assert!(landing.distance(enemy + velocity * 1.5) < 0.001);
    assert_eq!(throw_at(Vec2::Y, enemy * 9.0, velocity), None);
    println!("thrown with {throw:.1}, it lands on the enemy at {landing:.1}");
}
