//! A node's state, as the bytes of a property that is saved with a game in play.

use godot::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

pub fn pack(state: &impl Serialize) -> PackedByteArray {
    postcard::to_allocvec(state).unwrap_or_default().into()
}

pub fn unpack<State: DeserializeOwned>(bytes: &PackedByteArray) -> Result<State, String> {
    postcard::from_bytes(bytes.as_slice()).map_err(|_| "Its saved state is damaged.".into())
}
