//! From what a game knows of a thing, to a target.

use crate::gun::PreparedGun;
use crate::gun::shots::Shot;
use crate::learner::{Guess, Learner, answer};
use crate::pointers::{In, InOut, Items, MARK, Out, options};
use crate::state::{Bytes, state};
use crate::status::{Failure, Status, guarded};
use crate::target::Target;
use crate::values::{Builder, Flag, Vec3, given};
use trueshot as ts;

/// Works out how one thing moves, for every gun that aims at it.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Watcher {
    pub bytes: Bytes<2048>,
}

state!(Watcher, "watcher", ts::Watcher<Vec3>);

/// What a game knows of a thing on one frame. Only the position is needed.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Sighting {
    pub mark: u32,
    /// Where it is.
    pub position: Vec3,
    /// The radius of its sphere or its capsule.
    pub radius: f32,
    /// For a capsule: from its middle to one end of its line.
    pub half_length: Vec3,
    /// For a box: half of its size along each of its axes.
    pub half_size: Vec3,
    /// From its position to the middle of its shape.
    pub offset: Vec3,
    /// Where the x axis of its shape and its offset points in the world, with any scale.
    pub x_axis: Vec3,
    /// The same for y.
    pub y_axis: Vec3,
    /// The same for z.
    pub z_axis: Vec3,
    /// The velocity that its body claims. It is believed only while it explains the movement.
    pub velocity: Vec3,
    /// What pulls on it in the air.
    pub gravity: Vec3,
    /// How old the position is, if it came in a packet. The default, minus infinity, is one that did not.
    pub age: f32,
    /// The damage that it takes to kill. The default, infinity, is not known.
    pub health: f32,
    /// How far along it is, for the priorities first and last. The default, minus infinity, has that worked out.
    pub progress: f32,
    /// How many points the path has.
    pub path_length: u32,
    /// The points still ahead of it. Null means no path.
    pub path: Items<Vec3>,
    /// A player's learner, which is shown the position too. It may be null.
    pub learner: InOut<Learner>,
    /// How the middle of its shape moves, if the game knows its future, in place of the position and
    /// the offset. It may be null.
    pub motion: In<Target>,
}

options!(Sighting, trueshot_default_sighting);

/// Its defaults.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_default_sighting() -> Sighting {
    let ([x_axis, y_axis, z_axis], zero) = (UNTURNED.map(Vec3::from), Vec3::default());
    Sighting {
        mark: MARK,
        position: zero,
        radius: 0.0,
        half_length: zero,
        half_size: zero,
        offset: zero,
        x_axis,
        y_axis,
        z_axis,
        velocity: zero,
        gravity: zero,
        age: f32::NEG_INFINITY,
        health: f32::INFINITY,
        progress: f32::NEG_INFINITY,
        path_length: 0,
        path: Items::NONE,
        learner: InOut::NONE,
        motion: In::NONE,
    }
}

const UNTURNED: [[f32; 3]; 3] = [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]];

/// What a watcher knows besides a thing's motion.
#[repr(C)]
pub struct WatcherReport {
    /// Whether enough has been seen to tell how it moves.
    pub is_sure: Flag,
    /// The damage that the sentries' shots in the air are expected to do to it.
    pub incoming: f32,
    /// The distance that it has travelled or, with a path, minus the distance that it has left.
    pub progress: f32,
    /// The radius of a capsule round its shape, to make an ally of it.
    pub ally_radius: f32,
    /// That capsule's half length.
    pub ally_half_length: Vec3,
}

impl Sighting {
    #[inline(always)]
    fn hitbox(&self) -> Result<ts::Hitbox<Vec3>, Failure> {
        let shape = match (given(self.half_size), given(self.half_length)) {
            (None, None) => ts::Hitbox::sphere(self.radius),
            (None, Some(half_length)) => ts::Hitbox::capsule(half_length, self.radius),
            (Some(half_size), None) if self.radius == 0.0 => ts::Hitbox::cuboid(half_size),
            _ => {
                return Err(Failure::invalid(
                    "sighting.half_size",
                    "cannot be combined with a radius or a half_length",
                ));
            }
        };
        let axes = [self.x_axis, self.y_axis, self.z_axis].map(<[f32; 3]>::from);
        let turn = |it: Vec3| {
            Vec3::from([0, 1, 2].map(|i| it.x * axes[0][i] + it.y * axes[1][i] + it.z * axes[2][i]))
        };
        let shape = shape.with_offset(self.offset);
        Ok(if axes == UNTURNED {
            shape
        } else {
            shape.transformed(turn)
        })
    }

