use super::{read_direction, turn_between, turned};
use crate::error::{Field, Rule};
use crate::math::{Lane, Vec3, VecN, Wide, trig};
use crate::turning::bearing;
use crate::{AimAssist, Error, Float, Vector};
use core::f64::consts::TAU;
use core::marker::PhantomData;

/// A frame is cut into steps no longer than this, so that every frame rate gives the same aim.
const LONGEST_STEP: f64 = 1.0 / 480.0;
const MAX_STEPS: f64 = 64.0;
/// The seconds over which the stick is averaged, since its input may come on only some frames.
const STICK_SMOOTHING: f64 = 0.04;
/// Turning against a target's movement at this many radians a second ends the following. Drift is
/// far less.
const DELIBERATE: f64 = 0.2;
/// A target that crosses the view faster than this many radians a second has teleported.
const FASTEST_FOLLOW: f64 = TAU;
/// The present target is kept until another's angle from the aim is this share of its own, and less
/// again by this share of the cone.
const LOYALTY: f64 = 0.5;
const KEPT_AHEAD: f64 = 0.05;

/// What an [`AimAssist`] remembers of one player's aim between frames. It is plain data.
///
/// ```
/// use trueshot::{AimAssist, Angle, Crosshair};
///
/// let assist = AimAssist::new(Angle::degrees(8.0), Angle::degrees(20.0)).with_slowdown(0.4).with_follow(0.5);
/// let mut crosshair = Crosshair::new();
///
/// // Each frame: the aim before and after the stick's input, and each enemy's id and offset.
/// let enemies = [(7, [30.0, 2.0]), (8, [5.0, 30.0])];
/// let aim = crosshair.turn(&assist, [1.0, 0.0], [1.0, 0.01], enemies, 1.0 / 60.0)?;
/// assert_eq!(crosshair.target(), Some(7));
/// # Ok::<(), trueshot::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Crosshair<V, T = f32> {
    /// The enemy nearest to the aim, and the way to it.
    pub(crate) nearest: Option<(u64, Wide)>,
    pub(crate) is_helping: bool,
    /// How fast the stick has lately been turning the aim, as an axis times a rate.
    pub(crate) stick: Wide,
    /// How far a pointing stick's aim is bent, as an axis times an angle.
    pub(crate) bend: Wide,
    pub(crate) vector: PhantomData<fn() -> (V, T)>,
}

#[derive(Clone, Copy)]
struct Enemy {
    id: u64,
    direction: Wide,
    nearness: f64,
}

impl<V: Copy, T: Float> Default for Crosshair<V, T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<V: Copy, T: Float> Crosshair<V, T> {
    /// One with no target yet.
    pub fn new() -> Self {
        Self {
            nearest: None,
            is_helping: false,
            stick: VecN::ZERO,
            bend: VecN::ZERO,
            vector: PhantomData,
        }
    }

    /// The id of the enemy that the last frame helped toward, if one was inside the cone.
    pub fn target(&self) -> Option<u64> {
        self.nearest.filter(|_| self.is_helping).map(|(id, _)| id)
    }

    /// For a stick or a mouse that turns the view: the unit direction to aim in.
    ///
    /// `before` and `after` are the aim before and after this frame's input. Each enemy is your id
    /// for it, and the offset from the player to where the aim should go, which
    /// [`AimAssist::leads`] works out for a gun. Leave out those that are hidden.
    /// An error, or a `dt` of zero, changes nothing.
    pub fn turn<const N: usize>(
        &mut self,
        assist: &AimAssist<T>,
        before: V,
        after: V,
        enemies: impl IntoIterator<Item = (u64, V)>,
        dt: T,
    ) -> Result<V, Error>
    where
        V: Vector<T, N>,
    {
        assist.check()?;
        let dt = Field::Dt.not_negative(dt)?.widen();
        let mut aim = read_direction(Field::Direction, before)?;
        let after = read_direction(Field::Direction, after)?;
        let enemy = self.choose(assist, (aim + after).unit().unwrap_or(after), enemies)?;
        if dt == 0.0 {
            return Ok(Vec3::<T>::narrow(after).write());
        }
        let steps = trig::ceil(dt / LONGEST_STEP).within(1.0, MAX_STEPS);
        let step = dt / steps;
        let input = aim.cross(turn_between::<N>(aim, after)) / steps;
        let Enemy {
            direction,
            nearness,
            ..
        } = enemy.unwrap_or(Enemy {
            id: 0,
            direction: after,
            nearness: 0.0,
        });
        let was = self
            .nearest
            .filter(|&(id, _)| enemy.is_some_and(|enemy| enemy.id == id));
        let was = was
            .map(|(_, was)| was)
            .filter(|&was| bearing::gap(was, direction) <= FASTEST_FOLLOW * dt);
        let mut sight = was.unwrap_or(direction);
        let strafe = sight.cross(turn_between::<N>(sight, direction)) / steps;
        let fading = trig::exp(-step / STICK_SMOOTHING);
        let drawn = 1.0 - trig::exp(-assist.magnet.widen() * step);
        for _ in 0..steps as u32 {
            let stick = self.stick * fading + input * ((1.0 - fading) / step);
            self.stick = if stick.finite() { stick } else { Wide::ZERO };
            let toward = turn_between::<N>(aim, sight);
            let strength = nearness * assist.strength(toward.length());
            let against = -strafe.unit().map_or(0.0, |way| self.stick.dot(way));
            let following =
                assist.follow.widen() * strength * (1.0 - against / DELIBERATE).within(0.0, 1.0);
            let spin = input * (1.0 - assist.slowdown.widen() * strength) + strafe * following;
            let pull = assist.pull_toward(toward, self.stick.cross(aim) * step, nearness, step);
            let magnet = (toward - pull) * (drawn * strength);
            aim = turned(aim, spin.cross(aim) + pull + magnet).normalize().0;
            sight = turned(sight, strafe.cross(sight)).normalize().0;
        }
        self.remember(assist, aim, enemy);
        Ok(Vec3::<T>::narrow(aim).write())
    }

