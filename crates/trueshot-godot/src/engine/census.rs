//! Whether a world has any wall at all. Many a game in space has none, and need not pay for rays.

use super::name;
use super::nodes::members;
use super::spatial::Spatial;
use super::tiles::{self, Tiles};
use super::walls::Layers;
use godot::classes::ClassDb;
use godot::prelude::*;
use std::rc::Rc;

/// In metres: how far it looks.
const REACH: f32 = 1e5;
/// A world with more colliders than this is taken to have walls among them.
const MOST_COLLIDERS: usize = 32;

pub struct Census {
    pub world: InstanceId,
    pub layers: Layers,
    /// It is `None` until it has been taken on this tick.
    pub has_walls: Option<bool>,
    /// While this is there, no query is needed.
    witness: Option<InstanceId>,
    /// The maps that the game has said are its walls.
    pub tiles: Rc<[Tiles]>,
}

impl Census {
    pub fn new(world: InstanceId, layers: Layers) -> Self {
        Self {
            world,
            layers,
            has_walls: None,
            witness: None,
            tiles: Rc::default(),
        }
    }

    /// The node must be in that world.
    pub fn take(&mut self, node: &Spatial) -> bool {
        let has_walls = self.has_walls.unwrap_or_else(|| {
            let in_world =
                |map: &&Spatial| map.world().is_some_and(|it| it.instance_id() == self.world);
            let maps = members(node, tiles::group());
            let read = maps
                .iter()
                .filter(in_world)
                .map(|it| Tiles::read(it, &self.tiles));
            self.tiles = read.collect::<Option<_>>().unwrap_or_default();
            self.witness = self
                .witness
                .filter(|it| it.lookup_validity())
                .or_else(|| self.find_wall(node));
            self.witness.is_some()
        });
        *self.has_walls.insert(has_walls)
    }

    fn find_wall(&self, node: &Spatial) -> Option<InstanceId> {
        let space = node.space();
        let make = |class: &str| {
            ClassDb::singleton()
                .instantiate(class)
                .try_to::<Gd<Object>>()
                .ok()
        };
        let (mut ball, mut query) = (
            make(space.pick("CircleShape2D", "SphereShape3D"))?,
            make(&space.class("PhysicsShapeQueryParameters"))?,
        );
        ball.set(name!("radius"), &(REACH * space.metre()).to_variant());
        query.set(name!("shape"), &ball.to_variant());
        query.set(name!("collision_mask"), &self.layers.mask.to_variant());
        let mut state: Gd<Object> = node
            .world()?
            .get(name!("direct_space_state"))
            .try_to()
            .ok()?;
        let found = state.call(
            name!("intersect_shape"),
            vslice![query, MOST_COLLIDERS as i64],
        );
        let found: Array<VarDictionary> = found.try_to().ok()?;
        let is_crowded = found.len() == MOST_COLLIDERS;
        found.iter_shared().find_map(|it| {
            match it.get_or_nil(name!("collider")).try_to::<Gd<Node>>() {
                Ok(collider) => (is_crowded || self.layers.may_count(&collider, space))
                    .then(|| collider.instance_id()),
                // A body that the game made on the physics server.
                Err(_) => Some(self.world),
            }
        })
    }
}
