use crate::error::{Field, Found};
use crate::gun::kernels::Kernel;
use crate::gun::problem::Problem;
use crate::gun::solver::{Aim, Throw};
use crate::math::{Lane, Vec3, VecN, Wide};
use crate::{Error, Float, Gun, Shot, Target, Vector};

impl<V: Copy, T: Float> Gun<V, T> {
    /// Would a shot fired now along `direction` pass within `radius` of `target`? If so, this is
    /// that shot, with the time and the target's position at first touch.
    ///
    /// A graze that rounding could spoil, within 1e-5 of the distance, does not count. With a
    /// delay, the shot keeps the direction that it had when the trigger was pulled. A gun
    /// [with a lob](Self::with_lob) fires at that lob's speed.
    ///
    /// ```
    /// use trueshot::{Gun, Target};
    ///
    /// let (gun, runner) = (Gun::new(50.0), Target::at([40.0, 0.0]).with_velocity([0.0, 30.0]));
    /// assert!(gun.would_hit([0.0, 0.0], [1.0, 0.0], runner, 1.0)?.is_none());
    /// assert!(gun.would_hit([0.0, 0.0], [4.0, 3.0], runner, 1.0)?.is_some());
    /// # Ok::<(), trueshot::Error>(())
    /// ```
    pub fn would_hit<const N: usize>(
        &self,
        muzzle: V,
        direction: V,
        target: Target<'_, V, T>,
        radius: T,
    ) -> Result<Option<Shot<V, T>>, Error>
    where
        V: Vector<T, N>,
    {
        let [from, along] = [muzzle, direction].map(|it| Vec3::<T>::read(it).widen());
        let range = self.range.map_or(f64::INFINITY, T::widen);
        if let Some(touch) = self.touch_straight([from, from, along], &target, radius, range) {
            return Ok(touch);
        }
        let mut problem = Problem::new(self, muzzle, &target, None)?;
        let direction =
            Field::Direction.direction(Vec3::<T>::read(direction).widen().flatten(self.ignored))?;
        let radius = Field::Radius.positive(radius)?.widen();
        if self.lob.is_some() {
            match problem.solve(self.way()).found()? {
                Some(lob) => problem.charge(lob.speed),
                None => return Ok(None),
            }
        }
        let touch = problem.touch(direction, radius);
        touch.and_then(|throw| problem.shot(&throw)).found()
    }

    /// The closed form for a straight shot at a steady target: its first touch, if it has one.
    /// A touch past `range` from `home`, all else, and bad or extreme input, give `None`.
    #[cfg_attr(not(any(debug_assertions, trueshot_js)), inline(always))]
    pub(crate) fn touch_straight<const N: usize>(
        &self,
        [home, muzzle, direction]: [Wide; 3],
        target: &Target<'_, V, T>,
        radius: T,
        range: f64,
    ) -> Option<Option<Shot<V, T>>>
    where
        V: Vector<T, N>,
    {
        let is_straight = matches!(self.kernel, Kernel::Straight | Kernel::FittedStraight(_));
        if !(is_straight && self.sees_steadily(target)) {
            return None;
        }
        let [speed, delay, barrel, radius] =
            [self.speed, self.delay, self.barrel, radius].map(T::widen);
        let moving = self
            .shooter_velocity
            .widen()
            .resize::<N>()
            .flatten(self.ignored);
        let velocity = target.velocity.widen().resize::<N>().flatten(self.ignored);
        let sight = (target.position.widen() - muzzle)
            .resize::<N>()
            .flatten(self.ignored);
        let mut direction = direction.resize::<N>().flatten(self.ignored);
        if (direction.squared() - 1.0).abs().is_gt(2.0 * T::EPS) {
            direction = direction.unit()?;
        }
        let start = moving * delay + direction * barrel;
        let launch = direction * speed + moving * self.inherit.widen();
        let offset = sight + velocity * delay - start;
        let relative = velocity - launch;
        let size = sight.squared()
            + start.squared()
            + offset.squared()
            + launch.squared()
            + velocity.squared();
        let is_moderate = |square: f64| (1e-12..1e24).contains(&square);
        let is_sure = is_moderate(size + home.squared() + muzzle.squared())
            && is_moderate(relative.squared())
            && is_moderate(radius * radius.abs())
            && is_moderate(speed * speed.abs())
            && sight.squared() < 1e8 * radius * radius;
        if !is_sure {
            return None;
        }
        // |offset + relative·t| = radius, with the discriminant in a form that keeps its digits.
        let radius = sure_radius(radius, sight.squared().root());
        let outside = offset.squared() - radius * radius;
        let closing = (relative.squared() * radius * radius - offset.area_squared(relative)).root()
            - offset.dot(relative);
        let time = if outside > 0.0 {
            outside / closing
        } else {
            0.0
        };
        let out = (muzzle - home).resize::<N>().flatten(self.ignored);
        let ring = self.ring.map_or(f64::INFINITY, T::widen);
        let latest = self.lifetime.map_or(f64::MAX, T::widen);
        if !(0.0..=latest).contains(&time) || (out + sight).squared() > ring * ring {
            return Some(None);
        }
        let point = sight + velocity * (delay + time);
        let shot = Shot {
            direction: VecN::<T, N>::narrow(direction.resize()).write(),
            origin: VecN::<T, N>::narrow(muzzle + start.resize()).write(),
            velocity: VecN::<T, N>::narrow(launch.resize()).write(),
            time: T::narrow(time),
            point: VecN::<T, N>::narrow(muzzle + point.resize()).write(),
        };
        let is_in_range = (out + point).squared() <= range * range.abs();
        (is_in_range && (time == 0.0 || is_moderate(time * time))).then_some(Some(shot))
    }
}

/// A graze that rounding could spoil does not count.
fn sure_radius(radius: f64, distance: f64) -> f64 {
    (radius - 1e-5 * distance).at_least(radius / 2.0)
}

impl<V: Vector<T, N>, T: Float, const N: usize> Problem<'_, V, T, N> {
    /// The shot along `direction`, until it first comes within `radius` of the target.
    pub fn touch(&self, direction: Wide, radius: f64) -> Result<Throw, Error> {
        self.meet(Aim::Along {
            direction,
            radius: sure_radius(radius, self.sight().length()),
        })
    }
}
