use crate::error::Field;
use crate::gun::solver::{FlightCursor, Solver};
use crate::math::{Lane, Wide, optimize, trig};
use crate::{Angle, Error, Float, Gun, Vector};
use core::convert::Infallible;
use core::f64::consts::FRAC_PI_2;

/// Enough to get from any flight time of a game to any other.
const MAX_DOUBLINGS: usize = 128;

/// The longest shot that a gun can make over level ground.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct MaxRange<T: Float = f32> {
    /// How far away it lands, measured along the ground.
    pub distance: T,
    /// How far above level to point the barrel.
    pub elevation: Angle<T>,
    /// The seconds from launch to landing.
    pub time: T,
}

impl<V: Copy, T: Float> Gun<V, T> {
    /// The greatest range from a muzzle that is `height` above the ground, or below it if negative.
    ///
    /// It needs gravity. It counts damping, air, a motor, the engine, the barrel and the lifetime,
    /// and takes the shooter to stand still. In a wind, it is the range downwind.
    ///
    /// ```
    /// let range = trueshot::Gun::new(20.0f32).with_gravity([0.0, -10.0]).max_range(0.0)?;
    /// assert_eq!(range.distance, 40.0);
    /// assert_eq!(range.elevation.to_degrees().round(), 45.0);
    /// # Ok::<(), trueshot::Error>(())
    /// ```
    pub fn max_range<const N: usize>(&self, height: T) -> Result<MaxRange<T>, Error>
    where
        V: Vector<T, N>,
    {
        let solver = Solver::new(self, N)?.standing_still();
        let height = Field::Height.finite(height)?.widen();
        let up = solver.up()?;
        let downwind = solver.wind().across(up).unit();
        let level = downwind.unwrap_or(up.perpendicular(None).normalize().0);
        let ground = Ground {
            solver,
            height,
            up,
            level,
        };
        let (distance, elevation, time) = if solver.is_flown() {
            ground.longest_flown()?
        } else {
            ground.longest()?
        };
        let direction = ground.direction(elevation);
        if solver.is_capped::<T>(Wide::ZERO, direction, solver.speed(), time) {
            return Err(Error::SpeedCapped);
        }
        let elevation = Angle::radians(T::narrow(elevation));
        let distance = T::narrow(distance);
        let time = T::narrow(time);
        if distance.finite() && time.finite() {
            Ok(MaxRange {
                distance,
                elevation,
                time,
            })
        } else {
            Err(Error::Unsolved)
        }
    }
}

/// Level ground, `height` below a gun.
struct Ground {
    solver: Solver<'static>,
    height: f64,
    up: Wide,
    level: Wide,
}

/// The aim of a shot at full speed that is on the ground at some time.
struct Landing {
    /// How far above level it has to aim, to make up for its fall.
    rise: f64,
    /// The aim's whole length. What `rise` leaves of it is the distance along the ground.
    length: f64,
}

impl Ground {
    /// The distance, the elevation and the time. Each time has one furthest landing.
    fn longest(&self) -> Result<(f64, f64, f64), Error> {
        let solver = &self.solver;
        let mut end = solver.rising_time().at_least(solver.dt());
        for _ in 0..MAX_DOUBLINGS {
            if self.furthest(end).has_fallen_through() {
                break;
            }
            end *= 2.0;
        }
        let end = end.at_most(solver.latest_hit());
        let time = optimize::peak(0.0, end, |time| self.furthest(time).squared_distance());
        let landing = self.furthest(time);
        if landing.squared_distance() < 0.0 {
            return Err(Error::OutOfReach);
        }
        let distance = landing.squared_distance().root();
        Ok((distance, trig::atan2(landing.rise, distance), time))
    }

    fn furthest(&self, time: f64) -> Landing {
        let throw = self.solver.throw(Wide::ZERO, Wide::ZERO, time);
        Landing {
            rise: throw.aim.dot(self.up) - self.height,
            length: self.solver.aim_length(&throw),
        }
    }

    /// The same, by flying each elevation. One that does not land scores below zero, by how far it
    /// ends from the ground, which leads the search back to those that do.
    fn longest_flown(&self) -> Result<(f64, f64, f64), Error> {
        let solver = &self.solver;
        let above = |shot: &FlightCursor<'_>| shot.position().dot(self.up) + self.height;
        let land = |elevation: f64| {
            let launch = solver.launch(Wide::ZERO, self.direction(elevation), solver.speed());
            let mut shot = solver.fly(launch);
            shot.rise(self.up, solver.latest_hit());
            let Ok(lands) = shot.fall_to::<Infallible>(solver.latest_hit(), |it| Ok(above(it)));
            let distance = shot.position().dot(self.level);
            (
                if lands { distance } else { -above(&shot).abs() },
                shot.time(),
            )
        };
        // Below level, a shot from the ground has no range to tell better from worse by.
        let lowest = if self.height > 0.0 { -FRAC_PI_2 } else { 0.0 };
        let elevation = optimize::peak(lowest, FRAC_PI_2, |elevation| land(elevation).0);
        match land(elevation) {
            (distance, _) if distance < 0.0 => Err(Error::OutOfReach),
            (distance, time) => Ok((distance, elevation, time)),
        }
    }

    fn direction(&self, elevation: f64) -> Wide {
        let (sin, cos) = trig::sin_cos(elevation);
        self.level * cos + self.up * sin
    }
}

impl Landing {
    /// Negative if no shot is on the ground then.
    fn squared_distance(&self) -> f64 {
        (self.length - self.rise) * (self.length + self.rise)
    }

    fn has_fallen_through(&self) -> bool {
        self.rise > self.length
    }
}
