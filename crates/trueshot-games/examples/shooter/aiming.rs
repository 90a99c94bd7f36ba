//! Everything that touches trueshot.

use crate::arena::{self, BODY_RADIUS, Body};
use crate::rules::{Enemy, EnemyBullet};
use macroquad::math::Vec2;
use trueshot::{
    Angle, Base, Gun, Launcher, Learner, Marksman, Missile, Ray, Scene, Sighting, Target, Watcher,
    direction, sweep,
};
use trueshot_games::DT;

pub use trueshot::MissileStatus;
pub type Rocket = Missile<Vec2>;
pub type Sentry = trueshot::Sentry<Vec2>;

fn target(body: Body) -> Target<'static, Vec2> {
    Target::at(body.position).with_velocity(body.velocity)
}

fn walls(ray: Ray<Vec2>) -> Option<f32> {
    arena::cast(ray.origin, ray.direction, ray.length)
}

/// It lands a fair share of its shots, and gives the player a second before the first.
pub fn enemy_gun(seed: u32) -> Sentry {
    let mut gun = Sentry::new(Gun::new(300.0))
        .with_reload(1.3)
        .with_marksman(Marksman::new(0.25))
        .with_seed(seed);
    gun.set_ready_in(1.0).expect("the wait is not negative");
    gun
}

/// What all the enemies know of how the player moves.
pub struct Lookout {
    watcher: Watcher<Vec2>,
    learner: Box<Learner<Vec2>>,
}

impl Lookout {
    pub fn new() -> Self {
        Self {
            watcher: Watcher::new(0),
            learner: Box::new(Learner::new(600.0)),
        }
    }

    /// Runs every enemy's gun for a tick, and gives what they fire.
    pub fn attack(&mut self, player: Vec2, enemies: &mut [Enemy]) -> Vec<EnemyBullet> {
        let sighting = Sighting::at(player)
            .with_radius(BODY_RADIUS)
            .with_learner(&mut self.learner);
        let targets = [self
            .watcher
            .observe(sighting, DT)
            .expect("the player is in the arena")];
        let scene = Scene::new(&targets).with_terrain(&walls);
        let mut fired = Vec::new();
        for Enemy { id, body, gun, .. } in enemies {
            gun.set_base(Base::at(body.position));
            let orders = gun
                .update(&scene, DT)
                .expect("the gun's settings are valid");
            fired.extend(orders.shots().map(|shot| EnemyBullet {
                body: Body {
                    position: shot.origin,
                    velocity: shot.velocity,
                },
                shooter: *id,
            }));
        }
        fired
    }
}

/// Where to put the cursor to hit `body`.
pub fn lead_point(from: Vec2, body: Body, speed: f32) -> Vec2 {
    Gun::new(speed)
        .aim(from, target(body))
        .map_or(body.position, |shot| shot.point)
}

pub fn face(from: Vec2, to: Vec2) -> Vec2 {
    direction::facing(from, to).unwrap_or(Vec2::X)
}

/// Whether the two touch during the coming tick.
pub fn hits(bullet: Body, body: Body) -> bool {
    let contact = sweep(
        bullet.position..bullet.next(),
        body.position..body.next(),
        BODY_RADIUS,
    );
    matches!(contact, Ok(Some(_)))
}

pub fn launch(from: Vec2, direction: Vec2) -> Rocket {
    Launcher::new(120.0, Angle::degrees(360.0), BODY_RADIUS)
        .with_acceleration(300.0, 280.0)
        .with_clearance(5.0)
        .with_lifetime(7.0)
        .launch(from, direction)
}

pub fn fly(rocket: &mut Rocket, prey: Option<Body>) -> MissileStatus {
    rocket
        .step_with_walls(prey.map(target), DT, walls)
        .expect("the launcher's settings are valid")
}
