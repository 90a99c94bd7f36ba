//! Finds the cheapest of many targets with few plans, since a plan costs as much as ruling out
//! hundreds.

use super::plan::{PRECISION, Planner};
use crate::error::Found;
use crate::gun::envelope::{Envelope, Swing};
use crate::{Error, Float, Plan, Target, Vector};

/// The present target is kept unless another costs less than this share of it.
pub(crate) const LOYALTY: f64 = 0.8;
/// This many candidates are gathered at a time, so that the likeliest can be planned first.
const SHORTLIST: usize = 24;

/// What a candidate's cost is.
#[derive(Clone, Copy)]
pub(super) enum Order {
    Time,
    Distance,
    /// Nothing is known of it until there is a plan.
    Score,
}

pub(super) struct Ranking<Id> {
    pub envelope: Envelope,
    swing: Swing,
    order: Order,
    pub current: Option<Id>,
}

pub(super) struct Cheapest<'a, Id, V, T> {
    pub id: Id,
    pub cost: f64,
    /// The seconds that the mount needs to come round to it.
    pub wait: f64,
    /// The current one, if it is among the candidates.
    pub present: Option<Target<'a, V, T>>,
}

impl<Id: PartialEq> Ranking<Id> {
    pub fn new<V: Vector<T, N>, T: Float, const N: usize>(
        planner: &Planner<'_, V, T>,
        order: Order,
        current: Option<Id>,
    ) -> Result<Self, Error> {
        Ok(Self {
            envelope: planner.envelope()?,
            swing: planner.swing(),
            order,
            current,
        })
    }

    pub fn is_current(&self, id: &Id) -> bool {
        self.current.as_ref() == Some(id)
    }

    /// What a candidate's cost is multiplied by.
    pub fn loyalty(&self, id: &Id) -> f64 {
        if self.is_current(id) { LOYALTY } else { 1.0 }
    }

    pub fn cheapest<'a, V: Vector<T, N> + 'a, T: Float, const N: usize>(
        &self,
        planner: &Planner<'_, V, T>,
        candidates: impl IntoIterator<Item = (Id, Target<'a, V, T>)>,
        mut cost: impl FnMut(&Id, &Target<'a, V, T>, &Plan<V, T>) -> Result<f64, Error>,
    ) -> Result<Option<Cheapest<'a, Id, V, T>>, Error> {
        let mut candidates = candidates.into_iter();
        let mut shortlist = [const { None }; SHORTLIST];
        let (mut best, mut present) = (None, None);
        let mut least = f64::INFINITY;
        loop {
            let envelope = self.envelope_to_beat(least);
            let sieve = envelope.sieve::<T, N>();
            let mut count = 0;
            let mut likeliest = (0, f64::INFINITY);
            while count < SHORTLIST
                && let Some((id, target)) =
                    candidates.find(|(id, it)| !sieve.excludes(it) || self.is_current(id))
            {
                if self.is_current(&id) {
                    present = Some(target);
                }
                target.check()?;
                if !envelope.excludes(&target) {
                    let guess = self.guess(&target) * self.loyalty(&id);
                    if guess < likeliest.1 {
                        likeliest = (count, guess);
                    }
                    shortlist[count] = Some((id, target));
                    count += 1;
                }
            }
            for index in core::iter::once(likeliest.0).chain(0..count) {
                if let Some((id, target)) = shortlist[index].take()
                    && !self.costs_more(&target, least / self.loyalty(&id))
                    && let Some(plan) = planner.plan(&target, 0.0).map_err(Error::from).found()?
                    && let cost = cost(&id, &target, &plan)?
                    && (best.is_none() || cost < least)
                {
                    best = Some((id, plan.wait.widen()));
                    least = cost;
                }
            }
            if count < SHORTLIST {
                let cost = least;
                return Ok(best.map(|(id, wait)| Cheapest {
                    id,
                    cost,
                    wait,
                    present,
                }));
            }
        }
    }

    fn envelope_to_beat(&self, cost: f64) -> Envelope {
        let cost = self.current.as_ref().map_or(cost, |_| cost / LOYALTY);
        match self.order {
            Order::Time => self.envelope.until(cost + PRECISION),
            Order::Distance => self.envelope.within(cost),
            Order::Score => self.envelope,
        }
    }

    fn guess<V: Copy, T: Float>(&self, target: &Target<'_, V, T>) -> f64 {
        match self.order {
            Order::Time => self.envelope.guess_time(target, &self.swing),
            Order::Distance => self.envelope.offset(target).squared(),
            Order::Score => 0.0,
        }
    }

    /// Whether that is sure with no plan.
    fn costs_more<V: Copy, T: Float>(&self, target: &Target<'_, V, T>, cost: f64) -> bool {
        let envelope = &self.envelope;
        match self.order {
            Order::Time => envelope.excludes_for(target, cost + PRECISION, &self.swing),
            Order::Distance => envelope.offset(target).length() > cost,
            Order::Score => false,
        }
    }
}
