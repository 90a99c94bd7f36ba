//! Driving a physics body.
//!
//! Each step the vehicle is put where the body is, and makes its usual move. What that move asked for is then turned into
//! controls, by a model of the body that is learned from how it answered the last ones.

mod car;
mod keeping;
mod response;
mod ship;
mod stuck;
mod sync;
mod tank;

use super::memory::Wish;
use crate::error::{Field, Rule};
use crate::helm::turn_between;
use crate::math::{Lane, Vec3, Wide};
use crate::{Axis, BodyMotion, Error, Float, Torque, Trip, Vector, Vehicle, VehicleStatus};
use car::Car;
use ship::Ship;
use tank::Tank;

/// The kind of body that [`Vehicle::drive`] gives the [`Controls`] of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[cfg_attr(feature = "bevy_reflect", derive(bevy_reflect::Reflect))]
#[non_exhaustive]
pub enum Chassis {
    /// It takes steering, throttle and brake.
    #[default]
    Car,
    /// It takes two tracks, and turns on the spot.
    Tank,
    /// A boat or a spacecraft: it takes a torque, and thrust along its nose.
    Ship,
    /// A drone or a hovercraft: it takes a torque, and thrust in any direction.
    Hover,
}

/// What to do with a body for one step. Use the fields of its [`Chassis`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Controls<V, T = f32> {
    /// How far along its trip it is.
    pub status: VehicleStatus,
    /// From -1 to 1: a car's share of full lock, or a ship's of its turn acceleration. Positive turns from +x toward +y, or
    /// about the ignored axis as the engine's rotations do. It finds out if a car's goes the other way.
    pub steering: T,
    /// From -1 to 1: the share of full power. Negative is in reverse.
    pub throttle: T,
    /// From 0 to 1, for a car.
    pub brake: T,
    /// From -1 to 1, for a tank's left and right tracks. It finds out if they are the other way round.
    pub tracks: [T; 2],
    /// For a ship or a hovercraft, in the world's axes. Multiply it by the body's mass.
    pub thrust: V,
    /// For the same two.
    pub torque: Torque<V, T>,
}

/// The same, in the library's own numbers.
#[derive(Clone, Copy, Default)]
struct Levers {
    steering: f64,
    throttle: f64,
    brake: f64,
    thrust: Wide,
    torque: Wide,
}

/// What the vehicle plans on, in place of its settings.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
pub(crate) struct Handling {
    pub turn_radius: f64,
    pub grip: f64,
    /// The grip that it counts on in slow corners, where finding out that it has less costs little.
    pub tried_grip: f64,
    pub braking: f64,
    /// The seconds before its controls take hold.
    pub lag: f64,
    /// How far behind its origin the point is that does not slide in a turn.
    pub axle: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
enum Model {
    Car(Car),
    Tank(Tank),
    Ship(Ship),
}

/// What a vehicle keeps of its body between steps.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
pub(crate) struct Driven {
    pub handling: Handling,
    model: Model,
    pub nose: Wide,
    velocity: Wide,
    spin: Wide,
    dt: f64,
    /// How many radians off its nose a car has lately been going.
    slip: f64,
    /// The seconds for which it has tried to move, and has not.
    stuck_for: f64,
    position: Wide,
    /// The way that it goes to get free, and for how many more seconds.
    pub escape: Option<(Wide, f64)>,
    /// How often it has tried to park.
    pub parkings: u32,
}

/// A body's motion, in its plane if it has one.
#[derive(Clone, Copy)]
struct Motion {
    nose: Wide,
    /// Where positive steering turns the nose.
    left: Wide,
    velocity: Wide,
    spin: Wide,
    up: Option<Wide>,
    /// Over the last step, which took `elapsed` seconds.
    acceleration: Wide,
    spin_change: Wide,
    elapsed: f64,
    dt: f64,
}

impl Motion {
    fn ahead(&self) -> f64 {
        self.velocity.dot(self.nose)
    }

