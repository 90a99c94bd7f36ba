use super::parts::{Bullet, Mover, arc, guide, polar};
use crate::collide::passes_within_2d;
use crate::{
    Ink, Job, Kit, Knob, Layout, Overlay, Recipe, Record, Role, Scene, Setup, Shape, Tick, World,
};
use glam::{Vec2, vec2};
use std::f32::consts::TAU;
use trueshot::{
    Ally, Angle, Base, Error, Gun, Hold, Joint, Obstacle, Sentry, Shot, Sighting, Target, Turret,
    Watcher,
};

pub const SCENE: Scene = Scene {
    name: "fleet",
    about: "A fleet fires through the gaps in its own formation",
    hint: "Fly in close, behind the outer ships. One fleet holds its fire, and the other sinks itself.",
    naive: "the same true lead, and fires once it is on target",
    trueshot: "Sentry::update, with Scene::with_allies",
    view: [vec2(-54.0, -38.0), vec2(54.0, 38.0)],
    dot_size: 0.8,
    player: Role {
        start: vec2(36.0, 0.0),
        speed: 12.0,
        area: [vec2(-51.0, -35.0), vec2(51.0, 35.0)],
    },
    overlays: &[Overlay::HeldFire],
    layout: Layout::Fixed,
    knobs: &[SPEED, TURN_RATE, RELOAD, SHIP_RADIUS],
    kit: |setup| {
        Kit::new(Job::Tower, Vec2::ZERO)
            .with("speed", setup[SPEED])
            .with("reload", setup[RELOAD])
            .with("turn_rate", setup[TURN_RATE])
            .with("ally_radius", setup[SHIP_RADIUS])
            .with_target(vec2(36.0, 0.0), Vec2::splat(14.0), RAIDER_RADIUS)
    },
    build: |recipe, setup| {
        let turret = Turret::swivel(Joint::new(setup.degrees(TURN_RATE))).with_muzzle(MUZZLE);
        let ship = Ship {
            sentry: Sentry::new(Gun::new(setup[SPEED]))
                .with_turret(turret)
                .with_reload(setup[RELOAD]),
            loaded_at: 0.0,
            struck_at: f32::MIN,
            holding_for: None,
        };
        Box::new(Fleet {
            recipe,
            ships: [ship; SHIPS],
            watchers: std::array::from_fn(|raider| Watcher::new(raider as u64)),
            shots: Vec::new(),
        })
    },
};

const SPEED: Knob = Knob::new("shot speed", 36.0, "m/s", [20.0, 100.0]);
const TURN_RATE: Knob = Knob::new("turn rate", 200.0, "°/s", [60.0, 720.0]);
const RELOAD: Knob = Knob::new("reload", 1.5, "s", [0.3, 3.0]);
const SHIP_RADIUS: Knob = Knob::new("ship radius", 3.0, "m", [1.0, 4.0]);

const SECONDS: f32 = 20.0;
const SHIPS: usize = 10;
const INNER_SHIPS: usize = 4;
const RAIDERS: usize = 3;
const RAIDER_RADIUS: f32 = 1.4;
const MUZZLE: Vec2 = vec2(2.5, 0.0);
const RANGE: f32 = 90.0;
/// For the world's test, which takes each tick of a ship's circle as a straight line.
const MARGIN: f32 = 0.1;

struct Fleet {
    recipe: Recipe,
    ships: [Ship; SHIPS],
    watchers: [Watcher<Vec2>; RAIDERS],
    /// Each with the ship that fired it.
    shots: Vec<(Bullet, usize)>,
}

#[derive(Clone, Copy)]
struct Ship {
    /// The naive recipe uses only its turret, and keeps its own reload.
    sentry: Sentry<Vec2>,
    loaded_at: f32,
    struck_at: f32,
    /// The friend who is in its way.
    holding_for: Option<usize>,
}

fn circling(radius: f32, rate: f32, share: f32, time: f32) -> Target<'static, Vec2> {
    let out = polar(TAU * share + rate * time) * radius;
    Target::at(out)
        .with_velocity(out.perp() * rate)
        .with_turn_rate(Angle::radians(rate))
}

/// In two rings, which turn opposite ways.
fn station(ship: usize, time: f32) -> Target<'static, Vec2> {
    match ship.checked_sub(INNER_SHIPS) {
        None => circling(8.0, -0.3, ship as f32 / INNER_SHIPS as f32, time),
        Some(outer) => circling(19.0, 0.2, outer as f32 / (SHIPS - INNER_SHIPS) as f32, time),
    }
}

