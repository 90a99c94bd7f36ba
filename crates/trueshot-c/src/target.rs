use crate::pointers::{In, InOut, Items, MARK, Options, Out, options};
use crate::status::{Failure, Status, guarded};
use crate::values::{Mover, Radians, User, Vec3, given};
use trueshot as ts;

/// Something to aim at. Acceleration and damping combine, but a turn rate, a path or a
/// mover stands alone.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct Target {
    pub mark: u32,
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
    /// Its speed along the path. At zero, that is the length of its velocity.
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
    /// Writes where it will be in some seconds, in place of all of the above. It may be null.
    pub mover: Mover,
    /// What to pass to that.
    pub user: User,
}

options!(Target, trueshot_default_target);

/// Its defaults.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_default_target() -> Target {
    Target {
        mark: MARK,
        ..Target::default()
    }
}

pub(crate) type Built<'a> = ts::Target<'a, Vec3>;

impl Target {
    #[cfg_attr(not(trueshot_js), inline(always))]
    pub(crate) fn build(&self) -> Result<Built<'_>, Failure> {
        match self.steady() {
            Some(target) => Ok(target),
            None => self.build_unsteady(),
        }
    }

    #[cfg_attr(not(trueshot_js), inline(always))]
    pub(crate) fn steady(&self) -> Option<Built<'_>> {
        self.is_steady()
            .then(|| ts::Target::at(self.position).with_velocity(self.velocity))
    }

    #[inline(never)]
    fn build_unsteady(&self) -> Result<Built<'_>, Failure> {
        if self.mover.is_some() {
            let others = Self {
                mover: None,
                ..*self
            };
            let is_alone = others.is_steady() && given([self.position, self.velocity]).is_none();
            Failure::unless(
                is_alone,
                "target.mover",
                "cannot be combined with a position or any other motion",
            )?;
            return Ok(ts::Target::moving_by(self.as_function()));
        }
        // A turn that is zero for now may keep its axis, and a path that has run out its speed.
        let has_path = !self.path.is_null();
        Failure::unless(
            has_path || self.path_speed == 0.0,
            "target.path_speed",
            "needs a path",
        )?;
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
            let Vec3 { x, y, z } = self.velocity;
            let speed = given(self.path_speed).unwrap_or((x * x + y * y + z * z).sqrt());
            target = target.with_path_ahead(path, speed);
        }
        Ok(target)
    }

    #[cfg_attr(not(trueshot_js), inline(always))]
    fn is_steady(&self) -> bool {
        // Shifting drops the sign of a negative zero.
        let bits = |a: f32, b: f32, c: f32| (a.to_bits() | b.to_bits() | c.to_bits()) << 1;
        let vector = |it: Vec3| bits(it.x, it.y, it.z);
        let others = vector(self.acceleration)
            | vector(self.floor_point)
            | vector(self.floor_normal)
            | bits(self.damping, self.turn_rate.0, self.path_speed);
        others | self.path_length == 0 && self.mover.is_none()
    }

    /// The library borrows its function, so that has to lie in the caller's own struct.
    fn as_function(&self) -> &(impl Fn(f32) -> Vec3 + Sync) {
        #[derive(Clone, Copy)]
        #[repr(C)]
        struct Call(Mover, usize);
        fn closure(call: Call) -> impl Fn(f32) -> Vec3 + Sync {
            move |time| {
                let (Call(mover, user), mut place) = ({ call }, Vec3::default());
                mover.inspect(|mover| {
                    mover(
                        std::ptr::with_exposed_provenance_mut(user),
                        time,
                        &mut place,
                    )
                });
                place
            }
        }
        fn view<F>(target: &Target, _: fn(Call) -> F) -> &F {
            const { assert!(size_of::<F>() == size_of::<Call>()) };
            // SAFETY: the closure holds a `Call` and nothing else, and so do the last two fields.
            unsafe {
                &*std::ptr::from_ref(target)
                    .byte_add(std::mem::offset_of!(Target, mover))
                    .cast()
            }
        }
        view(self, closure)
    }

    /// Its function could not be given back.
    pub(crate) fn without_mover(&self) -> Result<&Self, Failure> {
        Failure::unless(
            self.mover.is_none(),
            "target.mover",
            "cannot be moved on or perceived",
        )
        .map(|()| self)
    }

    /// `path` is where any path of `target` came from.
    pub(crate) fn of(target: Built<'_>, path: Items<Vec3>) -> Self {
        let (turn_axis, turn_rate) = target.turn().unwrap_or_default();
        let (points, path_speed) = target.path_ahead().unwrap_or_default();
        let (floor_point, floor_normal) = target.floor().unwrap_or_default();
        Self {
            mark: MARK,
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
            ..Self::default()
        }
    }
}

impl In<Target> {
    #[cfg_attr(not(trueshot_js), inline(always))]
    pub(crate) fn build<'a>(&self) -> Result<Built<'a>, Failure> {
        self.options("target")?.build()
    }
}

impl Items<Target> {
    /// Checks them all.
    pub(crate) fn build<'a>(
        self,
        count: u32,
    ) -> Result<impl Iterator<Item = (u32, Built<'a>)> + Clone, Failure> {
        let targets = self.slice(count, "targets")?;
        targets
            .iter()
            .try_for_each(|it| it.marked("targets")?.build().map(drop))?;
        Ok((0..)
            .zip(targets)
            .filter_map(|(index, it)| Some((index, it.build().ok()?))))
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
        let before = *target.as_in().options("target")?.without_mover()?;
        let after = before.build()?.after(time)?;
        let passed =
            before.path_length as usize - after.path_ahead().map_or(0, |(ahead, _)| ahead.len());
        *target.get("target")? = Target::of(after, before.path.skip(passed));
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
