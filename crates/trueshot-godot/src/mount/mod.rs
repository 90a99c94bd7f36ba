//! A face or a turret. Both are a sentry with a model, but a face only turns.

mod aiming;
mod bones;
mod firing;
mod gizmo;
mod hull;
mod rig;
mod running;
mod setup;

use crate::engine::report::Reporter;
use crate::engine::spatial::Spatial;
use crate::engine::vectors::V;
use crate::shell::Armoury;
use crate::stage::{Stage, node_or_null};
use crate::state::{pack, unpack};
pub use aiming::run_all;
use godot::prelude::*;
use running::Mount;
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use trueshot::Sentry;

/// Its sentry, its parts' bases at rest, and whether it is mirrored.
type Saved = (Sentry<V>, Vec<[V; 3]>, bool);

/// The game's code may call any of its functions at any time, even from a filter. So they leave notes in cells, for its next tick.
#[derive(GodotClass)]
#[class(init, tool, base = RefCounted)]
pub struct TrueshotNativeMount {
    node: RefCell<Option<Spatial>>,
    mount: RefCell<Option<Box<Mount>>>,
    saved: RefCell<Option<Box<Saved>>>,
    report: Reporter,
    is_on_stage: Cell<bool>,
    is_edited: Cell<bool>,
    is_ordered_to_fire: Cell<bool>,
    records: RefCell<Vec<bool>>,
    /// It is `Some` once the game has set it.
    wait: Cell<Option<f32>>,
    ready_in: Cell<f32>,
    #[init(val = Cell::new("no_target"))]
    status: Cell<&'static str>,
    #[init(val = Cell::new("no_target"))]
    hold: Cell<&'static str>,
    current: Cell<Option<InstanceId>>,
    /// For a copy that another peer runs: the angles to turn to, and the ticks in which to do so.
    shown: Cell<Option<([f32; 2], u32)>>,
    base: Base<RefCounted>,
}

#[godot_api]
impl TrueshotNativeMount {
    /// The node has entered the tree, in a running game.
    #[func]
    fn enter(&self, node: Gd<Node>) {
        let stage = Stage::of(&node);
        self.report.speak_for(node.instance_id());
        self.node.replace(Spatial::of(node));
        self.edit();
        stage.may_have_strays.set(true);
        if !self.is_on_stage.replace(true) {
            stage.mounts.borrow_mut().push(self.to_gd());
        }
    }

    #[func]
    fn edit(&self) {
        self.is_edited.set(true);
    }

    #[func]
    fn fire(&self) {
        self.is_ordered_to_fire.set(true);
    }

    #[func]
    pub fn record(&self, has_hit: bool) {
        self.records.borrow_mut().push(has_hit);
    }

    #[func]
    fn ready_in(&self) -> f32 {
        self.wait.get().unwrap_or(self.ready_in.get())
    }

    #[func]
    fn set_ready_in(&self, seconds: f32) {
        self.wait.set(Some(seconds));
    }

    #[func]
    fn status(&self) -> StringName {
        self.status.get().into()
    }

    #[func]
    fn hold(&self) -> StringName {
        self.hold.get().into()
    }

    #[func]
    fn current(&self) -> Variant {
        node_or_null(
            self.current
                .get()
                .filter(|&id| Spatial::find(id).is_some_and(|it| it.is_there())),
        )
    }

    /// The yaw and the pitch.
    #[func]
    fn angles(&self) -> Vector2 {
        Vector2::from_array(self.with_mount(|it| it.angles()).unwrap_or_default())
    }

    #[func]
    fn show(&self, angles: Vector2, ticks: u32) {
        self.shown.set(
            angles
                .is_finite()
                .then_some((angles.to_array(), ticks.max(1))),
        );
    }

    #[func]
    fn pose_bones(&self, dt: f32) {
        self.with_mount(|it| self.report.ok(it.pose_bones(dt)));
    }

    #[func]
    fn save(&self) -> PackedByteArray {
        let saved = self.with_mount(|it| pack(&it.saved()));
        saved
            .or_else(|| self.saved.borrow().as_deref().map(pack))
            .unwrap_or_default()
    }

    #[func]
    fn load(&self, bytes: PackedByteArray) {
        match unpack(&bytes) {
            Ok(saved) => {
                self.saved.replace(Some(Box::new(saved)));
                self.edit();
            }
            Err(problem) if !bytes.is_empty() => self.report.say(problem),
            Err(_) => {}
        }
    }

    /// What would stop it from running, and what would make it miss.
    #[func]
    fn warnings(node: Gd<Node>) -> PackedStringArray {
        let warning = Spatial::of(node).filter(Spatial::is_there).and_then(|it| {
            match Mount::for_editor(it) {
                Ok(mount) => mount?.warning().map(String::from),
                Err(problem) => Some(problem),
            }
        });
        warning.iter().map(GString::from).collect()
    }

    /// Lines for the editor to draw.
    #[func]
    fn gizmo_lines(node: Gd<Node>, is_selected: bool) -> VarArray {
        let mount = Spatial::of(node)
            .filter(Spatial::is_there)
            .and_then(|it| Mount::for_editor(it).ok()?);
        mount
            .iter()
            .flat_map(|it| it.gizmo_lines(is_selected))
            .collect()
    }
}

impl TrueshotNativeMount {
    fn with_mount<X>(&self, work: impl FnOnce(&mut Mount) -> X) -> Option<X> {
        Some(work(self.mount.try_borrow_mut().ok()?.as_mut()?))
    }

    pub fn armoury(&self, stage: &Stage) -> Option<Rc<Armoury>> {
        self.node.borrow().as_ref().filter(|it| it.is_in_tree())?;
        self.prepare(stage, 0.0);
        self.with_mount(|it| it.arms.as_ref().map(|it| Rc::clone(&it.armoury)))?
    }

    /// Brings it up to date with its node, which must be in the tree. False if it cannot run now.
    fn prepare(&self, stage: &Stage, dt: f32) -> bool {
        let mut mount = self.mount.borrow_mut();
        if self.is_edited.get() || mount.as_ref().is_none_or(|it| it.is_stale()) {
            let Some(node) = self.node.borrow().as_ref().map(Spatial::again) else {
                return false;
            };
            self.is_edited.set(true);
            let outcome = Mount::update(
                &mut mount,
                node,
                &mut self.saved.borrow_mut(),
                &self.to_gd().callable("edit"),
            );
            match outcome {
                Ok(is_ready) => self.is_edited.set(!is_ready),
                Err(problem) => self.report.say(problem),
            }
        }
        let is_ready =
            !self.is_edited.get() && mount.as_mut().is_some_and(|it| it.stand(stage, dt));
        if !is_ready {
            self.status.set("invalid");
        }
        is_ready
    }
}
