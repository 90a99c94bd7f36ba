//! No remembered moment is quite the present one. This finds how the small differences in habit
//! change where the player ends up, so that each replay can be corrected for its own.
//!
//! It is ridge regression. With x for a moment's differences and a 1, y for where its replay ends,
//! and w for its weight, the slopes b solve
//!
//! ```text
//! (Σ w·x·xᵀ + ridge)·b = Σ w·x·y
//! ```
//!
//! The ridge holds a slope near zero unless the moments clearly call for it. A replay that ends far
//! from the rest has a low weight, since it shows a change of mind, which no difference explains.

use super::Point;
use super::habit::{Code, FEATURES};
use super::recall::STEP;
use super::replay::HABITS;
use crate::math::{Lane, VecN, widely};

const TERMS: usize = FEATURES + 1;
/// The three parts of y come after the terms, and zeros fill a row to whole SIMD registers.
const WIDTH: usize = (TERMS + 3).next_multiple_of(8);
/// A replay's weight is halved at this share of the mean squared distance from the middle.
const STRAY: f32 = 0.5;

/// One moment's x and y.
#[derive(Clone, Copy)]
pub(super) struct Row([f32; WIDTH]);

impl Row {
    pub const EMPTY: Self = Self([0.0; WIDTH]);

    #[inline(always)]
    pub fn new(then: &Code, now: &Code, end: Point) -> Self {
        let mut row = [0.0; WIDTH];
        for i in 0..FEATURES {
            row[i] = f32::from(i16::from(then[i]) - i16::from(now[i])) * STEP;
        }
        row[FEATURES] = 1.0;
        row[TERMS..TERMS + 3].copy_from_slice(&end.0);
        Self(row)
    }

    #[inline(always)]
    fn y(&self) -> Point {
        VecN([self.0[TERMS], self.0[TERMS + 1], self.0[TERMS + 2]])
    }
}

/// How far each row's differences move its end.
pub(super) fn effects(rows: &[Row], ridge: f32) -> [Point; HABITS] {
    let mut effects = [Point::ZERO; HABITS];
    widely(
        #[inline(always)]
        || {
            let slopes = slopes(rows, &weights(rows), ridge);
            for (effect, row) in effects.iter_mut().zip(rows) {
                let mut sum = [0.0; 4];
                for (slope, difference) in slopes.iter().zip(&row.0[..FEATURES]) {
                    for (sum, slope) in sum.iter_mut().zip(&slope.0[TERMS..]) {
                        *sum += slope * difference;
                    }
                }
                *effect = VecN([sum[0], sum[1], sum[2]]);
            }
        },
    );
    effects
}

/// The middle is found again with the first weights, which moves it to where most replays end.
#[inline(always)]
fn weights(rows: &[Row]) -> [f32; HABITS] {
    let mut weights = [1.0; HABITS];
    let mut spread = None;
    for _ in 0..2 {
        let (mut sum, mut total) = (Point::ZERO, 0.0);
        for (row, &weight) in rows.iter().zip(&weights) {
            (sum, total) = (sum + row.y() * weight, total + weight);
        }
        let middle = sum / total;
        for (apart, row) in weights.iter_mut().zip(rows) {
            *apart = (row.y() - middle).squared();
        }
        let mean = || weights[..rows.len()].iter().sum::<f32>() / rows.len() as f32;
        let spread = *spread.get_or_insert_with(mean) + f32::MIN_POSITIVE;
        for weight in &mut weights {
            *weight = ((1.0 + STRAY) / (STRAY + *weight / spread)).at_least(0.0);
        }
    }
    weights
}

/// By elimination. The matrix is positive definite, so it needs no pivoting.
#[inline(always)]
fn slopes(rows: &[Row], weights: &[f32; HABITS], ridge: f32) -> [Row; TERMS] {
    let mut sums = [Row::EMPTY; TERMS];
    // Two at a time, so that neither waits for its last addition.
    for i in (0..TERMS).step_by(2) {
        let mut pair = [[0.0; WIDTH]; 2];
        for (Row(row), weight) in rows.iter().zip(weights) {
            let shares = [row[i] * weight, row[i + 1] * weight];
            for column in 0..WIDTH {
                pair[0][column] += shares[0] * row[column];
                pair[1][column] += shares[1] * row[column];
            }
        }
        [sums[i], sums[i + 1]] = pair.map(Row);
    }
    for i in 0..FEATURES {
        sums[i].0[i] += ridge;
    }
    for i in 0..TERMS {
        let per_lead = 1.0 / sums[i].0[i];
        let mut pivot = sums[i].0;
        for value in &mut pivot {
            *value *= per_lead;
        }
        for Row(row) in &mut sums {
            let share = row[i];
            for column in 0..WIDTH {
                row[column] -= share * pivot[column];
            }
        }
        sums[i].0 = pivot;
    }
    sums
}
