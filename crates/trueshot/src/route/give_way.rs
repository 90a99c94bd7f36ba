//! Untangling vehicles that stand in each other's way.
//!
//! One that is held up takes those that stand for walls, and looks for a way round. Where there is none, as in a passage
//! with one lane, one of two backs off until it is out of the other's line, and waits for it to pass.

use super::heed::STANDING;
use super::manoeuvre::{Manoeuvre, Move, Purpose};
use super::safe_gap::MARGIN;
use super::traffic::Others;
use crate::math::{Lane, VecN, Wide};
use crate::pilot::Rays;
use crate::ray::RayCast;
use crate::sweep::first_touch;
use crate::{Float, Vehicle};

/// How many of those that stand it plans round, the nearest first, and within how many of its scales.
const MOST_STANDING: usize = 24;
const SIGHT: f64 = 10.0;
/// The furthest that it backs for another in one go, in turning radii, and the longest that it then waits, in seconds.
const FURTHEST: f64 = 20.0;
const LONGEST_WAIT: f64 = 12.0;
/// After standing for this many seconds it plans round others, and after this many it backs for them. Most jams clear sooner.
const HELD_UP: f64 = 0.5;
const STUCK: f64 = 1.5;
/// Within this many times the sum of their radii, two are pressed together.
const PRESSED: f64 = 1.3;

/// The game's walls, and the neighbours that stand.
pub(super) struct Obstacles<'a, 'b> {
    walls: Option<&'a mut (dyn RayCast + 'b)>,
    /// Each has its distance, its middle and its radius.
    standing: [(f64, Wide, f64); MOST_STANDING],
    count: usize,
}

impl RayCast for Obstacles<'_, '_> {
    fn cast(&mut self, origin: Wide, direction: Wide, length: f64) -> Option<f64> {
        let wall = self
            .walls
            .as_mut()
            .and_then(|walls| walls.cast(origin, direction, length));
        let cars = self.standing[..self.count]
            .iter()
            .filter_map(|&(_, middle, radius)| {
                let (share, touches) = first_touch(
                    origin - middle,
                    origin + direction * length - middle,
                    radius,
                );
                touches.then_some(share * length)
            });
        cars.chain(wall).reduce(Lane::at_most)
    }
}

impl<V: Copy, T: Float> Vehicle<V, T> {
    pub(super) fn is_held_up(&self) -> bool {
        self.memory.held_for > HELD_UP
    }

