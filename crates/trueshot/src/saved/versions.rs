//! In a binary format, each type starts with a version number of its own.

use crate::Error;
use core::fmt;
use core::marker::PhantomData;
use serde::de::{DeserializeSeed, Error as _, SeqAccess, Visitor};
use serde::{Deserializer, Serialize, Serializer};

/// A public type whose stored fields are listed in a struct of their own.
pub(super) trait Stored: Sized {
    /// The one that it writes. Versions count from 1.
    const VERSION: u8;

    fn write<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error>;
    /// For any version up to the present one.
    fn read<'de, D: Deserializer<'de>>(version: u8, deserializer: D) -> Result<Self, D::Error>;
    /// Refuses bad values, and restores what is derived.
    fn checked(self) -> Result<Self, Error>;
}

/// What reads the fields of any version.
pub(super) trait Reader: Sized {
    type Value;
    const VERSION: u8;

    fn read<'de, D: Deserializer<'de>>(
        self,
        version: u8,
        deserializer: D,
    ) -> Result<Self::Value, D::Error>;
}

impl<X: Stored> Reader for PhantomData<X> {
    type Value = X;
    const VERSION: u8 = X::VERSION;

    fn read<'de, D: Deserializer<'de>>(self, version: u8, deserializer: D) -> Result<X, D::Error> {
        X::read(version, deserializer)?
            .checked()
            .map_err(D::Error::custom)
    }
}

pub(super) fn save<X: Stored, S: Serializer>(value: &X, serializer: S) -> Result<S::Ok, S::Error> {
    save_fields(X::VERSION, Bare(value), serializer)
}

pub(super) fn save_fields<S: Serializer>(
    version: u8,
    fields: impl Serialize,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    if serializer.is_human_readable() {
        fields.serialize(serializer)
    } else {
        (version, fields).serialize(serializer)
    }
}

pub(super) fn load<'de, R: Reader, D: Deserializer<'de>>(
    reader: R,
    deserializer: D,
) -> Result<R::Value, D::Error> {
    if deserializer.is_human_readable() {
        reader.read(R::VERSION, deserializer)
    } else {
        deserializer.deserialize_tuple(2, Versioned(reader))
    }
}

/// Writes the fields alone.
struct Bare<'a, X>(&'a X);

impl<X: Stored> Serialize for Bare<'_, X> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.write(serializer)
    }
}

/// Reads the fields of one version.
struct FieldsOf<R>(u8, R);

impl<'de, R: Reader> DeserializeSeed<'de> for FieldsOf<R> {
    type Value = R::Value;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<R::Value, D::Error> {
        self.1.read(self.0, deserializer)
    }
}

struct Versioned<R>(R);

impl<'de, R: Reader> Visitor<'de> for Versioned<R> {
    type Value = R::Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a version number and the fields")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut parts: A) -> Result<R::Value, A::Error> {
        let version = parts
            .next_element()?
            .ok_or_else(|| A::Error::invalid_length(0, &self))?;
        if !(1..=R::VERSION).contains(&version) {
            return Err(A::Error::custom(format_args!(
                "this trueshot cannot read version {version}"
            )));
        }
        let value = parts.next_element_seed(FieldsOf(version, self.0))?;
        value.ok_or_else(|| A::Error::invalid_length(1, &"a version number and the fields"))
    }
}
