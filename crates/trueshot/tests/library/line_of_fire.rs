//! Shots among allies and walls, flown by code of the tests' own.

use crate::support::engine::{Body, ENGINES, Engine, World};
use crate::support::{Dice, assert_names};
use glam::{DQuat, DVec3, Vec2, dvec3, vec2};
use trueshot::{
    Ally, Angle, Axes, Error, Gun, Joint, LineOfFire, Lob, Obstacle, Priority, Ray, Shot, Target,
    Turret, TurretStatus, Verdict,
};

/// A capsule that sails in a circle, or else speeds up in a line.
struct Friend {
    position: DVec3,
    velocity: DVec3,
    acceleration: DVec3,
    turn_rate: f64,
    half_length: DVec3,
    radius: f64,
}

impl Friend {
    fn random(dice: &mut Dice, near: DVec3) -> Self {
        let is_turning = dice.chance(0.3);
        let turn_rate = dice.between(0.2, 1.0) * dice.pick(&[1.0, -1.0]);
        let acceleration = dice.maybe(0.3, |dice| dice.vector(true, 0.0, 4.0));
        Self {
            position: near + dice.vector(true, 2.0, 14.0),
            velocity: dice.vector(false, 0.0, 10.0),
            acceleration: if is_turning {
                DVec3::ZERO
            } else {
                acceleration
            },
            turn_rate: if is_turning { turn_rate } else { 0.0 },
            half_length: dice.maybe(0.5, |dice| dice.vector(true, 0.5, 6.0)),
            radius: dice.between(0.3, 2.0),
        }
    }

    fn ally(&self) -> Ally<'static, DVec3, f64> {
        let motion = Target::at(self.position)
            .with_velocity(self.velocity)
            .with_acceleration(self.acceleration)
            .with_turn_rate_about(DVec3::Z, Angle::radians(self.turn_rate));
        Ally::capsule(motion, self.half_length, self.radius)
    }

    fn gap(&self, point: DVec3, time: f64) -> f64 {
        let turned = DQuat::from_rotation_z(self.turn_rate * time);
        let centre = self.position
            + if self.turn_rate == 0.0 {
                self.velocity * time + self.acceleration * time * time / 2.0
            } else {
                (turned * self.velocity - self.velocity).cross(DVec3::Z) / self.turn_rate
            };
        let half = turned * self.half_length;
        let along = (point - centre).dot(half) / half.length_squared().max(1e-9);
        point.distance(centre + half * along.clamp(-1.0, 1.0)) - self.radius
    }
}

/// The least gap to any friend in the flight, and at its end.
fn gaps(world: &World, shot: &Shot<DVec3, f64>, delay: f64, friends: &[Friend]) -> (f64, f64) {
    let gap = |point, time: f64| {
        let gaps = friends.iter().map(|friend| friend.gap(point, delay + time));
        gaps.fold(f64::INFINITY, f64::min)
    };
    let mut body = Body {
        position: shot.origin,
        velocity: shot.velocity,
    };
    let last = gap(world.fly(body, shot.time).0, shot.time);
    let mut least = last;
    for tick in 0..(shot.time / world.dt).ceil() as u32 {
        let from = body.position;
        world.tick(&mut body);
        for part in (0..12).map(|part| f64::from(part) / 12.0) {
            let time = (f64::from(tick) + part) * world.dt;
            if time <= shot.time {
                least = least.min(gap(from.lerp(body.position, part), time));
            }
        }
    }
    (least, last)
}

