//! What players in general do next, for the first seconds with a new one and for a new move.
//!
//! It is a small neural network. From a habit and how far ahead to look, it gives a few places where
//! the player may be, each with a chance and a spread. It was trained on generated players alone.

#[cfg(all(test, feature = "std"))]
#[expect(clippy::disallowed_methods, reason = "no game runs this")]
mod players;
#[cfg(all(test, feature = "std"))]
#[expect(clippy::disallowed_methods, reason = "no game runs this")]
mod training;

use super::Point;
use super::future::{Future, Futures, Way};
use super::habit::FEATURES;
use super::moment::Moment;
use super::recall::feature;
use crate::math::{Lane, VecN, trig, widely};
use crate::{Axis, Float};

pub(super) const GUESSES: usize = 6;
/// The network's layers. Each guess has a weight, three parts of a place, and three of a spread.
const INPUTS: usize = FEATURES + 5;
const HIDDEN: usize = 32;
const OUTPUTS: usize = (7 * GUESSES).next_multiple_of(8);
/// Where each layer's weights start: a row for each input, and then one of biases.
const SECOND: usize = (INPUTS + 1) * HIDDEN;
const THIRD: usize = SECOND + (HIDDEN + 1) * HIDDEN;
const WEIGHTS: usize = THIRD + (HIDDEN + 1) * OUTPUTS;
/// The weights are stored as little-endian i16s, in this unit.
const UNIT: f32 = 1.0 / 512.0;
static TRAINED: &[u8; 2 * WEIGHTS] = include_bytes!("weights.bin");

/// In seconds: the flights that it was trained on. For others, it takes the nearest.
const FLIGHTS: [f32; 2] = [0.15, 2.0];
/// A guess is as vague as this many times its variance, which is that of an even spread along a line.
const VAGUENESS: f32 = 3.0;

/// Places and spreads are mean velocities, in the habit's frame and speed, less the level velocity now.
#[derive(Clone, Copy)]
struct Guess {
    chance: f32,
    place: Point,
    spread: Point,
}

impl<T: Float> Moment<'_, T> {
    /// Adds futures that have this much weight in all.
    pub fn guess_by_prior(&self, weight: f32, futures: &mut Futures) {
        let (inputs, mut outputs) = (self.inputs(), [0.0; OUTPUTS]);
        widely(
            #[inline(always)]
            || outputs = run(TRAINED.as_chunks().0, stored, &inputs).1,
        );
        let (frame, used) = (&self.habit.frame, self.known.used_axes());
        let unit = self.habit.speed / self.speed;
        let axes = (used.0[0] + used.0[1] + used.0[2]).at_least(1.0);
        for Guess {
            chance,
            place,
            spread,
        } in guesses(&outputs)
        {
            let velocity = frame.world(place * self.habit.speed) + self.velocity.across(frame.up);
            let end = velocity.scaled(used) * self.seconds;
            let spreads =
                [frame.ahead, frame.side, frame.up].map(|axis| axis.scaled(used).squared());
            let variance = spread.scaled(spread).dot(VecN(spreads)) / axes;
            futures.push(Future {
                way: Way::Parabola {
                    velocity: self.velocity,
                    acceleration: (end / self.seconds - self.velocity) * (2.0 / self.seconds),
                    until: self.seconds,
                },
                end,
                weight: weight * chance,
                vague: VAGUENESS * variance * unit * unit,
                ..self.blank()
            });
        }
    }

    fn inputs(&self) -> [f32; INPUTS] {
        let (known, up) = (self.known, self.habit.frame.up);
        let VecN([ahead, _, rising]) = self.habit.frame.local(self.velocity) / self.habit.speed;
        let is_level = |axis: &Axis| up.0[*axis as usize].abs() < 0.5;
        let mut level_axes = [Axis::X, Axis::Y, Axis::Z].into_iter().filter(is_level);
        let mut inputs = [0.0; INPUTS];
        inputs[..FEATURES].copy_from_slice(&self.habit.code.map(feature));
        inputs[FEATURES..].copy_from_slice(&[
            trig::log(self.seconds.within(FLIGHTS[0], FLIGHTS[1]).into()) as f32,
            ahead.within(-3.0, 3.0),
            rising.within(-3.0, 3.0),
            // How much they jump, and whether they are seen from the side.
            (known.pace.energy.dot(up.scaled(up)).root() / self.speed).within(0.0, 1.0),
            level_axes.any(|axis| known.is_unused(axis)).into(),
        ]);
        inputs
    }
}

#[inline(always)]
fn stored(bytes: [u8; 2]) -> f32 {
    f32::from(i16::from_le_bytes(bytes)) * UNIT
}

/// The hidden layers, and the outputs.
#[inline(always)]
fn run<W: Copy>(
    weights: &[W],
    read: impl Fn(W) -> f32 + Copy,
    inputs: &[f32; INPUTS],
) -> ([[f32; HIDDEN]; 2], [f32; OUTPUTS]) {
    let first = layer(weights, read, inputs).map(|it| it.at_least(0.0));
    let second = layer(&weights[SECOND..], read, &first).map(|it| it.at_least(0.0));
    ([first, second], layer(&weights[THIRD..], read, &second))
}

#[inline(always)]
fn layer<W: Copy, const N: usize>(
    weights: &[W],
    read: impl Fn(W) -> f32,
    inputs: &[f32],
) -> [f32; N] {
    let rows = weights.as_chunks::<N>().0;
    let mut sums = [0.0; N];
    for i in 0..=inputs.len() {
        let input = inputs.get(i).copied().unwrap_or(1.0);
        for j in 0..N {
            sums[j] += input * read(rows[i][j]);
        }
    }
    sums
}

fn guesses(outputs: &[f32; OUTPUTS]) -> [Guess; GUESSES] {
    let exp = |power: f32| libm::expf(power.within(-20.0, 20.0));
    let guesses: [_; GUESSES] = core::array::from_fn(|i| {
        let [weight, x, y, z, spread @ ..] = outputs.as_chunks::<7>().0[i];
        Guess {
            chance: exp(weight),
            place: VecN([x, y, z]),
            spread: VecN(spread.map(|power| exp(power - 1.5))),
        }
    });
    let total: f32 = guesses.iter().map(|guess| guess.chance).sum();
    guesses.map(|guess| Guess {
        chance: guess.chance / total,
        ..guess
    })
}
