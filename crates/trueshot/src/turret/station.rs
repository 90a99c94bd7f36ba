//! What [`share_targets`](crate::share_targets) is told of each turret and each target.

use super::sharing::{Pick, Tally};
use crate::error::Field;
use crate::{Error, Float, Gun, IndexSlot, LineOfFire, Target, Turret, Vector};

/// A turret and its gun as they stand now, for [`share_targets`](crate::share_targets).
#[derive(Clone, Copy, Debug)]
pub struct Station<'a, Id, V, T: Float = f32> {
    pub(super) turret: Turret<V, T>,
    pub(super) gun: Gun<V, T>,
    pub(super) line: LineOfFire<'a, V, T>,
    pub(super) damage: T,
    pub(super) ready_in: T,
    pub(super) reload: Option<T>,
    pub(super) target: Option<Id>,
    /// The call's own notes.
    pub(super) place: usize,
    pub(super) pick: Option<Pick>,
}

impl<'a, Id: Copy, V: Copy, T: Float> Station<'a, Id, V, T> {
    /// Each of its shots does `damage`, which must be positive. If some miss, give the mean.
    pub fn new(turret: &Turret<V, T>, gun: &Gun<V, T>, damage: T) -> Self {
        Self {
            turret: *turret,
            gun: *gun,
            line: LineOfFire::new(),
            damage,
            ready_in: T::ZERO,
            reload: None,
            target: None,
            place: 0,
            pick: None,
        }
    }

    /// The seconds until it is loaded. Zero or less means that it is.
    #[must_use]
    pub fn with_ready_in(self, seconds: T) -> Self {
        Self {
            ready_in: seconds,
            ..self
        }
    }

    /// The seconds between its shots. Give it for a rapid gun, so that no other turns to a threat that
    /// this one will have finished by then.
    #[must_use]
    pub fn with_reload(self, seconds: T) -> Self {
        Self {
            reload: Some(seconds),
            ..self
        }
    }

    /// The target that it was given last time.
    #[must_use]
    pub fn with_target(self, target: Option<Id>) -> Self {
        Self { target, ..self }
    }

    /// What its shots must miss.
    #[must_use]
    pub fn with_line_of_fire(self, line: &LineOfFire<'a, V, T>) -> Self {
        Self {
            line: *line,
            ..self
        }
    }

    /// The id of its target, which [`share_targets`](crate::share_targets) sets.
    pub fn target(&self) -> Option<Id> {
        self.target
    }

    /// Its turret.
    pub fn turret(&self) -> &Turret<V, T> {
        &self.turret
    }

    /// Its gun.
    pub fn gun(&self) -> &Gun<V, T> {
        &self.gun
    }

    /// What each of its shots does.
    pub fn damage(&self) -> T {
        self.damage
    }

    /// The seconds until it is loaded.
    pub fn ready_in(&self) -> T {
        self.ready_in
    }

    /// The seconds between its shots, if that was given.
    pub fn reload(&self) -> Option<T> {
        self.reload
    }

    /// What its shots must miss.
    pub fn line_of_fire(&self) -> &LineOfFire<'a, V, T> {
        &self.line
    }

    pub(super) fn check(&self) -> Result<(), Error> {
        Field::Damage.positive(self.damage)?;
        Field::Reload.positive(self.reload.unwrap_or(T::ONE))?;
        Field::ReadyIn.finite(self.ready_in).map(drop)
    }
}

/// A target as it stands now, for [`share_targets`](crate::share_targets).
#[derive(Clone, Copy, Debug)]
pub struct Threat<'a, Id, V, T = f32> {
    pub(super) id: Id,
    pub(super) target: Target<'a, V, T>,
    pub(super) health: T,
    pub(super) incoming: T,
    pub(super) time_left: Option<T>,
    /// The call's own notes.
    pub(super) tally: Tally,
    pub(super) slot: IndexSlot,
}

impl<'a, Id: Copy, V: Copy, T: Float> Threat<'a, Id, V, T> {
    /// `id` is your own, and must stay the same from call to call. It takes `health` in damage to
    /// kill.
    pub fn new(id: Id, target: Target<'a, V, T>, health: T) -> Self {
        Self {
            id,
            target,
            health,
            incoming: T::ZERO,
            time_left: None,
            tally: Tally::default(),
            slot: IndexSlot::default(),
        }
    }

    /// The damage of the shots that are already on their way to it.
    #[must_use]
    pub fn with_incoming(self, damage: T) -> Self {
        Self {
            incoming: damage,
            ..self
        }
    }

    /// The seconds until it does its harm, or gets away. The less, the more urgent it is, and no
    /// shot is spent that would come later. Those without one, or with an infinite one, come last.
    #[must_use]
    pub fn with_time_left(self, seconds: T) -> Self {
        Self {
            time_left: Some(seconds).filter(|seconds| seconds.widen() != f64::INFINITY),
            ..self
        }
    }

    /// Your id for it.
    pub fn id(&self) -> Id {
        self.id
    }

    /// How it moves.
    pub fn target(&self) -> Target<'a, V, T> {
        self.target
    }

    /// The damage that it takes to kill.
    pub fn health(&self) -> T {
        self.health
    }

    /// The damage that is on its way to it.
    pub fn incoming(&self) -> T {
        self.incoming
    }

    /// The seconds until it does its harm, if that was given.
    pub fn time_left(&self) -> Option<T> {
        self.time_left
    }

    pub(super) fn check<const N: usize>(&self) -> Result<(), Error>
    where
        V: Vector<T, N>,
    {
        Field::Health.finite(self.health)?;
        Field::Incoming.finite(self.incoming)?;
        Field::TimeLeft.finite(self.time_left.unwrap_or(T::ZERO))?;
        self.target.check()
    }
}
