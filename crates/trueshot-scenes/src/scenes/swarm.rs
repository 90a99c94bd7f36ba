use super::parts::{Mover, angle_of, between, polar, wrapped};
use crate::collide::passes_within_2d;
use crate::{Ink, Job, Kit, Knob, Layout, Recipe, Record, Role, Scene, Setup, Shape, Tick, World};
use glam::{Vec2, Vec3, vec2};
use std::f32::consts::TAU;
use trueshot::batch::{Missiles, Targets, Vectors, VectorsMut};
use trueshot::{Error, Launcher, MissileStatus};

pub const SCENE: Scene = Scene {
    name: "swarm",
    about: "{missiles} missiles chase eight drones, a batch at a time",
    hint: "All of them are after you. Stand still, and see how many of the naive ones circle you.",
    naive: "each turns toward where its drone is",
    trueshot: "Launcher::step_batch",
    view: [vec2(-92.0, -60.0), vec2(92.0, 60.0)],
    dot_size: 0.5,
    player: Role {
        start: Vec2::ZERO,
        speed: 16.0,
        area: [vec2(-88.0, -56.0), vec2(88.0, 56.0)],
    },
    overlays: &[],
    layout: Layout::Fixed,
    knobs: &[COUNT, SPEED, TURN_RATE, FUEL],
    kit: |setup| {
        Kit::new(Job::Missile, Vec2::ZERO)
            .with("speed", setup[SPEED])
            .with("turn_rate", setup[TURN_RATE])
            .with("hit_radius", FUSE)
            .with("lifetime", setup[FUEL])
            .with_target(
                Vec2::X * setup[SPEED] * setup[FUEL] / 3.0,
                Vec2::splat(setup[SPEED] * setup[FUEL] / 9.0),
                HIT_RADIUS,
            )
            .without(COUNT)
    },
    build: |recipe, setup| Box::new(Swarm::new(recipe, setup)),
};

const COUNT: Knob = Knob::new("missiles", 100_000.0, "", [300.0, 200_000.0]);
const SPEED: Knob = Knob::new("speed", 45.0, "m/s", [20.0, 90.0]);
const TURN_RATE: Knob = Knob::new("turn rate", 200.0, "°/s", [60.0, 720.0]);
const FUEL: Knob = Knob::new("fuel", 3.6, "s", [1.0, 8.0]);

const DRONES: usize = 8;
const HIT_RADIUS: f32 = 1.0;
const FUSE: f32 = HIT_RADIUS / 2.0;
/// How many missiles leave a trail.
const TRACED: usize = 48;

/// In columns, as a batch likes them.
struct Swarm {
    recipe: Recipe,
    random: fastrand::Rng,
    x: Vec<f32>,
    y: Vec<f32>,
    directions: Vec<Vec2>,
    speeds: Vec<f32>,
    ages: Vec<f32>,
    statuses: Vec<MissileStatus>,
    errors: Vec<Option<Error>>,
    trails: Vec<Vec<Vec3>>,
}

fn drones(tick: Tick<'_>) -> [Mover; DRONES] {
    std::array::from_fn(|i| {
        let start = polar(i as f32 * TAU / DRONES as f32);
        Mover {
            position: start * vec2(40.0, 22.0),
            velocity: (start.perp() - start * 0.6) * 13.0,
        }
        .now(tick)
    })
}

impl Swarm {
    fn new(recipe: Recipe, setup: &Setup) -> Self {
        let count = setup[COUNT] as usize;
        let mut swarm = Self {
            recipe,
            random: fastrand::Rng::with_seed(7),
            x: vec![0.0; count],
            y: vec![0.0; count],
            directions: vec![Vec2::X; count],
            speeds: vec![setup[SPEED]; count],
            ages: vec![0.0; count],
            statuses: vec![MissileStatus::Flying; count],
            errors: vec![None; count],
            trails: vec![Vec::new(); TRACED],
        };
        (0..count).for_each(|row| swarm.launch(row));
        swarm
    }

    fn launch(&mut self, row: usize) {
        let random = &mut self.random;
        let position =
            polar(between(random, 0.0, TAU)) * between(random, 0.0, 1.0).sqrt() * vec2(62.0, 46.0);
        self.x[row] = position.x;
        self.y[row] = position.y;
        self.directions[row] = polar(between(random, 0.0, TAU));
        self.ages[row] = 0.0;
        self.statuses[row] = MissileStatus::Flying;
    }

