//! Guns: the settings here, the two kinds of solver, and the queries that are built on them.

pub(crate) mod envelope;
mod getters;
pub(crate) mod kernels;
pub(crate) mod line_of_fire;
pub(crate) mod problem;
mod queries;
pub(crate) mod solver;
pub(crate) mod way;

pub use line_of_fire::{Ally, AllyList, LineOfFire, Obstacle};
pub use queries::{Flight, Lob, MaxRange, Projectile, Release, Shot};

use crate::math::{Vec3, VecN};
use crate::physics::Curve;
use crate::{Air, Axis, Float, Physics, Vector};
use core::marker::PhantomData;
use kernels::Kernel;
use solver::{Throttle, Thrust};

/// A weapon and the way its shots fly. [`aim`](Self::aim) finds the shot that meets a target.
///
/// All the settings combine, except where one says otherwise. Setters never fail: a bad value is
/// reported, by name, when you aim. Lengths are in any unit, and times are in seconds.
///
/// ```
/// use trueshot::{Gun, Physics, Target};
///
/// let mortar = Gun::new(40.0)
///     .with_gravity([0.0, -9.81])
///     .with_damping(0.1)
///     .with_physics(Physics::rapier(1.0 / 60.0));
///
/// let truck = Target::at([90.0, 0.0]).with_velocity([-5.0, 0.0]);
/// match mortar.aim([0.0, 2.0], truck) {
///     Ok(shot) => println!("launch at {:?}, to hit in {} s", shot.velocity, shot.time),
///     Err(miss) => println!("{miss}: look along {:?}", miss.fallback()),
/// }
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "bevy_reflect", derive(bevy_reflect::Reflect))]
pub struct Gun<V, T: Float = f32> {
    pub(crate) speed: T,
    pub(crate) lifetime: Option<T>,
    pub(crate) range: Option<T>,
    pub(crate) ring: Option<T>,
    pub(crate) shooter_velocity: Vec3<T>,
    pub(crate) inherit: T,
    pub(crate) ignored: Option<Axis>,
    pub(crate) gravity: Vec3<T>,
    pub(crate) damping: T,
    pub(crate) physics: Option<Physics<T>>,
    pub(crate) trajectory: Trajectory,
    pub(crate) lob: Option<Lob<T>>,
    pub(crate) is_arc_fixed: bool,
    pub(crate) delay: T,
    pub(crate) barrel: T,
    pub(crate) speed_change: Option<Throttle<T>>,
    pub(crate) air: Option<Air<V, T>>,
    pub(crate) thrust: Option<Thrust<T>>,
    /// Derived from the damping and the physics, if they are valid.
    pub(crate) curve: Option<Curve<T>>,
    /// Derived from everything.
    pub(crate) kernel: Kernel<T>,
    #[cfg_attr(feature = "bevy_reflect", reflect(ignore, clone))]
    pub(crate) vector: PhantomData<fn() -> V>,
}

/// Which meeting to aim for, when there is more than one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
#[cfg_attr(feature = "bevy_reflect", derive(bevy_reflect::Reflect))]
pub enum Trajectory {
    /// The earliest meeting: the flat arc.
    #[default]
    Low,
    /// The latest meeting: the mortar's arc.
    High,
}

impl<V: Copy, T: Float> Gun<V, T> {
    /// A gun whose shots fly straight at `speed`, which must be positive.
    #[inline]
    pub fn new(speed: T) -> Self {
        Self {
            speed,
            lifetime: None,
            range: None,
            ring: None,
            shooter_velocity: VecN::ZERO,
            inherit: T::ZERO,
            ignored: None,
            gravity: VecN::ZERO,
            damping: T::ZERO,
            physics: None,
            trajectory: Trajectory::Low,
            lob: None,
            is_arc_fixed: true,
            delay: T::ZERO,
            barrel: T::ZERO,
            speed_change: None,
            air: None,
            thrust: None,
            curve: Some(Curve::smooth(T::ZERO)),
            kernel: Kernel::Straight,
            vector: PhantomData,
        }
    }

    /// Another launch speed.
    #[inline]
    #[must_use]
    pub fn with_speed(self, speed: T) -> Self {
        Self { speed, ..self }
    }

    /// The acceleration that gravity gives the shot, along any vector.
    #[inline]
    #[must_use]
    pub fn with_gravity<const N: usize>(self, gravity: V) -> Self
    where
        V: Vector<T, N>,
    {
        Self {
            gravity: VecN::read(gravity),
            ..self
        }
        .classified()
    }

    /// Linear damping, as the engine's body has it: per second, unless the [`Physics`] preset says
    /// otherwise. Not negative.
    #[inline]
    #[must_use]
    pub fn with_damping(self, damping: T) -> Self {
        Self { damping, ..self }.with_new_curve()
    }

    /// The engine that moves the shot. Without one, flight is the smooth curve of the textbooks.
    #[inline]
    #[must_use]
    pub fn with_physics(self, physics: Physics<T>) -> Self {
        Self {
            physics: Some(physics),
            ..self
        }
        .with_new_curve()
    }

