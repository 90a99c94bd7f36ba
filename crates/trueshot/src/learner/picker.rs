//! Picks the shot that catches the most spots, and then each that catches the most of the rest.

use super::Point;
use super::shots::Airborne;
use super::spots::{Aim, Column, Spots, for_each_spot, sum};
use crate::math::{Lane, VecN, widely};

/// The most shots in a volley.
pub(super) const VOLLEY: usize = 16;
/// A spot pulls on the aim from this many radii away. That is wider than a hit, since a hundred
/// futures are few.
const PULL: f32 = 2.6;
/// Its blur widens that by this many times as much as it does its chance, since a pull tapers off.
const TAPER: f32 = 1.7;
/// The thickest place is near one of this many starts, and is climbed to in this many steps.
const STARTS: usize = 24;
const CLIMBS: usize = 2;
/// The shots of a volley pass this many radii apart: a little under two, since hits at the rim are few.
const SPACING: f32 = 1.85;
/// A spot that is caught keeps this share of its pull, since it also stands for others round it.
const LEFT_OVER: f32 = 0.45;
/// A shot with this chance is fired again, for the damage, as others would have little to catch.
const SURE: f32 = 0.95;

/// A place from the pivot, and the flight time to it.
type Place = (Point, f32);

pub(crate) struct Picker<'a> {
    pub(super) spots: &'a Spots<'a>,
    /// What is left of each spot's weight: less if it is caught already, and none behind cover.
    wanted: Column,
    knows_cover: bool,
    taken: [Place; VOLLEY],
    count: usize,
    sure: Option<Aim>,
    /// The last pick, which is taken only if there is another.
    last: Option<Aim>,
}

/// Each spot as a hill, of height·(1 - steepness·distance²)².
struct Hills {
    heights: Column,
    steepness: Column,
}

impl<'a> Picker<'a> {
    pub(super) fn new(spots: &'a Spots<'a>) -> Self {
        Self {
            spots,
            wanted: spots.weights,
            knows_cover: false,
            taken: [(Point::ZERO, 0.0); VOLLEY],
            count: 0,
            sure: None,
            last: None,
        }
    }

    /// Leaves the futures that an earlier shot will hit to that shot. They are taken to go straight.
    pub fn leave_to(&mut self, shot: &Airborne) {
        let range = &self.spots.range;
        let (passing, seconds) = shot.passing();
        let stretch = (range.wait + range.sphere.time) / seconds;
        let (place, time, is_met) = range
            .sphere
            .meeting(range.sight + passing * stretch, Point::ZERO);
        // Over a much shorter time, futures that differ have not yet parted.
        if is_met && (0.75..=2.0).contains(&stretch) {
            self.take(Aim {
                place,
                time,
                stop: f32::MAX,
            });
        }
    }

    /// The thickest place of only some spots, whatever is in the way.
    pub(super) fn top_of(mut self, counts: impl Fn(usize) -> bool) -> Place {
        for (i, wanted) in self.wanted.iter_mut().enumerate() {
            *wanted *= f32::from(counts(i));
        }
        self.thickest()[0]
    }

    pub(super) fn pick(&mut self) -> Aim {
        if let Some(last) = self.last {
            self.take(last);
        }
        let aim = self.sure.unwrap_or_else(|| self.clear_shot());
        *self.last.insert(aim)
    }

    fn take(&mut self, aim: Aim) {
        let hits = self.spots.hit_shares(aim, [0.0, 1.0]);
        for (wanted, hit) in self.wanted.iter_mut().zip(hits) {
            *wanted *= 1.0 - hit * (1.0 - LEFT_OVER);
        }
        if self.spots.range.tally.chance(self.spots.total(&hits)) >= SURE {
            self.sure = Some(aim);
        }
        if let Some(slot) = self.taken.get_mut(self.count) {
            (*slot, self.count) = ((aim.place, aim.time), self.count + 1);
        }
    }

    /// It looks for cover only once that has stopped a shot, since each spot takes a ray.
    fn clear_shot(&mut self) -> Aim {
        let (spots, range) = (self.spots, &self.spots.range);
        let is_clear = |aim: Aim| range.last_touch(aim) >= aim.time;
        range.level.allow_another_shot();
        let [top, start] = self.thickest();
        let top = range.aim_at(top);
        if !range.level.has_terrain() || is_clear(top) {
            return top;
        } else if self.knows_cover {
            return range.aim_at(start);
        }
        self.knows_cover = true;
        for i in 0..spots.len() {
            let place = spots.places.get(i);
            let is_near = |&j: &usize| {
                spots.weights[j] > 0.0
                    && (spots.places.get(j) - place).length() <= range.radius / 2.0
            };
            let shows = spots.weights[i] > 0.0
                && match (0..i).find(is_near) {
                    Some(known) => self.wanted[known] > 0.0,
                    None => {
                        range.level.has_spare_rays()
                            && is_clear(range.aim_at((place, spots.times[i])))
                    }
                };
            self.wanted[i] *= f32::from(shows);
        }
        if sum(&self.wanted) > 0.0 {
            self.clear_shot()
        } else {
            top
        }
    }

