use super::plan::Planner;
use super::ranking::{LOYALTY, Order, Ranking};
use crate::error::{Field, Found, Rule};
use crate::math::Lane;
use crate::{Error, Float, Gun, LineOfFire, Plan, Target, Turret, Vector};

/// A nearer target that takes this much longer to turn to counts as twice as far.
const SWING_SECONDS: f64 = 1.0;

/// Which target a [`Sentry`](crate::Sentry) prefers. A [`Turret`] can [`choose`](Turret::choose) by the first two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
#[cfg_attr(feature = "bevy_reflect", derive(bevy_reflect::Reflect))]
pub enum Priority {
    /// The one that it could hit first, counting the turn and the flight.
    #[default]
    SoonestHit,
    /// The one that is nearest now.
    Nearest,
    /// The one that has the least of its path left or, with no path, has travelled furthest.
    First,
    /// The one that has the most left, or has travelled least.
    Last,
    /// The one with the least health, once the shots in the air have landed.
    Weakest,
    /// The one with the most health.
    Strongest,
}

impl<V: Copy, T: Float> Turret<V, T> {
    /// Picks from `candidates`, which are your ids with their targets, skipping those for which it
    /// has no [`plan`](Self::plan).
    ///
    /// It keeps the `current` one unless another is a fifth better, and worth the turn. A candidate
    /// that is well outside the gun's range or ring costs next to nothing.
    ///
    /// ```
    /// use trueshot::{Angle, Gun, Joint, Priority, Target, Turret};
    ///
    /// let turret = Turret::swivel(Joint::new(Angle::degrees(45.0)));
    /// let creeps = [("behind", Target::at([-5.0, 0.0])), ("ahead", Target::at([20.0, 0.0]))];
    /// assert_eq!(turret.choose(&Gun::new(30.0), creeps, None, Priority::SoonestHit)?, Some("ahead"));
    /// # Ok::<(), trueshot::Error>(())
    /// ```
    pub fn choose<'a, Id: PartialEq, const N: usize>(
        &self,
        gun: &Gun<V, T>,
        candidates: impl IntoIterator<Item = (Id, Target<'a, V, T>)>,
        current: Option<Id>,
        priority: Priority,
    ) -> Result<Option<Id>, Error>
    where
        V: Vector<T, N> + 'a,
    {
        self.choose_clear(gun, candidates, &LineOfFire::new(), current, priority)
    }

    /// Like [`choose`](Self::choose), and skips those to which no arc misses all that is in `line`.
    pub fn choose_clear<'a, Id: PartialEq, const N: usize>(
        &self,
        gun: &Gun<V, T>,
        candidates: impl IntoIterator<Item = (Id, Target<'a, V, T>)>,
        line: &LineOfFire<'_, V, T>,
        current: Option<Id>,
        priority: Priority,
    ) -> Result<Option<Id>, Error>
    where
        V: Vector<T, N> + 'a,
    {
        let planner = Planner::new(self, gun, line)?;
        let order = match priority {
            Priority::SoonestHit => Order::Time,
            Priority::Nearest => Order::Distance,
            _ => return Err(Field::Priority.breaks(Rule::OnlySentry)),
        };
        let ranking = Ranking::new(&planner, order, current)?;
        let best = ranking.cheapest(&planner, candidates, |id, target, plan| {
            let cost = match order {
                Order::Distance => ranking.envelope.offset(target).length(),
                _ => (plan.wait + plan.shot.time).widen(),
            };
            Ok(cost * ranking.loyalty(id))
        })?;
        let Some(best) = best else { return Ok(None) };
        if priority == Priority::Nearest
            && !ranking.is_current(&best.id)
            && let Some(present) = best.present
            && let Some(plan) = planner.plan(&present, 0.0).map_err(Error::from).found()?
        {
            let swing = (best.wait - plan.wait.widen()).at_least(0.0);
            let distance = ranking.envelope.offset(&present).length();
            if best.cost * (1.0 + swing / SWING_SECONDS) >= distance * LOYALTY {
                return Ok(ranking.current);
            }
        }
        Ok(Some(best.id))
    }

    /// Like [`choose`](Self::choose), but picks the highest `score`. It keeps the `current` one
    /// unless another is ahead by more than `margin`.
    pub fn choose_by<'a, Id: PartialEq, const N: usize>(
        &self,
        gun: &Gun<V, T>,
        candidates: impl IntoIterator<Item = (Id, Target<'a, V, T>)>,
        current: Option<Id>,
        margin: T,
        score: impl FnMut(&Id, &Plan<V, T>) -> T,
    ) -> Result<Option<Id>, Error>
    where
        V: Vector<T, N> + 'a,
    {
        self.choose_by_clear(gun, candidates, &LineOfFire::new(), current, margin, score)
    }

    /// Like [`choose_by`](Self::choose_by), and skips those to which no arc misses all that is in
    /// `line`.
    pub fn choose_by_clear<'a, Id: PartialEq, const N: usize>(
        &self,
        gun: &Gun<V, T>,
        candidates: impl IntoIterator<Item = (Id, Target<'a, V, T>)>,
        line: &LineOfFire<'_, V, T>,
        current: Option<Id>,
        margin: T,
        mut score: impl FnMut(&Id, &Plan<V, T>) -> T,
    ) -> Result<Option<Id>, Error>
    where
        V: Vector<T, N> + 'a,
    {
        let margin = Field::Margin.not_negative(margin)?.widen();
        let planner = Planner::new(self, gun, line)?;
        let ranking = Ranking::new(&planner, Order::Score, current)?;
        let best = ranking.cheapest(&planner, candidates, |id, _, plan| {
            let cost = -Field::Score.finite(score(id, plan))?.widen();
            Ok(if ranking.is_current(id) {
                (cost - margin).next_down()
            } else {
                cost
            })
        })?;
        Ok(best.map(|best| best.id))
    }
}
