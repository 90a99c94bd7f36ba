//! A missile on a route.

use crate::math::Vec3;
use crate::pilot::trail::Trail;
use crate::route::{Cursor, Follower, Road};
use crate::{Error, Float, Missile, Vector};

/// Among walls, it takes this much of the route at a time: in turning radii, and in points.
const TRAIL_RADII: f64 = 40.0;
const TRAIL_POINTS: usize = 64;

impl<V: Copy, T: Float> Missile<V, T> {
    /// Makes the next step steer along `route`, such as a pathfinder's way through a maze. Call it
    /// before every step. The points may be as close as they come. After the last one, the missile
    /// goes for its target.
    ///
    /// With [`step_with_walls`](Self::step_with_walls), it cuts the route's corners, and leaves it as soon as it has found
    /// a clear way to the target.
    pub fn follow<const N: usize>(&mut self, route: &[V]) -> Result<(), Error>
    where
        V: Vector<T, N>,
    {
        self.check()?;
        let turn_radius = self.turn_radius();
        let follower = Follower {
            position: self.position.widen(),
            heading: self.own_velocity().widen(),
            turn_radius,
            reach: turn_radius,
            parking_slack: 0.0,
            has_grip: false,
            waypoint_radius: turn_radius + self.launcher.hit_radius.widen(),
            ignored: self.launcher.ignored,
            stride: 0.0,
            parks: false,
        };
        let mut cursor = self.route;
        let navigator = &self.navigator;
        // It has no use for a trail in open space, or while it coasts.
        let looks = (self.room.is_some() || self.age == T::ZERO)
            && navigator.pace.coast <= 0.1 * self.speed.widen();
        let found = Road::with(
            route,
            false,
            (follower.position, follower.ignored),
            |road| {
                if let Some(skipped) = navigator.lent.filter(|&it| it > 0.0) {
                    let walk = cursor
                        .leg
                        .map(|leg| road.walk(leg[0].widen(), cursor.next).to(skipped));
                    walk.filter(|it| !it.has_ended())
                        .inspect(|it| cursor.move_to(road, it));
                }
                let here = follower.cut_corners(
                    road,
                    &mut cursor,
                    self.room.is_some() || self.age == T::ZERO,
                )?;
                if looks {
                    cursor.move_to(road, &here);
                }
                let ahead = core::iter::successors(Some(here), |it| {
                    it.to_next_point()
                        .filter(|_| it.distance < TRAIL_RADII * turn_radius)
                });
                let trail = looks.then(|| {
                    Trail::new(
                        ahead.take(TRAIL_POINTS).map(|it| it.point),
                        0.1 * turn_radius,
                    )
                });
                Some((
                    Vec3::narrow(here.to(follower.look_ahead(here)).point),
                    trail,
                ))
            },
        )?;
        self.route = cursor;
        self.waypoint = found.map(|(point, _)| point);
        self.navigator.lent = found.map(|_| 0.0);
        if let Some((_, Some(trail))) = found {
            (self.navigator.trail, self.navigator.scout) = (trail, None);
        }
        Ok(())
    }

    /// Makes [`follow`](Self::follow) head for the point with this index next, as when the route
    /// has changed.
    pub fn head_for(&mut self, index: usize) {
        self.route = Cursor::heading_for(index);
        (self.waypoint, self.navigator.lent) = (None, None);
        self.navigator.trail.clear();
    }
}
