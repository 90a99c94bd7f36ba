//! Chooses the shot that hits the most of the futures.
//!
//! One plain shot at about the right place gives a flight time. Near that time, the sphere of
//! possible shots is a known curve, so each future's meeting is found without asking the gun again.
//! Each future is then a spot in the gunner's view, and the shot goes where the spots are thickest.

use super::future::Futures;
use super::knowledge::Knowledge;
use super::level::{Cast, Level, cast_from};
use super::moment::Moment;
use super::picker::Picker;
use super::shots::{Airborne, InTheAir, Path};
use super::sphere::Sphere;
use super::spots::{Aim, Range, Spots};
use super::stance::Stance;
use super::tally::Model;
use super::{Guess, Point};
use crate::error::{Field, Found, Rule};
use crate::gun::solver::Solver;
use crate::math::{Lane, Vec3, VecN, Wide};
use crate::{Axis, Error, Float, Gun, LineOfFire, Miss, Shot, Target, Vector};

/// The first shot tries these shares of the lead in turn, since some may be out of reach.
const FIRST_LEADS: [f32; 3] = [0.7, 0.0, 1.0];
/// A replay is blurred by these shares of how unlike the present it is: at once, and more for each
/// second ahead, since long replays overlap and so agree by luck.
const BLUR: [f32; 2] = [0.007, 0.022];
/// A position this many seconds old may be anywhere within the usual speed's reach.
const STALE: f32 = 2.0;
/// With steps longer than this many seconds, a replay misses what the player did in between.
const SPARSE: f32 = 0.1;
/// A model with less than this share of the trust gives fewer futures, to save time.
const FULL_EFFORT: f32 = 0.8;
/// The trust in a model that is there only to be scored.
const SLIGHT: f32 = 1e-6;

/// A gun's view of a player.
pub(crate) struct Outlook<'a, V, T: Float, const N: usize> {
    pub known: &'a Knowledge<T>,
    /// From the position that the learner sees to the player's middle.
    pub middle: Wide,
    /// The player's own radius, and how near to their middle a shot must pass.
    pub girth: T,
    pub radius: T,
    pub gun: &'a Gun<V, T>,
    pub muzzle: V,
    /// Only its terrain and its forces count here.
    pub line: LineOfFire<'a, V, T>,
}

/// The muzzle that a shot was aimed from.
pub(crate) fn muzzle_of<V: Vector<T, N>, T: Float, const N: usize>(
    gun: &Gun<V, T>,
    shot: &Shot<V, T>,
) -> Result<V, Error> {
    let [origin, direction, velocity] = [shot.origin, shot.direction, shot.velocity]
        .map(|it| Field::Shot.vector(Vec3::<T>::read(it)));
    Solver::new(gun, N).and(velocity)?;
    let carried = gun.shooter_velocity.flatten(gun.ignored) * gun.delay;
    Ok((origin? - direction? * gun.barrel - carried).write())
}

