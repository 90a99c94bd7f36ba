use super::{Corner, Cursor, Follower};
use crate::check::{Field, Rule};
use crate::math::{Lane, Vec3, VecN, Wide};
use crate::steering::{self, MAX_TURN, Path, Turn};
use crate::{Axis, Error, Float, Vector, direction};
use core::f64::consts::FRAC_PI_2;
use core::marker::PhantomData;

/// It stops within this share of its turning radius of the last point, and is then put on it.
const PARKING: f64 = 0.01;
/// How many waypoints ahead it looks for a reason to brake.
const BRAKING_HORIZON: usize = 64;

/// A car or a drone: it moves along its nose, cannot turn tighter than a circle, and follows waypoints.
///
/// It starts each turn before the corner, and never circles a waypoint. It is plain data: the game keeps
/// the route, and passes it to every step.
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
pub struct Vehicle<V, T = f32> {
    pub(crate) max_speed: T,
    pub(crate) turn_radius: T,
    pub(crate) acceleration: Option<T>,
    pub(crate) corner_speed: Option<T>,
    pub(crate) waypoint_radius: Option<T>,
    pub(crate) end: RouteEnd,
    pub(crate) ignored: Option<Axis>,
    pub(crate) position: Vec3<T>,
    pub(crate) direction: Vec3<T>,
    pub(crate) speed: T,
    pub(crate) cursor: Cursor,
    pub(crate) vector: PhantomData<fn() -> V>,
}

/// What a [`Vehicle`] does at the last point of its route.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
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
}

