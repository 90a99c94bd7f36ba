//! The damage that is on its way to one target.

use super::LARGEST;
use crate::math::{Lane, Wide};

const ROOM: usize = 8;
/// A shot that has not shown in its target's health by this many seconds after it was due, has missed.
const OVERDUE: f64 = 0.1;
/// A shot has landed once this share of it shows, so that rounding leaves no sliver to count as a miss.
const WHOLE: f64 = 0.9;
/// Each miss but the first halves what the shots in the air count for, up to this miss rate. Each hit
/// takes off this much.
const MOST_MISS_RATE: f64 = 0.95;
const HIT_CREDIT: f64 = 0.25;

/// Where a shot counts on finding its target, and by how much that may be out.
pub(crate) type Meeting = Option<(Wide, f64)>;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
struct Entry {
    damage: f64,
    /// The seconds until it counts as a miss.
    expires_in: f64,
    meeting: Meeting,
    /// The target is no longer heading for that.
    is_astray: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
#[repr(C)]
pub(crate) struct Ledger {
    /// From 0 to 1: how much shots have lately missed.
    miss_rate: f64,
    total: f64,
    /// The first to expire comes first. Those that are not in use come last, and have no damage.
    entries: [Entry; ROOM],
}

impl Ledger {
    /// The bytes at its start that most frames read.
    pub const OFTEN_READ: usize = 3 * size_of::<Entry>();

    #[inline]
    pub fn total(&self) -> f64 {
        self.total
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.entries[0].damage == 0.0
    }

    /// Books a shot that hits in `seconds`. When it is full, that joins the entry that is due nearest.
    pub fn add(&mut self, damage: f64, seconds: f64, meeting: Meeting) {
        let new = Entry {
            damage: damage.at_most(LARGEST * LARGEST),
            expires_in: (seconds + OVERDUE).at_most(LARGEST),
            meeting,
            is_astray: false,
        };
        let is_sooner = |entry: &Entry| entry.damage > 0.0 && entry.expires_in < new.expires_in;
        let place = self.entries.partition_point(is_sooner).min(ROOM - 1);
        if self.entries[ROOM - 1].damage > 0.0 {
            let entry = &mut self.entries[place];
            let damage = entry.damage + new.damage;
            let later = if entry.expires_in > new.expires_in {
                *entry
            } else {
                new
            };
            *entry = Entry { damage, ..later };
        } else {
            self.entries[place..].rotate_right(1);
            self.entries[place] = new;
        }
        self.tidy();
    }

    /// Lets `dt` pass, in which the target has `lost` some health. That is put down to the shots
    /// that were due first.
    #[inline]
    pub fn settle(&mut self, mut lost: f64, dt: f64) {
        if self.is_empty() {
            return;
        }
        let mut has_changed = lost > 0.0;
        if has_changed {
            self.miss_rate = (self.miss_rate - HIT_CREDIT).at_least(0.0);
        }
        for entry in self.entries.iter_mut().take_while(|it| it.damage > 0.0) {
            let landed = lost.within(0.0, entry.damage);
            lost -= landed;
            entry.damage = if landed >= WHOLE * entry.damage {
                0.0
            } else {
                entry.damage - landed
            };
            entry.expires_in -= dt;
            if entry.expires_in <= 0.0 && entry.damage > 0.0 {
                self.miss_rate = ((1.0 + self.miss_rate) / 2.0).at_most(MOST_MISS_RATE);
                has_changed = true;
            }
        }
        if has_changed {
            self.tidy();
        }
    }

    /// The target has changed course, and will be at `place_in` so many seconds.
    #[inline(never)]
    pub fn review(&mut self, place_in: impl Fn(f64) -> Option<Wide>) {
        for entry in &mut self.entries {
            let due_in = entry.expires_in - OVERDUE;
            if let Some((point, slack)) = entry.meeting.filter(|_| due_in > 0.0) {
                entry.is_astray =
                    place_in(due_in).is_some_and(|it| (it - point).squared() > slack * slack);
            }
        }
        self.tidy();
    }

    fn tidy(&mut self) {
        let mut kept = Self {
            miss_rate: self.miss_rate,
            ..Self::default()
        };
        let live = self
            .entries
            .iter()
            .filter(|it| it.damage > 0.0 && it.expires_in > 0.0);
        for (slot, entry) in kept.entries.iter_mut().zip(live) {
            *slot = *entry;
            if !entry.is_astray {
                kept.total += entry.damage * (2.0 - 2.0 * self.miss_rate).at_most(1.0);
            }
        }
        *self = kept;
    }

    #[cfg(feature = "serde")]
    pub fn is_sound(&self) -> bool {
        let mut tidied = *self;
        tidied.tidy();
        tidied == *self && self.total.finite() && (0.0..=MOST_MISS_RATE).contains(&self.miss_rate)
    }
}
