use crate::pointers::ItemsMut;
use crate::values::Choice;
use std::cell::Cell;
use std::ffi::{CStr, c_char};
use std::panic::{AssertUnwindSafe, catch_unwind};
use trueshot::Error;

/// How a call went. Later releases may add reasons.
#[derive(Clone, Copy, PartialEq)]
#[repr(u32)]
pub enum Status {
    /// It worked.
    Ok,
    /// An argument or a setting is unusable, and nothing was changed.
    Invalid,
    /// The two points are the same, so nothing points from one to the other.
    NoDirection,
    /// The target is inside the barrel's sweep.
    TooClose,
    /// No shot meets the target.
    OutOfReach,
    /// A shot would meet the target, but only after its lifetime.
    Expired,
    /// The engine's speed cap would slow the shot.
    SpeedCapped,
    /// Every arc to the target meets the terrain first.
    Blocked,
    /// The mount cannot point there, or cannot catch up with the aim.
    OutsideLimits,
    /// The search ran out of steps, or the answer is too large or too small for a float.
    Unsolved,
    /// There is nothing to report: no touch, or no target.
    Nothing,
    /// A bug in trueshot. Please report it.
    Internal,
    /// The shot would strike an ally on its way.
    AllyInTheWay,
    /// The shot's blast would reach an ally.
    AllyInBlast,
    /// The aim is in a blind spot of the mount.
    BlindSpot,
}

#[derive(Clone, Copy)]
pub struct Failure {
    pub(crate) status: Status,
    field: &'static str,
    problem: &'static str,
}

thread_local! {
    static LAST: Cell<Failure> = const { Cell::new(Failure::of(Status::Ok)) };
}

impl Failure {
    pub(crate) const NOTHING: Self = Self::of(Status::Nothing);

    const fn of(status: Status) -> Self {
        Self {
            status,
            field: "",
            problem: "",
        }
    }

    pub(crate) fn invalid(field: &'static str, problem: &'static str) -> Self {
        Self {
            status: Status::Invalid,
            field,
            problem,
        }
    }

    pub(crate) fn is_invalid(self) -> bool {
        self.status == Status::Invalid
    }

    /// Refuses a setting that would have no effect.
    pub(crate) fn if_any(
        fields: &[(bool, &'static str)],
        problem: &'static str,
    ) -> Result<(), Self> {
        fields
            .iter()
            .try_for_each(|&(is_given, field)| Self::unless(!is_given, field, problem))
    }

    #[cfg_attr(not(trueshot_js), inline(always))]
    pub(crate) fn unless(
        holds: bool,
        field: &'static str,
        problem: &'static str,
    ) -> Result<(), Self> {
        if holds {
            Ok(())
        } else {
            Err(Self::invalid(field, problem))
        }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::of(match error {
            Error::Invalid(input) => return Self::invalid(input.field(), input.problem()),
            Error::NoDirection => Status::NoDirection,
            Error::TooClose => Status::TooClose,
            Error::OutOfReach => Status::OutOfReach,
            Error::Expired => Status::Expired,
            Error::SpeedCapped => Status::SpeedCapped,
            Error::Blocked => Status::Blocked,
            Error::OutsideLimits => Status::OutsideLimits,
            Error::AllyInTheWay => Status::AllyInTheWay,
            Error::AllyInBlast => Status::AllyInBlast,
            Error::BlindSpot => Status::BlindSpot,
            _ => Status::Unsolved,
        })
    }
}

impl Status {
    pub(crate) fn of(error: Option<Error>) -> Choice<Self> {
        Choice::new(error.map_or(Self::Ok, |error| Failure::from(error).status) as u32)
    }
}

/// In the order of [`Status`].
const MESSAGES: [&CStr; 15] = [
    c"it worked",
    c"an argument or a setting is unusable",
    c"the two points are the same, so there is no direction",
    c"the target is inside the barrel's sweep",
    c"the target is out of reach",
    c"the shot would expire before it met the target",
    c"the engine's speed cap would slow the shot",
    c"every arc to the target is blocked",
    c"the mount cannot come round to the target",
    c"no answer was found within the limits of the search and the float type",
    c"there is nothing to report",
    c"there is a bug in trueshot",
    c"an ally is in the line of fire",
    c"the blast would reach an ally",
    c"the aim is in a blind spot of the mount",
];

/// The body of every exported function. No panic gets past it.
#[cfg_attr(not(trueshot_js), inline(always))]
pub(crate) fn guarded(work: impl FnOnce() -> Result<(), Failure>) -> Status {
    match catch_unwind(AssertUnwindSafe(work)).unwrap_or(Err(Failure::of(Status::Internal))) {
        Ok(()) => Status::Ok,
        Err(failure) => remember(failure),
    }
}

#[inline(never)]
fn remember(failure: Failure) -> Status {
    LAST.set(failure);
    failure.status
}

pub(crate) fn last_message() -> impl Iterator<Item = u8> {
    let Failure {
        status,
        field,
        problem,
    } = LAST.get();
    let parts = match field {
        "" => [MESSAGES[status as usize].to_bytes(), b"", b""],
        _ => [field, " ", problem].map(str::as_bytes),
    };
    parts.into_iter().flatten().copied()
}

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

#[cfg(test)]
#[test]
fn each_error_has_the_librarys_words() {
    use Error::*;
    for error in [
        NoDirection,
        TooClose,
        OutOfReach,
        Expired,
        SpeedCapped,
        Blocked,
        OutsideLimits,
        Unsolved,
        AllyInTheWay,
        AllyInBlast,
        BlindSpot,
    ] {
        guarded(|| Err(error.into()));
        assert!(last_message().eq(error.to_string().bytes()), "{error}");
    }
}

#[cfg(test)]
#[test]
fn a_panic_becomes_a_status() {
    assert!(guarded(|| panic!("on purpose")) == Status::Internal);
    assert!(last_message().eq(*b"there is a bug in trueshot"));
}
