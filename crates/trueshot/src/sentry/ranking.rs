//! Which of two targets a sentry prefers.

use super::frame::Frame;
use crate::error::{Field, Rule};
use crate::math::{Lane, Wide};
use crate::turret::LOYALTY;
use crate::watcher::LARGEST;
use crate::{Error, Float, Priority, Vector};

/// A fixed gun ranks as if it turned by this many radians a second, and so prefers what is ahead.
const SLOWEST: f64 = 0.01;

/// The less, the better, field by field.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) struct Rank {
    score: f64,
    cost: f64,
    /// About how soon it could be hit.
    seconds: f64,
}

impl Rank {
    pub const WORST: Self = Self {
        score: f64::INFINITY,
        cost: f64::INFINITY,
        seconds: f64::INFINITY,
    };
}

/// What is the same for every target.
pub(super) struct Ranker {
    pub barrel: Wide,
    priority: Priority,
    speed: f64,
    seconds_a_length: f64,
    seconds_a_radian: f64,
    damage: f64,
    seconds_a_shot: f64,
    ready_in: f64,
    has_score: bool,
}

impl Ranker {
    /// Whether a target that is far enough off ranks below any given one.
    #[inline]
    pub fn goes_by_distance(&self) -> bool {
        !self.has_score && matches!(self.priority, Priority::SoonestHit | Priority::Nearest)
    }

    /// No target that is further off than this ranks as well.
    #[inline]
    pub fn furthest(&self, rank: Rank) -> f64 {
        let cost = rank.cost * (1.0 + 1e-9);
        match self.priority {
            _ if !self.goes_by_distance() => f64::INFINITY,
            Priority::Nearest => cost,
            _ => ((cost - self.ready_in) * self.speed).at_least(0.0),
        }
    }

    /// From the first shot to the one that kills. So it goes back to a target that was left for dead, and lived.
    #[inline]
    fn seconds_to_finish(&self, health: Option<f64>) -> f64 {
        let health = health.filter(|_| self.damage > 0.0).unwrap_or(0.0);
        match health > self.damage {
            true => (health / self.damage - 1.0).at_most(LARGEST) * self.seconds_a_shot,
            false => 0.0,
        }
    }
}

impl<V: Vector<T, N>, T: Float, const N: usize> Frame<'_, V, T, N> {
    pub fn ranker(&self) -> Ranker {
        let (sentry, gun) = (&self.sentry, &self.sentry.gun);
        // A rocket may start from rest.
        let gained = gun
            .thrust
            .map_or(T::ZERO, |it| it.acceleration * it.seconds);
        let speed =
            (gun.speed + gained).at_least(gun.speed_change.map_or(T::ZERO, |it| it.final_speed));
        let settings = &sentry.settings;
        let burst = f64::from(settings.burst);
        let cycle = settings.reload.widen() + (burst - 1.0) * settings.burst_interval.widen();
        Ranker {
            damage: settings.damage.widen(),
            seconds_a_shot: (cycle / burst).at_least(if settings.reload > T::ZERO {
                0.0
            } else {
                self.dt.widen()
            }),
            barrel: self.barrel(),
            priority: sentry.settings.priority.unwrap_or_default(),
            ready_in: sentry.state.ready_in.at_least(0.0),
            has_score: self.scene.score.is_some(),
            speed: speed.widen(),
            seconds_a_length: 1.0 / speed.widen(),
            seconds_a_radian: 1.0 / sentry.turret.motors[0].max_rate.at_least(SLOWEST),
        }
    }

    #[inline]
    pub fn rank(&self, ranker: &Ranker, index: usize) -> Result<Rank, Error> {
        let target = self.scene.target(index);
        let offset = self.offset(target.target.position.widen());
        let distance = offset.squared().root();
        // The chord between the two directions stands for their angle.
        let chord = (2.0 - 2.0 * offset.dot(ranker.barrel) / distance)
            .at_least(0.0)
            .root();
        let wait = (chord * ranker.seconds_a_radian).at_least(ranker.ready_in);
        let seconds = wait + distance * ranker.seconds_a_length;
        let health =
            |health: Option<f64>| health.ok_or(Field::Health.breaks(Rule::NeededForPriority));
        let score = self
            .scene
            .score
            .map_or(T::ZERO, |score| self.scene.ask(score, index));
        Ok(Rank {
            score: -Field::Score.finite(score)?.widen(),
            cost: match ranker.priority {
                Priority::SoonestHit => seconds + ranker.seconds_to_finish(self.health_left(index)),
                Priority::Nearest => distance,
                Priority::First => -target.progress.widen(),
                Priority::Last => target.progress.widen(),
                Priority::Weakest => health(self.health_left(index))?,
                Priority::Strongest => -health(target.health.map(T::widen))?,
            },
            seconds,
        })
    }

    /// What another must beat to be clearly better than this one: by a fifth, or by its size along a path.
    pub fn rank_to_beat(&self, ranker: &Ranker, index: usize) -> Result<Rank, Error> {
        let (target, rank) = (self.scene.target(index), self.rank(ranker, index)?);
        let cost = match ranker.priority {
            Priority::First | Priority::Last => {
                rank.cost - target.depth(self.offset(target.target.position.widen()).length())
            }
            Priority::Strongest => rank.cost / LOYALTY,
            Priority::SoonestHit | Priority::Nearest | Priority::Weakest => rank.cost * LOYALTY,
        };
        Ok(Rank { cost, ..rank })
    }
}
