//! What a game gets from guns, turrets and gunners when it changes no setting.

use crate::support::{Dice, assert_names};
use glam::{Vec2, Vec3, vec2, vec3};
use trueshot::*;

const DT: f32 = 1.0 / 60.0;
const GRAVITY: Vec2 = vec2(0.0, -10.0);

fn swivel(degrees: f32) -> Turret<Vec2> {
    Turret::swivel(Joint::new(Angle::degrees(degrees)))
}

#[test]
fn a_high_arc_that_outlasts_the_shot_is_refused_and_not_flattened() {
    let mortar = Gun::new(35.0)
        .with_gravity(GRAVITY)
        .with_trajectory(Trajectory::High);
    let start = Target::at(vec2(30.0, 0.0));
    let (road, walk) = ([vec2(60.0, 0.0)], |time| vec2(30.0 + time, 0.0));
    for gun in [
        mortar,
        mortar.with_damping(0.1).with_physics(Physics::godot(DT)),
        mortar.with_air(Air::new(0.0, 0.002)),
    ] {
        for target in [
            start,
            start.with_acceleration(Vec2::X * 0.5),
            start.with_path_ahead(&road, 2.0),
            Target::moving_by(&walk),
        ] {
            let high = gun.with_lifetime(9.0).aim(Vec2::ZERO, target).unwrap();
            assert!(high.direction.y > 0.9);
            let brief = gun.with_lifetime(0.9 * high.time);
            let refusal = brief.aim(Vec2::ZERO, target).unwrap_err();
            assert_eq!(refusal.reason(), Error::Expired);
            let low = brief.with_other_arcs().aim(Vec2::ZERO, target).unwrap();
            assert!(low.direction.y < 0.3);
        }
    }
}

#[test]
fn a_shot_that_goes_nearly_straight_up_is_seen_to_hit() {
    let dice = &mut Dice::new(1);
    for _ in 0..300 {
        let gun = Gun::new(dice.between(100.0, 900.0) as f32)
            .with_gravity(GRAVITY)
            .with_trajectory(Trajectory::High);
        let bunker = Target::at(Vec2::X * dice.between(20.0, 200.0) as f32);
        let direction = gun.aim(Vec2::ZERO, bunker).unwrap().direction;
        let shot = gun.would_hit(Vec2::ZERO, direction, bunker, 1.0).unwrap();
        let velocity = shot.unwrap().velocity.as_dvec2();
        assert!((velocity.x * velocity.y / 5.0 - f64::from(bunker.position().x)).abs() < 1.0);
    }
}

#[test]
fn a_gunner_keeps_a_target_that_is_briefly_hidden_but_not_a_new_one() {
    let runner = |time: f32| Target::at(vec2(20.0, 4.0 * time)).with_velocity(vec2(0.0, 4.0));
    let after = |hidden: u16, then: &dyn Fn(f32) -> Target<'static, Vec2>| {
        let mut gunner = Gunner::new().with_reaction(0.3);
        for frame in 0..60 + hidden {
            let seen = (frame < 60).then(|| runner(f32::from(frame) * DT));
            let believed = gunner.perceive(seen, DT).unwrap();
            assert!(seen.is_some() || believed.is_none());
        }
        let truth = then(f32::from(60 + hidden) * DT);
        let believed = gunner.perceive(Some(truth), DT).unwrap();
        believed.map(|it| it.position().distance(truth.position()) < 0.01)
    };
    assert_eq!([1, 10, 50].map(|it| after(it, &runner)), [Some(true); 3]);
    assert_eq!(after(90, &runner), None);
    assert_eq!(after(10, &|_| Target::at(vec2(-20.0, 0.0))), None);
}

#[test]
fn a_gunners_share_is_of_the_lead_that_is_needed_from_where_it_rides() {
    let (flying, abreast) = (vec2(100.0, 0.0), vec2(0.0, 80.0));
    let gun = Gun::new(400.0).with_shooter_velocity(flying, 1.0);
    let road = [abreast + Vec2::X * 1e4];
    for lead in [0.0, 0.5, 1.0] {
        for passing in [0.0, 20.0] {
            let velocity = flying + Vec2::X * passing;
            let start = Target::at(abreast);
            for truth in [
                start.with_velocity(velocity),
                start.with_path_ahead(&road, velocity.x),
            ] {
                let mut gunner = Gunner::new().with_lead(lead);
                let seen = gunner.perceive(Some(truth), DT).unwrap().unwrap();
                let mut turret = swivel(360.0);
                turret.track(&gun, seen, 1.0).unwrap();
                let fired = turret.would_hit(&gun, seen, 0.1).unwrap().unwrap();
                for shot in [gun.aim(Vec2::ZERO, seen).unwrap(), fired] {
                    let wanted = flying.x + lead * passing;
                    assert!((shot.velocity.x - wanted).abs() < 0.01, "{shot:?}");
                }
            }
        }
    }
}

