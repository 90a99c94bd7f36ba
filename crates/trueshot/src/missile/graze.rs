//! Keeps the default guidance from passing up a hit that plain pursuit would make.
//!
//! The planned meeting may come after the lifetime, lose the lock on the way, or rest on a faster
//! target. Where it may miss for such a reason, the missile flies pursuit in its mind, and if that hits, does
//! so for real.

use super::open_space::{Body, Mark};
use crate::math::{Lane, Mask};
use crate::steering::{Course, Turn};
use crate::{Float, Guidance, Launcher, LostTarget};
use core::f64::consts::{PI, TAU};

/// How far ahead pursuit is flown, in radians at the full turn rate, and in how many steps at most.
const HORIZON: f64 = 1.5 * TAU;
const MOST_STEPS: u32 = 256;
/// From this share of the missile's speed, a target that it lets by may get away.
const FAST: f64 = 0.8;
/// The share of the lock cone that a lead may use.
const CONE_USED: f64 = 0.8;

impl<T: Float> Launcher<T> {
    /// The turn that the default guidance makes. `weaved` is where the weave puts `mark`.
    pub(super) fn intercept(
        &self,
        body: &Body<T>,
        [mark, weaved]: [&Mark<T>; 2],
        age: T,
        dt: T,
    ) -> Turn<T> {
        let course = self.guide(Guidance::Intercept, body, weaved, dt);
        // A loop loses the lock, which is worth it only to a missile that remembers the place.
        let may_loop = !course.is_direct && self.lost_target == LostTarget::GoToLastSeen;
        let in_cone = self
            .turn_in_cone(course.turn, body, mark)
            .filter(|_| !may_loop);
        let is_sharp = self
            .lock_cone
            .is_some_and(|cone| !course.is_direct || course.turn.angle > cone.to_radians());
        let risks_lock = is_sharp || in_cone.is_some();
        let may_miss = risks_lock || self.may_miss(&course, body, mark, age);
        if may_miss && self.pursuit_hits(*body, *mark, age, dt) {
            return self.guide(Guidance::Pursuit, body, mark, dt).turn;
        }
        in_cone.unwrap_or(course.turn)
    }

    /// Whether a missile with no lock cone should ask if pursuit would hit.
    #[inline(always)]
    pub(super) fn may_miss<L: Lane<Scalar = T>>(
        &self,
        course: &Course<L>,
        body: &Body<L>,
        mark: &Mark<L>,
        age: L,
    ) -> L::Mask {
        // The lead leaves out the turning, if the target is too slow for that to matter.
        let turning = L::select(course.is_direct, course.turn.angle, age.lit(HORIZON))
            / age.splat(self.turn_rate.to_radians());
        let is_late = (age + course.lead + turning).is_gt(age.splat(self.lifetime));
        let fast = body.speed * age.lit(FAST);
        let may_get_away = !course.is_direct & mark.velocity.squared().is_gt(fast * fast);
        let is_at_risk = is_late | may_get_away;
        if is_at_risk.any() {
            is_at_risk & self.is_in_reach(body, mark, self.horizon(age))
        } else {
            is_at_risk
        }
    }

    #[inline(always)]
    fn horizon<L: Lane<Scalar = T>>(&self, age: L) -> L {
        (age.lit(HORIZON) / age.splat(self.turn_rate.to_radians()))
            .at_most(age.splat(self.lifetime) - age)
    }

    /// False only if no path touches the mark within `time`. The gap along the line of sight closes
    /// no faster than the top speed less the mark's own speed along it.
    #[inline(always)]
    fn is_in_reach<L: Lane<Scalar = T>>(&self, body: &Body<L>, mark: &Mark<L>, time: L) -> L::Mask {
        let offset = (mark.position - body.position).flatten(self.ignored);
        let distance = offset.squared().root();
        let top_speed = time.splat(self.max_speed).at_least(body.speed);
        let closing = top_speed - mark.velocity.dot(offset) / distance;
        (distance - time.splat(self.hit_radius)).is_le(closing * time)
    }

    fn pursuit_hits(&self, mut body: Body<T>, mut mark: Mark<T>, age: T, dt: T) -> bool {
        let mut left = self.horizon(age);
        let dt = dt.at_least(left / T::narrow(MOST_STEPS.into()));
        for _ in 0..MOST_STEPS {
            if !self.is_in_reach(&body, &mark, left) {
                break;
            }
            let offset = (mark.position - body.position).flatten(self.ignored);
            let mut turn = Turn::toward(body.direction, offset, self.ignored);
            if self
                .lock_cone
                .is_some_and(|cone| turn.angle > cone.to_radians())
            {
                turn.angle = T::ZERO;
            }
            let dt = dt.at_most(left);
            let next = self.fly(&body, turn, dt);
            if self.touch(body.position, next.position, &mark, dt).1 {
                return true;
            }
            (body, mark) = (next, mark.after(dt));
            left = left - dt;
        }
        false
    }

    /// The most of `turn` that keeps the lock, if that is not all of it.
    fn turn_in_cone(&self, turn: Turn<T>, body: &Body<T>, target: &Mark<T>) -> Option<Turn<T>> {
        let cone = self.lock_cone.filter(|cone| cone.wide_radians() < PI)?;
        let offset = (target.position - body.position).flatten(self.ignored);
        let back = Turn::toward(body.direction, offset, self.ignored);
        let spare = cone.to_radians() * T::narrow(CONE_USED) - back.angle;
        let leaves = turn.side.dot(back.side) < T::ZERO && turn.angle > spare;
        let passes_behind = (back.angle + turn.angle).widen() > PI;
        leaves.then(|| match spare > T::ZERO {
            _ if passes_behind => back,
            true => Turn {
                angle: spare,
                ..turn
            },
            false => Turn {
                angle: -spare,
                ..back
            },
        })
    }
}
