//! A flight against the game's ray cast: rays down its middle, and round its sides.

use super::Reach;
use crate::gun::solver::FlightCursor;
use crate::math::{Lane, Wide, trig};
use crate::ray::RayCast;
use crate::{Axis, Flight, Float};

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

/// A cut across the tube. The two offsets are a radius long.
#[derive(Clone, Copy)]
struct Section {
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

    /// The piece that meets the terrain, and where. It tries the `likely` one before the rest.
    pub fn first_contact(
        &self,
        world: &mut impl RayCast,
        likely: Option<usize>,
    ) -> Option<(usize, Wide)> {
        let likely = likely.and_then(|piece| self.contact(world, piece, 1));
        likely.or_else(|| self.contact(world, 0, usize::MAX))
    }

    fn contact(
        &self,
        world: &mut impl RayCast,
        skip: usize,
        count: usize,
    ) -> Option<(usize, Wide)> {
        let landing = self.flight.duration.widen() * (1.0 - LANDING);
        let mut cursor = self.start;
        let times = self.flight.times(self.pieces).skip(skip);
        let mut sections = times.map(|time| self.section(cursor.advance_to(time.at_most(landing))));
        let mut from = sections.next()?;
        // A ray that starts inside a wall may not see it.
        let muzzle = (skip == 0).then(|| {
            self.sides
                .iter()
                .find_map(|&side| hit(world, from.middle, from.at(side)))
        });
        if let Some(point) = muzzle.flatten() {
            return Some((0, point));
        }
        sections.take(count).enumerate().find_map(|(piece, to)| {
            let from = core::mem::replace(&mut from, to);
            Some((skip + piece, self.contact_between(world, from, to)?))
        })
    }

    fn contact_between(
        &self,
        world: &mut impl RayCast,
        from: Section,
        to: Section,
    ) -> Option<Wide> {
        let is_landing = |point: Wide| {
            self.tip
                .is_some_and(|tip| (tip - point).length() <= LANDING_RADII * self.radius)
        };
        hit(world, from.middle, to.middle).or_else(|| {
            let mut hits = self
                .sides
                .iter()
                .filter_map(|&side| hit(world, from.at(side), to.at(side)));
            hits.find(|&point| !is_landing(point))
        })
    }

    fn section(&self, cursor: &FlightCursor<'_>) -> Section {
        let above = match self.sides {
            [] => None,
            _ => self.beside.cross(cursor.velocity()).unit(),
        };
        Section {
            middle: cursor.position(),
            above: above.unwrap_or(Wide::ZERO) * self.radius,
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
