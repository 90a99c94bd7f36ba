use super::Watchlist;
use super::lane::Ride;
use super::shapes::{Sensor, Shape, is_switched_off, shape_to_hit};
use super::thing::Thing;
use crate::engine::name;
use crate::engine::nodes::{carrier, family, is_a, is_member, lineage, native};
use crate::engine::spatial::Spatial;
use crate::engine::vectors::{V, ZERO, vector};
use crate::learner::TrueshotNativeLearner;
use crate::target::own_motion;
use godot::prelude::*;
use std::cell::{Cell, Ref, RefCell};
use std::rc::Rc;
use trueshot::{Ally, Hitbox, Target};

/// The seconds between looks for a target's shape, which the game may change.
const SHAPE_LASTS: f32 = 0.5;

/// A target as one kind of projectile sees it.
pub struct Mark {
    pub node: Spatial,
    sensor: Sensor,
    parts: RefCell<Parts>,
    parts_last: Cell<f32>,
    intangible_for: Cell<u32>,
    could_be_met: Cell<bool>,
    /// As this tick started.
    now: Cell<Glimpse>,
    ride: RefCell<Option<Ride>>,
}

pub struct Parts {
    /// What a hit counts as. A marker stands for the body that it is on, or for its parent.
    pub whole: InstanceId,
    /// Its learner, which knows the whole player, or else itself.
    pub thing: Rc<RefCell<Thing>>,
    shape: Option<Shape>,
    /// It has shapes, and all are switched off.
    is_switched_off: bool,
    can_be_met: bool,
}

#[derive(Clone, Copy)]
pub struct Glimpse {
    /// The middle of its shape, with no path.
    pub target: Target<'static, V>,
    /// Turned and scaled. Its offset is from its thing.
    pub hitbox: Option<Hitbox<V>>,
    pub offset: Vector3,
    pub is_sure: bool,
    /// A capsule's half length and radius.
    outline: (V, f32),
}

fn is_learner(node: &Node) -> bool {
    native::<TrueshotNativeLearner>(node).is_some()
}

impl Parts {
    fn of(node: &Spatial, sensor: Sensor, list: &Watchlist) -> Self {
        let is_point = is_a(node.node(), node.space(), "Marker") || is_learner(node.node());
        let above = || carrier(node.handle(), node.space()).or(node.node().get_parent());
        let whole = is_point.then(above).flatten().unwrap_or(node.handle());
        // The learner may be beside the part that is aimed at, as it is beside a hurtbox or a head.
        let player = carrier(whole.clone(), node.space()).unwrap_or(whole.clone());
        let nearby = lineage(whole.clone())
            .take_while(|it| *it != player)
            .chain([player.clone()]);
        let beside = nearby.flat_map(|it| it.get_children().iter_shared().collect::<Vec<_>>());
        let learner = beside
            .chain(family(node.handle()))
            .find(|it| it.can_process() && is_learner(it));
        let shape = (!is_point).then(|| shape_to_hit(node, sensor)).flatten();
        Self {
            can_be_met: shape
                .as_ref()
                .and_then(|it| Spatial::find(it.collider))
                .is_some_and(|it| sensor.meets(Sensor::of(it.node()))),
            is_switched_off: !is_point
                && shape.is_none()
                && family(node.handle())
                    .iter()
                    .any(|it| is_switched_off(it, node.space())),
            shape,
            whole: whole.instance_id(),
            thing: list.thing(learner.and_then(Spatial::of).as_ref().unwrap_or(node)),
        }
    }
}

impl Glimpse {
    /// A ball of this `radius` stands in for a shape.
    pub fn hitbox_or(&self, radius: f32) -> Hitbox<V> {
        self.hitbox
            .unwrap_or(Hitbox::sphere(radius))
            .with_offset(self.offset.to_array())
    }

    pub fn middle(&self) -> Vector3 {
        vector(self.target.position())
    }

    pub fn ally(&self, least_radius: f32) -> Ally<'static, V> {
        let (half_length, radius) = self.outline;
        Ally::capsule(
            self.target,
            half_length,
            if radius > 0.0 { radius } else { least_radius },
        )
    }
}

impl Mark {
    pub(super) fn new(node: &Spatial, sensor: Sensor, list: &Watchlist) -> Self {
        let target = Target::at(node.position().to_array());
        let now = Glimpse {
            target,
            hitbox: None,
            offset: Vector3::ZERO,
            is_sure: false,
            outline: (ZERO, 0.0),
        };
        let mark = Self {
            node: node.again(),
            sensor,
            parts: RefCell::new(Parts::of(node, sensor, list)),
            parts_last: Cell::new(SHAPE_LASTS),
            intangible_for: Cell::new(0),
            could_be_met: Cell::new(false),
            now: Cell::new(now),
            ride: RefCell::default(),
        };
        mark.glimpse(1.0);
        mark
    }

    pub fn now(&self) -> Glimpse {
        self.now.get()
    }

    pub fn ride(&self) -> Option<Ride> {
        self.ride.borrow().clone()
    }

