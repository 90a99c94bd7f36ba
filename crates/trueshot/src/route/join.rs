//! Where a vehicle joins a route that is new to it.

use super::road::Road;
use crate::math::Lane;
use crate::{Float, Vehicle};

/// To join a loop that starts ahead of it, the cosine of its angle to a leg must be over this.
const IN_LINE: f64 = 0.95;

impl<V: Copy, T: Float> Vehicle<V, T> {
    /// A pathfinder's route starts where the vehicle was a moment ago, and a circuit's anywhere. It goes on from the first
    /// leg that it is on and faces along, unless the route starts ahead of it, and so may be a tour that comes back past it.
    pub(super) fn join(&mut self, road: &Road<'_>) {
        let Some(first) = road
            .point(0)
            .filter(|_| self.cursor.next == 0 && self.cursor.leg.is_none())
        else {
            return;
        };
        let (place, nose, radius) = (self.place(), self.nose(), self.turn_radius.widen());
        let starts_ahead = (first - place).dot(nose) > 0.0;
        if starts_ahead && !road.loops {
            return;
        }
        // Among walls, a later leg may be near but on the far side of one.
        let starts_near = (first - place).length() <= 2.0 * radius;
        let mut from = first;
        for index in 1..road.len + usize::from(road.loops) {
            let Some(to) = road.point(index) else { return };
            let Some(way) = (to - from).unit() else {
                continue;
            };
            let along = (place - from).dot(way);
            let gap = (from + way * along.at_least(0.0) - place).length();
            let is_level = along < (to - from).length();
            if is_level
                && gap
                    <= radius
                        * if way.dot(nose) > IN_LINE && road.loops {
                            2.0
                        } else {
                            1.0
                        }
                && way.dot(nose) > if starts_ahead { IN_LINE } else { 0.0 }
                && (along >= 0.0 || index > 1)
            {
                let walk = road.walk(from, index);
                return self.cursor.move_to(road, &walk);
            } else if starts_near && (to - place).length() > 2.0 * radius {
                return;
            }
            from = to;
        }
    }
}
