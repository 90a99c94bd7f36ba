//! The ships, as flat-shaded solids. Each is convex, so its faces cannot hide each other, and the furthest is drawn first.

use super::art::Brush;
use super::canvas;
use super::palette::{Colour, DIM, STEEL, TARGET, TEXT, YOU};
use super::sea::{SEA_LEVEL, lit};
use glam::{Affine3A, Quat, Vec3, vec3};
use std::f32::consts::FRAC_PI_2;
use trueshot_scenes::Shape;

/// Outlines from above, as (x, z), with the bow toward -z.
const HULL: [[f32; 2]; 7] = [
    [0.0, -1.25],
    [-0.8, -0.8],
    [-1.0, -0.2],
    [-0.85, 1.0],
    [0.85, 1.0],
    [1.0, -0.2],
    [0.8, -0.8],
];
const BLOCK: [[f32; 2]; 6] = [
    [-0.6, -1.0],
    [-1.0, -0.4],
    [-1.0, 1.0],
    [1.0, 1.0],
    [1.0, -0.4],
    [0.6, -1.0],
];

/// An outline, stretched between two levels. Each level gives its half width, height and half length.
struct Solid(Affine3A, &'static [[f32; 2]], [Vec3; 2], Colour);

impl Brush<'_> {
    pub fn solids(&self, shapes: &[Shape<'_>], eye: Vec3) {
        let (mut afloat, mut aboard) = (Vec::new(), Vec::new());
        for shape in shapes {
            let is_aboard = matches!(shape, Shape::Tower { .. } | Shape::Mount { .. });
            if is_aboard { &mut aboard } else { &mut afloat }.extend(self.parts_of(shape));
        }
        for mut layer in [afloat, aboard] {
            // A stable sort keeps a cabin after its hull.
            let distance = |it: &Solid| eye.distance(it.0.translation.into());
            layer.sort_by(|a, b| distance(b).total_cmp(&distance(a)));
            layer.iter().for_each(|solid| self.solid(solid, eye));
        }
    }

    fn parts_of(&self, shape: &Shape<'_>) -> Vec<Solid> {
        let placed = Affine3A::from_rotation_translation;
        match *shape {
            Shape::Ship { position, rotation } => {
                vec![Solid(
                    placed(rotation, position),
                    &HULL,
                    [vec3(3.8, -1.0, 18.5), vec3(5.0, 3.0, 20.0)],
                    STEEL,
                )]
            }
            Shape::Tower {
                position,
                rotation,
                size,
            } => {
                vec![Solid(
                    placed(rotation, position),
                    &BLOCK,
                    [size.with_y(3.0), size],
                    DIM,
                )]
            }
            Shape::Escort {
                position,
                half_length,
                radius,
            } => {
                let frame = placed(Quat::from_rotation_y(-FRAC_PI_2), position);
                let deck = vec3(radius, radius / 2.0, half_length + radius / 2.0);
                let house = deck * vec3(0.6, 1.0, 0.6);
                vec![
                    Solid(frame, &HULL, [deck * vec3(0.8, -1.0, 0.9), deck], STEEL),
                    Solid(frame, &BLOCK, [house, house.with_y(radius)], self.tint),
                ]
            }
            Shape::Mount {
                pivot,
                rotation,
                breech,
                muzzle,
            } => {
                let along = Quat::from_rotation_arc(Vec3::Y, (muzzle - breech).normalize());
                // Its frame is at the muzzle, so that it sorts by where it sticks out. The rest is inside the mount.
                let barrel = [
                    vec3(0.5, -0.7 * muzzle.distance(breech), 0.5),
                    vec3(0.35, 1.5, 0.35),
                ];
                vec![
                    Solid(
                        placed(rotation, pivot),
                        &BLOCK,
                        [vec3(2.3, -1.0, 2.4), vec3(1.8, 2.0, 1.9)],
                        self.tint,
                    ),
                    Solid(placed(along, muzzle), &BLOCK, barrel, TEXT),
                ]
            }
            Shape::Boat {
                position,
                velocity,
                radius,
            } => {
                let heading = Quat::from_rotation_y(f32::atan2(-velocity.x, -velocity.z + 1e-3));
                let frame = Affine3A::from_scale_rotation_translation(
                    Vec3::splat(radius),
                    heading,
                    position,
                );
                let colour = if self.session.player.is_some() {
                    YOU
                } else {
                    TARGET
                };
                vec![
                    Solid(
                        frame,
                        &HULL,
                        [vec3(0.7, -0.4, 1.6), vec3(1.0, 0.7, 2.0)],
                        colour,
                    ),
                    Solid(
                        frame,
                        &BLOCK,
                        [vec3(0.6, 0.7, 0.7), vec3(0.5, 1.5, 0.5)],
                        TEXT,
                    ),
                ]
            }
            _ => Vec::new(),
        }
    }

    fn solid(&self, &Solid(frame, outline, [low, high], colour): &Solid, eye: Vec3) {
        let at = |level: Vec3, i: usize| {
            let [x, z] = outline[i % outline.len()];
            let corner = frame.transform_point3(level * vec3(x, 1.0, z));
            corner.with_y(corner.y.max(SEA_LEVEL))
        };
        let count = outline.len();
        let sides =
            (0..count).map(|i| vec![at(low, i), at(low, i + 1), at(high, i + 1), at(high, i)]);
        let top = (0..count).map(|i| at(high, i)).collect();
        let bottom = (0..count).rev().map(|i| at(low, i)).collect();
        for face in sides.chain([top, bottom]) {
            let normal = (face[1] - face[0]).cross(face[2] - face[0]);
            if normal.dot(eye - face[0]) > 0.0 {
                let corners: Vec<_> = face.iter().map(|&it| self.lens.project(it)).collect();
                canvas::polygon(&corners, lit(colour, normal, face[0]));
            }
        }
    }
}
