//! When any target meets a flown shot.
//!
//! The search marches in time. At each stop it flies the shot that comes nearest to the target, and
//! goes on for as long as that shot's [`Plane`] shows to be safe. Near a meeting this is Newton's
//! method. Flights are rough until the gap is within what that could get wrong, so a refusal takes
//! none of an engine's ticks, and a hit only a few flights of them.

use super::Flyer;
use super::plane::{Plane, TargetPath};
use crate::gun::kernels::flown::Chase;
use crate::gun::kernels::front::{Front, fan};
use crate::gun::solver::FlightCursor;
use crate::math::{Lane, Wide};
use crate::motion::Mover;
use crate::physics::State;
use crate::{Error, Trajectory};
use core::cell::Cell;

const MOST_STOPS: usize = 200;
/// Of smooth flight, in a whole search. An ordinary one takes a few hundred.
const MOST_STEPS: usize = 60_000;
const MOST_TURNS: usize = 16;
/// A shot is the nearest once the target is no further to its side than this share of the gap.
const ASIDE: f64 = 0.3;
/// Where a search with no lifetime ends, in times of straight flight to the target.
const HORIZON: f64 = 1e6;
/// The same, where a closure has to be asked all the way.
const SAMPLED_HORIZON: f64 = 100.0;
/// Linear drag has stopped a shot after this many times its own time.
const STOPPED: f64 = 100.0;
/// A rough flight is out by at most this share of the distances.
const ROUGH_ERROR: f64 = 3e-3;
/// After a stride of more than this share of the time, the next stop is unlikely to be the last.
const LONG_STRIDE: f64 = 0.2;
/// Two times that differ by less than this share are one, to an f64.
const SAME_TIME: f64 = 1e-14;
/// A touch is looked for no deeper inside the target than this share of its radius.
const DEEPEST_TOUCH: f64 = 0.99;
/// A turn may lose this share of the miss to the side without counting as worse, up to this many allowed misses.
const SLACK: f64 = 0.1;
const MOST_SLACK: f64 = 1e3;

/// The nearest shot to the target at one time.
#[derive(Clone, Copy)]
struct Stop {
    time: f64,
    direction: Wide,
    shot: State<f64>,
    front: Front<f64>,
    /// From the shot to the target, and that along the normal.
    offset: Wide,
    gap: f64,
    /// By how much a rough flight may be out.
    error: f64,
    touches: bool,
}

pub(in crate::gun::solver) struct Hit {
    pub time: f64,
    pub direction: Wide,
}

struct Search<'a> {
    flyer: &'a Flyer<'a>,
    target: TargetPath<'a>,
    horizon: f64,
    steps: Cell<usize>,
}

impl Flyer<'_> {
    pub fn meet(
        &self,
        course: &dyn Mover,
        distance: f64,
        trajectory: Trajectory,
    ) -> Result<Hit, Error> {
        let search = Search::new(self, course, distance);
        let is_high = trajectory == Trajectory::High;
        if let Some((kernel, velocity)) = self.kernel(is_high).zip(course.steady_velocity()) {
            let lead = kernel.meet(&Chase {
                speed: self.ballistics.speed,
                carried: self.ballistics.carried,
                target: State {
                    position: search.target.position(0.0)?,
                    velocity,
                },
            });
            if lead.hits {
                return Ok(Hit {
                    time: lead.time,
                    direction: lead.direction,
                });
            }
        }
        let earliest = search.earliest()?;
        let stop = if is_high {
            search.latest(earliest)?
        } else {
            earliest
        };
        Ok(Hit {
            time: stop.time,
            direction: stop.direction,
        })
    }

    /// When a shot that has been launched first comes within `radius` of the target.
    pub fn touch(
        &self,
        course: &dyn Mover,
        distance: f64,
        mut shot: FlightCursor<'_>,
        radius: f64,
    ) -> Result<f64, Error> {
        let search = Search::new(self, course, distance);
        for _ in 0..MOST_STOPS {
            let time = shot.time();
            let state = shot.drift();
            let position = state.position - self.origin;
            let offset = search.target.position(time)? - position;
            let blur = self.ballistics.care.miss() * (distance + position.length());
            let Some(normal) = offset.unit().filter(|_| offset.length() > radius) else {
                return if offset.finite() {
                    Ok(time)
                } else {
                    Err(Error::Unsolved)
                };
            };
            // A little inside, so that the march gets there.
            let point = position + normal * (radius - blur).at_least(DEEPEST_TOUCH * radius);
            let plane = search.plane(time, point, normal, state.velocity, shot.acceleration());
            let next = search.next_stop(&plane, search.end())?;
            shot.advance_to(next.ok_or(Error::OutOfReach)?);
        }
        Err(Error::Unsolved)
    }
}

