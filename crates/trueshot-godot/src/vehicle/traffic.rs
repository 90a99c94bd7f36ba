//! The followers of each traffic group, and the group's other members.

use crate::engine::nodes::{lineage, members};
use crate::engine::spatial::Spatial;
use crate::stage::Stage;
use crate::watch::Sensor;
use godot::prelude::*;
use std::cell::RefCell;
use std::collections::{HashMap, HashSet};
use std::rc::Rc;
use trueshot::{Error, Neighbour, Traffic};

#[derive(Default)]
struct Road {
    /// Where its followers got to on the last tick, and on this one.
    before: Vec<(InstanceId, Neighbour)>,
    reported: Vec<(InstanceId, Neighbour)>,
    sorted: Option<Rc<[Neighbour]>>,
}

#[derive(Default)]
pub struct Roads(RefCell<HashMap<StringName, Road>>);

impl Roads {
    pub fn start_tick(&self) {
        self.0.borrow_mut().retain(|_, road| {
            (road.before, road.sorted) = (std::mem::take(&mut road.reported), None);
            !road.before.is_empty()
        });
    }

    pub fn report(&self, group: &StringName, node: InstanceId, neighbour: Neighbour) {
        self.0
            .borrow_mut()
            .entry(group.clone())
            .or_default()
            .reported
            .push((node, neighbour));
    }

    /// A member that no follower drives is taken to have this `radius`.
    pub fn neighbours(
        &self,
        stage: &Stage,
        asker: &Spatial,
        group: &StringName,
        radius: f32,
    ) -> Result<Rc<[Neighbour]>, Error> {
        let mut roads = self.0.borrow_mut();
        let road = roads.entry(group.clone()).or_default();
        if let Some(sorted) = &road.sorted {
            return Ok(Rc::clone(sorted));
        }
        let driven: HashSet<_> = road.before.iter().map(|it| it.0).collect();
        // Before any has reported, each would take itself for a stranger.
        let is_stranger = |it: &Spatial| {
            !driven.is_empty() && !lineage(it.handle()).any(|it| driven.contains(&it.instance_id()))
        };
        let strangers = members(asker, group)
            .into_iter()
            .filter(is_stranger)
            .map(|it| {
                Neighbour::new(
                    it.position().to_array(),
                    stage
                        .watchlist
                        .mark(&it, Sensor::default())
                        .now()
                        .target
                        .velocity(),
                    radius,
                )
            });
        let mut all: Vec<_> = road.before.iter().map(|it| it.1).chain(strangers).collect();
        Traffic::new(&mut all)?;
        Ok(Rc::clone(road.sorted.insert(all.into())))
    }
}
