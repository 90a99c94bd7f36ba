//! A mount's state, and how that follows its node.

use super::Saved;
use super::bones::Bones;
use super::hull::Hull;
use super::rig::{Nodes, Rig};
use super::setup::{Setup, Weapon, turret};
use crate::engine::nodes::{bodies_of, is_a, lineage};
use crate::engine::settings::Settings;
use crate::engine::spatial::Spatial;
use crate::engine::vectors::{V, vector};
use crate::engine::walls::{Layers, Walls, towers};
use crate::engine::weather::Weather;
use crate::shell::{Armoury, Habit, Kind};
use crate::stage::Stage;
use crate::watch::mark::Mark;
use godot::classes::Engine;
use godot::prelude::*;
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use trueshot::{Angle, Error, Gun, Sentry, Sighting, Watcher};

/// The seconds in which bones take up their aim, or give it back to the animation.
const BLEND: f32 = 0.2;
/// In metres: how far off a point is that stands for a direction.
const FAR: f32 = 1e3;

pub struct Mount {
    pub node: Spatial,
    pub setup: Setup,
    pub sentry: Sentry<V>,
    pub rig: Rig,
    pub bones: Option<Bones>,
    pub hull: Option<Hull>,
    pub arms: Option<Arms>,
    /// Its node and all above it, which are never its targets.
    pub lineage: Vec<InstanceId>,
    /// What it points at, and whether it is on that.
    pub mark: Option<(Rc<Mark>, bool)>,
    pub is_mirrored: bool,
    blend: f32,
    world: InstanceId,
}

pub struct Arms {
    pub armoury: Rc<Armoury>,
    pub walls: Walls,
    /// It passes through these, and their bodies.
    pub own: Vec<InstanceId>,
    pub gun: Gun<V>,
    /// What its sentry and its gun were made for.
    kind: Kind,
    pub flies_by: Option<(Option<Habit>, Weather, V)>,
    /// It watches its own pivot, once that has moved.
    hull: Option<Box<Watcher<V>>>,
}

fn is_mirrored(node: &Spatial) -> bool {
    node.transform().basis.determinant() < 0.0
}

/// Its own bodies, and those that stand beside it in a tower's scene.
fn mark_as_tower(node: &Spatial) {
    let (space, mut bodies) = (node.space(), bodies_of(node.handle(), node.space()));
    let is_own_scene = |it: &Gd<Node>| {
        !it.get_scene_file_path().is_empty()
            && it.get_tree().get_current_scene().as_ref() != Some(it)
    };
    let beside = node
        .node()
        .get_parent()
        .filter(is_own_scene)
        .map(|it| it.get_children());
    let is_here = |it: &Gd<Node>| {
        let gap =
            Spatial::of(it.clone()).map_or(Vector3::INF, |it| it.position() - node.position());
        is_a(it, space, "StaticBody")
            && (gap - space.up() * gap.dot(space.up())).length() < space.metre()
    };
    bodies.extend(beside.iter().flat_map(Array::iter_shared).filter(is_here));
    bodies.iter_mut().for_each(|it| it.add_to_group(towers()));
}

impl Arms {
    fn new(
        node: &Spatial,
        setup: &Setup,
        weapon: &Weapon,
        old: Option<&Mount>,
    ) -> Result<Self, String> {
        let it = Settings(node.node());
        let old = old
            .filter(|it| {
                it.setup
                    .weapon
                    .as_ref()
                    .is_some_and(|it| it.scene == weapon.scene)
            })
            .and_then(|it| it.arms.as_ref());
        let kind = match (old, &weapon.scene) {
            (Some(old), _) => old.armoury.kind.get(),
            (None, Some(scene)) => Kind::of_scene(scene, node.space(), Kind::of)?,
            (None, None) => Kind::default(),
        };
        let own: Vec<_> = [node.id()]
            .into_iter()
            .chain(it.node("yaw_node").map(|it| it.id()))
            .collect();
        let layers = weapon.layers(&it, kind);
        // A projectile is stopped by any body in its own mask. A rigid one passes through all others.
        let stops_it = match (kind.sensor.mask, kind.rigid) {
            (mask, Some(_)) => Layers {
                mask,
                ..Layers::default()
            },
            (0, None) => layers,
            (mask, None) => Layers {
                mask: mask | layers.mask,
                ..Layers::default()
            },
        };
        // Its first shot will show. A rigid body's may be an impulse, and too slow a guess might never fire.
        let guess = Habit {
            speed: kind.speed.filter(|&it| {
                weapon.design.is_plain() && (kind.rigid.is_none() || it > weapon.design.gun.speed())
            }),
            ..Habit::default()
        };
        let habit = old.and_then(|it| it.armoury.habit.get()).unwrap_or(guess);
        let armoury = Armoury {
            turret: node.id(),
            kind: Cell::new(kind),
            habit: Cell::new(
                (weapon.design.is_plain() && it.number("drawn_lob") == 0.0).then_some(habit),
            ),
            walls: RefCell::new(Walls::new(
                node,
                stops_it,
                own.clone(),
                StringName::default(),
            )),
            group: setup.group.clone(),
            hit_radius: weapon.hit_radius,
            fizzle: old.map(|it| it.armoury.fizzle.clone()).unwrap_or_default(),
            splash: it.number("splash"),
            drawn_lob: it.number("drawn_lob"),
            frees: it.flag("frees_projectiles") && weapon.pool.is_none(),
        };
        let left_out = own
            .iter()
            .copied()
            .chain(setup.target.as_ref().map(Spatial::id));
        Ok(Self {
            walls: Walls::new(node, layers, left_out, setup.group.clone()),
            armoury: Rc::new(armoury),
            gun: weapon.gun(kind, habit, Weather::at(node)),
            own,
            kind,
            flies_by: None,
            hull: old.and_then(|it| it.hull.clone()),
        })
    }
}

