use glam::Vec2;
use trueshot_scenes::{Mover, Recipe, SCENES, Scene};

const RECIPES: [Recipe; 2] = [Recipe::Naive, Recipe::Trueshot];

#[test]
fn trueshot_beats_a_naive_recipe_that_also_scores() {
    for (scene, hz) in SCENES
        .iter()
        .flat_map(|scene| [(scene, 30.0), (scene, 144.0)])
    {
        let setup = if ["swarm", "battle"].contains(&scene.name) {
            scene.small_setup(hz)
        } else {
            scene.setup(hz)
        };
        let [naive, ours] = RECIPES.map(|recipe| scene.play(recipe, &setup).unwrap());
        let scores = format!(
            "{} at {hz} Hz: {}/{} and {}/{}",
            scene.name, naive.hits, naive.shots, ours.hits, ours.shots
        );
        // The dodger's future is not known, and has to be learned as it plays.
        let least = if scene.name == "duel" {
            naive.percent() + 20
        } else {
            99
        };
        assert!(
            0 < naive.hits && naive.hits < ours.hits && ours.percent() >= least,
            "{scores}"
        );
    }
}

#[test]
fn a_player_who_stands_still_is_hit() {
    for scene in SCENES {
        let setup = scene.small_setup(30.0);
        let player = Mover {
            position: scene.player.start,
            velocity: Vec2::ZERO,
        };
        let mut play = scene.start(Recipe::Trueshot, &setup);
        assert!(
            (0..900).all(|_| play.step(&setup, Some(player)).unwrap()),
            "{} ended",
            scene.name
        );
        assert!(
            play.record.hits >= 10 && play.record.percent() >= 90,
            "{}: {}%",
            scene.name,
            play.record.percent()
        );
    }
}

#[test]
fn no_setting_of_the_knobs_and_no_place_for_the_player_is_an_error() {
    let mut random = fastrand::Rng::with_seed(1);
    for (scene, recipe) in SCENES
        .iter()
        .cycle()
        .take(8 * SCENES.len())
        .flat_map(|scene| RECIPES.map(|recipe| (scene, recipe)))
    {
        let mut setup = scene.small_setup(10.0);
        for &knob in scene.knobs.iter().filter(|knob| !knob.is_count()) {
            setup[knob] = knob.range[random.usize(..2)];
        }
        let mut play = scene.start(recipe, &setup);
        for _ in 0..60 {
            let [low, high] = scene.view;
            let position =
                [Vec2::ZERO, Vec2::Y * 12.0, low, high, scene.player.start][random.usize(..5)];
            let player = Some(Mover {
                position,
                velocity: Vec2::X * scene.player.speed * f32::from(random.i8(-1..=1)),
            });
            assert_eq!(
                play.step(&setup, player),
                Ok(true),
                "{} with {setup:?}",
                scene.name
            );
            assert!(!play.shapes(&setup, player).is_empty());
        }
        assert!(
            play.record
                .strokes
                .iter()
                .flat_map(|stroke| &stroke.points)
                .all(|point| point.is_finite())
        );
    }
}

#[test]
fn only_the_naive_fleet_shoots_its_friends() {
    for (name, hz) in [
        ("fleet", 20.0),
        ("fleet", 60.0),
        ("warship", 60.0),
        ("battle", 30.0),
    ] {
        let scene = Scene::named(name).unwrap();
        let [naive, ours] =
            RECIPES.map(|recipe| scene.play(recipe, &scene.setup(hz)).unwrap().friends_hit);
        assert!(naive > 3 && ours == 0, "{name}: {naive} and {ours}");
    }
}

#[test]
fn a_player_who_dodges_draws_no_fire_onto_friends() {
    for name in ["fleet", "warship"] {
        let scene = Scene::named(name).unwrap();
        let setup = scene.setup(60.0);
        let mut play = scene.start(Recipe::Trueshot, &setup);
        let mut random = fastrand::Rng::with_seed(3);
        let mut position = scene.player.start;
        for _ in 0..200 {
            let way = Vec2::from_angle(random.f32() * std::f32::consts::TAU);
            for _ in 0..30 {
                let [low, high] = scene.player.area;
                let next = (position + way * scene.player.speed * setup.dt()).clamp(low, high);
                let velocity = (next - position) * setup.hz;
                play.step(&setup, Some(Mover { position, velocity }))
                    .unwrap();
                position = next;
            }
        }
        assert!(play.record.shots > 100, "{name}");
        assert_eq!(play.record.friends_hit, 0, "{name}");
    }
}

#[test]
fn a_heading_follows_its_knobs() {
    let swarm = Scene::named("swarm").unwrap();
    assert!(swarm.about().starts_with("100,000 missiles"));
    assert!(
        swarm
            .describe(&swarm.small_setup(60.0))
            .starts_with("300 missiles")
    );
    assert!(SCENES.iter().all(|scene| !scene.about().contains('{')));
}
