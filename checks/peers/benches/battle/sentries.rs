use crate::world::*;
use glam::Vec2;
use rayon::prelude::*;
use std::hint::black_box;
use trueshot::*;

/// The sentries that a thread takes at a time.
const SHARE: usize = 256;

#[derive(Clone, Copy, PartialEq)]
pub enum Way {
    Loop,
    Batch,
    Threads,
}

pub struct Sentries {
    sentries: Vec<Sentry<Vec2>>,
    watchers: Vec<Watcher<Vec2>>,
    room: Vec<IndexSlot>,
    way: Way,
}

impl Sentries {
    pub fn new(world: &mut World, way: Way) -> Self {
        let turret = Turret::swivel(Joint::new(Angle::radians(TURN_RATE)));
        let tower = Sentry::new(Gun::new(SPEED)).with_turret(turret);
        let tower = tower
            .with_range(RANGE)
            .with_reload(RELOAD)
            .with_damage(DAMAGE);
        let count = world.creeps.len();
        Self {
            sentries: (0..count)
                .map(|_| tower.with_base(Base::at(world.place())))
                .collect(),
            watchers: world.creeps.iter().map(|it| Watcher::new(it.id)).collect(),
            room: vec![IndexSlot::default(); 2 * count],
            way,
        }
    }
}

#[inline(always)]
fn watch<'a>((watcher, creep): (&'a mut Watcher<Vec2>, &Walker)) -> Watched<'a, Vec2> {
    if watcher.id() != creep.id {
        *watcher = Watcher::new(creep.id);
    }
    let sighting = Sighting::at(creep.position).with_velocity(creep.velocity);
    watcher
        .observe(sighting.with_radius(RADIUS).with_health(creep.health), DT)
        .unwrap()
}

impl Towers for Sentries {
    fn aim(&mut self, world: &mut World) {
        let targets: Vec<_> = self
            .watchers
            .iter_mut()
            .zip(&world.creeps)
            .map(watch)
            .collect();
        let ally =
            |it: &Walker| Ally::sphere(Target::at(it.position).with_velocity(it.velocity), RADIUS);
        let allies: Vec<_> = world.soldiers.iter().map(ally).collect();
        let scene = Scene::new(&targets).with_allies(&allies);
        let index = SpatialIndex::new(&scene, &mut self.room).unwrap();
        let scene = scene.with_index(&index);
        let mut obey = |orders: Result<&Orders<Vec2>, Error>| {
            black_box(orders.unwrap().yaw);
            orders
                .unwrap()
                .shots()
                .for_each(|it| world.fire(it.target, it.time));
        };
        match self.way {
            Way::Loop => self
                .sentries
                .iter_mut()
                .for_each(|it| obey(it.update(&scene, DT).as_ref().map_err(|it| *it))),
            Way::Batch => Sentry::update_batch(&mut self.sentries, &scene, DT, |_, it| obey(it)),
            Way::Threads => {
                let seen: Vec<_> = targets.iter().map(Watched::seen).collect();
                let run = |(part, sentries): (usize, &mut [Sentry<Vec2>])| {
                    let scene = Scene::for_threads(&seen)
                        .with_allies(&allies)
                        .with_index(&index);
                    let mut deferred = vec![];
                    Sentry::update_batch(sentries, &scene, DT, |row, orders| {
                        match orders.unwrap().hold {
                            Some(Hold::Deferred) => deferred.push(part * SHARE + row),
                            _ => _ = black_box(orders.unwrap().yaw),
                        }
                    });
                    deferred
                };
                let deferred: Vec<_> = self
                    .sentries
                    .par_chunks_mut(SHARE)
                    .enumerate()
                    .flat_map_iter(run)
                    .collect();
                for index in deferred {
                    obey(
                        self.sentries[index]
                            .update(&scene, DT)
                            .as_ref()
                            .map_err(|it| *it),
                    );
                }
            }
        }
    }
}
