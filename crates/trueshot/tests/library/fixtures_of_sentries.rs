//! Three sentries and their target's watcher, with shots in the air. The files must load for ever, so
//! never write them again.

use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};
use trueshot::{Scene, Sentry, Sighting, Watcher};

const DT: f32 = 0.02;
const VELOCITY: Vec2 = vec2(0.0, 4.0);

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Outpost {
    /// A cannon, a missile battery and a beam.
    sentries: Vec<Sentry<Vec2>>,
    watcher: Watcher<Vec2>,
    creep: [f32; 2],
}

#[test]
fn each_sentry_keeps_its_reload_and_fires_on() {
    let text: Outpost = serde_json::from_str(include_str!("../saved/outpost.json")).unwrap();
    let mut outpost: Outpost =
        postcard::from_bytes(include_bytes!("../saved/outpost.postcard")).unwrap();
    assert_eq!(text, outpost);
    assert!(outpost.sentries.iter().all(|it| it.ready_in() > 0.1));
    let (mut creep, mut fired) = (Vec2::from(outpost.creep), [0; 3]);
    for frame in 0..60 {
        creep += VELOCITY * DT;
        let sighting = Sighting::at(creep).with_radius(0.5).with_health(900.0);
        let targets = [outpost.watcher.observe(sighting, DT).unwrap()];
        assert!(targets[0].is_sure() && (frame > 0 || targets[0].incoming() > 0.0));
        for (i, sentry) in outpost.sentries.iter_mut().enumerate() {
            for shot in sentry.update(&Scene::new(&targets), DT).unwrap().shots() {
                let miss = (shot.origin + shot.velocity * shot.time)
                    .distance(creep + VELOCITY * shot.time);
                assert!(i > 0 || miss < 0.5);
                fired[i] += 1;
            }
        }
    }
    assert!(fired.iter().all(|&count| count > 0), "{fired:?}");
}
