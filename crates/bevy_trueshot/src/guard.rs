//! One tick of every [`Sentry`], on all of Bevy's compute threads.
//!
//! Those that would book damage are then run again in order, so the bits do not depend on the threads.

use crate::fleet::Teams;
use crate::sentry::{Surroundings, held, update};
use crate::watching::Known;
use crate::{AimAt, Ally, Mount, Scores, Sentry, ShotFired, Sight, Walls};
use bevy_ecs::entity::EntityHashMap;
use bevy_ecs::prelude::*;
use bevy_ecs::system::{SystemParam, SystemParamItem};
use bevy_math::Vec3;
use bevy_tasks::{ComputeTaskPool, ParallelSliceMut, TaskPool};
use bevy_transform::prelude::*;
use std::cell::RefCell;
use std::collections::BTreeMap;
use trueshot::{Base, Hold, IndexSlot, Orders, Ray, Scene, Seen, SpatialIndex, Watched};

/// The sentries that a thread takes at a time.
const SHARE: usize = 128;

type Cast<'a> = &'a dyn Fn(Ray<Vec3>, Entity, Option<Entity>) -> Option<f32>;

/// One sentry's components.
struct Post<'a> {
    turret: Entity,
    sentry: Mut<'a, Sentry>,
    sight: &'a mut Sight,
    mount: Option<&'a mut Mount>,
    scores: Option<&'a Scores>,
    team: Option<u32>,
    /// The index of its one target among all, if it has an [`AimAt`].
    given: Option<Option<usize>>,
    has_walls: bool,
}

/// What one team's sentries share.
struct Front<'a> {
    enemies: Vec<&'a Seen<'a, Vec3>>,
    /// Of its enemies, and of its allies.
    indices: [SpatialIndex<'a>; 2],
}

/// All that threads can share.
struct Field<'a> {
    all: Vec<&'a Seen<'a, Vec3>>,
    places: &'a EntityHashMap<usize>,
    fronts: BTreeMap<Option<u32>, Front<'a>>,
    teams: &'a Teams<'a, 'a>,
    dt: f32,
}

fn only<T>(all: &[T], index: Option<usize>) -> &[T] {
    index.map_or(&[], |it| &all[it..=it])
}

impl Post<'_> {
    fn run(
        &mut self,
        targets: Scene<'_, Vec3>,
        field: &Field<'_>,
        cast: Cast<'_>,
    ) -> Option<Orders<Vec3>> {
        let (turret, scores, aim_at) = (self.turret, self.scores, self.sight.entity);
        let front = &field.fronts[&self.team];
        let score_of = |it: &Watched<Vec3>| scores?.0.get(&Entity::from_bits(it.id())).copied();
        let is_allowed = |it: &Watched<Vec3>| {
            it.id() != turret.to_bits() && (scores.is_none() || score_of(it).is_some())
        };
        let score = |it: &Watched<Vec3>| score_of(it).unwrap_or_default();
        let cast = |ray| cast(ray, turret, aim_at);
        let mut scene = targets.with_filter(&is_allowed);
        if self.given.is_none() {
            scene = scene.with_index(&front.indices[0]);
        }
        if let Some((side, own)) = field.teams.allies(turret) {
            scene = scene
                .with_allies(&side.shapes)
                .with_index(&front.indices[1]);
            scene = own.map_or(scene, |index| scene.with_shooter(index));
        }
        if scores.is_some() {
            scene = scene.with_score(&score);
        }
        if self.has_walls {
            scene = scene.with_terrain(&cast);
        }
        let parts = (
            &mut self.sentry.bypass_change_detection().0,
            self.mount.as_deref_mut(),
        );
        let orders = update((turret, self.sight), parts, &scene, field.dt)?;
        if orders.hold != Some(Hold::Deferred) {
            self.sight.heading = orders.heading;
            self.sight.entity = orders.target.map(Entity::from_bits);
            let seen = self.sight.entity.and_then(|it| field.places.get(&it));
            self.sight.target = seen.map(|&it| field.all[it].target().without_path());
        }
        Some(orders)
    }
}

