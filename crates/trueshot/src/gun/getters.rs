use crate::{Air, Axis, Float, Gun, Lob, Physics, Trajectory, Vector};

/// The settings, as they were given.
impl<V: Copy, T: Float> Gun<V, T> {
    /// The launch speed.
    pub fn speed(&self) -> T {
        self.speed
    }

    /// The acceleration of gravity, or zero.
    pub fn gravity<const N: usize>(&self) -> V
    where
        V: Vector<T, N>,
    {
        self.gravity.write()
    }

    /// The linear damping per second, or zero.
    pub fn damping(&self) -> T {
        self.damping
    }

    /// The engine that moves the shot, if any.
    pub fn physics(&self) -> Option<Physics<T>> {
        self.physics
    }

    /// The air that it flies through, if any.
    pub fn air(&self) -> Option<Air<V, T>> {
        self.air
    }

    /// Its motor's acceleration and the seconds that that burns for, if it has one.
    pub fn thrust(&self) -> Option<(T, T)> {
        self.thrust
            .map(|thrust| (thrust.acceleration, thrust.seconds))
    }

    /// The arc that it aims for.
    pub fn trajectory(&self) -> Trajectory {
        self.trajectory
    }

    /// The lob that it makes of every shot, if any.
    pub fn lob_shape(&self) -> Option<Lob<T>> {
        self.lob
    }

    /// Whether it never tries another arc.
    pub fn has_fixed_arc(&self) -> bool {
        self.is_arc_fixed
    }

    /// The seconds that a shot lasts, if they are limited.
    pub fn lifetime(&self) -> Option<T> {
        self.lifetime
    }

    /// How far away a meeting may be, if that is limited.
    pub fn range(&self) -> Option<T> {
        self.range
    }

    /// How far away a target may be, if that is limited.
    pub fn ring(&self) -> Option<T> {
        self.ring
    }

    /// The seconds from aiming to launch.
    pub fn delay(&self) -> T {
        self.delay
    }

    /// The barrel's length.
    pub fn barrel(&self) -> T {
        self.barrel
    }

    /// How the shooter moves, per second.
    pub fn shooter_velocity<const N: usize>(&self) -> V
    where
        V: Vector<T, N>,
    {
        self.shooter_velocity.write()
    }

    /// The share of the shooter's velocity that a shot inherits.
    pub fn inherit(&self) -> T {
        self.inherit
    }

    /// The axis that it leaves out, if any.
    pub fn ignored_axis(&self) -> Option<Axis> {
        self.ignored
    }

    /// The change in a shot's speed per second, and its final speed, if it changes.
    pub fn speed_change(&self) -> Option<(T, T)> {
        self.speed_change
            .map(|change| (change.per_second, change.final_speed))
    }
}
