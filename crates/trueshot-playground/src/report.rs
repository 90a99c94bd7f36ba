//! How things stand, for the page to show, and for the checks that drive the playground.

use crate::session::{Session, Side};
use crate::view::Lens;
use serde_json::{Value, json};
use trueshot_scenes::Ink;

/// Pixels are on the canvas that the lens is for.
pub fn report(session: &Session, lens: Lens) -> Value {
    let Session { scene, work, .. } = session;
    let target = session.player.map(|player| scene.place(player.position));
    let hits = session.sides[1]
        .endings
        .iter()
        .filter(|ending| ending.stroke.ink == Ink::Hit);
    let distances = hits.filter_map(|ending| Some(ending.stroke.points.last()?.distance(target?)));
    let pixel = |&position: &glam::Vec2| lens.project(scene.place(position)).to_array();
    json!({
        "scene": scene.name,
        "about": scene.describe(&work.setup),
        "scores": ([0, 1].map(|side| session.score(side))),
        "shares": session.sides.each_ref().map(Side::share),
        "error": session.error.map(|error| error.to_string()),
        "clock": session.clock,
        "hz": work.setup.hz,
        "knobs": scene.knobs.iter().map(|&knob| work.setup[knob]).collect::<Vec<_>>(),
        "start": pixel(&session.start()),
        "target": session.player.map(|player| player.position.to_array()),
        "nearest_hit": distances.reduce(f32::min),
        "walls": work.setup.walls.len(),
        "wall_end": work.setup.walls.last().map(|wall| pixel(&wall.to.as_vec2())),
        "waypoints": work.setup.waypoints.iter().map(pixel).collect::<Vec<_>>(),
    })
}
