use crate::engine::report::{Reporter, problem};
use crate::engine::settings::Settings;
use crate::engine::spatial::Spatial;
use crate::engine::vectors::{Space, V, ZERO, raised, read};
use crate::engine::walls::{Layers, Walls};
use crate::engine::weather::Weather;
use crate::gun::TrueshotNativeGun;
use crate::shot;
use crate::stage::Stage;
use crate::state::{pack, unpack};
use crate::watch::thing::Thing;
use godot::prelude::*;
use std::cell::RefCell;
use std::rc::Rc;
use trueshot::{Guess, Learner, LineOfFire, Miss};

/// The steps in the line of each future.
const STEPS: u16 = 8;

#[derive(GodotClass)]
#[class(init, tool)]
pub struct TrueshotNativeLearner {
    /// That has the learner, once the node has been in the tree.
    thing: Option<Rc<RefCell<Thing>>>,
    loaded: Option<Box<Learner<V>>>,
    node: Option<InstanceId>,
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
        (self.node, self.space) = (Some(node.id()), node.space());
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
            if let Some([min, max]) = corners(&node.node().get("bounds")) {
                learner = learner.with_bounds(min, max);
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
    fn problem(max_speed: f32, bounds: Variant) -> GString {
        let [min, max] = corners(&bounds).unwrap_or_default();
        problem(
            Learner::new(max_speed)
                .with_bounds(min, max)
                .observe(ZERO, 0.0),
        )
    }

    #[func]
    fn guess(
        &self,
        gun: Gd<TrueshotNativeGun>,
        muzzle: Variant,
        radius: f32,
        mask: u32,
        mut out: Gd<Object>,
    ) -> bool {
        let gun = gun.bind();
        self.in_level(mask, |learner, line| {
            let guess = line.guess(learner, &gun.gun, read(&muzzle), radius);
            self.answer(guess, &mut out, &gun);
        })
        .is_some()
    }

    /// Fills in the first of `out`, and gives how many.
    #[func]
    fn volley(
        &self,
        gun: Gd<TrueshotNativeGun>,
        muzzle: Variant,
        radius: f32,
        mask: u32,
        out: Array<Gd<Object>>,
    ) -> u32 {
        let gun = gun.bind();
        let count = self.in_level(mask, |learner, line| {
            let guesses = line.volley(learner, &gun.gun, read(&muzzle), radius, out.len());
            let guesses = guesses
                .map_err(|miss| gun.report.push(miss.reason()))
                .into_iter()
                .flatten();
            let answer = |(guess, mut out)| self.answer(Ok(guess), &mut out, &gun);
            guesses.zip(out.iter_shared()).map(answer).count() as u32
        });
        count.unwrap_or(0)
    }

    #[func]
    fn fired(&self, gun: Gd<TrueshotNativeGun>, shot: Gd<Object>, radius: f32, mask: u32) {
        self.in_level(mask, |learner, line| {
            let told = shot::read(&shot)
                .and_then(|shot| line.fired(learner, &gun.bind().gun, &shot, radius));
            self.report.ok(told)
        });
    }

    #[func]
    fn futures(&self, seconds: f32, mask: u32) -> Array<VarDictionary> {
        let times = (0..=STEPS).map(|step| seconds * f32::from(step) / f32::from(STEPS));
        let futures = self.in_level(mask, |learner, line| {
            let futures = self
                .report
                .ok(line.futures(learner, seconds))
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
        self.in_level(0, |learner, _| pack(learner))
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
    /// Lends the learner, and a line of fire that has the walls in `mask`.
    fn in_level<X>(
        &self,
        mask: u32,
        work: impl FnOnce(&mut Learner<V>, LineOfFire<'_, V>) -> X,
    ) -> Option<X> {
        let node = Gd::try_from_instance_id(self.node?)
            .ok()
            .and_then(Spatial::of);
        let layers = Layers {
            mask,
            ..Layers::default()
        };
        let walls = node.map(|node| Walls::new(&node, layers, [node.id()], StringName::default()));
        let cast = walls.as_ref().and_then(Walls::terrain);
        let line = cast.as_ref().map_or(LineOfFire::new(), |cast| {
            LineOfFire::new().with_terrain(cast)
        });
        Some(work(
            self.thing
                .as_ref()?
                .try_borrow_mut()
                .ok()?
                .learner
                .as_mut()?,
            line,
        ))
    }

    fn answer(
        &self,
        guess: Result<Guess<V>, Miss<V>>,
        out: &mut Gd<Object>,
        gun: &TrueshotNativeGun,
    ) {
        out.set("chance", &guess.map_or(0.0, |it| it.chance).to_variant());
        shot::answer(guess.map(|it| it.shot), out, self.space, &gun.report);
    }
}

/// Of a `Rect2` or an `AABB`, unless it has no size.
fn corners(bounds: &Variant) -> Option<[V; 2]> {
    let flat = bounds
        .try_to()
        .map(|it: Rect2| Aabb::new(raised(it.position), raised(it.size)));
    let bounds: Aabb = flat.or_else(|_| bounds.try_to()).ok()?;
    (bounds.size != Vector3::ZERO).then(|| [bounds.position, bounds.end()].map(|it| it.to_array()))
}
