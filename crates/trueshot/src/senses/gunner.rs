use super::glimpse::Glimpse;
use crate::error::{Field, Rule};
use crate::math::{Lane, Vec3, Wide, trig};

use crate::{Angle, Axis, Error, Float, Target, Vector};
use core::f64::consts::{PI, TAU};
use core::marker::PhantomData;

/// How many glimpses it remembers across its reaction time.
pub(crate) const GLIMPSES: usize = 10;
/// A target that is hidden for longer than this many seconds has to be noticed again.
const MEMORY: f64 = 1.0;

/// An enemy's skill. A new one is perfect, and each setting makes it fairer. It is plain data.
///
/// ```
/// use trueshot::{Angle, Gun, Gunner, Target};
///
/// let mut grunt = Gunner::new().with_lead(0.7).with_reaction(0.25).with_spread(Angle::degrees(3.0));
/// let player = Target::at([20.0, 0.0]).with_velocity([0.0, 4.0]);
///
/// // Each frame:
/// if let Some(seen) = grunt.perceive(Some(player), 1.0 / 60.0)? {
///     let shot = Gun::new(30.0).aim([0.0, 0.0], seen)?;
///     let velocity = grunt.scatter(shot.velocity, [0.42, 0.87])?; // two of your random numbers
/// }
/// # Ok::<(), trueshot::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "bevy_reflect", derive(bevy_reflect::Reflect))]
pub struct Gunner<V, T: Float = f32> {
    pub(crate) lead: T,
    pub(crate) reaction: T,
    pub(crate) spread: Angle<T>,
    pub(crate) ignored: Option<Axis>,
    /// The newest first.
    pub(crate) glimpses: [Option<Glimpse<T>>; GLIMPSES],
    #[cfg_attr(feature = "bevy_reflect", reflect(ignore, clone))]
    pub(crate) vector: PhantomData<fn() -> V>,
}

impl<V: Copy, T: Float> Default for Gunner<V, T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<V: Copy, T: Float> Gunner<V, T> {
    /// A gunner with the whole lead, no reaction time and no spread.
    pub fn new() -> Self {
        let glimpses = [None; GLIMPSES];
        Self {
            lead: T::ONE,
            reaction: T::ZERO,
            spread: Angle::ZERO,
            ignored: None,
            glimpses,
            vector: PhantomData,
        }
    }

    /// The share of the lead that it allows for: 0 points the barrel at where the target is.
    #[must_use]
    pub fn with_lead(self, fraction: T) -> Self {
        Self {
            lead: fraction,
            ..self
        }
    }

    /// It acts on what it saw this long ago, and assumes that the target has kept that motion
    /// since, be it a turn, a jump, a road or a closure.
    ///
    /// So it is slow to notice a target, and a dodge fools it.
    #[must_use]
    pub fn with_reaction(self, seconds: T) -> Self {
        Self {
            reaction: seconds,
            ..self
        }
    }

    /// Its shots [`scatter`](Self::scatter) by up to this much.
    #[must_use]
    pub fn with_spread(self, half_angle: Angle<T>) -> Self {
        Self {
            spread: half_angle,
            ..self
        }
    }

    /// Its shots scatter only sideways, for a top-down game in a 3D world.
    #[must_use]
    pub fn with_ignored_axis(self, axis: Axis) -> Self {
        Self {
            ignored: Some(axis),
            ..self
        }
    }

