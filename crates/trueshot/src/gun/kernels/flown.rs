//! The lane kernel for a steady target and a shot through air.
//!
//! It is Newton's method on the launch direction and the flight time. Each round flies a shot, and
//! moves to where the target would cross that shot's [`Front`].
//!
//! 1. Rough smooth flights, with their derivatives, get near.
//! 2. True flights, which keep the last derivatives, go on until one hits.
//!
//! So a hit has been flown, or is a hair from a shot that has. It is the low arc if the target is entering the front, on the side that
//! it started from, and the high arc if it is leaving by the top. All else, and every refusal, is
//! left to the general solver.

use super::front::{Front, fan};
use super::rows::{Lead, Outcome, Rows};
use crate::math::{Lane, Mask, Real, Vec3, VecN};
use crate::physics::{Care, Medium, State, glide};

const MOST_ROUGH_ROUNDS: usize = 10;
const MOST_TRUE_ROUNDS: usize = 8;
/// For f32 and for f64: the rough rounds end with one that moves by less than this share of the time
/// and of a radian. The derivatives are then about that wrong, beside their own error.
const NEAR: [f64; 2] = [0.02, 2e-3];
const ROUGH_ERROR: f64 = 2e-3;
/// A true flight's correction is the last once its product with those errors, which is the miss
/// that it leaves, is under this share of the distances.
const LEFT: [f64; 2] = [1.5e-6, 2e-9];

/// The settings that every row shares.
#[derive(Clone, Copy)]
pub(crate) struct Flown<T> {
    pub medium: Medium<T>,
    pub barrel: T,
    /// The lifetime, or the longest flight that can be worked out.
    pub latest: T,
    pub is_high: bool,
    pub care: Care,
}

/// One problem in each lane, from the pivot.
#[derive(Clone, Copy)]
pub(crate) struct Chase<L> {
    pub speed: L,
    pub carried: Vec3<L>,
    pub target: State<L>,
}

impl<T: Real> Flown<T> {
    /// One row. It is not generic over the caller's vectors, so that it is compiled only once.
    #[inline(never)]
    pub fn solve_alone<const N: usize>(&self, rows: &Rows<T, N>) -> Lead<T, N> {
        self.solve(rows)
    }

    #[cfg_attr(not(any(debug_assertions, trueshot_js)), inline(always))]
    pub fn solve<L: Lane<Scalar = T>, const N: usize>(&self, rows: &Rows<L, N>) -> Lead<L, N> {
        let carried = match rows.carried {
            Some(carried) => carried.resize(),
            None => VecN::ZERO.splat(rows.speed),
        };
        let lead = self.meet(&Chase {
            speed: rows.speed,
            carried,
            target: State {
                position: rows.offset().resize(),
                velocity: rows.velocity.resize(),
            },
        });
        rows.fitted(Lead {
            direction: lead.direction.resize(),
            time: lead.time,
            hits: lead.hits,
        })
    }

