//! The throttle and the brake for a speed.

use super::tyres::{TIMID, Tyres};
use super::{ROLLING, Run};
use crate::math::Lane;
use crate::route::body::response::{Response, ease};

/// It closes a gap in its speed over this many seconds.
const SETTLING: f64 = 0.2;
/// However it skids, it keeps this share of its brake. At about this speed or less it keeps all of its throttle, which a hill may need.
const LEAST_BRAKE: f64 = 0.3;
const CRAWL: f64 = 1.0;
/// Past this share of the speed that it wants, it lifts off, whatever it has learned of the slope.
const OVERSPEED: f64 = 1.08;

#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
pub struct Pedals {
    /// The throttle that an acceleration and a speed take, and what that misses now, as on a hill.
    power: Response,
    trim: f64,
    /// What the full brake gives.
    pub braking: f64,
    /// Lately: its throttle and its acceleration.
    pushed: f64,
    gained: f64,
    /// The last step's throttle and brake.
    last: [f64; 2],
}

impl Default for Pedals {
    fn default() -> Self {
        Self {
            power: Response::default(),
            trim: 0.0,
            braking: TIMID,
            pushed: 0.0,
            gained: 0.0,
            last: [0.0; 2],
        }
    }
}

impl Pedals {
    pub fn learn(&mut self, run: &Run, acceleration: f64, skid: f64, tyres: &mut Tyres) {
        let (Run { speed, dt, .. }, [throttle, brake]) = (*run, self.last);
        // A crash is no measure of its tyres.
        let most = 3.0 * tyres.proven.at_least(TIMID);
        ease(&mut self.gained, acceleration.within(-most, most), 0.1, dt);
        ease(&mut self.pushed, throttle, 0.1, dt);
        let is_rolling = speed.abs() > ROLLING;
        if brake > LEAST_BRAKE && is_rolling && skid < 0.1 && tyres.used().abs() < 0.45 {
            ease(
                &mut self.braking,
                (-acceleration * speed.signum() / brake).within(0.1 * TIMID, 2.0 * most),
                0.25,
                dt,
            );
        }
        if brake > 0.0 || throttle * self.trim < 0.0 && !is_rolling {
            ease(&mut self.trim, 0.0, 0.2, dt);
        } else {
            if is_rolling && self.gained * self.pushed > -0.1 * tyres.proven {
                self.power.add([self.gained, speed / 10.0], self.pushed, dt);
            }
            let missed = self.pushed - self.throttle_for(self.gained, speed, tyres);
            ease(&mut self.trim, missed.within(-1.0, 1.0), 0.25, dt);
        }
        if self.gained * self.pushed > 0.0 || brake > 0.0 {
            tyres.proven = tyres.proven.at_least(self.gained.abs());
        }
    }

    fn throttle_for(&self, acceleration: f64, speed: f64, tyres: &Tyres) -> f64 {
        let [per_acceleration, per_speed] = self.power.gains([0.5, 0.0]);
        per_acceleration.at_least(0.2 / tyres.proven).at_most(2.0) * acceleration
            + per_speed.at_least(0.0) * speed / 10.0
    }

    /// The throttle and the brake, to reach the speed `wanted` with at `most` this acceleration.
    pub fn press(
        &mut self,
        run: &Run,
        (wanted, backs): (f64, bool),
        (most, traction): (f64, f64),
        tyres: &Tyres,
    ) -> [f64; 2] {
        let (speed, gear) = (run.speed, if backs { -1.0 } else { 1.0 });
        let spare = tyres.spare();
        let change = ((wanted - gear * speed) / SETTLING).within(-spare, spare.at_most(most));
        let push = gear * (self.throttle_for(gear * change, speed, tyres) + self.trim);
        // Once it is going sideways, there is nothing left to save.
        let has_spun = run.aside.abs() > speed.abs();
        self.last = if wanted == 0.0 && speed.abs() < ROLLING || gear * speed < -ROLLING {
            [0.0, 1.0]
        } else if push > 0.0 && gear * speed < OVERSPEED * wanted || change > 0.0 {
            [
                gear * push.within(
                    0.0,
                    traction
                        .at_least(1.5 - speed.abs() / CRAWL)
                        .within(0.0, 1.0),
                ),
                0.0,
            ]
        } else {
            [
                0.0,
                (-change / self.braking).within(
                    0.0,
                    if has_spun {
                        1.0
                    } else {
                        traction.within(LEAST_BRAKE, 1.0)
                    },
                ),
            ]
        };
        self.last
    }

    pub fn sum(&self) -> f64 {
        self.power.sum()
            + self.trim
            + self.braking
            + self.pushed
            + self.gained
            + self.last[0]
            + self.last[1]
    }
}