    #[inline(always)]
    pub(super) fn show<'a>(
        &self,
        watcher: InOut<Watcher>,
        dt: f32,
    ) -> Result<ts::Watched<'a, Vec3>, Failure> {
        type Built<'a> = ts::Sighting<'a, Vec3>;
        let path = self.path.slice(self.path_length, "sighting.path")?;
        let start = match self.motion.optional("sighting.motion")? {
            None => Built::at(self.position),
            Some(motion) => {
                let is_alone = given([self.position, self.offset]).is_none();
                let problem = "cannot be combined with a position or an offset";
                Failure::unless(is_alone, "sighting.motion", problem)?;
                Built::known(motion.build()?)
            }
        };
        let mut it = start
            .with_hitbox(self.hitbox()?)
            .with_gravity(self.gravity)
            .maybe(given(self.velocity), Built::with_velocity)
            .maybe(
                Some(self.age).filter(|&it| it != f32::NEG_INFINITY),
                Built::with_age,
            )
            .maybe(
                Some(self.health).filter(|&it| it != f32::INFINITY),
                Built::with_health,
            )
            .maybe(
                Some(self.progress).filter(|&it| it != f32::NEG_INFINITY),
                Built::with_progress,
            )
            .maybe(
                (!self.path.is_null()).then_some(path),
                Built::with_path_ahead,
            );
        if !self.learner.as_in().is_null() {
            it = it.with_learner(self.learner.get("sighting.learner")?.inner_mut()?);
        }
        Ok(watcher.live()?.observe(it, dt)?)
    }
}

/// Makes a watcher that has seen nothing. The id is your own, and sentries tell it from the others by that.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_watcher_init(id: u64, watcher: Out<Watcher>) -> Status {
    guarded(|| watcher.start(ts::Watcher::new(id)))
}

/// Shows a watcher its thing, dt seconds after the last time, and gives the middle of its shape as a
/// target. A dt of zero changes nothing, so use that for one that has been added to a scene.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_watcher_observe(
    watcher: InOut<Watcher>,
    sighting: In<Sighting>,
    dt: f32,
    target: Out<Target>,
    report: Out<WatcherReport>,
) -> Status {
    guarded(|| {
        let (target, report) = (target.place("target")?, report.place("report")?);
        let sighting = sighting.options("sighting")?;
        let it = sighting.show(watcher, dt)?;
        // A target has no way to keep an offset from its path.
        let motion = given(sighting.offset).map_or(it.target(), |_| it.target().without_path());
        let ahead = motion.path_ahead().map_or(0, |(ahead, _)| ahead.len());
        target.write(match sighting.motion.optional("sighting.motion")? {
            Some(known) => *known,
            None => Target::of(
                motion,
                sighting.path.skip(sighting.path_length as usize - ahead),
            ),
        });
        let ally = it.ally();
        report.write(WatcherReport {
            is_sure: Flag::new(it.is_sure()),
            incoming: it.incoming(),
            progress: it.progress(),
            ally_radius: ally.radius(),
            ally_half_length: ally.half_length(),
        });
        Ok(())
    })
}

/// The best shot at a thing as it was last seen: its learner's, or else the exact lead.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_watcher_aim(
    watcher: In<Watcher>,
    sighting: In<Sighting>,
    gun: In<PreparedGun>,
    muzzle: Vec3,
    shot: Out<Shot>,
    guess: Out<Guess>,
) -> Status {
    guarded(|| {
        // A first sighting would change it, even if the gun were then refused.
        let mut copy = *watcher.get("watcher")?;
        let it = sighting
            .options("sighting")?
            .show(InOut::of(&mut copy), 0.0)?;
        answer(it.aim(gun.live()?, muzzle), shot, guess)
    })
}
