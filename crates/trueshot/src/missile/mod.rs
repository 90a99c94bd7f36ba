//! Homing missiles: their state here, and a file for each part of a step.

mod drift;
mod foresight;
mod getters;
mod graze;
mod launcher;
pub(crate) mod memory;
mod obstacles;
pub(crate) mod open_space;
mod route;
mod seeker;
pub(crate) mod shooter;
mod steer;
mod step;
mod weave;

#[cfg(feature = "serde")]
pub(crate) use launcher::Weave;
pub use launcher::{Guidance, Launcher, LostTarget};
pub use steer::Steering;

use crate::error::Field;
use crate::math::{Lane, Vec3, VecN};
use crate::pilot::Navigator;
use crate::route::Cursor;
use crate::{Axis, Error, Float, Vector};
use core::marker::PhantomData;
use memory::Memory;
use open_space::Body;
use shooter::Shooter;

/// A homing missile in flight. It is plain data: a copy replays to the same bits.
///
/// ```
/// use trueshot::{Angle, Launcher, MissileStatus, Target};
///
/// let launcher = Launcher::new(10.0, Angle::radians(1.0), 0.5);
/// let mut rocket = launcher.launch([0.0, 0.0], [1.0, 0.0]);
///
/// // This is inside its turning circle, where plain pursuit would orbit for ever.
/// let target = Target::at([0.0, 8.0]);
/// while rocket.step(Some(target), 1.0 / 60.0)? == MissileStatus::Flying {
///     // Draw it at rocket.position(), pointing along rocket.direction().
/// }
/// assert_eq!(rocket.status(), MissileStatus::Hit);
/// # Ok::<(), trueshot::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "bevy_reflect", derive(bevy_reflect::Reflect))]
pub struct Missile<V, T: Float = f32> {
    pub(crate) launcher: Launcher<T>,
    pub(crate) position: Vec3<T>,
    /// The nose. It is the direction of travel too, unless the missile drifts.
    pub(crate) direction: Vec3<T>,
    pub(crate) speed: T,
    /// A drifting missile's whole velocity. For another, what it still has of its shooter's.
    pub(crate) drift: Vec3<T>,
    pub(crate) age: T,
    pub(crate) status: MissileStatus,
    pub(crate) has_lock: bool,
    pub(crate) memory: Memory<T>,
    pub(crate) shooter: Option<Shooter<T>>,
    /// How far it may keep from walls: less than its clearance, if it was launched nearer to one. `None` until it has looked.
    pub(crate) room: Option<T>,
    pub(crate) route: Cursor<T>,
    /// The point of its route that the next step steers for.
    pub(crate) waypoint: Option<Vec3<T>>,
    pub(crate) navigator: Navigator<T>,
    #[cfg_attr(feature = "bevy_reflect", reflect(ignore, clone))]
    pub(crate) vector: PhantomData<fn() -> V>,
}

/// How a flight stands. Once it has ended it stays so, so act on a hit only once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
#[cfg_attr(feature = "bevy_reflect", derive(bevy_reflect::Reflect))]
pub enum MissileStatus {
    /// Still on its way.
    #[default]
    Flying,
    /// It came within its hit radius of the target, and stopped there.
    Hit,
    /// It touched a wall, and stopped there.
    HitWall,
    /// Its lifetime ran out.
    Expired,
}

impl<T: Float> Launcher<T> {
    /// A missile at `position`, pointing along `direction`, which may have any length but zero.
    pub fn launch<V: Vector<T, N>, const N: usize>(
        &self,
        position: V,
        direction: V,
    ) -> Missile<V, T> {
        let launcher = Self {
            ignored: self.ignored.filter(|_| N == 3),
            ..*self
        };
        let direction = Vec3::read(direction).flatten(launcher.ignored);
        let direction = direction.unit().unwrap_or(direction);
        Missile {
            launcher,
            position: VecN::read(position),
            direction,
            speed: self.speed,
            drift: if self.drifts {
                direction * self.speed
            } else {
                VecN::ZERO
            },
            age: T::ZERO,
            status: MissileStatus::Flying,
            has_lock: false,
            memory: Memory::default(),
            shooter: None,
            room: None,
            route: Cursor::default(),
            waypoint: None,
            navigator: Navigator::default(),
            vector: PhantomData,
        }
    }
}

