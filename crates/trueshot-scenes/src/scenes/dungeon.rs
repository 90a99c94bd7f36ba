//! A [`Salvo`] through six rooms, with no pathfinder.

use super::parts::Mover;
use super::salvo::{Salvo, kit, knobs};
use crate::{Layout, Overlay, Role, Scene};
use glam::{Vec2, vec2};

/// The outer wall, the walls between the doors, and three pillars.
const WALLS: &[&[Vec2]] = &[
    &[
        vec2(0.0, -48.0),
        vec2(156.0, -48.0),
        vec2(156.0, 48.0),
        vec2(0.0, 48.0),
        vec2(0.0, -48.0),
    ],
    &[vec2(52.0, 48.0), vec2(52.0, 32.0)],
    &[vec2(52.0, 22.0), vec2(52.0, -16.0)],
    &[vec2(52.0, -26.0), vec2(52.0, -48.0)],
    &[vec2(104.0, 48.0), vec2(104.0, 20.0)],
    &[vec2(104.0, 10.0), vec2(104.0, -30.0)],
    &[vec2(104.0, -40.0), vec2(104.0, -48.0)],
    &[vec2(0.0, 0.0), vec2(18.0, 0.0)],
    &[vec2(28.0, 0.0), vec2(84.0, 0.0)],
    &[vec2(94.0, 0.0), vec2(136.0, 0.0)],
    &[vec2(146.0, 0.0), vec2(156.0, 0.0)],
    &[
        vec2(73.0, 23.0),
        vec2(79.0, 23.0),
        vec2(79.0, 29.0),
        vec2(73.0, 29.0),
        vec2(73.0, 23.0),
    ],
    &[
        vec2(71.0, -31.0),
        vec2(77.0, -31.0),
        vec2(77.0, -25.0),
        vec2(71.0, -25.0),
        vec2(71.0, -31.0),
    ],
    &[
        vec2(123.0, -25.0),
        vec2(129.0, -25.0),
        vec2(129.0, -19.0),
        vec2(123.0, -19.0),
        vec2(123.0, -25.0),
    ],
];

pub const SCENE: Scene = Scene {
    name: "dungeon",
    about: "Missiles feel their way from room to room, with no pathfinder",
    hint: "Run from room to room, and stand right against a wall. Lower the turn rate until the doors are too tight.",
    naive: "pursuit, with three whiskers that push it off walls",
    trueshot: "Missile::step_with_walls",
    view: [vec2(-2.0, -52.0), vec2(158.0, 52.0)],
    dot_size: 1.0,
    player: Role {
        start: vec2(130.0, 30.0),
        speed: 12.0,
        area: [vec2(2.0, -46.0), vec2(154.0, 46.0)],
    },
    overlays: &[Overlay::TurningCircle, Overlay::Feelers],
    layout: Layout::Walls(WALLS),
    knobs: &knobs(300.0, 20.0),
    kit: |setup| kit(setup, vec2(8.0, 28.0), vec2(140.0, 36.0), 0.0),
    build: |recipe, setup| {
        let launches = [
            (vec2(8.0, 38.0), vec2(92.0, 40.0)),
            (vec2(8.0, 28.0), vec2(140.0, 36.0)),
            (vec2(8.0, 12.0), vec2(150.0, -10.0)),
            (vec2(8.0, -12.0), vec2(64.0, 8.0)),
            (vec2(8.0, -22.0), vec2(90.0, -14.0)),
            (vec2(8.0, -38.0), vec2(142.0, -40.0)),
        ];
        let launches = launches.map(|(pad, target)| (pad, Mover::still(target)));
        Salvo::build(recipe, setup, Vec2::X, launches.into())
    },
};
