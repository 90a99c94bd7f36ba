//! Three scenes of one world: salvos of missiles, each with a target of its own.

use super::parts::{Mover, angle_of, between, polar, wrapped};
use crate::collide::{cast, passes_within_2d};
use crate::{Ink, Recipe, Record, Scene, Wall, World};
use glam::{Vec2, dvec2, vec2};
use trueshot::{Angle, Error, Launcher, Missile, Ray, Status, Target};

pub const CROSSING: Scene = Scene {
    name: "missile",
    about: "Missiles with five seconds of fuel chase crossing drones",
    naive: "turns toward where the drone is",
    trueshot: "Missile::step, with the default guidance",
    view: [vec2(-80.0, -7.0), vec2(80.0, 97.0)],
    dot_size: 1.0,
    build: |recipe| {
        let mut random = fastrand::Rng::with_seed(2);
        let drones = (0..10).map(|i| {
            let side = if i % 2 == 0 { 1.0 } else { -1.0 };
            // Each passes a place that a missile has the fuel to reach.
            let place =
                polar(side * (0.1 + 0.075 * i as f32)).rotate(Vec2::Y) * between(&mut random, 55.0, 92.0);
            let velocity = vec2(-side * between(&mut random, 11.0, 17.0), 0.0);
            (Vec2::ZERO, Vec2::Y, Mover { position: place - velocity * place.length() / SPEED, velocity })
        });
        Salvo::build(recipe, 2.0, 5.0, Vec::new(), drones)
    },
};

pub const ORBIT: Scene = Scene {
    name: "orbit",
    about: "Missiles go for targets inside their turning circle",
    naive: "turns toward the target, and so circles it",
    trueshot: "Missile::step turns away first, and then back",
    view: [vec2(-72.0, -47.0), vec2(72.0, 47.0)],
    dot_size: 1.0,
    build: |recipe| {
        let offsets = [
            vec2(0.0, 9.0),
            vec2(5.0, 12.0),
            vec2(18.0, 14.0),
            vec2(-3.0, -7.0),
            vec2(5.0, -5.0),
            vec2(0.0, -14.0),
        ];
        let launches = offsets.into_iter().enumerate().map(|(i, offset)| {
            let start = vec2(-54.0 + 46.0 * (i % 3) as f32, if i < 3 { 20.0 } else { -20.0 });
            (start, Vec2::X, Mover { position: start + offset, velocity: Vec2::ZERO })
        });
        Salvo::build(recipe, 2.0, 8.0, Vec::new(), launches)
    },
};

pub const WALLS: Scene = Scene {
    name: "walls",
    about: "Missiles find their way past a doorway, a pocket and a pillar",
    naive: "pursuit, with three whiskers that push it off walls",
    trueshot: "Missile::step_with_walls",
    view: [vec2(-8.0, -52.0), vec2(150.0, 52.0)],
    dot_size: 1.0,
    build: |recipe| {
        let outlines: [&[(f64, f64)]; 4] = [
            &[(36.0, 70.0), (36.0, 22.0)],
            &[(36.0, 6.0), (36.0, -34.0)],
            &[(72.0, 24.0), (92.0, 24.0), (92.0, -6.0), (72.0, -6.0)],
            &[(104.0, -22.0), (116.0, -22.0), (116.0, -34.0), (104.0, -34.0), (104.0, -22.0)],
        ];
        let corners = outlines.iter().flat_map(|outline| outline.windows(2));
        let walls =
            corners.map(|ends| Wall { from: dvec2(ends[0].0, ends[0].1), to: dvec2(ends[1].0, ends[1].1) });
        let launches = (0..8).map(|i| {
            let (start, end) = (vec2(0.0, 35.0 - 10.0 * i as f32), vec2(138.0, 28.0 - 9.0 * i as f32));
            (start, Vec2::X, Mover { position: end, velocity: Vec2::ZERO })
        });
        Salvo::build(recipe, 4.0, 15.0, walls.collect(), launches)
    },
};