    fn about_up(&self, spin: Wide) -> f64 {
        spin.dot(self.nose.cross(self.left))
    }
}

/// The vehicle's settings.
struct Limits {
    max_speed: f64,
    turn_radius: f64,
    acceleration: Option<f64>,
    grip: Option<f64>,
    turn_acceleration: Option<f64>,
    reverses: bool,
    hovers: bool,
    plane: Option<Axis>,
}

impl Driven {
    pub fn is_sound(&self) -> bool {
        let Handling {
            turn_radius,
            grip,
            tried_grip,
            braking,
            lag,
            axle,
        } = self.handling;
        let model = match self.model {
            Model::Car(it) => it.sum(),
            Model::Tank(it) => it.sum(),
            Model::Ship(it) => it.sum(),
        };
        [turn_radius, grip, tried_grip, braking, lag, self.dt]
            .iter()
            .all(|it| *it > 0.0 && it.is_finite())
            && (self.nose + self.velocity + self.spin + self.position).finite()
            && self
                .escape
                .is_none_or(|(way, seconds)| (way * seconds).finite())
            && (model + axle + self.slip + self.stuck_for).is_finite()
    }

    /// It can turn where it stands, and so makes no manoeuvres.
    pub fn pivots(&self) -> bool {
        !matches!(self.model, Model::Car(_))
    }
}

impl<V: Copy, T: Float> Vehicle<V, T> {
    /// The controls that take a physics body on its trip, for the next `dt` seconds. Call it on each physics tick. There is
    /// nothing to tune: it learns how the body answers. An error, or a `dt` of zero, changes nothing.
    ///
    /// ```
    /// use trueshot::{BodyMotion, Chassis, Trip, Vehicle, VehicleStatus};
    ///
    /// let (mut position, mut velocity, dt) = ([0.0_f32, 0.0], [0.0, 0.0], 1.0 / 60.0);
    /// let mut drone = Vehicle::new(position, [1.0, 0.0], 10.0, 2.0).with_chassis(Chassis::Hover).with_acceleration(8.0);
    /// loop {
    ///     let controls = drone.drive(BodyMotion::new(position, [1.0, 0.0], velocity), Trip::along(&[[20.0, 30.0]]), dt)?;
    ///     for axis in 0..2 {
    ///         velocity[axis] += controls.thrust[axis] * dt; // the game's physics does this
    ///         position[axis] += velocity[axis] * dt;
    ///     }
    ///     if controls.status == VehicleStatus::Arrived {
    ///         break;
    ///     }
    /// }
    /// # Ok::<(), trueshot::Error>(())
    /// ```
    pub fn drive<const N: usize>(
        &mut self,
        body: BodyMotion<V, T>,
        trip: Trip<'_, V, T>,
        dt: T,
    ) -> Result<Controls<V, T>, Error>
    where
        V: Vector<T, N>,
    {
        self.check()?;
        let limits = self.limits(if N == 2 { Some(Axis::Z) } else { self.ignored })?;
        let body = body.checked()?;
        let mut next = *self;
        let (status, levers) = if Field::Dt.not_negative(dt)? == T::ZERO {
            (
                next.travel_from(self.position, trip, dt)?,
                Levers::default(),
            )
        } else {
            let motion = self.motion(&body, limits.plane, dt.widen());
            let (end, final_heading) = trip.parking::<N>();
            let mut ghost = self.retyped::<()>();
            ghost.learn(&motion, &limits);
            ghost.put_at(body.position, &motion, &limits, end);
            next = ghost.retyped();
            let status = next.travel_from(self.position, trip, dt)?;
            ghost = next.retyped();
            let parked = end
                .filter(|_| next.memory.is_parked || next.memory.turns_to_park)
                .map(|end| (end - body.position).flatten(limits.plane));
            let levers = ghost.levers(&motion, &limits, parked, final_heading);
            next = Self {
                turn_radius: self.turn_radius,
                reverse_speed: self.reverse_speed,
                ..ghost.retyped()
            };
            (status, levers)
        };
        let Levers {
            steering,
            throttle,
            brake,
            thrust,
            torque,
        } = levers;
        let thrust = Vec3::<T>::narrow(thrust);
        Field::BodyVelocity.require(
            next.memory.is_sound() && thrust.finite() && (steering + throttle + brake).is_finite(),
            Rule::TooLarge,
        )?;
        let torque = Torque::new(torque)?;
        *self = next;
        let tracks = if self.chassis == Chassis::Tank {
            [throttle - steering, throttle + steering]
        } else {
            [0.0; 2]
        };
        let [steering, throttle, brake] = [steering, throttle, brake].map(T::narrow);
        Ok(Controls {
            status,
            steering,
            throttle,
            brake,
            tracks: tracks.map(T::narrow),
            thrust: thrust.write(),
            torque,
        })
    }

