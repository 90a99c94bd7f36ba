//! The largest state of each type must fit its bytes. Floats are all one size, so that is the one
//! with every option given, every list full, and the greatest whole numbers.

use crate::values::Vec3;
use crate::{assist, helm, learner, missile, senses, turret, vehicle};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use trueshot as ts;

const POINT: [f32; 3] = [0.0, 0.6, 0.8];
const LAST_WAYPOINT: usize = usize::MAX / 2;

fn assert_fits<State: Serialize + DeserializeOwned, Bytes>(largest: Value) {
    let state: State = serde_json::from_value(largest).unwrap();
    let text = serde_json::to_string(&state).unwrap();
    // Only an earlier release fills these in.
    let text = text
        .replace(r#""last_seen":null"#, "")
        .replace(r#""lure":null"#, "")
        // Each of these cannot be combined with one that is as large.
        .replace(r#""grip":null"#, "")
        .replace(r#""ignored_axis":null,"upright""#, "");
    assert!(
        !text.contains("null") && !text.contains("[]"),
        "it could hold more: {text}"
    );
    assert!(
        postcard::to_slice(&state, &mut vec![0; size_of::<Bytes>()]).is_ok(),
        "{text}"
    );
}

fn angle() -> Value {
    json!({ "degrees": 10 })
}

fn pilot() -> Value {
    let plan = json!({
        "points": vec![POINT; 8], "orbits": true, "rail": 1, "squeezes": 1, "checked_to": 1,
        "blocked_at": 1, "crowding": 1,
    });
    json!({ "plan": plan, "blocked_at": 1, "draft": plan, "rolls": u32::MAX })
}

#[test]
fn the_largest_missile_fits() {
    let launcher = json!({
        "speed": 1, "turn_rate": angle(), "hit_radius": 1, "guidance": { "lead": 1 },
        "lock_cone": angle(), "weave": { "amplitude": angle(), "period": 1, "seed": u32::MAX },
        "max_casts": u32::MAX, "ignored_axis": "x",
    });
    let mark = json!({ "position": POINT, "velocity": POINT });
    let memory = json!({
        "expected": mark, "usual": POINT, "usual_squared": 1, "swerves": 1, "curves": 1,
        "has_reversed": true, "advice": [POINT, 1],
    });
    let movers = json!({
        "known": vec![json!({ "velocity": POINT, "since": 1, "is_told": true }); 3],
        "probes": vec![json!({ "from": POINT, "wall": POINT, "since": 1 }); 3],
        "alert_for": 1, "rolls": u32::MAX,
    });
    let mind = json!({
        "memory": memory, "shooter": { "mark": mark, "radius": 1 }, "room": 1, "movers": movers,
        "pace": { "calm": 1, "coast": 1, "toward": POINT, "goal": POINT },
        "trail": vec![POINT; 24], "lent": 1, "lost_for": u32::MAX, "attempts": u32::MAX,
        "scout": { "middle": POINT, "spacing": 1, "normal": "z", "margin": 2, "rows": vec![i64::MAX; 252] },
    });
    assert_fits::<ts::Missile<Vec3>, missile::Missile>(json!({
        "launcher": launcher, "position": POINT, "direction": POINT, "speed": 1,
        "next_waypoint": LAST_WAYPOINT, "leg": [POINT, POINT], "waypoint": POINT,
        "walls": pilot(), "mind": mind,
    }));
}

#[test]
fn the_largest_vehicle_fits() {
    let mut car = ts::Vehicle::new(POINT, POINT, 1.0, 1.0).with_ignored_axis(ts::Axis::X);
    car.drive(
        ts::BodyMotion::new(POINT, POINT, POINT),
        ts::Trip::following(POINT, POINT),
        0.1,
    )
    .unwrap();
    let mut driving = json!(car)["driving"].clone();
    let from =
        json!({ "point": POINT, "nose": [1, 0, 0], "left": [0, 1, 0], "radius": 1, "axle": 1 });
    driving["manoeuvre"] = json!({ "from": from, "moves": vec![json!({ "steer": 1, "length": 1 }); 7], "purpose": { "parking": POINT } });
    driving["far_bends"] = json!({ "from": POINT, "stop_in": 1 });
    driving["body"]["escape"] = json!([POINT, 1]);
    driving["body"]["model"]["car"]["tyres"]["slides_at"] = json!(1);
    assert_fits::<ts::Vehicle<Vec3>, vehicle::Vehicle>(json!({
        "max_speed": 1, "turn_radius": 1, "acceleration": 1, "corner_speed": 1, "waypoint_radius": 1,
        "reverse_speed": 1, "chassis": "ship", "turn_acceleration": angle(), "driving": driving,
        "ignored_axis": "x", "position": POINT, "direction": POINT, "next_waypoint": LAST_WAYPOINT,
        "leg": [POINT, POINT], "detour": { "reach": 1, "waited": 1 }, "walls": pilot(),
    }));
}

#[test]
fn the_largest_helm_fits() {
    let last = json!({ "nose": POINT, "goal": POINT, "goal_spin": POINT });
    assert_fits::<ts::Helm, helm::Helm>(
        json!({ "acceleration": angle(), "max_rate": angle(), "upright": POINT, "last": last }),
    );
}

#[test]
fn the_largest_turret_fits() {
    let limits = json!({ "center": angle(), "half_width": angle() });
    let joint = json!({ "max_rate": angle(), "acceleration": angle(), "limits": limits });
    let axes = json!({ "forward": POINT, "up": [1, 0, 0] });
    assert_fits::<ts::Turret<Vec3>, turret::Turret>(json!({
        "axes": axes, "yaw": joint, "pitch": joint, "base": { "position": POINT, "orientation": axes },
        "blind_spots": vec![json!({ "yaw": limits, "pitch": limits }); 8],
    }));
}

#[test]
fn the_largest_tracker_fits() {
    let mut tracker = ts::Tracker::new(1.0, 1.0);
    for _ in 0..100 {
        tracker.observe(Vec3::from(POINT), 0.5).unwrap();
    }
    assert_fits::<ts::Tracker<Vec3>, senses::Tracker>(json!(tracker));
}

#[test]
fn the_largest_crosshair_and_marksman_fit() {
    assert_fits::<ts::Crosshair<Vec3>, assist::Crosshair>(json!({ "nearest": [u64::MAX, POINT] }));
    assert_fits::<ts::Marksman, learner::Marksman>(json!({ "hit_share": 1 }));
}

#[test]
fn the_largest_gunner_fits() {
    let mut gunner = ts::Gunner::new()
        .with_reaction(1.0)
        .with_ignored_axis(ts::Axis::X);
    for _ in 0..100 {
        gunner
            .perceive(
                Some(ts::Target::at(Vec3::from(POINT)).with_damping(1.0)),
                0.1,
            )
            .unwrap();
    }
    assert_fits::<ts::Gunner<Vec3>, senses::Gunner>(json!(gunner));
}
