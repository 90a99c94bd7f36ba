use super::spots::{Aim, Range, Spots};
use super::{Outlook, Point};
use crate::error::Field;
use crate::math::{Lane, trig};
use crate::{Float, Guess, Gun, Learner, LineOfFire, Miss, Vector};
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
/// Its own count of hits covers about this many shots. A learner's chance counts as the second
/// number of them.
pub(crate) const COUNTED: [f64; 2] = [30.0, 2.0];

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
    /// How many of its last shots it took with no thought of missing, and how many of those hit.
    pub(crate) tried: T,
    pub(crate) landed: T,
}

impl<T: Float> Marksman<T> {
    /// One that hits with this share of its shots, from 0 to 1.
    pub fn new(hit_share: T) -> Self {
        Self {
            hit_share,
            owed: T::ZERO,
            tried: T::ZERO,
            landed: T::ZERO,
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
        let outlook = LineOfFire::new().outlook(&learner.known, gun, muzzle, radius)?;
        self.aim_by(&outlook, random)
    }

    pub(crate) fn aim_by<V: Vector<T, N>, const N: usize>(
        &self,
        outlook: &Outlook<'_, V, T, N>,
        random: [T; 2],
    ) -> Result<Guess<V, T>, Miss<V>> {
        let share = Field::HitShare.fraction(self.hit_share)?.widen();
        let dice = Field::Random.fraction(random[0])?.widen();
        let way = Field::Random.fraction(random[1])?.widen();
        outlook.with_picker(|picker| {
            let (best, spots) = (picker.pick(), picker.spots);
            let mut guess = outlook.guess(spots, best)?;
            // A learner that is told of no shots cannot know that the player dodges them.
            if !outlook.known.tally.is_kept() {
                let [tried, landed] = [self.tried, self.landed].map(T::widen);
                let hits = landed + COUNTED[1] * guess.chance.widen();
                guess.chance = T::narrow((hits / (tried + COUNTED[1])).within(0.0, 1.0));
            }
            if self.is_trying(guess.chance.widen(), dice) {
                return Ok(guess);
            }
            let Range { sight, radius, .. } = spots.range;
            let (up, floor) = (outlook.known.vertical(), outlook.known.floors()[1]);
            let is_above_ground = |place: Point| (place - sight).dot(up) >= floor - radius / 2.0;
            let wide = wide_of(spots, best, way, UNLIKELY * share as f32, is_above_ground);
            outlook.guess(spots, wide)
        })
    }

    /// Whether to fire a shot that has this `chance`, or to miss on purpose.
    pub(crate) fn is_trying(&self, chance: f64, dice: f64) -> bool {
        // Trying with a probability of wanted / chance lands the wanted share.
        self.wanted() > 0.0 && dice * chance <= self.wanted()
    }

    /// The share of its next shots that should hit.
    fn wanted(&self) -> f64 {
        match self.hit_share.widen() {
            share @ (0.0 | 1.0) => share,
            share => share + self.owed.widen() / CATCHING_UP,
        }
    }

    /// Tells it whether one of its shots hit, in any order, so that it can make up for luck.
    pub fn record(&mut self, has_hit: bool) {
        let (hit, was_trying) = (f64::from(has_hit), f64::from(self.wanted() >= 1.0));
        let kept = 1.0 - 1.0 / COUNTED[0];
        self.tried = T::narrow((self.tried.widen() * kept + 1.0) * was_trying);
        self.landed = T::narrow((self.landed.widen() * kept + hit) * was_trying);
        let owed = self.owed.widen() + self.hit_share.widen() - hit;
        self.owed = T::narrow(owed.within(-MOST_OWED, MOST_OWED));
    }
}

/// The nearest allowed place round the best one whose chance is at most `unlikely`.
/// If there is none, it is the least likely.
fn wide_of(
    spots: &Spots<'_>,
    best: Aim,
    way: f64,
    unlikely: f32,
    is_allowed: impl Fn(Point) -> bool,
) -> Aim {
    let (side, other) = spots.range.sphere.sides(best.place, best.time);
    let ways = if other.is_some() { WAYS } else { 2 };
    let mut safest = (f32::MAX, best);
    for radii in WIDE_BY {
        for turn in 0..ways {
            let (sin, cos) = trig::sin_cos(TAU * (way + f64::from(turn) / f64::from(ways)));
            let aside = match other {
                Some(other) => side * cos as f32 + other * sin as f32,
                None => side * if cos < 0.0 { -1.0 } else { 1.0 },
            };
            let place = best.place + aside * (radii * spots.range.radius);
            if !is_allowed(place) {
                continue;
            }
            let aim = Aim { place, ..best };
            let chance = spots.chance(aim);
            if chance <= unlikely {
                return aim;
            } else if chance < safest.0 {
                safest = (chance, aim);
            }
        }
    }
    safest.1
}