    fn limits(&self, plane: Option<Axis>) -> Result<Limits, Error> {
        let is_on_ground = matches!(self.chassis, Chassis::Car | Chassis::Tank);
        Field::Chassis.require(plane.is_some() || !is_on_ground, Rule::NeedsGround)?;
        Ok(Limits {
            max_speed: self.max_speed.widen(),
            turn_radius: self.turn_radius.widen(),
            acceleration: self.acceleration.map(T::widen),
            grip: self.given_grip(),
            turn_acceleration: self.turn_acceleration.map(|it| it.wide_radians()),
            reverses: self.top_reverse_speed() > 0.0,
            hovers: self.chassis == Chassis::Hover,
            plane,
        })
    }

    fn motion(&self, body: &crate::helm::Checked, plane: Option<Axis>, dt: f64) -> Motion {
        let last = self.memory.body;
        let nose = body
            .nose
            .flatten(plane)
            .unit()
            .or(last.map(|it| it.nose))
            .unwrap_or(body.nose.perpendicular(None));
        let (velocity, elapsed) = (body.velocity.flatten(plane), last.map_or(dt, |it| it.dt));
        let spin = body.spin.unwrap_or(last.map_or(Wide::ZERO, |it| {
            turn_between(it.nose, nose, plane) / elapsed
        }));
        Motion {
            nose,
            left: nose.perpendicular(plane).normalize().0,
            velocity,
            spin,
            up: body.up,
            acceleration: last.map_or(Wide::ZERO, |it| (velocity - it.velocity) / elapsed),
            spin_change: last.map_or(Wide::ZERO, |it| (spin - it.spin) / elapsed),
            elapsed,
            dt,
        }
    }

    fn learn(&mut self, motion: &Motion, limits: &Limits) {
        let last = self.memory.body;
        let mut model = match (self.chassis, last.map(|it| it.model)) {
            (Chassis::Car, Some(model @ Model::Car(_)))
            | (Chassis::Tank, Some(model @ Model::Tank(_)))
            | (Chassis::Ship | Chassis::Hover, Some(model @ Model::Ship(_))) => model,
            (Chassis::Car, _) => Model::Car(Car::default()),
            (Chassis::Tank, _) => Model::Tank(Tank::default()),
            (Chassis::Ship | Chassis::Hover, _) => Model::Ship(Ship::default()),
        };
        let handling = match &mut model {
            Model::Car(it) => it.learn(motion, limits),
            Model::Tank(it) => it.learn(motion, limits),
            Model::Ship(it) => it.learn(motion, limits),
        };
        let Motion {
            nose,
            velocity,
            spin,
            dt,
            ..
        } = *motion;
        let fresh = Driven {
            handling,
            model,
            nose,
            velocity,
            spin,
            dt,
            slip: 0.0,
            stuck_for: 0.0,
            position: self.place(),
            escape: None,
            parkings: 0,
        };
        self.memory.body = Some(Driven {
            handling,
            model,
            nose,
            velocity,
            spin,
            dt,
            ..last.unwrap_or(fresh)
        });
    }

    /// `parked` leads to its place, once it has arrived.
    fn levers(
        &mut self,
        motion: &Motion,
        limits: &Limits,
        parked: Option<Wide>,
        final_heading: Option<Wide>,
    ) -> Levers {
        let escape = self
            .memory
            .body
            .and_then(|it| it.escape)
            .map(|(way, _)| Wish {
                aim: way,
                curve: Wide::ZERO,
                speed: limits.turn_radius.at_most(limits.max_speed),
            });
        let (wish, backs) = (escape.unwrap_or(self.memory.wish), self.memory.backs);
        let facing = final_heading
            .filter(|_| self.memory.turns_to_park || parked.is_some())
            .and_then(|it| it.flatten(limits.plane).unit());
        match self.memory.body.as_mut().map(|it| &mut it.model) {
            Some(Model::Car(it)) => it.levers(motion, limits, wish, backs),
            Some(Model::Tank(it)) => it.levers(motion, limits, wish, facing),
            Some(Model::Ship(it)) => it.levers(motion, limits, wish, parked, facing),
            None => Levers::default(),
        }
    }
}
