//! Turning a rigid body with a torque.

use crate::pointers::{In, InOut, MARK, Out, options};
use crate::state::{Bytes, state};
use crate::status::{Failure, Status, guarded};
use crate::values::{
    Axis, Builder, Choice, Flag, NO_LIMIT, PerSecond, Radians, Vec3, frame, given, limit,
};
use trueshot as ts;

/// Turns a rigid body to face something, in the least time and with no overshoot.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Helm {
    pub bytes: Bytes<160>,
}

state!(Helm, "helm", ts::Helm);

/// How a helm turns. It needs an acceleration and an ignored axis.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct HelmSettings {
    pub mark: u32,
    /// The most that its rate of turn changes in a second: the most torque over the inertia.
    pub acceleration: PerSecond<PerSecond<Radians>>,
    /// The most that it turns in a second. The default is infinity.
    pub max_rate: PerSecond<Radians>,
    /// It turns only about this axis. Set it to Z in 2D, to up for a character, or to NONE.
    pub ignored_axis: Choice<Axis>,
    /// Unless this is zero, it also rolls the body's own up toward it.
    pub upright: Vec3,
}

options!(HelmSettings, trueshot_default_helm_settings);

/// Its defaults.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_default_helm_settings() -> HelmSettings {
    HelmSettings {
        mark: MARK,
        max_rate: Radians(NO_LIMIT),
        ignored_axis: Choice::UNSET,
        ..HelmSettings::default()
    }
}

/// A rigid body, as the game's physics has it now. It needs a position and a direction.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct BodyMotion {
    pub mark: u32,
    /// Where it is.
    pub position: Vec3,
    /// Along its nose.
    pub direction: Vec3,
    /// How it is moving.
    pub velocity: PerSecond<Vec3>,
    /// Whether its angular velocity is given. Otherwise that is worked out from step to step, which misses a roll.
    pub has_angular_velocity: Flag,
    /// In radians a second about each of the world's axes. In 2D, that is about z.
    pub angular_velocity: PerSecond<Vec3>,
    /// Where its roof points, so that it can be kept upright.
    pub up: Vec3,
}

options!(BodyMotion, trueshot_default_body_motion);

/// Its defaults.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_default_body_motion() -> BodyMotion {
    BodyMotion {
        mark: MARK,
        ..BodyMotion::default()
    }
}

impl BodyMotion {
    pub(crate) fn built(&self) -> Result<ts::BodyMotion<Vec3>, Failure> {
        let spin = self
            .has_angular_velocity
            .is_set()
            .then_some(self.angular_velocity);
        Failure::unless(
            spin.is_some() || given(self.angular_velocity).is_none(),
            "body.angular_velocity",
            "needs has_angular_velocity",
        )?;
        let body = ts::BodyMotion::new(self.position, self.direction, self.velocity);
        Ok(body
            .maybe(spin, ts::BodyMotion::with_angular_velocity)
            .maybe(given(self.up), ts::BodyMotion::with_up))
    }
}

/// Makes a helm.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_helm_init(settings: In<HelmSettings>, helm: Out<Helm>) -> Status {
    guarded(|| {
        let it = settings.options("settings")?;
        let mut built = ts::Helm::new(it.acceleration.into())
            .maybe(
                limit(it.max_rate.0).map(ts::Angle::radians),
                ts::Helm::with_max_rate,
            )
            .maybe(it.ignored_axis.axis()?, ts::Helm::with_ignored_axis)
            .maybe(given(it.upright), ts::Helm::with_upright);
        // A step of no time only checks.
        built.face(
            ts::BodyMotion::new([1.0; 3], [1.0; 3], [1.0; 3]).with_up([1.0; 3]),
            [1.0; 3],
            0.0,
        )?;
        helm.start(built)
    })
}

/// The torque for the next dt seconds, to point a body along a goal. Multiply it by the body's inertia. A zero goal brings it to rest.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_helm_face(
    helm: InOut<Helm>,
    body: In<BodyMotion>,
    goal: Vec3,
    dt: f32,
    torque: Out<Vec3>,
) -> Status {
    guarded(|| {
        let (torque, body) = (torque.place("torque")?, body.options("body")?.built()?);
        torque.write(helm.live()?.face(body, goal, frame(dt)?)?.in_3d());
        Ok(())
    })
}
