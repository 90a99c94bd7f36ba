//! Between a scene's coordinates and a canvas's.

use glam::camera::rh::{proj::directx::perspective, view::look_at_mat4};
use glam::{Mat4, Vec2, Vec3, Vec4Swizzles, vec2, vec3};
use trueshot_scenes::{Scene, Setup, Shape};

const Y_DOWN: Vec2 = vec2(1.0, -1.0);
/// A gate keeps this many pixels from the edge, so that it can be picked and its number shows.
pub const GATE_MARGIN: f32 = 28.0;
/// Places are kept to this, so one at the very edge may be as far outside.
const GRAIN: f32 = 0.1;

#[derive(Clone, Copy)]
pub struct Lens {
    pub size: Vec2,
    /// To coordinates that go from -1 to 1 across the canvas.
    matrix: Mat4,
    /// Where the camera is, in a 3D scene.
    pub eye: Option<Vec3>,
}

impl Lens {
    pub fn new(size: Vec2, scene: &Scene, setup: &Setup, shapes: &[Shape<'_>]) -> Self {
        let size = size.max(Vec2::ONE);
        // The camera keeps pace with the ship, and looks across its deck.
        let eye = shapes.iter().find_map(|shape| match shape {
            Shape::Ship { position, .. } => Some(vec3(0.8 * position.x + 11.0, 46.0, 44.0)),
            _ => None,
        });
        let matrix = if let Some(eye) = eye {
            let aspect = size.x / size.y;
            let field_of_view = 2.0 * (0.66 / aspect).max(0.55).atan();
            perspective(field_of_view, aspect, 5.0, 4000.0)
                * look_at_mat4(eye, vec3(eye.x, 4.0, -40.0), Vec3::Y)
        } else {
            let [low, high] = scene.view;
            let zoom = 2.0 * pixels_a_metre(size, scene, setup) / size;
            Mat4::from_scale(zoom.extend(1.0))
                * Mat4::from_translation(-low.midpoint(high).extend(0.0))
        };
        Self { size, matrix, eye }
    }

    pub fn project(&self, point: Vec3) -> Vec2 {
        let clip = self.matrix * point.extend(1.0);
        (clip.xy() / clip.w.max(0.01) * Y_DOWN + 1.0) * self.size / 2.0
    }

    pub fn flat(&self, point: Vec2) -> Vec2 {
        self.project(point.extend(0.0))
    }

    /// How long a length at the origin looks.
    pub fn length(&self, length: f32) -> f32 {
        self.project(Vec3::ZERO)
            .distance(self.project(Vec3::X * length))
    }

    /// The place under the pointer, in the player's coordinates.
    pub fn unproject(&self, pointer: Vec2) -> Vec2 {
        let place = (pointer.clamp(Vec2::ZERO, self.size) / self.size * 2.0 - 1.0) * Y_DOWN;
        let [near, far] =
            [0.0, 0.9].map(|depth| self.matrix.inverse().project_point3(place.extend(depth)));
        if self.eye.is_none() {
            return near.truncate();
        }
        // The sky counts as very far away.
        let sea = near + (far - near) * near.y / (near.y - far.y).max(1e-3);
        vec2(sea.x, -sea.z)
    }
}

/// It shows the scene's view, and all that the visitor has placed, even on a canvas of another shape.
fn pixels_a_metre(size: Vec2, scene: &Scene, setup: &Setup) -> f32 {
    let [low, high] = scene.view;
    let fitting = |point: Vec2, margin: f32| {
        let offset = ((point - low.midpoint(high)).abs() - GRAIN).max(Vec2::splat(GRAIN));
        ((size / 2.0 - margin).max(size / 4.0) / offset).min_element()
    };
    let usual = scene.setup(setup.hz).walls;
    let drawn = setup.walls.iter().filter(|wall| !usual.contains(wall));
    let ends = drawn.flat_map(|wall| [wall.from, wall.to].map(|end| fitting(end.as_vec2(), 0.0)));
    let gates = setup
        .waypoints
        .iter()
        .map(|&gate| fitting(gate, GATE_MARGIN));
    ends.chain(gates)
        .fold((size / (high - low)).min_element(), f32::min)
}
