//! A battle of any size, at one density. The bigger it is, the smaller it is drawn.

mod cells;
mod towers;

use super::parts::{Mover, between, polar};
use crate::collide::passes_within_2d;
use crate::{
    Crowd, Ink, Job, Kit, Knob, Layout, Recipe, Record, Role, Scene, Setup, Shape, Tick, World,
};
use cells::Cells;
use glam::{Vec2, Vec3, vec2};
use std::f32::consts::TAU;
use towers::Towers;
use trueshot::Error;

pub const SCENE: Scene = Scene {
    name: "battle",
    about: "{towers} towers shoot at as many creeps, past as many friendly soldiers",
    hint: "Raise the number of towers, and watch the time that each side's aiming takes. You are one more creep.",
    naive: "a grid, the nearest creep, a straight lead and a timer",
    trueshot: "SpatialIndex and Sentry::update_batch",
    view: [vec2(-CORNER.x, -CORNER.y), CORNER],
    dot_size: 0.3,
    player: Role {
        start: Vec2::ZERO,
        speed: 5.0,
        area: [vec2(-76.0, -51.0), vec2(76.0, 51.0)],
    },
    overlays: &[],
    layout: Layout::Fixed,
    knobs: &[TOWERS, SPEED, TURN_RATE, RELOAD],
    kit: |setup| {
        Kit::new(Job::Tower, Vec2::ZERO)
            .with("speed", setup[SPEED])
            .with("reload", setup[RELOAD])
            .with("turn_rate", setup[TURN_RATE])
            .with_target(vec2(10.0, 0.0), Vec2::splat(4.0), RADIUS)
            .without(TOWERS)
    },
    build: |recipe, setup| Box::new(Battle::new(recipe, setup)),
};

const TOWERS: Knob = Knob::new("towers", 1000.0, "", [200.0, 20_000.0]);
const SPEED: Knob = Knob::new("shot speed", 30.0, "m/s", [15.0, 60.0]);
const TURN_RATE: Knob = Knob::new("turn rate", 170.0, "°/s", [20.0, 720.0]);
const RELOAD: Knob = Knob::new("reload", 0.5, "s", [0.2, 2.0]);

const CORNER: Vec2 = vec2(80.0, 55.0);
const AREA_EACH: f32 = 70.0;
const SECONDS: f32 = 8.0;
const RANGE: f32 = 15.0;
const RADIUS: f32 = 0.5;
const DAMAGE: f32 = 10.0;
const HEALTH: f32 = 100.0;
const SHOT_LIFE: f32 = 1.5;
/// How many towers' shells leave a trail.
const TRACED: usize = 48;

struct Battle {
    /// The view's length for a metre.
    zoom: f32,
    random: fastrand::Rng,
    places: Vec<Vec2>,
    towers: Towers,
    army: Army,
    shells: Vec<Shell>,
}

/// All that walks.
struct Army {
    /// One for each tower, and then the player.
    creeps: Vec<Creep>,
    soldiers: Vec<Mover>,
    /// They turn back here, out of every tower's range.
    edge: Vec2,
}

struct Creep {
    /// Its low half is its index.
    id: u64,
    body: Mover,
    health: f32,
}

/// It counts only against the creep that it was meant for, unless a soldier stops it.
struct Shell {
    body: Mover,
    creep: u64,
    age: f32,
    trail: Option<Vec<Vec3>>,
}

impl Shell {
    fn new(tower: usize, body: Mover, creep: u64) -> Self {
        let trail = (tower < TRACED).then(Vec::new);
        Self {
            body,
            creep,
            age: 0.0,
            trail,
        }
    }

    fn touches(&self, other: &Mover, dt: f32) -> bool {
        passes_within_2d(
            other.position - self.body.position,
            other.at(dt) - self.body.at(dt),
            RADIUS,
        )
    }
}

fn walker(random: &mut fastrand::Rng, corner: Vec2) -> Mover {
    Mover {
        position: corner * vec2(between(random, -1.0, 1.0), between(random, -1.0, 1.0)),
        velocity: polar(between(random, 0.0, TAU)) * between(random, 2.0, 4.0),
    }
}

