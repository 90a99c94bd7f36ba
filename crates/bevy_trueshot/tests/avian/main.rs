//! The manual's setup, in an app with Avian whose frames are shorter than its ticks.

mod bodies;
mod pushing;
mod scenarios;
mod setup;

use avian3d::prelude::*;
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy_trueshot::trueshot::{Angle, Launcher};
use bevy_trueshot::{AimAt, Hitbox, Homing, MissileHit, Model, Sentry};
use std::time::Duration;

const FRAME: f32 = 1.0 / 144.0;

/// It is a point, so that nothing bounces off it.
fn app_with_runner(velocity: Vec3) -> (App, Entity) {
    let mut app = App::new();
    let frame = TimeUpdateStrategy::ManualDuration(Duration::from_secs_f32(FRAME));
    app.add_plugins((MinimalPlugins, TransformPlugin, setup::plugin))
        .insert_resource(frame);
    app.finish();
    let runner = (
        RigidBody::Kinematic,
        Transform::from_xyz(-10.0, 2.0, -40.0),
        LinearVelocity(velocity),
        Hitbox::sphere(0.02),
        TransformInterpolation,
    );
    let runner = app.world_mut().spawn(runner).id();
    (app, runner)
}

fn add_wall(app: &mut App) {
    let block = (RigidBody::Static, Collider::cuboid(16.0, 16.0, 2.0));
    let place = Transform::from_xyz(-5.0, 0.0, -20.0);
    app.world_mut().spawn((block, place));
}

fn drawn(app: &App, entity: Entity) -> Vec3 {
    let place = app.world().get::<GlobalTransform>(entity).unwrap();
    place.translation()
}

/// How near the first shell is drawn to the runner, and how high it goes.
fn first_shell(app: &mut App, runner: Entity, seconds: f32) -> (f32, f32) {
    let (mut first, mut last_gap) = (None, None);
    let (mut nearest, mut highest) = (f32::MAX, 0.0_f32);
    for _ in 0..(seconds / FRAME) as u32 {
        app.update();
        let mut bodies = app.world_mut().query::<(Entity, &RigidBody)>();
        let mut bodies = bodies.iter(app.world());
        first = first.or(bodies.find(|it| it.1.is_dynamic()).map(|it| it.0));
        let Some(shell) = first else { continue };
        let gap = drawn(app, shell) - drawn(app, runner);
        let from: Vec3 = last_gap.replace(gap).unwrap_or(gap);
        let share = -from.dot(gap - from) / from.distance_squared(gap).max(1e-9);
        nearest = nearest.min(from.lerp(gap, share.clamp(0.0, 1.0)).length());
        highest = highest.max(drawn(app, shell).y);
    }
    (nearest, highest)
}

#[test]
fn the_manual_has_this_setup() {
    assert!(include_str!("../../../../docs/bevy.md").contains(include_str!("setup.rs")));
}

/// In a tick, this runner goes further than the hit radius.
#[test]
fn a_shell_hits_a_runner() {
    let (mut app, runner) = app_with_runner(Vec3::X * 25.0);
    app.world_mut().spawn(setup::tower());
    let (nearest, _) = first_shell(&mut app, runner, 3.0);
    assert!(nearest < 0.02, "{nearest}");
}

#[test]
fn a_shell_goes_over_a_wall_only_if_it_is_asked_to() {
    let (mut app, runner) = app_with_runner(Vec3::ZERO);
    add_wall(&mut app);
    let tower = app.world_mut().spawn(setup::tower()).id();
    assert_eq!(first_shell(&mut app, runner, 1.0).0, f32::MAX);
    let mut sentry = app.world_mut().get_mut::<Sentry>(tower).unwrap();
    let gun = sentry.0.gun_mut().unwrap();
    *gun = gun.with_other_arcs();
    let (nearest, highest) = first_shell(&mut app, runner, 9.5);
    assert!(nearest < 0.2 && highest > 8.0, "{nearest} {highest}");
}

#[test]
fn a_missile_is_drawn_smoothly_round_a_wall_and_onto_its_target() {
    let (mut app, runner) = app_with_runner(Vec3::Y * 10.0);
    add_wall(&mut app);
    let start = vec3(1.0, -3.0, 0.0);
    let launcher = Launcher::new(20.0, Angle::degrees(240.0), 0.5).with_clearance(0.3);
    let homing = Homing::new(launcher, start, Vec3::NEG_Z, Model::Mesh);
    let parts = (homing, AimAt(runner), TransformInterpolation);
    let missile = app.world_mut().spawn(parts).id();
    let mut last = start;
    let hit = (0..900).find_map(|_| {
        app.update();
        let place = drawn(&app, missile);
        assert!(place.distance(last) < 20.1 * FRAME, "{last} to {place}");
        assert!(
            (place - vec3(-5.0, 0.0, -20.0))
                .abs()
                .cmpgt(vec3(8.0, 8.0, 1.0))
                .any()
        );
        last = place;
        let mut hits = app.world_mut().resource_mut::<Messages<MissileHit>>();
        hits.drain().next()
    });
    // The hit was within the tick that has just been simulated.
    let end = app.world().get::<Position>(runner).unwrap().0;
    let gap = |ticks_ago: f32| {
        hit.unwrap()
            .position
            .distance(end - Vec3::Y * 10.0 * ticks_ago / 64.0)
    };
    assert!((0..=20).any(|part| (gap(part as f32 / 20.0) - 0.5).abs() < 0.01));
}