impl<'a> Search<'a> {
    fn new(flyer: &'a Flyer<'a>, course: &'a dyn Mover, distance: f64) -> Self {
        let ballistics = flyer.ballistics;
        let speed = ballistics.top_speed() + ballistics.carried.length();
        let time_scale = distance / speed;
        let horizon = if course.is_sampled() || flyer.pull.is_some() {
            let weight = flyer.pull(fan(Wide::ZERO, 0.0, 0.0, Wide::ZERO)[0], Wide::ZERO, 0.0);
            // Twice the flight of a shot that goes straight up.
            let highest_arc = Some(4.0 * speed / weight.length()).filter(|time| time.finite());
            let usual = (SAMPLED_HORIZON * time_scale).at_least(highest_arc.unwrap_or(0.0));
            ballistics
                .lifetime
                .unwrap_or(usual.at_most(HORIZON * time_scale))
        } else {
            (HORIZON * time_scale).at_least(ballistics.lifetime.unwrap_or(0.0))
        };
        Self {
            flyer,
            target: TargetPath {
                course,
                delay: ballistics.delay,
                wind_up: ballistics.wind_up,
                time_scale,
            },
            horizon: horizon.at_most(ballistics.longest_flown()),
            steps: Cell::new(0),
        }
    }

    fn end(&self) -> f64 {
        let lifetime = self.flyer.ballistics.lifetime;
        self.horizon.at_most(lifetime.unwrap_or(f64::MAX))
    }

    fn earliest(&self) -> Result<Stop, Error> {
        let Flyer { ballistics, .. } = self.flyer;
        let direction = self
            .target
            .position(0.0)?
            .unit()
            .ok_or(Error::NoDirection)?;
        let launch = fan(
            direction,
            ballistics.speed,
            ballistics.barrel,
            ballistics.carried,
        )[0];
        let pull = self.flyer.pull(launch, direction, 0.0);
        let plane = self.plane(0.0, launch.position, direction, launch.velocity, pull);
        let search = |end: f64, may_be_rough| match self.next_stop(&plane, end)? {
            Some(time) => self.march(self.stop(time, direction, true)?, [0.0, end], may_be_rough),
            None => Ok(None),
        };
        match search(self.end(), false)? {
            Some(stop) => Ok(stop),
            None if self.end() < self.horizon
                && matches!(search(self.horizon, true), Ok(Some(_))) =>
            {
                Err(Error::Expired)
            }
            None => Err(Error::OutOfReach),
        }
    }

    /// It finds a time after which the target is out of reach for good, and marches back from that.
    fn latest(&self, earliest: Stop) -> Result<Stop, Error> {
        let medium = &self.flyer.medium;
        let mut end = self.end();
        if medium.gravity.is_zero() {
            // By then every shot hangs in the air, and a target may come and go for ever.
            let stopped = STOPPED / (medium.linear + medium.damping);
            end = stopped.at_least(earliest.time).at_most(end);
        }
        let mut stop = earliest;
        while stop.time < end {
            stop = self.stop((2.0 * stop.time).at_most(end), stop.direction, true)?;
            if stop.gap > stop.error && self.next_stop(&self.plane_at(&stop), end)?.is_none() {
                break;
            }
        }
        if stop.gap <= stop.error {
            stop = self.stop(stop.time, stop.direction, false)?;
        }
        if stop.gap <= 0.0 {
            if self.flyer.ballistics.lifetime_of_high_arc() == Some(stop.time) {
                return Err(Error::Expired);
            }
            return Ok(earliest);
        }
        let latest = self.march(stop, [stop.time, earliest.time], false)?;
        Ok(latest.unwrap_or(earliest))
    }

    /// The first meeting between two times. The target is out of reach at the first of them.
    fn march(
        &self,
        mut stop: Stop,
        [from, end]: [f64; 2],
        may_be_rough: bool,
    ) -> Result<Option<Stop>, Error> {
        let mut outside = from;
        let mut inside: Option<f64> = None;
        for _ in 0..MOST_STOPS {
            if stop.error > 0.0 && stop.gap <= 2.0 * stop.error {
                if may_be_rough {
                    return Ok(Some(stop));
                }
                stop = self.stop(stop.time, stop.direction, false)?;
            }
            if stop.touches {
                return Ok(Some(stop));
            }
            let plane = self.plane_at(&stop);
            let next = if stop.gap > 0.0 {
                outside = stop.time;
                self.next_stop(&plane, inside.unwrap_or(end))?
            } else {
                inside = Some(stop.time);
                self.back_out(&plane, outside)?
            };
            let next = match (next, inside) {
                (None, None) => return Ok(None),
                (Some(next), None) => next,
                (Some(next), Some(time)) if (next - outside) * (time - next) > 0.0 => next,
                (_, Some(time)) if (time - outside).abs() > SAME_TIME * time => {
                    (outside + time) / 2.0
                }
                _ if self.target.course.is_sampled() => return Err(Error::Jumped),
                _ => break,
            };
            let later = next - stop.time;
            let moved = (stop.shot.velocity + stop.front.acceleration * (later / 2.0)) * later;
            let offset = self.target.position(next)? - stop.shot.position - moved;
            let direction = stop.front.toward(stop.direction, offset, later);
            let is_rough = stop.error > 0.0 || later.abs() > LONG_STRIDE * stop.time;
            stop = self.stop(next, direction.unit().unwrap_or(stop.direction), is_rough)?;
        }
        Err(Error::Unsolved)
    }

