//! State in the library's saved form. So it can be copied and stored, every later release can read
//! it, and no bytes that are put there can do harm.

use crate::status::Failure;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// Each type of state gives its size here, which the generator reads. A released size never
/// changes.
pub type Bytes<const SIZE: usize> = [u8; SIZE];

pub fn pack<const SIZE: usize>(state: &impl Serialize) -> Result<Bytes<SIZE>, Failure> {
    let mut bytes = [0; SIZE];
    postcard::to_slice(state, &mut bytes).map_err(|_| Failure::invalid("state", "is too large"))?;
    Ok(bytes)
}

pub fn unpack<S: DeserializeOwned>(bytes: &[u8], name: &'static str) -> Result<S, Failure> {
    postcard::from_bytes(bytes)
        .map_err(|_| Failure::invalid(name, "was never set up, or is damaged"))
}

/// The bytes change only if `change` works.
#[cfg(not(trueshot_js))]
pub fn change<S: Serialize + DeserializeOwned, R, const SIZE: usize>(
    bytes: &mut Bytes<SIZE>,
    name: &'static str,
    change: impl FnOnce(&mut S) -> Result<R, Failure>,
) -> Result<R, Failure> {
    let mut state = unpack(bytes, name)?;
    let result = change(&mut state)?;
    *bytes = pack(&state)?;
    Ok(result)
}
