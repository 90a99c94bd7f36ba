//! Where a gun's shots can be at about one time, so that each future is met without asking it again.

use super::Point;
use crate::gun::solver::Solver;
use crate::math::{Lane, Vec3, VecN, Wide};
use crate::{Axis, Float, Shot, Vector};

/// The sphere is sampled this share of the flight time to each side, which spans most meetings.
const SAMPLED: f64 = 0.3;
/// A meeting is looked for within these multiples of the first shot's time, in this many rounds.
/// Once the gap is under the share below of the way flown, one more step needs no check.
const TIMES: [f32; 2] = [0.1, 4.0];
const ROUNDS: usize = 3;
const MET: f32 = 0.05;

/// The sphere of possible shots near one flight time, as parabolas in the time from that.
#[derive(Clone, Copy)]
pub(super) struct Sphere {
    pub time: f32,
    centre: [Point; 3],
    radius: [f32; 3],
    /// The first shot's point, from the pivot.
    pub point: Point,
    /// An arc comes in at a slant, so an error in aim along this vector misses by less.
    slant: Point,
    latest: f32,
    range: f32,
    plane: Option<Axis>,
}

impl Sphere {
    pub fn near<V: Vector<T, N>, T: Float, const N: usize>(
        solver: &Solver<'_>,
        shot: &Shot<V, T>,
        pivot: Wide,
        plane: Option<Axis>,
        is_lob: bool,
    ) -> Self {
        let point = Vec3::<T>::read(shot.point).widen() - pivot;
        let time = shot.time.widen();
        // Through air, a much quicker throw may need any speed at all.
        let step = if solver.is_flown() {
            SAMPLED / 4.0
        } else {
            SAMPLED
        } * time;
        let times = [time - step, time, time + step];
        let throws = times.map(|time| solver.roughly().throw(pivot, point, time));
        let parabola = |[before, now, after]: [Wide; 3]| {
            [
                now,
                (after - before) / (2.0 * step),
                (after + before - now * 2.0) / (2.0 * step * step),
            ]
            .map(Point::narrow)
        };
        let solver = if is_lob {
            solver.with_speed(throws[1].speed)
        } else {
            *solver
        };
        let mut centre = parabola(throws.map(|throw| point - throw.aim));
        let mut radius = parabola(throws.map(|throw| VecN([solver.aim_length(&throw), 0.0, 0.0])))
            .map(|it| it.0[0]);

        let mut aim = Point::narrow(Vec3::<T>::read(shot.direction).widen());
        let velocity = centre[1] + aim * radius[1];
        let arrival = velocity.unit().unwrap_or(aim);
        if is_lob {
            // A lob can come down this way anywhere near, as if fired straight from far back.
            let speed = velocity.length();
            radius = [speed * time as f32, speed, 0.0];
            centre = [
                Point::narrow(point) - arrival * radius[0],
                Point::ZERO,
                Point::ZERO,
            ];
            aim = arrival;
        }
        let aside = arrival.across(aim).unit().unwrap_or_default();
        let slant = aside * (1.0 - arrival.dot(aim).abs()).at_least(0.0).root();
        Self {
            time: time as f32,
            centre,
            radius,
            point: Point::narrow(point),
            slant,
            latest: solver.latest_hit() as f32,
            range: solver.range() as f32,
            plane,
        }
    }

    /// From the centre to `place`, and the radius.
    #[inline(always)]
    fn at(&self, place: Point, time: f32) -> (Point, f32) {
        let t = time - self.time;
        let ([c0, c1, c2], [r0, r1, r2]) = (self.centre, self.radius);
        (place - (c0 + (c1 + c2 * t) * t), r0 + (r1 + r2 * t) * t)
    }

    /// A direction, and how far it has flown. Two directions differ by about the miss over that.
    #[inline(always)]
    pub fn view(&self, place: Point, time: f32) -> (Point, f32) {
        let aim = self.at(place, time).0;
        let flown = aim.squared().root();
        (
            (aim - self.slant * aim.dot(self.slant)) * (1.0 / flown),
            flown,
        )
    }

    /// Where and when a shot meets something that is at `first` after the first shot's time, and
    /// whether it does. It is Newton's method, with no branch so that it runs on SIMD.
    #[inline(always)]
    pub fn meeting(&self, first: Point, velocity: Point) -> (Point, f32, bool) {
        let (mut time, mut is_met) = (self.time, false);
        for _ in 0..ROUNDS {
            let later = time - self.time;
            let (aim, radius) = self.at(first + velocity * later, time);
            let length = aim.squared().root();
            let nearing = self.centre[1] + self.centre[2] * (2.0 * later) - velocity;
            let closing =
                aim.dot(nearing) + length * (self.radius[1] + 2.0 * later * self.radius[2]);
            time += (length - radius) * length / closing;
            time = time.within(TIMES[0] * self.time, TIMES[1] * self.time);
            is_met = (length - radius).abs() <= MET * radius;
        }
        let place = first + velocity * (time - self.time);
        let is_allowed = (time <= self.latest) & (place.squared() <= self.range * self.range);
        (place, time, is_met & is_allowed)
    }

    /// Unit vectors across the shot's path as it comes to `place`: one in a plane, and two in
    /// space.
    pub fn sides(&self, place: Point, time: f32) -> (Point, Option<Point>) {
        let aim = self.at(place, time).0.normalize().0;
        let arrival = (self.centre[1] + aim * self.radius[1])
            .unit()
            .unwrap_or(aim);
        let side = arrival.perpendicular(self.plane).normalize().0;
        (side, self.plane.is_none().then(|| arrival.cross(side)))
    }
}
