//! State in the library's saved form, which every later release can read. No bytes can do harm.

use crate::pointers::ItemsMut;
use crate::status::Failure;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// The caller's buffer, if it is sure to be enough. So a save never fails half way.
pub fn room<'a>(
    bytes: ItemsMut<u8>,
    capacity: u32,
    needed: usize,
) -> Result<&'a mut [u8], Failure> {
    let problem = "must be at least the state's sizeof";
    Failure::unless(capacity as usize >= needed, "capacity", problem)?;
    bytes.slice(capacity, "bytes")
}

/// Gives the number of bytes that it took.
pub fn pack(state: &impl Serialize, bytes: &mut [u8]) -> Result<usize, Failure> {
    let used = postcard::to_slice(state, bytes);
    Ok(used
        .map_err(|_| Failure::invalid("state", "is too large"))?
        .len())
}

/// Any bytes may follow the state.
pub fn unpack<S: DeserializeOwned>(bytes: &[u8], name: &'static str) -> Result<S, Failure> {
    postcard::from_bytes(bytes)
        .map_err(|_| Failure::invalid(name, "was never set up, or is damaged"))
}
