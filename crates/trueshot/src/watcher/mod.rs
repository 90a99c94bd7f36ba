//! From what a game knows of a thing, to a target.

mod belief;
pub(crate) mod clock;
pub(crate) mod dodges;
pub(crate) mod estimator;
mod forecasts;
mod history;
mod hitbox;
mod jump;
pub(crate) mod ledger;
pub(crate) mod road;
mod seen;
mod sighting;
mod stretch;
mod watched;

pub use hitbox::Hitbox;
pub use seen::Seen;
pub use sighting::Sighting;
pub use watched::Watched;

use crate::math::{Lane, Prefetch, Vec3, Wide};
use crate::motion::Motion;
use crate::{Error, Float, Target, Vector};
use clock::{Clock, Tick};
use core::cell::Cell;
use core::marker::PhantomData;
use core::mem::offset_of;
use dodges::Dodges;
use estimator::{Estimator, Step};
use ledger::Ledger;
use road::Road;

/// The largest length, speed or time that it takes. Their squares then fit in an f32.
pub(crate) const LARGEST: f64 = 1e15;
/// After this many seconds with no second step, it is shot at where it is.
const PATIENCE: f64 = 0.25;
/// A thing has not dodged while it is within its size, or this many seconds' travel, of its course.
const SLACK: f64 = 0.05;

/// Works out how one thing moves, for every gun that aims at it. It is plain data.
///
/// It has no settings. It is right for a thing that is moved on ticks, on frames, by a tween, along
/// a path or by packets, and it tells a teleport, a turn and a jump by itself.
///
/// ```
/// use trueshot::{Gun, Sighting, Watcher};
///
/// let mut watcher = Watcher::new(7);
/// for frame in 0..=10 {
///     let runner = watcher.observe(Sighting::at([40.0, frame as f32 * 0.5 - 5.0]), 1.0 / 60.0)?;
///     if frame == 10 {
///         let shot = Gun::new(50.0).aim([0.0, 0.0], runner.target())?;
///         assert_eq!(shot.point.map(f32::round), [40.0, 30.0]);
///     }
/// }
/// # Ok::<(), trueshot::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
// The ledger is last, since most frames read only its start.
#[repr(C)]
pub struct Watcher<V, T: Float = f32> {
    pub(crate) id: u64,
    pub(crate) clock: Clock,
    pub(crate) road: Road,
    pub(crate) travelled: f64,
    pub(crate) health: Option<T>,
    pub(crate) dodges: Dodges,
    pub(crate) estimator: Estimator<T>,
    pub(crate) ledger: Ledger,
    pub(crate) vector: PhantomData<fn() -> V>,
}

impl<V: Copy, T: Float> Watcher<V, T> {
    /// One that has seen nothing. `id` is your own name for the thing, by which sentries tell it
    /// from the others.
    pub fn new(id: u64) -> Self {
        Self {
            id,
            clock: Clock::default(),
            estimator: Estimator::default(),
            road: Road::default(),
            travelled: 0.0,
            health: None,
            ledger: Ledger::default(),
            dodges: Dodges::default(),
            vector: PhantomData,
        }
    }

    /// Your name for the thing.
    pub fn id(&self) -> u64 {
        self.id
    }

