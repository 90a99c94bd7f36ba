//! The suite of scenarios, in which Avian flies the shells and its colliders count the hits.

use crate::setup::Level;
use avian3d::prelude::*;
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy_trueshot::trueshot::Physics;
use bevy_trueshot::*;
use std::time::Duration;
use trueshot_scenarios::{
    AFTERWARD, Body, Outcome, RATE, Scenario, Tower, Weapon, name_of, play_all,
};

const SHELL: f32 = 0.02;

#[derive(Component)]
struct Script(Body);

#[derive(Component)]
struct InUpdate;

#[derive(Component)]
struct Index(usize);

#[derive(Component)]
struct Post(Tower);

#[derive(Component)]
struct Shell {
    damage: f32,
    /// Its radius, and when it bursts.
    splash: Option<(f32, f32)>,
}

#[derive(Resource, Default)]
struct Score(Outcome);

fn flat(point: [f32; 2]) -> Vec3 {
    Vec2::from(point).extend(0.0)
}

fn follow_scripts<F: bevy::ecs::query::QueryFilter>(
    time: Res<Time>,
    mut bodies: Query<(&Script, &mut Transform, Option<&mut PathAhead>), F>,
) {
    for (Script(body), mut transform, path) in &mut bodies {
        transform.translation = flat(body.position(time.elapsed_secs()));
        if let Some(mut path) = path {
            path.0 = body.path_ahead(time.elapsed_secs()).map(flat).collect();
        }
    }
}

fn spawn_body(world: &mut World, body: &Body, is_in_update: bool) -> Entity {
    let mut entity = world.spawn((
        Script(body.clone()),
        RigidBody::Kinematic,
        Transform::from_translation(flat(body.position(0.0))),
    ));
    if !body.is_hull {
        let shape = Collider::capsule(body.radius, 2.0 * body.half_height);
        entity.insert(Collider::compound(vec![(
            flat(body.offset),
            Quat::IDENTITY,
            shape,
        )]));
    }
    if is_in_update || body.frames_a_second.is_some() {
        entity.insert(InUpdate);
    }
    if body.shares_path {
        entity.insert(PathAhead::default());
    }
    if let Some(velocity) = body.claims.map(flat) {
        entity.insert(TargetMotion {
            velocity,
            ..default()
        });
    }
    if let Some(health) = body.health {
        entity.insert(Threat {
            health,
            ..default()
        });
    }
    entity.id()
}

fn build(world: &mut World, scenario: &Scenario, is_in_update: bool) {
    for &[left, bottom, right, top] in &scenario.walls {
        let middle = Transform::from_xyz((left + right) / 2.0, (bottom + top) / 2.0, 0.0);
        world.spawn((
            RigidBody::Static,
            Collider::cuboid(right - left, top - bottom, 10.0),
            middle,
        ));
    }
    for (index, body) in scenario.targets.iter().enumerate() {
        let hitbox = trueshot::Hitbox::capsule(Vec3::Y * body.half_height, body.radius);
        let target = spawn_body(world, body, is_in_update);
        world
            .entity_mut(target)
            .insert((Hitbox(hitbox.with_offset(flat(body.offset))), Index(index)));
    }
    for body in &scenario.allies {
        let (radius, half_length) = (body.radius, Vec3::Y * body.half_height);
        let ally = spawn_body(world, body, is_in_update);
        world.entity_mut(ally).insert(Ally {
            radius,
            half_length,
        });
    }
    for tower in &scenario.sentries {
        let physics = Physics::avian(1.0 / RATE as f32);
        let sentry =
            tower.sentry(|gun| gun.with_gravity(flat(tower.gravity)).with_physics(physics));
        world.insert_resource(Gravity(flat(tower.gravity)));
        world.spawn((
            Mount::swivel(tower.joint(), Vec2::X).with_muzzle(Vec3::X * tower.barrel),
            Sentry(sentry.with_shot_radius(SHELL)),
            Post(tower.clone()),
            Transform::from_translation(flat(tower.at)),
        ));
    }
}

