use crate::report::{Reporter, problem};
use crate::settings::Settings;
use crate::shot;
use crate::target::TrueshotNativeTarget;
use crate::vectors::{AHEAD, Space, V, ZERO, read, read_all};
use crate::walls::ray_cast;
use godot::prelude::*;
use trueshot::batch::{Shooters, Shots, Targets, Vectors, VectorsMut};
use trueshot::{Air, Gun, Lob, Physics, Projectile, Target, Trajectory};

/// A missile finds its own way, so its turret only looks at the target.
const SIGHT_SPEED: f32 = 1e6;

#[derive(GodotClass)]
#[class(init, tool)]
pub struct TrueshotNativeGun {
    #[init(val = Gun::new(0.0))]
    pub gun: Gun<V>,
    pub space: Space,
    pub report: Reporter,
}

fn build(settings: &Settings<'_>) -> Gun<V> {
    let mut gun = Gun::new(settings.number("speed"))
        .with_delay(settings.number("delay"))
        .with_barrel(settings.number("barrel"));
    gun = match settings.index("trajectory") {
        0 => gun,
        1 => gun.with_trajectory(Trajectory::High),
        2 => gun.with_lob(Lob::Time(settings.number("lob_time"))),
        3 => gun.with_lob(Lob::Apex(settings.number("lob_apex"))),
        4 => gun.with_lob(Lob::Elevation(settings.angle("lob_elevation"))),
        5 => gun.with_lob(Lob::GroundSpeed(settings.number("lob_ground_speed"))),
        _ => gun.with_lob(Lob::LeastSpeed),
    };
    if !settings.flag("keeps_to_arc") {
        gun = gun.with_other_arcs();
    }
    gun = settings.option(gun, "lifetime", Gun::with_lifetime);
    gun = settings.option(gun, "shot_range", Gun::with_range);
    gun = settings.option(gun, "ring", Gun::with_ring);
    gun = settings.option(gun, "thrust", |gun, thrust| {
        gun.with_thrust(thrust, settings.number("burn_time"))
    });
    let air = Air::new(
        settings.number("linear_drag"),
        settings.number("quadratic_drag"),
    )
    .with_wind(settings.vector("wind"));
    if air == Air::new(0.0, 0.0) {
        gun
    } else {
        gun.with_air(air)
    }
}

#[godot_api]
impl TrueshotNativeGun {
    /// `world` has what was read from the engine. Errors name `owner`.
    #[func]
    fn configure(&mut self, gun: Gd<Object>, world: Gd<Object>, owner: Gd<Object>) {
        let settings = Settings(&gun);
        let world = Settings(&world);
        let mut gun = build(&settings)
            .with_gravity(world.vector("gravity"))
            .with_damping(world.number("damping"));
        gun = world.option(gun, "tick", |gun, tick| {
            let physics = Physics::godot(tick);
            gun.with_physics(world.option(physics, "speed_cap", Physics::with_max_speed))
        });
        let velocity = world.vector("shooter_velocity");
        if velocity != ZERO {
            gun = gun.with_shooter_velocity(velocity, settings.number("inherit"));
        }
        if world.flag("is_missile") {
            gun = settings.option(Gun::new(SIGHT_SPEED), "ring", Gun::with_ring);
            gun = settings.option(gun, "shot_range", Gun::with_range);
        }
        self.space = settings.space_of("wind");
        self.gun = self.space.confine(gun, Gun::with_ignored_axis);
        self.report.speak_for(&owner);
    }

    #[func]
    fn copy(&self) -> Gd<Self> {
        Gd::from_object(Self {
            report: Reporter::default(),
            ..*self
        })
    }

    #[func]
    fn problem(&self) -> GString {
        problem(self.gun.aim(ZERO, Target::at(AHEAD)))
    }

    #[func]
    fn needs_force(&self) -> bool {
        self.gun.air().is_some() || self.gun.thrust().is_some()
    }

    /// This and `aim_3d` are typed, which makes them several times as quick to call.
    #[func]
    fn aim_2d(&mut self, muzzle: Vector2, position: Vector2, velocity: Vector2) -> Vector2 {
        let [muzzle, position, velocity] =
            [muzzle, position, velocity].map(|it| Vector3::new(it.x, it.y, 0.0));
        let launch = self.aim_3d(muzzle, position, velocity);
        Vector2::new(launch.x, launch.y)
    }

    #[func]
    fn aim_3d(&mut self, muzzle: Vector3, position: Vector3, velocity: Vector3) -> Vector3 {
        let target = Target::at(position.to_array()).with_velocity(velocity.to_array());
        let shot = self.report.ok(self.gun.aim(muzzle.to_array(), target));
        Vector3::from_array(shot.map_or(ZERO, |shot| shot.velocity))
    }

