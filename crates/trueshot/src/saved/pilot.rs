//! What is stored of a way round walls.
//!
//! It is only a memory, so a pilot that has no use for some part can drop that and look again.

use super::lists;
use crate::Float;
use crate::error::{Field, Rule};
use crate::math::{Vec3, Wide};
use crate::pilot::Pilot;
use crate::pilot::check::{Check, Finding};
use crate::pilot::plan::{End, MOST_POINTS, Plan};
use crate::pilot::search::Draft;
use serde::de::{Error as _, IgnoredAny};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

#[derive(Default, Serialize, Deserialize)]
#[serde(rename = "Pilot", deny_unknown_fields, default, bound = "")]
struct PilotFields<T: Float> {
    plan: PlanFields<T>,
    blocked_at: Option<f64>,
    crowding: f32,
    draft: Option<PlanFields<T>>,
    fork: f64,
    rolls: u32,
    wary_for: f64,
    #[serde(
        rename = "detour",
        skip_serializing,
        deserialize_with = "drop_from_text"
    )]
    _detour: (),
    #[serde(
        rename = "swerve",
        skip_serializing,
        deserialize_with = "drop_from_text"
    )]
    _swerve: (),
}

/// A plan, and how far its check has come.
#[derive(Default, Serialize, Deserialize)]
#[serde(rename = "Plan", deny_unknown_fields, bound = "")]
struct PlanFields<T: Float> {
    #[serde(with = "lists")]
    points: [Option<Vec3<T>>; MOST_POINTS],
    orbits: bool,
    #[serde(rename = "rail")]
    line: u8,
    squeezes: u8,
    checked_to: f64,
    blocked_at: Option<f64>,
    crowding: f32,
}

impl<T: Float> PlanFields<T> {
    fn of(plan: Plan<T>, check: Check) -> Self {
        Self {
            points: plan.points,
            orbits: plan.orbits(),
            line: check.line,
            squeezes: check.squeezes,
            checked_to: check.at,
            blocked_at: check.found.blocked_at,
            crowding: check.found.crowding,
        }
    }

    fn build(self) -> (Plan<T>, Check) {
        let Self {
            points,
            orbits,
            line,
            squeezes,
            checked_to: at,
            blocked_at,
            crowding,
        } = self;
        let found = Finding {
            blocked_at,
            crowding,
        };
        (
            Plan {
                points,
                end: if orbits { End::Orbit(()) } else { End::Goal },
            },
            Check {
                line,
                squeezes,
                at,
                found,
            },
        )
    }
}

pub fn serialize<T: Float, S: Serializer>(
    pilot: &Pilot<T>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let fields = PilotFields {
        plan: PlanFields::of(pilot.plan, pilot.watch),
        blocked_at: pilot.known.blocked_at,
        crowding: pilot.known.crowding,
        draft: pilot
            .draft
            .map(|draft| PlanFields::of(draft.plan, draft.check)),
        fork: pilot.draft.map_or(0.0, |draft| draft.fork),
        rolls: pilot.rolls,
        wary_for: pilot.wary_for,
        ..PilotFields::default()
    };
    fields.serialize(serializer)
}

pub fn deserialize<'de, T: Float, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Pilot<T>, D::Error> {
    let PilotFields {
        plan,
        blocked_at,
        crowding,
        draft,
        fork,
        rolls,
        wary_for,
        ..
    } = PilotFields::deserialize(deserializer)?;
    let (plan, watch) = plan.build();
    let draft = draft.map(PlanFields::build);
    let pilot = Pilot {
        plan,
        known: Finding {
            blocked_at,
            crowding,
        },
        watch,
        draft: draft.map(|(plan, check)| Draft { plan, check, fork }),
        rolls,
        wary_for,
    };
    let is_sound = Field::Walls.require(pilot.is_sound(), Rule::Damaged);
    is_sound.map(|()| pilot).map_err(D::Error::custom)
}

/// Text has no version number, so the fields of version 1 may turn up among the present ones.
fn drop_from_text<'de, D: Deserializer<'de>>(deserializer: D) -> Result<(), D::Error> {
    if deserializer.is_human_readable() {
        IgnoredAny::deserialize(deserializer)?;
    }
    Ok(())
}

pub fn read_v1<'de, T: Float, D: Deserializer<'de>>(deserializer: D) -> Result<Pilot<T>, D::Error> {
    PilotV1::deserialize(deserializer).map(|_| Pilot::default())
}

#[derive(Deserialize)]
#[serde(rename = "Pilot", deny_unknown_fields)]
#[expect(dead_code, reason = "it is read only to get past it")]
struct PilotV1 {
    detour: Option<DetourV1>,
    swerve: Option<Wide>,
}

#[derive(Deserialize)]
#[serde(rename = "Detour", deny_unknown_fields)]
#[expect(dead_code, reason = "it is read only to get past it")]
struct DetourV1 {
    way: Option<WayV1>,
    is_chosen: bool,
    sides_swept: u32,
    last_ray: Option<(f64, f64)>,
}

#[derive(Deserialize)]
#[serde(rename = "Way", deny_unknown_fields)]
#[expect(dead_code, reason = "it is read only to get past it")]
struct WayV1 {
    side: Wide,
    heading: Wide,
    length: f64,
}