fn fire(
    mut commands: Commands,
    (time, space): (Res<Time>, SpatialQuery),
    mut fired: MessageReader<ShotFired>,
    (posts, indices): (Query<(&Post, Option<&Sight>)>, Query<&Index>),
    mut score: ResMut<Score>,
) {
    let (outcome, now) = (&mut score.0, time.elapsed_secs());
    outcome.holds.extend(
        posts
            .iter()
            .filter_map(|(_, sight)| name_of(sight?.hold()?)),
    );
    for &ShotFired {
        turret,
        target,
        shot,
        ..
    } in fired.read()
    {
        let Post(tower) = posts.get(turret).unwrap().0;
        outcome.shots += 1;
        outcome
            .first_shot
            .get_or_insert((now, indices.get(target).unwrap().0));
        if tower.weapon == Weapon::Beam {
            let hit = space.cast_ray(
                shot.origin,
                Dir3::new(shot.direction).unwrap(),
                1e3,
                true,
                &default(),
            );
            outcome.hits += u32::from(hit.is_some_and(|hit| hit.entity == target));
            continue;
        }
        let mut shell = commands.spawn((
            Shell {
                damage: tower.damage,
                splash: (tower.splash > 0.0).then_some((tower.splash, now + shot.time)),
            },
            Transform::from_translation(shot.origin),
        ));
        // By default, Avian also reports what a shell only passes near.
        let touches = (
            Collider::sphere(SHELL),
            Sensor,
            SpeculativeMargin::ZERO,
            CollidingEntities::default(),
        );
        match shot.missile() {
            Some(missile) => shell.insert((
                Homing::launched(missile, Model::Sprite(Vec2::X)),
                AimAt(target),
                RigidBody::Kinematic,
            )),
            None => shell.insert((RigidBody::Dynamic, LinearVelocity(shot.velocity), Mass(1.0))),
        };
        shell.insert_if(touches, || tower.splash == 0.0);
    }
}

type Struck<'a> = (Has<Index>, Has<Ally>, Option<&'a mut Threat>);

/// Each shell ends at the first collider that it meets on its way through the coming tick.
fn strike(
    mut commands: Commands,
    (time, space): (Res<Time>, SpatialQuery),
    shells: Query<(
        Entity,
        &Shell,
        &Transform,
        &LinearVelocity,
        Option<&CollidingEntities>,
    )>,
    mut bodies: Query<Struck, Without<Shell>>,
    places: Query<&Transform, With<Index>>,
    mut score: ResMut<Score>,
) {
    for (entity, shell, place, velocity, touching) in &shells {
        if let Some((radius, at)) = shell.splash {
            if time.elapsed_secs() >= at {
                let is_caught =
                    |it: &&Transform| it.translation.distance(place.translation) <= radius;
                score.0.hits += places.iter().filter(is_caught).count() as u32;
                commands.entity(entity).despawn();
            }
            continue;
        }
        let is_body = |it| bodies.contains(it);
        let ahead = Dir3::new_and_length(velocity.0 * time.delta_secs())
            .ok()
            .and_then(|(way, length)| {
                space.cast_ray_predicate(place.translation, way, length, true, &default(), &is_body)
            });
        let touched = touching.and_then(|all| all.iter().copied().find(|&it| is_body(it)));
        let Some(other) = touched.or(ahead.map(|hit| hit.entity)) else {
            continue;
        };
        match bodies.get_mut(other).unwrap() {
            (true, _, threat) => {
                score.0.hits += 1;
                threat
                    .into_iter()
                    .for_each(|mut it| it.health -= shell.damage);
            }
            (_, true, _) => score.0.allies_struck += 1,
            _ => score.0.walls_struck += 1,
        }
        commands.entity(entity).despawn();
    }
}

fn bury(mut commands: Commands, threats: Query<(Entity, &Threat)>) {
    for (entity, _) in threats.iter().filter(|it| it.1.health <= 0.0) {
        commands.entity(entity).despawn();
    }
}

fn play(scenario: &Scenario, is_in_update: bool) -> Outcome {
    let frames = scenario
        .targets
        .iter()
        .find_map(|it| it.frames_a_second)
        .unwrap_or(144.0);
    let mut app = App::new();
    app.add_plugins((MinimalPlugins, TransformPlugin, PhysicsPlugins::default()))
        .add_plugins(TrueshotPlugin::default().with_walls::<Level>())
        .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs_f32(
            1.0 / frames,
        )))
        .init_resource::<Score>()
        .add_systems(Update, follow_scripts::<With<InUpdate>>)
        .add_systems(
            FixedUpdate,
            follow_scripts::<Without<InUpdate>>.before(TrueshotSystems::Sense),
        )
        .add_systems(
            FixedUpdate,
            (fire, strike, bury).chain().after(TrueshotSystems::Move),
        );
    app.finish();
    build(app.world_mut(), scenario, is_in_update);
    (0..=(scenario.seconds * frames) as u32).for_each(|_| app.update());
    let world = app.world_mut();
    let posts: Vec<_> = world
        .query_filtered::<Entity, With<Post>>()
        .iter(world)
        .collect();
    posts.into_iter().for_each(|post| _ = world.despawn(post));
    let mut shells = world.query::<&Shell>();
    for _ in 0..(AFTERWARD * frames) as u32 {
        if shells.iter(app.world()).next().is_some() {
            app.update();
        }
    }
    app.world_mut().remove_resource::<Score>().unwrap().0
}

#[test]
fn every_scenario_holds() {
    play_all(|scenario| play(scenario, false));
}

#[test]
fn every_scenario_holds_with_all_that_moves_in_update() {
    play_all(|scenario| play(scenario, true));
}
