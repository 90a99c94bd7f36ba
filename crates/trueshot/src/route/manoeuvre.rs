//! A few exact moves, forward and backward, as for parking or backing out.

use super::memory::Wish;
use crate::math::{Lane, Vec3, Wide, trig};
use crate::pilot::Rays;
use crate::{Float, Vehicle};

const MOST_MOVES: usize = 7;
/// A body plans turns this many times as wide as it could make, which leaves it some steering to keep to them.
const SPARE_LOCK: f64 = 1.25;

/// An arc at full lock to the left (1) or the right (-1), or a straight line (0). Its length is in turning radii, and negative backward.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
pub struct Move {
    pub steer: f64,
    pub length: f64,
}

/// A vehicle's place, and the plane that it turns in.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
pub struct Stance {
    pub point: Wide,
    pub nose: Wide,
    pub left: Wide,
    pub radius: f64,
    /// How far behind the point the axle is that it turns about.
    pub axle: f64,
}

impl Stance {
    pub fn after(self, Move { steer, length }: Move) -> Self {
        if steer == 0.0 {
            return Self {
                point: self.point + self.nose * (length * self.radius),
                ..self
            };
        }
        let (sin, cos) = trig::sin_cos(steer * length);
        let nose = self.nose * cos + self.left * sin;
        Self {
            point: self.point
                + (self.nose * sin + self.left * (1.0 - cos)) * (steer * self.radius)
                + (nose - self.nose) * self.axle,
            nose,
            left: self.left * cos - self.nose * sin,
            ..self
        }
    }

