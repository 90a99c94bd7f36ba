//! Checks a learner against how real shots ended: its chances, and which model has been right.

use crate::math::{Lane, trig};

/// The chance follows about this many of the last shots. With more it would be slow to notice a
/// player who starts to dodge, and with fewer it would jump about with luck.
const SHOTS: f32 = 20.0;
/// No shot is taken to be surer than this, so that misses can bring any chance down.
const SUREST: f32 = 0.99;
/// The most by which the odds are scaled, either way, so that they can come back.
const MOST_ODDS: f32 = 3000.0;
/// After this many seconds with no shot, the odds go back to even over about as long again. An enemy
/// that holds fire for a low chance then tries once more.
const LULL: f32 = 10.0;
/// Teleports are counted over about this many seconds, so that one respawn takes little off a chance.
const TELEPORT_MEMORY: f32 = 20.0;
/// A model's score covers about this many shots. Telling 14% of hits from 16% takes hundreds.
const SCORED_SHOTS: f32 = 800.0;
/// Each point of score multiplies a model's trust by e to this power.
const SHARPNESS: f32 = 0.24;
/// No model falls further behind than this many points, so that it can come back.
const MOST_BEHIND: f32 = 20.0;
/// The points that each loses with every shot. Luck alone would often put one ahead, and between
/// equals the steadiest model of reactions is the safest.
const HANDICAPS: [f32; MODELS] = [0.015, 0.0, 0.025];
/// The habits start this far ahead, since the others know nothing yet.
const HEAD_START: f32 = 4.0;
/// Until they have seen this many shots, the others count for under half of what they have earned.
const RIPENING: f32 = 8.0;
/// A model with less trust than this is not worth its time.
const LEAST_TRUST: f32 = 0.12;

pub(super) const MODELS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Model {
    /// How they move, whether or not they are shot at.
    Habit,
    /// The two of [`Reactions`](super::reactions::Reactions).
    Lasting,
    Recent,
}

#[derive(Clone, Copy, PartialEq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
#[repr(C)]
pub(crate) struct Tally {
    /// What the futures' odds of a hit are multiplied by, and how much the last shots say about that.
    odds: f32,
    evidence: f32,
    /// The seconds since a shot last ended.
    lull: f32,
    /// How many times a second the player has lately teleported.
    teleports: f32,
    /// How many near misses and hits each model is behind the best, had it aimed every shot.
    behind: [f32; MODELS],
}

impl Tally {
    pub const NEW: Self = Self {
        odds: 1.0,
        evidence: 0.0,
        lull: f32::MAX,
        teleports: 0.0,
        behind: [0.0, HEAD_START, HEAD_START],
    };

    /// The honest chance of a shot that the futures give this one.
    pub fn chance(&self, foreseen: f32) -> f32 {
        let hits = foreseen.within(0.0, SUREST);
        (hits * self.odds / (hits * self.odds + (1.0 - hits))).within(0.0, 1.0)
    }

    #[cfg(feature = "serde")]
    pub fn is_sound(&self) -> bool {
        let numbers = [self.odds, self.evidence, self.lull, self.teleports];
        numbers
            .iter()
            .chain(&self.behind)
            .all(|it| it.finite() && *it >= 0.0)
    }

    /// How much each model counts, beside 1 for the one that has lately been most right.
    pub(super) fn trust(&self, shots: usize) -> [f32; MODELS] {
        let ripeness = shots as f32 / (shots as f32 + RIPENING);
        let earned = self.behind.map(|behind| libm::expf(-SHARPNESS * behind));
        let trust = [earned[0], earned[1] * ripeness, earned[2] * ripeness];
        trust.map(|it| it.within(LEAST_TRUST, 1.0) - LEAST_TRUST)
    }

    /// Whether it has lately been told of shots.
    pub(super) fn is_kept(&self) -> bool {
        self.lull < LULL
    }

    /// One Newton step of a logistic regression on the logarithm of the odds:
    ///
    /// ```text
    /// ln odds += (hit - chance) / Σ chance·(1 - chance)
    /// ```
    ///
    /// The odds come to rest only where the chances add up to the hits.
    pub(super) fn count(&mut self, foreseen: f32, has_hit: bool) {
        let chance = self.chance(foreseen);
        let evidence = self.evidence * (1.0 - 1.0 / SHOTS) + chance * (1.0 - chance);
        (self.evidence, self.lull) = (evidence.within(0.0, SHOTS), 0.0);
        let step = (f32::from(has_hit) - chance) / self.evidence.at_least(1.0);
        self.odds = (self.odds * trig::exp(step.into()) as f32).within(1.0 / MOST_ODDS, MOST_ODDS);
    }

    /// How likely they are not to teleport within some seconds, which no future foresees.
    pub(super) fn staying(&self, seconds: f32) -> f32 {
        libm::expf(-self.teleports * seconds).within(0.0, 1.0)
    }

    pub(super) fn count_teleport(&mut self) {
        self.teleports += 1.0 / TELEPORT_MEMORY;
    }

    pub(super) fn wait(&mut self, seconds: f32) {
        // The last of it is dropped, before it becomes subnormal and slow.
        self.teleports = (self.teleports * (1.0 - seconds / TELEPORT_MEMORY) - 1e-12).at_least(0.0);
        self.lull = (self.lull + seconds).at_most(f32::MAX);
        if !self.is_kept() && self.odds != 1.0 {
            let kept = f64::from(LULL / (LULL + seconds));
            self.odds = trig::exp(trig::log(self.odds.into()) * kept) as f32;
            self.evidence *= kept as f32;
        }
    }

    /// Takes how near each model's own shot would have come, from 0 to 1.
    pub(super) fn score(&mut self, points: [f32; MODELS]) {
        let behind = [0, 1, 2]
            .map(|i| self.behind[i] * (1.0 - 1.0 / SCORED_SHOTS) + HANDICAPS[i] - points[i]);
        let best = behind.into_iter().fold(f32::MAX, f32::at_most);
        self.behind = behind.map(|it| (it - best).within(0.0, MOST_BEHIND));
    }
}
