use super::parts::{Mover, angle_of, polar, turning_circles, wrapped};
use crate::collide::passes_within_2d;
use crate::{
    Ink, Job, Kit, Knob, Layout, Overlay, Recipe, Record, Role, Scene, Setup, Shape, Tick, World,
};
use glam::{Vec2, Vec3, vec2};
use trueshot::{Error, RouteEnd, Traffic, Trip, Vehicle};

pub const SCENE: Scene = Scene {
    name: "race",
    about: "A car with a wide turning circle laps a tight course, within its grip, and overtakes",
    hint: "Drag two gates close together, inside the turning circle. Or steer the first gate, as the target.",
    naive: "steers at each gate until it is through",
    trueshot: "Vehicle::travel",
    view: [vec2(-14.0, -12.0), vec2(104.0, 64.0)],
    dot_size: 1.0,
    player: Role {
        start: GATES[0],
        speed: 12.0,
        area: [vec2(-10.0, -8.0), vec2(100.0, 60.0)],
    },
    overlays: &[Overlay::TurningCircle],
    layout: Layout::Waypoints(&GATES),
    knobs: &[SPEED, TURN_RADIUS, GATE_RADIUS, GRIP],
    kit: |setup| {
        Kit::new(Job::Car, START)
            .with("top_speed", setup[SPEED])
            .with("turn_radius", setup[TURN_RADIUS])
            .with("acceleration", ACCELERATION)
            .with("grip", setup[GRIP])
            .with("gate_radius", setup[GATE_RADIUS])
            .with("waypoint_radius", waypoint_radius(setup))
    },
    build: |recipe, setup| {
        Box::new(Race {
            recipe,
            car: car(setup, START, 1.0),
            rival: car(setup, RIVAL_START, RIVAL_PACE),
            rival_place: [RIVAL_START.extend(0.0)],
            heading: 0.0,
            passed: 0,
            waited: 0.0,
            trail: vec![START.extend(0.0)],
        })
    },
};

const SPEED: Knob = Knob::new("top speed", 20.0, "m/s", [10.0, 60.0]);
const TURN_RADIUS: Knob = Knob::new("turning radius", 8.0, "m", [2.0, 16.0]);
const GATE_RADIUS: Knob = Knob::new("gate radius", 2.0, "m", [1.0, 8.0]);
const GRIP: Knob = Knob::new("grip", 20.0, "m/s²", [8.0, 100.0]).trueshot_only();
const ACCELERATION: f32 = 20.0;

const START: Vec2 = vec2(10.0, 0.0);
/// A slower car starts ahead, with this share of the top speed.
const RIVAL_START: Vec2 = vec2(22.0, 0.0);
const RIVAL_PACE: f32 = 0.3;
const GATES: [Vec2; 10] = [
    vec2(40.0, 0.0),
    vec2(76.0, 0.0),
    vec2(88.0, 16.0),
    vec2(80.0, 44.0),
    vec2(76.0, 35.0),
    vec2(50.0, 26.0),
    vec2(34.0, 50.0),
    vec2(8.0, 46.0),
    vec2(14.0, 39.0),
    vec2(4.0, 6.0),
];
const LAPS: usize = 2;
/// The share of a gate's radius that the car is told to pass within.
const AIM_WITHIN: f32 = 0.8;

/// Each gate counts as a shot, and is missed if the car drives far more than it should need to.
struct Race {
    recipe: Recipe,
    car: Vehicle<Vec2>,
    rival: Vehicle<Vec2>,
    rival_place: [Vec3; 1],
    heading: f32,
    passed: usize,
    waited: f32,
    trail: Vec<Vec3>,
}

/// To the millimetre, so that it reads well when it is copied.
fn waypoint_radius(setup: &Setup) -> f32 {
    (1000.0 * AIM_WITHIN * setup[GATE_RADIUS]).round() / 1000.0
}

/// Two cars fit side by side in a gate.
fn clearance(setup: &Setup) -> f32 {
    setup[GATE_RADIUS] / 4.0
}

fn car(setup: &Setup, start: Vec2, pace: f32) -> Vehicle<Vec2> {
    Vehicle::new(start, Vec2::X, pace * setup[SPEED], setup[TURN_RADIUS])
        .with_acceleration(ACCELERATION)
        .with_grip(setup[GRIP])
        .with_clearance(clearance(setup))
        .with_waypoint_radius(waypoint_radius(setup))
        .with_route_end(RouteEnd::Loop)
}

fn gates(tick: Tick<'_>) -> Vec<Vec2> {
    let mut gates = tick.setup.waypoints.clone();
    gates[0] = tick.player.map_or(gates[0], |player| player.position);
    gates
}

impl Race {
    fn position(&self) -> Vec2 {
        self.trail[self.trail.len() - 1].truncate()
    }
}

impl World for Race {
    fn step(&mut self, tick: Tick<'_>, record: &mut Record) -> Result<bool, Error> {
        let Tick { dt, setup, .. } = tick;
        let gates = gates(tick);
        let from = self.position();
        let gate = gates[self.passed % gates.len()];
        let mut neighbours = [self.rival, self.car].map(|it| it.as_neighbour());
        let seen = if self.recipe == Recipe::Naive { 1 } else { 2 };
        let traffic = Traffic::new(&mut neighbours[..seen])?;
        self.rival
            .travel(Trip::along(&gates).with_traffic(&traffic), dt)?;
        self.rival_place = [self.rival.position().extend(0.0)];
        let to = match self.recipe {
            Recipe::Naive => {
                let most = setup[SPEED] / setup[TURN_RADIUS] * dt;
                self.heading += wrapped(angle_of(gate - from) - self.heading).clamp(-most, most);
                from + polar(self.heading) * setup[SPEED] * dt
            }
            Recipe::Trueshot => {
                self.car
                    .travel(Trip::along(&gates).with_traffic(&traffic), dt)?;
                self.heading = angle_of(self.car.direction());
                self.car.position()
            }
        };
        self.trail.push(to.extend(0.0));
        self.waited += from.distance(to);
        let is_through = passes_within_2d(gate - from, gate - to, setup[GATE_RADIUS]);
        if is_through
            || self.waited > self.trail[0].truncate().distance(gate) + 11.0 * setup[TURN_RADIUS]
        {
            record.shot(
                is_through,
                std::mem::replace(&mut self.trail, vec![to.extend(0.0)]),
            );
            self.passed += 1;
            self.waited = 0.0;
            if !is_through {
                self.car.head_for(self.passed % gates.len());
            }
        }
        Ok(self.passed < LAPS * gates.len())
    }

    fn draw(&self, setup: &Setup, record: &mut Record) {
        for &gate in &setup.waypoints {
            record.draw(Ink::Target, [gate]);
        }
        record.draw(Ink::Gun, [START]);
    }

    fn show<'a>(&'a self, tick: Tick<'_>, shapes: &mut Vec<Shape<'a>>) {
        let gates = gates(tick);
        let direction = polar(self.heading);
        let radius = tick.setup[GATE_RADIUS];
        let gate = |(i, &position)| Shape::Gate {
            number: i + 1,
            position,
            radius,
            is_next: i == self.passed % gates.len(),
        };
        shapes.extend(gates.iter().enumerate().map(gate));
        shapes.extend(tick.player.map(|player: Mover| player.shape(radius * 0.6)));
        shapes.extend(turning_circles(
            self.position(),
            direction,
            tick.setup[TURN_RADIUS],
        ));
        shapes.push(Shape::Car {
            trail: &self.rival_place,
            direction: self.rival.direction(),
        });
        shapes.push(Shape::Car {
            trail: &self.trail,
            direction,
        });
    }
}
