mod artillery;
mod battery;
mod battle;
mod duel;
mod dungeon;
mod fleet;
mod lead;
mod missiles;
mod parts;
mod race;
mod salvo;
mod sea;
mod sentry;
mod spotlight;
mod swarm;
mod tower_defence;
mod warship;
mod wind;

pub use parts::Mover;

use crate::Scene;

pub const SCENES: &[Scene] = &[
    duel::SCENE,
    sentry::SCENE,
    spotlight::SCENE,
    lead::SCENE,
    missiles::CROSSING,
    artillery::SCENE,
    wind::SCENE,
    missiles::ORBIT,
    missiles::WALLS,
    dungeon::SCENE,
    race::SCENE,
    tower_defence::SCENE,
    fleet::SCENE,
    warship::SCENE,
    swarm::SCENE,
    battle::SCENE,
];
