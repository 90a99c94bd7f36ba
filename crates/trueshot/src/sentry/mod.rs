//! A mount, a weapon and their judgement. [`frame`] has the order of an update.

mod belief;
mod choice;
mod effort;
mod frame;
mod getters;
mod index;
mod learning;
mod missile;
mod orders;
mod part;
mod ranking;
mod reach;
mod routine;
mod scene;
mod search;
pub(crate) mod settings;
mod shortlist;
mod sight;
mod splash;
pub(crate) mod state;
mod trigger;
mod update;

pub use index::SpatialIndex;
pub use orders::{Fired, Hold, Orders};
pub use scene::Scene;

use crate::error::Field;
use crate::math::Lane;
use crate::watcher::LARGEST;
use crate::{
    Angle, Axes, Error, Float, Gun, Gunner, Joint, Launcher, Marksman, Trajectory, Turret,
};
use settings::{Checked, Settings, Weapon};
use state::{Sight, State};

/// The radians a second of a sentry with no turret, which is round in any frame.
const AT_ONCE: f64 = 1e9;
/// A beam is aimed as a shot of this speed at a target that stands still.
const BEAM_SPEED: f64 = 1e6;

/// A whole tower or enemy gun: it chooses a target, turns, leads it, holds or fires, and reloads.
/// It is plain data.
///
/// ```
/// use trueshot::{Angle, Gun, Joint, Scene, Sentry, Sighting, Turret, Watcher};
///
/// let turret = Turret::swivel(Joint::new(Angle::degrees(180.0)));
/// let mut tower = Sentry::new(Gun::new(30.0)).with_turret(turret).with_reload(0.5);
/// let mut watcher = Watcher::new(7);
///
/// let mut fired = 0;
/// for frame in 0..120 {
///     let creep = Sighting::at([10.0, frame as f32 * 0.05]).with_radius(0.5);
///     let targets = [watcher.observe(creep, 1.0 / 60.0)?];
///     let orders = tower.update(&Scene::new(&targets), 1.0 / 60.0)?;
///     fired += orders.shots().count(); // spawn each at its origin, with its velocity
/// }
/// assert_eq!(fired, 4);
/// # Ok::<(), trueshot::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "bevy_reflect", derive(bevy_reflect::Reflect))]
// In this order, so that what most frames read comes first.
#[repr(C)]
pub struct Sentry<V, T: Float = f32> {
    #[cfg_attr(feature = "bevy_reflect", reflect(ignore))]
    pub(crate) checked: Checked,
    pub(crate) weapon: Weapon<T>,
    pub(crate) gun: Gun<V, T>,
    pub(crate) settings: Settings<T>,
    pub(crate) state: State<T>,
    pub(crate) turret: Turret<V, T>,
    pub(crate) gunner: Option<Gunner<V, T>>,
    pub(crate) marksman: Option<Marksman<T>>,
}

impl<V: Copy, T: Float> Sentry<V, T> {
    /// One that fires this gun once a second, from the origin, in any direction.
    pub fn new(gun: Gun<V, T>) -> Self {
        let joint = Joint::new(Angle::radians(T::narrow(AT_ONCE)));
        Self {
            turret: Turret::new(Axes::UNREAL, [joint; 2]),
            gun,
            weapon: Weapon::Gun,
            settings: Settings::default(),
            gunner: None,
            marksman: None,
            state: State::default(),
            checked: Checked::default(),
        }
    }

    /// One whose shots hit at once, as a laser's do. For a steady beam, give it a reload of zero.
    pub fn beam() -> Self {
        Self {
            weapon: Weapon::Beam,
            ..Self::new(Gun::new(T::narrow(BEAM_SPEED)))
        }
    }

    /// One that launches [missiles](Fired::missile), once it points as nearly at its target as it can.
    pub fn missiles(launcher: Launcher<T>) -> Self {
        Self {
            weapon: Weapon::Missiles(launcher),
            ..Self::new(gun_like(&launcher))
        }
    }

    /// Takes over from an `earlier` sentry with other settings, as after an upgrade. It has that one's
    /// base, angles, target and reload.
    pub fn carry_on_from(&mut self, earlier: &Self) {
        self.state = earlier.state;
        self.turret.carry_on_from(&earlier.turret, 1.0);
        if let Some((gunner, earlier)) = self.gunner.as_mut().zip(earlier.gunner) {
            gunner.glimpses = earlier.glimpses;
        }
        if let Some((marksman, earlier)) = self.marksman.as_mut().zip(earlier.marksman) {
            *marksman = Marksman {
                hit_share: marksman.hit_share,
                ..earlier
            };
        }
    }

    /// The id of the target that it has chosen.
    pub fn target(&self) -> Option<u64> {
        let focus = self.state.focus.as_ref()?;
        (focus.sight != Sight::Expected).then_some(focus.id)
    }

    /// The seconds until it is loaded.
    pub fn ready_in(&self) -> T {
        T::narrow(self.state.ready_in)
    }

    /// Makes it wait this long before its next shot, as when it is built or stunned.
    pub fn set_ready_in(&mut self, seconds: T) -> Result<(), Error> {
        self.state.ready_in = Field::ReadyIn
            .not_negative(seconds)?
            .widen()
            .at_most(LARGEST);
        Ok(())
    }

    /// Tells its marksman, if it has one, whether a shot hit, so that it can make up for luck.
    pub fn record(&mut self, has_hit: bool) {
        self.marksman.iter_mut().for_each(|it| it.record(has_hit));
    }

    /// For the Bevy plug-in: takes up settings that an inspector has edited in place.
    #[cfg(feature = "bevy_reflect")]
    #[doc(hidden)]
    pub fn refresh(&mut self) {
        self.checked = Checked::default();
        self.turret.refresh();
        self.gun = match &self.weapon {
            Weapon::Missiles(launcher) => gun_like(launcher),
            Weapon::Gun | Weapon::Beam => self.gun.with_new_curve(),
        };
    }

    /// Whether its shots come down from above, and so may land anywhere.
    fn is_lobbing(&self) -> bool {
        let falls = !self.gun.gravity.is_zero();
        self.settings.drawn_lob.is_some()
            || (falls && (self.gun.lob.is_some() || self.gun.trajectory == Trajectory::High))
    }
}

/// A straight shot that is about as quick as a launcher's missiles.
fn gun_like<V: Copy, T: Float>(launcher: &Launcher<T>) -> Gun<V, T> {
    let gun = Gun::new(launcher.max_speed).with_lifetime(launcher.lifetime);
    launcher
        .ignored
        .map_or(gun, |axis| gun.with_ignored_axis(axis))
}
