use super::ledger::Ledger;
use crate::learner::knowledge::Knowledge;
use crate::learner::shots::InTheAir;
use crate::learner::{Outlook, muzzle_of};
use crate::math::{Lane, Vec3};
use crate::{
    Ally, Error, Float, Guess, Gun, Hitbox, Learner, LineOfFire, Miss, Shot, Target, Vector,
};
use core::cell::Cell;
use core::fmt;

/// A thing that has no shape counts as having this share of its distance for a radius.
const POINT_RADIUS: f64 = 0.01;

/// A thing as its [`Watcher`](crate::Watcher) knows it on this frame. Lend these to each
/// [`Sentry`](crate::Sentry).
///
/// It borrows the watcher, in which sentries book the damage that they have sent.
#[derive(Clone, Copy, Debug)]
pub struct Watched<'a, V, T = f32> {
    /// At the middle of its shape.
    pub(crate) target: Target<'a, V, T>,
    /// The furthest that any of its shape is from there.
    pub(crate) size: T,
    pub(crate) id: u64,
    pub(crate) hitbox: Hitbox<V, T>,
    pub(crate) health: Option<T>,
    pub(crate) progress: T,
    pub(crate) is_sure: bool,
    /// It has kept to its course for a while.
    pub(crate) is_trusted: bool,
    pub(crate) learner: Option<Lent<'a, T>>,
    pub(crate) ledger: &'a Cell<Ledger>,
}

/// A learner, as every sentry reads it and tells it of shots.
#[derive(Clone, Copy)]
pub(crate) struct Lent<'a, T> {
    known: &'a Knowledge<T>,
    pub in_the_air: &'a InTheAir,
}

impl<T: fmt::Debug> fmt::Debug for Lent<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.known.fmt(f)
    }
}

impl<'a, T> Lent<'a, T> {
    pub fn of<V>(learner: &'a mut Learner<V, T>) -> Self {
        Self {
            known: &learner.known,
            in_the_air: Cell::from_mut(&mut learner.shots),
        }
    }
}

impl<'a, V: Copy, T: Float> Watched<'a, V, T> {
    /// Its watcher's id.
    pub fn id(&self) -> u64 {
        self.id
    }

    /// The middle of its shape, and how that is expected to move.
    pub fn target(&self) -> Target<'a, V, T> {
        self.target
    }

    /// Its shape.
    pub fn hitbox(&self) -> Hitbox<V, T> {
        self.hitbox
    }

    /// Its health, if that was given.
    pub fn health(&self) -> Option<T> {
        self.health
    }

    /// The damage that the sentries' shots in the air are expected to do to it.
    pub fn incoming(&self) -> T {
        T::narrow(self.ledger.get().total()).at_most(T::LARGEST)
    }

    /// How far along it is. Unless that was given, it is the distance that it has travelled or, with a
    /// path, minus the distance that it has left.
    pub fn progress(&self) -> T {
        self.progress
    }

    /// Whether enough has been seen to tell how it moves. That takes two steps from its first
    /// position or a teleport, or one if it claims its velocity. It ends when its packets stop.
    pub fn is_sure(&self) -> bool {
        self.is_sure
    }

    /// The same thing as a friend that shots must miss. It needs a shape.
    pub fn ally<const N: usize>(&self) -> Ally<'a, V, T>
    where
        V: Vector<T, N>,
    {
        let (half_length, radius) = self.hitbox.outer_capsule();
        Ally::capsule(
            self.target,
            Vec3::<T>::narrow(half_length).write(),
            T::narrow(radius),
        )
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

    /// [Tells its learner](Learner::fired), if it has one, of a shot at it from a gun with no sentry.
    pub fn fired<const N: usize>(&self, gun: &Gun<V, T>, shot: &Shot<V, T>) -> Result<(), Error>
    where
        V: Vector<T, N>,
    {
        match self.outlook(gun, muzzle_of(gun, shot)?).zip(self.learner) {
            Some((outlook, learner)) => outlook
                .tell([*shot].into_iter(), learner.in_the_air)
                .map(drop),
            None => Ok(()),
        }
    }

    /// Its learner's view from `muzzle`, in open space.
    pub(crate) fn outlook<'g, const N: usize>(
        &self,
        gun: &'g Gun<V, T>,
        muzzle: V,
    ) -> Option<Outlook<'g, V, T, N>>
    where
        'a: 'g,
        V: Vector<T, N>,
    {
        let known = self.learner?.known;
        let distance = (self.target.position - Vec3::<T>::read(muzzle)).length();
        let radius = T::narrow(self.depth(distance.widen()));
        Some(Outlook {
            known,
            middle: self.hitbox.offset.widen(),
            girth: radius,
            radius,
            gun,
            muzzle,
            line: LineOfFire::new(),
        })
    }

    /// The radius of the largest ball that fits in it, as seen from this `distance`.
    #[inline]
    pub(crate) fn depth(&self, distance: f64) -> f64 {
        match self.hitbox.depth() {
            0.0 => POINT_RADIUS * distance,
            depth => depth,
        }
        .at_least(T::SMALL_SQUARE)
    }

    /// Its health once all that is on its way has landed.
    #[inline]
    pub(crate) fn health_left(&self) -> Option<f64> {
        // Rounding must not leave a sliver that takes another shot.
        Some(self.health?.widen() * (1.0 - 16.0 * T::EPS) - self.ledger.get().total())
    }

    #[inline]
    pub(crate) fn is_doomed(&self) -> bool {
        self.health_left().is_some_and(|left| left <= 0.0)
    }

    /// Books a shot that hits in `seconds`. With a `reach`, it hits only if the thing keeps its course
    /// to within that and its own size.
    pub(crate) fn expect<const N: usize>(&self, damage: f64, seconds: f64, reach: Option<f64>)
    where
        V: Vector<T, N>,
    {
        let point = reach.and_then(|_| self.target.place_in(seconds));
        let meeting = point.zip(reach.map(|reach| self.size.widen() + reach));
        let mut ledger = self.ledger.get();
        ledger.add(damage, seconds, meeting);
        self.ledger.set(ledger);
    }
}
