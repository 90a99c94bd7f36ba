//! A shot in flight: moving one that has no body, and pushing one that has.

use crate::error::{Field, Rule};
use crate::gun::line_of_fire::Lookout;
use crate::gun::solver::{FlightCursor, Launch, Solver};
use crate::math::{Lane, Vec3};
use crate::{Error, Float, Gun, LineOfFire, Shot, Vector};

/// A `dt` may be off a whole number of ticks by this share of one.
const TICK_SLACK: f64 = 1e-3;

/// A shot in flight. Make one from the [`Shot`] that was fired.
///
/// Saving one needs your vector type's own support for serde.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
#[non_exhaustive]
pub struct Projectile<V, T = f32> {
    /// Where it is.
    pub position: V,
    /// Its velocity.
    pub velocity: V,
    /// The direction that it was launched in, along which a rocket's motor pushes.
    pub direction: V,
    /// The seconds since its launch.
    pub age: T,
}

impl<V, T> Projectile<V, T> {
    /// One that is already in flight. For a new one, convert its [`Shot`].
    pub fn new(position: V, velocity: V, direction: V, age: T) -> Self {
        Self {
            position,
            velocity,
            direction,
            age,
        }
    }
}

impl<V: Copy, T: Float> From<Shot<V, T>> for Projectile<V, T> {
    fn from(shot: Shot<V, T>) -> Self {
        Self {
            position: shot.origin,
            velocity: shot.velocity,
            direction: shot.direction,
            age: T::ZERO,
        }
    }
}

impl<V: Copy, T: Float> Gun<V, T> {
    /// Moves a shot that has no physics body, just as the solver expects it to move.
    ///
    /// With an engine, `dt` must be a whole number of its ticks. An error changes nothing.
    ///
    /// ```
    /// use trueshot::{Air, Gun, Projectile, Target};
    ///
    /// let gun = Gun::new(60.0).with_gravity([0.0, -9.8]).with_air(Air::new(0.0, 0.01));
    /// let shot = gun.aim([0.0, 0.0], Target::at([70.0f32, 0.0]))?;
    /// let mut shell = Projectile::from(shot);
    /// for _ in 0..100 {
    ///     gun.step(&mut shell, shot.time / 100.0)?;
    /// }
    /// assert!((shell.position[0] - 70.0).abs() < 1e-3);
    /// # Ok::<(), trueshot::Error>(())
    /// ```
    pub fn step<const N: usize>(
        &self,
        projectile: &mut Projectile<V, T>,
        dt: T,
    ) -> Result<(), Error>
    where
        V: Vector<T, N>,
    {
        LineOfFire::new().step(self, projectile, dt)
    }

    /// The force to apply to a shot's body through this tick: the air's and the motor's. The engine
    /// adds gravity and damping itself.
    ///
    /// Give the body's velocity as it is before the tick. A `mass` of 1 gives the acceleration.
    pub fn force<const N: usize>(&self, projectile: &Projectile<V, T>, mass: T) -> Result<V, Error>
    where
        V: Vector<T, N>,
    {
        LineOfFire::new().force(self, projectile, mass)
    }
}

impl<V: Copy, T: Float> LineOfFire<'_, V, T> {
    /// [`Gun::step`], with the line's [acceleration](Self::with_acceleration). It stops at nothing.
    pub fn step<const N: usize>(
        &self,
        gun: &Gun<V, T>,
        projectile: &mut Projectile<V, T>,
        dt: T,
    ) -> Result<(), Error>
    where
        V: Vector<T, N>,
    {
        let pull = Lookout::new(self)?.pull(gun);
        let solver = Solver::in_flight(gun, N)?.pulled_by(pull.as_ref())?;
        let mut span = Field::Dt.not_negative(dt)?.widen();
        if solver.dt() > 0.0 {
            let ticks = span / solver.dt();
            let whole = ticks.nearest_whole();
            Field::Dt.require(
                (ticks - whole).abs() <= TICK_SLACK * whole,
                Rule::WholeTicks,
            )?;
            span = whole * solver.dt();
        }
        let mut flight = projectile.flight(&solver)?;
        flight.advance_to(span);
        let [position, velocity] = [flight.position(), flight.velocity()].map(Vec3::<T>::narrow);
        let age = projectile.age + T::narrow(span);
        Field::Dt.require(
            position.finite() && velocity.finite() && age.finite(),
            Rule::TooLarge,
        )?;
        *projectile = Projectile {
            position: position.write(),
            velocity: velocity.write(),
            age,
            ..*projectile
        };
        Ok(())
    }

    /// [`Gun::force`], with the line's [acceleration](Self::with_acceleration).
    pub fn force<const N: usize>(
        &self,
        gun: &Gun<V, T>,
        projectile: &Projectile<V, T>,
        mass: T,
    ) -> Result<V, Error>
    where
        V: Vector<T, N>,
    {
        let pull = Lookout::new(self)?.pull(gun);
        let solver = Solver::in_flight(gun, N)?.pulled_by(pull.as_ref())?;
        let force = projectile.flight(&solver)?.added_pull() * Field::Mass.positive(mass)?.widen();
        let force = Vec3::<T>::narrow(force);
        Field::Mass.require(force.finite(), Rule::TooLarge)?;
        Ok(force.write())
    }
}

impl<V: Copy, T: Float> Projectile<V, T> {
    fn flight<'a, const N: usize>(&self, solver: &Solver<'a>) -> Result<FlightCursor<'a>, Error>
    where
        V: Vector<T, N>,
    {
        let read = |vector: V| Field::Projectile.vector(Vec3::<T>::read(vector).widen());
        let launch = Launch {
            origin: read(self.position)?,
            direction: read(self.direction)?.unit().unwrap_or_default(),
            velocity: read(self.velocity)?,
        };
        let age = Field::Age.not_negative(self.age)?.widen();
        solver.check_pull(launch, age)?;
        Ok(solver.fly_on(launch, age))
    }
}