    /// Takes what is known of the thing, `dt` seconds after the last call, and gives it as a
    /// target. Call it once a frame, after the thing has moved.
    ///
    /// An error changes nothing, and nor does a `dt` of zero, except for the first position.
    #[inline]
    pub fn observe<'a, const N: usize>(
        &'a mut self,
        mut sighting: Sighting<'a, V, T>,
        dt: T,
    ) -> Result<Watched<'a, V, T>, Error>
    where
        V: Vector<T, N>,
    {
        Prefetch::later::<Self>().first(offset_of!(Self, ledger) + Ledger::OFTEN_READ, self);
        sighting.check(dt)?;
        let size = sighting.hitbox.checked_size()?;
        let road = self.road.measured(sighting.path.unwrap_or_default())?;
        sighting
            .learner
            .as_ref()
            .map_or(Ok(()), |it| it.known.check())?;
        let believed = self.estimator.belief.velocity;
        if dt > T::ZERO || self.estimator.newest().is_none() {
            self.take(&sighting, road, dt.widen());
            if let Some(learner) = &mut sighting.learner {
                let newest = Vec3::<T>::narrow(self.estimator.newest().unwrap_or_default());
                learner.observe_aged(newest.write(), T::narrow(self.clock.age()), dt)?;
            }
        }
        let target = match sighting.motion {
            Some(known) => known,
            None => self.target(sighting.path.filter(|_| self.estimator.is_on_road)),
        };
        let progress = match (sighting.progress, sighting.path) {
            (Some(given), _) => given.widen(),
            (None, Some(_)) => -road.left(target.position.widen()),
            (None, None) => self.travelled,
        };
        let target = target.shifted(sighting.hitbox.offset);
        let place_in = |seconds| target.place_in(seconds);
        if !self.ledger.is_empty() && self.estimator.belief.velocity != believed {
            self.ledger.review(place_in);
        }
        if dt > T::ZERO && self.estimator.is_sure {
            let slack = size
                .widen()
                .at_least(SLACK * target.velocity.widen().squared().root());
            self.dodges.follow(place_in, slack, dt.widen());
        }
        let learner = sighting
            .learner
            .map(|it| (&it.known, Cell::from_mut(&mut it.shots[..])));
        let seen = Seen {
            target,
            size,
            id: self.id,
            hitbox: sighting.hitbox,
            health: sighting.health,
            progress: T::narrow(progress),
            is_sure: sighting.motion.is_some()
                || ((self.estimator.is_sure || self.clock.age() > PATIENCE)
                    && !self.clock.is_lost()),
            is_trusted: self.dodges.is_trusted(),
            incoming: self.ledger.total(),
            learner: learner.map(|(known, _)| known),
        };
        Ok(Watched {
            seen,
            ledger: Some(Cell::from_mut(&mut self.ledger)),
            in_the_air: learner.map(|(_, shots)| shots),
        })
    }

    #[inline]
    fn take(&mut self, sighting: &Sighting<'_, V, T>, road: Road, dt: f64) {
        let position = sighting.position;
        let claim = sighting.velocity.map(Vec3::widen);
        let before = core::mem::replace(&mut self.road, road);
        let health = core::mem::replace(&mut self.health, sighting.health);
        let lost = health
            .zip(sighting.health)
            .map(|(was, is)| was.widen() - is.widen());
        self.ledger.settle(lost.unwrap_or(0.0), dt);
        let Some(newest) = self.estimator.newest() else {
            self.clock = Clock::starting(sighting.age.unwrap_or_default().widen());
            return self.estimator.start(position, claim);
        };
        let moved = position.widen() - newest;
        let tick = match sighting.age {
            Some(age) => self.clock.packet(moved.is_zero(), age.widen(), dt),
            None => self
                .clock
                .tick(moved.is_zero(), self.estimator.has_halted(claim), dt),
        };
        match tick {
            Tick::Waiting => {}
            Tick::Stopped => self.estimator.stand(position),
            Tick::Moved(elapsed) => self.estimator.step(&Step {
                position,
                elapsed,
                claim,
                gravity: sighting.gravity.widen(),
                is_on_road: road.is_followed(&before, position.widen(), moved),
            }),
        }
        let speed = self.estimator.belief.velocity.squared().root();
        self.travelled = (self.travelled + speed * dt).at_most(LARGEST);
    }

    /// The thing's own position, as of now.
    #[inline]
    fn target<'a, const N: usize>(&self, path: Option<&'a [V]>) -> Target<'a, V, T>
    where
        V: Vector<T, N>,
    {
        let newest = self.estimator.newest().unwrap_or_default();
        let belief = &self.estimator.belief;
        let mut target = belief.target(newest, self.estimator.floor());
        if let Some(ahead) = path {
            target = target.with_path_ahead(ahead, T::narrow(belief.velocity.squared().root()));
        }
        match self.clock.lead() {
            0.0 => target,
            lead => moved_on(target, lead, belief.velocity),
        }
    }
}

/// A target some `seconds` on, which may be a little under zero. It stays put if that is absurdly far.
fn moved_on<V: Vector<T, N>, T: Float, const N: usize>(
    target: Target<'_, V, T>,
    seconds: f64,
    velocity: Wide,
) -> Target<'_, V, T> {
    let position = Vec3::narrow(target.position.widen() + velocity * seconds);
    let later = if seconds > 0.0 {
        target.after(T::narrow(seconds)).ok()
    } else {
        Some(Target { position, ..target })
    };
    let is_near = |it: &Target<'_, V, T>| it.position.widen().squared() <= 4.0 * LARGEST * LARGEST;
    later
        .filter(is_near)
        .unwrap_or(Target::new(target.position, Vec3::ZERO, Motion::Steady))
}

/// For the numbers of a state that is loaded.
#[cfg(feature = "serde")]
pub(crate) fn are_moderate<const N: usize>(numbers: [f64; N]) -> bool {
    numbers
        .iter()
        .all(|number| (0.0..=LARGEST * LARGEST).contains(number))
}