    #[cfg_attr(not(any(debug_assertions, trueshot_js)), inline(always))]
    pub fn meet<L: Lane<Scalar = T>>(&self, chase: &Chase<L>) -> Lead<L, 3> {
        let lanes = chase.speed;
        let [zero, latest] = [lanes.lit(0.0), lanes.splat(self.latest)];
        let damping = lanes.splat(self.medium.damping);
        let barrel = lanes.splat(self.barrel);
        let (mut direction, mut time) = self.first_guess(chase);
        let mut is_open = self.is_sane(chase);
        let mut is_near = is_open & !is_open;
        let is_wide = self.care == Care::of::<f64>();
        let mut kept = None;
        let mut error = zero;
        for _ in 0..MOST_ROUGH_ROUNDS {
            is_open = is_open & time.is_gt(zero) & time.is_le(latest * lanes.lit(2.0));
            let launch = fan(direction, chase.speed, barrel, chase.carried);
            let span = L::select(is_open, time, zero);
            let arrival = glide(&self.medium, damping, launch, (zero, span), Care::ROUGH);
            let front = Front::new(direction, &arrival);
            let step = self.step(chase, &front, &arrival.states[0], direction, time);
            let moved = step.size(direction, time);
            let is_small = moved.is_lt(lanes.lit(NEAR[usize::from(is_wide)]));
            error = L::select(is_open, moved + lanes.lit(ROUGH_ERROR), error);
            kept = match &kept {
                Some(kept) => Some(Front::select(is_open, &front, kept)),
                None => Some(front),
            };
            direction = VecN::select(is_open, step.direction, direction);
            time = L::select(is_open, step.time, time);
            is_near = is_near | (is_open & is_small & step.crosses);
            is_open = is_open & !is_small;
            if !is_open.any() {
                break;
            }
        }

        if let Some(stride) = &self.medium.stride {
            // Ticks differ from the smooth curve by about what happens in one.
            let rate = lanes.splat(self.medium.linear + self.medium.damping)
                + lanes.splat(self.medium.quadratic) * chase.speed;
            error = error + (rate + lanes.lit(1.0) / time) * lanes.splat(stride.dt + stride.dt);
        }
        let mut hits = is_open & !is_open;
        is_open = is_near;
        for round in 0..MOST_TRUE_ROUNDS {
            // The first digits of f64 come sooner from a flight in fewer steps.
            let is_warm_up = is_wide && round == 0 && self.medium.stride.is_none();
            let care = if is_warm_up {
                Care::of::<f32>()
            } else {
                self.care
            };
            is_open = is_open & time.is_gt(zero) & time.is_le(latest);
            let Some(front) = kept.as_ref().filter(|_| is_open.any()) else {
                break;
            };
            let launch = [fan(direction, chase.speed, barrel, chase.carried)[0]];
            let span = L::select(is_open, time, zero);
            let [shot] = match &self.medium.stride {
                Some(stride) => stride.fly(&self.medium, launch, span).states,
                None => glide(&self.medium, damping, launch, (zero, span), care).states,
            };
            let point = chase.target.position + chase.target.velocity * time;
            let size = point.squared().root() + chase.speed * time;
            let miss = (point - shot.position).squared().root();
            let step = self.step(chase, front, &shot, direction, time);
            let moved = step.size(direction, time);
            let is_trusted = (moved * (error + moved)).is_le(lanes.lit(LEFT[usize::from(is_wide)]));
            // At the very edge of range, a tiny miss can ask for a large step, which is not taken.
            let mut touches = is_trusted | miss.is_le(size * lanes.lit(care.miss()));
            if is_warm_up {
                touches = touches & !touches;
            }
            let moves = is_open & (!touches | is_trusted);
            direction = VecN::select(moves, step.direction, direction);
            time = L::select(moves, step.time, time);
            let is_wanted = step.crosses & self.is_outermost(chase, front) & time.is_le(latest);
            hits = hits | (is_open & touches & is_wanted & self.is_under_cap(&launch[0], &shot));
            is_open = is_open & !touches;
        }
        Lead {
            direction,
            time: L::select(hits, time, Outcome::Unsure.code(lanes)),
            hits,
        }
    }

    /// Goes to the wanted root of the gap's parabola, or to its lowest point if it has none.
    #[cfg_attr(not(any(debug_assertions, trueshot_js)), inline(always))]
    fn step<L: Lane<Scalar = T>>(
        &self,
        chase: &Chase<L>,
        front: &Front<L>,
        shot: &State<L>,
        direction: Vec3<L>,
        time: L,
    ) -> Step<L> {
        let offset = chase.target.position + chase.target.velocity * time - shot.position;
        let relative = chase.target.velocity - shot.velocity;
        let [gap, rate, bend] = front.gap(offset, relative);
        let two = time.lit(2.0);
        let discriminant = rate * rate - two * gap * bend;
        let crosses = discriminant.is_gt(time.lit(0.0));
        let slope = if self.is_high {
            discriminant.root()
        } else {
            -discriminant.root()
        };
        let later = L::select(crosses, -two * gap / (rate + slope), -rate / bend)
            .within(time * time.lit(-0.6), time * two);
        let offset = offset + (relative - front.acceleration * (later / two)) * later;
        Step {
            direction: front.toward(direction, offset, later),
            time: time + later,
            crosses,
        }
    }

