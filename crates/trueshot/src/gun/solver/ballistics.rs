use super::flown::Thrust;
use super::speed_change::{SpeedChange, Throttle};
use crate::error::{Field, Rule};
use crate::math::{Lane, Vec3, Wide, trig};
use crate::physics::{Care, Law, Response};
use crate::{Error, Float, Gun};

/// A gun's settings, checked and in f64.
///
/// At any moment, the shots fired in all directions lie on a sphere. Its centre drifts with gravity
/// and inherited velocity, and its radius grows with the launch speed.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ballistics {
    pub speed: f64,
    pub barrel: f64,
    pub delay: f64,
    pub lifetime: Option<f64>,
    pub is_arc_fixed: bool,
    pub range: f64,
    pub ring: f64,
    pub gravity: Wide,
    pub carried: Wide,
    /// How far the shooter moves during the delay.
    pub wind_up: Wide,
    pub law: Law,
    pub speed_change: Option<SpeedChange>,
    pub fired: Option<Fired>,
    /// Linear, then quadratic. With these or a thrust, there is no sphere, and shots are flown.
    pub drag: [f64; 2],
    pub wind: Wide,
    pub thrust: Thrust<f64>,
    pub care: Care,
}

/// A shot whose direction is already chosen. The sphere is then the hit radius around that one
/// shot.
#[derive(Clone, Copy, Debug)]
pub(super) struct Fired {
    pub direction: Wide,
    pub radius: f64,
}

impl Ballistics {
    /// It allows a speed of zero.
    pub fn new<V, T: Float>(gun: &Gun<V, T>, dimensions: usize) -> Result<Self, Error> {
        // No `..`, so that a new option does not compile until it is solved for, or refused.
        let Gun {
            speed,
            lifetime,
            range,
            ring,
            lob,
            shooter_velocity,
            inherit,
            ignored,
            gravity,
            damping,
            ref physics,
            delay,
            barrel,
            speed_change,
            ref air,
            thrust,
            // Each meeting is asked for with its arc.
            trajectory: _,
            is_arc_fixed,
            curve: _,
            kernel: _,
            vector: _,
        } = *gun;
        let in_play = |field: Field, vector: Vec3<T>| {
            let vector = field.vector(vector)?.widen().flatten(ignored);
            // A 2D gun may have been loaded from a file with a z.
            Ok::<Wide, Error>(if dimensions == 2 {
                vector.resize::<2>().resize()
            } else {
                vector
            })
        };
        let limit = |field: Field, value: Option<T>| {
            value
                .map(|value| field.not_negative(value.widen()))
                .transpose()
        };

        let speed = Field::Speed.not_negative(speed)?;
        let damping = Field::Damping.not_negative(damping)?.widen();
        let delay = Field::Delay.not_negative(delay)?.widen();
        let moving = in_play(Field::ShooterVelocity, shooter_velocity)?;
        let mut ballistics = Self {
            speed: speed.widen(),
            barrel: Field::Barrel.not_negative(barrel)?.widen(),
            delay,
            lifetime: limit(Field::Lifetime, lifetime)?,
            range: limit(Field::Range, range)?.unwrap_or(f64::INFINITY),
            ring: limit(Field::Ring, ring)?.unwrap_or(f64::INFINITY),
            gravity: in_play(Field::Gravity, gravity)?,
            carried: moving * Field::Inherit.finite(inherit)?.widen(),
            wind_up: moving * delay,
            law: Law::new(physics.as_ref(), damping)?,
            speed_change: None,
            is_arc_fixed,
            fired: None,
            drag: [0.0; 2],
            wind: Wide::ZERO,
            thrust: Thrust {
                acceleration: 0.0,
                seconds: 0.0,
            },
            care: Care::of::<T>(),
        };
        if let Some(air) = air {
            ballistics.wind = in_play(Field::AirWind, air.wind)?;
            ballistics.drag = [
                Field::AirLinear.not_negative(air.linear)?.widen(),
                Field::AirQuadratic.not_negative(air.quadratic)?.widen(),
            ];
            let airspeed = ballistics.speed + (ballistics.carried - ballistics.wind).length();
            let rate = ballistics.drag[0] + ballistics.drag[1] * airspeed;
            let taken = rate.at_least(ballistics.medium().settled_rate()) * ballistics.law.dt();
            Field::Air.require(physics.is_none() || taken < 1.0, Rule::ThinEnough)?;
        }
        if let Some(thrust) = thrust {
            Field::SpeedChange.require(speed_change.is_none(), Rule::NotWithThrust)?;
            ballistics.thrust = Thrust {
                acceleration: Field::Thrust.positive(thrust.acceleration)?.widen(),
                seconds: Field::ThrustSeconds.positive(thrust.seconds)?.widen(),
            };
        }
        if let Some(lob) = lob {
            Field::SpeedChange.require(speed_change.is_none(), Rule::NotWithLob)?;
            lob.check(ballistics.gravity)?;
        }
        if let Some(Throttle {
            per_second,
            final_speed,
        }) = speed_change
        {
            ballistics.speed_change = Some(SpeedChange {
                launch: ballistics.speed,
                per_second: Field::SpeedChange.positive(per_second)?.widen(),
                last: Field::FinalSpeed.not_negative(final_speed)?.widen(),
                dt: ballistics.law.dt(),
            });
            let bends = [
                (Field::Gravity, !ballistics.gravity.is_zero()),
                (Field::Damping, damping > 0.0),
                (Field::Inherit, !ballistics.carried.is_zero()),
                (Field::Air, ballistics.drag != [0.0; 2]),
            ];
            if let Some((field, _)) = bends.into_iter().find(|&(_, bends)| bends) {
                ballistics.bend_by(field)?;
            }
        }
        Ok(ballistics)
    }

