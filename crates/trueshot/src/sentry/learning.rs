//! What a sentry asks its target's learner, and what it tells it.

use super::frame::Frame;
use super::orders::Volley;
use super::settings::MUZZLES;
use crate::error::Found;
use crate::learner::Outlook;
use crate::learner::picker::Picker;
use crate::{Error, Float, Guess, Gun, Miss, Seen, Target, Vector};

impl<'a, V: Vector<T, N>, T: Float, const N: usize> Frame<'a, V, T, N> {
    /// The shot to take next, if there is one.
    pub fn ask_learner(
        &self,
        target: &Seen<'a, V, T>,
        gun: &Gun<V, T>,
    ) -> Result<Option<Guess<V, T>>, Error> {
        self.with_outlook(target, gun, |outlook| match &self.sentry.marksman {
            Some(marksman) => marksman.aim_by(outlook, self.dice().map(T::narrow)),
            None => outlook.with_picker(|picker| {
                self.leave_to_burst(target, picker);
                outlook.best(picker)
            }),
        })
    }

    /// Whether the shots of a burst share out the target's futures. A marksman's each stand alone.
    pub fn fans_out(&self, target: &Seen<'_, V, T>) -> bool {
        let sentry = &self.sentry;
        self.uses_learner(target)
            && sentry.settings.burst > 1
            && sentry.marksman.is_none()
            && sentry.gunner.is_none()
    }

    /// What to aim at with each of the shots of a burst that leave in one update.
    pub fn fan(
        &self,
        target: &Seen<'a, V, T>,
        gun: &Gun<V, T>,
    ) -> Result<[Option<Target<'a, V, T>>; MUZZLES], Error> {
        let mut fan = [None; MUZZLES];
        let count = MUZZLES.min(self.sentry.settings.burst as usize);
        self.with_outlook(target, gun, |outlook| {
            outlook.with_picker(|picker| {
                self.leave_to_burst(target, picker);
                for slot in &mut fan[..count] {
                    *slot = outlook.best(picker).ok().map(|guess| guess.target());
                }
                Ok(())
            })
        })?;
        Ok(fan)
    }

    /// Tells the learner of the first shots of a volley, and takes its chance for those very shots.
    pub fn tell_learner(
        &self,
        target: &Seen<'a, V, T>,
        gun: &Gun<V, T>,
        volley: &mut Volley<V, T>,
    ) -> Result<(), Error> {
        let Some(in_the_air) = self.in_the_air.filter(|_| self.uses_learner(target)) else {
            return Ok(());
        };
        let shots = Volley::shots(Some(volley))
            .take(MUZZLES)
            .map(|fired| fired.shot);
        let chance = self.with_outlook(target, gun, |it| Ok(it.tell(shots, in_the_air)?))?;
        if let Some(chance) = chance.flatten() {
            volley.first.chance = T::narrow(chance.into());
        }
        Ok(())
    }

    fn leave_to_burst(&self, target: &Seen<'_, V, T>, picker: &mut Picker<'_>) {
        let (fired, interval) = (
            self.sentry.state.in_burst,
            self.sentry.settings.burst_interval,
        );
        let Some(in_the_air) = self
            .in_the_air
            .filter(|_| fired > 0 && self.fans_out(target))
        else {
            return;
        };
        let since = f64::from(fired) * interval.widen() + self.dt.widen();
        for shot in in_the_air.as_slice_of_cells().iter().map(|it| it.get()) {
            if shot.is_flying() && f64::from(shot.age()) <= since {
                picker.leave_to(&shot);
            }
        }
    }

    fn with_outlook<X>(
        &self,
        target: &Seen<'a, V, T>,
        gun: &Gun<V, T>,
        work: impl FnOnce(&Outlook<'_, V, T, N>) -> Result<X, Miss<V>>,
    ) -> Result<Option<X>, Error> {
        // The range is measured from the base, which the turret sees to.
        let gun = &gun.unlimited().unwrap_or(*gun);
        let (walls, settings) = (self.walls(target), &self.sentry.settings);
        let Some(mut outlook) = target.outlook(gun, self.sentry.turret.muzzle()?) else {
            return Ok(None);
        };
        outlook.radius = outlook.radius + settings.shot_radius.at_least(settings.splash);
        outlook.line = self.line(target, &walls);
        work(&outlook).map_err(Error::from).found()
    }
}
