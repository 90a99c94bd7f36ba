use super::{Point, point, unit};
use crate::status::Failure;
use crate::values::{Builder, given};
use bytemuck::{Pod, Zeroable};
use trueshot::{Air, Gun, Physics, Projectile};

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct AirOptions {
    linear_drag: f64,
    quadratic_drag: f64,
    wind_hspeed: f64,
    wind_vspeed: f64,
    thrust: f64,
    thrust_steps: f64,
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct AirRequest {
    hspeed: f64,
    vspeed: f64,
    launch_direction: f64,
    age: f64,
    air: AirOptions,
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct AirAnswer {
    status: f64,
    hspeed: f64,
    vspeed: f64,
}

impl AirOptions {
    /// The gun's unit of time is this many steps.
    pub fn add_to(&self, gun: Gun<Point>, steps: f64) -> Gun<Point> {
        let drag = [self.linear_drag * steps, self.quadratic_drag];
        let wind = [self.wind_hspeed * steps, self.wind_vspeed * steps];
        let motor = [self.thrust * steps * steps, self.thrust_steps / steps];
        gun.maybe(given([drag, wind]), |gun, [[linear, quadratic], [x, y]]| {
            gun.with_air(Air::new(linear as f32, quadratic as f32).with_wind(point(x, y)))
        })
        .maybe(given(motor), |gun, [thrust, time]| {
            gun.with_thrust(thrust as f32, time as f32)
        })
    }
}

pub fn slow(it: AirRequest) -> Result<AirAnswer, Failure> {
    let shell = Projectile::new(
        [0.0; 2],
        point(it.hspeed, it.vspeed),
        unit(it.launch_direction, "launch_direction")?,
        it.age as f32,
    );
    let gun = Gun::new(0.0).with_physics(Physics::gamemaker(1.0));
    let [x, y] = it.air.add_to(gun, 1.0).force(&shell, 1.0)?;
    Ok(AirAnswer {
        status: 0.0,
        hspeed: it.hspeed + f64::from(x),
        vspeed: it.vspeed + f64::from(y),
    })
}
