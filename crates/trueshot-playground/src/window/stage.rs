//! The words around the arenas.

use crate::session::Session;
use crate::view::{Tool, View, palette};
use egui::{CentralPanel, Frame, Label, Rect, RichText, Sense, Ui, UiBuilder, vec2};

const GAP: f32 = 12.0;
const HEADER: f32 = 48.0;

/// Returns where the arenas go.
pub fn show(ui: &mut Ui, session: &mut Session, view: &mut View, tool: Tool) -> [Rect; 2] {
    let panel = CentralPanel::default().frame(Frame::new().inner_margin(GAP));
    let shown = panel.show(ui, |ui| {
        introduce(ui, session);
        let halves = split(ui.available_rect_before_wrap(), session);
        [0, 1].map(|side| {
            let (top, area) = halves[side].split_top_bottom_at_y(halves[side].top() + HEADER);
            header(ui, top, side, session);
            let response = ui.interact(area, ui.id().with(side), Sense::DRAG);
            if let Some(pointer) = response.interact_pointer_pos() {
                if response.drag_started() {
                    view.press(side, tool);
                }
                view.point(pointer, session);
            }
            if response.drag_stopped() {
                view.release();
            }
            area
        })
    });
    shown.inner
}

fn introduce(ui: &mut Ui, session: &Session) {
    let size = if ui.available_width() > 600.0 {
        19.0
    } else {
        15.0
    };
    ui.label(RichText::new(session.scene.describe(&session.work.setup)).size(size));
    match session.error {
        Some(error) => ui.colored_label(palette::NAIVE, format!("trueshot refused: {error}")),
        None => ui.label(
            RichText::new(format!("Try: {}", session.scene.hint))
                .size(14.0)
                .color(palette::YOU),
        ),
    };
    if ui.available_height() > 380.0 {
        let help = match session.player {
            None => "Be the target: arrow keys, WASD, a click or a gamepad.",
            Some(_) => "You are the target, on both sides. Space pauses, and Esc quits.",
        };
        ui.colored_label(palette::DIM, help);
    }
    ui.add_space(4.0);
}

/// Side by side or one above the other, whichever shows the scene larger.
fn split(room: Rect, session: &Session) -> [Rect; 2] {
    let view = session.scene.view[1] - session.scene.view[0];
    let zoom = |size: egui::Vec2| (size.x / view.x).min((size.y - HEADER) / view.y);
    let sizes = [
        vec2((room.width() - GAP) / 2.0, room.height()),
        vec2(room.width(), (room.height() - GAP) / 2.0),
    ];
    let size = if zoom(sizes[1]) > 1.15 * zoom(sizes[0]) {
        sizes[1]
    } else {
        sizes[0]
    };
    [
        Rect::from_min_size(room.min, size),
        Rect::from_min_size(room.max - size, size),
    ]
}

fn header(ui: &mut Ui, area: Rect, index: usize, session: &Session) {
    let side = &session.sides[index];
    let (name, method) = [
        ("Usual code", session.scene.naive),
        ("trueshot", session.scene.trueshot),
    ][index];
    let tint = palette::of(side.recipe);
    let mut lines = ui.new_child(UiBuilder::new().max_rect(area));
    lines.spacing_mut().item_spacing.y = 2.0;
    let title = RichText::new(format!("{name}: {}", session.score(index))).size(17.0);
    lines.add(Label::new(title.color(tint)).truncate());
    lines.add(Label::new(RichText::new(method).color(palette::DIM)).truncate());
    let bar = area.with_min_y(area.bottom() - 3.0);
    ui.painter().rect_filled(bar, 0.0, palette::RAISED);
    ui.painter().rect_filled(
        bar.with_max_x(bar.left() + bar.width() * side.share()),
        0.0,
        tint,
    );
}
