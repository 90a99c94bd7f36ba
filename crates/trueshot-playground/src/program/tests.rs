use super::ENGINES;
use trueshot_scenes::{SCENES, Scene};

#[test]
fn each_knob_is_in_every_engines_program_or_is_named_as_left_out() {
    for scene in SCENES {
        let mut setup = scene.setup(60.0);
        for (i, &knob) in scene.knobs.iter().enumerate() {
            let [low, high] = knob.range;
            let value = low + (high - low) * (0.3 + 0.06 * i as f32);
            setup[knob] = format!("{value:.*}", knob.decimals()).parse().unwrap();
        }
        for engine in &ENGINES {
            let program = engine.program(scene, &setup);
            let left_out = program
                .lines()
                .find(|it| it.contains("leaves out"))
                .unwrap();
            for &knob in scene.knobs {
                let mut words = program.split(|it: char| !it.is_ascii_digit() && it != '.');
                let is_there = words.any(|word| word.parse() == Ok(setup[knob]));
                assert!(
                    is_there || left_out.contains(knob.name),
                    "no {} in:\n{program}",
                    knob.name
                );
            }
        }
    }
}

#[test]
fn every_setting_at_either_end_prints_finite_numbers() {
    for (scene, end) in SCENES.iter().flat_map(|it| [(it, 0), (it, 1)]) {
        let mut setup = scene.setup(60.0);
        scene
            .knobs
            .iter()
            .for_each(|&knob| setup[knob] = knob.range[end]);
        for program in ENGINES.iter().map(|it| it.program(scene, &setup)) {
            assert!(
                !program.contains("NaN") && !program.contains("inf"),
                "{program}"
            );
        }
    }
}

#[test]
fn pixels_have_y_down_and_keep_within_the_window() {
    let scene = Scene::named("race").unwrap();
    let program = ENGINES[0].program(scene, &scene.setup(60.0));
    let gates: Vec<[f32; 2]> = program
        .lines()
        .filter_map(|it| {
            it.strip_prefix("\tVector2(")?
                .strip_suffix("),")?
                .split_once(", ")
        })
        .map(|(x, y)| [x, y].map(|it| it.parse().unwrap()))
        .collect();
    assert_eq!(gates.len(), 10);
    assert!(
        gates
            .iter()
            .all(|[x, y]| (0.0..1152.0).contains(x) && (0.0..648.0).contains(y))
    );
    // The fourth gate is 44 m above the first.
    assert!(gates[3][1] < gates[0][1] - 200.0);
}
