use super::parts::{Bullet, Mover, between, polar};
use crate::{Ink, Recipe, Record, Scene, World};
use glam::{Vec2, vec2};
use trueshot::{Error, Gun, Target};

pub const SCENE: Scene = Scene {
    name: "lead",
    about: "A gun leads aircraft that cross the sky",
    naive: "leads by the present distance over the shot's speed",
    trueshot: "Gun::aim",
    view: [vec2(-50.0, -4.0), vec2(50.0, 61.0)],
    dot_size: 1.0,
    build: |recipe| Box::new(Range { recipe, duels: Vec::new() }),
};

const AIRCRAFT: u32 = 16;
const SHOT_SPEED: f32 = 40.0;
const AIRCRAFT_RADIUS: f32 = 1.5;

struct Range {
    recipe: Recipe,
    duels: Vec<(Bullet, Mover)>,
}

impl Range {
    fn open_fire(&mut self) -> Result<(), Error> {
        let mut random = fastrand::Rng::with_seed(3);
        for i in 0..AIRCRAFT {
            let place =
                polar(0.45 + 2.25 * i as f32 / (AIRCRAFT - 1) as f32) * between(&mut random, 28.0, 46.0);
            let course = polar(between(&mut random, -0.25, 0.25)) * if i % 3 == 0 { -1.0 } else { 1.0 };
            let velocity = course * between(&mut random, 8.0, 22.0);
            let position = place - velocity * place.length() / SHOT_SPEED;
            let launch = match self.recipe {
                Recipe::Naive => {
                    (position + velocity * position.length() / SHOT_SPEED).normalize() * SHOT_SPEED
                }
                Recipe::Trueshot => {
                    Gun::new(SHOT_SPEED)
                        .aim(Vec2::ZERO, Target::at(position).with_velocity(velocity))?
                        .velocity
                }
            };
            self.duels.push((Bullet::new(Vec2::ZERO, launch, 1.6), Mover { position, velocity }));
        }
        Ok(())
    }
}

impl World for Range {
    fn step(&mut self, time: f32, dt: f32, record: &mut Record) -> Result<bool, Error> {
        if time == 0.0 {
            self.open_fire()?;
        }
        self.duels.retain_mut(|(bullet, aircraft)| {
            let flies_on =
                bullet.fly([aircraft.at(time), aircraft.at(time + dt)], AIRCRAFT_RADIUS, dt, record);
            if !flies_on {
                record.draw(Ink::Target, [aircraft.position, aircraft.at(time + dt)]);
            }
            flies_on
        });
        Ok(!self.duels.is_empty())
    }

    fn draw(&self, record: &mut Record) {
        record.draw(Ink::Gun, [Vec2::ZERO]);
    }
}
