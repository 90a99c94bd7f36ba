//! One tick of every mount. Those that aim at the same things share a scene.

use super::TrueshotNativeMount;
use super::running::Mount;
use crate::engine::name;
use crate::engine::nodes::members;
use crate::engine::report::reason;
use crate::engine::spatial::Spatial;
use crate::engine::vectors::{Space, V};
use crate::stage::{Stage, node_or_null};
use crate::watch::Sensor;
use crate::watch::mark::Mark;
use godot::prelude::*;
use std::rc::Rc;
use trueshot::{
    Angle, Error, Gun, Hold, IndexSlot, Orders, Priority, Scene, Sentry, SpatialIndex,
    TurretStatus, Watched,
};

/// What a mount needs in its scene. Its two groups and its health's path are told apart by their hashes.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Needs {
    target: Option<InstanceId>,
    names: [u32; 3],
    sensor: Sensor,
    hit_radius: u32,
    space: Space,
}

pub struct Squad<'a> {
    pub marks: &'a [Rc<Mark>],
    pub watched: &'a [Watched<'a, V>],
    /// With its allies and its index.
    scene: Scene<'a, V>,
    /// The indices of the targets by their watchers' ids and by their nodes, and of the allies.
    by_id: Indices<u64>,
    by_node: Indices<InstanceId>,
    friends: Indices<InstanceId>,
    pub is_from_group: bool,
    pub is_online: bool,
}

struct Indices<Id>(Vec<(Id, usize)>);

impl<Id: Copy + Ord> Indices<Id> {
    fn of(ids: impl Iterator<Item = Id>) -> Self {
        let mut all: Vec<_> = ids.zip(0..).collect();
        all.sort_unstable();
        Self(all)
    }

    fn find(&self, id: Id) -> Option<usize> {
        let place = self.0.binary_search_by_key(&id, |it| it.0).ok()?;
        Some(self.0[place].1)
    }
}

impl Mount {
    fn given_target(&self) -> Option<&Spatial> {
        self.setup.target.as_ref().filter(|it| it.is_there())
    }

    fn needs(&self) -> Needs {
        let (weapon, target) = (
            self.setup.weapon.as_ref(),
            self.given_target().map(Spatial::id),
        );
        Needs {
            target,
            names: [
                Some(&self.setup.group).filter(|_| target.is_none()),
                weapon.map(|it| &it.ally_group),
                weapon.and_then(|it| it.health.as_ref()),
            ]
            .map(|it| it.map_or(0, StringName::hash_u32)),
            sensor: self
                .arms
                .as_ref()
                .map_or(Sensor::default(), |it| it.armoury.kind.get().sensor),
            hit_radius: weapon.map_or(0, |it| it.hit_radius.to_bits()),
            space: self.node.space(),
        }
    }

    /// Its targets, and its allies.
    fn roster(&self, stage: &Stage, sensor: Sensor) -> [Vec<Rc<Mark>>; 2] {
        let targets = self.given_target().map_or_else(
            || members(&self.node, &self.setup.group),
            |it| vec![it.again()],
        );
        let mut friends = self
            .setup
            .weapon
            .as_ref()
            .map_or(Vec::new(), |it| members(&self.node, &it.ally_group));
        if !friends.is_empty() {
            let enemies = Indices::of(targets.iter().map(Spatial::id));
            friends.retain(|friend| enemies.find(friend.id()).is_none());
        }
        let is_chosen = self.given_target().is_none() && self.arms.is_some();
        [targets, friends].map(|nodes| {
            let marks = nodes.iter().map(|it| stage.watchlist.mark(it, sensor));
            marks
                .filter(|it| !(is_chosen && it.is_intangible()))
                .collect()
        })
    }
}

pub fn run_all(stage: &Stage, tree: &Gd<SceneTree>, dt: f32) {
    let mut mounts = stage.mounts.take();
    let mut ready = Vec::with_capacity(mounts.len());
    mounts.retain(|native| {
        let it = native.bind();
        let runs = it
            .node
            .borrow()
            .as_ref()
            .filter(|it| it.is_in_tree())
            .map(|it| it.node().can_process() && !it.node().is_queued_for_deletion());
        if runs == Some(true) && it.prepare(stage, dt) {
            ready.extend(it.with_mount(|mount| (mount.needs(), native.clone())));
        }
        it.is_on_stage.set(runs.is_some());
        runs.is_some()
    });
    mounts.append(&mut stage.mounts.borrow_mut());
    stage.mounts.replace(mounts);
    ready.sort_by_key(|it| it.0);
    let is_online = !ready.is_empty() && is_online(tree);
    for squad in ready.chunk_by(|a, b| a.0 == b.0) {
        run_squad(stage, squad, is_online, dt);
    }
}

