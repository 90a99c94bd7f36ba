use crate::pointers::{In, InOut, Items, Options, Out};
use crate::status::{Failure, Status, guarded};
use crate::values::{Radians, Vec3, given};
use trueshot as ts;

/// Something to aim at. Acceleration and damping combine, but a turn rate or a path stands alone.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Target {
    pub size: u32,
    /// Where it is now.
    pub position: Vec3,
    /// Its velocity now, per second.
    pub velocity: Vec3,
    /// A steady acceleration, such as gravity on a jumping player.
    pub acceleration: Vec3,
    /// Its linear damping, per second.
    pub damping: f32,
    /// How far its velocity turns each second.
    pub turn_rate: Radians,
    /// The axis that it turns about. Zero means +z, as in 2D.
    pub turn_axis: Vec3,
    /// Its speed along the path.
    pub path_speed: f32,
    /// How many points the path has.
    pub path_length: u32,
    /// The points still ahead of it. It stops at the last.
    pub path: Items<Vec3>,
    /// A point of the floor that it lands on and runs along: where its centre is when it stands.
    pub floor_point: Vec3,
    /// The way that the floor faces. Zero means no floor. It cannot be combined with a turn rate or
    /// a path.
    pub floor_normal: Vec3,
}

// SAFETY: it is its size, plain numbers and a pointer.
unsafe impl Options for Target {
    const LEAST: usize = std::mem::offset_of!(Self, path) + size_of::<usize>();
}

pub(crate) type Built<'a> = ts::Target<'a, Vec3>;

impl Target {
    pub(crate) fn build<'a>(self) -> Result<Built<'a>, Failure> {
        let acceleration = given(self.acceleration);
        let rate = given(self.turn_rate);
        let length = given(self.path_length);
        let is_free = acceleration.is_some() || self.damping != 0.0;
        let motions = u8::from(is_free) + u8::from(rate.is_some()) + u8::from(length.is_some());
        Failure::unless(
            motions <= 1,
            "target",
            "cannot combine turn_rate or path with any other motion",
        )?;
        let axis = given(self.turn_axis).unwrap_or([0.0, 0.0, 1.0].into());
        Failure::unless(
            given(self.floor_point).is_none() || given(self.floor_normal).is_some(),
            "target.floor_normal",
            "must be given with a floor_point",
        )?;
        let path = self.path.slice(self.path_length, "target.path")?;
        let mut target = ts::Target::at(self.position).with_velocity(self.velocity);
        if let Some(acceleration) = acceleration {
            target = target.with_acceleration(acceleration);
        }
        if let Some(damping) = given(self.damping) {
            target = target.with_damping(damping);
        }
        if let Some(rate) = rate {
            target = target.with_turn_rate_about(axis, rate.into());
        }
        if let Some(normal) = given(self.floor_normal) {
            target = target.with_floor(self.floor_point, normal);
        }
        if length.is_some() {
            target = target.with_path_ahead(path, self.path_speed);
        }
        Ok(target)
    }

    #[inline(always)]
    fn is_steady(&self) -> bool {
        let zero = Vec3::default();
        (self.acceleration == zero && self.floor_point == zero && self.floor_normal == zero)
            && (self.damping == 0.0
                && self.turn_rate == Radians::default()
                && self.path_length == 0)
    }

    /// `path` is where any path of `target` came from.
    pub(crate) fn of(target: Built<'_>, path: Items<Vec3>) -> Self {
        let (turn_axis, turn_rate) = target.turn().unwrap_or_default();
        let (points, path_speed) = target.path_ahead().unwrap_or_default();
        let (floor_point, floor_normal) = target.floor().unwrap_or_default();
        Self {
            size: size_of::<Self>() as u32,
            position: target.position(),
            velocity: target.velocity(),
            acceleration: target.acceleration(),
            turn_rate: turn_rate.into(),
            turn_axis: turn_axis.into(),
            damping: target.damping(),
            path_speed,
            path_length: points.len() as u32,
            path,
            floor_point,
            floor_normal,
        }
    }
}

impl In<Target> {
    pub(crate) fn build<'a>(&self) -> Result<Built<'a>, Failure> {
        self.options("target")?.build()
    }

    /// For the quickest calls, where copying a steady target about would take longer than aiming.
    #[inline(always)]
    pub(crate) fn build_in_place<'a>(&self) -> Result<Built<'a>, Failure> {
        let target = self.options("target")?;
        if target.is_steady() {
            return Ok(ts::Target::at(target.position).with_velocity(target.velocity));
        }
        self.build()
    }
}

/// Where a sweep first touched.
#[repr(C)]
pub struct Contact {
    /// How far through the step, from 0 to 1.
    pub fraction: f32,
    /// Where the shot was then.
    pub point: Vec3,
}

/// Where a target will be in some seconds.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_target_position_at(
    target: In<Target>,
    time: f32,
    position: Out<Vec3>,
) -> Status {
    guarded(|| position.set("position", target.build()?.position_at(time)?))
}

/// Moves a target on by some seconds, in place. The points that it passes are dropped from its
/// path.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_target_advance(target: InOut<Target>, time: f32) -> Status {
    guarded(|| {
        let before = target.as_in().options("target")?;
        let after = before.build()?.after(time)?;
        let passed =
            before.path_length as usize - after.path_ahead().map_or(0, |(ahead, _)| ahead.len());
        target.writer("target")?(Target::of(after, before.path.skip(passed)));
        Ok(())
    })
}

/// Whether a shot came within radius of a target during one step, however fast both moved. If not,
/// the status is NOTHING.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_sweep(
    shot_from: Vec3,
    shot_to: Vec3,
    target_from: Vec3,
    target_to: Vec3,
    radius: f32,
    contact: Out<Contact>,
) -> Status {
    guarded(|| {
        let contact = contact.place("contact")?;
        let found = ts::sweep(shot_from..shot_to, target_from..target_to, radius)?
            .ok_or(Failure::NOTHING)?;
        contact.write(Contact {
            fraction: found.fraction,
            point: found.point,
        });
        Ok(())
    })
}
