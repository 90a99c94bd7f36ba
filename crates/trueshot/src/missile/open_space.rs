//! The lane kernel for one substep of a missile that has nothing in its way.

use crate::math::{Lane, Mask, Vec3};
use crate::steering::{self, Chase, Course, MAX_TURN, Turn};
use crate::sweep::first_touch;
use crate::{Float, Guidance, Launcher};

/// A missile in each lane.
#[derive(Clone, Copy)]
pub(crate) struct Body<L> {
    pub position: Vec3<L>,
    pub direction: Vec3<L>,
    pub speed: L,
}

/// A point that moves steadily, in each lane.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields, bound = "L: Float")
)]
pub(crate) struct Mark<L> {
    pub position: Vec3<L>,
    pub velocity: Vec3<L>,
}

impl<L: Lane> Mark<L> {
    #[inline(always)]
    pub fn after(self, time: L) -> Self {
        Self {
            position: self.position + self.velocity * time,
            ..self
        }
    }
}

impl<T: Float> Launcher<T> {
    /// How many substeps a step of `dt` needs, so that a hitch flies the same curve as smooth
    /// frames.
    pub(crate) fn substeps(&self, dt: T) -> u32 {
        let turn_rate = self.turn_rate.wide_radians();
        steering::substeps(
            turn_rate * dt.widen(),
            self.max_speed.widen() / turn_rate,
            self.hit_radius.widen(),
        )
    }

    /// A whole step in which nothing happens but flight: the body and its age afterward, and where
    /// that is so. Hits, expiry and bad input are left to [`Missile::step`](crate::Missile::step).
    /// So is a search of more `rounds`.
    #[inline(always)]
    pub(crate) fn cruise<L: Lane<Scalar = T>>(
        &self,
        mut body: Body<L>,
        mut age: L,
        (target, has_target): (Mark<L>, L::Mask),
        dt: T,
        substeps: u32,
        rounds: usize,
    ) -> (Body<L>, L, L::Mask) {
        let zero = age.lit(0.0);
        let substep = dt / T::narrow(substeps.into());
        let has_direction;
        (body.direction, has_direction) = body.direction.flatten(self.ignored).normalize();
        let mut cruises = has_direction
            & (body.speed.is_ge(zero) & body.speed.finite())
            & (age.is_ge(zero) & age.splat(dt).is_lt(age.splat(self.lifetime) - age))
            & (target.position.finite() & target.velocity.finite());
        for done in 0..substeps {
            let target = target.after(age.splat(substep * T::narrow(done.into())));
            let dt = age.splat(substep);
            let steers = has_target & self.may_steer(age, dt);
            let course = match self.guidance {
                Guidance::Intercept => {
                    let (course, is_done) = self
                        .chase(&body, &target, dt)
                        .intercept_within(rounds, false);
                    cruises = cruises & (is_done | !steers);
                    course
                }
                guidance => self.guide_simply(guidance, &self.chase(&body, &target, dt), dt),
            };
            let mut turn = course.turn;
            if self.guidance == Guidance::Intercept {
                cruises = cruises & !(steers & self.may_miss(&course, &body, &target, age));
            }
            if !steers.all() {
                turn = Turn {
                    side: Vec3::select(steers, turn.side, Vec3::ZERO.splat(zero)),
                    angle: L::select(steers, turn.angle, zero),
                };
            }
            let next = self.fly(&body, turn, dt);
            cruises =
                cruises & !(has_target & self.touch(body.position, next.position, &target, dt).1);
            body = next;
            age = age + dt;
        }
        (
            body,
            age,
            cruises & body.position.finite() & (body.direction * body.speed).finite(),
        )
    }

    #[inline(always)]
    pub(crate) fn may_steer<L: Lane<Scalar = T>>(&self, age: L, dt: L) -> L::Mask {
        (age + dt * dt.lit(0.5)).is_ge(dt.splat(self.steering_delay))
    }

