//! Artillery in 3D, where Rapier moves the shells and the tanks.

mod aiming;
mod bot;
mod draw;
mod physics;
mod rules;

use macroquad::prelude::*;
use rules::{Artillery, Input};
use trueshot_games::{App, mouse};

fn main() {
    App {
        title: "Artillery",
        instructions: "Click: pick a tank   Space: fire (it hits once the arc is mint)",
        read_input,
        draw: draw::draw,
        bot: bot::bot,
        screenshot_after: 13.0,
    }
    .run();
}

fn read_input(game: &Artillery, input: &mut Input) {
    input.fire = is_key_down(KeyCode::Space);
    if is_mouse_button_pressed(MouseButton::Left) {
        let gap = |body| draw::on_screen(game.world.position(body)).distance(mouse()) as u32;
        input.pick = game.tanks.iter().copied().min_by_key(|&tank| gap(tank));
    }
}
