//! A sentry's settings, and the ways to change them.

use super::Sentry;
use super::state::State;
use crate::error::{Field, Rule};
use crate::math::{Vec3, VecN};
use crate::watcher::LARGEST;
use crate::{
    Angle, Axis, Base, Error, Float, Gun, Gunner, Launcher, Marksman, Priority, Turret, Vector,
};

pub(crate) const MUZZLES: usize = 8;

/// What its gun stands for. A beam is aimed as a very fast shot, and a missile as a straight one.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "bevy_reflect", derive(bevy_reflect::Reflect))]
pub(crate) enum Weapon<T: Float> {
    Gun,
    Beam,
    Missiles(Launcher<T>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "bevy_reflect", derive(bevy_reflect::Reflect))]
pub(crate) struct Settings<T: Float> {
    pub reload: T,
    pub burst: u32,
    pub burst_interval: T,
    /// It may be more than there is room for, which is then refused.
    pub muzzle_count: usize,
    pub muzzles: [Vec3<T>; MUZZLES],
    pub spread: Angle<T>,
    pub seed: u32,
    pub damage: T,
    pub splash: T,
    pub shot_radius: T,
    pub overshoot: Option<T>,
    pub drawn_lob: Option<T>,
    pub priority: Option<Priority>,
    pub range: Option<T>,
    pub cone: Option<Angle<T>>,
    pub sees_through_walls: Option<bool>,
    pub memory: T,
    pub foresight: T,
    pub min_chance: T,
}

impl<T: Float> Default for Settings<T> {
    fn default() -> Self {
        Self {
            reload: T::ONE,
            burst: 1,
            burst_interval: T::ZERO,
            muzzle_count: 0,
            muzzles: [VecN::ZERO; MUZZLES],
            spread: Angle::ZERO,
            seed: 0,
            damage: T::ZERO,
            splash: T::ZERO,
            shot_radius: T::ZERO,
            overshoot: None,
            drawn_lob: None,
            priority: None,
            range: None,
            cone: None,
            sees_through_walls: None,
            memory: T::narrow(2.0),
            foresight: T::narrow(2.0),
            min_chance: T::ZERO,
        }
    }
}

impl<T: Float> Settings<T> {
    /// Counts a shot, and tells whether that was the last that this update may fire.
    pub fn load_next(&self, state: &mut State<T>) -> bool {
        state.muzzle = (state.muzzle % MUZZLES + 1) % self.muzzle_count.max(1);
        state.loaded_for = 0.0;
        state.in_burst = state.in_burst.saturating_add(1);
        if state.in_burst < self.burst {
            state.ready_in += self.burst_interval.widen();
            return false;
        }
        state.in_burst = 0;
        state.ready_in += self.reload.widen();
        self.reload == T::ZERO
    }
}

/// What was found of the settings since they last changed. It is no part of a sentry's value.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Checked {
    is_sound: bool,
    /// They are sound, with no gunner and no marksman.
    pub(super) is_exact: bool,
}

impl PartialEq for Checked {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl<V: Copy, T: Float> Sentry<V, T> {
    /// The mount that it turns, with its base. Without one, it can fire any way at once.
    #[must_use]
    pub fn with_turret(self, turret: Turret<V, T>) -> Self {
        Self { turret, ..self }
    }

    /// Where it stands.
    #[must_use]
    pub fn with_base(mut self, base: Base<V, T>) -> Self {
        self.set_base(base);
        self
    }

    /// Where it stands now, if it moves.
    pub fn set_base(&mut self, base: Base<V, T>) {
        self.turret.set_base(base);
    }

    /// To set its angles, or to give it another mount.
    pub fn turret_mut(&mut self) -> &mut Turret<V, T> {
        &mut self.turret
    }

    /// To change its gun, as for an upgrade or a [hull's velocity](Gun::with_shooter_velocity). A
    /// beam and missiles have none.
    pub fn gun_mut(&mut self) -> Option<&mut Gun<V, T>> {
        // That is the one check of its own that looks at the gun.
        if self.settings.drawn_lob.is_some() {
            self.edit();
        }
        (self.weapon == Weapon::Gun).then_some(&mut self.gun)
    }

