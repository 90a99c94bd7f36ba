//! One call's use of a line of fire.

use super::Post;
use super::terrain::{Tube, time_at_wall};
use crate::error::{Field, Rule};
use crate::gun::solver::{Pull, Solver};
use crate::gun::way::Way;
use crate::math::{Lane, Vec3, Wide};
use crate::ray::Caster;
use crate::{Axis, Error, Float, Gun, LineOfFire, Obstacle, Shot, Vector};
use core::cell::Cell;

/// It tries no more arcs once it has cast this many rays.
const ENOUGH_RAYS: u32 = 1024;

/// Where a shot's flight ends.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Reach {
    /// At the target's centre, which may lie on the ground.
    Centre,
    /// Where it first touches the target.
    Touch,
}

pub(crate) struct Pulling<F>(Option<F>);

impl<F: Fn(Wide, Wide, f64) -> Wide> Pulling<F> {
    pub fn as_ref(&self) -> Option<Pull<'_>> {
        Some(self.0.as_ref()?)
    }
}

pub(crate) struct Lookout<'a, V, T> {
    pub(super) line: LineOfFire<'a, V, T>,
    /// Without one, it is the breech of each shot's gun.
    pub(super) post: Option<Post>,
    /// The seconds until the trigger is pulled.
    pub(super) wait: f64,
    /// The share of the last flight at which it met the terrain. The next lob most likely does too.
    last_blocked: Cell<Option<f64>>,
    rays: Cell<u32>,
}

impl<'a, V: Copy, T: Float> Lookout<'a, V, T> {
    #[inline]
    pub fn new(line: &LineOfFire<'a, V, T>) -> Result<Self, Error> {
        Field::ShotRadius.not_negative(line.shot_radius)?;
        Field::BlastRadius.not_negative(line.blast_radius)?;
        Field::TargetRadius.not_negative(line.target_radius)?;
        Field::Overshoot.not_negative(line.overshoot)?;
        let is_listed = line.shooter.is_none_or(|index| index < line.ally_count());
        Field::Shooter.require(is_listed, Rule::AnAlly)?;
        Ok(Self {
            line: *line,
            ..Self::open()
        })
    }

    /// For a mount with this pivot.
    pub fn on_mount(line: &LineOfFire<'a, V, T>, pivot: Wide) -> Result<Self, Error> {
        let post = Post {
            pivot,
            is_mount: true,
            is_still: false,
        };
        Self::at(line, post)
    }

    #[inline]
    pub fn at(line: &LineOfFire<'a, V, T>, post: Post) -> Result<Self, Error> {
        Ok(Self {
            post: Some(post),
            ..Self::new(line)?
        })
    }

    pub fn open() -> Self {
        Self {
            line: LineOfFire::new(),
            post: None,
            wait: 0.0,
            last_blocked: Cell::new(None),
            rays: Cell::new(0),
        }
    }

    /// The same, with nothing to miss.
    pub fn without_obstacles(&self) -> Self {
        Self {
            line: self.line.without_obstacles(),
            ..Self::open()
        }
    }

    /// The game's own acceleration, in the solver's types.
    pub fn pull<const N: usize>(
        &self,
        gun: &Gun<V, T>,
    ) -> Pulling<impl Fn(Wide, Wide, f64) -> Wide + use<'a, V, T, N>>
    where
        V: Vector<T, N>,
    {
        let ignored = gun.ignored;
        Pulling(self.line.acceleration.map(|acceleration| {
            move |position, velocity, age| {
                let [position, velocity] =
                    [position, velocity].map(|it| Vec3::<T>::narrow(it).write());
                let pull = acceleration(position, velocity, T::narrow(age));
                Vec3::<T>::read(pull).widen().flatten(ignored)
            }
        }))
    }

    pub fn has_pull(&self) -> bool {
        self.line.has_forces()
    }

    pub fn is_open(&self) -> bool {
        self.line.ally_count() == 0 && self.line.terrain.is_none()
    }

