//! A top-down shooter: enemies that aim fairly, and rockets that find their way among walls.

mod aiming;
mod arena;
mod bot;
mod draw;
mod rules;

use macroquad::prelude::*;
use rules::{Input, Shooter};
use trueshot_games::{App, mouse};

fn main() {
    App {
        title: "Shooter",
        instructions: "WASD: move   Left button: fire   Right button: seeker rocket",
        read_input,
        draw: draw::draw,
        bot: bot::bot,
        screenshot_after: 9.0,
    }
    .run();
}

fn read_input(_: &Shooter, input: &mut Input) {
    let axis = |less, more| f32::from(is_key_down(more)) - f32::from(is_key_down(less));
    *input = Input {
        movement: vec2(axis(KeyCode::A, KeyCode::D), axis(KeyCode::W, KeyCode::S)),
        cursor: mouse(),
        fire: is_mouse_button_down(MouseButton::Left),
        launch: is_mouse_button_down(MouseButton::Right),
    };
}