fn is_online(tree: &Gd<SceneTree>) -> bool {
    let api = tree
        .clone()
        .call(name!("get_multiplayer"), &[])
        .try_to::<Gd<Object>>()
        .ok();
    let peer = api.and_then(|it| {
        it.get(name!("multiplayer_peer"))
            .try_to::<Gd<Object>>()
            .ok()
    });
    peer.is_some_and(|it| !it.is_class("OfflineMultiplayerPeer"))
        || tree.has_group(name!("_trueshot_online"))
}

fn run_squad(stage: &Stage, squad: &[(Needs, Gd<TrueshotNativeMount>)], is_online: bool, dt: f32) {
    let (needs, first) = (squad[0].0, squad[0].1.bind());
    let found = first.with_mount(|it| {
        (
            it.roster(stage, needs.sensor),
            it.setup
                .weapon
                .as_ref()
                .and_then(|it| it.health.as_ref().map(StringName::to_string)),
        )
    });
    let Some(([all, friends], health)) = found else {
        return;
    };
    if let Some(path) = health {
        all.iter()
            .filter_map(|it| it.find_health(&path).err())
            .for_each(|problem| first.report.say(problem));
    }
    let radius = f32::from_bits(needs.hit_radius);
    let things: Vec<_> = all.iter().map(|it| Rc::clone(&it.parts().thing)).collect();
    // Two parts of one player share its learner, and the first stands for both.
    let mut lent: Vec<_> = all
        .iter()
        .zip(&things)
        .filter_map(|(mark, it)| Some((mark, it.try_borrow_mut().ok()?)))
        .collect();
    let seen = lent.iter_mut().filter_map(|(mark, thing)| {
        Some((
            Rc::clone(mark),
            first
                .report
                .ok(thing.watched(mark.now().hitbox_or(radius)))?,
        ))
    });
    let (marks, watched): (Vec<_>, Vec<_>) = seen.unzip();
    let allies: Vec<_> = friends.iter().map(|it| it.now().ally(radius)).collect();
    let is_from_group = needs.target.is_none();
    let scene = Scene::new(&watched).with_allies(&allies);
    let mut room = vec![IndexSlot::default(); watched.len() + allies.len()];
    let Some(index) = first.report.ok(SpatialIndex::new(&scene, &mut room)) else {
        return;
    };
    let shared = Squad {
        marks: &marks,
        watched: &watched,
        scene: scene.with_index(&index),
        by_id: Indices::of(watched.iter().map(|it| it.id())),
        by_node: Indices::of(marks.iter().map(|it| it.node.id())),
        friends: Indices::of(friends.iter().map(|it| it.node.id())),
        is_from_group,
        is_online,
    };
    for (_, native) in squad {
        let it = native.bind();
        it.with_mount(|mount| it.run(stage, mount, &shared, dt));
    }
}

fn status_name(status: TurretStatus) -> &'static str {
    match status {
        TurretStatus::OnTarget => "on_target",
        TurretStatus::Unreachable(error) => reason(error),
        _ => "turning",
    }
}

fn hold_name(hold: Option<Hold<V>>) -> &'static str {
    match hold {
        None => "",
        Some(Hold::NoTarget) => "no_target",
        Some(Hold::LiningUp) => "lining_up",
        Some(Hold::Doomed) => "doomed",
        Some(Hold::Hidden) => "hidden",
        Some(Hold::Watching) => "watching",
        Some(Hold::Reloading) => "reloading",
        Some(Hold::Unlikely) => "unlikely",
        Some(Hold::Blocked(_)) => "blocked",
        Some(Hold::Unreachable(_)) => "unreachable",
        Some(_) => "turning",
    }
}

impl Squad<'_> {
    pub fn index_of(&self, id: u64) -> Option<usize> {
        self.by_id.find(id)
    }
}

