use super::Cursor;
use super::detour::Detour;
use super::memory::Memory;
use crate::error::{Field, Rule};
use crate::math::{Vec3, VecN, Wide};
use crate::pilot::Pilot;
use crate::{Angle, Axis, Chassis, Error, Float, Vector};
use core::marker::PhantomData;

/// A car or a drone: it moves along its nose, cannot turn tighter than a circle, and follows
/// waypoints.
///
/// It starts each turn before the corner, and never circles a waypoint. It is plain data: the game
/// keeps the route, and passes it to every step.
///
/// ```
/// use trueshot::{VehicleStatus, Vehicle};
///
/// let route = [[40.0, 0.0], [40.0, 30.0], [0.0, 30.0]];
/// let mut car = Vehicle::new([0.0, 0.0], [1.0, 0.0], 20.0, 5.0).with_acceleration(10.0).with_corner_speed(8.0);
/// while car.step(&route, 1.0 / 60.0)? != VehicleStatus::Arrived {}
/// assert_eq!((car.position(), car.speed()), ([0.0, 30.0], 0.0));
/// # Ok::<(), trueshot::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "bevy_reflect", derive(bevy_reflect::Reflect))]
pub struct Vehicle<V, T: Float = f32> {
    pub(crate) max_speed: T,
    pub(crate) turn_radius: T,
    pub(crate) acceleration: Option<T>,
    pub(crate) corner_speed: Option<T>,
    pub(crate) grip: Option<T>,
    pub(crate) reverse_speed: Option<T>,
    pub(crate) waypoint_radius: Option<T>,
    pub(crate) chassis: Chassis,
    pub(crate) turn_acceleration: Option<Angle<T>>,
    pub(crate) end: RouteEnd,
    pub(crate) ignored: Option<Axis>,
    pub(crate) position: Vec3<T>,
    pub(crate) direction: Vec3<T>,
    pub(crate) speed: T,
    pub(crate) cursor: Cursor<T>,
    pub(crate) clearance: T,
    pub(crate) pilot: Pilot<T>,
    pub(crate) detour: Option<Detour>,
    pub(crate) memory: Memory,
    #[cfg_attr(feature = "bevy_reflect", reflect(ignore, clone))]
    pub(crate) vector: PhantomData<fn() -> V>,
}

/// What a [`Vehicle`] does at the last point of its route.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
#[cfg_attr(feature = "bevy_reflect", derive(bevy_reflect::Reflect))]
pub enum RouteEnd {
    /// It brakes, and stops on the point.
    #[default]
    Stop,
    /// It goes on to the first point.
    Loop,
    /// It passes the point at speed, and keeps its heading.
    DriveOn,
}

/// How far along its route a [`Vehicle`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum VehicleStatus {
    /// On its way to the point with this index.
    HeadingFor(usize),
    /// At or past the last point.
    Arrived,
    /// Standing before a wall on its way to the point with this index, and looking for a way round.
    /// It drives on when it has one.
    Blocked(usize),
}

impl<V: Copy, T: Float> Vehicle<V, T> {
    /// A vehicle that stands at `position`, pointing along `direction`. `turn_radius` must be
    /// positive.
    pub fn new<const N: usize>(position: V, direction: V, max_speed: T, turn_radius: T) -> Self
    where
        V: Vector<T, N>,
    {
        let direction = Vec3::read(direction);
        Self {
            max_speed,
            turn_radius,
            acceleration: None,
            corner_speed: None,
            grip: None,
            reverse_speed: None,
            waypoint_radius: None,
            chassis: Chassis::Car,
            turn_acceleration: None,
            end: RouteEnd::Stop,
            ignored: None,
            position: VecN::read(position),
            direction: direction.unit().unwrap_or(direction),
            speed: T::ZERO,
            cursor: Cursor::default(),
            clearance: T::ZERO,
            pilot: Pilot::default(),
            detour: None,
            memory: Memory::default(),
            vector: PhantomData,
        }
    }

    /// How hard it speeds up and brakes. Without this, its speed changes at once.
    #[must_use]
    pub fn with_acceleration(self, acceleration: T) -> Self {
        Self {
            acceleration: Some(acceleration),
            ..self
        }
    }

    /// Its speed on its tightest circle, as in a square corner. That implies its [grip](Self::with_grip): speed² / turning radius.
    #[must_use]
    pub fn with_corner_speed(self, speed: T) -> Self {
        Self {
            corner_speed: Some(speed),
            ..self
        }
    }

    /// The most sideways acceleration that it corners with. It brakes for each bend in time. Give this or a corner speed.
    #[must_use]
    pub fn with_grip(self, acceleration: T) -> Self {
        Self {
            grip: Some(acceleration),
            ..self
        }
    }

    /// Its top speed backward. The default is 0.4 of its top speed. At zero it never reverses, as suits a plane.
    #[must_use]
    pub fn with_reverse_speed(self, speed: T) -> Self {
        Self {
            reverse_speed: Some(speed),
            ..self
        }
    }

    /// The kind of body that it [drives](Self::drive). The default is a car.
    #[must_use]
    pub fn with_chassis(self, chassis: Chassis) -> Self {
        Self { chassis, ..self }
    }

    /// The most that a ship's or a hovercraft's rate of turn changes in a second. The default is 720°.
    #[must_use]
    pub fn with_turn_acceleration(self, acceleration: Angle<T>) -> Self {
        Self {
            turn_acceleration: Some(acceleration),
            ..self
        }
    }

