//! `plan`, `choose`, `track` and `would_hit` tell one story.

use crate::support::Dice;
use glam::{Vec2, Vec3, vec2, vec3};
use trueshot::{
    Angle, Axes, Base, BlindSpot, Error, Gun, Joint, Priority, Sector, Target, Turret, TurretStatus,
};

const DT: f32 = 1.0 / 60.0;

fn degrees(value: f64) -> Angle {
    Angle::degrees(value as f32)
}

fn joint(dice: &mut Dice, widest: f64) -> Joint {
    let rate = dice.spread(20.0, 240.0);
    let mut joint = Joint::new(degrees(rate));
    if dice.chance(0.6) {
        joint = joint.with_acceleration(degrees(rate * dice.between(2.0, 8.0)));
    }
    if dice.chance(0.3) {
        let half_width = degrees(dice.between(widest / 2.0, widest));
        joint = joint.with_limits(Sector::new(Angle::ZERO, half_width));
    }
    joint
}

struct Case {
    turret: Turret<Vec3>,
    gun: Gun<Vec3>,
    sailing: Vec3,
    target: Target<'static, Vec3>,
}

impl Case {
    fn random(dice: &mut Dice) -> Self {
        let mut turret = Turret::yaw_pitch(Axes::UNREAL, joint(dice, 170.0), joint(dice, 80.0))
            .with_muzzle(dice.maybe(0.5, |dice| Vec3::X + dice.vector(true, 0.0, 0.5).as_vec3()));
        if dice.chance(0.2) {
            let yaws = Sector::new(degrees(dice.between(30.0, 330.0)), degrees(15.0));
            turret = turret.with_blind_spot(BlindSpot::new(yaws));
        }
        let sailing = dice.maybe(0.3, |dice| dice.vector(false, 0.0, 4.0).as_vec3());
        let gun = Gun::new(dice.between(25.0, 60.0) as f32)
            .with_gravity(dice.maybe(0.4, |_| vec3(0.0, 0.0, -9.8)))
            .with_delay(dice.maybe(0.2, |_| 0.2))
            .with_shooter_velocity(sailing, 1.0);
        let gun = dice.pick(&[gun, gun.with_range(25.0), gun.with_ring(25.0)]);
        let place = dice.vector(false, 6.0, 28.0) + dice.vector(true, 0.0, 3.0);
        let target =
            Target::at(place.as_vec3()).with_velocity(dice.vector(false, 0.0, 10.0).as_vec3());
        let turning = target.with_turn_rate_about(Vec3::Z, degrees(dice.between(-40.0, 40.0)));
        Self {
            turret,
            gun,
            sailing,
            target: dice.pick(&[target, target, turning]),
        }
    }

    /// Tracks until it is on target, or for 20 s. Gives when that was, and how long it was refused.
    fn play(mut self) -> (Option<f32>, f32) {
        let mut refused = 0.0;
        for frame in 1..1200 {
            let time = frame as f32 * DT;
            let target = self.target.after(time).unwrap();
            self.turret.set_base(Base::at(self.sailing * time));
            let status = self.turret.track(&self.gun, target, DT).unwrap();
            let shot = self.turret.would_hit(&self.gun, target, 0.25).unwrap();
            match status {
                TurretStatus::OnTarget => {
                    assert!(shot.is_some());
                    let plan = self.turret.plan(&self.gun, target).unwrap();
                    assert_eq!(plan.wait, 0.0);
                    return (Some(time), refused);
                }
                TurretStatus::Unreachable(Error::OutOfReach) => {
                    assert!(shot.is_none());
                    break;
                }
                TurretStatus::Unreachable(_) => refused += DT,
                _ => {}
            }
        }
        (None, refused)
    }
}

#[test]
fn what_is_planned_is_chosen_caught_on_time_and_cleared_and_what_is_refused_is_not() {
    let mut dice = Dice::new(61);
    let [mut planned, mut off_time, mut broken, mut overlooked] = [0; 4];
    for _ in 0..3000 {
        let case = Case::random(&mut dice);
        let Case {
            mut turret,
            gun,
            target,
            ..
        } = case;
        let plan = turret.plan(&gun, target).map_err(Error::from);
        let chosen = turret.choose(&gun, [((), target)], None, Priority::Nearest);
        assert_eq!(chosen.unwrap().is_some(), plan.is_ok());
        match turret.track(&gun, target, 0.0).unwrap() {
            TurretStatus::Unreachable(reason) if reason != Error::BlindSpot => {
                assert_eq!(plan, Err(reason));
                continue;
            }
            _ => {}
        }
        planned += u32::from(plan.is_ok());
        match (plan, case.play()) {
            (Ok(plan), (Some(caught), _)) => {
                off_time += u32::from((caught - plan.wait).abs() > 0.1 + 0.1 * caught);
            }
            (Ok(plan), (None, _)) => broken += u32::from(plan.wait < 19.0),
            (Err(_), (Some(_), refused)) => overlooked += u32::from(refused < 2.9),
            (Err(_), (None, _)) => {}
        }
    }
    // Where a catch hangs on one frame, a plan cannot know the game's frames.
    assert!(
        planned > 1500 && off_time <= planned / 200 && broken + overlooked <= planned / 500,
        "{planned} {off_time} {broken} {overlooked}"
    );
}

