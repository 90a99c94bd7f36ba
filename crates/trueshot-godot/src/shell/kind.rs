//! What the engine and its own script will do to a projectile.

use crate::engine::name;
use crate::engine::nodes::{family, is_a, native};
use crate::engine::settings::Settings;
use crate::engine::spatial::Spatial;
use crate::engine::vectors::{Space, V, vector};
use crate::engine::weather::{Weather, back_end};
use crate::missile::TrueshotNativeMissile;
use crate::watch::{Sensor, shapes_of};
use godot::prelude::*;
use trueshot::{Gun, Launcher, Physics};

/// In metres a second. A lower `speed` is likely to be a distance for each tick.
const LEAST_SPEED: f32 = 2.0;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Kind {
    pub rigid: Option<Rigid>,
    pub launcher: Option<Launcher>,
    pub radius: f32,
    pub sensor: Sensor,
    pub has_script: bool,
    /// The `speed` of a script that could move it.
    pub speed: Option<f32>,
    /// Its script hears of what it touches, or could end it by a timer as the engine moves it.
    pub ends_itself: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Rigid {
    gravity_scale: f32,
    pull: Vector3,
    damping: f32,
    replaces_damping: bool,
    has_integrator: bool,
    pub bounce: f32,
    pub friction: f32,
}

/// How a projectile's own script has been seen to move it.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Habit {
    pub speed: Option<f32>,
    pub gravity: Option<Vector3>,
    /// Its rate, and the speed at which it ends.
    pub speed_change: Option<(f32, f32)>,
    pub lifetime: Option<f32>,
    /// It multiplies its `velocity` by a speed.
    pub takes_unit_velocity: bool,
}

/// A body's bounce and friction.
pub fn material_of(body: &Object) -> [f32; 2] {
    let material = Settings(body).get::<Gd<Object>>("physics_material_override");
    material.map_or([0.0, 1.0], |it| {
        let it = Settings(&it);
        let signed = |amount, flag| {
            if it.flag(flag) {
                -it.number(amount)
            } else {
                it.number(amount)
            }
        };
        [signed("bounce", "absorbent"), signed("friction", "rough")]
    })
}

/// The signals by which a node tells of what it touches.
pub fn touch_signals(node: &Node, space: Space) -> &'static [&'static str] {
    match (is_a(node, space, "Area"), is_a(node, space, "RigidBody")) {
        (true, _) => &["area_entered", "body_entered"],
        (_, true) => &["body_entered"],
        _ => &[],
    }
}

impl Rigid {
    fn of(body: &Node) -> Self {
        let (it, [bounce, friction]) = (Settings(body), material_of(body));
        Self {
            gravity_scale: it.number("gravity_scale"),
            pull: vector(it.vector("constant_force")) / it.number("mass"),
            damping: it.number("linear_damp"),
            replaces_damping: it.index("linear_damp_mode") == 1,
            has_integrator: it.flag("custom_integrator"),
            bounce,
            friction,
        }
    }
}

impl Kind {
    /// One that has been spawned shows what its own script has set, too.
    pub fn of(projectile: &Spatial) -> Self {
        let (root, space) = (projectile.node(), projectile.space());
        let is_rigid = is_a(root, space, "RigidBody") && !Settings(root).flag("freeze");
        let launcher = native::<TrueshotNativeMissile>(root)
            .and_then(|_| Settings(root).get::<Gd<Object>>("launcher"));
        let has_ticks =
            root.has_method(name!("_physics_process")) || root.has_method(name!("_process"));
        let can_move = has_ticks || (is_rigid && root.has_method(name!("_ready")));
        let mut kind = Self {
            rigid: is_rigid.then(|| Rigid::of(root)),
            launcher: launcher.map(|it| crate::launcher::build(&it, space, 0)),
            ends_itself: is_rigid
                && root
                    .get_script()
                    .is_some_and(|it| !it.get_script_method_list().is_empty()),
            speed: ["speed", "SPEED"]
                .map(|name| Settings(root).number(name))
                .into_iter()
                .find(|&it| it > LEAST_SPEED * space.metre() && can_move),
            ..Self::default()
        };
        for node in family(projectile.handle()) {
            kind.has_script |= node.get_script().is_some();
            let is_collider = is_a(&node, space, "CollisionObject");
            // A rigid body flies by its own shape, whatever else it carries.
            let is_hull = !is_rigid || node.instance_id() == projectile.id();
            if is_hull
                && (is_collider || is_a(&node, space, "RayCast") || is_a(&node, space, "ShapeCast"))
            {
                let Sensor { layer, mask } = Sensor::of(&node);
                kind.sensor = Sensor {
                    layer: kind.sensor.layer | layer,
                    mask: kind.sensor.mask | mask,
                };
            }
            if is_collider {
                let is_heard = |signal: &&str| !node.get_signal_connection_list(*signal).is_empty();
                kind.ends_itself |= touch_signals(&node, space).iter().any(is_heard);
                // Any larger shape is for its blast.
                let depths = shapes_of(&node, space)
                    .filter(|_| is_hull)
                    .map(|it| it.depth());
                kind.radius = depths
                    .chain((kind.radius > 0.0).then_some(kind.radius))
                    .reduce(f32::min)
                    .unwrap_or(0.0);
            }
        }
        kind
    }