impl TrueshotNativeMount {
    fn run(&self, stage: &Stage, mount: &mut Mount, squad: &Squad<'_>, dt: f32) {
        let is_puppet =
            squad.is_online && mount.node.exists() && crate::mount::firing::is_puppet(&mount.node);
        let outcome = match (self.shown.get().filter(|_| is_puppet), mount.arms.is_some()) {
            (Some(shown), _) => self.imitate(mount, shown).map(|()| (None, "turning")),
            (None, true) => self.guard(stage, mount, squad, is_puppet, dt),
            (None, false) => self.face(mount, squad, dt),
        };
        let (index, mut status) = self.report.ok(outcome).unwrap_or((None, "invalid"));
        if let Some(hull) = mount.hull.as_mut().filter(|_| !is_puppet) {
            let is_there = self.report.ok(hull.turn(mount.rig.frame([0.0; 2]), dt));
            if hull.heading.take().is_some() && ["outside_limits", "turning"].contains(&status) {
                status = if is_there == Some(true) {
                    "on_target"
                } else {
                    "turning"
                };
            }
        }
        self.status.set(status);
        if mount.bones.is_none() {
            mount.rig.pose(mount.sentry.turret());
        }
        mount.mark = index.map(|index| (Rc::clone(&squad.marks[index]), status == "on_target"));
        let current = index.map(|index| squad.marks[index].node.id());
        match (self.current.replace(current) == current, current) {
            (true, _) => {}
            (_, Some(_)) => stage.emit(mount.node.id(), name!("target_acquired"), move || {
                [node_or_null(current)]
            }),
            (_, None) => stage.emit(mount.node.id(), name!("target_lost"), || []),
        }
    }

    fn imitate(&self, mount: &mut Mount, (goal, ticks): ([f32; 2], u32)) -> Result<(), Error> {
        self.shown.set(Some((goal, (ticks - 1).max(1))));
        let angles = mount.angles();
        let [yaw, pitch] = [0, 1].map(|joint| {
            let gap = Angle::radians(goal[joint] - angles[joint])
                .wrap()
                .to_radians();
            Angle::radians(angles[joint] + gap / ticks as f32)
        });
        mount.sentry.turret_mut().set_yaw(yaw)?;
        mount.sentry.turret_mut().set_pitch(pitch)
    }

    /// These two give the index of its target, and its status.
    fn face(
        &self,
        mount: &mut Mount,
        squad: &Squad<'_>,
        dt: f32,
    ) -> Result<(Option<usize>, &'static str), Error> {
        let current = self.current.get().and_then(|id| squad.by_node.find(id));
        let (turret, sight) = (
            mount.sentry.turret_mut(),
            mount
                .node
                .space()
                .confine(Gun::new(1e6), Gun::with_ignored_axis),
        );
        let others = squad
            .marks
            .iter()
            .enumerate()
            .filter(|(_, it)| !mount.lineage.contains(&it.node.id()));
        let mut places =
            others.map(|(index, it)| (index, trueshot::Target::at(it.now().target.position())));
        let chosen = match squad.is_from_group {
            true => mount
                .hull
                .as_ref()
                .map_or(*turret, |it| it.free.with_base(turret.base()))
                .choose(&sight, places, current, Priority::Nearest)?,
            false => places
                .next()
                .map(|it| it.0)
                .or((!squad.marks.is_empty()).then_some(0)),
        };
        let Some(index) = chosen else {
            turret.rest(dt)?;
            return Ok((
                None,
                if squad.marks.is_empty() {
                    "no_target"
                } else {
                    "none_in_reach"
                },
            ));
        };
        let point = squad.marks[index].now().target.position();
        if let Some(hull) = &mut mount.hull {
            hull.heading = turret
                .heading(&sight, trueshot::Target::at(point))
                .map_or_else(|miss| miss.fallback(), |it| Some(it.forward));
        }
        Ok((chosen, status_name(turret.face(point, dt)?)))
    }

