//! What a sentry can see: its range, its cone, cover, and what is about to show.

use super::frame::Frame;
use crate::gun::line_of_fire::Post;
use crate::math::{Lane, Vec3, Wide, trig};
use crate::ray::{Caster, RayCast};
use crate::{Float, Ray, Vector, Watched};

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
/// The shares of its foresight at which it looks for a target.
const GLANCES: [f64; 3] = [0.2, 0.5, 1.0];

impl<'a, V: Vector<T, N>, T: Float, const N: usize> Frame<'a, V, T, N> {
    /// From the base to a point.
    #[inline]
    pub fn offset(&self, point: Wide) -> Wide {
        (point - self.home).flatten(self.sentry.gun.ignored)
    }

    #[inline]
    pub fn is_in_range(&self, target: &Watched<'_, V, T>) -> bool {
        let offset = (target.target.position.resize::<N>() - self.origin).scaled(self.in_play);
        let reach = self.reach + target.size;
        offset.squared() <= reach * reach
            && (target.size == target.hitbox.radius || self.is_shape_in_range(target))
    }

    /// A long shape is not as near from every side.
    fn is_shape_in_range(&self, target: &Watched<'_, V, T>) -> bool {
        target
            .hitbox
            .gap(-self.offset(target.target.position.widen()))
            <= self.reach.widen()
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
        let direction = self.geometry.barrel(self.sentry.turret.angles()).1;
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
    pub fn can_see(&self, target: &Watched<'_, V, T>, point: Wide) -> bool {
        if self.scene.line.terrain.is_none() || self.sentry.sees_through_walls() {
            return true;
        }
        let mut walls = Caster::new(self.walls(target));
        let sight = self.offset(point) * (1.0 - SHORT);
        match walls.between(self.home, self.home + sight) {
            None => true,
            // The base is inside its own collider, so it looks from the muzzle.
            Some(0.0) => {
                let length = self.geometry.sweep() + self.sentry.gun.barrel.widen();
                let muzzle = self.home + sight * (length / sight.length()).at_most(1.0);
                walls.between(muzzle, self.home + sight).is_none()
            }
            Some(_) => false,
        }
    }

    /// The game's ray cast, less its hits on the target and on the sentry's own hull.
    pub fn walls(
        &self,
        target: &Watched<'_, V, T>,
    ) -> impl Fn(Ray<V, T>) -> Option<T> + use<'a, V, T, N> {
        let (line, ignored) = (self.scene.line, self.sentry.gun.ignored);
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
            let mut world = Caster::new(line.terrain?);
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
        let mut soonest = None;
        let mut least = (GLANCES.len(), 0.0);
        for (index, target) in self.scene.targets.iter().enumerate() {
            let distance = self.offset(target.target.position.widen()).squared();
            let (size, trip) = (target.size.widen(), target.target.longest_trip(foresight));
            let reach = self.reach.widen() + size;
            if trip == 0.0
                || distance > (reach + trip) * (reach + trip)
                || target.is_doomed()
                || !self.scene.allows(target)
            {
                continue;
            }
            let shows = |glance: &usize| {
                let later = target.target.place_in(GLANCES[*glance] * foresight);
                later.is_some_and(|place| {
                    self.offset(place).squared() <= reach * reach
                        && self.is_in_cone(place, size, barrel)
                        && self.can_see(target, place)
                })
            };
            let is_sooner = |glance: &usize| (*glance, distance) < least;
            if let Some(glance) = (0..GLANCES.len()).take_while(is_sooner).find(shows)
                && !self.is_beyond_gun(target)
            {
                (soonest, least) = (Some(index), (glance, distance));
            }
        }
        soonest
    }
}
