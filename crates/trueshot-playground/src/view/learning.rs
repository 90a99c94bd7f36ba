//! What a learner is thinking.

use super::art::Brush;
use super::canvas;
use super::palette::{DIM, RAISED, TEXT};
use glam::{Vec2, vec2};

impl Brush<'_> {
    /// The likelier, the brighter. Where many end together, their glows add up.
    pub fn future(&self, chance: f32, path: &[Vec2]) {
        let points = self.on_canvas(path);
        let shade = |light: f32| self.tint.faded(light.min(0.9));
        if let Some(&end) = points.last() {
            canvas::glow(end, self.lens.length(2.2), shade(2.5 * chance));
        }
        canvas::line(&points, 1.5, shade(2.0 * chance.sqrt()));
    }

    /// Its chance beside its aim, and in a corner, a bar for the chance of each of its last shots.
    pub fn guess(&self, point: Vec2, chance: f32, history: &[f32]) {
        let below = self.lens.flat(point) + vec2(0.0, 32.0);
        canvas::text(&format!("{:.0}% sure", 100.0 * chance), below, 14.0, TEXT);

        let size = (self.lens.size * vec2(0.36, 0.14)).min(vec2(180.0, 48.0));
        let corner = self.lens.size - size - 8.0;
        let step = size.x / history.len().max(30) as f32;
        canvas::rectangle(corner, corner + size, RAISED.faded(0.6));
        for (i, chance) in history.iter().enumerate() {
            let foot = corner + vec2(step * i as f32, size.y);
            canvas::rectangle(foot, foot + vec2(0.7 * step, -size.y * chance), self.tint);
        }
        canvas::text(
            "each shot's chance",
            corner + vec2(size.x / 2.0, -5.0),
            12.0,
            DIM,
        );
    }
}