#[test]
fn a_tower_keeps_a_creep_that_walks_through_its_range_and_fires() {
    let gun = Gun::new(30.0).with_range(20.0);
    let joint = Joint::new(degrees(60.0)).with_acceleration(degrees(120.0));
    for (start, velocity) in [
        (vec2(-20.1, -3.2), vec2(5.6, 2.1)),
        (vec2(-18.0, 5.0), vec2(6.0, 0.0)),
        (vec2(5.0, 18.0), vec2(0.0, -6.0)),
    ] {
        let mut turret = Turret::swivel(joint);
        let mut choices = vec![];
        let mut cleared = 0;
        for frame in 0..600 {
            let creep = Target::at(start + velocity * frame as f32 * DT).with_velocity(velocity);
            let chosen = turret.choose(&gun, [(0, creep)], None, Priority::SoonestHit);
            choices.push(chosen.unwrap());
            if chosen == Ok(Some(0)) {
                turret.track(&gun, creep, DT).unwrap();
                cleared += turret.would_hit(&gun, creep, 0.25).unwrap().iter().count();
            }
        }
        choices.dedup();
        assert!(choices.len() <= 3 && cleared > 30, "{choices:?} {cleared}");
    }
}

#[test]
fn it_is_cleared_to_fire_whatever_the_rates_of_the_world_and_the_turret() {
    let gun = Gun::new(200.0);
    let brisk = Joint::new(degrees(60.0));
    for joint in [brisk, brisk.with_acceleration(degrees(200.0))] {
        for tick in [20.0, 30.0, 50.0, 60.0, 64.0, 120.0] {
            for frame in [24.0, 30.0, 59.94, 60.0, 90.0, 120.0, 144.0, 360.0] {
                // Frames come unevenly, and it is the target that moves or else the hull.
                for (jitter, is_hull) in [(0.0, false), (0.4, false), (0.0, true)] {
                    let mut dice = Dice::new(62);
                    let mut turret = Turret::swivel(joint);
                    let [mut time, mut frames, mut cleared] = [0.0_f64; 3];
                    while time < 6.0 {
                        let dt = (1.0 + dice.between(-jitter, jitter)) / frame;
                        time += dt;
                        let bearing = (0.4 * (time * tick).floor() / tick) as f32;
                        let ahead = Vec2::from_angle(bearing);
                        let mut car = Target::at(ahead * 50.0).with_velocity(ahead.perp() * 20.0);
                        if is_hull {
                            car = Target::at(Vec2::X * 50.0);
                            turret.set_base(Base::at(Vec2::ZERO).with_direction(ahead));
                        }
                        turret.track(&gun, car, dt as f32).unwrap();
                        if time > 2.0 {
                            frames += 1.0;
                            cleared += turret
                                .would_hit(&gun, car, 1.0)
                                .unwrap()
                                .map_or(0.0, |_| 1.0);
                        }
                    }
                    assert!(cleared > 0.95 * frames, "{tick} {frame} {jitter} {is_hull}");
                }
            }
        }
    }
}

#[test]
fn range_is_measured_from_the_base_wherever_the_muzzle_is() {
    let gun = Gun::new(30.0).with_range(20.0);
    for (distance, is_in_range) in [(19.9, true), (20.1, false), (22.0, false)] {
        let mut turret = Turret::swivel(Joint::new(degrees(90.0))).with_muzzle(vec2(3.0, 1.0));
        let target = Target::at(Vec2::Y * distance);
        let status = turret.track(&gun, target, 5.0).unwrap();
        assert_eq!(status == TurretStatus::OnTarget, is_in_range);
        assert_eq!(turret.plan(&gun, target).is_ok(), is_in_range);
        let shot = turret.would_hit(&gun, target, 0.5).unwrap();
        assert_eq!(shot.is_some(), is_in_range);
    }
}