    pub fn parts(&self) -> Ref<'_, Parts> {
        self.parts.borrow()
    }

    /// One that was chosen from a `group` must still be in that.
    pub fn is_in_play(&self, group: Option<&StringName>) -> bool {
        self.node.is_there() && group.is_none_or(|group| is_member(self.node.node(), group))
    }

    /// A corpse often has no shapes, or none left that the projectile can meet.
    pub fn is_intangible(&self) -> bool {
        self.parts().is_switched_off || (self.could_be_met.get() && !self.parts().can_be_met)
    }

    /// It was intangible before the last tick too, so no shot of that tick made it so.
    pub fn is_long_gone(&self) -> bool {
        self.intangible_for.get() > 1
    }

    /// Whether a collider is its body, or the part that is aimed at.
    pub fn is_hit_by_touching(&self, collider: InstanceId) -> bool {
        let parts = self.parts();
        collider == parts.whole
            || parts
                .shape
                .as_ref()
                .is_some_and(|it| it.collider == collider)
    }

    /// A `path` is a property of its whole, or a node's path from that, a colon and a property.
    pub fn find_health(&self, path: &str) -> Result<(), String> {
        let parts = self.parts();
        let Some(mut thing) = parts
            .thing
            .try_borrow_mut()
            .ok()
            .filter(|it| !it.has_health_at(path))
        else {
            return Ok(());
        };
        let whole = Gd::<Node>::try_from_instance_id(parts.whole).ok();
        let holder_from = |node: Gd<Node>| match path.rsplit_once(':') {
            Some((holder, property)) => Some((node.get_node_or_null(holder)?, property)),
            None => Some((node, path)),
        };
        // The target may be a hurtbox, with the health above it.
        let mut holders = whole
            .into_iter()
            .flat_map(lineage)
            .take(3)
            .filter_map(holder_from);
        let found =
            holders.find(|(node, property)| node.get(*property).try_to_relaxed::<f32>().is_ok());
        thing.health_of =
            found.map(|(node, property)| (path.into(), node.instance_id(), property.into()));
        thing.read_health();
        thing.has_health_at(path).then_some(()).ok_or(format!(
            "A target has no number at \"{path}\", which is its Health Property."
        ))
    }

    pub fn is_an_area(&self) -> bool {
        let collider = self
            .parts()
            .shape
            .as_ref()
            .and_then(|it| Spatial::find(it.collider));
        collider.is_some_and(|it| is_a(it.node(), it.space(), "Area"))
    }

    /// The middle of its shape at this moment, and that shape. It must be in the tree.
    pub fn place(&self) -> (Vector3, Option<Hitbox<V>>) {
        let parts = self.parts();
        let Some(shape) = parts.shape.as_ref().filter(|it| it.node.is_there()) else {
            return (self.node.position(), None);
        };
        let Transform3D { basis, origin } = shape.node.transform();
        let hitbox = shape
            .hitbox
            .transformed(|it| (basis * vector(it) * self.flattening()).to_array());
        (origin + vector(hitbox.offset()), Some(hitbox))
    }

    /// So that the scale of a 2D shape's z does not count.
    fn flattening(&self) -> Vector3 {
        self.node
            .space()
            .pick(Vector3::new(1.0, 1.0, 0.0), Vector3::ONE)
    }

    pub(super) fn reconsider(&self) {
        self.parts_last.set(0.0);
    }

    /// False once it has been freed.
    pub(super) fn look(&self, dt: f32, list: &Watchlist) -> bool {
        if !self.node.is_there() {
            self.reconsider();
            return self.node.exists();
        }
        self.could_be_met
            .set(self.could_be_met.get() || self.parts().can_be_met);
        let is_off =
            |it: &Shape| !it.node.exists() || it.node.node().get(name!("disabled")).booleanize();
        let has_changed = self.parts().shape.as_ref().is_some_and(is_off);
        if self.parts_last.replace(self.parts_last.get() - dt) <= 0.0 || has_changed {
            self.parts.replace(Parts::of(&self.node, self.sensor, list));
            self.parts_last.set(if self.is_intangible() {
                SHAPE_LASTS / 5.0
            } else {
                SHAPE_LASTS
            });
        }
        self.intangible_for.set(if self.is_intangible() {
            self.intangible_for.get().saturating_add(1)
        } else {
            0
        });
        self.glimpse(dt);
        true
    }

    fn glimpse(&self, dt: f32) {
        let ((middle, hitbox), parts) = (self.place(), self.parts());
        // A filter may ask about a target while a scene has borrowed it.
        let Ok(mut thing) = parts.thing.try_borrow_mut() else {
            return;
        };
        let mut now = Glimpse {
            hitbox,
            offset: middle - thing.position,
            target: Target::at(middle.to_array()),
            ..self.now()
        };
        let ride = thing.ride.clone();
        if let Ok(seen) = thing.watched(now.hitbox_or(0.0)) {
            let ally = seen.ally();
            (now.is_sure, now.outline) = (seen.is_sure(), (ally.half_length(), ally.radius()));
            now.target = match &ride {
                Some(ride) => now.target.with_velocity(ride.velocity(dt).to_array()),
                None => own_motion(seen.target()),
            };
        }
        self.now.set(now);
        self.ride.replace(ride);
    }
}
