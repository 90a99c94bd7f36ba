//! Finds when a target crosses the sphere of possible shots, without stepping over a crossing.
//!
//! Let `offset` run from the sphere's centre to the target. They meet where the gap is zero:
//!
//! ```text
//! gap(t) = |offset(t)| - radius(t)
//! ```
//!
//! 1. Over a span of time, replace the offset and the radius by the straight lines between their ends.
//! 2. The true gap differs from that steady one by at most the *sag*, which the ballistics and the
//!    leg each bound. With an allowance for rounding, that is the *padding*.
//! 3. So nothing meets before the steady gap falls to the padding. That is a quadratic: go to its
//!    root, or to the end of the span if it has none.
//!
//! The padding shrinks with the square of the span, so near a crossing the digits double with each
//! step. The crossing that it finds is the first, except on a sampled leg, whose sag is only
//! measured.

use super::ballistics::Ballistics;
use crate::Error;
use crate::math::{Lane, Wide};
use crate::motion::Leg;

/// For each leg. An ordinary search takes under ten, and one at the edge of range a few dozen. A
/// closure has a limit of its own.
const MAX_STEPS: usize = 600;
/// A span is used only if its padding is under this share of the gap, and is sized to aim for the
/// lesser share. Any two below 1 are safe: these were picked to take few steps.
const MOST_PADDING: f64 = 0.6;
const WANTED_PADDING: f64 = 0.4;
/// A closure is sampled in spans of at most this share of the flight time.
const SAMPLED_SPAN: f64 = 0.25;
/// A closure is taken to keep to its two ends in a span of this share of the flight time.
const MOMENT: f64 = 0.01;
/// A closure's time and position are each rounded by its float type, and then by its own
/// arithmetic. A gap of this many epsilons that it cannot resolve is a hit, well inside the
/// promised 1e-5.
const SAMPLED_ROUNDING: f64 = 32.0;
/// The relative error of the few sums behind one length.
const ROUNDING: f64 = 4.0 * f64::EPSILON;

pub(super) struct Search<'a> {
    pub ballistics: &'a Ballistics,
    pub leg: Leg<'a>,
    /// About how long the flight will be.
    pub time_scale: f64,
    /// The caller's float type's epsilon.
    pub precision: f64,
}

#[derive(Clone, Copy)]
struct Sample {
    time: f64,
    target: Wide,
    /// From the sphere's centre to the target.
    offset: Wide,
    radius: f64,
    /// How far the target is outside the sphere.
    gap: f64,
    /// The lengths that went into `gap`, and so set its rounding.
    size: f64,
    touches: bool,
}

/// What came of trying one span.
enum Advance {
    To(Sample),
    /// It was too long to be sure of.
    Shorter,
    /// A closure's position jumps here.
    Jump(Sample),
}

impl Sample {
    /// 1 outside the sphere, and -1 inside.
    fn side(&self) -> f64 {
        if self.gap > 0.0 { 1.0 } else { -1.0 }
    }
}