impl<V: Copy, T: Float> Vehicle<V, T> {
    /// A vehicle that stands at `position`, pointing along `direction`. `turn_radius` must be positive.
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
            waypoint_radius: None,
            end: RouteEnd::Stop,
            ignored: None,
            position: VecN::read(position),
            direction: direction.unit().unwrap_or(direction),
            speed: T::ZERO,
            cursor: Cursor::default(),
            vector: PhantomData,
        }
    }

    /// How hard it speeds up and brakes. Without this, its speed changes at once.
    #[must_use]
    pub fn with_acceleration(self, acceleration: T) -> Self {
        Self { acceleration: Some(acceleration), ..self }
    }

    /// It slows to this for a corner of 90° or more, and by less for a gentler one.
    #[must_use]
    pub fn with_corner_speed(self, speed: T) -> Self {
        Self { corner_speed: Some(speed), ..self }
    }

    /// How near it must pass to each waypoint. The default is its turning radius.
    ///
    /// With less, it cuts corners less, and loops back for a waypoint that is too tight to make.
    #[must_use]
    pub fn with_waypoint_radius(self, radius: T) -> Self {
        Self { waypoint_radius: Some(radius), ..self }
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
        Self { ignored: Some(axis), ..self }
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

    /// How fast it is going.
    pub fn speed(&self) -> T {
        self.speed
    }

    /// Makes it head for the point with this index next, as when the route has changed.
    pub fn head_for(&mut self, index: usize) {
        self.cursor.next = index.min(Cursor::LAST);
    }

    /// Drives along `route` for `dt` seconds. An error, or a `dt` of zero, changes nothing.
    pub fn step<const N: usize>(&mut self, route: &[V], dt: T) -> Result<VehicleStatus, Error>
    where
        V: Vector<T, N>,
    {
        Field::Route.require(!route.is_empty(), Rule::NotEmpty)?;
        self.drive::<N>(dt, |vehicle, dt| vehicle.follow(route, dt))?;
        let next = self.cursor.next;
        Ok(match self.end {
            RouteEnd::Loop => VehicleStatus::HeadingFor(next % route.len()),
            _ if next < route.len() => VehicleStatus::HeadingFor(next),
            _ => VehicleStatus::Arrived,
        })
    }

    /// Drives away from `threat` for `dt` seconds, at full speed. It keeps its place in the route.
    pub fn flee<const N: usize>(&mut self, threat: V, dt: T) -> Result<(), Error>
    where
        V: Vector<T, N>,
    {
        let threat = Field::Target.vector(Vec3::<T>::read(threat))?.widen();
        self.drive::<N>(dt, |vehicle, dt| {
            let here = vehicle.follower();
            let away =
                Turn::toward(here.heading, (here.position - threat).flatten(here.ignored), here.ignored);
            let distance = vehicle.pace(f64::MAX, dt);
            vehicle.roll(away, distance);
            Ok(())
        })
    }

    pub(crate) fn check(&self) -> Result<(), Error> {
        Field::MaxSpeed.not_negative(self.max_speed)?;
        Field::TurnRadius.positive(self.turn_radius)?;
        Field::Acceleration.positive(self.acceleration.unwrap_or(T::ONE))?;
        Field::CornerSpeed.positive(self.corner_speed.unwrap_or(T::ONE))?;
        Field::WaypointRadius.positive(self.waypoint_radius.unwrap_or(T::ONE))?;
        Field::Position.vector(self.position).map(drop)
    }

    fn drive<const N: usize>(
        &mut self,
        dt: T,
        substep: impl Fn(&mut Self, f64) -> Result<(), Error>,
    ) -> Result<(), Error> {
        self.check()?;
        let direction = Field::Direction.direction(self.direction.flatten(self.ignored))?;
        if Field::Dt.not_negative(dt)? == T::ZERO {
            return Ok(());
        }
        let mut next =
            Self { direction, ignored: if N == 2 { Some(Axis::Z) } else { self.ignored }, ..*self };
        let substeps =
            steering::substeps(self.max_speed.widen() * dt.widen() / self.turn_radius.widen(), 1.0, PARKING);
        for _ in 0..substeps {
            substep(&mut next, dt.widen() / f64::from(substeps))?;
        }
        Field::Position.require(next.position.finite() && next.direction.finite(), Rule::TooLarge)?;
        *self = Self { ignored: self.ignored, ..next };
        Ok(())
    }

    fn follow<const N: usize>(&mut self, route: &[V], dt: f64) -> Result<(), Error>
    where
        V: Vector<T, N>,
    {
        let (mut here, last, stops) = (self.follower(), route.len() - 1, self.end == RouteEnd::Stop);
        // A waypoint that one substep would jump over must still count.
        here.reach = here.reach.at_least(self.speed.widen() * dt);
        if stops && self.cursor.next > last {
            self.speed = T::ZERO;
            return Ok(());
        }
        let mut corner = self.cursor.advance(route, self.end == RouteEnd::Loop, &here)?;
        if stops && corner.as_ref().is_none_or(|corner| corner.index == last) {
            self.cursor.next = last;
            here.reach = PARKING * here.turn_radius;
            corner =
                here.offset(route, false, last)?.map(|offset| Corner { index: last, offset, lead_in: 0.0 });
        }
        let Some(corner) = corner else {
            let distance = self.pace(f64::MAX, dt);
            self.roll(Turn { side: Wide::ZERO, angle: 0.0 }, distance);
            return Ok(());
        };
        let (turn, length) = here.path_to(corner.offset);
        let distance = self.pace(self.speed_limit(route, &here, &corner, length, dt)?, dt);
        if stops && corner.index == last && (length <= distance || corner.offset.length() <= here.reach) {
            self.position = Vec3::narrow(here.position + corner.offset);
            (self.speed, self.cursor.next) = (T::ZERO, route.len());
        } else {
            self.roll(turn, distance);
        }
        Ok(())
    }

    /// The most speed from which it can still brake for every corner ahead, and for the end.
    fn speed_limit<const N: usize>(
        &self,
        route: &[V],
        here: &Follower,
        corner: &Corner,
        length: f64,
        dt: f64,
    ) -> Result<f64, Error>
    where
        V: Vector<T, N>,
    {
        let (top, braking) = (self.max_speed.widen(), self.acceleration.map_or(f64::MAX, T::widen));
        let for_turn = |from: Wide, to: Wide| {
            let turn = from.unit().zip(to.unit()).map_or(0.0, |(from, to)| direction::gap(from, to));
            let slowest = self.corner_speed.map_or(top, T::widen).at_most(top);
            top + (slowest - top) * (turn / FRAC_PI_2).at_most(1.0)
        };
        // The speed that this substep may end with, having itself covered some of the distance.
        let braking_for = |speed: f64, distance: f64| {
            let (left, lost) = (distance - self.speed.widen() * dt / 2.0, braking * dt / 2.0);
            let allowed = (speed * speed + 2.0 * braking * left + lost * lost).at_least(0.0).root() - lost;
            if self.acceleration.is_some() { allowed.at_least(speed) } else { top }
        };
        let mut limit = for_turn(here.heading, corner.offset);
        let (mut point, mut leg, mut distance) = (corner.offset, corner.offset, length);
        for index in (corner.index + 1..).take(BRAKING_HORIZON) {
            let Some(after) = here.offset(route, self.end == RouteEnd::Loop, index)? else {
                return Ok(if self.end == RouteEnd::Stop {
                    limit.at_most(braking_for(0.0, distance))
                } else {
                    limit
                });
            };
            let lead_in = here.lead_in(leg, after - point);
            limit = limit.at_most(braking_for(for_turn(leg, after - point), distance - lead_in));
            (leg, point) = (after - point, after);
            distance += leg.length() - lead_in;
            if braking_for(0.0, distance - here.reach) >= top {
                break;
            }
        }
        Ok(limit)
    }

    /// Changes speed toward `limit`, and returns the distance covered meanwhile.
    fn pace(&mut self, limit: f64, dt: f64) -> f64 {
        let (wanted, before) = (limit.at_most(self.max_speed.widen()), self.speed.widen());
        let (before, change) = self.acceleration.map_or((wanted, 0.0), |rate| (before, rate.widen() * dt));
        self.speed = T::narrow(wanted.within(before - change, before + change));
        (before + self.speed.widen()) / 2.0 * dt
    }

    fn roll(&mut self, turn: Turn<f64>, distance: f64) {
        let limit = (distance / self.turn_radius.widen()).at_most(MAX_TURN);
        let (direction, path) = turn.fly(self.direction.widen().normalize().0, limit);
        self.position = Vec3::narrow(self.position.widen() + path * distance);
        self.direction = Vec3::narrow(direction);
    }

    fn follower(&self) -> Follower {
        Follower {
            position: self.position.widen(),
            heading: self.direction.widen().normalize().0,
            turn_radius: self.turn_radius.widen(),
            reach: self.waypoint_radius.unwrap_or(self.turn_radius).widen(),
            ignored: self.ignored,
        }
    }
}

impl Follower {
    /// The turn that starts the quickest path to `offset`, and that path's length.
    fn path_to(&self, offset: Wide) -> (Turn<f64>, f64) {
        let (side, point) =
            (Turn::toward(self.heading, offset, self.ignored).side, offset / self.turn_radius);
        let path =
            Path::to(point.dot(self.heading), point.dot(side).abs(), 0.9 * self.reach / self.turn_radius);
        (
            Turn { side: if path.turns_away { -side } else { side }, angle: path.angle },
            (path.angle + path.straight) * self.turn_radius,
        )
    }
}
