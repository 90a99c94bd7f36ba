//! Learners of the first format, which had a shorter memory, other weights, and no shots.

use super::columns::{Column, Table};
use super::trails;
use crate::error::{Field, Rule};
use crate::learner::ground::UNKNOWN;
use crate::learner::habit::{OTHER_WEIGHTS, WEIGHTS};
use crate::learner::knowledge::{Knowledge, Pace, SAMPLES};
use crate::learner::recall::{byte, feature};
use crate::math::{Vec3, VecN};
use crate::senses::trail::{Sample, Trail};
use crate::{Error, Float, Learner};
use serde::{Deserialize, Deserializer};

const MOMENTS: usize = 1824;
const FEATURES: usize = 20;
/// It had a bit for each of twice as many cells.
const CELL_BYTES: usize = 2048;
/// What each span counted along the heading, and across it or up.
const SPAN_WEIGHTS: [[f32; 2]; 5] = [[0.4, 2.7], [0.5, 3.5], [1.0, 1.5], [0.6, 0.9], [0.4, 0.6]];
/// Where the oldest span, the run and the height were in a code, and what they counted.
const OTHERS: [(usize, f32); 3] = [(15, 0.25), (18, 0.15), (19, 2.0)];
/// The size of one with f32s in memory, which is how the C ABI saved it.
const BYTES: usize = 63_364;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, bound = "")]
pub(super) struct Seen<T: Float> {
    anchor: Vec3<T>,
    newest: Vec3<T>,
    pace: Pace,
    #[serde(with = "trails")]
    trail: Trail<f32, SAMPLES>,
    ground: Option<f32>,
    lowest: Option<f32>,
    visited: Column<u8, CELL_BYTES>,
    next: u32,
    unbroken: u32,
    places: Table<f32, MOMENTS, 3>,
    habits: Table<u8, MOMENTS, FEATURES>,
    ahead: Column<u8, MOMENTS>,
}

impl<T: Float> Seen<T> {
    /// Out of line, so that only an old file needs the stack for this.
    #[inline(never)]
    pub fn read_into<'de, D: Deserializer<'de>>(
        known: &mut Knowledge<T>,
        value: D,
    ) -> Result<(), D::Error> {
        Option::<Self>::deserialize(value)?
            .iter()
            .for_each(|seen| seen.teach(known));
        Ok(())
    }

    fn teach(&self, known: &mut Knowledge<T>) {
        (known.has_seen, known.anchor, known.newest) = (1, self.anchor, self.newest);
        (known.pace, known.trail) = (self.pace, self.trail);
        known.ground.last = self.ground.unwrap_or(UNKNOWN);
        known.ground.lowest = self.lowest.unwrap_or(UNKNOWN);
        for (cell, count) in known.visits.0.iter_mut().enumerate() {
            *count = u8::from(self.visited.0[cell / 4] >> (cell % 4 * 2) & 3 != 0);
        }
        let oldest_first = (0..MOMENTS).map(|age| (self.next as usize % MOMENTS + age) % MOMENTS);
        let is_empty = |&slot: &usize| self.habits.0.iter().all(|column| column[slot] == 0);
        for (new, old) in oldest_first.skip_while(is_empty).enumerate() {
            let place = VecN([0, 1, 2].map(|axis| self.places.0[axis][old]));
            let read = |index: usize| feature(self.habits.0[index][old]);
            let code = core::array::from_fn(|i| match i.checked_sub(3 * WEIGHTS.len()) {
                None => read(i) * WEIGHTS[i / 3][i % 3] / SPAN_WEIGHTS[i / 3][(i % 3).min(1)],
                Some(other) => match OTHERS.get(other) {
                    Some(&(index, weight)) => read(index) * OTHER_WEIGHTS[other] / weight,
                    // One with no height was standing.
                    None => f32::from(read(FEATURES - 1) == 0.0) * OTHER_WEIGHTS[other],
                },
            });
            known.memory.break_off();
            known.keep(place, &code.map(byte));
            known.memory.ahead[new] = self.ahead.0[old];
        }
        known.memory.unbroken = self.unbroken.min(known.memory.count);
    }
}

impl<V: Copy> Learner<V> {
    /// For the C ABI: one from its bytes in memory, as the first format laid them out.
    #[doc(hidden)]
    pub fn from_first_bytes(bytes: &[u8]) -> Result<Self, Error> {
        Field::Learner.require(bytes.len() >= BYTES, Rule::Damaged)?;
        let rest = &mut Reader(bytes);
        let mut learner = Self::new(rest.float());
        let [up, anchor, newest] = [(); 3].map(|()| rest.vector());
        let [has_up, has_seen] = [(); 2].map(|()| rest.whole());
        (learner.known.up, learner.known.has_up) = (up, has_up);
        let pace = Pace {
            age: rest.float(),
            last_step: rest.float(),
            since_tick: rest.float(),
            idle: rest.float(),
            energy: rest.vector(),
            moving: rest.float(),
        };
        let older = rest.whole() as usize;
        let samples = [(); SAMPLES].map(|()| Sample {
            age: rest.float(),
            offset: rest.vector(),
        });
        let seen = Seen {
            anchor,
            newest,
            pace,
            trail: Trail::of(samples.into_iter().skip(1).take(older)),
            ground: Some(rest.float()),
            lowest: Some(rest.float()),
            visited: Column(rest.take()),
            next: rest.whole(),
            unbroken: rest.whole(),
            places: Table([(); 3].map(|()| core::array::from_fn(|_| rest.float()))),
            habits: Table(core::array::from_fn(|_| rest.take())),
            ahead: Column(rest.take()),
        };
        if has_seen != 0 {
            seen.teach(&mut learner.known);
        }
        Ok(learner)
    }
}

struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    fn take<const N: usize>(&mut self) -> [u8; N] {
        let (first, rest) = self.0.split_first_chunk().unwrap_or((&[0; N], &[]));
        self.0 = rest;
        *first
    }

    fn whole(&mut self) -> u32 {
        u32::from_le_bytes(self.take())
    }

    fn float(&mut self) -> f32 {
        f32::from_le_bytes(self.take())
    }

    fn vector(&mut self) -> Vec3<f32> {
        VecN([(); 3].map(|()| self.float()))
    }
}
