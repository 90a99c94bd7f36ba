//! Allies, and whether a flight meets one.

use crate::error::{BadInput, Field};
use crate::gun::solver::FlightCursor;
use crate::math::{Lane, Vec3, VecN, Wide};
use crate::motion::{Course, Leg};
use crate::{Axis, Error, Float, Target, Vector};

/// A shot that passes within this share of the two radii of touching may count as striking.
const PRECISION: f64 = 2e-3;
/// A flight that stays too near to tell, through this many halvings of its time, counts as striking.
const MOST_HALVINGS: u32 = 512;
const DEEPEST: u32 = 40;

/// A friend that shots must miss: a shape that moves as any [`Target`] can.
#[derive(Clone, Copy, Debug)]
pub struct Ally<'a, V, T = f32> {
    pub(super) motion: Target<'a, V, T>,
    pub(super) half_length: Vec3<T>,
    pub(super) radius: T,
}

impl<'a, V: Copy, T: Float> Ally<'a, V, T> {
    /// A ball, or a disc in 2D. Its radius must be positive.
    pub fn sphere(motion: Target<'a, V, T>, radius: T) -> Self {
        Self {
            motion,
            half_length: VecN::ZERO,
            radius,
        }
    }

    /// All that is within `radius` of a line through its centre, such as a ship or a soldier.
    /// `half_length` goes from the centre to one end of that line. If the motion has a turn rate,
    /// the line turns too.
    pub fn capsule<const N: usize>(motion: Target<'a, V, T>, half_length: V, radius: T) -> Self
    where
        V: Vector<T, N>,
    {
        Self {
            motion,
            half_length: VecN::read(half_length),
            radius,
        }
    }

    /// How its centre moves.
    pub fn motion(&self) -> Target<'a, V, T> {
        self.motion
    }

    /// From its centre to one end of its line. Zero for a sphere.
    pub fn half_length<const N: usize>(&self) -> V
    where
        V: Vector<T, N>,
    {
        self.half_length.write()
    }

    /// Its radius.
    pub fn radius(&self) -> T {
        self.radius
    }

    /// How far a point is from its surface, as it stands now.
    pub(crate) fn gap_now(&self, point: Wide, ignored: Option<Axis>) -> f64 {
        let offset = (point - self.motion.position.widen()).flatten(ignored);
        distance([offset; 2], self.half_length.widen().flatten(ignored)) - self.radius.widen()
    }
}

/// A checked ally. Times are the shot's, from its launch.
pub(super) struct Body<'a, V, T, const N: usize> {
    course: Course<'a, V, T, N>,
    launch: f64,
    half_length: Wide,
    /// The axis that it turns about, and its rate.
    spin: (Wide, f64),
    radius: f64,
    ignored: Option<Axis>,
}

/// All that a shot may touch: a ball of `radius`, which grows by `growth` a second as a spread
/// opens out.
#[derive(Clone, Copy)]
pub(super) struct Girth {
    pub radius: f64,
    pub growth: f64,
}

/// The shot and the ally's centre at one moment.
#[derive(Clone, Copy)]
struct Moment<'a> {
    shot: FlightCursor<'a>,
    centre: Wide,
}

impl<'a, V: Vector<T, N>, T: Float, const N: usize> Body<'a, V, T, N> {
    /// For a shot that leaves `origin` in `launch` seconds.
    pub fn new(
        ally: &Ally<'a, V, T>,
        origin: Wide,
        launch: f64,
        ignored: Option<Axis>,
    ) -> Result<Self, Error> {
        let spin = ally
            .motion
            .turn()
            .map(|(axis, rate)| (VecN(axis).widen().normalize().0, rate.wide_radians()));
        Ok(Self {
            course: Course::new(&ally.motion, origin, ignored).map_err(of_ally)?,
            launch,
            half_length: Field::AllyHalfLength.vector(ally.half_length)?.widen(),
            spin: spin.unwrap_or((Wide::ZERO, 0.0)),
            radius: Field::AllyRadius.positive(ally.radius)?.widen(),
            ignored,
        })
    }

    pub fn widened(mut self, by: f64) -> Self {
        self.radius += by.at_least(0.0);
        self
    }

    /// How far a point is from its surface.
    pub fn gap(&self, point: Wide, time: f64) -> Result<f64, Error> {
        let centre = self.course.position(self.launch + time).map_err(of_ally)?;
        let offset = self.course.seen(point) - centre;
        Ok(distance([offset; 2], self.half_length_at(time)) - self.radius)
    }