    /// For a target that is already behind the plane: when it went through.
    fn back_out(&self, plane: &Plane, outside: f64) -> Result<Option<f64>, Error> {
        let reversed = Plane {
            normal: -plane.normal,
            speed: -plane.speed,
            acceleration: 0.0,
            ..*plane
        };
        self.target.crossing(&reversed, outside)
    }

    /// The next time to fly to, on the way to `end`, unless the target is out of reach until then.
    fn next_stop(&self, plane: &Plane, end: f64) -> Result<Option<f64>, Error> {
        let time = plane.time;
        let trusted = end.within(
            time / 2.0,
            (2.0 * time).at_least(time + self.target.time_scale),
        );
        let crossing = self.target.crossing(plane, trusted)?;
        if crossing.is_some() || trusted == end {
            return Ok(crossing);
        }
        // In the long run, the wind may carry a shot on faster than it goes now.
        let settled = self.flyer.medium.settled_velocity();
        let for_good = Plane {
            speed: settled.map_or(plane.speed, |it| it.dot(plane.normal).at_least(plane.speed)),
            ..*plane
        };
        let is_gone = end > time
            && self.flyer.pull.is_none()
            && self.target.crossing(&for_good, end)?.is_none();
        Ok((!is_gone).then_some(trusted))
    }

    fn plane_at(&self, stop: &Stop) -> Plane {
        let Front {
            normal,
            acceleration,
            ..
        } = stop.front;
        let point = stop.shot.position + normal * stop.error;
        self.plane(stop.time, point, normal, stop.shot.velocity, acceleration)
    }

    /// Drag only ever brings a shot nearer to the wind's speed. So it gains no faster than it does
    /// now, or than gravity and its motor alone would make it.
    fn plane(
        &self,
        time: f64,
        point: Wide,
        normal: Wide,
        velocity: Wide,
        acceleration: Wide,
    ) -> Plane {
        let thrust = self.flyer.ballistics.thrust;
        let motor = if time < thrust.seconds {
            thrust.acceleration
        } else {
            0.0
        };
        let falling = normal.dot(self.flyer.medium.gravity) + motor;
        let now = match self.flyer.pull {
            Some(_) => acceleration.length(),
            None => normal.dot(acceleration),
        };
        Plane {
            time,
            point,
            normal,
            speed: normal.dot(velocity),
            acceleration: falling.at_least(now).at_least(0.0),
        }
    }

    /// Turns a shot from `direction` until it is the nearest at `time`.
    fn stop(&self, time: f64, mut direction: Wide, is_rough: bool) -> Result<Stop, Error> {
        let Flyer {
            ballistics, medium, ..
        } = self.flyer;
        let target = self.target.position(time)?;
        let size = target.length() + ballistics.top_speed() * time;
        let dt = medium.stride.map_or(0.0, |stride| stride.dt);
        let mut best: Option<Stop> = None;
        let mut boldness = 1.0;
        for _ in 0..MOST_TURNS {
            let launch = fan(
                direction,
                ballistics.speed,
                ballistics.barrel,
                ballistics.carried,
            );
            let arrival = self
                .flyer
                .fly(launch, Flyer::spread(direction), time, is_rough);
            self.steps.set(self.steps.get() + arrival.steps);
            if self.steps.get() > MOST_STEPS {
                return Err(Error::Unsolved);
            }
            let shot = arrival.states[0];
            let front = Front::new(direction, &arrival);
            let offset = target - shot.position;
            let gap = front.normal.dot(offset);
            // Ticks put a shot up to one tick's travel from the smooth curve.
            let fastest =
                ballistics.top_speed() + ballistics.carried.length() + shot.velocity.length();
            let error = ROUGH_ERROR * (front.radius + shot.position.length()) + fastest * dt;
            let stop = Stop {
                time,
                direction,
                shot,
                front,
                offset,
                gap,
                error: if is_rough { error } else { 0.0 },
                touches: !is_rough && offset.length() <= ballistics.care.miss() * size,
            };
            let aside = offset.across(front.normal).length();
            let is_facing = gap > -front.radius;
            if stop.touches || (is_facing && aside <= ASIDE * gap.abs().at_least(stop.error)) {
                return Ok(stop);
            }
            // Of all the planes, the nearest shot's has the greatest gap.
            let slack = SLACK * aside.at_most(ballistics.care.miss() * size * MOST_SLACK);
            match best {
                Some(best) if gap < best.gap - slack || !gap.finite() => boldness /= 2.0,
                _ => best = Some(stop),
            }
            let Some(from) = best.filter(|best| best.gap.finite()) else {
                return Err(Error::Unsolved);
            };
            let toward = from.front.toward(from.direction, from.offset, 0.0);
            direction = from
                .direction
                .lerp(toward, boldness)
                .unit()
                .ok_or(Error::Unsolved)?;
        }
        best.ok_or(Error::Unsolved)
    }
}
