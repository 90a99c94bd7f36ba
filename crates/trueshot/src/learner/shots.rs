//! The shots in the air, which a learner follows to see how they end.

use super::Point;
use super::knowledge::{Knowledge, Step};
use super::stance::Stance;
use super::tally::MODELS;
use crate::Float;
use crate::math::{Lane, VecN};
use core::cell::Cell;

/// With more than this many in the air, it follows only some, which teach it as much.
pub(crate) const IN_THE_AIR: usize = 16;
/// A shot that has not got to the player in this many times its flight never will.
const OVERDUE: f32 = 4.0;

/// A miss by up to this many radii earns a model something, which tells them apart sooner than hits do.
const NEAR: f32 = 1.4;

pub(crate) type InTheAir = Cell<[Airborne]>;

/// A flight as the parabola that is right at the launch and where it gets to the player.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
#[repr(C)]
pub(crate) struct Path {
    /// From the player.
    pub origin: Point,
    pub velocity: Point,
    /// Its mean acceleration.
    pub bend: Point,
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
#[repr(C)]
pub(crate) struct Airborne {
    /// From where the player was when it was fired.
    pub(super) path: Path,
    /// Seconds from its launch: to about where the player would be, which is zero for no shot, to
    /// the terrain, and to the player's newest position.
    pub(super) flight: f32,
    pub(super) stop: f32,
    pub(super) time: f32,
    /// How far the player has moved since it was fired, and in how many seconds.
    pub(super) moved: Point,
    pub(super) elapsed: f32,
    /// Their mean velocity until it was level with them, or so far.
    pub(super) went: Point,
    pub(super) radius: f32,
    /// By the futures alone.
    pub(super) chance: f32,
    pub(super) has_hit: u32,
    pub(super) stance: Stance,
    /// The mean velocity that each model would have led them by.
    pub(super) bets: [Point; MODELS],
}

impl Path {
    #[inline]
    pub fn at(&self, time: f32) -> Point {
        self.origin + (self.velocity + self.bend * (time / 2.0)) * time
    }

    /// The same kind of flight, to `place` after `time`.
    pub fn turned_to(&self, place: Point, time: f32) -> Self {
        let velocity = self.velocity + (place - self.at(time)) / time;
        Self { velocity, ..*self }
    }

    pub fn speed_at(&self, time: f32) -> f32 {
        (self.velocity + self.bend * time).length()
    }
}

impl Airborne {
    pub const NONE: Self = Self {
        path: Path {
            origin: VecN::ZERO,
            velocity: VecN::ZERO,
            bend: VecN::ZERO,
        },
        flight: 0.0,
        stop: 0.0,
        time: 0.0,
        moved: VecN::ZERO,
        elapsed: 0.0,
        went: VecN::ZERO,
        radius: 0.0,
        chance: 0.0,
        has_hit: 0,
        stance: Stance::NONE,
        bets: [VecN::ZERO; MODELS],
    };

    /// It is not followed if there is no room, or if its numbers have overflowed.
    pub(super) fn join(self, in_the_air: &InTheAir) {
        let mut slots = in_the_air.as_slice_of_cells().iter();
        let slot = slots.find(|slot| !slot.get().is_flying());
        if let Some(slot) = slot.filter(|_| self.is_sound()) {
            slot.set(self);
        }
    }

    pub fn is_sound(&self) -> bool {
        let numbers = [
            self.flight,
            self.stop,
            self.time,
            self.elapsed,
            self.radius,
            self.chance,
        ];
        let vectors = [
            self.path.origin,
            self.path.velocity,
            self.path.bend,
            self.moved,
            self.went,
        ];
        numbers.iter().all(|it| it.finite())
            && vectors.iter().chain(&self.bets).all(|it| it.finite())
            && self.stance.is_sound()
    }

    pub fn is_flying(&self) -> bool {
        self.flight > 0.0
    }

    /// The seconds since it was fired.
    pub fn age(&self) -> f32 {
        self.elapsed
    }

    /// Where it will pass, from the player, and in how many seconds from their newest position.
    pub(super) fn passing(&self) -> (Point, f32) {
        let due = self.due();
        (self.path.at(due) - self.moved, due - self.time)
    }

    /// From 1 for a bet that was just right, to 0 for one that was not even near.
    fn points_for(&self, bet: Point) -> f32 {
        let arrival = (self.path.velocity + self.path.bend * self.flight)
            .normalize()
            .0;
        let miss = (bet - self.went).across(arrival).length() * self.elapsed / (NEAR * self.radius);
        (1.0 - miss * miss).at_least(0.0)
    }

    /// Its flight time to as far off as the player now is.
    fn due(&self) -> f32 {
        let range = |point: Point| (point - self.path.origin).length();
        let further = range(self.moved) - range(self.path.at(self.flight));
        self.flight + further / self.path.speed_at(self.flight)
    }

    /// Whether it has gone by. Within a step, the shot and the player both go straight.
    fn fly(&mut self, by: Point, elapsed: f32) -> bool {
        let (start, moved) = (self.time, self.moved);
        let apart = |time: f32| self.path.at(time) - (moved + by * ((time - start) / elapsed));
        let [from, to] = [start.at_least(0.0), (start + elapsed).at_most(self.stop)];
        if from < to {
            let (first, change) = (apart(from), apart(to) - apart(from));
            let part = (-first.dot(change) / change.squared()).within(0.0, 1.0);
            let is_touching = (first + change * part).squared() <= self.radius * self.radius;
            self.has_hit |= u32::from(is_touching);
        }
        self.time += elapsed;
        self.elapsed += elapsed;
        self.moved = moved + by;
        let due = self.due();
        if start < due {
            let past = (self.time - due).at_least(0.0);
            self.went = (self.moved - by * (past / elapsed)) / (self.elapsed - past);
        }
        let gone = due + self.radius / self.path.speed_at(self.flight);
        !(self.time.is_lt(gone) && self.time.is_lt(OVERDUE * self.flight))
    }
}

impl<T: Float> Knowledge<T> {
    /// Moves the shots on, and learns from those that end. The rest stay first, and in order.
    pub(super) fn follow(&mut self, shots: &mut [Airborne; IN_THE_AIR], step: Step) {
        let (mut next_in, mut kept) = (f32::MAX, 0);
        for i in 0..IN_THE_AIR {
            if !shots[i].is_flying() {
                break;
            }
            let mut shot = core::mem::replace(&mut shots[i], Airborne::NONE);
            match step {
                Step::Moved { by, elapsed } if !shot.fly(by, elapsed) => {
                    next_in = next_in.at_most(shot.due() - shot.time);
                    (shots[kept], kept) = (shot, kept + 1);
                }
                Step::Moved { .. } => {
                    self.tally.score(shot.bets.map(|bet| shot.points_for(bet)));
                    self.tally.count(shot.chance, shot.has_hit != 0);
                    self.reactions.push(
                        &shot.stance,
                        shot.stance.dodge(shot.went),
                        shot.has_hit != 0,
                    );
                }
                Step::Teleport => self.tally.count(shot.chance, shot.has_hit != 0),
                // A hit may be why they were lost. Of the other shots, nothing can be said.
                Step::Gap if shot.has_hit != 0 => self.tally.count(shot.chance, true),
                Step::Gap => {}
            }
        }
        self.reactions.next_shot_in = next_in;
        match step {
            Step::Moved { elapsed, .. } => self.tally.wait(elapsed),
            Step::Teleport => self.tally.count_teleport(),
            Step::Gap => {}
        }
    }
}
