//! Preparing a gun takes longer than aiming it, and most games aim one many times in a row.

use crate::gun::{Gun, PreparedGun};
use crate::pointers::{In, Out};
use crate::status::{Status, guarded};
use crate::values::Vec3;
use std::cell::RefCell;
use trueshot as ts;

type Bits = [u32; size_of::<Gun>() / 4];

thread_local! {
    static LAST: RefCell<(Bits, ts::Gun<Vec3>)> = RefCell::new(([0; _], ts::Gun::new(0.0)));
}

#[unsafe(no_mangle)]
extern "C" fn trueshot_js_prepare(settings: In<Gun>, gun: Out<PreparedGun>) -> Status {
    guarded(|| {
        let settings = settings.options("gun")?;
        // SAFETY: they are plain numbers, with no padding.
        let bits: &Bits = unsafe { &*std::ptr::from_ref(settings).cast() };
        LAST.with_borrow_mut(|(last, built)| {
            if last.iter().zip(bits).any(|(a, b)| a != b) {
                (*built, *last) = (settings.build()?, *bits);
            }
            gun.start(*built)
        })
    })
}
