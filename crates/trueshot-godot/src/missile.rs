use crate::engine::name;
use crate::engine::nodes::{carrier, is_a, members, projectiles};
use crate::engine::pose::Pose;
use crate::engine::report::{Reporter, problem};
use crate::engine::settings::Settings;
use crate::engine::spatial::Spatial;
use crate::engine::vectors::{AHEAD, Space, V, ZERO, read, read_all, vector};
use crate::engine::walls::{Layers, Walls};
use crate::launcher::build;
use crate::shell::{Armoury, Fuse};
use crate::stage::{Stage, node_or_null};
use crate::state::{pack, unpack};
use crate::target::TrueshotNativeTarget;
use crate::watch::Sensor;
use crate::watch::mark::Mark;
use godot::classes::Engine;
use godot::prelude::*;
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use trueshot::{Error, Missile, MissileStatus};

#[derive(GodotClass)]
#[class(init, tool, base = RefCounted)]
pub struct TrueshotNativeMissile {
    node: RefCell<Option<Spatial>>,
    missile: RefCell<Option<Missile<V>>>,
    flight: RefCell<Flight>,
    is_on_stage: Cell<bool>,
    is_edited: Cell<bool>,
    report: Reporter,
    base: Base<RefCounted>,
}

#[derive(Default)]
struct Flight {
    pose: Option<Pose>,
    route: Vec<V>,
    target: Option<Spatial>,
    group: StringName,
    /// What it chases, and any group that that must stay in.
    mark: Option<(Rc<Mark>, Option<StringName>)>,
    walls: Walls,
    world: Option<InstanceId>,
    /// Its turret's.
    armoury: Option<Rc<Armoury>>,
    /// The velocity that it inherits from its turret.
    carried: Option<V>,
}

/// How a missile stands after a tick. The game's code may ask the missile itself while this is acted on.
struct Step {
    status: MissileStatus,
    place: Vector3,
    direction: Vector3,
    has_lost_lock: bool,
}

/// That of the rigid or character body that carries a node.
fn body_velocity(node: &Spatial) -> Option<V> {
    let body = carrier(node.handle(), node.space())?;
    let kinds = [
        ("RigidBody", "linear_velocity"),
        ("CharacterBody", "velocity"),
    ];
    let (_, property) = kinds
        .into_iter()
        .find(|(class, _)| is_a(&body, node.space(), class))?;
    Some(read(&body.get(property)))
}

#[godot_api]
impl TrueshotNativeMissile {
    #[func]
    fn problem(launcher: Gd<Object>) -> GString {
        problem(
            build(&launcher, Space::Solid, 0)
                .launch(ZERO, AHEAD)
                .step(None, 1e-3),
        )
    }

    /// It is infinite if a launch would not hit.
    #[func]
    fn time_to_hit(
        launcher: Gd<Object>,
        position: Variant,
        direction: Variant,
        target: Gd<TrueshotNativeTarget>,
    ) -> f32 {
        let time = build(&launcher, Space::of(&position), 0).time_to_hit(
            read(&position),
            read(&direction),
            target.bind().get(),
        );
        Reporter::default().ok(time).unwrap_or(f32::INFINITY)
    }

    /// The node has entered the tree, in a running game.
    #[func]
    fn enter(&self, mut node: Gd<Node>) {
        node.add_to_group(projectiles());
        self.report.speak_for(node.instance_id());
        self.edit();
        if !self.is_on_stage.replace(true) {
            Stage::of(&node).missiles.borrow_mut().push(self.to_gd());
        }
        self.node.replace(Spatial::of(node));
    }

    #[func]
    fn edit(&self) {
        self.is_edited.set(true);
    }

    #[func]
    pub fn restart(&self) {
        self.missile.take();
        self.flight.borrow_mut().pose = None;
    }

    #[func]
    fn follow(&self, route: Variant) {
        self.flight.borrow_mut().route = read_all(&route);
        self.missile
            .borrow_mut()
            .iter_mut()
            .for_each(|it| it.head_for(0));
    }

    /// A `Vector3`, in 2D too.
    #[func]
    fn velocity(&self) -> Vector3 {
        self.missile
            .borrow()
            .as_ref()
            .map_or(Vector3::ZERO, |it| vector(it.velocity()))
    }

    /// Its flight, its route, and the group that its turret chose from.
    #[func]
    fn save(&self) -> PackedByteArray {
        let flight = self.flight.borrow();
        let group = flight
            .mark
            .as_ref()
            .and_then(|it| it.1.as_ref())
            .map(StringName::to_string);
        self.missile
            .borrow()
            .as_ref()
            .map(|missile| pack(&(missile, &flight.route, group)))
            .unwrap_or_default()
    }

