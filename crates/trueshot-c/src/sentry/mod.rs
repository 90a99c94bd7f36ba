pub mod orders;
pub mod scene;
pub mod settings;
pub mod watcher;

use crate::gun::PreparedGun;
use crate::pointers::{In, InOut, Items, ItemsMut, Out};
use crate::state::saving::{load, save};
use crate::state::{Bytes, state};
use crate::status::{Failure, Status, guarded};
use crate::turret::{Turret, set_base};
use crate::values::{Flag, Vec3, frame};
use orders::Orders;
use scene::Scene;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use settings::SentrySettings;
use trueshot as ts;
use watcher::Watcher;

/// A whole tower or enemy gun: it chooses a target, turns, leads it, holds or fires, and reloads.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Sentry {
    pub bytes: Bytes<3072>,
}

state!(Sentry, "sentry", Live);

/// Only the sentry is saved.
#[derive(Clone, Copy)]
pub struct Live {
    sentry: ts::Sentry<Vec3>,
    /// Its last orders, if it fired.
    fired: Option<ts::Orders<Vec3>>,
}

impl Live {
    fn new(sentry: ts::Sentry<Vec3>) -> Self {
        Self {
            sentry,
            fired: None,
        }
    }

    pub(crate) fn turret_mut(&mut self) -> &mut ts::Turret<Vec3> {
        self.sentry.turret_mut()
    }

    fn shots(&self) -> impl Iterator<Item = ts::Fired<Vec3>> {
        self.fired.iter().flat_map(ts::Orders::shots)
    }

    fn gun(&mut self) -> Result<&mut ts::Gun<Vec3>, Failure> {
        self.sentry
            .gun_mut()
            .ok_or(Failure::invalid("sentry", "has no gun"))
    }
}

impl Serialize for Live {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.sentry.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Live {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        ts::Sentry::deserialize(deserializer).map(Self::new)
    }
}

/// Makes a sentry that is loaded, and has no target.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_sentry_init(
    settings: In<SentrySettings>,
    sentry: Out<Sentry>,
) -> Status {
    guarded(|| {
        let mut built = settings.options("settings")?.build()?;
        // An update of no time only checks.
        _ = built.update(&ts::Scene::new(&[]), 0.0)?;
        sentry.start(Live::new(built))
    })
}

/// Gives it other settings, as for an upgrade. It keeps its base, its angles, its target and its reload.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_sentry_configure(
    sentry: InOut<Sentry>,
    settings: In<SentrySettings>,
) -> Status {
    guarded(|| {
        let (it, mut built) = (sentry.live()?, settings.options("settings")?.build()?);
        built.carry_on_from(&it.sentry);
        _ = built.update(&ts::Scene::new(&[]), 0.0)?;
        it.sentry = built;
        Ok(())
    })
}

/// Runs it for dt seconds, after the game has moved its base and added the targets to the scene.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_sentry_update(
    sentry: InOut<Sentry>,
    scene: In<Scene>,
    dt: f32,
    orders: Out<Orders>,
) -> Status {
    guarded(|| {
        let (it, place, dt) = (sentry.live()?, orders.place("orders")?, frame(dt)?);
        scene.options("scene")?.lend(|scene| {
            let orders = &it.sentry.update(scene, dt)?;
            place.write(Orders::of(orders, it.sentry.ready_in()));
            match orders.hold {
                Some(_) => it.fired = None,
                None => it.fired = Some(*orders),
            }
            Ok(())
        })
    })
}

/// Says where it stands, as trueshot_turret_set_base does.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_sentry_set_base(
    sentry: InOut<Sentry>,
    position: Vec3,
    forward: Vec3,
    up: Vec3,
) -> Status {
    guarded(|| set_base(sentry.live()?.turret_mut(), position, forward, up))
}

/// A copy of its mount, to ask about or to change.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_sentry_turret(sentry: In<Sentry>, turret: Out<Turret>) -> Status {
    guarded(|| turret.start(*sentry.live()?.sentry.turret()))
}

/// Gives it another mount, or its own with new angles.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_sentry_set_turret(sentry: InOut<Sentry>, turret: In<Turret>) -> Status {
    guarded(|| {
        *sentry.live()?.turret_mut() = *turret.live()?;
        Ok(())
    })
}

/// Gives it another gun, as for an upgrade. It keeps its ignored axis.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_sentry_set_gun(sentry: InOut<Sentry>, gun: In<PreparedGun>) -> Status {
    guarded(|| {
        let (new, own) = (*gun.live()?, sentry.live()?.gun()?);
        *own = own
            .ignored_axis()
            .map_or(new, |axis| new.with_ignored_axis(axis));
        Ok(())
    })
}

/// Says how its hull moves now, and the share of that which a shot or a missile inherits.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_sentry_set_shooter_velocity(
    sentry: InOut<Sentry>,
    velocity: Vec3,
    inherit: f32,
) -> Status {
    guarded(|| {
        Ok(sentry
            .live()?
            .sentry
            .set_shooter_velocity(velocity, inherit)?)
    })
}

/// Makes it wait this long before its next shot, as when it is stunned or out of ammunition.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_sentry_set_ready_in(sentry: InOut<Sentry>, seconds: f32) -> Status {
    guarded(|| Ok(sentry.live()?.sentry.set_ready_in(seconds)?))
}

/// Tells its marksman, if it has one, whether a shot hit.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_sentry_record(sentry: InOut<Sentry>, has_hit: Flag) -> Status {
    guarded(|| sentry.live().map(|it| it.sentry.record(has_hit.is_set())))
}

/// Writes its lasting form, and gives the size of that. The capacity must be at least its sizeof.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_sentry_save(
    sentry: In<Sentry>,
    bytes: ItemsMut<u8>,
    capacity: u32,
    size: Out<u32>,
) -> Status {
    save(sentry, bytes, capacity, size)
}

/// Makes one from the bytes that this release or an earlier one saved.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_sentry_load(bytes: Items<u8>, size: u32, sentry: Out<Sentry>) -> Status {
    load(bytes, size, sentry)
}

/// Writes its lasting form, and gives the size of that. The capacity must be at least its sizeof.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_watcher_save(
    watcher: In<Watcher>,
    bytes: ItemsMut<u8>,
    capacity: u32,
    size: Out<u32>,
) -> Status {
    save(watcher, bytes, capacity, size)
}

/// Makes one from the bytes that this release or an earlier one saved.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_watcher_load(
    bytes: Items<u8>,
    size: u32,
    watcher: Out<Watcher>,
) -> Status {
    load(bytes, size, watcher)
}
