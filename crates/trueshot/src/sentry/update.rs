//! An update from the outside: its checks, and how it is taken back.

use super::effort::Effort;
use super::frame::Frame;
use crate::error::{Field, Rule};
use crate::math::Prefetch;
use crate::watcher::LARGEST;
use crate::{Error, Float, Hold, Orders, Scene, Seen, Sentry, Vector};

impl<V: Copy, T: Float> Sentry<V, T> {
    /// Runs it for `dt` seconds, after the game has moved its base and the targets. An error, or a
    /// `dt` of zero, changes nothing.
    ///
    /// It casts at most 4,096 rays. A search for a target that needs more than about 1,000 goes on in
    /// the next update.
    #[inline]
    pub fn update<const N: usize>(
        &mut self,
        scene: &Scene<'_, V, T>,
        dt: T,
    ) -> Result<Orders<V, T>, Error>
    where
        V: Vector<T, N>,
    {
        self.prefetch(Prefetch::later::<Self>());
        self.update_led(scene, self.routine_target(scene, dt), None, dt)
    }

    /// With its routine target if it has one, and the angles that lead that if they are known.
    #[inline(never)]
    pub(crate) fn update_led<const N: usize>(
        &mut self,
        scene: &Scene<'_, V, T>,
        routine: Option<&Seen<'_, V, T>>,
        lead: Option<[f64; 2]>,
        dt: T,
    ) -> Result<Orders<V, T>, Error>
    where
        V: Vector<T, N>,
    {
        scene.check()?;
        if let Some(seen) = routine
            && let Some(orders) = self.follow(scene, seen, lead, dt)
        {
            return Ok(orders);
        }
        self.decide(scene, dt, false)
    }

    /// A whole frame. One that would fire at a target that has just been doomed starts again.
    #[inline(never)]
    pub(super) fn decide<const N: usize>(
        &mut self,
        scene: &Scene<'_, V, T>,
        dt: T,
        is_second_try: bool,
    ) -> Result<Orders<V, T>, Error>
    where
        V: Vector<T, N>,
    {
        let checked = self.checked()?;
        Field::Dt.require(
            Field::Dt.not_negative(dt)?.widen() <= LARGEST,
            Rule::TooLarge,
        )?;
        let (state, motions) = (self.state, self.turret.motions());
        let gunner = self.gunner.as_ref().copied();
        let (effort, mut volley) = (Effort::default(), None);
        let mut frame = Frame::new(self, scene, &effort, &mut volley, dt)?;
        frame.is_second_try = is_second_try;
        let outcome = match dt > T::ZERO {
            true => frame.run().map(Result::err),
            false => Ok(Some(Hold::Paused)),
        };
        let (mut status, mut heading) = (frame.status, frame.heading);
        if matches!(outcome, Ok(Some(Hold::Deferred)) | Err(_)) {
            (self.state, status, heading) = (state, None, None);
            self.turret.set_motions(motions);
            if gunner.is_some() {
                self.gunner = gunner;
            }
            if outcome.is_ok() && !is_second_try && scene.watched(0).is_some() {
                return self.decide(scene, dt, true);
            }
        }
        let hold = outcome?;
        if dt > T::ZERO {
            self.checked = checked;
        }
        Ok(Orders {
            yaw: self.turret.yaw(),
            pitch: self.turret.pitch(),
            target: self.target(),
            hold,
            status,
            heading,
            // Most frames have none to copy.
            volley: if hold.is_none() { volley } else { None },
        })
    }
}
