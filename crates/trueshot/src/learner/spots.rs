//! Where each future would be met, as the gunner sees it, and how many of those a shot hits.

use super::Point;
use super::future::{FUTURES, Future};
use super::level::Level;
use super::shots::Path;
use super::sphere::Sphere;
use super::tally::Tally;
use crate::math::{Lane, VecN, widely};

/// The thickest place owes some of its spots to being picked from many, and more so with two ways
/// to miss than with one. This share of chance × (1 - chance) is taken off for that. In a plane,
/// even a thin place has spots enough.
const PICKING_BIAS: f32 = 0.22;
/// Spots are scattered once this share of them is missed.
const SCATTERED: f32 = 0.25;
/// A shot is followed for this many times its flight, past the spots behind the one that it is for.
const FOLLOWED: f32 = 1.5;
/// Two places that are less than this share of the flight apart would give a velocity of only noise.
const LEAST_INTERVAL: f32 = 1e-3;

/// How many spots are worked on at once. Columns are filled up to that with spots of no weight.
pub(super) const LANES: usize = 8;
pub(super) const SPOTS: usize = FUTURES.next_multiple_of(LANES);
pub(super) type Column = [f32; SPOTS];

/// A shot, by where it is after a flight of `time`, from the pivot, and when the terrain stops it.
#[derive(Clone, Copy)]
pub(super) struct Aim {
    pub place: Point,
    pub time: f32,
    pub stop: f32,
}

/// What does not depend on the futures.
pub(super) struct Range<'a> {
    pub sphere: Sphere,
    pub level: Level<'a>,
    pub tally: Tally,
    /// From the pivot to the player.
    pub sight: Point,
    /// The first shot's.
    pub path: Path,
    pub radius: f32,
    /// A player who keeps to a plane can be missed only sideways.
    pub is_flat: bool,
    /// The seconds from the newest position to the launch.
    pub wait: f32,
}

/// A column for each number, so that the work on them runs on SIMD.
pub(super) struct Spots<'a> {
    pub range: Range<'a>,
    /// A multiple of [`LANES`].
    count: usize,
    /// From the pivot, and after how long a flight.
    pub places: Points,
    pub times: Column,
    /// As [`Sphere::view`] gives them.
    pub views: Points,
    pub flown: Column,
    /// Zero for a future that no shot meets, which so counts as a miss.
    pub weights: Column,
    /// The square of how far off it may be: for being unlike the present, and in any case.
    pub unlike: Column,
    pub vague: Column,
}

pub(super) struct Points([Column; 3]);

impl Points {
    const ZERO: Self = Self([[0.0; SPOTS]; 3]);

    #[inline(always)]
    pub fn get(&self, i: usize) -> Point {
        VecN([self.0[0][i], self.0[1][i], self.0[2][i]])
    }

    #[inline(always)]
    fn set(&mut self, i: usize, point: Point) {
        [self.0[0][i], self.0[1][i], self.0[2][i]] = point.0;
    }
}

/// Works out a row of some columns for each of `count` spots, on SIMD. The rest are zero.
#[inline(always)]
pub(super) fn for_each_spot<const K: usize>(
    count: usize,
    row: impl Fn(usize) -> [f32; K],
) -> [Column; K] {
    let mut columns = [[0.0; SPOTS]; K];
    widely(
        #[inline(always)]
        || {
            for pack in 0..count.min(SPOTS) / LANES {
                // In a place of their own, which the compiler knows that nothing else reads.
                let mut rows = [[0.0; LANES]; K];
                for lane in 0..LANES {
                    let row = row(pack * LANES + lane);
                    for k in 0..K {
                        rows[k][lane] = row[k];
                    }
                }
                for k in 0..K {
                    columns[k][pack * LANES..][..LANES].copy_from_slice(&rows[k]);
                }
            }
        },
    );
    columns
}

/// In running sums, which the compiler can put on SIMD without changing the bits.
#[inline(always)]
pub(super) fn sum(column: &[f32]) -> f32 {
    let mut sums = [0.0; LANES];
    for pack in column.as_chunks::<LANES>().0 {
        for i in 0..LANES {
            sums[i] += pack[i];
        }
    }
    let [a, b, c, d, e, f, g, h] = sums;
    ((a + e) + (c + g)) + ((b + f) + (d + h))
}

impl<'a> Spots<'a> {
    #[inline(always)]
    pub fn new(range: Range<'a>) -> Self {
        Self {
            range,
            count: 0,
            places: Points::ZERO,
            times: [0.0; SPOTS],
            views: Points::ZERO,
            flown: [0.0; SPOTS],
            weights: [0.0; SPOTS],
            unlike: [0.0; SPOTS],
            vague: [0.0; SPOTS],
        }
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.count.min(SPOTS)
    }

