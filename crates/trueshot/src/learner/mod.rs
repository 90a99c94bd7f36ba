//! Predicts a person by what followed the moments that were most like this one.
//!
//! Its tuned constants are shared by every game. They were chosen together, on recordings of three
//! games and on the tests' opponents.

mod aim;
mod correction;
mod curves;
pub(crate) mod edges;
mod forecast;
mod future;
pub(crate) mod ground;
mod guess;
pub(crate) mod habit;
pub(crate) mod knowledge;
mod level;
mod line;
pub(crate) mod marksman;
pub(crate) mod memory;
mod moment;
pub(crate) mod picker;
mod prior;
pub(crate) mod reactions;
pub(crate) mod recall;
mod replay;
pub(crate) mod shots;
mod sphere;
mod spots;
pub(crate) mod stance;
pub(crate) mod tally;
pub(crate) mod visits;

pub(crate) use aim::{Outlook, muzzle_of};
pub use forecast::{Forecast, WalledForecast};
pub use guess::Guess;
pub use marksman::Marksman;

use crate::math::{Vec3, VecN};
use crate::{Error, Float, Gun, LineOfFire, Miss, Shot, Vector};
use core::fmt;
use core::marker::PhantomData;
use knowledge::Knowledge;
use shots::{Airborne, IN_THE_AIR};

/// It works in f32 whatever the game's type, with points measured from somewhere near the player.
pub(crate) type Point = Vec3<f32>;

/// Watches one player, learns their habits, and gives the shot that is most likely to hit them.
///
/// One learner serves every enemy that shoots at that player. It is plain data of about 128 kB, so
/// keep it in a `Box` or a resource rather than passing it by value. Among walls, ask it through
/// [`LineOfFire::guess`].
///
/// ```
/// use trueshot::{Gun, Learner};
///
/// let (mut learner, gun) = (Learner::new(20.0), Gun::new(40.0)); // 20 is the player's top speed
/// for frame in 0..1200 {
///     let time = frame as f32 / 60.0;
///     learner.observe([30.0, 4.0 * (3.0 * time).sin()], 1.0 / 60.0)?; // they weave
/// }
/// let guess = learner.aim(&gun, [0.0, 0.0], 0.5)?; // to pass within 0.5
/// assert!(guess.chance > 0.8);
/// learner.fired(&gun, &guess.shot, 0.5)?; // once you have spawned it
/// # Ok::<(), trueshot::Error>(())
/// ```
// The C ABI keeps it in the caller's memory as it is. So every field is a plain number, and no bits
// in them may cause a panic or a hang.
#[derive(Clone, Copy, PartialEq)]
#[repr(C)]
pub struct Learner<V, T = f32> {
    pub(crate) known: Knowledge<T>,
    /// Apart from the rest, so that sentries can add to these while they all read that.
    pub(crate) shots: [Airborne; IN_THE_AIR],
    pub(crate) vector: PhantomData<fn() -> V>,
}

impl<V: Copy, T: Float> Learner<V, T> {
    /// A learner that has seen nothing. A move faster than `max_speed` is a teleport, so be
    /// generous.
    pub fn new(max_speed: T) -> Self {
        Self {
            known: Knowledge::new(max_speed),
            shots: [Airborne::NONE; IN_THE_AIR],
            vector: PhantomData,
        }
    }

    /// Which way is up, if the player can jump or fall. It then learns where the floor is.
    ///
    /// Leave it out for a top-down game, or in space.
    #[must_use]
    pub fn with_up<const N: usize>(mut self, up: V) -> Self
    where
        V: Vector<T, N>,
    {
        (self.known.up, self.known.has_up) = (VecN::read(up), 1);
        self
    }

    /// The least and the greatest corner of the box that the player's position keeps within. No
    /// future then leaves it.
    #[must_use]
    pub fn with_bounds<const N: usize>(mut self, min: V, max: V) -> Self
    where
        V: Vector<T, N>,
    {
        (self.known.bounds, self.known.has_bounds) = ([min, max].map(VecN::read), 1);
        self
    }

