//! A target's future as a series of smooth legs, for the solvers.

use super::floor::landing_time;
use super::leg::{Leg, Sampled, Shape};
use super::{Motion, Target};
use crate::error::{Field, Rule};
use crate::math::{Lane, Vec3, Wide};
use crate::physics::Response;
use crate::{Axis, Error, Float, Vector};
use core::cell::Cell;

/// The rest of a path is checked only if a call gets that far, so that a long road costs nothing.
pub(crate) const POINTS_CHECKED: usize = 16;

/// One problem may ask a closure this many times.
const MOST_CALLS: u32 = 2000;

/// A course with its types left out, so that a large solver is compiled only once.
pub(crate) trait Mover {
    fn place(&self, time: f64) -> Result<Wide, Error>;
    fn is_sampled(&self) -> bool;
    fn steady_velocity(&self) -> Option<Wide>;
    /// A bound on its speed along a unit `direction`, `until` a time. A closure has none.
    fn closing_speed(&self, direction: Wide, until: f64) -> Option<f64>;
}

/// A checked target, seen from an origin.
pub(crate) struct Course<'a, V, T, const N: usize> {
    target: Target<'a, V, T>,
    pub origin: Wide,
    ignored: Option<Axis>,
    /// When it comes down on its floor, or infinity.
    landing: f64,
    calls: Cell<u32>,
}

impl<'a, V: Vector<T, N>, T: Float, const N: usize> Course<'a, V, T, N> {
    pub fn new(
        target: &Target<'a, V, T>,
        origin: Wide,
        ignored: Option<Axis>,
    ) -> Result<Self, Error> {
        Field::TargetPosition.vector(target.position)?;
        Field::TargetVelocity.vector(target.velocity)?;
        match target.motion {
            Motion::Steady | Motion::Custom(..) => {}
            Motion::Free {
                acceleration,
                damping,
            } => {
                Field::TargetAcceleration.vector(acceleration)?;
                Field::TargetDamping.not_negative(damping)?;
            }
            Motion::Turning { axis, rate } => {
                Field::TargetTurnAxis.direction(axis)?;
                Field::TargetTurnRate.finite(rate.value)?;
            }
            Motion::Path { points, speed, .. } => {
                Field::TargetSpeed.not_negative(speed)?;
                for &point in points.iter().take(POINTS_CHECKED) {
                    Field::TargetPath.vector(Vec3::<T>::read(point))?;
                }
            }
        }
        let mut landing = f64::INFINITY;
        if let Some(floor) = target.floor {
            let is_free = matches!(target.motion, Motion::Steady | Motion::Free { .. });
            Field::TargetFloor.require(is_free, Rule::OnlyFree)?;
            let point = Field::TargetFloor.vector(floor.point)?.widen();
            let up = Field::TargetFloorNormal.direction(floor.normal.widen())?;
            let height = (target.position.widen() - point).dot(up).at_least(0.0);
            let [rising, lift] = [target.velocity, target.pull()].map(|it| it.widen().dot(up));
            landing = landing_time(height, rising, lift, target.damping().widen());
        }
        Ok(Self {
            target: *target,
            origin,
            ignored,
            landing,
            calls: Cell::new(0),
        })
    }

    /// Its speed, if it follows a path.
    pub fn road_speed(&self) -> Option<f64> {
        self.target.path_ahead().map(|(_, speed)| speed.widen())
    }

    pub fn present(&self) -> Wide {
        self.relative(self.target.position)
    }

    /// The commonest kinds of target need no legs.
    pub fn position(&self, time: f64) -> Result<Wide, Error> {
        let velocity = self.target.velocity.widen();
        let quick = match self.target.motion {
            _ if time >= self.landing => None,
            Motion::Steady => Some(velocity * time),
            Motion::Free {
                acceleration,
                damping,
            } if damping == T::ZERO => {
                Some((velocity + acceleration.widen() * (time / 2.0)) * time)
            }
            Motion::Path {
                points,
                speed,
                shift,
            } => self.along_road(points, shift, speed.widen() * time),
            _ => None,
        };
        match quick {
            Some(moved) => Ok(self.present() + moved.flatten(self.ignored)),
            None => self.position_on_leg(time),
        }
    }

    #[inline(never)]
    fn position_on_leg(&self, time: f64) -> Result<Wide, Error> {
        let leg = self.legs().find(|leg| time < leg.to);
        leg.ok_or(Error::Unsolved)?.position(time)
    }

    /// How far it has moved after `distance`, unless a point is bad or extreme.
    fn along_road(&self, points: &[V], shift: Vec3<T>, mut distance: f64) -> Option<Wide> {
        let start = self.target.position.widen() - shift.widen();
        let mut corner = Wide::ZERO;
        for &point in points {
            let next = Vec3::<T>::read(point).widen() - start;
            let length = Some((next - corner).length()).filter(|length| length.finite())?;
            if distance < length {
                return Some(corner.lerp(next, distance / length));
            }
            distance -= length;
            corner = next;
        }
        Some(corner)
    }

