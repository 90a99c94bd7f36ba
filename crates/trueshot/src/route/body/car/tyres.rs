//! Finding out how hard a car can corner. It tries a little more each time that all goes well, until it first runs wide or slides.

use super::Run;
use super::steering::Wheel;
use crate::math::Lane;
use crate::route::body::response::ease;

/// Until it has seen better, it counts on this much acceleration. A family car has four times as much.
pub const TIMID: f64 = 0.5;
/// Of the most that its tyres have given, it counts on these shares: at the least, in fast corners, and at the most in slow
/// corners and for braking.
const AT_LEAST: f64 = 0.85;
const WHEN_FAST: f64 = 0.95;
const WHEN_TRYING: f64 = 1.25;
/// Once it has slid, it keeps to this share of what it slid at.
const AFTER_SLIDE: f64 = 0.87;
/// The share that it gains in a second of hard cornering: before a slide, after one on a poor surface, and after one at its best.
const GROWTH: [f64; 3] = [0.2, 0.1, 0.001];
/// In radians of skid: its tyres bite below the first, slide above the second, and above the third have let go on any surface.
const SKIDS: [f64; 3] = [0.025, 0.08, 0.3];
/// It runs wide when it gets less than this share of what it asks, for longer than its steering lags.
const SHORT: f64 = 0.85;
const SHORT_FOR: f64 = 0.4;
/// Past this share of its tightest turn, it may be the steering that runs out, and not the grip.
const NEAR_FULL_LOCK: f64 = 0.6;

#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
pub struct Tyres {
    /// The most acceleration that they have given, in any direction.
    pub proven: f64,
    /// The sideways acceleration that it plans on, and the one at which it has been seen to slide.
    pub grip: f64,
    slides_at: Option<f64>,
    /// Lately: the sideways acceleration that it asked for and got, and the seconds for which that has fallen short.
    asked: f64,
    got: f64,
    short_for: f64,
}

impl Default for Tyres {
    fn default() -> Self {
        Self {
            proven: TIMID,
            grip: TIMID,
            slides_at: None,
            asked: 0.0,
            got: 0.0,
            short_for: 0.0,
        }
    }
}

impl Tyres {
    pub fn used(&self) -> f64 {
        self.got / self.proven
    }

    pub fn sure_grip(&self) -> f64 {
        self.grip.at_most(WHEN_FAST * self.proven)
    }

    pub fn braking(&self) -> f64 {
        self.grip
            * if self.slides_at.is_some() {
                1.0
            } else {
                WHEN_TRYING
            }
    }

    /// What a bend leaves for the pedals: √(proven² - got²). On a straight, it may find out that they have more.
    pub fn spare(&self) -> f64 {
        let used = self.used();
        if used.abs() < 0.3 {
            f64::MAX
        } else {
            self.proven * (1.0 - used * used).at_least(0.05).root()
        }
    }

    pub fn ask(&mut self, run: &Run, curvature: f64) {
        ease(
            &mut self.asked,
            curvature * run.speed * run.speed.abs(),
            0.25,
            run.dt,
        );
    }

    pub fn feel(&mut self, run: &Run, sideways: f64) {
        ease(
            &mut self.got,
            sideways.within(-3.0 * self.grip, 3.0 * self.grip),
            0.15,
            run.dt,
        );
    }

    pub fn learn(&mut self, run: &Run, skid: f64, wheel: &Wheel) {
        let dt = run.dt;
        let (asked, got) = (self.asked.abs(), self.got * self.asked.signum());
        let has_lock_left = asked < NEAR_FULL_LOCK * run.speed * run.speed / wheel.turn_radius();
        // Its wheels are far over, and should have been enough.
        let is_ploughing = wheel.is_far_over() && has_lock_left;
        self.short_for = if (asked > 1.1 * self.grip || is_ploughing) && got < SHORT * asked {
            self.short_for + dt
        } else {
            0.0
        };
        // Well below what they have given before, it is more likely that it has not steered enough.
        let has_let_go = is_ploughing || skid > SKIDS[2];
        let could_slide = (has_lock_left || has_let_go)
            && got > self.proven * if has_let_go { 0.3 } else { 0.75 };
        if could_slide && (self.short_for > SHORT_FOR || skid > SKIDS[1]) {
            ease(self.slides_at.get_or_insert(self.proven), got, 0.3, dt);
            ease(&mut self.proven, got, 4.0, dt);
        } else if skid < SKIDS[0] && asked < 1.1 * got {
            self.proven = self.proven.at_least(got);
            if got > 0.8 * self.grip {
                self.grip = self.grip.at_least(
                    (self.grip * (1.0 + GROWTH[0] * dt)).at_most(WHEN_TRYING * self.proven),
                );
                self.slides_at = self.slides_at.map(|it| {
                    it.at_least(got)
                        * (1.0 + GROWTH[if it < 0.9 * self.proven { 1 } else { 2 }] * dt)
                });
            }
        }
        self.grip = match self.slides_at {
            Some(most) => self.grip.at_most(AFTER_SLIDE * most).at_least(0.2 * TIMID),
            None => self.grip.at_least(AT_LEAST * self.proven),
        };
    }

    pub fn sum(&self) -> f64 {
        self.proven
            + self.grip
            + self.slides_at.unwrap_or(0.0)
            + self.asked
            + self.got
            + self.short_for
    }
}
