use crate::pointers::{In, InOut, Items, Options, Out};
use crate::state::{self, Bytes};
use crate::status::{Failure, Status, guarded};
use crate::target::Target;
use crate::values::{Axis, Builder, Choice, Radians, Vec3};
use trueshot as ts;

/// Estimates how something moves from its positions alone.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Tracker {
    pub bytes: Bytes<512>,
}

/// What a tracker should expect its target to keep doing.
#[repr(u32)]
pub enum Prediction {
    /// Keeping its velocity. For a person, a learner hits more often.
    Steady,
    /// Keeping its acceleration, as in a jump.
    Accelerating,
    /// Keeping its speed and turn rate, as a car or an aircraft does.
    Turning,
}

/// An enemy's skill, and what it remembers seeing.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Gunner {
    pub bytes: Bytes<512>,
}

/// How good an enemy is.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct GunnerSettings {
    pub size: u32,
    /// The share of the target's speed that it allows for: 1 is perfect, and 0 shoots at where the
    /// target is.
    pub lead: f32,
    /// It acts on what it saw this many seconds ago.
    pub reaction: f32,
    /// Its shots scatter by up to this much.
    pub spread: Radians,
    /// Its shots do not scatter along this axis. A 2D game needs Z here.
    pub ignored_axis: Choice<Axis>,
}

// SAFETY: it is its size and plain numbers.
unsafe impl Options for GunnerSettings {
    const LEAST: usize = std::mem::offset_of!(Self, ignored_axis) + 4;
}

/// Makes a tracker. Smoothing is how many seconds of the past count most: 0.05 is quick, and 0.3 is
/// calm. A jump that max_speed cannot explain is a teleport.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_tracker_init(
    smoothing: f32,
    max_speed: f32,
    tracker: Out<Tracker>,
) -> Status {
    guarded(|| {
        let built = ts::Tracker::new(smoothing, max_speed);
        // A copy is tried out, to check the settings.
        { built }.observe(Vec3::default(), 0.0)?;
        tracker.set(
            "tracker",
            Tracker {
                bytes: state::pack(&built)?,
            },
        )
    })
}

/// Takes a position, seen dt seconds after the last.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_tracker_observe(
    tracker: InOut<Tracker>,
    position: Vec3,
    dt: f32,
) -> Status {
    guarded(|| {
        state::change(
            &mut tracker.get("tracker")?.bytes,
            "tracker",
            |it: &mut ts::Tracker<Vec3>| Ok(it.observe(position, dt)?),
        )
    })
}

/// Takes a position that is already age seconds old, as in a packet, dt seconds after the last
/// call. Call it on every frame with the latest packet: one that it has had only moves the clock
/// on.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_tracker_observe_aged(
    tracker: InOut<Tracker>,
    position: Vec3,
    age: f32,
    dt: f32,
) -> Status {
    guarded(|| {
        let observe = |it: &mut ts::Tracker<Vec3>| Ok(it.observe_aged(position, age, dt)?);
        state::change(&mut tracker.get("tracker")?.bytes, "tracker", observe)
    })
}

/// Fills in the target to aim at, whose size must be set. Until it has seen a position, the status
/// is NOTHING.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_tracker_target(
    tracker: In<Tracker>,
    prediction: Choice<Prediction>,
    target: InOut<Target>,
) -> Status {
    use ts::Prediction::{Accelerating, Steady, Turning};
    guarded(|| {
        let (write, tracker): (_, ts::Tracker<Vec3>) = (
            target.writer("target")?,
            state::unpack(&tracker.get("tracker")?.bytes, "tracker")?,
        );
        let estimate =
            tracker.target(prediction.pick("prediction", &[Steady, Accelerating, Turning])?);
        write(Target::of(estimate.ok_or(Failure::NOTHING)?, Items::NONE));
        Ok(())
    })
}

/// Makes a gunner that has seen nothing yet.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_gunner_init(
    settings: In<GunnerSettings>,
    gunner: Out<Gunner>,
) -> Status {
    guarded(|| {
        let it = settings.options("settings")?;
        let built = ts::Gunner::new()
            .with_lead(it.lead)
            .with_reaction(it.reaction)
            .with_spread(it.spread.into());
        let mut built = built.maybe(it.ignored_axis.axis()?, ts::Gunner::with_ignored_axis);
        // These only check the settings.
        built.perceive(None, 0.0)?;
        built.scatter(Vec3::from([1.0; 3]), [0.0; 2])?;
        gunner.set(
            "gunner",
            Gunner {
                bytes: state::pack(&built)?,
            },
        )
    })
}

/// Fills in the target as the gunner believes it to be, whose size must be set. Call it every
/// frame, with null if no target is in sight. Until it has had time to react, the status is
/// NOTHING.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_gunner_perceive(
    gunner: InOut<Gunner>,
    target: In<Target>,
    dt: f32,
    seen: InOut<Target>,
) -> Status {
    guarded(|| {
        let write = seen.writer("seen")?;
        let target = target.optional("target")?;
        let perceive = |gunner: &mut ts::Gunner<Vec3>| {
            Ok(gunner.perceive(target.map(Target::build).transpose()?, dt)?)
        };
        let believed = state::change(&mut gunner.get("gunner")?.bytes, "gunner", perceive)?;
        write(Target::of(
            believed.ok_or(Failure::NOTHING)?,
            target.map_or(Items::NONE, |target| target.path),
        ));
        Ok(())
    })
}

/// Turns a direction or a velocity to somewhere in the spread, by two of your random numbers from 0
/// to 1.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_gunner_scatter(
    gunner: In<Gunner>,
    aim: Vec3,
    first_random: f32,
    second_random: f32,
    scattered: Out<Vec3>,
) -> Status {
    guarded(|| {
        let gunner: ts::Gunner<Vec3> = state::unpack(&gunner.get("gunner")?.bytes, "gunner")?;
        scattered.set(
            "scattered",
            gunner.scatter(aim, [first_random, second_random])?,
        )
    })
}
