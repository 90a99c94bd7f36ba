//! A car on Rapier's vehicle controller, set up as in Rapier's own example, with tyres that can slide.

use rapier3d::control::{DynamicRayCastVehicleController, WheelTuning};
use rapier3d::prelude::*;

pub const DT: f32 = 1.0 / 60.0;

pub struct Car {
    pub world: PhysicsWorld,
    wheels: DynamicRayCastVehicleController,
}

impl Car {
    pub fn new(position: Vector, direction: Vector, friction_slip: f32) -> Self {
        let mut world = PhysicsWorld::new();
        world.insert(
            RigidBodyBuilder::fixed(),
            ColliderBuilder::new(SharedShape::halfspace(Vector::Y)),
        );
        let body = RigidBodyBuilder::dynamic()
            .translation(position + Vector::Y * 0.6)
            .rotation(Vector::Y * -direction.z.atan2(direction.x))
            .can_sleep(false);
        let (chassis, _) = world.insert(body, ColliderBuilder::cuboid(2.0, 0.25, 0.9).mass(1000.0));
        let tuning = WheelTuning {
            suspension_stiffness: 60.0,
            suspension_damping: 6.0,
            suspension_compression: 5.0,
            max_suspension_force: 30_000.0,
            friction_slip,
            ..WheelTuning::default()
        };
        let mut wheels = DynamicRayCastVehicleController::new(chassis);
        for [x, z] in [[1.35, 0.85], [1.35, -0.85], [-1.35, 0.85], [-1.35, -0.85]] {
            wheels.add_wheel(
                Vector::new(x, 0.0, z),
                -Vector::Y,
                Vector::Z,
                0.25,
                0.3,
                &tuning,
            );
        }
        Self { world, wheels }
    }

    pub fn body(&mut self) -> &mut RigidBody {
        &mut self.world.bodies[self.wheels.chassis]
    }

    pub fn step(&mut self, [steering, throttle, brake]: [f32; 3]) {
        for (index, wheel) in self.wheels.wheels_mut().iter_mut().enumerate() {
            wheel.steering = if index < 2 { 0.5 * steering } else { 0.0 };
            (wheel.engine_force, wheel.brake) = (1500.0 * throttle, 2500.0 * DT * brake);
        }
        let PhysicsWorld {
            broad_phase,
            narrow_phase,
            bodies,
            colliders,
            ..
        } = &mut self.world;
        let filter = QueryFilter::exclude_dynamic().exclude_rigid_body(self.wheels.chassis);
        self.wheels.update_vehicle(
            DT,
            broad_phase.as_query_pipeline_mut(
                narrow_phase.query_dispatcher(),
                bodies,
                colliders,
                filter,
            ),
        );
        self.world.step();
    }
}
