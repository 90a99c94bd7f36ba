//! The solver for shots that have to be flown: through air, under thrust, or by a game's own forces.

mod meeting;
mod plane;
mod throw;

use super::FlightCursor;
use super::ballistics::Ballistics;
use crate::gun::kernels::flown::Flown;
use crate::gun::kernels::front::sides;
use crate::math::{Lane, Real, Wide};
use crate::physics::{Arrival, Care, Forces, Medium, State, glide};

/// The most ticks of an engine that a flown shot may last,
const MOST_TICKS: f64 = 1e5;
/// and the most multiples of the time in which the drag settles it, each of which takes a step.
const MOST_SETTLINGS: f64 = 2e3;
/// A game's forces are differenced over this share of the flight.
const NUDGE: f64 = 1e-3;

/// A rocket's motor. It pushes along the launch direction.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
#[cfg_attr(feature = "bevy_reflect", derive(bevy_reflect::Reflect))]
pub(crate) struct Thrust<T> {
    pub acceleration: T,
    pub seconds: T,
}

/// A game's own acceleration, from a position in the world, a velocity and an age.
pub(crate) type Pull<'a> = &'a dyn Fn(Wide, Wide, f64) -> Wide;

#[derive(Clone, Copy)]
pub(super) struct Flyer<'a> {
    pub ballistics: &'a Ballistics,
    pub medium: Medium<f64>,
    pub pull: Option<Pull<'a>>,
    /// The place in the world that positions are measured from.
    pub origin: Wide,
}

/// All that acts on one launch.
struct Flying<'a, const K: usize> {
    flyer: &'a Flyer<'a>,
    /// On each state, while the motor burns.
    thrusts: [Wide; K],
    /// The share of that which acts: for an engine, `None` works it out for each tick.
    burning: Option<f64>,
}

impl Ballistics {
    pub fn medium(&self) -> Medium<f64> {
        Medium::new(&self.law, self.gravity, self.wind, self.drag)
    }

    pub fn longest_flown(&self) -> f64 {
        let medium = self.medium();
        let smooth = MOST_SETTLINGS / (medium.settled_rate() + medium.damping);
        let ticks = medium
            .stride
            .map_or(f64::MAX, |it| it.dt * (MOST_TICKS - 1.0));
        smooth.at_most(ticks)
    }
}

impl Flyer<'_> {
    /// For shots that only the medium acts on.
    pub fn kernel<T: Real>(&self, is_high: bool) -> Option<Flown<T>> {
        let ballistics = self.ballistics;
        let latest = ballistics
            .longest_flown()
            .at_most(ballistics.lifetime.unwrap_or(f64::MAX));
        (self.pull.is_none() && ballistics.thrust.seconds == 0.0).then(|| Flown {
            medium: self.medium.narrow(),
            barrel: T::narrow(ballistics.barrel),
            latest: T::narrow(latest).at_most(T::LARGEST),
            is_high,
            care: ballistics.care,
        })
    }

    /// The acceleration of a shot that was launched along `direction`, apart from damping.
    pub fn pull(&self, state: State<f64>, direction: Wide, age: f64) -> Wide {
        self.flying([direction], None).pull(&[state], age)[0]
    }

    /// Whether the engine would slow a shot before `time`. `rounding` forgives a launch at the cap.
    pub fn is_capped(&self, mut shot: FlightCursor<'_>, time: f64, rounding: f64) -> bool {
        let Some(stride) = self.medium.stride else {
            return false;
        };
        let thrust = self.ballistics.thrust;
        let gained = thrust.acceleration * thrust.seconds
            + self.medium.gravity.length() * (time + stride.dt);
        let fastest = shot.velocity().length() + 2.0 * self.medium.wind.length() + gained;
        if stride.max_speed >= f64::from(f32::MAX)
            || (self.pull.is_none() && fastest < stride.max_speed)
        {
            return false;
        }
        let is_over = |velocity: Wide| velocity.length() > stride.max_speed * (1.0 + rounding);
        (0..=(time / stride.dt) as u32).any(|tick| {
            shot.advance_to(f64::from(tick) * stride.dt);
            is_over(shot.velocity()) || is_over(shot.drift().velocity)
        })
    }

    /// Flies a launch and its derivatives, each of which has its own change of `directions`.
    fn fly<const K: usize>(
        &self,
        states: [State<f64>; K],
        directions: [Wide; K],
        time: f64,
        is_rough: bool,
    ) -> Arrival<f64, K> {
        match self.medium.stride {
            _ if is_rough => self.glide(states, directions, (0.0, time), Care::ROUGH),
            Some(stride) => stride.fly(&self.flying(directions, None), states, time),
            None => self.glide(states, directions, (0.0, time), self.ballistics.care),
        }
    }

    /// The burn and the coast are flown apart, since no smooth step can span the two.
    pub fn glide<const K: usize>(
        &self,
        mut states: [State<f64>; K],
        directions: [Wide; K],
        (mut age, mut span): (f64, f64),
        care: Care,
    ) -> Arrival<f64, K> {
        let mut burn = self.ballistics.thrust.seconds - age;
        loop {
            let is_burning = burn > 0.0;
            let part = if is_burning { burn.at_most(span) } else { span };
            let forces = self.flying(directions, Some(f64::from(u8::from(is_burning))));
            let arrival = glide(&forces, self.medium.damping, states, (age, part), care);
            if !is_burning || span <= burn {
                return arrival;
            }
            states = arrival.states;
            age += part;
            span -= part;
            burn = 0.0;
        }
    }

    fn flying<const K: usize>(&self, directions: [Wide; K], burning: Option<f64>) -> Flying<'_, K> {
        Flying {
            flyer: self,
            thrusts: directions.map(|it| it * self.ballistics.thrust.acceleration),
            burning,
        }
    }

    /// The directions that go with a [`fan`](crate::gun::kernels::front::fan).
    fn spread(direction: Wide) -> [Wide; 3] {
        let [first, second] = sides(direction);
        [direction, first, second]
    }
}

impl<const M: usize> Forces<f64> for Flying<'_, M> {
    #[cfg_attr(not(any(debug_assertions, trueshot_js)), inline(always))]
    fn pull<const K: usize>(&self, states: &[State<f64>; K], age: f64) -> [Wide; K] {
        let Flyer {
            ballistics,
            medium,
            pull,
            origin,
        } = self.flyer;
        let mut pulls = medium.pull(states, age);
        let left = ballistics.thrust.seconds - age;
        let burning = match (self.burning, &medium.stride) {
            (Some(share), _) => share,
            (None, Some(stride)) if left > 0.0 => (left / stride.dt).at_most(1.0),
            (None, _) => f64::from(u8::from(left > 0.0)),
        };
        if burning > 0.0 {
            for i in 0..K {
                pulls[i] = pulls[i] + self.thrusts[i] * burning;
            }
        }
        if let Some(pull) = pull {
            let State { position, velocity } = states[0];
            let own = pull(*origin + position, velocity, age);
            pulls[0] = pulls[0] + own;
            for i in 1..K {
                let position = *origin + position + states[i].position * NUDGE;
                let nudged = pull(position, velocity + states[i].velocity * NUDGE, age);
                pulls[i] = pulls[i] + (nudged - own) / NUDGE;
            }
        }
        pulls
    }

    fn wind(&self) -> Wide {
        self.flyer.medium.wind
    }

    fn longest_step(&self) -> Option<f64> {
        self.flyer.pull.map(|_| 1.0 / 64.0)
    }
}
