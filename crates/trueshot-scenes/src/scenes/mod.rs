mod artillery;
mod lead;
mod missiles;
mod parts;
mod race;
mod sentry;
mod spotlight;
mod tower_defence;
mod warship;

use crate::Scene;

pub const SCENES: &[Scene] = &[
    sentry::SCENE,
    spotlight::SCENE,
    lead::SCENE,
    missiles::CROSSING,
    artillery::SCENE,
    missiles::ORBIT,
    missiles::WALLS,
    race::SCENE,
    tower_defence::SCENE,
    warship::SCENE,
];
