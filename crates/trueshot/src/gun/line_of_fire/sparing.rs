//! Which ally a shot would harm. Of several, it names the one with the lowest index.

use super::ally::{Body, Girth};
use super::corridor::Corridor;
use super::{Lookout, Post};
use crate::gun::kernels::Kernel;
use crate::gun::solver::FlightCursor;
use crate::math::{Lane, Vec3};
use crate::{Ally, Error, Float, Gun, Obstacle, Shot, Vector};
use core::cell::OnceCell;

/// Tells the shooter's own hull from the other allies. It looks for that only when it is asked.
struct Owner<'l, 'a, V, T: Float> {
    lookout: &'l Lookout<'a, V, T>,
    gun: &'l Gun<V, T>,
    post: Post,
    hull: OnceCell<Option<usize>>,
}

impl<V: Copy, T: Float> Owner<'_, '_, V, T> {
    fn passes_through(&self, index: usize, ally: &Ally<'_, V, T>) -> bool {
        let (line, ignored) = (&self.lookout.line, self.gun.ignored);
        if line.is_overhead || line.shooter.is_some() {
            return line.is_overhead || line.shooter == Some(index);
        }
        let hull = || *self.hull.get_or_init(|| line.hull(self.post, ignored));
        let is_part = |hull: Ally<'_, V, T>| ally.is_part_of(&hull, self.post, ignored);
        ally.may_carry(self.post, ignored)
            && hull().is_some_and(|hull| hull == index || line.ally(hull).is_some_and(is_part))
    }
}

impl<'a, V: Copy, T: Float> Lookout<'a, V, T> {
    /// The closed form for a straight shot in the open, past allies that move steadily. All else, and
    /// bad input, give `None`.
    #[inline]
    pub(super) fn judge_straight<const N: usize>(
        &self,
        gun: &Gun<V, T>,
        shot: &Shot<V, T>,
    ) -> Option<Option<Obstacle<V>>>
    where
        V: Vector<T, N>,
    {
        let line = &self.line;
        let [origin, direction, velocity] =
            [shot.origin, shot.direction, shot.velocity].map(|it| Vec3::<T>::read(it).widen());
        let time = shot.time.widen();
        let latest = gun.lifetime.map_or(f64::MAX, T::widen).at_least(time);
        let last = (time + line.overshoot.widen()).at_most(latest);
        let end = origin + velocity * last;
        let is_plain = matches!(gun.kernel, Kernel::Straight | Kernel::FittedStraight(_))
            && !(line.terrain.is_some() || line.has_forces() || line.blast_radius > T::ZERO)
            && (gun.speed >= T::ZERO && gun.carried::<N>().is_none_or(|it| it.finite()))
            && (time >= 0.0
                && (end.squared() + direction.squared() + time + gun.speed.widen()).finite());
        if !is_plain {
            return None;
        }
        let launch = self.wait + gun.delay.widen();
        let corridor = Corridor {
            ends: [origin, end],
            times: [launch, launch + last],
            radius: line.shot_radius.widen() + line.spread * gun.speed.widen() * last,
            berth: line.berth,
            ignored: gun.ignored,
        };
        let (owner, mut first) = (self.owner(gun, shot), usize::MAX);
        let outcome = line.allies_in(&corridor.region(), corridor.sieve(), |index, ally| {
            let is_touched = corridor.touches(ally).ok_or(Error::Unsolved)?;
            if is_touched && index < first && !owner.passes_through(index, ally) {
                first = index;
            }
            Ok(())
        });
        let obstacle = (first < usize::MAX).then_some(Obstacle::Ally(first));
        // A spread is narrower than its corridor.
        (outcome.is_ok() && (obstacle.is_none() || line.spread == 0.0)).then_some(obstacle)
    }

    /// For a flight from `start` that may go on past its `hit` until `last`, and whose spread opens out by
    /// `growth` a second.
    pub(super) fn ally_in_the_way<const N: usize>(
        &self,
        gun: &Gun<V, T>,
        shot: &Shot<V, T>,
        [start, hit]: [FlightCursor<'_>; 2],
        last: f64,
        growth: f64,
    ) -> Result<Option<Obstacle<V>>, Error>
    where
        V: Vector<T, N>,
    {
        let line = &self.line;
        let [radius, blast] = [line.shot_radius, line.blast_radius].map(T::widen);
        let centre = Vec3::<T>::read(shot.point).widen();
        let round_target = blast + line.target_radius.widen();
        let is_in_blast = |body: &Body<'_, V, T, N>| {
            let girth = Girth {
                radius: blast,
                growth,
            };
            Ok::<_, Error>(
                body.gap(hit.position(), hit.time())? <= blast + growth * hit.time()
                    || (round_target > blast && body.gap(centre, hit.time())? <= round_target)
                    || (last > hit.time() && body.is_struck(hit, last, girth)?),
            )
        };
        let burst = match blast > 0.0 {
            true => round_target + (centre - hit.position()).length(),
            false => 0.0,
        };
        let (launch, end) = (self.wait + gun.delay.widen(), *hit.clone().advance_to(last));
        let corridor = Corridor {
            ends: [start.position(), end.position()],
            times: [launch, launch + last],
            radius: radius + burst + growth * last + start.stray(&end),
            berth: line.berth,
            ignored: gun.ignored,
        };
        let (owner, mut struck, mut in_blast) = (self.owner(gun, shot), usize::MAX, usize::MAX);
        line.allies_in(&corridor.region(), corridor.sieve(), |index, ally| {
            let body = Body::new(ally, start.position(), launch, gun.ignored)?;
            let body = body.widened(ally.motion.velocity.widen().length() * line.berth);
            if index < struck
                && !owner.passes_through(index, ally)
                && body.is_struck(start, last, Girth { radius, growth })?
            {
                struck = index;
            } else if blast > 0.0 && index < in_blast && struck == usize::MAX && is_in_blast(&body)?
            {
                in_blast = index;
            }
            Ok(())
        })?;
        Ok(match (struck, in_blast) {
            (usize::MAX, usize::MAX) => None,
            (usize::MAX, index) => Some(Obstacle::AllyInBlast(index)),
            (index, _) => Some(Obstacle::Ally(index)),
        })
    }

    #[inline]
    fn owner<'l, const N: usize>(
        &'l self,
        gun: &'l Gun<V, T>,
        shot: &Shot<V, T>,
    ) -> Owner<'l, 'a, V, T>
    where
        V: Vector<T, N>,
    {
        let [origin, direction] =
            [shot.origin, shot.direction].map(|it| Vec3::<T>::read(it).widen());
        Owner {
            lookout: self,
            gun,
            post: self.post.unwrap_or(Post {
                pivot: origin - direction * gun.barrel.widen(),
                is_mount: false,
                is_still: false,
            }),
            hull: OnceCell::new(),
        }
    }
}
