//! State is the library's own value, in the caller's memory, after a tag that says what it is.

pub mod packed;
pub mod saving;

use crate::pointers::{In, InOut, Out};
use crate::status::Failure;
use std::mem::MaybeUninit;

/// The generator reads the size, which is the same on every platform.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Bytes<const SIZE: usize>([u64; 0], [MaybeUninit<u8>; SIZE]);

#[repr(C)]
struct Tagged<Value> {
    tag: u64,
    value: Value,
}

/// A struct of `Bytes`.
pub trait State: Sized {
    type Value: Copy;
    const NAME: &'static str;

    /// It differs between types, and for most changes of one's layout.
    const TAG: u64 = {
        assert!(size_of::<Tagged<Self::Value>>() <= size_of::<Self>());
        assert!(align_of::<Tagged<Self::Value>>() <= align_of::<Self>());
        let (mut tag, mut name) = (size_of::<Self::Value>() as u64, Self::NAME.as_bytes());
        while let [letter, rest @ ..] = name {
            (tag, name) = (tag.wrapping_mul(0x100_0000_01b3) ^ *letter as u64, rest);
        }
        tag
    };

    #[cfg_attr(not(trueshot_js), inline(always))]
    fn live(&self) -> Result<&Self::Value, Failure> {
        let tagged = std::ptr::from_ref(self).cast::<Tagged<Self::Value>>();
        // SAFETY: it fits. Only `Out::start` writes the tag, with a value that the caller leaves alone.
        unsafe {
            let problem = "was never set up, or holds saved bytes that were not loaded";
            Failure::unless((*tagged).tag == Self::TAG, Self::NAME, problem)?;
            Ok(&(*tagged).value)
        }
    }
}

/// Takes a struct, its name in messages, and what it holds.
macro_rules! state {
    ($type:ty, $name:literal, $value:ty) => {
        impl crate::state::State for $type {
            type Value = $value;
            const NAME: &'static str = $name;
        }
    };
}
pub(crate) use state;

impl<S: State> In<S> {
    #[cfg_attr(not(trueshot_js), inline(always))]
    pub fn live<'a>(&self) -> Result<&'a S::Value, Failure>
    where
        S: 'a,
    {
        self.get(S::NAME)?.live()
    }

    /// `None` for null.
    pub fn copied(&self) -> Result<Option<S::Value>, Failure> {
        (!self.is_null()).then(|| self.live().copied()).transpose()
    }
}

impl<S: State> InOut<S> {
    #[cfg_attr(not(trueshot_js), inline(always))]
    pub fn live<'a>(self) -> Result<&'a mut S::Value, Failure> {
        let state = self.get(S::NAME)?;
        state.live()?;
        // SAFETY: as for `State::live`.
        Ok(unsafe { &mut (*std::ptr::from_mut(state).cast::<Tagged<S::Value>>()).value })
    }
}

impl<S: State> Out<S> {
    pub fn start(self, value: S::Value) -> Result<(), Failure> {
        let place = self.place(S::NAME)?.as_mut_ptr();
        // SAFETY: it fits.
        unsafe {
            place.write_bytes(0, 1);
            place
                .cast::<Tagged<S::Value>>()
                .write(Tagged { tag: S::TAG, value });
        }
        Ok(())
    }
}
