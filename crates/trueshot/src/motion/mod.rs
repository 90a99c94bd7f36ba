mod course;
mod floor;
mod future;
mod leg;
mod ring;

pub(crate) use course::{Course, Mover, POINTS_CHECKED};
pub(crate) use floor::Floor;
pub(crate) use leg::Leg;

use crate::error::Field;
use crate::math::{Lane, Vec3, VecN};
use crate::{Angle, Error, Float, Vector};
use core::fmt;

/// Something to aim at: where it is now, and how it moves.
///
/// Acceleration and damping combine. Turning and a path each replace all other motion but the
/// velocity: the last one set holds. An acceleration, damping or turn rate of zero replaces only
/// its own kind.
///
/// ```
/// use trueshot::Target;
///
/// let road = [[10.0, 0.0], [10.0, 50.0]];
/// let creep = Target::at([0.0, 0.0]).with_path_ahead(&road, 4.0);
/// assert_eq!(creep.position_at(5.0)?, [10.0, 10.0]);
/// # Ok::<(), trueshot::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Target<'a, V, T = f32> {
    pub(crate) position: Vec3<T>,
    pub(crate) velocity: Vec3<T>,
    pub(crate) motion: Motion<'a, V, T>,
    pub(crate) floor: Option<Floor<T>>,
    /// The share of the lead that a gunner allows for. The motion is already slowed to it, and a
    /// gun does the same to the velocity that its shot inherits.
    pub(crate) lead: T,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Motion<'a, V, T> {
    Steady,
    Free {
        acceleration: Vec3<T>,
        damping: T,
    },
    Turning {
        axis: Vec3<T>,
        rate: Angle<T>,
    },
    /// It keeps `shift` from the points.
    Path {
        points: &'a [V],
        speed: T,
        shift: Vec3<T>,
    },
    /// With what is added to each of its positions.
    Custom(Closure<'a, V, T>, Vec3<T>),
}

#[derive(Clone, Copy)]
pub(crate) struct Closure<'a, V, T> {
    position_at: &'a (dyn Fn(T) -> V + Sync),
    start: T,
    pace: T,
}

impl<V, T> fmt::Debug for Closure<'_, V, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("closure")
    }
}

impl<'a, V: Copy, T: Float> Target<'a, V, T> {
    /// A target that stands still.
    #[inline]
    pub fn at<const N: usize>(position: V) -> Self
    where
        V: Vector<T, N>,
    {
        Self::new(VecN::read(position), VecN::ZERO, Motion::Steady)
    }

    #[inline(always)]
    pub(crate) fn new(position: Vec3<T>, velocity: Vec3<T>, motion: Motion<'a, V, T>) -> Self {
        Self {
            position,
            velocity,
            motion,
            floor: None,
            lead: T::ONE,
        }
    }

