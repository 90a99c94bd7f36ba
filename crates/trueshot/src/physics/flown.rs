//! Flies a shot that has no closed form: by an engine's own ticks, or in a few large steps.
//!
//! A flight carries `K` states. The first is the shot. Each of the others is the derivative of that
//! by some change in its launch, and obeys the same linear steps.

use super::medium::Stride;
use crate::math::{Lane, Mask, Real, Vec3, VecN};

/// A smooth flight that needs more steps than this has failed.
const MOST_STEPS: usize = 4000;

/// The Dormand-Prince 5(4) pair: each stage's time and weights, and the weights of the error. The
/// last stage is the step's end, and so is the next step's first.
const TIMES: [f64; 6] = [0.2, 0.3, 0.8, 8.0 / 9.0, 1.0, 1.0];
#[rustfmt::skip]
const WEIGHTS: [[f64; 6]; 6] = [
    [1.0 / 5.0, 0.0, 0.0, 0.0, 0.0, 0.0],
    [3.0 / 40.0, 9.0 / 40.0, 0.0, 0.0, 0.0, 0.0],
    [44.0 / 45.0, -56.0 / 15.0, 32.0 / 9.0, 0.0, 0.0, 0.0],
    [19372.0 / 6561.0, -25360.0 / 2187.0, 64448.0 / 6561.0, -212.0 / 729.0, 0.0, 0.0],
    [9017.0 / 3168.0, -355.0 / 33.0, 46732.0 / 5247.0, 49.0 / 176.0, -5103.0 / 18656.0, 0.0],
    [35.0 / 384.0, 0.0, 500.0 / 1113.0, 125.0 / 192.0, -2187.0 / 6784.0, 11.0 / 84.0],
];
#[rustfmt::skip]
const ERRORS: [f64; 7] = [
    71.0 / 57600.0, 0.0, -71.0 / 16695.0, 71.0 / 1920.0, -17253.0 / 339200.0, 22.0 / 525.0, -1.0 / 40.0,
];

#[derive(Clone, Copy, Debug)]
pub(crate) struct State<L> {
    pub position: Vec3<L>,
    pub velocity: Vec3<L>,
}

pub(crate) trait Forces<L: Lane> {
    /// The acceleration of each state, `age` seconds after launch. It leaves out the damping.
    fn pull<const K: usize>(&self, states: &[State<L>; K], age: L) -> [Vec3<L>; K];
    fn wind(&self) -> Vec3<L::Scalar>;

    /// The most share of a flight that one step may take, for forces that could hide between stages.
    #[cfg_attr(not(any(debug_assertions, trueshot_js)), inline(always))]
    fn longest_step(&self) -> Option<f64> {
        None
    }
}

/// How closely a smooth flight is followed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Care {
    /// The error of a step, as a share of the speed. The estimate is of a lower order than the step,
    /// so a whole flight is closer than this.
    tolerance: f64,
    /// The share of the airspeed that may be gained or lost in the first step, and in any. Drag has
    /// a kink at an airspeed of zero, and the estimate of the error can overlook a step across that.
    first_change: f64,
    most_change: f64,
}

impl Care {
    /// For a guess.
    pub const ROUGH: Self = Self {
        tolerance: 6e-5,
        first_change: 0.45,
        most_change: 1e3,
    };

    /// For an answer in `T`.
    pub const fn of<T: Real>() -> Self {
        if T::EPS > f64::EPSILON {
            Self {
                tolerance: 1e-6,
                first_change: 0.18,
                most_change: 0.6,
            }
        } else {
            Self {
                tolerance: 5e-10,
                first_change: 0.035,
                most_change: 0.25,
            }
        }
    }

    /// A hit may be off by this share of the distances, beside the flight's own error.
    pub fn miss(self) -> f64 {
        self.tolerance
    }
}

/// The end of a flight.
#[derive(Clone, Copy)]
pub(crate) struct Arrival<L, const K: usize> {
    /// In an engine, each velocity is that of the straight line between two ticks.
    pub states: [State<L>; K],
    pub acceleration: Vec3<L>,
    /// How many smooth steps it took.
    pub steps: usize,
}

