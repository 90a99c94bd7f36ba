//! What the script has seen of the room. Each object's instances are read once a step, for all callers.

use super::abi::{blank, check, made};
use super::options::Options;
use super::road::Roads;
use super::thing::{Look, Thing, steady};
use super::units::{scaled, unit};
use super::walls::Walls;
use super::{Id, Outcome};
use crate::gun::PreparedGun;
use crate::learner::{Guess, Learner, trueshot_learner_init};
use crate::line::Ally;
use crate::pointers::{In, InOut, ItemsMut, Out};
use crate::sentry::scene::{
    Scene, Watched, trueshot_default_scene, trueshot_scene_add, trueshot_scene_index,
    trueshot_scene_workspace_size,
};
use crate::sentry::watcher::trueshot_watcher_aim;
use crate::target::Target;
use crate::values::Vec3;
use std::collections::BTreeMap;

/// What has not been used for this many steps is dropped.
pub const KEPT_FOR: u64 = 600;

/// Their numbers overlap.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Key {
    #[default]
    Struct,
    Instance(Id),
    Object(Id),
    Tiles(Id),
}

#[derive(Default)]
pub struct Room {
    pub step: u64,
    /// One more than the step, once the instances have made its move.
    pub now: u64,
    /// The steps a second.
    pub rate: f64,
    pub walls: Walls,
    pub roads: Roads,
    things: BTreeMap<Id, Box<Thing>>,
    /// When each was read, and its instances then.
    objects: BTreeMap<Key, (u64, Vec<Id>)>,
    pupils: Vec<Pupil>,
    /// The last scene, with the targets and the radius that it was made for. It points into the things
    /// and the pupils, so it goes when any of those changes.
    scene: Option<(Vec<Id>, Option<f64>, Scene)>,
    scene_room: Vec<Watched>,
    scene_index: Vec<u8>,
}

struct Pupil {
    key: Key,
    /// The first instance of that.
    player: Id,
    settings: (f32, Vec3),
    learner: Box<Learner>,
}

/// The allies point at the motions.
pub struct Friends {
    pub allies: Vec<Ally>,
    _motions: Vec<Target>,
}

fn learner_of(pupils: &mut [Pupil], id: Id) -> Option<&mut Learner> {
    Some(&mut pupils.iter_mut().find(|it| it.player == id)?.learner)
}

impl Room {
    pub fn tick(&mut self, rate: f64) {
        (self.step, self.now, self.rate, self.scene) = (self.step + 1, self.step + 1, rate, None);
        if self.step.is_multiple_of(KEPT_FOR) {
            let since = self.step - KEPT_FOR;
            self.things.retain(|_, it| it.seen_at > since);
            self.walls.forget_before(since);
            self.roads.forget_before(since);
            self.pupils.retain(|it| {
                matches!(it.key, Key::Object(_)) || self.things.contains_key(&it.player)
            });
        }
    }

    /// An object's instances, if it has this many and they have been read for this moment. If not, they are next.
    pub fn instances(&mut self, key: Key, count: usize) -> Option<&[Id]> {
        let Key::Object(_) = key else { return None };
        let (read_at, ids) = self.objects.entry(key).or_default();
        if (*read_at, ids.len()) == (self.now, count) {
            return Some(ids);
        }
        *read_at = self.now;
        ids.clear();
        None
    }

    /// Tells whether it is new.
    pub fn see(&mut self, id: Id, key: Key, look: Look) -> Outcome<bool> {
        if let Some(pupil) = self.pupils.iter_mut().find(|it| it.key == key)
            && self.objects.get(&key).is_none_or(|(_, ids)| ids.is_empty())
        {
            (pupil.player, self.scene) = (id, None);
        }
        let is_new = look.is_struct || !self.things.contains_key(&id);
        let learner = learner_of(&mut self.pupils, id);
        if is_new {
            let mut thing = Thing::new(id, self.now.saturating_sub(1))?;
            thing.observe(look, self.now, self.rate, learner)?;
            self.scene = None;
            self.things.insert(id, thing);
        } else if let Some(thing) = self.things.get_mut(&id).filter(|it| it.seen_at < self.now) {
            self.scene = None;
            thing.observe(look, self.now, self.rate, learner)?;
        }
        self.objects.entry(key).and_modify(|(_, ids)| ids.push(id));
        Ok(is_new)
    }

    pub fn learn(&mut self, key: Key, max_speed: f64, options: &mut Options) -> Outcome {
        let mut up = Vec3::default();
        if options.take("jumps")?.is_some_and(|it| it > 0.5) {
            let down = options.take("gravity_direction")?.unwrap_or(270.0);
            up = scaled(unit(down, "gravity_direction")?, -1.0);
        }
        options.refuse_the_rest()?;
        let settings = ((max_speed * self.rate) as f32, up);
        if !self
            .pupils
            .iter()
            .any(|it| (it.key, it.settings) == (key, settings))
        {
            let learner = Box::new(made(|out| trueshot_learner_init(settings.0, up, out))?);
            self.scene = None;
            self.pupils.retain(|it| it.key != key);
            let player = if let Key::Instance(id) = key {
                id
            } else {
                Id::MIN
            };
            self.pupils.push(Pupil {
                key,
                player,
                settings,
                learner,
            });
        }
        Ok(())
    }

