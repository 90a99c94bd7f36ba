//! Things that are too many to draw with any detail.

use super::art::Brush;
use super::canvas;
use super::palette::{FLASH, STEEL, TARGET};
use glam::{Vec2, vec2};
use trueshot::MissileStatus;
use trueshot_scenes::Crowd;

impl Brush<'_> {
    pub fn crowd(&self, crowd: Crowd, places: &[Vec2], radius: f32) {
        let (colour, scale) = match crowd {
            Crowd::Towers => (self.tint, 3.0),
            Crowd::Friends => (STEEL, 2.0),
            Crowd::Targets => (TARGET, 2.0),
            Crowd::Shots => (FLASH, 1.0),
        };
        canvas::squares(
            &self.on_canvas(places),
            self.lens.length(radius * scale).max(0.7),
            colour,
        );
    }

    /// Each missile adds a little light to a picture.
    pub fn swarm(&self, x: &[f32], y: &[f32], statuses: &[MissileStatus]) {
        let [width, height] = self.lens.size.to_array().map(|length| length as usize);
        let origin = self.lens.flat(Vec2::ZERO);
        let zoom = self.lens.flat(Vec2::ONE) - origin;
        let mut counts = vec![0u8; width * height];
        for row in (0..x.len()).filter(|&row| statuses[row] == MissileStatus::Flying) {
            let place = origin + zoom * vec2(x[row], y[row]);
            if place.min_element() >= 0.0
                && (place.x as usize) < width
                && (place.y as usize) < height
            {
                let count = &mut counts[place.y as usize * width + place.x as usize];
                *count = count.saturating_add(1);
            }
        }
        // In a thin swarm, each one is brighter.
        let each = (30_000.0 / x.len() as f32).clamp(0.2, 2.0);
        let shades: [[u8; 4]; 256] = std::array::from_fn(|count| {
            let light = |rate: f32| 1.0 - (-rate * each * count as f32).exp();
            self.tint
                .mixed(FLASH, light(0.12))
                .faded(light(1.0))
                .0
                .to_be_bytes()
        });
        let pixels: Vec<_> = counts
            .into_iter()
            .map(|count| shades[usize::from(count)])
            .collect();
        canvas::image(&pixels, width);
    }
}