/// Flies smoothly from `age` for `span` seconds. A lane that fails ends at NaN.
#[cfg_attr(not(any(debug_assertions, trueshot_js)), inline(always))]
pub(crate) fn glide<L: Lane, const K: usize>(
    forces: &impl Forces<L>,
    damping: L,
    mut states: [State<L>; K],
    (mut age, span): (L, L),
    care: Care,
) -> Arrival<L, K> {
    let zero = span.lit(0.0);
    let mut pull = damped(forces, damping, &states, age);
    let wind = forces.wind().splat(span);
    let longest = forces
        .longest_step()
        .map(|share| (age + span) * span.lit(share));
    let mut steps = 0;
    let mut step = span;
    let mut change = span.lit(care.first_change);
    let mut left = span;
    for _ in 0..MOST_STEPS {
        let is_open = left.is_gt(zero);
        if !is_open.any() {
            break;
        }
        let seconds_to_change = ((states[0].velocity - wind).squared() / pull[0].squared()).root();
        step = (seconds_to_change * change)
            .at_least(span * span.lit(0.004))
            .at_most(step);
        change = span.lit(care.most_change);
        if let Some(longest) = longest {
            step = step.at_most(longest);
        }
        steps += 1;
        // A sliver at the end would cost a whole step.
        step = L::select(left.is_le(step * span.lit(1.2)), left, step);
        let mut stages = Stages {
            start: &states,
            age,
            step,
            damping,
            ends: [states; 7],
            pulls: [pull; 7],
        };
        stages.take::<0>(forces);
        stages.take::<1>(forces);
        stages.take::<2>(forces);
        stages.take::<3>(forces);
        stages.take::<4>(forces);
        stages.take::<5>(forces);
        let excess = stages.squared_error() / span.lit(care.tolerance * care.tolerance);
        let (end, end_pull) = (stages.ends[6], stages.pulls[6]);
        let is_taken = is_open & excess.is_le(span.lit(4.0));
        for i in 0..K {
            states[i].position = VecN::select(is_taken, end[i].position, states[i].position);
            states[i].velocity = VecN::select(is_taken, end[i].velocity, states[i].velocity);
            pull[i] = VecN::select(is_taken, end_pull[i], pull[i]);
        }
        age = L::select(is_taken, age + step, age);
        left = L::select(is_taken, left - step, left);
        if !left.is_gt(zero).any() {
            break;
        }
        // The error grows with the step's fifth power. Roots are the same on every platform, so
        // this takes the eighth root of its square, for the tenth.
        let eighth = excess.root().root().root();
        step = step * (span.lit(0.9) / eighth).within(span.lit(0.1), span.lit(4.0));
        left = L::select(
            step.is_gt(span * span.lit(1e-30)) | !is_open,
            left,
            span.lit(f64::NAN),
        );
    }
    let lost = VecN([span.lit(f64::NAN); 3]);
    states[0].position = VecN::select(left.is_le(zero), states[0].position, lost);
    Arrival {
        states,
        acceleration: pull[0],
        steps,
    }
}

#[cfg_attr(not(any(debug_assertions, trueshot_js)), inline(always))]
fn damped<L: Lane, const K: usize>(
    forces: &impl Forces<L>,
    damping: L,
    states: &[State<L>; K],
    age: L,
) -> [Vec3<L>; K] {
    let mut pulls = forces.pull(states, age);
    for i in 0..K {
        pulls[i] = pulls[i] - states[i].velocity * damping;
    }
    pulls
}

struct Stages<'a, L, const K: usize> {
    start: &'a [State<L>; K],
    age: L,
    step: L,
    damping: L,
    ends: [[State<L>; K]; 7],
    pulls: [[Vec3<L>; K]; 7],
}

