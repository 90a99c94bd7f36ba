//! Trails and bursts.

use super::art::Brush;
use super::canvas;
use super::palette::{DIM, FLASH, YOU};
use crate::session::{AFTERGLOW, Ending};
use glam::{Vec2, Vec3, vec2};
use trueshot_scenes::Ink;

/// A trail fades in this many steps at most.
const PIECES: f32 = 12.0;

impl Brush<'_> {
    /// The newest `length` pixels of a path, fading toward its tail. Returns its head.
    pub fn trail(&self, path: &[Vec3], length: f32, strength: f32) -> Vec2 {
        let size = self.session.scene.dot_size;
        let mut points = path.iter().rev().map(|&point| self.lens.project(point));
        let head = points.next().unwrap_or_default();
        let (mut piece, mut share, mut left) = (vec![head], 0.0, 1.0);
        let mut points = points.peekable();
        while let Some(point) = points.next().filter(|_| left > 0.0 && strength > 0.0) {
            let last = piece[piece.len() - 1];
            let step = point.distance(last) / (length * size);
            piece.push(last.lerp(point, ((left - share) / step).min(1.0)));
            share += step;
            if share * PIECES * size > 1.0 || share >= left || points.peek().is_none() {
                canvas::line(
                    &piece,
                    (0.8 + 1.6 * left) * size.sqrt(),
                    self.tint.faded(strength * left),
                );
                (piece, share, left) = (vec![point], 0.0, left - share);
            }
        }
        head
    }

    pub fn ending(&self, ending: &Ending) {
        let size = self.session.scene.dot_size;
        let left = 1.0 - ending.age / AFTERGLOW;
        // A flash of light has only its two ends, and leaves no trail.
        let strength = if ending.stroke.points.len() > 2 {
            0.45 * left * left * size
        } else {
            0.0
        };
        let place = self.trail(&ending.stroke.points, 260.0, strength);
        if ending.stroke.ink != Ink::Hit {
            for arm in [vec2(3.5, 3.5), vec2(3.5, -3.5)] {
                canvas::line(
                    &[place - arm * size, place + arm * size],
                    1.3,
                    DIM.faded(left),
                );
            }
            return;
        }
        let fade = left.powi(3);
        let spread = (1.0 - left.powi(4)) * size * size.sqrt();
        canvas::glow(place, 26.0 * size * size.sqrt(), YOU.faded(fade));
        canvas::ring(place, 22.0 * spread, 1.5 * size, FLASH.faded(fade));
        // Any number that stays the same will do to make each burst its own.
        let twist = ending
            .stroke
            .points
            .last()
            .map_or(0.0, |point| point.element_sum() * 37.0);
        for spark in (0..if size < 0.6 { 0 } else { 9 }).map(|i| i as f32) {
            let reach = Vec2::from_angle(twist + spark * 2.4) * (20.0 + 2.2 * spark) * spread;
            canvas::line(
                &[place + reach * (1.0 - 0.3 * left), place + reach],
                1.5,
                YOU.faded(left * left),
            );
        }
    }
}
