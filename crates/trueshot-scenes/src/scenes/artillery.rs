use super::parts::{Bullet, Mover, between, textbook_slope};
use crate::{Ink, Recipe, Record, Scene, World};
use glam::{Vec2, vec2};
use trueshot::{Error, Gun, Physics, Target};

pub const SCENE: Scene = Scene {
    name: "artillery",
    about: "A cannon shells trucks, under Godot's stepping and default damping",
    naive: "the ideal parabola, with the lead refined four times",
    trueshot: "Gun::aim with_damping(0.1) and Physics::godot",
    view: [vec2(-3.0, -4.0), vec2(56.0, 24.0)],
    dot_size: 1.0,
    build: |recipe| Box::new(Battery { recipe, duels: Vec::new() }),
};

const TRUCKS: u32 = 10;
const MUZZLE: Vec2 = vec2(0.0, 12.0);
const SHELL_SPEED: f32 = 22.0;
const GRAVITY: Vec2 = vec2(0.0, -9.8);
const DAMPING: f32 = 0.1;
const TRUCK_RADIUS: f32 = 0.6;

struct Battery {
    recipe: Recipe,
    duels: Vec<(Bullet, Mover)>,
}

fn parabola(truck: Mover) -> Result<Vec2, Error> {
    let (mut time, mut launch) = (0.0, Vec2::ZERO);
    for _ in 0..5 {
        let offset = truck.at(time) - MUZZLE;
        let slope = textbook_slope(offset.x, offset.y, SHELL_SPEED, -GRAVITY.y).ok_or(Error::OutOfReach)?;
        launch = vec2(1.0, slope).normalize() * SHELL_SPEED;
        time = offset.x / launch.x;
    }
    Ok(launch)
}

impl Battery {
    fn open_fire(&mut self, dt: f32) -> Result<(), Error> {
        let gun = Gun::new(SHELL_SPEED)
            .with_gravity(GRAVITY)
            .with_damping(DAMPING)
            .with_physics(Physics::godot(dt));
        let mut random = fastrand::Rng::with_seed(1);
        for i in 0..TRUCKS {
            let position = vec2(13.0 + 4.6 * i as f32, TRUCK_RADIUS);
            let truck = Mover { position, velocity: vec2(between(&mut random, -1.6, -1.2), 0.0) };
            let launch = match self.recipe {
                Recipe::Naive => parabola(truck)?,
                Recipe::Trueshot => {
                    gun.aim(MUZZLE, Target::at(position).with_velocity(truck.velocity))?.velocity
                }
            };
            self.duels.push((
                Bullet { gravity: GRAVITY, damping: DAMPING, ..Bullet::new(MUZZLE, launch, 9.0) },
                truck,
            ));
        }
        Ok(())
    }
}

impl World for Battery {
    fn step(&mut self, time: f32, dt: f32, record: &mut Record) -> Result<bool, Error> {
        if time == 0.0 {
            self.open_fire(dt)?;
        }
        self.duels.retain_mut(|(shell, truck)| {
            let flies_on = shell.fly([truck.at(time), truck.at(time + dt)], TRUCK_RADIUS, dt, record);
            if !flies_on {
                record.draw(Ink::Target, [truck.at(time + dt)]);
            }
            flies_on
        });
        Ok(!self.duels.is_empty())
    }

    fn draw(&self, record: &mut Record) {
        record.draw(Ink::Wall, [vec2(-3.0, 11.3), vec2(1.0, 11.3), vec2(4.0, -0.3), vec2(56.0, -0.3)]);
        record.draw(Ink::Gun, [MUZZLE]);
    }
}
