//! Steers a missile round a wall that it senses through the game's ray cast.

use glam::{Vec2, vec2};
use trueshot::{Angle, Error, Launcher, MissileStatus, Ray, Target};

/// A wall at x = 30, from y = -10 to 10.
fn cast(ray: Ray<Vec2>) -> Option<f32> {
    let distance = (30.0 - ray.origin.x) / ray.direction.x;
    let crossing = ray.origin + ray.direction * distance;
    ((0.0..=ray.length).contains(&distance) && crossing.y.abs() <= 10.0).then_some(distance)
}

fn main() -> Result<(), Error> {
    let launcher = Launcher::new(15.0, Angle::degrees(180.0), 0.5).with_clearance(0.5);
    let mut missile = launcher.launch(Vec2::ZERO, Vec2::X);
    let bunker = Target::at(vec2(50.0, 0.0));

    while missile.step_with_walls(Some(bunker), 0.25, cast)? == MissileStatus::Flying {
        println!("{:.1}", missile.position());
    }
    println!("{:?} after {:.2} s", missile.status(), missile.age());
    Ok(())
}
