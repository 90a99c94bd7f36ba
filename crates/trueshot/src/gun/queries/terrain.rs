use crate::{Float, Gun, LineOfFire, Miss, Ray, Shot, Target, Vector};
use core::cell::RefCell;

impl<V: Copy, T: Float> Gun<V, T> {
    /// Like [`aim`](Self::aim), for a shot that misses the terrain. A gun
    /// [with other arcs](Self::with_other_arcs) tries those too.
    ///
    /// `cast` gives the distance to the first thing along a [`Ray`], leaving out the shooter and
    /// the target. It is called at most 64 times for each arc. If none is clear, the reason is
    /// [`Blocked`](crate::Error::Blocked). For allies, or a shot with a radius, use a
    /// [`LineOfFire`].
    ///
    /// ```
    /// use trueshot::{Gun, Ray, Target};
    ///
    /// // A wall at x = 10, 8 high.
    /// let wall = |ray: Ray<[f32; 2]>| {
    ///     let distance = (10.0 - ray.origin[0]) / ray.direction[0];
    ///     (distance >= 0.0 && ray.origin[1] + ray.direction[1] * distance < 8.0).then_some(distance)
    /// };
    /// let gun = Gun::new(20.0).with_gravity([0.0, -10.0]).with_other_arcs();
    /// let shot = gun.aim_clear([0.0, 0.0], Target::at([20.0, 0.0]), wall)?;
    /// assert!(shot.direction[1] > 0.9); // the high arc
    /// # Ok::<(), trueshot::Error>(())
    /// ```
    pub fn aim_clear<const N: usize>(
        &self,
        muzzle: V,
        target: Target<'_, V, T>,
        cast: impl FnMut(Ray<V, T>) -> Option<T>,
    ) -> Result<Shot<V, T>, Miss<V>>
    where
        V: Vector<T, N>,
    {
        let cast = RefCell::new(cast);
        let terrain = |ray: Ray<V, T>| cast.borrow_mut()(ray);
        LineOfFire::new()
            .with_terrain(&terrain)
            .aim(self, muzzle, target)
    }
}
