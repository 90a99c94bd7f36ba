//! Runs all of the add-on's nodes, with no script call for each.
//!
//! As a tick starts, it watches the targets, judges the shells' last step, and aims. What it spawns then
//! moves in the same tick. After the game's own scripts, it moves the shells.

use crate::engine::census::Census;
use crate::engine::spatial::Spatial;
use crate::engine::walls::Walls;
use crate::engine::weather::Weather;
use crate::missile::TrueshotNativeMissile;
use crate::mount::{self, TrueshotNativeMount};
use crate::shell::{self, Shell};
use crate::vehicle::traffic::Roads;
use crate::watch::Watchlist;
use godot::classes::node::{InternalMode, ProcessMode};
use godot::prelude::*;
use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

/// Something that runs the game's own code, and so waits until nothing is borrowed.
pub type Event = Box<dyn FnOnce(&Stage)>;

#[derive(Default)]
pub struct Stage {
    pub watchlist: Watchlist,
    pub roads: Roads,
    pub mounts: RefCell<Vec<Gd<TrueshotNativeMount>>>,
    pub missiles: RefCell<Vec<Gd<TrueshotNativeMissile>>>,
    pub shells: RefCell<Vec<Shell>>,
    /// A game may have been loaded, with shells in the air.
    pub may_have_strays: Cell<bool>,
    last_dt: Cell<Option<f32>>,
    /// Each world's, for this tick.
    weather: RefCell<Vec<(InstanceId, Weather)>>,
    censuses: RefCell<Vec<Census>>,
    events: RefCell<Vec<Event>>,
}

// The node owns it, so that it is dropped while Godot is still there.
thread_local!(static CURRENT: RefCell<Weak<Stage>> = const { RefCell::new(Weak::new()) });

impl Stage {
    /// The node must be in the tree.
    pub fn of(node: &Node) -> Rc<Self> {
        if let Some(stage) = CURRENT.with_borrow(Weak::upgrade) {
            return stage;
        }
        let stage = Rc::new(Self::default());
        CURRENT.set(Rc::downgrade(&stage));
        let mut runner = Gd::from_init_fn(|base| TrueshotNativeStage {
            stage: Rc::clone(&stage),
            base,
        });
        runner.set_process_mode(ProcessMode::ALWAYS);
        runner.set_process_priority(i32::MAX);
        runner.set_physics_process_priority(i32::MAX);
        let mut tree = node.get_tree();
        tree.connect("physics_frame", &runner.callable("start_tick"));
        // The root may be busy with its children.
        if let Some(mut root) = tree.get_root() {
            root.call_deferred("add_child", vslice![runner, false, InternalMode::BACK]);
        }
        stage
    }

    pub fn later(&self, event: impl FnOnce(&Stage) + 'static) {
        self.events.borrow_mut().push(Box::new(event));
    }

    /// The arguments are worked out then, since an earlier event may free a node.
    pub fn emit<const N: usize>(
        &self,
        from: InstanceId,
        signal: &'static StringName,
        arguments: impl FnOnce() -> [Variant; N] + 'static,
    ) {
        self.later(move |_| {
            if let Ok(mut node) = Gd::<Object>::try_from_instance_id(from) {
                node.emit_signal(signal, &arguments());
            }
        });
    }

    /// `world` is the id of that node's.
    pub fn weather(&self, world: InstanceId, node: &Spatial) -> Weather {
        let mut known = self.weather.borrow_mut();
        known
            .iter()
            .find(|it| it.0 == world)
            .map(|it| it.1)
            .unwrap_or_else(|| {
                known.push((world, Weather::at(node)));
                known[known.len() - 1].1
            })
    }

    /// Tells a node's walls what its world has on this tick.
    pub fn survey(&self, world: InstanceId, node: &Spatial, walls: &mut Walls) {
        let (mut all, layers) = (self.censuses.borrow_mut(), walls.layers);
        let known = all
            .iter()
            .position(|it| (it.world, it.layers) == (world, layers));
        let index = known.unwrap_or_else(|| {
            all.push(Census::new(world, layers));
            all.len() - 1
        });
        walls.are_absent = layers.mask == 0 || !all[index].take(node);
        walls.tiles.clone_from(&all[index].tiles);
    }

    fn run_events(&self) {
        self.events.take().into_iter().for_each(|event| event(self));
    }

    /// Those that the work adds are kept too.
    fn each_shell(&self, mut flies_on: impl FnMut(&mut Shell) -> bool) {
        let mut shells = self.shells.take();
        shells.retain_mut(|shell| flies_on(shell));
        shells.append(&mut self.shells.borrow_mut());
        self.shells.replace(shells);
        self.run_events();
    }

    fn start_tick(&self, tree: &Gd<SceneTree>, dt: f32) {
        self.weather.borrow_mut().clear();
        self.censuses
            .borrow_mut()
            .retain_mut(|it| it.has_walls.take().is_some());
        // What it sees now happened in the last tick, whose time scale may have been another.
        if !tree.is_paused() {
            self.roads.start_tick();
            self.watchlist
                .look(self.last_dt.replace(Some(dt)).unwrap_or(dt));
        }
        if self.may_have_strays.take() {
            shell::adopt_strays(self, tree);
        }
        self.each_shell(|shell| shell.judge(self, dt));
        mount::run_all(self, tree, dt);
        self.run_events();
        let mut missiles = self.missiles.take();
        missiles.retain(|it| it.bind().run(self, dt));
        missiles.append(&mut self.missiles.borrow_mut());
        self.missiles.replace(missiles);
        self.run_events();
    }
}

pub fn node_or_null(id: Option<InstanceId>) -> Variant {
    id.and_then(|id| Gd::<Object>::try_from_instance_id(id).ok())
        .to_variant()
}

#[derive(GodotClass)]
#[class(no_init, base = Node)]
struct TrueshotNativeStage {
    stage: Rc<Stage>,
    base: Base<Node>,
}

#[godot_api]
impl TrueshotNativeStage {
    #[func]
    fn start_tick(&self) {
        let dt = self.base().get_physics_process_delta_time() as f32;
        if dt > 0.0 {
            self.stage.start_tick(&self.base().get_tree(), dt);
        }
    }
}

#[godot_api]
impl INode for TrueshotNativeStage {
    fn physics_process(&mut self, dt: f32) {
        if dt > 0.0 {
            self.stage
                .each_shell(|shell| shell.end_tick(&self.stage, dt));
        }
    }

    fn process(&mut self, dt: f32) {
        if dt > 0.0 {
            self.stage
                .shells
                .borrow_mut()
                .iter_mut()
                .for_each(|shell| shell.end_frame(dt));
        }
    }
}
