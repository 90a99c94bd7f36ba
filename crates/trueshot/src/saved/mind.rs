//! What a missile remembers of its target, its shooter and the level.

use super::lists;
use crate::error::{Field, Rule};
use crate::math::{Lane, Wide};
use crate::missile::memory::Memory;
use crate::missile::shooter::Shooter;
use crate::pilot::movers::Movers;
use crate::pilot::plan::End;
use crate::pilot::scout::{SIDE, Scout};
use crate::pilot::trail::{MOST_CORNERS, Trail};
use crate::pilot::{Navigator, Pace, Pilot};
use crate::{Axis, Error, Float, Missile};
use serde::{Deserialize, Serialize};

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default, bound = "")]
pub struct Mind<T: Float> {
    pub memory: Memory<T>,
    pub shooter: Option<Shooter<T>>,
    pub room: Option<T>,
    pace: Pace,
    movers: Movers,
    /// Whether its plan, and its draft, end on the trail.
    are_open: [bool; 2],
    #[serde(with = "lists")]
    trail: [Option<Wide>; MOST_CORNERS],
    lent: Option<f64>,
    lost_for: u32,
    attempts: u32,
    zoom: i8,
    scout: Option<ScoutFields>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Scout", deny_unknown_fields)]
struct ScoutFields {
    middle: Wide,
    spacing: f64,
    normal: Axis,
    margin: u8,
    /// What is known along each axis, and then what is joined.
    #[serde(with = "lists")]
    rows: [Option<u64>; 4 * SIDE],
}

impl<T: Float> Mind<T> {
    pub fn of<V>(missile: &Missile<V, T>) -> Self {
        let it = &missile.navigator;
        Self {
            memory: missile.memory,
            shooter: missile.shooter,
            room: missile.room,
            pace: it.pace,
            movers: it.movers,
            are_open: [Some(it.pilot.plan), it.pilot.draft.map(|it| it.plan)]
                .map(|it| it.is_some_and(|plan| plan.end == End::Open)),
            trail: core::array::from_fn(|index| it.trail.corners().get(index).copied()),
            lent: it.lent,
            lost_for: it.lost_for,
            attempts: it.attempts,
            zoom: it.zoom,
            scout: it.scout.as_ref().map(|it| ScoutFields {
                middle: it.middle,
                spacing: it.spacing,
                normal: it.normal,
                margin: it.margin,
                rows: core::array::from_fn(|i| {
                    Some([&it.known, &it.joined][i / SIDE / 2][i / SIDE % 2][i % SIDE])
                }),
            }),
        }
    }

    pub fn navigator(&self, mut pilot: Pilot<T>) -> Result<Navigator<T>, Error> {
        let is_length = |it: f64| it >= 0.0 && it.finite();
        let is_whole = |it: &ScoutFields| {
            is_length(it.spacing)
                && it
                    .rows
                    .iter()
                    .all(|row| row.is_some_and(|bits| bits >> SIDE == 0))
        };
        let mut lengths = self.lent.into_iter().chain(
            self.room
                .into_iter()
                .chain(self.shooter.map(|it| it.radius))
                .map(T::widen),
        );
        let is_sound = self.pace.is_sound()
            && self.movers.is_sound()
            && self.memory.is_sound()
            && self.scout.as_ref().is_none_or(is_whole);
        Field::Walls.require(
            is_sound && lengths.all(is_length) && Navigator::<T>::ZOOMS.contains(&self.zoom),
            Rule::Damaged,
        )?;
        let plans = [
            Some(&mut pilot.plan),
            pilot.draft.as_mut().map(|it| &mut it.plan),
        ];
        for (plan, _) in plans
            .into_iter()
            .flatten()
            .zip(self.are_open)
            .filter(|it| it.1)
        {
            plan.end = End::Open;
        }
        let scout = self.scout.as_ref().map(|it| {
            let [known, joined] = [0, 2].map(|first| {
                [0, 1].map(|axis| {
                    core::array::from_fn(|y| it.rows[(first + axis) * SIDE + y].unwrap_or(0))
                })
            });
            Scout {
                middle: it.middle,
                spacing: it.spacing,
                normal: it.normal,
                margin: it.margin,
                known,
                joined,
            }
        });
        Ok(Navigator {
            pilot,
            pace: self.pace,
            movers: self.movers,
            trail: Trail::of(self.trail.iter().flatten().copied()),
            lent: self.lent,
            lost_for: self.lost_for,
            attempts: self.attempts,
            zoom: self.zoom,
            scout,
        })
    }
}
