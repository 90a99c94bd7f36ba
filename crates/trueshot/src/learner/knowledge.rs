//! All that a learner knows of a player, and how each position adds to it.

use super::Point;
use super::edges::Edges;
use super::ground::{self, Ground};
use super::habit::{Code, Footing, Habit, LONG_AGO, Up};
use super::memory::{Memory, TICK};
use super::reactions::Reactions;
use super::tally::Tally;
use super::visits::{Cell, Visits};
use crate::error::{Field, Rule};
use crate::math::{Lane, Vec3, VecN, Wide};
use crate::senses::trail::{Trail, time_since_newest};
use crate::{Axis, Error, Float};
use core::fmt;

/// The trail covers at least the 0.6 s that a habit describes closely.
pub(crate) const SAMPLES: usize = 64;
const SPACING: f32 = 0.01;
/// Seconds that the top speed is allowed on top of each step, for noise.
const JITTER: f64 = 0.03;
/// One who has stood still is allowed that time too, up to this much, so that a hop to the next tile
/// is a move.
const LONGEST_HOP: f64 = 0.25;
/// A step is a gap if it is longer than the first, and also several times the last step, or longer
/// than the second in any case.
const GAP: f64 = 0.5;
const LONGEST_STEP: f64 = 2.5;
/// After this many seconds of standing still it stops remembering, so that an idle player keeps
/// their habits.
const IDLE: f32 = 5.0;
/// The usual speed is the mean over about this many seconds of movement.
const SPEED_MEMORY: f32 = 120.0;
/// The anchor is moved once it is this many seconds of travel away, before an f32 gets too coarse.
const ANCHOR_RANGE: f32 = 500.0;
/// Longer lengths could not be squared and summed in an f32.
const LARGEST: f64 = 1e15;

#[derive(Clone, Copy, PartialEq)]
#[repr(C)]
pub(crate) struct Knowledge<T> {
    pub max_speed: T,
    /// As they were given, if `has_up` and `has_bounds` are not zero.
    pub up: Vec3<T>,
    pub bounds: [Vec3<T>; 2],
    /// What remembered places are measured from.
    pub anchor: Vec3<T>,
    pub newest: Vec3<T>,
    pub has_up: u32,
    pub has_bounds: u32,
    pub has_seen: u32,
    pub pace: Pace,
    pub trail: Trail<f32, SAMPLES>,
    pub ground: Ground,
    pub edges: Edges,
    pub visits: Visits,
    pub memory: Memory,
    pub reactions: Reactions,
    pub tally: Tally,
}

/// The learner's clocks, and how fast the player goes.
#[derive(Clone, Copy, Default, PartialEq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
#[repr(C)]
pub(crate) struct Pace {
    /// Seconds: the newest position's age, and the step that led to it.
    pub age: f32,
    pub last_step: f32,
    /// Seconds since the last moment was remembered, and since the player last moved.
    pub since_tick: f32,
    pub idle: f32,
    /// The mean squared velocity along each axis, and the seconds of movement that it covers.
    pub energy: Point,
    pub moving: f32,
}

/// From one position to the next.
#[derive(Clone, Copy)]
pub(super) enum Step {
    Moved {
        by: Point,
        elapsed: f32,
    },
    Teleport,
    /// Nothing was seen for a while.
    Gap,
}

impl<T: Float> Knowledge<T> {
    #[inline(always)]
    pub fn new(max_speed: T) -> Self {
        Self {
            max_speed,
            up: VecN::ZERO,
            bounds: [VecN::ZERO; 2],
            anchor: VecN::ZERO,
            newest: VecN::ZERO,
            has_up: 0,
            has_bounds: 0,
            has_seen: 0,
            pace: Pace::default(),
            trail: Trail::ONE_SAMPLE,
            ground: Ground::UNKNOWN,
            edges: Edges::UNKNOWN,
            visits: Visits::NONE,
            memory: Memory::EMPTY,
            reactions: Reactions::NONE,
            tally: Tally::NEW,
        }
    }

