// Packaging moves the page, and rewrites this path to match.
#![doc = include_str!(concat!("../", env!("CARGO_PKG_README")))]
#![warn(missing_docs)]
#![expect(clippy::type_complexity, reason = "queries are long types")]

mod bones;
mod discipline;
mod driven;
mod driver;
mod facing;
mod fleet;
#[cfg(feature = "gizmos")]
mod gizmos;
mod guard;
mod habits;
mod homing;
mod hull;
mod pace;
mod sentry;
mod sharing;
mod sight;
mod spawning;
mod turret;
mod watching;

pub use bones::{Bone, Bones};
pub use discipline::{Discipline, FireHeld};
pub use driven::Driven;
pub use driver::{Driver, FinalHeading, Following, InTraffic, Neighbour, Route};
pub use facing::{Facing, Model};
pub use fleet::{Ally, Team, Threat};
#[cfg(feature = "gizmos")]
pub use gizmos::TrueshotGizmosPlugin;
pub use habits::Habits;
pub use homing::{Homing, MissileHit, MissileLost, Walls};
pub use sentry::{Scores, Sentry, ShotFired};
pub use sharing::Station;
pub use sight::{AimAt, Senses, Sight, TargetMotion};
pub use trueshot;
pub use turret::{Barrel, Mount, ReadyToFire, Weapon};
pub use watching::{Hitbox, PathAhead, Watching};

use bevy_app::{AnimationSystems, App, FixedLast, FixedPreUpdate, FixedUpdate, Plugin, PostUpdate};
use bevy_ecs::prelude::*;
use bevy_ecs::schedule::{InternedScheduleLabel, ScheduleLabel};
use bevy_ecs::system::{SystemParam, SystemParamItem};
use bevy_transform::TransformSystems;
use std::marker::PhantomData;

/// Runs every component of this crate. By default it is in `FixedUpdate`, with no walls.
pub struct TrueshotPlugin<W = ()> {
    schedule: InternedScheduleLabel,
    walls: PhantomData<fn() -> W>,
}

/// The plugin's steps, in order. They take the world as it stands at the start of a tick. So read
/// the messages after them, and then move shells and targets, as a physics engine does.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TrueshotSystems {
    /// Gives each [`Station`] a target, and fills in each [`Sight`]. It reads `Transform`s, so it
    /// never sees last frame's positions.
    Sense,
    /// Turns each [`Facing`] and [`Mount`], and runs each [`Sentry`].
    Turn,
    /// Moves each [`Homing`] and [`Driver`].
    Move,
}

impl Default for TrueshotPlugin {
    fn default() -> Self {
        Self::new(FixedUpdate)
    }
}

impl TrueshotPlugin {
    /// Runs in this schedule, with its `Time`.
    pub fn new(schedule: impl ScheduleLabel) -> Self {
        Self {
            schedule: schedule.intern(),
            walls: PhantomData,
        }
    }

    /// Missiles, and drivers with a clearance, steer round the [`Walls`] that this system parameter
    /// finds. A [`Sentry`], or a [`Weapon`] with [`Discipline`], does not fire into them.
    pub fn with_walls<W>(self) -> TrueshotPlugin<W> {
        TrueshotPlugin {
            schedule: self.schedule,
            walls: PhantomData,
        }
    }
}

impl<W: SystemParam + 'static> Plugin for TrueshotPlugin<W>
where
    for<'w, 's> SystemParamItem<'w, 's, W>: Walls,
{
    fn build(&self, app: &mut App) {
        use TrueshotSystems::{Move, Sense, Turn};
        app.init_resource::<fleet::Sides>()
            .init_resource::<pace::FrameTime>()
            .add_message::<ShotFired>()
            .add_message::<ReadyToFire>()
            .add_message::<FireHeld>()
            .add_message::<MissileHit>()
            .add_message::<MissileLost>();
        app.register_type::<(
            AimAt,
            Senses,
            TargetMotion,
            Facing,
            Mount,
            Barrel,
            Weapon,
            Homing,
            Driver,
            Route,
        )>();
        app.register_type::<(
            Sentry,
            Hitbox,
            PathAhead,
            Team,
            Ally,
            Discipline,
            Threat,
            Station,
            Habits,
            Bones,
        )>();
        app.register_type::<(Driven, FinalHeading, Following, InTraffic, Neighbour)>();
        app.add_observer(spawning::place);
        app.add_systems(
            PostUpdate,
            bones::bend
                .after(AnimationSystems)
                .before(TransformSystems::Propagate),
        );
        if self.schedule == FixedUpdate.intern() {
            app.add_systems(FixedPreUpdate, (pace::time_frames, pace::note::<true>))
                .add_systems(FixedLast, pace::note::<false>);
        }
        app.configure_sets(self.schedule, (Sense, Turn, Move).chain())
            .add_systems(
                self.schedule,
                (
                    (
                        turret::take_edits,
                        sentry::take_edits,
                        sentry::take_senses,
                        watching::enlist,
                        watching::watch,
                        fleet::muster,
                        sharing::share::<W>,
                        driven::reset,
                        sight::look,
                    )
                        .chain()
                        .in_set(Sense),
                    (
                        facing::turn,
                        turret::carry,
                        turret::face,
                        guard::guard::<W>,
                        sentry::track::<W>,
                        turret::pose,
                    )
                        .chain()
                        .in_set(Turn),
                    (
                        homing::fly::<W>,
                        homing::place,
                        driver::drive::<W>,
                        driver::place,
                    )
                        .chain()
                        .in_set(Move),
                ),
            );
    }
}
