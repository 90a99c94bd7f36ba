//! The line that a racing driver takes.
//!
//! Each point is moved across the road, as far as the edges allow, until the line bends there by the mean of how it bends at
//! its neighbours. So curvature changes evenly between the places where it touches an edge. This is done for a few far-apart
//! points first, and then for twice as many each time, so the time grows with the number of points and no faster.

use crate::error::{Field, Rule};
use crate::math::{Lane, Vec3, Wide};
use crate::{Axis, Error, Float, RouteEnd, Vector, Vehicle};

/// How far apart the points of the first and the last round are, in the road's width.
const COARSEST: f64 = 8.0;
const FINEST: f64 = 0.3;
const PASSES: u32 = 40;
/// It looks past this many repeated points.
const MOST_REPEATS: isize = 8;

struct Circuit<'a> {
    centre: &'a dyn Fn(usize) -> Wide,
    /// How far a point may move to the right, which is negative, and to the left.
    room: &'a dyn Fn(usize) -> [f64; 2],
    read: &'a dyn Fn(usize) -> Wide,
    write: &'a dyn Fn(usize, Wide),
    len: usize,
    loops: bool,
    plane: Option<Axis>,
}

impl<V: Copy, T: Float> Vehicle<V, T> {
    /// Fills `line` with a racing line for a road, to drive in place of its `centre`. It keeps its clearance from the edges.
    ///
    /// `widths` has the room to the left and to the right of each point, or one pair for all. Left is the side that positive
    /// [steering](crate::Controls::steering) turns to. The line has a point for each of the centre's, so through a bend those
    /// should be no further apart than the road is wide.
    ///
    /// ```
    /// use trueshot::{RouteEnd, Vehicle};
    ///
    /// let oval: [[f32; 2]; 60] = core::array::from_fn(|index| {
    ///     let (sin, cos) = (index as f32 * 6.0).to_radians().sin_cos();
    ///     [90.0 * cos, 30.0 * sin]
    /// });
    /// let car = Vehicle::new(oval[0], [0.0, 1.0], 40.0, 5.0).with_clearance(1.0).with_route_end(RouteEnd::Loop);
    /// let mut line = oval;
    /// car.racing_line(&oval, &[[6.0, 6.0]], &mut line)?;
    /// assert!(line[0][0] < 86.0 && line[15][1] > 34.0); // tight at the ends, and wide along the sides
    /// # Ok::<(), trueshot::Error>(())
    /// ```
    pub fn racing_line<const N: usize>(
        &self,
        centre: &[V],
        widths: &[[T; 2]],
        line: &mut [V],
    ) -> Result<(), Error>
    where
        V: Vector<T, N>,
    {
        self.check()?;
        let plane = if N == 2 { Some(Axis::Z) } else { self.ignored };
        Field::Route.require(plane.is_some(), Rule::NeedsGround)?;
        Field::Route.require(!centre.is_empty(), Rule::NotEmpty)?;
        Field::Widths.require(
            [1, centre.len()].contains(&widths.len()),
            Rule::OneForEachPoint,
        )?;
        Field::Line.require(line.len() == centre.len(), Rule::OneForEachPoint)?;
        let mut widest = 0.0;
        for &width in widths.as_flattened() {
            widest = widest.at_least(Field::Widths.not_negative(width)?.widen());
        }
        for &point in centre {
            let furthest = Field::Route
                .vector(Vec3::<T>::read(point))?
                .widen()
                .length()
                + widest;
            Field::Route.require(T::narrow(furthest * furthest).finite(), Rule::TooLarge)?;
        }
        line.copy_from_slice(centre);
        let line = core::cell::Cell::from_mut(line).as_slice_of_cells();
        let room = |index: usize| {
            let [left, right] = widths[index % widths.len()].map(T::widen);
            let margin = self.clearance.widen().at_most(0.5 * (left + right));
            [margin - right, left - margin]
        };
        Circuit {
            centre: &|index| Vec3::<T>::read(centre[index]).widen(),
            room: &room,
            read: &|index| Vec3::<T>::read(line[index].get()).widen().flatten(plane),
            write: &|index, point| line[index].set(Vec3::<T>::narrow(point).write()),
            len: centre.len(),
            loops: self.end == RouteEnd::Loop,
            plane,
        }
        .smooth();
        Ok(())
    }
}

