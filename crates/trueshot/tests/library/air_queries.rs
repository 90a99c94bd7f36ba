//! All that is built on a gun works through air.

use crate::support::air::Weather;
use crate::support::engine::{Body, Engine, World};
use crate::support::{Dice, assert_names, assert_near};
use glam::{DVec3, Vec2, Vec3, vec2, vec3};
use trueshot::{
    Air, Ally, Angle, Axes, Error, Gun, Joint, Learner, LineOfFire, Lob, Physics, Projectile, Ray,
    Shot, Target, Turret, TurretStatus,
};

type Wide = [f64; 3];

fn flown(weather: &Weather, shot: &Shot<Wide, f64>, time: f64) -> DVec3 {
    let body = Body {
        position: shot.origin.into(),
        velocity: shot.velocity.into(),
    };
    weather.fly(body, shot.direction.into(), time)
}

/// A gun, and a place that it reaches with ease.
fn scene(dice: &mut Dice) -> (Weather, Gun<Wide, f64>, DVec3) {
    let mut weather = Weather::random(dice, true);
    weather.world.gravity = DVec3::Y * -9.75;
    weather.wind *= 0.3;
    let gun = weather.gun();
    let (sin, cos) = dice.between(0.0, 6.3).sin_cos();
    let range = gun
        .with_air(Air::new(weather.linear, weather.quadratic))
        .max_range(0.0)
        .unwrap();
    (
        weather,
        gun,
        DVec3::new(cos, 0.0, sin) * range.distance * dice.between(0.15, 0.35),
    )
}

#[test]
fn a_flight_a_step_and_a_force_all_follow_the_engine() {
    let mut dice = Dice::new(81);
    for _ in 0..200 {
        let (weather, gun, place) = scene(&mut dice);
        let shot = gun.aim([0.0; 3], Target::at(place.into())).unwrap();
        let slack = 1e-8 * (weather.speed * shot.time + place.length());
        let flight = gun.flight(&shot).unwrap();
        assert!(DVec3::from(flight.points().last().unwrap()).distance(place) < slack);
        let time = 0.4 * shot.time;
        assert!(
            flown(&weather, &shot, time).distance(flight.position_at(time).unwrap().into()) < slack
        );

        let dt = weather.world.dt;
        let mut shell = Projectile::from(shot);
        let mut pushed = shell;
        let ticks = (shot.time / dt).ceil();
        for _ in 0..ticks as u32 {
            gun.step(&mut shell, dt).unwrap();
            let mut body = Body {
                position: pushed.position.into(),
                velocity: pushed.velocity.into(),
            };
            let gravity =
                weather.world.gravity + DVec3::from(gun.force(&pushed, 4.0).unwrap()) / 4.0;
            World {
                gravity,
                ..weather.world
            }
            .tick(&mut body);
            pushed.position = body.position.into();
            pushed.velocity = body.velocity.into();
            pushed.age += dt;
        }
        let end = flown(&weather, &shot, ticks * dt);
        assert!(end.distance(shell.position.into()) < slack);
        assert!(
            weather.world.engine == Engine::Smooth || end.distance(pushed.position.into()) < slack
        );
    }
}

#[test]
fn a_step_moves_any_guns_shot_and_refuses_part_of_a_tick() {
    let stepped = Gun::new(30.0).with_physics(Physics::godot(0.1));
    for gun in [
        stepped.with_gravity(Vec2::NEG_Y).with_damping(0.2),
        stepped.with_speed_change(8.0, 10.0),
    ] {
        let shot = gun.fire(Vec2::ONE, Vec2::X, 3.0).unwrap();
        let mut shell = Projectile::from(shot);
        (0..15).for_each(|_| gun.step(&mut shell, 0.2).unwrap());
        assert!(shell.position.distance(shot.point) < 1e-4);
        let before = shell;
        assert_names(gun.step(&mut shell, 0.15), "dt");
        assert_names(gun.force(&shell, 0.0), "mass");
        assert_eq!(shell, before);
    }
    let slowed = stepped.with_speed_change(8.0, 10.0);
    let shell = Projectile::from(slowed.fire(Vec2::ZERO, Vec2::Y, 0.0).unwrap());
    assert!(
        slowed
            .force(&shell, 2.0)
            .unwrap()
            .abs_diff_eq(Vec2::Y * -16.0, 1e-4)
    );
}