impl Battle {
    fn new(recipe: Recipe, setup: &Setup) -> Self {
        let count = setup[TOWERS] as u64;
        let zoom = (4.0 * CORNER.x * CORNER.y / (AREA_EACH * count as f32)).sqrt();
        let edge = CORNER / zoom + 1.5 * RANGE;
        let mut random = fastrand::Rng::with_seed(11);
        let places: Vec<Vec2> = (0..count)
            .map(|_| walker(&mut random, CORNER / zoom).position)
            .collect();
        let creep = |id| Creep {
            id,
            body: walker(&mut random, edge),
            health: HEALTH,
        };
        let creeps = (0..count).map(creep).collect();
        // A new sentry takes an ally that it stands in for its own hull.
        let cells = Cells::new(&places, edge.x, RANGE);
        let is_clear = |it: &Mover| {
            cells
                .near(it.position)
                .all(|tower| places[tower].distance(it.position) > 2.0 * RADIUS)
        };
        let soldiers = std::iter::repeat_with(|| walker(&mut random, edge)).filter(is_clear);
        let army = Army {
            creeps,
            soldiers: soldiers.take(places.len()).collect(),
            edge,
        };
        Self {
            zoom,
            random,
            towers: Towers::new(recipe, &places, setup),
            places,
            army,
            shells: Vec::new(),
        }
    }

    fn fly_shells(&mut self, dt: f32, record: &mut Record) {
        let Army {
            creeps,
            soldiers,
            edge,
        } = &mut self.army;
        let places: Vec<Vec2> = soldiers.iter().map(|it| it.position).collect();
        let cells = Cells::new(&places, edge.x, RANGE / 2.0);
        self.shells.retain_mut(|shell| {
            let creep = &mut creeps[shell.creep as u32 as usize];
            let is_alive = creep.id == shell.creep && creep.health > 0.0;
            let hit = is_alive && shell.touches(&creep.body, dt);
            let hit_friend = !hit
                && cells
                    .near(shell.body.position)
                    .any(|it| shell.touches(&soldiers[it], dt));
            creep.health -= if hit { DAMAGE } else { 0.0 };
            record.friends_hit += u32::from(hit_friend);
            shell.body.position = shell.body.at(dt);
            shell.age += dt;
            if let Some(trail) = &mut shell.trail {
                trail.push((shell.body.position * self.zoom).extend(0.0));
            }
            let ends = hit || hit_friend || !is_alive || shell.age > SHOT_LIFE;
            if ends {
                record.shot(hit, shell.trail.take().unwrap_or_default());
            }
            !ends
        });
    }

    fn crowd(&self, crowd: Crowd, places: impl Iterator<Item = Vec2>) -> Shape<'static> {
        Shape::Crowd {
            crowd,
            places: places.map(|it| it * self.zoom).collect(),
            radius: RADIUS * self.zoom,
        }
    }
}

fn is_firing(tick: Tick<'_>) -> bool {
    tick.time < SECONDS || tick.player.is_some()
}

impl World for Battle {
    fn timed_aim(&mut self, tick: Tick<'_>) -> Result<bool, Error> {
        let count = self.places.len();
        self.army.creeps.truncate(count);
        self.army.creeps.extend(tick.player.map(|player| Creep {
            id: count as u64,
            body: Mover {
                position: player.position / self.zoom,
                velocity: player.velocity / self.zoom,
            },
            health: HEALTH,
        }));
        if is_firing(tick) {
            self.towers.aim(&self.army, tick, &mut self.shells)?;
        }
        Ok(is_firing(tick))
    }

    fn step(&mut self, tick: Tick<'_>, record: &mut Record) -> Result<bool, Error> {
        self.fly_shells(tick.dt, record);
        let Army {
            creeps,
            soldiers,
            edge,
        } = &mut self.army;
        for it in creeps.iter_mut().map(|it| &mut it.body).chain(soldiers) {
            it.position = it.at(tick.dt);
            let is_leaving = (it.position * it.velocity.signum()).cmpgt(*edge);
            it.velocity = Vec2::select(is_leaving, -it.velocity, it.velocity);
        }
        for creep in creeps.iter_mut().filter(|it| it.health <= 0.0) {
            *creep = Creep {
                id: creep.id + (1 << 32),
                body: walker(&mut self.random, *edge),
                health: HEALTH,
            };
        }
        Ok(is_firing(tick) || !self.shells.is_empty())
    }

    fn draw(&self, _: &Setup, record: &mut Record) {
        for &place in &self.places {
            record.draw(Ink::Gun, [place * self.zoom]);
        }
    }

    fn show<'a>(&'a self, tick: Tick<'_>, shapes: &mut Vec<Shape<'a>>) {
        let Army {
            creeps, soldiers, ..
        } = &self.army;
        shapes.extend([
            self.crowd(Crowd::Towers, self.places.iter().copied()),
            self.crowd(Crowd::Friends, soldiers.iter().map(|it| it.position)),
            self.crowd(Crowd::Targets, creeps.iter().map(|it| it.body.position)),
            self.crowd(Crowd::Shots, self.shells.iter().map(|it| it.body.position)),
        ]);
        shapes.extend(tick.player.map(|player| player.shape(RADIUS)));
    }
}
