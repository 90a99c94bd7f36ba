pub mod shots;

use crate::pointers::{In, InOut, MARK, Out, options};
use crate::state::{Bytes, state};
use crate::status::{Failure, Status, guarded};
use crate::values::{
    Axis, Builder, Choice, Flag, NO_LIMIT, PerSecond, Seconds, Vec3, given, limit,
};
use shots::Lob;
use trueshot::{self as ts, Physics};

/// The physics engine that moves a shot.
#[repr(u32)]
pub enum PhysicsEngine {
    /// The smooth curve of the textbooks.
    None,
    /// A loop of your own, which the phases describe.
    Custom,
    /// Rapier, 2D or 3D.
    Rapier,
    /// Avian, 2D or 3D.
    Avian,
    /// Box2D 2.4.
    Box2dV2,
    /// Box2D 3.
    Box2dV3,
    /// Godot's own physics, 2D or 3D.
    Godot,
    /// Unity's Rigidbody2D.
    Unity2d,
    /// Unity's Rigidbody.
    Unity3d,
    /// GameMaker's built-in speed and gravity.
    Gamemaker,
    /// Phaser's Arcade physics. Damping is the drag of a body with useDamping.
    PhaserArcade,
    /// Matter.js. Damping is the body's frictionAir.
    Matter,
    /// Bullet, ammo.js and cannon-es.
    Bullet,
    /// Jolt on its own.
    Jolt,
    /// Havok, as Babylon.js has it.
    Havok,
    /// Chipmunk and pymunk. Damping is the space's.
    Chipmunk,
}

/// One line of a physics loop of your own.
#[repr(u32)]
pub enum Phase {
    /// No line.
    None,
    /// velocity += gravity * dt
    Gravity,
    /// position += velocity * dt
    Move,
    /// Velocity Verlet, in place of both of the above.
    MoveWithGravity,
    /// velocity /= 1 + damping * dt
    DampByDividing,
    /// velocity *= max(0, 1 - damping * dt)
    DampBySubtracting,
    /// velocity *= exp(-damping * dt)
    DampByExp,
}

/// Which meeting to aim for, when there is more than one.
#[repr(u32)]
pub enum Trajectory {
    /// The earliest: the flat arc.
    Low,
    /// The latest: the mortar's arc.
    High,
}

/// A weapon, and the way that its shots fly. Only the speed is needed.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct Gun {
    pub mark: u32,
    /// The launch speed.
    pub speed: PerSecond,
    /// The acceleration that gravity gives the shot.
    pub gravity: PerSecond<PerSecond<Vec3>>,
    /// Linear damping, as the engine's body has it.
    pub damping: PerSecond,
    /// The low arc or the high one.
    pub trajectory: Choice<Trajectory>,
    /// How many seconds a shot lasts. The default is infinity.
    pub lifetime: Seconds,
    /// A meeting further away than this is out of reach. The default is infinity.
    pub range: f32,
    /// The shot leaves this many seconds after you aim.
    pub delay: Seconds,
    /// The shot starts this far along its direction, so that the point you aim from is the pivot.
    pub barrel: f32,
    /// How the shooter moves.
    pub shooter_velocity: PerSecond<Vec3>,
    /// The share of the shooter's velocity that the shot inherits. The default is 1.
    pub inherit: f32,
    /// Aims as if everything lay in the muzzle's plane.
    pub ignored_axis: Choice<Axis>,
    /// The shot speeds up or slows down by this much a second, until it has the final speed.
    pub speed_change: PerSecond<PerSecond>,
    /// The speed at which that stops.
    pub final_speed: PerSecond,
    /// The engine that moves the shot.
    pub engine: Choice<PhysicsEngine>,
    /// The engine's fixed tick, in seconds.
    pub dt: Seconds,
    /// How many parts the engine cuts a tick into. At zero, it has its own number.
    pub substeps: u32,
    /// The engine's speed cap. At zero it has its own, and infinity means none.
    pub max_speed: PerSecond,
    /// For an engine that computes in doubles.
    pub without_rounding: Flag,
    /// The first line of a custom engine's loop.
    pub first_phase: Choice<Phase>,
    /// The second line.
    pub second_phase: Choice<Phase>,
    /// The third line.
    pub third_phase: Choice<Phase>,
    /// A target that is further than this when you aim is out of reach, wherever the shot would
    /// meet it. The default is infinity.
    pub ring: f32,
    /// Makes every shot a lob, so that the speed is the most that it may use. Any lob but the least
    /// speed implies it.
    pub has_lob: Flag,
    /// That lob's shape.
    pub lob: Choice<Lob>,
    /// That lob's amount.
    pub lob_amount: f32,
    /// Keeps to its trajectory or its lob, as it does by default. Without this, it tries other arcs
    /// when its own is blocked, or is outside a turret's limits.
    pub fixed_arc: Flag,
    /// The air slows a shot by this share of its airspeed each second.
    pub linear_drag: PerSecond,
    /// And by this times the square of its airspeed.
    pub quadratic_drag: f32,
    /// The air's own velocity. It moves a shot only by way of the drag.
    pub wind: PerSecond<Vec3>,
    /// A rocket's acceleration, along its launch direction.
    pub thrust: PerSecond<PerSecond>,
    /// The seconds that its motor burns for.
    pub thrust_seconds: Seconds,
}

