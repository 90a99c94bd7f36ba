//! Which of two tracks is the better.

use super::check::Finding;
use super::plan::End;
use super::track::Track;
use super::{Craft, Goal};
use crate::math::Lane;

// Costs are lengths, in the craft's scale. These weights say what else is worth a length.
/// For walls beside the track. A vehicle keeps to the middle of a road, and a missile does only where walls move.
const CROWDING: f64 = 14.0;
const CROWDING_AMONG_MOVERS: f64 = 7.0;
const CROWDING_IN_SIGHT: f64 = 2.5;
const CROWDING_IN_FLIGHT: f64 = 1.5;
const TURNING: [f64; 2] = [0.3, 0.35];
/// For each length of a trail that is still to be checked, and for the wall that may lie past an open end.
const UNCHECKED: f64 = 2.2;
const OPEN_END: f64 = 0.19;
/// For each length past this share of what the craft has left to fly.
const OVERRUN: f64 = 10.0;
const SAFE_RANGE: f64 = 0.9;
/// For the way to where a track that falls short comes nearest.
const EFFORT: [f64; 2] = [0.26, 0.23];
/// For a wall at the nose.
const RISK: [f64; 2] = [140.0, 125.0];
/// In a hurry, a moving wall further off than this may be gone by then. Counting on that costs a length, and a share of the risk.
const MAY_CLEAR_BEYOND: f64 = 0.5;
const WAITS_ON_MOVER: f64 = 0.5;
const MOVER_RISK_SHARE: f64 = 0.1;
/// What a change of course must gain.
const LEAST_GAIN: [f64; 2] = [0.65, 0.35];

/// Any track that arrives beats any that does not.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Cost {
    Arrives(f64),
    FallsShort(f64),
}

impl Cost {
    pub fn of(track: &Track, found: Finding, craft: &Craft, goal: &Goal<'_>) -> Self {
        let scale = craft.scale();
        let is_hurried = craft.is_hurried(goal);
        let weight = match craft.stopping {
            Some(_) => CROWDING,
            None if is_hurried => 0.0,
            None if craft.is_alert => CROWDING_AMONG_MOVERS,
            None if goal.is_in_sight => CROWDING_IN_SIGHT,
            None => CROWDING_IN_FLIGHT,
        };
        let crowding = weight * f64::from(found.crowding) / f64::from(craft.side_count());
        // A wall far along the track leaves time to find something better, and so does an open end.
        let risk = |at: f64| {
            let spare = (at - craft.stopping.unwrap_or(0.0)) / scale;
            craft.pick(RISK)
                * if spare > 0.0 {
                    1.0 / (1.0 + spare * spare)
                } else {
                    1.0 - spare
                }
        };
        let is_open = track.ending == End::Open;
        if is_hurried
            && let Some(at) = found
                .blocked_at
                .filter(|&at| at > MAY_CLEAR_BEYOND * scale && track.ending == End::Goal)
        {
            return Self::Arrives(
                track.length / scale + WAITS_ON_MOVER + risk(at) * MOVER_RISK_SHARE + crowding,
            );
        }
        if found.blocked_at.is_none() && track.leads_on(craft) {
            let length = track.length
                + UNCHECKED * track.to_go
                + if is_open {
                    OPEN_END * scale * risk(track.length)
                } else {
                    0.0
                }
                + craft.pick(TURNING) * track.turning()
                + OVERRUN * (track.length - SAFE_RANGE * craft.range).at_least(0.0);
            return Self::Arrives(length / scale + crowding);
        }
        let clear = found.blocked_at.unwrap_or(track.length);
        let stops = track.bends().iter().map(|bend| bend.to.at_most(clear));
        let to_go = stops
            .map(|at| craft.pick(EFFORT) * at + (goal.guess - track.at(at).point).length())
            .fold(f64::MAX, Lane::at_most);
        let risk = found
            .blocked_at
            .or(is_open.then_some(track.length))
            .map_or(0.0, risk);
        Self::FallsShort(to_go / scale + risk)
    }

    /// What another track must beat. A slight gain is not worth a change of course.
    pub fn to_beat(self, craft: &Craft) -> Self {
        let gain = craft.pick(LEAST_GAIN);
        match self {
            Self::Arrives(cost) => Self::Arrives(cost - gain),
            Self::FallsShort(cost) => Self::FallsShort(cost - gain),
        }
    }
}
