//! Rules out the allies that are nowhere near a flight, for about the cost of a distance.

use super::ally::distance;
use crate::math::{Lane, VecN, Wide};
use crate::nearby::Region;
use crate::{Ally, Axis, Float, Vector};

/// Covers rounding, and the near misses that count as strikes.
const SLACK: f64 = 1.01;

/// All that a shot can harm is within `radius` of a point that goes steadily from one end to the other.
pub(super) struct Corridor {
    pub ends: [Wide; 2],
    /// The seconds from now until it is at each end.
    pub times: [f64; 2],
    pub radius: f64,
    /// Each ally counts as wider by what it travels in this many seconds.
    pub berth: f64,
    pub ignored: Option<Axis>,
}

impl Corridor {
    pub fn region(&self) -> Region {
        Region {
            ends: self.ends,
            radius: self.radius * SLACK,
            seconds: (self.times[1] + self.berth) * SLACK,
            ignored: self.ignored,
        }
    }

    /// A test that every ally in it passes. So does a bad one, so that the exact test names what is wrong.
    #[inline(always)]
    pub fn sieve<V: Vector<T, N>, T: Float, const N: usize>(
        &self,
    ) -> impl Fn(&Ally<'_, V, T>) -> bool {
        // Most are ruled out by a ball round it, in the caller's floats.
        let middle = self.ends[0].lerp(self.ends[1], 0.5);
        let radius = self.radius + (middle - self.ends[0]).length() + 4.0 * T::EPS * span(middle);
        let (middle, in_play) = (
            VecN::<T, N>::narrow(middle),
            VecN([T::ONE; N]).flatten(self.ignored),
        );
        let [radius, seconds] = [radius * SLACK, self.times[1] + self.berth].map(T::narrow);
        #[inline(always)]
        move |ally| {
            let squared = (ally.motion.position.resize() - middle)
                .scaled(in_play)
                .squared();
            let size = ally.radius + span(ally.half_length.resize::<N>());
            let reach = radius
                + (size + span(ally.motion.velocity.resize::<N>()) * seconds) * T::narrow(SLACK);
            let is_far = squared > reach * reach && squared < T::LARGEST;
            !(is_far && ally.motion.is_steady() && ally.radius > T::ZERO) && self.may_hold(ally)
        }
    }

    #[inline(never)]
    fn may_hold<V: Vector<T, N>, T: Float, const N: usize>(&self, ally: &Ally<'_, V, T>) -> bool {
        let motion = &ally.motion;
        let position = motion.position.widen().resize::<N>();
        let mut velocity = motion.velocity.widen().resize::<N>();
        let mut reach = self.radius + ally.outer_radius() + self.berth * span(velocity);
        if !motion.is_steady() {
            velocity = VecN::ZERO;
            reach += match motion.check() {
                Ok(()) => motion.longest_trip(self.times[1]),
                Err(_) => f64::INFINITY,
            };
        }
        let from_shot = |end: usize| {
            (position + velocity * self.times[end] - self.ends[end].resize()).flatten(self.ignored)
        };
        let (first, way) = (from_shot(0), from_shot(1) - from_shot(0));
        let nearest = first + way * (-first.dot(way) / way.squared()).within(0.0, 1.0);
        let is_clear = nearest.squared() > reach * reach * (SLACK * SLACK);
        !(is_clear && ally.radius > T::ZERO && nearest.squared().finite())
    }

    /// Whether it really touches an ally, if that is sound and moves steadily.
    pub fn touches<V: Copy, T: Float>(&self, ally: &Ally<'_, V, T>) -> Option<bool> {
        let [position, velocity] = [ally.motion.position, ally.motion.velocity].map(VecN::widen);
        let chord = [0, 1].map(|end| {
            (self.ends[end] - position - velocity * self.times[end]).flatten(self.ignored)
        });
        let reach = self.radius + ally.radius.widen() + self.berth * velocity.length();
        let half = ally.half_length.widen().flatten(self.ignored);
        let size = chord[0].squared() + chord[1].squared() + half.squared() + reach * reach;
        let is_sure = ally.motion.is_steady() && ally.radius > T::ZERO && size < 1e100;
        is_sure.then(|| distance(chord, half) <= reach)
    }
}

impl<V: Copy, T: Float> Ally<'_, V, T> {
    /// No less than the furthest that any of it is from its centre.
    #[inline(always)]
    pub(super) fn outer_radius(&self) -> f64 {
        self.radius.widen() + span(self.half_length.widen())
    }
}

/// No less than its length, with no square root to wait for.
#[inline(always)]
fn span<T: Float, const N: usize>(vector: VecN<T, N>) -> T {
    let plane = vector.0[0].magnitude() + vector.0[1].magnitude();
    if N == 2 {
        plane
    } else {
        plane + vector.0[N - 1].magnitude()
    }
}
