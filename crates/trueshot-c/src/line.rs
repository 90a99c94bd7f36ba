use crate::gun::PreparedGun;
use crate::gun::shots::Shot;
use crate::pointers::{In, Items, MARK, Options, Out, options};
use crate::status::{Failure, Status, guarded};
use crate::target::Target;
use crate::values::{
    Builder, Flag, Pull, Radians, RayCast, Seconds, User, Vec3, caster, given, puller,
};
use trueshot as ts;

/// A friend that shots must miss: a sphere, or a capsule if it has a half length.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct Ally {
    pub mark: u32,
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
    /// Any other motion, such as a path, in place of the position and all that moves it. It may be null.
    pub motion: In<Target>,
}

options!(Ally, trueshot_default_ally);

/// Its defaults.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_default_ally() -> Ally {
    Ally {
        mark: MARK,
        ..Ally::default()
    }
}

/// The allies and the terrain that a shot must miss. In any call, null is open space.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct LineOfFire {
    pub mark: u32,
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
    pub overshoot: Seconds,
    /// Whether the shooter's index among the allies is given. By default it is the one that the gun is in.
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

options!(LineOfFire, trueshot_default_line_of_fire);

/// Its defaults.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_default_line_of_fire() -> LineOfFire {
    LineOfFire {
        mark: MARK,
        ..LineOfFire::default()
    }
}

/// What is in the way of a shot. The status says of which kind it is.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct Obstacle {
    /// Which ally, or which blind spot.
    pub index: u32,
    /// Where the shot meets the terrain.
    pub point: Vec3,
}

pub(crate) type Built<'a> = ts::LineOfFire<'a, Vec3>;

impl Ally {
    fn build(&self) -> Result<ts::Ally<'_, Vec3>, Failure> {
        if let Some(motion) = self.motion.optional("ally.motion")? {
            let is_alone = given((
                [self.position, self.velocity, self.acceleration],
                self.turn_rate,
            ))
            .is_none();
            Failure::unless(
                is_alone,
                "ally.motion",
                "cannot be combined with a position or any other motion",
            )?;
            return Ok(ts::Ally::capsule(
                motion.build()?,
                self.half_length,
                self.radius,
            ));
        }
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

/// The caller's list, all of which has been checked.
#[derive(Clone, Copy)]
pub(crate) struct Allies<'a>(&'a [Ally]);

impl Allies<'_> {
    pub(crate) fn new(allies: Items<Ally>, count: u32) -> Result<Self, Failure> {
        let allies = allies.slice(count, "allies")?;
        allies
            .iter()
            .try_for_each(|it| it.marked("allies")?.build().map(drop))?;
        Ok(Self(allies))
    }

    pub(crate) fn is(&self, allies: Items<Ally>, count: u32) -> bool {
        allies
            .slice(count, "allies")
            .is_ok_and(|it| std::ptr::eq(it, self.0))
    }
}

impl ts::AllyList<Vec3> for Allies<'_> {
    fn count(&self) -> usize {
        self.0.len()
    }

    fn ally(&self, index: usize) -> ts::Ally<'_, Vec3> {
        // If a callback has spoiled one since, the library refuses this radius.
        let spoiled = |_| ts::Ally::sphere(ts::Target::at(Vec3::default()), f32::NAN);
        self.0[index].build().unwrap_or_else(spoiled)
    }
}

/// An index and the flag that says whether it is given.
pub(crate) fn shooter(has_shooter: Flag, index: u32) -> Result<Option<usize>, Failure> {
    Failure::unless(
        has_shooter.is_set() || index == 0,
        "shooter",
        "needs has_shooter",
    )?;
    Ok(has_shooter.is_set().then_some(index as usize))
}

impl In<LineOfFire> {
    /// Null is open space.
    pub(crate) fn lend<R>(
        &self,
        work: impl FnOnce(&Built<'_>) -> Result<R, Failure>,
    ) -> Result<R, Failure> {
        let open = trueshot_default_line_of_fire();
        let it = self.optional("line")?.unwrap_or(&open);
        let allies = Allies::new(it.allies, it.ally_count)?;
        let (cast, pull) = (
            caster(it.terrain, it.user),
            puller(it.acceleration, it.user),
        );
        let line = Built::new()
            .with_ally_list(&allies)
            .with_shot_radius(it.shot_radius)
            .with_blast_radius(it.blast_radius)
            .with_target_radius(it.target_radius)
            .with_overshoot(it.overshoot)
            .maybe(shooter(it.has_shooter, it.shooter)?, Built::with_shooter)
            .maybe(pull.as_ref(), |line, pull| line.with_acceleration(pull))
            .maybe(cast.as_ref(), |line, cast| line.with_terrain(cast));
        work(&line)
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

/// Like trueshot_gun_aim, for a shot that misses all that is in the line of fire.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_line_aim(
    line: In<LineOfFire>,
    gun: In<PreparedGun>,
    muzzle: Vec3,
    target: In<Target>,
    shot: Out<Shot>,
) -> Status {
    guarded(|| line.lend(|line| shot.answer(line.aim(gun.live()?, muzzle, target.build()?))))
}

/// OK if nothing is in the way of a shot that the gun aimed or fired now. If something is, the
/// status and the obstacle say what.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_line_check(
    line: In<LineOfFire>,
    gun: In<PreparedGun>,
    shot: In<Shot>,
    obstacle: Out<Obstacle>,
) -> Status {
    guarded(|| {
        let place = obstacle.place("obstacle")?;
        let gun = gun.live()?;
        let found = line.lend(|line| Ok(line.obstacle(gun, &shot.build(gun)?)?))?;
        let (obstacle, refusal) = found.map(Obstacle::of).unzip();
        place.write(obstacle.unwrap_or_default());
        refusal.map_or(Ok(()), Err)
    })
}
