use crate::shots::{bits, columns};
use crate::support::{Dice, assert_names};
use glam::Vec2;
use trueshot::batch::{Missiles, Targets, Vectors, VectorsMut};
use trueshot::{Angle, Axis, Error, Float, Guidance, Launcher, LostTarget, MissileStatus, Target};

fn flights_match<T: Float + Into<f64>, const N: usize>(number: fn(f64) -> T) {
    let dice = &mut Dice::new(10);
    let plain = Launcher::new(number(20.0), Angle::radians(number(3.0)), number(0.5))
        .with_lifetime(number(2.5));
    let launchers = [
        (plain, 275),
        (
            plain
                .with_acceleration(number(30.0), number(45.0))
                .with_steering_delay(number(0.2)),
            40,
        ),
        (
            plain
                .with_guidance(Guidance::Pursuit)
                .with_ignored_axis(if N == 3 { Axis::Y } else { Axis::Z }),
            33,
        ),
        (
            plain
                .with_guidance(Guidance::Lead(number(0.5)))
                .with_ignored_axis(Axis::X),
            17,
        ),
        (plain.with_guidance(Guidance::Proportional(number(4.0))), 16),
        (
            plain
                .with_weave(Angle::degrees(number(20.0)), number(1.0), 3)
                .with_lock_cone(Angle::degrees(number(120.0))),
            15,
        ),
    ];
    for (launcher, rows) in launchers {
        let mut vectors = |size: f64| -> Vec<[T; N]> {
            (0..rows)
                .map(|_| std::array::from_fn(|_| number(dice.between(-size, size))))
                .collect()
        };
        let starts = vectors(5.0);
        let mut directions = vectors(1.0);
        let mut marks = vectors(20.0);
        let velocities = vectors(6.0);
        marks[3][0] = number(f64::NAN);
        directions[5] = [number(0.0); N];
        let mut alone: Vec<_> = starts
            .iter()
            .zip(&directions)
            .map(|(&start, &way)| launcher.launch(start, way))
            .collect();
        let mut positions = columns(&starts);
        let mut speeds = vec![number(20.0); rows];
        let mut ages = vec![number(0.0); rows];
        let mut statuses = vec![MissileStatus::Flying; rows];
        let mut errors = vec![Some(Error::Blocked); rows];

        for frame in 0..90 {
            let dt = number(if frame == 0 {
                0.02
            } else {
                dice.pick(&[0.0, 0.016, 0.016, 0.03, 0.25])
            });
            let has_target: Vec<bool> = (0..rows)
                .map(|_| frame % 2 == 0 || dice.chance(0.8))
                .collect();
            let places = VectorsMut::columns(positions.each_mut().map(|column| &mut column[..]));
            let mut missiles = Missiles::new(
                places,
                VectorsMut::slice(&mut directions),
                &mut speeds,
                &mut ages,
                &mut statuses,
            );
            if frame % 2 == 1 {
                missiles = missiles.with_has_target(&has_target);
            }
            let targets =
                Targets::at(Vectors::slice(&marks)).with_velocities(Vectors::slice(&velocities));
            launcher
                .step_batch(missiles, targets, dt, &mut errors)
                .unwrap();

            for (row, missile) in alone.iter_mut().enumerate() {
                let target = has_target[row]
                    .then_some(Target::at(marks[row]).with_velocity(velocities[row]));
                let error = (missile.status() == MissileStatus::Flying)
                    .then(|| missile.step(target, dt).err())
                    .flatten();
                assert_eq!((errors[row], statuses[row]), (error, missile.status()));
                assert_eq!(
                    bits(positions.each_ref().map(|column| column[row])),
                    bits(missile.position())
                );
                assert_eq!(
                    bits([speeds[row], ages[row]]),
                    bits([missile.speed(), missile.age()])
                );
                if missile.age() > number(0.0) {
                    assert_eq!(bits(directions[row]), bits(missile.direction()));
                }
                marks[row] = std::array::from_fn(|i| marks[row][i] + velocities[row][i] * dt);
            }
        }
        assert!(
            rows < 100
                || statuses.contains(&MissileStatus::Hit)
                    && statuses.contains(&MissileStatus::Expired)
        );
    }
}

#[test]
fn whole_flights_get_the_single_calls_bits() {
    flights_match::<f32, 2>(|number| number as f32);
    flights_match::<f32, 3>(|number| number as f32);
    flights_match::<f64, 2>(|number| number);
    flights_match::<f64, 3>(|number| number);
}

#[test]
fn what_a_batch_cannot_do_is_named_and_moves_nothing() {
    let mut positions = [Vec2::ZERO];
    let plain = Launcher::new(1.0, Angle::radians(1.0), 0.1);
    let mut step = |launcher: Launcher, speeds: &mut [f32], dt| {
        let directions = &mut [Vec2::X];
        let ages = &mut [0.0];
        let statuses = &mut [MissileStatus::Flying];
        let errors = &mut [None];
        let missiles = Missiles::new(
            VectorsMut::slice(&mut positions),
            VectorsMut::slice(directions),
            speeds,
            ages,
            statuses,
        );
        launcher.step_batch(missiles, Targets::at(Vectors::same(Vec2::ONE)), dt, errors)?;
        errors[0].map_or(Ok(()), Err)
    };
    assert_names(step(plain.with_drift(1.0, 2.0), &mut [1.0], 0.1), "drift");
    assert_names(
        step(
            plain.with_lost_target(LostTarget::GoToLastSeen),
            &mut [1.0],
            0.1,
        ),
        "lost_target",
    );
    assert_names(step(plain, &mut [1.0], -0.1), "dt");
    assert_names(step(plain, &mut [], 0.1), "speed");
    assert_names(step(plain, &mut [-1.0], 0.1), "speed");
    assert_eq!(positions, [Vec2::ZERO]);
}
