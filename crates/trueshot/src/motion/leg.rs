use super::ring::Ring;
use crate::Error;
use crate::error::{Field, Rule};
use crate::math::{Lane, Wide, trig};
use crate::physics::decay_means;

/// A stretch of the course that has no corners. Times count from now.
#[derive(Clone, Copy)]
pub(crate) struct Leg<'a> {
    pub from: f64,
    pub to: f64,
    pub(super) start: Wide,
    pub(super) velocity: Wide,
    pub acceleration: Wide,
    pub(super) shape: Shape<'a>,
}

#[derive(Clone, Copy)]
pub(super) enum Shape<'a> {
    /// Nothing but the velocity and the acceleration.
    Plain,
    /// Circles at `rate`, setting out with velocity `across`. A quarter turn later it is `inward`.
    Circle {
        across: Wide,
        inward: Wide,
        rate: f64,
    },
    /// Sets out at `velocity`, and is damped at `rate` while `pull` accelerates it.
    Coast {
        velocity: Wide,
        pull: Wide,
        rate: f64,
    },
    Sampled(&'a dyn Sampled),
    /// It leads to a point of a path that is not finite.
    Broken,
}

pub(super) trait Sampled {
    fn position(&self, time: f64) -> Result<Wide, Error>;
    /// How coarsely the caller's float type rounds a position.
    fn grain(&self, position: Wide) -> f64;
}

impl Leg<'_> {
    pub fn position(&self, time: f64) -> Result<Wide, Error> {
        let elapsed = time - self.from;
        let line = self.start + (self.velocity + self.acceleration * (elapsed / 2.0)) * elapsed;
        match self.shape {
            Shape::Plain => Ok(line),
            Shape::Circle {
                across,
                inward,
                rate,
            } => {
                let half = rate * elapsed / 2.0;
                let (sin, cos) = trig::sin_cos(half);
                let chord = if half.abs() < 1e-9 {
                    elapsed
                } else {
                    2.0 * sin / rate
                };
                Ok(line + (across * cos + inward * sin) * chord)
            }
            Shape::Coast {
                velocity,
                pull,
                rate,
            } => {
                let (first, second) = decay_means(rate * elapsed);
                Ok(line + velocity * (elapsed * first) + pull * (elapsed * second) * elapsed)
            }
            Shape::Sampled(track) => Field::TargetMotion.vector(track.position(time)?),
            Shape::Broken => Err(Field::TargetPath.breaks(Rule::Finite)),
        }
    }

    /// Unknown for a sampled curve.
    pub fn velocity(&self, time: f64) -> Option<Wide> {
        let elapsed = time - self.from;
        let line = self.velocity + self.acceleration * elapsed;
        match self.shape {
            Shape::Plain => Some(line),
            Shape::Circle {
                across,
                inward,
                rate,
            } => {
                let (sin, cos) = trig::sin_cos(rate * elapsed);
                Some(line + across * cos + inward * sin)
            }
            Shape::Coast {
                velocity,
                pull,
                rate,
            } => {
                let gained = pull * (elapsed * decay_means(rate * elapsed).0);
                Some(line + velocity * trig::exp(-rate * elapsed) + gained)
            }
            Shape::Sampled(_) | Shape::Broken => None,
        }
    }

    pub fn is_sampled(&self) -> bool {
        matches!(self.shape, Shape::Sampled(_))
    }

    /// The seconds that it takes to go round once, if it turns.
    pub fn lap(&self) -> Option<f64> {
        let Shape::Circle { rate, .. } = self.shape else {
            return None;
        };
        Some(core::f64::consts::TAU / rate.abs())
    }

    /// The ring that it is on at `time`, if it turns. The ring itself moves steadily.
    pub fn ring(&self, time: f64) -> Option<Ring> {
        let Shape::Circle {
            across,
            inward,
            rate,
        } = self.shape
        else {
            return None;
        };
        Some(Ring {
            hub: self.start + self.velocity * (time - self.from) + inward / rate,
            first: across / rate,
            second: inward / rate,
        })
    }

    /// The most speed that it has, leaving acceleration aside. Zero if unknown.
    pub fn speed(&self) -> f64 {
        self.velocity.length() + self.curve_speed()
    }

    /// The size of an acceleration that damping works against. It is not part of `acceleration`.
    pub fn fading_pull(&self) -> f64 {
        if let Shape::Coast { pull, .. } = self.shape {
            pull.length()
        } else {
            0.0
        }
    }

    fn curve_speed(&self) -> f64 {
        match self.shape {
            Shape::Circle { across, inward, .. } => (across.squared() + inward.squared()).root(),
            Shape::Coast { velocity, .. } => velocity.length(),
            _ => 0.0,
        }
    }

    /// The noise in a sampled position.
    pub fn grain(&self, position: Wide) -> f64 {
        match self.shape {
            Shape::Sampled(track) => track.grain(position),
            _ => 0.0,
        }
    }

    /// How far the curve strays from the straight line between two of its points, leaving
    /// acceleration aside. It is a bound, except for a sampled curve.
    pub fn sag(&self, (from, start): (f64, Wide), (to, end): (f64, Wide)) -> Result<f64, Error> {
        Ok(match self.shape {
            Shape::Plain | Shape::Broken => 0.0,
            Shape::Circle { rate, .. } => {
                let rate = rate.abs();
                let span = to - from;
                self.curve_speed() * (rate * span * span / 8.0).at_most(2.0 / rate)
            }
            Shape::Coast {
                velocity,
                pull,
                rate,
            } => {
                let bend =
                    (pull - velocity * rate).length() * trig::exp(-rate * (from - self.from));
                (bend * (to - from) * (to - from) / 8.0).at_most(bend / rate / rate)
            }
            Shape::Sampled(_) => {
                // Uneven parts, so that no one rhythm hides between both.
                let stray = |part: f64| {
                    Ok::<_, Error>(
                        (self.position(from + (to - from) * part)? - start.lerp(end, part))
                            .length(),
                    )
                };
                (2.0 * (stray(0.38)?.at_least(stray(0.71)?) - self.grain(end))).at_least(0.0)
            }
        })
    }
}
