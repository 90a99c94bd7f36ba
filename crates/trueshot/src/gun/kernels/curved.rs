//! The lane kernel for a steady target and a shot that falls, is damped, or moves in ticks.
//!
//! [`Root`] solves the [`Quadric`] quickly and with no guarantee. Here that root is then proved to
//! be a hit, and the one that was asked for. What cannot be proved is left to the general solver.
//!
//! Each row gets a hasty try, and if that has no hit, a thorough one from the start. A batch packs
//! the second tries together, so that a few misses do not hold up every pack.

use super::quadric::Quadric;
use super::root::Root;
use super::rows::{Lead, Rows};
use crate::math::{Lane, Mask, Real, VecN};
use crate::physics::{Curve, Point, Tick};

/// The settings that every row shares.
#[derive(Clone, Copy)]
pub(crate) struct Curved<T, const N: usize> {
    pub curve: Curve<T>,
    pub gravity: VecN<T, N>,
    pub lifetime: Option<T>,
    pub is_high: bool,
}

/// What a root turns out to be.
pub(crate) struct Landing<L: Lane, const N: usize> {
    /// Only its hits mean anything.
    pub lead: Lead<L, N>,
    /// The input is neither bad nor extreme.
    pub(super) is_sane: L::Mask,
    /// It is the meeting that was asked for, but is after the lifetime, or else out of range.
    pub(super) is_late: L::Mask,
    pub(super) is_far: L::Mask,
}

/// The terms of the equation.
struct Terms<L, const N: usize> {
    offset: VecN<L, N>,
    relative: VecN<L, N>,
    pull: VecN<L, N>,
    speed: L,
}

impl<T: Real, const N: usize> Curved<T, N> {
    /// The same settings, if they are those of the textbook's parabola. The compiler can
    /// see that in the result, and so makes a copy of the kernel with nothing else in it.
    #[cfg_attr(not(any(debug_assertions, trueshot_js)), inline(always))]
    pub fn plain(&self) -> Option<Self> {
        let is_plain = !self.curve.is_damped() && self.curve.tick.is_none();
        is_plain.then_some(Self {
            curve: Curve::smooth(T::ZERO),
            ..*self
        })
    }

    /// With a constant, this too makes a leaner copy.
    #[cfg_attr(not(any(debug_assertions, trueshot_js)), inline(always))]
    pub fn on_arc(&self, is_high: bool) -> Self {
        Self { is_high, ..*self }
    }

    /// The rounds of [`Root::hasten`] that nearly every hit needs.
    #[cfg_attr(not(any(debug_assertions, trueshot_js)), inline(always))]
    pub fn hasty_rounds(&self) -> usize {
        let is_damped = self.curve.is_damped();
        match self.curve.tick {
            Some(_) => 1 + usize::from(is_damped && self.is_high),
            None => 1 + usize::from(is_damped) + usize::from(T::EPS == f64::EPSILON),
        }
    }

    /// A first try, with no branch to wait on. Only its hits mean anything.
    #[cfg_attr(not(any(debug_assertions, trueshot_js)), inline(always))]
    pub fn solve_hastily<L: Lane<Scalar = T>>(&self, rows: &Rows<L, N>) -> Lead<L, N> {
        let mut root = self.start(rows, false);
        root.hasten(&self.curve, self.is_high);
        for _ in 1..self.hasty_rounds() {
            root.hasten(&self.curve, self.is_high);
        }
        self.land(rows, &root).lead
    }

    /// The second try, for the rows that the first left.
    #[cfg_attr(not(any(debug_assertions, trueshot_js)), inline(always))]
    pub fn solve_thoroughly<L: Lane<Scalar = T>>(&self, rows: &Rows<L, N>) -> Lead<L, N> {
        let mut root = self.start(rows, true);
        root.settle(&self.curve, self.is_high);
        let landing = self.land(rows, &root);
        if landing.lead.hits.all() {
            return landing.lead;
        }
        self.refuse(rows, &root, &landing)
    }