impl Weapon {
    /// With no projectile to read, it takes what the game has told the gun.
    fn gun(&self, kind: Kind, habit: Habit, world: Weather) -> Gun<V> {
        let has_projectile = self.scene.is_some() || self.pool.is_some();
        habit.fit(self.design.gun_for(has_projectile.then_some(kind), world))
    }
}

impl Mount {
    /// `None` for a model with no size. It moves nothing.
    pub fn for_editor(node: Spatial) -> Result<Option<Self>, String> {
        let mut mount = None;
        Self::update(&mut mount, node, &mut None, &Callable::invalid())?;
        Ok(mount.and_then(|mut it| it.rig.stand(it.sentry.turret_mut(), None).map(|()| *it)))
    }

    /// Reads the node's settings again. False for a model with no size. A change to its resources calls `edit`.
    pub fn update(
        kept: &mut Option<Box<Self>>,
        node: Spatial,
        saved: &mut Option<Box<Saved>>,
        edit: &Callable,
    ) -> Result<bool, String> {
        let (it, is_mirrored) = (Settings(node.node()), is_mirrored(&node));
        for mut resource in ["gun", "gunner"]
            .into_iter()
            .filter_map(|name| it.get::<Gd<Resource>>(name))
        {
            if edit.is_valid() && !resource.is_connected("changed", edit) {
                resource.connect("changed", edit);
            }
        }
        let (setup, bones) = (Setup::of(&node)?, Bones::of(&node)?);
        let arms = setup
            .weapon
            .as_ref()
            .map(|weapon| Arms::new(&node, &setup, weapon, kept.as_deref()))
            .transpose()?;
        let sentry = match setup.weapon.as_ref().zip(arms.as_ref()) {
            Some((weapon, arms)) => weapon.sentry(&it, arms.gun, arms.kind, node.space())?,
            None => Sentry::beam(),
        };
        let free = turret(&node, is_mirrored)?;
        let tick = 1.0 / Engine::singleton().get_physics_ticks_per_second() as f32;
        let (hull, fixed) = Hull::of(&node, free, tick)
            .filter(|_| bones.is_none())
            .unzip();
        let mut sentry = sentry.with_turret(fixed.unwrap_or(free));
        let nodes = Nodes::of(&node, bones.is_some())?;

        let mut old = kept.take();
        let mut earlier = old.as_ref().map(|it| (it.sentry, it.is_mirrored));
        if let Some((loaded, rests, was_mirrored)) = saved.take().map(|it| *it) {
            nodes.restore(&rests);
            (old, earlier) = (None, Some((loaded, was_mirrored)));
        }
        let (blend, mark) = old
            .as_mut()
            .map_or((0.0, None), |it| (it.blend, it.mark.take()));
        let Some(mut rig) = Rig::for_nodes(old.map(|it| it.rig), &node, nodes) else {
            return Ok(false);
        };
        rig.is_hull = hull.is_some();
        if let Some((earlier, was_mirrored)) = earlier {
            sentry.carry_on_from(&earlier);
            if was_mirrored != is_mirrored {
                _ = sentry
                    .turret_mut()
                    .set_yaw(Angle::radians(-earlier.turret().yaw().to_radians()));
            }
        } else if arms.is_some() && edit.is_valid() {
            mark_as_tower(&node);
        }
        let lineage = lineage(node.handle()).map(|it| it.instance_id()).collect();
        let world = node.world().map_or(node.id(), |it| it.instance_id());
        *kept = Some(Box::new(Self {
            node,
            setup,
            sentry,
            rig,
            bones,
            hull,
            arms,
            lineage,
            mark,
            is_mirrored,
            blend,
            world,
        }));
        Ok(true)
    }