    /// Says how its hull moves now, and the share of that which a shot or a missile inherits. A beam inherits nothing, and refuses it.
    pub fn set_shooter_velocity<const N: usize>(
        &mut self,
        velocity: V,
        inherit: T,
    ) -> Result<(), Error>
    where
        V: Vector<T, N>,
    {
        let carried = Field::ShooterVelocity.vector(
            Field::ShooterVelocity.vector(Vec3::read(velocity))?
                * Field::Inherit.finite(inherit)?,
        )?;
        match self.weapon {
            Weapon::Gun => self.gun = self.gun.with_shooter_velocity(velocity, inherit),
            Weapon::Missiles(_) => self.state.carried = carried,
            Weapon::Beam => Field::ShooterVelocity.require(carried.is_zero(), Rule::NotWithBeam)?,
        }
        Ok(())
    }

    /// Where the hull of one with missiles is, and the velocity that they inherit, if any.
    pub(super) fn hull(&self) -> Option<[Vec3<T>; 2]> {
        (!self.state.carried.is_zero()).then_some([self.turret.base.position, self.state.carried])
    }

    /// The seconds between its shots, or its bursts. The default is 1. At zero, it fires on every
    /// update. It fires at most 1,000 shots in one.
    #[must_use]
    pub fn with_reload(mut self, seconds: T) -> Self {
        self.edit().reload = seconds;
        self
    }

    /// It fires `count` shots that are `interval` seconds apart, and then reloads.
    #[must_use]
    pub fn with_burst(mut self, count: u32, interval: T) -> Self {
        let settings = self.edit();
        (settings.burst, settings.burst_interval) = (count, interval);
        self
    }

    /// Up to 8 muzzles, which fire in turn. Each is an offset from the turret's own, in the model's
    /// coordinates. Their shots converge on the target.
    #[must_use]
    pub fn with_muzzles<const N: usize>(mut self, offsets: &[V]) -> Self
    where
        V: Vector<T, N>,
    {
        self.edit().muzzle_count = offsets.len();
        self.edit().muzzles =
            core::array::from_fn(|i| offsets.get(i).map_or(VecN::ZERO, |&it| VecN::read(it)));
        self
    }

    /// Its shots scatter evenly over a cone. It holds fire while an ally is in that, and sends none
    /// into a wall.
    #[must_use]
    pub fn with_spread(mut self, half_angle: Angle<T>) -> Self {
        self.edit().spread = half_angle;
        self
    }

    /// Its dice come from this, and from where it first stands.
    #[must_use]
    pub fn with_seed(mut self, seed: u32) -> Self {
        self.edit().seed = seed;
        self
    }

    /// What each shot takes off a target's [health](crate::Sighting::with_health). It is booked
    /// while the shot flies, so that no sentry fires at the dead.
    #[must_use]
    pub fn with_damage(mut self, damage: T) -> Self {
        self.edit().damage = damage;
        self
    }

    /// Its shots burst over this radius. It spares its allies, and aims where it catches most. With
    /// a priority or a score, that is among the places that catch the chosen target.
    ///
    /// A lob may be aimed between targets, and should burst at its `point`, after its `time`.
    #[must_use]
    pub fn with_splash(mut self, radius: T) -> Self {
        self.edit().splash = radius;
        self
    }

    /// The shot's own radius, which must clear the walls and the allies.
    #[must_use]
    pub fn with_shot_radius(mut self, radius: T) -> Self {
        self.edit().shot_radius = radius;
        self
    }

    /// A shot must also miss the allies for this long after it should have hit. By default that is a
    /// second for a shot that may miss, and nothing for one that will not.
    #[must_use]
    pub fn with_overshoot(mut self, seconds: T) -> Self {
        self.edit().overshoot = Some(seconds);
        self
    }

    /// For a game that is seen from above: its shots pass over walls and allies, and land at their
    /// `point`. They peak at this `height`, which is [only drawn](crate::Fired::height_at).
    #[must_use]
    pub fn with_drawn_lob(mut self, height: T) -> Self {
        self.edit().drawn_lob = Some(height);
        self
    }

    /// Which target it prefers. By default that is the one that it could hit soonest or, with a
    /// splash, the thickest crowd.
    #[must_use]
    pub fn with_priority(mut self, priority: Priority) -> Self {
        self.edit().priority = Some(priority);
        self
    }

    /// It takes a target once any of its shape is this near to the base. By default it takes all that
    /// its gun can reach.
    #[must_use]
    pub fn with_range(mut self, distance: T) -> Self {
        self.edit().range = Some(distance);
        self
    }

    /// It notices only a target that is within `half_angle` of its barrel.
    #[must_use]
    pub fn with_cone(mut self, half_angle: Angle<T>) -> Self {
        self.edit().cone = Some(half_angle);
        self
    }

