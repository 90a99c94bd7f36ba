mod crosshair;

pub use crosshair::Crosshair;

use crate::error::{Field, Rule};
use crate::gun::solver::Solver;
use crate::math::{Lane, Vec3, Wide, trig};
use crate::turning::bearing::{self, Bearing};
use crate::{Angle, Error, Float, Gun, Target, Vector};

/// The pull is at most this many times the player's own turn, so that an idle stick gets none.
const PULL_PER_TURN: f64 = 2.0;

/// How much help a player's aim gets: only inside a cone and, but for a magnet, never against the stick.
///
/// A [`Crosshair`] gives all of that help. [`pull`](Self::pull) gives only the pull, toward one
/// target.
///
/// ```
/// use trueshot::{AimAssist, Angle, Gun, Target};
///
/// let assist = AimAssist::new(Angle::degrees(12.0), Angle::degrees(40.0));
/// let lead = Gun::new(60.0).aim([0.0, 0.0], Target::at([30.0, 2.0]))?.direction;
///
/// let (last_frame, with_stick) = ([1.0, 0.0], [1.0, 0.01]);
/// let aim = assist.pull(last_frame, with_stick, lead, 1.0 / 60.0)?;
/// assert!(aim[1] > 0.02);
/// # Ok::<(), trueshot::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AimAssist<T: Float = f32> {
    pub(crate) cone: Angle<T>,
    pub(crate) max_rate: Angle<T>,
    pub(crate) slowdown: T,
    pub(crate) follow: T,
    pub(crate) magnet: T,
    pub(crate) falloff: Option<[T; 2]>,
}

impl<T: Float> AimAssist<T> {
    /// It acts when the lead is within `cone` of the aim, and turns by at most `max_rate` a second.
    /// The pull fades out over the outer half of the cone.
    pub fn new(cone: Angle<T>, max_rate: Angle<T>) -> Self {
        Self {
            cone,
            max_rate,
            slowdown: T::ZERO,
            follow: T::ZERO,
            magnet: T::ZERO,
            falloff: None,
        }
    }

    /// Over a target, the stick loses this share of its turn, from 0 to 1. Try 0.4.
    #[must_use]
    pub fn with_slowdown(self, share: T) -> Self {
        Self {
            slowdown: share,
            ..self
        }
    }

    /// The aim turns by this share of a target's own movement across the view, from 0 to 1. Try
    /// 0.5.
    #[must_use]
    pub fn with_follow(self, share: T) -> Self {
        Self {
            follow: share,
            ..self
        }
    }

    /// The aim is drawn onto a target whatever the stick does, at this many times its gap a second. Try 12.
    pub fn with_magnet(self, per_second: T) -> Self {
        Self {
            magnet: per_second,
            ..self
        }
    }

    /// All help fades out, from whole at the distance `near` to none at `far`.
    #[must_use]
    pub fn with_falloff(self, near: T, far: T) -> Self {
        Self {
            falloff: Some([near, far]),
            ..self
        }
    }

    /// The unit direction to aim in. `before` and `after` are the aim before and after this frame's
    /// stick input, and `lead` is the direction that would hit.
    ///
    /// It pulls only while the stick moves. A slowdown, following, a magnet and a falloff need a
    /// [`Crosshair`], and are refused here.
    pub fn pull<V: Vector<T, N>, const N: usize>(
        &self,
        before: V,
        after: V,
        lead: V,
        dt: T,
    ) -> Result<V, Error> {
        self.check()?;
        Field::Slowdown.require(self.slowdown == T::ZERO, Rule::OnlyCrosshair)?;
        Field::Follow.require(self.follow == T::ZERO, Rule::OnlyCrosshair)?;
        Field::Magnet.require(self.magnet == T::ZERO, Rule::OnlyCrosshair)?;
        Field::Falloff.require(self.falloff.is_none(), Rule::OnlyCrosshair)?;
        let dt = Field::Dt.not_negative(dt)?.widen();
        let before = read_direction(Field::Direction, before)?;
        let aim = read_direction(Field::Direction, after)?;
        let toward = turn_between::<N>(aim, read_direction(Field::Lead, lead)?);
        let pull = self.pull_toward(toward, -turn_between::<N>(aim, before), 1.0, dt);
        Ok(Vec3::<T>::narrow(turned(aim, pull)).write())
    }