impl Search<'_> {
    /// The first crossing on the way from one flight time to another, forward or back.
    pub fn crossing(&self, from: f64, to: f64) -> Result<Option<f64>, Error> {
        let mut here = self.sample(from)?;
        let first_side = here.side();
        let mut has_jumped = false;
        let mut step = (2.0 * self.time_scale).at_least(from);
        for _ in 0..if self.leg.is_sampled() {
            usize::MAX
        } else {
            MAX_STEPS
        } {
            if !here.touches {
                here = self.skip_laps(here, to)?;
            }
            if here.touches {
                return Ok(Some(here.time));
            } else if here.time == to {
                return if has_jumped {
                    Err(Error::Jumped)
                } else {
                    Ok(None)
                };
            }
            match self.advance(&here, to, &mut step)? {
                Advance::Shorter => {}
                // After a jump across, the next crossing belongs to the other arc.
                Advance::To(next) if next.touches && here.side() != first_side => {
                    return Err(Error::Jumped);
                }
                Advance::To(next) => here = next,
                Advance::Jump(next) if self.ballistics.fired.is_some() && next.gap <= 0.0 => {
                    return Ok(Some(next.time));
                }
                Advance::Jump(next) => {
                    has_jumped |= next.side() != first_side;
                    step = self.time_scale;
                    here = next;
                }
            }
        }
        Err(Error::Unsolved)
    }

    /// Goes as far into a span of `step` as is safe, and sizes the next span.
    fn advance(&self, here: &Sample, to: f64, step: &mut f64) -> Result<Advance, Error> {
        let side = here.side();
        let there = self.sample(self.span_end(here.time, to, *step))?;
        let span = (there.time - here.time).abs();
        let clearance = side * here.gap;
        if self.is_harmless_moment(here, &there) {
            *step = 2.0 * span;
            return Ok(Advance::To(there));
        }
        let padding = self.sag(here, &there)? + ROUNDING * (here.size + there.size);
        // Padding grows with the span's square. The limits only keep a zero or an overflow out.
        let fitting = |clearance: f64| {
            span * (WANTED_PADDING * clearance / padding)
                .root()
                .within(1e-3, 1e3)
        };

        let part = (padding < MOST_PADDING * clearance)
            .then(|| steady_crossing(here, &there, side, padding));
        let next = match part {
            None => None,
            Some(None) => Some(there),
            Some(Some(part)) => Some(self.sample(here.time + (there.time - here.time) * part)?),
        };
        // Only a sampled leg's sag can be too small, and so overshoot.
        if let Some(next) = next.filter(|next| next.touches || side * next.gap > 0.0) {
            let left = side * next.gap;
            *step = fitting(left);
            if left < clearance {
                // Twice the time that the rest would take, at the rate at which the gap is closing.
                *step =
                    step.at_most(2.0 * (next.time - here.time).abs() * left / (clearance - left));
            }
            *step = step.at_least(ROUNDING * next.time);
            return Ok(Advance::To(next));
        }
        let clock = (here.time + self.ballistics.delay).at_least(self.precision * self.time_scale);
        let shortest = if self.leg.is_sampled() {
            self.precision * clock
        } else {
            0.0
        };
        if !self.leg.is_sampled() || span.at_most(*step) > shortest {
            *step = fitting(clearance).at_most(span / 2.0).at_least(shortest);
            return Ok(Advance::Shorter);
        }
        // The caller's clock cannot tell the two ends apart: this is a hit, or else a jump.
        if !(here.size + there.size).finite() {
            Err(Error::Unsolved)
        } else if clearance <= SAMPLED_ROUNDING * self.precision * here.size {
            Ok(Advance::To(Sample {
                touches: true,
                ..*here
            }))
        } else {
            Ok(Advance::Jump(there))
        }
    }

    /// Whether a closure may jump in this span with no need to find where: the span is too short to dart
    /// in, and the sphere comes near neither of its ends.
    fn is_harmless_moment(&self, here: &Sample, there: &Sample) -> bool {
        let drift = (there.target - there.offset) - (here.target - here.offset);
        let swept = drift.length() + (there.radius - here.radius).abs();
        self.leg.is_sampled()
            && (there.time - here.time).abs() <= MOMENT * self.time_scale.at_least(here.time)
            && (here.side() * there.gap).at_most(here.gap.abs()) > 2.0 * swept
    }

    /// Passes the laps in which the sphere cannot touch any part of a turning target's ring.
    ///
    /// The room between the two shrinks by no more than the sphere moves and grows, as seen from
    /// the ring.
    fn skip_laps(&self, here: Sample, to: f64) -> Result<Sample, Error> {
        let Some(lap) = self.leg.lap() else {
            return Ok(here);
        };
        let seen_from_ring = |time: f64| {
            let ring = self.leg.ring(self.ballistics.delay + time)?;
            let (centre, radius) = self.ballistics.sphere(time);
            let (least, greatest) = ring.distances(centre);
            let room = if here.gap > 0.0 {
                least - radius
            } else {
                radius - greatest
            };
            let rounding = 8.0 * ROUNDING * (centre.length() + ring.hub().length() + radius);
            Some((centre - ring.hub(), radius, room - rounding))
        };
        let is_clear = |from: f64, to: f64| {
            let (centre, radius, room) = seen_from_ring(from)?;
            let (later_centre, later_radius, _) = seen_from_ring(to)?;
            let sag = self
                .ballistics
                .sag(from.at_most(to), from.at_least(to), Wide::ZERO);
            Some((later_centre - centre).length() + (later_radius - radius).abs() + sag < room)
        };
        let mut time = here.time;
        let mut stride = lap;
        for _ in 0..MAX_STEPS {
            if stride < lap || (to - time).abs() < lap {
                break;
            }
            let end = to.within(time - stride, time + stride);
            if is_clear(time, end) == Some(true) {
                time = end;
                stride *= 2.0;
            } else {
                stride /= 2.0;
            }
        }
        if time == here.time {
            Ok(here)
        } else {
            self.sample(time)
        }
    }

    fn span_end(&self, time: f64, to: f64, mut step: f64) -> f64 {
        let sense = if to > time { 1.0 } else { -1.0 };
        if self.leg.is_sampled() {
            step = step.at_most(SAMPLED_SPAN * self.time_scale.at_least(time));
        }
        let law = &self.ballistics.law;
        // Inside one tick the shot is exactly steady.
        let end = match law.next_tick(time, sense) {
            Some(tick) if step < 2.0 * law.dt() && (tick - time).abs() < step => tick,
            _ => time + sense * step,
        };
        if (to - end) * sense > 0.0 { end } else { to }
    }

    fn sample(&self, time: f64) -> Result<Sample, Error> {
        let clock = self.ballistics.delay + time;
        let target = self.leg.position(clock)?;
        let (centre, radius) = self.ballistics.sphere(time);
        let offset = target - centre;
        let distance = offset.length();
        let pull = self.leg.acceleration.length() + self.leg.fading_pull();
        let mut size =
            distance + centre.length() + radius + (self.leg.speed() + pull * clock) * clock;
        // A steep shot's rise and fall cancel in its position, but their rounding does not.
        if self.ballistics.fired.is_some() {
            let stopped = 1.0 / self.ballistics.law.bend().fade_rate;
            size += self.ballistics.top_speed() * time.at_most(stopped);
        }
        let gap = distance - radius;
        // Wider than the padding's own allowance, so that the search can get there.
        let noise = 8.0 * ROUNDING * size + self.leg.grain(target);
        let touches = noise.finite() && gap.abs() <= noise;
        Ok(Sample {
            time,
            target,
            offset,
            radius,
            gap,
            size,
            touches,
        })
    }

    fn sag(&self, a: &Sample, b: &Sample) -> Result<f64, Error> {
        let (early, late) = if a.time < b.time { (a, b) } else { (b, a) };
        let delay = self.ballistics.delay;
        let curve = self.leg.sag(
            (delay + early.time, early.target),
            (delay + late.time, late.target),
        )?;
        Ok(curve
            + self
                .ballistics
                .sag(early.time, late.time, self.leg.acceleration))
    }
}

