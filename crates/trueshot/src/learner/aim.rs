//! Chooses the shot that hits the most of the futures.
//!
//! One plain shot at about the right place gives a flight time. Near that time, the sphere of
//! possible shots is a known curve, so each future's meeting is found without asking the gun again.
//! Each future is then a spot in the gunner's view, and the shot goes where the spots are thickest.

use super::forecast::FUTURES;
use super::spots::{Sphere, Spots};
use super::{Learner, Point};
use crate::error::{Field, Rule};
use crate::gun::solver::Solver;
use crate::math::{Lane, Vec3, Wide};
use crate::{Axis, Error, Float, Gun, Miss, Shot, Target, Vector};

/// The first shot tries these shares of the lead in turn, since some may be out of reach.
const FIRST_LEADS: [f32; 3] = [0.7, 0.0, 1.0];
/// Doubt counts for more the further ahead it looks, since long replays overlap and so agree by
/// luck.
const DOUBT_AT_ONCE: f32 = 0.5;
const DOUBT_A_SECOND: f32 = 1.0;
/// A position this many seconds old may be anywhere within the usual speed's reach.
const STALE: f32 = 2.0;
/// With steps longer than this many seconds, a replay misses what the player did in between.
const SPARSE: f32 = 0.1;

/// A shot at a person, and how likely it is to hit.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Guess<V, T = f32> {
    /// The shot to fire now.
    pub shot: Shot<V, T>,
    /// How likely it is to pass within the radius, from 0 to 1.
    pub chance: T,
    position: V,
    velocity: V,
}

impl<V: Copy, T: Float> Guess<V, T> {
    /// A target that goes straight from the player to the shot's point, for a
    /// [`Turret`](crate::Turret) to track.
    pub fn target<'a, const N: usize>(&self) -> Target<'a, V, T>
    where
        V: Vector<T, N>,
    {
        Target::at(self.position).with_velocity(self.velocity)
    }

    /// For a shot that leaves after `delay`, and hits what is now at `position`.
    pub(crate) fn certain<const N: usize>(shot: Shot<V, T>, position: Vec3<T>, delay: T) -> Self
    where
        V: Vector<T, N>,
    {
        let velocity = (Vec3::read(shot.point) - position) / (delay + shot.time);
        Self {
            shot,
            chance: T::ONE,
            position: position.write(),
            velocity: Vec3::select(velocity.finite(), velocity, Vec3::ZERO).write(),
        }
    }

    /// With the gun and the player both moved by `offset`.
    pub(crate) fn shifted<const N: usize>(mut self, offset: Vec3<T>) -> Self
    where
        V: Vector<T, N>,
    {
        for point in [
            &mut self.position,
            &mut self.shot.origin,
            &mut self.shot.point,
        ] {
            *point = (Vec3::read(*point) + offset).write();
        }
        self
    }
}

impl<V: Copy, T: Float> Learner<V, T> {
    /// The shot from `muzzle` that is most likely to pass within `radius` of the player. It changes
    /// nothing.
    ///
    /// Every setting of the gun counts, as it does for [`Gun::aim`]. Until it has seen a position,
    /// the reason is [`Error::Invalid`].
    pub fn aim<const N: usize>(
        &self,
        gun: &Gun<V, T>,
        muzzle: V,
        radius: T,
    ) -> Result<Guess<V, T>, Miss<V>>
    where
        V: Vector<T, N>,
    {
        let spots = self.spots(gun, muzzle, radius)?;
        self.guess(gun, muzzle, &spots, spots.thickest())
    }

