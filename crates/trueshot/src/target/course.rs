//! A target's future as a series of smooth legs, for the solvers.

use super::{Motion, Target};
use crate::check::Field;
use crate::math::{Lane, Vec3, Wide, trig};
use crate::{Axis, Error, Float, Vector};

/// A checked target, seen from an origin.
pub(crate) struct Course<'a, V, T, const N: usize> {
    target: Target<'a, V, T>,
    pub origin: Wide,
    ignored: Option<Axis>,
}

/// A stretch of the course that has no corners. Times count from now.
#[derive(Clone, Copy)]
pub(crate) struct Leg<'a> {
    pub from: f64,
    pub to: f64,
    start: Wide,
    velocity: Wide,
    pub acceleration: Wide,
    curve: Curve<'a>,
}

#[derive(Clone, Copy)]
enum Curve<'a> {
    None,
    /// Circles at `rate`, setting out with velocity `across`. A quarter turn later it is `inward`.
    Circle {
        across: Wide,
        inward: Wide,
        rate: f64,
    },
    Sampled(&'a dyn Sampled),
}

trait Sampled {
    fn position(&self, time: f64) -> Wide;
    /// How coarsely the caller's float type rounds a position.
    fn grain(&self, position: Wide) -> f64;
}

impl<'a, V: Vector<T, N>, T: Float, const N: usize> Course<'a, V, T, N> {
    pub fn new(target: &Target<'a, V, T>, origin: Wide, ignored: Option<Axis>) -> Result<Self, Error> {
        Field::TargetPosition.vector(target.position)?;
        Field::TargetVelocity.vector(target.velocity)?;
        match target.motion {
            Motion::Steady | Motion::Custom(_) => {}
            Motion::Accelerating(acceleration) => {
                Field::TargetAcceleration.vector(acceleration)?;
            }
            Motion::Turning { axis, rate } => {
                Field::TargetTurnAxis.direction(axis)?;
                Field::TargetTurnRate.finite(rate.value)?;
            }
            Motion::Path { points, speed } => {
                Field::TargetSpeed.not_negative(speed)?;
                for &point in points {
                    Field::TargetPath.vector(Vec3::<T>::read(point))?;
                }
            }
        }
        Ok(Self { target: *target, origin, ignored })
    }

    pub fn is_sampled(&self) -> bool {
        matches!(self.target.motion, Motion::Custom(_))
    }

    pub fn present(&self) -> Wide {
        self.relative(self.target.position)
    }

    pub fn position(&self, time: f64) -> Result<Wide, Error> {
        self.legs().find(|leg| time < leg.to).ok_or(Error::Unsolved)?.position(time)
    }

    /// In order. The last leg lasts for ever.
    pub fn legs(&self) -> impl Iterator<Item = Leg<'_>> {
        let (points, speed) = match self.target.motion {
            Motion::Path { points, speed } if speed > T::ZERO => (points, speed.widen()),
            _ => (&[][..], 0.0),
        };
        let (mut ahead, mut corner, mut clock) = (points.iter(), self.target.position, Some(0.0));
        core::iter::from_fn(move || {
            let mut leg = Leg {
                from: clock?,
                to: f64::INFINITY,
                start: self.relative(corner),
                velocity: Wide::ZERO,
                acceleration: Wide::ZERO,
                curve: Curve::None,
            };
            if let Some(&point) = ahead.next() {
                let stretch = Vec3::<T>::read(point).widen() - corner.widen();
                leg.to = leg.from + stretch.length() / speed;
                leg.velocity = stretch.unit().unwrap_or(Wide::ZERO).flatten(self.ignored) * speed;
                corner = Vec3::read(point);
            } else {
                self.shape_last(&mut leg);
            }
            clock = leg.to.finite().then_some(leg.to);
            Some(leg)
        })
    }

    fn shape_last<'s>(&'s self, leg: &mut Leg<'s>) {
        let (velocity, flat) = (self.target.velocity.widen(), |v: Wide| v.flatten(self.ignored));
        match self.target.motion {
            Motion::Path { .. } => {}
            Motion::Custom(_) => leg.curve = Curve::Sampled(self),
            Motion::Accelerating(acceleration) => {
                (leg.velocity, leg.acceleration) = (flat(velocity), flat(acceleration.widen()));
            }
            Motion::Turning { axis, rate } if rate.wide_radians() != 0.0 => {
                let axis = axis.widen().normalize().0;
                let (across, inward) = (velocity.across(axis), axis.cross(velocity));
                leg.velocity = flat(velocity - across);
                leg.curve =
                    Curve::Circle { across: flat(across), inward: flat(inward), rate: rate.wide_radians() };
            }
            Motion::Steady | Motion::Turning { .. } => leg.velocity = flat(velocity),
        }
    }

    fn relative(&self, point: Vec3<T>) -> Wide {
        (point.widen() - self.origin).flatten(self.ignored)
    }
}

