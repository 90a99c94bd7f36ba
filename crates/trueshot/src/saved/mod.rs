//! The stored form of settings and state. Every name here is part of a format that must open for
//! ever.
//!
//! To add a field to a type:
//!
//! 1. Copy its struct of fields under another name, and never change that copy's stored fields.
//! 2. List the copy in the type's [`stored`], after any older ones. That raises the type's version,
//!    which formats such as postcard write in place of the fields' names.
//! 3. Add the field to the present struct, with a default for formats that do name their fields.

mod assist;
mod columns;
mod cursor;
mod first_learner;
mod gunner;
mod guns;
mod helm;
mod learner;
pub(crate) mod lists;
mod marksman;
mod mind;
mod missiles;
mod pilot;
mod sentry;
#[cfg(test)]
mod tests;
mod tracker;
mod trails;
mod turning;
mod turrets;
mod vehicles;
mod versions;
mod watcher;

/// Makes a type save and load. `Gun<V> as GunFields after [GunV1, GunV2]` writes version 3, and
/// reads all three. The version is counted from that list, so none can lack a reader.
macro_rules! stored {
    ($type:ident<$($vector:ident)?> as $fields:ident $(after [$($older:ident),+])?, |$value:pat_param| $checked:expr) => {
        impl<$($vector: Copy,)? T: $crate::Float> $crate::saved::versions::Stored for $type<$($vector,)? T> {
            const VERSION: u8 = [$($(stringify!($older),)+)? stringify!($fields)].len() as u8;

            fn write<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                $fields::serialize(self, serializer)
            }

            fn read<'de, D: serde::Deserializer<'de>>(version: u8, deserializer: D) -> Result<Self, D::Error> {
                let readers: &[fn(D) -> Result<Self, D::Error>] =
                    &[$($($older::deserialize,)+)? $fields::deserialize];
                readers[usize::from(version) - 1](deserializer)
            }

            fn checked(self) -> Result<Self, $crate::Error> {
                let $value = self;
                $checked
            }
        }

        impl<$($vector: Copy,)? T: $crate::Float> serde::Serialize for $type<$($vector,)? T> {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                $crate::saved::versions::save(self, serializer)
            }
        }

        impl<'de, $($vector: Copy,)? T: $crate::Float> serde::Deserialize<'de> for $type<$($vector,)? T> {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                $crate::saved::versions::load(core::marker::PhantomData, deserializer)
            }
        }
    };
}

/// Lets [`stored`] use a struct that is converted to and from the type, rather than mirroring its
/// fields.
macro_rules! converted {
    ($type:ident<$($vector:ident)?> as $fields:ident) => {
        impl<$($vector: Copy,)? T: $crate::Float> $fields<$($vector,)? T> {
            fn serialize<S: serde::Serializer>(value: &$type<$($vector,)? T>, serializer: S) -> Result<S::Ok, S::Error> {
                serde::Serialize::serialize(&Self::of(value), serializer)
            }

            fn deserialize<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<$type<$($vector,)? T>, D::Error> {
                <Self as serde::Deserialize>::deserialize(deserializer)?.build().map_err(serde::de::Error::custom)
            }
        }
    };
}

use {converted, stored};