    /// The speed above which a move is a teleport.
    pub fn max_speed(&self) -> T {
        self.known.max_speed
    }

    /// Which way is up, if it was given.
    pub fn up<const N: usize>(&self) -> Option<V>
    where
        V: Vector<T, N>,
    {
        (self.known.has_up != 0).then(|| self.known.up.write())
    }

    /// The corners of its box, if it was given one.
    pub fn bounds<const N: usize>(&self) -> Option<[V; 2]>
    where
        V: Vector<T, N>,
    {
        (self.known.has_bounds != 0).then(|| self.known.bounds.map(VecN::write))
    }

    /// Takes the player's position, `dt` seconds after the last. Call it each time that the game
    /// moves them.
    ///
    /// After a teleport or a gap it picks the player up afresh, and keeps what it has learned. An
    /// error changes nothing, and nor does a `dt` of zero, except for the first position.
    pub fn observe<const N: usize>(&mut self, position: V, dt: T) -> Result<(), Error>
    where
        V: Vector<T, N>,
    {
        self.observe_aged(position, T::ZERO, dt)
    }

    /// Takes a position that is already `age` seconds old, as
    /// [`Tracker::observe_aged`](crate::Tracker::observe_aged) does.
    pub fn observe_aged<const N: usize>(&mut self, position: V, age: T, dt: T) -> Result<(), Error>
    where
        V: Vector<T, N>,
    {
        if let Some(step) = self.known.observe(VecN::read(position), age, dt)? {
            self.known.follow(&mut self.shots, step);
        }
        Ok(())
    }

    /// The shot from `muzzle` that is most likely to pass within `radius` of the player. It changes
    /// nothing.
    ///
    /// Every setting of the gun counts, as it does for [`Gun::aim`]. Until it has seen a position,
    /// the reason is [`Error::Invalid`].
    pub fn aim<const N: usize>(
        &self,
        gun: &Gun<V, T>,
        muzzle: V,
        radius: T,
    ) -> Result<Guess<V, T>, Miss<V>>
    where
        V: Vector<T, N>,
    {
        LineOfFire::new().guess(self, gun, muzzle, radius)
    }

    /// The `count` shots, up to 16, which together are most likely to hit at least once. Each has
    /// its own chance. At a player who is sure to be in one place, they are all the same.
    pub fn volley<const N: usize>(
        &self,
        gun: &Gun<V, T>,
        muzzle: V,
        radius: T,
        count: usize,
    ) -> Result<impl Iterator<Item = Guess<V, T>> + use<V, T, N>, Miss<V>>
    where
        V: Vector<T, N>,
    {
        LineOfFire::new().volley(self, gun, muzzle, radius, count)
    }

    /// Tells it that this shot has just been fired at the player, whoever aimed it. A
    /// [`Sentry`](crate::Sentry) does so by itself.
    ///
    /// It follows the shot to see whether it comes within `radius`, and what the player does about
    /// it. That keeps its chances honest, and teaches it how they dodge.
    pub fn fired<const N: usize>(
        &mut self,
        gun: &Gun<V, T>,
        shot: &Shot<V, T>,
        radius: T,
    ) -> Result<(), Error>
    where
        V: Vector<T, N>,
    {
        LineOfFire::new().fired(self, gun, shot, radius)
    }

    /// The ways that the player may go in the next `seconds`, to draw.
    ///
    /// There are up to about eighty, in no particular order, and none until it has seen a position.
    pub fn futures(&self, seconds: T) -> Result<impl Iterator<Item = Forecast<'_, V, T>>, Error> {
        Forecast::all(&self.known, seconds)
    }
}

/// Its settings and the newest position, without the thousands of moments.
impl<V, T: fmt::Debug> fmt::Debug for Learner<V, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.known.fmt(f)
    }
}
