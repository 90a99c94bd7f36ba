use super::battery::{Aim, Battery};
use super::parts::{Bullet, Mover, Timer, between, polar};
use crate::{Job, Kit, Knob, Layout, Overlay, Recipe, Role, Scene};
use glam::{Vec2, vec2};
use trueshot::Gun;

pub const SCENE: Scene = Scene {
    name: "lead",
    about: "A gun leads aircraft that cross the sky",
    hint: "Fly a straight line away from the gun, or toward it. Only a dodge beats the true lead.",
    naive: "leads by the present distance over the shot's speed",
    trueshot: "Gun::aim",
    view: [vec2(-50.0, -4.0), vec2(50.0, 61.0)],
    dot_size: 1.0,
    player: Role {
        start: vec2(-35.0, 35.0),
        speed: 18.0,
        area: [vec2(-47.0, 4.0), vec2(47.0, 58.0)],
    },
    overlays: &[Overlay::LeadPoint, Overlay::Arc],
    layout: Layout::Fixed,
    knobs: &[SPEED, RELOAD],
    kit: |setup| {
        Kit::new(Job::Tower, Vec2::ZERO)
            .with("speed", setup[SPEED])
            .with("reload", setup[RELOAD])
            .with_target(vec2(0.0, 35.0), Vec2::splat(20.0), 1.5)
    },
    build: |recipe, setup| {
        let speed = setup[SPEED];
        Box::new(Battery {
            muzzle: Vec2::ZERO,
            aim: Box::new(move |target| aim(recipe, speed, target)),
            load: Box::new(move |velocity| Bullet::new(Vec2::ZERO, velocity, RANGE / speed)),
            targets: aircraft(),
            target_radius: 1.5,
            barrel: 5.0,
            ground: const { &[vec2(-500.0, -1.5), vec2(500.0, -1.5)] },
            trigger: Timer {
                next: 0.3,
                period: setup[RELOAD],
            },
            duels: Vec::new(),
        })
    },
};

const SPEED: Knob = Knob::new("shot speed", 40.0, "m/s", [15.0, 120.0]);
const RELOAD: Knob = Knob::new("reload", 0.3, "s", [0.05, 2.0]);

const AIRCRAFT: u32 = 16;
const RANGE: f32 = 80.0;

fn aircraft() -> Vec<Mover> {
    let random = &mut fastrand::Rng::with_seed(3);
    let craft = |i| {
        let place =
            polar(0.45 + 2.25 * i as f32 / (AIRCRAFT - 1) as f32) * between(random, 28.0, 46.0);
        let course = polar(between(random, -0.25, 0.25)) * if i % 3 == 0 { -1.0 } else { 1.0 };
        let velocity = course * between(random, 8.0, 22.0);
        Mover {
            position: place - velocity * place.length() / SPEED.usual,
            velocity,
        }
    };
    (0..AIRCRAFT).map(craft).collect()
}

fn aim(recipe: Recipe, speed: f32, target: Mover) -> Option<Aim> {
    let point = match recipe {
        Recipe::Naive => target.at(target.position.length() / speed),
        Recipe::Trueshot => Gun::new(speed).aim(Vec2::ZERO, target.target()).ok()?.point,
    };
    Some(Aim {
        velocity: point.try_normalize()? * speed,
        path: vec![Vec2::ZERO, point],
    })
}
