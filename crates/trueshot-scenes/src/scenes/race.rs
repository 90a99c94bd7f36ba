use super::parts::{angle_of, polar, wrapped};
use crate::collide::passes_within_2d;
use crate::{Ink, Recipe, Record, Scene, World};
use glam::{Vec2, vec2};
use trueshot::{Error, RouteEnd, Vehicle};

pub const SCENE: Scene = Scene {
    name: "race",
    about: "A car with a wide turning circle laps a tight course",
    naive: "steers at each gate until it is through",
    trueshot: "Vehicle::step",
    view: [vec2(-14.0, -12.0), vec2(104.0, 64.0)],
    dot_size: 1.0,
    build: |recipe| {
        let car = Vehicle::new(START, Vec2::X, SPEED, TURN_RADIUS);
        let car = car.with_waypoint_radius(GATE_RADIUS * 0.8).with_route_end(RouteEnd::Loop);
        Box::new(Race { recipe, car, naive_heading: 0.0, passed: 0, waited: 0.0, trail: vec![START] })
    },
};

const START: Vec2 = vec2(10.0, 0.0);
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
const SPEED: f32 = 20.0;
const TURN_RADIUS: f32 = 8.0;
const GATE_RADIUS: f32 = 2.0;
/// Each gate counts as a shot, and is missed if the car is not through it in this many seconds.
const PATIENCE: f32 = 5.0;

struct Race {
    recipe: Recipe,
    car: Vehicle<Vec2>,
    naive_heading: f32,
    passed: usize,
    waited: f32,
    trail: Vec<Vec2>,
}

impl World for Race {
    fn step(&mut self, _time: f32, dt: f32, record: &mut Record) -> Result<bool, Error> {
        let (from, gate) = (self.trail[self.trail.len() - 1], GATES[self.passed % GATES.len()]);
        let to = match self.recipe {
            Recipe::Naive => {
                let most = SPEED / TURN_RADIUS * dt;
                self.naive_heading += wrapped(angle_of(gate - from) - self.naive_heading).clamp(-most, most);
                from + polar(self.naive_heading) * SPEED * dt
            }
            Recipe::Trueshot => {
                self.car.step(&GATES, dt)?;
                self.car.position()
            }
        };
        self.trail.push(to);
        self.waited += dt;
        let is_through = passes_within_2d(gate - from, gate - to, GATE_RADIUS);
        if is_through || self.waited > PATIENCE {
            record.shot(is_through, std::mem::replace(&mut self.trail, vec![to]));
            (self.passed, self.waited) = (self.passed + 1, 0.0);
        }
        Ok(self.passed < LAPS * GATES.len())
    }

    fn draw(&self, record: &mut Record) {
        for gate in GATES {
            record.draw(Ink::Target, [gate]);
        }
        record.draw(Ink::Gun, [START]);
    }
}
