//! A solver's settings, which mean the same under any law of flight.

use super::{Kept, Pull, Solver};
use crate::Error;
use crate::error::Field;
use crate::math::{Lane, Wide};

impl<'a> Solver<'a> {
    /// With a game's own acceleration, if it has one.
    #[cfg_attr(not(any(debug_assertions, trueshot_js)), inline(always))]
    pub fn pulled_by(mut self, pull: Option<Pull<'a>>) -> Result<Self, Error> {
        if let Some(pull) = pull {
            self.ballistics.bend_by(Field::Acceleration)?;
            self.pull = Some(pull);
        }
        Ok(self)
    }

    /// It loses any acceleration of the game's.
    pub fn kept(&self) -> Kept {
        Kept(self.ballistics)
    }

    /// Its throws are quicker, and within about a tick's travel.
    pub fn roughly(mut self) -> Self {
        self.is_rough = true;
        self
    }

    #[cfg_attr(not(any(debug_assertions, trueshot_js)), inline(always))]
    pub fn with_longer_barrel(mut self, extra: f64) -> Self {
        self.ballistics.barrel += extra;
        self
    }

    /// For a lob, which has chosen its speed.
    pub fn with_speed(mut self, speed: f64) -> Self {
        self.ballistics.speed = speed;
        self
    }

    /// With no gravity and no air, and with all of a motor's speed at once.
    pub fn in_space(mut self) -> Self {
        if self.is_flown() {
            self.ballistics.speed = self.ballistics.top_speed();
        }
        self.ballistics.gravity = Wide::ZERO;
        self.ballistics.drag = [0.0; 2];
        self.ballistics.thrust.seconds = 0.0;
        self.pull = None;
        self
    }

    /// Keeps this share of the inherited velocity, and gives the rest.
    pub fn inherit_only(&mut self, share: f64) -> Wide {
        let rest = self.ballistics.carried * (1.0 - share);
        self.ballistics.carried = self.ballistics.carried - rest;
        rest
    }

    pub fn standing_still(mut self) -> Self {
        self.ballistics.carried = Wide::ZERO;
        self.ballistics.wind_up = Wide::ZERO;
        self
    }

    pub fn speed(&self) -> f64 {
        self.ballistics.speed
    }

    pub fn delay(&self) -> f64 {
        self.ballistics.delay
    }

    pub fn range(&self) -> f64 {
        self.ballistics.range
    }

    pub fn ring(&self) -> f64 {
        self.ballistics.ring
    }

    pub fn gravity(&self) -> Wide {
        self.ballistics.gravity
    }

    pub fn wind(&self) -> Wide {
        self.ballistics.wind
    }

    /// Against gravity. Asked for by what makes no sense without it.
    pub fn up(&self) -> Result<Wide, Error> {
        Field::Gravity.direction(-self.ballistics.gravity)
    }

    /// The engine's tick, or zero for smooth flight.
    pub fn dt(&self) -> f64 {
        self.ballistics.law.dt()
    }

    /// The share of the distances by which two answers to one problem may differ.
    pub fn noise(&self) -> f64 {
        if self.is_flown() {
            self.ballistics.care.miss()
        } else {
            0.0
        }
    }

    /// The longest flight that can be worked out.
    pub fn longest_flight(&self) -> f64 {
        if self.is_flown() {
            self.ballistics.longest_flown()
        } else {
            self.ballistics.law.longest_flight()
        }
    }

    /// The same, or the shot's lifetime if that is shorter.
    pub fn latest_hit(&self) -> f64 {
        let lifetime = self.ballistics.lifetime.unwrap_or(f64::MAX);
        lifetime.at_most(self.longest_flight())
    }
}
