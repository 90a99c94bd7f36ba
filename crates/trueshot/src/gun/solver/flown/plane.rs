//! How long a target is sure to stay out of reach, from one flight.
//!
//! The front of possible shots is convex, so it lies behind the plane that touches it at any one
//! shot. That plane is moved on at the shot's speed, and at the most acceleration that any shot
//! could have along it. Nothing can meet until the target crosses it, and finding that takes no
//! flights.

use crate::Error;
use crate::math::{Lane, Wide, optimize};
use crate::motion::Mover;

/// A step is at least this share of the flight time, which is how briefly a target may be in reach
/// and yet be overlooked. A closure's speed is not known, so it is measured, in steps of up to
/// the second share.
const FINEST: f64 = 2e-3;
const SAMPLED: f64 = 0.03;
const MOST_STEPS: usize = 600;

#[derive(Clone, Copy)]
pub(super) struct Plane {
    /// The flight time at which it goes through `point`.
    pub time: f64,
    pub point: Wide,
    pub normal: Wide,
    pub speed: f64,
    pub acceleration: f64,
}

/// A target, by flight time and from where the shots leave.
pub(super) struct TargetPath<'a> {
    pub course: &'a dyn Mover,
    pub delay: f64,
    pub wind_up: Wide,
    /// About how long a flight to it takes.
    pub time_scale: f64,
}

impl TargetPath<'_> {
    pub fn position(&self, time: f64) -> Result<Wide, Error> {
        Ok(self.course.place(self.delay + time)? - self.wind_up)
    }

    /// When it first crosses the plane on the way to `end`, which may be earlier or later.
    pub fn crossing(&self, plane: &Plane, end: f64) -> Result<Option<f64>, Error> {
        let gap = |time: f64| {
            let since = time - plane.time;
            let moved = (plane.speed + plane.acceleration * since / 2.0) * since;
            Ok::<_, Error>(plane.normal.dot(self.position(time)? - plane.point) - moved)
        };
        let sense = if end < plane.time { -1.0 } else { 1.0 };
        let mut here = (plane.time, gap(plane.time)?);
        let mut closing = f64::INFINITY;
        for _ in 0..MOST_STEPS {
            let (time, room) = here;
            if time == end {
                return Ok(None);
            }
            let scale = time.at_least(self.time_scale);
            let since = (time - plane.time).abs();
            let sure = self
                .course
                .closing_speed(plane.normal * -sense, self.delay + time + scale);
            let step = match sure {
                Some(speed) => {
                    let closing = speed + sense * plane.speed + plane.acceleration * since;
                    let pace =
                        closing + (closing * closing + 2.0 * plane.acceleration * room).root();
                    // Far from the flight that it came from, the plane says little anyway.
                    let far = if since > scale / 2.0 { 0.1 } else { FINEST };
                    (2.0 * room / pace).within(far * scale, scale)
                }
                None => (room / closing.at_least(0.0)).within(FINEST * scale, SAMPLED * scale),
            };
            let next = end.within(time - step, time + step);
            let there = (next, gap(next)?);
            if there.1 <= 0.0 {
                return optimize::root(here, there, 1e-14, gap).map(Some);
            }
            closing = (room - there.1) / step;
            here = there;
        }
        Ok(Some(here.0))
    }
}