    pub(super) fn obstacles<'a, 'b>(
        &self,
        others: Option<&Others<'_, T>>,
        walls: Option<&'a mut (dyn RayCast + 'b)>,
    ) -> Obstacles<'a, 'b> {
        let (mut standing, mut count) = ([(f64::MAX, Wide::ZERO, 0.0); MOST_STANDING], 0);
        let (place, clearance) = (self.place(), self.clearance.widen());
        if let Some(others) = others {
            others.near(
                place,
                SIGHT * self.craft(0.0).scale(),
                0.0,
                &mut |other, offset| {
                    let (offset, radius) = (offset.flatten(self.ignored), other.radius.widen());
                    let distance = offset.length();
                    let index = standing
                        .partition_point(|it| (it.0, it.1.0) < (distance, (place + offset).0));
                    if index < MOST_STANDING
                        && other.velocity.length().widen() < STANDING * self.max_speed.widen()
                    {
                        // Its plans leave more room than braking asks for, unless it is nearer than that already.
                        let margin = (2.0 * MARGIN * (clearance + radius))
                            .at_most(0.8 * (distance - 1.04 * clearance - radius));
                        standing[index..].rotate_right(1);
                        standing[index] =
                            (distance, place + offset, (radius + margin).at_least(0.0));
                        count = MOST_STANDING.min(count + 1);
                    }
                },
            );
        }
        Obstacles {
            walls,
            standing,
            count,
        }
    }

    /// Starts to back off for another, or waits for it. It says whether it has spent the step on waiting.
    pub(super) fn gives_way(
        &mut self,
        others: &Others<'_, T>,
        rays: Option<&mut Rays<'_>>,
        dt: f64,
    ) -> bool {
        if self
            .memory
            .manoeuvre
            .is_some_and(|it| it.purpose == Purpose::GivingWay)
        {
            return false;
        } else if self.memory.waits_for > 0.0 {
            let is_coming = self.is_anyone_coming(others);
            self.memory.waits_for = if is_coming {
                (self.memory.waits_for - dt).at_least(0.0)
            } else {
                0.0
            };
            self.brake(dt);
            return true;
        }
        let is_stuck =
            self.memory.held_for > STUCK && self.speed == T::ZERO && self.top_reverse_speed() > 0.0;
        let Some(rays) = rays.filter(|_| is_stuck) else {
            return false;
        };
        let was_idle = self
            .memory
            .manoeuvre
            .is_none_or(|it| it.purpose != Purpose::Wriggling);
        let Some(line) = self.line_to_clear(others) else {
            self.wriggle(others, dt);
            return self
                .memory
                .manoeuvre
                .is_some_and(|it| it.purpose == Purpose::Wriggling)
                && was_idle;
        };
        let start = Manoeuvre::new(self.stance([Wide::ZERO; 2]), Purpose::GivingWay);
        let is_aside = |it: &Manoeuvre| (it.end().point - line.0).across(line.1).length() > line.2;
        let mut found = self.any_shuffle(start, FURTHEST, rays).filter(is_aside);
        let is_waiting = found.is_some();
        // With no such place in reach, it makes what room it can.
        if found.is_none() && self.memory.held_for > 2.0 * STUCK {
            let steer = [0.0, 1.0, -1.0][(3.0 * self.roll_dice()) as usize];
            found = self
                .outline()
                .shortened(
                    start.from,
                    Move {
                        steer,
                        length: if steer == 0.0 { -4.0 } else { -1.0 },
                    },
                    rays,
                )
                .and_then(|it| start.and(it));
        }
        if found.is_some() {
            self.forget_walls();
            (self.memory.manoeuvre, self.memory.held_for) = (found, 0.0);
            self.memory.waits_for = if is_waiting { LONGEST_WAIT } else { 1.0 };
        }
        false
    }

    /// About once a second, one that is pressed against another draws away from it. No plan can start from so near.
    fn wriggle(&mut self, others: &Others<'_, T>, dt: f64) {
        let clearance = self.clearance.widen();
        let mut nearest = (PRESSED, None);
        others.near(self.place(), 2.0 * clearance, 0.0, &mut |other, offset| {
            let offset = offset.flatten(self.ignored);
            let gap = (
                offset.length() / (clearance + other.radius.widen()),
                Some(offset.dot(self.nose())),
            );
            nearest = if gap < nearest { gap } else { nearest };
        });
        if let Some(ahead) = nearest.1
            && self.roll_dice() < dt
        {
            let steer = [0.0, 1.0, -1.0][(3.0 * self.roll_dice()) as usize];
            let gear = if self.roll_dice() < 0.8 {
                -ahead
            } else {
                ahead
            };
            let length =
                (2.0 * self.roll_dice() * clearance / self.turn_radius.widen()).copysign(gear);
            self.forget_walls();
            self.memory.manoeuvre =
                Manoeuvre::new(self.stance([Wide::ZERO; 2]), Purpose::Wriggling)
                    .and(Move { steer, length });
        }
    }

    /// A point on the line of the nearest one that it must give way to, that line's direction, and how far to get from it.
    fn line_to_clear(&self, others: &Others<'_, T>) -> Option<(Wide, Wide, f64)> {
        let (place, nose, clearance) = (self.place(), self.nose(), self.clearance.widen());
        let mut nearest = (f64::MAX, None);
        others.near(
            place,
            SIGHT * self.craft(0.0).scale(),
            0.0,
            &mut |other, offset| {
                let (offset, theirs) = (offset.flatten(self.ignored), other.nose.widen());
                let width = clearance + other.radius.widen();
                let is_ahead = offset.dot(nose) > 0.0 && offset.across(nose).length() < 1.5 * width;
                // Any direction does to rank two that face each other, if it is one that roads seldom lie across.
                let outranks = (theirs - nose).dot(VecN([0.83, 0.47, 0.29])) > 0.0;
                let must = if other.gives_way() {
                    theirs.dot(nose) > 0.0
                } else {
                    other.is_held_up() && theirs.dot(nose) < 0.0 && outranks
                };
                if is_ahead && must && offset.length() < nearest.0 {
                    nearest = (offset.length(), Some((place + offset, theirs, 1.3 * width)));
                }
            },
        );
        nearest.1
    }

    fn is_anyone_coming(&self, others: &Others<'_, T>) -> bool {
        let mut is_coming = false;
        others.near(
            self.place(),
            (FURTHEST + SIGHT) * self.craft(0.0).scale(),
            0.0,
            &mut |other, offset| {
                let (offset, theirs) = (offset.flatten(self.ignored), other.nose.widen());
                let is_busy = other.is_held_up() || !other.velocity.is_zero();
                is_coming |= is_busy
                    && !other.gives_way()
                    && offset.dot(theirs) < 0.0
                    && offset.across(theirs).length()
                        < 2.0 * self.turn_radius.widen() + 2.0 * other.radius.widen();
            },
        );
        is_coming
    }
}