    /// The top of the sum of the hills, as mean shift climbs to it, and where that started.
    fn thickest(&self) -> [Place; 2] {
        let hills = &self.hills();
        let start = self.best_start(hills);
        let mut best = start;
        for _ in 0..CLIMBS {
            let next = self.apart_from_taken(self.climb(best, hills));
            best = next
                .filter(|it| it.0.finite() && it.1.finite())
                .unwrap_or(best);
        }
        [best, start]
    }

    fn hills(&self) -> Hills {
        let (spots, range) = (self.spots, &self.spots.range);
        let [heights, steepness] = for_each_spot(
            spots.len(),
            #[inline(always)]
            |i| {
                let width = PULL * PULL * range.radius * range.radius
                    + TAPER * (spots.unlike[i] + spots.vague[i]);
                [
                    self.wanted[i] * range.share_within(width),
                    spots.flown[i] * spots.flown[i] / width,
                ]
            },
        );
        Hills { heights, steepness }
    }

    /// The starts are spread over the spots by their heights, and round the shots so far.
    fn best_start(&self, hills: &Hills) -> Place {
        let (spots, range) = (self.spots, &self.spots.range);
        let (mut starts, mut count) = ([(range.sphere.point, range.sphere.time); STARTS], 0);
        let mut offer = |start| {
            if let Some(start) = self.apart_from_taken(start).filter(|_| count < STARTS) {
                (starts[count], count) = (start, count + 1);
            }
        };
        let (per_height, mut due) = (STARTS as f32 / sum(&hills.heights), 0.5);
        for i in 0..spots.len() {
            due += hills.heights[i] * per_height;
            if due >= 1.0 {
                offer((spots.places.get(i), spots.times[i]));
                due -= f32::from(due as u8);
            }
        }
        for &(place, time) in &self.taken[..self.count] {
            let (side, other) = range.sphere.sides(place, time);
            for way in [Some(side), other].into_iter().flatten() {
                offer((place + way * range.radius, time));
                offer((place - way * range.radius, time));
            }
        }
        let mut heights = [0.0_f32; STARTS];
        widely(
            #[inline(always)]
            || {
                let [mut x, mut y, mut z] = [[0.0; STARTS]; 3];
                for (i, &(place, time)) in starts.iter().enumerate() {
                    [x[i], y[i], z[i]] = range.sphere.view(place, time).0.0;
                }
                for spot in 0..spots.len() {
                    for i in 0..STARTS {
                        let apart = (VecN([x[i], y[i], z[i]]) - spots.views.get(spot)).squared();
                        let inside = (1.0 - apart * hills.steepness[spot]).at_least(0.0);
                        heights[i] += hills.heights[spot] * inside * inside;
                    }
                }
            },
        );
        starts[(0..count)
            .reduce(|a, b| if heights[b] > heights[a] { b } else { a })
            .unwrap_or(0)]
    }

    /// The mean of the spots, each by how hard it pulls on `from`.
    fn climb(&self, from: Place, hills: &Hills) -> Place {
        let (spots, count) = (self.spots, self.spots.len());
        let view = spots.range.sphere.view(from.0, from.1).0;
        let pulls = for_each_spot(
            count,
            #[inline(always)]
            |i| {
                let inside = 1.0 - (view - spots.views.get(i)).squared() * hills.steepness[i];
                // Over `flown`, so that the mean of the places lies in the mean of the directions.
                let pull =
                    hills.heights[i] * hills.steepness[i] * inside.at_least(0.0) / spots.flown[i];
                let [x, y, z] = ((spots.places.get(i) - from.0) * pull).0;
                [x, y, z, (spots.times[i] - from.1) * pull, pull]
            },
        );
        let [x, y, z, time, pull] = pulls.each_ref().map(|column| sum(&column[..count]));
        (from.0 + VecN([x, y, z]) / pull, from.1 + time / pull)
    }

    /// Moves a shot out from an earlier one that it would overlap, unless it then overlaps another.
    #[inline]
    fn apart_from_taken(&self, (place, time): Place) -> Option<Place> {
        let range = &self.spots.range;
        let overlap = |place: Point, least: f32| {
            self.taken[..self.count].iter().find_map(|taken| {
                let (view, flown) = range.sphere.view(place, time);
                let apart = (view - range.sphere.view(taken.0, taken.1).0) * flown;
                (apart.squared() < least * least).then_some(apart)
            })
        };
        let least = SPACING * range.radius;
        let Some(apart) = overlap(place, least) else {
            return Some((place, time));
        };
        let place = place + apart.unit()? * (least - apart.length());
        // A view is not quite flat, so the move may fall a little short.
        overlap(place, 0.85 * least)
            .is_none()
            .then_some((place, time))
    }
}
