//! What can be asked of a target: how it stands now, and how it will.

use super::{Closure, Course, Motion, Target};
use crate::error::{Field, Rule};
use crate::math::{Vec3, VecN, Wide};
use crate::{Angle, Error, Float, Vector};

impl<'a, V: Copy, T: Float> Target<'a, V, T> {
    /// Where it is now.
    pub fn position<const N: usize>(&self) -> V
    where
        V: Vector<T, N>,
    {
        self.position.write()
    }

    /// Its velocity now, as it was given or as [`after`](Self::after) found it.
    pub fn velocity<const N: usize>(&self) -> V
    where
        V: Vector<T, N>,
    {
        self.velocity.write()
    }

    /// Its steady acceleration, or zero.
    pub fn acceleration<const N: usize>(&self) -> V
    where
        V: Vector<T, N>,
    {
        self.pull().write()
    }

    /// Its damping, or zero.
    pub fn damping(&self) -> T {
        if let Motion::Free { damping, .. } = self.motion {
            damping
        } else {
            T::ZERO
        }
    }

    /// The axis and the rate of its turn, if it has one. In 2D the axis is +z or -z.
    pub fn turn(&self) -> Option<([T; 3], Angle<T>)> {
        if let Motion::Turning { axis, rate } = self.motion {
            Some((axis.0, rate))
        } else {
            None
        }
    }

    /// The points still ahead of it and its speed, if it has a path.
    pub fn path_ahead(&self) -> Option<(&'a [V], T)> {
        if let Motion::Path { points, speed, .. } = self.motion {
            Some((points, speed))
        } else {
            None
        }
    }

    /// The same, going straight on if it had a path or a closure. It borrows nothing, so it can be kept.
    pub fn without_path(&self) -> Target<'static, V, T> {
        let motion = match self.motion {
            Motion::Steady | Motion::Path { .. } | Motion::Custom(..) => Motion::Steady,
            Motion::Free {
                acceleration,
                damping,
            } => Motion::Free {
                acceleration,
                damping,
            },
            Motion::Turning { axis, rate } => Motion::Turning { axis, rate },
        };
        Target {
            floor: self.floor,
            lead: self.lead,
            ..Target::new(self.position, self.velocity, motion)
        }
    }

    /// A point of its floor and the floor's normal, if it has one.
    pub fn floor<const N: usize>(&self) -> Option<(V, V)>
    where
        V: Vector<T, N>,
    {
        self.floor
            .map(|floor| (floor.point.write(), floor.normal.write()))
    }

    /// Where it will be in `time` seconds.
    pub fn position_at<const N: usize>(&self, time: T) -> Result<V, Error>
    where
        V: Vector<T, N>,
    {
        let time = Field::Time.not_negative(time)?.widen();
        let position = Vec3::<T>::narrow(Course::new(self, VecN::ZERO, None)?.position(time)?);
        Field::Time.require(position.finite(), Rule::TooLarge)?;
        Ok(position.write())
    }

    /// The same in f64, if it has a place then.
    #[inline(never)]
    pub(crate) fn place_in<const N: usize>(&self, seconds: f64) -> Option<Wide>
    where
        V: Vector<T, N>,
    {
        let place = match self.is_steady() {
            true => self.after(T::narrow(seconds)).ok()?.position(),
            false => self.position_at(T::narrow(seconds)).ok()?,
        };
        Some(Vec3::<T>::read(place).widen())
    }

    /// The same target, `time` seconds on. Move a creep with this, and it goes just where shots
    /// expect it.
    ///
    /// ```
    /// use trueshot::Target;
    ///
    /// let road = [[10.0, 0.0], [10.0, 50.0]];
    /// let creep = Target::at([0.0, 0.0]).with_path_ahead(&road, 4.0).after(5.0)?;
    /// assert_eq!((creep.position(), creep.velocity()), ([10.0, 10.0], [0.0, 4.0]));
    /// assert_eq!(creep.path_ahead(), Some((&road[1..], 4.0)));
    /// # Ok::<(), trueshot::Error>(())
    /// ```
    pub fn after<const N: usize>(&self, time: T) -> Result<Self, Error>
    where
        V: Vector<T, N>,
    {
        if self.is_steady() && time >= T::ZERO {
            let position =
                Vec3::narrow(self.position.widen() + self.velocity.widen() * time.widen());
            if position.finite() {
                return Ok(Self { position, ..*self });
            }
        }
        let position = VecN::read(self.position_at(time)?);
        let course = Course::new(self, VecN::ZERO, None)?;
        let (passed, leg) = course
            .legs()
            .enumerate()
            .find(|(_, leg)| time.widen() < leg.to)
            .ok_or(Error::Unsolved)?;
        let velocity = leg
            .velocity(time.widen())
            .map_or(self.velocity, Vec3::narrow);
        Field::Time.require(velocity.finite(), Rule::TooLarge)?;
        let motion = match self.motion {
            Motion::Path {
                points,
                speed,
                shift,
            } => Motion::Path {
                shift,
                points: &points[passed..],
                speed,
            },
            Motion::Custom(closure, shift) => Motion::Custom(
                Closure {
                    start: closure.start + time * closure.pace,
                    ..closure
                },
                shift,
            ),
            unchanged => unchanged,
        };
        Ok(Self {
            position,
            velocity,
            motion,
            ..*self
        })
    }
}
