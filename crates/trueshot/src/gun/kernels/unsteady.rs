//! Two kinds of target that the kernels for a steady one can still meet. Both give only hits.
//!
//! - One that accelerates by `a` is a steady one, for a shot whose gravity is less by `a`.
//! - One on a road is steady along each stretch. If the shot outruns it, then it is within reach from
//!   the meeting on, so the meeting is on the first stretch whose end is within reach.

use super::Kernel;
use super::curved::Curved;
use super::rows::{Fittings, Rows};
use crate::math::VecN;
use crate::motion::{Motion, POINTS_CHECKED};
use crate::physics::Curve;
use crate::{Float, Gun, Shot, Target, Vector};

/// The shot must outrun one on a road by this share, so that the time is sharp.
const MARGIN: f64 = 0.01;

impl<V: Copy, T: Float> Gun<V, T> {
    #[inline(always)]
    pub(crate) fn aim_as_if_steady<const N: usize>(
        &self,
        muzzle: V,
        target: &Target<'_, V, T>,
    ) -> Option<Shot<V, T>>
    where
        V: Vector<T, N>,
    {
        let is_straight = match self.kernel {
            _ if target.lead != T::ONE && self.inherit != T::ZERO => return None,
            Kernel::Straight | Kernel::FittedStraight(_) => true,
            Kernel::Curved(curve) | Kernel::FittedCurved(curve)
                if curve == Curve::smooth(T::ZERO) =>
            {
                false
            }
            _ => return None,
        };
        // The range and the ring are for the real target, not for the one that stands in for it.
        let endless = T::narrow(f64::INFINITY);
        let fittings = self.fittings().filter(|it| it.delay + it.barrel > T::ZERO);
        let fittings = fittings.map(|it| Fittings {
            range: endless,
            ring: endless,
            ..it
        });
        let rows = self.rows(muzzle, target, fittings);
        let (direction, time, point) = match target.motion {
            Motion::Free {
                acceleration,
                damping,
            } if damping == T::ZERO => {
                self.meet_accelerating(rows, target, acceleration.resize())?
            }
            Motion::Path {
                points,
                speed,
                shift,
            } if is_straight && target.floor.is_none() => {
                target.check().ok()?;
                let points = points
                    .iter()
                    .map(|&it| VecN::read(it) + shift.resize() - target.position.resize());
                self.meet_on_road(rows, points, speed)?
            }
            _ => return None,
        };
        let is_within = |place: VecN<T, N>, limit: Option<T>| {
            limit.is_none_or(|it| (place - rows.muzzle).squared() <= it * it)
        };
        (is_within(point, self.range) && is_within(rows.position, self.ring) && point.finite())
            .then(|| Shot {
                direction: direction.write(),
                origin: rows.origin(direction).write(),
                velocity: rows.launch_velocity(direction).write(),
                time,
                point: point.write(),
            })
    }

    /// These two give the direction, the flight time and the meeting point.
    #[inline(always)]
    fn meet_accelerating<const N: usize>(
        &self,
        rows: Rows<T, N>,
        target: &Target<'_, V, T>,
        acceleration: VecN<T, N>,
    ) -> Option<(VecN<T, N>, T, VecN<T, N>)> {
        let (half, pull) = (T::narrow(0.5), acceleration.flatten(self.ignored));
        let curved = self.curved::<N>(Curve::smooth(T::ZERO));
        // It touches the real one as the shot leaves.
        let steady = Rows {
            position: rows.position - pull * (half * self.delay * self.delay),
            velocity: rows.velocity + pull * self.delay,
            ..rows
        };
        let curved = Curved {
            gravity: curved.gravity - pull,
            ..curved
        };
        let lead = match steady {
            // The commonest case has a copy of its own.
            Rows {
                fit: None,
                carried: None,
                ..
            } if !curved.is_high => curved.on_arc(false).solve_for_hits(&steady),
            _ => curved.solve_for_hits(&steady),
        };
        let moved = |velocity: VecN<T, N>, pull: VecN<T, N>| {
            let time = lead.time + self.delay;
            (velocity + pull * (half * time)) * time
        };
        // Its height falls ever faster, so one that is above its floor at both ends never touched it.
        let is_in_the_air = target.floor.is_none_or(|floor| {
            let (up, height) = (
                floor.normal.resize(),
                (target.position - floor.point).resize(),
            );
            let end = height + moved(target.velocity.resize(), acceleration);
            let least = height.dot(up).at_most(end.dot(up));
            acceleration.dot(up) <= T::ZERO
                && least > T::ZERO
                && (least + end.squared() + up.squared()).finite()
        });
        let point = rows.position + moved(rows.velocity, pull);
        (lead.hits && is_in_the_air).then_some((lead.direction, lead.time, point))
    }

    /// Its `corners` are measured from where it is now.
    #[inline(always)]
    fn meet_on_road<const N: usize>(
        &self,
        rows: Rows<T, N>,
        corners: impl Iterator<Item = VecN<T, N>>,
        speed: T,
    ) -> Option<(VecN<T, N>, T, VecN<T, N>)> {
        let carried = rows.carried.unwrap_or_default();
        let spare = rows.speed * T::narrow(1.0 - MARGIN) - speed;
        if !(speed > T::ZERO && spare > T::ZERO && spare * spare > carried.squared()) {
            return None;
        }
        // From the pivot as the shot leaves, to where the target is now.
        let start = Rows {
            velocity: VecN::ZERO,
            ..rows
        }
        .offset();
        let (mut from, mut walked, mut velocity) = (VecN::ZERO, T::ZERO, VecN::ZERO);
        for (passed, to) in corners.enumerate() {
            let length = (to - from).squared().root();
            let flight = (walked + length) / speed - self.delay;
            let reach = self.barrel + rows.speed * flight;
            let offset = start + to.flatten(self.ignored) - carried * flight;
            // Further on, the sum of the lengths would lose too many digits.
            if passed == 2 * POINTS_CHECKED {
                return None;
            } else if flight > T::ZERO && offset.squared() <= reach * reach {
                velocity = (to - from).flatten(self.ignored) * (speed / length);
                break;
            }
            (from, walked) = (to, walked + length);
        }
        let steady = Rows {
            position: rows.position + (from.flatten(self.ignored) - velocity * (walked / speed)),
            velocity,
            ..rows
        };
        let lead = steady.straight(self.lifetime);
        lead.hits
            .then(|| (lead.direction, lead.time, steady.meeting_point(lead.time)))
    }
}
