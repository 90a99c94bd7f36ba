//! The damage that is on its way to one target.

use super::LARGEST;
use crate::math::Lane;

const ROOM: usize = 8;
/// A shot that has not shown in its target's health by this many seconds after it was due, has missed.
const OVERDUE: f64 = 0.1;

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
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
pub(crate) struct Ledger {
    /// The first to expire comes first. Those that are not in use come last, and have no damage.
    entries: [Entry; ROOM],
    total: f64,
}

impl Ledger {
    #[inline]
    pub fn total(&self) -> f64 {
        self.total
    }

    /// Books a shot that hits in `seconds`. When it is full, that joins the entry that is due nearest.
    pub fn add(&mut self, damage: f64, seconds: f64) {
        let new = Entry {
            damage: damage.at_most(LARGEST * LARGEST),
            expires_in: (seconds + OVERDUE).at_most(LARGEST),
        };
        let is_sooner = |entry: &Entry| entry.damage > 0.0 && entry.expires_in < new.expires_in;
        let place = self.entries.partition_point(is_sooner).min(ROOM - 1);
        if self.entries[ROOM - 1].damage > 0.0 {
            let entry = &mut self.entries[place];
            entry.damage += new.damage;
            entry.expires_in = entry.expires_in.at_least(new.expires_in);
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
        if self.total == 0.0 {
            return;
        }
        for entry in &mut self.entries {
            let landed = lost.within(0.0, entry.damage);
            lost -= landed;
            entry.damage -= landed;
            entry.expires_in -= dt;
        }
        self.tidy();
    }

    fn tidy(&mut self) {
        let mut kept = Self::default();
        let live = self
            .entries
            .iter()
            .filter(|it| it.damage > 0.0 && it.expires_in > 0.0);
        for (slot, entry) in kept.entries.iter_mut().zip(live) {
            *slot = *entry;
            kept.total += entry.damage;
        }
        *self = kept;
    }

    #[cfg(feature = "serde")]
    pub fn is_sound(&self) -> bool {
        let mut tidied = *self;
        tidied.tidy();
        tidied == *self && self.total.finite()
    }
}
