#![expect(unsafe_code, reason = "the page's functions have to be declared")]

use crate::controls::Gamepad;
use crate::session::Session;
use crate::view::View;
use trueshot_scenes::{SCENES, Scene};

// These are in web/page.js. They only read the text that they are given.
#[link(wasm_import_module = "env")]
unsafe extern "C" {
    safe fn page_link_names(text: *const u8, length: usize) -> bool;
    safe fn page_set_link(text: *const u8, length: usize);
    safe fn page_copy(text: *const u8, length: usize);
    safe fn page_report(text: *const u8, length: usize);
    safe fn page_gamepad_axis(index: u32) -> f32;
    safe fn page_gamepad_button(index: u32) -> bool;
    safe fn page_close();
}

pub fn copy(text: &str) {
    page_copy(text.as_ptr(), text.len());
}

pub struct Platform {
    /// The scene that the address named when the last frame ended.
    linked: &'static str,
}

impl Platform {
    pub fn new() -> Self {
        Self { linked: "" }
    }

    pub fn window_opened(&self) {}

    /// The page decides.
    pub fn window_size(&self) -> [i32; 2] {
        [0, 0]
    }

    pub fn scene(&self) -> &'static Scene {
        SCENES
            .iter()
            .find(|scene| page_link_names(scene.name.as_ptr(), scene.name.len()))
            .unwrap_or(&SCENES[0])
    }

    pub fn frame_time(&self, measured: f32) -> f32 {
        measured
    }

    /// The numbers are those of the browser's standard layout.
    pub fn gamepad(&mut self) -> Gamepad {
        Gamepad {
            stick: glam::vec2(page_gamepad_axis(0), -page_gamepad_axis(1)),
            pad: [14, 15, 13, 12].map(|button| page_gamepad_button(button)),
            back: page_gamepad_button(8),
        }
    }

    /// Keeps the address and the scene in step. Returns whether to go on.
    pub fn end_frame(&mut self, session: &mut Session, view: &View) -> bool {
        if session.scene.name != self.linked {
            page_set_link(session.scene.name.as_ptr(), session.scene.name.len());
        } else if self.scene().name != self.linked {
            session.open(self.scene());
        }
        self.linked = session.scene.name;
        let report = super::report(session, view);
        page_report(report.as_ptr(), report.len());
        true
    }

    pub fn close(self) {
        page_close();
    }
}
