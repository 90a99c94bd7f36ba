use super::parts::{angle_of, polar, textbook_slope};
use crate::collide::passes_within;
use crate::{Ink, Recipe, Record, Scene, World};
use glam::{Quat, Vec2, Vec3, vec2, vec3};
use trueshot::{Angle, Axes, Base, Error, Gun, Joint, Physics, Sector, Target, Turret};

pub const SCENE: Scene = Scene {
    name: "warship",
    about: "Offset barrels on a rolling hull shell circling boats, under gravity and damping",
    naive: "the ideal parabola from last frame's muzzle, with a straight lead",
    trueshot: "Turret::track and would_hit, with Physics::godot",
    view: [vec2(-60.0, -20.0), vec2(145.0, 105.0)],
    dot_size: 0.8,
    build: |recipe| Box::new(Warship { recipe, mounts: [0, 1, 2].map(Mount::new), shells: Vec::new() }),
};

const SECONDS: f32 = 16.0;
const RELOAD: f32 = 0.9;
const SHIP_VELOCITY: Vec3 = vec3(5.0, 0.0, 0.0);
const SHELL_SPEED: f32 = 55.0;
const GRAVITY: Vec3 = vec3(0.0, -9.8, 0.0);
const DAMPING: f32 = 0.1;
const BOAT_RADIUS: f32 = 2.0;
const BOAT_TURN_RATE: f32 = 0.35;
const TURN_RATE: f32 = 1.2;
const ACCELERATION: f32 = 4.0;
const PITCH_LIMITS: [f32; 2] = [-0.45, 1.2];
const PITCH_PIVOT: Vec3 = vec3(0.0, 1.0, -0.8);
const MUZZLE: Vec3 = vec3(0.9, 0.3, -4.0);

struct Warship {
    recipe: Recipe,
    mounts: [Mount; 3],
    shells: Vec<Shell>,
}

/// Each has a boat of its own, with the same index.
struct Mount {
    index: usize,
    turret: Turret<Vec3>,
    /// Yaw and pitch, for the naive recipe.
    angles: Vec2,
    loaded_at: f32,
}

struct Shell {
    position: Vec3,
    velocity: Vec3,
    boat: usize,
    trail: Vec<Vec2>,
}

/// As seen from above and behind.
fn project(point: Vec3) -> Vec2 {
    vec2(point.x, point.y - 0.55 * point.z)
}

fn rotation(axis: Vec3, radians: f32) -> Quat {
    let half = polar(radians / 2.0);
    Quat::from_vec4((axis * half.y).extend(half.x))
}

/// The bow is toward +x, give or take the swell.
fn hull(time: f32) -> Quat {
    let swell = |rate: f32, size: f32| size * polar(rate * time).y;
    rotation(Vec3::Y, swell(0.4, 0.1) - std::f32::consts::FRAC_PI_2)
        * rotation(Vec3::X, swell(0.9, 0.05))
        * rotation(Vec3::Z, swell(1.3, 0.16))
}

/// Its position and velocity.
fn boat(index: usize, time: f32) -> (Vec3, Vec3) {
    let (centre, radius) =
        [(vec3(-25.0, 0.0, -135.0), 26.0), (vec3(45.0, 0.0, -48.0), 14.0), (vec3(115.0, 0.0, -115.0), 22.0)]
            [index];
    let phase = polar(BOAT_TURN_RATE * time + 2.0 * index as f32);
    (centre + vec3(phase.y, 0.0, phase.x) * radius, vec3(phase.x, 0.0, -phase.y) * radius * BOAT_TURN_RATE)
}

impl Mount {
    fn new(index: usize) -> Self {
        let joint = Joint::new(Angle::radians(TURN_RATE)).with_acceleration(Angle::radians(ACCELERATION));
        let pitch = joint
            .with_limits(Sector::between(Angle::radians(PITCH_LIMITS[0]), Angle::radians(PITCH_LIMITS[1])));
        let turret =
            Turret::yaw_pitch(Axes::GODOT, joint, pitch).with_pitch_pivot(PITCH_PIVOT).with_muzzle(MUZZLE);
        Self { index, turret, angles: Vec2::ZERO, loaded_at: 0.0 }
    }

    fn pivot(&self, time: f32) -> Vec3 {
        SHIP_VELOCITY * time + hull(time) * vec3(0.0, 4.0, 14.0 - 14.0 * self.index as f32)
    }

