//! One call's use of a line of fire.

use super::Post;
use super::ally::{Body, Girth};
use super::terrain::{Tube, time_at_wall};
use crate::error::{Field, Rule};
use crate::gun::solver::{Pull, Solver};
use crate::math::{Lane, Vec3, Wide};
use crate::ray::Caster;
use crate::{Axis, Error, Float, Gun, LineOfFire, Obstacle, Shot, Vector};
use core::cell::Cell;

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
    line: LineOfFire<'a, V, T>,
    /// Without one, it is the breech of each shot's gun.
    post: Option<Post>,
    /// The seconds until the trigger is pulled.
    wait: f64,
    /// The piece of the last flight that met the terrain. The next lob most likely does too.
    last_blocked: Cell<Option<usize>>,
}

impl<'a, V: Copy, T: Float> Lookout<'a, V, T> {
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
        }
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
        Ok(self
            .obstacle(gun, shot, Reach::Centre)?
            .map(Obstacle::reason))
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
        let line = &self.line;
        let flight = gun.flight(shot)?;
        let pull = self.pull(gun);
        let solver = Solver::in_flight(gun, N)?.pulled_by(pull.as_ref())?;
        let start = solver.fly(flight.launch);
        let radius = line.shot_radius.widen();
        let hit = *start.clone().advance_to(shot.time.widen());
        let mut last =
            (hit.time() + line.overshoot.widen()).at_most(solver.latest_hit().at_least(hit.time()));
        if let Some(cast) = line.terrain.filter(|_| line.ally_count() > 0) {
            last = time_at_wall(hit, last, &mut Caster::new(cast));
        }
        let launch = self.wait + gun.delay.widen();
        let growth = line.spread * solver.spread()[0];
        let post = self.post.unwrap_or(Post {
            pivot: start.position() - flight.launch.direction * gun.barrel.widen(),
            is_mount: false,
            is_still: false,
        });
        let hull = line.hull(post, gun.ignored);

        let blast = line.blast_radius.widen();
        let centre = Vec3::<T>::read(shot.point).widen();
        let is_in_blast = |body: &Body<'_, V, T, N>| {
            let round_hit = blast + growth * hit.time();
            let round_target = blast + line.target_radius.widen();
            let girth = Girth {
                radius: blast,
                growth,
            };
            Ok::<_, Error>(
                body.gap(hit.position(), hit.time())? <= round_hit
                    || (round_target > blast && body.gap(centre, hit.time())? <= round_target)
                    || (last > hit.time() && body.is_struck(hit, last, girth)?),
            )
        };

        let mut in_blast = None;
        for (index, ally) in line.each_ally() {
            let body = Body::new(&ally, start.position(), launch, gun.ignored)?;
            let body = body.widened(ally.motion().velocity.widen().length() * line.berth);
            let is_own = hull.is_some_and(|hull| {
                let is_part = || {
                    line.ally(hull)
                        .is_some_and(|it| ally.is_part_of(&it, post, gun.ignored))
                };
                hull == index || (line.shooter.is_none() && is_part())
            });
            if !(is_own || line.is_overhead)
                && body.is_struck(start, last, Girth { radius, growth })?
            {
                return Ok(Some(Obstacle::Ally(index)));
            } else if blast > 0.0 && is_in_blast(&body)? {
                in_blast = in_blast.or(Some(Obstacle::AllyInBlast(index)));
            }
        }
        let Some(cast) = line.terrain.filter(|_| in_blast.is_none()) else {
            return Ok(in_blast);
        };
        let plane = if N == 2 { Some(Axis::Z) } else { gun.ignored };
        let tube = Tube::new(&flight, [start, hit], radius, plane, reach);
        let likely = self.last_blocked.get().filter(|_| gun.lob.is_some());
        let Some((piece, point)) = tube.first_contact(&mut Caster::new(cast), likely) else {
            return Ok(None);
        };
        self.last_blocked.set(Some(piece));
        let point = Some(Vec3::<T>::narrow(point)).filter(|it| it.finite());
        Ok(Some(Obstacle::Terrain(
            point.ok_or(Error::Unsolved)?.write(),
        )))
    }
}