impl<V: Vector<T, N>, T: Float, const N: usize> Outlook<'_, V, T, N> {
    /// Finds where each future would be met, and lends what picks shots at those spots.
    pub fn with_picker<X>(
        &self,
        work: impl FnOnce(&mut Picker<'_>) -> Result<X, Miss<V>>,
    ) -> Result<X, Miss<V>> {
        let cast = (self.line.terrain).map(|terrain| cast_from(self.centre(), terrain));
        let (range, moment) = self.range(cast.as_ref().map(|it| it as _))?;
        let spots = &mut Spots::new(range);
        self.foresee(&moment, spots, &mut Futures::new(), false);
        work(&mut Picker::new(spots))
    }

    /// The best shot, given those that have been picked already.
    pub fn best(&self, picker: &mut Picker<'_>) -> Result<Guess<V, T>, Miss<V>> {
        self.guess(picker.spots, picker.pick())
    }

    pub(super) fn guess(&self, spots: &Spots<'_>, aim: Aim) -> Result<Guess<V, T>, Miss<V>> {
        let moved = aim.place - spots.range.sight;
        let target = self.steady_target(moved.widen() / f64::from(spots.range.wait + aim.time));
        Ok(Guess {
            shot: self.shot_at(target)?,
            chance: T::narrow(spots.chance(aim).into()),
            position: target.position(),
            velocity: target.velocity(),
        })
    }

    /// Adds some shots that are fired now to those in the air. It returns their mean chance, unless
    /// no shot could get to the player.
    pub fn tell(
        &self,
        shots: impl Iterator<Item = Shot<V, T>>,
        in_the_air: &InTheAir,
    ) -> Result<Option<f32>, Error> {
        let cast = (self.line.terrain).map(|terrain| cast_from(self.centre(), terrain));
        let range = self.range(cast.as_ref().map(|it| it as _));
        let Some((range, moment)) = range.map_err(Error::from).found()? else {
            return Ok(None);
        };
        let (spots, futures) = (&mut Spots::new(range), &mut Futures::new());
        let stance = self.foresee(&moment, spots, futures, true);
        let range = &spots.range;
        let bets = [Model::Habit, Model::Lasting, Model::Recent].map(|model| {
            let (place, time) =
                Picker::new(spots).top_of(|i| futures.get(i).is_some_and(|it| it.model == model));
            (place - range.sight) / (range.wait + time)
        });
        let lifetime = self.gun.lifetime.map_or(f32::MAX, |it| it.widen() as f32);
        let (mut sum, mut count) = (0.0, 0.0);
        for shot in shots {
            let path = self.path_of(&shot, range.path.bend);
            range.level.allow_another_shot();
            let aim = range.aim_along(&path, range.sphere.time);
            let chance = spots.foreseen(aim);
            (sum, count) = (sum + range.tally.chance(chance), count + 1.0);
            let shot = Airborne {
                path,
                flight: aim.time,
                stop: aim.stop.at_most(lifetime),
                time: -range.wait,
                radius: range.radius,
                chance,
                stance,
                bets,
                ..Airborne::NONE
            };
            shot.join(in_the_air);
        }
        Ok(Some(sum / count))
    }

    fn range<'l>(&self, cast: Option<Cast<'l>>) -> Result<(Range<'l>, Moment<'_, T>), Miss<V>> {
        let (known, gun) = (self.known, self.gun);
        known.check()?;
        Field::Learner.require(known.has_seen != 0, Rule::Unseen)?;
        let solver = Solver::new(gun, N)?;
        let mut shots = (FIRST_LEADS.into_iter())
            .map(|lead| self.shot_at(self.steady_target((known.velocity() * lead).widen())));
        let first = shots.next().unwrap_or(Err(Error::Unsolved.into()));
        let first = first.or_else(|miss| shots.find_map(Result::ok).ok_or(miss))?;
        let moment = Moment::new(known, solver.delay() + first.time.widen())?;

        let pivot = Vec3::<T>::read(self.muzzle).widen();
        let sight = Point::narrow(self.centre() - pivot).flatten(gun.ignored);
        let sphere = Sphere::near(&solver, &first, pivot, self.plane(sight), gun.lob.is_some());
        let straight = self.path_of(&first, Point::ZERO);
        let bend =
            (sphere.point - sight - straight.at(sphere.time)) * (2.0 / (sphere.time * sphere.time));
        let bend = Point::select(bend.finite(), bend.flatten(gun.ignored), Point::ZERO);
        let range = Range {
            sphere,
            level: Level::new(known, cast, self.girth.widen() as f32),
            tally: known.tally,
            sight,
            path: Path { bend, ..straight },
            radius: self.radius.widen() as f32,
            is_flat: self.plane(sight).is_some() || known.pace.energy.0.contains(&0.0),
            wait: known.pace.age + solver.delay() as f32,
        };
        Ok((range, moment))
    }

    /// Fills in the futures and their spots, and gives the stance. Models that are not trusted are
    /// left out, unless it `needs_all`.
    fn foresee(
        &self,
        moment: &Moment<'_, T>,
        spots: &mut Spots<'_>,
        futures: &mut Futures,
        needs_all: bool,
    ) -> Stance {
        let (known, seconds, up) = (self.known, moment.seconds, moment.up.axis);
        let (range, mut stance) = (&mut spots.range, Stance::NONE);
        let trust = known.tally.trust(known.reactions.len());
        let total = trust[0] + trust[1] + trust[2];
        let effort = |it: f32| {
            if needs_all {
                1.0
            } else {
                (it / total / FULL_EFFORT).within(0.0, 1.0)
            }
        };
        let [habit, lasting, recent] = trust.map(effort);
        if needs_all || (lasting + recent > 0.0 && known.reactions.len() > 0) {
            stance = Stance::new(
                known,
                range.sight,
                self.plane(range.sight),
                seconds,
                &mut range.level,
            );
            let like = moment.blank();
            known.reactions.foresee(
                &stance,
                [seconds, range.radius],
                [lasting, recent],
                like,
                futures,
            );
        }
        if habit > 0.0 {
            moment.foresee(habit, futures);
        } else if futures.is_empty() {
            moment.foresee(1.0, futures);
        }
        futures.share_out(trust.map(|it| it + SLIGHT));

        // Until they have moved, only their top speed tells how far off a guess may be.
        let has_looked = known.pace.moving > 0.0 || known.trail.span() > 0.0;
        let speed = if has_looked {
            moment.speed
        } else {
            known.max_speed.widen() as f32
        };
        let reach = speed * speed * seconds * seconds;
        let per_unlike = reach * (BLUR[0] + BLUR[1] * seconds);
        let squared = |share: f32| share.within(0.0, 2.0) * share.within(0.0, 2.0);
        let unseen = squared(known.pace.age / STALE) + squared(known.pace.last_step / SPARSE - 1.0);
        // One position says nothing of which way they are going.
        let is_new = known.trail.span() == 0.0;
        let unseen = unseen * per_unlike + f32::from(is_new) * reach;
        for (i, future) in futures.iter().enumerate() {
            spots.unlike[i] = future.unlike * per_unlike;
            spots.vague[i] = future.vague * reach + unseen;
        }
        let in_play = VecN([1.0; 3]).flatten(self.gun.ignored);
        spots.meet(
            futures,
            |future, time| future.offset_at(known, up, time).scaled(in_play),
            |future| future.above_floor(future.end, up).scaled(in_play),
        );
        stance
    }

    /// The player's middle, at their newest position.
    fn centre(&self) -> Wide {
        self.known.newest.widen() + self.middle
    }

    /// The axis that nothing moves along. A 2D game may also come as a 3D one.
    fn plane(&self, sight: Point) -> Option<Axis> {
        let is_unused = |&axis: &Axis| self.known.is_unused(axis) && sight.0[axis as usize] == 0.0;
        let ignored = self.gun.ignored.filter(|_| N == 3);
        ignored.or([Axis::Z, Axis::Y].into_iter().find(is_unused))
    }

    fn path_of(&self, shot: &Shot<V, T>, bend: Point) -> Path {
        let [origin, velocity] = [shot.origin, shot.velocity].map(|it| Vec3::<T>::read(it).widen());
        Path {
            origin: Point::narrow(origin - self.centre()).flatten(self.gun.ignored),
            velocity: Point::narrow(velocity).flatten(self.gun.ignored),
            bend,
        }
    }

    fn shot_at(&self, target: Target<'_, V, T>) -> Result<Shot<V, T>, Miss<V>> {
        match self.line.has_forces() {
            true => self
                .line
                .without_obstacles()
                .aim(self.gun, self.muzzle, target),
            false => self.gun.aim_out_of_line(self.muzzle, target),
        }
    }

    /// One that left the newest position at this velocity. It stands still if that has overflowed.
    fn steady_target<'t>(&self, velocity: Wide) -> Target<'t, V, T> {
        let position = Vec3::<T>::narrow(self.centre() + velocity * f64::from(self.known.pace.age));
        let velocity = Vec3::<T>::narrow(velocity);
        if position.finite() && velocity.finite() {
            Target::at(position.write()).with_velocity(velocity.write())
        } else {
            Target::at(Vec3::<T>::narrow(self.centre()).write())
        }
    }
}
