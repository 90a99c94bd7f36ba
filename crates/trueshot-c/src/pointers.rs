//! The caller's pointers. Whoever makes one promises that it is null or
//! valid for the call, and that nothing which is written overlaps anything else.

use crate::status::Failure;
use std::mem::MaybeUninit;

/// What a default function puts first in its struct. It is not the size of any, which older headers put there.
pub const MARK: u32 = 0x7472_7565;

/// A struct that has defaults.
pub trait Options {
    /// The complaint about one that did not start from them.
    const UNMARKED: &'static str;

    fn mark(&self) -> u32;

    #[cfg_attr(not(trueshot_js), inline(always))]
    fn marked(&self, name: &'static str) -> Result<&Self, Failure> {
        Failure::unless(self.mark() == MARK, name, Self::UNMARKED).map(|()| self)
    }
}

/// Takes a struct and its default function.
macro_rules! options {
    ($type:ty, $default:ident) => {
        impl crate::pointers::Options for $type {
            const UNMARKED: &'static str = concat!("must start from ", stringify!($default), "()");

            fn mark(&self) -> u32 {
                self.mark
            }
        }
    };
}
pub(crate) use options;

#[repr(transparent)]
pub struct In<T>(*const T);

#[repr(transparent)]
pub struct Out<T>(*mut T);

#[repr(transparent)]
pub struct InOut<T>(*mut T);

#[repr(transparent)]
pub struct Items<T>(*const T);

#[repr(transparent)]
pub struct ItemsMut<T>(*mut T);

impl<T> Copy for Items<T> {}

impl<T> Clone for Items<T> {
    fn clone(&self) -> Self {
        *self
    }
}

#[cfg_attr(not(trueshot_js), inline(always))]
fn usable<T>(pointer: *const T, name: &'static str) -> Result<(), Failure> {
    Failure::unless(!pointer.is_null(), name, "must not be null")?;
    Failure::unless(pointer.is_aligned(), name, "is not aligned")
}

impl<T> Copy for In<T> {}

impl<T> Clone for In<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> In<T> {
    pub const NONE: Self = Self(std::ptr::null());

    /// What a callback has been given as its user.
    pub fn at(user: *mut std::ffi::c_void) -> Self {
        Self(user.cast())
    }

    pub fn is_null(&self) -> bool {
        self.0.is_null()
    }

    #[cfg_attr(not(trueshot_js), inline(always))]
    pub fn get<'a>(&self, name: &'static str) -> Result<&'a T, Failure> {
        // SAFETY: see the module.
        usable(self.0, name).map(|()| unsafe { &*self.0 })
    }
}

impl<T: Copy> In<T> {
    #[cfg_attr(not(trueshot_js), inline(always))]
    pub fn value(&self, name: &'static str) -> Result<T, Failure> {
        // SAFETY: see the module.
        usable(self.0, name).map(|()| unsafe { self.0.read() })
    }
}

impl<T: Options> In<T> {
    #[cfg_attr(not(trueshot_js), inline(always))]
    pub fn options<'a>(&self, name: &'static str) -> Result<&'a T, Failure> {
        self.get(name)?.marked(name)
    }

    #[cfg_attr(not(trueshot_js), inline(always))]
    pub fn optional<'a>(&self, name: &'static str) -> Result<Option<&'a T>, Failure> {
        (!self.is_null()).then(|| self.options(name)).transpose()
    }
}

impl<T> Out<T> {
    /// Take this before changing any state, so that a null pointer changes nothing.
    pub fn place<'a>(self, name: &'static str) -> Result<&'a mut MaybeUninit<T>, Failure> {
        // SAFETY: see the module.
        usable(self.0, name).map(|()| unsafe { &mut *self.0.cast() })
    }

    pub fn set(self, name: &'static str, value: T) -> Result<(), Failure> {
        self.place(name).map(|place| _ = place.write(value))
    }
}

impl<T> Copy for InOut<T> {}

impl<T> Clone for InOut<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> InOut<T> {
    pub const NONE: Self = Self(std::ptr::null_mut());

    pub fn as_in(&self) -> In<T> {
        In(self.0)
    }