#[test]
fn every_lob_hits_and_keeps_its_shape_about_the_true_up() {
    let mut dice = Dice::new(82);
    for _ in 0..60 {
        let (weather, gun, place) = scene(&mut dice);
        if weather.thrust.is_some() {
            continue;
        }
        let target = Target::at(place.into());
        let lob = |lob| {
            let shot = gun
                .lob([0.0; 3], target, lob)
                .unwrap_or_else(|miss| panic!("{miss} {lob:?} {place} {weather:?}"));
            assert!(flown(&weather, &shot, shot.time).distance(place) < 1e-7 * place.length());
            shot
        };
        let speed = |shot: Shot<Wide, f64>| DVec3::from(shot.velocity).length();
        let gentlest = lob(Lob::LeastSpeed);
        let known = lob(Lob::Time(1.1 * gentlest.time));
        assert!(
            speed(gentlest) < speed(known)
                && speed(gentlest) < speed(lob(Lob::Time(0.9 * gentlest.time)))
        );
        let rise = known.direction[1].asin();
        assert_near(
            lob(Lob::Elevation(Angle::radians(rise))).direction[1].asin(),
            rise,
            1e-6,
        );
        let level = |shot: Shot<Wide, f64>| shot.velocity[0].hypot(shot.velocity[2]);
        assert_near(
            level(lob(Lob::GroundSpeed(level(known)))),
            level(known),
            1e-6 * level(known),
        );
        let top = |shot: Shot<Wide, f64>| {
            let flight = gun.flight(&shot).unwrap();
            flight.points().map(|point| point[1]).fold(0.0, f64::max)
        };
        assert_near(
            top(lob(Lob::Apex(top(known)))),
            top(known),
            2e-3 * top(known),
        );
    }
}

#[test]
fn a_turret_tracks_and_is_cleared_only_for_shots_that_hit() {
    let mut dice = Dice::new(83);
    let joint = Joint::new(Angle::degrees(400.0));
    let [mut near_hits, mut near_misses] = [0; 2];
    for _ in 0..150 {
        let (weather, gun, place) = scene(&mut dice);
        let velocity = dice.vector(true, 0.0, 0.02 * weather.speed);
        let target = Target::at(place.into()).with_velocity(velocity.into());
        let radius = 0.01 * place.length();
        let mut turret =
            Turret::yaw_pitch(Axes::GODOT, joint, joint).with_muzzle([0.02, 0.01, -0.1]);
        assert!(turret.plan(&gun, target).is_ok());
        assert_eq!(turret.track(&gun, target, 2.0), Ok(TurretStatus::OnTarget));
        let aimed = turret.would_hit(&gun, target, radius).unwrap().unwrap();
        turret
            .set_yaw(turret.yaw() + Angle::radians(dice.between(-0.02, 0.02)))
            .unwrap();
        let shot = turret.fire(&gun, 1.5 * aimed.time).unwrap();
        let gap = |time: f64| flown(&weather, &shot, time).distance(place + velocity * time);
        match turret.would_hit(&gun, target, radius).unwrap() {
            Some(touch) => {
                assert_near(gap(touch.time), 0.995 * radius, 0.005 * radius);
                near_hits += 1;
            }
            None => {
                assert!(
                    (0..12).all(|i| gap(aimed.time * (1.0 + 0.003 * f64::from(i))) > 0.99 * radius)
                );
                near_misses += 1;
            }
        }
    }
    assert!(
        near_hits > 30 && near_misses > 30,
        "{near_hits} {near_misses}"
    );
}