    /// Once something else bends the shot, a speed change is a motor's.
    pub fn bend_by(&mut self, field: Field) -> Result<(), Error> {
        if let Some(change) = self.speed_change.take() {
            field.require(change.last >= change.launch, Rule::NotWithSpeedChange)?;
            self.thrust = Thrust {
                acceleration: change.per_second,
                seconds: (change.last - change.launch) / change.per_second,
            };
        }
        Ok(())
    }

    /// Where a shot with no launch speed and no barrel would be.
    pub fn centre(&self, response: &Response) -> Wide {
        self.wind_up + response.displacement(self.carried, self.gravity)
    }

    /// How far a shot is from the centre.
    pub fn radius(&self, glide: f64, time: f64) -> f64 {
        self.barrel
            + self
                .speed_change
                .map_or(self.speed * glide, |change| change.distance(time))
    }

    /// The lifetime, if a high arc that outlasts it may not give way to the low one.
    pub fn lifetime_of_high_arc(&self) -> Option<f64> {
        self.lifetime
            .filter(|_| self.is_arc_fixed && !self.gravity.is_zero())
    }

    /// The sphere's centre and radius, `time` after launch.
    #[inline]
    pub fn sphere(&self, time: f64) -> (Wide, f64) {
        let response = self.law.at(time);
        let length = self.radius(response.glide, time);
        let centre = self.centre(&response);
        match self.fired {
            Some(Fired { direction, radius }) => (centre + direction * length, radius),
            None => (centre, length),
        }
    }

    pub fn top_speed(&self) -> f64 {
        let boosted = self.speed + self.thrust.acceleration * self.thrust.seconds;
        self.speed_change
            .map_or(boosted, |change| change.last.at_least(self.speed))
    }

    /// The furthest hit and the longest flight, given the range and the lifetime.
    pub fn bounds(&self, is_lob: bool) -> (f64, f64) {
        let head_start = self.barrel + self.wind_up.length();
        let mut range = self.range;
        if let Some(lifetime) = self.lifetime {
            let flown = self.law.at(lifetime);
            let fastest = self.top_speed() + self.carried.length();
            range = (head_start + fastest * flown.glide + self.gravity.length() * flown.drop)
                .at_most(range);
        }
        let gone = match self.gravity.is_zero() {
            // A lob may be as slow as it likes.
            true if is_lob => f64::INFINITY,
            _ => self.outrun(range + head_start, 0.0),
        };
        (range, gone.at_most(self.lifetime.unwrap_or(f64::INFINITY)))
    }

