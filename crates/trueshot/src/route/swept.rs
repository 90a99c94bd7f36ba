//! Whether a vehicle's body fits along a move. Rays trace the outline of the ground that it sweeps.

use super::manoeuvre::{Move, Stance};
use crate::math::{Lane, Wide, trig};
use crate::pilot::Rays;
use crate::ray::RayCast;
use crate::{Float, Vehicle};
use core::f64::consts::PI;

/// The most that one ray spans of a turn, in radians, and by how many turning radii it then cuts inside.
const PIECE: f64 = 0.23;
const PIECE_CUTS: f64 = 0.007;
/// Its nose is traced with this many rays, which stay outside a circle of 1 / 1.036 of their radius.
const NOSE_CASTS: u32 = 6;
const NOSE_CUTS: f64 = 1.036;

#[derive(Clone, Copy)]
pub struct Outline {
    radius: f64,
    /// Where the rays start. It may stand nearer to a wall than it likes.
    inner: f64,
    is_flat: bool,
}

impl<V: Copy, T: Float> Vehicle<V, T> {
    pub(super) fn outline(&self) -> Outline {
        let clearance = self.clearance.widen();
        Outline {
            radius: (NOSE_CUTS * clearance)
                .at_least(clearance + PIECE_CUTS * self.turn_radius.widen()),
            inner: 0.98 * clearance,
            is_flat: self.ignored.is_some(),
        }
    }
}

impl Outline {
    /// For a way that has passed already, so that other rays along it do not fail it by a hair.
    pub fn slimmed(self) -> Self {
        Self {
            radius: self.inner,
            ..self
        }
    }

    pub fn fits(
        self,
        mut from: Stance,
        moves: impl Iterator<Item = Move>,
        rays: &mut Rays<'_>,
    ) -> bool {
        let mut moves = moves.filter(|it| it.length != 0.0).peekable();
        while let Some(next) = moves.next() {
            let stops = moves
                .peek()
                .is_none_or(|after| after.length * next.length < 0.0);
            let to = from.after(next);
            if stops && !self.nose_fits(to, next.length, rays)
                || self.first_wall(from, next, rays).is_some()
            {
                return false;
            }
            from = to;
        }
        true
    }

    /// As much of `wanted` as fits, if any does.
    pub fn shortened(self, from: Stance, wanted: Move, rays: &mut Rays<'_>) -> Option<Move> {
        let nose = 1.1 * self.radius / from.radius;
        let longer = Move {
            length: wanted.length + nose.copysign(wanted.length),
            ..wanted
        };
        let length = self
            .first_wall(from, longer, rays)
            .unwrap_or(longer.length.abs())
            - nose;
        let fitted = Move {
            length: length.copysign(wanted.length),
            ..wanted
        };
        (length > 0.0 && self.nose_fits(from.after(fitted), fitted.length, rays)).then_some(fitted)
    }

    /// How many turning radii along the move its middle or a side meets a wall. Out of rays, it takes there to be one.
    fn first_wall(
        self,
        from: Stance,
        Move { steer, length }: Move,
        rays: &mut Rays<'_>,
    ) -> Option<f64> {
        let (mut start, mut done) = (from, 0.0);
        while done < length.abs() {
            // The first piece is short, since it widens from where the rays start.
            let next = if steer == 0.0 && done > 0.0 {
                length.abs()
            } else {
                (done + PIECE).at_most(length.abs())
            };
            let end = from.after(Move {
                steer,
                length: next.copysign(length),
            });
            let width = if done == 0.0 { self.inner } else { self.radius };
            let up = from.nose.cross(from.left);
            let sides = [
                [Wide::ZERO; 2],
                [start.left, end.left],
                [-start.left, -end.left],
                [up; 2],
                [-up; 2],
            ];
            let sides = &sides[..if self.is_flat { 3 } else { 5 }];
            if !rays.has_casts(sides.len() as u32) {
                return Some(done);
            }
            let shares = sides.iter().filter_map(|[before, after]| {
                let (a, b) = (
                    start.point + *before * width,
                    end.point + *after * self.radius,
                );
                Some(rays.between(a, b)? / (b - a).length())
            });
            if let Some(share) = shares.reduce(Lane::at_most) {
                return Some(done + share * (next - done));
            }
            (start, done) = (end, next);
        }
        None
    }

    fn nose_fits(self, at: Stance, gear: f64, rays: &mut Rays<'_>) -> bool {
        let corner = |index: u32| {
            let (sin, cos) = trig::sin_cos(PI * f64::from(index) / f64::from(NOSE_CASTS));
            at.point + (at.left * cos + at.nose * sin.copysign(gear)) * self.radius
        };
        rays.has_casts(NOSE_CASTS)
            && (0..NOSE_CASTS).all(|index| rays.between(corner(index), corner(index + 1)).is_none())
    }
}
