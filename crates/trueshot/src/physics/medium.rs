//! What acts on a shot that has to be flown.

use super::Law;
use super::flown::{Forces, State};
use crate::math::{Lane, Real, Vec3};

/// Gravity, the air, and the engine's own damping.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Medium<T> {
    pub gravity: Vec3<T>,
    pub wind: Vec3<T>,
    pub linear: T,
    pub quadratic: T,
    /// For an engine, the smooth damping that takes as much in a tick.
    pub damping: T,
    pub stride: Option<Stride<T>>,
}

/// One tick of an engine, in which a body at velocity v is given an acceleration a. It moves by
/// `glide·v + drop·a`, and its velocity changes by `gain·a - loss·v`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stride<T> {
    pub dt: T,
    pub loss: T,
    pub gain: T,
    pub glide: T,
    pub drop: T,
    pub max_speed: T,
}

impl Medium<f64> {
    pub fn new(
        law: &Law,
        gravity: Vec3<f64>,
        wind: Vec3<f64>,
        [linear, quadratic]: [f64; 2],
    ) -> Self {
        let (damping, stride) = match *law {
            Law::Smooth { damping } => (damping, None),
            Law::Stepped(ticks) => (
                ticks.decay / ticks.dt,
                Some(Stride {
                    dt: ticks.dt,
                    loss: 1.0 - ticks.tick.keep,
                    gain: ticks.tick.gain,
                    glide: ticks.tick.glide,
                    drop: ticks.tick.drop,
                    max_speed: ticks.max_speed,
                }),
            ),
        };
        Self {
            gravity,
            wind,
            linear,
            quadratic,
            damping,
            stride,
        }
    }

    pub fn narrow<T: Real>(&self) -> Medium<T> {
        Medium {
            gravity: Vec3::narrow(self.gravity),
            wind: Vec3::narrow(self.wind),
            linear: T::narrow(self.linear),
            quadratic: T::narrow(self.quadratic),
            damping: T::narrow(self.damping),
            stride: self.stride.map(|it| Stride {
                dt: T::narrow(it.dt),
                loss: T::narrow(it.loss),
                gain: T::narrow(it.gain),
                glide: T::narrow(it.glide),
                drop: T::narrow(it.drop),
                max_speed: T::narrow(it.max_speed),
            }),
        }
    }

    /// The share of its speed that the air takes from a shot in a second, once that has fallen for
    /// long enough: the root of rate = linear + quadratic·gravity / rate.
    pub fn settled_rate(&self) -> f64 {
        let half = self.linear / 2.0;
        half + (half * half + self.quadratic * self.gravity.length()).root()
    }

    /// About the velocity that every shot tends to, if the drag and the damping give it one.
    pub fn settled_velocity(&self) -> Option<Vec3<f64>> {
        let rate = self.settled_rate();
        match rate + self.damping {
            0.0 => (self.quadratic > 0.0).then_some(self.wind),
            all => Some((self.gravity + self.wind * rate) / all),
        }
    }
}

impl<L: Lane> Forces<L> for Medium<L::Scalar> {
    /// With u through the air and k = linear + quadratic·|u|, the drag is -k·u. A small change δ in
    /// the velocity changes that by -k·δ - quadratic·(u·δ / |u|)·u.
    #[cfg_attr(not(any(debug_assertions, trueshot_js)), inline(always))]
    fn pull<const K: usize>(&self, states: &[State<L>; K], lanes: L) -> [Vec3<L>; K] {
        let through = states[0].velocity - self.wind.splat(lanes);
        let airspeed = through.squared().root();
        let quadratic = lanes.splat(self.quadratic);
        let rate = lanes.splat(self.linear) + quadratic * airspeed;
        let mut pulls = [self.gravity.splat(lanes) - through * rate; K];
        if K > 1 {
            let stiffening = quadratic / airspeed.at_least(lanes.lit(L::Scalar::SMALL_SQUARE));
            for i in 1..K {
                let change = states[i].velocity;
                pulls[i] = -(change * rate + through * (stiffening * through.dot(change)));
            }
        }
        pulls
    }

    #[cfg_attr(not(any(debug_assertions, trueshot_js)), inline(always))]
    fn wind(&self) -> Vec3<L::Scalar> {
        self.wind
    }
}