    /// Only its hits mean anything, so it spends nothing on why there is none.
    #[cfg_attr(not(any(debug_assertions, trueshot_js)), inline(always))]
    pub fn solve_for_hits(&self, rows: &Rows<T, N>) -> Lead<T, N> {
        let mut root = self.start(rows, true);
        root.settle(&self.curve, self.is_high);
        self.land(rows, &root).lead
    }

    /// Both tries.
    #[cfg_attr(not(any(debug_assertions, trueshot_js)), inline(always))]
    pub fn solve(&self, rows: &Rows<T, N>) -> Lead<T, N> {
        let lead = if self.is_high {
            self.on_arc(true).solve_hastily(rows)
        } else {
            self.on_arc(false).solve_hastily(rows)
        };
        if lead.hits {
            lead
        } else {
            self.solve_thoroughly(rows)
        }
    }

    #[cfg_attr(not(any(debug_assertions, trueshot_js)), inline(always))]
    pub fn start<L: Lane<Scalar = T>>(&self, rows: &Rows<L, N>, may_miss: bool) -> Root<L> {
        Root::new(self.quadric(rows), &self.curve, self.is_high, may_miss)
    }

    #[cfg_attr(not(any(debug_assertions, trueshot_js)), inline(always))]
    pub(super) fn quadric<L: Lane<Scalar = T>>(&self, rows: &Rows<L, N>) -> Quadric<L> {
        let Terms {
            offset,
            relative,
            pull,
            speed,
        } = self.terms(rows);
        let mut quadric = Quadric::new(offset, relative, pull, speed);
        if let Some(fit) = &rows.fit {
            quadric = quadric.with_barrel(speed.splat(fit.fittings.barrel), speed);
        }
        quadric
    }

    #[cfg_attr(not(any(debug_assertions, trueshot_js)), inline(always))]
    pub fn land<L: Lane<Scalar = T>>(&self, rows: &Rows<L, N>, root: &Root<L>) -> Landing<L, N> {
        let terms = self.terms(rows);
        let zero = rows.speed.lit(0.0);
        let one = rows.speed.lit(1.0);
        let small = one.lit(T::SMALL_SQUARE);
        let large = one.lit(1.0 / T::SMALL_SQUARE);
        let mut size = root.quadric.offset_squared + rows.velocity.squared();
        if let Some(carried) = rows.carried {
            size = size + carried.squared();
        }
        let mut is_sane =
            size.is_le(large) & root.quadric.offset_squared.is_ge(small) & rows.speed.is_gt(zero);

        let (time, point, is_in_tick) = match &self.curve.tick {
            Some(tick) => self.inside_tick(tick, root),
            None => (root.time, self.curve.at(root.time).0, is_sane),
        };
        let aim = terms.offset + terms.relative * point.glide + terms.pull * point.drop;
        let aim_squared = aim.squared();
        let mut flown = terms.speed * point.glide;
        let mut head_start = zero;
        let mut is_in_range = is_sane;
        if let Some(fit) = &rows.fit {
            let barrel = flown.splat(fit.fittings.barrel);
            flown = flown + barrel;
            head_start = barrel * flown;
            let is_clear;
            (is_clear, is_in_range) = rows.limits(fit, time);
            is_sane = is_sane & is_clear;
        }
        // The lengths agree to 8 epsilons, which is a tenth of the promised miss in f32.
        let touches = (aim_squared - flown * flown)
            .magnitude()
            .is_le(aim_squared * one.lit(16.0 * T::EPS));
        // The curve is convex, so all that comes before a point lies between its tangent and the
        // offset, and all that comes after, between its tangent and the pull. The search chose a
        // root whose tangent leads out of the shot's reach. If the other edge does too, no meeting
        // lies that way.
        let is_outermost = if self.is_high {
            aim.dot(terms.pull).is_ge(zero)
        } else {
            aim.dot(terms.offset).is_ge(head_start)
        };
        let is_measurable = aim_squared.is_ge(small) & aim_squared.is_le(large) & time.is_gt(zero);
        let meets = is_sane & root.is_found & is_in_tick & touches & is_outermost & is_measurable;

        let direction = aim * (one / flown);
        let is_late = one.splat(self.lifetime.unwrap_or(T::LARGEST)).is_lt(time);
        let mut hits = meets & !is_late & is_in_range;
        if let Some(tick) = &self.curve.tick {
            hits = hits & self.is_under_cap(tick, rows.launch_velocity(direction), point);
        }
        Landing {
            lead: Lead {
                direction,
                time,
                hits,
            },
            is_sane,
            is_late: meets & is_late,
            is_far: meets & !is_late & !is_in_range,
        }
    }

