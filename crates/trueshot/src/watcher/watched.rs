use super::Seen;
use super::ledger::Ledger;
use crate::learner::muzzle_of;
use crate::learner::shots::InTheAir;
use crate::{Error, Float, Guess, Gun, Miss, Shot, Vector};
use core::cell::Cell;
use core::fmt;
use core::ops::Deref;

/// A thing as its [`Watcher`](crate::Watcher) knows it on this frame. Lend these to each
/// [`Sentry`](crate::Sentry). It has all of [`Seen`]'s methods.
///
/// It borrows the watcher, in which sentries book the damage that they have sent.
#[derive(Clone, Copy)]
pub struct Watched<'a, V, T = f32> {
    pub(crate) seen: Seen<'a, V, T>,
    /// Threads cannot share this.
    pub(crate) ledger: Option<&'a Cell<Ledger>>,
    /// Its learner's shots.
    pub(crate) in_the_air: Option<&'a InTheAir>,
}

impl<'a, V, T> Deref for Watched<'a, V, T> {
    type Target = Seen<'a, V, T>;

    #[inline]
    fn deref(&self) -> &Seen<'a, V, T> {
        &self.seen
    }
}

impl<V: fmt::Debug, T: fmt::Debug> fmt::Debug for Watched<'_, V, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Watched")
            .field("seen", &self.seen)
            .field("ledger", &self.ledger)
            .finish_non_exhaustive()
    }
}

impl<'a, V: Copy, T: Float> Watched<'a, V, T> {
    /// The part of it that [threads can share](crate::Scene::for_threads).
    pub fn seen(&self) -> &Seen<'a, V, T> {
        &self.seen
    }

    /// The damage that the sentries' shots in the air are expected to do to it, with this frame's.
    pub fn incoming(&self) -> T {
        T::narrow(self.booked()).at_most(T::LARGEST)
    }

    #[inline]
    pub(crate) fn booked(&self) -> f64 {
        self.ledger
            .map_or(self.seen.incoming, |it| it.get().total())
    }

    /// The best shot at it from `muzzle`, for a gun with no [`Sentry`](crate::Sentry). That is its
    /// learner's, if it has one, and otherwise the exact lead with a chance of 1.
    pub fn aim<const N: usize>(&self, gun: &Gun<V, T>, muzzle: V) -> Result<Guess<V, T>, Miss<V>>
    where
        V: Vector<T, N>,
    {
        let Some(outlook) = self.outlook(gun, muzzle) else {
            let shot = gun.aim_out_of_line(muzzle, self.target)?;
            return Ok(Guess::certain(shot, self.target.position, gun.delay));
        };
        outlook.with_picker(|picker| outlook.best(picker))
    }

    /// [Tells its learner](crate::Learner::fired), if it has one, of a shot at it from a gun with no sentry.
    pub fn fired<const N: usize>(&self, gun: &Gun<V, T>, shot: &Shot<V, T>) -> Result<(), Error>
    where
        V: Vector<T, N>,
    {
        match self
            .outlook(gun, muzzle_of(gun, shot)?)
            .zip(self.in_the_air)
        {
            Some((outlook, in_the_air)) => outlook.tell([*shot].into_iter(), in_the_air).map(drop),
            None => Ok(()),
        }
    }

    /// Books a shot that hits in `seconds`. With a `reach`, it hits only if the thing keeps its course
    /// to within that and its own size.
    pub(crate) fn expect<const N: usize>(&self, damage: f64, seconds: f64, reach: Option<f64>)
    where
        V: Vector<T, N>,
    {
        let point = reach.and_then(|_| self.target.place_in(seconds));
        let meeting = point.zip(reach.map(|reach| self.size.widen() + reach));
        if let Some(cell) = self.ledger {
            let mut ledger = cell.get();
            ledger.add(damage, seconds, meeting);
            cell.set(ledger);
        }
    }
}