#[test]
fn a_line_of_fire_follows_the_shot_that_the_wind_bends() {
    let calm = Gun::new(40.0)
        .with_gravity(Vec3::Y * -9.8)
        .with_air(Air::new(0.0, 0.02));
    let windy = calm.with_air(Air::new(0.0, 0.02).with_wind(Vec3::Z * 15.0));
    let target = Target::at(Vec3::X * 40.0);
    let shot = windy.aim(Vec3::ZERO, target).unwrap();
    let upwind = windy
        .flight(&shot)
        .unwrap()
        .position_at(shot.time / 2.0)
        .unwrap();
    assert!(upwind.z < -2.0);
    let allies = [Ally::sphere(Target::at(upwind), 0.3)];
    let line = LineOfFire::new().with_allies(&allies);
    let reason = |gun: Gun<Vec3>| {
        line.aim(&gun, Vec3::ZERO, target)
            .map_err(Error::from)
            .err()
    };
    assert_eq!([calm, windy].map(reason), [None, Some(Error::AllyInTheWay)]);

    let wall = |ray: Ray<Vec3>| {
        let distance = (20.0 - ray.origin.x) / ray.direction.x;
        (distance >= 0.0 && (ray.origin + ray.direction * distance).y < 9.0).then_some(distance)
    };
    let windy = windy.with_other_arcs();
    assert!(windy.aim_clear(Vec3::ZERO, target, wall).unwrap().time > 1.5 * shot.time);
}

#[test]
fn a_turret_takes_a_games_own_acceleration_from_its_line() {
    let planet = |at: Vec2, _: Vec2, _: f32| at * -1e5 / at.length().powi(3);
    let line = LineOfFire::new().with_acceleration(&planet);
    let gun = Gun::new(30.0);
    let target = Target::at(vec2(100.0, 0.0));
    let mut turret = Turret::swivel(Joint::new(Angle::degrees(90.0)))
        .with_base(trueshot::Base::at(Vec2::Y * 100.0));
    let plan = turret.plan_clear(&gun, target, &line).unwrap();
    turret
        .track_clear(&gun, target, &line, plan.wait + 0.01)
        .unwrap();
    let shot = turret
        .would_hit_clear(&gun, target, 0.1, &line)
        .unwrap()
        .shot()
        .unwrap();
    let mut shell = Projectile::from(shot);
    line.step(&gun, &mut shell, shot.time).unwrap();
    assert!(shot.direction.y > 0.0 && shell.position.distance(vec2(100.0, 0.0)) <= 0.1);
}

#[test]
fn a_learner_leads_a_runner_through_wind() {
    let gun = Gun::new(50.0)
        .with_gravity(Vec3::Y * -9.8)
        .with_air(Air::new(0.0, 0.015).with_wind(Vec3::Z * -12.0));
    let runner = |time: f32| vec3(35.0, 0.0, 5.0 * time);
    let mut learner = Box::new(Learner::new(20.0).with_up(Vec3::Y));
    (-240..=0).for_each(|frame| {
        learner
            .observe(runner(frame as f32 / 60.0), 1.0 / 60.0)
            .unwrap()
    });
    let guess = learner.aim(&gun, Vec3::ZERO, 0.5).unwrap();
    let end = gun
        .flight(&guess.shot)
        .unwrap()
        .position_at(guess.shot.time)
        .unwrap();
    assert!(
        end.distance(runner(guess.shot.time)) < 0.1 && guess.chance > 0.7,
        "{guess:?}"
    );
}

#[test]
fn a_lob_is_found_where_the_wind_leaves_it_almost_no_ground_speed() {
    let arm = Gun::new(50.0)
        .with_gravity(Vec3::Y * -9.81)
        .with_air(Air::new(0.0, 0.003).with_wind(Vec3::X * 20.0));
    let shot = arm
        .lob(
            Vec3::ZERO,
            Target::at(Vec3::X * 10.0),
            Lob::GroundSpeed(0.16),
        )
        .unwrap();
    assert_near(shot.velocity.x.abs(), 0.16, 1e-3);
}

#[test]
fn a_force_in_one_small_place_is_felt() {
    let fan = |at: Vec3, _: Vec3, _: f32| Vec3::Z * 40.0 * (-((at.x - 210.0) / 3.0).powi(2)).exp();
    let line = LineOfFire::new().with_acceleration(&fan);
    let gun = Gun::new(100.0).with_gravity(Vec3::Y * -9.81);
    let shot = line
        .aim(&gun, Vec3::ZERO, Target::at(Vec3::X * 300.0))
        .unwrap();
    let mut shell = Projectile::from(shot);
    (0..200).for_each(|_| line.step(&gun, &mut shell, shot.time / 200.0).unwrap());
    assert!(shot.velocity.z < -0.5 && shell.position.distance(shot.point) < 0.01);
}