impl<V: Copy, T: Float> Missile<V, T> {
    /// For the bindings: keeps one that was saved in 2D to its plane.
    #[doc(hidden)]
    pub fn keep_flat(&mut self) {
        self.launcher.ignored = Some(Axis::Z);
    }

    /// Where it is.
    pub fn position<const N: usize>(&self) -> V
    where
        V: Vector<T, N>,
    {
        self.position.write()
    }

    /// The unit vector along its nose.
    pub fn direction<const N: usize>(&self) -> V
    where
        V: Vector<T, N>,
    {
        self.direction.write()
    }

    /// Its velocity, which is along its nose unless it drifts.
    pub fn velocity<const N: usize>(&self) -> V
    where
        V: Vector<T, N>,
    {
        self.own_velocity().write()
    }

    /// The length of its velocity.
    pub fn speed(&self) -> T {
        self.speed
    }

    /// The seconds since launch.
    pub fn age(&self) -> T {
        self.age
    }

    /// What the last step returned.
    pub fn status(&self) -> MissileStatus {
        self.status
    }

    /// Whether it had a target inside its lock cone in the last step.
    pub fn has_lock(&self) -> bool {
        self.has_lock
    }

    /// The settings that it was launched with.
    pub fn launcher(&self) -> Launcher<T> {
        self.launcher
    }

    /// Moves it, as when a blast knocks it aside or the game's physics engine owns its body.
    ///
    /// Unless it drifts, its nose turns to the new velocity. It regains any speed that it has lost.
    pub fn set_motion<const N: usize>(&mut self, position: V, velocity: V) -> Result<(), Error>
    where
        V: Vector<T, N>,
    {
        let position = Field::Position.vector(Vec3::read(position))?;
        let velocity = Field::Velocity
            .vector(Vec3::read(velocity))?
            .flatten(self.launcher.ignored);
        self.speed = Field::Velocity.finite(velocity.length())?;
        (self.position, self.navigator.pace.coast) = (position, 0.0);
        if self.launcher.drifts {
            self.drift = velocity;
        } else {
            self.drift = Vec3::ZERO;
            self.direction = velocity.unit().unwrap_or(self.direction);
        }
        Ok(())
    }

    /// Picks up a flight whose state the game keeps.
    pub(crate) fn resume(&mut self, speed: T, age: T) -> Result<(), Error> {
        self.speed = Field::Speed.not_negative(speed)?;
        self.age = Field::Age.not_negative(age)?;
        Ok(())
    }

    fn own_velocity(&self) -> Vec3<T> {
        // A unit vector may be a hair longer than 1.
        let speed = (T::LARGEST * T::narrow(0.999)).at_most(self.speed);
        if self.launcher.drifts {
            self.drift
        } else {
            self.direction * speed + self.drift
        }
    }

    fn check(&self) -> Result<(), Error> {
        self.launcher.check()?;
        Field::Position.vector(self.position)?;
        if let Some(Shooter { mark, radius }) = self.shooter {
            Field::Shooter.vector(mark.position)?;
            Field::ShooterVelocity.vector(mark.velocity)?;
            Field::Shooter.not_negative(radius)?;
            Field::ShooterVelocity.vector(self.own_velocity())?;
        }
        Field::Direction.direction(self.direction).map(drop)
    }

    fn body(&self) -> Body<T> {
        Body {
            position: self.position,
            direction: self.direction,
            speed: self.speed,
        }
    }

    /// About the tightest turn that it could start now. Never below the hit radius.
    fn turn_radius(&self) -> f64 {
        let launcher = &self.launcher;
        let rate = launcher.turn_rate.wide_radians();
        let thrust = launcher.acceleration.widen();
        let speed = (self.speed.widen() + thrust * 2.0 / rate).at_most(launcher.max_speed.widen());
        let sliding = if launcher.drifts {
            speed * speed / thrust
        } else {
            0.0
        };
        let hit_radius = launcher.hit_radius.widen();
        (speed / rate + sliding).within(hit_radius, 1e6 * hit_radius)
    }
}