#[test]
fn no_cleared_shot_strikes_a_moving_ally_and_nearly_all_that_are_clear_are_allowed() {
    let mut dice = Dice::new(66);
    let joint = Joint::new(Angle::degrees(1e5));
    let [mut would_strike, mut clear, mut allowed] = [0; 3];
    for _ in 0..2000 {
        let engine = dice.pick(&ENGINES);
        let world = World {
            engine,
            dt: 1.0 / 60.0,
            gravity: dice.maybe(0.6, |_| dvec3(0.0, 0.0, -9.8)),
            damping: dice.maybe(
                if engine == Engine::GameMaker {
                    0.0
                } else {
                    0.4
                },
                |_| 0.2,
            ),
        };
        let delay = dice.maybe(0.3, |_| 0.3);
        let gun = Gun::new(dice.between(35.0, 55.0))
            .with_gravity(world.gravity)
            .with_damping(world.damping)
            .with_delay(delay)
            .with_other_arcs();
        let gun = engine
            .physics(world.dt)
            .map_or(gun, |it| gun.with_physics(it));
        let place = dice.vector(false, 25.0, 60.0);
        let target = Target::at(place).with_velocity(dice.vector(false, 0.0, 6.0));
        let friends: Vec<_> = (1..=10)
            .map(|i| Friend::random(&mut dice, place * f64::from(i) / 10.0))
            .collect();
        let own = Ally::sphere(Target::at(DVec3::ZERO), 1.0);
        let allies: Vec<_> = friends.iter().map(Friend::ally).chain([own]).collect();
        let radius = dice.maybe(0.6, |dice| dice.between(0.0, 0.8));
        let blast = dice.maybe(0.3, |_| 4.0);
        let line = LineOfFire::new()
            .with_allies(&allies)
            .with_shooter(friends.len())
            .with_shot_radius(radius)
            .with_blast_radius(blast);
        let is_clear = |shot| {
            let (least, last) = gaps(&world, &shot, delay, &friends);
            least > radius && last > blast
        };

        let mut turret = Turret::yaw_pitch(Axes::UNREAL, joint, joint).with_muzzle(DVec3::X);
        turret.track(&gun, target, 1.0).unwrap();
        let Some(shot) = turret.would_hit(&gun, target, 0.5).unwrap() else {
            continue;
        };
        let verdict = turret.would_hit_clear(&gun, target, 0.5, &line).unwrap();
        if is_clear(shot) {
            clear += 1;
            allowed += u32::from(verdict == Verdict::Fire(shot));
            continue;
        }
        would_strike += 1;
        assert!(matches!(verdict, Verdict::Hold(_)));
        turret.track_clear(&gun, target, &line, 1.0).unwrap();
        let other = turret.would_hit_clear(&gun, target, 0.5, &line).unwrap();
        assert!(other.shot().is_none_or(is_clear));
    }
    assert!(
        would_strike > 500 && clear > 500 && allowed * 100 >= clear * 99,
        "{would_strike} {clear} {allowed}"
    );
}

/// The game's ray cast, among boxes that are given by two corners.
fn among(boxes: &[[Vec2; 2]]) -> impl Fn(Ray<Vec2>) -> Option<f32> {
    move |ray| {
        let entry = |&[low, high]: &[Vec2; 2]| {
            let [a, b] = [low, high].map(|corner| (corner - ray.origin) / ray.direction);
            let entry = a.min(b).max_element().max(0.0);
            (entry <= a.max(b).min_element()).then_some(entry)
        };
        boxes.iter().filter_map(entry).reduce(f32::min)
    }
}

#[test]
fn a_throw_finds_the_arc_over_a_wall_and_under_a_ceiling() {
    let room = [
        [vec2(9.5, 0.0), vec2(10.5, 3.0)],
        [vec2(-50.0, 8.0), vec2(50.0, 9.0)],
        [vec2(-50.0, -1.0), vec2(50.0, 0.0)],
    ];
    let cast = among(&room);
    let arm = Gun::new(25.0)
        .with_gravity(Vec2::Y * -9.8)
        .with_other_arcs();
    let hand = vec2(0.0, 1.5);
    let feet = Target::at(vec2(14.0, 0.0));
    assert_eq!(
        arm.aim_clear(hand, feet, &cast).unwrap_err().reason(),
        Error::Blocked
    );
    let line = LineOfFire::new().with_terrain(&cast).with_shot_radius(0.3);
    for lob in [Lob::LeastSpeed, Lob::Time(0.7), Lob::Apex(15.0)] {
        let shot = line.aim(&arm.with_lob(lob), hand, feet).unwrap();
        let at = |time: f32| hand + shot.velocity * time + Vec2::Y * -4.9 * time * time;
        assert!(shot.velocity.length() <= 25.0 && at(shot.time).distance(vec2(14.0, 0.0)) < 1e-3);
        for point in (0..1000).map(|i| at(shot.time * i as f32 / 1000.0)) {
            assert!(
                room[..2]
                    .iter()
                    .all(|&[low, high]| point.distance(point.clamp(low, high)) > 0.3)
            );
        }
    }
    for stubborn in [
        arm.with_lob(Lob::Time(0.7)).with_fixed_arc(),
        arm.with_lob(Lob::Time(2.3)).with_speed(1.0),
    ] {
        assert!(stubborn.aim_clear(hand, feet, &cast).is_err());
    }
}

