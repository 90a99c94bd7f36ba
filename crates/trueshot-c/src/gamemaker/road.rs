//! Where an instance that follows one of GameMaker's paths will be.

use super::units::{point, unit};
use super::{Id, Outcome};
use crate::target::{Target, trueshot_default_target};
use crate::values::{Mover, User, Vec3};
use std::collections::BTreeMap;
use std::rc::Rc;

const RESTART: f64 = 1.0;
const CONTINUE: f64 = 2.0;
const REVERSE: f64 = 3.0;
/// As a percentage. Where a path's own speed is zero, an instance all but stops.
const LEAST_SPEED: f64 = 0.001;

/// Each path, with the step on which it was last checked, and a sum that changes when it is edited.
#[derive(Default)]
pub struct Roads(BTreeMap<Id, (u64, f64, Rc<Road>)>);

/// A path, as points that are evenly spaced along it.
#[derive(Clone, Default)]
struct Road {
    points: Vec<[f64; 2]>,
    /// The steps from the start to each point, at a `path_speed` of 1.
    times: Vec<f64>,
    /// Of the last point.
    speed: f64,
    length: f64,
}

/// The instance's variables that start with `path_`.
#[derive(Clone, Copy)]
pub struct Follower {
    pub index: Id,
    pub position: f64,
    pub speed: f64,
    pub scale: f64,
    pub orientation: f64,
    pub endaction: f64,
}

/// It goes on from where it is now, so a path that was started as relative needs nothing more.
pub struct Journey {
    road: Rc<Road>,
    follower: Follower,
    here: Vec3,
    turn: Vec3,
    /// The steps a second.
    rate: f64,
}

impl Roads {
    /// Whether the script must check a path for edits, as it does once a step.
    pub fn is_due(&self, path: Id, step: u64) -> bool {
        self.0.get(&path).is_none_or(|it| it.0 != step)
    }

    /// Whether its points must be sent again.
    pub fn is_edited(&mut self, path: Id, step: u64, sum: f64) -> bool {
        let old = self.0.remove(&path).filter(|it| it.1 == sum);
        let is_edited = old.is_none();
        self.0.insert(path, (step, sum, old.unwrap_or_default().2));
        is_edited
    }

    /// Takes a point's speed, and the length of the path up to it.
    pub fn add_point(&mut self, path: Id, point: [f64; 2], speed: f64, length: f64) {
        let road = Rc::make_mut(&mut self.0.entry(path).or_default().2);
        let percentage = ((road.speed + speed) / 2.0).max(LEAST_SPEED);
        let before = road.times.last().copied().unwrap_or(0.0);
        road.times
            .push(before + (length - road.length) * 100.0 / percentage);
        road.points.push(point);
        (road.speed, road.length) = (speed, length);
    }

    pub fn forget_before(&mut self, step: u64) {
        self.0.retain(|_, it| it.0 > step);
    }

    pub fn journey(&self, follower: Follower, here: Vec3, rate: f64) -> Outcome<Journey> {
        let road = self
            .0
            .get(&follower.index)
            .filter(|it| it.2.points.len() >= 2);
        let road = Rc::clone(&road.ok_or("a path needs two points")?.2);
        let turn = unit(follower.orientation, "path_orientation")?;
        Ok(Journey {
            road,
            follower,
            here,
            turn,
            rate,
        })
    }
}

impl Road {
    fn lap(&self) -> f64 {
        self.times[self.times.len() - 1]
    }

    /// A position is from 0 to 1.
    fn time_at(&self, position: f64) -> f64 {
        let place = position.clamp(0.0, 1.0) * (self.times.len() - 1) as f64;
        let index = (place as usize).min(self.times.len() - 2);
        self.times[index] + (self.times[index + 1] - self.times[index]) * (place - index as f64)
    }

    fn point_at(&self, time: f64) -> [f64; 2] {
        let next = self.times.partition_point(|&passed| passed < time);
        let next = next.clamp(1, self.times.len() - 1);
        let share = (time - self.times[next - 1]) / (self.times[next] - self.times[next - 1]);
        let [from, to] = [self.points[next - 1], self.points[next]];
        [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * share)
    }

    /// The same for a time that may be beyond either end.
    fn point_after(&self, time: f64, end_action: f64) -> [f64; 2] {
        let lap = self.lap();
        match end_action {
            RESTART => self.point_at(time.rem_euclid(lap)),
            CONTINUE => {
                let laps = time.div_euclid(lap);
                let [start, end, within] =
                    [0.0, lap, time - laps * lap].map(|at| self.point_at(at));
                [0, 1].map(|axis| within[axis] + laps * (end[axis] - start[axis]))
            }
            REVERSE => self.point_at(lap - (time.rem_euclid(2.0 * lap) - lap).abs()),
            _ => self.point_at(time.max(0.0).min(lap)),
        }
    }
}

impl Journey {
    fn after(&self, steps: f64) -> Vec3 {
        let (road, it) = (&self.road, self.follower);
        let now = road.time_at(it.position);
        let (start, end) = (
            road.point_at(now),
            road.point_after(now + steps * it.speed / it.scale, it.endaction),
        );
        let [x, y] = [0, 1].map(|axis| (end[axis] - start[axis]) * it.scale);
        let [here_x, here_y, cos, sin] =
            [self.here.x, self.here.y, self.turn.x, self.turn.y].map(f64::from);
        point(here_x + x * cos - y * sin, here_y + x * sin + y * cos)
    }

    /// Minus the distance that it has left.
    pub fn progress(&self) -> f32 {
        let it = self.follower;
        let left = if it.speed > 0.0 {
            1.0 - it.position
        } else {
            it.position
        };
        -(left * self.road.length * it.scale.abs()) as f32
    }

    fn target(&self, mover: Mover) -> Target {
        let user = std::ptr::from_ref(self).cast_mut().cast();
        Target {
            mover,
            user,
            ..trueshot_default_target()
        }
    }

    /// It points at the journey, as the next one does.
    pub fn in_steps(&self) -> Target {
        self.target(Some(move_by::<false>))
    }

    pub fn in_seconds(&self) -> Target {
        self.target(Some(move_by::<true>))
    }
}

extern "C" fn move_by<const IN_SECONDS: bool>(user: User, time: f32, place: &mut Vec3) {
    // SAFETY: it is the journey of a thing that outlasts the call.
    let journey: &Journey = unsafe { &*user.cast() };
    *place = journey.after(f64::from(time) * if IN_SECONDS { journey.rate } else { 1.0 });
}
