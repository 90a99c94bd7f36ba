use trueshot_scenes::{Recipe, SCENES};

#[test]
fn trueshot_beats_a_naive_recipe_that_also_scores() {
    for (scene, hz) in SCENES.iter().flat_map(|scene| [(scene, 30.0), (scene, 144.0)]) {
        let [naive, ours] = [Recipe::Naive, Recipe::Trueshot].map(|recipe| scene.play(recipe, hz).unwrap());
        let scores = format!(
            "{} at {hz} Hz: {}/{} and {}/{}",
            scene.name, naive.hits, naive.shots, ours.hits, ours.shots
        );
        assert!(0 < naive.hits && naive.hits < ours.hits && ours.percent() >= 99, "{scores}");
    }
}
