//! Facing and turning, as three tiny modules of their own. They take numbers, and have no messages: where there is no
//! answer they give NaN or false, and JavaScript says why.

use crate::pointers::MARK;
use crate::turning::{Axes, Convention, Rotations};
use crate::values::{Choice, Vec2};
use trueshot::{self as ts, Angle, direction};

const NONE: f32 = f32::NAN;

fn convention(rotations: Choice<Rotations>, x: f32, y: f32) -> Convention {
    Convention {
        mark: MARK,
        rotations,
        art_facing: Vec2 { x, y },
    }
}

#[unsafe(no_mangle)]
extern "C" fn turning_facing(
    rotations: Choice<Rotations>,
    art_x: f32,
    art_y: f32,
    x: f32,
    y: f32,
    to_x: f32,
    to_y: f32,
) -> f32 {
    let built = convention(rotations, art_x, art_y).build().ok();
    built
        .and_then(|it| it.facing([x, y], [to_x, to_y]))
        .unwrap_or(NONE)
}

#[unsafe(no_mangle)]
extern "C" fn turning_turn_toward(
    rotations: Choice<Rotations>,
    rotation: f32,
    goal: f32,
    max_step: f32,
) -> f32 {
    let it = convention(rotations, 1.0, 0.0);
    let turned = it
        .build()
        .map(|built| built.try_turn_toward(rotation, goal, it.angle(max_step)));
    turned.map_or(NONE, |it| it.unwrap_or(NONE))
}

#[unsafe(no_mangle)]
extern "C" fn angles_turn_within(
    angle: f32,
    goal: f32,
    max_step: f32,
    center: f32,
    half_width: f32,
) -> f32 {
    let [angle, goal, max_step, center, half_width] =
        [angle, goal, max_step, center, half_width].map(Angle::radians);
    let turned = ts::Sector::new(center, half_width).try_turn_toward(angle, goal, max_step);
    turned.map_or(NONE, Angle::to_radians)
}

#[unsafe(no_mangle)]
extern "C" fn angles_ease_toward(angle: f32, goal: f32, half_life: f32, dt: f32) -> f32 {
    let turned = Angle::radians(angle).try_ease_toward(Angle::radians(goal), half_life, dt);
    turned.map_or(NONE, Angle::to_radians)
}

#[unsafe(no_mangle)]
extern "C" fn angles_angle_to(angle: f32, goal: f32) -> f32 {
    Angle::radians(angle)
        .angle_to(Angle::radians(goal))
        .to_radians()
}

/// Each of these takes two vectors, and puts its answer in place of the first.
type Pair = [[f32; 3]; 2];

fn answer(pair: &mut Pair, found: Option<[f32; 3]>) -> bool {
    found.map(|it| pair[0] = it).is_some()
}

#[unsafe(no_mangle)]
extern "C" fn directions_facing(pair: &mut Pair) -> bool {
    answer(pair, direction::facing(pair[0], pair[1]))
}

#[unsafe(no_mangle)]
extern "C" fn directions_yaw_pitch(pair: &mut Pair, axes: Choice<Axes>) -> bool {
    let look = axes.axes().ok().and_then(|it| it.facing(pair[0], pair[1]));
    answer(
        pair,
        look.map(|it| [it.yaw.to_radians(), it.pitch.to_radians(), 0.0]),
    )
}

#[unsafe(no_mangle)]
extern "C" fn directions_turn_toward(pair: &mut Pair, is_2d: bool, max_step: f32) -> bool {
    answer(
        pair,
        crate::turning::turn_direction(*pair, is_2d, Angle::radians(max_step)).ok(),
    )
}

#[unsafe(no_mangle)]
extern "C" fn directions_ease_toward(
    pair: &mut Pair,
    is_2d: bool,
    half_life: f32,
    dt: f32,
) -> bool {
    answer(
        pair,
        crate::turning::ease_direction(*pair, is_2d, half_life, dt).ok(),
    )
}
