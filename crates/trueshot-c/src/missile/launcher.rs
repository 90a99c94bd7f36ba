use crate::pointers::{In, MARK, options};
use crate::status::Failure;
use crate::values::{Axis, Builder, Choice, Flag, PerSecond, Radians, Seconds, given};
use std::f32::consts::PI;
use trueshot as ts;

/// How a missile chooses where to turn.
#[repr(u32)]
pub enum Guidance {
    /// Nearly the quickest path to where the target will be. It never orbits.
    Intercept,
    /// Turns toward where the target is. Easy to dodge, and it can orbit.
    Pursuit,
    /// Turns toward a point ahead of the target. An amount of 1 is the whole lead.
    Lead,
    /// Proportional navigation. Try an amount of 3 to 5.
    Proportional,
}

/// What a missile does while it has no target.
#[repr(u32)]
pub enum LostTarget {
    /// It keeps its heading.
    FlyOn,
    /// It goes to where it last saw the target, and then flies on.
    GoToLastSeen,
}

/// One kind of missile. It needs a speed, a turn rate, a hit radius and an ignored axis.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct Launcher {
    pub mark: u32,
    /// The launch speed.
    pub speed: PerSecond,
    /// The most that it turns in a second.
    pub turn_rate: PerSecond<Radians>,
    /// It hits what comes this near.
    pub hit_radius: f32,
    /// How hard it speeds up, or its thrust if it drifts.
    pub acceleration: PerSecond<PerSecond>,
    /// The speed at which it stops speeding up.
    pub max_speed: PerSecond,
    /// It drifts like a ship in space, and can push only along its nose.
    pub drifts: Flag,
    /// How many seconds it flies. The default is 30.
    pub lifetime: Seconds,
    /// How it chooses where to turn.
    pub guidance: Choice<Guidance>,
    /// The share of the lead, or the gain of proportional navigation. The default is the
    /// usual one: 1 or 4.
    pub guidance_amount: f32,
    /// It flies straight for this many seconds after launch.
    pub steering_delay: Seconds,
    /// A target that is further than this off its nose is lost. The default is a half turn.
    pub lock_cone: Radians,
    /// What it does without a target.
    pub lost_target: Choice<LostTarget>,
    /// How far it snakes to each side.
    pub weave_amplitude: Radians,
    /// About how many seconds one weave takes.
    pub weave_period: Seconds,
    /// Give each launch its own, or a salvo will weave in step.
    pub weave_seed: u32,
    /// How far it keeps from walls: its own radius.
    pub clearance: f32,
    /// The most ray casts in one step. The default is 32.
    pub max_casts: u32,
    /// It keeps to the plane that it was launched in. Set it to Z in 2D, or to NONE.
    pub ignored_axis: Choice<Axis>,
}

options!(Launcher, trueshot_default_launcher);

/// Its defaults.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_default_launcher() -> Launcher {
    let it = ts::Launcher::new(0.0, ts::Angle::ZERO, 0.0);
    Launcher {
        mark: MARK,
        lifetime: it.lifetime(),
        guidance_amount: USUAL,
        max_casts: it.max_casts(),
        lock_cone: Radians(PI),
        ignored_axis: Choice::UNSET,
        ..Launcher::default()
    }
}

/// Stands for an amount that suits the guidance.
const USUAL: f32 = -1.0;
/// Proportional navigation's.
const USUAL_GAIN: f32 = 4.0;

impl In<Launcher> {
    pub(crate) fn build(&self) -> Result<ts::Launcher, Failure> {
        use ts::Guidance::{Intercept, Lead, Proportional, Pursuit};
        let it = self.options("launcher")?;
        let amount = Some(it.guidance_amount).filter(|&it| it != USUAL);
        let laws = [
            Intercept,
            Pursuit,
            Lead(amount.unwrap_or(1.0)),
            Proportional(amount.unwrap_or(USUAL_GAIN)),
        ];
        let takes_amount = it.guidance.number() >= Guidance::Lead as u32;
        let problem = "needs lead or proportional guidance";
        Failure::unless(
            takes_amount || amount.is_none(),
            "launcher.guidance_amount",
            problem,
        )?;
        let problem = "must not be zero: leave it as it was, or use pursuit";
        Failure::unless(amount != Some(0.0), "launcher.guidance_amount", problem)?;
        if it.weave_amplitude.0 == 0.0 {
            let weave = [
                (it.weave_period != 0.0, "launcher.weave_period"),
                (it.weave_seed != 0, "launcher.weave_seed"),
            ];
            Failure::if_any(&weave, "needs a weave_amplitude")?;
        }
        let is_steady = it.acceleration == 0.0;
        let is_unused = is_steady && it.max_speed > it.speed;
        Failure::unless(!is_unused, "launcher.max_speed", "needs an acceleration")?;
        let propel = if it.drifts.is_set() {
            ts::Launcher::with_drift
        } else {
            ts::Launcher::with_acceleration
        };
        let max_speed = if is_steady {
            given(it.max_speed).unwrap_or(it.speed)
        } else {
            it.max_speed
        };
        Ok(propel(
            ts::Launcher::new(it.speed, it.turn_rate.into(), it.hit_radius),
            it.acceleration,
            max_speed,
        )
        .with_guidance(it.guidance.pick("guidance", &laws)?)
        .with_lost_target(it.lost_target.pick(
            "lost_target",
            &[ts::LostTarget::FlyOn, ts::LostTarget::GoToLastSeen],
        )?)
        .with_steering_delay(it.steering_delay)
        .with_clearance(it.clearance)
        .with_lifetime(it.lifetime)
        .maybe(
            Some(it.lock_cone).filter(|cone| cone.0 != PI),
            |built, cone| built.with_lock_cone(cone.into()),
        )
        .maybe(given(it.weave_amplitude), |built, size| {
            built.with_weave(size.into(), it.weave_period, it.weave_seed)
        })
        .with_max_casts(it.max_casts)
        .maybe(it.ignored_axis.axis()?, ts::Launcher::with_ignored_axis))
    }
}
