//! Saving and loading. A state's saved form always fits in its own sizeof.

use super::{State, packed};
use crate::pointers::{In, Items, ItemsMut, Out};
use crate::status::{Status, guarded};
use serde::Serialize;
use serde::de::DeserializeOwned;

pub(crate) fn save<S: State<Value: Serialize>>(
    state: In<S>,
    bytes: ItemsMut<u8>,
    capacity: u32,
    size: Out<u32>,
) -> Status {
    guarded(|| {
        let (state, size) = (state.live()?, size.place("size")?);
        let bytes = packed::room(bytes, capacity, size_of::<S>())?;
        size.write(packed::pack(state, bytes)? as u32);
        Ok(())
    })
}

pub(crate) fn load<S: State<Value: DeserializeOwned>>(
    bytes: Items<u8>,
    size: u32,
    state: Out<S>,
) -> Status {
    guarded(|| state.start(packed::unpack(bytes.slice(size, "bytes")?, S::NAME)?))
}
