use crate::shots::{LENGTHS, bits, columns, troubled};
use crate::support::{Dice, assert_names};
use trueshot::batch::{Vectors, VectorsMut};
use trueshot::{Angle, Convention, Error, Float, direction};

/// Small whole numbers now and then, for points that coincide and turns of exactly half a circle.
fn vectors<T, const N: usize>(dice: &mut Dice, rows: usize, number: fn(f64) -> T) -> Vec<[T; N]> {
    let vector = |_| match dice.chance(0.3) {
        true => std::array::from_fn(|_| number(dice.between(-1.0, 1.0).round())),
        false => std::array::from_fn(|_| number(troubled(dice, -9.0, 9.0))),
    };
    (0..rows).map(vector).collect()
}

#[track_caller]
fn assert_row<T: Copy + Into<f64>, const N: usize>(
    got: ([T; N], Option<Error>),
    alone: Result<[T; N], Error>,
    old: [T; N],
) {
    assert_eq!(
        (bits(got.0), got.1),
        (bits(alone.unwrap_or(old)), alone.err())
    );
}

fn rotations_match<T: Float + Into<f64>>(number: fn(f64) -> T) {
    let dice = &mut Dice::new(8);
    let conventions = [
        Convention::MATH,
        Convention::UNITY.with_art_facing([0.0, 1.0].map(number)),
        Convention::GAMEMAKER,
    ];
    for (convention, rows) in conventions
        .into_iter()
        .flat_map(|convention| LENGTHS.map(|rows| (convention, rows)))
    {
        let from = vectors::<T, 2>(dice, rows, number);
        let to = vectors(dice, rows, number);
        let mut goals = vec![number(7.0); rows];
        let mut errors = vec![Some(Error::Blocked); rows];
        let [x, y] = columns(&to);
        convention
            .facing_batch(
                Vectors::slice(&from),
                Vectors::columns([&x, &y]),
                &mut goals,
                &mut errors,
            )
            .unwrap();
        for row in 0..rows {
            assert_row(
                ([goals[row]], errors[row]),
                convention.try_facing(from[row], to[row]).map(|goal| [goal]),
                [number(7.0)],
            );
        }

        for step in [
            Angle::ZERO,
            Angle::degrees(number(25.0)),
            Angle::radians(number(0.3)),
            Angle::radians(number(3e38)),
        ] {
            let size = dice.pick(&[4.0, 400.0]);
            let before: Vec<T> = (0..rows)
                .map(|_| number(troubled(dice, -size, size)))
                .collect();
            let mut rotations = before.clone();
            convention
                .turn_toward_batch(&mut rotations, &goals, step, &mut errors)
                .unwrap();
            for row in 0..rows {
                let alone = convention
                    .try_turn_toward(before[row], goals[row], step)
                    .map(|turned| [turned]);
                assert_row(([rotations[row]], errors[row]), alone, [before[row]]);
            }
        }
    }
}

fn directions_match<T: Float + Into<f64>, const N: usize>(number: fn(f64) -> T) {
    let dice = &mut Dice::new(9);
    for rows in LENGTHS {
        let [from, to, old] = [(); 3].map(|()| vectors::<T, N>(dice, rows, number));
        let mut faced = old.clone();
        let mut errors = vec![Some(Error::Blocked); rows];
        direction::facing_batch(
            Vectors::slice(&from),
            Vectors::slice(&to),
            VectorsMut::slice(&mut faced),
            &mut errors,
        )
        .unwrap();
        for row in 0..rows {
            assert_row(
                (faced[row], errors[row]),
                direction::try_facing(from[row], to[row]),
                old[row],
            );
        }

        for step in [0.0, 3.0, 100.0, 180.0].map(|degrees| Angle::degrees(number(degrees))) {
            let mut turned = columns(&from);
            let directions = VectorsMut::columns(turned.each_mut().map(|column| &mut column[..]));
            direction::turn_toward_batch(directions, Vectors::slice(&to), step, &mut errors)
                .unwrap();
            for row in 0..rows {
                let got = (turned.each_ref().map(|column| column[row]), errors[row]);
                assert_row(
                    got,
                    direction::try_turn_toward(from[row], to[row], step),
                    from[row],
                );
            }
        }
    }
}

#[test]
fn rotations_get_the_single_calls_bits_at_any_length() {
    rotations_match(|number| number as f32);
    rotations_match(|number| number);
}

#[test]
fn directions_get_the_single_calls_bits_at_any_length() {
    directions_match::<f32, 2>(|number| number as f32);
    directions_match::<f32, 3>(|number| number as f32);
    directions_match::<f64, 2>(|number| number);
    directions_match::<f64, 3>(|number| number);
}

#[test]
fn a_convention_turns_in_the_engines_own_range() {
    let turn = |rotation, goal, step| {
        Convention::GAMEMAKER.turn_toward(rotation, goal, Angle::degrees(step))
    };
    assert_eq!(
        [
            turn(5.0, 300.0, 10.0),
            turn(355.0, 90.0, 10.0),
            turn(5.0, 350.3, 20.0)
        ],
        [355.0, 5.0, 350.3]
    );
    assert_eq!(
        [
            turn(0.0, 180.0, 10.0),
            turn(725.0, 90.0, 10.0),
            turn(725.0, 90.0, 0.0)
        ],
        [10.0, 15.0, 725.0]
    );
    assert_eq!(
        Convention::UNITY.turn_toward(175.0, -90.0, Angle::degrees(10.0)),
        -175.0
    );
    assert_eq!(turn(5.0, f32::NAN, 10.0), 5.0);
}

#[test]
fn a_bad_call_is_named_and_writes_nothing() {
    let mut rotations = [1.0; 2];
    let mut errors = [None; 2];
    let step = Angle::radians(0.1);
    assert_names(
        Convention::MATH.turn_toward_batch(&mut rotations, &[0.0; 3], step, &mut errors),
        "goal",
    );
    assert_names(
        Convention::MATH.turn_toward_batch(&mut rotations, &[0.0; 2], -step, &mut errors),
        "max_step",
    );
    let points = Vectors::same([1.0, 0.0]);
    assert_names(
        Convention::MATH.facing_batch(points, points, &mut rotations[..1], &mut errors),
        "rotations",
    );
    assert_names(
        direction::turn_toward_batch(VectorsMut::slice(&mut []), points, step, &mut errors),
        "directions",
    );
    assert_eq!(rotations, [1.0; 2]);
}
