use super::LARGEST;
use crate::error::{Field, Rule};
use crate::math::{Lane, Vec3, VecN};
use crate::{Error, Float, Hitbox, Learner, Target, Vector};

/// What the game knows of a thing on one frame, for its [`Watcher`](crate::Watcher). Only the
/// position is needed.
#[derive(Debug)]
pub struct Sighting<'a, V, T = f32> {
    pub(super) position: Vec3<T>,
    pub(super) velocity: Option<Vec3<T>>,
    pub(super) hitbox: Hitbox<V, T>,
    pub(super) path: Option<&'a [V]>,
    pub(super) age: Option<T>,
    pub(super) gravity: Vec3<T>,
    pub(super) health: Option<T>,
    pub(super) learner: Option<&'a mut Learner<V, T>>,
    pub(super) motion: Option<Target<'a, V, T>>,
    pub(super) progress: Option<T>,
}

impl<'a, V: Copy, T: Float> Sighting<'a, V, T> {
    /// A thing that is here now.
    #[inline]
    pub fn at<const N: usize>(position: V) -> Self
    where
        V: Vector<T, N>,
    {
        Self {
            position: VecN::read(position),
            velocity: None,
            hitbox: Hitbox::sphere(T::ZERO),
            path: None,
            age: None,
            gravity: VecN::ZERO,
            health: None,
            learner: None,
            motion: None,
            progress: None,
        }
    }

    /// A thing whose future the game knows, such as one on a spline. The watcher takes its word.
    pub fn known<const N: usize>(motion: Target<'a, V, T>) -> Self
    where
        V: Vector<T, N>,
    {
        Self {
            motion: Some(motion),
            ..Self::at(motion.position())
        }
    }

    /// The velocity that its body claims to have. That is believed only while it explains the
    /// movement, so it is safe to pass for one that a tween moves.
    #[inline]
    #[must_use]
    pub fn with_velocity<const N: usize>(self, velocity: V) -> Self
    where
        V: Vector<T, N>,
    {
        Self {
            velocity: Some(VecN::read(velocity)),
            ..self
        }
    }

    /// Its shape. One that has none is shot at as if its radius were a hundredth of its distance.
    #[inline]
    #[must_use]
    pub fn with_hitbox(self, hitbox: Hitbox<V, T>) -> Self {
        Self { hitbox, ..self }
    }

    /// Its shape is a [ball](Hitbox::sphere) round its position.
    #[inline]
    #[must_use]
    pub fn with_radius(self, radius: T) -> Self {
        self.with_hitbox(Hitbox::sphere(radius))
    }

    /// The points that are still ahead of it on its path. The watcher measures its speed.
    #[inline]
    #[must_use]
    pub fn with_path_ahead(self, ahead: &'a [V]) -> Self {
        Self {
            path: Some(ahead),
            ..self
        }
    }

    /// The position came in a packet, and is this many seconds old by now. Give the latest packet
    /// on every frame: one that is repeated or out of order only moves the clock on.
    #[inline]
    #[must_use]
    pub fn with_age(self, seconds: T) -> Self {
        Self {
            age: Some(seconds),
            ..self
        }
    }

    /// What pulls on it when it is in the air. A fall is then known for one sooner.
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
    }

    /// The damage that it takes to kill. Sentries leave it alone once that much is on its way.
    #[inline]
    #[must_use]
    pub fn with_health(self, health: T) -> Self {
        Self {
            health: Some(health),
            ..self
        }
    }

    /// How far along it is, for [`First`](crate::Priority::First) and `Last`, if the game keeps count.
    #[inline]
    #[must_use]
    pub fn with_progress(self, progress: T) -> Self {
        Self {
            progress: Some(progress),
            ..self
        }
    }

    /// For a player: the watcher shows this learner each position, and shots go by what it has
    /// learned.
    #[inline]
    #[must_use]
    pub fn with_learner(self, learner: &'a mut Learner<V, T>) -> Self {
        Self {
            learner: Some(learner),
            ..self
        }
    }

    #[inline]
    pub(super) fn check<const N: usize>(&self, dt: T) -> Result<(), Error>
    where
        V: Vector<T, N>,
    {
        if let Some(motion) = &self.motion {
            self.check_known(motion)?;
        }
        let velocity = self.velocity.unwrap_or_default();
        for (field, vector) in [
            (Field::Position, self.position),
            (Field::Velocity, velocity),
            (Field::Gravity, self.gravity),
        ] {
            if !vector.squared().widen().is_le(LARGEST * LARGEST) {
                field.vector(vector)?;
                return Err(field.breaks(Rule::TooLarge));
            }
        }
        for (field, seconds) in [(Field::Age, self.age.unwrap_or_default()), (Field::Dt, dt)] {
            field.require(
                field.not_negative(seconds)?.widen() <= LARGEST,
                Rule::TooLarge,
            )?;
        }
        Field::Progress.finite(self.progress.unwrap_or_default())?;
        Field::Health
            .finite(self.health.unwrap_or_default())
            .map(drop)
    }

    #[inline(never)]
    fn check_known<const N: usize>(&self, motion: &Target<'a, V, T>) -> Result<(), Error>
    where
        V: Vector<T, N>,
    {
        for (field, is_given) in [
            (Field::Velocity, self.velocity.is_some()),
            (Field::Path, self.path.is_some()),
            (Field::Age, self.age.is_some()),
            (Field::Gravity, !self.gravity.is_zero()),
        ] {
            field.require(!is_given, Rule::NotWithKnownMotion)?;
        }
        motion.check()?;
        let is_moderate = motion.velocity.widen().squared() <= LARGEST * LARGEST;
        Field::TargetVelocity.require(is_moderate, Rule::TooLarge)
    }
}
