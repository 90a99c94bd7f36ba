//! Writes what the page's Copy button gives, for each scene and engine, into a folder for the checks to run.

use trueshot_playground::program::ENGINES;
use trueshot_scenes::{SCENES, Scene, Setup};

/// Its usual settings, and then each knob that has a usual value of zero raised to a quarter of its range.
fn setups(scene: &Scene) -> Vec<(&'static str, Setup)> {
    let usual = scene.setup(60.0);
    let mut tuned = usual.clone();
    for &knob in scene.knobs.iter().filter(|knob| knob.usual == 0.0) {
        tuned[knob] = knob.range[1] / 4.0;
    }
    let tuned = (tuned != usual).then_some(("_tuned", tuned));
    [("", usual)].into_iter().chain(tuned).collect()
}

/// How many hits it must count in 20 seconds. A gun that is not tuned to miss must hit on most of its reloads.
fn least_hits(scene: &Scene, setup: &Setup) -> f32 {
    let kit = (scene.kit)(setup);
    let reload = kit.get("reload").filter(|_| kit.get("spread").is_none());
    reload.map_or(6.0, |seconds| (0.7 * 20.0 / seconds).floor())
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let folder = std::env::args().nth(1).ok_or("usage: programs FOLDER")?;
    for scene in SCENES {
        for (suffix, setup) in setups(scene) {
            let path = format!("{folder}/{}{suffix}", scene.name.replace('-', "_"));
            std::fs::write(
                format!("{path}.hits"),
                least_hits(scene, &setup).to_string(),
            )?;
            for engine in &ENGINES {
                std::fs::write(
                    format!("{path}.{}", engine.extension),
                    engine.program(scene, &setup),
                )?;
            }
        }
    }
    Ok(())
}
