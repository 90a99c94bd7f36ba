//! A projectile in flight. The engine moves a rigid body, and its own script may move any other. The rest are moved here.

mod armoury;
mod ending;
mod fuse;
mod kind;
mod saving;
mod stride;

use crate::engine::name;
use crate::engine::nodes::{bodies_of, is_a, native, projectiles};
use crate::engine::pose::Pose;
use crate::engine::spatial::Spatial;
use crate::engine::vectors::{Space, V, read, vector};
use crate::missile::TrueshotNativeMissile;
use crate::stage::Stage;
pub use armoury::{Armoury, touch};
pub use fuse::Fuse;
use godot::classes::node::ProcessMode;
use godot::prelude::*;
pub use kind::{Habit, Kind, material_of};
pub use saving::adopt_strays;
use stride::Strides;
use trueshot::{Gun, Projectile, Shot};

/// One that its script has not moved for this many seconds has been stopped.
const STOPPED_AFTER: f32 = 0.1;

#[derive(Clone, Copy, PartialEq)]
enum Mover {
    Engine,
    Addon,
    Script,
    Nobody,
}

pub struct Shell {
    node: Spatial,
    parent: Option<InstanceId>,
    pose: Pose,
    kind: Kind,
    gun: Gun<V>,
    flight: Projectile<V>,
    mover: Mover,
    /// Where it was last put or seen, and the seconds for which it has been there.
    place: Vector3,
    still_for: f32,
    strides: Strides,
    was_visible: bool,
    was_processing: bool,
    fuse: Option<Fuse>,
}

/// Puts a projectile at a shot's start, under a parent with this transform. It need not be in the tree.
pub fn point(projectile: &mut Spatial, parent: Transform3D, shot: &Shot<V>, habit: Habit) {
    let space = projectile.space();
    if let Some((mut pose, _)) = Pose::of(parent.basis * projectile.local().basis, space) {
        projectile.set_local(
            parent.affine_inverse() * pose.at(vector(shot.origin), vector(shot.direction), false),
        );
    }
    let velocity = if habit.takes_unit_velocity {
        shot.direction
    } else {
        shot.velocity
    };
    tell_its_script(&mut projectile.handle(), space, shot.direction, velocity);
}

pub fn point_in_the_world(projectile: &mut Spatial, shot: &Shot<V>) {
    if let Some((mut pose, _)) = Pose::of(projectile.transform().basis, projectile.space()) {
        projectile.set_transform(pose.at(vector(shot.origin), vector(shot.direction), false));
    }
}

/// These are the usual names for where a script's bullet goes.
pub fn tell_its_script(projectile: &mut Gd<Node>, space: Space, direction: V, velocity: V) {
    for (name, value) in [
        (name!("direction"), direction),
        (name!("velocity"), velocity),
    ] {
        let value = space.write(value);
        if projectile.get(name).get_type() == value.get_type() {
            projectile.set(name, &value);
        }
    }
}

/// Sends a projectile that is in the tree, and has been pointed, along a shot. It passes through its `shooters`.
pub fn launch(
    stage: &Stage,
    node: Spatial,
    gun: Gun<V>,
    shot: &Shot<V>,
    shooters: &[InstanceId],
    fuse: Option<Fuse>,
) {
    let mut handle = node.handle();
    if handle.has_method(name!("reset_physics_interpolation")) {
        handle.call(name!("reset_physics_interpolation"), &[]);
    }
    if let Some(missile) = native::<TrueshotNativeMissile>(&handle) {
        return missile.bind().restart();
    }
    // A pool's projectile may still be on its last flight.
    if handle.is_in_group(projectiles()) {
        let mut shells = stage.shells.borrow_mut();
        shells
            .extract_if(.., |it| it.node.id() == node.id())
            .for_each(|mut it| it.let_go());
    }
    let flight = Projectile::new(shot.origin, shot.velocity, shot.direction, 0.0);
    let Some(mut shell) = Shell::new(node, gun, flight, fuse) else {
        return;
    };
    if shell.mover == Mover::Engine {
        shell.clear_the_way(shooters);
        shell.throw();
    }
    shell.note_launch();
    stage.shells.borrow_mut().push(shell);
}

impl Shell {
    fn new(
        node: Spatial,
        gun: Gun<V>,
        flight: Projectile<V>,
        mut fuse: Option<Fuse>,
    ) -> Option<Self> {
        let kind = Kind::of(&node);
        node.handle()
            .add_to_group_ex(projectiles())
            .persistent(true)
            .done();
        fuse.iter_mut().for_each(|it| it.arm(&node, kind));
        Some(Self {
            parent: node.node().get_parent().map(|it| it.instance_id()),
            pose: Pose::of(node.transform().basis, node.space())?.0,
            kind,
            gun,
            flight,
            mover: if kind.rigid.is_some() {
                Mover::Engine
            } else {
                Mover::Addon
            },
            place: node.position(),
            still_for: 0.0,
            strides: Strides::default(),
            was_visible: false,
            was_processing: node.node().is_physics_processing(),
            fuse,
            node,
        })
    }

