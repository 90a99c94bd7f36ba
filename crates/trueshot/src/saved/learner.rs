//! A learner is read straight into its place, field by field. A derived reader would hold so many
//! copies of it at once that it could overflow a game's stack.

use super::columns::{Columns, Filling};
use super::first_learner::Seen;
use super::versions::{self, Reader};
use super::{lists, trails};
use crate::error::{Field, Rule};
use crate::learner::edges::Edges;
use crate::learner::ground::{Ground, UNKNOWN};
use crate::learner::knowledge::{Knowledge, Pace, SAMPLES};
use crate::learner::shots::{Airborne, IN_THE_AIR};
use crate::learner::tally::Tally;
use crate::math::Vec3;
use crate::senses::trail::Trail;
use crate::{Float, Learner};
use core::fmt;
use serde::de::{DeserializeSeed, Error as _, MapAccess, SeqAccess, Visitor};
use serde::ser::SerializeStruct;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// Its settings alone make one that has seen nothing.
#[derive(Clone, Copy, Deserialize)]
#[serde(field_identifier, rename_all = "snake_case")]
enum Key {
    MaxSpeed,
    Up,
    Bounds,
    Learned,
    Places,
    /// Every column of bytes, in the order of `Written`.
    Columns,
    /// All that the first version had learned.
    Seen,
}

const NAMES: [&str; 7] = [
    "max_speed",
    "up",
    "bounds",
    "learned",
    "places",
    "columns",
    "seen",
];
const KEYS_BY_VERSION: [&[Key]; 2] = [
    &[Key::MaxSpeed, Key::Up, Key::Seen],
    &[
        Key::MaxSpeed,
        Key::Up,
        Key::Bounds,
        Key::Learned,
        Key::Places,
        Key::Columns,
    ],
];

/// All but its long columns.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, bound = "")]
struct Learned<T: Float> {
    anchor: Vec3<T>,
    newest: Vec3<T>,
    pace: Pace,
    #[serde(with = "trails")]
    trail: Trail<f32, SAMPLES>,
    ground: Option<f32>,
    lowest: Option<f32>,
    is_standing: bool,
    edges: Edges,
    /// For each ring, the next slot and how many are filled.
    moments: [u32; 2],
    reactions: [u32; 2],
    unbroken: u32,
    next_shot_in: f32,
    tally: Tally,
    #[serde(with = "lists")]
    shots: [Option<Airborne>; IN_THE_AIR],
}

const VERSION: u8 = KEYS_BY_VERSION.len() as u8;

struct Written<'a, V, T>(&'a Learner<V, T>);

impl<V, T: Float> Serialize for Written<'_, V, T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let known = &self.0.known;
        let Knowledge {
            memory, reactions, ..
        } = known;
        let columns = (memory.habits.iter().chain([&memory.ahead]))
            .chain(
                reactions
                    .stances
                    .iter()
                    .chain(&reactions.dodges)
                    .chain([&reactions.hits]),
            )
            .map(|column| &column[..])
            .chain([&known.visits.0[..]]);
        let mut fields = serializer.serialize_struct("Learner", KEYS_BY_VERSION[1].len())?;
        fields.serialize_field("max_speed", &known.max_speed)?;
        fields.serialize_field("up", &(known.has_up != 0).then_some(known.up))?;
        fields.serialize_field("bounds", &(known.has_bounds != 0).then_some(known.bounds))?;
        fields.serialize_field(
            "learned",
            &(known.has_seen != 0).then(|| Learned::of(self.0)),
        )?;
        fields.serialize_field(
            "places",
            &Columns(memory.places.iter().map(|column| &column[..])),
        )?;
        fields.serialize_field("columns", &Columns(columns))?;
        fields.end()
    }
}

impl<V, T: Float> Reader for &mut Learner<V, T> {
    type Value = ();
    const VERSION: u8 = VERSION;

    fn read<'de, D: Deserializer<'de>>(self, version: u8, deserializer: D) -> Result<(), D::Error> {
        let keys = KEYS_BY_VERSION[usize::from(version) - 1];
        deserializer.deserialize_struct("Learner", &NAMES[..keys.len()], Fields(self, keys))?;
        let is_sound = Field::Learner.require(is_sound(self), Rule::Damaged);
        self.known.check().and(is_sound).map_err(D::Error::custom)
    }
}

impl<V: Copy, T: Float> Serialize for Learner<V, T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        versions::save_fields(VERSION, Written(self), serializer)
    }
}

impl<'de, V: Copy, T: Float> Deserialize<'de> for Learner<V, T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut learner = Self::new(T::ZERO);
        versions::load(&mut learner, deserializer)?;
        Ok(learner)
    }
}

