use avian3d::prelude::*;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_trueshot::trueshot::{Angle, Gun, Joint, Physics, Ray};
use bevy_trueshot::*;

pub fn plugin(app: &mut App) {
    // Avian steps after FixedUpdate, so a shell flies in the tick in which it was aimed.
    app.add_plugins((
        PhysicsPlugins::default(),
        TrueshotPlugin::default().with_walls::<Level>(),
    ))
    .add_systems(FixedUpdate, fire.after(TrueshotSystems::Turn));
}

pub fn tower() -> impl Bundle {
    let joint = Joint::new(Angle::degrees(180.0));
    let gun = Gun::new(40.0)
        .with_gravity(Gravity::default().0)
        .with_physics(Physics::avian(1.0 / 64.0)); // Bevy's fixed tick
    (
        Mount::yaw_pitch(joint, joint),
        Sentry(trueshot::Sentry::new(gun).with_shot_radius(0.1)),
        TransformInterpolation, // it is drawn smoothly between ticks
    )
}

fn fire(mut commands: Commands, mut fired: MessageReader<ShotFired>) {
    for ShotFired { shot, .. } in fired.read() {
        commands.spawn((
            RigidBody::Dynamic,
            Collider::sphere(0.1),
            Transform::from_translation(shot.origin),
            LinearVelocity(shot.velocity),
            TransformInterpolation,
        ));
    }
}

/// Every solid, static body is a wall, but the one that asks and its target.
#[derive(SystemParam)]
pub struct Level<'w, 's> {
    space: SpatialQuery<'w, 's>,
    solids: Query<'w, 's, &'static ColliderOf, Without<Sensor>>,
    bodies: Query<'w, 's, &'static RigidBody>,
}

impl Walls for Level<'_, '_> {
    fn cast(&mut self, ray: Ray<Vec3>, asker: Entity, target: Option<Entity>) -> Option<f32> {
        self.distance(ray, asker, target)
    }

    // With this, sentries run on all of Bevy's threads.
    fn shared(&self) -> Option<impl Fn(Ray<Vec3>, Entity, Option<Entity>) -> Option<f32> + Sync> {
        Some(|ray, asker, target| self.distance(ray, asker, target))
    }
}

impl Level<'_, '_> {
    fn distance(&self, ray: Ray<Vec3>, asker: Entity, target: Option<Entity>) -> Option<f32> {
        let is_wall = |collider| {
            self.solids.get(collider).is_ok_and(|&ColliderOf { body }| {
                let is_static = self.bodies.get(body).is_ok_and(RigidBody::is_static);
                is_static && body != asker && Some(body) != target
            })
        };
        let (direction, all) = (Dir3::new(ray.direction).ok()?, &default());
        let hit =
            (self.space).cast_ray_predicate(ray.origin, direction, ray.length, true, all, &is_wall);
        Some(hit?.distance)
    }
}
