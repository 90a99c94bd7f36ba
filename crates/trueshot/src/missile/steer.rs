use crate::error::{Field, Rule};
use crate::math::Vec3;
use crate::{Error, Float, Launcher, Target, Vector};

/// What a body should do for one step to fly as a missile would. Use whichever field suits it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Steering<V> {
    /// The unit vector to point along at the end of the step.
    pub direction: V,
    /// The velocity to have at the end of the step.
    pub velocity: V,
    /// The acceleration that gets there. Times the mass, it is the force to apply.
    pub acceleration: V,
}

impl<T: Float> Launcher<T> {
    /// The steering alone, for a body that the game's physics engine moves. It changes nothing.
    ///
    /// It uses the speeds, the turn rate and the guidance, and regains any speed that the body has lost. It takes the body to have its nose
    /// along its velocity, or toward the target if it drifts or stands still. For walls, the weave
    /// and the rest, which need memory, keep a [`Missile`](crate::Missile), and call
    /// [`set_motion`](crate::Missile::set_motion) before each step.
    ///
    /// ```
    /// use trueshot::{Angle, Launcher, Target};
    ///
    /// let launcher = Launcher::new(10.0, Angle::degrees(90.0), 0.5);
    /// let steering = launcher.steer([0.0, 0.0], [10.0, 0.0], Target::at([50.0, 50.0]), 1.0 / 60.0)?;
    /// assert!(steering.acceleration[1] > 15.0); // as hard as it can turn
    /// # Ok::<(), trueshot::Error>(())
    /// ```
    pub fn steer<V: Vector<T, N>, const N: usize>(
        &self,
        position: V,
        velocity: V,
        target: Target<'_, V, T>,
        dt: T,
    ) -> Result<Steering<V>, Error> {
        let bare = Self {
            lifetime: T::LARGEST,
            steering_delay: T::ZERO,
            lock_cone: None,
            weave: None,
            ..*self
        };
        let mut missile = bare.launch(position, velocity);
        missile.set_motion(position, velocity)?;
        let mark = missile.see(&target, Field::Dt.not_negative(dt)?)?.mark;
        if self.drifts || missile.direction.is_zero() {
            let sight = missile.offset_to(mark.position).widen();
            let nose = if self.drifts {
                missile.thrust_toward(&mark).along.unit().or(sight.unit())
            } else {
                sight.unit()
            };
            missile.direction = Vec3::narrow(nose.ok_or(Error::NoDirection)?);
        }
        let before = missile.own_velocity();
        missile.step(Some(target), dt)?;
        let after = missile.own_velocity();
        let acceleration = if dt > T::ZERO {
            (after - before) / dt
        } else {
            Vec3::ZERO
        };
        Field::Velocity.require(acceleration.finite(), Rule::TooLarge)?;
        Ok(Steering {
            direction: missile.direction(),
            velocity: after.write(),
            acceleration: acceleration.write(),
        })
    }
}