    /// The most that one substep may turn.
    #[inline(always)]
    pub(crate) fn turn_limit<L: Lane<Scalar = T>>(&self, dt: L) -> L {
        (dt.splat(self.turn_rate.to_radians()) * dt).at_most(dt.lit(MAX_TURN))
    }

    /// The default guidance's course, with the time to the meeting.
    #[inline(never)]
    pub(crate) fn foresee(&self, body: &Body<T>, mark: &Mark<T>, dt: T) -> Course<T> {
        self.chase(body, mark, dt).intercept(true)
    }

    #[inline(always)]
    fn chase<L: Lane<Scalar = T>>(&self, body: &Body<L>, mark: &Mark<L>, dt: L) -> Chase<L> {
        let zero = dt.lit(0.0);
        let scale = dt.splat(T::ONE / self.hit_radius);
        let top_speed = if self.acceleration > T::ZERO {
            dt.splat(self.max_speed)
        } else {
            zero
        };
        Chase {
            offset: (mark.position - body.position).flatten(self.ignored) * scale,
            target_velocity: mark.velocity.flatten(self.ignored) * scale,
            heading: body.direction,
            speed: body.speed * scale,
            max_speed: top_speed.at_least(body.speed) * scale,
            acceleration: dt.splat(self.acceleration) * scale,
            turn_rate: self.turn_limit(dt) / dt,
            ignored: self.ignored,
        }
    }

    #[inline(always)]
    pub(crate) fn guide<L: Lane<Scalar = T>>(
        &self,
        guidance: Guidance<T>,
        body: &Body<L>,
        mark: &Mark<L>,
        dt: L,
    ) -> Course<L> {
        let chase = self.chase(body, mark, dt);
        match guidance {
            Guidance::Intercept => chase.intercept(false),
            _ => self.guide_simply(guidance, &chase, dt),
        }
    }

    /// The laws that need no search.
    #[inline(always)]
    fn guide_simply<L: Lane<Scalar = T>>(
        &self,
        guidance: Guidance<T>,
        chase: &Chase<L>,
        dt: L,
    ) -> Course<L> {
        let zero = dt.lit(0.0);
        let course = |turn, lead| Course {
            turn,
            lead,
            is_direct: zero.is_le(zero),
        };
        let lead = match guidance {
            Guidance::Proportional(gain) => {
                return course(chase.proportional(dt.splat(gain), dt), zero);
            }
            Guidance::Pursuit | Guidance::Intercept => zero,
            Guidance::Lead(share) => chase.straight_time().0 * dt.splat(share),
        };
        course(
            Turn::toward(
                chase.heading,
                chase.offset + chase.target_velocity * lead,
                self.ignored,
            ),
            lead,
        )
    }

    #[inline(always)]
    pub(crate) fn fly<L: Lane<Scalar = T>>(&self, body: &Body<L>, turn: Turn<L>, dt: L) -> Body<L> {
        let speed =
            (body.speed + dt.splat(self.acceleration) * dt).at_most(dt.splat(self.max_speed));
        let (direction, path) = turn.fly(body.direction, self.turn_limit(dt));
        let mean_speed = body.speed + (speed - body.speed) * dt.lit(0.5);
        Body {
            position: body.position + path * (mean_speed * dt),
            direction,
            speed,
        }
    }

    /// The part of a substep at which a missile first touches its target, and whether it does.
    #[inline(always)]
    pub(crate) fn touch<L: Lane<Scalar = T>>(
        &self,
        from: Vec3<L>,
        to: Vec3<L>,
        target: &Mark<L>,
        dt: L,
    ) -> (L, L::Mask) {
        let scale = dt.splat(T::ONE / self.hit_radius);
        let before = (target.position - from).flatten(self.ignored);
        let after = before + (target.velocity * dt - (to - from)).flatten(self.ignored);
        let (before, after, one) = (before * scale, after * scale, dt.lit(1.0));
        // (1 + moved)² is at most 2 + 2·moved².
        let is_far = before
            .squared()
            .is_gt((one + (after - before).squared()) * dt.lit(2.5));
        if is_far.all() {
            return (one, !is_far);
        }
        first_touch(before, after, one)
    }
}