    /// Whether something has changed that no setter tells of. Its node must be in the tree.
    pub fn is_stale(&self) -> bool {
        !(self.rig.is_whole(&self.node) && self.bones.as_ref().is_none_or(Bones::is_whole))
            || self.hull.as_ref().is_some_and(|it| !it.is_whole())
            || is_mirrored(&self.node) != self.is_mirrored
            || self.setup.target.as_ref().is_some_and(|it| !it.exists())
            || self
                .arms
                .as_ref()
                .is_some_and(|it| it.kind != it.armoury.kind.get())
    }

    /// Starts a tick: reads where its hull is, and what its shells will fly by. False for a model with no size.
    pub fn stand(&mut self, stage: &Stage, dt: f32) -> bool {
        let (turret, was_at) = (self.sentry.turret_mut(), self.rig.pivot);
        if self
            .rig
            .stand(turret, self.bones.as_ref().map(Bones::muzzle))
            .is_none()
        {
            return false;
        }
        if self.bones.is_none() {
            self.rig.measure(turret);
        }
        let (Some(arms), Some(weapon)) = (&mut self.arms, &self.setup.weapon) else {
            return true;
        };
        if self.rig.pivot != was_at && arms.flies_by.is_some() {
            arms.hull.get_or_insert_with(|| Box::new(Watcher::new(0)));
        }
        // A muzzle on a bone swings, which no shot should take on.
        let hull = if self.bones.is_some() {
            self.node.position()
        } else {
            self.rig.pivot
        };
        let seen = arms
            .hull
            .as_mut()
            .and_then(|it| it.observe(Sighting::at(hull.to_array()), dt).ok());
        let velocity = seen.map_or([0.0; 3], |it| it.target().velocity());
        let needs_weather = arms.kind.rigid.is_some() || weapon.design.gravity_without_body != 0.0;
        let weather = if needs_weather {
            stage.weather(self.world, &self.node)
        } else {
            Weather::default()
        };
        stage.survey(self.world, &self.node, &mut arms.walls);
        arms.armoury.pass_time(dt);
        let habit = arms.armoury.habit.get();
        if arms.flies_by.replace((habit, weather, velocity)) != Some((habit, weather, velocity)) {
            let gun = weapon.gun(arms.kind, habit.unwrap_or_default(), weather);
            let inherits = velocity != [0.0; 3] && habit.is_none_or(|it| it.speed.is_none());
            arms.gun = if inherits {
                gun.with_shooter_velocity(velocity, weapon.design.inherit)
            } else {
                gun
            };
            self.sentry
                .gun_mut()
                .into_iter()
                .for_each(|it| *it = arms.gun);
            if self.sentry.launcher().is_some()
                && self
                    .sentry
                    .set_shooter_velocity(velocity, weapon.design.inherit)
                    .is_err()
            {
                return false;
            }
        }
        true
    }

    pub fn angles(&self) -> [f32; 2] {
        [self.sentry.turret().yaw(), self.sentry.turret().pitch()].map(Angle::to_radians)
    }

    pub fn saved(&self) -> Saved {
        (self.sentry, self.rig.rests(), self.is_mirrored)
    }

    pub fn warning(&self) -> Option<&'static str> {
        self.arms.as_ref()?.kind.warning(self.node.space())
    }

    /// With nothing to point at, the bones go back to their animation.
    pub fn pose_bones(&mut self, dt: f32) -> Result<(), Error> {
        let angles = self.angles();
        let Some(bones) = self.bones.as_mut().filter(|it| it.is_whole()) else {
            return Ok(());
        };
        let is_aiming = self.mark.is_some() || angles != [0.0; 2];
        self.blend = (self.blend + if is_aiming { dt } else { -dt } / BLEND).clamp(0.0, 1.0);
        let mark = self.mark.as_ref().filter(|it| it.0.node.is_there());
        let middle = mark.map(|it| it.0.place().0);
        let point = match (middle, mark) {
            (Some(middle), Some((_, true))) if self.arms.is_none() => middle,
            _ => {
                let distance = middle.map_or(FAR, |it| it.distance_to(self.rig.pivot));
                self.rig.pivot + vector(self.sentry.turret().direction()?) * distance
            }
        };
        bones.pose(point, self.rig.frame([0.0; 2]) * Vector3::UP, self.blend)?;
        bones.is_on_target &= self.blend == 1.0;
        Ok(())
    }
}
