use serde::Deserialize;
use trueshot::{Angle, Gun, Joint, Launcher, Priority, Sentry, Trajectory};

/// In degrees a second.
pub const MISSILE_TURN_RATE: f32 = 180.0;
const MISSILE_HIT_RADIUS: f32 = 0.5;

/// A sentry on a swivel, which starts pointing along +x. What is left out has the library's default.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tower {
    pub at: [f32; 2],
    pub turn_rate: f32,
    #[serde(default)]
    pub weapon: Weapon,
    /// A beam has none.
    #[serde(default)]
    pub speed: f32,
    #[serde(default)]
    pub gravity: [f32; 2],
    #[serde(default)]
    pub trajectory: Trajectory,
    /// From the pivot to the muzzle.
    #[serde(default)]
    pub barrel: f32,
    pub reload: f32,
    #[serde(default)]
    pub ready_in: f32,
    pub burst: Option<(u32, f32)>,
    #[serde(default)]
    pub damage: f32,
    pub range: Option<f32>,
    pub priority: Option<Priority>,
    /// A shot with a splash bursts at its point, and hits every target whose middle is this near.
    #[serde(default)]
    pub splash: f32,
    pub drawn_lob: Option<f32>,
}

#[derive(Clone, Copy, Default, Deserialize, PartialEq)]
#[serde(rename_all = "snake_case")]
pub enum Weapon {
    #[default]
    Gun,
    Beam,
    Missiles,
}

impl Tower {
    pub fn joint(&self) -> Joint {
        Joint::new(Angle::degrees(self.turn_rate))
    }

    /// For a player in Rust: all but the mount. `gun` adds the gravity and the engine.
    pub fn sentry<V: Copy>(&self, gun: impl Fn(Gun<V>) -> Gun<V>) -> Sentry<V> {
        let turn_rate = Angle::degrees(MISSILE_TURN_RATE);
        let mut it = match self.weapon {
            Weapon::Gun => Sentry::new(gun(Gun::new(self.speed).with_trajectory(self.trajectory))),
            Weapon::Beam => Sentry::beam(),
            Weapon::Missiles => {
                Sentry::missiles(Launcher::new(self.speed, turn_rate, MISSILE_HIT_RADIUS))
            }
        };
        it = it
            .with_reload(self.reload)
            .with_damage(self.damage)
            .with_splash(self.splash);
        it = self
            .burst
            .map_or(it, |(count, interval)| it.with_burst(count, interval));
        it = self.range.map_or(it, |range| it.with_range(range));
        it = self
            .priority
            .map_or(it, |priority| it.with_priority(priority));
        it = self
            .drawn_lob
            .map_or(it, |height| it.with_drawn_lob(height));
        it.set_ready_in(self.ready_in).expect("it is not negative");
        it
    }
}