    pub fn get<'a>(self, name: &'static str) -> Result<&'a mut T, Failure> {
        // SAFETY: see the module.
        usable(self.0, name).map(|()| unsafe { &mut *self.0 })
    }
}

fn holds<T>(pointer: *const T, count: u32, name: &'static str) -> Result<bool, Failure> {
    Failure::unless(
        u64::from(count) * size_of::<T>() as u64 <= isize::MAX as u64,
        name,
        "is too long",
    )?;
    if count == 0 {
        Ok(false)
    } else {
        usable(pointer, name).map(|()| true)
    }
}

impl<T> Items<T> {
    pub const NONE: Self = Self(std::ptr::null());

    pub fn is_null(self) -> bool {
        self.0.is_null()
    }

    pub fn skip(self, count: usize) -> Self {
        Self(self.0.wrapping_add(count))
    }

    pub fn slice<'a>(self, count: u32, name: &'static str) -> Result<&'a [T], Failure> {
        Ok(if holds(self.0, count, name)? {
            // SAFETY: the caller gave the count.
            unsafe { std::slice::from_raw_parts(self.0, count as usize) }
        } else {
            &[]
        })
    }
}

impl<T> Copy for ItemsMut<T> {}

impl<T> Clone for ItemsMut<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> ItemsMut<T> {
    pub const NONE: Self = Self(std::ptr::null_mut());

    /// The start of `count` of them, which need not have been written.
    pub fn room(&self, count: u32, name: &'static str) -> Result<*mut T, Failure> {
        Ok(match holds(self.0, count, name)? {
            true => self.0,
            false => std::ptr::dangling_mut(),
        })
    }

    pub fn slice<'a>(self, count: u32, name: &'static str) -> Result<&'a mut [T], Failure> {
        Ok(if holds(self.0, count, name)? {
            // SAFETY: the caller gave the count.
            unsafe { std::slice::from_raw_parts_mut(self.0, count as usize) }
        } else {
            &mut []
        })
    }
}

/// Memory that the caller lends for one call.
pub struct Workspace {
    start: *mut u8,
    size: usize,
}

impl Workspace {
    pub fn new(start: *mut std::ffi::c_void, size: u32) -> Result<Self, Failure> {
        usable(start, "workspace").map(|()| Self {
            start: start.cast(),
            size: size as usize,
        })
    }

    /// With room to align them.
    pub fn needed<T>(count: u32) -> u64 {
        u64::from(count) * size_of::<T>() as u64 + align_of::<T>() as u64
    }

    /// Takes the next part of it for a list.
    pub fn fill<'a, T: Copy>(
        &mut self,
        items: impl ExactSizeIterator<Item = Result<T, Failure>>,
    ) -> Result<&'a mut [T], Failure> {
        let count = items.len();
        let needed = Self::needed::<T>(count as u32);
        Failure::unless(needed <= self.size as u64, "workspace", "is too small")?;
        let list = self
            .start
            .wrapping_add(self.start.align_offset(align_of::<T>()))
            .cast::<T>();
        self.start = self.start.wrapping_add(needed as usize);
        self.size -= needed as usize;
        let mut filled = 0;
        for item in items.take(count) {
            // SAFETY: it is aligned, inside the caller's memory, and part of no other list.
            unsafe { list.add(filled).write(item?) };
            filled += 1;
        }
        // SAFETY: that many have been written.
        Ok(unsafe { std::slice::from_raw_parts_mut(list, filled) })
    }
}

impl<T> Default for Items<T> {
    fn default() -> Self {
        Self::NONE
    }
}

impl<T> Default for In<T> {
    fn default() -> Self {
        Self::NONE
    }
}

/// For calls from within this crate.
macro_rules! from_reference {
    ($($pointer:ident from $reference:ty: $address:expr;)*) => {$(
        #[cfg_attr(trueshot_js, allow(dead_code))]
        impl<T> $pointer<T> {
            pub(crate) fn of(value: $reference) -> Self {
                Self($address(value))
            }
        }
    )*};
}

from_reference! {
    In from &T: std::ptr::from_ref;
    Out from &mut T: std::ptr::from_mut;
    InOut from &mut T: std::ptr::from_mut;
    Items from &[T]: <[T]>::as_ptr;
    ItemsMut from &mut [T]: <[T]>::as_mut_ptr;
}