    /// Looks at a new one, which never enters the tree.
    pub fn of_scene<X>(
        scene: &Gd<PackedScene>,
        space: Space,
        read: impl FnOnce(&Spatial) -> X,
    ) -> Result<X, String> {
        let sample = scene
            .can_instantiate()
            .then(|| scene.instantiate())
            .flatten();
        let found = sample
            .clone()
            .and_then(Spatial::of)
            .filter(|it| it.space() == space)
            .map(|it| read(&it));
        sample.into_iter().for_each(Gd::free);
        found.ok_or(format!(
            "The root of its Projectile must be a {}.",
            space.class("Node")
        ))
    }

    /// The layers in which the level stops it.
    pub fn wall_layers(&self) -> u32 {
        if self.sensor.mask != 0 || self.rigid.is_some() {
            self.sensor.mask
        } else {
            u32::MAX
        }
    }

    pub fn warning(&self, space: Space) -> Option<&'static str> {
        let known = [
            "DEFAULT",
            "GodotPhysics2D",
            "GodotPhysics3D",
            "Jolt Physics",
        ];
        match self.rigid?.has_integrator {
            true => {
                Some("Its Projectile has a Custom Integrator, so its flight cannot be foreseen.")
            }
            false => (!known.contains(&back_end(space).as_str()))
                .then_some("Shots are exact only in Godot Physics and in Jolt."),
        }
    }

    /// The gravity, the damping, the tick and the speed cap that it flies by.
    pub fn weather(&self, world: Weather, gravity_without_body: f32) -> Weather {
        let Some(body) = self.rigid else {
            return Weather {
                gravity: world.gravity * gravity_without_body,
                ..Weather::default()
            };
        };
        Weather {
            gravity: world.gravity * body.gravity_scale + body.pull,
            damping: body.damping
                + if body.replaces_damping {
                    0.0
                } else {
                    world.damping
                },
            ..world
        }
    }
}

impl Weather {
    pub fn fit(&self, gun: Gun<V>) -> Gun<V> {
        let gun = gun
            .with_gravity(self.gravity.to_array())
            .with_damping(self.damping);
        match (self.tick, self.speed_cap) {
            (0.0, _) => gun,
            (tick, 0.0) => gun.with_physics(Physics::godot(tick)),
            (tick, cap) => gun.with_physics(Physics::godot(tick).with_max_speed(cap)),
        }
    }
}

impl Habit {
    pub fn fit(&self, mut gun: Gun<V>) -> Gun<V> {
        if let Some(speed) = self.speed {
            gun = gun.with_speed(speed).with_shooter_velocity([0.0; 3], 0.0);
        }
        gun = self
            .gravity
            .map_or(gun, |it| gun.with_gravity(it.to_array()));
        gun = self
            .lifetime
            .filter(|&it| gun.lifetime().is_none_or(|most| it < most))
            .map_or(gun, |it| gun.with_lifetime(it));
        self.speed_change
            .map_or(gun, |(rate, last)| gun.with_speed_change(rate, last))
    }
}
