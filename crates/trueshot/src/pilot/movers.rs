//! Walls that move.
//!
//! The game's ray cast may give a wall's velocity. If not, a ray that has met a wall is cast again a moment later, and the
//! change in its length gives the part of that velocity that matters. A way is then also checked as each such wall sees it.

use super::{Craft, Rays, Track};
use crate::math::{Lane, Wide, noise};
use crate::ray::RayCast;

pub const MOVERS: usize = 3;
const PROBES: usize = 3;
/// How long a wall's velocity is trusted, and how long it then keeps a lookout for more.
const KNOWN_SECONDS: f64 = 1.0;
const ALERT_SECONDS: f64 = 2.4;
/// The wait before a ray is cast again: long enough for a slow door to show in an `f32`.
const PROBE_SECONDS: f64 = 0.055;
/// Rays to the side of the track, for what may come into it: how many a look casts, when all is still and when not.
const GLANCES: u32 = 2;
const ALERT_GLANCES: u32 = 4;
/// They start this many seconds ahead and up to this many more, and are this share of that distance long.
const GLANCE_SECONDS: [f64; 2] = [0.3, 1.3];
const GLANCE_SPREAD: f64 = 0.6;
/// A wall moves for about this many seconds before a check sees it again. The room for that is at most this many seconds of flight.
const UNSEEN_SECONDS: f64 = 0.04;
const WIDEST_BERTH: f64 = 0.03;

/// A wall's velocity, and how far the craft has flown since that was seen.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
pub struct Mover {
    pub velocity: Wide,
    pub since: f64,
    /// The game said so, and will say so of any other hit on that wall.
    pub is_told: bool,
}

/// A ray that met a wall, and how far the craft has flown since.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
struct Probe {
    from: Wide,
    wall: Wide,
    since: f64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
pub(crate) struct Movers {
    /// The latest comes first.
    #[cfg_attr(feature = "serde", serde(with = "crate::saved::lists"))]
    pub known: [Option<Mover>; MOVERS],
    #[cfg_attr(feature = "serde", serde(with = "crate::saved::lists"))]
    probes: [Option<Probe>; PROBES],
    /// How much further it stays on the lookout for more.
    pub alert_for: f64,
    rolls: u32,
}

impl Movers {
    pub fn is_alert(&self) -> bool {
        self.alert_for > 0.0
    }

    /// The least room that it leaves beside its path, even with no clearance, since a wall that it skims may drift into it.
    pub fn berth(&self, craft: &Craft) -> f64 {
        let speeds = self.known.iter().flatten().map(|it| it.velocity.length());
        (UNSEEN_SECONDS * speeds.fold(0.0, Lane::at_least)).at_most(WIDEST_BERTH * craft.speed)
    }

    pub fn move_on(&mut self, stride: f64) {
        self.alert_for = (self.alert_for - stride).at_least(0.0);
        self.known
            .iter_mut()
            .flatten()
            .for_each(|it| it.since = (it.since + stride).at_most(f64::MAX));
        self.probes
            .iter_mut()
            .flatten()
            .for_each(|it| it.since = (it.since + stride).at_most(f64::MAX));
    }

    /// Casts the probes that are due, and looks to the sides of the track for more. It says whether it has found a new mover.
    pub fn glance(&mut self, track: &Track, craft: &Craft, rays: &mut Rays<'_>) -> bool {
        for slot in &mut self.known {
            *slot = slot.filter(|it| it.since < KNOWN_SECONDS * craft.speed);
        }
        let mut is_new = false;
        while let Some(probe) = self.probes[0].take_if(|it| it.since > PROBE_SECONDS * craft.speed)
        {
            self.probes.rotate_left(1);
            let (length, seconds) = (
                (probe.wall - probe.from).length(),
                probe.since / craft.speed,
            );
            let Some(way) = (probe.wall - probe.from).unit() else {
                continue;
            };
            // A wall that is further off than it could have moved has slid aside.
            let now = rays.cast(probe.from, way, length + probe.since);
            let slack = 0.002 * craft.scale() + 1e-5 * probe.wall.length();
            match now.map(|now| now - length) {
                Some(change) if change.abs() <= slack => {}
                Some(change) if change < 0.0 && -change < probe.since => {
                    is_new |= self.add(way * (change / seconds), false, craft)
                }
                _ => self.alert_for = ALERT_SECONDS * craft.speed,
            }
        }
        for _ in 0..if self.is_alert() {
            ALERT_GLANCES
        } else {
            GLANCES
        } {
            let [along, round] = [0, 1].map(|seed| noise(seed, self.rolls));
            self.rolls = self.rolls.wrapping_add(1);
            let distance = (craft.speed * (GLANCE_SECONDS[0] + GLANCE_SECONDS[1] * along))
                .at_most(track.length);
            let pose = track.at(distance);
            let side = craft.sides(pose.heading)[(self.rolls as usize
                + 2 * usize::from(round < 0.5))
                % craft.side_count() as usize];
            if rays
                .cast(pose.point, side, craft.radius + GLANCE_SPREAD * distance)
                .is_some()
            {
                is_new |= self.note(craft, rays);
            }
        }
        is_new
    }

    /// Takes in the last wall that a ray met. It says whether that is a new mover.
    pub fn note(&mut self, craft: &Craft, rays: &mut Rays<'_>) -> bool {
        if let Some(velocity) = rays.take_mover() {
            return self.add(velocity.flatten(craft.plane), true, craft);
        }
        let strike = rays
            .take_strike()
            .filter(|it| it[1].finite() && it[0] != it[1]);
        let room = if self.is_alert() { PROBES } else { 2 };
        if let (Some([from, wall]), Some(slot)) = (
            strike,
            self.probes[..room].iter_mut().find(|it| it.is_none()),
        ) {
            *slot = Some(Probe {
                from,
                wall,
                since: 0.0,
            });
        }
        false
    }

    fn add(&mut self, velocity: Wide, is_told: bool, craft: &Craft) -> bool {
        let is_same = |it: &Option<Mover>| it.is_some_and(|it| is_like(it.velocity, velocity));
        let same = self.known.iter().position(is_same);
        self.known[..=same.unwrap_or(MOVERS - 1)].rotate_right(1);
        self.known[0] = Some(Mover {
            velocity,
            since: 0.0,
            is_told,
        });
        self.alert_for = (ALERT_SECONDS * craft.speed).at_most(f64::MAX);
        same.is_none()
    }

    pub fn is_sound(&self) -> bool {
        let is_length = |it: f64| it >= 0.0 && it.is_finite();
        is_length(self.alert_for)
            && self
                .known
                .iter()
                .flatten()
                .all(|it| is_length(it.since) && it.velocity.finite())
            && self
                .probes
                .iter()
                .flatten()
                .all(|it| is_length(it.since) && it.from.finite() && it.wall.finite())
    }
}

/// Near enough to be one wall's, as it speeds up or turns.
pub fn is_like(a: Wide, b: Wide) -> bool {
    (a - b).squared() < 0.1 * a.squared()
}
