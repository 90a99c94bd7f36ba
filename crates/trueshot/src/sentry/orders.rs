//! What a sentry tells the game to do.

use super::settings::MUZZLES;
use crate::math::{Vec3, noise};
use crate::senses::gunner::scatter;
use crate::{Angle, Axis, Error, Float, Launcher, Missile, Obstacle, Shot, TurretStatus, Vector};
use core::ops::Deref;

/// What a [`Sentry`](crate::Sentry) does on one frame.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[must_use = "the shots have been fired, and the game has to spawn them"]
pub struct Orders<V, T: Float = f32> {
    /// The [yaw](crate::Turret::yaw) to pose the model with.
    pub yaw: Angle<T>,
    /// Its [pitch](crate::Turret::pitch).
    pub pitch: Angle<T>,
    /// The id of the target that it has chosen, even if that is hidden for now.
    pub target: Option<u64>,
    /// Why it does not fire, unless it does.
    pub hold: Option<Hold<V>>,
    /// Whether its barrel is on what it points at, even while it reloads.
    pub status: Option<TurretStatus>,
    /// For a gun that is fixed to its hull, the direction to turn the hull to, as with a [`Helm`](crate::Helm).
    pub heading: Option<V>,
    pub(super) volley: Option<Volley<V, T>>,
}

/// Why a [`Sentry`](crate::Sentry) holds its fire.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Hold<V> {
    /// There is nothing that it can see to shoot at.
    NoTarget,
    /// It is lining up on a target that is about to come into range or view.
    LiningUp,
    /// The shots that are already in the air will kill its target, and it has no other.
    Doomed,
    /// It has lost sight of its target, and points at where that should be.
    Hidden,
    /// Its target is too new to lead, or its gunner has not reacted yet.
    Watching,
    /// It is not loaded.
    Reloading,
    /// Its barrel is not on the target yet.
    Turning,
    /// The chance of a hit is below its least.
    Unlikely,
    /// This is in the way.
    Blocked(Obstacle<V>),
    /// It cannot hit its target, for this reason.
    Unreachable(Error),
    /// No time has passed.
    Paused,
    /// Nothing has changed: it has to be updated again, [after the threads](crate::Scene::for_threads).
    Deferred,
}

/// A [`Shot`] that a sentry has fired. It has all of that one's fields too.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Fired<V, T: Float = f32> {
    /// Where to spawn it, and with what velocity. A beam has no velocity, and a time of zero.
    pub shot: Shot<V, T>,
    /// The id of its target.
    pub target: u64,
    /// The index of the muzzle that it leaves from.
    pub muzzle: usize,
    /// How likely it is to hit. It is 1, unless there is a learner, a marksman or a spread.
    pub chance: T,
    pub(super) peak: T,
    pub(super) launcher: Option<Launcher<T>>,
    pub(super) hull: Option<[Vec3<T>; 2]>,
}

impl<V, T: Float> Deref for Fired<V, T> {
    type Target = Shot<V, T>;

    fn deref(&self) -> &Shot<V, T> {
        &self.shot
    }
}

impl<V: Copy, T: Float> Fired<V, T> {
    /// The missile to fly, from a sentry that [launches them](crate::Sentry::missiles).
    pub fn missile<const N: usize>(&self) -> Option<Missile<V, T>>
    where
        V: Vector<T, N>,
    {
        Some(super::missile::launched(
            &self.launcher?,
            [self.origin, self.direction],
            self.hull,
        ))
    }

    /// How high to draw a [drawn lob](crate::Sentry::with_drawn_lob), `age` seconds after its launch.
    pub fn height_at(&self, age: T) -> T {
        let part = (age / self.time).within(T::ZERO, T::ONE);
        self.peak * (T::narrow(4.0) * part * (T::ONE - part))
    }
}

/// One frame's shots, in a form that does not grow with their number.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Volley<V, T: Float> {
    /// The first of them, before it is scattered.
    pub first: Fired<V, T>,
    /// What each muzzle would fire. A burst that fans out has several slots for each.
    pub aims: [Option<Shot<V, T>>; MUZZLES],
    pub slots: usize,
    pub muzzles: usize,
    pub count: u32,
    pub spread: Spread,
    /// A bit for each roll that would have sent its shot into a wall.
    pub skipped: u64,
}

/// The dice of a volley.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Spread {
    pub radians: f64,
    pub plane: Option<Axis>,
    /// What a shot inherits, which is not scattered.
    pub carried: Vec3<f64>,
    pub seed: u32,
    pub first_roll: u32,
}

impl Spread {
    pub fn scatter<V: Vector<T, N>, T: Float, const N: usize>(
        &self,
        shot: Shot<V, T>,
        roll: u32,
    ) -> Shot<V, T> {
        if self.radians == 0.0 {
            return shot;
        }
        let roll = self.first_roll.wrapping_add(roll);
        let dice = [self.seed, !self.seed].map(|seed| noise(seed, roll));
        let [aim, velocity] = [shot.direction, shot.velocity].map(|it| Vec3::<T>::read(it).widen());
        let direction = scatter(aim, self.radians, self.plane, dice);
        let velocity = self.carried + direction * (velocity - self.carried).dot(aim);
        let [direction, velocity] = [direction, velocity].map(Vec3::<T>::narrow);
        match velocity.finite() {
            true => Shot {
                direction: direction.write(),
                velocity: velocity.write(),
                ..shot
            },
            false => shot,
        }
    }
}

impl<V: Copy, T: Float> Orders<V, T> {
    /// The shots to spawn now. There are several when the reload is shorter than the frame.
    #[inline]
    pub fn shots<const N: usize>(&self) -> impl Iterator<Item = Fired<V, T>>
    where
        V: Vector<T, N>,
    {
        Volley::shots(self.volley.as_ref())
    }
}

impl<V: Copy, T: Float> Volley<V, T> {
    #[inline]
    pub fn shots<const N: usize>(volley: Option<&Self>) -> impl Iterator<Item = Fired<V, T>>
    where
        V: Vector<T, N>,
    {
        let (mut index, mut roll) = (0, 0);
        core::iter::from_fn(move || {
            let volley = volley.filter(|volley| index < volley.count)?;
            roll += volley
                .skipped
                .checked_shr(roll)
                .unwrap_or(0)
                .trailing_ones();
            let slot = (volley.first.muzzle + index as usize) % volley.slots;
            let mut fired = Fired {
                shot: volley.spread.scatter(volley.aims[slot]?, roll),
                muzzle: slot % volley.muzzles,
                ..volley.first
            };
            // Or a salvo would weave in step.
            if let Some(weave) = fired.launcher.as_mut().and_then(|it| it.weave.as_mut()) {
                weave.seed ^= volley.spread.seed ^ volley.spread.first_roll.wrapping_add(roll);
            }
            (index, roll) = (index + 1, roll + 1);
            Some(fired)
        })
    }
}
