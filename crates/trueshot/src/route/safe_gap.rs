//! The rule that keeps vehicles from touching.
//!
//! Had two both braked straight ahead, they would be `gap(t)` apart at each later time. Each may
//! shift its own braking toward the other by half of what that gap has to spare. So whatever both
//! choose, both can still brake with no touch.

use super::traffic::{Neighbour, Others};
use crate::math::{Lane, Wide};
use crate::{Float, Vehicle};

/// A braking is checked in this many straight pieces.
const PIECES: u32 = 4;
/// On the same road, only this many seconds of it count, since a racing car's would run far off the road. Lanes see to the rest.
const IN_LANE: f64 = 0.7;
/// It does not stop where one that never brakes would come within this many seconds.
const RUNS_ON: f64 = 2.0;
/// The room that is always left between two, as a share of their radii.
pub const MARGIN: f64 = 0.03;

impl<V: Copy, T: Float> Vehicle<V, T> {
    pub(super) fn seconds_to_stop(&self) -> f64 {
        self.braking()
            .map_or(0.0, |braking| self.speed.widen() / braking)
    }

    /// By how much its move from `before` takes more than its half of the room to a neighbour.
    pub(super) fn trespass(
        &self,
        others: &Others<'_, T>,
        before: &Self,
        margin: f64,
        dt: f64,
    ) -> f64 {
        let [old, new] = [before, self].map(|it| Braking {
            velocity: it.heading() * it.speed.widen(),
            seconds: it.seconds_to_stop(),
        });
        let (stride, clearance) = (self.place() - before.place(), self.clearance.widen());
        let mut worst = 0.0;
        if self.speed == T::ZERO && stride.is_zero() {
            return worst;
        }
        let own_stop = old.seconds.at_least(new.seconds + dt);
        let sweep = (stride + new.after(own_stop))
            .length()
            .at_least(old.after(own_stop).length());
        others.near(
            before.place(),
            2.0 * (clearance + sweep),
            own_stop + RUNS_ON,
            &mut |other: &Neighbour<T>, offset| {
                let offset = offset.flatten(self.ignored);
                let theirs = Braking {
                    velocity: other.velocity.widen().flatten(self.ignored),
                    seconds: other.stops_in().map_or(f64::MAX, T::widen),
                };
                let pace = theirs.velocity.squared().root();
                let needed = (clearance + other.radius.widen()) * (1.0 + margin);
                let mut seconds = other
                    .stops_in()
                    .map_or(own_stop + RUNS_ON, |it| own_stop.at_least(it.widen()));
                let clear = needed + 2.0 * sweep + pace * theirs.seconds.at_most(seconds);
                if offset.squared() > clear * clear {
                    return;
                }
                if others.is_in_a_lane(other, offset) {
                    seconds = seconds.at_most(IN_LANE + dt);
                } else if other.stops_in().is_none() && pace > 0.0 {
                    // Braking is no refuge from it, so a move will do that gets clear, or leaves more room than braking.
                    let room =
                        |start: Wide, own: &Braking| own.nearest(offset - start, &theirs, seconds);
                    let cruise = Braking {
                        seconds: f64::MAX,
                        ..new
                    };
                    let start = stride - theirs.after(dt);
                    let best = room(start, &new).at_least(room(start, &cruise));
                    worst = worst.at_least(needed.at_most(room(Wide::ZERO, &old)) - best);
                    return;
                }
                let at = |piece: u32| {
                    let time = (seconds - dt) * f64::from(piece) / f64::from(PIECES);
                    let braked = old.after(dt + time);
                    (
                        offset + theirs.after(dt + time) - braked,
                        stride + new.after(time) - braked,
                    )
                };
                let mut last = at(0);
                for next in (1..=PIECES).map(at) {
                    let nearest = nearest_between(last.0, next.0);
                    let toward =
                        nearest * (1.0 / nearest.squared().root().at_least(f64::MIN_POSITIVE));
                    for (gap, shift) in [last, next] {
                        worst = worst.at_least(
                            shift.dot(toward) - 0.5 * (gap.dot(toward) - needed).at_least(0.0),
                        );
                    }
                    last = next;
                }
            },
        );
        worst
    }
}

/// A steady braking to a stop, straight ahead.
struct Braking {
    velocity: Wide,
    seconds: f64,
}

impl Braking {
    /// The least gap to `other`, which starts at `offset`, within `seconds`.
    fn nearest(&self, offset: Wide, other: &Self, seconds: f64) -> f64 {
        let gap = |piece: u32| {
            let time = seconds * f64::from(piece) / f64::from(2 * PIECES);
            offset + other.after(time) - self.after(time)
        };
        (0..2 * PIECES)
            .map(|it| nearest_between(gap(it), gap(it + 1)).length())
            .fold(f64::MAX, Lane::at_most)
    }

    fn after(&self, time: f64) -> Wide {
        let time = time.at_most(self.seconds);
        self.velocity
            * if time > 0.0 {
                time * (1.0 - 0.5 * time / self.seconds)
            } else {
                0.0
            }
    }
}

fn nearest_between(from: Wide, to: Wide) -> Wide {
    let moved = to - from;
    let share = if moved.is_zero() {
        0.0
    } else {
        -from.dot(moved) / moved.squared()
    };
    from + moved * share.within(0.0, 1.0)
}
