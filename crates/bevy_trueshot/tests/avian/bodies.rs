//! Drivers and facings on Avian's rigid bodies.

use crate::{FRAME, app_with_runner, pushing};
use avian3d::prelude::*;
use bevy::prelude::*;
use bevy_trueshot::trueshot::{Angle, Axis, Chassis, Gun, Joint, Vehicle};
use bevy_trueshot::*;

fn body(at: Vec3) -> impl Bundle {
    (
        RigidBody::Dynamic,
        Collider::cuboid(1.0, 0.5, 2.0),
        Transform::from_translation(at),
        Driven::default(),
    )
}

fn play(app: &mut App, seconds: f32, mut each: impl FnMut(&mut World)) {
    for _ in 0..(seconds / FRAME) as u32 {
        app.update();
        each(app.world_mut());
    }
}

fn place(world: &World, entity: Entity) -> Transform {
    *world.get(entity).unwrap()
}

#[test]
fn the_manual_has_this_way_to_push() {
    assert!(include_str!("../../../../docs/bevy.md").contains(include_str!("pushing.rs")));
}

#[test]
fn a_drone_flies_its_route_against_gravity_and_parks_with_a_heading() {
    let (mut app, _) = app_with_runner(Vec3::ZERO);
    pushing::plugin(&mut app);
    let (end, drone) = (
        vec3(20.0, 8.0, 10.0),
        Vehicle::new(Vec3::ZERO, Vec3::NEG_Z, 10.0, 2.0).with_chassis(Chassis::Hover),
    );
    let drone = app
        .world_mut()
        .spawn((
            body(Vec3::ZERO),
            Driver::new(drone, Model::Mesh),
            Route(vec![Vec3::X * 20.0, end]),
            FinalHeading(Vec3::NEG_X),
        ))
        .id();
    play(&mut app, 9.0, |_| {});
    let at = place(app.world(), drone);
    assert!(
        at.translation.distance(end) < 0.2 && at.forward().x < -0.99 && at.up().y > 0.99,
        "{at:?}"
    );
    assert!(app.world().get::<Driver>(drone).unwrap().has_arrived());
}

#[test]
fn a_hull_turns_so_that_its_fixed_gun_hits() {
    let (mut app, runner) = app_with_runner(Vec3::X * 6.0);
    pushing::plugin(&mut app);
    let facing =
        Facing::new(Angle::degrees(200.0), Model::Mesh).with_acceleration(Angle::degrees(300.0));
    let hull = app
        .world_mut()
        .spawn((body(Vec3::X * 30.0), GravityScale(0.0), facing))
        .id();
    let (fixed, gun) = (
        Joint::new(Angle::ZERO),
        trueshot::Sentry::new(Gun::new(60.0)).with_reload(0.25),
    );
    app.world_mut()
        .entity_mut(runner)
        .insert(Hitbox::sphere(0.5));
    app.world_mut().spawn((
        Mount::yaw_pitch(fixed, fixed),
        Sentry(gun),
        Transform::from_xyz(0.0, 0.0, -1.5),
        ChildOf(hull),
    ));
    let (mut hits, mut cursor) = (0, bevy::ecs::message::MessageCursor::<ShotFired>::default());
    play(&mut app, 4.0, |world| {
        for ShotFired { shot, .. } in cursor.read(world.resource()) {
            let gap = world.get::<Position>(runner).unwrap().0 - shot.origin;
            assert!(
                gap.reject_from(Vec3::X * 6.0 - shot.velocity).length() < 0.5
                    && shot.direction.distance(*place(world, hull).forward()) < 0.02
            );
            hits += 1;
        }
    });
    assert!(hits >= 10, "{hits}");
}

#[test]
fn drivers_in_traffic_pass_each_other_and_one_keeps_up_with_a_leader() {
    let (mut app, runner) = app_with_runner(Vec3::X * 3.0);
    let car = |at: Vec3| {
        Driver::new(
            Vehicle::new(at, -at, 8.0, 3.0)
                .with_acceleration(8.0)
                .with_clearance(1.0)
                .with_ignored_axis(Axis::Y),
            Model::Mesh,
        )
    };
    let cars = [Vec3::X * 15.0, Vec3::X * -15.0].map(|at| {
        app.world_mut()
            .spawn((car(at), Route(vec![-at]), InTraffic))
            .id()
    });
    app.world_mut().spawn((
        Neighbour {
            radius: 1.0,
            ..default()
        },
        Transform::default(),
    ));
    let tail = app
        .world_mut()
        .spawn((
            car(vec3(-9.0, 2.0, -30.0)),
            Following { gap: 4.0 },
            AimAt(runner),
        ))
        .id();
    play(&mut app, 9.0, |world| {
        let [a, b] = cars.map(|it| place(world, it).translation);
        assert!(a.distance(b).min(a.length()).min(b.length()) > 2.0);
    });
    let [first, tail, runner] =
        [cars[0], tail, runner].map(|it| place(app.world(), it).translation);
    assert!(
        first == Vec3::X * -15.0 && (tail.distance(runner) - 4.0).abs() < 0.4,
        "{first} {tail} {runner}"
    );
}