const SPEED: f32 = 20.0;
const HIT_RADIUS: f32 = 1.0;

struct Salvo {
    recipe: Recipe,
    turn_rate: f32,
    fuel: f32,
    walls: Vec<Wall>,
    flights: Vec<Flight>,
    pads: Vec<Vec2>,
}

struct Flight {
    missile: Missile<Vec2>,
    naive_heading: f32,
    trail: Vec<Vec2>,
    target: Mover,
}

impl Salvo {
    fn build(
        recipe: Recipe,
        turn_rate: f32,
        fuel: f32,
        walls: Vec<Wall>,
        launches: impl Iterator<Item = (Vec2, Vec2, Mover)>,
    ) -> Box<dyn World> {
        // It stops a little inside the hit radius, since the world judges a whole tick as one steady move.
        let launcher = Launcher::new(SPEED, Angle::radians(turn_rate), HIT_RADIUS * 0.5).with_lifetime(fuel);
        let flight = |(start, direction, target): (Vec2, Vec2, Mover)| Flight {
            missile: launcher.launch(start, direction),
            naive_heading: angle_of(direction),
            trail: vec![start],
            target,
        };
        let flights: Vec<Flight> = launches.map(flight).collect();
        let pads = flights.iter().map(|flight| flight.trail[0]).collect();
        Box::new(Self { recipe, turn_rate, fuel, walls, flights, pads })
    }

    fn pursue(&self, position: Vec2, heading: f32, target: Vec2, dt: f32) -> f32 {
        let reach = 2.5 * SPEED / self.turn_rate;
        let room = |aside: f32| cast(&self.walls, position, polar(heading + aside), reach).unwrap_or(reach);
        let wanted = match [room(0.5), room(0.0), room(-0.5)] {
            rooms if rooms == [reach; 3] => wrapped(angle_of(target - position) - heading),
            [left, _, right] => (left - right).signum(),
        };
        heading + wanted.clamp(-self.turn_rate * dt, self.turn_rate * dt)
    }

    fn fly(&self, flight: &mut Flight, from: Vec2, time: f32, dt: f32) -> Result<Vec2, Error> {
        let here = flight.target.at(time);
        if self.recipe == Recipe::Naive {
            flight.naive_heading = self.pursue(from, flight.naive_heading, here, dt);
            return Ok(from + polar(flight.naive_heading) * SPEED * dt);
        }
        let target = Target::at(here).with_velocity(flight.target.velocity);
        let sense = |ray: Ray<Vec2>| cast(&self.walls, ray.origin, ray.direction, ray.length);
        flight.missile.step_with_walls(Some(target), dt, sense)?;
        Ok(flight.missile.position())
    }
}

impl World for Salvo {
    fn step(&mut self, time: f32, dt: f32, record: &mut Record) -> Result<bool, Error> {
        for mut flight in std::mem::take(&mut self.flights) {
            let (from, target) = (flight.trail[flight.trail.len() - 1], flight.target);
            let to = self.fly(&mut flight, from, time, dt)?;
            flight.trail.push(to);
            let crashed =
                cast(&self.walls, from, (to - from).normalize_or(Vec2::X), from.distance(to)).is_some();
            let hit =
                !crashed && passes_within_2d(target.at(time) - from, target.at(time + dt) - to, HIT_RADIUS);
            if hit || crashed || time + dt >= self.fuel || flight.missile.status() != Status::Flying {
                record.shot(hit, flight.trail);
                record.draw(Ink::Target, [target.position, target.at(time + dt)]);
            } else {
                self.flights.push(flight);
            }
        }
        Ok(!self.flights.is_empty())
    }

    fn draw(&self, record: &mut Record) {
        for wall in &self.walls {
            record.draw(Ink::Wall, [wall.from.as_vec2(), wall.to.as_vec2()]);
        }
        for &pad in &self.pads {
            record.draw(Ink::Gun, [pad]);
        }
    }
}
