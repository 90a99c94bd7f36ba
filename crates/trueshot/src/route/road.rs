//! A route as one line, measured by length, so that how it is sampled does not matter.

use crate::error::Field;
use crate::math::{Lane, Vec3, VecN, Wide};
use crate::{Axis, Error, Float, Vector};
use core::cell::Cell;

pub struct Road<'a> {
    read: &'a dyn Fn(usize) -> Wide,
    pub len: usize,
    pub loops: bool,
}

impl Road<'_> {
    /// Runs `work` on `route`, as if it lay in the plane through `origin`. Only the points that the
    /// work reads are checked, so a step's time does not grow with the length of the route.
    pub fn with<V: Vector<T, N>, T: Float, const N: usize, R>(
        route: &[V],
        loops: bool,
        (origin, ignored): (Wide, Option<Axis>),
        work: impl FnOnce(&Road<'_>) -> R,
    ) -> Result<R, Error> {
        let fault = Cell::new(Ok(()));
        let level = origin - origin.flatten(ignored);
        let read = |index: usize| match Field::Route.vector(Vec3::<T>::read(route[index])) {
            Ok(point) => point.widen().flatten(ignored) + level,
            Err(error) => {
                fault.set(Err(error));
                origin
            }
        };
        let len = route.len();
        let result = work(&Road {
            read: &read,
            len,
            loops,
        });
        fault.into_inner().map(|()| result)
    }

    /// Reads every point, so that a bad one is reported.
    pub fn check(&self) {
        (0..self.len).for_each(|index| _ = self.point(index));
    }

    /// On a loop, indices count on past the last point.
    pub fn point(&self, index: usize) -> Option<Wide> {
        let index = self.wrapped(index);
        (index < self.len).then(|| (self.read)(index))
    }

    pub fn wrapped(&self, index: usize) -> usize {
        if self.loops {
            index % self.len.max(1)
        } else {
            index
        }
    }

    /// A walk from `point`, by way of the route's point `next`.
    pub fn walk(&self, point: Wide, next: usize) -> Walk<'_> {
        Walk {
            road: self,
            point,
            next,
            // A loop may have no length at all.
            stop: next + 2 * self.len,
            distance: 0.0,
            start: point,
            sum: VecN::ZERO,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Walk<'a> {
    road: &'a Road<'a>,
    pub point: Wide,
    pub next: usize,
    stop: usize,
    pub distance: f64,
    start: Wide,
    /// The integral, over the distance, of the point's offset from the start.
    sum: Wide,
}

impl Walk<'_> {
    /// Goes on to the route's next point, if there is one.
    pub fn to_next_point(mut self) -> Option<Self> {
        let point = self.next_point()?;
        self.move_to(point, (point - self.point).length());
        self.next += 1;
        Some(self)
    }

    /// Goes on until it has come `distance` in all, or the route ends. It never goes back.
    pub fn to(mut self, distance: f64) -> Self {
        while let Some(point) = self.next_point() {
            let length = (point - self.point).length();
            let left = (distance - self.distance).at_least(0.0);
            if left < length {
                self.move_to(self.point.lerp(point, left / length), left);
                break;
            }
            self.move_to(point, length);
            self.next += 1;
        }
        self
    }

    pub fn has_ended(&self) -> bool {
        self.next_point().is_none()
    }

    /// The middle of the stretch from here to `distance`.
    pub fn mean_to(self, distance: f64) -> Wide {
        self.mean_until(&self.to(distance))
    }

    /// The middle of the stretch from here to where the same walk is at `end`.
    pub fn mean_until(&self, end: &Self) -> Wide {
        let length = end.distance - self.distance;
        if length > 1e-6 * end.distance {
            self.start + (end.sum - self.sum) / length
        } else {
            end.point
        }
    }

    fn next_point(&self) -> Option<Wide> {
        self.road.point(self.next).filter(|_| self.next < self.stop)
    }

    fn move_to(&mut self, point: Wide, length: f64) {
        self.sum = self.sum + (self.point.lerp(point, 0.5) - self.start) * length;
        self.distance += length;
        self.point = point;
    }
}
