use crate::gun::Gun;
use crate::gun::shots::Shot;
use crate::pointers::{In, Items, Options, Out};
use crate::status::{Failure, Status, guarded};
use crate::target::Target;
use crate::values::{Builder, Flag, Pull, Radians, RayCast, User, Vec3, caster, given};
use trueshot as ts;

/// A friend that shots must miss: a sphere, or a capsule if it has a half length.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Ally {
    pub size: u32,
    /// Its radius, which must be positive.
    pub radius: f32,
    /// Where its centre is now.
    pub position: Vec3,
    /// Its velocity now, per second.
    pub velocity: Vec3,
    /// From its centre to one end of the line down its middle.
    pub half_length: Vec3,
    /// A steady acceleration. It cannot be combined with a turn rate.
    pub acceleration: Vec3,
    /// How far its velocity and its line turn each second.
    pub turn_rate: Radians,
    /// The axis that it turns about. Zero means +z, as in 2D.
    pub turn_axis: Vec3,
}

// SAFETY: it is its size and plain numbers.
unsafe impl Options for Ally {
    const LEAST: usize = std::mem::offset_of!(Self, turn_axis) + 12;
}

/// The allies and the terrain that a shot must miss.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct LineOfFire {
    pub size: u32,
    /// How many allies there are.
    pub ally_count: u32,
    /// The shot's own radius.
    pub shot_radius: f32,
    /// No part of an ally may be this near to the shot when it hits.
    pub blast_radius: f32,
    /// The shot may burst anywhere this near to the target's centre.
    pub target_radius: f32,
    /// The shot and its blast must also miss the allies for this many seconds after it should have
    /// hit.
    pub overshoot: f32,
    /// Whether the shooter is one of the allies. Its shots may pass through it.
    pub has_shooter: Flag,
    /// If so, its index.
    pub shooter: u32,
    /// Those that a shot must miss, where they will be when it passes.
    pub allies: Items<Ally>,
    /// The game's ray cast, without the shooter, the target and the allies. Null means open space.
    pub terrain: RayCast,
    /// An acceleration of the game's own, beside the gun's gravity and air. It may be null.
    pub acceleration: Pull,
    /// What to pass to both.
    pub user: User,
}

// SAFETY: it is its size, plain numbers and pointers that may be null.
unsafe impl Options for LineOfFire {
    const LEAST: usize = std::mem::offset_of!(Self, user) + size_of::<usize>();
}

/// What is in the way of a shot. The status says of which kind it is.
#[derive(Default)]
#[repr(C)]
pub struct Obstacle {
    /// Which ally, or which blind spot.
    pub index: u32,
    /// Where the shot meets the terrain.
    pub point: Vec3,
}

pub(crate) type Built<'a> = ts::LineOfFire<'a, Vec3>;
pub(crate) type BuiltAlly = ts::Ally<'static, Vec3>;

impl Ally {
    fn build(self) -> Result<BuiltAlly, Failure> {
        let rate = given(self.turn_rate);
        Failure::unless(
            rate.is_none() || given(self.acceleration).is_none(),
            "ally",
            "cannot combine turn_rate with acceleration",
        )?;
        let axis = given(self.turn_axis).unwrap_or([0.0, 0.0, 1.0].into());
        let motion = ts::Target::at(self.position)
            .with_velocity(self.velocity)
            .maybe(given(self.acceleration), ts::Target::with_acceleration)
            .maybe(rate, |it, rate| it.with_turn_rate_about(axis, rate.into()));
        Ok(ts::Ally::capsule(motion, self.half_length, self.radius))
    }
}

impl LineOfFire {
    pub(crate) fn allies(self) -> impl ExactSizeIterator<Item = Result<BuiltAlly, Failure>> {
        (0..self.ally_count).map(move |index| self.allies.nth(index, "line.allies")?.build())
    }

    pub(crate) fn lend<R>(self, allies: &[BuiltAlly], work: impl FnOnce(&Built<'_>) -> R) -> R {
        let cast = caster(self.terrain, self.user);
        let pull = self.acceleration.map(|pull| {
            move |position, velocity, age| {
                let mut acceleration = Vec3::default();
                pull(self.user, &position, &velocity, age, &mut acceleration);
                acceleration
            }
        });
        let shooter = self.has_shooter.is_set().then_some(self.shooter as usize);
        let line = Built::new()
            .with_allies(allies)
            .with_shot_radius(self.shot_radius)
            .with_blast_radius(self.blast_radius)
            .with_target_radius(self.target_radius)
            .maybe(pull.as_ref(), |line, pull| line.with_acceleration(pull))
            .with_overshoot(self.overshoot)
            .maybe(shooter, Built::with_shooter)
            .maybe(cast.as_ref(), |line, cast| line.with_terrain(cast));
        work(&line)
    }
}

impl In<LineOfFire> {
    pub(crate) fn lend<R>(
        &self,
        work: impl FnOnce(&Built<'_>) -> Result<R, Failure>,
    ) -> Result<R, Failure> {
        let line = self.options("line")?;
        line.lend(&line.allies().collect::<Result<Vec<_>, _>>()?, work)
    }

    pub(crate) fn lend_or_open<R>(
        &self,
        work: impl FnOnce(&Built<'_>) -> Result<R, Failure>,
    ) -> Result<R, Failure> {
        match self.optional("line")? {
            Some(_) => self.lend(work),
            None => work(&Built::new()),
        }
    }
}

impl Obstacle {
    pub(crate) fn of(obstacle: ts::Obstacle<Vec3>) -> (Self, Failure) {
        let numbered = |index: usize| Self {
            index: index as u32,
            ..Self::default()
        };
        let (obstacle, reason) = match obstacle {
            ts::Obstacle::Ally(index) => (numbered(index), ts::Error::AllyInTheWay),
            ts::Obstacle::AllyInBlast(index) => (numbered(index), ts::Error::AllyInBlast),
            ts::Obstacle::BlindSpot(index) => (numbered(index), ts::Error::BlindSpot),
            ts::Obstacle::Terrain(point) => (Self { index: 0, point }, ts::Error::Blocked),
            _ => (Self::default(), ts::Error::Blocked),
        };
        (obstacle, reason.into())
    }
}

/// Aims with the gun's arc, or with another if something is in the way.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_line_aim(
    line: In<LineOfFire>,
    gun: In<Gun>,
    muzzle: Vec3,
    target: In<Target>,
    shot: Out<Shot>,
) -> Status {
    guarded(|| line.lend(|line| shot.answer(line.aim(&*gun.build()?, muzzle, target.build()?))))
}

/// OK if nothing is in the way of a shot that the gun aimed or fired now. If something is, the
/// status and the obstacle say what.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_line_check(
    line: In<LineOfFire>,
    gun: In<Gun>,
    shot: In<Shot>,
    obstacle: Out<Obstacle>,
) -> Status {
    guarded(|| {
        let place = obstacle.place("obstacle")?;
        let gun = gun.build()?;
        let found = line.lend(|line| Ok(line.obstacle(&gun, &shot.build(&gun)?)?))?;
        let (obstacle, refusal) = found.map(Obstacle::of).unzip();
        place.write(obstacle.unwrap_or_default());
        refusal.map_or(Ok(()), Err)
    })
}
