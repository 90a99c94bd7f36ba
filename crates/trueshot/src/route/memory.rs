//! What a vehicle keeps between steps, besides its place in the route and what it knows of walls.

use super::bends::FarBends;
use super::body::Driven;
use super::manoeuvre::Manoeuvre;
use crate::math::Wide;

/// What its last step asked of the wheels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
pub(crate) struct Wish {
    /// From it to the point that it steers for.
    pub aim: Wide,
    /// Toward the middle of the turn, and one over the radius long.
    pub curve: Wide,
    pub speed: f64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(
    feature = "bevy_reflect",
    derive(bevy_reflect::Reflect),
    reflect(opaque)
)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
pub(crate) struct Memory {
    /// What its position has lost to rounding.
    pub rounding: Wide,
    /// It is in reverse gear.
    pub backs: bool,
    /// It brakes on this step, whatever else it would do.
    pub stops: bool,
    pub wish: Wish,
    pub far_bends: Option<FarBends>,
    pub manoeuvre: Option<Manoeuvre>,
    /// Where it last steered for, if it follows something.
    pub chased: Option<Wide>,
    /// What it has learned of the body that it drives.
    pub body: Option<Driven>,
    pub is_parked: bool,
    /// It is in its place, and turns there to its final heading.
    pub turns_to_park: bool,
    /// The seconds for which traffic has held it still, and for which it will yet wait for another to pass.
    pub held_for: f64,
    pub waits_for: f64,
    /// How much further it drives into a dead end, since it found no other way.
    pub bold_for: f64,
    /// How far to the left of its route it drives, to pass another.
    pub lane: f64,
    /// Counts its dice rolls, so that a copy has the same ideas.
    pub rolls: u32,
}

impl Memory {
    pub fn is_sound(&self) -> bool {
        let Wish { aim, curve, speed } = self.wish;
        [self.rounding, aim, curve, self.chased.unwrap_or_default()]
            .iter()
            .all(|it| it.finite())
            && [speed, self.held_for, self.waits_for, self.bold_for]
                .iter()
                .all(|it| *it >= 0.0 && it.is_finite())
            && self.lane.is_finite()
            && self
                .far_bends
                .is_none_or(|it| it.from.finite() && it.stop_in.is_finite())
            && self.body.is_none_or(|it| it.is_sound())
            && self.manoeuvre.is_none_or(|it| it.is_sound())
    }
}
