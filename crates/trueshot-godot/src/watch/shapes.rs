//! Which of a target's collision shapes to aim at.

use crate::engine::nodes::{family, is_a, projectiles};
use crate::engine::settings::Settings;
use crate::engine::spatial::Spatial;
use crate::engine::vectors::{Space, V, read, read_all, vector};
use godot::prelude::*;
use trueshot::Hitbox;

/// The layers that a projectile is on, and those that it looks for. Both are empty if that is not known.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Sensor {
    pub layer: u32,
    pub mask: u32,
}

pub struct Shape {
    pub node: Spatial,
    /// In that node's coordinates.
    pub hitbox: Hitbox<V>,
    pub collider: InstanceId,
}

impl Sensor {
    pub fn of(collider: &Node) -> Self {
        let [layer, mask] =
            ["collision_layer", "collision_mask"].map(|name| Settings(collider).index(name) as u32);
        Self { layer, mask }
    }

    pub fn meets(self, other: Self) -> bool {
        self.mask & other.layer != 0 || self.layer & other.mask != 0
    }
}

impl Shape {
    /// Half of its thickness.
    pub fn depth(&self) -> f32 {
        let halves = self.hitbox.half_axes().map(|it| vector(it).length());
        if self.hitbox.radius() > 0.0 {
            self.hitbox.radius()
        } else {
            halves.reduce(f32::min).unwrap_or(0.0)
        }
    }

    fn size(&self) -> f32 {
        self.depth()
            + self
                .hitbox
                .half_axes()
                .map(|it| vector(it).length())
                .sum::<f32>()
    }
}

/// The middle part of a hull's bounds, which is most likely inside it.
fn round_points(points: &[V], space: Space) -> Option<Hitbox<V>> {
    let points = points.iter().copied().map(vector);
    let (low, high) = (
        points.clone().reduce(Vector3::coord_min)?,
        points.reduce(Vector3::coord_max)?,
    );
    let half = (high - low) * space.pick(0.35, 0.3);
    Some(Hitbox::cuboid(half.to_array()).with_offset(((low + high) / 2.0).to_array()))
}

fn hitbox_of(node: &Node, space: Space) -> Option<Hitbox<V>> {
    if is_a(node, space, "CollisionPolygon") {
        return round_points(&read_all(&node.get("polygon")), space);
    }
    let shape: Gd<Object> = Settings(node).get("shape")?;
    let (settings, class) = (Settings(&shape), shape.get_class().to_string());
    let [radius, height] = ["radius", "height"].map(|name| settings.number(name));
    match class.trim_end_matches(space.class("Shape").as_str()) {
        "Circle" | "Sphere" => Some(Hitbox::sphere(radius)),
        "Capsule" | "Cylinder" => {
            let radius = radius.min(height / 2.0);
            Some(Hitbox::capsule([0.0, height / 2.0 - radius, 0.0], radius))
        }
        "Rectangle" | "Box" => Some(Hitbox::cuboid(
            read(&shape.get("size")).map(|side| side / 2.0),
        )),
        _ => round_points(&read_all(&shape.get("points")), space),
    }
}

fn is_shape(node: &Node, space: Space) -> bool {
    is_a(node, space, "CollisionShape") || is_a(node, space, "CollisionPolygon")
}

pub fn is_switched_off(node: &Node, space: Space) -> bool {
    is_shape(node, space) && Settings(node).flag("disabled")
}

/// Those of a body's or an area's that are switched on.
pub fn shapes_of(collider: &Gd<Node>, space: Space) -> impl Iterator<Item = Shape> {
    let children = (0..collider.get_child_count()).filter_map(|index| collider.get_child(index));
    children
        .filter(move |it| is_shape(it, space) && !is_switched_off(it, space))
        .filter_map(move |it| {
            Some(Shape {
                hitbox: hitbox_of(&it, space)?,
                node: Spatial::of(it)?,
                collider: collider.instance_id(),
            })
        })
}

/// The largest shape of the part that is likeliest to take the damage. A target may also have areas that sense and strike.
pub fn shape_to_hit(target: &Spatial, sensor: Sensor) -> Option<Shape> {
    let space = target.space();
    // An arrow that has stuck in it is no part of it.
    let is_part = |it: &Gd<Node>| {
        is_a(it, space, "CollisionObject")
            && (it.instance_id() == target.id() || !it.is_in_group(projectiles()))
    };
    let parts = family(target.handle()).into_iter().filter(is_part);
    let ranked = parts.filter_map(|part| {
        let shape = shapes_of(&part, space).max_by(|a, b| a.size().total_cmp(&b.size()))?;
        let (name, layers) = (
            part.get_name().to_string().to_lowercase(),
            Sensor::of(&part),
        );
        let is_body = part.instance_id() == target.id() || is_a(&part, space, "PhysicsBody");
        let rank = (
            sensor.meets(layers),
            name.contains("hurt"),
            is_body,
            name.contains("hit"),
            -shape.size(),
        );
        Some((rank, shape))
    });
    ranked
        .reduce(|best, next| if next.0 > best.0 { next } else { best })
        .map(|(_, shape)| shape)
}
