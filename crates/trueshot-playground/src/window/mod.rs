//! The host on a desktop.

mod controls;
mod events;
mod panel;
mod stage;
mod style;

use crate::code::LANGUAGES;
use crate::player::Intent;
use crate::report::report;
use crate::session::{Session, Work};
use crate::view::View;
use clap::Parser;
use clap::builder::{PossibleValue, PossibleValuesParser};
use controls::Gamepad;
use egui::{Context, Event, Rect, Ui};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::exit;
use trueshot_scenes::{SCENES, Scene};

/// Play against the usual aiming recipes and trueshot, side by side.
///
/// Arrow keys, WASD, the mouse or a gamepad make you the target. Space pauses, and Esc quits.
#[derive(Parser)]
#[command(version)]
struct Options {
    /// The scene to start in
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = scene_names())]
    scene: Option<String>,
    /// Exit after this many frames, each counted as 1/60 s
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    frames: Option<u32>,
    /// Save the last frame as a PNG. Without --frames, that is frame 120
    #[arg(long, value_name = "FILE")]
    screenshot: Option<PathBuf>,
    /// The window's size
    #[arg(long, num_args = 2, value_names = ["WIDTH", "HEIGHT"], default_values_t = [1440, 720])]
    #[arg(value_parser = clap::value_parser!(i32).range(240..=8192))]
    size: Vec<i32>,
    /// Print the scene's state on each frame, for tests
    #[arg(long, hide = true)]
    report: bool,
    /// Write what each scene copies, in each language, and exit, for tests
    #[arg(long, hide = true, value_name = "FOLDER")]
    write_code: Option<PathBuf>,
}

fn scene_names() -> PossibleValuesParser {
    SCENES
        .iter()
        .map(|scene| PossibleValue::new(scene.name).help(scene.about()))
        .into()
}

pub struct Host {
    options: Options,
    panel: panel::Panel,
    events: events::Events,
    #[cfg(any(feature = "gamepad", windows, target_os = "macos"))]
    gamepads: Option<gilrs::Gilrs>,
}

impl Host {
    pub fn new() -> Self {
        let mut options = Options::parse();
        if let Some(folder) = &options.write_code {
            write_code(folder).unwrap_or_else(|error| fail(folder, &error));
            exit(0);
        }
        options.frames = options.frames.or(options.screenshot.as_ref().map(|_| 120));
        // The window library panics if it has no display or no OpenGL.
        std::panic::set_hook(Box::new(|panic| {
            eprintln!(
                "There is no display to open a window on ({}).",
                panic.payload_as_str().unwrap_or("no reason given")
            );
            eprintln!(
                "`trueshot demo` plays the same scenes without one: cargo run --release -- demo --svg demo.svg"
            );
            exit(1);
        }));
        Self {
            options,
            panel: panel::Panel::default(),
            events: events::Events::default(),
            #[cfg(any(feature = "gamepad", windows, target_os = "macos"))]
            gamepads: gilrs::Gilrs::new().ok(),
        }
    }

    pub fn window_size(&self) -> [i32; 2] {
        [self.options.size[0], self.options.size[1]]
    }

    pub fn open(&mut self, context: &Context) -> Session {
        drop(std::panic::take_hook());
        style::apply(context);
        self.events.subscribe();
        let named = self.options.scene.as_deref().and_then(Scene::named);
        let scene = named.unwrap_or(&SCENES[0]);
        Session::new(scene, Work::new(scene))
    }

    /// Plays on, and gives the input for the controls. `None` to quit.
    pub fn begin_frame(
        &mut self,
        context: &Context,
        session: &mut Session,
        _: &mut View,
    ) -> Option<Vec<Event>> {
        // Then the keys are the field's or the list's.
        let is_busy = context.egui_wants_keyboard_input() || egui::Popup::is_any_open(context);
        let controls = controls::read(self.gamepad(), is_busy);
        session.is_paused ^= controls.toggles_pause;
        session.intend(Intent::Steer(controls.steering));
        let measured = macroquad::time::get_frame_time();
        session.advance(self.options.frames.map_or(measured, |_| 1.0 / 60.0));
        (!controls.quits).then(|| self.events.take(context, is_busy))
    }

    /// Returns where the arenas go.
    pub fn show(&mut self, ui: &mut Ui, session: &mut Session, view: &mut View) -> [Rect; 2] {
        self.panel.show(ui, session);
        stage::show(ui, session, view, self.panel.tool)
    }

    #[cfg(not(any(feature = "gamepad", windows, target_os = "macos")))]
    fn gamepad(&mut self) -> Gamepad {
        Gamepad::default()
    }

    /// All of them, added together.
    #[cfg(any(feature = "gamepad", windows, target_os = "macos"))]
    fn gamepad(&mut self) -> Gamepad {
        use gilrs::{Axis, Button};
        let Some(all) = &mut self.gamepads else {
            return Gamepad::default();
        };
        while all.next_event().is_some() {}
        let is_held = |button| all.gamepads().any(|(_, pad)| pad.is_pressed(button));
        let tilt = |axis| all.gamepads().map(|(_, pad)| pad.value(axis)).sum();
        Gamepad {
            stick: [Axis::LeftStickX, Axis::LeftStickY].map(tilt).into(),
            pad: [
                Button::DPadLeft,
                Button::DPadRight,
                Button::DPadDown,
                Button::DPadUp,
            ]
            .map(is_held),
            back: is_held(Button::Select),
        }
    }

    /// Returns whether to go on.
    pub fn end_frame(&mut self, session: &Session, view: &View) -> bool {
        if self.options.report && writeln!(std::io::stdout(), "{}", report(session, view)).is_err()
        {
            return false;
        }
        self.options.frames = self.options.frames.map(|left| left - 1);
        if let (Some(0), Some(path)) = (self.options.frames, &self.options.screenshot)
            && let Err(error) = save_screen(path)
        {
            fail(path, &error);
        }
        self.options.frames != Some(0)
    }
}

fn fail(path: &Path, error: &dyn std::error::Error) -> ! {
    eprintln!("cannot write {}: {error}", path.display());
    exit(1)
}

fn write_code(folder: &Path) -> std::io::Result<()> {
    for scene in SCENES {
        for language in LANGUAGES {
            let path = folder.join(scene.name).with_extension(language.extension);
            std::fs::write(path, language.code(scene, &Work::new(scene).setup))?;
        }
    }
    Ok(())
}

fn save_screen(path: &Path) -> Result<(), png::EncodingError> {
    let screen = macroquad::texture::get_screen_data();
    let rows = screen.bytes.chunks(4 * screen.width()).rev();
    let pixels: Vec<u8> = rows
        .flat_map(|row| row.chunks(4).flat_map(|pixel| &pixel[..3]))
        .copied()
        .collect();
    let mut encoder = png::Encoder::new(
        std::fs::File::create(path)?,
        screen.width.into(),
        screen.height.into(),
    );
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_compression(png::Compression::Best);
    encoder.write_header()?.write_image_data(&pixels)
}
