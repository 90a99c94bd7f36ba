//! A flight against the game's ray cast: rays down its middle, and round its sides.

use super::Reach;
use crate::gun::solver::FlightCursor;
use crate::math::{Lane, Wide, trig};
use crate::ray::RayCast;
use crate::{Axis, Flight, Float};
use core::ops::Range;

const MOST_PIECES: f64 = 64.0;
/// The last share of the flight is not tested, so that ground under the target does not block it.
const LANDING: f64 = 1e-3;
/// For the same reason, the shot's sides may touch it this many of their radii from the target.
const LANDING_RADII: f64 = 4.0;
/// The share of the shot's radius by which a piece may cut inside the arc.
const SHORT_CUT: f64 = 0.1;

/// A bent flight past its target is followed to a wall in this many rays.
const OVERSHOOT_PIECES: u32 = 16;

/// Where the side rays are, in radii, above and beside the shot. In 3D they are the corners of a
/// hexagon round it, so that no wall's edge fits between two.
const FLAT_SIDES: [[f64; 2]; 2] = [[1.0, 0.0], [-1.0, 0.0]];
const SIDES: [[f64; 2]; 6] = [
    [1.0, 0.578],
    [1.0, -0.578],
    [0.0, 1.155],
    [0.0, -1.155],
    [-1.0, 0.578],
    [-1.0, -0.578],
];

pub(super) struct Tube<'a, V, T> {
    flight: &'a Flight<V, T>,
    start: FlightCursor<'a>,
    pieces: u32,
    radius: f64,
    sides: &'static [[f64; 2]],
    /// Across the plane of the arc.
    beside: Wide,
    /// The target's centre, if the flight ends there.
    tip: Option<Wide>,
}

/// Where a flight meets the terrain, and at what share of its time.
pub(super) struct Contact {
    pub point: Wide,
    pub share: f64,
}

#[derive(Clone, Copy, PartialEq)]
enum Rays {
    Middle,
    Sides,
    All,
}

/// A cut across the tube. The two offsets are a radius long.
#[derive(Clone, Copy)]
struct Section {
    time: f64,
    middle: Wide,
    above: Wide,
    beside: Wide,
}

impl<'a, V: Copy, T: Float> Tube<'a, V, T> {
    pub fn new(
        flight: &'a Flight<V, T>,
        [start, end]: [FlightCursor<'a>; 2],
        radius: f64,
        plane: Option<Axis>,
        reach: Reach,
    ) -> Self {
        let [first, last] = [start, end].map(|it| it.velocity().unit().unwrap_or(Wide::ZERO));
        let is_straight = (first - last).length() <= 1e-9;
        let bulge = if is_straight { 0.0 } else { start.stray(&end) };
        let pieces = if radius > 0.0 || is_straight {
            trig::ceil(
                (bulge / (SHORT_CUT * radius))
                    .root()
                    .at_least(1.0)
                    .at_most(MOST_PIECES),
            )
        } else {
            MOST_PIECES
        };
        let beside = match (plane, first.cross(last).unit()) {
            (None, Some(normal)) if !is_straight => normal,
            _ => first
                .cross(first.perpendicular(plane))
                .unit()
                .unwrap_or(Wide::ZERO),
        };
        Self {
            flight,
            start,
            pieces: pieces as u32,
            radius: radius + bulge / (pieces * pieces),
            sides: match plane {
                _ if radius == 0.0 => &[],
                Some(_) => &FLAT_SIDES,
                None => &SIDES,
            },
            beside,
            tip: (reach == Reach::Centre).then(|| end.position()),
        }
    }

    /// Where it first meets the terrain.
    pub fn first_contact(&self, world: &mut impl RayCast) -> Option<Contact> {
        self.contact(world, 0..self.pieces, Rays::All)
    }

    /// The same for any contact, which takes fewer rays.
    pub fn any_contact(&self, world: &mut impl RayCast) -> Option<Contact> {
        if self.pieces == 1 {
            return self.first_contact(world);
        }
        self.contact(world, 0..self.pieces, Rays::Middle)
            .or_else(|| self.contact(world, 0..self.pieces, Rays::Sides))
    }

    /// It looks only near this `share` of the flight.
    pub fn contact_near(&self, world: &mut impl RayCast, share: f64) -> Option<Contact> {
        let piece = (share * f64::from(self.pieces)) as u32;
        self.contact(world, piece.saturating_sub(1)..piece + 2, Rays::All)
    }

    fn contact(&self, world: &mut impl RayCast, pieces: Range<u32>, rays: Rays) -> Option<Contact> {
        let sides = match rays {
            Rays::Sides if self.sides.is_empty() => return None,
            Rays::Middle => &[],
            Rays::Sides | Rays::All => self.sides,
        };
        let duration = self.flight.duration.widen();
        let mut cursor = self.start;
        let times = self.flight.times(self.pieces).skip(pieces.start as usize);
        let mut sections = times.map(|time| {
            let cursor = cursor.advance_to(time.at_most(duration * (1.0 - LANDING)));
            self.section(cursor, !sides.is_empty())
        });
        let mut from = sections.next()?;
        // A ray that starts inside a wall may not see it.
        let at_muzzle = if pieces.start == 0 { sides } else { &[] };
        if let Some(point) = (at_muzzle.iter()).find_map(|&it| hit(world, from.middle, from.at(it)))
        {
            return Some(Contact { point, share: 0.0 });
        }
        let is_landing = |point: Wide| {
            self.tip
                .is_some_and(|tip| (tip - point).length() <= LANDING_RADII * self.radius)
        };
        sections.take(pieces.len()).find_map(|to| {
            let from = core::mem::replace(&mut from, to);
            let middle = (rays != Rays::Sides).then(|| hit(world, from.middle, to.middle));
            let mut hits = (sides.iter()).filter_map(|&it| hit(world, from.at(it), to.at(it)));
            Some(Contact {
                point: middle
                    .flatten()
                    .or_else(|| hits.find(|&it| !is_landing(it)))?,
                share: (from.time + to.time) / (2.0 * duration),
            })
        })
    }

    fn section(&self, cursor: &FlightCursor<'_>, has_sides: bool) -> Section {
        let above = has_sides.then(|| self.beside.cross(cursor.velocity()).unit());
        Section {
            time: cursor.time(),
            middle: cursor.position(),
            above: above.flatten().unwrap_or(Wide::ZERO) * self.radius,
            beside: self.beside * self.radius,
        }
    }
}

impl Section {
    fn at(self, [above, beside]: [f64; 2]) -> Wide {
        self.middle + self.above * above + self.beside * beside
    }
}

/// When the middle of a shot that flies on from `from` meets the terrain, or else `until`.
pub(super) fn time_at_wall(
    mut from: FlightCursor<'_>,
    until: f64,
    world: &mut impl RayCast,
) -> f64 {
    let start = from.time();
    if until <= start {
        return until;
    }
    let is_straight = from.stray(from.clone().advance_to(until)) == 0.0;
    let pieces = if is_straight { 1 } else { OVERSHOOT_PIECES };
    for piece in 1..=pieces {
        let (time, position) = (from.time(), from.position());
        from.advance_to(start + (until - start) * f64::from(piece) / f64::from(pieces));
        if let Some(distance) = world.between(position, from.position()) {
            return time + (from.time() - time) * distance / (from.position() - position).length();
        }
    }
    until
}

fn hit(world: &mut impl RayCast, from: Wide, to: Wide) -> Option<Wide> {
    let distance = world.between(from, to)?;
    Some(from.lerp(to, distance / (to - from).length()))
}
