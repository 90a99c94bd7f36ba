//! The format of `scenarios.json`: short scenes, each with what must happen in it.
//!
//! A scene lies in the plane of x and y, so that 2D and 3D engines can both play it. Lengths are in
//! metres, times in seconds and angles in degrees. A player builds it in its engine, lets the
//! engine's own hitboxes count the hits, and gives that [`Outcome`] to [`Scenario::judge`].

mod body;
mod judge;
mod tower;

pub use body::Body;
pub use judge::{Expected, Outcome, name_of};
pub use tower::{MISSILE_TURN_RATE, Tower, Weapon};

use serde::Deserialize;

/// The ticks a second.
pub const RATE: u32 = 64;
/// The seconds for which a scene goes on after the sentries have stopped, so that their shots land.
pub const AFTERWARD: f32 = 4.0;

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scenario {
    pub name: String,
    pub about: String,
    /// How long the sentries run for.
    pub seconds: f32,
    pub sentries: Vec<Tower>,
    pub targets: Vec<Body>,
    #[serde(default)]
    pub allies: Vec<Body>,
    /// Boxes, each as its least x and y, and then its greatest.
    #[serde(default)]
    pub walls: Vec<[f32; 4]>,
    pub expect: Expected,
}

/// Plays every scenario, and panics with all that went wrong.
pub fn play_all(mut play: impl FnMut(&Scenario) -> Outcome) {
    let all: Vec<Scenario> =
        serde_json::from_str(include_str!("../scenarios.json")).expect("it is in this format");
    let faults = all.iter().filter_map(|it| it.judge(&play(it)).err());
    let faults: Vec<String> = faults.collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
