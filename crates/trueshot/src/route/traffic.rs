//! The vehicles that share some ground, sorted so that each finds those that are near.

use super::lanes::Lanes;
use super::manoeuvre::Purpose;
use crate::error::Field;
use crate::math::{Lane, Vec3, Wide};
use crate::{Error, Float, Vector, Vehicle};

/// One thing in the [`Traffic`]: [a vehicle](Vehicle::as_neighbour), or anything else to keep clear of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Neighbour<T = f32> {
    pub(super) position: Vec3<T>,
    pub(super) velocity: Vec3<T>,
    pub(super) nose: Vec3<T>,
    pub(super) radius: T,
    /// The seconds that it takes to stop. `None` if it cannot be counted on to.
    pub(super) stops_in: Option<T>,
    /// It has somewhere to go.
    pub(super) is_under_way: bool,
    pub(super) is_held_up: bool,
    pub(super) gives_way: bool,
    /// The axis along which it parts those before it in the list from those after.
    axis: u8,
}

impl<T: Float> Neighbour<T> {
    /// Something that does not give way, such as the player's car.
    pub fn new<V: Vector<T, N>, const N: usize>(position: V, velocity: V, radius: T) -> Self {
        let (position, velocity) = (Vec3::read(position), Vec3::read(velocity));
        Self {
            position,
            velocity,
            nose: Vec3::ZERO,
            radius,
            stops_in: None,
            is_under_way: false,
            is_held_up: false,
            gives_way: false,
            axis: 0,
        }
    }
}

impl<V: Copy, T: Float> Vehicle<V, T> {
    /// What other vehicles need to know of it. Its radius is its clearance.
    pub fn as_neighbour(&self) -> Neighbour<T> {
        let speed = self.speed.widen();
        Neighbour {
            position: self.position,
            velocity: Vec3::narrow(self.heading() * speed),
            nose: self.direction,
            radius: self.clearance,
            stops_in: Some(T::narrow(self.seconds_to_stop())),
            is_under_way: speed > 0.0 || self.memory.held_for > 0.0,
            is_held_up: self.is_held_up(),
            gives_way: self.memory.waits_for > 0.0
                || self
                    .memory
                    .manoeuvre
                    .is_some_and(|it| it.purpose == Purpose::GivingWay),
            axis: 0,
        }
    }
}

/// All that is on the move, for one frame. Make it before any vehicle steps, and give it to each one's [`Trip`](crate::Trip).
///
/// ```
/// use trueshot::{Traffic, Trip, Vehicle, VehicleStatus};
///
/// let ends = [[0.0, 0.0], [40.0, 0.0]];
/// let car = |start, direction| Vehicle::new(start, direction, 8.0, 3.0).with_acceleration(8.0).with_clearance(1.0);
/// let mut cars = [car(ends[0], [1.0, 0.0]), car(ends[1], [-1.0, 0.0])];
/// for _ in 0..600 {
///     let mut neighbours = cars.map(|car| car.as_neighbour());
///     let traffic = Traffic::new(&mut neighbours)?;
///     for (car, end) in cars.iter_mut().zip([ends[1], ends[0]]) {
///         car.travel(Trip::along(&[end]).with_traffic(&traffic), 1.0 / 60.0)?;
///     }
/// }
/// assert_eq!(cars.map(|car| car.position()), [ends[1], ends[0]]);
/// # Ok::<(), trueshot::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Traffic<'a, T = f32> {
    all: &'a [Neighbour<T>],
    top_speed: f64,
    largest: f64,
}

impl<'a, T: Float> Traffic<'a, T> {
    /// It reorders `neighbours` into a k-d tree, so that a vehicle reads only those that are near.
    pub fn new(neighbours: &'a mut [Neighbour<T>]) -> Result<Self, Error> {
        let (mut top_speed, mut largest) = (0.0, 0.0);
        for it in neighbours.iter() {
            Field::NeighbourPosition.vector(it.position)?;
            top_speed = top_speed.at_least(
                Field::NeighbourVelocity
                    .vector(it.velocity)?
                    .widen()
                    .length(),
            );
            largest = largest.at_least(Field::NeighbourRadius.not_negative(it.radius)?.widen());
        }
        sort(neighbours);
        Ok(Self {
            all: neighbours,
            top_speed,
            largest,
        })
    }

    pub(super) fn without(&self, position: Vec3<T>) -> Others<'_, T> {
        Others {
            traffic: self,
            own: position,
            lanes: None,
        }
    }
}

/// Splits at the median of the axis that they are most spread along, and then each half.
fn sort<T: Float>(all: &mut [Neighbour<T>]) {
    let spread = |axis: usize| {
        let places = all.iter().map(|it| it.position.0[axis].widen());
        places.clone().fold(f64::MIN, Lane::at_least) - places.fold(f64::MAX, Lane::at_most)
    };
    if all.len() > 1 {
        let spreads = [0, 1, 2].map(spread);
        let axis = (1..3).fold(0, |best, axis| {
            if spreads[axis] > spreads[best] {
                axis
            } else {
                best
            }
        });
        let (before, middle, after) = all.select_nth_unstable_by(all.len() / 2, |a, b| {
            a.position.0[axis]
                .widen()
                .total_cmp(&b.position.0[axis].widen())
        });
        middle.axis = axis as u8;
        sort(before);
        sort(after);
    }
}

/// The traffic as one vehicle sees it.
pub(super) struct Others<'a, T> {
    traffic: &'a Traffic<'a, T>,
    own: Vec3<T>,
    lanes: Option<&'a Lanes<'a>>,
}

impl<T: Float> Others<'_, T> {
    pub fn with_lanes<'a>(&'a self, lanes: Option<&'a Lanes<'a>>) -> Others<'a, T> {
        Others { lanes, ..*self }
    }

    /// Whether it is on the same road, and so is passed by a change of lane.
    pub fn is_in_a_lane(&self, other: &Neighbour<T>, offset: Wide) -> bool {
        self.lanes.is_some_and(|lanes| lanes.holds(other, offset))
    }

    /// Visits each whose edge could be within `reach` of `place` in `seconds`, with its offset. The order differs between
    /// platforms, so no result may depend on it.
    pub fn near(
        &self,
        place: Wide,
        reach: f64,
        seconds: f64,
        visit: &mut dyn FnMut(&Neighbour<T>, Wide),
    ) {
        let range = reach + self.traffic.largest + self.traffic.top_speed * seconds;
        self.search(self.traffic.all, place, range, visit);
    }

    fn search(
        &self,
        all: &[Neighbour<T>],
        place: Wide,
        range: f64,
        visit: &mut dyn FnMut(&Neighbour<T>, Wide),
    ) {
        let (before, [middle, after @ ..]) = all.split_at(all.len() / 2) else {
            return;
        };
        let offset = middle.position.widen() - place;
        if offset.squared() <= range * range && middle.position != self.own {
            visit(middle, offset);
        }
        let across = offset.0[usize::from(middle.axis)];
        if across >= -range {
            self.search(before, place, range, visit);
        }
        if across <= range {
            self.search(after, place, range, visit);
        }
    }
}
