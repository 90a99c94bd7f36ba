//! The general solver, for any gun and any target. The rest of the library asks it three questions:
//!
//! - [`meet`](Solver::meet): when does a shot meet this target?
//! - [`throw`](Solver::throw): what shot arrives at this point at this time?
//! - [`fly`](Solver::fly): where does this launch go?
//!
//! How they are answered is private to this folder, so a new law of flight changes nothing outside
//! it. Points are measured from the pivot that the game aims from, and times from the launch.

mod ballistics;
mod chords;
mod cursor;
mod flown;
mod lobs;
mod meeting;
mod quick;
mod search;
mod settings;
mod speed_change;
#[cfg(test)]
mod tests;

pub(crate) use cursor::{FlightCursor, Launch};
pub(crate) use flown::{Pull, Thrust};
pub(crate) use speed_change::Throttle;

use crate::error::Field;
use crate::gun::kernels::flown::Flown;
use crate::math::{Lane, Real, Wide};
use crate::motion::Course;
use crate::{Error, Float, Gun, Trajectory, Vector};
use ballistics::{Ballistics, Fired};
use flown::Flyer;
use meeting::Meeting;

/// A gun whose settings have been checked.
#[derive(Clone, Copy)]
pub(crate) struct Solver<'a> {
    ballistics: Ballistics,
    pull: Option<Pull<'a>>,
    /// Whether throws need only be near.
    is_rough: bool,
}

/// A solver that borrows nothing.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Kept(Ballistics);

impl Kept {
    #[inline]
    pub fn solver(&self) -> Solver<'static> {
        Solver {
            ballistics: self.0,
            pull: None,
            is_rough: false,
        }
    }
}

/// Which shots [`Solver::meet`] may choose from.
#[derive(Clone, Copy)]
pub(crate) enum Aim {
    /// Any direction, on this arc.
    Arc(Trajectory),
    /// Only this unit direction. Passing within `radius` is a meeting.
    Along { direction: Wide, radius: f64 },
}

/// A shot that arrives at `point` after `time`.
#[derive(Clone, Copy)]
pub(crate) struct Throw {
    pub time: f64,
    pub point: Wide,
    /// Where to point the barrel: where the shot would get to if nothing bent its path.
    pub aim: Wide,
    /// The launch speed. Negative if the barrel is too long for the shot.
    pub speed: f64,
    glide: f64,
    /// The other lengths that went into it, which set its rounding.
    centre: Wide,
    radius: f64,
}

impl<'a> Solver<'a> {
    /// For a game of 2 or 3 `dimensions`.
    #[cfg_attr(not(any(debug_assertions, trueshot_js)), inline(always))]
    pub fn new<V, T: Float>(gun: &Gun<V, T>, dimensions: usize) -> Result<Self, Error> {
        let has_motor =
            gun.thrust.is_some() || gun.speed_change.is_some_and(|it| it.final_speed > T::ZERO);
        if !has_motor {
            Field::Speed.positive(gun.speed)?;
        }
        Self::in_flight(gun, dimensions)
    }

    /// For shots that are already on their way, which may have been dropped with no speed.
    #[cfg_attr(not(any(debug_assertions, trueshot_js)), inline(always))]
    pub fn in_flight<V, T: Float>(gun: &Gun<V, T>, dimensions: usize) -> Result<Self, Error> {
        Ballistics::new(gun, dimensions).map(|ballistics| Kept(ballistics).solver())
    }

    /// The shot at the gun's speed that meets a target within its lifetime.
    pub fn meet<V: Vector<T, N>, T: Float, const N: usize>(
        &self,
        course: &Course<'_, V, T, N>,
        aim: Aim,
    ) -> Result<Throw, Error> {
        let ballistics = match aim {
            Aim::Arc(_) => &self.ballistics,
            Aim::Along { direction, radius } => &Ballistics {
                fired: Some(Fired { direction, radius }),
                ..self.ballistics
            },
        };
        let meeting = Meeting { ballistics, course };
        if let Some(flyer) = self.flyer(course.origin + ballistics.wind_up) {
            return self.meet_flown(&flyer, course, aim, meeting.launch_distance()?);
        }
        let time = match aim {
            Aim::Arc(trajectory) => match ballistics.meet_quickly(course, trajectory) {
                Some(time) => time?,
                None if trajectory == Trajectory::Low => meeting.earliest()?,
                None => meeting.latest()?,
            },
            Aim::Along { .. } => meeting.first_touch()?,
        };
        let point = course.position(ballistics.delay + time)?;
        let throw = Throw {
            speed: ballistics.speed,
            ..self.throw(course.origin, point, time)
        };
        Ok(match aim {
            Aim::Arc(_) => throw,
            Aim::Along { direction, radius } => Throw {
                aim: direction,
                centre: ballistics.sphere(time).0,
                radius,
                ..throw
            },
        })
    }

    fn meet_flown<V: Vector<T, N>, T: Float, const N: usize>(
        &self,
        flyer: &Flyer<'_>,
        course: &Course<'_, V, T, N>,
        aim: Aim,
        distance: f64,
    ) -> Result<Throw, Error> {
        let speed = self.ballistics.speed;
        self.check_pull(self.launch(course.origin, Wide::ZERO, 0.0), 0.0)?;
        let (time, direction, radius) = match aim {
            Aim::Arc(trajectory) => {
                let hit = flyer.meet(course, distance, trajectory)?;
                (hit.time, hit.direction, 0.0)
            }
            Aim::Along { direction, radius } => {
                let shot = self.fly(self.launch(course.origin, direction, speed));
                (
                    flyer.touch(course, distance, shot, radius)?,
                    direction,
                    radius,
                )
            }
        };
        let point = course.position(self.ballistics.delay + time)?;
        let length = self.ballistics.barrel + self.ballistics.top_speed() * time;
        Ok(Throw {
            time,
            point,
            aim: direction * length.at_least(distance),
            speed,
            glide: time,
            centre: Wide::ZERO,
            radius,
        })
    }

