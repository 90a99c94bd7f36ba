//! What a shot must miss on its way.

mod ally;
mod corridor;
mod getters;
mod hull;
mod list;
mod lookout;
mod sparing;
mod terrain;

pub use ally::Ally;
pub(crate) use hull::Post;
pub use list::AllyList;
pub(crate) use lookout::{Lookout, Reach};

use super::problem::Problem;
use super::way::Arcs;
use crate::nearby::Nearby;
use crate::{Error, Float, Gun, Miss, Ray, Shot, Target, Vector};
use core::fmt;

/// What a shot meets on its way: the allies and the terrain that it must miss, and any forces of
/// the game's own. It borrows them, so make one as you need it.
///
/// [`aim`](Self::aim) finds a clear shot, and a [`Turret`](crate::Turret) takes one in each call
/// whose name ends in `_clear`.
///
/// ```
/// use trueshot::{Ally, Error, Gun, LineOfFire, Target};
///
/// // A friend is not in the way yet, but will be when the shot gets there.
/// let allies = [Ally::sphere(Target::at([20.0, -5.0]).with_velocity([0.0, 5.0]), 1.0)];
/// let line = LineOfFire::new().with_allies(&allies);
/// let shot = line.aim(&Gun::new(20.0), [0.0, 0.0], Target::at([40.0, 0.0]));
/// assert_eq!(shot.unwrap_err().reason(), Error::AllyInTheWay);
/// ```
#[derive(Clone, Copy)]
pub struct LineOfFire<'a, V, T = f32> {
    allies: &'a [Ally<'a, V, T>],
    list: Option<&'a dyn AllyList<V, T>>,
    /// An index of the allies.
    pub(crate) nearby: Option<&'a Nearby<'a>>,
    shooter: Option<usize>,
    pub(crate) terrain: Option<Terrain<'a, V, T>>,
    acceleration: Option<Acceleration<'a, V, T>>,
    shot_radius: T,
    blast_radius: T,
    target_radius: T,
    overshoot: T,
    /// In radians. Allies must be clear of every shot that leaves within this of the one given.
    pub(crate) spread: f64,
    /// Each ally counts as wider by what it travels in this many seconds.
    pub(crate) berth: f64,
    /// The shot passes over everything, so only its blast can do harm.
    pub(crate) is_overhead: bool,
    pub(crate) arcs: Arcs,
}

type Terrain<'a, V, T> = &'a dyn Fn(Ray<V, T>) -> Option<T>;
type Acceleration<'a, V, T> = &'a dyn Fn(V, V, T) -> V;

/// What is in the way of a shot.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Obstacle<V> {
    /// The terrain, at this point.
    Terrain(V),
    /// The ally with this index.
    Ally(usize),
    /// The ally with this index, who would be inside the blast.
    AllyInBlast(usize),
    /// The turret's blind spot with this index.
    BlindSpot(usize),
}

impl<V> Obstacle<V> {
    pub(crate) fn reason(self) -> Error {
        match self {
            Self::Terrain(_) => Error::Blocked,
            Self::Ally(_) => Error::AllyInTheWay,
            Self::AllyInBlast(_) => Error::AllyInBlast,
            Self::BlindSpot(_) => Error::BlindSpot,
        }
    }
}

impl<V: Copy, T: Float> Default for LineOfFire<'_, V, T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<V, T> fmt::Debug for LineOfFire<'_, V, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("LineOfFire")
            .field(
                "allies",
                &(self.allies.len() + self.list.map_or(0, AllyList::count)),
            )
            .field("has_terrain", &self.terrain.is_some())
            .finish_non_exhaustive()
    }
}

impl<'a, V: Copy, T: Float> LineOfFire<'a, V, T> {
    /// Open space, with nothing to miss.
    pub fn new() -> Self {
        Self {
            allies: &[],
            list: None,
            nearby: None,
            shooter: None,
            terrain: None,
            acceleration: None,
            shot_radius: T::ZERO,
            blast_radius: T::ZERO,
            target_radius: T::ZERO,
            overshoot: T::ZERO,
            spread: 0.0,
            berth: 0.0,
            is_overhead: false,
            arcs: Arcs::ALL,
        }
    }