    /// The muzzle and its direction, from the bones as the game would pose them.
    fn barrel(&self, time: f32) -> (Vec3, Vec3) {
        let (yawed, pitch) =
            (hull(time) * rotation(Vec3::Y, self.angles.x), rotation(Vec3::X, self.angles.y));
        (self.pivot(time) + yawed * (PITCH_PIVOT + pitch * MUZZLE), yawed * pitch * Vec3::NEG_Z)
    }

    /// These two return whether to fire.
    fn run_trueshot(&mut self, time: f32, dt: f32) -> Result<bool, Error> {
        let gun = Gun::new(SHELL_SPEED)
            .with_gravity(GRAVITY)
            .with_damping(DAMPING)
            .with_physics(Physics::godot(dt));
        let gun = gun.with_shooter_velocity(SHIP_VELOCITY, 1.0);
        let (position, velocity) = boat(self.index, time);
        let target = Target::at(position)
            .with_velocity(velocity)
            .with_turn_rate_about(Vec3::Y, Angle::radians(BOAT_TURN_RATE));
        self.turret.set_base(
            Base::at(self.pivot(time)).with_orientation(hull(time) * Vec3::NEG_Z, hull(time) * Vec3::Y),
        );
        self.turret.track(&gun, target, dt)?;
        self.angles = vec2(self.turret.yaw().to_radians(), self.turret.pitch().to_radians());
        Ok(time >= self.loaded_at && self.turret.would_hit(&gun, target, BOAT_RADIUS / 2.0)?.is_some())
    }

    /// It is let off the acceleration limit.
    fn run_naive(&mut self, time: f32, dt: f32) -> Option<bool> {
        let ((position, velocity), muzzle) = (boat(self.index, time), self.barrel(time).0);
        let (mut flight, mut aim) = (0.0, Vec3::ZERO);
        for _ in 0..4 {
            let offset = position + (velocity - SHIP_VELOCITY) * flight - muzzle;
            let level = offset.with_y(0.0);
            aim =
                level.normalize().with_y(textbook_slope(level.length(), offset.y, SHELL_SPEED, -GRAVITY.y)?);
            flight = level.length() * aim.length() / SHELL_SPEED;
        }
        let local = hull(time).inverse() * aim;
        let goal =
            vec2(angle_of(vec2(-local.z, -local.x)), angle_of(vec2(local.with_y(0.0).length(), local.y)));
        self.angles += (goal - self.angles).clamp(Vec2::splat(-TURN_RATE * dt), Vec2::splat(TURN_RATE * dt));
        self.angles.y = self.angles.y.clamp(PITCH_LIMITS[0], PITCH_LIMITS[1]);
        Some(time >= self.loaded_at && goal.distance(self.angles) < 0.01)
    }
}

impl World for Warship {
    fn step(&mut self, time: f32, dt: f32, record: &mut Record) -> Result<bool, Error> {
        for mount in self.mounts.iter_mut().filter(|_| time < SECONDS) {
            let fires = match self.recipe {
                Recipe::Naive => mount.run_naive(time, dt) == Some(true),
                Recipe::Trueshot => mount.run_trueshot(time, dt)?,
            };
            if fires {
                let (position, direction) = mount.barrel(time);
                let velocity = direction * SHELL_SPEED + SHIP_VELOCITY;
                self.shells.push(Shell {
                    position,
                    velocity,
                    boat: mount.index,
                    trail: vec![project(position)],
                });
                mount.loaded_at = time + RELOAD;
            }
        }
        self.shells.retain_mut(|shell| {
            let before = boat(shell.boat, time).0 - shell.position;
            shell.velocity = shell.velocity * (1.0 - DAMPING * dt) + GRAVITY * dt;
            shell.position += shell.velocity * dt;
            shell.trail.push(project(shell.position));
            let hit = passes_within(before, boat(shell.boat, time + dt).0 - shell.position, BOAT_RADIUS);
            let ends = hit || shell.position.y < -BOAT_RADIUS;
            if ends {
                record.shot(hit, std::mem::take(&mut shell.trail));
            }
            !ends
        });
        Ok(time < SECONDS || !self.shells.is_empty())
    }

    fn draw(&self, record: &mut Record) {
        let deck = [(-20.0, -4.0), (16.0, -4.0), (26.0, 0.0), (16.0, 4.0), (-20.0, 4.0), (-20.0, -4.0)];
        record.draw(Ink::Wall, deck.map(|(x, z)| project(SHIP_VELOCITY * SECONDS + vec3(x, 3.0, z))));
        for mount in &self.mounts {
            record.draw(Ink::Target, (0..=180).map(|i| project(boat(mount.index, i as f32 / 10.0).0)));
            record.draw(Ink::Gun, [project(mount.pivot(SECONDS))]);
        }
    }
}
