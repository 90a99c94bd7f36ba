//! The next stretch of a way that a pathfinder has found. It says where to go, and not how: the pilot pulls it taut.

use crate::math::{Lane, Wide};

pub const MOST_CORNERS: usize = 24;
/// A wall may lie between a point and the trail, so the gap counts as this many times its length.
const OFF_TRAIL: f64 = 2.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Trail {
    corners: [Wide; MOST_CORNERS],
    count: usize,
}

impl Trail {
    /// Takes as many points as fit, less those that lie within `tolerance` of the line on from the last corner.
    pub fn new(points: impl Iterator<Item = Wide>, tolerance: f64) -> Self {
        let (mut trail, mut way) = (Self::default(), Wide::ZERO);
        for point in points {
            if let [.., from, last] = trail.corners[..trail.count] {
                let offset = point - from;
                if offset.across(way).squared() <= tolerance * tolerance
                    && (point - last).dot(way) >= 0.0
                {
                    trail.corners[trail.count - 1] = point;
                    continue;
                }
            }
            let onward = trail.corners().last().map(|&last| (point - last).unit());
            if trail.count == MOST_CORNERS {
                break;
            } else if onward != Some(None) {
                (trail.corners[trail.count], way) = (point, onward.flatten().unwrap_or(way));
                trail.count += 1;
            }
        }
        trail
    }

    /// Takes its corners as they are.
    #[cfg(feature = "serde")]
    pub fn of(corners: impl Iterator<Item = Wide>) -> Self {
        let mut trail = Self::default();
        trail.count = trail
            .corners
            .iter_mut()
            .zip(corners)
            .map(|(slot, corner)| *slot = corner)
            .count();
        trail
    }

    pub fn corners(&self) -> &[Wide] {
        &self.corners[..self.count]
    }

    pub fn is_empty(&self) -> bool {
        self.count < 2
    }

    pub fn clear(&mut self) {
        if self.count > 0 {
            *self = Self::default();
        }
    }

    fn legs(&self) -> impl Iterator<Item = (Wide, Wide, f64)> {
        self.corners()
            .windows(2)
            .map(|ends| (ends[0], ends[1] - ends[0], (ends[1] - ends[0]).length()))
    }

    pub fn length(&self) -> f64 {
        self.legs().map(|(_, _, length)| length).sum()
    }

    pub fn at(&self, mut distance: f64) -> Wide {
        for (from, way, length) in self.legs() {
            if distance < length {
                return from + way * (distance / length);
            }
            distance -= length;
        }
        self.corners().last().copied().unwrap_or_default()
    }

    /// How far along it `point` is nearest, up to `furthest`, and the gap there.
    pub fn nearest(&self, point: Wide, furthest: f64) -> (f64, f64) {
        let (mut best, mut start) = ((0.0, f64::INFINITY), 0.0);
        for (from, way, length) in self.legs() {
            let along =
                ((point - from).dot(way) / length).within(0.0, length.at_most(furthest - start));
            let gap = (from + way * (along / length) - point).squared();
            if gap < best.1 {
                best = (start + along, gap);
            }
            start += length;
            if start >= furthest {
                break;
            }
        }
        (best.0, best.1.root())
    }

    /// About how far it is from `point` to the end.
    pub fn length_from(&self, point: Wide) -> f64 {
        let (along, gap) = self.nearest(point, f64::MAX);
        self.length() - along + OFF_TRAIL * gap
    }

    /// Drops its first `distance`.
    pub fn skip(&mut self, distance: f64) {
        let mut start = 0.0;
        let passed = self
            .legs()
            .take_while(|leg| (start += leg.2, start <= distance).1)
            .count();
        self.corners[passed] = self.at(distance);
        self.corners.copy_within(passed.., 0);
        self.count -= passed.min(self.count);
        self.corners[self.count..].fill(Wide::ZERO);
    }
}
