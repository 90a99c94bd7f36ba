//! A way ahead, as a few points to pass through.

use crate::Float;
use crate::math::{Vec3, Wide};

pub const MOST_POINTS: usize = 8;

/// With no points, it is the quickest way to the goal.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Plan<T> {
    /// The filled slots come first.
    pub points: [Option<Vec3<T>>; MOST_POINTS],
    pub end: End,
}

/// What comes after a plan's waypoints.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum End<P = ()> {
    #[default]
    Goal,
    /// It circles a point, which is kept as its last, to wait for a better plan.
    Orbit(P),
    /// Nothing yet: it has come to the trail, which leads on.
    Open,
}

impl<T: Float> Plan<T> {
    pub fn len(&self) -> usize {
        self.points.iter().flatten().count()
    }

    /// The points that it passes through.
    pub fn waypoints(&self) -> impl Iterator<Item = Wide> {
        let count = self.len().saturating_sub(self.orbits().into());
        self.points.iter().flatten().take(count).map(|p| p.widen())
    }

    pub fn orbits(&self) -> bool {
        self.end == End::Orbit(())
    }

    pub fn ending(&self) -> End<Wide> {
        match (self.end, self.points.iter().flatten().last()) {
            (End::Orbit(()), Some(centre)) => End::Orbit(centre.widen()),
            (End::Open, _) => End::Open,
            _ => End::Goal,
        }
    }

    /// By straight lines.
    pub fn length_to(&self, from: Wide, goal: Wide) -> f64 {
        let legs = self.waypoints().chain([goal]).scan(from, |last, point| {
            Some((point - core::mem::replace(last, point)).length())
        });
        legs.sum()
    }

    /// `None` if there are too many points, or one is out of range.
    pub fn new(waypoints: impl Iterator<Item = Wide>, end: End<Wide>) -> Option<Self> {
        let (end, orbit_centre) = match end {
            End::Goal => (End::Goal, None),
            End::Orbit(centre) => (End::Orbit(()), Some(centre)),
            End::Open => (End::Open, None),
        };
        let mut plan = Self {
            points: [None; MOST_POINTS],
            end,
        };
        for (index, point) in waypoints.chain(orbit_centre).enumerate() {
            *plan.points.get_mut(index)? = Some(Some(Vec3::narrow(point)).filter(|p| p.finite())?);
        }
        Some(plan)
    }

    pub fn drop_first(&mut self, count: usize) {
        self.points[..count].fill(None);
        self.points.rotate_left(count);
    }
}
