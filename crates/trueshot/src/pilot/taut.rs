//! Ideas that follow a trail, and cut its corners as a string that is pulled taut would.

use super::ideas::{Idea, Planner};
use super::plan::{End, Plan};
use super::trail::Trail;
use crate::Float;
use crate::math::{Lane, Wide};
use crate::ray::RayCast;

/// About the rays that such an idea takes.
pub const TAUT_CASTS: u32 = 10;
/// A search along a line halves what is left this often.
const HALVINGS: usize = 4;
/// The least and the most, in the craft's scale: of the room that it leaves at a corner, and of how far along the trail it looks.
const WIDTHS: [f64; 2] = [0.065, 0.25];
const REACHES: [f64; 2] = [8.0, 40.0];
/// The same for the legs of a thread. Each point is averaged over up to this much to either side, to smooth a grid's steps.
const THREAD_LEGS: [f64; 2] = [0.8, 3.0];
const MOST_BLUR: f64 = 0.7;

impl<T: Float> Planner<'_, T> {
    /// Leaves the old track for the furthest point of the trail that it can see.
    pub fn join(&mut self, trail: &Trail, world: &mut impl RayCast) -> Idea<T> {
        let fork = self.any_fork();
        let pose = self.track.at(fork);
        let width = self.any_width();
        let near = trail.nearest(pose.point, fork + 6.0 * self.craft.scale()).0;
        let point = self.furthest_seen(pose.point, near, trail, width, world)?;
        Some((Plan::new(self.up_to(fork).chain([point]), End::Open)?, fork))
    }

    /// Keeps close to a stretch of the trail, for a gap that must be taken square on.
    pub fn thread(&mut self, trail: &Trail) -> Idea<T> {
        let (scale, fork) = (self.craft.scale(), self.any_fork());
        let mut along = trail
            .nearest(self.track.at(fork).point, fork + 6.0 * scale)
            .0;
        let blur = scale * MOST_BLUR * self.roll();
        let points = [(); 3].map(|()| {
            along += scale * self.any_size(THREAD_LEGS[0], THREAD_LEGS[1]);
            (trail.at((along - blur).at_least(0.0)) + trail.at(along) + trail.at(along + blur))
                * (1.0 / 3.0)
        });
        Some((Plan::new(self.up_to(fork).chain(points), End::Open)?, fork))
    }

    /// Adds a leg to a plan whose end is open. Its last point becomes the first place on the way there from which the next is in sight.
    pub fn extend(&mut self, trail: &Trail, world: &mut impl RayCast) -> Idea<T> {
        let last = self.plan.waypoints().last()?;
        let leg = *self.track.bends().get(self.plan.waypoints().count() - 1)?;
        let width = self.any_width();
        let goal = self
            .goal
            .place
            .filter(|_| self.goal.is_seen_from(last, world));
        let next = goal.or_else(|| {
            self.furthest_seen(last, trail.nearest(last, f64::MAX).0, trail, width, world)
        })?;
        let (mut early, mut late) = (
            leg.straightens_at.at_least(self.earliest).at_most(leg.to),
            leg.to,
        );
        for _ in 0..HALVINGS {
            let middle = (early + late) / 2.0;
            let from = self.track.at(middle).point;
            // A goal may lie against a wall.
            let gap = goal.and((next - from).unit()).map_or(Wide::ZERO, |way| {
                way * (self.goal.strike_radius(self.craft) + width)
            });
            *if self.fits(from, next - gap, width, world) {
                &mut late
            } else {
                &mut early
            } = middle;
        }
        let kept = self
            .plan
            .waypoints()
            .take(self.plan.waypoints().count() - 1)
            .chain([self.track.at(late).point]);
        let end = if goal.is_some() { End::Goal } else { End::Open };
        Some((
            Plan::new(kept.chain(goal.is_none().then_some(next)), end)?,
            late,
        ))
    }

    /// How far from a wall the middle of the craft should pass.
    fn any_width(&mut self) -> f64 {
        self.craft.radius + self.craft.scale() * self.any_size(WIDTHS[0], WIDTHS[1])
    }

    /// By halving, from `near` along the trail.
    fn furthest_seen(
        &mut self,
        from: Wide,
        near: f64,
        trail: &Trail,
        width: f64,
        world: &mut impl RayCast,
    ) -> Option<Wide> {
        let reach = self.craft.scale() * self.any_size(REACHES[0], REACHES[1]);
        let (mut seen, mut hidden) = (near, trail.length().at_most(near + reach));
        for _ in 0..HALVINGS {
            let middle = (seen + hidden) / 2.0;
            *if self.fits(from, trail.at(middle), width, world) {
                &mut seen
            } else {
                &mut hidden
            } = middle;
        }
        (seen > near).then(|| trail.at(seen))
    }

    /// Whether a strip is clear. It narrows to the body at both ends, since those may be nearer to a wall than it likes.
    fn fits(&self, from: Wide, to: Wide, width: f64, world: &mut impl RayCast) -> bool {
        let Some(way) = (to - from).unit() else {
            return true;
        };
        let sides = self.craft.sides(way);
        sides[..self.craft.side_count() as usize]
            .iter()
            .all(|&side| {
                world
                    .between(from + side * width, to + side * self.craft.radius)
                    .is_none()
            })
    }
}
