//! Three scenes of one world: a [`Salvo`].

use super::parts::{Mover, between, polar};
use super::salvo::{Salvo, kit, knobs};
use crate::{Kit, Layout, Overlay, Role, Scene};
use glam::{Vec2, vec2};

pub const CROSSING: Scene = Scene {
    name: "missile",
    about: "Missiles with {fuel} s of fuel chase crossing drones",
    hint: "Cross the sky: one chases your tail and the other cuts you off. Add a weave, or a lock cone to dodge.",
    naive: "turns toward where the drone is",
    trueshot: "Missile::step, with the default guidance",
    view: [vec2(-80.0, -7.0), vec2(80.0, 97.0)],
    dot_size: 1.0,
    player: Role {
        start: vec2(-55.0, 60.0),
        speed: 14.0,
        area: [vec2(-76.0, -3.0), vec2(76.0, 93.0)],
    },
    overlays: &[Overlay::TurningCircle, Overlay::Feelers],
    layout: Layout::Walls(&[]),
    knobs: &knobs(115.0, 5.0),
    kit: |setup| Kit {
        faces_up: true,
        ..kit(setup, Vec2::ZERO, vec2(0.0, 45.0), 20.0)
    },
    build: |recipe, setup| {
        let mut random = fastrand::Rng::with_seed(2);
        let drones = (0..10).map(|i| {
            let side = if i % 2 == 0 { 1.0 } else { -1.0 };
            // Each passes a place that a missile has the fuel to reach.
            let place = polar(side * (0.1 + 0.075 * i as f32)).rotate(Vec2::Y)
                * between(&mut random, 55.0, 92.0);
            let velocity = vec2(-side * between(&mut random, 11.0, 17.0), 0.0);
            (
                Vec2::ZERO,
                Mover {
                    position: place - velocity * place.length() / 20.0,
                    velocity,
                },
            )
        });
        Salvo::build(recipe, setup, Vec2::Y, drones.collect())
    },
};

pub const ORBIT: Scene = Scene {
    name: "orbit",
    about: "Missiles go for targets inside their turning circle",
    hint: "Stand just beside a launch pad, inside the turning circle. Pursuit goes round and round you.",
    naive: "turns toward the target, and so circles it",
    trueshot: "Missile::step turns away first, and then back",
    view: [vec2(-72.0, -47.0), vec2(72.0, 47.0)],
    dot_size: 1.0,
    player: Role {
        start: vec2(-4.0, -12.0),
        speed: 10.0,
        area: [vec2(-68.0, -43.0), vec2(68.0, 43.0)],
    },
    overlays: &[Overlay::TurningCircle, Overlay::Feelers],
    layout: Layout::Walls(&[]),
    knobs: &knobs(115.0, 8.0),
    kit: |setup| kit(setup, Vec2::ZERO, vec2(0.0, 9.0), 0.0),
    build: |recipe, setup| {
        let offsets = [
            vec2(0.0, 9.0),
            vec2(5.0, 12.0),
            vec2(18.0, 14.0),
            vec2(-3.0, -7.0),
            vec2(5.0, -5.0),
            vec2(0.0, -14.0),
        ];
        let launches = offsets.into_iter().enumerate().map(|(i, offset)| {
            let pad = vec2(
                -54.0 + 46.0 * (i % 3) as f32,
                if i < 3 { 20.0 } else { -20.0 },
            );
            (pad, Mover::still(pad + offset))
        });
        Salvo::build(recipe, setup, Vec2::X, launches.collect())
    },
};

pub const WALLS: Scene = Scene {
    name: "walls",
    about: "Missiles find their way past a doorway, a pocket and a pillar",
    hint: "Hide behind a wall. Then choose Draw walls, and build something that they cannot get round.",
    naive: "pursuit, with three whiskers that push it off walls",
    trueshot: "Missile::step_with_walls",
    view: [vec2(-8.0, -52.0), vec2(150.0, 52.0)],
    dot_size: 1.0,
    player: Role {
        start: vec2(125.0, 8.0),
        speed: 12.0,
        area: [vec2(-4.0, -48.0), vec2(146.0, 48.0)],
    },
    overlays: &[Overlay::TurningCircle, Overlay::Feelers],
    layout: Layout::Walls(&[
        &[vec2(36.0, 70.0), vec2(36.0, 22.0)],
        &[vec2(36.0, 6.0), vec2(36.0, -34.0)],
        &[
            vec2(72.0, 24.0),
            vec2(92.0, 24.0),
            vec2(92.0, -6.0),
            vec2(72.0, -6.0),
        ],
        &[
            vec2(104.0, -22.0),
            vec2(116.0, -22.0),
            vec2(116.0, -34.0),
            vec2(104.0, -34.0),
            vec2(104.0, -22.0),
        ],
    ]),
    knobs: &knobs(230.0, 15.0),
    kit: |setup| kit(setup, vec2(0.0, 5.0), vec2(138.0, 1.0), 0.0),
    build: |recipe, setup| {
        let launch = |i| {
            (
                vec2(0.0, 35.0 - 10.0 * i as f32),
                Mover::still(vec2(138.0, 28.0 - 9.0 * i as f32)),
            )
        };
        Salvo::build(recipe, setup, Vec2::X, (0..8).map(launch).collect())
    },
};
