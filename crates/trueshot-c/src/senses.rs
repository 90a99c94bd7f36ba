use crate::pointers::{In, InOut, Items, MARK, Out, options};
use crate::state::{Bytes, state};
use crate::status::{Failure, Status, guarded};
use crate::target::Target;
use crate::values::{Axis, Builder, Choice, Radians, Seconds, Vec3};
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
    pub bytes: Bytes<640>,
}

/// How good an enemy is.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct GunnerSettings {
    pub mark: u32,
    /// The share of the lead that it allows for. The default, 1, is perfect, and 0 shoots at where the
    /// target is.
    pub lead: f32,
    /// It acts on what it saw this many seconds ago.
    pub reaction: Seconds,
    /// Its shots scatter by up to this much.
    pub spread: Radians,
    /// Its shots do not scatter along this axis. With a spread, set it to Z in 2D, or to NONE.
    pub ignored_axis: Choice<Axis>,
}

options!(GunnerSettings, trueshot_default_gunner_settings);

/// Its defaults.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_default_gunner_settings() -> GunnerSettings {
    GunnerSettings {
        mark: MARK,
        lead: ts::Gunner::<Vec3>::new().lead(),
        ignored_axis: Choice::UNSET,
        ..GunnerSettings::default()
    }
}

state!(Tracker, "tracker", ts::Tracker<Vec3>);
state!(Gunner, "gunner", ts::Gunner<Vec3>);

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
        tracker.start(built)
    })
}

/// Takes a position, seen dt seconds after the last.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_tracker_observe(
    tracker: InOut<Tracker>,
    position: Vec3,
    dt: f32,
) -> Status {
    guarded(|| Ok(tracker.live()?.observe(position, dt)?))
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
    guarded(|| Ok(tracker.live()?.observe_aged(position, age, dt)?))
}

/// The target to aim at. Until it has seen a position, the status is NOTHING.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_tracker_target(
    tracker: In<Tracker>,
    prediction: Choice<Prediction>,
    target: Out<Target>,
) -> Status {
    use ts::Prediction::{Accelerating, Steady, Turning};
    guarded(|| {
        let (place, tracker) = (target.place("target")?, tracker.live()?);
        let estimate =
            tracker.target(prediction.pick("prediction", &[Steady, Accelerating, Turning])?);
        place.write(Target::of(estimate.ok_or(Failure::NOTHING)?, Items::NONE));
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
        let mut built = built.maybe(
            it.ignored_axis.axis_if(it.spread.0 != 0.0)?,
            ts::Gunner::with_ignored_axis,
        );
        // These only check the settings.
        built.perceive(None, 0.0)?;
        built.scatter(Vec3::from([1.0; 3]), [0.0; 2])?;
        gunner.start(built)
    })
}

/// The target as the gunner believes it to be. Call it every frame, with null if no target is in
/// sight. Until it has had time to react, the status is NOTHING.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_gunner_perceive(
    gunner: InOut<Gunner>,
    target: In<Target>,
    dt: f32,
    seen: Out<Target>,
) -> Status {
    guarded(|| {
        let place = seen.place("seen")?;
        let target = target.optional("target")?;
        let built = target.map(|it| it.without_mover()?.build()).transpose()?;
        let believed = gunner.live()?.perceive(built, dt)?;
        place.write(Target::of(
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
        let gunner = gunner.live()?;
        scattered.set(
            "scattered",
            gunner.scatter(aim, [first_random, second_random])?,
        )
    })
}

/// Drops all that a tracker has seen, so that it can follow something else.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_tracker_reset(tracker: InOut<Tracker>) -> Status {
    guarded(|| tracker.live().map(ts::Tracker::reset))
}

/// Drops all that a gunner has seen, so that it has to react to a new target.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_gunner_forget(gunner: InOut<Gunner>) -> Status {
    guarded(|| gunner.live().map(ts::Gunner::forget))
}
