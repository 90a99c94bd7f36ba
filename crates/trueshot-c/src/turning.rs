use crate::pointers::{In, MARK, Out, options};
use crate::status::{Failure, Status, guarded};
use crate::values::{Builder, Choice, Flag, Radians, Vec2, Vec3};
use trueshot::{self as ts, Angle, direction};

/// How a 2D engine writes a rotation.
#[repr(u32)]
pub enum Rotations {
    /// From +x toward +y, in (-pi, pi]: Godot, MonoGame, Bevy and the canvas.
    Radians,
    /// Degrees from +x toward +y, in (-180, 180].
    Unity,
    /// Degrees from +x toward -y, in [0, 360).
    Gamemaker,
}

/// What a 2D rotation means.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct Convention {
    pub mark: u32,
    /// The engine's unit, sense and range.
    pub rotations: Choice<Rotations>,
    /// The way that the art points at rotation zero. The default is +x.
    pub art_facing: Vec2,
}

options!(Convention, trueshot_default_convention);

/// Its defaults.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_default_convention() -> Convention {
    Convention {
        mark: MARK,
        art_facing: Vec2 { x: 1.0, y: 0.0 },
        ..Convention::default()
    }
}

impl Convention {
    pub(crate) fn build(self) -> Result<ts::Convention, Failure> {
        let all = [
            ts::Convention::MATH,
            ts::Convention::UNITY,
            ts::Convention::GAMEMAKER,
        ];
        let art =
            Some(self.art_facing).filter(|&it| it != trueshot_default_convention().art_facing);
        Ok(self
            .rotations
            .pick("rotations", &all)?
            .maybe(art, ts::Convention::with_art_facing))
    }

    pub(crate) fn angle(self, value: f32) -> Angle {
        if self.rotations.number() == Rotations::Radians as u32 {
            Angle::radians(value)
        } else {
            Angle::degrees(value)
        }
    }
}

/// Which way is forward and up, and so what yaw and pitch mean.
#[repr(u32)]
pub enum Axes {
    /// For 2D, and Unreal: forward is +x and up is +z. Positive pitch looks up.
    XForward,
    /// Forward is +z and up is +y. Positive pitch looks down.
    Unity,
    /// Godot, Bevy, MonoGame and three.js cameras: forward is -z and up is +y. Positive pitch looks
    /// up.
    Godot,
}

impl Choice<Axes> {
    pub(crate) fn axes(self) -> Result<ts::Axes, Failure> {
        self.pick(
            "axes",
            &[ts::Axes::UNREAL, ts::Axes::UNITY, ts::Axes::GODOT],
        )
    }
}

/// A 3D heading as two angles.
#[repr(C)]
pub struct YawPitch {
    /// The turn about up, from forward.
    pub yaw: Radians,
    /// The tilt from level, after the yaw.
    pub pitch: Radians,
}

/// The rotation that makes the art at one point face another.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_facing(
    convention: In<Convention>,
    from: Vec2,
    to: Vec2,
    rotation: Out<f32>,
) -> Status {
    guarded(|| {
        rotation.set(
            "rotation",
            convention
                .options("convention")?
                .build()?
                .try_facing(from, to)?,
        )
    })
}

/// Turns a rotation toward a goal the short way, by at most max_step. All are in the convention's
/// unit.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_turn_toward(
    convention: In<Convention>,
    rotation: f32,
    goal: f32,
    max_step: f32,
    turned: Out<f32>,
) -> Status {
    guarded(|| {
        let convention = convention.options("convention")?;
        turned.set(
            "turned",
            convention
                .build()?
                .try_turn_toward(rotation, goal, convention.angle(max_step))?,
        )
    })
}

/// Turns an angle toward a goal by at most max_step, and stays within half_width of center.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_turn_within(
    angle: Radians,
    goal: Radians,
    max_step: Radians,
    center: Radians,
    half_width: Radians,
    turned: Out<Radians>,
) -> Status {
    let sector = ts::Sector::new(center.into(), half_width.into());
    guarded(|| {
        turned.set(
            "turned",
            sector
                .try_turn_toward(angle.into(), goal.into(), max_step.into())?
                .into(),
        )
    })
}