    /// A target whose position is a function of the seconds from now.
    ///
    /// A shot that is reported to hit meets the position that the function gives for that time. The
    /// function is only sampled, so a meeting can be overlooked if the target darts in and out of
    /// reach within about a tenth of the flight time. If it jumps over the shot, as a recording can
    /// between two samples, the reason is [`Error::Jumped`]. The function is not asked about times
    /// beyond the shot's lifetime, and must give the same answer whenever it is asked. An aim asks it
    /// at most 2,000 times, and then gives up with [`Error::Unsolved`].
    pub fn moving_by<const N: usize>(position_at: &'a (impl Fn(T) -> V + Sync)) -> Self
    where
        V: Vector<T, N>,
    {
        Self {
            motion: Motion::Custom(
                Closure {
                    position_at,
                    start: T::ZERO,
                    pace: T::ONE,
                },
                VecN::ZERO,
            ),
            ..Self::at(position_at(T::ZERO))
        }
    }

    /// Its velocity now, per second. A path or a function has no use for one.
    #[inline]
    #[must_use]
    pub fn with_velocity<const N: usize>(self, velocity: V) -> Self
    where
        V: Vector<T, N>,
    {
        Self {
            velocity: VecN::read(velocity),
            ..self
        }
    }

    /// A steady acceleration, such as gravity on a jumping player.
    #[must_use]
    pub fn with_acceleration<const N: usize>(self, acceleration: V) -> Self
    where
        V: Vector<T, N>,
    {
        self.free(VecN::read(acceleration), self.damping())
    }

    /// It is slowed as a body with this linear damping is. This is the smooth curve, which an
    /// engine's ticks follow to within about `damping * dt` of the distance.
    #[must_use]
    pub fn with_damping(self, damping: T) -> Self {
        self.free(self.pull(), damping)
    }

    /// In 2D: its velocity turns by `rate` each second, from +x toward +y.
    #[must_use]
    pub fn with_turn_rate(self, rate: Angle<T>) -> Self
    where
        V: Vector<T, 2>,
    {
        self.turning(VecN([T::ZERO, T::ZERO, T::ONE]), rate)
    }

    /// In 3D: its velocity turns about `axis` by `rate` each second. About +y, positive is from +z
    /// toward +x, as yaw is in Unity, Godot and Bevy.
    #[must_use]
    pub fn with_turn_rate_about(self, axis: V, rate: Angle<T>) -> Self
    where
        V: Vector<T, 3>,
    {
        self.turning(VecN::read(axis), rate)
    }

    /// It goes from where it is through each of the points still `ahead`, and stops at the last.
    ///
    /// A call looks only at as much of the path as a shot could reach.
    #[must_use]
    pub fn with_path_ahead(self, ahead: &'a [V], speed: T) -> Self {
        Self {
            motion: Motion::Path {
                points: ahead,
                speed,
                shift: VecN::ZERO,
            },
            ..self
        }
    }

    /// It lands on the plane through `point` whose upper side faces along `normal`, and runs on
    /// along it.
    ///
    /// Give the point where the target's centre would be when it stands. A target that is already
    /// below sinks no further. It cannot be combined with turning, a path or a function.
    ///
    /// ```
    /// use trueshot::Target;
    ///
    /// let jumper = Target::at([0.0, 1.0]).with_velocity([3.0, 5.0]).with_acceleration([0.0, -10.0]);
    /// let jumper = jumper.with_floor([0.0, 1.0], [0.0, 1.0]);
    /// assert_eq!(jumper.position_at(2.0)?, [6.0, 1.0]);
    /// # Ok::<(), trueshot::Error>(())
    /// ```
    #[must_use]
    pub fn with_floor<const N: usize>(self, point: V, normal: V) -> Self
    where
        V: Vector<T, N>,
    {
        Self {
            floor: Some(Floor {
                point: VecN::read(point),
                normal: VecN::read(normal),
            }),
            ..self
        }
    }

    #[inline(always)]
    pub(crate) fn is_steady(&self) -> bool {
        matches!(self.motion, Motion::Steady) && self.floor.is_none()
    }

    fn free(self, acceleration: Vec3<T>, damping: T) -> Self {
        let is_nothing = acceleration.is_zero() && damping == T::ZERO;
        match self.motion {
            Motion::Turning { .. } | Motion::Path { .. } | Motion::Custom(..) if is_nothing => self,
            _ => Self {
                motion: Motion::Free {
                    acceleration,
                    damping,
                },
                ..self
            },
        }
    }

    fn turning(self, axis: Vec3<T>, rate: Angle<T>) -> Self {
        match self.motion {
            Motion::Free { .. } | Motion::Path { .. } | Motion::Custom(..)
                if rate.value == T::ZERO =>
            {
                self
            }
            _ => Self {
                motion: Motion::Turning { axis, rate },
                ..self
            },
        }
    }

    pub(crate) fn pull(&self) -> Vec3<T> {
        if let Motion::Free { acceleration, .. } = self.motion {
            acceleration
        } else {
            VecN::ZERO
        }
    }

    #[inline(always)]
    pub(crate) fn check<const N: usize>(&self) -> Result<(), Error>
    where
        V: Vector<T, N>,
    {
        // The usual kinds of target are valid if this one sum is finite.
        let size = match self.motion {
            Motion::Steady => T::ZERO,
            Motion::Free {
                acceleration,
                damping,
            } if damping >= T::ZERO => acceleration.squared() + damping,
            Motion::Path { points, speed, .. } if speed >= T::ZERO => {
                let first = points.iter().take(course::POINTS_CHECKED);
                first.fold(speed, |sum, &it| sum + VecN::<T, N>::read(it).squared())
            }
            Motion::Turning { axis, rate } if axis.squared() > T::ZERO => {
                axis.squared() + rate.value.magnitude()
            }
            _ => T::narrow(f64::INFINITY),
        };
        let size = size + self.position.squared() + self.velocity.squared();
        if self.floor.is_none() && size.finite() {
            return Ok(());
        }
        // A copy, so that the quick path can keep the target in registers.
        Course::new(&{ *self }, VecN::ZERO, None).map(drop)
    }

    /// A bound on how far it moves in `time`.
    #[inline(always)]
    pub(crate) fn longest_trip(&self, time: f64) -> f64 {
        let speed = self.velocity.widen().squared().root();
        let mean_speed = match self.motion {
            Motion::Steady | Motion::Turning { .. } => speed,
            Motion::Free { acceleration, .. } => speed + acceleration.widen().length() * time / 2.0,
            Motion::Path { speed, .. } => speed.widen(),
            Motion::Custom(..) => return f64::INFINITY,
        };
        if mean_speed == 0.0 {
            0.0
        } else {
            mean_speed * time
        }
    }

    /// Over the next `dt`. It also checks the target.
    pub(crate) fn mean_velocity<const N: usize>(&self, dt: T) -> Result<Vec3<T>, Error>
    where
        V: Vector<T, N>,
    {
        let course = Course::new(self, self.position.widen(), None)?;
        if self.is_steady() || dt == T::ZERO {
            return Ok(self.velocity);
        }
        Field::TargetVelocity.vector(Vec3::narrow(course.position(dt.widen())? / dt.widen()))
    }

    /// A point that keeps this `offset` from it.
    #[inline]
    pub(crate) fn shifted(mut self, offset: Vec3<T>) -> Self {
        self.position = self.position + offset;
        if let Motion::Path { shift, .. } | Motion::Custom(_, shift) = &mut self.motion {
            *shift = *shift + offset;
        }
        if let Some(floor) = &mut self.floor {
            floor.point = floor.point + offset;
        }
        self
    }

    /// As a gunner sees it who allows for only this share of the lead: the same course, run at
    /// that pace.
    pub(crate) fn at_pace(self, pace: T) -> Self {
        let motion = match self.motion {
            Motion::Steady => Motion::Steady,
            Motion::Free {
                acceleration,
                damping,
            } => Motion::Free {
                acceleration: acceleration * (pace * pace),
                damping: damping * pace,
            },
            Motion::Turning { axis, rate } => Motion::Turning {
                axis,
                rate: rate * pace,
            },
            Motion::Path {
                points,
                speed,
                shift,
            } => Motion::Path {
                points,
                shift,
                speed: speed * pace,
            },
            Motion::Custom(closure, shift) => Motion::Custom(
                Closure {
                    pace: closure.pace * pace,
                    ..closure
                },
                shift,
            ),
        };
        Self {
            velocity: self.velocity * pace,
            lead: self.lead * pace,
            motion,
            ..self
        }
    }
}
