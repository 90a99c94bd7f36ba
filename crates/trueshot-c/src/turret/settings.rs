use crate::pointers::{MARK, options};
use crate::status::Failure;
use crate::turning::Axes;
use crate::values::{Builder, Choice, Flag, NO_LIMIT, Radians, Vec3, given, limit};
use std::f32::consts::PI;
use trueshot as ts;

/// A gun mount. A 2D swivel needs only a yaw rate, and a 3D mount also needs axes and a pitch rate.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct TurretSettings {
    pub mark: u32,
    /// The model's axes. At zero yaw and pitch, the barrel points forward.
    pub axes: Choice<Axes>,
    /// The most that it yaws in a second.
    pub yaw_rate: Radians,
    /// How much that rate may change in a second. The default is infinity.
    pub yaw_acceleration: Radians,
    /// The low end of its arc. By default it turns all the way round.
    pub yaw_low: Radians,
    /// The high end of its arc.
    pub yaw_high: Radians,
    /// Where it starts and rests.
    pub yaw_rest: Radians,
    /// The most that it pitches in a second.
    pub pitch_rate: Radians,
    /// How much that rate may change in a second. The default is infinity.
    pub pitch_acceleration: Radians,
    /// The least pitch. By default that is straight down.
    pub pitch_low: Radians,
    /// The greatest pitch. By default that is straight up.
    pub pitch_high: Radians,
    /// Where it starts and rests.
    pub pitch_rest: Radians,
    /// Where the pitch pivot is from the yaw pivot, in the model's coordinates.
    pub pitch_pivot: Vec3,
    /// Where the muzzle is from the last pivot, in the model's coordinates.
    pub muzzle: Vec3,
    /// A forward of your own, in place of the axes. Zero means none.
    pub forward: Vec3,
    /// The up that goes with it.
    pub up: Vec3,
    /// With those two, positive pitch looks down.
    pub pitch_down: Flag,
}

options!(TurretSettings, trueshot_default_turret_settings);

/// Its defaults.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_default_turret_settings() -> TurretSettings {
    TurretSettings {
        mark: MARK,
        yaw_acceleration: Radians(NO_LIMIT),
        yaw_low: Radians(-PI),
        yaw_high: Radians(PI),
        pitch_acceleration: Radians(NO_LIMIT),
        pitch_low: Radians(-PI / 2.0),
        pitch_high: Radians(PI / 2.0),
        ..TurretSettings::default()
    }
}

impl TurretSettings {
    pub(super) fn build(&self) -> Result<ts::Turret<Vec3>, Failure> {
        if given(self.forward).is_none() {
            let own = [
                (given(self.up).is_some(), "turret.up"),
                (self.pitch_down.is_set(), "turret.pitch_down"),
            ];
            Failure::if_any(&own, "needs a forward")?;
        } else {
            Failure::unless(
                self.axes.number() == 0,
                "turret.axes",
                "cannot be combined with a forward",
            )?;
        }
        let joint = |[rate, acceleration, low, high, rest]: [Radians; 5], widest: f32| {
            ts::Joint::new(rate.into())
                .with_rest(rest.into())
                .maybe(limit(acceleration.0), |joint, _| {
                    joint.with_acceleration(acceleration.into())
                })
                .maybe(
                    ([low.0, high.0] != [-widest, widest]).then_some(()),
                    |joint, ()| joint.with_limits(ts::Sector::between(low.into(), high.into())),
                )
        };
        let own = ts::Axes::new(self.forward, self.up);
        let own = if self.pitch_down.is_set() {
            own.with_pitch_down()
        } else {
            own
        };
        let axes = if given(self.forward).is_some() {
            own
        } else {
            self.axes.axes()?
        };
        let yaw = joint(
            [
                self.yaw_rate,
                self.yaw_acceleration,
                self.yaw_low,
                self.yaw_high,
                self.yaw_rest,
            ],
            PI,
        );
        let pitch = joint(
            [
                self.pitch_rate,
                self.pitch_acceleration,
                self.pitch_low,
                self.pitch_high,
                self.pitch_rest,
            ],
            PI / 2.0,
        );
        Ok(ts::Turret::yaw_pitch(axes, yaw, pitch)
            .with_pitch_pivot(self.pitch_pivot)
            .with_muzzle(self.muzzle))
    }
}
