//! `cargo bench --bench spikes` looks for the slowest call of each kind in an ordinary level.
//!
//! Each sweep runs three times alike, and a call counts at its quickest, which leaves out the system's own
//! pauses. The times include the ray casts.

mod town;

use glam::{Vec3, vec3};
use std::hint::black_box;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::{Duration, Instant};
use town::{DT, Town};
use trueshot::*;

const CALLS: usize = 20_000;
const GRAVITY: Vec3 = vec3(0.0, -9.81, 0.0);

/// Each call's time, and its rays or its calls to a closure.
#[derive(Default)]
struct Log(Vec<(Duration, u32)>);

impl Log {
    fn time<R>(&mut self, town: &Town, call: impl FnOnce() -> R) -> R {
        let start = Instant::now();
        let result = black_box(call());
        self.0.push((start.elapsed(), town.rays.take()));
        result
    }
}

fn report(name: &str, sweep: impl Fn(&mut Town, &mut Log)) {
    let runs = [(); 3].map(|()| {
        let mut log = Log::default();
        sweep(&mut Town::new(), &mut log);
        log.0
    });
    let quickest = |call: usize| runs.iter().map(|it| it[call]).min().unwrap();
    let (mut times, asked): (Vec<_>, Vec<_>) = (0..runs[0].len()).map(quickest).unzip();
    times.sort();
    let [median, rare, worst] = [500, 999, 1000].map(|it| times[(times.len() - 1) * it / 1000]);
    let most = asked.into_iter().max().unwrap_or(0);
    println!(
        "{name:38} median {median:9.1?}, 99.9% {rare:9.1?}, worst {worst:9.1?}, most rays or calls {most}"
    );
}

fn aims(gun: Gun<Vec3>) -> impl Fn(&mut Town, &mut Log) {
    move |town, log| {
        for call in 0..CALLS {
            let (muzzle, person, road) = (
                town.outdoors(),
                town.person(),
                [(); 4].map(|()| town.outdoors()),
            );
            let target = match call % 4 {
                0 => person.target(),
                1 => person.target().with_acceleration(town.level(3.0)),
                2 => person
                    .target()
                    .with_turn_rate_about(Vec3::Y, Angle::radians(town.level(2.0).x)),
                _ => person.target().with_path_ahead(&road, 4.0),
            };
            _ = log.time(town, || gun.aim(muzzle, target));
        }
    }
}

fn closures(gun: Gun<Vec3>) -> impl Fn(&mut Town, &mut Log) {
    move |town, log| {
        for _ in 0..CALLS {
            let (muzzle, middle, size) = (town.outdoors(), town.outdoors(), town.level(20.0));
            let calls = AtomicU32::new(0);
            let way = |time: f32| {
                calls.fetch_add(1, Ordering::Relaxed);
                middle + vec3(time.cos(), 0.0, (2.0 * time).sin()) * size
            };
            let target = Target::moving_by(&way);
            _ = log.time(town, || {
                (
                    gun.aim(muzzle, target),
                    town.rays.set(calls.load(Ordering::Relaxed) - 1),
                )
            });
        }
    }
}

/// A wind of the game's own, which grows with height.
fn own_forces(gun: Gun<Vec3>) -> impl Fn(&mut Town, &mut Log) {
    move |town, log| {
        for _ in 0..CALLS / 10 {
            let (muzzle, person) = (town.outdoors(), town.person());
            let wind = |position: Vec3, velocity: Vec3, _| {
                town.rays.set(town.rays.get() + 1);
                (Vec3::X * position.y.max(0.0) * 0.2 - velocity) * 0.1
            };
            _ = log.time(town, || {
                LineOfFire::new()
                    .with_acceleration(&wind)
                    .aim(&gun, muzzle, person.target())
            });
        }
    }
}

fn clear_aims(gun: Gun<Vec3>) -> impl Fn(&mut Town, &mut Log) {
    move |town, log| {
        let allies: Vec<_> = (0..50).map(|_| town.person().ally()).collect();
        for _ in 0..CALLS / 4 {
            let (muzzle, person) = (town.outdoors(), town.person());
            let cast = |ray| town.cast(ray);
            let line = LineOfFire::new()
                .with_terrain(&cast)
                .with_allies(&allies)
                .with_shot_radius(0.1);
            _ = log.time(town, || line.aim(&gun, muzzle, person.target()));
        }
    }
}

