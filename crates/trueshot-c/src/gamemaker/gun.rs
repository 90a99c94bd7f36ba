use super::air::AirOptions;
use super::world::World;
use super::{Point, direction_of, point, unit};
use crate::status::{Failure, Status};
use crate::values::{Builder, given};
use bytemuck::{Pod, Zeroable};
use trueshot::{Gun, LineOfFire, Lob, Physics, Shot, Trajectory};

/// What every call that fires takes.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct GunOptions {
    x: f64,
    y: f64,
    speed: f64,
    gravity: f64,
    gravity_direction: f64,
    friction: f64,
    high_arc: f64,
    fixed_arc: f64,
    lifetime: f64,
    range: f64,
    ring: f64,
    delay: f64,
    barrel: f64,
    shooter_hspeed: f64,
    shooter_vspeed: f64,
    inherit: f64,
    lob_steps: f64,
    lob_height: f64,
    air: AirOptions,
}

/// What a shot must miss, and how near to its target it must pass.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct LineOptions {
    pub hit_radius: f64,
    shot_radius: f64,
    blast_radius: f64,
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct AimAnswer {
    status: f64,
    direction: f64,
    x: f64,
    y: f64,
    hspeed: f64,
    vspeed: f64,
    steps: f64,
    hit_x: f64,
    hit_y: f64,
    chance: f64,
}

impl GunOptions {
    pub fn pivot(&self) -> Point {
        point(self.x, self.y)
    }

    /// Its unit of time is this many steps.
    pub fn build(&self, steps: f64) -> Result<Gun<Point>, Failure> {
        let time = |value: f64| given((value / steps) as f32);
        let lob = match (time(self.lob_steps), given(self.lob_height as f32)) {
            (Some(_), Some(_)) => {
                return Err(Failure::invalid(
                    "lob_steps",
                    "cannot be combined with lob_height",
                ));
            }
            (time, height) => time.map(Lob::Time).or(height.map(Lob::Apex)),
        };
        let down = unit(self.gravity_direction, "gravity_direction")?;
        let shooter = point(self.shooter_hspeed * steps, self.shooter_vspeed * steps);
        let gun = Gun::new((self.speed * steps) as f32)
            .with_physics(Physics::gamemaker((1.0 / steps) as f32))
            .with_gravity(down.map(|part| part * (self.gravity * steps * steps) as f32))
            .with_trajectory(given(self.high_arc).map_or(Trajectory::Low, |_| Trajectory::High))
            .with_delay((self.delay / steps) as f32)
            .with_barrel(self.barrel as f32)
            .with_shooter_velocity(shooter, self.inherit as f32)
            .maybe(lob, Gun::with_lob)
            .with_other_arcs()
            .maybe(given(self.fixed_arc), |gun, _| gun.with_fixed_arc())
            .maybe(time(self.lifetime), Gun::with_lifetime)
            .maybe(given(self.range as f32), Gun::with_range)
            .maybe(given(self.ring as f32), Gun::with_ring)
            .maybe(
                given((self.friction * steps * steps) as f32),
                |gun, friction| gun.with_speed_change(friction, 0.0),
            );
        Ok(self.air.add_to(gun, steps))
    }
}

impl LineOptions {
    pub fn lend<R>(&self, world: &World, work: impl FnOnce(&LineOfFire<Point>) -> R) -> R {
        let allies = world.allies();
        let cast = |ray| world.walls.cast(ray);
        let line = LineOfFire::new()
            .with_allies(&allies)
            .with_shot_radius(self.shot_radius as f32)
            .with_blast_radius(self.blast_radius as f32)
            .with_target_radius(self.hit_radius as f32);
        let terrain = (!world.walls.is_empty()).then_some(&cast);
        work(&line.maybe(terrain, |line, cast| line.with_terrain(cast)))
    }
}

impl AimAnswer {
    pub fn of(shot: Shot<Point>) -> Self {
        let [[x, y], [hspeed, vspeed], [hit_x, hit_y]] =
            [shot.origin, shot.velocity, shot.point].map(|pair| pair.map(f64::from));
        Self {
            status: 0.0,
            direction: direction_of(shot.direction),
            x,
            y,
            hspeed,
            vspeed,
            steps: shot.time.into(),
            hit_x,
            hit_y,
            chance: 1.0,
        }
    }

    pub fn with_chance(self, chance: f64) -> Self {
        Self { chance, ..self }
    }

    /// Bad input fails the whole call. Any other reason is the answer's status.
    pub fn refusal(reason: impl Into<Failure>, look: Option<Point>) -> Result<Self, Failure> {
        let failure = reason.into();
        if failure.status == Status::Invalid {
            return Err(failure);
        }
        Ok(Self {
            status: (failure.status as u32).into(),
            direction: look.map_or(0.0, direction_of),
            ..Zeroable::zeroed()
        })
    }
}