    #[func]
    fn load(&self, bytes: PackedByteArray) {
        match unpack::<(Missile<V>, Vec<V>, Option<String>)>(&bytes) {
            Ok((missile, route, group)) => {
                self.missile.replace(Some(missile));
                self.flight.replace(Flight {
                    route,
                    group: StringName::from(&group.unwrap_or_default()),
                    ..Flight::default()
                });
            }
            Err(problem) if !bytes.is_empty() => self.report.say(problem),
            Err(_) => {}
        }
    }
}

impl TrueshotNativeMissile {
    /// For one that a turret has fired. A target from its group counts only while it is in that.
    pub fn take_orders(&self, node: &Spatial, turret: &Spatial, fuse: Fuse, carried: V) {
        let (theirs, mut own) = (Settings(turret.node()), node.handle());
        let mask = Settings(&own).index("wall_mask") | theirs.index("wall_mask");
        let frees = fuse.armoury.frees && Settings(&own).flag("frees_itself");
        let finds_walls = Settings(&own).flag("finds_walls") || theirs.flag("finds_walls");
        let target = node_or_null(
            fuse.mark
                .as_ref()
                .filter(|_| !fuse.is_from_group)
                .map(|it| it.node.id()),
        );
        own.set(name!("target"), &target);
        own.set(name!("shooter"), &turret.handle().to_variant());
        own.set(name!("wall_mask"), &mask.to_variant());
        own.set(name!("finds_walls"), &finds_walls.to_variant());
        own.set(name!("frees_itself"), &frees.to_variant());
        let mut flight = self.flight.borrow_mut();
        flight.mark = fuse
            .mark
            .map(|mark| (mark, fuse.is_from_group.then(|| fuse.armoury.group.clone())));
        (flight.armoury, flight.carried) = (Some(fuse.armoury), Some(carried));
        self.edit();
    }

    /// False once it has left the tree.
    pub fn run(&self, stage: &Stage, dt: f32) -> bool {
        let mut node = self.node.borrow_mut();
        let Some(node) = node.as_mut().filter(|it| it.is_in_tree()) else {
            self.is_on_stage.set(false);
            return false;
        };
        let mut flight = self.flight.borrow_mut();
        let has_ended = self
            .missile
            .borrow()
            .as_ref()
            .is_some_and(|it| it.status() != MissileStatus::Flying);
        // One that was saved as it ended has no pose.
        if has_ended && flight.pose.is_none() && Settings(node.node()).flag("frees_itself") {
            node.handle().queue_free();
        }
        if has_ended || !node.node().can_process() {
            return true;
        }
        if flight.pose.is_none() {
            self.launch(node, &mut flight);
        }
        flight.choose(stage, node, self.is_edited.take());
        let flown = self
            .missile
            .borrow_mut()
            .as_mut()
            .map(|missile| flight.steer(stage, node, missile, dt));
        match flown.map(|it| self.report.ok(it)) {
            Some(Some(step)) => flight.act(stage, node, step),
            // Launching again takes up a launcher that has been put right.
            Some(None) => (*self.missile.borrow_mut(), flight.pose) = (None, None),
            None => {}
        }
        true
    }

    /// Starts from where the node is, and the way that it points, unless it has been loaded in flight.
    fn launch(&self, node: &Spatial, flight: &mut Flight) {
        let Transform3D { basis, origin } = node.transform();
        let Some((pose, direction)) = Pose::of(basis, node.space()) else {
            return;
        };
        if self.missile.borrow().is_none() {
            let Some(launcher) = Settings(node.node()).get::<Gd<Object>>("launcher") else {
                return self.report.say("It has no Launcher.".into());
            };
            // A seed from its place in the game keeps a salvo from weaving in step, on every run alike.
            let seed = (node.node().get_tree().get_node_count() as u64
                + Engine::singleton().get_physics_frames()) as u32;
            let seed = seed ^ node.node().get_index() as u32;
            let missile = build(&launcher, node.space(), seed)
                .launch(origin.to_array(), direction.to_array());
            let shooter = Settings(node.node())
                .node("shooter")
                .filter(Spatial::is_there);
            let carried = flight
                .carried
                .take()
                .or_else(|| body_velocity(shooter.as_ref()?))
                .filter(|&it| it != ZERO);
            self.missile
                .replace(Some(match shooter.map(|it| it.position()).zip(carried) {
                    Some((place, velocity)) => {
                        missile.with_shooter(place.to_array(), velocity, place.distance_to(origin))
                    }
                    None => missile,
                }));
        }
        flight.pose = Some(pose);
    }
}