    #[cfg_attr(not(any(debug_assertions, trueshot_js)), inline(always))]
    fn terms<L: Lane<Scalar = T>>(&self, rows: &Rows<L, N>) -> Terms<L, N> {
        let curve = &self.curve;
        let lanes = rows.speed;
        let mut terms = Terms {
            offset: rows.offset(),
            relative: rows.velocity,
            pull: (self.gravity * -curve.weight).splat(lanes),
            speed: rows.speed,
        };
        if curve.is_damped() {
            // The target moves for a time of glide + damping·drop.
            terms.pull = terms.pull + rows.velocity * lanes.splat(curve.damping);
        }
        if curve.tick.is_some() {
            terms.relative = terms.relative - (self.gravity * curve.lag).splat(lanes);
            terms.speed = terms.speed * lanes.splat(curve.pace);
        }
        if let Some(carried) = rows.carried {
            terms.relative = terms.relative - carried * lanes.splat(curve.pace);
        }
        terms
    }

    /// Moves a root of the smooth curve to the straight line that the body flies in that tick.
    /// Returns the time, the point, and whether it is still inside the tick.
    #[cfg_attr(not(any(debug_assertions, trueshot_js)), inline(always))]
    fn inside_tick<L: Lane<Scalar = T>>(
        &self,
        tick: &Tick<T>,
        root: &Root<L>,
    ) -> (L, Point<L>, L::Mask) {
        let dt = root.time.splat(tick.dt);
        let half = root.time.lit(0.5);
        let ticks = root.time * dt.splat(tick.per_second);
        let start = (ticks - half).nearest_whole().at_least(dt.lit(0.0)) * dt;
        let (first, rate) = self.curve.across_tick(tick, start);
        let guess = root.time - start;
        let gap = root.quadric.gap(first.after(rate, guess), rate);
        let part = guess + gap.step_to_root(self.is_high);
        // A time is good to a few epsilons. Past 1e5 ticks, that is too much of a tick in f32.
        let is_inside = (part - dt * half)
            .magnitude()
            .is_le(dt * half + root.time * dt.lit(4.0 * T::EPS));
        (
            start + part,
            first.after(rate, part),
            is_inside & ticks.is_le(dt.lit(1e5)),
        )
    }

    /// Velocity changes along a straight line, so it is greatest at one end. A tick's worth of
    /// gravity is kept in hand, since engines apply their cap at different points in the tick.
    #[cfg_attr(not(any(debug_assertions, trueshot_js)), inline(always))]
    fn is_under_cap<L: Lane<Scalar = T>>(
        &self,
        tick: &Tick<T>,
        launch: VecN<L, N>,
        end: Point<L>,
    ) -> L::Mask {
        let lanes = end.glide;
        let keep = lanes.lit(1.0) - lanes.splat(self.curve.damping) * end.glide;
        let last = launch * keep + (self.gravity * tick.gain).splat(lanes) * end.glide;
        let room = (tick.max_speed - self.gravity.squared().root() * tick.dt).at_least(T::ZERO);
        // A shot within rounding of the cap goes to the general solver.
        let limit = lanes.splat(room * room * T::narrow(0.9999));
        launch.squared().is_lt(limit) & last.squared().is_lt(limit)
    }
}
