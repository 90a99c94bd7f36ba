//! Braking in time for the bends ahead, and for the end.
//!
//! For a bend at a distance d that allows a speed u, v² ≤ u² + 2a·d. Driving on takes the same from every d, so the far
//! bend that binds stays the same. The far ones are therefore read only now and then.

use super::corners::corners;
use super::follower::{Course, Follower};
use super::road::Road;
use super::speed::SPARE_GRIP;
use crate::math::{Lane, Wide};
use crate::{Float, Vehicle};

/// It reads the far bends again after this many turning radii, or this share of the way to the stop that they ask for.
const BETWEEN_LOOKS: f64 = 1.5;
const FRESH: f64 = 0.3;
/// The share of its braking that a body gives up at full grip.
const SHARED_GRIP: f64 = 0.6;
/// A lone corner with a greater tangent than this, about 33°, is no part of a curve. It brakes for that on the straight.
const SHARP: f64 = 0.3;
/// A body keeps this share of the speed for its tightest turn, whatever lies ahead. A tangle of bends would otherwise halt it.
const LEAST_PACE: f64 = 0.5;

/// The far bends ask as much as a stop would, this far from this place.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
pub(crate) struct FarBends {
    pub from: Wide,
    pub stop_in: f64,
}

impl<V: Copy, T: Float> Vehicle<V, T> {
    pub(super) fn speed_limit(
        &mut self,
        road: &Road<'_>,
        follower: &Follower,
        course: &Course<'_>,
        dt: f64,
    ) -> f64 {
        let mut limit = self.speed_on(course.least_curvature / (SPARE_GRIP * SPARE_GRIP));
        let known = self.memory.far_bends.take();
        if let Some((_, length)) = course.parking {
            return limit.at_most(self.braking_for(0.0, length, dt));
        } else if !follower.has_grip && (self.braking().is_none() || !follower.parks) {
            return limit;
        }
        let between = BETWEEN_LOOKS * follower.turn_radius;
        let near = between + follower.waypoint_radius + follower.stride + follower.turn_radius;
        let known = known.filter(|it| {
            (it.from - follower.position).length() < between.at_most(FRESH * it.stop_in)
        });
        let horizon = match known {
            Some(_) => near,
            None => near + 2.0 * (self.stopping_distance(dt) + between),
        };
        let mut far = known.unwrap_or(FarBends {
            from: follower.position,
            stop_in: f64::MAX,
        });
        self.each_bend(
            road,
            follower,
            course,
            horizon,
            |along, speed, distance| match self.braking() {
                Some(braking) if along > near => {
                    far.stop_in = far
                        .stop_in
                        .at_most(distance.at_least(0.0) + speed * speed / (2.0 * braking))
                }
                _ => limit = limit.at_most(self.braking_for(speed, distance, dt)),
            },
        );
        self.memory.far_bends = self.braking().map(|_| far);
        let left = far.stop_in - (far.from - follower.position).length();
        limit.at_most(self.braking_for(0.0, left, dt).at_least(self.least_pace()))
    }

    fn least_pace(&self) -> f64 {
        match self.memory.body {
            Some(_) => LEAST_PACE * self.speed_on(f64::MAX),
            None => 0.0,
        }
    }

    /// Visits each with how far along the road it is, the speed that it allows, and the room to brake in.
    fn each_bend(
        &self,
        road: &Road<'_>,
        follower: &Follower,
        course: &Course<'_>,
        horizon: f64,
        mut visit: impl FnMut(f64, f64, f64),
    ) {
        let radius = follower.turn_radius;
        // Tyres that corner have less left to brake with. Going back along a curve, v² then grows by 2a·(1 - c·v²·curvature / grip)
        // a unit, so what is gained beyond a bend counts for only a share before it.
        let sharing = self.memory.body.as_ref().map_or(0.0, |it| {
            2.0 * SHARED_GRIP * it.handling.braking / it.handling.grip
        });
        let (mut share, mut lost, mut last) = (1.0, 0.0, 0.0);
        for corner in corners(
            road,
            course.here,
            course.leg_start,
            radius,
            horizon,
            follower.has_grip,
        ) {
            let along = corner.at.distance;
            let leg = along - core::mem::replace(&mut last, along);
            lost += (1.0 - share) * leg;
            if !corner.is_lone || corner.tangent < SHARP {
                share /= 1.0 + sharing * corner.curvature * leg.at_most(2.0 * radius);
            }
            // It cuts bends, so it has less far to go than the road has.
            let straight = (corner.at.point - follower.position).length();
            let distance =
                straight.at_least(0.5 * (along - radius)) * (1.0 - lost / along.at_least(radius));
            if follower.parks && corner.at.has_ended() {
                visit(along, 0.0, distance);
            } else {
                let lead_in = if corner.is_lone {
                    follower.lead_in(&corner)
                } else {
                    0.0
                };
                let forced = if lead_in > 0.0 {
                    corner.tangent / lead_in
                } else {
                    0.0
                };
                visit(
                    along,
                    (self.speed_on(corner.curvature.at_least(forced)) * share.root())
                        .at_least(self.least_pace()),
                    distance - lead_in,
                );
            }
        }
    }
}
