use super::parts::{Mover, Timer, angle_of, polar, wrapped};
use crate::collide::passes_within_2d;
use crate::{Ink, Job, Kit, Knob, Layout, Recipe, Record, Role, Scene, Setup, Shape, Tick, World};
use glam::{Vec2, Vec3, vec2};
use trueshot::{Angle, Error};

pub const SCENE: Scene = Scene {
    name: "spotlight",
    about: "A spotlight follows a cat at a limited rate",
    hint: "Keep moving: a lerp never catches up. Pass close to the lamp to outrun them both.",
    naive: "lerp_angle toward the cat, held to the same top rate",
    trueshot: "Angle::turn_toward, which lands on its goal",
    view: [vec2(-16.0, -10.5), vec2(16.0, 10.5)],
    dot_size: 1.0,
    player: Role {
        start: vec2(11.0, 0.0),
        speed: 8.0,
        area: [vec2(-15.0, -9.5), vec2(15.0, 9.5)],
    },
    overlays: &[],
    layout: Layout::Fixed,
    knobs: &[TURN_RATE],
    kit: |setup| {
        Kit::new(Job::Face, Vec2::ZERO)
            .with("turn_rate", setup[TURN_RATE])
            .with_target(Vec2::ZERO, Vec2::splat(11.0), CAT_RADIUS)
    },
    build: |recipe, _| {
        Box::new(Spotlight {
            recipe,
            heading: 0.0,
            flash: Timer {
                next: 0.2,
                period: 0.2,
            },
        })
    },
};

const TURN_RATE: Knob = Knob::new("turn rate", 115.0, "°/s", [10.0, 720.0]);

const SECONDS: f32 = 12.5;
const LERP_RATE: f32 = 8.0;
const CAT_RADIUS: f32 = 0.6;

/// Each flash counts as a shot, and hits if the middle of the beam is on the cat.
struct Spotlight {
    recipe: Recipe,
    heading: f32,
    flash: Timer,
}

fn script(time: f32) -> Vec2 {
    let prowl = 1.0 + 0.22 * polar(1.5 * time).y;
    polar(0.5 * time + 0.25 * polar(1.9 * time).y) * vec2(11.5, 7.5) * prowl
}

impl Spotlight {
    /// Where it ends, and whether that is on the cat.
    fn beam(&self, cat: Vec2) -> (Vec2, bool) {
        let beam = polar(self.heading) * 20.0;
        let is_lit = passes_within_2d(cat, cat - beam, CAT_RADIUS);
        (
            if is_lit {
                beam.clamp_length_max(cat.length())
            } else {
                beam
            },
            is_lit,
        )
    }
}

impl World for Spotlight {
    fn step(&mut self, tick: Tick<'_>, record: &mut Record) -> Result<bool, Error> {
        let cat = Mover::along(script, tick).at(tick.dt);
        let rate = tick.setup.degrees(TURN_RATE);
        self.heading = match self.recipe {
            Recipe::Naive => {
                let wanted = wrapped(angle_of(cat) - self.heading) * LERP_RATE;
                self.heading + wanted.clamp(-rate.to_radians(), rate.to_radians()) * tick.dt
            }
            Recipe::Trueshot => {
                let heading = Angle::radians(self.heading);
                heading
                    .turn_toward(
                        Angle::facing(Vec2::ZERO, cat).unwrap_or(heading),
                        rate * tick.dt,
                    )
                    .to_radians()
            }
        };
        if self.flash.is_due(tick.time) {
            let (end, is_lit) = self.beam(cat);
            record.shot(is_lit, vec![Vec3::ZERO, end.extend(0.0)]);
        }
        Ok(tick.time < SECONDS)
    }

    fn draw(&self, _: &Setup, record: &mut Record) {
        record.draw(Ink::Target, (0..=250).map(|i| script(i as f32 / 20.0)));
        record.draw(Ink::Gun, [Vec2::ZERO]);
    }

    fn show<'a>(&'a self, tick: Tick<'_>, shapes: &mut Vec<Shape<'a>>) {
        let cat = Mover::along(script, tick);
        let (end, is_on_target) = self.beam(cat.position);
        shapes.push(Shape::Beam { end, is_on_target });
        shapes.push(Shape::Gun {
            position: Vec2::ZERO,
            direction: polar(self.heading),
            length: 1.2,
        });
        shapes.push(cat.shape(CAT_RADIUS));
    }
}