/// Reads all of them, with the keys that a binary format leaves out.
struct Fields<'a, V, T>(&'a mut Learner<V, T>, &'static [Key]);

struct OneField<'a, V, T>(&'a mut Learner<V, T>, Key);

impl<'de, V, T: Float> Visitor<'de> for Fields<'_, V, T> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a learner")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut values: A) -> Result<(), A::Error> {
        for (index, &key) in self.1.iter().enumerate() {
            let value = values.next_element_seed(OneField(self.0, key))?;
            value.ok_or_else(|| A::Error::invalid_length(index, &"a learner"))?;
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<(), A::Error> {
        while let Some(key) = fields.next_key()? {
            fields.next_value_seed(OneField(self.0, key))?;
        }
        Ok(())
    }
}

impl<'de, V, T: Float> DeserializeSeed<'de> for OneField<'_, V, T> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, value: D) -> Result<(), D::Error> {
        let known = &mut self.0.known;
        let Knowledge {
            memory, reactions, ..
        } = known;
        match self.1 {
            Key::MaxSpeed => known.max_speed = T::deserialize(value)?,
            Key::Up => {
                let up = Option::deserialize(value)?;
                (known.has_up, known.up) = (up.is_some().into(), up.unwrap_or_default());
            }
            Key::Bounds => {
                let bounds = Option::deserialize(value)?;
                (known.has_bounds, known.bounds) =
                    (bounds.is_some().into(), bounds.unwrap_or_default());
            }
            Key::Learned => Option::<Learned<T>>::deserialize(value)?
                .iter()
                .for_each(|it| it.teach(self.0)),
            Key::Places => Filling(memory.places.iter_mut().map(|column| &mut column[..]))
                .deserialize(value)?,
            Key::Columns => {
                let columns = (memory.habits.iter_mut().chain([&mut memory.ahead]))
                    .chain(
                        reactions
                            .stances
                            .iter_mut()
                            .chain(&mut reactions.dodges)
                            .chain([&mut reactions.hits]),
                    )
                    .map(|column| &mut column[..])
                    .chain([&mut known.visits.0[..]]);
                Filling(columns).deserialize(value)?;
            }
            Key::Seen => Seen::read_into(known, value)?,
        }
        Ok(())
    }
}

impl<T: Float> Learned<T> {
    fn of<V>(learner: &Learner<V, T>) -> Self {
        let known = &learner.known;
        let Knowledge {
            ground,
            memory,
            reactions,
            ..
        } = known;
        let height = |height: f32| (height != UNKNOWN).then_some(height);
        Self {
            anchor: known.anchor,
            newest: known.newest,
            pace: known.pace,
            trail: known.trail,
            ground: height(ground.last),
            lowest: height(ground.lowest),
            is_standing: ground.is_standing != 0,
            edges: known.edges,
            moments: [memory.next, memory.count],
            reactions: [reactions.next, reactions.count],
            unbroken: memory.unbroken,
            next_shot_in: reactions.next_shot_in,
            tally: known.tally,
            shots: learner.shots.map(|shot| shot.is_flying().then_some(shot)),
        }
    }

    fn teach<V>(&self, learner: &mut Learner<V, T>) {
        learner.shots = self.shots.map(|shot| shot.unwrap_or(Airborne::NONE));
        let known = &mut learner.known;
        (known.has_seen, known.anchor, known.newest) = (1, self.anchor, self.newest);
        (known.pace, known.trail) = (self.pace, self.trail);
        (known.edges, known.tally) = (self.edges, self.tally);
        known.ground = Ground {
            last: self.ground.unwrap_or(UNKNOWN),
            lowest: self.lowest.unwrap_or(UNKNOWN),
            is_standing: self.is_standing.into(),
        };
        let Knowledge {
            memory, reactions, ..
        } = known;
        ([memory.next, memory.count], memory.unbroken) = (self.moments, self.unbroken);
        ([reactions.next, reactions.count], reactions.next_shot_in) =
            (self.reactions, self.next_shot_in);
    }
}

fn is_sound<V, T>(Learner { known, shots, .. }: &Learner<V, T>) -> bool {
    let Pace {
        age,
        last_step,
        since_tick,
        idle,
        energy,
        moving,
    } = known.pace;
    let sizes = [age, last_step, since_tick, idle, moving];
    let heights = [known.ground.last, known.ground.lowest];
    let mut lengths = known.memory.places.iter().flatten().chain(&heights);
    sizes
        .iter()
        .chain(&energy.0)
        .all(|it| it.is_finite() && *it >= 0.0)
        && lengths.all(|it| it.is_finite())
        && known.edges.is_sound()
        && known.tally.is_sound()
        && shots.iter().all(Airborne::is_sound)
}
