//! Trigonometry and exponentials. The standard library's differ between platforms.

use super::{Lane, Real};
use core::f64::consts::{PI, SQRT_2};

pub(crate) use libm::{ceil, exp, expm1, log, log1p, sincos as sin_cos};

// Chebyshev fits of (atan(z) / z - 1) / z² in z², for |z| up to tan(π/8), highest power first.
const ATAN_F32: [f64; 5] = [
    -0.06451928208121749,
    0.10743731490791084,
    -0.1426395559798464,
    0.19999540483648964,
    -0.3333333176116852,
];
const ATAN_F64: [f64; 11] = [
    -0.01917688711906226,
    0.03923165829558719,
    -0.0508544973794026,
    0.0585814891280221,
    -0.06664511447381948,
    0.07692183190826087,
    -0.09090904578123903,
    0.11111111015256361,
    -0.14285714284666542,
    0.1999999999999552,
    -0.3333333333333333,
];

/// Several times as quick as the library's, for the sizes that a count of ticks has.
#[inline]
pub(crate) fn floor(x: f64) -> f64 {
    match x.nearest_whole() {
        _ if x.abs() > 1e15 => libm::floor(x),
        whole if whole > x => whole - 1.0,
        whole => whole,
    }
}

/// The exact remainder by a positive divisor, with the sign of `x`. The library's is a third of what a web game downloads to turn a sprite.
pub(crate) fn fmod(x: f64, divisor: f64) -> f64 {
    if !(x.is_finite() && divisor > 0.0) {
        return f64::NAN;
    }
    let (mut rest, mut step) = (x.abs(), divisor);
    while step * 2.0 <= rest {
        step *= 2.0;
    }
    // The rest is always below twice the step, so no difference is rounded.
    while rest >= divisor {
        if rest >= step {
            rest -= step;
        }
        step /= 2.0;
    }
    rest.copysign(x)
}

/// Highest power first.
#[inline(always)]
pub(crate) fn polynomial<L: Lane>(x: L, coefficients: &[f64]) -> L {
    let mut sum = x.lit(coefficients[0]);
    for &coefficient in &coefficients[1..] {
        sum = sum * x + x.lit(coefficient);
    }
    sum
}

/// The same, two terms at a time, so that it waits on half as many steps.
#[inline(always)]
pub(crate) fn long_polynomial<L: Lane>(x: L, coefficients: &[f64]) -> L {
    let square = x * x;
    let mut sum = x.lit(coefficients[0]);
    let mut next = 1;
    if coefficients.len().is_multiple_of(2) {
        sum = sum * x + x.lit(coefficients[1]);
        next = 2;
    }
    while next < coefficients.len() {
        sum = sum * square + (x * x.lit(coefficients[next]) + x.lit(coefficients[next + 1]));
        next += 2;
    }
    sum
}

/// The angle of (x, y), in the unit that has `half_turn` to half a turn. Exact on the axes and
/// diagonals, and zero at the origin.
#[inline(always)]
pub(crate) fn atan2_in<L: Lane>(y: L, x: L, half_turn: f64) -> L {
    let zero = x.lit(0.0);
    let one = x.lit(1.0);
    let run = x.magnitude();
    let rise = y.magnitude();
    let steep = rise.is_gt(run);
    let slope = (L::select(steep, run, rise) / L::select(steep, rise, run)).at_least(zero);
    let near_diagonal = slope.is_gt(x.lit(SQRT_2 - 1.0));
    let z = L::select(near_diagonal, (slope - one) / (slope + one), slope);
    let fit = if L::Scalar::EPS > f64::EPSILON {
        polynomial(z * z, &ATAN_F32)
    } else {
        long_polynomial(z * z, &ATAN_F64)
    };
    let small = (z + z * (z * z) * fit) * x.lit(half_turn / PI);
    let octant = L::select(near_diagonal, small + x.lit(half_turn / 4.0), small);
    let quadrant = L::select(steep, x.lit(half_turn / 2.0) - octant, octant);
    let upper = L::select(x.is_lt(zero), x.lit(half_turn) - quadrant, quadrant);
    L::select(y.is_lt(zero), -upper, upper)
}

#[inline(always)]
pub(crate) fn atan2<L: Lane>(y: L, x: L) -> L {
    atan2_in(y, x, PI)
}

#[cfg(test)]
mod tests {
    #[test]
    fn fmod_agrees_with_the_standard_one_at_every_size() {
        for divisor in [360.0, core::f64::consts::TAU, 1e-300, f64::INFINITY] {
            for x in
                (-40..1024)
                    .map(|power| libm::scalbn(1.37, power))
                    .chain([0.0, 720.0, f64::MAX])
            {
                assert_eq!(
                    [x, -x].map(|it| super::fmod(it, divisor).to_bits()),
                    [x, -x].map(|it| (it % divisor).to_bits())
                );
            }
        }
    }

    #[test]
    fn floor_agrees_with_the_standard_one_beside_whole_numbers_of_every_size() {
        for power in 0..64 {
            for step in [0.0, 0.5, 1.0, 1.5] {
                let x = (1u64 << power) as f64 - step;
                for x in [x.next_down(), x, x.next_up()] {
                    assert_eq!([x, -x].map(super::floor), [x.floor(), (-x).floor()]);
                }
            }
        }
    }
}
