//! An index, a batch and threads change nothing but the time that a battle takes.

use crate::support::Dice;
use glam::{Vec3, vec3};
use rayon::prelude::*;
use trueshot::*;

const DT: f32 = 1.0 / 60.0;
const GRAVITY: Vec3 = vec3(0.0, -9.8, 0.0);

#[derive(Clone)]
struct Unit {
    position: Vec3,
    velocity: Vec3,
    pull: Vec3,
    radius: f32,
    health: f32,
    watcher: Watcher<Vec3>,
}

#[derive(Clone)]
struct Battle {
    sentries: Vec<Sentry<Vec3>>,
    enemies: Vec<Unit>,
    friends: Vec<Unit>,
    /// The frames until each shot lands, and its target.
    shots: Vec<(u32, u64)>,
    has_wall: bool,
}

#[derive(Clone, Copy, Debug)]
enum Way {
    Plain,
    Indexed,
    Batch,
    Threads(usize),
}

fn place(dice: &mut Dice, field: Vec3) -> Vec3 {
    Vec3::from([(); 3].map(|()| dice.between(0.0, 1.0) as f32)) * field + 300.0
}

/// A few are giants, jets, or parked far away.
fn unit(dice: &mut Dice, id: u64, field: Vec3) -> Unit {
    let parked = dice.maybe(0.02, |_| Vec3::splat(-1e5));
    let speed = if dice.chance(0.02) { 40.0 } else { 5.0 };
    Unit {
        position: place(dice, field) + parked,
        velocity: dice.vector(true, 0.0, speed).as_vec3(),
        pull: dice.maybe(0.05, |dice| dice.vector(true, 1.0, 4.0).as_vec3()),
        radius: if dice.chance(0.01) { 9.0 } else { 0.5 },
        health: dice.pick(&[10.0, 10.0, 30.0]),
        watcher: Watcher::new(id),
    }
}

fn sentry(dice: &mut Dice, field: Vec3) -> Sentry<Vec3> {
    let gun = Gun::new(dice.pick(&[40.0, 60.0]));
    let sentry = match dice.pick(&[0, 0, 0, 1, 2, 3, 4, 5, 6]) {
        0 => Sentry::new(gun),
        1 => Sentry::new(gun.with_gravity(GRAVITY)),
        2 => Sentry::new(
            gun.with_gravity(GRAVITY)
                .with_damping(0.1)
                .with_physics(Physics::godot(DT)),
        ),
        3 => Sentry::new(gun.with_shooter_velocity(Vec3::X, 1.0)).with_splash(3.0),
        4 => Sentry::new(gun).with_ignored_axis(dice.pick(&[Axis::Y, Axis::X])),
        5 => Sentry::new(gun)
            .with_spread(Angle::degrees(2.0))
            .with_cone(Angle::degrees(70.0)),
        _ => Sentry::beam(),
    };
    let joint = Joint::new(Angle::degrees(dice.pick(&[240.0, 1e6])));
    let turret =
        Turret::yaw_pitch(Axes::GODOT, joint, joint).with_muzzle(dice.maybe(0.5, |_| Vec3::NEG_Z));
    let priorities = [
        Priority::SoonestHit,
        Priority::SoonestHit,
        Priority::Nearest,
        Priority::First,
        Priority::Weakest,
    ];
    let sentry = sentry
        .with_turret(turret.with_base(Base::at(place(dice, field))))
        .with_priority(dice.pick(&priorities))
        .with_damage(dice.pick(&[0.0, 10.0, 10.0]))
        .with_reload(dice.pick(&[0.1, 0.6]));
    match dice.chance(0.8) {
        true => sentry.with_range(dice.pick(&[6.0, 15.0])),
        false => sentry,
    }
}

/// Across x = 330, with gaps in it.
fn wall(ray: Ray<Vec3>) -> Option<f32> {
    let distance = (330.0 - ray.origin.x) / ray.direction.x;
    Some(distance).filter(|&it| (ray.origin + ray.direction * it).z.rem_euclid(8.0) < 5.0)
}

fn is_wanted(target: &Watched<'_, Vec3>) -> bool {
    !target.id().is_multiple_of(7)
}

impl Battle {
    fn new(seed: u64, field: Vec3) -> Self {
        let dice = &mut Dice::new(seed);
        Self {
            sentries: (0..70).map(|_| sentry(dice, field)).collect(),
            enemies: (0..200).map(|id| unit(dice, id, field)).collect(),
            friends: (0..100).map(|id| unit(dice, id, field)).collect(),
            shots: vec![],
            has_wall: seed.is_multiple_of(2),
        }
    }

