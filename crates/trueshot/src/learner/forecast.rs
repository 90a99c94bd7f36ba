//! A learner's futures, as a game sees them.

use super::future::{Future, Futures};
use super::knowledge::Knowledge;
use super::level::{Cast, Level, cast_from};
use super::moment::Moment;
use crate::error::{Field, Rule};
use crate::math::Vec3;
use crate::{Error, Float, LineOfFire, Vector};
use core::fmt;
use core::marker::PhantomData;

/// A drawn future stops this many seconds of travel short of a wall, so as not to be in it.
const SKIN: f32 = 0.002;

/// One way that the player may go. [`Learner::futures`](crate::Learner::futures) gives them all.
#[derive(Clone, Copy)]
pub struct Forecast<'a, V, T = f32> {
    known: &'a Knowledge<T>,
    future: Future,
    vector: PhantomData<fn() -> V>,
}

/// A [`Forecast`] that keeps out of the terrain. [`LineOfFire::futures`] gives them all.
// It is a type of its own since a ray cast is not `Sync`, as a forecast in a target's closure must be.
#[derive(Clone, Copy, Debug)]
pub struct WalledForecast<'a, V, T = f32> {
    pub(super) forecast: Forecast<'a, V, T>,
    pub(super) line: LineOfFire<'a, V, T>,
}

impl<'a, V: Copy, T: Float> Forecast<'a, V, T> {
    pub(super) fn all(
        known: &'a Knowledge<T>,
        seconds: T,
    ) -> Result<impl Iterator<Item = Self> + use<'a, V, T>, Error> {
        known.check()?;
        let seconds = Field::Time.not_negative(seconds)?.widen();
        let mut futures = Futures::new();
        if known.has_seen != 0 {
            Moment::new(known, seconds)?.foresee(1.0, &mut futures);
            futures.share_out([1.0, 0.0, 0.0]);
        }
        Ok((0..futures.len()).map(move |i| Self {
            known,
            future: futures[i],
            vector: PhantomData,
        }))
    }

    /// How likely it is. The chances of all the futures add up to 1.
    pub fn chance(&self) -> T {
        T::narrow(self.future.weight.into())
    }

    /// Where the player would be in `time` seconds.
    pub fn position_at<const N: usize>(&self, time: T) -> Result<V, Error>
    where
        V: Vector<T, N>,
    {
        self.walk(time, None).map(Vec3::write)
    }

    fn walk(&self, time: T, cast: Option<Cast<'_>>) -> Result<Vec3<T>, Error> {
        let known = self.known;
        let time = Field::Time.not_negative(time)?.widen() as f32 + known.pace.age;
        let goal = self.future.offset_at(known, known.vertical(), time);
        Field::Time.require(goal.finite(), Rule::TooLarge)?;
        let end = Level::new(known, cast, SKIN * known.usual_speed()).walk(goal);
        let position = Vec3::<T>::narrow(known.newest.widen() + end.widen());
        Field::Time.require(position.finite(), Rule::TooLarge)?;
        Ok(position)
    }
}

impl<V: Copy, T: Float> WalledForecast<'_, V, T> {
    /// How likely it is. The chances of all the futures add up to 1.
    pub fn chance(&self) -> T {
        self.forecast.chance()
    }

    /// Where the player would be in `time` seconds. It casts up to five rays.
    pub fn position_at<const N: usize>(&self, time: T) -> Result<V, Error>
    where
        V: Vector<T, N>,
    {
        let newest = self.forecast.known.newest.widen();
        let cast = self.line.terrain.map(|terrain| cast_from(newest, terrain));
        let position = self.forecast.walk(time, cast.as_ref().map(|it| it as _))?;
        Ok(position.write())
    }
}

impl<V, T> fmt::Debug for Forecast<'_, V, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Forecast")
            .field("chance", &self.future.weight)
            .finish_non_exhaustive()
    }
}