    /// Those that a shot must miss, where they will be when it passes.
    #[must_use]
    pub fn with_allies(self, allies: &'a [Ally<'a, V, T>]) -> Self {
        Self { allies, ..self }
    }

    /// Which of the allies is the shooter itself. Its shots may pass through it, though their blast
    /// may not reach it. By default that is the ally that the gun is in, or that a turret stands on.
    #[must_use]
    pub fn with_shooter(self, index: usize) -> Self {
        Self {
            shooter: Some(index),
            ..self
        }
    }

    /// The game's ray cast, which gives the distance to the first thing along a [`Ray`]. Leave the
    /// shooter, the target and the allies out of it.
    ///
    /// A straight shot takes one ray, and an arc at most 67. A shot with a radius takes 3 times as
    /// many in 2D, and 7 in 3D, and a few more at the muzzle. They can miss a pole that is thinner
    /// than the shot, or the tip of a corner. A search of [other arcs](Gun::with_other_arcs) gives up
    /// within 2,048 rays.
    #[must_use]
    pub fn with_terrain(self, cast: &'a dyn Fn(Ray<V, T>) -> Option<T>) -> Self {
        Self {
            terrain: Some(cast),
            ..self
        }
    }

    /// An acceleration of the game's own, from a shot's position, its velocity and its age. It acts
    /// beside the gun's gravity and air: thinner air at height, say, or a planet's pull.
    ///
    /// It must give the same answer whenever it is asked, and change smoothly. With an engine, it is
    /// asked at the start of each tick. Move the shot by [`step`](Self::step) or
    /// [`force`](Self::force).
    #[must_use]
    pub fn with_acceleration(self, acceleration: &'a dyn Fn(V, V, T) -> V) -> Self {
        Self {
            acceleration: Some(acceleration),
            ..self
        }
    }

    /// The shot's own radius. Make it larger for a margin.
    #[must_use]
    pub fn with_shot_radius(self, radius: T) -> Self {
        Self {
            shot_radius: radius,
            ..self
        }
    }

    /// No part of an ally may be this near to the shot when it hits.
    #[must_use]
    pub fn with_blast_radius(self, radius: T) -> Self {
        Self {
            blast_radius: radius,
            ..self
        }
    }

    /// The shot may burst anywhere this near to the target's centre. Give it with a blast, so that
    /// every call spares the same allies, whatever radius it is asked to hit within.
    #[must_use]
    pub fn with_target_radius(self, radius: T) -> Self {
        Self {
            target_radius: radius,
            ..self
        }
    }

    /// The shot and its blast must also miss the allies for this long after it should have hit, in
    /// case the target dodges or dies. That ends at a wall, or with the shot's lifetime.
    #[must_use]
    pub fn with_overshoot(self, seconds: T) -> Self {
        Self {
            overshoot: seconds,
            ..self
        }
    }

    /// Only its forces, with nothing to miss.
    pub(crate) fn without_obstacles(&self) -> Self {
        Self {
            acceleration: self.acceleration,
            ..Self::new()
        }
    }

    pub(crate) fn without_allies(&self) -> Self {
        Self {
            allies: &[],
            list: None,
            nearby: None,
            shooter: None,
            ..*self
        }
    }

    pub(crate) fn has_forces(&self) -> bool {
        self.acceleration.is_some()
    }

    /// Like [`Gun::aim`], for a shot that misses all this. If none of the gun's
    /// [arcs](Gun::with_other_arcs) does, the reason is what was in the way of its own.
    pub fn aim<const N: usize>(
        &self,
        gun: &Gun<V, T>,
        muzzle: V,
        target: Target<'_, V, T>,
    ) -> Result<Shot<V, T>, Miss<V>>
    where
        V: Vector<T, N>,
    {
        let lookout = Lookout::new(self)?;
        let pull = lookout.pull(gun);
        let aim = |gun: &Gun<V, T>| match pull.as_ref() {
            Some(pull) => gun.aim_generally(muzzle, &target, Some(pull)),
            None => gun.aim_out_of_line(muzzle, target),
        };
        let first = aim(gun)?;
        let Some(reason) = lookout.refusal(gun, &first)? else {
            return Ok(first);
        };
        let shot = |way| aim(&gun.along(way)).map_err(Error::from);
        let other = lookout.other_way(gun, first.time.widen(), reason, |way| match shot(way) {
            Ok(shot) if shot.time == first.time => Ok(Some(reason)),
            Ok(shot) => lookout.refusal(gun, &shot),
            Err(invalid @ Error::Invalid(_)) => Err(invalid),
            Err(reason) => Ok(Some(reason)),
        })?;
        match other {
            Some(way) => Ok(shot(way)?),
            None => Err(Problem::new(gun, muzzle, &target, None)?.miss(reason)),
        }
    }

    /// What is in the way of a shot that `gun` aimed or fired now, if anything is.
    pub fn obstacle<const N: usize>(
        &self,
        gun: &Gun<V, T>,
        shot: &Shot<V, T>,
    ) -> Result<Option<Obstacle<V>>, Error>
    where
        V: Vector<T, N>,
    {
        Lookout::new(self)?.obstacle(gun, shot, Reach::Centre)
    }
}