    pub fn check(&self) -> Result<(), Error> {
        Field::MaxSpeed.positive(self.max_speed)?;
        Field::Up.require(
            self.has_up == 0 || !Field::Up.vector(self.up)?.is_zero(),
            Rule::NotZero,
        )?;
        if self.has_bounds != 0 {
            let [min, max] = self.bounds.map(|corner| Field::Bounds.vector(corner));
            let size = max?.widen() - min?.widen();
            Field::Bounds.require(size.0.iter().all(|&side| side >= 0.0), Rule::Ordered)?;
        }
        Ok(())
    }

    /// There is no step for the first position, or for one that is no newer than the last.
    pub(super) fn observe(
        &mut self,
        position: Vec3<T>,
        age: T,
        dt: T,
    ) -> Result<Option<Step>, Error> {
        self.check()?;
        let position = Field::Position.vector(position)?;
        let age = Field::Age.not_negative(age)?.widen();
        let dt = Field::Dt.not_negative(dt)?.widen();
        Field::Position.require(
            position.widen().squared() <= LARGEST * LARGEST,
            Rule::TooLarge,
        )?;
        Field::Age.require(age <= LARGEST, Rule::TooLarge)?;

        if self.has_seen == 0 {
            (self.has_seen, self.pace.age) = (1, age as f32);
            (self.anchor, self.newest) = (position, position);
            return Ok(None);
        }
        let moved = position.widen() - self.newest.widen();
        let newest_age = f64::from(self.pace.age);
        let elapsed = time_since_newest(newest_age, dt, f64::from(age as f32), moved.is_zero());
        let Some(elapsed) = elapsed else {
            self.pace.age = (newest_age + dt).at_most(LARGEST) as f32;
            return Ok(None);
        };
        (self.newest, self.pace.age) = (position, age as f32);
        Ok(Some(self.step(moved, elapsed)))
    }

    fn step(&mut self, moved: Wide, elapsed: f64) -> Step {
        let last_step = f64::from(core::mem::replace(
            &mut self.pace.last_step,
            elapsed.at_most(LARGEST) as f32,
        ));
        let is_gap = elapsed > (4.0 * last_step).within(GAP, LONGEST_STEP);
        let seconds = elapsed + JITTER + f64::from(self.pace.idle).at_most(LONGEST_HOP);
        let furthest = self.max_speed.widen() * seconds;
        if is_gap || moved.squared() > furthest * furthest {
            self.trail = Trail::ONE_SAMPLE;
            self.pace.since_tick = 0.0;
            self.memory.break_off();
            self.ground.leave();
            return if is_gap { Step::Gap } else { Step::Teleport };
        }
        let (by, elapsed) = (Point::narrow(moved), elapsed as f32);
        self.trail.add(by, elapsed, SPACING);
        self.pace.add(by, elapsed);
        if self.has_up != 0 {
            let (here, up, speed) = (self.here(), self.vertical(), self.usual_speed());
            self.ground.follow(&self.trail, here, up, speed);
        }
        self.pace.since_tick = (self.pace.since_tick + elapsed).at_most(LONGEST_STEP as f32 + TICK);
        while self.pace.since_tick >= TICK {
            self.pace.since_tick -= TICK;
            if self.pace.idle < IDLE {
                self.remember(self.pace.since_tick);
            }
        }
        Step::Moved { by, elapsed }
    }

    /// Keeps the moment that was `age` seconds before the newest position.
    fn remember(&mut self, age: f32) {
        let (far, up, speed) = (self.here(), self.vertical(), self.usual_speed());
        if far.length() > ANCHOR_RANGE * speed {
            self.anchor = self.newest;
            self.memory.shift(far);
            self.edges.shift(far);
            self.ground.shift(far.dot(up));
        }
        let place = self.here() + self.trail.offset_at(age);
        self.keep(place, &self.habit(age, TICK).code);
    }

    pub fn keep(&mut self, place: Point, habit: &Code) {
        self.memory.push(place, habit);
        self.visits.add(self.cell(place));
        self.edges
            .visit(&self.memory, self.vertical(), self.usual_speed());
    }