    /// A time after which every shot is for ever further from its start than `room + pace·time`, or
    /// infinity.
    ///
    /// A shot has gone `glide·v + drop·g`. With gravity, that is at least the drop less the fastest
    /// launch's glide, which grows ever faster. Without, it is at least the slowest launch's glide,
    /// which only keeps ahead of a pace if nothing slows it.
    pub fn outrun(&self, room: f64, pace: f64) -> f64 {
        const GROWTH: f64 = 1.2;
        const TRIES: usize = 48;
        let carried = self.carried.length();
        let gravity = self.gravity.length();
        let fastest = self.top_speed() + carried;
        let slows = self.law.bend().fade_rate > 0.0
            || self.speed_change.is_some_and(|it| it.last < it.launch);
        if !room.finite() || (gravity == 0.0 && slows && pace + carried > 0.0) {
            return f64::INFINITY;
        }
        let least_gone = |time: f64| {
            let flown = self.law.at(time);
            if gravity > 0.0 {
                gravity * flown.drop - fastest * flown.glide
            } else {
                self.radius(flown.glide, time) - self.barrel - carried * flown.glide
            }
        };
        let first = (1.01 * room / fastest).at_least(if gravity > 0.0 {
            fastest / gravity
        } else {
            0.0
        });
        core::iter::successors(Some(first), |time| Some(time * GROWTH))
            .take(TRIES)
            .find(|&time| least_gone(time) > room + pace * time)
            .unwrap_or(f64::INFINITY)
    }

    /// A bound on how far the gap between the sphere and an accelerating point strays, between two
    /// times, from what it would be if both moved steadily.
    ///
    /// 1. What accelerates by at most `a` strays from its chord by at most `a·span²/8`.
    /// 2. An engine flies straight between ticks, which adds up to `a·dt²/8`.
    ///    Within one tick it is steady, and only the point strays.
    /// 3. The centre accelerates by `pull`, and the radius by `speed·braking`.
    ///    Damping fades both, to between `least` and `most` of that within the span.
    /// 4. What fades at rate k strays by at most `a/k²` in all, however long the
    ///    span.
    /// 5. The point and the centre can be bounded apart, or by the difference of their accelerations.
    ///    Either holds, so take the less, and add the radius.
    pub fn sag(&self, from: f64, to: f64, acceleration: Wide) -> f64 {
        let dt = self.law.dt();
        let span = to - from;
        let size = acceleration.length();
        let point = size * span * span / 8.0;
        if self.law.next_tick(from, 1.0).is_some_and(|tick| to <= tick) {
            return point;
        }
        let bend = self.law.bend();
        let unit_sag = (span * span + dt * dt) / 8.0;
        let pull = self.gravity * bend.gravity - self.carried * bend.braking;
        let mut most = 1.0;
        let mut least = 1.0;
        let mut faded_sag = unit_sag;
        if bend.fade_rate > 0.0 {
            most = trig::exp(-bend.fade_rate * (from - dt).at_least(0.0));
            least = (1.0 - bend.fade_rate * (to + dt)).at_least(0.0);
            faded_sag = most * unit_sag.at_most(1.0 / (bend.fade_rate * bend.fade_rate));
        }
        let apart = point + pull.length() * faded_sag;
        // Tighter where the point falls as the shot does. Its smooth fall is within a·dt²/8 of one
        // in ticks, both on the way and at the ends of the chord.
        let relative = (acceleration - pull * most)
            .length()
            .at_least((acceleration - pull * least).length());
        let together = relative * unit_sag + size * dt * dt / 4.0;
        let radius = match self.speed_change {
            Some(change) => change.sag(from, unit_sag),
            None => self.speed * bend.braking * faded_sag,
        };
        apart.at_most(together) + radius
    }

    pub fn is_capped(&self, direction: Wide, speed: f64, time: f64, rounding: f64) -> bool {
        let fastest = self.speed_change.map_or(speed, |change| {
            change.speed(time + change.dt).at_least(speed)
        });
        self.law.is_capped(
            direction * fastest + self.carried,
            self.gravity,
            time,
            rounding,
        )
    }
}
