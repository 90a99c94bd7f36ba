//! The scene picker and the settings.

use super::style::PANEL;
use crate::code::LANGUAGES;
use crate::session::{self, Session, Work};
use crate::view::{Tool, palette};
use egui::{DragValue, Frame, Margin, RichText, Sense, Ui};
use std::cell::Cell;
use std::collections::HashMap;
use trueshot_scenes::{Knob, Layout, SCENES};

/// Below this width, the settings are behind a button and the scenes are in a list.
const ROOMY: f32 = 960.0;

#[derive(Default)]
pub struct Panel {
    pub tool: Tool,
    has_settings_open: bool,
    /// The work in the scenes that are not open.
    shelf: HashMap<&'static str, Work>,
    copied: String,
    /// The knob whose number was last typed wrongly.
    refused: Cell<Option<Knob>>,
}

impl Panel {
    pub fn show(&mut self, ui: &mut Ui, session: &mut Session) {
        let is_roomy = ui.available_width() >= ROOMY;
        let height = ui.available_height();
        let frame = Frame::new()
            .fill(PANEL)
            .inner_margin(Margin::symmetric(14, 10));
        egui::Panel::top("scenes").frame(frame).show(ui, |ui| {
            ui.horizontal_wrapped(|ui| {
                ui.label(
                    RichText::new("trueshot")
                        .size(20.0)
                        .color(palette::TRUESHOT),
                );
                ui.add_space(8.0);
                if is_roomy {
                    self.scenes(ui, session);
                } else {
                    let list =
                        egui::ComboBox::from_id_salt("scene").selected_text(session.scene.name);
                    list.height(height)
                        .show_ui(ui, |ui| self.scenes(ui, session));
                    ui.toggle_value(&mut self.has_settings_open, "Settings");
                }
            });
        });
        if !is_roomy && !self.has_settings_open {
            return;
        }
        let panel = if height > ui.available_width() {
            egui::Panel::bottom("below").exact_size(0.4 * height)
        } else {
            egui::Panel::right("beside").exact_size(290.0)
        };
        panel.resizable(false).frame(frame).show(ui, |ui| {
            egui::ScrollArea::vertical()
                .auto_shrink(false)
                .show(ui, |ui| {
                    self.export(ui, session);
                    playback(ui, session);
                    self.tools(ui, session);
                    knobs(ui, session, &self.refused);
                    overlays(ui, session);
                });
        });
    }

    fn scenes(&mut self, ui: &mut Ui, session: &mut Session) {
        for scene in SCENES {
            let is_open = scene.name == session.scene.name;
            if ui.selectable_label(is_open, scene.name).clicked() && !is_open {
                let work = self
                    .shelf
                    .remove(scene.name)
                    .unwrap_or_else(|| Work::new(scene));
                let left = std::mem::replace(session, Session::new(scene, work));
                self.shelf.insert(left.scene.name, left.work);
            }
        }
    }

    fn export(&mut self, ui: &mut Ui, session: &Session) {
        ui.horizontal(|ui| {
            ui.spacing_mut().button_padding.x = 4.0;
            ui.label("Copy");
            for language in LANGUAGES {
                let code = language.code(session.scene, &session.work.setup);
                let button = egui::Button::new(language.name).selected(code == self.copied);
                if ui
                    .add(button)
                    .on_hover_text(RichText::new(&code).monospace())
                    .clicked()
                {
                    macroquad::miniquad::window::clipboard_set(&code);
                    self.copied = code;
                }
            }
        });
    }

    fn tools(&mut self, ui: &mut Ui, session: &Session) {
        if let Layout::Walls(_) = session.scene.layout {
            heading(ui, "The pointer");
            ui.horizontal_wrapped(|ui| {
                ui.selectable_value(&mut self.tool, Tool::Move, "Move");
                ui.selectable_value(&mut self.tool, Tool::Draw, "Draw walls");
                ui.selectable_value(&mut self.tool, Tool::Erase, "Erase");
            });
        }
    }
}

fn heading(ui: &mut Ui, text: &str) {
    ui.add_space(8.0);
    ui.label(RichText::new(text).size(12.0).color(palette::DIM));
}

