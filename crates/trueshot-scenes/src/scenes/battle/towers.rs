//! The two ways to aim a battle's towers. This is the part that is timed.

use super::cells::Cells;
use super::{Army, DAMAGE, RADIUS, RANGE, RELOAD, SPEED, Shell, TURN_RATE};
use crate::scenes::parts::{Mover, angle_of, polar, wrapped};
use crate::{Recipe, Setup, Tick};
use glam::Vec2;
use trueshot::{
    Ally, Base, Error, Gun, IndexSlot, Joint, Scene, Sentry, SpatialIndex, Turret, Watcher,
};

pub enum Towers {
    Naive(Vec<Tower>),
    Trueshot(Sentries),
}

pub struct Tower {
    position: Vec2,
    heading: f32,
    loaded_at: f32,
}

pub struct Sentries {
    sentries: Vec<Sentry<Vec2>>,
    watchers: Vec<Watcher<Vec2>>,
    room: Vec<IndexSlot>,
}

impl Towers {
    pub fn new(recipe: Recipe, places: &[Vec2], setup: &Setup) -> Self {
        let tower = |&position| Tower {
            position,
            heading: 0.0,
            loaded_at: 0.0,
        };
        let sentry = Sentry::new(Gun::new(setup[SPEED]))
            .with_turret(Turret::swivel(Joint::new(setup.degrees(TURN_RATE))))
            .with_range(RANGE)
            .with_reload(setup[RELOAD])
            .with_damage(DAMAGE);
        match recipe {
            Recipe::Naive => Self::Naive(places.iter().map(tower).collect()),
            Recipe::Trueshot => Self::Trueshot(Sentries {
                sentries: places
                    .iter()
                    .map(|&it| sentry.with_base(Base::at(it)))
                    .collect(),
                watchers: Vec::new(),
                room: Vec::new(),
            }),
        }
    }

    pub fn aim(
        &mut self,
        army: &Army,
        tick: Tick<'_>,
        shells: &mut Vec<Shell>,
    ) -> Result<(), Error> {
        match self {
            Self::Naive(towers) => {
                aim_by_hand(towers, army, tick, shells);
                Ok(())
            }
            Self::Trueshot(sentries) => sentries.aim(army, tick.dt, shells),
        }
    }
}

fn aim_by_hand(towers: &mut [Tower], army: &Army, tick: Tick<'_>, shells: &mut Vec<Shell>) {
    let (speed, reload) = (tick.setup[SPEED], tick.setup[RELOAD]);
    let most = tick.setup.degrees(TURN_RATE).to_radians() * tick.dt;
    let places: Vec<Vec2> = army.creeps.iter().map(|it| it.body.position).collect();
    let cells = Cells::new(&places, army.edge.x, RANGE);
    for (index, tower) in towers.iter_mut().enumerate() {
        let distance = |&it: &usize| places[it].distance_squared(tower.position);
        let nearest = cells
            .near(tower.position)
            .min_by_key(|it| distance(it).to_bits());
        let Some(nearest) = nearest.filter(|it| distance(it) < RANGE * RANGE) else {
            continue;
        };
        let creep = &army.creeps[nearest];
        let lead = creep.body.at(distance(&nearest).sqrt() / speed);
        let gap = wrapped(angle_of(lead - tower.position) - tower.heading);
        tower.heading += gap.clamp(-most, most);
        if tick.time >= tower.loaded_at && gap.abs() < 0.05 {
            tower.loaded_at = tick.time + reload;
            let body = Mover {
                position: tower.position,
                velocity: polar(tower.heading) * speed,
            };
            shells.push(Shell::new(index, body, creep.id));
        }
    }
}

impl Sentries {
    fn aim(&mut self, army: &Army, dt: f32, shells: &mut Vec<Shell>) -> Result<(), Error> {
        self.watchers
            .resize_with(army.creeps.len(), || Watcher::new(u64::MAX));
        let mut targets = Vec::with_capacity(army.creeps.len());
        for (watcher, creep) in self.watchers.iter_mut().zip(&army.creeps) {
            if watcher.id() != creep.id {
                *watcher = Watcher::new(creep.id);
            }
            let sighting = creep
                .body
                .sighting(RADIUS)
                .with_velocity(creep.body.velocity);
            targets.push(watcher.observe(sighting.with_health(creep.health), dt)?);
        }
        let ally = |it: &Mover| Ally::sphere(it.target(), RADIUS);
        let allies: Vec<_> = army.soldiers.iter().map(ally).collect();
        self.room
            .resize(targets.len() + allies.len(), IndexSlot::default());
        let scene = Scene::new(&targets).with_allies(&allies);
        let index = SpatialIndex::new(&scene, &mut self.room)?;
        let mut outcome = Ok(());
        Sentry::update_batch(
            &mut self.sentries,
            &scene.with_index(&index),
            dt,
            |tower, orders| match orders {
                Ok(orders) => shells.extend(orders.shots().map(|shot| {
                    let body = Mover {
                        position: shot.origin,
                        velocity: shot.velocity,
                    };
                    Shell::new(tower, body, shot.target)
                })),
                Err(error) => outcome = Err(error),
            },
        );
        outcome
    }
}
