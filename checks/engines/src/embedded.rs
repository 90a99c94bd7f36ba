//! The engines that link into this program, each with its default settings.

use crate::{DT, Fallible, Frames, GRAVITY, Launch, MUZZLE, TICKS};
use glam::vec3;

pub fn rapier_2d(launches: &[Launch]) -> Fallible<Frames> {
    use rapier2d::prelude::*;
    let flat = |vector: glam::Vec3| Vector::new(vector.x, vector.y);
    let mut world = PhysicsWorld {
        gravity: flat(GRAVITY),
        ..PhysicsWorld::new()
    };
    world.integration_parameters.dt = DT;
    let mut add = |launch: &Launch| {
        let body = RigidBodyBuilder::dynamic()
            .translation(flat(MUZZLE))
            .linvel(flat(launch.velocity));
        world.insert_body(body.linear_damping(launch.damping).additional_mass(1.0))
    };
    let bodies: Vec<_> = launches.iter().map(&mut add).collect();
    let tick = |_| {
        world.step();
        bodies
            .iter()
            .map(|&body| world.bodies[body].translation())
            .map(|at| vec3(at.x, at.y, 0.0))
            .collect()
    };
    Ok((0..TICKS).map(tick).collect())
}

pub fn rapier_3d(launches: &[Launch]) -> Fallible<Frames> {
    use rapier3d::prelude::*;
    let theirs = |vector: glam::Vec3| Vector::from_array(vector.into());
    let mut world = PhysicsWorld {
        gravity: theirs(GRAVITY),
        ..PhysicsWorld::new()
    };
    world.integration_parameters.dt = DT;
    let mut add = |launch: &Launch| {
        let body = RigidBodyBuilder::dynamic()
            .translation(theirs(MUZZLE))
            .linvel(theirs(launch.velocity));
        world.insert_body(body.linear_damping(launch.damping).additional_mass(1.0))
    };
    let bodies: Vec<_> = launches.iter().map(&mut add).collect();
    let tick = |_| {
        for (&body, launch) in bodies.iter().zip(launches) {
            let Some(air) = launch.air else { continue };
            let body = &mut world.bodies[body];
            let shell = trueshot::Projectile::new(
                body.translation().to_array().into(),
                body.linvel().to_array().into(),
                launch.velocity,
                0.0,
            );
            let force = trueshot::Gun::new(0.0).with_air(air).force(&shell, 1.0);
            body.reset_forces(true);
            body.add_force(theirs(force.expect("the numbers are finite")), true);
        }
        world.step();
        bodies
            .iter()
            .map(|&body| world.bodies[body].translation().to_array().into())
            .collect()
    };
    Ok((0..TICKS).map(tick).collect())
}

pub fn avian(launches: &[Launch]) -> Fallible<Frames> {
    use avian3d::prelude::*;
    use bevy::prelude::{App, Fixed, MinimalPlugins, Time, Transform, TransformPlugin};
    let tick = std::time::Duration::from_secs_f32(DT);
    let mut app = App::new();
    app.add_plugins((MinimalPlugins, TransformPlugin, PhysicsPlugins::default()))
        .insert_resource(Gravity(GRAVITY.to_array().into()))
        .insert_resource(Time::<Fixed>::from_duration(tick))
        .insert_resource(bevy::time::TimeUpdateStrategy::ManualDuration(tick));
    app.finish();
    // The first update only starts the clock.
    app.update();
    let mut add = |launch: &Launch| {
        let place = Transform::from_translation(MUZZLE.to_array().into());
        let motion = (
            LinearVelocity(launch.velocity.to_array().into()),
            LinearDamping(launch.damping),
        );
        app.world_mut()
            .spawn((
                RigidBody::Dynamic,
                MassPropertiesBundle::from_shape(&Collider::sphere(0.1), 1.0),
                place,
                motion,
            ))
            .id()
    };
    let bodies: Vec<_> = launches.iter().map(&mut add).collect();
    let tick = |_| {
        app.update();
        let position = |&body| {
            Ok(app
                .world()
                .get::<Position>(body)
                .ok_or("a body is gone")?
                .0
                .to_array()
                .into())
        };
        bodies.iter().map(position).collect()
    };
    (0..TICKS).map(tick).collect()
}

pub fn box2d_v3(launches: &[Launch]) -> Fallible<Frames> {
    use boxdd::{
        BodyBuilder, BodyType, Foundation, Position, ShapeDef, Vec2, WorldBuilder, shapes,
    };
    let foundation = Foundation::initialize_default()?;
    let settings =
        WorldBuilder::from(foundation.world_def()).gravity(Vec2::new(GRAVITY.x, GRAVITY.y));
    let mut world = foundation.create_world(settings.build()?)?;
    let mut bodies = Vec::new();
    for launch in launches {
        let body = BodyBuilder::from(foundation.body_def())
            .body_type(BodyType::Dynamic)
            .position(Position::new(MUZZLE.x, MUZZLE.y))
            .linear_velocity(Vec2::new(launch.velocity.x, launch.velocity.y))
            .linear_damping(launch.damping);
        let body = world.create_body(body.build()?)?;
        let ghost = ShapeDef::builder().density(1.0).filter(boxdd::Filter {
            mask_bits: 0,
            ..Default::default()
        });
        world
            .body(body)?
            .create_polygon(&ghost.build()?, &shapes::box_polygon(0.1, 0.1)?)?;
        bodies.push(body);
    }
    let tick = |_| {
        drop(world.step(DT, 4)?);
        bodies
            .iter()
            .map(|&body| {
                Ok(world
                    .body(body)?
                    .position()
                    .map(|at| vec3(at.x, at.y, 0.0))?)
            })
            .collect()
    };
    (0..TICKS).map(tick).collect()
}
