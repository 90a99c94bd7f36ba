//! Bodies that move as games' do, by physics that shares nothing with the library.

use glam::{Vec2, vec2};
use trueshot::{Angle, BodyMotion, Chassis, Controls};

#[derive(Clone, Copy, Debug)]
pub enum Kind {
    /// Two axles whose tyres slip, and share their grip between turning and the pedals.
    Tyres {
        grip: f32,
        rear_share: f32,
    },
    /// It turns at a rate that the steering sets, and loses this much of its slide a second.
    Arcade {
        rate: f32,
        keel: f32,
    },
    /// Its tracks are forces, against friction.
    HeavyTank,
    /// Its tracks are speeds.
    ToyTank,
    Ship {
        drag: f32,
        keel: f32,
    },
    Hover {
        drag: f32,
        pull: Vec2,
    },
}

#[derive(Clone, Copy, Debug)]
pub struct Rig {
    pub kind: Kind,
    pub position: Vec2,
    pub angle: f32,
    pub velocity: Vec2,
    pub spin: f32,
    /// -1 in a game whose steering, or tracks, are the other way round.
    pub hand: f32,
    wheel: f32,
}

impl Rig {
    pub fn new(kind: Kind, position: Vec2, direction: Vec2) -> Self {
        Self {
            kind,
            position,
            angle: direction.to_angle(),
            velocity: Vec2::ZERO,
            spin: 0.0,
            hand: 1.0,
            wheel: 0.0,
        }
    }

    pub fn chassis(&self) -> Chassis {
        match self.kind {
            Kind::Tyres { .. } | Kind::Arcade { .. } => Chassis::Car,
            Kind::HeavyTank | Kind::ToyTank => Chassis::Tank,
            Kind::Ship { .. } => Chassis::Ship,
            Kind::Hover { .. } => Chassis::Hover,
        }
    }

    pub fn nose(&self) -> Vec2 {
        Vec2::from_angle(self.angle)
    }

    pub fn body(&self) -> BodyMotion<Vec2> {
        BodyMotion::new(self.position, self.nose(), self.velocity)
            .with_spin(Angle::radians(self.spin))
    }

    pub fn obey(&mut self, controls: &Controls<Vec2>, dt: f32) {
        let levers = [
            controls.steering,
            controls.throttle,
            controls.brake,
            controls.tracks[0],
            controls.tracks[1],
        ];
        assert!(
            levers.iter().all(|it| it.abs() <= 1.0001) && controls.brake >= 0.0,
            "{controls:?}"
        );
        let (steering, throttle) = match self.chassis() {
            Chassis::Tank => (
                (controls.tracks[1] - controls.tracks[0]) / 2.0,
                (controls.tracks[1] + controls.tracks[0]) / 2.0,
            ),
            _ => (controls.steering, controls.throttle),
        };
        for _ in 0..8 {
            self.step(
                [self.hand * steering, throttle, controls.brake],
                (controls.thrust, controls.torque.in_2d()),
                dt / 8.0,
            );
        }
    }

    pub fn step(
        &mut self,
        [steering, throttle, brake]: [f32; 3],
        (thrust, torque): (Vec2, f32),
        dt: f32,
    ) {
        let nose = self.nose();
        let (ahead, aside) = (self.velocity.dot(nose), nose.perp_dot(self.velocity));
        let friction = |speed: f32, most: f32| -(speed / dt / 2.0).clamp(-most, most);
        let (force, torque) = match self.kind {
            Kind::Tyres { grip, rear_share } => {
                self.wheel += (0.5 * steering - self.wheel).clamp(-3.0 * dt, 3.0 * dt);
                let axle = |arm: f32, angle: f32, power: f32, most: f32| {
                    let own = Vec2::from_angle(-angle).rotate(vec2(ahead, aside + arm * self.spin));
                    let force = vec2(
                        power + friction(own.x, 5.0 * brake),
                        -(60.0 + 20.0 * f32::from(arm < 0.0)) * own.y / own.x.abs().max(1.0),
                    );
                    Vec2::from_angle(angle).rotate(force.clamp_length_max(most))
                };
                let front = axle(1.35, self.wheel, 2.0 * throttle, grip * (1.0 - rear_share));
                let rear = axle(-1.35, 0.0, 4.0 * throttle, grip * rear_share);
                (
                    nose.rotate(front + rear) - self.velocity * (0.0012 * ahead.abs()),
                    1.35 * (front.y - rear.y) / 1.8,
                )
            }
            Kind::Arcade { rate, keel } => {
                self.spin = steering * rate * (ahead / 6.0).clamp(-1.0, 1.0);
                (
                    nose.rotate(vec2(
                        20.0 * throttle + friction(ahead, 25.0 * brake) - 0.3 * ahead,
                        -keel * aside,
                    )),
                    0.0,
                )
            }
            Kind::HeavyTank => {
                let force = vec2(
                    5.0 * throttle + friction(ahead, 0.5) - 0.3 * ahead,
                    friction(aside, 8.0),
                );
                (
                    nose.rotate(force),
                    6.0 * steering + friction(self.spin, 1.5) - self.spin,
                )
            }
            Kind::ToyTank => {
                (self.velocity, self.spin) = (nose * 12.0 * throttle, 4.0 * steering);
                (Vec2::ZERO, 0.0)
            }
            Kind::Ship { drag, keel } => {
                assert!(thrust.perp_dot(nose).abs() <= 0.2 * thrust.length());
                (
                    thrust - self.velocity * drag - nose.perp() * aside * keel,
                    torque - 0.5 * self.spin,
                )
            }
            Kind::Hover { drag, pull } => (thrust - self.velocity * drag + pull, torque),
        };
        self.velocity += force * dt;
        self.spin += torque * dt;
        self.position += self.velocity * dt;
        self.angle += self.spin * dt;
    }
}