    /// Drag stretches a straight flight of t by (eˣ - 1) / x, where x is the rate of drag times t.
    /// A high arc takes about as long as a shot straight up, which drag shortens.
    #[cfg_attr(not(any(debug_assertions, trueshot_js)), inline(always))]
    fn first_guess<L: Lane<Scalar = T>>(&self, chase: &Chase<L>) -> (Vec3<L>, L) {
        let Chase { speed, target, .. } = *chase;
        let one = speed.lit(1.0);
        let medium = &self.medium;
        let gravity = medium.gravity.splat(speed);
        let rate =
            speed.splat(medium.linear + medium.damping) + speed.splat(medium.quadratic) * speed;
        let relative = target.velocity - chase.carried;
        let distance = target.position.squared().root();
        let (time, sag) = if self.is_high {
            let weight = gravity.squared().root();
            let slowing = (one + rate * speed / weight * speed.lit(0.55)).root();
            let below = target.position.dot(gravity);
            let rising = speed * speed.lit(0.95) / slowing;
            let landing = (rising * rising + below + below)
                .at_least(one.lit(0.0))
                .root();
            ((rising + landing) / weight, speed.lit(0.4))
        } else {
            let closing = speed - relative.dot(target.position) / distance;
            let plain = distance / closing.at_least(speed * speed.lit(0.3));
            let x = (rate * plain).at_most(speed.lit(4.0));
            let stretch = one + x * (speed.lit(0.5) + x * speed.lit(0.17));
            (plain * stretch, speed.lit(0.5) / (one + x * speed.lit(0.3)))
        };
        let aim = target.position + (relative - gravity * (sag * time)) * time;
        (
            aim * (one / aim.squared().root()),
            time.at_most(speed.splat(self.latest)),
        )
    }

    /// Nothing overflows, and no tick's drag is more than the whole speed.
    #[cfg_attr(not(any(debug_assertions, trueshot_js)), inline(always))]
    fn is_sane<L: Lane<Scalar = T>>(&self, chase: &Chase<L>) -> L::Mask {
        let lanes = chase.speed;
        let distance = chase.target.position.squared();
        let size =
            distance + chase.target.velocity.squared() + chase.carried.squared() + lanes * lanes;
        // A front's area is squared, so a length's fourth power must fit.
        let small = lanes.lit(T::SMALL_SQUARE).root();
        let mut is_sane = (size * small).is_le(lanes.lit(1e3))
            & distance.is_gt(small.at_least(lanes.splat(self.barrel * self.barrel)))
            & lanes.is_gt(small);
        if let Some(stride) = &self.medium.stride {
            let airspeed = lanes
                + (chase.carried - self.medium.wind.splat(lanes))
                    .squared()
                    .root();
            let rate =
                lanes.splat(self.medium.linear) + lanes.splat(self.medium.quadratic) * airspeed;
            is_sane = is_sane & (rate * lanes.splat(stride.dt)).is_lt(lanes.lit(0.5));
        }
        is_sane
    }

    /// The front is convex, so a steady target that comes in from the side that it started on has not
    /// been in before. One that leaves by the top cannot come back, unless it sinks as a shot does.
    #[cfg_attr(not(any(debug_assertions, trueshot_js)), inline(always))]
    fn is_outermost<L: Lane<Scalar = T>>(&self, chase: &Chase<L>, front: &Front<L>) -> L::Mask {
        let lanes = chase.speed;
        let medium = &self.medium;
        if !self.is_high {
            return front
                .normal
                .dot(chase.target.position)
                .is_gt(lanes.lit(0.0));
        }
        let through = chase.target.velocity - medium.wind.splat(lanes);
        let rate =
            lanes.splat(medium.linear) + lanes.splat(medium.quadratic) * through.squared().root();
        let held_back = through * rate + chase.target.velocity * lanes.splat(medium.damping);
        let falling = -front.normal.dot(medium.gravity.splat(lanes));
        (held_back.squared().root() * lanes.lit(2.0)).is_lt(falling)
    }

    /// A shot slows and then speeds up, so it is fastest at one end. A tick's worth of gravity is
    /// kept in hand, and a shot that is nearer to the cap goes to the general solver.
    #[cfg_attr(not(any(debug_assertions, trueshot_js)), inline(always))]
    fn is_under_cap<L: Lane<Scalar = T>>(&self, launch: &State<L>, end: &State<L>) -> L::Mask {
        let fastest = launch
            .velocity
            .squared()
            .at_least(end.velocity.squared())
            .root();
        let limit = match &self.medium.stride {
            Some(stride) => {
                let room = stride.max_speed - self.medium.gravity.length() * stride.dt;
                room * (T::narrow(0.99) - stride.loss)
            }
            None => T::LARGEST,
        };
        fastest.is_lt(fastest.splat(limit))
    }
}

struct Step<L: Lane> {
    direction: Vec3<L>,
    time: L,
    /// Whether the parabola had the root.
    crosses: L::Mask,
}

impl<L: Lane> Step<L> {
    /// In radians, and in shares of the time.
    #[cfg_attr(not(any(debug_assertions, trueshot_js)), inline(always))]
    fn size(&self, direction: Vec3<L>, time: L) -> L {
        let later = (self.time - time) / time;
        ((self.direction - direction).squared() + later * later).root()
    }
}
