//! Thousands of watchers or sentries do not fit in the processor's cache, and each would wait for memory
//! several times. So it is asked early for what comes next. That reads nothing, and is harmless at any
//! address.

const CACHE_LINE: usize = 64;

/// Fetches what lies so many bytes on from each thing that it is shown.
#[derive(Clone, Copy)]
pub(crate) struct Prefetch(usize);

impl Prefetch {
    pub const HERE: Self = Self(0);

    /// For an `X`, one that is a little further on in an array of them.
    #[inline(always)]
    pub fn later<X>() -> Self {
        Self(3 * size_of::<X>())
    }

    #[inline(always)]
    pub fn all<X>(self, thing: &X) {
        self.first(size_of::<X>(), thing);
    }

    #[inline(always)]
    pub fn first<X>(self, bytes: usize, thing: &X) {
        let start = core::ptr::from_ref(thing).addr().wrapping_add(self.0);
        for line in 0..(bytes + CACHE_LINE / 2).div_ceil(CACHE_LINE) {
            fetch(start.wrapping_add(line * CACHE_LINE));
        }
    }
}

#[cfg(feature = "std")]
#[inline(always)]
fn fetch(address: usize) {
    let anywhere: &[u8] = &[];
    prefetch_index::prefetch_index(anywhere, address.wrapping_sub(anywhere.as_ptr().addr()));
}

#[cfg(not(feature = "std"))]
fn fetch(_: usize) {}
