//! The window's input, as egui takes it.

use egui::{Context, Event, Key, Modifiers, PointerButton, Pos2};
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::input::{
    KeyCode, MouseButton, is_mouse_button_down, is_mouse_button_pressed, mouse_position,
    mouse_wheel,
};
use macroquad::miniquad::{EventHandler, KeyMods};
use std::collections::VecDeque;

/// What is needed to edit a number, and to go on to the next.
const KEYS: [(KeyCode, Key); 7] = [
    (KeyCode::Backspace, Key::Backspace),
    (KeyCode::Delete, Key::Delete),
    (KeyCode::Enter, Key::Enter),
    (KeyCode::Escape, Key::Escape),
    (KeyCode::Left, Key::ArrowLeft),
    (KeyCode::Right, Key::ArrowRight),
    (KeyCode::Tab, Key::Tab),
];

#[derive(Default)]
pub struct Events {
    subscriber: usize,
    /// Played one to a frame, so that text after a Tab goes to the next field.
    typed: VecDeque<Event>,
}

impl Events {
    pub fn subscribe(&mut self) {
        self.subscriber = register_input_subscriber();
    }

    /// Unless a field or a list is busy, the keys are for steering.
    pub fn take(&mut self, context: &Context, is_busy: bool) -> Vec<Event> {
        repeat_all_miniquad_input(self, self.subscriber);
        if !is_busy {
            self.typed.clear();
        }
        let pos = Pos2::from(mouse_position());
        let modifiers = Modifiers::NONE;
        let mut events = vec![Event::PointerMoved(pos)];
        events.extend(self.typed.pop_front());
        // A tap that is over within one frame is spread over two, or it would go unnoticed.
        let pressed =
            is_mouse_button_down(MouseButton::Left) || is_mouse_button_pressed(MouseButton::Left);
        if pressed != context.input(|input| input.pointer.primary_down()) {
            events.push(Event::PointerButton {
                pos,
                button: PointerButton::Primary,
                pressed,
                modifiers,
            });
        }
        // Each platform has its own size of notch.
        if mouse_wheel().1 != 0.0 {
            events.push(Event::MouseWheel {
                unit: egui::MouseWheelUnit::Line,
                delta: egui::vec2(0.0, mouse_wheel().1.signum()),
                phase: egui::TouchPhase::Move,
                modifiers,
            });
        }
        events
    }

    fn key(&mut self, code: KeyCode, pressed: bool) {
        let known = KEYS.into_iter().find(|&(known, _)| known == code);
        self.typed.extend(known.map(|(_, key)| Event::Key {
            key,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers: Modifiers::NONE,
        }));
    }
}

impl EventHandler for Events {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn char_event(&mut self, letter: char, _: KeyMods, _: bool) {
        self.typed.extend(
            letter
                .is_ascii_graphic()
                .then(|| Event::Text(letter.into())),
        );
    }

    fn key_down_event(&mut self, code: KeyCode, _: KeyMods, _: bool) {
        self.key(code, true);
    }

    fn key_up_event(&mut self, code: KeyCode, _: KeyMods) {
        self.key(code, false);
    }
}
