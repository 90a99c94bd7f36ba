//! A line beside a track, cut into straight pieces for rays.

use super::check::Job;
use super::movers::Mover;
use crate::math::{Lane, Wide, trig};

/// In radians: a turn that needs no ray of its own, and the most that one of the body's rays spans.
pub const SLIGHT_TURN: f64 = 0.12;
const WIDEST_PIECE: f64 = 0.7;
/// The margin grows from nothing over this many turning radii.
const LEAVING: f64 = 0.55;

pub struct Line {
    /// Which of the craft's sides it is on. `None` for the centre line.
    pub side: Option<usize>,
    pub width: f64,
    pub is_wide: bool,
    /// It is halfway round to the next side, where the edge of a wall could hide in 3D.
    pub is_between: bool,
    /// It runs where the track does as this wall sees it.
    pub mover: Option<Mover>,
    pub from: f64,
    pub to: f64,
}

impl Line {
    /// Where the piece that starts at `from` ends, and the two ends of its ray.
    pub fn piece(&self, from: f64, job: &Job<'_>) -> (f64, [Wide; 2]) {
        let radius = job.craft.turn_radius;
        let bend = job.track.bend_at(from);
        let turn_left = ((bend.straightens_at - from) / radius).at_least(0.0);
        // A slight turn is within the margin of the straight line after it.
        let (to, angle) = if turn_left < SLIGHT_TURN {
            (bend.to, 0.0)
        } else {
            let widest = if self.is_wide { 1.0 } else { WIDEST_PIECE };
            let angle = turn_left / trig::ceil(turn_left / widest);
            (from + angle * radius, angle)
        };
        // A craft that is already inside its margin needs some way to get out of it.
        let leaving = LEAVING * radius;
        let is_leaving = from < leaving && self.side.is_some() && !self.is_wide;
        let (to, angle) = if is_leaving && angle * radius > leaving {
            (from + leaving, leaving / radius)
        } else {
            (to, angle)
        };
        let to = if to > from {
            to.at_most(self.to)
        } else {
            self.to
        };
        let ends = [from, to].map(|distance| bend.at(distance, radius));
        let Some(side) = self.side else {
            return (to, ends.map(|end| end.point));
        };
        let ahead = (ends[0].heading + ends[1].heading).normalize().0;
        let sides = job.craft.sides(ahead);
        let side = if self.is_between {
            (sides[side] + sides[[2, 3, 1, 0][side]]) * 0.5.root()
        } else {
            sides[side]
        };
        // The arc bulges out of its chord, so the line on the outside makes room for that.
        let outward = (ends[0].heading - ends[1].heading).normalize();
        let bulge = if outward.1 {
            side.dot(outward.0).at_least(0.0) * (radius + self.width) * angle * angle / 8.0
        } else {
            0.0
        };
        let mut widths = [self.width + bulge; 2];
        if is_leaving {
            let least = job.craft.radius.at_most(self.width);
            widths[0] = least + (widths[0] - least) * from / leaving;
        }
        let beside = |end: usize| side.across(ends[end].heading).normalize().0 * widths[end];
        let drift = self
            .mover
            .map_or(Wide::ZERO, |it| it.velocity / job.craft.speed);
        (
            to,
            [0, 1].map(|end| ends[end].point + beside(end) - drift * [from, to][end]),
        )
    }
}
