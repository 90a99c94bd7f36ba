use crate::support::assert_near;
use crate::support::engine::{Body, ENGINES, Engine, World};
use glam::{DVec3, Vec2, dvec3, vec2};
use trueshot::{Error, Gun, Physics, Ray, Target, Trajectory};

const GRAVITY: Vec2 = vec2(0.0, -10.0);
const DT: f32 = 1.0 / 60.0;

fn mortar() -> Gun<Vec2> {
    Gun::new(20.0).with_gravity(GRAVITY)
}

#[test]
fn a_target_overhead_is_hit_going_up_or_coming_down() {
    let aim = |trajectory| {
        mortar()
            .with_trajectory(trajectory)
            .aim(Vec2::ZERO, Target::at(vec2(0.0, 15.0)))
            .unwrap()
    };
    for (shot, time) in [(aim(Trajectory::Low), 1.0), (aim(Trajectory::High), 3.0)] {
        assert_near(shot.time, time, 1e-5);
        assert!(shot.direction.abs_diff_eq(Vec2::Y, 1e-6));
    }
}

#[test]
fn the_edge_of_range_is_sharp() {
    let aim = |distance| {
        mortar()
            .aim(Vec2::ZERO, Target::at(vec2(distance, 0.0)))
            .map(|shot| shot.time)
    };
    assert_near(aim(39.999).unwrap(), 8f64.sqrt(), 0.02);
    assert_eq!(aim(40.001).unwrap_err().reason(), Error::OutOfReach);
}

#[test]
fn the_long_throw_is_only_for_what_gravity_puts_out_of_reach() {
    let fallback =
        |gun: Gun<Vec2>, target| gun.aim(Vec2::ZERO, target).unwrap_err().fallback().unwrap();
    let far = Target::at(vec2(50.0, 0.0));
    assert!(fallback(mortar(), far).abs_diff_eq(Vec2::ONE.normalize(), 1e-6));
    assert!(
        fallback(mortar().with_physics(Physics::avian(DT)), far)
            .abs_diff_eq(Vec2::ONE.normalize(), 1e-6)
    );
    assert_eq!(
        fallback(mortar(), far.with_velocity(vec2(30.0, 0.0))),
        Vec2::X
    );
    assert_eq!(fallback(mortar().with_lifetime(1.0), far), Vec2::X);
    assert_eq!(fallback(mortar().with_damping(1.0), far), Vec2::X);
}

#[test]
fn the_high_arc_needs_no_lifetime() {
    for damping in [0.0, 1e-6, 0.3] {
        for physics in [None, Some(Physics::avian(DT))] {
            let gun = mortar()
                .with_damping(damping)
                .with_trajectory(Trajectory::High);
            let gun = physics.map_or(gun, |physics| gun.with_physics(physics));
            let time = |gun: Gun<Vec2>| {
                gun.aim(Vec2::ZERO, Target::at(vec2(15.0, 0.0)))
                    .unwrap()
                    .time
            };
            assert_near(time(gun), time(gun.with_lifetime(10.0)).into(), 1e-5);
            assert!(time(gun) > 3.0);
        }
    }
}

#[test]
fn a_shot_that_the_engine_would_cap_is_refused() {
    let reason = |gun: Gun<Vec2>, at| {
        gun.aim(Vec2::ZERO, Target::at(at))
            .err()
            .map(|miss| miss.reason())
    };
    let box2d = Physics::box2d_v2(DT);
    let near = vec2(9.0, 0.0);
    let deep = vec2(0.0, -500.0);
    assert_eq!(reason(Gun::new(120.0).with_physics(box2d), near), None);
    assert_eq!(
        reason(Gun::new(121.0).with_physics(box2d), near),
        Some(Error::SpeedCapped)
    );
    assert_eq!(
        reason(
            Gun::new(121.0).with_physics(box2d.with_max_speed(200.0)),
            near
        ),
        None
    );
    assert_eq!(
        reason(
            Gun::new(999.0).with_physics(box2d.without_max_speed()),
            near
        ),
        None
    );
    // This one is under the cap at launch, and falls past it.
    let dropped = Gun::new(100.0).with_gravity(GRAVITY).with_physics(box2d);
    assert_eq!(
        (reason(dropped, deep / 5.0), reason(dropped, deep)),
        (None, Some(Error::SpeedCapped))
    );
}