impl<V: Vector<T, N>, T: Float, const N: usize> Sampled for Course<'_, V, T, N> {
    fn position(&self, time: f64) -> Wide {
        match self.target.motion {
            Motion::Custom(closure) => {
                self.relative(Vec3::read((closure.position_at)(T::narrow(time) * closure.pace)))
            }
            _ => self.present(),
        }
    }

    fn grain(&self, position: Wide) -> f64 {
        T::EPS * ((position + self.origin).length() + position.length())
    }
}

impl Leg<'_> {
    pub fn position(&self, time: f64) -> Result<Wide, Error> {
        let elapsed = time - self.from;
        let line = self.start + (self.velocity + self.acceleration * (elapsed / 2.0)) * elapsed;
        match self.curve {
            Curve::None => Ok(line),
            Curve::Circle { across, inward, rate } => {
                let half = rate * elapsed / 2.0;
                let (sin, cos) = trig::sin_cos(half);
                let chord = if half.abs() < 1e-9 { elapsed } else { 2.0 * sin / rate };
                Ok(line + (across * cos + inward * sin) * chord)
            }
            Curve::Sampled(track) => Field::TargetMotion.vector(track.position(time)),
        }
    }

    pub fn is_sampled(&self) -> bool {
        matches!(self.curve, Curve::Sampled(_))
    }

    /// The most speed that it has, leaving acceleration aside. Zero if unknown.
    pub fn speed(&self) -> f64 {
        self.velocity.length() + self.circling_speed()
    }

    fn circling_speed(&self) -> f64 {
        match self.curve {
            Curve::Circle { across, inward, .. } => (across.squared() + inward.squared()).root(),
            _ => 0.0,
        }
    }

    /// The noise in a sampled position.
    pub fn grain(&self, position: Wide) -> f64 {
        match self.curve {
            Curve::Sampled(track) => track.grain(position),
            _ => 0.0,
        }
    }

    /// How far the curve strays from the straight line between two of its points, leaving acceleration
    /// aside. It is a bound, except for a sampled curve.
    pub fn sag(&self, (from, start): (f64, Wide), (to, end): (f64, Wide)) -> Result<f64, Error> {
        Ok(match self.curve {
            Curve::None => 0.0,
            Curve::Circle { rate, .. } => {
                let (rate, span) = (rate.abs(), to - from);
                self.circling_speed() * (rate * span * span / 8.0).at_most(2.0 / rate)
            }
            Curve::Sampled(_) => {
                // Uneven parts, so that no one rhythm hides between both.
                let stray = |part: f64| {
                    Ok::<_, Error>(
                        (self.position(from + (to - from) * part)? - start.lerp(end, part)).length(),
                    )
                };
                (2.0 * (stray(0.38)?.at_least(stray(0.71)?) - self.grain(end))).at_least(0.0)
            }
        })
    }
}
