//! What a learner is thinking.

use super::art::Brush;
use super::palette::{DIM, RAISED, TEXT};
use egui::{Align2, FontId, Pos2, Rect, vec2};
use glam::Vec2;

impl Brush<'_> {
    /// The likelier, the brighter. Where many end together, their glows add up.
    pub fn future(&self, chance: f32, path: &[Vec2]) {
        let points: Vec<Pos2> = path.iter().map(|&point| self.lens.flat(point)).collect();
        let shade = |light: f32| self.tint.gamma_multiply(light.min(0.9));
        if let Some(&end) = points.last() {
            self.glow(end, self.length(2.2), shade(2.5 * chance));
        }
        self.painter.line(points, (1.5, shade(2.0 * chance.sqrt())));
    }

    /// Its chance beside its aim, and in a corner, a bar for the chance of each of its last shots.
    pub fn guess(&self, point: Vec2, chance: f32, history: &[f32]) {
        let area = self.lens.area;
        let text = format!("{:.0}% sure", 100.0 * chance);
        let below = self.lens.flat(point) + vec2(0.0, 20.0);
        self.painter.text(
            below,
            Align2::CENTER_TOP,
            text,
            FontId::proportional(14.0),
            TEXT,
        );

        let size = vec2(0.36 * area.width(), 0.14 * area.height()).min(vec2(180.0, 48.0));
        let chart = Rect::from_min_size(area.max - size - vec2(8.0, 8.0), size);
        let step = size.x / history.len().max(30) as f32;
        self.painter
            .rect_filled(chart, 2.0, RAISED.gamma_multiply(0.6));
        for (i, chance) in history.iter().enumerate() {
            let foot = chart.left_bottom() + vec2(step * (i as f32 + 0.5), 0.0);
            self.painter.line_segment(
                [foot, foot - vec2(0.0, size.y * chance)],
                (0.7 * step, self.tint),
            );
        }
        let corner = chart.right_top() - vec2(0.0, 2.0);
        self.painter.text(
            corner,
            Align2::RIGHT_BOTTOM,
            "each shot's chance",
            FontId::proportional(12.0),
            DIM,
        );
    }
}
