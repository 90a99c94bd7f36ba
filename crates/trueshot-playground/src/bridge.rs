//! Runs egui on macroquad: input in, triangles out.

use egui::epaint::{ImageData, ImageDelta, Primitive};
use egui::{Event, FullOutput, Pos2, RawInput, Rect, TextureId};
use macroquad::miniquad::{BlendFactor, BlendState, BlendValue, Equation};
use macroquad::prelude::*;
use std::collections::HashMap;

pub const MAX_VERTICES: usize = 60_000;
pub const MAX_INDICES: usize = 180_000;

const VERTEX_SHADER: &str = "#version 100
attribute vec3 position; attribute vec2 texcoord; attribute vec4 color0;
uniform mat4 Projection;
varying mediump vec2 place; varying lowp vec4 tint;
void main() { place = texcoord; tint = color0 / 255.0; gl_Position = Projection * vec4(position, 1.0); }";
const FRAGMENT_SHADER: &str = "#version 100
uniform sampler2D Texture;
varying mediump vec2 place; varying lowp vec4 tint;
void main() { gl_FragColor = texture2D(Texture, place) * tint; }";

pub struct Bridge {
    pub context: egui::Context,
    /// egui's colours have their alpha multiplied in already.
    premultiplied: Material,
    textures: HashMap<TextureId, Texture2D>,
}

impl Bridge {
    pub fn new() -> Self {
        let rest = BlendFactor::OneMinusValue(BlendValue::SourceAlpha);
        let color_blend = Some(BlendState::new(Equation::Add, BlendFactor::One, rest));
        let premultiplied = load_material(
            ShaderSource::Glsl {
                vertex: VERTEX_SHADER,
                fragment: FRAGMENT_SHADER,
            },
            MaterialParams {
                pipeline_params: PipelineParams {
                    color_blend,
                    ..Default::default()
                },
                ..Default::default()
            },
        );
        let context = egui::Context::default();
        // When frames are slow, even a quick click seems to take a long time.
        context.options_mut(|options| options.input_options.max_click_duration = f64::INFINITY);
        Self {
            context,
            premultiplied: premultiplied.expect("the shaders are plain GLSL 100"),
            textures: HashMap::new(),
        }
    }

    pub fn run(&self, events: Vec<Event>, ui: impl FnMut(&mut egui::Ui)) -> FullOutput {
        let mut input = RawInput {
            screen_rect: Some(Rect::from_min_size(
                Pos2::ZERO,
                egui::vec2(screen_width(), screen_height()),
            )),
            time: Some(get_time()),
            events,
            ..Default::default()
        };
        input
            .viewports
            .entry(input.viewport_id)
            .or_default()
            .native_pixels_per_point = Some(screen_dpi_scale());
        self.context.run_ui(input, ui)
    }

    pub fn paint(&mut self, output: FullOutput) {
        output
            .textures_delta
            .set
            .into_iter()
            .for_each(|(id, delta)| self.upload(id, &delta));
        gl_use_material(&self.premultiplied);
        let mut clip = Rect::NOTHING;
        for clipped in self
            .context
            .tessellate(output.shapes, output.pixels_per_point)
        {
            let Primitive::Mesh(mesh) = clipped.primitive else {
                continue;
            };
            if clipped.clip_rect != clip {
                clip = clipped.clip_rect;
                set_camera(&camera_for(clip));
            }
            self.draw(mesh);
        }
        gl_use_default_material();
        set_default_camera();
        output
            .textures_delta
            .free
            .iter()
            .for_each(|id| drop(self.textures.remove(id)));
    }

    fn upload(&mut self, id: TextureId, delta: &ImageDelta) {
        let ImageData::Color(pixels) = &delta.image;
        let [width, height] = pixels.size.map(|length| length as u16);
        let image = Image {
            width,
            height,
            bytes: pixels
                .pixels
                .iter()
                .flat_map(|pixel| pixel.to_array())
                .collect(),
        };
        match (self.textures.get(&id), delta.pos) {
            (Some(texture), Some([x, y])) => {
                texture.update_part(&image, x as i32, y as i32, width.into(), height.into())
            }
            (Some(texture), None) if texture.size() == vec2(width.into(), height.into()) => {
                texture.update(&image)
            }
            _ => drop(self.textures.insert(id, Texture2D::from_image(&image))),
        }
    }

    /// In pieces that fit one draw call.
    fn draw(&self, mesh: egui::Mesh) {
        let vertex = |&index: &u32| {
            let egui::epaint::Vertex { pos, uv, color } = mesh.vertices[index as usize];
            Vertex {
                position: vec3(pos.x, pos.y, 0.0),
                uv: vec2(uv.x, uv.y),
                color: color.to_array(),
                normal: Vec4::ZERO,
            }
        };
        for corners in mesh.indices.chunks(MAX_VERTICES / 2) {
            let (first, last) = corners.iter().fold((u32::MAX, 0), |(low, high), &index| {
                (low.min(index), high.max(index))
            });
            let (vertices, indices) = if ((last - first) as usize) < MAX_VERTICES / 2 {
                (
                    (first..=last).map(|index| vertex(&index)).collect(),
                    corners.iter().map(|index| (index - first) as u16).collect(),
                )
            } else {
                (
                    corners.iter().map(vertex).collect(),
                    (0..corners.len() as u16).collect(),
                )
            };
            draw_mesh(&Mesh {
                vertices,
                indices,
                texture: self.textures.get(&mesh.texture_id).cloned(),
            });
        }
    }
}

/// `area` in OpenGL's terms: pixels, from the bottom left.
pub fn viewport(area: Rect) -> (i32, i32, i32, i32) {
    let pixels = |points: f32| (points * screen_dpi_scale()).round() as i32;
    let [left, right, top, bottom] =
        [area.left(), area.right(), area.top(), area.bottom()].map(pixels);
    (
        left,
        pixels(screen_height()) - bottom,
        (right - left).max(0),
        (bottom - top).max(0),
    )
}

/// Draws in the window's coordinates, and only inside `clip`.
fn camera_for(clip: Rect) -> Camera2D {
    let clip = clip.intersect(Rect::from_min_size(
        Pos2::ZERO,
        egui::vec2(screen_width(), screen_height()),
    ));
    let snap = |point: Pos2| (point * screen_dpi_scale()).round() / screen_dpi_scale();
    let clip = Rect::from_min_max(snap(clip.min), snap(clip.max));
    Camera2D {
        target: vec2(clip.center().x, clip.center().y),
        zoom: 2.0 / vec2(clip.width(), clip.height()).max(Vec2::ONE),
        viewport: Some(viewport(clip)),
        ..Default::default()
    }
}
