use crate::gun::PreparedGun;
use crate::pointers::{In, InOut, Items, ItemsMut, MARK, Out, options};
use crate::state::{Bytes, state};
use crate::status::{Failure, Status, guarded};
use crate::target::Target;
use crate::values::{Builder, NO_LIMIT, Radians, Vec3};
use trueshot as ts;

/// How much help a crosshair gives.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct AssistSettings {
    pub mark: u32,
    /// It acts when an enemy is within this of the aim.
    pub cone: Radians,
    /// The most that it pulls in a second.
    pub max_rate: Radians,
    /// The share of its turn that the stick loses over an enemy, from 0 to 1.
    pub slowdown: f32,
    /// The share of an enemy's movement across the view that the aim follows, from 0 to 1.
    pub follow: f32,
    /// The aim is drawn onto an enemy whatever the stick does, at this many times its gap a second.
    pub magnet: f32,
    /// The help starts to fade at this distance.
    pub falloff_near: f32,
    /// It is gone at this one. By default both are infinity.
    pub falloff_far: f32,
}

options!(AssistSettings, trueshot_default_assist_settings);

/// Its defaults.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_default_assist_settings() -> AssistSettings {
    AssistSettings {
        mark: MARK,
        falloff_near: NO_LIMIT,
        falloff_far: NO_LIMIT,
        ..AssistSettings::default()
    }
}

/// What aim assist remembers of one player's aim between frames.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Crosshair {
    pub bytes: Bytes<256>,
}

/// Something that a crosshair may help toward.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Enemy {
    /// Your own number for it.
    pub id: u32,
    /// From the player to where it should be shot.
    pub offset: Vec3,
}

state!(Crosshair, "crosshair", ts::Crosshair<Vec3>);

impl In<AssistSettings> {
    fn build(&self) -> Result<ts::AimAssist, Failure> {
        let it = self.options("settings")?;
        Ok(ts::AimAssist::new(it.cone.into(), it.max_rate.into())
            .with_slowdown(it.slowdown)
            .with_follow(it.follow)
            .with_magnet(it.magnet)
            .maybe(
                Some([it.falloff_near, it.falloff_far]).filter(|&ends| ends != [NO_LIMIT; 2]),
                |assist, [near, far]| assist.with_falloff(near, far),
            ))
    }
}

fn listed(enemies: Items<Enemy>, count: u32) -> Result<impl Iterator<Item = (u64, Vec3)>, Failure> {
    Ok(enemies
        .slice(count, "enemies")?
        .iter()
        .map(|enemy| (enemy.id.into(), enemy.offset)))
}

/// Pulls a player's aim toward the lead: only inside the cone, by at most max_rate a second, and
/// never against the stick. Before and after are the aim before and after this frame's input. It
/// pulls only while the stick moves.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_aim_assist(
    cone: Radians,
    max_rate: Radians,
    before: Vec3,
    after: Vec3,
    lead: Vec3,
    dt: f32,
    aim: Out<Vec3>,
) -> Status {
    guarded(|| {
        aim.set(
            "aim",
            ts::AimAssist::new(cone.into(), max_rate.into()).pull(before, after, lead, dt)?,
        )
    })
}

/// The enemies for a crosshair: where to point so that the gun hits each target, with its lead and
/// its fall. Each id is its target's index. Those that it cannot reach are left out. There must be
/// room for as many enemies as targets.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_assist_leads(
    settings: In<AssistSettings>,
    gun: In<PreparedGun>,
    muzzle: Vec3,
    targets: Items<Target>,
    count: u32,
    enemies: ItemsMut<Enemy>,
    enemy_count: Out<u32>,
) -> Status {
    guarded(|| {
        let (room, found) = (
            enemies.slice(count, "enemies")?,
            enemy_count.place("enemy_count")?,
        );
        let targets = targets.build(count)?.map(|(index, it)| (index.into(), it));
        let assist = settings.build()?;
        let leads = assist.leads(gun.live()?, muzzle, targets)?;
        let write = |(place, (id, offset)): (&mut Enemy, (u64, _))| {
            *place = Enemy {
                id: id as u32,
                offset,
            }
        };
        found.write(room.iter_mut().zip(leads).map(write).count() as u32);
        Ok(())
    })
}

/// Makes a crosshair with no target yet.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_crosshair_init(crosshair: Out<Crosshair>) -> Status {
    guarded(|| crosshair.start(ts::Crosshair::new()))
}

/// Helps a stick or a mouse that turns the view. Before and after are the aim before and after this
/// frame's input.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_crosshair_turn(
    crosshair: InOut<Crosshair>,
    settings: In<AssistSettings>,
    before: Vec3,
    after: Vec3,
    enemies: Items<Enemy>,
    count: u32,
    dt: f32,
    aim: Out<Vec3>,
) -> Status {
    guarded(|| {
        let aim = aim.place("aim")?;
        let (assist, enemies) = (settings.build()?, listed(enemies, count)?);
        aim.write(
            crosshair
                .live()?
                .turn(&assist, before, after, enemies, dt)?,
        );
        Ok(())
    })
}

/// Helps a stick that points, as in a twin-stick game. The slowdown, the following and the magnet must be zero.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_crosshair_point(
    crosshair: InOut<Crosshair>,
    settings: In<AssistSettings>,
    stick: Vec3,
    enemies: Items<Enemy>,
    count: u32,
    dt: f32,
    aim: Out<Vec3>,
) -> Status {
    guarded(|| {
        let aim = aim.place("aim")?;
        let (assist, enemies) = (settings.build()?, listed(enemies, count)?);
        aim.write(crosshair.live()?.point(&assist, stick, enemies, dt)?);
        Ok(())
    })
}

/// The id of the enemy that the last frame helped toward. If there was none, the status is NOTHING.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_crosshair_target(crosshair: In<Crosshair>, id: Out<u32>) -> Status {
    guarded(|| {
        let id = id.place("id")?;
        id.write(crosshair.live()?.target().ok_or(Failure::NOTHING)? as u32);
        Ok(())
    })
}
