use super::*;
use glam::vec2;
use trueshot_scenes::Wall;

fn open(name: &str, hz: f32) -> Session {
    let scene = Scene::named(name).unwrap();
    let mut session = Session::new(scene, Work::new(scene), || {
        std::time::UNIX_EPOCH.elapsed().unwrap().as_secs_f64()
    });
    session.tune(FRAME_RATE, hz);
    session
}

fn run(session: &mut Session, steering: Vec2, seconds: u32) -> Option<Vec2> {
    session.intend(Intent::Steer(steering.normalize_or_zero()));
    (0..seconds * 20).for_each(|_| session.advance(0.05));
    session.player.map(|player| player.position)
}

#[test]
fn the_script_starts_again_and_the_score_runs_on() {
    let mut session = open("lead", 60.0);
    assert!(run(&mut session, Vec2::ZERO, 10).is_none() && session.sides[1].hits > 32);
}

#[test]
fn only_the_battle_shows_what_its_aiming_costs() {
    for (name, is_timed) in [("battle", true), ("lead", false)] {
        let mut session = open(name, 30.0);
        run(&mut session, Vec2::ZERO, 3);
        assert_eq!(session.score(1).contains(" ms, "), is_timed);
        assert_eq!(session.sides[1].cost().is_some_and(|it| it > 0.0), is_timed);
    }
}

#[test]
fn the_player_stops_at_the_edge_and_at_walls() {
    let mut session = open("sentry", 30.0);
    let corner = session.scene.player.area[1];
    assert!(
        run(&mut session, Vec2::ONE, 5)
            .unwrap()
            .abs_diff_eq(corner, 1e-3)
    );
    let stop = run(&mut open("walls", 30.0), Vec2::NEG_X, 5).unwrap();
    assert!((92.0..95.0).contains(&stop.x));
}

#[test]
fn the_player_slides_along_a_wall_and_never_through_a_corner() {
    for hz in [10.0, 60.0, 240.0] {
        let mut session = open("walls", hz);
        let start = session.scene.player.start;
        let wall = |from: Vec2, to: Vec2| Wall {
            from: (start + from).into(),
            to: (start + to).into(),
        };
        session.work.setup.walls = vec![
            wall(vec2(-3.0, -9.0), vec2(-3.0, 35.0)),
            wall(vec2(-3.0, 35.0), vec2(4.0, 5.0)),
        ];
        assert!(run(&mut session, vec2(-1.0, 1.0), 2).unwrap().y > start.y + 12.0);
        let end = run(&mut session, vec2(-1.0, 3.0), 5).unwrap() - start;
        assert!(
            end.x > -3.0 && end.y < 35.0 - (end.x + 3.0) * 30.0 / 7.0,
            "{end} at {hz}"
        );
    }
}

#[test]
fn pause_single_step_and_slow_motion_set_the_clock() {
    let mut session = open("sentry", 50.0);
    session.tune(SLOW_MOTION, 0.25);
    run(&mut session, Vec2::ZERO, 4);
    session.is_paused = true;
    run(&mut session, Vec2::ZERO, 4);
    session.tick();
    assert!((session.clock - 1.02).abs() < 1e-3, "{}", session.clock);
}

#[test]
fn any_gate_can_be_placed_and_the_player_starts_at_the_first() {
    let mut session = open("race", 60.0);
    for index in [0, 3] {
        let gate = session.work.setup.waypoints[index];
        assert_eq!(session.gate_near(gate + 1.0, 30.0), Some(index));
        session.place_gate(index, vec2(20.0, 60.0));
        assert_eq!(session.work.setup.waypoints[index], vec2(20.0, 60.0));
    }
    assert!(
        run(&mut session, Vec2::Y, 1)
            .unwrap()
            .abs_diff_eq(vec2(20.0, 60.0), 1e-3)
    );
}