options!(Gun, trueshot_default_gun);

/// Its defaults.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_default_gun() -> Gun {
    Gun {
        mark: MARK,
        lifetime: NO_LIMIT,
        range: NO_LIMIT,
        ring: NO_LIMIT,
        inherit: 1.0,
        fixed_arc: Flag::new(true),
        ..Gun::default()
    }
}

/// A gun whose settings have been read. Every call that fires takes one.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct PreparedGun {
    pub bytes: Bytes<256>,
}

state!(PreparedGun, "gun", Built);

type Built = ts::Gun<Vec3>;
type Setter = fn(Built, f32) -> Built;

impl Gun {
    fn refuse_the_unused(&self) -> Result<(), Failure> {
        let engine = self.engine.number();
        let needs = |is_missing: bool, fields: &[_], problem| match is_missing {
            true => Failure::if_any(fields, problem),
            false => Ok(()),
        };
        let ticks = [
            (self.dt != 0.0, "gun.dt"),
            (self.substeps != 0, "gun.substeps"),
            (self.max_speed != 0.0, "gun.max_speed"),
            (self.without_rounding.is_set(), "gun.without_rounding"),
        ];
        needs(
            engine == PhysicsEngine::None as u32,
            &ticks,
            "needs an engine",
        )?;
        let phases = [
            (self.first_phase.number() != 0, "gun.first_phase"),
            (self.second_phase.number() != 0, "gun.second_phase"),
            (self.third_phase.number() != 0, "gun.third_phase"),
        ];
        needs(
            engine != PhysicsEngine::Custom as u32,
            &phases,
            "needs the custom engine",
        )?;
        let final_speed = [(self.final_speed != 0.0, "gun.final_speed")];
        needs(
            self.speed_change == 0.0,
            &final_speed,
            "needs a speed_change",
        )?;
        let amount = [(self.lob_amount != 0.0, "gun.lob_amount")];
        needs(
            self.lob.number() == Lob::LeastSpeed as u32,
            &amount,
            "needs a lob that takes one",
        )?;
        let wind = [(given(self.wind).is_some(), "gun.wind")];
        let has_drag = self.linear_drag != 0.0 || self.quadratic_drag != 0.0;
        needs(!has_drag, &wind, "needs a linear_drag or a quadratic_drag")
    }

