use crate::support::{Dice, assert_names};
use glam::Vec3;
use trueshot::batch::{Shooters, Shots, Targets, Vectors, VectorsMut};
use trueshot::{Axis, Float, Gun, Physics, Target, Trajectory};

pub const LENGTHS: [usize; 9] = [0, 1, 7, 8, 17, 255, 256, 257, 1100];

/// Mostly ordinary numbers, with every kind of trouble among them.
pub fn troubled(dice: &mut Dice, low: f64, high: f64) -> f64 {
    if dice.chance(0.01) {
        dice.pick(&[
            f64::NAN,
            f64::INFINITY,
            0.0,
            -0.0,
            -1.0,
            1e-42,
            1e-20,
            1e25,
            3e38,
        ])
    } else {
        dice.between(low, high)
    }
}

pub fn columns<T: Copy, const N: usize>(rows: &[[T; N]]) -> [Vec<T>; N] {
    std::array::from_fn(|i| rows.iter().map(|row| row[i]).collect())
}

pub fn bits<T: Into<f64>, const N: usize>(vector: [T; N]) -> [u64; N] {
    vector.map(|value| value.into().to_bits())
}

fn aims_match<T: Float + Into<f64>, const N: usize>(number: fn(f64) -> T) {
    let dice = &mut Dice::new(7);
    let axis = |length: f64| std::array::from_fn(|i| number(if i == 1 { length } else { 0.0 }));
    let plain = Gun::<[T; N], T>::new(number(30.0));
    let falling = plain.with_gravity(axis(-9.8));
    let dt = number(1.0 / 60.0);
    let guns = [
        plain,
        plain.with_lifetime(number(1.5)).with_ignored_axis(Axis::Y),
        plain.with_shooter_velocity(axis(4.0), number(0.5)),
        plain.with_lifetime(number(-1.0)),
        falling,
        falling
            .with_trajectory(Trajectory::High)
            .with_lifetime(number(7.0)),
        falling
            .with_damping(number(0.2))
            .with_physics(Physics::rapier(dt))
            .with_shooter_velocity(axis(4.0), number(1.0)),
        falling
            .with_damping(number(0.1))
            .with_physics(Physics::box2d_v2(dt).with_max_speed(number(60.0)))
            .with_trajectory(Trajectory::High),
        falling.with_damping(number(0.5)).with_ignored_axis(Axis::X),
        falling.with_barrel(number(2.0)).with_delay(number(0.3)),
        falling.with_range(number(40.0)).with_ring(number(45.0)),
        Gun::new(number(30.0))
            .with_barrel(number(2.0))
            .with_delay(number(0.3))
            .with_range(number(40.0))
            .with_lifetime(number(1.5)),
    ];
    for (gun, rows) in guns
        .into_iter()
        .flat_map(|gun| LENGTHS.map(|rows| (gun, rows)))
    {
        let mut vectors = |size: f64| -> Vec<[T; N]> {
            (0..rows)
                .map(|_| std::array::from_fn(|_| number(troubled(dice, -size, size))))
                .collect()
        };
        let muzzles = vectors(5.0);
        let positions = vectors(60.0);
        let velocities = vectors(20.0);
        let moving = vectors(5.0);
        let speeds: Vec<T> = (0..rows)
            .map(|_| number(troubled(dice, 5.0, 70.0)))
            .collect();
        let has_own_speed = dice.chance(0.7);
        let has_own_velocity = dice.chance(0.3);
        let position_columns = columns(&positions);
        let mut shooters = Shooters::at(Vectors::slice(&muzzles));
        if has_own_speed {
            shooters = shooters.with_speeds(&speeds);
        }
        if has_own_velocity {
            shooters = shooters.with_velocities(Vectors::slice(&moving), number(1.0));
        }
        let stale = vec![[number(7.0); N]; rows];
        let mut directions = columns(&stale);
        let mut launches = stale.clone();
        let mut points = columns(&stale);
        let mut times = vec![number(7.0); rows];
        let mut errors = vec![Some(trueshot::Error::Blocked); rows];
        let targets = Targets::at(Vectors::columns(
            position_columns.each_ref().map(|c| &c[..]),
        ));
        let shots = Shots::new(&mut errors)
            .with_directions(VectorsMut::columns(
                directions.each_mut().map(|c| &mut c[..]),
            ))
            .with_velocities(VectorsMut::slice(&mut launches))
            .with_points(VectorsMut::columns(points.each_mut().map(|c| &mut c[..])))
            .with_times(&mut times);
        gun.aim_batch(
            shooters,
            targets.with_velocities(Vectors::slice(&velocities)),
            shots,
        )
        .unwrap();

        for row in 0..rows {
            let gun = if has_own_speed {
                gun.with_speed(speeds[row])
            } else {
                gun
            };
            let gun = if has_own_velocity {
                gun.with_shooter_velocity(moving[row], number(1.0))
            } else {
                gun
            };
            let zero = [number(0.0); N];
            let (error, vectors, time) = match gun.aim(
                muzzles[row],
                Target::at(positions[row]).with_velocity(velocities[row]),
            ) {
                Ok(shot) => (None, [shot.direction, shot.velocity, shot.point], shot.time),
                Err(miss) => (
                    Some(miss.reason()),
                    [miss.fallback().unwrap_or(zero), zero, zero],
                    number(0.0),
                ),
            };
            let got = [
                directions.each_ref().map(|c| c[row]),
                launches[row],
                points.each_ref().map(|c| c[row]),
            ];
            assert_eq!(
                (errors[row], got.map(bits), bits([times[row]])),
                (error, vectors.map(bits), bits([time])),
                "{gun:?}"
            );
            assert!(
                got.as_flattened()
                    .iter()
                    .all(|&value| value.into().is_finite())
            );
        }
    }
}

#[test]
fn aiming_gives_the_single_calls_bits_at_any_length() {
    aims_match::<f32, 2>(|number| number as f32);
    aims_match::<f32, 3>(|number| number as f32);
    aims_match::<f64, 2>(|number| number);
    aims_match::<f64, 3>(|number| number);
}

#[test]
fn columns_of_unequal_length_are_named_and_nothing_is_written() {
    let three = [Vec3::X; 3];
    let two = [Vec3::X; 2];
    let mut errors = [None; 3];
    let mut times = [7.0; 3];
    let gun = Gun::new(1.0);
    let here = Shooters::at(Vectors::same(Vec3::ZERO));
    let targets = Targets::at(Vectors::slice(&three));
    let mut aim = |shooters, targets| {
        gun.aim_batch(
            shooters,
            targets,
            Shots::new(&mut errors).with_times(&mut times),
        )
    };
    assert_names(
        aim(here, targets.with_velocities(Vectors::slice(&two))),
        "target.velocity",
    );
    assert_names(
        aim(
            here,
            Targets::at(Vectors::columns([&[0.0; 3], &[0.0; 4], &[0.0; 3]])),
        ),
        "target.position",
    );
    assert_names(aim(here.with_speeds(&[1.0]), targets), "speed");
    assert_eq!(times, [7.0; 3]);
    assert_names(
        gun.aim_batch(
            here,
            targets,
            Shots::new(&mut errors).with_times(&mut times[..2]),
        ),
        "times",
    );
}
