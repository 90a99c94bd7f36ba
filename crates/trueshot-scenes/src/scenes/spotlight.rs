use super::parts::{Timer, angle_of, polar, wrapped};
use crate::collide::passes_within_2d;
use crate::{Ink, Recipe, Record, Scene, World};
use glam::{Vec2, vec2};
use trueshot::{Angle, Error};

pub const SCENE: Scene = Scene {
    name: "spotlight",
    about: "A spotlight follows a cat at a limited rate",
    naive: "lerp_angle toward the cat, held to the same top rate",
    trueshot: "Angle::turn_toward, which lands on its goal",
    view: [vec2(-16.0, -10.5), vec2(16.0, 10.5)],
    dot_size: 1.0,
    build: |recipe| Box::new(Spotlight { recipe, heading: 0.0, flash: Timer { next: 0.2, period: 0.2 } }),
};

const SECONDS: f32 = 12.5;
const TURN_RATE: f32 = 2.0;
const LERP_RATE: f32 = 8.0;
const CAT_RADIUS: f32 = 0.6;

/// Each flash counts as a shot, and hits if the middle of the beam is on the cat.
struct Spotlight {
    recipe: Recipe,
    heading: f32,
    flash: Timer,
}

fn cat(time: f32) -> Vec2 {
    let prowl = 1.0 + 0.22 * polar(1.5 * time).y;
    polar(0.5 * time + 0.25 * polar(1.9 * time).y) * vec2(11.5, 7.5) * prowl
}

impl World for Spotlight {
    fn step(&mut self, time: f32, dt: f32, record: &mut Record) -> Result<bool, Error> {
        let cat = cat(time);
        self.heading = match self.recipe {
            Recipe::Naive => {
                let rate = (wrapped(angle_of(cat) - self.heading) * LERP_RATE).clamp(-TURN_RATE, TURN_RATE);
                self.heading + rate * dt
            }
            Recipe::Trueshot => {
                let goal = Angle::try_facing(Vec2::ZERO, cat)?;
                Angle::radians(self.heading).turn_toward(goal, Angle::radians(TURN_RATE) * dt).to_radians()
            }
        };
        if self.flash.is_due(time) {
            let beam = polar(self.heading) * 20.0;
            let is_lit = passes_within_2d(cat, cat - beam, CAT_RADIUS);
            record.shot(
                is_lit,
                vec![Vec2::ZERO, if is_lit { beam.clamp_length_max(cat.length()) } else { beam }],
            );
        }
        Ok(time < SECONDS)
    }

    fn draw(&self, record: &mut Record) {
        record.draw(Ink::Target, (0..=250).map(|i| cat(i as f32 / 20.0)));
        record.draw(Ink::Gun, [Vec2::ZERO]);
    }
}
