//! JavaScript's state is the Rust value itself, since packing it takes longer than a step.
//!
//! The package keeps these bytes private, passes each only as the type that it was made as, and
//! drops what a failed call leaves in them. What its users see and store is packed.

use crate::status::Failure;
use std::mem::MaybeUninit;

/// `SIZE` is that of the packed form. The generator knows of the extra room.
#[derive(Clone, Copy)]
#[repr(C, align(8))]
pub struct Bytes<const SIZE: usize>([MaybeUninit<u8>; SIZE], [MaybeUninit<u8>; 256]);

const fn assert_fits<S, const SIZE: usize>() {
    assert!(size_of::<S>() <= size_of::<Bytes<SIZE>>() && align_of::<S>() <= 8);
}

pub fn pack<S: Copy, const SIZE: usize>(state: &S) -> Result<Bytes<SIZE>, Failure> {
    const { assert_fits::<S, SIZE>() };
    let mut bytes = MaybeUninit::<Bytes<SIZE>>::uninit();
    // SAFETY: it fits, and `Bytes` may hold anything.
    unsafe {
        bytes.as_mut_ptr().cast::<S>().write(*state);
        Ok(bytes.assume_init())
    }
}

pub fn unpack<S: Copy, const SIZE: usize>(bytes: &Bytes<SIZE>, _: &str) -> Result<S, Failure> {
    const { assert_fits::<S, SIZE>() };
    // SAFETY: see the module.
    Ok(unsafe { *std::ptr::from_ref(bytes).cast() })
}

pub fn change<S, R, const SIZE: usize>(
    bytes: &mut Bytes<SIZE>,
    _: &str,
    change: impl FnOnce(&mut S) -> Result<R, Failure>,
) -> Result<R, Failure> {
    const { assert_fits::<S, SIZE>() };
    // SAFETY: see the module.
    change(unsafe { &mut *std::ptr::from_mut(bytes).cast() })
}