    /// The dead leave the list, so that the others' indices shift.
    fn advance(&mut self) {
        for it in self.enemies.iter_mut().chain(&mut self.friends) {
            it.velocity += it.pull * DT;
            it.position += it.velocity * DT;
        }
        for (frames, id) in &mut self.shots {
            let hit = self
                .enemies
                .iter_mut()
                .find(|it| *frames == 0 && it.watcher.id() == *id);
            hit.into_iter().for_each(|it| it.health -= 10.0);
            *frames = frames.wrapping_sub(1);
        }
        self.enemies.retain(|it| it.health > 0.0);
    }

    fn play(&mut self, way: Way) -> Vec<Orders<Vec3>> {
        self.advance();
        let targets = self.enemies.iter_mut().map(|it| {
            let sighting = Sighting::at(it.position)
                .with_radius(it.radius)
                .with_health(it.health);
            it.watcher.observe(sighting, DT).unwrap()
        });
        let targets: Vec<_> = targets.collect();
        let ally = |it: &Unit| {
            let motion = Target::at(it.position).with_velocity(it.velocity);
            Ally::sphere(
                if it.pull == Vec3::ZERO {
                    motion
                } else {
                    motion.with_acceleration(it.pull)
                },
                it.radius,
            )
        };
        let allies: Vec<_> = self.friends.iter().map(ally).collect();
        let mut room = vec![IndexSlot::default(); targets.len() + allies.len()];
        let index =
            SpatialIndex::new(&Scene::new(&targets).with_allies(&allies), &mut room).unwrap();
        let has_wall = self.has_wall;
        let furnished = |scene| {
            let scene = Scene::with_allies(scene, &allies).with_filter(&is_wanted);
            let scene = if has_wall {
                scene.with_terrain(&wall)
            } else {
                scene
            };
            if matches!(way, Way::Plain) {
                scene
            } else {
                scene.with_index(&index)
            }
        };
        let scene = furnished(Scene::new(&targets));
        let mut all = vec![];
        match way {
            Way::Plain | Way::Indexed => all.extend(
                self.sentries
                    .iter_mut()
                    .map(|it| it.update(&scene, DT).unwrap()),
            ),
            Way::Batch => Sentry::update_batch(&mut self.sentries, &scene, DT, |_, it| {
                all.push(*it.unwrap())
            }),
            Way::Threads(each) => {
                let seen: Vec<_> = targets.iter().map(Watched::seen).collect();
                let run = |part: &mut [Sentry<Vec3>]| {
                    let (scene, mut all) = (furnished(Scene::for_threads(&seen)), vec![]);
                    Sentry::update_batch(part, &scene, DT, |_, it| all.push(*it.unwrap()));
                    all
                };
                all = self.sentries.par_chunks_mut(each).flat_map(run).collect();
                for (sentry, orders) in self.sentries.iter_mut().zip(&mut all) {
                    if orders.hold == Some(Hold::Deferred) {
                        *orders = sentry.update(&scene, DT).unwrap();
                    }
                }
            }
        }
        let shots = all.iter().flat_map(Orders::shots);
        self.shots
            .extend(shots.map(|it| ((it.time / DT) as u32, it.target)));
        all
    }
}

#[test]
fn an_index_a_batch_and_threads_give_the_bits_of_a_plain_loop() {
    let fields = [
        vec3(120.0, 2.0, 120.0),
        vec3(900.0, 0.0, 8.0),
        vec3(50.0, 50.0, 50.0),
        vec3(3.0, 150.0, 150.0),
    ];
    for (seed, field) in (0..).zip(fields) {
        let mut plain = Battle::new(seed, field);
        let mut others = [Way::Indexed, Way::Batch, Way::Threads(1), Way::Threads(33)]
            .map(|it| (it, plain.clone()));
        for frame in 0..100 {
            let orders = plain.play(Way::Plain);
            for (way, battle) in &mut others {
                for (index, (own, wanted)) in battle.play(*way).iter().zip(&orders).enumerate() {
                    assert_eq!(
                        own, wanted,
                        "{way:?} in {field}, frame {frame}, sentry {index}"
                    );
                }
                assert!(battle.sentries == plain.sentries, "{way:?}, frame {frame}");
                assert!(
                    (battle.enemies.iter().zip(&plain.enemies))
                        .all(|(a, b)| a.watcher == b.watcher)
                );
            }
        }
        assert!(plain.shots.len() > 100 && plain.enemies.len() < 170);
    }
}
