use super::{Axis, Lane, Mask, Real, Vector};
use core::ops::{Add, Div, Mul, Neg, Sub};

/// A loop over up to three coordinates, written out. In a debug build, a loop over a range or an
/// `array::map` takes many times as long as its arithmetic.
macro_rules! for_each {
    ($i:ident below $count:expr => $body:expr) => {{
        const { assert!($count <= 3) };
        for_each!($i below $count => $body, 0 1 2);
    }};
    ($i:ident below $count:expr => $body:expr, $($index:literal)*) => {
        $(if const { $count > $index } {
            let $i: usize = $index;
            $body;
        })*
    };
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "bevy_reflect", derive(bevy_reflect::Reflect))]
#[repr(transparent)]
pub(crate) struct VecN<L, const N: usize>(pub [L; N]);

/// How settings and state are stored, with z = 0 in 2D.
pub(crate) type Vec3<L> = VecN<L, 3>;

/// What code with no batch form computes in, whatever the caller's types.
pub(crate) type Wide = Vec3<f64>;

impl<T: Real, const N: usize> Default for VecN<T, N> {
    fn default() -> Self {
        Self::ZERO
    }
}

impl<T: Real, const N: usize> VecN<T, N> {
    pub const ZERO: Self = Self([T::ZERO; N]);

    #[inline(always)]
    pub fn read<V: Vector<T, M>, const M: usize>(vector: V) -> Self {
        const { assert!(M == 2 || M == 3, "trueshot takes 2D or 3D vectors") };
        VecN(vector.into()).resize()
    }

    #[inline(always)]
    pub fn write<V: Vector<T, M>, const M: usize>(self) -> V {
        const { assert!(M == 2 || M == 3, "trueshot takes 2D or 3D vectors") };
        V::from(self.resize().0)
    }

    #[inline(always)]
    pub fn widen(self) -> Wide {
        let mut wide = [0.0; 3];
        for_each!(i below N => wide[i] = self.0[i].widen());
        VecN(wide)
    }

    #[inline(always)]
    pub fn narrow(wide: Wide) -> Self {
        let mut narrow = Self::ZERO;
        for_each!(i below N => narrow.0[i] = T::narrow(wide.0[i]));
        narrow
    }

    #[inline(always)]
    pub fn splat<L: Lane<Scalar = T>>(self, lanes: L) -> VecN<L, N> {
        let mut splat = [lanes; N];
        for_each!(i below N => splat[i] = lanes.splat(self.0[i]));
        VecN(splat)
    }

    #[inline(always)]
    pub fn is_zero(self) -> bool {
        let mut is_zero = true;
        for_each!(i below N => is_zero = is_zero && self.0[i] == T::ZERO);
        is_zero
    }

    /// Right for any finite vector, however long or short.
    #[inline]
    pub fn length(self) -> T {
        let squared = self.squared();
        if is_moderate(squared) {
            return squared.root();
        }
        let factor = rescale_factor(squared);
        (self * factor).squared().root() / factor
    }

    pub fn unit(self) -> Option<Self> {
        let (unit, exists) = self.normalize();
        exists.then_some(unit)
    }

    pub fn no_longer_than(self, most: T) -> Self {
        let length = self.length();
        if length > most {
            self * (most / length)
        } else {
            self
        }
    }

    /// The square of the cross product's length.
    #[inline(always)]
    pub fn area_squared(self, other: Self) -> T {
        let cross = self.resize::<3>().cross(other.resize());
        if N == 2 {
            cross.0[2] * cross.0[2]
        } else {
            cross.squared()
        }
    }

    /// From here to there, or half of that if the whole would overflow.
    pub fn heading_to(self, there: Self) -> Self {
        let whole = there - self;
        let half = T::narrow(0.5);
        if whole.finite() {
            whole
        } else {
            there * half - self * half
        }
    }
}

impl<L: Lane, const N: usize> VecN<L, N> {
    #[inline(always)]
    pub fn dot(self, other: Self) -> L {
        let mut sum = self.0[0] * other.0[0];
        for_each!(i below N => if i > 0 { sum = sum + self.0[i] * other.0[i] });
        sum
    }

    /// With coordinates dropped, or zeros added.
    #[inline(always)]
    pub fn resize<const M: usize>(self) -> VecN<L, M> {
        let mut resized = [self.0[0].lit(0.0); M];
        for_each!(i below N => if i < M { resized[i] = self.0[i] });
        VecN(resized)
    }

    #[inline(always)]
    pub fn squared(self) -> L {
        self.dot(self)
    }

    /// Each coordinate times the other's.
    #[inline(always)]
    pub fn scaled(mut self, by: Self) -> Self {
        for_each!(i below N => self.0[i] = self.0[i] * by.0[i]);
        self
    }

    /// The part at right angles to the unit vector `axis`.
    #[inline(always)]
    pub fn across(self, axis: Self) -> Self {
        self - axis * self.dot(axis)
    }

    #[inline(always)]
    pub fn lerp(self, other: Self, part: L) -> Self {
        self + (other - self) * part
    }

    #[inline(always)]
    pub fn finite(self) -> L::Mask {
        let mut finite = self.0[0].finite();
        for_each!(i below N => if i > 0 { finite = finite & self.0[i].finite() });
        finite
    }

