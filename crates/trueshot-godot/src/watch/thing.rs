use super::Watchlist;
use super::body::Body;
use super::lane::{Ride, Rider};
use crate::engine::spatial::Spatial;
use crate::engine::vectors::V;
use godot::prelude::*;
use trueshot::{Error, Hitbox, Learner, Sighting, Target, Watched, Watcher};

type Future = Box<dyn Fn(f32) -> V + Sync>;

/// A node whose motion is watched.
pub struct Thing {
    pub learner: Option<Box<Learner<V>>>,
    /// The path to its health, and the node and the property that that leads to.
    pub health_of: Option<(String, InstanceId, StringName)>,
    pub position: Vector3,
    pub ride: Option<Ride>,
    node: Spatial,
    watcher: Watcher<V>,
    body: Option<Body>,
    rider: Option<Rider>,
    future: Option<Future>,
    health: Option<f32>,
    /// The time that its watcher has not been told of yet.
    elapsed: f32,
    is_away: bool,
}

impl Thing {
    pub(super) fn new(node: &Spatial) -> Self {
        Self {
            learner: None,
            health_of: None,
            position: node.position(),
            ride: None,
            node: node.again(),
            watcher: Watcher::new(node.id().to_i64().cast_unsigned()),
            body: Body::carrying(node),
            rider: Rider::of(node),
            future: None,
            health: None,
            elapsed: 0.0,
            is_away: false,
        }
    }

    /// Reads the node. False once that has been freed.
    pub(super) fn sample(&mut self, dt: f32, list: &Watchlist) -> bool {
        if !self.node.is_in_tree() {
            self.is_away = true;
            return self.node.exists();
        }
        if self.is_away {
            let (learner, health_of) = (self.learner.take(), self.health_of.take());
            *self = Self {
                learner,
                health_of,
                ..Self::new(&self.node)
            };
        }
        let moved = self.node.position() - self.position;
        self.position = self.node.position();
        self.body = self.body.take().and_then(|it| it.sampled(moved, dt));
        self.ride = self
            .rider
            .as_mut()
            .and_then(|it| it.sample(self.position, dt, list));
        let future = |ride: Ride| Box::new(move |time| ride.position_at(time).to_array()) as Future;
        self.future = self.ride.clone().map(future);
        self.read_health();
        self.elapsed = dt;
        true
    }

    pub fn read_health(&mut self) {
        self.health = self.health_of.as_ref().and_then(|(_, id, property)| {
            Gd::<Object>::try_from_instance_id(*id)
                .ok()?
                .get(property)
                .try_to_relaxed()
                .ok()
        });
    }

    pub fn has_health_at(&self, path: &str) -> bool {
        self.health.is_some() && self.health_of.as_ref().is_some_and(|it| it.0 == path)
    }

    /// The hitbox's offset is from its position.
    pub fn watched(&mut self, hitbox: Hitbox<V>) -> Result<Watched<'_, V>, Error> {
        let at = Sighting::at(self.position.to_array());
        let mut sighting = match (&self.future, &self.body) {
            (Some(future), _) => Sighting::known(Target::moving_by(future)),
            (None, Some(body)) => body.sighting(self.position),
            (None, None) => at,
        };
        if let Some(progress) = self.rider.as_ref().and_then(Rider::progress) {
            sighting = sighting.with_progress(progress);
        }
        if let Some(health) = self.health {
            sighting = sighting.with_health(health);
        }
        if let Some(learner) = &mut self.learner {
            sighting = sighting.with_learner(learner);
        }
        self.watcher.observe(
            sighting.with_hitbox(hitbox),
            std::mem::take(&mut self.elapsed),
        )
    }

    pub(super) fn catch_up(&mut self) {
        if self.elapsed > 0.0 {
            // Whoever aims at it reports a bad position.
            _ = self.watched(Hitbox::sphere(0.0));
        }
    }
}
