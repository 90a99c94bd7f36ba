//! The lane kernels for a steady target. A gun's is chosen as it is set up, so that aiming need
//! not.

mod both_arcs;
pub(crate) mod curved;
pub(crate) mod flown;
pub(crate) mod front;
mod quadric;
mod refusal;
pub(crate) mod root;
pub(crate) mod rows;
mod straight;
#[cfg(test)]
mod tests;
mod unsteady;

use super::solver::Solver;
use crate::math::VecN;
use crate::physics::{Curve, Law};
use crate::{Float, Gun, Target, Trajectory};
use curved::Curved;
use flown::Flown;
use rows::Fittings;

/// The quickest solver that the settings allow, for a steady target. Every `match` on it names each
/// variant, so that a new one does not compile until single calls and batches both run it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(u8)]
#[cfg_attr(feature = "bevy_reflect", derive(bevy_reflect::Reflect), reflect(opaque, where Self: Clone))]
pub(crate) enum Kernel<T> {
    Straight,
    Curved(Curve<T>),
    /// The same two with [`Fittings`], which are kept apart so that the plain ones pay nothing.
    FittedStraight(Fittings<T>),
    FittedCurved(Curve<T>),
    Flown,
    /// No kernel will do. The general solver also reports bad settings.
    #[default]
    General,
}

impl<V: Copy, T: Float> Gun<V, T> {
    #[cfg_attr(not(any(debug_assertions, trueshot_js)), inline(always))]
    pub(super) fn classified(self) -> Self {
        // No `..`, so that a new option does not compile until it is sent to a solver that knows
        // it.
        let Self {
            lifetime,
            range,
            ring,
            lob,
            gravity,
            trajectory,
            delay,
            barrel,
            speed_change,
            air,
            thrust,
            curve,
            // These are in the curve.
            damping: _,
            physics: _,
            // Every kernel takes these with each row.
            speed: _,
            shooter_velocity: _,
            inherit: _,
            ignored: _,
            // Only what tries other arcs reads this.
            is_arc_fixed: _,
            kernel: _,
            vector: _,
        } = self;
        let is_valid = |length: T| length >= T::ZERO && length.finite();
        let has_kernel = speed_change.is_none()
            && thrust.is_none()
            && lob.is_none()
            && is_valid(delay)
            && is_valid(barrel)
            && lifetime.is_none_or(is_valid)
            && range.is_none_or(is_valid)
            && ring.is_none_or(is_valid)
            && (trajectory == Trajectory::Low || !gravity.is_zero());
        let fittings = self.fittings();
        let kernel = match curve.filter(|_| has_kernel) {
            Some(_) if air.is_some() => Kernel::Flown,
            Some(curve) if curve == Curve::smooth(T::ZERO) && gravity.is_zero() => {
                fittings.map_or(Kernel::Straight, Kernel::FittedStraight)
            }
            Some(curve) if fittings.is_some() => Kernel::FittedCurved(curve),
            Some(curve) => Kernel::Curved(curve),
            None => Kernel::General,
        };
        Self { kernel, ..self }
    }

    pub(crate) fn with_new_curve(self) -> Self {
        let is_valid = self.damping >= T::ZERO && self.damping.finite();
        let law = is_valid.then(|| Law::new(self.physics.as_ref(), self.damping.widen()).ok());
        Self {
            curve: law.flatten().and_then(|law| law.curve()),
            ..self
        }
        .classified()
    }

    #[cfg_attr(not(any(debug_assertions, trueshot_js)), inline(always))]
    pub(crate) fn curved<const N: usize>(&self, curve: Curve<T>) -> Curved<T, N> {
        Curved {
            curve,
            gravity: self.gravity.resize().flatten(self.ignored),
            lifetime: self.lifetime,
            is_high: self.trajectory == Trajectory::High,
        }
    }

    #[cfg_attr(not(any(debug_assertions, trueshot_js)), inline(always))]
    pub(crate) fn fittings(&self) -> Option<Fittings<T>> {
        let none = T::narrow(f64::INFINITY);
        let is_plain =
            [self.delay, self.barrel] == [T::ZERO; 2] && self.range.or(self.ring).is_none();
        (!is_plain).then_some(Fittings {
            delay: self.delay,
            barrel: self.barrel,
            range: self.range.unwrap_or(none),
            ring: self.ring.unwrap_or(none),
        })
    }

    /// `None` if a setting is bad, or the air has no drag. Each row brings its own speed.
    pub(crate) fn flown(&self, dimensions: usize) -> Option<Flown<T>> {
        let still = Self {
            speed: T::narrow(T::SMALLEST),
            shooter_velocity: VecN::ZERO,
            ..*self
        };
        Solver::new(&still, dimensions)
            .ok()?
            .kernel(self.trajectory)
    }

    /// Whether the two can be aimed in one pack. Each row brings its own speed and shooter's velocity.
    #[inline(always)]
    pub(crate) fn shares_kernel_with(&self, other: &Self) -> bool {
        let is_alike = match (&self.kernel, &other.kernel) {
            (Kernel::Straight, Kernel::Straight) => true,
            (Kernel::Flown | Kernel::General, Kernel::Flown | Kernel::General) => return true,
            (own, its) => {
                own == its
                    && (self.gravity, self.trajectory) == (other.gravity, other.trajectory)
                    && self.fittings() == other.fittings()
            }
        };
        is_alike
            && (self.lifetime, self.ignored, self.inherit)
                == (other.lifetime, other.ignored, other.inherit)
    }

    /// Whether the kernels know how the target moves, as this gun sees it.
    #[inline(always)]
    pub(crate) fn sees_steadily(&self, target: &Target<'_, V, T>) -> bool {
        target.is_steady() && (target.lead == T::ONE || self.inherit == T::ZERO)
    }

    /// The velocity that a shot inherits, if the shooter moves.
    #[cfg_attr(not(any(debug_assertions, trueshot_js)), inline(always))]
    pub(crate) fn carried<const N: usize>(&self) -> Option<VecN<T, N>> {
        let is_still = self.shooter_velocity.is_zero() && self.inherit == T::ZERO;
        if is_still {
            return None;
        }
        Some(self.shooter_velocity.resize() * self.inherit)
    }
}