    fn thing(&self, id: Id) -> &Thing {
        &self.things[&id]
    }

    pub fn size(&self, id: Id) -> Option<f64> {
        self.thing(id).size()
    }

    pub fn nearest(&self, ids: &[Id], to: Vec3, caller: Id) -> Option<Id> {
        let distance = |id| {
            let middle = self.thing(id).middle();
            (middle.x - to.x) * (middle.x - to.x) + (middle.y - to.y) * (middle.y - to.y)
        };
        let others = ids
            .iter()
            .filter(|&&id| id != caller)
            .map(|&id| (distance(id), id));
        others.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, id)| id)
    }

    /// In steps, and with the chance of a shot at it.
    pub fn target(&self, id: Id, told: [Option<f64>; 2]) -> (Target, f32) {
        let thing = self.thing(id);
        (
            thing.in_steps(self.rate, told),
            f32::from(thing.is_sure() || told != [None; 2]),
        )
    }

    pub fn learner(&mut self, id: Id) -> Option<&Learner> {
        learner_of(&mut self.pupils, id).map(|it| &*it)
    }

    pub fn target_in_seconds(&self, id: Id) -> Target {
        self.thing(id).in_seconds()
    }

    /// The same by its learner, if it has one with a shot. That counts in seconds, as its gun must.
    pub fn guess(
        &mut self,
        id: Id,
        from: Vec3,
        radius: Option<f64>,
        gun: impl FnOnce(f64) -> Outcome<PreparedGun>,
    ) -> Outcome<Option<(Target, f32)>> {
        let Some(learner) = learner_of(&mut self.pupils, id) else {
            return Ok(None);
        };
        self.scene = None;
        let (thing, gun, mut guess) = (&self.things[&id], gun(self.rate)?, blank::<Guess>());
        let sighting = thing.sighting(self.rate, radius, Some(learner));
        let shot = made(|out| {
            trueshot_watcher_aim(
                In::of(&thing.watcher),
                In::of(&sighting),
                In::of(&gun),
                from,
                out,
                Out::of(&mut guess),
            )
        })?;
        let target = steady(
            guess.target_position,
            scaled(guess.target_velocity, 1.0 / self.rate),
        );
        Ok((shot.status.number() == 0).then_some((target, guess.chance)))
    }

    /// All but the targets and the caller.
    pub fn friends(&self, ids: &[Id], targets: &[Id], caller: Id, in_seconds: bool) -> Friends {
        let things = ids
            .iter()
            .filter(|&id| *id != caller && !targets.contains(id))
            .map(|&id| self.thing(id));
        let motion = |it: &Thing| {
            if in_seconds {
                it.in_seconds()
            } else {
                it.in_steps(self.rate, [None; 2])
            }
        };
        let motions: Vec<Target> = things.clone().map(motion).collect();
        let allies = things
            .zip(&motions)
            .map(|(it, motion)| it.ally(motion))
            .collect();
        Friends {
            allies,
            _motions: motions,
        }
    }

    /// It lasts until the room next changes.
    pub fn scene(&mut self, ids: &[Id], radius: Option<f64>) -> Outcome<Scene> {
        if let Some((_, _, scene)) = self
            .scene
            .as_ref()
            .filter(|it| (&it.0[..], it.1) == (ids, radius))
        {
            return Ok(*scene);
        }
        self.scene = None;
        self.scene_room.resize(ids.len(), blank());
        let mut scene = Scene {
            capacity: ids.len() as u32,
            room: ItemsMut::of(&mut self.scene_room),
            ..trueshot_default_scene()
        };
        // An array may name an instance twice.
        let mut added = std::collections::BTreeSet::new();
        for &id in ids.iter().filter(|&&id| added.insert(id)) {
            let thing = self.things.get_mut(&id).ok_or("a target was not seen")?;
            let sighting = thing.sighting(self.rate, radius, learner_of(&mut self.pupils, id));
            check(trueshot_scene_add(
                InOut::of(&mut scene),
                InOut::of(&mut thing.watcher),
                In::of(&sighting),
                0.0,
            ))?;
        }
        let size = trueshot_scene_workspace_size(scene.target_count, 0);
        self.scene_index.resize(size as usize, 0);
        check(trueshot_scene_index(
            InOut::of(&mut scene),
            self.scene_index.as_mut_ptr().cast(),
            size,
        ))?;
        self.scene = Some((ids.to_vec(), radius, scene));
        Ok(scene)
    }
}
