//! Trains the prior, in about a minute. Run it whenever a habit's features change:
//!
//! ```text
//! cargo test --release -p trueshot --lib train -- --ignored
//! ```
//!
//! It is gradient descent by Adam, on minus the logarithm of the density that the guesses give to
//! where the player went.

use super::players::{Dice, track};
use super::*;
use crate::Learner;

const PLAYERS: usize = 4000;
const EXAMPLES_EACH: usize = 200;
const STEPS: usize = 60_000;
const BATCH: usize = 128;
const RATE: f32 = 0.003;
const WEIGHT_DECAY: f32 = 0.03;
/// Each guess is pulled this much toward an even chance and the present course. Or one that starts
/// badly is never used, and so never learns.
const UPKEEP: f32 = 0.02;
/// A guess is never sharper than this, which is about a player's radius over a shot's flight.
const SHARPEST: f32 = 0.08;
/// The density that any place has, so that a freak does not pull on the guesses.
const BACKGROUND: f32 = 0.02;

struct Example {
    inputs: [f32; INPUTS],
    went: Point,
}

fn examples(players: usize, dice: &mut Dice) -> Vec<Example> {
    let mut examples = Vec::new();
    for _ in 0..players {
        let dt = 1.0 / [30.0, 60.0, 60.0, 77.0][dice.0.usize(..4)];
        let track = track(dice.scale(10.0, 90.0), dt, dice);
        let mut learner = Box::new(Learner::new(20.0).with_up(glam::Vec3::Z));
        for (frame, &position) in track.iter().enumerate() {
            learner.observe(position, dt).unwrap();
            if dice.0.usize(..track.len()) >= EXAMPLES_EACH || learner.known.pace.moving < 0.1 {
                continue;
            }
            let frames = (dice.scale(FLIGHTS[0], FLIGHTS[1]) / dt).round();
            if let Some(&later) = track.get(frame + frames as usize) {
                let now = Moment::new(&learner.known, (frames * dt).into()).unwrap();
                let velocity = VecN((later - position).to_array()) / now.seconds;
                let change = now
                    .habit
                    .frame
                    .local(velocity - now.velocity.across(now.up.axis));
                examples.push(Example {
                    inputs: now.inputs(),
                    went: (change / now.habit.speed).no_longer_than(5.0),
                });
            }
        }
    }
    examples
}

/// The loss, and its slope by each output. A guess's density is Student's t, with 5 degrees of freedom.
fn loss(outputs: &[f32; OUTPUTS], went: Point) -> (f32, [f32; OUTPUTS]) {
    let parts = guesses(outputs).map(|guess| {
        let spread = guess.spread.0.map(|it| it + SHARPEST);
        let off = [0, 1, 2].map(|axis| (went - guess.place).0[axis] / spread[axis]);
        let far = 1.0 + VecN(off).squared() / 6.0;
        let density = guess.chance / (far.powi(4) * spread.iter().product::<f32>());
        (guess, spread, off, far, density)
    });
    let density = BACKGROUND + parts.iter().map(|part| part.4).sum::<f32>();
    let mut slopes = [0.0; OUTPUTS];
    for (slopes, (guess, spread, off, far, own)) in slopes.chunks_mut(7).zip(parts) {
        let (credit, pull) = (own / density, 4.0 / (3.0 * far));
        slopes[0] = guess.chance * (1.0 - BACKGROUND / density) - credit;
        slopes[0] += UPKEEP * (guess.chance - 1.0 / GUESSES as f32);
        for axis in 0..3 {
            let too_wide = 1.0 - pull * off[axis] * off[axis];
            slopes[1 + axis] = -credit * pull * off[axis] / spread[axis];
            slopes[1 + axis] += UPKEEP / GUESSES as f32 * guess.place.0[axis];
            slopes[4 + axis] = credit * too_wide * guess.spread.0[axis] / spread[axis];
        }
    }
    (-density.ln(), slopes)
}

/// Adds one layer's part to the gradient, and returns the slope by each of its inputs that is on.
fn back<const I: usize, const O: usize>(
    weights: &[f32],
    gradient: &mut [f32],
    inputs: &[f32; I],
    slopes: &[f32; O],
) -> [f32; I] {
    for (row, input) in gradient
        .as_chunks_mut::<O>()
        .0
        .iter_mut()
        .zip(inputs.iter().chain(&[1.0]))
    {
        *row = core::array::from_fn(|j| row[j] + input * slopes[j]);
    }
    let rows = weights.as_chunks::<O>().0;
    core::array::from_fn(|i| match inputs[i] > 0.0 {
        true => rows[i]
            .iter()
            .zip(slopes)
            .map(|(weight, slope)| weight * slope)
            .sum(),
        false => 0.0,
    })
}

#[test]
#[ignore = "it rewrites weights.bin"]
fn train() {
    let dice = &mut Dice(fastrand::Rng::with_seed(1));
    let examples = examples(PLAYERS, dice);
    let mut weights = [(); WEIGHTS].map(|()| 0.1 * dice.normal());
    weights[THIRD..WEIGHTS - OUTPUTS].fill(0.0);
    weights[WEIGHTS - OUTPUTS..]
        .iter_mut()
        .for_each(|bias| *bias *= 5.0);
    let [mut means, mut squares] = [[0.0_f32; WEIGHTS]; 2];
    for step in 1..=STEPS {
        let mut gradient = [0.0; WEIGHTS];
        for _ in 0..BATCH {
            let Example { inputs, went } = &examples[dice.0.usize(..examples.len())];
            let ([first, second], outputs) = run(&weights, |it| it, inputs);
            let slopes = loss(&outputs, *went).1;
            let slopes = back(&weights[THIRD..], &mut gradient[THIRD..], &second, &slopes);
            let slopes = back(&weights[SECOND..], &mut gradient[SECOND..], &first, &slopes);
            back(&weights, &mut gradient, inputs, &slopes);
        }
        let rate = RATE * (step as f32 / 500.0).min(1.0 - step as f32 / STEPS as f32);
        for i in 0..WEIGHTS {
            // The small terms keep an unused weight's means from becoming subnormal, which is slow.
            means[i] += 0.1 * (gradient[i] - means[i]) + 1e-20;
            squares[i] += 0.01 * (gradient[i] * gradient[i] - squares[i]) + 1e-12;
            weights[i] -=
                rate * (means[i] / (squares[i].sqrt() + 1e-4) + WEIGHT_DECAY * weights[i]);
        }
    }
    let bytes = weights.map(|weight| ((weight / UNIT).round() as i16).to_le_bytes());
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/src/learner/prior/weights.bin");
    std::fs::write(path, bytes.as_flattened()).unwrap();
}

/// This fails if the features have changed since it was trained.
#[test]
fn the_stored_weights_foresee_players_that_they_were_not_trained_on() {
    let examples = examples(40, &mut Dice(fastrand::Rng::with_seed(2)));
    let losses = examples.iter().map(|example| {
        let outputs = run(TRAINED.as_chunks().0, stored, &example.inputs).1;
        loss(&outputs, example.went).0
    });
    let mean = losses.sum::<f32>() / examples.len() as f32;
    assert!(mean < -4.0, "{mean}");
}