    /// Whether it knows of a target that is behind cover. By default it does if it can shoot over
    /// that: with a lob, the high arc or other arcs.
    #[must_use]
    pub fn with_sight_through_walls(mut self, sees: bool) -> Self {
        self.edit().sees_through_walls = Some(sees);
        self
    }

    /// The seconds for which it follows a target that it has lost sight of, and for which it waits
    /// before it returns to rest. The default is 2.
    #[must_use]
    pub fn with_memory(mut self, seconds: T) -> Self {
        self.edit().memory = seconds;
        self
    }

    /// When idle, it lines up on a target that will come into range or view within this many
    /// seconds. The default is 2.
    #[must_use]
    pub fn with_foresight(mut self, seconds: T) -> Self {
        self.edit().foresight = seconds;
        self
    }

    /// It holds fire while a learner gives its best shot less than this chance, from 0 to 1.
    #[must_use]
    pub fn with_min_chance(mut self, chance: T) -> Self {
        self.edit().min_chance = chance;
        self
    }

    /// It has this gunner's reaction time and share of the lead. The two spreads add up.
    #[must_use]
    pub fn with_gunner(mut self, gunner: Gunner<V, T>) -> Self {
        self.edit();
        self.gunner = Some(gunner);
        self
    }

    /// It lands this marksman's share of its shots, and misses closely with the rest.
    #[must_use]
    pub fn with_marksman(mut self, marksman: Marksman<T>) -> Self {
        self.edit();
        self.marksman = Some(marksman);
        self
    }

    /// For a top-down game in a 3D world: it sees and shoots as if everything lay in its own plane.
    #[must_use]
    pub fn with_ignored_axis(mut self, axis: Axis) -> Self {
        self.edit();
        self.gun = self.gun.with_ignored_axis(axis);
        if let Weapon::Missiles(launcher) = &mut self.weapon {
            *launcher = launcher.with_ignored_axis(axis);
        }
        self
    }

    /// Call it before any change to what is checked.
    fn edit(&mut self) -> &mut Settings<T> {
        self.checked = Checked::default();
        &mut self.settings
    }

    /// Checks its settings, if they have changed.
    #[inline(always)]
    pub(super) fn checked(&self) -> Result<Checked, Error> {
        if !self.checked.is_sound {
            self.check()?;
        }
        Ok(Checked {
            is_sound: true,
            is_exact: self.gunner.is_none() && self.marksman.is_none(),
        })
    }

    /// Checks all but the gun and the gunner, which check themselves.
    pub(crate) fn check(&self) -> Result<(), Error> {
        let it = &self.settings;
        for (field, value) in [
            (Field::Reload, it.reload),
            (Field::BurstInterval, it.burst_interval),
            (Field::Spread, it.spread.value),
            (Field::Damage, it.damage),
            (Field::Splash, it.splash),
            (Field::ShotRadius, it.shot_radius),
            (Field::Overshoot, it.overshoot.unwrap_or_default()),
            (Field::DrawnLob, it.drawn_lob.unwrap_or_default()),
            (Field::Range, it.range.unwrap_or_default()),
            (Field::Cone, it.cone.unwrap_or_default().value),
            (Field::Memory, it.memory),
            (Field::Foresight, it.foresight),
        ] {
            if !(value >= T::ZERO && value <= T::narrow(LARGEST)) {
                field.not_negative(value)?;
                return Err(field.breaks(Rule::TooLarge));
            }
        }
        Field::MinChance.fraction(it.min_chance)?;
        Field::Burst.require(it.burst > 0, Rule::Positive)?;
        let muzzles = it.muzzles.get(..it.muzzle_count);
        let muzzles = muzzles.ok_or(Field::Muzzles.breaks(Rule::AtMostEight))?;
        Field::Muzzles.require(muzzles.iter().all(|it| it.finite()), Rule::Finite)?;
        if it.drawn_lob.is_some() {
            Field::DrawnLob.require(self.weapon == Weapon::Gun, Rule::OnlyGun)?;
            let is_weightless = self.gun.gravity.flatten(self.gun.ignored).is_zero();
            Field::DrawnLob.require(is_weightless, Rule::NotWithGravity)?;
        }
        if let Some(marksman) = &self.marksman {
            Field::HitShare.fraction(marksman.hit_share)?;
        }
        if let Weapon::Missiles(launcher) = &self.weapon {
            Field::Marksman.require(self.marksman.is_none(), Rule::NotWithMissiles)?;
            launcher.check()?;
        }
        Ok(())
    }
}
