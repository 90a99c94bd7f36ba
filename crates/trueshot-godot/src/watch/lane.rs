//! The way ahead of a node that is, or is under, a PathFollow.

use super::Watchlist;
use crate::engine::name;
use crate::engine::nodes::{is_a, lineage};
use crate::engine::spatial::Spatial;
use crate::engine::vectors::{read_all, read_transform, vector};
use godot::prelude::*;
use std::sync::Arc;
use trueshot::{Sighting, Watcher};

/// A path is a guide while it foretells each move to within this share.
const SLACK: f32 = 0.25;

/// A curve's baked points, each with its distance along it and the follower's frame there.
pub struct Lane {
    length: f32,
    frames: Vec<(f32, Transform3D)>,
}

/// Where a node will be, if it keeps its pace and its offset from its path.
#[derive(Clone)]
pub struct Ride {
    lane: Arc<Lane>,
    path: Transform3D,
    progress: f32,
    pace: f32,
    loops: bool,
    /// The part of its offset that turns with the follower, and the part that does not.
    turning: Vector3,
    fixed: Vector3,
}

pub struct Rider {
    follower: Spatial,
    path: Spatial,
    /// It watches the distance travelled along the path, since that too may change on frames, or by a tween.
    watcher: Watcher<[f32; 2]>,
    travelled: f32,
    last: Option<Ride>,
    position: Vector3,
    is_guide: bool,
}

impl Lane {
    fn of(mut curve: Gd<Object>, list: &Watchlist) -> Option<Arc<Self>> {
        let length: f32 = curve.call(name!("get_baked_length"), &[]).try_to().ok()?;
        let mut lanes = list.lanes.borrow_mut();
        let kept = lanes.entry(curve.instance_id()).or_default();
        if let Some(lane) = kept.upgrade().filter(|it| it.length == length) {
            return Some(lane);
        }
        let points = read_all(&curve.call("get_baked_points", &[]));
        let (mut distance, mut last) = (0.0, vector(*points.first().filter(|_| length > 0.0)?));
        let frame = |point: Vector3| {
            distance += point.distance_to(std::mem::replace(&mut last, point));
            let basis =
                read_transform(&curve.call("sample_baked_with_rotation", vslice![distance])).basis;
            (distance, Transform3D::new(basis, point))
        };
        let lane = Arc::new(Self {
            length,
            frames: points.into_iter().map(vector).map(frame).collect(),
        });
        *kept = Arc::downgrade(&lane);
        Some(lane)
    }

    fn frame_at(&self, progress: f32) -> Transform3D {
        let next = self
            .frames
            .partition_point(|it| it.0 < progress)
            .clamp(1, self.frames.len() - 1);
        let ((start, from), (end, to)) = (self.frames[next - 1], self.frames[next]);
        let share = if end > start {
            (progress - start) / (end - start)
        } else {
            0.0
        };
        let rows = [0, 1, 2].map(|row| from.basis.rows[row].lerp(to.basis.rows[row], share));
        Transform3D::new(Basis { rows }, from.origin.lerp(to.origin, share))
    }
}

impl Ride {
    pub fn position_at(&self, time: f32) -> Vector3 {
        self.position_after(self.pace * time)
    }

    pub fn velocity(&self, dt: f32) -> Vector3 {
        (self.position_at(dt) - self.position_at(0.0)) / dt
    }

    /// An open path that loops throws its follower back to the start, so no shot is aimed past its end.
    fn position_after(&self, distance: f32) -> Vector3 {
        let (progress, lane) = (self.progress + distance, &self.lane);
        let is_closed = || {
            (lane.frames[0].1.origin - lane.frames[lane.frames.len() - 1].1.origin).is_zero_approx()
        };
        let progress = match self.loops && is_closed() {
            true => progress.rem_euclid(lane.length),
            false => progress.clamp(0.0, lane.length),
        };
        self.path * (lane.frame_at(progress) * self.turning) + self.fixed
    }
}

impl Rider {
    pub fn of(node: &Spatial) -> Option<Self> {
        let space = node.space();
        let follower = lineage(node.handle())
            .map_while(Spatial::of)
            .find(|it| is_a(it.node(), space, "PathFollow"))?;
        let path = Spatial::of(follower.node().get_parent()?)
            .filter(|it| is_a(it.node(), space, "Path"))?;
        let (watcher, position) = (Watcher::new(0), node.position());
        Some(Self {
            follower,
            path,
            watcher,
            travelled: 0.0,
            last: None,
            position,
            is_guide: false,
        })
    }

    /// Minus the distance that it has left.
    pub fn progress(&self) -> Option<f32> {
        self.last.as_ref().map(|it| {
            if it.pace < 0.0 {
                -it.progress
            } else {
                it.progress - it.lane.length
            }
        })
    }

    /// `None` while the path is no guide, as when that moves, or the node moves about on its follower.
    pub fn sample(&mut self, position: Vector3, dt: f32, list: &Watchlist) -> Option<Ride> {
        let last = self.last.take();
        if !(self.follower.is_there() && self.path.is_there()) {
            return None;
        }
        let (follower, path) = (self.follower.node(), self.path.transform());
        let lane = Lane::of(self.path.node().get(name!("curve")).try_to().ok()?, list)?;
        let progress: f32 = follower.get(name!("progress")).try_to().ok()?;
        let loops = follower.get(name!("loop")).booleanize();
        let moved = std::mem::replace(&mut self.position, position).distance_to(position);
        if let Some(last) = last {
            let mut step = progress - last.progress;
            if loops && step.abs() > lane.length / 2.0 {
                step -= lane.length.copysign(step);
            }
            self.travelled += step;
            if moved > 0.0 {
                self.is_guide = last.position_after(step).distance_to(position) < SLACK * moved;
            }
        }
        let seen = self
            .watcher
            .observe(Sighting::at([self.travelled, 0.0]), dt)
            .ok()?;
        let turns = follower
            .get(
                self.follower
                    .space()
                    .pick(name!("rotates"), name!("rotation_mode")),
            )
            .booleanize();
        let frame = path * lane.frame_at(progress);
        let turning = match turns && frame.basis.determinant() != 0.0 {
            true => frame.affine_inverse() * position,
            false => Vector3::ZERO,
        };
        // One that moves on frames is behind its smooth motion.
        let (lead, pace) = (
            seen.target().position()[0] - self.travelled,
            seen.target().velocity()[0],
        );
        let ride = Ride {
            lane,
            path,
            progress,
            pace,
            loops,
            turning,
            fixed: position - frame * turning,
        };
        self.last = Some(ride.clone());
        (self.is_guide && seen.is_sure() && pace != 0.0).then_some(Ride {
            progress: progress + lead,
            ..ride
        })
    }
}
