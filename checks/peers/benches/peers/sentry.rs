//! A tower's whole frame among 100 creeps, beside a pasted nearest, lead, turn and timer.
//!
//! Each row is two seconds of 100 towers. Ours include the creeps' watchers.

use crate::row;
use criterion::Criterion;
use glam::{Vec2, vec2};
use std::f32::consts::{PI, TAU};
use std::hint::black_box;
use trueshot::{Angle, Base, Gun, Joint, Priority, Scene, Sentry, Sighting, Turret, Watcher};

const COUNT: usize = 100;
const FRAMES: usize = 120;
const DT: f32 = 1.0 / 60.0;
const SPEED: f32 = 30.0;
const TURN_RATE: f32 = 3.0;
const RELOAD: f32 = 0.5;
const HALF_FIELD: f32 = 40.0;

#[derive(Clone, Copy)]
struct Creep {
    position: Vec2,
    velocity: Vec2,
}

impl Creep {
    /// It turns back at the field's edge.
    fn walk(&mut self) {
        let is_leaving = (self.position * self.velocity.signum()).cmpgt(Vec2::splat(HALF_FIELD));
        self.velocity = Vec2::select(is_leaving, -self.velocity, self.velocity);
        self.position += self.velocity * DT;
    }
}

struct Pasted {
    position: Vec2,
    heading: f32,
    timer: f32,
}

impl Pasted {
    fn run(&mut self, creeps: &[Creep], range: f32) -> Option<Vec2> {
        self.timer -= DT;
        let mut nearest = (None, range * range);
        for creep in creeps {
            let distance = creep.position.distance_squared(self.position);
            if distance < nearest.1 {
                nearest = (Some(creep), distance);
            }
        }
        let creep = nearest.0?;
        let (offset, velocity) = (creep.position - self.position, creep.velocity);
        let spare = SPEED * SPEED - velocity.length_squared();
        let away = offset.dot(velocity);
        let time = (away + (away * away + spare * offset.length_squared()).sqrt()) / spare;
        let off = ((offset + velocity * time).to_angle() - self.heading + PI).rem_euclid(TAU) - PI;
        self.heading += off.clamp(-TURN_RATE * DT, TURN_RATE * DT);
        (self.timer <= 0.0 && off.abs() < 0.05).then(|| {
            self.timer = RELOAD;
            Vec2::from_angle(self.heading) * SPEED
        })
    }
}

fn run(towers: &mut [Sentry<Vec2>], creeps: &mut [Creep], watchers: &mut [Watcher<Vec2>]) {
    for _ in 0..FRAMES {
        creeps.iter_mut().for_each(Creep::walk);
        let sightings = creeps
            .iter()
            .map(|it| Sighting::at(it.position).with_radius(0.5));
        let targets = watchers
            .iter_mut()
            .zip(sightings)
            .map(|(watcher, it)| watcher.observe(it, DT).unwrap());
        let targets: Vec<_> = targets.collect();
        let scene = Scene::new(black_box(&targets));
        for tower in &mut *towers {
            let orders = tower.update(&scene, DT).unwrap();
            black_box(orders.yaw);
            orders.shots().for_each(|shot| _ = black_box(shot.velocity));
        }
    }
}

pub fn bench(criterion: &mut Criterion) {
    let mut random = fastrand::Rng::with_seed(27);
    let mut within = |most: f32| (vec2(random.f32(), random.f32()) * 2.0 - 1.0) * most;
    let creeps = [(); COUNT].map(|()| Creep {
        position: within(HALF_FIELD),
        velocity: within(4.0),
    });
    let places = [(); COUNT].map(|()| within(HALF_FIELD));
    let watchers: Vec<_> = (0..COUNT as u64).map(Watcher::new).collect();
    // About 1, 10 and all of the creeps are in range.
    for (name, range) in [
        ("sentry_sparse", 4.0),
        ("sentry", 15.0),
        ("sentry_crowded", 120.0),
    ] {
        let group = &mut criterion.benchmark_group(name);
        let pasted = places.map(|position| Pasted {
            position,
            heading: 0.0,
            timer: 0.0,
        });
        row(
            group,
            "pasted",
            &mut (pasted, creeps),
            |(towers, creeps)| {
                for _ in 0..FRAMES {
                    creeps.iter_mut().for_each(Creep::walk);
                    towers
                        .iter_mut()
                        .for_each(|tower| _ = black_box(tower.run(creeps, range)));
                }
            },
        );
        for (name, priority) in [
            ("soonest", Priority::SoonestHit),
            ("nearest", Priority::Nearest),
        ] {
            let turret = Turret::swivel(Joint::new(Angle::radians(TURN_RATE)));
            let tower = Sentry::new(Gun::new(SPEED))
                .with_turret(turret)
                .with_priority(priority);
            let tower = tower.with_range(range).with_reload(RELOAD);
            let towers: Vec<_> = places
                .iter()
                .map(|&it| tower.with_base(Base::at(it)))
                .collect();
            row(group, name, &mut (towers, creeps, watchers.clone()), |it| {
                run(&mut it.0, &mut it.1, &mut it.2)
            });
        }
    }
    let group = &mut criterion.benchmark_group("watcher");
    row(group, "steady", &mut (creeps, watchers.clone()), |it| {
        run(&mut [], &mut it.0, &mut it.1)
    });
    row(
        group,
        "turning",
        &mut (0.0_f32, watchers),
        |(angle, watchers)| {
            for _ in 0..FRAMES {
                *angle = (*angle + DT) % TAU;
                let place = Vec2::from_angle(*angle) * 8.0;
                watchers
                    .iter_mut()
                    .for_each(|it| _ = black_box(it.observe(Sighting::at(place), DT)));
            }
        },
    );
}
