//! Vehicles with a ray cast.

use crate::support::Dice;
use crate::support::tiles::Tiles;
use crate::support::trip::{Block, cast, wall};
use glam::{Vec2, Vec3, vec2};
use trueshot::{Ray, Vehicle, VehicleStatus};

/// Drives until it arrives or the time is up. It may never touch a wall or pass its acceleration.
fn drive(
    car: &mut Vehicle<Vec2>,
    route: &[Vec2],
    blocks: &[Block],
    dt: f32,
    seconds: f32,
) -> VehicleStatus {
    let sense = |ray: Ray<Vec2>| cast(blocks, ray.origin.extend(0.0), ray.direction.extend(0.0));
    let mut status = VehicleStatus::HeadingFor(0);
    for _ in 0..(seconds / dt) as u32 {
        let speed = car.speed();
        status = car.step_with_walls(route, dt, sense).unwrap();
        let at = car.position().extend(0.0);
        let is_clear = |block: &Block| at.distance(at.clamp(block.0, block.1)) > car.clearance();
        assert!(blocks.iter().all(is_clear), "{car:?}");
        assert!(
            (car.speed() - speed).abs() <= 1.01 * car.acceleration().unwrap() * dt,
            "{car:?}"
        );
        if status == VehicleStatus::Arrived {
            break;
        }
    }
    status
}

fn any_car(dice: &mut Dice) -> Vehicle<Vec2> {
    let mut number = |low, high| dice.between(low, high) as f32;
    Vehicle::new(Vec2::ZERO, Vec2::X, number(5.0, 25.0), number(1.0, 6.0))
        .with_acceleration(number(4.0, 20.0))
        .with_clearance(number(0.0, 1.5))
}

#[test]
fn it_drives_round_boxes_that_its_route_ignores() {
    let mut dice = Dice::new(26);
    for _ in 0..60 {
        let blocks = [(); 10].map(|()| {
            let [x, y] = [(25.0, 95.0), (-15.0, 25.0)].map(|(a, b)| dice.between(a, b) as f32);
            let [width, height] = [(); 2].map(|()| dice.between(1.0, 7.0) as f32);
            wall(x, y, x + width, y + height)
        });
        let route = [vec2(50.0, 0.0), vec2(80.0, 20.0), vec2(125.0, 0.0)];
        let mut car = any_car(&mut dice);
        let status = drive(
            &mut car,
            &route,
            &blocks,
            1.0 / dice.pick(&[20.0, 60.0]),
            90.0,
        );
        assert_eq!((status, car.position()), (VehicleStatus::Arrived, route[2]));
    }
}

#[test]
fn it_follows_tile_centres_through_generated_levels() {
    let mut dice = Dice::new(27);
    let mut arrivals = 0;
    for level in [Tiles::crates, Tiles::rooms, Tiles::maze].repeat(20) {
        let tiles = level(&mut dice);
        let route: Vec<Vec2> = tiles
            .any_route(&mut dice)
            .into_iter()
            .map(Vec3::truncate)
            .collect();
        let mut car = Vehicle::new(
            route[0],
            route[1] - route[0],
            10.0,
            dice.between(0.5, 2.0) as f32,
        )
        .with_acceleration(10.0)
        .with_clearance(0.5);
        let status = drive(&mut car, &route, &tiles.blocks(), 1.0 / 30.0, 60.0);
        arrivals += u32::from(status == VehicleStatus::Arrived);
    }
    assert_eq!(arrivals, 60);
}