/// Turns an angle toward a goal, closing half of the gap in every half_life seconds at any frame
/// rate.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_ease_toward(
    angle: Radians,
    goal: Radians,
    half_life: f32,
    dt: f32,
    turned: Out<Radians>,
) -> Status {
    guarded(|| {
        turned.set(
            "turned",
            Angle::from(angle)
                .try_ease_toward(goal.into(), half_life, dt)?
                .into(),
        )
    })
}

/// The signed turn from an angle to a goal, the short way. An angle that is not finite counts as
/// zero.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_angle_to(angle: Radians, goal: Radians, gap: Out<Radians>) -> Status {
    guarded(|| gap.set("gap", Angle::from(angle).angle_to(goal.into()).into()))
}

/// The yaw and pitch that look from one point to another.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_yaw_pitch(
    axes: Choice<Axes>,
    from: Vec3,
    to: Vec3,
    look: Out<YawPitch>,
) -> Status {
    guarded(|| {
        let ts::YawPitch { yaw, pitch } = axes.axes()?.try_facing(from, to)?;
        look.set(
            "look",
            YawPitch {
                yaw: yaw.into(),
                pitch: pitch.into(),
            },
        )
    })
}

/// The unit vector from one point to another.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_direction_facing(from: Vec3, to: Vec3, direction: Out<Vec3>) -> Status {
    guarded(|| direction.set("direction", direction::try_facing(from, to)?))
}

/// Turns a direction toward a goal by at most max_step. With is_2d, even a half turn leaves z at
/// zero.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_direction_turn_toward(
    direction: Vec3,
    goal: Vec3,
    max_step: Radians,
    is_2d: Flag,
    turned: Out<Vec3>,
) -> Status {
    let found = turn_direction(
        [direction, goal].map(Into::into),
        is_2d.is_set(),
        max_step.into(),
    );
    guarded(|| turned.set("turned", found?.into()))
}

pub(crate) fn turn_direction(
    [from, goal]: [[f32; 3]; 2],
    is_2d: bool,
    max_step: Angle,
) -> Result<[f32; 3], ts::Error> {
    match is_2d {
        true => direction::try_turn_toward([from[0], from[1]], [goal[0], goal[1]], max_step)
            .map(|[x, y]| [x, y, 0.0]),
        false => direction::try_turn_toward(from, goal, max_step),
    }
}

/// Turns a direction toward a goal, closing half of the gap in every half_life seconds.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_direction_ease_toward(
    direction: Vec3,
    goal: Vec3,
    half_life: f32,
    dt: f32,
    is_2d: Flag,
    turned: Out<Vec3>,
) -> Status {
    let found = ease_direction(
        [direction, goal].map(Into::into),
        is_2d.is_set(),
        half_life,
        dt,
    );
    guarded(|| turned.set("turned", found?.into()))
}

pub(crate) fn ease_direction(
    [from, goal]: [[f32; 3]; 2],
    is_2d: bool,
    half_life: f32,
    dt: f32,
) -> Result<[f32; 3], ts::Error> {
    match is_2d {
        true => direction::try_ease_toward([from[0], from[1]], [goal[0], goal[1]], half_life, dt)
            .map(|[x, y]| [x, y, 0.0]),
        false => direction::try_ease_toward(from, goal, half_life, dt),
    }
}

/// A flier's own up, dt seconds after it was up, while its nose has turned from before to after. The sky is the
/// world's up. It leans into turns, and never flips as it passes the vertical.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_direction_bank(
    up: Vec3,
    before: Vec3,
    after: Vec3,
    sky: Vec3,
    dt: f32,
    banked: Out<Vec3>,
) -> Status {
    guarded(|| banked.set("banked", direction::bank(up, [before, after], sky, dt)?))
}
