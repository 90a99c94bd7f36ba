//! [`Lane`] for SIMD packs, and the choice of instruction set.

use super::{Lane, LaneJob, Mask, Real};
use core::marker::PhantomData;
use core::ops::{Add, BitAnd, BitOr, Div, Mul, Neg, Not, Sub};
use fearless_simd::{Level, Select, Simd, SimdFloat, SimdMask, dispatch, f32x16, f64x8};

pub(super) fn run_f32(job: impl LaneJob<f32>) {
    #[inline(always)]
    fn run<S: Simd>(simd: S, job: impl LaneJob<f32>) {
        job.run(Pack::<S, f32x16<S>>::zero(simd));
    }
    dispatch!(level(), simd => run(simd, job));
}

pub(super) fn run_f64(job: impl LaneJob<f64>) {
    #[inline(always)]
    fn run<S: Simd>(simd: S, job: impl LaneJob<f64>) {
        job.run(Pack::<S, f64x8<S>>::zero(simd));
    }
    dispatch!(level(), simd => run(simd, job));
}

#[inline]
fn level() -> Level {
    Level::try_detect().unwrap_or(Level::baseline())
}

#[derive(Clone, Copy)]
struct Pack<S, W>(W, PhantomData<S>);

#[derive(Clone, Copy)]
struct PackMask<S, M>(M, PhantomData<S>);

impl<S: Simd, W: SimdFloat<S, Element: Real>> Pack<S, W> {
    #[inline(always)]
    fn zero(simd: S) -> Self {
        Self(W::splat(simd, Real::ZERO), PhantomData)
    }
}

macro_rules! forward {
    ($wrapper:ident over $bound:ident: $unary:ident $negate:ident, $($binary:ident $method:ident),*) => {
        impl<S: Simd, W: $bound<S>> $unary for $wrapper<S, W> {
            type Output = Self;
            #[inline(always)]
            fn $negate(self) -> Self {
                Self(self.0.$negate(), PhantomData)
            }
        }
        $(impl<S: Simd, W: $bound<S>> $binary for $wrapper<S, W> {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(self.0.$method(other.0), PhantomData)
            }
        })*
    };
}

forward!(Pack over SimdFloat: Neg neg, Add add, Sub sub, Mul mul, Div div);
forward!(PackMask over SimdMask: Not not, BitAnd bitand, BitOr bitor);

impl<S: Simd, W: SimdFloat<S, Element: Real>> Lane for Pack<S, W> {
    type Scalar = W::Element;
    type Mask = PackMask<S, W::Mask>;
    const WIDTH: usize = W::LEN;

    #[inline(always)]
    fn splat(self, value: W::Element) -> Self {
        Self(W::splat(self.0.token(), value), PhantomData)
    }

    #[inline(always)]
    fn load(self, from: &[W::Element]) -> Self {
        Self(W::from_slice(self.0.token(), &from[..W::LEN]), PhantomData)
    }

    #[inline(always)]
    fn store(self, to: &mut [W::Element]) {
        self.0.store_slice(&mut to[..W::LEN]);
    }

    #[inline(always)]
    fn root(self) -> Self {
        Self(self.0.sqrt(), PhantomData)
    }

    #[inline(always)]
    fn magnitude(self) -> Self {
        Self(self.0.abs(), PhantomData)
    }

    #[inline(always)]
    fn is_lt(self, other: Self) -> Self::Mask {
        PackMask(self.0.simd_lt(other.0), PhantomData)
    }

    #[inline(always)]
    fn is_le(self, other: Self) -> Self::Mask {
        PackMask(self.0.simd_le(other.0), PhantomData)
    }

    #[inline(always)]
    fn select(mask: Self::Mask, yes: Self, no: Self) -> Self {
        Self(mask.0.select(yes.0, no.0), PhantomData)
    }
}

impl<S: Simd, M: SimdMask<S>> Mask for PackMask<S, M> {
    #[inline(always)]
    fn any(self) -> bool {
        self.0.any_true()
    }

    #[inline(always)]
    fn all(self) -> bool {
        self.0.all_true()
    }

    #[inline(always)]
    fn bits(self) -> u64 {
        self.0.to_bitmask()
    }
}
