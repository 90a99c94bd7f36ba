//! What a player did about each shot, and the futures that come of that.
//!
//! There are two models. One recalls the most alike shots of all. The other is for a player who
//! learns too: it keeps to the last few, and expects them to shun the dodges that got them hit.

use super::future::{Future, Futures, Way};
use super::memory::MOMENTS;
use super::recall::{self, Distances, Match, Ring, byte, feature};
use super::stance::{Dodge, Stance, TRAITS};
use super::tally::Model;
use crate::math::VecN;

/// The futures of each model.
pub(super) const LASTING: usize = 80;
pub(super) const RECENT: usize = 16;
/// A shot counts as this share less alike for each one since, so that a new style takes over.
const FADING: f32 = 0.0003;
/// A shot's weight is 1 over its distance and this, so that one close match does not decide the aim.
const EVEN: f32 = 0.08;
/// The second model looks at this many shots. Each since adds this much to a shot's distance.
const LATELY: usize = 64;
const FORGETTING: f32 = 0.025;
/// It expects them to shun this many of the last hits, by about this many of their radii.
const SHUNNED: usize = 4;
const BERTH: f32 = 1.3;
/// They still go back to one this share as often.
const RETURNS: f32 = 0.06;
/// A dodge is blurred by this share of how unlike the present its shot was.
const BLUR: f32 = 0.01;

/// A ring, with a column for each number, as long as that of the moments so that they share a search.
#[derive(Clone, Copy, PartialEq)]
#[repr(C)]
pub(crate) struct Reactions {
    /// The slot that is written next, and how many are filled.
    pub next: u32,
    pub count: u32,
    /// The seconds from the newest position until the next shot in the air gets to them.
    pub next_shot_in: f32,
    pub stances: [[u8; MOMENTS]; TRAITS],
    pub dodges: [[u8; MOMENTS]; 3],
    pub hits: [u8; MOMENTS],
}

impl Reactions {
    pub const NONE: Self = Self {
        next: 0,
        count: 0,
        next_shot_in: f32::MAX,
        stances: [[0; MOMENTS]; TRAITS],
        dodges: [[0; MOMENTS]; 3],
        hits: [0; MOMENTS],
    };

    pub(super) fn push(&mut self, stance: &Stance, dodge: Dodge, has_hit: bool) {
        let slot = self.next as usize % MOMENTS;
        for (column, value) in self.stances.iter_mut().zip(stance.code) {
            column[slot] = value;
        }
        for (column, value) in self.dodges.iter_mut().zip(dodge.0) {
            column[slot] = byte(value);
        }
        self.hits[slot] = has_hit.into();
        self.next = ((slot + 1) % MOMENTS) as u32;
        self.count = self.len().min(MOMENTS - 1) as u32 + 1;
    }

    pub fn len(&self) -> usize {
        (self.count as usize).min(MOMENTS)
    }

    /// Adds futures for a shot that gets to the player in `seconds`. Each model is given an effort from
    /// 0 to 1, and `like` has what they have in common.
    pub(super) fn foresee(
        &self,
        stance: &Stance,
        [seconds, radius]: [f32; 2],
        [lasting, recent]: [f32; 2],
        like: Future,
        futures: &mut Futures,
    ) {
        let (next, count) = (self.next as usize % MOMENTS, self.len());
        let ring = Ring {
            columns: &self.stances,
            next,
            count,
        };
        let distances = Distances::new(&ring, &stance.code, FADING, None);
        let mut add = |model: Model, slot: usize, weight: f32| {
            let velocity = stance.velocity(self.dodge(slot));
            futures.push(Future {
                way: Way::steady(velocity),
                end: velocity * seconds,
                model,
                weight,
                unlike: BLUR * distances.of(slot),
                ..like
            });
        };

        let room = &mut [Match::NONE; MOMENTS];
        if lasting > 0.0 {
            // Of a few shots, most are not alike at all.
            let most = (count / 4).min((LASTING as f32 * lasting) as usize).max(4);
            for found in distances.nearest(most, room) {
                let weight = 1.0 / (found.distance() + EVEN);
                add(Model::Lasting, found.slot(), weight);
            }
        }
        if recent == 0.0 {
            return;
        }

        let (mut hits, mut hit_count) = ([Dodge::ZERO; SHUNNED], 0);
        let lately = &mut room[..count.min(LATELY)];
        for (age, found) in (1..).zip(&mut *lately) {
            let slot = (next + MOMENTS - age) % MOMENTS;
            *found = Match::new(distances.of(slot) + FORGETTING * age as f32, slot);
            if self.hits[slot] != 0 && hit_count < SHUNNED {
                (hits[hit_count], hit_count) = (self.dodge(slot), hit_count + 1);
            }
        }
        let berth = BERTH * stance.share_of(radius, seconds);
        for (found, weight) in recall::weighed(recall::nearest(lately, RECENT)) {
            let clearance = |&hit: &Dodge| {
                let [ahead, _, above] = (hit - self.dodge(found.slot())).0;
                let apart = (ahead * ahead + above * above) / (berth * berth);
                (apart + RETURNS) / (apart + 1.0)
            };
            let clear: f32 = hits[..hit_count].iter().map(clearance).product();
            add(Model::Recent, found.slot(), weight * clear);
        }
    }

    #[inline(always)]
    fn dodge(&self, slot: usize) -> Dodge {
        let [ahead, away, above] = &self.dodges;
        VecN([
            feature(ahead[slot]),
            feature(away[slot]),
            feature(above[slot]),
        ])
    }
}