    fn clear_the_way(&mut self, shooters: &[InstanceId]) {
        let (space, mut body) = (self.node.space(), self.node.handle());
        let shooters = shooters
            .iter()
            .filter_map(|&id| Gd::try_from_instance_id(id).ok());
        let mut others: Vec<_> = shooters.flat_map(|it| bodies_of(it, space)).collect();
        if self.kind.sensor.meets(self.kind.sensor) {
            let shells = body.get_tree().get_nodes_in_group(projectiles());
            let is_target = |it: &Gd<Node>| {
                self.fuse
                    .as_ref()
                    .is_some_and(|fuse| fuse.is_for(it.instance_id()))
            };
            others.extend(
                shells
                    .iter_shared()
                    .filter(|it| is_a(it, space, "RigidBody") && !is_target(it)),
            );
        }
        for other in others
            .iter()
            .filter(|it| it.instance_id() != self.node.id())
        {
            body.call(name!("add_collision_exception_with"), &[other.to_variant()]);
        }
    }

    fn body_velocity(&self) -> Vector3 {
        vector(read(&self.node.node().get(name!("linear_velocity"))))
    }

    fn set_body_velocity(&mut self, velocity: V) {
        self.node
            .handle()
            .set(name!("linear_velocity"), &self.node.space().write(velocity));
    }

    /// Whether its script has freed, stopped, hidden or disabled it, or has stuck it to something.
    fn has_ended(&mut self) -> bool {
        if !self.node.is_there() || self.mover == Mover::Nobody {
            return true;
        }
        let (node, is_visible) = (self.node.node(), self.node.is_visible());
        (std::mem::replace(&mut self.was_visible, is_visible) && !is_visible)
            || node.get_parent().map(|it| it.instance_id()) != self.parent
            || node.get_process_mode() == ProcessMode::DISABLED
            || (self.was_processing && self.mover != Mover::Engine && !node.is_physics_processing())
            || (self.mover == Mover::Script && self.still_for > STOPPED_AFTER)
    }

    /// After the game's scripts. False once there is no more to do for it.
    pub fn end_tick(&mut self, stage: &Stage, dt: f32) -> bool {
        if self.fuse.as_ref().is_some_and(Fuse::is_lingering) {
            return true;
        }
        if self.has_ended() {
            self.report_the_end(stage, dt);
            return false;
        }
        if !self.node.node().can_process() {
            return true;
        }
        let before = self.place;
        match self.mover {
            Mover::Engine => self.push(dt),
            Mover::Script => self.follow(dt),
            Mover::Addon | Mover::Nobody => self.carry(dt),
        }
        self.stop_inside_the_target(before, dt);
        true
    }

    /// A script may move it in `_process`.
    pub fn end_frame(&mut self, dt: f32) {
        if self.mover == Mover::Addon
            && self.kind.has_script
            && self.node.is_there()
            && self.node.node().can_process()
        {
            self.notice_its_stride(dt, true);
        }
    }

    fn push(&mut self, dt: f32) {
        self.notice_its_throw(dt);
        if self.mover != Mover::Engine {
            return self.carry(dt);
        }
        (self.place, self.flight.velocity) =
            (self.node.position(), self.body_velocity().to_array());
        if self.gun.air().is_some() || self.gun.thrust().is_some() {
            let mass = self.node.node().get(name!("mass")).try_to().unwrap_or(1.0);
            let force = self
                .node
                .space()
                .write(self.gun.force(&self.flight, mass).unwrap_or_default());
            self.node
                .handle()
                .call(name!("apply_central_force"), &[force]);
        }
        self.flight.age += dt;
    }

    fn follow(&mut self, dt: f32) {
        let before = std::mem::replace(&mut self.place, self.node.position());
        self.still_for = if before == self.place {
            self.still_for + dt
        } else {
            0.0
        };
        self.flight.age += dt;
    }

    fn carry(&mut self, dt: f32) {
        if self.kind.has_script {
            self.notice_its_stride(dt, false);
        }
        let heading = self.flight.velocity;
        if self.mover == Mover::Nobody || self.gun.step(&mut self.flight, dt).is_err() {
            return;
        }
        self.place = vector(self.flight.position) + self.drawn_height();
        if self.flight.velocity == heading {
            self.node.set_position(self.place);
        } else {
            self.node.set_transform(
                self.pose
                    .at(self.place, vector(self.flight.velocity), false),
            );
        }
        self.hand_over_if_it_keeps_the_course();
    }
}