    /// For a twin-stick game, whose stick points: the unit direction to aim in, bent toward an
    /// enemy.
    ///
    /// The enemies are as for [`turn`](Self::turn). While the stick is centred, give it the last
    /// direction that it had. A slowdown, following and a magnet have no meaning here, and are refused.
    pub fn point<const N: usize>(
        &mut self,
        assist: &AimAssist<T>,
        stick: V,
        enemies: impl IntoIterator<Item = (u64, V)>,
        dt: T,
    ) -> Result<V, Error>
    where
        V: Vector<T, N>,
    {
        assist.check()?;
        Field::Slowdown.require(assist.slowdown == T::ZERO, Rule::NotWithPointing)?;
        Field::Follow.require(assist.follow == T::ZERO, Rule::NotWithPointing)?;
        Field::Magnet.require(assist.magnet == T::ZERO, Rule::NotWithPointing)?;
        let dt = Field::Dt.not_negative(dt)?.widen();
        let stick = read_direction(Field::Direction, stick)?;
        let enemy = self.choose(assist, stick, enemies)?;
        if dt > 0.0 {
            let wanted = enemy.map_or(Wide::ZERO, |enemy| {
                let toward = turn_between::<N>(stick, enemy.direction);
                stick.cross(toward) * (enemy.nearness * assist.strength(toward.length()))
            });
            let part = assist.max_rate.wide_radians() * dt / (wanted - self.bend).length();
            self.bend = self.bend.lerp(wanted, part.within(0.0, 1.0));
            self.remember(assist, stick, enemy);
        }
        Ok(Vec3::<T>::narrow(turned(stick, self.bend.cross(stick))).write())
    }

    /// The enemy nearest to the aim, even outside the cone, so that its movement is known by the
    /// time that it is inside.
    fn choose<const N: usize>(
        &self,
        assist: &AimAssist<T>,
        aim: Wide,
        enemies: impl IntoIterator<Item = (u64, V)>,
    ) -> Result<Option<Enemy>, Error>
    where
        V: Vector<T, N>,
    {
        let mut best: Option<(f64, Enemy)> = None;
        for (id, offset) in enemies {
            let offset = Field::Enemies.vector(Vec3::<T>::read(offset))?.widen();
            let nearness = assist.nearness(offset.length());
            let Some(direction) = offset.unit().filter(|_| nearness > 0.0) else {
                continue;
            };
            let gap = bearing::gap(aim, direction) / assist.cone.wide_radians();
            // Inside the cone, an enemy that gets little help counts as if it were near the edge.
            let mut cost = if gap < 1.0 {
                1.0 - (1.0 - gap) * nearness
            } else {
                gap
            };
            if gap < 1.0 && self.target() == Some(id) {
                cost = cost * LOYALTY - KEPT_AHEAD;
            }
            if best.is_none_or(|(least, _)| cost < least) {
                best = Some((
                    cost,
                    Enemy {
                        id,
                        direction,
                        nearness,
                    },
                ));
            }
        }
        Ok(best.map(|(_, enemy)| enemy))
    }

    fn remember(&mut self, assist: &AimAssist<T>, aim: Wide, enemy: Option<Enemy>) {
        self.nearest = enemy.map(|enemy| (enemy.id, enemy.direction));
        self.is_helping =
            enemy.is_some_and(|enemy| assist.strength(bearing::gap(aim, enemy.direction)) > 0.0);
    }
}