/// Runs those that can be. It gives the indices of the rest, and of those that have a message to send with their orders.
fn run_on_threads(
    posts: &mut [Post<'_>],
    field: &Field<'_>,
    cast: Option<impl Fn(Ray<Vec3>, Entity, Option<Entity>) -> Option<f32> + Sync>,
) -> Vec<Vec<(usize, Option<Orders<Vec3>>)>> {
    let run = |share: usize, posts: &mut [Post<'_>]| {
        let mut left = vec![];
        for (index, post) in (share * SHARE..).zip(posts) {
            if post.has_walls && cast.is_none() {
                left.push((index, None));
                continue;
            }
            let targets = match post.given {
                Some(given) => only(&field.all, given),
                None => &field.fronts[&post.team].enemies,
            };
            let cast = |ray, turret, target| cast.as_ref()?(ray, turret, target);
            let orders = post.run(Scene::for_threads(targets), field, &cast);
            match orders.as_ref().map(|it| it.hold) {
                Some(Some(Hold::Deferred)) => left.push((index, None)),
                Some(None | Some(Hold::Blocked(_))) => left.push((index, orders)),
                _ => {}
            }
        }
        left
    };
    match posts.len() > SHARE {
        true => {
            { posts }.par_chunk_map_mut(ComputeTaskPool::get_or_init(TaskPool::default), SHARE, run)
        }
        false => vec![run(0, posts)],
    }
}

pub(crate) fn guard<W: SystemParam + 'static>(
    around: Surroundings<W>,
    mut known: Query<(Known, Has<Ally>)>,
    mut sentries: Query<(
        Entity,
        &mut Sentry,
        &mut Sight,
        &Transform,
        Option<&mut Mount>,
        Has<AimAt>,
        Option<&Scores>,
    )>,
    mut fired: MessageWriter<ShotFired>,
) where
    for<'w, 's> SystemParamItem<'w, 's, W>: Walls,
{
    if sentries.is_empty() {
        return;
    }
    let Surroundings {
        time,
        mut walls,
        teams,
        held: mut blocked,
    } = around;
    let (mut all, mut places, mut candidates) = (vec![], EntityHashMap::default(), vec![]);
    for (it, is_ally) in &mut known {
        let (entity, is_target) = (it.entity, it.hitbox.is_some() || it.threat.is_some());
        if let Ok(watched) = it.observe(0.0, 0.0) {
            candidates.extend(is_target.then(|| (all.len(), teams.of(entity), is_ally)));
            places.insert(entity, all.len());
            all.push(watched);
        }
    }
    let mut posts = vec![];
    let mut enemies = BTreeMap::<_, Vec<Watched<Vec3>>>::new();
    for (turret, mut sentry, sight, transform, mount, has_aim, scores) in &mut sentries {
        let (sight, team) = (sight.into_inner(), teams.of(turret));
        let is_enemy = |it: &&(_, Option<u32>, bool)| it.1 != team || (team.is_none() && !it.2);
        let list = || {
            candidates
                .iter()
                .filter(is_enemy)
                .map(|it| all[it.0])
                .collect()
        };
        enemies.entry(team).or_insert_with(list);
        if mount.is_none() {
            sentry.bypass_change_detection().0.set_base(Base::at(
                sight.parent.mul_transform(*transform).translation(),
            ));
        }
        posts.push(Post {
            turret,
            sentry,
            mount: mount.map(Mut::into_inner),
            scores,
            team,
            given: has_aim.then(|| places.get(&sight.entity?).copied()),
            has_walls: !walls.are_ignored_by(turret),
            sight,
        });
    }
    let allies = |team| teams.side(team).map_or(&[][..], |it| &it.shapes);
    let room = |(&team, enemies): (_, &Vec<_>)| {
        [enemies.len(), allies(team).len()].map(|it| vec![IndexSlot::default(); it])
    };
    let mut rooms: Vec<_> = enemies.iter().map(room).collect();
    let fronts = enemies
        .iter()
        .zip(&mut rooms)
        .map(|((&team, enemies), [first, second])| {
            let indices = [
                (Scene::new(enemies), first),
                (Scene::new(&[]).with_allies(allies(team)), second),
            ];
            let front = Front {
                enemies: enemies.iter().map(Watched::seen).collect(),
                indices: indices
                    .map(|(scene, room)| SpatialIndex::new(&scene, room).expect("there is room")),
            };
            (team, front)
        });
    let field = Field {
        all: all.iter().map(Watched::seen).collect(),
        places: &places,
        fronts: fronts.collect(),
        teams: &teams,
        dt: time.delta_secs(),
    };
    let left = run_on_threads(&mut posts, &field, walls.shared());
    let walls = RefCell::new(&mut *walls);
    let cast = |ray, turret, target| walls.borrow_mut().cast(ray, turret, target);
    for (index, orders) in left.into_iter().flatten() {
        let post = &mut posts[index];
        let targets = post
            .given
            .map_or(&enemies[&post.team][..], |given| only(&all, given));
        let Some(orders) = orders.or_else(|| post.run(Scene::new(targets), &field, &cast)) else {
            continue;
        };
        blocked.write_batch(held(post.turret, &orders, teams.side(post.team)));
        fired.write_batch(orders.shots().map(|shot| ShotFired {
            turret: post.turret,
            target: Entity::from_bits(shot.target),
            shot,
        }));
    }
}
