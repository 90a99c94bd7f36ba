//! Quick ways to rule out the targets that a gun cannot reach.

use super::kernels::Kernel;
use super::solver::{Pull, Solver};
use crate::math::{Lane, VecN, Wide, trig};
use crate::nearby::Region;
use crate::{Axis, Error, Float, Gun, Target, Vector};

/// Covers all rounding.
const SLACK: f64 = 1.001;

/// Every hit is within `radius` of `home`, and within `time` from now.
#[derive(Clone, Copy)]
pub(crate) struct Envelope {
    home: Wide,
    ignored: Option<Axis>,
    ring: f64,
    radius: f64,
    time: f64,
    /// A shot is on a line from `home`, no further along than `barrel + speed·flight`. In t seconds
    /// from now it strays from there by at most `stray[0] + stray[1]·t + stray[2]·t²`.
    barrel: f64,
    speed: f64,
    stray: [f64; 3],
    delay: f64,
}

/// The way that a barrel points now, and the most radians a second by which that can change.
pub(crate) struct Swing {
    pub direction: Wide,
    pub rate: f64,
}

/// A coarser envelope that takes only a few products, in the caller's floats.
pub(crate) struct Sieve<T, const N: usize> {
    home: VecN<T, N>,
    /// One for each axis, or zero for the ignored one.
    in_play: VecN<T, N>,
    radius_squared: T,
    time_squared: T,
}

impl<V: Copy, T: Float> Gun<V, T> {
    /// Whether it is valid, and has no use for an envelope.
    #[inline]
    pub(crate) fn reaches_anywhere(&self) -> bool {
        let size = self.speed + self.shooter_velocity.squared() + self.inherit.magnitude();
        matches!(self.kernel, Kernel::Straight | Kernel::FittedStraight(_))
            && self.lifetime.or(self.range).or(self.ring).is_none()
            && (self.speed > T::ZERO && size.finite())
    }
}

impl Envelope {
    /// For a gun whose muzzle is within `sweep` of `home`.
    pub fn new<V: Vector<T, N>, T: Float, const N: usize>(
        gun: &Gun<V, T>,
        home: Wide,
        sweep: f64,
        pull: Option<Pull<'_>>,
    ) -> Result<Self, Error> {
        let solver = Solver::new(gun, N)?
            .pulled_by(pull)?
            .with_longer_barrel(sweep);
        let (radius, flight) = solver.bounds(gun.lob.is_some());
        let [speed, drift, acceleration] = solver.spread();
        let sailing = gun.shooter_velocity.widen().length();
        Ok(Self {
            barrel: gun.barrel.widen() * SLACK,
            speed: speed * SLACK,
            stray: [sweep, drift + sailing, acceleration].map(|it| it * SLACK),
            delay: solver.delay(),
            home,
            ignored: gun.ignored,
            ring: solver.ring() * SLACK,
            radius: radius * SLACK,
            time: (solver.delay() + flight) * SLACK,
        })
    }

    /// Only for the targets that are within `distance` now.
    pub fn within(&self, distance: f64) -> Self {
        Self {
            ring: self.ring.at_most(distance * SLACK),
            ..*self
        }
    }

    /// For a target that can be hit anywhere within `size` of its position.
    pub fn widened(&self, size: f64) -> Self {
        Self {
            ring: self.ring + size,
            radius: self.radius + size,
            ..*self
        }
    }

    /// Only for the hits that take at most `seconds` of turning and flying.
    pub fn until(&self, seconds: f64) -> Self {
        let time = (seconds + self.delay) * SLACK;
        Self {
            radius: (self.barrel + self.speed * seconds + self.stray(time)).at_most(self.radius),
            time: time.at_most(self.time),
            ..*self
        }
    }

    #[inline]
    pub fn offset<V: Copy, T: Float>(&self, target: &Target<'_, V, T>) -> Wide {
        (target.position.widen() - self.home).flatten(self.ignored)
    }

    /// About how long it would take to turn to the target and hit it.
    #[inline]
    pub fn guess_time<V: Copy, T: Float>(&self, target: &Target<'_, V, T>, swing: &Swing) -> f64 {
        let offset = self.offset(target);
        let distance = offset.squared().root();
        let chord = (2.0 - 2.0 * offset.dot(swing.direction) / distance).root();
        distance / self.speed + (chord / swing.rate).at_least(0.0)
    }

