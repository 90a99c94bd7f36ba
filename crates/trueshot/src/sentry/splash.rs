//! Where a burst catches most.
//!
//! It tries each target's own place. A lob may also come down halfway between two that are too far
//! apart for either place to catch the other.

use super::frame::Frame;
use super::shortlist::Shortlist;
use super::state::{Focus, Part, Sight};
use crate::math::{Lane, Wide, noise};
use crate::{Error, Float, Seen, Vector};

/// Of more targets than this, it looks at a sample.
const CROWD: usize = 64;
/// A target is caught if its middle is within this share of the radius. The rest is for the aim.
const SURE: f64 = 0.85;

/// Where the targets that are near will be when the shot lands, each with its index.
struct Crowd {
    members: [(usize, Wide); CROWD],
    count: usize,
    radius: f64,
}

impl Crowd {
    fn members(&self) -> &[(usize, Wide)] {
        &self.members[..self.count]
    }

    fn caught(&self, point: Wide, radius: f64) -> usize {
        let is_caught = |(_, place): &&(usize, Wide)| (*place - point).squared() <= radius * radius;
        self.members().iter().filter(is_caught).count()
    }

    /// The member to aim by and the offset from it that catch most, if that is more than `least`.
    fn thickest(
        &self,
        mut least: usize,
        is_lob: bool,
        is_allowed: impl Fn(usize, Wide) -> bool,
    ) -> Option<(usize, Wide)> {
        let mut best = None;
        for (rank, &(index, place)) in self.members().iter().enumerate() {
            if self.caught(place, 2.0 * self.radius) <= least {
                continue;
            }
            let halves = self.members()[..rank]
                .iter()
                .map(|(_, other)| (*other - place) / 2.0);
            let is_worth_it = |half: &Wide| {
                is_lob && (self.radius / 2.0..=self.radius).contains(&half.squared().root())
            };
            for offset in core::iter::once(Wide::ZERO).chain(halves.filter(is_worth_it)) {
                let caught = self.caught(place + offset, self.radius);
                if caught > least && is_allowed(index, place + offset) {
                    (best, least) = (Some((index, offset)), caught);
                }
            }
        }
        best
    }
}

impl<V: Vector<T, N>, T: Float, const N: usize> Frame<'_, V, T, N> {
    pub fn goes_by_crowd(&self) -> bool {
        let settings = &self.sentry.settings;
        settings.splash > T::ZERO && settings.priority.is_none() && self.scene.score.is_none()
    }

    /// The same focus, or one whose splash catches more after this `flight`. `before` is the part that
    /// it has been aiming at, unless the target is new.
    pub fn with_best_splash(
        &self,
        mut focus: Focus<T>,
        flight: f64,
        before: Option<Part<T>>,
    ) -> Result<Focus<T>, Error> {
        let radius = SURE * self.sentry.settings.splash.widen();
        if radius == 0.0 {
            return Ok(focus);
        }
        let scene = self.scene;
        let crowd = self.crowd(flight, radius);
        let own = self.place_after(scene.target(focus.index), flight);
        let is_lob = self.sentry.is_lobbing();
        let mut caught = crowd.caught(own + focus.part.offset, radius);
        if let Some(before) = before.filter(|it| is_lob && !it.offset.is_zero())
            && let caught_there = crowd.caught(own + before.offset, radius)
            && caught_there > caught
            && let Ok(opening) = self.examine_part(scene.target(focus.index), before, false)?
        {
            (focus.part, caught) = (opening.part, caught_there);
        }
        let barrel = self.barrel();
        let is_allowed = |index: usize, point: Wide| {
            let target = scene.target(index);
            self.reach.holds(target)
                && (index == focus.index
                    || self.is_in_cone(target.target.position.widen(), target.size.widen(), barrel))
                && (self.goes_by_crowd() || (point - own).squared() <= radius * radius)
        };
        let Some((index, offset)) = crowd.thickest(caught, is_lob, is_allowed) else {
            return Ok(focus);
        };
        // With a priority, a lob stays with its target, and only moves its aim.
        let (index, offset) = match is_lob && !self.goes_by_crowd() {
            true => (
                focus.index,
                self.place_after(scene.target(index), flight) + offset - own,
            ),
            false => (index, offset),
        };
        let part = Part {
            offset,
            margin: (!offset.is_zero()).then_some(radius * (1.0 - SURE)),
            way: None,
        };
        // A gun that is loaded does not put off its shot.
        let is_in_time = |swing: f64| before.is_none() || swing <= self.sentry.state.ready_in;
        Ok(match self.examine_part(scene.target(index), part, true)? {
            Ok(it) if is_in_time(it.swing) && index == focus.index => Focus {
                part: it.part,
                ..focus
            },
            Ok(it) if is_in_time(it.swing) => {
                Focus::new(scene.target(index).id, index, Sight::Seen, it.part)
            }
            _ => focus,
        })
    }

    /// The indices of those that a burst at a `point` will catch after this `flight`.
    pub fn caught(&self, point: Wide, flight: f64) -> impl Iterator<Item = usize> {
        let (radius, burst) = (
            SURE * self.sentry.settings.splash.widen(),
            self.offset(point),
        );
        let is_within = move |place: Wide, reach: f64| (place - burst).squared() <= reach * reach;
        self.near_point(point, radius, flight)
            .filter(move |&index| {
                let it = self.scene.target(index);
                is_within(
                    self.offset(it.target.position.widen()),
                    radius + it.target.longest_trip(flight),
                ) && is_within(self.place_after(it, flight), radius)
                    && self.scene.allows(index)
            })
    }

    /// From the base.
    fn place_after(&self, target: &Seen<'_, V, T>, seconds: f64) -> Wide {
        let later = target.target.place_in(seconds);
        self.offset(later.unwrap_or(target.target.position.widen()))
    }

    fn crowd(&self, flight: f64, radius: f64) -> Crowd {
        let reach = self.reach.distance.widen() + 2.0 * radius;
        let mut sample = Shortlist::<f64, CROWD>::below(f64::MAX);
        for index in self.near(reach, 0.0) {
            let it = self.scene.target(index);
            let (reach, dice) = (reach + it.size.widen(), noise(0, it.id as u32));
            if self.offset(it.target.position.widen()).squared() <= reach * reach
                && dice <= sample.limit()
                && !self.is_doomed(index)
                && self.scene.allows(index)
            {
                sample.offer(dice, index);
            }
        }
        let mut crowd = Crowd {
            members: [(0, Wide::ZERO); CROWD],
            count: 0,
            radius,
        };
        for (member, &(_, index)) in crowd.members.iter_mut().zip(sample.entries()) {
            *member = (index, self.place_after(self.scene.target(index), flight));
            crowd.count += 1;
        }
        crowd
    }
}
