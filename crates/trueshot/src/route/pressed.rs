//! A wall within a vehicle's clearance. One that moves may come that near, and a shove or a skid may leave a body there.
//!
//! No plan can start from such a place, so it feels which way the wall is, goes no deeper, and draws away.

use super::manoeuvre::{Manoeuvre, Move, Purpose};
use crate::math::{Lane, Wide, trig};
use crate::pilot::Rays;
use crate::ray::RayCast;
use crate::{Float, Vehicle};
use core::f64::consts::TAU;

const FEELERS: u32 = 12;
/// In clearances, how far they reach for a point and for a body, which keeps to its plans less exactly.
const REACH: [f64; 2] = [1.02, 1.1];
/// Its bumper's rays point ahead and 60° aside, and reach this many clearances. A wall that it has planned to pass stays beyond them.
const BUMPER: f64 = 0.8;

impl<V: Copy, T: Float> Vehicle<V, T> {
    /// Whether a point has run into something that moved in its way. A body's physics sees to that.
    pub(super) fn is_bumping(&self, rays: &mut Rays<'_>) -> bool {
        let (craft, reach) = (self.craft(0.0), BUMPER * self.clearance.widen());
        let sides = &craft.sides(craft.heading)[..craft.side_count() as usize];
        let ways = sides
            .iter()
            .map(|&side| craft.heading * 0.5 + side * 0.75.root());
        self.memory.body.is_none()
            && reach > 0.0
            && ways
                .chain([craft.heading])
                .any(|way| rays.cast(craft.position, way, reach).is_some())
    }

    /// The way out from the walls that are within its clearance.
    fn away_from_walls(&self, rays: &mut Rays<'_>) -> Option<Wide> {
        let stance = self.stance([Wide::ZERO; 2]);
        let reach = REACH[usize::from(self.memory.body.is_some())] * self.clearance.widen();
        let pushes = (0..FEELERS).filter(|_| reach > 0.0).filter_map(|index| {
            let (sin, cos) = trig::sin_cos(TAU * f64::from(index) / f64::from(FEELERS));
            let way = stance.nose * cos + stance.left * sin;
            Some(way * (rays.cast(stance.point, way, reach)? - 1.1 * reach))
        });
        pushes.fold(Wide::ZERO, |sum, it| sum + it).unit()
    }

    /// Starts a short move away, if it is pressed against a wall, and says so.
    pub(super) fn backs_off_wall(&mut self, rays: &mut Rays<'_>) -> bool {
        let is_escaping = self.memory.body.is_some_and(|it| it.escape.is_some());
        let Some(away) = self.away_from_walls(rays).filter(|_| !is_escaping) else {
            return false;
        };
        let reverses = self.top_reverse_speed() > 0.0;
        if self.memory.body.is_some() {
            self.back_off(away, reverses, true);
            return true;
        }
        let stance = self.stance([Wide::ZERO; 2]);
        let [ahead, aside] = stance.parts(away);
        let length =
            (self.clearance.widen() / stance.radius * (1.0 + self.roll_dice())).copysign(ahead);
        let steer = if self.roll_dice() < 0.3 {
            0.0
        } else {
            aside.signum()
        };
        let goes = reverses || ahead > 0.0;
        if goes {
            self.forget_walls();
            self.memory.manoeuvre =
                Manoeuvre::new(stance, Purpose::Wriggling).and(Move { steer, length });
        }
        goes
    }

    /// Whether going on with `manoeuvre` takes it out from a wall, and into no other.
    pub(super) fn draws_away(&self, manoeuvre: &Manoeuvre, dt: f64, rays: &mut Rays<'_>) -> bool {
        let way = self.nose() * if manoeuvre.backs() { -1.0 } else { 1.0 };
        let room = self.clearance.widen() + self.stopping_distance(dt);
        self.away_from_walls(rays)
            .is_some_and(|away| away.dot(way) >= 0.0)
            && rays.cast(self.place(), way, room).is_none()
    }
}