    pub(super) fn spots<const N: usize>(
        &self,
        gun: &Gun<V, T>,
        muzzle: V,
        radius: T,
    ) -> Result<Spots, Miss<V>>
    where
        V: Vector<T, N>,
    {
        self.check()?;
        let radius = Field::Radius.positive(radius)?.widen() as f32;
        Field::Learner.require(self.has_seen != 0, Rule::Unseen)?;
        let solver = Solver::new(gun, N)?;
        let mut shots = FIRST_LEADS.iter().map(|&lead| {
            let velocity = (self.velocity() * lead).widen();
            gun.aim_out_of_line(muzzle, self.steady_target(velocity))
        });
        let first = shots.next().unwrap_or(Err(Error::Unsolved.into()));
        let first = first.or_else(|miss| shots.find_map(Result::ok).ok_or(miss))?;

        let futures = &mut [None; FUTURES];
        self.foresee(solver.delay() + first.time.widen(), futures)?;
        let pivot = Vec3::<T>::read(muzzle).widen();
        let sight = Point::narrow(self.newest.widen() - pivot);
        // A 2D game may also come as a 3D one in which nothing leaves a plane.
        let is_unused = |&axis: &Axis| {
            self.pace.energy.0[axis as usize] == 0.0 && sight.0[axis as usize] == 0.0
        };
        let plane = gun
            .ignored
            .filter(|_| N == 3)
            .or([Axis::Z, Axis::Y].into_iter().find(is_unused));
        let sphere = Sphere::near(&solver, &first, pivot, plane, gun.lob.is_some());
        // A player who keeps to a plane can be missed only sideways.
        let is_flat = plane.is_some() || self.pace.energy.0.contains(&0.0);
        let wait = self.pace.age + solver.delay() as f32;
        // Until they have moved, only their top speed tells how far off a guess may be.
        let has_looked = self.pace.moving > 0.0 || self.trail.span() > 0.0;
        let speed = if has_looked {
            self.usual_speed()
        } else {
            self.max_speed.widen() as f32
        };
        let seconds = wait + first.time.widen() as f32;
        let blur = speed * speed * seconds * seconds * (DOUBT_AT_ONCE + DOUBT_A_SECOND * seconds);
        let squared = |share: f32| share.within(0.0, 2.0) * share.within(0.0, 2.0);
        let stale = squared(self.pace.age / STALE);
        let sparse = squared(self.pace.last_step / SPARSE - 1.0);
        let mut spots = Spots::new(sphere, radius, is_flat, wait);
        for future in futures.iter().flatten() {
            let place = |offset: Point| (sight + offset).flatten(gun.ignored);
            let doubts = if future.is_replay() {
                [future.doubt, stale + sparse]
            } else {
                [0.0, future.doubt + stale]
            };
            spots.add(
                place(future.end),
                |time| place(future.offset_at(wait + time)),
                future.weight,
                doubts.map(|doubt| doubt * blur),
            );
        }
        Ok(spots)
    }

    /// The shot at a place from the muzzle, which the player would get to after a flight of `time`.
    pub(super) fn guess<const N: usize>(
        &self,
        gun: &Gun<V, T>,
        muzzle: V,
        spots: &Spots,
        (place, time): (Point, f32),
    ) -> Result<Guess<V, T>, Miss<V>>
    where
        V: Vector<T, N>,
    {
        let point = Vec3::<T>::read(muzzle).widen() + place.widen();
        let moved = (point - self.newest.widen()).flatten(gun.ignored);
        let target = self.steady_target(moved / f64::from(spots.wait + time));
        let chance = T::narrow(spots.chance(place, time).within(0.0, 1.0).into());
        Ok(Guess {
            shot: gun.aim_out_of_line(muzzle, target)?,
            chance,
            position: target.position(),
            velocity: target.velocity(),
        })
    }

    /// One that left the newest position at this velocity. It stands still if that has overflowed.
    fn steady_target<'a, const N: usize>(&self, velocity: Wide) -> Target<'a, V, T>
    where
        V: Vector<T, N>,
    {
        let position = Vec3::<T>::narrow(self.newest.widen() + velocity * f64::from(self.pace.age));
        let velocity = Vec3::<T>::narrow(velocity);
        if position.finite() && velocity.finite() {
            Target::at(position.write()).with_velocity(velocity.write())
        } else {
            Target::at(self.newest.write())
        }
    }

    /// How far a point is above the floor, where the player's centre would be if they stood.
    pub(super) fn above_floor(&self, point: Wide) -> f32 {
        let up = self.vertical();
        Point::narrow(point - self.anchor.widen()).dot(up)
            - self.terrain.landing(self.here().dot(up))
    }
}
