use crate::{Ally, AllyList, Float, LineOfFire, Ray, Watched};
use core::fmt;

/// What a [`Sentry`](crate::Sentry) is lent on each frame. It borrows everything, so make one as
/// you need it. One scene can serve any number of sentries.
#[derive(Clone, Copy)]
pub struct Scene<'a, V, T = f32> {
    pub(super) targets: &'a [Watched<'a, V, T>],
    pub(super) line: LineOfFire<'a, V, T>,
    pub(super) filter: Option<Judge<'a, V, T, bool>>,
    pub(super) score: Option<Judge<'a, V, T, T>>,
}

type Judge<'a, V, T, Answer> = &'a dyn Fn(&Watched<'_, V, T>) -> Answer;

impl<'a, V: Copy, T: Float> Scene<'a, V, T> {
    /// These targets, in open space. Each must have an id of its own.
    pub fn new(targets: &'a [Watched<'a, V, T>]) -> Self {
        Self {
            targets,
            line: LineOfFire::new(),
            filter: None,
            score: None,
        }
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
    pub(super) fn allows(&self, target: &Watched<'_, V, T>) -> bool {
        target.health.is_none_or(|health| health > T::ZERO)
            && self.filter.is_none_or(|filter| filter(target))
    }
}

impl<V, T> fmt::Debug for Scene<'_, V, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Scene")
            .field("targets", &self.targets.len())
            .field("line", &self.line)
            .finish_non_exhaustive()
    }
}