    /// How far `vector` goes ahead and to the left.
    pub fn parts(&self, vector: Wide) -> [f64; 2] {
        [vector.dot(self.nose), vector.dot(self.left)]
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
pub(crate) enum Purpose {
    /// It ends here, at the end of the route.
    Parking(Wide),
    /// It is not driven yet: the pilot looks for a way on from its end.
    Trial,
    BackingOut,
    GivingWay,
    /// It takes no neighbour for a wall, and goes as far as they let it.
    Wriggling,
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
pub(crate) struct Manoeuvre {
    /// Where what is left of it starts.
    pub from: Stance,
    #[cfg_attr(feature = "serde", serde(with = "crate::saved::lists"))]
    moves: [Option<Move>; MOST_MOVES],
    pub purpose: Purpose,
}

impl Manoeuvre {
    pub fn new(from: Stance, purpose: Purpose) -> Self {
        Self {
            from,
            moves: [None; MOST_MOVES],
            purpose,
        }
    }

    /// `None` if it is full.
    pub fn and(mut self, next: Move) -> Option<Self> {
        if next.length != 0.0 {
            *self.moves.iter_mut().find(|it| it.is_none())? = Some(next);
        }
        Some(self)
    }

    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.moves.iter().flatten().copied()
    }

    pub fn end(&self) -> Stance {
        self.moves().fold(self.from, Stance::after)
    }

    /// The moves before it next changes gear.
    fn run(&self) -> impl Iterator<Item = Move> {
        let backs = self.backs();
        self.moves()
            .take_while(move |it| (it.length < 0.0) == backs)
    }

    pub fn run_length(&self) -> f64 {
        self.run()
            .map(|it| it.length.abs() * self.from.radius)
            .sum()
    }

    pub fn backs(&self) -> bool {
        self.moves[0].is_some_and(|it| it.length < 0.0)
    }

    /// Goes on by `distance`, but not past a change of gear.
    pub fn advance(&mut self, distance: f64) {
        let (mut left, backs) = (distance / self.from.radius, self.backs());
        while let Some(next) = self.moves[0]
            .as_mut()
            .filter(|it| (it.length < 0.0) == backs)
        {
            let length = next.length.abs().at_most(left).copysign(next.length);
            self.from = self.from.after(Move { length, ..*next });
            (next.length, left) = (next.length - length, left - length.abs());
            if next.length.abs() > 1e-9 {
                break;
            }
            self.moves[0] = None;
            self.moves.rotate_left(1);
        }
    }

    pub fn is_sound(&self) -> bool {
        let Stance {
            point,
            nose,
            left,
            radius,
            axle,
        } = self.from;
        point.finite()
            && axle.is_finite()
            && [nose, left]
                .iter()
                .all(|it| (it.squared() - 1.0).abs() < 1e-3)
            && radius > 0.0
            && radius.is_finite()
            && self
                .moves()
                .all(|it| it.length.is_finite() && [-1.0, 0.0, 1.0].contains(&it.steer))
            && !matches!(self.purpose, Purpose::Parking(place) if !place.finite())
    }
}

impl<V: Copy, T: Float> Vehicle<V, T> {
    /// In 3D, its plane takes in the first of `vectors` that points aside.
    pub(super) fn stance(&self, vectors: [Wide; 2]) -> Stance {
        let nose = self.nose();
        let aside = vectors
            .iter()
            .map(|it| it.across(nose))
            .find(|it| self.ignored.is_none() && it.length() > 0.1 * self.parking_slack());
        let left = aside
            .unwrap_or(nose.perpendicular(self.ignored))
            .normalize()
            .0;
        Stance {
            point: self.place(),
            nose,
            left,
            radius: self.turn_radius.widen() * self.memory.body.map_or(1.0, |_| SPARE_LOCK),
            axle: self.memory.body.map_or(0.0, |it| it.handling.axle),
        }
    }

    /// The speed from which it can still slow for the turns of this run, and stop at its end.
    pub(super) fn speed_for(&self, manoeuvre: &Manoeuvre, dt: f64) -> f64 {
        let radius = manoeuvre.from.radius;
        let (mut limit, mut distance) = (
            if manoeuvre.backs() {
                self.top_reverse_speed()
            } else {
                f64::MAX
            },
            0.0,
        );
        for Move { steer, length } in manoeuvre.run() {
            if steer != 0.0 {
                limit =
                    limit.at_most(self.braking_for(self.speed_to_turn(length.abs()), distance, dt));
            }
            distance += length.abs() * radius;
        }
        limit.at_most(self.braking_for(0.0, distance, dt))
    }

    /// Drives on through its manoeuvre, if it has one, and says so. It gives one up whose way has closed.
    pub(super) fn manoeuvres(&mut self, mut rays: Option<&mut Rays<'_>>, dt: f64) -> bool {
        let Some(manoeuvre) = self
            .memory
            .manoeuvre
            .filter(|it| it.purpose != Purpose::Trial)
        else {
            return false;
        };
        // The game's physics stops a body that is getting free.
        let is_blind = manoeuvre.purpose == Purpose::Wriggling && self.memory.body.is_some();
        let is_clear = rays
            .as_deref_mut()
            .filter(|_| !is_blind)
            .is_none_or(|rays| {
                let mut left =
                    (self.stopping_distance(dt) + self.clearance.widen()) / manoeuvre.from.radius;
                let soon = manoeuvre.run().map(|it| {
                    let length = it.length.abs().at_most(left);
                    left -= length;
                    Move {
                        length: length.copysign(it.length),
                        ..it
                    }
                });
                self.outline().slimmed().fits(manoeuvre.from, soon, rays)
                    || manoeuvre.purpose == Purpose::Wriggling
                        && self.draws_away(&manoeuvre, dt, rays)
            });
        if !is_clear && rays.is_some_and(|rays| self.is_bumping(rays)) {
            self.speed = T::ZERO;
        }
        let was_standing = self.speed == T::ZERO;
        self.roll_through(manoeuvre, if is_clear { f64::MAX } else { 0.0 }, dt);
        if !is_clear && was_standing {
            self.memory.manoeuvre = None;
        }
        true
    }

    pub(super) fn roll_through(&mut self, mut manoeuvre: Manoeuvre, limit: f64, dt: f64) {
        if self.speed > T::ZERO && self.memory.backs != manoeuvre.backs() {
            return self.brake(dt);
        }
        self.memory.backs = manoeuvre.backs();
        if self.memory.body.is_some() {
            return self.keep_to(manoeuvre, limit, dt);
        }
        let limit = limit.at_most(self.speed_for(&manoeuvre, dt));
        let (mut speed, distance) = self.paced(limit, dt);
        let (left, from) = (manoeuvre.run_length(), manoeuvre.from);
        let steer = manoeuvre.moves().next().map_or(0.0, |it| it.steer);
        self.memory.wish = Wish {
            aim: self.heading() * left,
            curve: from.left * (steer / from.radius),
            speed: limit.at_most(self.max_speed.widen()),
        };
        let can_stop = self.paced(0.0, dt).0 == 0.0;
        if left <= distance.at_least(0.1 * self.parking_slack()) {
            speed = self.paced(0.0, dt).0;
            // It slides the last hair of the way while it stops.
            manoeuvre.advance(if can_stop { 2.0 * left } else { 0.5 * left });
        } else {
            manoeuvre.advance(distance);
        }
        self.speed = T::narrow(speed);
        self.set_place(manoeuvre.from.point);
        self.direction = Vec3::narrow(manoeuvre.from.nose);
        self.memory.manoeuvre = manoeuvre.moves().next().map(|_| manoeuvre);
    }
}
