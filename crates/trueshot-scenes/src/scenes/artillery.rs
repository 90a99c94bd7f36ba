use super::battery::{Aim, Battery};
use super::parts::{Bullet, Mover, Timer, between, textbook_slope};
use crate::{Job, Kit, Knob, Layout, Overlay, Recipe, Role, Scene, Setup};
use glam::{Vec2, vec2};
use trueshot::{Gun, Physics};

pub const SCENE: Scene = Scene {
    name: "artillery",
    about: "A cannon shells trucks, under Godot's stepping and default damping",
    hint: "Stand still, far out: the parabola falls short. Then raise the damping, or lower the frame rate.",
    naive: "the ideal parabola, with the lead refined four times",
    trueshot: "Gun::aim with_damping and Physics::godot",
    view: [vec2(-3.0, -4.0), vec2(56.0, 24.0)],
    dot_size: 1.0,
    player: Role {
        start: vec2(42.0, 2.0),
        speed: 6.0,
        area: [vec2(7.0, 0.6), vec2(54.0, 22.0)],
    },
    overlays: &[Overlay::LeadPoint, Overlay::Arc],
    layout: Layout::Fixed,
    knobs: &[SPEED, GRAVITY, DAMPING, RELOAD],
    kit: |setup| {
        Kit::new(Job::Tower, MUZZLE)
            .with("speed", setup[SPEED])
            .with("reload", setup[RELOAD])
            .with("gravity", setup[GRAVITY])
            .with_any("damping", setup[DAMPING])
            .with_target(vec2(36.0, 6.0), Vec2::splat(6.0), TRUCK_RADIUS)
    },
    build: |recipe, setup| {
        let gravity = vec2(0.0, -setup[GRAVITY]);
        let damping = setup[DAMPING];
        let gun = cannon(setup);
        let speed = setup[SPEED];
        Box::new(Battery {
            muzzle: MUZZLE,
            aim: Box::new(move |truck| match recipe {
                Recipe::Naive => parabola(speed, gravity, truck),
                Recipe::Trueshot => {
                    let shot = gun.aim(MUZZLE, truck.target()).ok()?;
                    Some(Aim {
                        velocity: shot.velocity,
                        path: gun.flight(&shot).ok()?.points().collect(),
                    })
                }
            }),
            load: Box::new(move |velocity| Bullet {
                gravity,
                damping,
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

const SPEED: Knob = Knob::new("shell speed", 22.0, "m/s", [12.0, 60.0]);
const GRAVITY: Knob = Knob::new("gravity", 9.8, "m/s²", [1.0, 30.0]);
const DAMPING: Knob = Knob::new("damping", 0.1, "/s", [0.0, 1.0]);
const RELOAD: Knob = Knob::new("reload", 0.5, "s", [0.05, 2.0]);

pub const GROUND: &[Vec2] = &[
    vec2(-500.0, 11.3),
    vec2(1.0, 11.3),
    vec2(4.0, -0.3),
    vec2(500.0, -0.3),
];
pub const MUZZLE: Vec2 = vec2(0.0, 12.0);
pub const TRUCK_RADIUS: f32 = 0.6;

fn cannon(setup: &Setup) -> Gun<Vec2> {
    Gun::new(setup[SPEED])
        .with_gravity(vec2(0.0, -setup[GRAVITY]))
        .with_damping(setup[DAMPING])
        .with_physics(Physics::godot(setup.dt()))
}

pub fn trucks() -> Vec<Mover> {
    let random = &mut fastrand::Rng::with_seed(1);
    let truck = |i| Mover {
        position: vec2(13.0 + 4.6 * i as f32, TRUCK_RADIUS),
        velocity: vec2(between(random, -1.6, -1.2), 0.0),
    };
    (0..10).map(truck).collect()
}

fn parabola(speed: f32, gravity: Vec2, truck: Mover) -> Option<Aim> {
    let mut time = 0.0;
    let mut velocity = Vec2::ZERO;
    for _ in 0..5 {
        let offset = truck.at(time) - MUZZLE;
        let slope = textbook_slope(offset.x.abs(), offset.y, speed, -gravity.y)?;
        velocity = vec2(offset.x.signum(), slope).try_normalize()? * speed;
        time = offset.x / velocity.x;
    }
    let times = (0..=32).map(|i| time * i as f32 / 32.0);
    Some(Aim {
        velocity,
        path: times
            .map(|time| MUZZLE + (velocity + gravity * time / 2.0) * time)
            .collect(),
    })
}
