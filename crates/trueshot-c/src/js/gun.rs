//! Building a gun takes longer than aiming it, so it is done as seldom as can be.

use crate::gun::Gun;
use crate::pointers::In;
use crate::status::{Failure, Status, guarded};
use crate::values::Vec3;
use std::cell::RefCell;
use std::mem::MaybeUninit;
use std::ops::Deref;
use trueshot as ts;

/// JavaScript gives every gun this much room. Once it is built, its settings have this size.
#[repr(C, align(8))]
struct Prepared {
    settings: Gun,
    built: MaybeUninit<ts::Gun<Vec3>>,
}

type Bits = [u64; size_of::<Gun>() / 8];
const _: () = assert!(size_of::<Bits>() == size_of::<Gun>());

thread_local! {
    /// Most games aim one gun many times in a row.
    static LAST: RefCell<(Bits, ts::Gun<Vec3>)> = RefCell::new(([0; _], ts::Gun::new(0.0)));
}

impl In<Gun> {
    pub(crate) fn build(&self) -> Result<impl Deref<Target = ts::Gun<Vec3>> + use<>, Failure> {
        // SAFETY: see `Prepared`. The room is this call's own.
        let gun: &'static mut Prepared = unsafe { self.room() }.get("gun")?;
        if gun.settings.size as usize != size_of::<Prepared>() {
            // SAFETY: they are plain numbers, with no padding.
            let bits: &Bits = unsafe { &*(&raw const gun.settings).cast() };
            LAST.with_borrow_mut(|(last, built)| {
                if last.iter().zip(bits).any(|(a, b)| a != b) {
                    *built = gun.settings.build()?;
                    *last = *bits;
                }
                gun.built.write(*built);
                Ok::<_, Failure>(())
            })?;
            gun.settings.size = size_of::<Prepared>() as u32;
        }
        // SAFETY: only the lines above give it that size.
        Ok(unsafe { gun.built.assume_init_ref() })
    }
}

#[unsafe(no_mangle)]
extern "C" fn trueshot_js_prepared_size() -> usize {
    size_of::<Prepared>()
}

#[unsafe(no_mangle)]
extern "C" fn trueshot_js_prepare(gun: In<Gun>) -> Status {
    guarded(|| gun.build().map(drop))
}
