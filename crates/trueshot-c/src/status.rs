use std::cell::Cell;
use std::ffi::CStr;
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

/// In the order of [`Status`].
pub(crate) const MESSAGES: [&CStr; 15] = [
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
