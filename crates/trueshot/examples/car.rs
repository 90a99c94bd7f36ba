use glam::{Vec2, vec2};
use trueshot::{Error, RouteEnd, Vehicle};

const TRACK: [Vec2; 3] = [vec2(40.0, 0.0), vec2(40.0, 30.0), vec2(0.0, 0.0)];

fn build_car() -> Vehicle<Vec2> {
    // Its position, direction, top speed and turning radius.
    Vehicle::new(Vec2::ZERO, Vec2::X, 20.0, 4.0)
        .with_acceleration(10.0)
        .with_grip(12.0)
        .with_route_end(RouteEnd::Loop)
}

// On each frame. It gives where to draw the car, and which way that points.
fn drive(car: &mut Vehicle<Vec2>, dt: f32) -> Result<(Vec2, Vec2), Error> {
    car.step(&TRACK, dt)?;
    Ok((car.position(), car.direction()))
}

fn main() -> Result<(), Error> {
    let (mut car, mut passed) = (build_car(), 0);
    for _ in 0..1800 {
        let (position, _) = drive(&mut car, 1.0 / 60.0)?;
        passed += usize::from(position.distance(TRACK[passed % TRACK.len()]) < 4.1);
    }
    assert!(passed >= 6);
    println!("it passed {passed} corners in half a minute");
    Ok(())
}