    #[inline(always)]
    pub fn select(mask: L::Mask, mut yes: Self, no: Self) -> Self {
        for_each!(i below N => yes.0[i] = L::select(mask, yes.0[i], no.0[i]));
        yes
    }

    /// Zeroes one coordinate. It multiplies, so that a NaN there is still noticed.
    #[inline(always)]
    pub fn flatten(mut self, ignored: Option<Axis>) -> Self {
        if let Some(axis) = ignored {
            for_each!(i below N => if axis as usize == i {
                self.0[i] = self.0[i] * self.0[i].lit(0.0);
            });
        }
        self
    }

    /// The unit vector, and whether there is one. A vector that is already unit keeps its bits.
    #[inline(always)]
    pub fn normalize(mut self) -> (Self, L::Mask) {
        let mut squared = self.squared();
        if is_one(squared).all() {
            return (self, is_one(squared));
        } else if !is_moderate(squared).all() {
            self = self * rescale_factor(squared);
            squared = self.squared();
        }
        let one = squared.lit(1.0);
        let exists = squared.is_gt(one.lit(0.0)) & squared.finite();
        (
            self / L::select(is_one(squared), one, squared.root()),
            exists,
        )
    }
}

impl<L: Lane> Vec3<L> {
    #[inline(always)]
    pub fn cross(self, other: Self) -> Self {
        let [ax, ay, az] = self.0;
        let [bx, by, bz] = other.0;
        Self([ay * bz - az * by, az * bx - ax * bz, ax * by - ay * bx])
    }
}

impl Wide {
    /// Turned by `angle` about the unit vector `axis`.
    pub fn turned_about(self, axis: Self, angle: f64) -> Self {
        let (sin, cos) = super::trig::sin_cos(angle);
        self + self.across(axis) * (cos - 1.0) + axis.cross(self) * sin
    }
}

impl<L: Lane, const N: usize> VecN<L, N> {
    /// Some vector at right angles to this unit one, at least half as long.
    ///
    /// In 2D it is a positive quarter turn away. In 3D it keeps to the plane of the ignored axis,
    /// or else of the axis that this vector leans on least, so that a level heading stays level.
    #[inline(always)]
    pub fn perpendicular(self, ignored: Option<Axis>) -> Self {
        let zero = self.0[0].lit(0.0);
        let [x, y, z] = [
            self.0[0],
            self.0[1],
            if N > 2 { self.0[N - 1] } else { zero },
        ];
        let about_x = VecN([zero, -z, y]);
        let about_y = VecN([z, zero, -x]);
        let about_z = VecN([-y, x, zero]);
        let turned = match if N == 2 { Some(Axis::Z) } else { ignored } {
            Some(Axis::X) => about_x,
            Some(Axis::Y) => about_y,
            Some(Axis::Z) => about_z,
            None => {
                let x = x.magnitude();
                let y = y.magnitude();
                let z = z.magnitude();
                VecN::select(
                    y.is_le(x) & y.is_le(z),
                    about_y,
                    VecN::select(z.is_le(x), about_z, about_x),
                )
            }
        };
        let mut result = self;
        result.0.copy_from_slice(&turned.0[..N]);
        result
    }
}

/// As nearly as rounding can leave it, so that normalizing twice changes nothing.
#[inline(always)]
fn is_one<L: Lane>(squared: L) -> L::Mask {
    (squared - squared.lit(1.0))
        .magnitude()
        .is_le(squared.lit(5.0 * L::Scalar::EPS))
}

/// Whether a squared length is far from both overflow and underflow.
#[inline(always)]
fn is_moderate<L: Lane>(squared: L) -> L::Mask {
    let small = L::Scalar::SMALL_SQUARE;
    squared.is_ge(squared.lit(small)) & squared.is_le(squared.lit(1.0 / small))
}

/// For a squared length that is not moderate, in at least one lane.
#[inline(always)]
fn rescale_factor<L: Lane>(squared: L) -> L {
    let one = squared.lit(1.0);
    let rescale = L::Scalar::RESCALE;
    if L::WIDTH == 1 {
        return rarely(|| {
            one.lit(if squared.is_lt(one).any() {
                rescale
            } else {
                1.0 / rescale
            })
        });
    }
    let factor = L::select(squared.is_lt(one), one.lit(rescale), one.lit(1.0 / rescale));
    L::select(is_moderate(squared), one, factor)
}

/// Stops the compiler from doing `work` ahead of time, on an empty `Option`'s bytes, which valgrind
/// reports.
#[cold]
#[inline(never)]
fn rarely<R>(work: impl FnOnce() -> R) -> R {
    work()
}

macro_rules! componentwise {
    ($($operator:ident $method:ident($other:ident: $type:ty) $i:ident => $operand:expr;)*) => {$(
        impl<L: Lane, const N: usize> $operator<$type> for VecN<L, N> {
            type Output = Self;
            #[inline(always)]
            fn $method(mut self, $other: $type) -> Self {
                for_each!($i below N => self.0[$i] = self.0[$i].$method($operand));
                self
            }
        }
    )*};
}

componentwise! {
    Add add(other: Self) i => other.0[i];
    Sub sub(other: Self) i => other.0[i];
    Mul mul(factor: L) i => factor;
    Div div(divisor: L) i => divisor;
}

impl<L: Lane, const N: usize> Neg for VecN<L, N> {
    type Output = Self;
    #[inline(always)]
    fn neg(self) -> Self {
        self * self.0[0].lit(-1.0)
    }
}