    fn guard(
        &self,
        stage: &Stage,
        mount: &mut Mount,
        squad: &Squad<'_>,
        is_puppet: bool,
        dt: f32,
    ) -> Result<(Option<usize>, &'static str), Error> {
        let Mount {
            sentry,
            arms: Some(arms),
            setup,
            lineage,
            bones,
            hull,
            ..
        } = mount
        else {
            return Ok((None, "invalid"));
        };
        let Some(weapon) = &setup.weapon else {
            return Ok((None, "invalid"));
        };
        self.records
            .take()
            .into_iter()
            .for_each(|has_hit| sentry.record(has_hit));
        self.wait
            .take()
            .map_or(Ok(()), |seconds| sentry.set_ready_in(seconds))?;
        let is_bent_wrong = bones.as_ref().is_some_and(|it| !it.is_on_target);
        let ready_in = sentry.ready_in();
        let must_wait = (weapon.holds_fire || is_puppet || is_bent_wrong) && ready_in < 1.5 * dt;
        if must_wait {
            sentry.set_ready_in(1.5 * dt)?;
        }

        let node_of = |it: &Watched<'_, V>| {
            squad
                .index_of(it.id())
                .map(|index| squad.marks[index].node.id())
        };
        let ask = |judge: &Callable, it: &Watched<'_, V>| judge.call(&[node_or_null(node_of(it))]);
        let own: Vec<u64> = match squad.is_from_group {
            true => lineage
                .iter()
                .filter_map(|&id| Some(squad.watched[squad.by_node.find(id)?].id()))
                .collect(),
            false => Vec::new(),
        };
        let filter = |it: &Watched<'_, V>| {
            !own.contains(&it.id())
                && weapon
                    .filter
                    .as_ref()
                    .is_none_or(|filter| ask(filter, it).booleanize())
        };
        let score = weapon.score.as_ref().map(|score| {
            move |it: &Watched<'_, V>| ask(score, it).try_to_relaxed().unwrap_or(f32::NAN)
        });
        let terrain = arms.walls.terrain();
        let mut scene = squad.scene;
        if !own.is_empty() || weapon.filter.is_some() {
            scene = scene.with_filter(&filter);
        }
        scene = terrain.as_ref().map_or(scene, |it| scene.with_terrain(it));
        scene = score.as_ref().map_or(scene, |it| scene.with_score(it));
        if let Some(hull) = lineage.iter().find_map(|&id| squad.friends.find(id)) {
            scene = scene.with_shooter(hull);
        }
        let orders = sentry.update(&scene, dt)?;
        drop(terrain);
        hull.iter_mut().for_each(|it| it.heading = orders.heading);
        if must_wait {
            sentry.set_ready_in((ready_in - dt).max(0.0))?;
        }

        let index = orders.target.and_then(|id| squad.index_of(id));
        let index = index.or((!squad.is_from_group && !squad.marks.is_empty()).then_some(0));
        let status = self.status_of(&orders, sentry, squad, is_bent_wrong);
        self.hold.set(hold_name(orders.hold));
        for fired in orders.shots() {
            mount.launch(
                stage,
                fired.shot,
                Some(&fired),
                squad,
                squad.index_of(fired.target),
            );
        }
        if self.is_ordered_to_fire.take() && orders.hold.is_some() && !is_puppet {
            mount.fire_along_the_barrel(stage, squad, index)?;
        }
        self.ready_in.set(mount.sentry.ready_in());
        Ok((index, status))
    }

    fn status_of(
        &self,
        orders: &Orders<V>,
        sentry: &Sentry<V>,
        squad: &Squad<'_>,
        is_bent_wrong: bool,
    ) -> &'static str {
        match (
            orders.hold,
            orders.status.filter(|_| orders.target.is_some()),
            squad.watched,
        ) {
            (Some(Hold::Blocked(trueshot::Obstacle::Ally(_))), ..) => "ally_in_the_way",
            (Some(Hold::Blocked(trueshot::Obstacle::AllyInBlast(_))), ..) => "ally_in_blast",
            (Some(Hold::Blocked(_) | Hold::Hidden), ..) => "blocked",
            (Some(Hold::Unreachable(error)), ..) => reason(error),
            (Some(Hold::Watching | Hold::Unlikely), Some(TurretStatus::OnTarget), _) => "unsure",
            (_, Some(TurretStatus::OnTarget), _) if is_bent_wrong => "outside_limits",
            (_, Some(status), _) => status_name(status),
            (Some(Hold::Watching), ..) => "turning",
            (_, None, []) => "no_target",
            (_, None, [only]) if !squad.is_from_group => {
                let plan = sentry
                    .gun()
                    .map(|gun| sentry.turret().plan(gun, only.target()));
                plan.and_then(Result::err)
                    .map_or("out_of_reach", |miss| reason(miss.into()))
            }
            _ => "none_in_reach",
        }
    }
}
