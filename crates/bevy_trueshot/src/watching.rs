//! Shows each target and ally to a watcher of its own.

use crate::pace::{FrameTime, Pace};
use crate::{AimAt, Habits, TargetMotion, Threat};
use bevy_ecs::prelude::*;
use bevy_ecs::query::QueryData;
use bevy_math::Vec3;
use bevy_reflect::prelude::*;
use bevy_time::Time;
use bevy_transform::helper::TransformHelper;
use bevy_transform::prelude::*;
use serde::{Deserialize, Serialize};
use trueshot::{Error, Sighting, Target, Watched, Watcher};

/// Makes an entity a target for every [`Sentry`](crate::Sentry) of another team, and gives its
/// shape. That turns and scales with the entity.
#[derive(Component, Reflect, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[reflect(Component, Clone, Serialize, Deserialize)]
#[require(Watching)]
pub struct Hitbox(pub trueshot::Hitbox<Vec3>);

impl Hitbox {
    /// A ball, or a disc in 2D.
    pub fn sphere(radius: f32) -> Self {
        Self(trueshot::Hitbox::sphere(radius))
    }
}

/// The points in the world that are still ahead of a target, so that shots lead it round corners.
#[derive(Component, Reflect, Clone, Debug, Default, PartialEq)]
#[reflect(Component, Default)]
#[require(Watching)]
pub struct PathAhead(pub Vec<Vec3>);

/// The watcher of a target or an ally. It is added for you.
#[derive(Component, Clone, Debug, Default)]
#[require(Transform)]
pub struct Watching {
    watcher: Option<Box<Watcher<Vec3>>>,
    pub(crate) place: GlobalTransform,
    pub(crate) pace: Pace,
    /// As of the last step.
    pub(crate) target: Option<Result<Target<'static, Vec3>, Error>>,
}

#[derive(QueryData)]
#[query_data(mutable)]
pub(crate) struct Known {
    pub entity: Entity,
    watching: &'static mut Watching,
    habits: Option<&'static mut Habits>,
    motion: Option<&'static TargetMotion>,
    path: Option<&'static PathAhead>,
    pub hitbox: Option<&'static Hitbox>,
    pub threat: Option<&'static Threat>,
}

impl<'w> KnownItem<'w, '_> {
    /// A `dt` of zero gives it as it was last seen. `radius` is for one with no hitbox.
    pub fn observe(self, radius: f32, dt: f32) -> Result<Watched<'w, Vec3>, Error> {
        let watching = self.watching.into_inner();
        let mut it = Sighting::at(watching.place.translation()).with_radius(radius);
        if let Some(Hitbox(hitbox)) = self.hitbox {
            let to_world = watching.place.affine();
            it = it.with_hitbox(hitbox.transformed(|vector| to_world.transform_vector3(vector)));
        }
        if let Some(motion) = self.motion {
            it = it
                .with_velocity(motion.velocity)
                .with_gravity(motion.acceleration);
        }
        if let Some(PathAhead(ahead)) = self.path {
            it = it.with_path_ahead(ahead);
        }
        if let Some(threat) = self.threat {
            it = it.with_health(threat.health - threat.incoming);
        }
        if let Some(habits) = self.habits {
            it = it.with_learner(&mut habits.into_inner().0);
        }
        let new = || Box::new(Watcher::new(self.entity.to_bits()));
        watching.watcher.get_or_insert_with(new).observe(it, dt)
    }
}

pub(crate) fn enlist(
    mut commands: Commands,
    aims: Query<&AimAt>,
    unwatched: Query<(), (With<Transform>, Without<Watching>)>,
) {
    for &AimAt(target) in aims.iter().filter(|aim| unwatched.contains(aim.0)) {
        commands.entity(target).try_insert(Watching::default());
    }
}

pub(crate) fn watch(
    time: Res<Time>,
    frames: Res<FrameTime>,
    places: TransformHelper,
    mut all: Query<Known>,
) {
    for mut known in &mut all {
        let Ok(place) = places.compute_global_transform(known.entity) else {
            known.watching.target = None;
            continue;
        };
        known.watching.place = place;
        known.watching.pace.note(place.translation(), false);
        let dt = match known.watching.pace.is_on_frames {
            true => frames.since_last_tick,
            false => time.delta_secs(),
        };
        let seen = Known::reborrow_item(&mut known).observe(0.0, dt);
        let target = seen.map(|it| it.target().without_path());
        if let (Err(error), None | Some(Ok(_))) = (target, known.watching.target) {
            log::warn!("trueshot cannot watch {}: {error}", known.entity);
        }
        known.watching.target = Some(target);
    }
}

impl Known {
    fn reborrow_item<'a, 's>(item: &'a mut KnownItem<'_, 's>) -> KnownItem<'a, 's> {
        KnownItem {
            watching: item.watching.reborrow(),
            habits: item.habits.as_mut().map(Mut::reborrow),
            ..*item
        }
    }
}