    /// The enemies for a [`Crosshair`], from your ids and their targets: where to point so that
    /// `gun` hits each, with its lead and its fall. Those that it cannot reach are left out.
    pub fn leads<'a, V: Vector<T, N> + 'a, const N: usize>(
        &self,
        gun: &Gun<V, T>,
        muzzle: V,
        enemies: impl IntoIterator<Item = (u64, Target<'a, V, T>), IntoIter: Clone>,
    ) -> Result<impl Iterator<Item = (u64, V)>, Error> {
        Solver::new(gun, N)?;
        let from = Field::Muzzle.vector(Vec3::<T>::read(muzzle))?.widen();
        let enemies = enemies.into_iter();
        enemies.clone().try_for_each(|(_, target)| target.check())?;
        Ok(enemies.filter_map(move |(id, target)| {
            let distance = (target.position.widen() - from).length();
            let is_helped = self.nearness(distance) > 0.0;
            let shot = is_helped
                .then(|| gun.aim_out_of_line(muzzle, target))?
                .ok()?;
            let lead = Vec3::<T>::read(shot.direction) * T::narrow(distance);
            lead.finite().then(|| (id, lead.write()))
        }))
    }

    /// The pull in one step, given the whole turn `toward` the target and the player's own turn.
    fn pull_toward(&self, toward: Wide, input: Wide, nearness: f64, dt: f64) -> Wide {
        let gap = toward.length();
        let most = (self.max_rate.wide_radians() * dt).at_most(PULL_PER_TURN * input.length());
        let pull = toward.unit().unwrap_or(Wide::ZERO)
            * (most * nearness * self.strength(gap)).within(0.0, gap);
        match input.unit() {
            Some(stick) if stick.dot(pull) < 0.0 => pull.across(stick),
            _ => pull,
        }
    }

    /// Whole in the inner half of the cone, and none outside it.
    fn strength(&self, gap: f64) -> f64 {
        (2.0 - 2.0 * gap / self.cone.wide_radians()).within(0.0, 1.0)
    }

    /// The share of the help that the falloff leaves.
    fn nearness(&self, distance: f64) -> f64 {
        match self.falloff.map(|ends| ends.map(T::widen)) {
            Some([near, far]) if distance > near => {
                ((far - distance) / (far - near)).within(0.0, 1.0)
            }
            _ => 1.0,
        }
    }

    pub(crate) fn check(&self) -> Result<(), Error> {
        Field::Cone.not_negative(self.cone.value)?;
        Field::MaxRate.not_negative(self.max_rate.value)?;
        Field::Slowdown.fraction(self.slowdown)?;
        Field::Follow.fraction(self.follow)?;
        Field::Magnet.not_negative(self.magnet)?;
        let [near, far] = self.falloff.unwrap_or_default();
        Field::Falloff.require(
            Field::Falloff.not_negative(near)? <= Field::Falloff.finite(far)?,
            Rule::Ordered,
        )
    }
}

/// The settings, as they were given.
impl<T: Float> AimAssist<T> {
    /// How near to the lead the aim must be for it to act.
    pub fn cone(&self) -> Angle<T> {
        self.cone
    }

    /// The most that it pulls in a second.
    pub fn max_rate(&self) -> Angle<T> {
        self.max_rate
    }

    /// The share of its turn that the stick loses over a target.
    pub fn slowdown(&self) -> T {
        self.slowdown
    }

    /// The share of a target's movement that the aim follows.
    pub fn follow(&self) -> T {
        self.follow
    }

    /// How many times its gap a second the aim is drawn onto a target at.
    pub fn magnet(&self) -> T {
        self.magnet
    }

    /// The distances between which the help fades out, if it does.
    pub fn falloff(&self) -> Option<(T, T)> {
        self.falloff.map(Into::into)
    }
}

fn read_direction<V: Vector<T, N>, T: Float, const N: usize>(
    field: Field,
    vector: V,
) -> Result<Wide, Error> {
    field.direction(Vec3::<T>::read(vector).widen())
}

/// A turn is a vector at right angles to the aim, as long as its angle in radians.
fn turn_between<const N: usize>(aim: Wide, goal: Wide) -> Wide {
    Bearing::new(aim, goal, (N == 2).then_some(crate::Axis::Z)).side * bearing::gap(aim, goal)
}

fn turned(aim: Wide, turn: Wide) -> Wide {
    let (sin, cos) = trig::sin_cos(turn.length());
    aim * cos + turn.unit().unwrap_or(Wide::ZERO) * sin
}
