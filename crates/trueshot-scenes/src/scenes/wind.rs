use super::artillery::{GROUND, MUZZLE, TRUCK_RADIUS, trucks};
use super::battery::{Aim, Battery};
use super::parts::{Bullet, Timer};
use crate::{Job, Kit, Knob, Layout, Overlay, Recipe, Role, Scene};
use glam::{Vec2, vec2};
use trueshot::{Air, Gun, Physics};

pub const SCENE: Scene = Scene {
    name: "wind",
    about: "Light shells fly into a headwind, under quadratic drag",
    hint: "Raise the wind until the shells bend back. Linear damping cannot stand in for it.",
    naive: "linear damping that matches the drag at the muzzle",
    trueshot: "Gun::aim with_air",
    view: [vec2(-3.0, -4.0), vec2(56.0, 24.0)],
    dot_size: 1.0,
    player: Role {
        start: vec2(42.0, 2.0),
        speed: 6.0,
        area: [vec2(7.0, 0.6), vec2(54.0, 22.0)],
    },
    overlays: &[Overlay::LeadPoint, Overlay::Arc],
    layout: Layout::Fixed,
    knobs: &[SPEED, DRAG, WIND, RELOAD],
    kit: |setup| {
        Kit::new(Job::Tower, MUZZLE)
            .with("speed", setup[SPEED])
            .with("reload", setup[RELOAD])
            .with("gravity", -GRAVITY.y)
            .with_any("drag", setup[DRAG])
            .with_if(setup[DRAG] * setup[WIND] > 0.0, "headwind", setup[WIND])
            .with_target(vec2(36.0, 6.0), Vec2::splat(6.0), TRUCK_RADIUS)
    },
    build: |recipe, setup| {
        let drag = setup[DRAG];
        let wind = Vec2::NEG_X * setup[WIND];
        let gun = Gun::new(setup[SPEED])
            .with_gravity(GRAVITY)
            .with_physics(Physics::godot(setup.dt()));
        let gun = match recipe {
            Recipe::Naive => gun.with_damping(drag * setup[SPEED]),
            Recipe::Trueshot => gun.with_air(Air::new(0.0, drag).with_wind(wind)),
        };
        Box::new(Battery {
            muzzle: MUZZLE,
            aim: Box::new(move |truck| {
                let shot = gun.aim(MUZZLE, truck.target()).ok()?;
                Some(Aim {
                    velocity: shot.velocity,
                    path: gun.flight(&shot).ok()?.points().collect(),
                })
            }),
            load: Box::new(move |velocity| Bullet {
                gravity: GRAVITY,
                drag,
                wind,
                ..Bullet::new(MUZZLE, velocity, 9.0)
            }),
            targets: trucks(),
            target_radius: TRUCK_RADIUS,
            barrel: 2.6,
            ground: GROUND,
            trigger: Timer {
                next: 0.3,
                period: setup[RELOAD],
            },
            duels: Vec::new(),
        })
    },
};

const SPEED: Knob = Knob::new("shell speed", 40.0, "m/s", [20.0, 80.0]);
const DRAG: Knob = Knob::new("drag", 0.012, "/m", [0.0, 0.05]);
const WIND: Knob = Knob::new("headwind", 9.0, "m/s", [0.0, 25.0]);
const RELOAD: Knob = Knob::new("reload", 0.5, "s", [0.05, 2.0]);

const GRAVITY: Vec2 = vec2(0.0, -9.8);