#[test]
fn a_ring_takes_a_fleeing_creep_inside_it_and_no_creep_outside() {
    let turret = Turret::swivel(Joint::new(degrees(90.0))).with_base(Base::at(Vec2::Y));
    let creeps = [(21.0, -8.0), (19.0, 8.0)]
        .map(|(x, speed)| (x, Target::at(vec2(x, 1.0)).with_velocity(Vec2::X * speed)));
    let choose = |gun| turret.choose(&gun, creeps, None, Priority::SoonestHit);
    assert_eq!(choose(Gun::new(30.0).with_range(20.0)), Ok(Some(21.0)));
    assert_eq!(choose(Gun::new(30.0).with_ring(20.0)), Ok(Some(19.0)));
}

#[test]
fn choosing_never_rules_out_a_target_that_has_a_plan() {
    let mut dice = Dice::new(63);
    let turret = Turret::yaw_pitch(
        Axes::UNREAL,
        Joint::new(degrees(9e3)),
        Joint::new(degrees(9e3)),
    )
    .with_muzzle(vec3(2.0, 0.5, 0.0));
    let mut far_hits = 0;
    for _ in 0..6000 {
        let gun = Gun::new(dice.between(5.0, 40.0) as f32).with_delay(dice.maybe(0.3, |_| 1.0));
        let thrown = gun
            .with_gravity(dice.maybe(0.6, |_| vec3(0.0, 0.0, -9.8)))
            .with_damping(dice.maybe(0.4, |dice| dice.between(0.0, 1.0) as f32))
            .with_shooter_velocity(
                dice.maybe(0.4, |dice| dice.vector(true, 0.0, 20.0).as_vec3()),
                1.0,
            )
            .with_trajectory(dice.pick(&[trueshot::Trajectory::Low, trueshot::Trajectory::High]));
        let lob = gun.with_lob(trueshot::Lob::Time(3.0));
        let gun = dice.pick(&[thrown, thrown, lob, gun.with_speed_change(9.0, 4.0)]);
        let gun = dice.pick(&[gun.with_range(15.0), gun.with_lifetime(1.0)]);
        let place = dice.vector(true, 10.0, 70.0).as_vec3();
        let velocity =
            dice.vector(true, 0.0, 3.0).as_vec3() - place * dice.between(0.0, 0.8) as f32;
        let road = [Vec3::Y * 5.0];
        let target = Target::at(place).with_velocity(velocity);
        let target = dice.pick(&[
            target,
            Target::at(place).with_acceleration(velocity),
            target.with_path_ahead(&road, velocity.length()),
        ]);
        let has_plan = turret.plan(&gun, target).is_ok();
        let chosen = turret.choose(&gun, [((), target)], None, Priority::Nearest);
        assert_eq!(chosen.unwrap().is_some(), has_plan, "{gun:?} {target:?}");
        far_hits += u32::from(has_plan && place.length() > 30.0);
    }
    assert!(far_hits > 300, "{far_hits}");
}

#[test]
fn choosing_from_a_crowd_finds_what_planning_for_each_would() {
    let mut dice = Dice::new(64);
    let mut chosen = 0;
    for _ in 0..150 {
        let Case { turret, gun, .. } = Case::random(&mut dice);
        let count = dice.pick(&[5, 24, 25, 90]);
        let crowd: Vec<_> = (0..count).map(|_| Case::random(&mut dice).target).collect();
        let plans: Vec<_> = crowd.iter().map(|&it| turret.plan(&gun, it)).collect();
        for priority in [Priority::SoonestHit, Priority::Nearest] {
            let current = dice.pick(&[None, Some(3)]);
            let cost = |id: usize| {
                let plan = plans[id].ok()?;
                let cost = match priority {
                    Priority::Nearest => crowd[id].position::<3>().length(),
                    _ => plan.wait + plan.shot.time,
                };
                Some(if current == Some(id) {
                    0.8 * cost
                } else {
                    cost
                })
            };
            let candidates = crowd.iter().copied().enumerate();
            let choice = turret.choose(&gun, candidates, current, priority).unwrap();
            let least = (0..count).filter_map(cost).reduce(f32::min);
            // The present one is also kept if the nearest would take longer to turn to.
            let wait = |id: usize| plans[id].unwrap().wait;
            let best = (0..count).find(|&id| cost(id) == least);
            let is_kept = priority == Priority::Nearest
                && choice.is_some()
                && choice == current
                && least.unwrap() * (1.0 + wait(best.unwrap()) - wait(3)) >= cost(3).unwrap();
            assert!(
                is_kept || choice.and_then(cost) == least,
                "{turret:?} {gun:?}"
            );
            chosen += u32::from(choice.is_some());
        }
    }
    assert!(chosen > 250, "{chosen}");
}
