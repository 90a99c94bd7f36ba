//! Futures that replay what followed a remembered moment: one with the same habit, turned to the
//! present heading, or one in the same place.

use super::Point;
use super::correction::{self, Row};
use super::future::{Future, Futures, Way};
use super::ground::NO_FLOOR;
use super::habit::{FRAME_TICKS, Frame, STANDING};
use super::memory::{MOMENTS, Memory, TICK};
use super::moment::Moment;
use super::recall::{self, Distances, Match, Ring};
use crate::Float;
use crate::math::{Lane, VecN, widely};

/// The futures of each kind. More would hit a little more often, and take longer.
pub(super) const HABITS: usize = 64;
pub(super) const PLACES: usize = 8;
/// A moment counts as this share less alike for each second of its age, so that a new style takes
/// over.
const FADING: f32 = 0.002;
/// The ridge of the correction, as a share of the distance to the least alike habit.
const RIDGE: f32 = 0.8;
/// A replay is stretched to the present speed. This share of the usual speed is added to both
/// first, so that one from a standstill is not blown up.
const STRETCH_FROM: f32 = 2.0;
/// What is left of the difference from a replay's first velocity fades at this rate a second.
const FADE: f32 = 0.8;
/// A replay that ended on the ground is put on the present ground, from within this many seconds of
/// travel.
const SNAP: f32 = 0.3;
/// The weight of the very same place, beside 1 for the most alike habit.
const PLACE_WEIGHT: f32 = 1.1;
/// In comparing places, a difference in velocity counts as this many seconds of it.
const VELOCITY_SECONDS: f32 = 1.0;
/// Places further apart than this, in squared seconds of travel, are different places.
const SAME_PLACE: f32 = 0.6;
/// The seconds in which the player comes onto a remembered route.
const MERGING: f32 = 3.5;
/// How many places are compared at once.
const PACK: usize = 16;
/// The shortest replay that is of use, in seconds.
const SHORTEST: f32 = 0.3;

#[derive(Clone, Copy, Debug)]
pub(super) struct Replay {
    slot: usize,
    /// What each axis of the old movement becomes.
    turned: [Point; 3],
    /// The present velocity less the replay's first.
    faster: Point,
    /// It moves aside by this much, at this share of it a second.
    aside: Point,
    settling: f32,
}

impl Replay {
    #[inline(always)]
    pub fn offset_at(&self, memory: &Memory, time: f32) -> Point {
        self.turn(memory.offset_after(self.slot, time))
            + self.faster * (time / (1.0 + FADE * time))
            + self.aside * (time * self.settling).at_most(1.0)
    }

    #[inline(always)]
    fn turn(&self, VecN([x, y, z]): Point) -> Point {
        self.turned[0] * x + self.turned[1] * y + self.turned[2] * z
    }
}