    /// Each future is met as if it went straight to its end. It is then asked where it really is at
    /// that time, and met again as if it went straight through both places.
    #[inline(always)]
    pub fn meet(
        &mut self,
        futures: &[Future],
        offset_at: impl Fn(&Future, f32) -> Point,
        end: impl Fn(&Future) -> Point,
    ) {
        let Range { sight, wait, .. } = self.range;
        let seconds = wait + self.range.sphere.time;
        self.count = futures.len().next_multiple_of(LANES);
        let [mut ends, mut velocities] = [Points::ZERO; 2];
        for (i, future) in futures.iter().enumerate() {
            ends.set(i, sight + end(future));
            velocities.set(i, end(future) * (1.0 / seconds));
            self.weights[i] = future.weight;
        }
        self.meet_lines(&ends, &velocities);
        for (i, future) in futures.iter().enumerate() {
            let later = self.times[i] - self.range.sphere.time;
            let velocity = (sight + offset_at(future, wait + self.times[i]) - ends.get(i)) / later;
            if later.abs() > LEAST_INTERVAL * seconds {
                velocities.set(i, velocity);
            }
        }
        let mut met = self.meet_lines(&ends, &velocities);

        let mut is_walled = false;
        for i in 0..futures.len() {
            // One who outruns every shot may still be stopped by a wall.
            let goal = if met[i] > 0.0 {
                self.places.get(i)
            } else {
                ends.get(i)
            } - sight;
            let walled = self.range.level.walk(goal);
            if walled != goal {
                ends.set(i, sight + walled);
                velocities.set(i, Point::ZERO);
                is_walled = true;
            }
        }
        if is_walled {
            met = self.meet_lines(&ends, &velocities);
        }
        self.look(&met);
    }

    /// Gives 1 for each that is met, and 0 for the rest.
    #[inline(never)]
    fn meet_lines(&mut self, ends: &Points, velocities: &Points) -> Column {
        let sphere = self.range.sphere;
        let [x, y, z, time, met] = for_each_spot(
            self.len(),
            #[inline(always)]
            |i| {
                let (place, time, is_met) = sphere.meeting(ends.get(i), velocities.get(i));
                let [x, y, z] = Point::select(is_met, place, sphere.point).0;
                [x, y, z, time, f32::select(is_met, 1.0, 0.0)]
            },
        );
        (self.places, self.times) = (Points([x, y, z]), time);
        met
    }

    #[inline(never)]
    fn look(&mut self, met: &Column) {
        let [x, y, z, flown, weights] = for_each_spot(
            self.len(),
            #[inline(always)]
            |i| {
                let (view, flown) = self.range.sphere.view(self.places.get(i), self.times[i]);
                let is_seen = view.finite();
                let [x, y, z] = Point::select(is_seen, view, Point::ZERO).0;
                let weight = f32::select(is_seen, self.weights[i] * met[i], 0.0);
                [x, y, z, f32::select(is_seen, flown, 1.0), weight]
            },
        );
        (self.views, self.flown, self.weights) = (Points([x, y, z]), flown, weights);
    }

    /// How likely a shot is to hit, by the futures and by how real shots have ended.
    pub fn chance(&self, aim: Aim) -> f32 {
        self.range.tally.chance(self.foreseen(aim))
    }

    /// The same, by the futures alone.
    pub fn foreseen(&self, aim: Aim) -> f32 {
        // If unlike moments all end in one place, as with noisy positions, being unlike does not
        // matter.
        let missed = 1.0 - self.total(&self.hit_shares(aim, [0.0; 2]));
        let scattered = (missed / SCATTERED).within(0.0, 1.0);
        let chance = self.total(&self.hit_shares(aim, [scattered * scattered, 1.0]));
        let bias = if self.range.is_flat {
            PICKING_BIAS / 2.0 * chance
        } else {
            PICKING_BIAS
        };
        let staying = self.range.tally.staying(self.range.wait + aim.time);
        ((chance - bias * chance * (1.0 - chance)) * staying).within(0.0, 1.0)
    }

    /// The weight of these shares of the spots.
    pub fn total(&self, shares: &Column) -> f32 {
        let mut weights = self.weights;
        for i in 0..self.len() {
            weights[i] *= shares[i];
        }
        sum(&weights[..self.len()])
    }

    /// How much of each spot a shot hits, with these shares of its two blurs.
    #[inline(never)]
    pub fn hit_shares(&self, aim: Aim, blurs: [f32; 2]) -> Column {
        let range = &self.range;
        let (view, last) = (
            range.sphere.view(aim.place, aim.time).0,
            range.last_touch(aim),
        );
        let [shares] = for_each_spot(
            self.len(),
            #[inline(always)]
            |i| {
                let width = range.radius * range.radius
                    + blurs[0] * self.unlike[i]
                    + blurs[1] * self.vague[i];
                let apart = (view - self.views.get(i)).squared() * self.flown[i] * self.flown[i];
                let is_hit = (apart <= width) & (self.times[i] <= last);
                [f32::select(is_hit, range.share_within(width), 0.0)]
            },
        );
        shares
    }
}

impl Range<'_> {
    pub fn aim_at(&self, (place, time): (Point, f32)) -> Aim {
        match self.level.has_terrain() {
            true => self.aim_along(&self.path.turned_to(place - self.sight, time), time),
            false => Aim {
                place,
                time,
                stop: f32::MAX,
            },
        }
    }

    pub fn aim_along(&self, path: &Path, time: f32) -> Aim {
        Aim {
            place: self.sight + path.at(time),
            time,
            stop: self.level.stop(path, FOLLOWED * time).unwrap_or(f32::MAX),
        }
    }

    /// The latest meeting that a shot gets near enough to, before the terrain stops it.
    pub fn last_touch(&self, aim: Aim) -> f32 {
        aim.stop + self.radius / self.path.speed_at(aim.time)
    }

    /// The share of a blur of this squared width that lies within the radius.
    #[inline(always)]
    pub fn share_within(&self, width: f32) -> f32 {
        let area = (self.radius * self.radius / width).at_most(1.0);
        f32::select(self.is_flat, area.root(), area)
    }
}