    pub fn after(&self, wait: f64) -> Self {
        Self {
            line: self.line,
            post: self.post,
            wait,
            last_blocked: self.last_blocked.clone(),
            rays: self.rays.clone(),
        }
    }

    /// The gun's [other way](Gun::other_way), if that is found with few enough rays.
    pub fn other_way(
        &self,
        gun: &Gun<V, T>,
        time: f64,
        reason: Error,
        mut refusal: impl FnMut(Way<T>) -> Result<Option<Error>, Error>,
    ) -> Result<Option<Way<T>>, Error> {
        gun.other_way(time, reason, self.line.arcs, |way| match self.rays.get() {
            ENOUGH_RAYS.. => Ok(Some(Error::Unsolved)),
            _ => refusal(way),
        })
    }

    /// Why a shot at a target's centre may not be fired, if it may not.
    pub fn refusal<const N: usize>(
        &self,
        gun: &Gun<V, T>,
        shot: &Shot<V, T>,
    ) -> Result<Option<Error>, Error>
    where
        V: Vector<T, N>,
    {
        if self.is_open() {
            return Ok(None);
        }
        let obstacle = self.look_along(gun, shot, Reach::Centre, false)?;
        Ok(obstacle.map(Obstacle::reason))
    }

    pub fn obstacle<const N: usize>(
        &self,
        gun: &Gun<V, T>,
        shot: &Shot<V, T>,
        reach: Reach,
    ) -> Result<Option<Obstacle<V>>, Error>
    where
        V: Vector<T, N>,
    {
        self.look_along(gun, shot, reach, true)
    }

    /// Unless it `wants_first`, it may give any of the terrain that is in the way.
    #[inline(never)]
    fn look_along<const N: usize>(
        &self,
        gun: &Gun<V, T>,
        shot: &Shot<V, T>,
        reach: Reach,
        wants_first: bool,
    ) -> Result<Option<Obstacle<V>>, Error>
    where
        V: Vector<T, N>,
    {
        let line = &self.line;
        if let Some(verdict) = self.judge_straight(gun, shot) {
            return Ok(verdict);
        }
        let flight = gun.flight(shot)?;
        let pull = self.pull(gun);
        let solver = Solver::in_flight(gun, N)?.pulled_by(pull.as_ref())?;
        let start = solver.fly(flight.launch);
        let hit = *start.clone().advance_to(shot.time.widen());
        let mut world = line.terrain.map(|cast| {
            Caster::new(move |ray| {
                self.rays.set(self.rays.get().saturating_add(1));
                cast(ray)
            })
        });
        let plane = if N == 2 { Some(Axis::Z) } else { gun.ignored };
        let tube = || {
            Tube::new(
                &flight,
                [start, hit],
                line.shot_radius.widen(),
                plane,
                reach,
            )
        };
        let likely = self
            .last_blocked
            .get()
            .filter(|_| gun.lob.is_some() && !wants_first);
        let mut contact = likely.and_then(|share| tube().contact_near(world.as_mut()?, share));
        if contact.is_none() && line.ally_count() > 0 {
            let latest = solver.latest_hit().at_least(hit.time());
            let last = (hit.time() + line.overshoot.widen()).at_most(latest);
            let last = world
                .as_mut()
                .map_or(last, |it| time_at_wall(hit, last, it));
            let growth = line.spread * solver.spread()[0];
            if let Some(ally) = self.ally_in_the_way(gun, shot, [start, hit], last, growth)? {
                return Ok(Some(ally));
            }
        }
        if let (None, Some(world)) = (&contact, &mut world) {
            contact = match wants_first {
                true => tube().first_contact(world),
                false => tube().any_contact(world),
            };
        }
        let Some(contact) = contact else {
            return Ok(None);
        };
        self.last_blocked.set(Some(contact.share));
        let point = Some(Vec3::<T>::narrow(contact.point)).filter(|it| it.finite());
        Ok(Some(Obstacle::Terrain(
            point.ok_or(Error::Unsolved)?.write(),
        )))
    }
}