/// Twenty of them, among 50 allies and this many enemies. If that is one, it is a player with a learner.
fn sentries(sentry: Sentry<Vec3>, enemies: u64) -> impl Fn(&mut Town, &mut Log) {
    let yaw = Joint::new(Angle::degrees(180.0));
    let pitch = yaw.with_limits(Sector::new(Angle::degrees(35.0), Angle::degrees(50.0)));
    let sentry =
        sentry.with_turret(Turret::yaw_pitch(Axes::GODOT, yaw, pitch).with_muzzle(Vec3::NEG_Z));
    move |town, log| {
        let mut sentries = [(); 20].map(|()| sentry.with_base(Base::at(town.outdoors())));
        let mut friends = [(); 50].map(|()| town.person());
        let mut enemies: Vec<_> = (0..enemies)
            .map(|id| (town.person(), Watcher::new(id)))
            .collect();
        let mut learner =
            (enemies.len() == 1).then(|| Box::new(Learner::new(6.0).with_up(Vec3::Y)));
        for _ in 0..CALLS / sentries.len() {
            friends.iter_mut().for_each(|it| town.walk(it));
            let mut learner = learner.as_deref_mut();
            let targets = enemies.iter_mut().map(|(person, watcher)| {
                town.walk(person);
                let sighting =
                    Sighting::at(person.position).with_hitbox(Hitbox::capsule(Vec3::Y * 0.5, 0.4));
                watcher
                    .observe(
                        learner
                            .take()
                            .into_iter()
                            .fold(sighting, Sighting::with_learner),
                        DT,
                    )
                    .unwrap()
            });
            let (targets, allies): (Vec<_>, _) = (targets.collect(), friends.map(|it| it.ally()));
            let cast = |ray| town.cast(ray);
            let scene = Scene::new(&targets)
                .with_allies(&allies)
                .with_terrain(&cast);
            sentries
                .iter_mut()
                .for_each(|it| _ = log.time(town, || it.update(&scene, DT).unwrap()));
        }
    }
}

fn missiles(launcher: Launcher) -> impl Fn(&mut Town, &mut Log) {
    move |town, log| {
        while log.0.len() < CALLS {
            let (mut missile, mut person) = (
                launcher.launch(town.outdoors(), town.level(1.0)),
                town.person(),
            );
            while missile.status() == MissileStatus::Flying {
                log.time(town, || {
                    missile
                        .step_with_walls(Some(person.target()), DT, |ray| town.cast(ray))
                        .unwrap()
                });
                town.walk(&mut person);
            }
        }
    }
}

fn cars(town: &mut Town, log: &mut Log) {
    for _ in 0..20 {
        let route = [(); 4].map(|()| town.outdoors());
        let car = Vehicle::new(town.outdoors(), Vec3::X, 10.0, 4.0);
        let mut car = car.with_ignored_axis(Axis::Y).with_clearance(0.5);
        for _ in 0..CALLS / 20 {
            log.time(town, || {
                car.step_with_walls(&route, DT, |ray| town.cast(ray))
                    .unwrap()
            });
        }
    }
}

fn main() {
    let rifle = Gun::new(60.0);
    let shell = Gun::new(35.0)
        .with_gravity(GRAVITY)
        .with_damping(0.1)
        .with_physics(Physics::godot(DT));
    let mortar = shell.with_lob(Lob::Apex(15.0)).with_other_arcs();
    let rockets = Launcher::new(15.0, Angle::degrees(240.0), 0.6).with_clearance(0.2);
    report("aim, straight", aims(rifle));
    report("aim, in an engine", aims(shell));
    report("aim, a lob", aims(mortar));
    report(
        "aim, through air",
        aims(shell.with_air(Air::new(0.0, 0.005))),
    );
    report("aim, at a closure", closures(shell));
    report("aim, with forces of your own", own_forces(shell));
    report("a clear aim", clear_aims(shell));
    report("a clear aim, with other lobs", clear_aims(mortar));
    report("a sentry's update", sentries(Sentry::new(rifle), 200));
    report(
        "a cannon's",
        sentries(Sentry::new(shell).with_shot_radius(0.1), 200),
    );
    report(
        "a mortar's, with a splash",
        sentries(
            Sentry::new(mortar).with_shot_radius(0.1).with_splash(3.0),
            200,
        ),
    );
    report(
        "a mortar's, at a few",
        sentries(Sentry::new(mortar).with_shot_radius(0.1), 2),
    );
    report(
        "a missile battery's",
        sentries(Sentry::missiles(rockets), 200),
    );
    report(
        "a burst at a learner's player",
        sentries(Sentry::new(rifle).with_burst(3, 0.0), 1),
    );
    report("a missile's step", missiles(rockets));
    report("a car's step", cars);
}