    #[inline]
    fn stray(&self, time: f64) -> f64 {
        let [start, drift, acceleration] = self.stray;
        start + (drift + acceleration * time) * time
    }

    /// All that it does not exclude are in this.
    pub fn region(&self) -> Region {
        let (radius, seconds) = match self.ring.finite() || !self.time.finite() {
            true => (self.ring, 0.0),
            false => (self.radius, self.time),
        };
        Region {
            seconds,
            ..Region::round(self.home, radius, self.ignored)
        }
    }

    /// For any radius and trip, (radius + trip)² is at most 1.25·radius² + 5·trip².
    pub fn sieve<T: Float, const N: usize>(&self) -> Sieve<T, N> {
        let (radius_squared, time_squared) = if self.ring <= self.radius || !self.time.finite() {
            (self.ring * self.ring, 0.0)
        } else {
            (
                1.25 * self.radius * self.radius,
                5.0 * self.time * self.time,
            )
        };
        // A square may have underflowed.
        let radius_squared = radius_squared + T::SMALL_SQUARE + T::SMALLEST * time_squared;
        Sieve {
            home: VecN::narrow(self.home),
            in_play: VecN([T::ONE; N]).flatten(self.ignored),
            radius_squared: T::narrow(radius_squared),
            time_squared: T::narrow(time_squared),
        }
    }

    /// Whether it is sure that no shot meets the target, which need not have been checked.
    #[inline]
    pub fn excludes<V: Copy, T: Float>(&self, target: &Target<'_, V, T>) -> bool {
        let offset = self.offset(target);
        let limit = (self.radius + target.longest_trip(self.time)).at_most(self.ring);
        offset.squared() > limit * limit
    }

    /// The same, for a shot that hits within `seconds` of turning and flying.
    #[inline]
    pub fn excludes_for<V: Copy, T: Float>(
        &self,
        target: &Target<'_, V, T>,
        seconds: f64,
        swing: &Swing,
    ) -> bool {
        self.excludes_by(target, seconds, swing, |turn, flight| {
            flight + turn > seconds
        })
    }

    /// The same, for one whose seconds of turning and of flying are not `too_long`.
    #[inline]
    pub fn excludes_by<V: Copy, T: Float>(
        &self,
        target: &Target<'_, V, T>,
        seconds: f64,
        swing: &Swing,
        too_long: impl Fn(f64, f64) -> bool,
    ) -> bool {
        let time = (seconds + self.delay) * SLACK;
        let stray = self.stray(time) + target.longest_trip(time);
        let offset = self.offset(target);
        let flight = (offset.squared().root() - stray - self.barrel) / self.speed;
        flight > seconds || too_long(swing.time_to(offset, stray), flight.at_least(0.0))
    }

    /// Roughly the seconds of turning and of flying that a shot at the target takes.
    #[inline]
    pub fn guess<V: Copy, T: Float>(&self, target: &Target<'_, V, T>, swing: &Swing) -> [f64; 2] {
        let offset = self.offset(target);
        let flight = offset.squared().root() / self.speed;
        let lead = offset + target.velocity.widen().flatten(self.ignored) * flight;
        // The chord between the two directions stands for their angle.
        let chord = (2.0 - 2.0 * lead.dot(swing.direction) / lead.squared().root())
            .at_least(0.0)
            .root();
        [chord / swing.rate, flight]
    }
}

impl Swing {
    /// No more than the seconds that it takes to point within `radius` of `offset`.
    fn time_to(&self, offset: Wide, radius: f64) -> f64 {
        let across = offset.cross(self.direction).squared().root();
        let angle = trig::atan2(across, offset.dot(self.direction));
        // The tangent of the angle that the radius covers, which is more than that angle.
        let covered = radius / (offset.squared() - radius * radius).root();
        ((angle - covered - (SLACK - 1.0)) / self.rate).at_least(0.0)
    }
}

impl<T: Float, const N: usize> Sieve<T, N> {
    /// Whether the target is steady, valid, and surely out of reach.
    #[inline(always)]
    pub fn excludes<V: Copy>(&self, target: &Target<'_, V, T>) -> bool {
        let offset = (target.position.resize() - self.home).scaled(self.in_play);
        let speed_squared = target.velocity.resize::<N>().squared();
        let limit = self.radius_squared + speed_squared * self.time_squared;
        target.is_steady() && limit < offset.squared() && offset.squared() < T::LARGEST
    }
}