    pub(crate) fn build(&self) -> Result<Built, Failure> {
        self.refuse_the_unused()?;
        let arcs = [ts::Trajectory::Low, ts::Trajectory::High];
        let mut gun = ts::Gun::new(self.speed);
        // Each setter chooses the solver afresh, so those that would change nothing are skipped.
        if let Some(gravity) = given(self.gravity) {
            gun = gun.with_gravity(gravity);
        }
        if self.trajectory.number() > 0 {
            gun = gun.with_trajectory(self.trajectory.pick("trajectory", &arcs)?);
        }
        if given(self.shooter_velocity).is_some() || !self.inherit.is_finite() {
            gun = gun.with_shooter_velocity(self.shooter_velocity, self.inherit);
        }
        let numbers: [(Option<f32>, Setter); 6] = [
            (given(self.delay), Built::with_delay),
            (given(self.barrel), Built::with_barrel),
            (given(self.damping), Built::with_damping),
            (limit(self.lifetime), Built::with_lifetime),
            (limit(self.range), Built::with_range),
            (limit(self.ring), Built::with_ring),
        ];
        for (number, set) in numbers {
            gun = gun.maybe(number, set);
        }
        if let Some((linear, quadratic, wind)) =
            given((self.linear_drag, self.quadratic_drag, self.wind))
        {
            gun = gun.with_air(ts::Air::new(linear, quadratic).with_wind(wind));
        }
        if let Some((thrust, seconds)) = given((self.thrust, self.thrust_seconds)) {
            gun = gun.with_thrust(thrust, seconds);
        }
        if self.has_lob.is_set() || self.lob.number() > 0 {
            gun = gun.with_lob(self.lob.shape(self.lob_amount)?);
        }
        if !self.fixed_arc.is_set() {
            gun = gun.with_other_arcs();
        }
        if let Some(axis) = self.ignored_axis.axis()? {
            gun = gun.with_ignored_axis(axis);
        }
        if let Some(change) = given(self.speed_change) {
            gun = gun.with_speed_change(change, self.final_speed);
        }
        if let Some(physics) = self.physics()? {
            gun = gun.with_physics(physics);
        }
        Ok(gun)
    }

    fn physics(&self) -> Result<Option<Physics>, Failure> {
        use ts::Phase::{
            DampByDividing, DampByExp, DampBySubtracting, Gravity, Move, MoveWithGravity,
        };
        let mut phases = [Move; 3];
        let mut count = 0;
        for phase in [self.first_phase, self.second_phase, self.third_phase]
            .into_iter()
            .filter(|phase| phase.number() > 0)
        {
            phases[count] = phase.pick(
                "phase",
                &[
                    Move,
                    Gravity,
                    Move,
                    MoveWithGravity,
                    DampByDividing,
                    DampBySubtracting,
                    DampByExp,
                ],
            )?;
            count += 1;
        }
        let presets: [&dyn Fn(f32) -> Physics; 15] = [
            &|dt| Physics::custom(dt, &phases[..count]),
            &Physics::rapier,
            &Physics::avian,
            &Physics::box2d_v2,
            &Physics::box2d_v3,
            &Physics::godot,
            &Physics::unity_2d,
            &Physics::unity_3d,
            &Physics::gamemaker,
            &Physics::phaser_arcade,
            &Physics::matter,
            &Physics::bullet,
            &Physics::jolt,
            &Physics::havok,
            &Physics::chipmunk,
        ];
        let Some(preset) = self.engine.number().checked_sub(1) else {
            return Ok(None);
        };
        let physics = Choice::<PhysicsEngine>::new(preset).pick("engine", &presets)?(self.dt)
            .maybe(given(self.substeps), Physics::with_substeps)
            .maybe(given(self.max_speed), Physics::with_max_speed)
            .maybe(
                (self.max_speed == f32::INFINITY).then_some(()),
                |physics, ()| physics.without_max_speed(),
            );
        Ok(Some(if self.without_rounding.is_set() {
            physics.without_rounding()
        } else {
            physics
        }))
    }
}

/// Reads a gun's settings, once for any number of calls.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_gun_prepare(settings: In<Gun>, gun: Out<PreparedGun>) -> Status {
    guarded(|| gun.start(settings.options("gun")?.build()?))
}

/// Says how the shooter moves now, and the share of that which a shot inherits.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_gun_set_shooter_velocity(
    gun: InOut<PreparedGun>,
    velocity: Vec3,
    inherit: f32,
) -> Status {
    guarded(|| set_shooter_velocity(gun.live()?, velocity, inherit))
}

pub(crate) fn set_shooter_velocity(
    gun: &mut Built,
    velocity: Vec3,
    inherit: f32,
) -> Result<(), Failure> {
    let is_finite = [velocity.x, velocity.y, velocity.z]
        .iter()
        .all(|it| it.is_finite());
    Failure::unless(is_finite, "velocity", "must be finite")?;
    Failure::unless(inherit.is_finite(), "inherit", "must be finite")?;
    *gun = gun.with_shooter_velocity(velocity, inherit);
    Ok(())
}
