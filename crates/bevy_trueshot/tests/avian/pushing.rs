use avian3d::prelude::*;
use bevy::prelude::*;
use bevy_trueshot::{Driven, TrueshotSystems};

pub fn plugin(app: &mut App) {
    let systems = (
        read.before(TrueshotSystems::Sense),
        push.after(TrueshotSystems::Move),
    );
    app.add_systems(FixedUpdate, systems);
}

fn read(mut bodies: Query<(&mut Driven, &LinearVelocity, &AngularVelocity)>) {
    for (mut driven, linear, angular) in &mut bodies {
        (driven.velocity, driven.angular_velocity) = (linear.0, angular.0);
    }
}

fn push(mut bodies: Query<(&Driven, Forces)>) {
    for (driven, mut forces) in &mut bodies {
        forces.apply_linear_acceleration(driven.thrust());
        forces.apply_angular_acceleration(driven.torque());
    }
}