impl<L: Lane, const K: usize> Stages<'_, L, K> {
    #[cfg_attr(not(any(debug_assertions, trueshot_js)), inline(always))]
    fn take<const STAGE: usize>(&mut self, forces: &impl Forces<L>) {
        let mut states = *self.start;
        for earlier in 0..STAGE + 1 {
            if WEIGHTS[STAGE][earlier] != 0.0 {
                let seconds = self.step * self.step.lit(WEIGHTS[STAGE][earlier]);
                for i in 0..K {
                    states[i].position =
                        states[i].position + self.ends[earlier][i].velocity * seconds;
                    states[i].velocity = states[i].velocity + self.pulls[earlier][i] * seconds;
                }
            }
        }
        let age = self.age + self.step * self.step.lit(TIMES[STAGE]);
        self.ends[STAGE + 1] = states;
        self.pulls[STAGE + 1] = damped(forces, self.damping, &states, age);
    }

    /// Of the velocity, as a share of it.
    #[cfg_attr(not(any(debug_assertions, trueshot_js)), inline(always))]
    fn squared_error(&self) -> L {
        let mut error = self.pulls[0][0] * self.step.lit(ERRORS[0]);
        for stage in 2..7 {
            error = error + self.pulls[stage][0] * self.step.lit(ERRORS[stage]);
        }
        let [first, last] = [self.ends[0][0].velocity, self.ends[6][0].velocity];
        let size = first.squared().at_least(last.squared());
        let least = self.step.lit(L::Scalar::SMALLEST);
        (error * self.step).squared() / size.at_least(least)
    }
}

impl<T: Real> Stride<T> {
    /// How far a body moves in a tick, and how much its velocity changes.
    #[cfg_attr(not(any(debug_assertions, trueshot_js)), inline(always))]
    pub fn change<L: Lane<Scalar = T>>(&self, velocity: Vec3<L>, pull: Vec3<L>) -> State<L> {
        let lanes = velocity.0[0];
        State {
            position: velocity * lanes.splat(self.glide) + pull * lanes.splat(self.drop),
            velocity: pull * lanes.splat(self.gain) - velocity * lanes.splat(self.loss),
        }
    }

    /// Flies from the launch for `time`, which must be within the limit on ticks.
    #[cfg_attr(not(any(debug_assertions, trueshot_js)), inline(always))]
    pub fn fly<L: Lane<Scalar = T>, const K: usize>(
        &self,
        forces: &impl Forces<L>,
        mut states: [State<L>; K],
        time: L,
    ) -> Arrival<L, K> {
        let [zero, one, dt] = [time.lit(0.0), time.lit(1.0), time.splat(self.dt)];
        let mut rounding = State {
            position: VecN([zero; 3]),
            velocity: VecN([zero; 3]),
        };
        let ticks = time / dt;
        let mut whole = zero;
        let mut tick = zero;
        loop {
            let is_open = (tick + one).is_le(ticks);
            if !is_open.any() {
                break;
            }
            let pulls = forces.pull(&states, tick * dt);
            for i in 0..K {
                let change = self.change(states[i].velocity, pulls[i]);
                let State { position, velocity } = states[i];
                let (position, velocity) = if i == 0 {
                    (
                        add(position, change.position, &mut rounding.position),
                        add(velocity, change.velocity, &mut rounding.velocity),
                    )
                } else {
                    (position + change.position, velocity + change.velocity)
                };
                states[i].position = VecN::select(is_open, position, states[i].position);
                states[i].velocity = VecN::select(is_open, velocity, states[i].velocity);
            }
            tick = tick + one;
            whole = L::select(is_open, tick, whole);
        }
        let pulls = forces.pull(&states, whole * dt);
        let acceleration = self.change(states[0].velocity, pulls[0]).velocity / dt;
        for i in 0..K {
            let moved = self.change(states[i].velocity, pulls[i]).position;
            states[i].position = states[i].position + moved * (ticks - whole);
            states[i].velocity = moved / dt;
        }
        Arrival {
            states,
            acceleration,
            steps: 0,
        }
    }
}

/// In f32, thousands of like terms would all be rounded the same way. So each sum's rounding is
/// kept, and given to the next: Kahan's method.
#[cfg_attr(not(any(debug_assertions, trueshot_js)), inline(always))]
fn add<L: Lane>(sum: Vec3<L>, term: Vec3<L>, rounding: &mut Vec3<L>) -> Vec3<L> {
    if L::Scalar::EPS <= f64::EPSILON {
        return sum + term;
    }
    let term = term - *rounding;
    let total = sum + term;
    *rounding = (total - sum) - term;
    total
}
