//! A rolling sea, and its light.

use super::art::Brush;
use super::canvas;
use super::palette::{ARENA, Colour};
use glam::{Vec2, Vec3, vec3};

pub const SEA_LEVEL: f32 = -0.6;
const SUN: Vec3 = vec3(-0.45, 0.75, 0.48);
const WATER: Colour = Colour(0x0c244aff);
const CREST: Colour = Colour(0x1a487aff);
const HAZE: Colour = Colour(0x243660ff);

/// A face's colour in the sun, lost in the haze far away.
pub fn lit(colour: Colour, normal: Vec3, at: Vec3) -> Colour {
    let sunlit = ARENA.mixed(colour, 0.6 + 0.4 * normal.normalize_or_zero().dot(SUN));
    sunlit.mixed(HAZE, ((-at.z - 130.0) / 330.0).clamp(0.0, 1.0))
}

impl Brush<'_> {
    pub fn sea(&self) {
        let (time, size) = (self.session.clock, self.lens.size);
        let at = |column: i32, row: i32| {
            // The cells widen with distance, to fill the view.
            let z = 44.0 - 5.2 * row as f32 - 0.76 * (row * row) as f32;
            let x = 40.0 + (column as f32 + 0.5 * (row % 2) as f32) * (9.0 + 0.1 * (44.0 - z));
            let wave = (0.31 * x + 1.3 * time).sin() * (0.27 * z + 0.9 * time + 0.11 * x).cos();
            vec3(x, SEA_LEVEL + 0.9 * wave, z)
        };
        // This shows in the seams between the waves.
        canvas::rectangle(Vec2::ZERO, size, WATER.mixed(CREST, 0.3));
        canvas::rectangle(
            Vec2::ZERO,
            size.with_y(self.lens.project(at(0, 23)).y),
            HAZE,
        );
        for (column, row) in (-16..16).flat_map(|column| (0..24).map(move |row| (column, row))) {
            let [a, b, c, d] =
                [(0, 0), (1, 0), (1, 1), (0, 1)].map(|(x, z)| at(column + x, row + z));
            let halves = if row % 2 == 0 {
                [[a, b, d], [b, c, d]]
            } else {
                [[a, b, c], [a, c, d]]
            };
            for [a, b, c] in halves {
                let [p, q, r] = [a, b, c].map(|it| self.lens.project(it));
                if p.max(q).max(r).min_element() > 0.0 && p.min(q).min(r).cmplt(size).all() {
                    let colour = WATER.mixed(CREST, (a.y + b.y + c.y + 4.5) / 5.4);
                    canvas::polygon(&[p, q, r], lit(colour, (b - a).cross(c - a), a));
                }
            }
        }
    }
}
