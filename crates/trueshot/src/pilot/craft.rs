//! A mover's shape and turning circle, and what it touches.

use super::movers::{MOVERS, Mover};
use super::{Goal, Rays};
use crate::Axis;
use crate::math::{Lane, Wide};
use crate::ray::RayCast;

/// Keeping well clear of moving walls takes up to this much more range, in its scale.
const ROOM_FOR_CARE: f64 = 20.0;

#[derive(Clone, Copy)]
pub struct Craft {
    pub position: Wide,
    pub heading: Wide,
    pub speed: f64,
    pub turn_radius: f64,
    pub radius: f64,
    /// How far it moves in this step.
    pub stride: f64,
    /// How far it takes to stop, if it can brake.
    pub stopping: Option<f64>,
    /// How much further it can go.
    pub range: f64,
    pub plane: Option<Axis>,
    /// The walls that have lately been seen to move.
    pub movers: [Option<Mover>; MOVERS],
    pub is_alert: bool,
}

impl Craft {
    /// The first of a pair of settings for a vehicle, which can brake, and the second for a missile.
    pub fn pick(&self, pair: [f64; 2]) -> f64 {
        pair[usize::from(self.stopping.is_none())]
    }

    /// The length that its manoeuvres are measured in.
    pub fn scale(&self) -> f64 {
        self.turn_radius.at_least(2.0 * self.radius)
    }

    /// Whether it is among moving walls, with too little fuel to go the safe way.
    pub fn is_hurried(&self, goal: &Goal<'_>) -> bool {
        self.is_alert
            && self.range - (goal.guess - self.position).length() < ROOM_FOR_CARE * self.scale()
    }

    /// How far ahead of its centre a wall must be, for it to stand there.
    pub fn nose(&self) -> f64 {
        self.radius + 0.02 * self.scale()
    }

    /// Unit vectors to each side of `ahead`, in opposite pairs. In a plane, two of them count.
    pub fn sides(&self, ahead: Wide) -> [Wide; 4] {
        let side = ahead.perpendicular(self.plane).normalize().0;
        let other = ahead.cross(side);
        [side, -side, other, -other]
    }

    pub fn side_count(&self) -> u32 {
        if self.plane.is_some() { 2 } else { 4 }
    }

    /// One that can wait for its rays checks halfway to each side too, for thinner poles, and in 3D
    /// between the sides.
    pub fn body_lines(&self) -> u32 {
        let is_thorough = self.stopping.is_some() && self.radius > 0.0;
        let sets = if self.plane.is_some() { 2 } else { 3 };
        self.side_count() * if is_thorough { sets } else { 1 }
    }

    /// The part of the move to `to` at which the body touches a wall. It is over 1 for a wall that is
    /// up to `beyond` further on.
    pub fn contact(
        &self,
        to: Wide,
        with_sides: bool,
        beyond: f64,
        rays: &mut Rays<'_>,
    ) -> Option<f64> {
        let ahead = (to - self.position).unit()?;
        let length = (to - self.position).length();
        // A hair more, so that rounding never leaves it on the far side.
        let nose = self.radius + 1e-3 * length + 1e-6 * to.length();
        if let Some(distance) = rays.cast(self.position, ahead, length + nose + beyond) {
            return Some(((distance - nose) / length).within(0.0, 1.0 + beyond / length));
        }
        let sides = if with_sides { self.side_casts() } else { 0 };
        self.sides(ahead)[..sides as usize]
            .iter()
            .any(|&side| rays.cast(to, side, self.radius).is_some())
            .then_some(1.0)
    }

    /// What `contact` needs for a whole step.
    pub fn contact_casts(&self, substeps: u32) -> u32 {
        substeps + self.side_casts()
    }

    fn side_casts(&self) -> u32 {
        if self.radius > 0.0 {
            self.side_count()
        } else {
            0
        }
    }
}