    /// The target as this gunner believes it to be. Call it every frame, with `None` if there is
    /// none in sight. It gives `None` until it has had time to react, which it need not do again
    /// for one that was hidden for under a second.
    pub fn perceive<'a, const N: usize>(
        &mut self,
        target: Option<Target<'a, V, T>>,
        dt: T,
    ) -> Result<Option<Target<'a, V, T>>, Error>
    where
        V: Vector<T, N>,
    {
        let lead = Field::Lead.not_negative(self.lead)?;
        let reaction = Field::Reaction.not_negative(self.reaction)?;
        Field::Dt.not_negative(dt)?;
        let now = target
            .as_ref()
            .map(|target| Glimpse::of(target, reaction, dt))
            .transpose()?;
        let mut next = *self;
        if dt > T::ZERO {
            next.remember(now, dt);
        }
        let remembered = next
            .glimpses
            .iter()
            .flatten()
            .find(|glimpse| glimpse.age >= reaction);
        let believed = match (target, remembered) {
            _ if reaction == T::ZERO => target,
            (Some(truth), Some(glimpse)) => Some(glimpse.recall(truth, reaction, dt)?),
            _ => None,
        };
        let believed = believed.map(|target| target.at_pace(lead));
        Field::Target.require(
            believed.is_none_or(|target| target.check().is_ok()),
            Rule::TooLarge,
        )?;
        *self = next;
        Ok(believed)
    }

    /// Turns a direction or a velocity to somewhere in the spread, evenly, and keeps its length.
    ///
    /// `random` is two of your own random numbers, from 0 to 1.
    pub fn scatter<const N: usize>(&self, aim: V, random: [T; 2]) -> Result<V, Error>
    where
        V: Vector<T, N>,
    {
        Field::Spread.not_negative(self.spread.value)?;
        Field::Random.require(
            random
                .iter()
                .all(|value| (T::ZERO..=T::ONE).contains(value)),
            Rule::Fraction,
        )?;
        let aim = Vec3::<T>::read(aim).widen();
        let plane = if N == 2 { Some(Axis::Z) } else { self.ignored };
        Field::Direction.direction(aim)?;
        let scattered = scatter(aim, self.spread.wide_radians(), plane, random.map(T::widen));
        let scattered = Vec3::<T>::narrow(scattered);
        Field::Direction
            .require(scattered.finite(), Rule::TooLarge)
            .map(|()| scattered.write())
    }

    /// Drops what it has seen, so that it has to react to a new target.
    pub fn forget(&mut self) {
        self.glimpses = [None; GLIMPSES];
    }

    fn remember(&mut self, now: Option<Glimpse<T>>, dt: T) {
        for glimpse in self.glimpses.iter_mut().flatten() {
            glimpse.age = (glimpse.age + dt).at_most(T::LARGEST);
        }
        let spacing = self.reaction / T::narrow(GLIMPSES as f64 - 2.0);
        let was_hidden = |newest: &Glimpse<T>| newest.age > spacing + dt + dt / T::narrow(2.0);
        if let Some(newest) = self.glimpses[0].filter(was_hidden)
            && (newest.age.widen() > MEMORY + spacing.widen()
                || now.is_some_and(|now| !newest.could_lead_to(&now)))
        {
            self.forget();
        }
        if now.is_some() && self.glimpses[0].is_none_or(|newest| newest.age >= spacing) {
            self.glimpses.rotate_right(1);
            self.glimpses[0] = now;
        }
    }
}

/// Turns `aim`, which is not zero, by up to `spread` radians. With a `plane`'s axis, it keeps to that.
pub(crate) fn scatter(
    aim: Wide,
    spread: f64,
    plane: Option<Axis>,
    [first, second]: [f64; 2],
) -> Wide {
    let ahead = aim.normalize().0;
    let spread = spread.at_most(PI);
    let side = ahead
        .perpendicular(plane)
        .unit()
        .unwrap_or(ahead.perpendicular(None).normalize().0);
    let ((sin, cos), side): (_, Wide) = if plane.is_some() {
        (trig::sin_cos((2.0 * first - 1.0) * spread), side)
    } else {
        // A cap's area goes as the squared sine of half its angle.
        let half_sin = first.root() * trig::sin_cos(spread / 2.0).0;
        let (round_sin, round_cos) = trig::sin_cos(TAU * second);
        let squared = half_sin * half_sin;
        (
            (2.0 * half_sin * (1.0 - squared).root(), 1.0 - 2.0 * squared),
            side * round_cos + ahead.cross(side) * round_sin,
        )
    };
    aim * cos + side * (sin * aim.length())
}

/// The settings, as they were given.
impl<V: Copy, T: Float> Gunner<V, T> {
    /// The share of the lead that it allows for.
    pub fn lead(&self) -> T {
        self.lead
    }

    /// Its reaction time, in seconds.
    pub fn reaction(&self) -> T {
        self.reaction
    }

    /// The most that its shots scatter by.
    pub fn spread(&self) -> Angle<T> {
        self.spread
    }

    /// The axis that it leaves out, if any.
    pub fn ignored_axis(&self) -> Option<Axis> {
        self.ignored
    }
}
