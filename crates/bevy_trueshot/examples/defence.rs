//! A turret launches a missile at a patrolling drone, with no window:
//! `cargo run -p bevy_trueshot --example defence`.

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use bevy_math::{Vec3, vec3};
use bevy_time::{TimePlugin, TimeUpdateStrategy};
use bevy_trueshot::trueshot::{Angle, Joint, Launcher, RouteEnd, Vehicle};
use bevy_trueshot::*;
use std::time::Duration;

fn main() -> AppExit {
    App::new()
        .add_plugins((
            bevy_app::ScheduleRunnerPlugin::default(),
            TimePlugin,
            TrueshotPlugin::default(),
        ))
        .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(
            16,
        )))
        .add_systems(Startup, spawn)
        .add_systems(FixedUpdate, (launch, finish).after(TrueshotSystems::Move))
        .run()
}

fn spawn(mut commands: Commands) {
    let route = vec![vec3(40.0, 20.0, -60.0), vec3(-40.0, 25.0, -60.0)];
    let vehicle = Vehicle::new(route[1], Vec3::X, 12.0, 8.0).with_route_end(RouteEnd::Loop);
    commands.spawn((
        Driver::new(vehicle, Model::Mesh),
        Route(route),
        Hitbox::sphere(1.0),
    ));
    let joint = Joint::new(Angle::degrees(60.0));
    let launcher = Launcher::new(40.0, Angle::degrees(120.0), 1.0);
    let sentry = trueshot::Sentry::missiles(launcher).with_reload(5.0);
    commands.spawn((Mount::yaw_pitch(joint, joint), Sentry(sentry)));
}

fn launch(mut commands: Commands, mut fired: MessageReader<ShotFired>) {
    for ShotFired { target, shot, .. } in fired.read() {
        if let Some(missile) = shot.missile() {
            commands.spawn((Homing::launched(missile, Model::Mesh), AimAt(*target)));
        }
    }
}

fn finish(
    mut hits: MessageReader<MissileHit>,
    losses: MessageReader<MissileLost>,
    mut exit: MessageWriter<AppExit>,
) {
    for hit in hits.read() {
        println!("The drone was hit at {:.1}", hit.position);
        exit.write(AppExit::Success);
    }
    if !losses.is_empty() {
        exit.write(AppExit::error());
    }
}
