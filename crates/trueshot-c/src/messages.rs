//! The words for a status.

use crate::pointers::ItemsMut;
use crate::status::{MESSAGES, Status, last_message};
use crate::values::Choice;
use std::ffi::c_char;

/// What a status means, in text that lasts for ever.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_status_message(status: Choice<Status>) -> *const c_char {
    MESSAGES
        .get(status.number() as usize)
        .unwrap_or(&c"an unknown status")
        .as_ptr()
}

/// Says why this thread's last status that was not OK came about, such as "speed must be positive".
/// It writes as much as fits, and a closing zero, and returns the length written. 256 bytes hold any message.
#[unsafe(no_mangle)]
pub extern "C" fn trueshot_last_message(text: ItemsMut<u8>, capacity: u32) -> u32 {
    let text = text.slice(capacity, "text").unwrap_or_default();
    text.fill(0);
    let [room @ .., _] = text else { return 0 };
    room.iter_mut()
        .zip(last_message())
        .map(|(place, byte)| *place = byte)
        .count() as u32
}
