use crate::learner::Outlook;
use crate::learner::knowledge::Knowledge;
use crate::math::{Lane, Vec3};
use crate::{Ally, Float, Gun, Hitbox, LineOfFire, Target, Vector};

/// A thing that has no shape counts as having this share of its distance for a radius.
const POINT_RADIUS: f64 = 0.01;

/// What a [`Watcher`](crate::Watcher) knew of a thing when it last looked. Nothing changes it, so
/// threads can share it.
#[derive(Clone, Copy, Debug)]
pub struct Seen<'a, V, T = f32> {
    /// At the middle of its shape.
    pub(crate) target: Target<'a, V, T>,
    /// The furthest that any of its shape is from there.
    pub(crate) size: T,
    pub(crate) id: u64,
    pub(crate) hitbox: Hitbox<V, T>,
    pub(crate) health: Option<T>,
    pub(crate) incoming: f64,
    pub(crate) progress: T,
    pub(crate) is_sure: bool,
    /// It has kept to its course for a while.
    pub(crate) is_trusted: bool,
    pub(crate) learner: Option<&'a Knowledge<T>>,
}

impl<'a, V: Copy, T: Float> Seen<'a, V, T> {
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

    /// The damage that the sentries' shots in the air were expected to do to it.
    pub fn incoming(&self) -> T {
        T::narrow(self.incoming).at_most(T::LARGEST)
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
        let known = self.learner?;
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

    /// Its health once this much has landed.
    #[inline]
    pub(crate) fn health_after(&self, damage: f64) -> Option<f64> {
        // Rounding must not leave a sliver that takes another shot.
        Some(self.health?.widen() * (1.0 - 16.0 * T::EPS) - damage)
    }
}
