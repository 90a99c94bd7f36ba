//! The keyboard and the gamepad.

use glam::{Vec2, vec2};
use macroquad::input::{KeyCode, is_key_down, is_key_pressed};

const DEAD_ZONE: f32 = 0.2;

/// Up is +y.
#[derive(Clone, Copy, Default)]
pub struct Gamepad {
    pub stick: Vec2,
    /// Left, right, down and up.
    pub pad: [bool; 4],
    pub back: bool,
}

pub struct Controls {
    /// At most 1 long.
    pub steering: Vec2,
    pub quits: bool,
    pub toggles_pause: bool,
}

pub fn read(gamepad: Gamepad, is_typing: bool) -> Controls {
    use KeyCode::{A, Back, D, Down, Escape, Left, Right, S, Space, Up, W};
    let keys = [[Left, A], [Right, D], [Down, S], [Up, W]];
    use KeyCode::{LeftAlt, LeftControl, LeftSuper, RightAlt, RightControl, RightSuper};
    let modifiers = [
        LeftAlt,
        LeftControl,
        LeftSuper,
        RightAlt,
        RightControl,
        RightSuper,
    ];
    let is_typing = is_typing || modifiers.into_iter().any(is_key_down);
    // A tap can be over within one frame.
    let is_held = |key| !is_typing && (is_key_down(key) || is_key_pressed(key));
    let [left, right, down, up] =
        [0, 1, 2, 3].map(|i| f32::from(gamepad.pad[i] || keys[i].into_iter().any(is_held)));
    let tilt = (gamepad.stick.length() - DEAD_ZONE).max(0.0) / (1.0 - DEAD_ZONE);
    Controls {
        steering: (vec2(right - left, up - down) + gamepad.stick.normalize_or_zero() * tilt)
            .clamp_length_max(1.0),
        quits: gamepad.back || !is_typing && (is_key_pressed(Escape) || is_key_pressed(Back)),
        toggles_pause: !is_typing && is_key_pressed(Space),
    }
}