    fn pursue(&mut self, drones: &[Mover], Tick { dt, setup, .. }: Tick<'_>) {
        let most = setup.degrees(TURN_RATE).to_radians() * dt;
        let fuel = setup[FUEL];
        for row in (0..self.x.len())
            .filter(|&row| self.statuses[row] == MissileStatus::Flying)
            .collect::<Vec<_>>()
        {
            let position = vec2(self.x[row], self.y[row]);
            let direction = self.directions[row];
            let heading = angle_of(direction);
            let direction = polar(
                heading
                    + wrapped(angle_of(drones[row % DRONES].position - position) - heading)
                        .clamp(-most, most),
            );
            (self.x[row], self.y[row]) = (position + direction * self.speeds[row] * dt).into();
            self.directions[row] = direction;
            self.ages[row] += dt;
            if self.ages[row] >= fuel {
                self.statuses[row] = MissileStatus::Expired;
            }
        }
    }

    fn intercept(
        &mut self,
        drones: &[Mover],
        Tick { dt, setup, .. }: Tick<'_>,
    ) -> Result<(), Error> {
        let each = || drones.iter().cycle().take(self.x.len());
        let (places, velocities): (Vec<Vec2>, Vec<Vec2>) =
            each().map(|drone| (drone.position, drone.velocity)).unzip();
        let positions = VectorsMut::columns([&mut self.x, &mut self.y]);
        let directions = VectorsMut::slice(&mut self.directions);
        Launcher::new(setup[SPEED], setup.degrees(TURN_RATE), FUSE)
            .with_lifetime(setup[FUEL])
            .step_batch(
                Missiles::new(
                    positions,
                    directions,
                    &mut self.speeds,
                    &mut self.ages,
                    &mut self.statuses,
                ),
                Targets::at(Vectors::slice(&places)).with_velocities(Vectors::slice(&velocities)),
                dt,
                &mut self.errors,
            )?;
        self.errors
            .iter()
            .flatten()
            .next()
            .map_or(Ok(()), |&error| Err(error))
    }
}

impl World for Swarm {
    fn step(&mut self, tick: Tick<'_>, record: &mut Record) -> Result<bool, Error> {
        let drones = drones(tick);
        let flying = (0..self.x.len()).filter(|&row| self.statuses[row] == MissileStatus::Flying);
        let before: Vec<(usize, Vec2)> = flying
            .map(|row| (row, vec2(self.x[row], self.y[row])))
            .collect();
        match self.recipe {
            Recipe::Naive => self.pursue(&drones, tick),
            Recipe::Trueshot => self.intercept(&drones, tick)?,
        }
        for &(row, from) in &before {
            let drone = drones[row % DRONES];
            let to = vec2(self.x[row], self.y[row]);
            let hit = passes_within_2d(drone.position - from, drone.at(tick.dt) - to, HIT_RADIUS);
            if let Some(trail) = self.trails.get_mut(row) {
                trail.push(to.extend(0.0));
            }
            if hit || self.statuses[row] != MissileStatus::Flying {
                record.shot(
                    hit,
                    self.trails
                        .get_mut(row)
                        .map(std::mem::take)
                        .unwrap_or_default(),
                );
                self.statuses[row] = if hit {
                    MissileStatus::Hit
                } else {
                    MissileStatus::Expired
                };
                if tick.player.is_some() {
                    self.launch(row);
                }
            }
        }
        Ok(!before.is_empty())
    }

    fn draw(&self, setup: &Setup, record: &mut Record) {
        for drone in drones(Tick {
            time: 0.0,
            dt: 0.0,
            setup,
            player: None,
        }) {
            record.draw(Ink::Target, [drone.position, drone.at(setup[FUEL])]);
        }
    }

    fn show<'a>(&'a self, tick: Tick<'_>, shapes: &mut Vec<Shape<'a>>) {
        shapes.push(Shape::Swarm {
            x: &self.x,
            y: &self.y,
            statuses: &self.statuses,
        });
        shapes.extend(
            self.trails
                .iter()
                .filter(|trail| !trail.is_empty())
                .map(|trail| Shape::Shot(trail)),
        );
        let count = if tick.player.is_some() { 1 } else { DRONES };
        shapes.extend(
            drones(tick)[..count]
                .iter()
                .map(|drone| drone.shape(HIT_RADIUS)),
        );
    }
}
