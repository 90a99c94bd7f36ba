use crate::view::palette::{BACKGROUND, GRID, RAISED, STEEL, TEXT, TRUESHOT};
use egui::Color32;

pub const PANEL: Color32 = Color32::from_rgb(16, 23, 41);

pub fn apply(context: &egui::Context) {
    context.set_theme(egui::Theme::Dark);
    context.global_style_mut(|style| {
        style.spacing.button_padding = egui::vec2(8.0, 4.0);
        style.spacing.interact_size.y = 23.0;
        style.spacing.item_spacing = egui::vec2(6.0, 5.0);
        style.interaction.selectable_labels = false;
        let visuals = &mut style.visuals;
        visuals.window_fill = PANEL;
        visuals.extreme_bg_color = BACKGROUND;
        visuals.slider_trailing_fill = true;
        visuals.selection.bg_fill = RAISED.lerp_to_gamma(TRUESHOT, 0.3);
        visuals.selection.stroke.color = Color32::WHITE;
        let widgets = &mut visuals.widgets;
        widgets.noninteractive.bg_stroke.color = GRID;
        let looks = [
            &mut widgets.noninteractive,
            &mut widgets.inactive,
            &mut widgets.hovered,
            &mut widgets.active,
            &mut widgets.open,
        ];
        for (look, light) in looks.into_iter().zip([0.0, 0.0, 0.25, 0.4, 0.25]) {
            let fill = RAISED.lerp_to_gamma(STEEL, light);
            look.bg_fill = fill;
            look.weak_bg_fill = fill;
            look.fg_stroke.color = TEXT;
            look.corner_radius = 5.into();
        }
    });
}