fn playback(ui: &mut Ui, session: &mut Session) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().button_padding.x = 4.0;
        let pause = egui::Button::new("Pause").selected(session.is_paused);
        session.is_paused ^= ui.add(pause).on_hover_text("Space").clicked();
        if ui.button("Step").clicked() {
            session.is_paused = true;
            session.tick();
        }
        if ui.button("Restart").clicked() {
            session.restart();
        }
        let watch = ui.add_enabled(session.player.is_some(), egui::Button::new("Watch"));
        if watch.on_hover_text("Back to the script").clicked() {
            session.watch();
        }
        if ui
            .button("Reset")
            .on_hover_text("Every setting, and the walls")
            .clicked()
        {
            session.work = Work::new(session.scene);
            session.restart();
        }
    });
}

fn knobs(ui: &mut Ui, session: &mut Session, refused: &Cell<Option<Knob>>) {
    let mut all: Vec<Knob> = session
        .scene
        .knobs
        .iter()
        .chain(&session::CLOCK)
        .copied()
        .collect();
    all.sort_by_key(|knob| (session::CLOCK.contains(knob), knob.is_trueshot_only));
    for group in all.chunk_by(|a, b| session::group(a) == session::group(b)) {
        heading(ui, session::group(&group[0]));
        for &knob in group {
            let mut value = *session.work.value(knob);
            ui.horizontal(|ui| row(ui, knob, &mut value, refused));
            if refused.get() == Some(knob) {
                let [low, high] = knob.range;
                ui.colored_label(
                    palette::NAIVE,
                    format!("Type a number from {low} to {high}."),
                );
            }
            session.tune(knob, value);
        }
    }
}

fn row(ui: &mut Ui, knob: Knob, value: &mut f32, refused: &Cell<Option<Knob>>) {
    let [low, high] = knob.range;
    let (area, _) = ui.allocate_exact_size(egui::vec2(90.0, 18.0), Sense::hover());
    let font = egui::FontId::proportional(13.0);
    ui.painter().text(
        area.left_center(),
        egui::Align2::LEFT_CENTER,
        knob.name,
        font,
        palette::TEXT,
    );
    ui.spacing_mut().slider_width = (ui.available_width() - 84.0).max(40.0);
    let slider = egui::Slider::new(value, low..=high)
        .show_value(false)
        .clamping(egui::SliderClamping::Edits);
    let slider = ui.add(slider.max_decimals(knob.decimals()));
    let gap = if knob.unit.starts_with(['°', '/', '×']) {
        ""
    } else {
        " "
    };
    let number = DragValue::new(value)
        .speed(0)
        .update_while_editing(false)
        .suffix(format!("{gap}{}", knob.unit))
        .custom_formatter(|number, _| (number as f32).to_string())
        .custom_parser(|text| {
            let parsed = parse(text, knob);
            refused.set(parsed.is_none().then_some(knob));
            parsed.map(f64::from)
        });
    // So that Tab goes from one number to the next.
    if slider.has_focus() {
        let id = ui.next_auto_id();
        ui.memory_mut(|memory| memory.request_focus(id));
    }
    let id = ui.add(number).id;
    // Or egui would take what was typed, a frame later.
    if ui.input(|input| input.key_pressed(egui::Key::Escape)) {
        ui.data_mut(|data| data.remove_temp::<String>(id));
    }
}

/// A comma parts a count's thousands, and is any other number's decimal point.
fn parse(text: &str, knob: Knob) -> Option<f32> {
    let number: f32 = text
        .trim()
        .replace(',', if knob.is_count() { "" } else { "." })
        .parse()
        .ok()?;
    let fits = (knob.range[0]..=knob.range[1]).contains(&number);
    (fits && (!knob.is_count() || number.fract() == 0.0)).then_some(number)
}

fn overlays(ui: &mut Ui, session: &mut Session) {
    if !session.scene.overlays.is_empty() {
        heading(ui, "Overlays");
    }
    for &overlay in session.scene.overlays {
        let hidden = &mut session.work.hidden;
        let mut is_shown = !hidden.contains(&overlay);
        ui.checkbox(&mut is_shown, overlay.name());
        hidden.retain(|&other| other != overlay);
        hidden.extend((!is_shown).then_some(overlay));
    }
}