fn tower() -> Turret<Vec2> {
    Turret::swivel(Joint::new(Angle::degrees(180.0)))
}

#[test]
fn the_refusal_says_what_is_in_the_way() {
    let gun = Gun::new(20.0);
    let target = Target::at(vec2(30.0, 0.0));
    let allies = [
        vec2(0.0, 0.0),
        vec2(31.0, 3.0),
        vec2(40.0, 0.0),
        vec2(15.0, 1.2),
    ]
    .map(|place| Ally::sphere(Target::at(place), 1.0));
    let wall = [[vec2(20.0, -1.0), vec2(21.0, 1.0)]];
    let cast = among(&wall);
    let line = LineOfFire::new().with_allies(&allies);
    let fired = tower().would_hit_clear(&gun, target, 0.5, &line).unwrap();
    assert!(fired.shot().is_some());
    for (line, obstacle, reason) in [
        (line.with_shooter(2), Obstacle::Ally(0), Error::AllyInTheWay),
        (
            line.with_blast_radius(3.0),
            Obstacle::AllyInBlast(1),
            Error::AllyInBlast,
        ),
        (
            line.with_overshoot(1.0),
            Obstacle::Ally(2),
            Error::AllyInTheWay,
        ),
        (
            line.with_shot_radius(0.3),
            Obstacle::Ally(3),
            Error::AllyInTheWay,
        ),
        (
            line.with_terrain(&cast),
            Obstacle::Terrain(vec2(20.0, 0.0)),
            Error::Blocked,
        ),
    ] {
        assert_eq!(
            tower().would_hit_clear(&gun, target, 0.5, &line),
            Ok(Verdict::Hold(obstacle))
        );
        assert_eq!(
            tower().track_clear(&gun, target, &line, 0.1),
            Ok(TurretStatus::Unreachable(reason))
        );
        assert_eq!(
            tower()
                .plan_clear(&gun, target, &line)
                .unwrap_err()
                .reason(),
            reason
        );
        assert_eq!(
            line.aim(&gun, Vec2::ZERO, target).unwrap_err().reason(),
            reason
        );
    }
}

#[test]
fn a_blocked_low_arc_tries_the_high_one_and_choosing_skips_what_has_neither() {
    let allies = [Ally::sphere(Target::at(vec2(10.0, 1.0)), 2.0)];
    let line = LineOfFire::new().with_allies(&allies);
    let gun = Gun::new(20.0)
        .with_gravity(Vec2::Y * -10.0)
        .with_other_arcs();
    let creeps = [20.0, -35.0].map(|x| (x, Target::at(Vec2::X * x)));
    let mut turret = tower();
    assert_eq!(
        turret.track_clear(&gun, creeps[0].1, &line, 1.0),
        Ok(TurretStatus::OnTarget)
    );
    assert_eq!(turret.yaw().to_degrees().round(), 75.0);
    for (gun, chosen) in [(gun, 20.0), (gun.with_fixed_arc(), -35.0)] {
        let nearest = tower().choose_clear(&gun, creeps, &line, None, Priority::Nearest);
        let scored = tower().choose_by_clear(&gun, creeps, &line, None, 0.0, |&x, _| x);
        assert_eq!([nearest, scored], [Ok(Some(chosen)); 2]);
    }
}

