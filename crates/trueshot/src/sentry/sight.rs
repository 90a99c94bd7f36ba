//! What a sentry can see: its range, its cone, cover, and what is about to show.

use super::frame::Frame;
use super::shortlist::Shortlist;
use crate::gun::line_of_fire::Post;
use crate::math::{Lane, Prefetch, Vec3, Wide, trig};
use crate::nearby::{Near, Nearby, Region};
use crate::ray::{Caster, RayCast};
use crate::{Float, Ray, Seen, Vector};

/// It stands still once its base has not moved for this many seconds: longer than any tick.
const STILL: f64 = 0.25;
/// The last share of a line of sight is not tested, so that ground under a target does not hide it.
const SHORT: f64 = 1e-3;
/// A ray's hit is on a shape if it is within this share of the shape's depth.
const SKIN: f64 = 0.03;
/// A ray gets through a shape in steps of at least this share of its depth, and gives up after this
/// many of them. It passes at most this many shapes.
const STRIDE: f64 = 0.1;
const MOST_STRIDES: usize = 200;
const MOST_SHAPES: usize = 3;
const FEW: usize = 8;
/// Among walls, it looks ahead for this many of the targets.
const LIKELIEST: usize = 32;
/// The shares of its foresight at which it looks for a target.
const GLANCES: [f64; 3] = [0.2, 0.5, 1.0];

impl<'a, V: Vector<T, N>, T: Float, const N: usize> Frame<'a, V, T, N> {
    /// From the base to a point.
    #[inline]
    pub fn offset(&self, point: Wide) -> Wide {
        (point - self.home).flatten(self.sentry.gun.ignored)
    }

