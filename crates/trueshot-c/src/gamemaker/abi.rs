//! Calling the C ABI from Rust.

use super::Outcome;
use crate::pointers::Out;
use crate::status::{Failure, Status, guarded, last_message};
use std::mem::MaybeUninit;

/// Bad input fails the call. Any other status is part of its answer.
pub fn check(status: Status) -> Outcome {
    match status {
        Status::Invalid | Status::Internal => Err(last_message().map(char::from).collect()),
        _ => Ok(()),
    }
}

pub fn checked<Value>(result: Result<Value, impl Into<Failure>>) -> Outcome<Value> {
    result.map_err(|failure| {
        guarded(|| Err(failure.into()));
        last_message().map(char::from).collect()
    })
}

/// Only for the ABI's own types.
pub fn blank<Value>() -> Value {
    // SAFETY: they hold only numbers, raw pointers and optional functions.
    unsafe { MaybeUninit::zeroed().assume_init() }
}

/// What a call writes.
pub fn made<Value>(call: impl FnOnce(Out<Value>) -> Status) -> Outcome<Value> {
    let mut value = blank();
    check(call(Out::of(&mut value))).map(|()| value)
}