    /// Drag and wind. With an engine, apply [`force`](Self::force) to the shot's body on each tick.
    ///
    /// A flight may then last up to 100,000 ticks.
    #[inline]
    #[must_use]
    pub fn with_air(self, air: Air<V, T>) -> Self {
        Self {
            air: Some(air),
            ..self
        }
        .classified()
    }

    /// A rocket: its motor gives it `acceleration` along the launch direction for `seconds`, and
    /// then it coasts. It may start from a speed of zero.
    #[inline]
    #[must_use]
    pub fn with_thrust(self, acceleration: T, seconds: T) -> Self {
        Self {
            thrust: Some(Thrust {
                acceleration,
                seconds,
            }),
            ..self
        }
        .classified()
    }

    /// The low arc, which is the default, or the high one.
    #[inline]
    #[must_use]
    pub fn with_trajectory(self, trajectory: Trajectory) -> Self {
        Self { trajectory, ..self }.classified()
    }

    /// Makes every shot a [`lob`](Self::lob), as from a mortar with a variable charge. The gun's
    /// speed is then the most that it may use, and the lob takes the place of the trajectory.
    #[inline]
    #[must_use]
    pub fn with_lob(self, lob: Lob<T>) -> Self {
        Self {
            lob: Some(lob),
            ..self
        }
        .classified()
    }

    /// It may leave its own arc, when that is blocked, is outside a turret's limits, or would
    /// outlast the shot's lifetime. A gun then takes its other arc, and a lob a longer or shorter
    /// throw.
    #[inline]
    #[must_use]
    pub fn with_other_arcs(self) -> Self {
        Self {
            is_arc_fixed: false,
            ..self
        }
    }

    /// It keeps to its trajectory or its lob, as a new gun does.
    #[inline]
    #[must_use]
    pub fn with_fixed_arc(self) -> Self {
        Self {
            is_arc_fixed: true,
            ..self
        }
    }

    /// How long a shot lasts after launch.
    ///
    /// Without a lifetime, the search ends at a billion times the time that the shot would need to
    /// fly straight to the target, or at a million ticks of the engine.
    #[inline]
    #[must_use]
    pub fn with_lifetime(self, seconds: T) -> Self {
        Self {
            lifetime: Some(seconds),
            ..self
        }
        .classified()
    }

    /// A meeting further than this from the point that you aim from, or from a turret's base, is
    /// out of reach.
    #[inline]
    #[must_use]
    pub fn with_range(self, distance: T) -> Self {
        Self {
            range: Some(distance),
            ..self
        }
        .classified()
    }

    /// A target that is further than this when you aim is out of reach, wherever the shot would
    /// meet it. This is the ring that is drawn round a tower.
    #[inline]
    #[must_use]
    pub fn with_ring(self, radius: T) -> Self {
        Self {
            ring: Some(radius),
            ..self
        }
        .classified()
    }

    /// A wind-up: the shot leaves this long after you aim, from where the shooter is then.
    #[inline]
    #[must_use]
    pub fn with_delay(self, seconds: T) -> Self {
        Self {
            delay: seconds,
            ..self
        }
        .classified()
    }

    /// The shot starts this far along its direction, so that the point you aim from is the pivot.
    #[inline]
    #[must_use]
    pub fn with_barrel(self, length: T) -> Self {
        Self {
            barrel: length,
            ..self
        }
        .classified()
    }

    /// How the shooter moves, and the share of that which the shot inherits: usually 0 or 1.
    ///
    /// A gun is cheap to copy, so set this as you aim: `gun.with_shooter_velocity(v, 1.0).aim(..)`.
    #[inline]
    #[must_use]
    pub fn with_shooter_velocity<const N: usize>(self, velocity: V, inherit: T) -> Self
    where
        V: Vector<T, N>,
    {
        Self {
            shooter_velocity: VecN::read(velocity),
            inherit,
            ..self
        }
    }

    /// Aims as if everything lay in the muzzle's plane, for a top-down game in a 3D world.
    ///
    /// Positions, velocities and gravity all lose that coordinate.
    #[inline]
    #[must_use]
    pub fn with_ignored_axis(self, axis: Axis) -> Self {
        Self {
            ignored: Some(axis),
            ..self
        }
    }

    /// The shot speeds up or slows down along its line, by `per_second`, until it has
    /// `final_speed`.
    ///
    /// A rocket may start from a speed of zero. Friction has a final speed of zero. With an engine,
    /// the speed changes once a tick, before the move.
    ///
    /// With gravity, damping, air or inherited velocity, speeding up is a
    /// [thrust](Self::with_thrust) that lasts for as long as that change would take alone, and
    /// slowing down is refused. It cannot be combined with a lob or a thrust.
    #[inline]
    #[must_use]
    pub fn with_speed_change(self, per_second: T, final_speed: T) -> Self {
        Self {
            speed_change: Some(Throttle {
                per_second,
                final_speed,
            }),
            ..self
        }
        .classified()
    }
}
