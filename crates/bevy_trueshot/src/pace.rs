//! Whether a thing is moved on ticks or on frames. The steps of one that is moved on frames are
//! uneven from tick to tick, so they are timed by the frames' clock.

use crate::Watching;
use bevy_ecs::prelude::*;
use bevy_math::Vec3;
use bevy_time::{Time, Virtual};
use bevy_transform::helper::TransformHelper;
use std::time::Duration;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Pace {
    position: Option<Vec3>,
    pub is_on_frames: bool,
}

impl Pace {
    /// The last move decides.
    pub fn note(&mut self, position: Vec3, is_between_ticks: bool) {
        if self
            .position
            .replace(position)
            .is_some_and(|it| it != position)
        {
            self.is_on_frames = is_between_ticks;
        }
    }
}

#[derive(Resource, Default)]
pub(crate) struct FrameTime {
    /// Of the last frame that has run its `Update`.
    elapsed: Duration,
    pub since_last_tick: f32,
}

pub(crate) fn time_frames(time: Res<Time<Virtual>>, mut frames: ResMut<FrameTime>) {
    let elapsed = time.elapsed().saturating_sub(time.delta());
    frames.since_last_tick = elapsed.saturating_sub(frames.elapsed).as_secs_f32();
    frames.elapsed = elapsed;
}

/// It runs at the start of a tick, when what has moved did so between ticks, and at the end.
pub(crate) fn note<const IS_START: bool>(
    places: TransformHelper,
    mut all: Query<(Entity, &mut Watching)>,
) {
    for (entity, mut watching) in &mut all {
        if let Ok(place) = places.compute_global_transform(entity) {
            watching.pace.note(place.translation(), IS_START);
        }
    }
}