    /// Of the moment `age` before the newest position, which is `since_tick` after the last one
    /// remembered.
    pub(super) fn habit(&self, age: f32, since_tick: f32) -> Habit {
        let up = self.frame_up();
        let here = self.here();
        let offset_at = |before: f32| self.trail.offset_at(age + before);
        let footing = Footing {
            height: (self.ground).height_of((here + offset_at(0.0)).dot(up.axis)),
            is_standing: self.has_up == 0 || self.ground.is_standing != 0,
        };
        let long_ago = self.memory.place_before(LONG_AGO - since_tick);
        let long_ago = long_ago.unwrap_or(here) - here;
        Habit::new(offset_at, long_ago, footing, up, self.usual_speed())
    }

    pub(super) fn frame_up(&self) -> Up {
        Up {
            axis: self.vertical(),
            is_given: self.has_up != 0,
        }
    }

    /// The newest position.
    pub(super) fn here(&self) -> Point {
        Point::narrow(self.newest.widen() - self.anchor.widen())
    }

    /// Over the last tick.
    pub(super) fn velocity(&self) -> Point {
        self.trail.offset_at(TICK) / -TICK
    }

    /// From the newest position to where they were `age` before it, or else at the start of this run.
    pub(super) fn offset_before(&self, age: f32) -> Point {
        let span = self.trail.span();
        let remembered = (age > span).then(|| self.memory.place_before(age - self.pace.since_tick));
        match remembered.flatten() {
            Some(place) => place - self.here(),
            None => self.trail.offset_at(age.at_most(span)),
        }
    }

    /// Up, or else the axis that the player moves along least.
    pub(super) fn vertical(&self) -> Point {
        let [x, y, z] = self.pace.energy.0;
        if self.has_up != 0 {
            Point::narrow(self.up.widen().normalize().0)
        } else if z <= x && z <= y {
            VecN([0.0, 0.0, 1.0])
        } else if y <= x {
            VecN([0.0, 1.0, 0.0])
        } else {
            VecN([1.0, 0.0, 0.0])
        }
    }

    /// The heights, from the player's, of the lowest floor and of the one that a jump lands on.
    pub(super) fn floors(&self) -> [f32; 2] {
        let height = self.here().dot(self.vertical());
        self.ground
            .floors(height, self.slope())
            .map(|floor| floor - height)
    }

    pub(super) fn slope(&self) -> Option<f32> {
        ground::slope(&self.trail, self.vertical())
    }

    /// Whether they have never moved along this axis.
    pub(super) fn is_unused(&self, axis: Axis) -> bool {
        self.pace.energy.0[axis as usize] == 0.0
    }

    /// One for each axis that they have moved along, and zero for the others.
    pub(super) fn used_axes(&self) -> Point {
        VecN(self.pace.energy.0.map(|energy| f32::from(energy > 0.0)))
    }

    /// The scale of every speed that it compares, so that the game's units do not matter.
    pub(super) fn usual_speed(&self) -> f32 {
        let [x, y, z] = self.pace.energy.0;
        (x + y + z).root().at_least(1.0 / LARGEST as f32)
    }

    pub(super) fn cell(&self, place: Point) -> Cell {
        Cell::of(self.anchor.widen() + place.widen(), self.max_speed.widen())
    }
}

impl Pace {
    fn add(&mut self, moved: Point, elapsed: f32) {
        if moved.is_zero() {
            self.idle = (self.idle + elapsed).at_most(IDLE);
            return;
        }
        self.idle = 0.0;
        let moving = (self.moving + elapsed).at_most(SPEED_MEMORY);
        let squares = VecN((moved / elapsed).0.map(|speed| speed * speed));
        let energy = self.energy.lerp(squares, elapsed / moving);
        if energy.finite() {
            self.energy = energy;
            self.moving = moving;
        }
    }
}

impl<T: fmt::Debug> fmt::Debug for Knowledge<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [min, max] = &self.bounds;
        f.debug_struct("Learner")
            .field("max_speed", &self.max_speed)
            .field("up", &(self.has_up != 0).then_some(&self.up.0))
            .field(
                "bounds",
                &(self.has_bounds != 0).then_some([&min.0, &max.0]),
            )
            .field("newest", &(self.has_seen != 0).then_some(&self.newest.0))
            .finish_non_exhaustive()
    }
}