impl<T: Float> Moment<'_, T> {
    pub fn replay_habits(&self, most: usize, like: Future, futures: &mut Futures) {
        let (memory, ticks) = (&self.known.memory, self.ticks());
        let room = &mut [Match::NONE; MOMENTS];
        let ring = Ring {
            columns: &memory.habits,
            next: memory.next as usize,
            count: memory.len(),
        };
        let distances = Distances::new(
            &ring,
            &self.habit.code,
            FADING * TICK,
            Some((&memory.ahead, ticks)),
        );
        let matches = distances.nearest(most, room);
        let Some(last) = matches.last() else { return };

        let start = futures.len();
        let mut rows = [Row::EMPTY; HABITS];
        for (row, (found, weight)) in rows.iter_mut().zip(recall::weighed(matches)) {
            let replay = self.turned_to_now(found.slot());
            let end = replay.offset_at(memory, self.seconds);
            *row = Row::new(&memory.habit(found.slot()), &self.habit.code, end);
            futures.push(Future {
                way: Way::Replay(replay),
                end,
                weight,
                unlike: found.unlikeness(),
                ..like
            });
        }
        let effects = correction::effects(&rows[..matches.len()], RIDGE * last.distance());
        for (future, effect) in futures[start..].iter_mut().zip(effects) {
            if let Way::Replay(replay) = &mut future.way {
                replay.aside = self.landed(replay.slot, future.end - effect) - future.end;
                future.end = future.end + replay.aside;
            }
        }
    }

    #[inline(always)]
    fn turned_to_now(&self, slot: usize) -> Replay {
        let (memory, now) = (&self.known.memory, &self.habit.frame);
        let (near, far) = (
            memory.offset_before(slot, 1),
            memory.offset_before(slot, FRAME_TICKS),
        );
        let then = Frame::new(near, far, self.up);
        let least = STRETCH_FROM * self.speed;
        let stretch =
            (self.velocity.dot(now.ahead) + least) / (least - near.dot(then.ahead) / TICK);
        let [ahead, side] = [now.ahead * stretch, now.side * stretch];
        let turn = |axis: usize| {
            ahead * then.ahead.0[axis] + side * then.side.0[axis] + now.up * then.up.0[axis]
        };
        let turned = [turn(0), turn(1), turn(2)];
        let mut replay = Replay {
            slot,
            turned,
            faster: self.velocity,
            aside: VecN::ZERO,
            settling: 1.0 / self.seconds,
        };
        replay.faster = self.velocity + replay.turn(near) / TICK;
        replay
    }

    /// Where a replay ends, if it lands as the player did then.
    #[inline(always)]
    fn landed(&self, slot: usize, end: Point) -> Point {
        let memory = &self.known.memory;
        let ticks = ((self.seconds / TICK + 0.5) as u8).min(memory.ahead[slot]);
        let stood = memory.habits[STANDING][(slot + usize::from(ticks)) % MOMENTS] > 128;
        let gap = self.landing - end.dot(self.up.axis);
        let lands = stood && self.landing != NO_FLOOR && gap.abs() < SNAP * self.speed;
        end + self.up.axis * if lands { gap } else { 0.0 }
    }

    /// Players keep to the same routes.
    pub fn replay_places(&self, like: Future, futures: &mut Futures) {
        let memory = &self.known.memory;
        let room = &mut [Match::NONE; MOMENTS];
        for found in self.same_places(room) {
            let replay = Replay {
                slot: found.slot(),
                turned: [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]].map(VecN),
                faster: self.velocity + memory.offset_before(found.slot(), 1) / TICK,
                aside: memory.place(found.slot()) - self.here,
                settling: 1.0 / MERGING,
            };
            let likeness = 1.0 - found.distance() / SAME_PLACE;
            futures.push(Future {
                way: Way::Replay(replay),
                end: replay.offset_at(memory, self.seconds),
                weight: PLACE_WEIGHT * likeness * likeness,
                ..like
            });
        }
    }

    /// The moments at which they were about here, and going about this way.
    fn same_places<'a>(&self, room: &'a mut [Match; MOMENTS]) -> &'a [Match] {
        let (memory, ticks) = (&self.known.memory, self.ticks());
        let [x, y, z] = &memory.places;
        let per_speed = 1.0 / self.speed;
        let mut count = 0;
        widely(
            #[inline(always)]
            || {
                // The first slot's tick began at the ring's other end, so it is left out.
                for start in (1..memory.len().min(MOMENTS - PACK + 1)).step_by(PACK) {
                    let mut sums = [0.0_f32; PACK];
                    for (axis, column) in [x, y, z].into_iter().enumerate() {
                        let (place, moved) = (self.here.0[axis], self.velocity.0[axis] * TICK);
                        let (now, before) =
                            (&column[start..][..PACK], &column[start - 1..][..PACK]);
                        for i in 0..PACK {
                            let apart = (now[i] - place) * per_speed;
                            let faster = (now[i] - before[i] - moved)
                                * (per_speed * VELOCITY_SECONDS / TICK);
                            sums[i] += apart * apart + faster * faster;
                        }
                    }
                    if sums
                        .iter()
                        .fold(false, |any, &sum| any | (sum < SAME_PLACE))
                    {
                        for (slot, sum) in (start..).zip(sums) {
                            room[count] = Match::new(sum, slot);
                            count +=
                                usize::from((sum < SAME_PLACE) & (memory.ahead[slot] >= ticks));
                        }
                    }
                }
            },
        );
        recall::nearest(&mut room[..count], PLACES)
    }

    /// How many ticks a replay must have.
    fn ticks(&self) -> u8 {
        ((self.seconds.at_least(SHORTEST) / TICK) as u8).saturating_add(1)
    }
}
