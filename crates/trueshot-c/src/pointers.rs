//! The caller's pointers. Only foreign code can make one, and it promises that each is null or
//! valid for the call, and that nothing which is written overlaps anything else.

use crate::status::Failure;
use std::mem::MaybeUninit;

/// A struct that starts with its own size, so that it can grow.
///
/// # Safety
/// It is `repr(C)`, its first field is a `u32`, and every bit pattern is valid.
pub unsafe trait Options: Copy {
    /// Its size in the first release.
    const LEAST: usize;
}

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

fn usable<T>(pointer: *const T, name: &'static str) -> Result<(), Failure> {
    Failure::unless(!pointer.is_null(), name, "must not be null")?;
    Failure::unless(pointer.is_aligned(), name, "is not aligned")
}

fn size<T: Options>(pointer: *const T, name: &'static str) -> Result<usize, Failure> {
    usable(pointer, name)?;
    // SAFETY: even the oldest caller's struct starts with its size.
    let size = unsafe { pointer.cast::<u32>().read() } as usize;
    let is_known =
        (T::LEAST..=size_of::<T>()).contains(&size) && size.is_multiple_of(align_of::<T>());
    Failure::unless(
        is_known,
        name,
        "must have its size set, and not come from a newer header",
    )
    .map(|()| size)
}

impl<T> In<T> {
    /// # Safety
    /// The caller's `T` must be the start of a `U` that the call may change.
    #[cfg(trueshot_js)]
    pub unsafe fn room<U>(&self) -> InOut<U> {
        InOut(self.0.cast_mut().cast())
    }

    pub fn get<'a>(&self, name: &'static str) -> Result<&'a T, Failure> {
        // SAFETY: see the module.
        usable(self.0, name).map(|()| unsafe { &*self.0 })
    }
}

impl<T: Copy> In<T> {
    #[inline(always)]
    pub fn value(&self, name: &'static str) -> Result<T, Failure> {
        // SAFETY: see the module.
        usable(self.0, name).map(|()| unsafe { self.0.read() })
    }
}

impl<T: Options> In<T> {
    /// The fields that an older caller does not have are zero.
    #[cfg_attr(trueshot_js, inline(always))]
    pub fn options(&self, name: &'static str) -> Result<T, Failure> {
        if cfg!(trueshot_js) {
            // It is packed with this library, so it is never an older caller.
            return self.value(name);
        }
        let size = size(self.0, name)?;
        let mut options = MaybeUninit::<T>::zeroed();
        // SAFETY: both have `size` bytes, and any bits are valid.
        unsafe {
            options
                .as_mut_ptr()
                .cast::<u8>()
                .copy_from_nonoverlapping(self.0.cast(), size);
            Ok(options.assume_init())
        }
    }

    pub fn optional(&self, name: &'static str) -> Result<Option<T>, Failure> {
        (!self.0.is_null()).then(|| self.options(name)).transpose()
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

impl<T> InOut<T> {
    pub fn as_in(&self) -> In<T> {
        In(self.0)
    }

    pub fn get<'a>(self, name: &'static str) -> Result<&'a mut T, Failure> {
        // SAFETY: see the module.
        usable(self.0, name).map(|()| unsafe { &mut *self.0 })
    }
}

impl<T: Options> InOut<T> {
    /// Writes as much as the caller has room for, and leaves the size as it is.
    pub fn writer(self, name: &'static str) -> Result<impl FnOnce(T), Failure> {
        let size = size(self.0, name)?;
        // SAFETY: both have `size` bytes.
        Ok(move |value: T| unsafe {
            self.0
                .cast::<u8>()
                .add(4)
                .copy_from((&raw const value).cast::<u8>().add(4), size - 4)
        })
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

impl<T: Options> Items<T> {
    /// The first one's size says how far apart they are.
    pub fn nth(self, index: u32, name: &'static str) -> Result<T, Failure> {
        In(self
            .0
            .wrapping_byte_add(size(self.0, name)? * index as usize))
        .options(name)
    }
}

impl<T> ItemsMut<T> {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Clone, Copy, Debug, PartialEq)]
    #[repr(C)]
    struct Grown([u32; 3]);

    // SAFETY: it is plain numbers.
    unsafe impl Options for Grown {
        const LEAST: usize = 8;
    }

    #[test]
    fn an_old_callers_struct_is_neither_read_nor_written_past_its_end() {
        let mut old = [8u32, 5, 8, 6];
        let pointer = old.as_mut_ptr().cast::<Grown>();
        assert_eq!(In(pointer).options("x").ok(), Some(Grown([8, 5, 0])));
        assert_eq!(Items(pointer).nth(1, "x").ok(), Some(Grown([8, 6, 0])));
        InOut(pointer).writer("x").ok().unwrap()(Grown([12, 1, 2]));
        assert_eq!(old, [8, 1, 8, 6]);
        assert!(
            [0, 4, 9, 16]
                .iter()
                .all(|&size| In(&Grown([size, 0, 0])).options("x").is_err())
        );
    }
}
