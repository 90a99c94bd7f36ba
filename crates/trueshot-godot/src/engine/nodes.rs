//! Finding the game's nodes.

use super::name;
use super::spatial::Spatial;
use super::vectors::Space;
use godot::prelude::*;

/// The group of shells and missiles, which are never walls. Saved games name it.
pub fn projectiles() -> &'static StringName {
    name!("_trueshot_projectiles")
}

pub fn is_a(object: &Object, space: Space, stem: &str) -> bool {
    object.is_class(&space.class(stem))
}

/// A node, and then each above it.
pub fn lineage(node: Gd<Node>) -> impl Iterator<Item = Gd<Node>> {
    std::iter::successors(Some(node), |it| it.get_parent())
}

/// A node and all that is under it, parents first.
pub fn family(node: Gd<Node>) -> Vec<Gd<Node>> {
    let (mut all, mut next) = (vec![node], 0);
    while let Some(parent) = all.get(next).cloned() {
        all.extend((0..parent.get_child_count()).filter_map(|index| parent.get_child(index)));
        next += 1;
    }
    all
}

/// The body that a node is, or is under.
pub fn carrier(node: Gd<Node>, space: Space) -> Option<Gd<Node>> {
    lineage(node).find(|it| is_a(it, space, "PhysicsBody"))
}

/// The body that carries a node, and those under it.
pub fn bodies_of(node: Gd<Node>, space: Space) -> Vec<Gd<Node>> {
    let mut bodies = family(node.clone()).split_off(1);
    bodies.retain(|it| is_a(it, space, "PhysicsBody"));
    bodies.extend(carrier(node, space));
    bodies
}

/// Whether a node is still in play. A pool disables it, or takes it out of its group.
pub fn is_member(node: &Node, group: &StringName) -> bool {
    node.is_in_group(group) && node.can_process() && !node.is_queued_for_deletion()
}

/// Those that are in play, in the same space as `seeker`.
pub fn members(seeker: &Spatial, group: &StringName) -> Vec<Spatial> {
    if group.is_empty() || !seeker.is_in_tree() {
        return Vec::new();
    }
    let nodes = seeker.node().get_tree().get_nodes_in_group(group);
    let in_play = nodes
        .iter_shared()
        .filter(|it| it.can_process() && !it.is_queued_for_deletion());
    in_play
        .filter_map(Spatial::of)
        .filter(|it| it.space() == seeker.space())
        .collect()
}

/// The native half of one of the add-on's nodes or resources.
pub fn native<Native: GodotClass>(object: &Object) -> Option<Gd<Native>> {
    object.get(name!("_native")).try_to().ok()
}
