use crate::Watching;
use bevy_ecs::prelude::*;
use bevy_math::Vec3;
use bevy_reflect::prelude::*;
use serde::{Deserialize, Serialize};
use trueshot::Learner;

/// Put this on a player. It learns how they move, and every gun and missile then aims at them by that.
#[derive(Component, Reflect, Clone, Debug, Serialize, Deserialize)]
#[reflect(opaque, Component, Clone, Serialize, Deserialize)]
#[require(Watching)]
pub struct Habits(pub(crate) Box<Learner<Vec3>>);

impl Habits {
    /// The plugin gives this learner the entity's position on every tick.
    pub fn new(learner: Learner<Vec3>) -> Self {
        Self(Box::new(learner))
    }

    /// To aim by hand, or to draw its futures.
    pub fn learner(&self) -> &Learner<Vec3> {
        &self.0
    }

    /// To [tell it](Learner::fired) of the shots that you aim by hand.
    pub fn learner_mut(&mut self) -> &mut Learner<Vec3> {
        &mut self.0
    }
}