    /// In order. The last leg lasts for ever.
    pub fn legs(&self) -> impl Iterator<Item = Leg<'_>> {
        let (points, speed, shift) = match self.target.motion {
            Motion::Path {
                points,
                speed,
                shift,
            } if speed > T::ZERO => (points, speed.widen(), shift.widen()),
            _ => (&[][..], 0.0, Wide::ZERO),
        };
        let mut ahead = points
            .iter()
            .map(move |&point| Vec3::<T>::read(point).widen() + shift);
        let mut corner = self.target.position.widen();
        let mut clock = Some(0.0);
        let mut has_flown = false;
        core::iter::from_fn(move || {
            let mut leg = Leg {
                from: clock?,
                to: f64::INFINITY,
                start: self.seen(corner),
                velocity: Wide::ZERO,
                acceleration: Wide::ZERO,
                shape: Shape::Plain,
            };
            if let Some(point) = ahead.next() {
                let stretch = point - corner;
                leg.to = leg.from + stretch.length() / speed;
                leg.velocity = stretch.unit().unwrap_or(Wide::ZERO).flatten(self.ignored) * speed;
                corner = point;
                if !corner.finite() {
                    leg.to = f64::INFINITY;
                    leg.shape = Shape::Broken;
                }
            } else if has_flown {
                self.shape_landed(&mut leg);
            } else {
                self.shape_motion(&mut leg);
                leg.to = self.landing;
                has_flown = true;
            }
            clock = leg.to.finite().then_some(leg.to);
            Some(leg)
        })
    }

    fn shape_motion<'s>(&'s self, leg: &mut Leg<'s>) {
        let velocity = self.target.velocity.widen();
        let flat = |v: Wide| v.flatten(self.ignored);
        match self.target.motion {
            Motion::Path { .. } => {}
            Motion::Custom(..) => leg.shape = Shape::Sampled(self),
            Motion::Free { acceleration, .. } => {
                self.shape_free(leg, velocity, acceleration.widen())
            }
            Motion::Turning { axis, rate } if rate.wide_radians() != 0.0 => {
                let axis = axis.widen().normalize().0;
                let across = velocity.across(axis);
                let inward = axis.cross(velocity);
                leg.velocity = flat(velocity - across);
                leg.shape = Shape::Circle {
                    across: flat(across),
                    inward: flat(inward),
                    rate: rate.wide_radians(),
                };
            }
            Motion::Steady | Motion::Turning { .. } => leg.velocity = flat(velocity),
        }
    }

    fn shape_free(&self, leg: &mut Leg<'_>, velocity: Wide, pull: Wide) {
        let [velocity, pull] = [velocity, pull].map(|it| it.flatten(self.ignored));
        let rate = self.target.damping().widen();
        if rate > 0.0 {
            leg.shape = Shape::Coast {
                velocity,
                pull,
                rate,
            };
        } else {
            leg.velocity = velocity;
            leg.acceleration = pull;
        }
    }

    /// The floor takes away all that goes into it.
    fn shape_landed(&self, leg: &mut Leg<'_>) {
        let up = self.floor_normal();
        let [velocity, pull] = [self.target.velocity, self.target.pull()].map(Vec3::widen);
        let flown = Response::smooth(self.target.damping().widen(), self.landing);
        leg.start = leg.start + flown.displacement(velocity, pull).flatten(self.ignored);
        let pull_after = pull - up * pull.dot(up).at_most(0.0);
        self.shape_free(leg, flown.velocity(velocity, pull).across(up), pull_after);
    }

    fn floor_normal(&self) -> Wide {
        let floor = self.target.floor;
        floor.map_or(Wide::ZERO, |floor| floor.normal.widen().normalize().0)
    }

    /// A point of the world, from the origin.
    pub fn seen(&self, point: Wide) -> Wide {
        (point - self.origin).flatten(self.ignored)
    }

    fn relative(&self, point: Vec3<T>) -> Wide {
        self.seen(point.widen())
    }
}

impl<V: Vector<T, N>, T: Float, const N: usize> Sampled for Course<'_, V, T, N> {
    fn position(&self, time: f64) -> Result<Wide, Error> {
        match self.target.motion {
            Motion::Custom(..) if self.calls.get() == MOST_CALLS => Err(Error::Unsolved),
            Motion::Custom(closure, shift) => {
                self.calls.set(self.calls.get() + 1);
                let time = closure.start + T::narrow(time) * closure.pace;
                Ok(self.relative(Vec3::read((closure.position_at)(time)) + shift))
            }
            _ => Ok(self.present()),
        }
    }

    fn grain(&self, position: Wide) -> f64 {
        T::EPS * ((position + self.origin).length() + position.length())
    }
}

impl<V: Vector<T, N>, T: Float, const N: usize> Mover for Course<'_, V, T, N> {
    fn place(&self, time: f64) -> Result<Wide, Error> {
        self.position(time)
    }

    fn is_sampled(&self) -> bool {
        matches!(self.target.motion, Motion::Custom(..))
    }

    fn steady_velocity(&self) -> Option<Wide> {
        let velocity = self.target.velocity.widen().flatten(self.ignored);
        self.target.is_steady().then_some(velocity)
    }

    fn closing_speed(&self, direction: Wide, until: f64) -> Option<f64> {
        let [velocity, pull] = [self.target.velocity.widen(), self.target.pull().widen()];
        let along = |vector: Wide| vector.flatten(self.ignored).dot(direction).at_least(0.0);
        let in_flight = along(velocity) + along(pull) * until;
        match self.target.motion {
            _ if self.target.is_steady() => Some(self.steady_velocity()?.dot(direction)),
            Motion::Steady | Motion::Free { .. } if until <= self.landing => Some(in_flight),
            Motion::Steady | Motion::Free { .. } => {
                let up = self.floor_normal();
                let gained = along(pull.across(up)) + pull.dot(up).at_least(0.0);
                Some(in_flight.at_least(along(velocity.across(up)) + gained * until))
            }
            Motion::Turning { .. } => Some(velocity.length()),
            Motion::Path { speed, .. } => Some(speed.widen()),
            Motion::Custom(..) => None,
        }
    }
}