    #[func]
    fn aim_batch(&mut self, muzzles: Variant, positions: Variant, velocities: Variant) -> Variant {
        let [muzzles, positions, velocities] =
            [muzzles, positions, velocities].map(|it| read_all(&it));
        let mut launches = vec![ZERO; positions.len()];
        let mut errors = vec![None; positions.len()];
        let solved = self.gun.aim_batch(
            Shooters::at(Vectors::slice(&muzzles)),
            Targets::at(Vectors::slice(&positions)).with_velocities(Vectors::slice(&velocities)),
            Shots::new(&mut errors).with_velocities(VectorsMut::slice(&mut launches)),
        );
        self.report.ok(solved);
        self.report.push_all(&errors);
        let rows = launches.into_iter().zip(errors);
        self.space
            .write_all(rows.map(|(launch, error)| error.map_or(launch, |_| ZERO)))
    }

    #[func]
    fn solve(
        &mut self,
        muzzle: Variant,
        target: Gd<TrueshotNativeTarget>,
        cast: Callable,
        mut out: Gd<Object>,
    ) -> bool {
        let target = target.bind();
        let answer = match ray_cast(&cast, self.space) {
            Some(cast) => self.gun.aim_clear(read(&muzzle), target.get(), cast),
            None => self.gun.aim(read(&muzzle), target.get()),
        };
        shot::write(answer, &mut out, self.space, &mut self.report)
    }

    #[func]
    fn fire(&mut self, muzzle: Variant, direction: Variant, seconds: f32, mut out: Gd<Object>) {
        let answer = self.gun.fire(read(&muzzle), read(&direction), seconds);
        shot::write(answer, &mut out, self.space, &mut self.report);
    }

    #[func]
    fn would_hit(
        &mut self,
        muzzle: Variant,
        direction: Variant,
        target: Gd<TrueshotNativeTarget>,
        radius: f32,
    ) -> bool {
        let target = target.bind();
        let shot = (self.gun).would_hit(read(&muzzle), read(&direction), target.get(), radius);
        self.report.ok(shot).flatten().is_some()
    }

    #[func]
    fn landing(&mut self, position: Variant, ground: Variant, mut out: Gd<Object>) {
        let answer = self.gun.landing(read(&position), read(&ground));
        shot::write(answer, &mut out, self.space, &mut self.report);
    }

    #[func]
    fn release(
        &mut self,
        position: Variant,
        target: Gd<TrueshotNativeTarget>,
        mut out: Gd<Object>,
    ) {
        let release = self.gun.release(read(&position), target.bind().get());
        if let Ok(release) = release {
            out.set("wait", &release.wait.to_variant());
            out.set("miss", &self.space.write(release.miss));
        }
        let answer = release.map(|release| release.shot);
        shot::write(answer, &mut out, self.space, &mut self.report);
    }

    #[func]
    fn max_range(&mut self, height: f32) -> f32 {
        let range = self.report.ok(self.gun.max_range(height));
        range.map_or(0.0, |range| range.distance)
    }

    /// For gizmos: its distance and its time, or zeros and no error.
    #[func]
    fn longest_shot(&self) -> Vector2 {
        let range = self.gun.max_range(0.0);
        range.map_or(Vector2::ZERO, |it| Vector2::new(it.distance, it.time))
    }

    #[func]
    fn flight(&mut self, shot: Gd<Object>) -> Variant {
        let flight = shot::read(&shot).and_then(|shot| self.gun.flight(&shot));
        let points = self.report.ok(flight).map(|flight| flight.points());
        self.space.write_all(points.into_iter().flatten())
    }

    #[func]
    fn position_at(&mut self, shot: Gd<Object>, time: f32) -> Variant {
        let flight = shot::read(&shot).and_then(|shot| self.gun.flight(&shot));
        let position = flight.and_then(|flight| flight.position_at(time));
        self.space.write(self.report.ok(position).unwrap_or(ZERO))
    }

    /// For a mass of 1.
    #[func]
    fn force(&mut self, velocity: Variant, direction: Variant, age: f32) -> Variant {
        let projectile = Projectile::new(ZERO, read(&velocity), read(&direction), age);
        let force = self.report.ok(self.gun.force(&projectile, 1.0));
        self.space.write(force.unwrap_or(ZERO))
    }

    /// The position and the velocity after a step.
    #[func]
    fn step(
        &mut self,
        position: Variant,
        velocity: Variant,
        direction: Variant,
        age: f32,
        dt: f32,
    ) -> Variant {
        let mut projectile =
            Projectile::new(read(&position), read(&velocity), read(&direction), age);
        self.report.ok(self.gun.step(&mut projectile, dt));
        self.space
            .write_all([projectile.position, projectile.velocity])
    }
}