impl Flight {
    fn choose(&mut self, stage: &Stage, node: &Spatial, is_edited: bool) {
        let it = Settings(node.node());
        if is_edited {
            self.target = it.node("target");
            self.world = node.world().map(|it| it.instance_id());
            self.group = Some(it.group("target_group"))
                .filter(|it| !it.is_empty())
                .unwrap_or(self.group.clone());
        }
        let given = self.target.as_ref().filter(|it| it.is_there());
        let is_kept = |(mark, group): &(Rc<Mark>, Option<StringName>)| match given {
            Some(given) => given.id() == mark.node.id(),
            None => group.is_some() && mark.is_in_play(group.as_ref()),
        };
        let before = self.mark.as_ref().map(|it| it.0.node.id());
        if !self.mark.as_ref().is_some_and(is_kept) {
            let nearest = || {
                let distance = |it: &Spatial| it.position().distance_squared_to(node.position());
                let others = members(node, &self.group)
                    .into_iter()
                    .filter(|it| it.id() != node.id());
                others.min_by(|a, b| distance(a).total_cmp(&distance(b)))
            };
            let next = given
                .map(|it| (it.again(), None))
                .or_else(|| Some((nearest()?, Some(self.group.clone()))));
            let old = std::mem::replace(
                &mut self.mark,
                next.map(|(it, group)| (stage.watchlist.mark(&it, Sensor::default()), group)),
            );
            if old.is_some_and(|(mark, group)| !mark.is_in_play(group.as_ref())) {
                stage.emit(node.id(), name!("target_lost"), || []);
            }
        }
        let chased = self.mark.as_ref().map(|it| it.0.node.id());
        if is_edited || chased != before {
            let left_out = [
                Some(node.id()),
                chased,
                it.node("shooter").map(|it| it.id()),
            ];
            let layers = Layers {
                skips_towers: true,
                ..Layers::of(&it, u32::MAX)
            };
            self.walls = Walls::new(
                node,
                layers,
                left_out.into_iter().flatten(),
                StringName::default(),
            );
        }
    }

    fn steer(
        &mut self,
        stage: &Stage,
        node: &Spatial,
        missile: &mut Missile<V>,
        dt: f32,
    ) -> Result<Step, Error> {
        let (had_lock, mark) = (missile.has_lock(), self.mark.as_ref().map(|it| &it.0));
        if !self.route.is_empty() {
            missile.follow(&self.route)?;
        }
        if let Some(parts) = mark.map(|it| it.parts())
            && let Ok(thing) = parts.thing.try_borrow()
            && let Some(learner) = &thing.learner
        {
            missile.heed(learner)?;
        }
        let target = mark.map(|it| TrueshotNativeTarget::of(it));
        let target = target.as_ref().map(TrueshotNativeTarget::get);
        if let Some(world) = self.world {
            stage.survey(world, node, &mut self.walls);
        }
        let status = match self.walls.moving_terrain() {
            Some(cast) => missile.step_with_moving_walls(target, dt, cast)?,
            None => missile.step(target, dt)?,
        };
        let has_lost_lock = had_lock && !missile.has_lock() && mark.is_some();
        Ok(Step {
            status,
            place: vector(missile.position()),
            direction: vector(missile.direction()),
            has_lost_lock,
        })
    }

    fn act(
        &mut self,
        stage: &Stage,
        node: &mut Spatial,
        Step {
            status,
            place,
            direction,
            has_lost_lock,
        }: Step,
    ) {
        let (id, mark) = (node.id(), self.mark.as_ref().map(|it| &it.0));
        if let Some(pose) = &mut self.pose {
            node.set_transform(pose.at(place, direction, true));
        }
        let struck = match status {
            MissileStatus::Flying if has_lost_lock => {
                return stage.emit(id, name!("target_lost"), || []);
            }
            MissileStatus::Flying => return,
            MissileStatus::Hit => mark.map(|it| it.parts().whole),
            MissileStatus::HitWall => self.walls.struck(),
            _ => None,
        };
        if Settings(node.node()).flag("frees_itself") {
            node.handle().queue_free();
        }
        match status {
            MissileStatus::Hit => stage.emit(id, name!("hit"), move || [node_or_null(struck)]),
            MissileStatus::HitWall => {
                stage.emit(id, name!("hit_wall"), move || [node_or_null(struck)])
            }
            _ => stage.emit(id, name!("expired"), || []),
        }
        // One that was loaded in flight finds its turret again.
        let shooter = || {
            Settings(Settings(node.node()).node("shooter")?.node())
                .get::<Gd<crate::mount::TrueshotNativeMount>>("_native")
        };
        if let Some(armoury) = self
            .armoury
            .take()
            .or_else(|| shooter()?.bind().armoury(stage))
        {
            armoury.report(
                stage,
                node.space(),
                struck,
                place,
                status == MissileStatus::Hit,
            );
        }
    }
}