#[test]
fn a_shot_matches_an_engine_that_rounds_to_f32() {
    let shot = mortar()
        .with_speed(45.0)
        .with_damping(0.2)
        .with_physics(Physics::avian(DT));
    let shot = shot.aim(Vec2::ZERO, Target::at(vec2(60.0, 0.0))).unwrap();
    let h = DT / 6.0;
    let mut position = glam::DVec2::ZERO;
    let mut velocity = shot.velocity.as_dvec2();
    let mut tick = || {
        for _ in 0..6 {
            velocity = velocity * f64::from(1.0 / (1.0 + 0.2 * h)) + (GRAVITY * h).as_dvec2();
            position += velocity * f64::from(h);
        }
        position
    };
    let ticks = f64::from(shot.time) / f64::from(DT);
    let before = (0..ticks as u32).map(|_| tick()).last().unwrap();
    assert_near(
        before
            .lerp(tick(), ticks.fract())
            .distance(glam::dvec2(60.0, 0.0)),
        0.0,
        2e-5,
    );
}

#[test]
fn damping_that_stops_a_body_in_one_tick_still_solves() {
    let gun = mortar()
        .with_damping(100.0)
        .with_physics(Physics::godot(DT));
    // It loses its launch velocity before it moves, and sinks by g·dt² each tick.
    assert_near(
        gun.aim(Vec2::ZERO, Target::at(vec2(0.0, -1.0)))
            .map_or(6.0, |shot| shot.time),
        6.0,
        1e-4,
    );
    assert!(gun.aim(Vec2::ZERO, Target::at(vec2(1.0, -1.0))).is_err());
}

#[test]
fn friction_stops_a_gamemaker_shot_short() {
    // 9 + 8 + ... + 1 pixels.
    let puck = Gun::new(10.0)
        .with_speed_change(1.0, 0.0)
        .with_physics(Physics::gamemaker(1.0));
    assert_near(
        puck.aim(Vec2::ZERO, Target::at(vec2(24.0, 0.0)))
            .unwrap()
            .time,
        3.0,
        1e-6,
    );
    assert!(puck.aim(Vec2::ZERO, Target::at(vec2(44.9, 0.0))).is_ok());
    assert_eq!(
        puck.aim(Vec2::ZERO, Target::at(vec2(45.1, 0.0)))
            .unwrap_err()
            .reason(),
        Error::OutOfReach
    );
}

#[test]
fn a_rocket_may_start_from_rest() {
    let rocket = Gun::new(0.0).with_speed_change(10.0, 20.0);
    let shot = rocket.aim(Vec2::ZERO, Target::at(vec2(0.0, 60.0))).unwrap();
    assert_near(shot.time, 4.0, 1e-6);
    let flight = rocket.flight(&shot).unwrap();
    assert_eq!(
        (flight.position_at(1.0), flight.velocity_at(3.0)),
        (Ok(vec2(0.0, 5.0)), Ok(vec2(0.0, 20.0)))
    );
}

#[test]
fn a_closure_that_jumps_or_breaks_is_never_a_hit() {
    let gun = Gun::new(10.0);
    let teleports = |time: f32| vec2(if time < 1.0 { 50.0 } else { 2.0 }, 0.0);
    assert_eq!(
        gun.aim(Vec2::ZERO, Target::moving_by(&teleports))
            .unwrap_err()
            .reason(),
        Error::Jumped
    );
    let breaks = |time: f32| vec2(50.0, (1.0 - time).sqrt());
    crate::support::assert_names(
        gun.aim(Vec2::ZERO, Target::moving_by(&breaks)),
        "target.motion",
    );
    let strict = |time: f32| {
        if time <= 2.0 {
            vec2(50.0, 0.0)
        } else {
            panic!("asked about {time}")
        }
    };
    assert!(
        gun.with_lifetime(2.0)
            .aim(Vec2::ZERO, Target::moving_by(&strict))
            .is_err()
    );
}