#[test]
fn it_does_not_loop_to_put_off_a_tight_place() {
    let mut dice = Dice::new(33);
    let blocks = [wall(-1.0, -30.0, 1.0, 0.0), wall(-9.0, -30.0, -3.0, -3.0)];
    let route = [
        [5.5, -5.5],
        [1.5, -1.5],
        [1.5, 0.5],
        [-1.5, 0.5],
        [-1.5, -12.0],
    ]
    .map(Vec2::from);
    for _ in 0..60 {
        let heading = Vec2::from_angle(dice.between(-3.15, 3.15) as f32);
        let mut car = Vehicle::new(route[0], heading, 4.0, 1.0)
            .with_acceleration(10.0)
            .with_clearance(0.2);
        let status = drive(&mut car, &route, &blocks, 1.0 / 60.0, 13.0);
        assert_eq!(status, VehicleStatus::Arrived, "{heading}");
    }
}

#[test]
fn it_waits_at_a_shut_gate_and_drives_on_when_that_opens() {
    let mut dice = Dice::new(28);
    let route = [vec2(120.0, 0.0)];
    let gate = [wall(70.0, -1e5, 71.0, 1e5)];
    for _ in 0..10 {
        let mut car = any_car(&mut dice);
        assert_eq!(
            drive(&mut car, &route, &gate, 0.05, 25.0),
            VehicleStatus::Blocked(0)
        );
        assert_eq!(
            drive(&mut car, &route, &[], 0.05, 40.0),
            VehicleStatus::Arrived
        );
    }
}

#[test]
fn in_the_open_it_drives_as_it_does_with_no_ray_cast() {
    // It checks only a bend or two ahead, so each leg is longer than any car needs to stop.
    let route = [vec2(90.0, 0.0), vec2(90.0, 90.0), vec2(0.0, 125.0)];
    let mut dice = Dice::new(29);
    for _ in 0..10 {
        let mut blind = any_car(&mut dice);
        let mut wary = blind;
        while blind.step(&route, 0.02) != Ok(VehicleStatus::Arrived) {
            wary.step_with_walls(&route, 0.02, |_| None).unwrap();
            assert!(wary.position().distance(blind.position()) < 0.05);
        }
    }
}

#[test]
fn it_does_not_stall_in_a_winding_corridor_that_it_fits() {
    let steps = "NNEESSEEEENNWWNNEENN"
        .bytes()
        .scan(vec2(4.0, 4.0), |at, step| {
            *at += 4.0
                * [Vec2::Y, Vec2::X, -Vec2::Y, -Vec2::X]
                    [b"NESW".iter().position(|&it| it == step)?];
            Some(*at)
        });
    let route: Vec<Vec2> = [vec2(4.0, 4.0)].into_iter().chain(steps).collect();
    let tiles = (0..81).map(|index| vec2((index % 9) as f32, (index / 9) as f32) * 4.0);
    let solid = tiles.filter(|tile| !route.contains(tile));
    let blocks: Vec<Block> = solid
        .map(|it| wall(it.x - 2.0, it.y - 2.0, it.x + 2.0, it.y + 2.0))
        .collect();
    let mut car = Vehicle::new(route[0], Vec2::Y, 12.0, 3.0)
        .with_acceleration(8.0)
        .with_corner_speed(5.0)
        .with_clearance(0.6);
    assert_eq!(
        drive(&mut car, &route, &blocks, 1.0 / 60.0, 15.0),
        VehicleStatus::Arrived
    );
}

#[test]
fn it_takes_the_short_way_round_a_crate_that_is_larger_than_its_turning_circle() {
    let (mut dice, route) = (Dice::new(29), [vec2(24.0, 0.0)]);
    for _ in 0..60 {
        let [half, y] = [(1.0, 2.0), (-0.5, 0.5)].map(|(a, b)| dice.between(a, b) as f32);
        let mut car = Vehicle::new(Vec2::ZERO, Vec2::X, 4.0, 0.8)
            .with_acceleration(8.0)
            .with_clearance(0.3);
        // The straight way takes 6.5 s.
        assert_eq!(
            drive(
                &mut car,
                &route,
                &[wall(12.0 - half, y - half, 12.0 + half, y + half)],
                1.0 / 60.0,
                9.0
            ),
            VehicleStatus::Arrived
        );
    }
}
