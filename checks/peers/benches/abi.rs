//! Makes the calls of `crates/trueshot-c/benches/cost.c` in Rust, and takes that one's times on standard input.

use glam::Vec3;
use std::hint::black_box;
use std::time::Instant;
use trueshot::*;

const COUNT: u16 = 100;
const FRAMES: u16 = 60;
const ROUNDS: usize = 60;
const DT: f32 = 1.0 / 60.0;

type Creep = (Vec3, Vec3);

fn target(&(position, velocity): &Creep) -> Target<'static, Vec3> {
    Target::at(position).with_velocity(velocity)
}

/// The least nanoseconds that a frame takes for each creep.
fn time<State: Clone>(start: State, mut frame: impl FnMut(&mut State, &[Creep])) -> f64 {
    let creep = |time: f32, n: f32| {
        let velocity = glam::Vec2::from_angle(2.3 * n).extend(0.0) * 8.0;
        (
            glam::Vec2::from_angle(n).extend(0.0) * 50.0 + velocity * time,
            velocity,
        )
    };
    let creeps = |frame| {
        (0..COUNT)
            .map(|n| creep(f32::from(frame) * DT, n.into()))
            .collect()
    };
    let frames: Vec<Vec<_>> = (0..FRAMES).map(creeps).collect();
    let round = |_| {
        let (mut state, began) = (black_box(start.clone()), Instant::now());
        frames.iter().for_each(|all| frame(&mut state, all));
        began.elapsed().as_secs_f64() * 1e9 / f64::from(FRAMES * COUNT)
    };
    (0..ROUNDS).map(round).fold(f64::INFINITY, f64::min)
}

fn main() {
    let (gun, count) = (black_box(Gun::new(50.0)), COUNT.into());
    let joints = [6.0, 0.0].map(|rate| Joint::new(Angle::radians(rate)));
    let turret = Turret::yaw_pitch(Axes::UNREAL, joints[0], joints[1]);
    let launcher = Launcher::new(25.0, Angle::radians(4.0), 1.0).with_ignored_axis(Axis::Z);
    let sentry = Sentry::new(gun)
        .with_turret(turret)
        .with_ignored_axis(Axis::Z);
    let watchers: Vec<_> = (0..COUNT.into()).map(Watcher::new).collect();
    let aim = |gun: &mut Gun<Vec3>, all: &[Creep]| {
        for creep in all {
            _ = black_box(gun.aim(black_box(Vec3::ZERO), target(creep)));
        }
    };
    let rows = [
        ("a lead", time(gun, aim)),
        ("a low arc", time(gun.with_gravity(Vec3::NEG_Y * 10.0), aim)),
        (
            "a turret's track and would_hit",
            time(vec![turret; count], |turrets, all| {
                for (turret, creep) in turrets.iter_mut().zip(all) {
                    _ = black_box((
                        turret.track(&gun, target(creep), DT),
                        turret.yaw(),
                        turret.pitch(),
                    ));
                    _ = black_box(turret.would_hit(&gun, target(creep), 1.0));
                }
            }),
        ),
        (
            "a missile's step",
            time(
                vec![launcher.launch(Vec3::ZERO, Vec3::X); count],
                |missiles, all| {
                    for (missile, creep) in missiles.iter_mut().zip(all) {
                        _ = black_box((missile.step(Some(target(creep)), DT), missile.position()));
                    }
                },
            ),
        ),
        (
            "a sentry's frame, with one watcher's",
            time(
                (vec![sentry; count], watchers),
                |(sentries, watchers), all| {
                    let seen = watchers.iter_mut().zip(all);
                    let targets = seen.flat_map(|(watcher, creep)| {
                        watcher.observe(Sighting::at(creep.0).with_radius(1.0), DT)
                    });
                    let targets: Vec<_> = targets.collect();
                    for sentry in sentries {
                        _ = black_box(sentry.update(&Scene::new(&targets), DT));
                    }
                },
            ),
        ),
    ];
    for ((name, rust), line) in rows.into_iter().zip(std::io::stdin().lines()) {
        let c: f64 = line.expect("it is text").parse().expect("it is a number");
        println!(
            "{name}: {c:.0} ns through C, which is {:.2} times as long as in Rust",
            c / rust
        );
    }
}
