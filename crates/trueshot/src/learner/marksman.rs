use super::Point;
use super::spots::Spots;
use crate::error::Field;
use crate::math::{Lane, Vec3, trig};
use crate::{Float, Guess, Gun, Learner, Miss, Vector};
use core::f64::consts::TAU;

/// It makes up for hits owed over about this many shots.
const CATCHING_UP: f64 = 4.0;
/// It owes, or is owed, no more hits than this, so that a spell of hiding is not repaid with a
/// massacre.
pub(crate) const MOST_OWED: f64 = 6.0;
/// A miss passes at the first of these multiples of the radius at which a hit is unlikely.
const WIDE_BY: [f32; 6] = [1.6, 2.2, 3.0, 4.0, 6.0, 9.0];
/// Unlikely is this share of the hits that are asked for.
const UNLIKELY: f32 = 0.3;
/// In space, it tries this many ways round.
const WAYS: u8 = 6;

/// An enemy that lands the share of its shots that a designer asks for, and misses closely with the
/// rest.
///
/// It needs a player who can be hit that often. It is plain data, and several enemies may share
/// one.
///
/// ```
/// use trueshot::{Gun, Learner, Marksman};
///
/// let mut learner = Learner::new(20.0);
/// let mut grunt = Marksman::new(0.3);
/// learner.observe([30.0, 0.0], 1.0 / 60.0)?;
///
/// // To fire, with two of your random numbers:
/// let guess = grunt.aim(&learner, &Gun::new(40.0), [0.0, 0.0], 0.5, [0.42, 0.87])?;
/// // When that shot has ended:
/// grunt.record(false);
/// # Ok::<(), trueshot::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "bevy_reflect", derive(bevy_reflect::Reflect))]
pub struct Marksman<T: Float = f32> {
    pub(crate) hit_share: T,
    /// How many hits it is behind.
    pub(crate) owed: T,
}

impl<T: Float> Marksman<T> {
    /// One that hits with this share of its shots, from 0 to 1.
    pub fn new(hit_share: T) -> Self {
        Self {
            hit_share,
            owed: T::ZERO,
        }
    }

    /// The share of hits that it was asked for.
    pub fn hit_share(&self) -> T {
        self.hit_share
    }

    /// The [learner's best shot](Learner::aim), or one that passes close by. It changes nothing.
    ///
    /// `random` is two of your own random numbers, from 0 to 1.
    pub fn aim<V: Vector<T, N>, const N: usize>(
        &self,
        learner: &Learner<V, T>,
        gun: &Gun<V, T>,
        muzzle: V,
        radius: T,
        random: [T; 2],
    ) -> Result<Guess<V, T>, Miss<V>> {
        let share = Field::HitShare.fraction(self.hit_share)?.widen();
        let dice = Field::Random.fraction(random[0])?.widen();
        let way = Field::Random.fraction(random[1])?.widen();
        let spots = learner.spots(gun, muzzle, radius)?;
        let (place, time) = spots.thickest();
        if self.is_trying(spots.chance(place, time).into(), dice) {
            return learner.guess(gun, muzzle, &spots, (place, time));
        }
        let pivot = Vec3::<T>::read(muzzle).widen();
        let is_above_ground =
            |place: Point| learner.above_floor(pivot + place.widen()) >= -spots.radius / 2.0;
        let wide = wide_of(
            &spots,
            (place, time),
            way,
            UNLIKELY * share as f32,
            is_above_ground,
        );
        learner.guess(gun, muzzle, &spots, (wide, time))
    }

    /// Whether to fire a shot that has this `chance`, or to miss on purpose.
    pub(crate) fn is_trying(&self, chance: f64, dice: f64) -> bool {
        let share = self.hit_share.widen();
        let wanted = if share == 0.0 || share == 1.0 {
            share
        } else {
            share + self.owed.widen() / CATCHING_UP
        };
        // Trying with a probability of wanted / chance lands the wanted share.
        wanted > 0.0 && dice * chance <= wanted
    }

    /// Tells it whether one of its shots hit, in any order, so that it can make up for luck.
    pub fn record(&mut self, has_hit: bool) {
        let share = self.hit_share.widen();
        let owed = self.owed.widen() + share - if has_hit { 1.0 } else { 0.0 };
        self.owed = T::narrow(owed.within(-MOST_OWED, MOST_OWED));
    }
}

/// The nearest allowed place round the best one whose chance is at most `unlikely`, or else the
/// least likely.
fn wide_of(
    spots: &Spots,
    (best, time): (Point, f32),
    way: f64,
    unlikely: f32,
    is_allowed: impl Fn(Point) -> bool,
) -> Point {
    let (side, other) = spots.sides(best, time);
    let ways = if other.is_some() { WAYS } else { 2 };
    let mut safest = (f32::MAX, best);
    for radii in WIDE_BY {
        for turn in 0..ways {
            let (sin, cos) = trig::sin_cos(TAU * (way + f64::from(turn) / f64::from(ways)));
            let aside = match other {
                Some(other) => side * cos as f32 + other * sin as f32,
                None => side * if cos < 0.0 { -1.0 } else { 1.0 },
            };
            let place = best + aside * (radii * spots.radius);
            if !is_allowed(place) {
                continue;
            }
            let chance = spots.chance(place, time);
            if chance <= unlikely {
                return place;
            } else if chance < safest.0 {
                safest = (chance, place);
            }
        }
    }
    safest.1
}