    /// The indices of all the targets that may come this near within so many seconds, and of some others.
    #[inline]
    pub fn near(&self, radius: f64, seconds: f64) -> Near<'a> {
        self.near_point(self.home, radius, seconds)
    }

    pub fn near_point(&self, point: Wide, radius: f64, seconds: f64) -> Near<'a> {
        // Range is judged in the caller's floats.
        let rounding = 4.0 * T::EPS * (point.0[0].abs() + point.0[1].abs() + point.0[2].abs());
        let region = Region {
            seconds,
            ..Region::round(point, radius + rounding, self.sentry.gun.ignored)
        };
        let mut near = Nearby::within(self.scene.nearby, self.scene.target_count(), &region);
        near.prefetch(|index| Prefetch::HERE.all(self.scene.target(index)));
        near
    }

    /// Whether any target in range may be worth a look. It does not ask the filter about a whole crowd.
    pub fn has_targets(&self) -> bool {
        let near = self.near(self.reach.distance.widen(), 0.0);
        near.filter(|&it| self.reach.holds(self.scene.target(it)) && !self.is_doomed(it))
            .enumerate()
            .any(|(count, it)| count >= FEW || self.scene.allows(it))
    }

    /// Whether any of a ball is within the cone.
    pub fn is_in_cone(&self, centre: Wide, radius: f64, barrel: Wide) -> bool {
        self.sentry.settings.cone.is_none_or(|cone| {
            let offset = self.offset(centre);
            let angle = trig::atan2(offset.cross(barrel).length(), offset.dot(barrel));
            angle <= cone.wide_radians() + radius / offset.length()
        })
    }

    /// The unit vector along the barrel.
    pub fn barrel(&self) -> Wide {
        let direction = self.geometry().barrel(self.sentry.turret.angles()).1;
        direction
            .flatten(self.sentry.gun.ignored)
            .unit()
            .unwrap_or(direction)
    }

    pub fn post(&self) -> Post {
        Post {
            pivot: self.home,
            is_mount: true,
            is_still: self.sentry.state.still_for > STILL,
        }
    }

    /// Whether a `point` of the target shows from the base.
    pub fn can_see(&self, target: &Seen<'_, V, T>, point: Wide) -> bool {
        if self.scene.line.terrain.is_none() || self.sentry.sees_through_walls() {
            return true;
        }
        let mut walls = Caster::new(self.walls(target));
        let sight = self.offset(point) * (1.0 - SHORT);
        match walls.between(self.home, self.home + sight) {
            None => true,
            // The base is inside its own collider, so it looks from the muzzle.
            Some(0.0) => {
                let length = self.geometry().sweep() + self.sentry.gun.barrel.widen();
                let muzzle = self.home + sight * (length / sight.length()).at_most(1.0);
                walls.between(muzzle, self.home + sight).is_none()
            }
            Some(_) => false,
        }
    }

    /// The game's ray cast, less its hits on the target and on the sentry's own hull.
    pub fn walls(
        &self,
        target: &Seen<'_, V, T>,
    ) -> impl Fn(Ray<V, T>) -> Option<T> + use<'a, V, T, N> {
        let (line, ignored, effort) = (&self.scene.line, self.sentry.gun.ignored, self.effort);
        let (hitbox, middle) = (target.hitbox, target.target.position.widen());
        let hull = line
            .terrain
            .and_then(|_| line.ally(line.hull(self.post(), ignored)?));
        // How far it is safe to go on, from a point that is on one of them.
        let stride = move |point: Wide| {
            let on = |gap: f64, depth: f64| {
                (gap < SKIN * depth).then(|| (-gap).at_least(STRIDE * depth))
            };
            let on_hull =
                || hull.and_then(|it| on(it.gap_now(point, ignored), it.radius().widen()));
            on(
                hitbox.gap((point - middle).flatten(ignored)),
                hitbox.depth(),
            )
            .or_else(on_hull)
        };
        move |ray| {
            let cast = line.terrain?;
            let mut world = Caster::new(|ray| match effort.take_ray() {
                true => cast(ray),
                false => Some(T::ZERO),
            });
            let [origin, direction] =
                [ray.origin, ray.direction].map(|it| Vec3::<T>::read(it).widen());
            let mut along = 0.0;
            for _ in 0..MOST_SHAPES {
                along += world.cast(
                    origin + direction * along,
                    direction,
                    ray.length.widen() - along,
                )?;
                let hit = along;
                for _ in 0..MOST_STRIDES {
                    let Some(stride) = stride(origin + direction * along) else {
                        break;
                    };
                    along += stride;
                }
                if along == hit {
                    break;
                }
            }
            Some(T::narrow(along))
        }
    }

    /// The index of the target that will show soonest, within its foresight.
    pub fn expected(&self) -> Option<usize> {
        let foresight = self.sentry.settings.foresight.widen();
        if foresight == 0.0 {
            return None;
        }
        let barrel = self.barrel();
        // The first glance from this one on at which it is in range and in the cone, and its place then.
        let shows_from = |target: &Seen<'_, V, T>, first: usize| {
            let (size, reach) = (
                target.size.widen(),
                (self.reach.distance + target.size).widen(),
            );
            (first..GLANCES.len()).find_map(|glance| {
                let place = target.target.place_in(GLANCES[glance] * foresight)?;
                let is_near = self.offset(place).squared() <= reach * reach;
                (is_near && self.is_in_cone(place, size, barrel)).then_some((glance, place))
            })
        };
        let mut likeliest = Shortlist::<_, LIKELIEST>::below((GLANCES.len(), 0.0));
        for index in self.near(self.reach.distance.widen(), foresight) {
            let target = self.scene.target(index);
            let distance = self.offset(target.target.position.widen()).squared();
            let trip = target.target.longest_trip(foresight);
            let reach = (self.reach.distance + target.size).widen() + trip;
            if trip > 0.0
                && distance <= reach * reach
                && (0, distance) <= likeliest.limit()
                && !(self.is_doomed(index) || self.is_beyond_gun(target))
                && let Some((glance, _)) = shows_from(target, 0)
                && self.scene.allows(index)
            {
                likeliest.offer((glance, distance), index);
            }
        }
        let mut soonest = Shortlist::<_, 1>::below((GLANCES.len(), 0.0));
        for &((mut first, distance), index) in likeliest.entries() {
            let target = self.scene.target(index);
            while (first, distance) < soonest.limit()
                && let Some((glance, place)) = shows_from(target, first)
            {
                if self.can_see(target, place) {
                    soonest.offer((glance, distance), index);
                }
                first = glance + 1;
            }
        }
        soonest.entries().first().map(|&(_, index)| index)
    }
}
