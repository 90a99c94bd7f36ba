use super::SpatialIndex;
use crate::error::{Field, Rule};
use crate::nearby::Nearby;
use crate::{Ally, AllyList, Error, Float, LineOfFire, Ray, Seen, Watched};
use core::fmt;

/// What a [`Sentry`](crate::Sentry) is lent on each frame. It borrows everything, so make one as
/// you need it. One scene can serve any number of sentries.
#[derive(Clone, Copy)]
pub struct Scene<'a, V, T = f32> {
    targets: Targets<'a, V, T>,
    /// An index of the targets.
    pub(super) nearby: Option<&'a Nearby<'a>>,
    pub(super) line: LineOfFire<'a, V, T>,
    pub(super) filter: Option<Judge<'a, V, T, bool>>,
    pub(super) score: Option<Judge<'a, V, T, T>>,
}

#[derive(Clone, Copy)]
enum Targets<'a, V, T> {
    Watched(&'a [Watched<'a, V, T>]),
    Shared(&'a [&'a Seen<'a, V, T>]),
}

type Judge<'a, V, T, Answer> = &'a dyn Fn(&Watched<'_, V, T>) -> Answer;

impl<'a, V: Copy, T: Float> Scene<'a, V, T> {
    /// These targets, in open space. Each must have an id of its own.
    pub fn new(targets: &'a [Watched<'a, V, T>]) -> Self {
        Self::of(Targets::Watched(targets))
    }

    /// The same targets as [threads can share them](Watched::seen). Each thread makes a scene of its own.
    ///
    /// A sentry that would book damage, or tell a learner, is left as it was and holds with
    /// [`Deferred`](crate::Hold::Deferred). Update those afterwards, in their order, in a scene from
    /// [`new`](Self::new). All then have the bits that one thread would have given, unless a filter or a score goes by
    /// [`incoming`](Watched::incoming): here that leaves out this frame's shots.
    pub fn for_threads(targets: &'a [&'a Seen<'a, V, T>]) -> Self {
        Self::of(Targets::Shared(targets))
    }

    fn of(targets: Targets<'a, V, T>) -> Self {
        Self {
            targets,
            nearby: None,
            line: LineOfFire::new(),
            filter: None,
            score: None,
        }
    }

    /// An index of these same targets and allies, so that a sentry looks only at those near it. It
    /// changes no decision.
    #[must_use]
    pub fn with_index(mut self, index: &'a SpatialIndex<'a>) -> Self {
        let [targets, allies] =
            [&index.targets, &index.allies].map(|it| Some(it).filter(|it| !it.slots.is_empty()));
        self.nearby = targets.or(self.nearby);
        self.line.nearby = allies.or(self.line.nearby);
        self
    }

    /// Those that its shots must miss. The sentry's own hull may be among them.
    #[must_use]
    pub fn with_allies(self, allies: &'a [Ally<'a, V, T>]) -> Self {
        let line = self.line.with_allies(allies);
        Self { line, ..self }
    }

    /// More allies, from [a list of your own](LineOfFire::with_ally_list).
    #[must_use]
    pub fn with_ally_list(self, list: &'a dyn AllyList<V, T>) -> Self {
        let line = self.line.with_ally_list(list);
        Self { line, ..self }
    }

    /// Which of the allies is the sentry's own hull. By default it is the one that it stands in or on.
    #[must_use]
    pub fn with_shooter(self, index: usize) -> Self {
        let line = self.line.with_shooter(index);
        Self { line, ..self }
    }

    /// The game's ray cast, which gives the distance to the first wall along a [`Ray`]. A hit on the
    /// target's own shape, or on the sentry's hull among the allies, is not taken for a wall.
    #[must_use]
    pub fn with_terrain(self, cast: &'a dyn Fn(Ray<V, T>) -> Option<T>) -> Self {
        let line = self.line.with_terrain(cast);
        Self { line, ..self }
    }

    /// [Forces of the game's own](LineOfFire::with_acceleration) on a shot.
    #[must_use]
    pub fn with_acceleration(self, acceleration: &'a dyn Fn(V, V, T) -> V) -> Self {
        let line = self.line.with_acceleration(acceleration);
        Self { line, ..self }
    }

    /// It takes only the targets that this allows, such as those that fly.
    #[must_use]
    pub fn with_filter(self, filter: &'a dyn Fn(&Watched<'_, V, T>) -> bool) -> Self {
        Self {
            filter: Some(filter),
            ..self
        }
    }

    /// It prefers the target with the highest score. Its priority then settles ties.
    #[must_use]
    pub fn with_score(self, score: &'a dyn Fn(&Watched<'_, V, T>) -> T) -> Self {
        Self {
            score: Some(score),
            ..self
        }
    }

    #[inline]
    pub(super) fn check(&self) -> Result<(), Error> {
        let fits =
            |index: Option<&Nearby<'_>>, count| index.is_none_or(|it| it.slots.len() == count);
        let is_own = fits(self.nearby, self.target_count())
            && fits(self.line.nearby, self.line.ally_count());
        Field::Index.require(is_own, Rule::OfThisScene)
    }

    #[inline]
    pub(super) fn target_count(&self) -> usize {
        match self.targets {
            Targets::Watched(all) => all.len(),
            Targets::Shared(all) => all.len(),
        }
    }

    #[inline(always)]
    pub(super) fn target(&self, index: usize) -> &'a Seen<'a, V, T> {
        match self.targets {
            Targets::Watched(all) => &all[index].seen,
            Targets::Shared(all) => all[index],
        }
    }

    /// The target at an index, if it still has this id.
    #[inline(always)]
    pub(super) fn target_as(&self, index: usize, id: u64) -> Option<&'a Seen<'a, V, T>> {
        (index < self.target_count())
            .then(|| self.target(index))
            .filter(|it| it.id == id)
    }

    /// With its ledger, unless other threads share it.
    #[inline]
    pub(super) fn watched(&self, index: usize) -> Option<&'a Watched<'a, V, T>> {
        match self.targets {
            Targets::Watched(all) => Some(&all[index]),
            Targets::Shared(_) => None,
        }
    }

    #[inline]
    pub(super) fn allows(&self, index: usize) -> bool {
        self.target(index)
            .health
            .is_none_or(|health| health > T::ZERO)
            && self.filter.is_none_or(|filter| self.ask(filter, index))
    }

    #[inline(never)]
    pub(super) fn ask<Answer>(&self, judge: Judge<'_, V, T, Answer>, index: usize) -> Answer {
        match self.targets {
            Targets::Watched(all) => judge(&all[index]),
            Targets::Shared(all) => judge(&Watched {
                seen: *all[index],
                ledger: None,
                in_the_air: None,
            }),
        }
    }
}

impl<V: Copy, T: Float> fmt::Debug for Scene<'_, V, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Scene")
            .field("targets", &self.target_count())
            .field("line", &self.line)
            .finish_non_exhaustive()
    }
}
