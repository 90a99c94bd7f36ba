//! A world of missiles: one from each pad at a target of its own, or one after another at the
//! player.

use super::parts::{Mover, Timer, angle_of, guide, polar, turning_circles, wrapped};
use crate::collide::{cast, passes_within_2d};
use crate::{Ink, Job, Kit, Knob, Overlay, Recipe, Record, Setup, Shape, Tick, World};
use glam::{Vec2, Vec3};
use trueshot::{Error, Launcher, Missile, MissileStatus, Ray};

const SPEED: Knob = Knob::new("launch speed", 20.0, "m/s", [1.0, 60.0]);
const ACCELERATION: Knob = Knob::new("acceleration", 0.0, "m/s²", [0.0, 60.0]);
const TOP_SPEED: Knob = Knob::new("top speed", 40.0, "m/s", [10.0, 80.0]);
const TURN_RATE: Knob = Knob::new("turn rate", 0.0, "°/s", [30.0, 720.0]);
const FUEL: Knob = Knob::new("fuel", 0.0, "s", [1.0, 20.0]);
const DELAY: Knob = Knob::new("steering delay", 0.0, "s", [0.0, 2.0]).trueshot_only();
const CONE: Knob = Knob::new("lock cone", 180.0, "°", [10.0, 180.0]).trueshot_only();
const WEAVE: Knob = Knob::new("weave", 0.0, "°", [0.0, 60.0]).trueshot_only();

const WEAVE_PERIOD: f32 = 1.0;
const HIT_RADIUS: f32 = 1.0;
/// It stops a little inside the hit radius, since the world judges a whole tick as one steady move.
const FUSE: f32 = HIT_RADIUS / 2.0;

pub const fn knobs(turn_rate: f32, fuel: f32) -> [Knob; 8] {
    [
        SPEED,
        ACCELERATION,
        TOP_SPEED,
        Knob {
            usual: turn_rate,
            ..TURN_RATE
        },
        Knob {
            usual: fuel,
            ..FUEL
        },
        DELAY,
        CONE,
        WEAVE,
    ]
}

fn launcher(setup: &Setup, seed: u32) -> Launcher {
    Launcher::new(setup[SPEED], setup.degrees(TURN_RATE), FUSE)
        .with_acceleration(setup[ACCELERATION], top_speed(setup))
        .with_lifetime(setup[FUEL])
        .with_steering_delay(setup[DELAY])
        .with_lock_cone(setup.degrees(CONE))
        .with_weave(setup.degrees(WEAVE), WEAVE_PERIOD, seed)
}

/// For one pad, and a target that goes round a circle.
pub fn kit(setup: &Setup, pad: Vec2, centre: Vec2, radius: f32) -> Kit {
    Kit::new(Job::Missile, pad)
        .with("speed", setup[SPEED])
        .with("turn_rate", setup[TURN_RATE])
        .with("hit_radius", FUSE)
        .with("lifetime", setup[FUEL])
        .with_any("acceleration", setup[ACCELERATION])
        .with_if(setup[ACCELERATION] > 0.0, "top_speed", top_speed(setup))
        .with_any("steering_delay", setup[DELAY])
        .with_if(setup[CONE] < CONE.usual, "lock_cone", setup[CONE])
        .with_any("weave", setup[WEAVE])
        .with_target(centre, Vec2::splat(radius), HIT_RADIUS)
}

fn top_speed(setup: &Setup) -> f32 {
    setup[TOP_SPEED].max(setup[SPEED])
}

pub struct Salvo {
    recipe: Recipe,
    /// The way that every pad points.
    direction: Vec2,
    launches: Vec<(Vec2, Mover)>,
    launched: usize,
    trigger: Timer,
    flights: Vec<Flight>,
}

struct Flight {
    missile: Missile<Vec2>,
    heading: f32,
    age: f32,
    trail: Vec<Vec3>,
    script: Mover,
    /// The rays of the last tick.
    feelers: Vec<[Vec2; 2]>,
}

impl Salvo {
    pub fn build(
        recipe: Recipe,
        setup: &Setup,
        direction: Vec2,
        launches: Vec<(Vec2, Mover)>,
    ) -> Box<dyn World> {
        let trigger = Timer {
            next: 0.2,
            period: (setup[FUEL] / 8.0).max(0.6),
        };
        Box::new(Self {
            recipe,
            direction,
            launches,
            launched: 0,
            trigger,
            flights: Vec::new(),
        })
    }

