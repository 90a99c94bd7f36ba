//! Futures for a target that keeps to a line, a parabola or a circle, as people seldom do.

use super::Point;
use super::future::{Future, Futures, Way};
use super::memory::TICK;
use super::moment::Moment;
use crate::Float;
use crate::math::Lane;
use crate::senses::recent::{Circle, Recent};

/// A full lead, and the curve that fits best.
pub(super) const CURVES: usize = 2;

/// A curve is fitted over two spans of the first time, and checked over the second, or over the
/// steps below if those are longer: any curve fits a few positions.
const SPAN: f64 = 0.2;
const CHECKED: f32 = 0.6;
const CHECKED_STEPS: f32 = 7.0;
/// It is exact if it was within this share of the way travelled.
const EXACT: f32 = 0.01;
/// One that has just been exact outweighs the prior by up to this much. That fades with the prior's
/// share, since replays know better how long this player keeps to a curve.
const EXACT_WEIGHT: f32 = 12.0;
/// One that they have kept to for this many ticks outweighs the replays by this much.
const FAITHFUL_TICKS: u32 = 125;
const FAITHFUL_WEIGHT: f32 = 24.0;
/// A full lead, for the velocity over this many seconds, has this share of the prior's weight. It
/// sees a sudden stop or turn sooner than the prior does.
const INSTANT: f32 = 0.02;
const LEAD_WEIGHT: f32 = 0.15;
/// The vagueness of a curve that nothing bears out.
const VAGUE: f32 = 0.01;

impl<T: Float> Moment<'_, T> {
    /// It is given the weight of the prior, that of all the replays, and from 0 to 1 how new this move is.
    pub fn follow_curves(&self, [prior, replays, novelty]: [f32; 3], futures: &mut Futures) {
        let trail = &self.known.trail;
        let wanted = CHECKED.at_least(CHECKED_STEPS * self.known.pace.last_step);
        let checked = trail.span().at_most(wanted);
        let parabola = Recent::of(trail.samples(), SPAN).estimate;
        let curves = [
            Some(Way::steady(
                trail.offset_at(checked) / -checked.at_least(f32::MIN_POSITIVE),
            )),
            Some(Way::Parabola {
                velocity: Point::narrow(parabola.velocity),
                acceleration: Point::narrow(parabola.acceleration),
                until: f32::MAX,
            }),
            Circle::of(trail.samples(), 1.5 * SPAN).map(Way::Circle),
        ];
        let past = [0.2, 0.5, 1.0].map(|part| (part * checked, trail.offset_at(part * checked)));
        let velocity = trail.offset_at(INSTANT) / -INSTANT;
        futures.push(Future {
            way: Way::steady(velocity),
            end: velocity * self.seconds,
            weight: LEAD_WEIGHT * prior,
            vague: VAGUE,
            ..self.blank()
        });
        // Stairs are a line, but for their steps.
        let steps = self.up.axis * f32::from(self.known.slope().is_some());
        let fresh = EXACT_WEIGHT * novelty * prior * (prior / (prior + 2.0 * replays));
        let curves = curves.into_iter().zip([steps, Point::ZERO, Point::ZERO]);
        let weighed = curves.filter_map(|(way, forgiven)| {
            let exactness = self.exactness(&way?, past, forgiven) * checked / wanted;
            let faithful = FAITHFUL_WEIGHT * replays * self.faithfulness(&way?);
            Some((way?, exactness, exactness * (fresh + faithful)))
        });
        if let Some((way, exactness, weight)) = weighed.reduce(|a, b| if b.2 > a.2 { b } else { a })
        {
            futures.push(Future {
                way,
                end: way.offset_at(self.known, self.seconds),
                weight,
                vague: VAGUE * (1.0 - exactness) * (1.0 - exactness),
                ..self.blank()
            });
        }
    }

    /// From 0 to 1: how well a curve, run backward, fits where they were some seconds ago. Errors
    /// along `forgiven` do not count.
    fn exactness(&self, way: &Way, past: [(f32, Point); 3], forgiven: Point) -> f32 {
        let errors = past.map(|(age, then)| {
            (way.offset_at(self.known, -age) - then)
                .across(forgiven)
                .squared()
        });
        let (seconds, start) = past[2];
        let allowed = EXACT * start.length().at_least(self.velocity.length() * seconds);
        let off = ((errors[0] + errors[1] + errors[2]) / (allowed * allowed)).at_least(0.0);
        1.0 / (1.0 + off)
    }

    /// The same for a much longer time, which shows a target that never leaves its curve.
    fn faithfulness(&self, way: &Way) -> f32 {
        let (memory, pace) = (&self.known.memory, &self.known.pace);
        let ticks = memory.unbroken.min(FAITHFUL_TICKS);
        let back = (ticks as f32 - 1.0) * TICK;
        let Some(then) = memory.place_before(back).filter(|_| pace.idle == 0.0) else {
            return 0.0;
        };
        let seconds = back + pace.since_tick;
        let allowed = EXACT * self.velocity.length() * seconds;
        let error = (way.offset_at(self.known, -seconds) - (then - self.here)).squared();
        let off = (error / (allowed * allowed)).at_least(0.0);
        let share = ticks as f32 / FAITHFUL_TICKS as f32;
        share * share / (1.0 + off * off)
    }
}
