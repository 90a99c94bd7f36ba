//! The moments that a learner remembers: where the player was, and how they had been moving.

use super::Point;
use super::habit::{Code, FEATURES, FRAME_TICKS};
use crate::math::{Lane, VecN};

/// Seconds from one moment to the next. Half of this hits no more often, and remembers half as long.
pub(crate) const TICK: f32 = 0.08;
/// As many as fit in 128 kB, beside as many shots: about three minutes.
pub(crate) const MOMENTS: usize = 2304;

/// A ring, with a column for each number, so that a search through it runs on SIMD.
#[derive(Clone, Copy, PartialEq)]
#[repr(C)]
pub(crate) struct Memory {
    /// The slot that is written next, and how many are filled.
    pub next: u32,
    pub count: u32,
    /// How many moments it has kept since the last teleport or gap.
    pub unbroken: u32,
    pub places: [[f32; MOMENTS]; 3],
    pub habits: [[u8; MOMENTS]; FEATURES],
    /// How many moments follow each one without a break. Zero if it cannot be replayed.
    pub ahead: [u8; MOMENTS],
}

impl Memory {
    pub const EMPTY: Self = Self {
        next: 0,
        count: 0,
        unbroken: 0,
        places: [[0.0; MOMENTS]; 3],
        habits: [[0; MOMENTS]; FEATURES],
        ahead: [0; MOMENTS],
    };

    pub fn push(&mut self, place: Point, habit: &Code) {
        let slot = self.next as usize % MOMENTS;
        for (column, value) in self.places.iter_mut().zip(place.0) {
            column[slot] = value;
        }
        for (column, &value) in self.habits.iter_mut().zip(habit) {
            column[slot] = value;
        }
        // A moment's frame comes from the moments before it. The first of a run have none, and nor
        // have the oldest, now that this slot is taken.
        let led_here = (self.unbroken as usize)
            .saturating_sub(FRAME_TICKS)
            .min(u8::MAX.into());
        let (before, wrapped) = self.ahead.split_at_mut(slot);
        let unwrapped = slot.min(led_here);
        let first_wrapped = wrapped.len() - (led_here - unwrapped);
        for counts in [
            &mut before[slot - unwrapped..],
            &mut wrapped[first_wrapped..],
        ] {
            counts
                .iter_mut()
                .for_each(|count| *count = count.saturating_add(1));
        }
        for oldest in slot..=slot + FRAME_TICKS {
            self.ahead[oldest % MOMENTS] = 0;
        }
        self.next = ((slot + 1) % MOMENTS) as u32;
        self.count = self.len().min(MOMENTS - 1) as u32 + 1;
        self.unbroken = self.unbroken.saturating_add(1);
    }

    pub fn len(&self) -> usize {
        (self.count as usize).min(MOMENTS)
    }

    pub fn break_off(&mut self) {
        self.unbroken = 0;
    }

    /// Measures every place from a new anchor.
    pub fn shift(&mut self, anchor: Point) {
        for (column, by) in self.places.iter_mut().zip(anchor.0) {
            column.iter_mut().for_each(|value| *value -= by);
        }
    }

    /// Slots count on round the ring, for up to one more lap.
    #[inline(always)]
    pub fn place(&self, slot: usize) -> Point {
        let slot = if slot < MOMENTS { slot } else { slot - MOMENTS };
        let [x, y, z] = &self.places;
        VecN([x[slot], y[slot], z[slot]])
    }

    /// From a moment's place to the place some `ticks` before it.
    #[inline(always)]
    pub fn offset_before(&self, slot: usize, ticks: usize) -> Point {
        self.place(slot + MOMENTS - ticks) - self.place(slot)
    }

    /// From the newest moment, or else the first of this run.
    #[inline(always)]
    pub fn place_ticks_ago(&self, ticks: u32) -> Point {
        let ticks = ticks.min(self.unbroken.saturating_sub(1));
        self.place(self.next as usize % MOMENTS + MOMENTS - 1 - ticks as usize)
    }

    /// Where the player was `time` before the newest moment, or else at the start of this run.
    pub fn place_before(&self, time: f32) -> Option<Point> {
        let known = self.unbroken.checked_sub(1)?.min(u8::MAX.into());
        let ticks = (time * (1.0 / TICK)).within(0.0, known as f32);
        let slot = self.next as usize % MOMENTS + MOMENTS - 1 - ticks as usize;
        Some(
            self.place(slot)
                .lerp(self.place(slot - 1), ticks - f32::from(ticks as u8)),
        )
    }

    /// From a moment's place to where the player was `time` later. Past all that is known, they go
    /// straight on.
    #[inline(always)]
    pub fn offset_after(&self, slot: usize, time: f32) -> Point {
        let ticks = time * (1.0 / TICK);
        let whole = ticks.at_most(f32::from(self.ahead[slot]) - 1.0) as u8;
        let from = slot + usize::from(whole);
        self.place(from)
            .lerp(self.place(from + 1), ticks - f32::from(whole))
            - self.place(slot)
    }

    #[inline(always)]
    pub fn habit(&self, slot: usize) -> Code {
        let mut code = [0; FEATURES];
        for feature in 0..FEATURES {
            code[feature] = self.habits[feature][slot];
        }
        code
    }
}