#[test]
fn the_nearest_is_left_only_for_one_that_is_worth_the_turn() {
    let choice = |degrees, behind: f32| {
        let creeps = [10.0, -behind].map(|x| Target::at(Vec2::X * x));
        let candidates = creeps.into_iter().enumerate();
        swivel(degrees).choose(&Gun::new(50.0), candidates, Some(0), Priority::Nearest)
    };
    assert_eq!(choice(90.0, 6.0), Ok(Some(0)));
    assert_eq!(choice(90.0, 2.0), Ok(Some(1)));
    assert_eq!(choice(3600.0, 6.0), Ok(Some(1)));
}

#[test]
fn an_overshoot_ends_at_a_wall() {
    let raider = Target::at(vec2(30.0, 0.0));
    for gun in [Gun::new(50.0), Gun::new(200.0).with_gravity(GRAVITY)] {
        let is_clear = |wall: f32| {
            let friends = [Ally::sphere(Target::at(vec2(45.0, 0.0)), 1.0)];
            let cast = |ray: Ray<Vec2>| Some((wall - ray.origin.x) / ray.direction.x);
            let line = LineOfFire::new().with_allies(&friends).with_overshoot(1.0);
            let shot = line.with_terrain(&cast).aim(&gun, Vec2::ZERO, raider);
            shot.is_ok()
        };
        assert_eq!([33.0, 43.0, 47.0].map(is_clear), [true, true, false]);
    }
}

#[test]
fn a_gun_is_not_blocked_by_its_own_hull_but_is_by_a_neighbour() {
    let at = |x, y| Target::at(vec2(x, y));
    let (gun, boat) = (Gun::new(50.0), at(60.0, 0.0));
    let ship = Ally::capsule(at(0.0, 0.0), Vec2::X * 20.0, 4.0);
    let verdict = |height: f32, allies: &[Ally<Vec2>]| {
        let mut turret = swivel(360.0).with_base(Base::at(Vec2::Y * height));
        turret.track(&gun, boat, 1.0).unwrap();
        let line = LineOfFire::new().with_allies(allies);
        turret.would_hit_clear(&gun, boat, 0.5, &line).unwrap()
    };
    let bridge = Ally::sphere(at(1.0, 3.0), 2.0);
    assert!(verdict(4.5, &[ship]).shot().is_some());
    assert!(verdict(3.0, &[ship, bridge]).shot().is_some());
    let neighbour = Ally::sphere(at(3.0, 3.0), 1.0);
    let passing = Ally::sphere(at(0.5, 3.0).with_velocity(Vec2::X), 0.6);
    for other in [neighbour, passing] {
        let held = Verdict::Hold(Obstacle::Ally(1));
        assert_eq!(verdict(3.0, &[ship, other]), held);
    }
}

#[test]
fn an_assist_that_takes_the_gun_helps_a_falling_shot_to_hit() {
    let gravity = vec3(0.0, -10.0, 0.0);
    let gun = Gun::new(50.0).with_gravity(gravity);
    let assist = AimAssist::new(Angle::degrees(20.0), Angle::degrees(90.0));
    let (start, running) = (vec3(0.0, 0.0, 30.0), Vec3::X * 3.0);
    let enemies = [
        (7, Target::at(start).with_velocity(running)),
        (8, Target::at(Vec3::Z * 900.0)),
    ];
    let leads = assist.leads(&gun, Vec3::ZERO, enemies).unwrap();
    let aim = Crosshair::new().point(&assist, Vec3::Z, leads, 1.0);
    let gap = |time: f32| {
        let shot = (aim.unwrap() * 50.0 + gravity * time / 2.0) * time;
        shot.distance(start + running * time)
    };
    assert!((0..1000_u16).any(|i| gap(f32::from(i) / 1000.0) < 0.05));

    let broken = [(7, Target::at(Vec3::NAN))];
    let count = |gun, enemies| assist.leads(gun, Vec3::ZERO, enemies).map(Iterator::count);
    assert_names(count(&gun, broken), "target.position");
    assert_names(count(&Gun::new(0.0), [enemies[0]]), "speed");
}
