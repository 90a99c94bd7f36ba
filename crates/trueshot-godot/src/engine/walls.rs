//! Casts rays in the physics space, past whatever is not a wall.

use super::name;
use super::nodes::{carrier, is_a, lineage, projectiles};
use super::rays::RayQuery;
use super::settings::Settings;
use super::spatial::Spatial;
use super::tiles::Tiles;
use super::vectors::{Space, V, read, vector};
use godot::classes::Engine;
use godot::prelude::*;
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use trueshot::{Ray, WallHit};

/// In metres.
const LONGEST_RAY: f32 = 1e5;
/// The cosine of 45°, which is also where a character body's floor ends.
const STEEPEST_SLOPE: f32 = std::f32::consts::FRAC_1_SQRT_2;
/// A ray passes at most this many things, and as many are remembered.
const MOST_SKIPS: usize = 64;
/// The physics servers' `BODY_STATE_LINEAR_VELOCITY`.
const LINEAR_VELOCITY: i64 = 1;

/// The group of the bodies that turrets are built on.
pub fn towers() -> &'static StringName {
    name!("_trueshot_towers")
}

/// Which colliders are walls.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Layers {
    pub mask: u32,
    /// Of those, only the level's: its static bodies, tiles, grid maps and CSG.
    pub only_level: bool,
    /// Towers shoot over each other, unless their shells are rigid bodies.
    pub skips_towers: bool,
}

#[derive(Clone, Copy)]
pub struct Strike {
    pub distance: f32,
    pub normal: Vector3,
    pub collider: Option<InstanceId>,
}

#[derive(Default)]
pub struct Walls {
    space: Space,
    pub layers: Layers,
    /// Its world has none on this tick.
    pub are_absent: bool,
    /// It is on the ground, and drives up a slope.
    pub skips_slopes: bool,
    /// If there are any, the library looks through these alone.
    pub tiles: Rc<[Tiles]>,
    struck_map: Cell<Option<InstanceId>>,
    node: Option<InstanceId>,
    /// These do not count, nor what is under them, the bodies that carry them, or the group's members.
    left_out: Vec<InstanceId>,
    group: StringName,
    query: RefCell<Option<Query>>,
}

/// It is made on the first cast.
struct Query {
    rays: RayQuery,
    skipped: Array<Rid>,
    carriers: Vec<InstanceId>,
    last_strike: Option<Strike>,
    /// What that met, if it is a body that can move.
    moving_body: Option<Rid>,
}

impl Layers {
    pub fn may_count(&self, collider: &Node, space: Space) -> bool {
        !self.only_level
            || is_a(collider, space, "StaticBody")
            || !is_a(collider, space, "CollisionObject")
    }

    /// From a node's Wall Mask or, if that is empty and it finds walls itself, the level's among `otherwise`.
    pub fn of(settings: &Settings<'_>, otherwise: u32) -> Self {
        let mask = settings.index("wall_mask") as u32;
        let only_level = mask == 0 && settings.flag("finds_walls");
        Self {
            mask: if only_level { otherwise } else { mask },
            only_level,
            skips_towers: false,
        }
    }
}

impl Walls {
    pub fn new(
        node: &Spatial,
        layers: Layers,
        left_out: impl IntoIterator<Item = InstanceId>,
        group: StringName,
    ) -> Self {
        let left_out = left_out.into_iter().collect();
        Self {
            space: node.space(),
            layers,
            are_absent: false,
            skips_slopes: false,
            tiles: Rc::default(),
            struck_map: Cell::default(),
            node: Some(node.id()),
            left_out,
            group,
            query: RefCell::default(),
        }
    }

    /// The library's ray cast, unless there are no walls.
    pub fn terrain(&self) -> Option<impl Fn(Ray<V>) -> Option<f32>> {
        let cast = |ray: Ray<V>| {
            if !self.tiles.is_empty() {
                let strikes = self
                    .tiles
                    .iter()
                    .filter_map(|it| Some((it.cast(ray)?, it.map)));
                let (distance, map) = strikes.min_by(|a, b| a.0.total_cmp(&b.0))?;
                self.struck_map.set(Some(map));
                return Some(distance);
            }
            let strike = self.cast(vector(ray.origin), vector(ray.direction), ray.length)?;
            (!self.skips_slopes || strike.normal.y < STEEPEST_SLOPE).then_some(strike.distance)
        };
        (self.layers.mask != 0 && !self.are_absent).then_some(cast)
    }

