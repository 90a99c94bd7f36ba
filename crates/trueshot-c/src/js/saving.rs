//! Converts state between the live form and the packed one that users keep.

use crate::learner::Learner;
use crate::pointers::{In, Out};
use crate::state::{self, Bytes, packed};
use crate::status::{Status, guarded};
use crate::values::Vec3;
use trueshot as ts;

macro_rules! saved {
    ($($type:ty, $size:literal: $save:ident, $load:ident;)*) => {$(
        #[unsafe(no_mangle)]
        extern "C" fn $save(live: In<Bytes<$size>>, bytes: Out<packed::Bytes<$size>>) -> Status {
            guarded(|| {
                let value: $type = state::unpack(live.get("state")?, "state")?;
                bytes.set("state", packed::pack(&value)?)
            })
        }

        #[unsafe(no_mangle)]
        extern "C" fn $load(bytes: In<packed::Bytes<$size>>, live: Out<Bytes<$size>>) -> Status {
            guarded(|| {
                let value: $type = packed::unpack(bytes.get("state")?, "state")?;
                live.set("state", state::pack(&value)?)
            })
        }
    )*};
}

saved! {
    ts::Crosshair<Vec3>, 256: trueshot_js_save_crosshair, trueshot_js_load_crosshair;
    ts::Gunner<Vec3>, 512: trueshot_js_save_gunner, trueshot_js_load_gunner;
    ts::Marksman, 64: trueshot_js_save_marksman, trueshot_js_load_marksman;
    ts::Missile<Vec3>, 512: trueshot_js_save_missile, trueshot_js_load_missile;
    ts::Tracker<Vec3>, 512: trueshot_js_save_tracker, trueshot_js_load_tracker;
    ts::Turret<Vec3>, 512: trueshot_js_save_turret, trueshot_js_load_turret;
    ts::Vehicle<Vec3>, 512: trueshot_js_save_vehicle, trueshot_js_load_vehicle;
}

/// A learner has only one form.
#[unsafe(no_mangle)]
extern "C" fn trueshot_js_load_learner(from: In<Learner>, to: Out<Learner>) -> Status {
    guarded(|| {
        from.get("state")?.check()?;
        to.set("state", from.value("state")?)
    })
}