/// The raider that a ship shoots at.
fn raider(ship: usize, tick: Tick<'_>) -> Target<'static, Vec2> {
    let scripted = || {
        circling(
            33.0,
            -0.33,
            (ship % RAIDERS) as f32 / RAIDERS as f32,
            tick.time,
        )
    };
    tick.player.map_or_else(scripted, |player| player.target())
}

fn bullet(shot: &Shot<Vec2>, setup: &Setup) -> Bullet {
    Bullet::new(shot.origin, shot.velocity, RANGE / setup[SPEED])
}

impl Fleet {
    fn run_trueshot(&mut self, tick: Tick<'_>) -> Result<(), Error> {
        let radius = tick.setup[SHIP_RADIUS] + MARGIN;
        let allies: [_; SHIPS] =
            std::array::from_fn(|ship| Ally::sphere(station(ship, tick.time), radius));
        let raiders = self
            .watchers
            .iter_mut()
            .enumerate()
            .map(|(index, watcher)| {
                let sighting = Sighting::at(raider(index, tick).position());
                watcher.observe(sighting.with_radius(RAIDER_RADIUS), tick.dt)
            });
        let raiders = raiders.collect::<Result<Vec<_>, _>>()?;
        for (index, ship) in self.ships.iter_mut().enumerate() {
            let targets = [raiders[index % RAIDERS]];
            let scene = trueshot::Scene::new(&targets).with_allies(&allies);
            ship.sentry
                .set_base(Base::at(station(index, tick.time).position()));
            let orders = ship.sentry.update(&scene, tick.dt)?;
            ship.holding_for = match orders.hold {
                Some(Hold::Blocked(Obstacle::Ally(friend))) => Some(friend),
                _ => None,
            };
            self.shots.extend(
                orders
                    .shots()
                    .map(|shot| (bullet(&shot, tick.setup), index)),
            );
        }
        Ok(())
    }

    fn run_naive(&mut self, tick: Tick<'_>) -> Result<(), Error> {
        let gun = Gun::new(tick.setup[SPEED]);
        for (index, ship) in self.ships.iter_mut().enumerate() {
            let (turret, target) = (ship.sentry.turret_mut(), raider(index, tick));
            turret.set_base(Base::at(station(index, tick.time).position()));
            turret.track(&gun, target, tick.dt)?;
            if tick.time >= ship.loaded_at
                && let Some(shot) = turret.would_hit(&gun, target, RAIDER_RADIUS / 2.0)?
            {
                ship.loaded_at = tick.time + tick.setup[RELOAD];
                self.shots.push((bullet(&shot, tick.setup), index));
            }
        }
        Ok(())
    }
}

impl World for Fleet {
    fn step(&mut self, tick: Tick<'_>, record: &mut Record) -> Result<bool, Error> {
        let is_firing = tick.time < SECONDS || tick.player.is_some();
        match self.recipe {
            _ if !is_firing => {}
            Recipe::Naive => self.run_naive(tick)?,
            Recipe::Trueshot => self.run_trueshot(tick)?,
        }
        let ends = [tick, tick.next()];
        self.shots.retain_mut(|(shot, shooter)| {
            let from = shot.body.position;
            let stride = ends.map(|tick| raider(*shooter, tick).position());
            if !shot.fly(stride, RAIDER_RADIUS, tick.dt, record) {
                return false;
            }
            let is_struck = |&ship: &usize| {
                let [before, after] = ends.map(|tick| station(ship, tick.time).position());
                ship != *shooter
                    && passes_within_2d(
                        before - from,
                        after - shot.body.position,
                        tick.setup[SHIP_RADIUS],
                    )
            };
            let Some(friend) = (0..SHIPS).find(is_struck) else {
                return true;
            };
            self.ships[friend].struck_at = tick.time;
            record.friends_hit += 1;
            record.shot(false, std::mem::take(&mut shot.trail));
            false
        });
        Ok(is_firing || !self.shots.is_empty())
    }

    fn draw(&self, _: &Setup, record: &mut Record) {
        record.draw(Ink::Target, arc(Vec2::ZERO, 33.0, 0.0, TAU));
        (0..SHIPS).for_each(|ship| record.draw(Ink::Gun, [station(ship, 0.0).position()]));
    }

    fn show<'a>(&'a self, tick: Tick<'_>, shapes: &mut Vec<Shape<'a>>) {
        let place = |ship| station(ship, tick.time).position();
        for (index, ship) in self.ships.iter().enumerate() {
            shapes.push(Shape::Friend {
                position: place(index),
                radius: tick.setup[SHIP_RADIUS],
                since_struck: tick.time - ship.struck_at,
            });
            shapes.extend(
                ship.holding_for
                    .map(|friend| guide(Overlay::HeldFire, [place(index), place(friend)])),
            );
        }
        shapes.extend(
            self.ships
                .iter()
                .enumerate()
                .map(|(index, ship)| Shape::Gun {
                    position: place(index),
                    direction: polar(ship.sentry.turret().yaw().to_radians()),
                    length: MUZZLE.x,
                }),
        );
        shapes.extend(self.shots.iter().map(|(shot, _)| Shape::Shot(&shot.trail)));
        for target in (0..RAIDERS).map(|ship| raider(ship, tick)) {
            let (position, velocity) = (target.position(), target.velocity());
            shapes.push(Mover { position, velocity }.shape(RAIDER_RADIUS));
        }
    }
}