    /// Whether a shot touches it, at any time `until`.
    pub fn is_struck(
        &self,
        mut shot: FlightCursor<'_>,
        until: f64,
        girth: Girth,
    ) -> Result<bool, Error> {
        let now = self.launch + shot.time();
        let legs = self.course.legs().skip_while(|leg| leg.to <= now);
        for leg in legs.take_while(|leg| leg.from <= self.launch + until) {
            let from = self.moment(&leg, shot, shot.time())?;
            let to = self.moment(&leg, shot, until.at_most(leg.to - self.launch))?;
            let mut halvings = MOST_HALVINGS;
            if self.touches(&leg, [&from, &to], girth, DEEPEST, &mut halvings)? {
                return Ok(true);
            }
            shot = to.shot;
        }
        Ok(false)
    }

    /// Between two moments, the shot as seen from the ally keeps within `stray` of a chord: its own
    /// bend, the ally's, and the swing of the ally's ends. With the chord at a distance d from the
    /// ally's line, they cannot touch if d - stray is more than their radii, and they must if
    /// d + stray is less. Otherwise each half is tried, for which the stray is less.
    fn touches(
        &self,
        leg: &Leg<'_>,
        [from, to]: [&Moment<'_>; 2],
        girth: Girth,
        depth: u32,
        halvings: &mut u32,
    ) -> Result<bool, Error> {
        let [start, end] = [from, to].map(|moment| moment.shot.time());
        let span = end - start;
        let middle = start + span / 2.0;
        let bend = leg.sag(
            (self.launch + start, from.centre),
            (self.launch + end, to.centre),
        );
        let stray = from.shot.stray(&to.shot)
            + bend.map_err(of_ally)?
            + girth.growth * span / 2.0
            + leg.acceleration.length() * span * span / 8.0
            + self.half_length.length() * (self.spin.1.abs() * span / 2.0).at_most(2.0);
        let chord = [from, to].map(|it| self.course.seen(it.shot.position()) - it.centre);
        let reach = self.radius + girth.radius + girth.growth * middle;
        let gap = distance(chord, self.half_length_at(middle)) - reach;
        if gap > stray {
            return Ok(false);
        } else if gap < -stray || stray <= PRECISION * reach || depth == 0 || *halvings == 0 {
            return Ok(true);
        }
        *halvings -= 1;
        let middle = self.moment(leg, from.shot, middle)?;
        Ok(
            self.touches(leg, [from, &middle], girth, depth - 1, halvings)?
                || self.touches(leg, [&middle, to], girth, depth - 1, halvings)?,
        )
    }

    fn moment<'s>(
        &self,
        leg: &Leg<'_>,
        mut shot: FlightCursor<'s>,
        time: f64,
    ) -> Result<Moment<'s>, Error> {
        shot.advance_to(time);
        let centre = leg.position(self.launch + shot.time()).map_err(of_ally)?;
        Ok(Moment { shot, centre })
    }

    fn half_length_at(&self, time: f64) -> Wide {
        let (axis, rate) = self.spin;
        let mut half = self.half_length;
        if rate != 0.0 {
            half = half.turned_about(axis, rate * (self.launch + time));
        }
        half.flatten(self.ignored)
    }
}

/// The motion's checks speak of a target, which would send the user to the wrong place.
fn of_ally(error: Error) -> Error {
    match error {
        Error::Invalid(BadInput { rule, .. }) => Field::AllyMotion.breaks(rule),
        other => other,
    }
}

/// Between a chord and the line from -`half` to `half`.
///
/// Take the chord's point that is nearest to the endless line, the line's point that is nearest to
/// that, and the chord's that is nearest to that. The distance is convex, so clamping each to its
/// ends finds the least.
pub(super) fn distance([start, end]: [Wide; 2], half: Wide) -> f64 {
    let along = |offset: Wide, line: Wide| match line.squared() {
        0.0 => 0.0,
        squared => offset.dot(line) / squared,
    };
    let chord = end - start;
    let across = |vector: Wide| vector - half * along(vector, half);
    let first = along(-across(start), across(chord)).within(0.0, 1.0);
    let spine = half * along(start + chord * first, half).within(-1.0, 1.0);
    let nearest = start + chord * along(spine - start, chord).within(0.0, 1.0);
    (nearest - spine).length()
}