#[test]
fn a_plan_looks_at_where_allies_will_be_after_the_turn() {
    // The turn takes half a second, and the shot another to reach the ally's lane.
    let target = Target::at(vec2(0.0, 20.0));
    let crossing = |from: f32| {
        let allies = [Ally::sphere(
            Target::at(vec2(from, 10.0)).with_velocity(Vec2::X * 10.0),
            1.0,
        )];
        let line = LineOfFire::new().with_allies(&allies);
        tower().plan_clear(&Gun::new(20.0), target, &line).is_ok()
    };
    assert_eq!([-10.0, -14.0].map(crossing), [false, true]);
}

#[test]
fn a_bad_line_of_fire_is_named_and_changes_nothing() {
    let ally = |place, radius| [Ally::sphere(Target::at(place), radius)];
    let [lost, flat] = [ally(Vec2::NAN, 1.0), ally(Vec2::ONE, 0.0)];
    let open = LineOfFire::new();
    for (line, field) in [
        (open.with_allies(&lost), "ally.motion"),
        (open.with_allies(&flat), "ally.radius"),
        (open.with_shooter(0), "shooter"),
        (open.with_shot_radius(-1.0), "shot_radius"),
        (open.with_blast_radius(f32::NAN), "blast_radius"),
        (open.with_overshoot(-1.0), "overshoot"),
    ] {
        let mut turret = tower();
        let target = Target::at(Vec2::Y * 9.0);
        assert_names(
            turret.track_clear(&Gun::new(9.0), target, &line, 0.1),
            field,
        );
        assert_eq!(turret, tower());
    }
}

#[test]
fn every_call_spares_an_ally_from_a_burst_on_the_targets_surface_or_behind_it() {
    let gun = Gun::new(50.0);
    let target = Target::at(Vec2::X * 50.0);
    let spares = |place: Vec2, set: fn(LineOfFire<Vec2>) -> LineOfFire<Vec2>| {
        let allies = [Ally::sphere(Target::at(place), 0.5)];
        let line = set(LineOfFire::new()
            .with_allies(&allies)
            .with_blast_radius(3.5));
        let verdict = tower().would_hit_clear(&gun, target, 1.0, &line).unwrap();
        [
            verdict.shot().is_none(),
            tower().plan_clear(&gun, target, &line).is_err(),
        ]
    };
    assert_eq!(
        spares(vec2(45.0, 1.5), |line| line.with_target_radius(2.0)),
        [true; 2]
    );
    assert_eq!(
        spares(vec2(44.0, 1.5), |line| line.with_target_radius(2.0)),
        [false; 2]
    );
    assert_eq!(
        spares(vec2(70.0, 2.0), |line| line.with_overshoot(1.0)),
        [true; 2]
    );
}

#[test]
fn a_line_with_nothing_near_changes_no_plan() {
    let steep = trueshot::Sector::between(Angle::degrees(45.0), Angle::degrees(85.0));
    let mortar = Turret::swivel(
        Joint::new(Angle::degrees(10.0))
            .with_limits(steep)
            .with_rest(Angle::degrees(80.0)),
    );
    let gun = Gun::new(35.0)
        .with_gravity(Vec2::Y * -9.8)
        .with_lob(Lob::Apex(10.0))
        .with_other_arcs();
    let allies = [Ally::sphere(Target::at(Vec2::X * -900.0), 1.0)];
    let line = LineOfFire::new().with_allies(&allies);
    let truck = Target::at(Vec2::X * 60.0).with_velocity(Vec2::X * 3.0);
    assert_eq!(
        mortar.plan_clear(&gun, truck, &line),
        Ok(mortar.plan(&gun, truck).unwrap())
    );
}

#[test]
fn a_wall_that_is_too_far_for_a_float_is_not_given_as_infinity() {
    let gun = Gun::new(1e19_f32);
    let mut shot = gun.fire([3e38, 0.0], [1.0, 0.0], 0.0).unwrap();
    shot.time = 2e19;
    let cast = |ray: Ray<[f32; 2]>| Some(ray.length / 2.0);
    let line = LineOfFire::new().with_terrain(&cast);
    assert_eq!(line.obstacle(&gun, &shot), Err(Error::Unsolved));
}