impl Circuit<'_> {
    fn smooth(&self) {
        let legs = self.len - usize::from(!self.loops);
        let length: f64 = (0..legs)
            .map(|it| ((self.centre)((it + 1) % self.len) - (self.centre)(it)).length())
            .sum();
        let width = (0..self.len)
            .map(self.room)
            .map(|[right, left]| left - right)
            .sum::<f64>()
            / self.len as f64;
        let finest = legs.min((length / (FINEST * width)) as usize);
        let mut count = finest;
        while count >= 16 && length / count as f64 <= 0.5 * COARSEST * width {
            count /= 2;
        }
        while count >= 4 && width > 0.0 {
            let knots = Knots {
                circuit: self,
                count: count as isize,
                legs,
            };
            for _ in 0..PASSES {
                knots.relax();
            }
            knots.fill_in();
            count = if count == finest {
                0
            } else if 3 * count > finest {
                finest
            } else {
                2 * count
            };
        }
    }

    /// Moves a point across the road, so that the circle through it and two others has this curvature.
    fn bend(&self, [from, index, to]: [usize; 3], curvature: f64) {
        let every = Knots {
            circuit: self,
            count: (self.len - usize::from(!self.loops)) as isize,
            legs: self.len - usize::from(!self.loops),
        };
        let along = (self.centre)(every.beside(index as isize, 1))
            - (self.centre)(every.beside(index as isize, -1));
        let Some(left) = along.perpendicular(self.plane).unit() else {
            return;
        };
        let ([a, point, b], centre) = ([from, index, to].map(self.read), (self.centre)(index));
        let Some(inward) = (b - a)
            .perpendicular(self.plane)
            .unit()
            .filter(|it| it.dot(left) > 0.1)
        else {
            return;
        };
        let bulge = 0.5 * curvature * (point - a).length() * (b - point).length();
        let across = -(bulge + (centre - a).dot(inward)) / left.dot(inward);
        let [least, most] = (self.room)(index);
        (self.write)(index, centre + left * across.within(least, most));
    }
}

/// Evenly spread points of a circuit.
struct Knots<'a> {
    circuit: &'a Circuit<'a>,
    count: isize,
    legs: usize,
}

impl Knots<'_> {
    fn index(&self, knot: isize) -> usize {
        let knot = if self.circuit.loops {
            knot.rem_euclid(self.count)
        } else {
            knot.clamp(0, self.count)
        };
        (knot as u64 * self.legs as u64 / self.count as u64) as usize
    }

    /// The next knot on one side that is in another place.
    fn step(&self, knot: isize, side: isize) -> isize {
        let place = |knot: isize| (self.circuit.centre)(self.index(knot));
        (1..MOST_REPEATS)
            .map(|it| knot + side * it)
            .find(|&it| place(it) != place(knot))
            .unwrap_or(knot)
    }

    fn beside(&self, knot: isize, side: isize) -> usize {
        self.index(self.step(knot, side))
    }

    fn curvature(&self, knot: isize) -> f64 {
        let [a, b, c] = [
            self.beside(knot, -1),
            self.index(knot),
            self.beside(knot, 1),
        ]
        .map(self.circuit.read);
        let lengths = ((b - a).squared() * (c - b).squared() * (c - a).squared()).root();
        if lengths > 0.0 {
            2.0 * (b - a).perpendicular(self.circuit.plane).dot(c - b) / lengths
        } else {
            0.0
        }
    }

    fn relax(&self) {
        for knot in isize::from(!self.circuit.loops)..self.count {
            let [before, after] = [-1, 1].map(|side| self.step(knot, side));
            let indices = [before, knot, after].map(|it| self.index(it));
            let [a, b, c] = indices.map(self.circuit.read);
            let (back, on) = ((b - a).length(), (c - b).length());
            if back > 0.0 && on > 0.0 {
                let curvature =
                    (on * self.curvature(before) + back * self.curvature(after)) / (back + on);
                self.circuit.bend(indices, curvature);
            }
        }
    }

    /// Puts the points between knots on the curve through them.
    fn fill_in(&self) {
        for knot in 0..self.count {
            let [from, to] = [knot, knot + 1].map(|it| self.index(it));
            let [first, last] = [knot, knot + 1].map(|it| self.curvature(it));
            let end = if to == 0 { self.legs } else { to };
            for index in from + 1..end {
                let share = (1.0 + (index - from) as f64 / (end - from) as f64) / 3.0;
                // Twice, since the bulge depends on where the point is.
                for _ in 0..2 {
                    self.circuit
                        .bend([from, index, to], first + share * (last - first));
                }
            }
        }
    }
}