    /// The one shot from `pivot` that is at `point` after `time`, whatever speed that takes.
    pub fn throw(&self, pivot: Wide, point: Wide, time: f64) -> Throw {
        let ballistics = &self.ballistics;
        let (aim, speed, glide) = match self.flyer(pivot + ballistics.wind_up) {
            Some(flyer) => {
                let toss = flyer.throw(point - ballistics.wind_up, time, self.is_rough);
                (toss.direction * toss.radius, toss.speed, toss.glide)
            }
            None => {
                let response = ballistics.law.at(time);
                let aim = point - ballistics.centre(&response);
                let speed = (aim.length() - ballistics.barrel) / response.glide;
                (aim, speed, response.glide)
            }
        };
        Throw {
            time,
            point,
            aim,
            speed,
            glide,
            centre: point - aim,
            radius: 0.0,
        }
    }

    /// How long a throw's aim would be at the gun's own speed.
    pub fn aim_length(&self, throw: &Throw) -> f64 {
        if self.is_flown() {
            throw.aim.length() + (self.ballistics.speed - throw.speed) * throw.glide
        } else {
            self.ballistics.radius(throw.glide, throw.time)
        }
    }

    /// The flight of a launch, at its start.
    pub fn fly(&self, launch: Launch) -> FlightCursor<'a> {
        self.fly_on(launch, 0.0)
    }

    /// The rest of a flight that began `age` seconds ago.
    pub fn fly_on(&self, launch: Launch, age: f64) -> FlightCursor<'a> {
        FlightCursor::new(*self, launch, age)
    }

    /// How a shot leaves a gun that was at `pivot` when its trigger was pulled.
    pub fn launch(&self, pivot: Wide, direction: Wide, speed: f64) -> Launch {
        let ballistics = &self.ballistics;
        Launch {
            origin: pivot + ballistics.wind_up + direction * ballistics.barrel,
            direction,
            velocity: direction * speed + ballistics.carried,
        }
    }

    /// How far the target is from the pivot at launch, or why nothing can be launched at it.
    pub fn launch_distance<V: Vector<T, N>, T: Float, const N: usize>(
        &self,
        course: &Course<'_, V, T, N>,
    ) -> Result<f64, Error> {
        Meeting {
            ballistics: &self.ballistics,
            course,
        }
        .launch_distance()
    }

    /// Whether the engine's speed cap would slow this shot before `time`.
    pub fn is_capped<T: Float>(&self, pivot: Wide, direction: Wide, speed: f64, time: f64) -> bool {
        let rounding = 4.0 * T::EPS;
        match self.flyer(pivot) {
            Some(flyer) => {
                let launch = self.launch(pivot, direction, speed);
                flyer.is_capped(self.fly(launch), time, rounding)
            }
            None => self.ballistics.is_capped(direction, speed, time, rounding),
        }
    }

    /// How far from the pivot a hit can be, and how long its flight. Either may be infinite.
    pub fn bounds(&self, is_lob: bool) -> (f64, f64) {
        if self.is_flown() {
            (self.ballistics.range, self.latest_hit())
        } else {
            self.ballistics.bounds(is_lob)
        }
    }

    /// A shot goes along its barrel's line no faster than the first of these. After t, it has strayed
    /// from there by at most the others, times t and t².
    pub fn spread(&self) -> [f64; 3] {
        let it = &self.ballistics;
        let gravity = self.pull.map_or(it.gravity.length(), |_| f64::INFINITY);
        let drift = it.carried.length() + 2.0 * it.wind.length() + gravity * it.law.dt();
        [it.top_speed(), drift, gravity / 2.0]
    }

    /// About how long a shot that is fired straight up rises for.
    pub fn rising_time(&self) -> f64 {
        let Ballistics { law, gravity, .. } = &self.ballistics;
        law.peak_time(self.ballistics.top_speed(), gravity.length())
    }

    /// The lane kernel, for a gun whose shots only gravity and the air act on.
    pub fn kernel<T: Float>(&self, trajectory: Trajectory) -> Option<Flown<T>> {
        self.flyer(Wide::ZERO)?
            .kernel(trajectory == Trajectory::High)
    }

    /// Whether it has no closed form, so that each answer takes some flights.
    pub fn is_flown(&self) -> bool {
        let Ballistics { drag, thrust, .. } = &self.ballistics;
        *drag != [0.0; 2] || thrust.seconds > 0.0 || self.pull.is_some()
    }

    /// Names a game's acceleration that is bad from the start.
    pub fn check_pull(&self, launch: Launch, age: f64) -> Result<(), Error> {
        let pull = self
            .pull
            .map(|pull| pull(launch.origin, launch.velocity, age));
        Field::Acceleration
            .vector(pull.unwrap_or_default())
            .map(drop)
    }

    fn flyer(&self, origin: Wide) -> Option<Flyer<'_>> {
        self.is_flown().then(|| Flyer {
            ballistics: &self.ballistics,
            medium: self.ballistics.medium(),
            pull: self.pull,
            origin,
        })
    }
}

impl Throw {
    /// Whether it keeps its digits in `T`: subnormal times, lengths and speeds are too coarse to
    /// hit with, and the fall needs the time's square.
    pub fn is_precise<T: Float>(&self) -> bool {
        let time = self.time;
        let size = self.centre.length() + self.point.length() + self.radius;
        (T::narrow(time).widen() - time).abs() <= T::EPS * time
            && (time == 0.0 || time >= f64::SMALL_SQUARE)
            && size >= T::SMALLEST * (1.0 + time)
    }
}
