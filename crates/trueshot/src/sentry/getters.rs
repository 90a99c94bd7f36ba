use super::settings::Weapon;
use crate::{
    Angle, Axis, Float, Gun, Gunner, Launcher, Marksman, Priority, Sentry, Turret, Vector,
};

/// The settings, as they were given.
impl<V: Copy, T: Float> Sentry<V, T> {
    /// Its mount.
    pub fn turret(&self) -> &Turret<V, T> {
        &self.turret
    }

    /// Its gun, unless it has a beam or missiles.
    pub fn gun(&self) -> Option<&Gun<V, T>> {
        (self.weapon == Weapon::Gun).then_some(&self.gun)
    }

    /// The settings of its missiles, if it has them.
    pub fn launcher(&self) -> Option<Launcher<T>> {
        match self.weapon {
            Weapon::Missiles(launcher) => Some(launcher),
            Weapon::Gun | Weapon::Beam => None,
        }
    }

    /// The seconds between its shots, or its bursts.
    pub fn reload(&self) -> T {
        self.settings.reload
    }

    /// The shots in a burst, and the seconds between them.
    pub fn burst(&self) -> (u32, T) {
        (self.settings.burst, self.settings.burst_interval)
    }

    /// The most that its shots scatter by, besides its gunner's spread.
    pub fn spread(&self) -> Angle<T> {
        self.settings.spread
    }

    /// The seed of its dice.
    pub fn seed(&self) -> u32 {
        self.settings.seed
    }

    /// What each shot does, or zero.
    pub fn damage(&self) -> T {
        self.settings.damage
    }

    /// The radius that its shots burst over, or zero.
    pub fn splash(&self) -> T {
        self.settings.splash
    }

    /// The shot's own radius, or zero.
    pub fn shot_radius(&self) -> T {
        self.settings.shot_radius
    }

    /// The seconds after a hit for which allies still count, if that was given.
    pub fn overshoot(&self) -> Option<T> {
        self.settings.overshoot
    }

    /// The height of its drawn lob, if it has one.
    pub fn drawn_lob(&self) -> Option<T> {
        self.settings.drawn_lob
    }

    /// Which target it prefers, if that was given.
    pub fn priority(&self) -> Option<Priority> {
        self.settings.priority
    }

    /// How far it sees, if that is limited.
    pub fn range(&self) -> Option<T> {
        self.settings.range
    }

    /// How far from its barrel it notices a target, if that is limited.
    pub fn cone(&self) -> Option<Angle<T>> {
        self.settings.cone
    }

    /// Whether it knows of a target that is behind cover.
    pub fn sees_through_walls(&self) -> bool {
        self.settings
            .sees_through_walls
            .unwrap_or(self.is_lobbing() || !(self.gun.is_arc_fixed || self.gun.gravity.is_zero()))
    }

    /// The seconds for which it follows a target that it has lost sight of.
    pub fn memory(&self) -> T {
        self.settings.memory
    }

    /// How many seconds ahead it looks for a target to line up on.
    pub fn foresight(&self) -> T {
        self.settings.foresight
    }

    /// The least chance that it fires at.
    pub fn min_chance(&self) -> T {
        self.settings.min_chance
    }

    /// Its gunner, if it has one.
    pub fn gunner(&self) -> Option<&Gunner<V, T>> {
        self.gunner.as_ref()
    }

    /// Its marksman, if it has one.
    pub fn marksman(&self) -> Option<Marksman<T>> {
        self.marksman
    }

    /// The axis that it leaves out, if any.
    pub fn ignored_axis(&self) -> Option<Axis> {
        self.gun.ignored
    }

    /// Its muzzles' offsets from the turret's own, if it has several.
    pub fn muzzles<const N: usize>(&self) -> impl Iterator<Item = V>
    where
        V: Vector<T, N>,
    {
        let muzzles = self
            .settings
            .muzzles
            .iter()
            .take(self.settings.muzzle_count);
        muzzles.map(|offset| offset.write())
    }
}
