//! Whatever the script says, in any order, a call is refused or gives a finite answer.
#![no_main]

use std::ffi::{CStr, CString};
use trueshot_fuzz::gamemaker::calls::*;

const NAMES: &str = "gravity friction high_arc fixed_arc lifetime range ring delay barrel shooter_hspeed inherit
    lob_steps lob_height linear_drag quadratic_drag wind_hspeed thrust thrust_steps hit_radius shot_radius splash
    reload burst spread damage drawn_lob cone memory is_beam launcher launcher.turn_rate lead reaction hit_share
    angle arc_center arc_width turn_acceleration ready_in acceleration max_speed weave weave_period clearance loops
    hp score target_hspeed";
const ANSWERS: [&CStr; 8] = [
    c"x",
    c"y",
    c"hspeed",
    c"direction",
    c"angle",
    c"steps",
    c"hit_x",
    c"chance",
];
const EXTREMES: [f64; 8] = [
    f64::NAN,
    f64::INFINITY,
    -1e300,
    3e38,
    1e15,
    1e-40,
    1e-9,
    0.01,
];

/// Most are small, so that calls get past their checks.
fn number(byte: u8) -> f64 {
    EXTREMES
        .get(usize::from(!byte))
        .copied()
        .unwrap_or(f64::from(byte) - 32.0)
}

fn call(kind: u8, bytes: [u8; 10]) -> f64 {
    let [a, b, c, d, e, f, g, h, i, j] = bytes.map(number);
    let [flag, id] = [bytes[0] % 2, 1 + bytes[0] / 64].map(f64::from);
    let name = NAMES.split_whitespace().cycle().nth(bytes[0].into());
    let name = CString::new(name.unwrap_or_default()).unwrap_or_default();
    match kind % 26 {
        0 => trueshot_gm_tick(60.0),
        1 => trueshot_gm_begin(id, flag),
        2 => trueshot_gm_set(name.as_c_str().into(), b),
        3 => trueshot_gm_use(flag, b, id, c),
        4 => trueshot_gm_see(id, b, c, d, e, f, g, h, i, j),
        5 => trueshot_gm_use_struct(flag, b, c, d, e),
        6 => trueshot_gm_follow(id, b / 99.0, c, d, e, f),
        7 => trueshot_gm_check_path(id, b),
        8 => trueshot_gm_path_point(id, b, c, d, e),
        9 => trueshot_gm_use_walls(flag, id, b),
        10 => trueshot_gm_box(id, b, c, d, e),
        11 => trueshot_gm_use_tiles(id, flag, b, c, d, e, f, g),
        12 => trueshot_gm_tile(flag),
        13 => trueshot_gm_point(a, b),
        14 => trueshot_gm_score(id, b),
        15 => trueshot_gm_aim(a, b, c),
        16 => trueshot_gm_bomb(a, b, c, d),
        17 => trueshot_gm_air(a, b, c, d),
        18 => trueshot_gm_home(a, b, c, d, e),
        19 => trueshot_gm_drive(a, b, c, d, e),
        20 => trueshot_gm_turret(a, b, c, d, e),
        21 => trueshot_gm_threat().min(trueshot_gm_station(id)),
        22 => trueshot_gm_share(),
        23 => trueshot_gm_learn(flag, id, b),
        24 => trueshot_gm_save(id).min(trueshot_gm_fired(b)),
        _ => trueshot_gm_facing(a, b, c, d, e).min(trueshot_gm_turn(a, b, c)),
    }
}

fn play(bytes: &[u8]) {
    trueshot_gm_tick(60.0);
    for &[kind, ref arguments @ ..] in bytes.as_chunks::<11>().0 {
        assert!(call(kind, *arguments).is_finite());
        assert!(
            ANSWERS
                .iter()
                .all(|&name| trueshot_gm_get(name.into()).is_finite())
        );
    }
}

// A thread has a game of its own. The fuzzer stops at any panic, even one that is caught.
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| std::thread::scope(|scope| drop(
    scope.spawn(|| play(bytes))
)));