/// The part of the span at which a steady target would first come within `padding` of a steady
/// sphere, from outside (`side` 1) or inside (-1).
///
/// At part x the offset is `offset + moved·x`, and the padded radius is `radius + grown·x`. They
/// are as long as each other where a·x² + 2b·x + c = 0, with
///
/// ```text
/// a = moved·moved - grown²,   b = offset·moved - radius·grown,   c = offset·offset - radius².
/// ```
///
/// The root is taken as c / (√(b² - a·c) - b), and c from the gap, so that neither loses digits.
fn steady_crossing(here: &Sample, there: &Sample, side: f64, padding: f64) -> Option<f64> {
    // Scaled, so that fourth powers fit whatever the unit of length.
    let scale = 1.0 / (here.size + there.size);
    let offset = here.offset * scale;
    let moved = (there.offset - here.offset) * scale;
    let radius = (here.radius + side * padding) * scale;
    let grown = (there.radius - here.radius) * scale;
    let clearance = (side * here.gap - padding) * scale;
    // b² - ac, rearranged so that its large terms cancel before they are squared.
    let discriminant = (moved * radius - offset * grown).squared() - offset.cross(moved).squared();
    let ends_across = side * there.gap <= padding;
    if discriminant < 0.0 && !ends_across {
        return None;
    }
    let closing = discriminant.at_least(0.0).root() - side * (offset.dot(moved) - radius * grown);
    let part = clearance * (2.0 * radius + side * clearance) / closing;
    if (0.0..1.0).contains(&part) {
        Some(part)
    } else {
        ends_across.then_some(1.0)
    }
}
