//! When a target crosses the sphere of possible shots: a [`Search`] along each leg of its course.

use super::ballistics::Ballistics;
use super::search::Search;
use crate::error::{Field, Rule};
use crate::math::{Lane, Wide};
use crate::motion::{Course, Leg, Mover};
use crate::{Error, Float, Vector};

/// Where a search with no lifetime ends, in times of straight flight to the target.
const HORIZON: f64 = 1e9;

/// A closure has to be sampled all the way, and may not expect to be asked about next year.
const SAMPLED_HORIZON: f64 = 1e3;

/// After this many of its damping's times, a shot has a hundred-thousandth of its speed left.
const STOPPED: f64 = 12.0;

pub(super) struct Meeting<'a, V, T, const N: usize> {
    pub ballistics: &'a Ballistics,
    pub course: &'a Course<'a, V, T, N>,
}

impl<V: Vector<T, N>, T: Float, const N: usize> Meeting<'_, V, T, N> {
    pub fn earliest(&self) -> Result<f64, Error> {
        if let Some(time) = self.ballistics.meet_by_chords(self.course, T::EPS) {
            return Ok(time);
        }
        let lifetime = self.ballistics.lifetime;
        let meets_after = |life| {
            !self.course.is_sampled() && matches!(self.first_crossing(life, None), Ok(Some(_)))
        };
        match self.first_crossing(0.0, lifetime)? {
            Some(time) => Ok(time),
            None if lifetime.is_some_and(meets_after) => Err(Error::Expired),
            None => Err(Error::OutOfReach),
        }
    }

    pub fn latest(&self) -> Result<f64, Error> {
        let mut latest = self.earliest();
        // A jump over the low arc leaves the high one.
        let from = if latest == Err(Error::Jumped) {
            0.0
        } else {
            latest?
        };
        if self.is_high_arc_late()? {
            return Err(Error::Expired);
        }
        for (search, from, to) in self.searches(from, self.ballistics.lifetime)? {
            latest = search.crossing(to, from)?.map_or(latest, Ok);
        }
        latest
    }

    /// Whether the target is still inside the sphere as the shot expires, and leaves it later.
    fn is_high_arc_late(&self) -> Result<bool, Error> {
        let Some(life) = self.ballistics.lifetime_of_high_arc() else {
            return Ok(false);
        };
        let (centre, radius) = self.ballistics.sphere(life);
        let is_inside =
            (self.course.position(self.ballistics.delay + life)? - centre).length() < radius;
        let leaves = || matches!(self.first_crossing(life, None), Ok(Some(time)) if time > life);
        Ok(is_inside && (self.course.is_sampled() || leaves()))
    }

    /// When the target is first inside the sphere.
    pub fn first_touch(&self) -> Result<f64, Error> {
        if let Some(time) = self.ballistics.meet_by_chords(self.course, T::EPS) {
            return Ok(time);
        }
        let (centre, radius) = self.ballistics.sphere(0.0);
        if (self.course.position(self.ballistics.delay)? - centre).length() <= radius {
            return Ok(0.0);
        }
        self.first_crossing(0.0, self.ballistics.lifetime)?
            .ok_or(Error::OutOfReach)
    }

    /// How far the target is from the pivot at launch.
    pub fn launch_distance(&self) -> Result<f64, Error> {
        let distance =
            (self.course.position(self.ballistics.delay)? - self.ballistics.wind_up).length();
        Field::TargetPosition.require(distance.finite(), Rule::TooLarge)?;
        if let Some(fired) = self.ballistics.fired {
            Ok(distance + fired.radius)
        } else if distance == 0.0 {
            Err(Error::NoDirection)
        } else if distance < self.ballistics.barrel {
            Err(Error::TooClose)
        } else {
            Ok(distance)
        }
    }

    fn first_crossing(&self, from: f64, until: Option<f64>) -> Result<Option<f64>, Error> {
        self.searches(from, until)?
            .find_map(|(search, from, to)| search.crossing(from, to).transpose())
            .transpose()
    }

    /// A search and its span of flight times, for each leg between two flight times.
    fn searches(
        &self,
        from: f64,
        until: Option<f64>,
    ) -> Result<impl Iterator<Item = (Search<'_>, f64, f64)>, Error> {
        let ballistics = self.ballistics;
        let distance = self.launch_distance()?;
        let time_scale = distance / ballistics.top_speed();
        let end = until
            .unwrap_or(HORIZON * time_scale)
            .at_most(ballistics.law.longest_flight());
        let end = self.course.road_speed().map_or(end, |speed| {
            ballistics
                .outrun(distance + ballistics.barrel, speed)
                .at_most(end)
        });
        let legs = self
            .course
            .legs()
            .take_while(move |leg| leg.from - ballistics.delay <= end);
        Ok(legs.filter_map(move |leg| {
            let last = match until {
                Some(_) if leg.is_sampled() => end,
                _ => escape_time(ballistics, &leg, distance).at_most(end),
            };
            let from = from.at_least(leg.from - ballistics.delay);
            let to = last.at_most(leg.to - ballistics.delay);
            (from <= to).then_some((
                Search {
                    ballistics,
                    leg,
                    time_scale,
                    precision: T::EPS,
                },
                from,
                to,
            ))
        }))
    }
}

/// A flight time after which a target on this leg need not be looked for.
fn escape_time(ballistics: &Ballistics, leg: &Leg<'_>, distance: f64) -> f64 {
    let speed = ballistics.top_speed() + ballistics.carried.length();
    let gravity = ballistics.gravity.length();
    if leg.is_sampled() {
        let highest_arc = if gravity > 0.0 {
            4.0 * speed / gravity
        } else {
            0.0
        };
        let stopped = STOPPED / ballistics.law.bend().fade_rate;
        let horizon = SAMPLED_HORIZON * distance / ballistics.top_speed();
        // One that falls sinks on at a steady speed.
        let sinking = distance * STOPPED * ballistics.law.bend().fade_rate / gravity;
        let ended = stopped + if gravity > 0.0 { sinking } else { 0.0 };
        return horizon.at_most(ended).at_least(highest_arc);
    }
    if ballistics.law.bend().fade_rate > 0.0 || leg.fading_pull() > 0.0 {
        return f64::INFINITY;
    }
    // By then they have fallen further apart than every speed put together can make up.
    let parting = (leg.acceleration - ballistics.gravity).length();
    let speeds = speed
        + leg.speed()
        + leg.acceleration.length() * (ballistics.delay + leg.from)
        + gravity * ballistics.law.dt();
    // A later leg starts from somewhere else, which its speed no longer accounts for.
    let start = leg
        .position(leg.from.at_least(ballistics.delay))
        .unwrap_or(Wide::ZERO)
        - ballistics.wind_up;
    let head_start = start.length()
        + ballistics.barrel
        + ballistics.sphere(0.0).1
        + (leg.speed() + leg.acceleration.length() * leg.from) * leg.from;
    (2.0 * speeds / parting + (2.0 * head_start / parting).root()).at_most(f64::INFINITY)
}
