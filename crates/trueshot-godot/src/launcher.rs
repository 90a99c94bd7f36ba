use crate::engine::settings::Settings;
use crate::engine::vectors::Space;
use godot::prelude::*;
use trueshot::{Angle, Guidance, Launcher, LostTarget, MissileStatus};

pub fn build(launcher: &Object, space: Space, seed: u32) -> Launcher {
    let settings = Settings(launcher);
    let mut launcher = Launcher::new(
        settings.number("speed"),
        settings.angle("turn_rate"),
        settings.number("hit_radius"),
    )
    .with_lifetime(settings.number("lifetime"))
    .with_steering_delay(settings.number("steering_delay"))
    .with_clearance(settings.number("clearance"));
    let acceleration = settings.number("acceleration");
    let max_speed = settings.number("max_speed");
    launcher = match settings.index("guidance") {
        0 => launcher,
        1 => launcher.with_guidance(Guidance::Pursuit),
        2 => launcher.with_guidance(Guidance::Lead(settings.number("lead"))),
        3 => launcher.with_guidance(Guidance::Proportional(settings.number("gain"))),
        _ => launcher.with_drift(acceleration, max_speed),
    };
    if acceleration != 0.0 && !launcher.drifts() {
        launcher = launcher.with_acceleration(acceleration, max_speed);
    }
    if settings.flag("goes_to_last_seen") {
        launcher = launcher.with_lost_target(LostTarget::GoToLastSeen);
    }
    launcher = settings.option(launcher, "lock_cone", |launcher, cone| {
        launcher.with_lock_cone(Angle::radians(cone))
    });
    launcher = settings.option(launcher, "weave", |launcher, weave| {
        launcher.with_weave(Angle::radians(weave), settings.number("weave_period"), seed)
    });
    space.confine(launcher, Launcher::with_ignored_axis)
}

/// As in the launcher script's `Status`.
pub fn status_code(status: MissileStatus) -> u8 {
    match status {
        MissileStatus::Flying => 0,
        MissileStatus::Hit => 1,
        MissileStatus::HitWall => 2,
        _ => 3,
    }
}
