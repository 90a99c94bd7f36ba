//! Drawing on one of the page's canvases, in CSS pixels from its top left. The other half is `web/canvas.js`.
#![expect(unsafe_code, reason = "the page's functions have to be declared")]

use super::palette::{CLEAR, Colour};
use glam::Vec2;

#[link(wasm_import_module = "canvas")]
unsafe extern "C" {
    pub safe fn begin(side: usize);
    #[link_name = "path"]
    safe fn draw_path(
        points: *const Vec2,
        count: usize,
        fill: u32,
        stroke: u32,
        width: f32,
        dash: f32,
    );
    #[link_name = "circle"]
    safe fn draw_circle(x: f32, y: f32, radius: f32, fill: u32, stroke: u32, width: f32);
    #[link_name = "glow"]
    safe fn draw_glow(x: f32, y: f32, radius: f32, colour: u32);
    #[link_name = "squares"]
    safe fn draw_squares(middles: *const Vec2, count: usize, size: f32, colour: u32);
    #[link_name = "text"]
    safe fn draw_text(text: *const u8, length: usize, x: f32, y: f32, size: f32, colour: u32);
    #[link_name = "image"]
    safe fn draw_image(pixels: *const [u8; 4], width: usize, height: usize);
}

pub fn line(points: &[Vec2], width: f32, colour: Colour) {
    dashes(points, width, colour, 0.0);
}

pub fn dashes(points: &[Vec2], width: f32, colour: Colour, dash: f32) {
    draw_path(
        points.as_ptr(),
        points.len(),
        CLEAR.0,
        colour.0,
        width,
        dash,
    );
}

pub fn polygon(corners: &[Vec2], colour: Colour) {
    draw_path(corners.as_ptr(), corners.len(), colour.0, CLEAR.0, 0.0, 0.0);
}

pub fn rectangle(low: Vec2, high: Vec2, colour: Colour) {
    polygon(&[low, low.with_x(high.x), high, low.with_y(high.y)], colour);
}

pub fn disc(at: Vec2, radius: f32, colour: Colour) {
    draw_circle(at.x, at.y, radius, colour.0, CLEAR.0, 0.0);
}

pub fn ring(at: Vec2, radius: f32, width: f32, colour: Colour) {
    draw_circle(at.x, at.y, radius, CLEAR.0, colour.0, width);
}

/// Light that fades toward its rim, and adds up with other light.
pub fn glow(at: Vec2, radius: f32, colour: Colour) {
    draw_glow(at.x, at.y, radius, colour.0);
}

pub fn squares(middles: &[Vec2], size: f32, colour: Colour) {
    draw_squares(middles.as_ptr(), middles.len(), size, colour.0);
}

/// `at` is the middle of its baseline.
pub fn text(text: &str, at: Vec2, size: f32, colour: Colour) {
    draw_text(text.as_ptr(), text.len(), at.x, at.y, size, colour.0);
}

/// Rows of pixels, laid over the whole canvas.
pub fn image(pixels: &[[u8; 4]], width: usize) {
    draw_image(pixels.as_ptr(), width, pixels.len() / width);
}