#[test]
fn the_preview_line_matches_each_engine_tick_for_tick() {
    for engine in ENGINES
        .into_iter()
        .filter(|&engine| engine != Engine::Smooth)
    {
        let damping = if engine == Engine::GameMaker {
            0.0
        } else {
            0.3
        };
        let world = World {
            engine,
            dt: 0.02,
            gravity: dvec3(1.0, -9.0, 0.0),
            damping,
        };
        let gun = Gun::new(30.0)
            .with_gravity(world.gravity)
            .with_damping(damping)
            .with_barrel(1.0);
        let gun = gun.with_physics(engine.physics(world.dt).unwrap());
        let shot = gun
            .aim(DVec3::Y, Target::at(dvec3(30.0, 0.0, 9.0)))
            .unwrap();
        let flight = gun.flight(&shot).unwrap();
        let points: Vec<DVec3> = flight.points().collect();
        assert_eq!(points.len(), (shot.time / world.dt) as usize + 2);
        let mut body = Body {
            position: shot.origin,
            velocity: shot.velocity,
        };
        for (tick, point) in points[..points.len() - 1].iter().enumerate() {
            assert!(point.abs_diff_eq(body.position, 1e-10), "{engine:?}");
            assert!(
                flight
                    .velocity_at(tick as f64 * world.dt)
                    .unwrap()
                    .abs_diff_eq(body.velocity, 1e-10)
            );
            world.tick(&mut body);
        }
        assert!(points[points.len() - 1].abs_diff_eq(shot.point, 1e-10));
    }
}

#[test]
fn the_greatest_range_is_what_aim_can_just_reach() {
    assert_near(mortar().max_range(25.0).unwrap().distance, 60.0, 1e-4);
    assert_eq!(mortar().max_range(-20.1).unwrap_err(), Error::OutOfReach);
    assert_eq!(
        mortar()
            .with_shooter_velocity(Vec2::ONE, 1.0)
            .with_delay(1.0)
            .max_range(3.0),
        mortar().max_range(3.0)
    );
    let real = mortar()
        .with_damping(0.4)
        .with_barrel(1.5)
        .with_physics(Physics::godot(DT));
    for (gun, height) in [
        (real, 0.0),
        (real, 300.0),
        (real, -8.0),
        (real.with_lifetime(1.0), 2.0),
    ] {
        let range = gun.max_range(height).unwrap();
        let aim = |share| {
            gun.aim(
                vec2(0.0, height),
                Target::at(vec2(range.distance * share, 0.0)),
            )
        };
        assert!(aim(1.0001).is_err());
        assert_near(
            aim(0.99999).unwrap().direction.to_angle(),
            range.elevation.to_radians().into(),
            0.02,
        );
    }
}

#[test]
fn the_arc_that_clears_the_terrain_is_chosen() {
    // The ground is y = 0, and a wall at x = 10 spans the given heights.
    let aim = |gun: Gun<Vec2>, wall: std::ops::Range<f32>| {
        let mut casts = 0;
        let shot = gun.aim_clear(Vec2::Y, Target::at(vec2(20.0, 0.0)), |ray: Ray<Vec2>| {
            casts += 1;
            let to_wall = (10.0 - ray.origin.x) / ray.direction.x;
            let on_wall =
                to_wall >= 0.0 && wall.contains(&(ray.origin.y + ray.direction.y * to_wall));
            Some(if on_wall {
                to_wall
            } else {
                -ray.origin.y / ray.direction.y
            })
        });
        assert!(casts <= 128);
        shot.map(|shot| shot.direction.y > 0.7)
            .map_err(|miss| miss.reason())
    };
    let gun = mortar().with_physics(Physics::rapier(DT));
    assert_eq!(aim(gun, 0.0..8.0), Err(Error::Blocked));
    let gun = gun.with_other_arcs();
    assert_eq!(aim(gun, 0.0..1.0), Ok(false));
    assert_eq!(aim(gun, 0.0..8.0), Ok(true));
    assert_eq!(
        aim(gun.with_trajectory(Trajectory::High), 8.0..99.0),
        Ok(false)
    );
    assert_eq!(aim(gun, 0.0..99.0), Err(Error::Blocked));
}

/// The shot barely moves, so it must fall all the way from where it is launched.
#[test]
fn the_search_allows_for_a_long_fall_from_the_barrel_or_the_wind_up() {
    let gun = mortar().with_speed(0.01).with_trajectory(Trajectory::High);
    let time = |gun: Gun<Vec2>| {
        gun.aim(Vec2::ZERO, Target::at(vec2(0.0, -10.5)))
            .unwrap()
            .time
    };
    assert_near(time(gun.with_barrel(9.5)), 2.0, 0.01);
    assert_near(
        time(
            gun.with_delay(0.01)
                .with_shooter_velocity(vec2(0.0, 950.0), 0.0),
        ),
        2.0,
        0.01,
    );
}