    fn launch(&mut self, setup: &Setup) {
        let (pad, script) = self.launches[self.launched % self.launches.len()];
        self.flights.push(Flight {
            missile: launcher(setup, self.launched as u32).launch(pad, self.direction),
            heading: angle_of(self.direction),
            age: 0.0,
            trail: vec![pad.extend(0.0)],
            script,
            feelers: Vec::new(),
        });
        self.launched += 1;
    }
}

impl Flight {
    fn position(&self) -> Vec2 {
        self.trail[self.trail.len() - 1].truncate()
    }

    fn speed(&self, setup: &Setup) -> f32 {
        (setup[SPEED] + setup[ACCELERATION] * self.age).min(top_speed(setup))
    }

    fn turn_radius(&self, setup: &Setup) -> f32 {
        self.speed(setup) / setup.degrees(TURN_RATE).to_radians()
    }

    /// Returns where it gets to.
    fn fly(
        &mut self,
        recipe: Recipe,
        target: Mover,
        Tick { dt, setup, .. }: Tick<'_>,
    ) -> Result<Vec2, Error> {
        let from = self.position();
        let speed = self.speed(setup);
        let reach = 2.5 * self.turn_radius(setup);
        self.feelers.clear();
        let mut sense = |origin: Vec2, direction: Vec2, length: f32| {
            let distance = cast(&setup.walls, origin, direction, length);
            self.feelers
                .push([origin, origin + direction * distance.unwrap_or(length)]);
            distance
        };
        if recipe == Recipe::Naive {
            let wanted = match [0.5, 0.0, -0.5]
                .map(|aside| sense(from, polar(self.heading + aside), reach))
            {
                [None, None, None] => wrapped(angle_of(target.position - from) - self.heading),
                [left, _, right] => (left.unwrap_or(reach) - right.unwrap_or(reach)).signum(),
            };
            let most = setup.degrees(TURN_RATE).to_radians() * dt;
            self.heading += wanted.clamp(-most, most);
            return Ok(from + polar(self.heading) * speed * dt);
        }
        self.missile
            .step_with_walls(Some(target.target()), dt, |ray: Ray<Vec2>| {
                sense(ray.origin, ray.direction, ray.length)
            })?;
        self.heading = angle_of(self.missile.direction());
        Ok(self.missile.position())
    }
}

impl World for Salvo {
    fn step(&mut self, tick: Tick<'_>, record: &mut Record) -> Result<bool, Error> {
        let Tick {
            dt, setup, player, ..
        } = tick;
        while if player.is_some() {
            self.trigger.is_due(tick.time)
        } else {
            self.launched < self.launches.len()
        } {
            self.launch(setup);
        }
        for mut flight in std::mem::take(&mut self.flights) {
            let from = flight.position();
            let target = flight.script.now(tick);
            let to = flight.fly(self.recipe, target, tick)?;
            flight.trail.push(to.extend(0.0));
            flight.age += dt;
            let crashed = cast(
                &setup.walls,
                from,
                (to - from).normalize_or(Vec2::X),
                from.distance(to),
            )
            .is_some();
            let hit = !crashed
                && passes_within_2d(target.position - from, target.at(dt) - to, HIT_RADIUS);
            if hit
                || crashed
                || flight.age >= setup[FUEL]
                || flight.missile.status() != MissileStatus::Flying
            {
                record.shot(hit, flight.trail);
                record.draw(Ink::Target, [flight.script.position, target.at(dt)]);
            } else {
                self.flights.push(flight);
            }
        }
        Ok(!self.flights.is_empty())
    }

    fn draw(&self, setup: &Setup, record: &mut Record) {
        for wall in &setup.walls {
            record.draw(Ink::Wall, [wall.from.as_vec2(), wall.to.as_vec2()]);
        }
        for &(pad, _) in &self.launches {
            record.draw(Ink::Gun, [pad]);
        }
    }

    fn show<'a>(&'a self, tick: Tick<'_>, shapes: &mut Vec<Shape<'a>>) {
        shapes.extend(self.launches.iter().map(|&(pad, _)| Shape::Pad(pad)));
        for flight in &self.flights {
            let direction = polar(flight.heading);
            shapes.extend(turning_circles(
                flight.position(),
                direction,
                flight.turn_radius(tick.setup),
            ));
            if !tick.setup.walls.is_empty() {
                shapes.extend(
                    flight
                        .feelers
                        .iter()
                        .map(|&ends| guide(Overlay::Feelers, ends)),
                );
            }
            shapes.push(Shape::Missile {
                trail: &flight.trail,
                direction,
            });
            shapes.extend(
                tick.player
                    .is_none()
                    .then(|| flight.script.now(tick).shape(HIT_RADIUS)),
            );
        }
        shapes.extend(tick.player.map(|player| player.shape(HIT_RADIUS)));
    }
}
