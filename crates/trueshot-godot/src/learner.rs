use crate::engine::report::{Reporter, problem};
use crate::engine::settings::Settings;
use crate::engine::spatial::Spatial;
use crate::engine::vectors::{Space, V, ZERO, read};
use crate::engine::weather::Weather;
use crate::gun::TrueshotNativeGun;
use crate::shot;
use crate::stage::Stage;
use crate::state::{pack, unpack};
use crate::watch::thing::Thing;
use godot::prelude::*;
use std::cell::RefCell;
use std::rc::Rc;
use trueshot::Learner;

/// The steps in the line of each future.
const STEPS: u16 = 8;

#[derive(GodotClass)]
#[class(init, tool)]
pub struct TrueshotNativeLearner {
    /// That has the learner, once the node has been in the tree.
    thing: Option<Rc<RefCell<Thing>>>,
    loaded: Option<Box<Learner<V>>>,
    space: Space,
    report: Reporter,
}

#[godot_api]
impl TrueshotNativeLearner {
    /// The node is in the tree of a running game. It keeps what it knows unless it `is_edited`.
    #[func]
    fn enter(&mut self, node: Gd<Node>, is_edited: bool) {
        let Some(node) = Spatial::of(node) else {
            return;
        };
        let (it, stage) = (Settings(node.node()), Stage::of(node.node()));
        self.report.speak_for(node.id());
        self.space = node.space();
        let thing = self.thing.insert(stage.watchlist.thing(&node));
        let Ok(mut thing) = thing.try_borrow_mut() else {
            return;
        };
        if self.loaded.is_some() || is_edited || thing.learner.is_none() {
            let mut learner = Learner::new(it.number("max_speed"));
            let up = (-Weather::at(&node).gravity).to_array();
            if it.flag("has_gravity") && up != ZERO {
                learner = learner.with_up(up);
            }
            let is_sound = self
                .report
                .ok(learner.observe(node.position().to_array(), 0.0))
                .is_some();
            thing.learner = self.loaded.take().or(is_sound.then(|| Box::new(learner)));
        }
        stage.watchlist.reconsider();
    }

    #[func]
    fn problem(max_speed: f32) -> GString {
        problem(Learner::new(max_speed).observe(ZERO, 0.0))
    }

    #[func]
    fn guess(
        &self,
        gun: Gd<TrueshotNativeGun>,
        muzzle: Variant,
        radius: f32,
        mut out: Gd<Object>,
    ) -> bool {
        let gun = gun.bind();
        self.with_learner(|learner| {
            let guess = learner.aim(&gun.gun, read(&muzzle), radius);
            out.set("chance", &guess.map_or(0.0, |it| it.chance).to_variant());
            shot::answer(guess.map(|it| it.shot), &mut out, self.space, &gun.report);
        })
        .is_some()
    }

    #[func]
    fn futures(&self, seconds: f32) -> Array<VarDictionary> {
        let times = (0..=STEPS).map(|step| seconds * f32::from(step) / f32::from(STEPS));
        let futures = self.with_learner(|learner| {
            let futures = self
                .report
                .ok(learner.futures(seconds))
                .into_iter()
                .flatten();
            futures.map(|future| {
                let points = times.clone().filter_map(|time| future.position_at(time).ok());
                vdict! { "chance" => future.chance(), "points" => &self.space.write_all(points) }
            })
            .collect()
        });
        futures.unwrap_or_default()
    }

    #[func]
    fn save(&self) -> PackedByteArray {
        self.with_learner(pack)
            .or_else(|| self.loaded.as_deref().map(pack))
            .unwrap_or_default()
    }

    #[func]
    fn load(&mut self, bytes: PackedByteArray) {
        match unpack(&bytes) {
            Ok(learner) => self.loaded = Some(Box::new(learner)),
            Err(problem) if !bytes.is_empty() => self.report.say(problem),
            Err(_) => {}
        }
    }
}

impl TrueshotNativeLearner {
    fn with_learner<X>(&self, work: impl FnOnce(&Learner<V>) -> X) -> Option<X> {
        Some(work(
            self.thing.as_ref()?.try_borrow().ok()?.learner.as_ref()?,
        ))
    }
}