    /// How near it must pass to each waypoint. The default is its turning radius.
    ///
    /// With less, it cuts corners less, and loops back for a corner that is too tight to make.
    /// Corners within a turning radius of each other are one curve, which it takes as best it can.
    #[must_use]
    pub fn with_waypoint_radius(self, radius: T) -> Self {
        Self {
            waypoint_radius: Some(radius),
            ..self
        }
    }

    /// How far [`step_with_walls`](Self::step_with_walls) keeps it from walls: its own radius. Zero
    /// by default.
    #[must_use]
    pub fn with_clearance(self, clearance: T) -> Self {
        Self { clearance, ..self }
    }

    /// Whether it stops at the end, which is the default, loops, or drives on.
    #[must_use]
    pub fn with_route_end(self, end: RouteEnd) -> Self {
        Self { end, ..self }
    }

    /// It keeps to the plane that it starts in, and sees waypoints as if those lay in it.
    #[must_use]
    pub fn with_ignored_axis(self, axis: Axis) -> Self
    where
        V: Vector<T, 3>,
    {
        Self {
            ignored: Some(axis),
            ..self
        }
    }

    /// Where it is.
    pub fn position<const N: usize>(&self) -> V
    where
        V: Vector<T, N>,
    {
        self.position.write()
    }

    /// The unit vector along its nose.
    pub fn direction<const N: usize>(&self) -> V
    where
        V: Vector<T, N>,
    {
        self.direction.write()
    }

    /// How fast it is going, forward or backward.
    pub fn speed(&self) -> T {
        self.speed
    }

    /// Whether it is going backward.
    pub fn is_reversing(&self) -> bool {
        self.memory.backs && self.speed > T::ZERO
    }

    /// Its speed and the way that it is going.
    pub fn velocity<const N: usize>(&self) -> V
    where
        V: Vector<T, N>,
    {
        Vec3::narrow(self.heading() * self.speed.widen()).write()
    }

    /// Where it is, more finely than `T` can say. Far from the origin, a slow step is less than the gap between two floats.
    pub(crate) fn place(&self) -> Wide {
        self.position.widen() + self.memory.rounding
    }

    pub(crate) fn set_place(&mut self, place: Wide) {
        self.position = Vec3::narrow(place);
        self.memory.rounding = place - self.position.widen();
    }

    pub(crate) fn nose(&self) -> Wide {
        self.direction.widen().normalize().0
    }

    /// The way that it moves in its present gear.
    pub(crate) fn heading(&self) -> Wide {
        if self.memory.backs {
            -self.nose()
        } else {
            self.nose()
        }
    }

    /// Makes it head for the point with this index next, as when the route has changed. From 0, it joins the route where it is.
    pub fn head_for(&mut self, index: usize) {
        self.cursor = Cursor::heading_for(index);
        self.forget_walls();
        (
            self.memory.manoeuvre,
            self.memory.far_bends,
            self.memory.is_parked,
        ) = (None, None, false);
    }

    /// The same, for another type of vector. A step works on one with none, and so is compiled once.
    #[inline]
    pub(crate) fn retyped<Other>(&self) -> Vehicle<Other, T> {
        Vehicle {
            max_speed: self.max_speed,
            turn_radius: self.turn_radius,
            acceleration: self.acceleration,
            corner_speed: self.corner_speed,
            grip: self.grip,
            reverse_speed: self.reverse_speed,
            waypoint_radius: self.waypoint_radius,
            chassis: self.chassis,
            turn_acceleration: self.turn_acceleration,
            end: self.end,
            ignored: self.ignored,
            position: self.position,
            direction: self.direction,
            speed: self.speed,
            cursor: self.cursor,
            clearance: self.clearance,
            pilot: self.pilot,
            detour: self.detour,
            memory: self.memory,
            vector: PhantomData,
        }
    }

    pub(super) fn forget_walls(&mut self) {
        (self.pilot, self.detour) = (Pilot::default(), None);
    }

    pub(crate) fn check(&self) -> Result<(), Error> {
        Field::MaxSpeed.not_negative(self.max_speed)?;
        Field::TurnRadius.positive(self.turn_radius)?;
        Field::Acceleration.positive(self.acceleration.unwrap_or(T::ONE))?;
        Field::CornerSpeed.positive(self.corner_speed.unwrap_or(T::ONE))?;
        Field::Grip.positive(self.grip.unwrap_or(T::ONE))?;
        Field::Grip.require(
            self.grip.is_none() || self.corner_speed.is_none(),
            Rule::NotWithCornerSpeed,
        )?;
        Field::ReverseSpeed.not_negative(self.reverse_speed.unwrap_or(T::ONE))?;
        Field::TurnAcceleration.positive(self.turn_acceleration.map_or(T::ONE, |it| it.value))?;
        let takes_torque = matches!(self.chassis, Chassis::Ship | Chassis::Hover);
        Field::TurnAcceleration.require(
            takes_torque || self.turn_acceleration.is_none(),
            Rule::OnlyShips,
        )?;
        Field::WaypointRadius.positive(self.waypoint_radius.unwrap_or(T::ONE))?;
        Field::Clearance.not_negative(self.clearance)?;
        Field::Position.vector(self.position).map(drop)
    }
}
