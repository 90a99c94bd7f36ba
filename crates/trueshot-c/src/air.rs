//! Shots in flight, and bombs. In each call, the line of fire may be null.

use crate::gun::PreparedGun;
use crate::gun::shots::Shot;
use crate::line::LineOfFire;
use crate::pointers::{In, InOut, Out};
use crate::status::{Failure, Status, guarded};
use crate::target::Target;
use crate::values::Vec3;
use trueshot as ts;

/// A shot in flight. It starts with its shot's origin, velocity and direction, and an age of zero.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Projectile {
    /// Where it is.
    pub position: Vec3,
    /// Its velocity.
    pub velocity: Vec3,
    /// The direction that it was launched in, along which a rocket's motor pushes.
    pub direction: Vec3,
    /// The seconds since its launch.
    pub age: f32,
}

/// When to let a bomb go.
#[repr(C)]
pub struct Release {
    /// The seconds to wait. Zero once the best moment has come, or has passed.
    pub wait: f32,
    /// From where the bomb then lands to the target.
    pub miss: Vec3,
}

impl Projectile {
    fn build(self) -> ts::Projectile<Vec3> {
        ts::Projectile::new(self.position, self.velocity, self.direction, self.age)
    }
}

/// The quadratic drag on a round shell, whose calibre is its diameter. Air at sea level has a
/// density of 1.225 kg/m3, and a drag coefficient is about 0.3 for a bullet.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_shell_drag(
    mass: f32,
    calibre: f32,
    drag_coefficient: f32,
    density: f32,
    drag: Out<f32>,
) -> Status {
    let found = ts::Air::<Vec3>::for_shell(mass, calibre, drag_coefficient, density).quadratic();
    guarded(|| {
        let problem = "must have a positive mass, calibre, drag_coefficient and density";
        Failure::unless(found >= 0.0 && found.is_finite(), "shell", problem)?;
        drag.set("drag", found)
    })
}

/// Moves a shot that has no physics body, just as the solver expects it to move. With an engine, dt
/// must be a whole number of its ticks. The line of fire may be null.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_projectile_step(
    gun: In<PreparedGun>,
    line: In<LineOfFire>,
    projectile: InOut<Projectile>,
    dt: f32,
) -> Status {
    guarded(|| {
        let projectile = projectile.get("projectile")?;
        let mut moved = projectile.build();
        line.lend(|line| Ok(line.step(gun.live()?, &mut moved, dt)?))?;
        projectile.position = moved.position;
        projectile.velocity = moved.velocity;
        projectile.age = moved.age;
        Ok(())
    })
}

/// The force to apply to a shot's body through this tick: the air's and the motor's. The line of
/// fire may be null.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_projectile_force(
    gun: In<PreparedGun>,
    line: In<LineOfFire>,
    projectile: In<Projectile>,
    mass: f32,
    force: Out<Vec3>,
) -> Status {
    guarded(|| {
        let projectile = projectile.value("projectile")?.build();
        let found = line.lend(|line| Ok(line.force(gun.live()?, &projectile, mass)?))?;
        force.set("force", found)
    })
}

/// Where a bomb that is let go now comes down to the height of a point of the ground. A bomb is a
/// gun with a speed of zero, and its carrier's velocity. The line of fire may be null.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_bomb_landing(
    gun: In<PreparedGun>,
    line: In<LineOfFire>,
    position: Vec3,
    ground: Vec3,
    shot: Out<Shot>,
) -> Status {
    guarded(|| {
        line.lend(|line| {
            let landing = line.landing(gun.live()?, position, ground);
            shot.answer(landing.map_err(ts::Miss::from))
        })
    })
}

/// How long to wait, holding course, for a bomb to land nearest to a target, and the bomb that is
/// let go then. The line of fire may be null.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_bomb_release(
    gun: In<PreparedGun>,
    line: In<LineOfFire>,
    position: Vec3,
    target: In<Target>,
    release: Out<Release>,
    shot: Out<Shot>,
) -> Status {
    guarded(|| {
        let place = release.place("release")?;
        let found = line.lend(|line| Ok(line.release(gun.live()?, position, target.build()?)))?;
        shot.answer(found.map(|it| it.shot).map_err(ts::Miss::from))?;
        let ts::Release { wait, miss, .. } = found?;
        place.write(Release { wait, miss });
        Ok(())
    })
}
