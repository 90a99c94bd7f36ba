//! The vehicles that share some ground, sorted so that each finds those that are near.

use super::lanes::Lanes;
use super::manoeuvre::Purpose;
use crate::error::{Field, Rule};
use crate::math::{Lane, Vec3, Wide};
use crate::{Error, Float, Vector, Vehicle};

/// One thing in the [`Traffic`]: [a vehicle](Vehicle::as_neighbour), or anything else to keep clear of.
// The C ABI has a struct of the same fields, and any bytes are a valid one.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct Neighbour<T: Float = f32> {
    pub(super) position: Vec3<T>,
    pub(super) velocity: Vec3<T>,
    pub(super) radius: T,
    pub(super) nose: Vec3<T>,
    stops_in: T,
    /// The most that any has, in the part of the list that it divides.
    top_speed: T,
    largest: T,
    flags: u32,
}

/// The lowest two bits are the axis along which it parts those before it in the list from those after, counted from 1.
const AXIS: u32 = 3;
const BRAKES: u32 = 4;
const UNDER_WAY: u32 = 8;
const HELD_UP: u32 = 16;
const GIVES_WAY: u32 = 32;
/// In seconds. It keeps a braking that is next to none from overflowing.
const LONGEST_STOP: f64 = 1e6;

impl<T: Float> Neighbour<T> {
    /// Something that does not give way, such as the player's car.
    pub fn new<V: Vector<T, N>, const N: usize>(position: V, velocity: V, radius: T) -> Self {
        Self {
            position: Vec3::read(position),
            velocity: Vec3::read(velocity),
            radius,
            ..Self::default()
        }
    }

    /// The seconds that it takes to stop. `None` if it cannot be counted on to.
    pub(super) fn stops_in(&self) -> Option<T> {
        (self.flags & BRAKES != 0).then_some(self.stops_in)
    }

    /// It has somewhere to go.
    pub(super) fn is_under_way(&self) -> bool {
        self.flags & UNDER_WAY != 0
    }

    pub(super) fn is_held_up(&self) -> bool {
        self.flags & HELD_UP != 0
    }

    pub(super) fn gives_way(&self) -> bool {
        self.flags & GIVES_WAY != 0
    }
}

impl<V: Copy, T: Float> Vehicle<V, T> {
    /// What other vehicles need to know of it. Its radius is its clearance.
    pub fn as_neighbour(&self) -> Neighbour<T> {
        let (speed, memory) = (self.speed.widen(), &self.memory);
        let gives_way = memory.waits_for > 0.0
            || memory
                .manoeuvre
                .is_some_and(|it| it.purpose == Purpose::GivingWay);
        Neighbour {
            position: self.position,
            velocity: Vec3::narrow(self.heading() * speed),
            radius: self.clearance,
            nose: self.direction,
            stops_in: T::narrow(self.seconds_to_stop().at_most(LONGEST_STOP)),
            flags: BRAKES
                + UNDER_WAY * u32::from(speed > 0.0 || memory.held_for > 0.0)
                + HELD_UP * u32::from(self.is_held_up())
                + GIVES_WAY * u32::from(gives_way),
            ..Neighbour::default()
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
pub struct Traffic<'a, T: Float = f32> {
    all: &'a [Neighbour<T>],
}

impl<'a, T: Float> Traffic<'a, T> {
    /// It reorders `neighbours` into a k-d tree, so that a vehicle reads only those that are near.
    pub fn new(neighbours: &'a mut [Neighbour<T>]) -> Result<Self, Error> {
        for it in neighbours.iter() {
            Field::NeighbourPosition.vector(it.position)?;
            Field::NeighbourVelocity.vector(it.velocity)?;
            Field::NeighbourVelocity.require(it.velocity.length().finite(), Rule::TooLarge)?;
            Field::Traffic.require(it.nose.finite() && it.stops_in.finite(), Rule::Damaged)?;
            Field::NeighbourRadius.not_negative(it.radius)?;
        }
        sort(neighbours);
        Ok(Self { all: neighbours })
    }

    /// The traffic again, from a list that [`new`](Self::new) has reordered.
    pub fn from_sorted(neighbours: &'a [Neighbour<T>]) -> Result<Self, Error> {
        let is_sorted = neighbours
            .get(neighbours.len() / 2)
            .is_none_or(|it| it.flags & AXIS != 0);
        Field::Traffic
            .require(is_sorted, Rule::Sorted)
            .map(|()| Self { all: neighbours })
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
    if all.is_empty() {
        return;
    }
    let spreads = [0, 1, 2].map(|axis| {
        let places = all.iter().map(|it| it.position.0[axis].widen());
        places.clone().fold(f64::MIN, Lane::at_least) - places.fold(f64::MAX, Lane::at_most)
    });
    let axis = (1..3).fold(0, |best, axis| {
        if spreads[axis] > spreads[best] {
            axis
        } else {
            best
        }
    });
    let place = |it: &Neighbour<T>| it.position.0[axis].widen();
    let (before, middle, after) =
        all.select_nth_unstable_by(all.len() / 2, |a, b| place(a).total_cmp(&place(b)));
    (middle.top_speed, middle.largest, middle.flags) = (
        middle.velocity.length(),
        middle.radius,
        middle.flags & !AXIS | (axis as u32 + 1),
    );
    for half in [before, after] {
        sort(half);
        if let Some(top) = half.get(half.len() / 2) {
            (middle.top_speed, middle.largest) = (
                middle.top_speed.at_least(top.top_speed),
                middle.largest.at_least(top.largest),
            );
        }
    }
}

/// The traffic as one vehicle sees it.
pub(super) struct Others<'a, T: Float> {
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
        self.search(self.traffic.all, place, [reach, seconds], visit);
    }

    fn search(
        &self,
        all: &[Neighbour<T>],
        place: Wide,
        [reach, seconds]: [f64; 2],
        visit: &mut dyn FnMut(&Neighbour<T>, Wide),
    ) {
        let (before, [middle, after @ ..]) = all.split_at(all.len() / 2) else {
            return;
        };
        let offset = middle.position.widen() - place;
        let range = reach + middle.largest.widen() + middle.top_speed.widen() * seconds;
        // Its own range decides, so that the shape of the tree changes nothing.
        let own_range =
            || reach + middle.radius.widen() + middle.velocity.widen().squared().root() * seconds;
        if offset.squared() <= 1.01 * range * range
            && offset.squared() <= own_range() * own_range()
            && middle.position != self.own
        {
            visit(middle, offset);
        }
        let across = offset.0[(middle.flags & AXIS).saturating_sub(1) as usize];
        for (half, side) in [(before, 1.0), (after, -1.0)] {
            if side * across >= -1.01 * range {
                self.search(half, place, [reach, seconds], visit);
            }
        }
    }
}
