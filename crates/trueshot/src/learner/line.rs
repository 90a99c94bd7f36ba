//! Asking a learner among walls and allies.

use super::aim::muzzle_of;
use super::knowledge::Knowledge;
use super::picker::VOLLEY;
use super::{Forecast, Guess, Learner, Outlook, WalledForecast};
use crate::error::{Field, Rule};
use crate::gun::line_of_fire::Lookout;
use crate::math::Wide;
use crate::{Error, Float, Gun, LineOfFire, Miss, Shot, Vector};
use core::cell::Cell;

impl<'a, V: Copy, T: Float> LineOfFire<'a, V, T> {
    /// Like [`Learner::aim`], in a level. The player is not expected to go through the terrain, and
    /// cannot be hit behind it. If the best shot is not clear, the reason is what is in its way.
    ///
    /// It casts at most 256 rays, and then those of [`obstacle`](Self::obstacle).
    pub fn guess<const N: usize>(
        &self,
        learner: &Learner<V, T>,
        gun: &Gun<V, T>,
        muzzle: V,
        radius: T,
    ) -> Result<Guess<V, T>, Miss<V>>
    where
        V: Vector<T, N>,
    {
        let outlook = self.outlook(&learner.known, gun, muzzle, radius)?;
        self.if_clear(gun, outlook.with_picker(|picker| outlook.best(picker))?)
    }

    /// Like [`Learner::volley`], in a level. Shots that are not clear are left out. If none is, the
    /// reason is what is in the way of the best.
    pub fn volley<const N: usize>(
        &self,
        learner: &Learner<V, T>,
        gun: &Gun<V, T>,
        muzzle: V,
        radius: T,
        count: usize,
    ) -> Result<impl Iterator<Item = Guess<V, T>> + use<V, T, N>, Miss<V>>
    where
        V: Vector<T, N>,
    {
        Field::Count.require((1..=VOLLEY).contains(&count), Rule::AVolley)?;
        let outlook = self.outlook(&learner.known, gun, muzzle, radius)?;
        let (mut guesses, mut refusal) = ([None; VOLLEY], None);
        outlook.with_picker(|picker| {
            for slot in &mut guesses[..count] {
                match (outlook.best(picker)).and_then(|guess| self.if_clear(gun, guess)) {
                    Ok(guess) => *slot = Some(guess),
                    Err(miss) => refusal = refusal.or(Some(miss)),
                }
            }
            Ok(())
        })?;
        match refusal {
            Some(miss) if guesses.iter().all(Option::is_none) => Err(miss),
            _ => Ok(guesses.into_iter().flatten()),
        }
    }

    /// Like [`Learner::fired`], for a shot that the terrain may stop.
    pub fn fired<const N: usize>(
        &self,
        learner: &mut Learner<V, T>,
        gun: &Gun<V, T>,
        shot: &Shot<V, T>,
        radius: T,
    ) -> Result<(), Error>
    where
        V: Vector<T, N>,
    {
        let outlook = self.outlook(&learner.known, gun, muzzle_of(gun, shot)?, radius)?;
        let in_the_air = Cell::from_mut(&mut learner.shots[..]);
        outlook.tell([*shot].into_iter(), in_the_air).map(drop)
    }

    /// Like [`Learner::futures`], but they stop at the terrain, or slide along it.
    pub fn futures(
        &self,
        learner: &'a Learner<V, T>,
        seconds: T,
    ) -> Result<impl Iterator<Item = WalledForecast<'a, V, T>> + use<'a, V, T>, Error> {
        let line = *self;
        Ok(Forecast::all(&learner.known, seconds)?
            .map(move |forecast| WalledForecast { forecast, line }))
    }

    pub(super) fn outlook<'l, const N: usize>(
        &self,
        known: &'l Knowledge<T>,
        gun: &'l Gun<V, T>,
        muzzle: V,
        radius: T,
    ) -> Result<Outlook<'l, V, T, N>, Error>
    where
        'a: 'l,
        V: Vector<T, N>,
    {
        Lookout::new(self)?;
        let girth = Field::Radius.positive(radius)?;
        Ok(Outlook {
            known,
            middle: Wide::ZERO,
            girth,
            radius: girth + self.shot_radius().at_least(self.blast_radius()),
            gun,
            muzzle,
            line: *self,
        })
    }

    fn if_clear<const N: usize>(
        &self,
        gun: &Gun<V, T>,
        guess: Guess<V, T>,
    ) -> Result<Guess<V, T>, Miss<V>>
    where
        V: Vector<T, N>,
    {
        match Lookout::new(self)?.refusal(gun, &guess.shot)? {
            Some(reason) => Err(Miss {
                reason,
                fallback: Some(guess.shot.direction),
            }),
            None => Ok(guess),
        }
    }
}
