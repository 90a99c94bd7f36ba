//! A big battle gives the same shots on Bevy's threads as on one.

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;
use bevy_math::{Vec3, vec3};
use bevy_tasks::{ComputeTaskPool, TaskPoolBuilder};
use bevy_time::{Time, TimePlugin, TimeUpdateStrategy};
use bevy_transform::prelude::*;
use bevy_trueshot::trueshot::{Angle, Gun, Joint, Ray};
use bevy_trueshot::*;
use std::collections::HashSet;
use std::sync::Mutex;
use std::thread::{self, ThreadId};
use std::time::Duration;

/// A wall along x = 100, which notes the threads that ask about it.
#[derive(Resource)]
struct Wall {
    is_shared: bool,
    askers: Mutex<HashSet<ThreadId>>,
}

#[derive(SystemParam)]
struct Level<'w>(Res<'w, Wall>);

impl Wall {
    fn distance(&self, ray: Ray<Vec3>) -> Option<f32> {
        self.askers.lock().unwrap().insert(thread::current().id());
        Some((100.0 - ray.origin.x) / ray.direction.x).filter(|it| (0.0..=ray.length).contains(it))
    }
}

impl Walls for Level<'_> {
    fn cast(&mut self, ray: Ray<Vec3>, _: Entity, _: Option<Entity>) -> Option<f32> {
        self.0.distance(ray)
    }

    fn shared(&self) -> Option<impl Fn(Ray<Vec3>, Entity, Option<Entity>) -> Option<f32> + Sync> {
        self.0.is_shared.then_some(|ray, _, _| self.0.distance(ray))
    }
}

#[derive(Component)]
struct Walks(Vec3);

fn walk(time: Res<Time>, mut walkers: Query<(&Walks, &mut Transform)>) {
    for (walks, mut transform) in &mut walkers {
        transform.translation += walks.0 * time.delta_secs();
    }
}

/// Gives each shot, and how many threads cast rays.
fn battle(is_shared: bool) -> (Vec<String>, usize) {
    let mut app = App::new();
    let plugin = TrueshotPlugin::new(Update).with_walls::<Level>();
    app.add_plugins((TimePlugin, TransformPlugin, plugin))
        .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(
            20,
        )))
        .insert_resource(Wall {
            is_shared,
            askers: Mutex::default(),
        })
        .add_systems(Update, walk.before(TrueshotSystems::Sense));
    let joint = Joint::new(Angle::degrees(360.0));
    let sentry = trueshot::Sentry::new(Gun::new(30.0))
        .with_range(15.0)
        .with_reload(0.3)
        .with_damage(10.0);
    for i in 0..500 {
        let (world, n) = (app.world_mut(), i as f32);
        let place = |shift: f32| {
            Transform::from_xyz(
                (n * 123.607 + shift * 7.0) % 200.0,
                0.0,
                (n * 0.35 + shift * 31.0) % 175.0,
            )
        };
        let walks = |shift: f32| Walks(3.0 * vec3((n + shift).cos(), 0.0, (n + shift).sin()));
        let threat = Threat {
            health: 20.0,
            ..Default::default()
        };
        let ally = Ally {
            radius: 0.5,
            half_length: Vec3::ZERO,
        };
        world.spawn((
            Mount::yaw_pitch(joint, joint),
            Sentry(sentry),
            Team(1),
            place(0.0),
        ));
        world.spawn((Hitbox::sphere(0.5), threat, Team(2), place(1.0), walks(1.0)));
        world.spawn((ally, Team(1), place(2.0), walks(2.0)));
    }
    let mut shots = vec![];
    for frame in 0..50 {
        app.update();
        let mut fired = app.world_mut().resource_mut::<Messages<ShotFired>>();
        shots.extend(fired.drain().map(|it| format!("{frame} {it:?}")));
    }
    let askers = app.world().resource::<Wall>().askers.lock().unwrap().len();
    (shots, askers)
}

#[test]
fn a_battle_has_the_same_shots_on_many_threads_as_on_one() {
    ComputeTaskPool::get_or_init(|| TaskPoolBuilder::new().num_threads(3).build());
    let [(alone, _), (together, threads)] = [false, true].map(battle);
    assert!(
        alone.len() > 500 && threads > 1,
        "{} on {threads}",
        alone.len()
    );
    assert!(alone == together);
}