    /// The same, with the velocity of a wall that the physics moves.
    pub fn moving_terrain(&self) -> Option<impl Fn(Ray<V>) -> Option<WallHit<V>>> {
        let cast = self.terrain()?;
        Some(move |ray| {
            let hit = WallHit::at(cast(ray)?);
            Some(
                self.struck_velocity()
                    .map_or(hit, |it| hit.with_velocity(it)),
            )
        })
    }

    fn struck_velocity(&self) -> Option<V> {
        let body = self
            .query
            .borrow()
            .as_ref()
            .filter(|_| self.tiles.is_empty())?
            .moving_body?;
        let mut server = Engine::singleton().get_singleton(&self.space.class("PhysicsServer"))?;
        Some(read(&server.call(
            name!("body_get_state"),
            &[body.to_variant(), LINEAR_VELOCITY.to_variant()],
        )))
    }

    /// What the last ray that found a wall found.
    pub fn struck(&self) -> Option<InstanceId> {
        match self.tiles.is_empty() {
            true => self.query.borrow().as_ref()?.last_strike?.collider,
            false => self.struck_map.get(),
        }
    }

    pub fn between(&self, from: Vector3, to: Vector3) -> Option<Strike> {
        self.cast(from, (to - from).try_normalized()?, from.distance_to(to))
    }

    fn cast(&self, origin: Vector3, direction: Vector3, length: f32) -> Option<Strike> {
        if self.layers.mask == 0 || self.are_absent {
            return None;
        }
        let mut query = self.query.borrow_mut();
        if query
            .as_ref()
            .is_none_or(|it| it.skipped.len() > MOST_SKIPS || !it.rays.has_world())
        {
            *query = self.start();
        }
        let query = query.as_mut()?;
        let end = origin + direction * length.min(LONGEST_RAY * self.space.metre());
        for _ in 0..MOST_SKIPS {
            let found = query.rays.cast(origin, end)?;
            let collider = found
                .get_or_nil(name!("collider"))
                .try_to::<Gd<Node>>()
                .ok();
            let id = collider.as_ref().map(Gd::instance_id);
            let is_known = query.last_strike.is_some_and(|it| it.collider == id);
            if is_known
                || collider
                    .clone()
                    .is_none_or(|it| self.is_wall(it, &query.carriers))
            {
                if !is_known {
                    let can_move = |it: Gd<Node>| {
                        ["AnimatableBody", "RigidBody", "CharacterBody"]
                            .iter()
                            .any(|class| is_a(&it, self.space, class))
                    };
                    query.moving_body = found
                        .get_or_nil(name!("rid"))
                        .try_to()
                        .ok()
                        .filter(|_| collider.is_some_and(can_move));
                }
                let [point, normal] = [name!("position"), name!("normal")]
                    .map(|key| vector(read(&found.get_or_nil(key))));
                query.last_strike = Some(Strike {
                    distance: origin.distance_to(point),
                    normal,
                    collider: id,
                });
                return query.last_strike;
            }
            query
                .skipped
                .push(found.get_or_nil(name!("rid")).try_to::<Rid>().ok()?);
            query
                .rays
                .parameters
                .set(name!("exclude"), &query.skipped.to_variant());
        }
        None
    }

    fn start(&self) -> Option<Query> {
        let mut rays =
            RayQuery::new(&Spatial::find(self.node?).filter(|it| it.node().is_inside_tree())?)?;
        rays.parameters
            .set("collision_mask", &self.layers.mask.to_variant());
        // A turret may be set into the level's wall.
        rays.parameters
            .set("hit_from_inside", &(!self.layers.only_level).to_variant());
        let carried = |&id: &InstanceId| {
            Some(carrier(Gd::try_from_instance_id(id).ok()?, self.space)?.instance_id())
        };
        Some(Query {
            rays,
            skipped: Array::new(),
            carriers: self.left_out.iter().filter_map(carried).collect(),
            last_strike: None,
            moving_body: None,
        })
    }

    fn is_wall(&self, collider: Gd<Node>, carriers: &[InstanceId]) -> bool {
        let is_tower =
            self.layers.only_level && self.layers.skips_towers && collider.is_in_group(towers());
        let is_left_out = |it: Gd<Node>| {
            self.left_out.contains(&it.instance_id())
                || it.is_in_group(projectiles())
                || it.is_in_group(&self.group)
        };
        self.layers.may_count(&collider, self.space)
            && !is_tower
            && !carriers.contains(&collider.instance_id())
            && !lineage(collider).any(is_left_out)
    }
}
