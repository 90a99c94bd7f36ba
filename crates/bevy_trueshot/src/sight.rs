use crate::{Sentry, Watching, Weapon};
use bevy_ecs::prelude::*;
use bevy_math::Vec3;
use bevy_reflect::prelude::*;
use bevy_time::Time;
use bevy_transform::helper::TransformHelper;
use bevy_transform::prelude::*;
use serde::{Deserialize, Serialize};
use trueshot::{Error, Gunner, Hold, Prediction, Target, Tracker};

/// What this entity faces, shoots at or homes in on. If that is despawned, the target is lost.
#[derive(Component, Reflect, Clone, Copy, Debug, PartialEq)]
#[reflect(Component)]
pub struct AimAt(#[entities] pub Entity);

/// What a target's own body says of its motion. It is believed while it explains the movement, which
/// is measured in any case.
#[derive(Component, Reflect, Clone, Copy, Debug, Default, PartialEq)]
#[reflect(Component, Default)]
pub struct TargetMotion {
    /// In the world, per second.
    pub velocity: Vec3,
    /// What pulls on it in the air: in the world, per second squared.
    pub acceleration: Vec3,
}

/// How well an entity sees its target.
#[derive(Component, Reflect, Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[reflect(Component, Clone, Default, Serialize, Deserialize)]
#[serde(from = "StoredSenses", into = "StoredSenses")]
pub struct Senses {
    /// Its reaction time and its share of the lead. A [`Sentry`] scatters its shots by the spread. For
    /// a [`Weapon`], [`scatter`](Gunner::scatter) each one.
    pub gunner: Gunner<Vec3>,
}

/// Scenes have two more fields, which a binary format finds by their places.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Senses")]
struct StoredSenses {
    tracker: Tracker<Vec3>,
    prediction: Prediction,
    gunner: Gunner<Vec3>,
}

impl From<StoredSenses> for Senses {
    fn from(StoredSenses { gunner, .. }: StoredSenses) -> Self {
        Self { gunner }
    }
}

impl From<Senses> for StoredSenses {
    fn from(Senses { gunner }: Senses) -> Self {
        Self {
            tracker: Tracker::new(1.0, 1.0),
            prediction: Prediction::Steady,
            gunner,
        }
    }
}

/// What an entity knew in the last step. It is added for you.
#[derive(Component, Clone, Copy, Debug, Default)]
#[require(Senses, Transform)]
pub struct Sight {
    pub(crate) entity: Option<Entity>,
    pub(crate) target: Option<Target<'static, Vec3>>,
    pub(crate) parent: GlobalTransform,
    pub(crate) hold: Option<Hold<Vec3>>,
    pub(crate) heading: Option<Vec3>,
    error: Option<Error>,
    logged: Option<Error>,
}

impl Sight {
    /// Its target, as it believes it to be.
    pub fn target(&self) -> Option<Target<'static, Vec3>> {
        self.target
    }

    /// The entity that that is.
    pub fn entity(&self) -> Option<Entity> {
        self.entity
    }

    /// Why its [`Sentry`] or [`Weapon`] did not fire, unless it did.
    pub fn hold(&self) -> Option<Hold<Vec3>> {
        self.hold
    }

    /// The bad setting or position that stopped it, which is also logged.
    pub fn error(&self) -> Option<Error> {
        self.error
    }

    pub(crate) fn checked<X>(&mut self, entity: Entity, result: Result<X, Error>) -> Option<X> {
        if let Err(error) = result {
            self.error = Some(error);
            if self.logged.replace(error) != Some(error) {
                log::warn!("trueshot cannot move {entity}: {error}");
            }
        }
        result.ok()
    }
}

pub(crate) fn look(
    time: Res<Time>,
    places: TransformHelper,
    watched: Query<&Watching>,
    armed: Query<(), Or<(With<Sentry>, With<Weapon>)>>,
    mut lookers: Query<(
        Entity,
        &mut Sight,
        &mut Senses,
        Option<&AimAt>,
        Option<&ChildOf>,
    )>,
) {
    for (entity, mut sight, mut senses, aim_at, child_of) in &mut lookers {
        let seen = aim_at.and_then(|&AimAt(it)| Some((it, watched.get(it).ok()?.target?)));
        let mut believed = seen.map(|(_, target)| target).transpose();
        // A gun's own sentry runs its gunner.
        if !armed.contains(entity) {
            let gunner = &mut senses.bypass_change_detection().gunner;
            believed = believed.and_then(|target| gunner.perceive(target, time.delta_secs()));
        }
        let parent = child_of.and_then(|it| places.compute_global_transform(it.parent()).ok());
        sight.parent = parent.unwrap_or_default();
        sight.entity = seen.map(|(target, _)| target);
        (sight.error, sight.heading) = (None, None);
        sight.target = sight.checked(entity, believed).flatten();
    }
}
