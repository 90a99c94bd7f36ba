//! How the game's nodes move. Each is watched once, for all that aim at it.

mod body;
pub mod lane;
pub mod mark;
mod shapes;
pub mod thing;

use crate::engine::spatial::Spatial;
use godot::prelude::*;
use mark::Mark;
pub use shapes::{Sensor, shapes_of};
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Weak;
use thing::Thing;

#[derive(Default)]
pub struct Watchlist {
    marks: RefCell<BTreeMap<(InstanceId, Sensor), Rc<Mark>>>,
    things: RefCell<BTreeMap<InstanceId, Rc<RefCell<Thing>>>>,
    lanes: RefCell<BTreeMap<InstanceId, Weak<lane::Lane>>>,
}

impl Watchlist {
    /// It is watched from now until it is freed. It must be in the tree.
    pub fn mark(&self, node: &Spatial, sensor: Sensor) -> Rc<Mark> {
        let key = (node.id(), sensor);
        let known = self.marks.borrow().get(&key).cloned();
        known.unwrap_or_else(|| {
            let mark = Rc::new(Mark::new(node, sensor, self));
            self.marks.borrow_mut().insert(key, Rc::clone(&mark));
            mark
        })
    }

    pub fn thing(&self, node: &Spatial) -> Rc<RefCell<Thing>> {
        let mut things = self.things.borrow_mut();
        let new = || Rc::new(RefCell::new(Thing::new(node)));
        Rc::clone(things.entry(node.id()).or_insert_with(new))
    }

    /// Has every mark look for its shape and its learner again.
    pub fn reconsider(&self) {
        self.marks.borrow().values().for_each(|it| it.reconsider());
    }

    pub fn look(&self, dt: f32) {
        self.things
            .borrow_mut()
            .retain(|_, it| it.borrow_mut().sample(dt, self));
        self.marks.borrow_mut().retain(|_, it| it.look(dt, self));
        // A learner learns even while nothing aims at it.
        self.things
            .borrow()
            .values()
            .for_each(|it| it.borrow_mut().catch_up());
        self.lanes
            .borrow_mut()
            .retain(|_, it| it.strong_count() > 0);
    }
}
