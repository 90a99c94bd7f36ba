use super::{converted, cursor, pilot, stored};
use crate::error::{Field, Rule};
use crate::math::Vec3;
use crate::missile::Weave;
use crate::pilot::{Pace, Pilot};
use crate::route::Cursor;
use crate::{Angle, Axis, Error, Float, Guidance, Launcher, LostTarget, Missile, MissileStatus};
use core::marker::PhantomData;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
#[serde(
    remote = "Launcher",
    rename = "Launcher",
    deny_unknown_fields,
    bound = ""
)]
struct LauncherFields<T: Float> {
    speed: T,
    turn_rate: Angle<T>,
    hit_radius: T,
    #[serde(default)]
    acceleration: T,
    #[serde(default)]
    max_speed: T,
    #[serde(default)]
    drifts: bool,
    #[serde(default = "default_lifetime")]
    lifetime: T,
    #[serde(default)]
    guidance: Guidance<T>,
    #[serde(default)]
    steering_delay: T,
    lock_cone: Option<Angle<T>>,
    #[serde(default)]
    lost_target: LostTarget,
    weave: Option<Weave<T>>,
    #[serde(default)]
    clearance: T,
    #[serde(default = "default_max_casts")]
    max_casts: u32,
    #[serde(rename = "ignored_axis")]
    ignored: Option<Axis>,
}

fn default_lifetime<T: Float>() -> T {
    Launcher::new(T::ONE, Angle::ZERO, T::ONE).lifetime
}

fn default_max_casts() -> u32 {
    Launcher::new(1.0, Angle::ZERO, 1.0).max_casts
}

stored!(Launcher<> as LauncherFields, |mut launcher| {
    if [launcher.acceleration, launcher.max_speed] == [T::ZERO; 2] {
        launcher.max_speed = launcher.speed;
    }
    launcher.check().map(|()| launcher)
});

#[derive(Serialize, Deserialize)]
#[serde(
    rename = "Missile",
    deny_unknown_fields,
    bound = "Added: Default + Serialize + serde::de::DeserializeOwned"
)]
struct MissileWith<V, T: Float, Added> {
    launcher: Launcher<T>,
    position: Vec3<T>,
    direction: Vec3<T>,
    speed: T,
    #[serde(default)]
    drift: Vec3<T>,
    #[serde(default)]
    age: T,
    #[serde(default)]
    status: MissileStatus,
    #[serde(default)]
    has_lock: bool,
    last_seen: Option<Vec3<T>>,
    #[serde(default)]
    next_waypoint: usize,
    leg: Option<[Vec3<T>; 2]>,
    waypoint: Option<Vec3<T>>,
    lure: Option<Vec3<T>>,
    #[serde(with = "pilot", default)]
    walls: Pilot<T>,
    #[serde(default)]
    pace: Added,
    #[serde(skip)]
    vector: PhantomData<fn() -> V>,
}

type MissileFields<V, T> = MissileWith<V, T, Pace>;

/// It had no pace, and `()` takes no bytes.
struct MissileV2;

impl MissileV2 {
    fn deserialize<'de, V, T: Float, D: serde::Deserializer<'de>>(
        deserializer: D,
    ) -> Result<Missile<V, T>, D::Error> {
        let fields = <MissileWith<V, T, ()> as Deserialize>::deserialize(deserializer)?;
        fields
            .with_pace(|()| Pace::default())
            .map_err(serde::de::Error::custom)
    }
}

impl<V, T: Float> MissileFields<V, T> {
    fn of(missile: &Missile<V, T>) -> Self {
        Self {
            launcher: missile.launcher,
            position: missile.position,
            direction: missile.direction,
            speed: missile.speed,
            drift: missile.drift,
            age: missile.age,
            status: missile.status,
            has_lock: missile.has_lock,
            last_seen: missile.last_seen,
            next_waypoint: missile.route.next,
            leg: missile.route.leg,
            waypoint: missile.waypoint,
            lure: missile.lure,
            walls: missile.pilot,
            pace: missile.pace,
            vector: PhantomData,
        }
    }

    fn build(self) -> Result<Missile<V, T>, Error> {
        Field::Walls.require(self.pace.is_sound(), Rule::Damaged)?;
        self.with_pace(|pace| pace)
    }
}

impl<V, T: Float, Added> MissileWith<V, T, Added> {
    fn with_pace(self, pace: impl FnOnce(Added) -> Pace) -> Result<Missile<V, T>, Error> {
        Ok(Missile {
            launcher: self.launcher,
            position: self.position,
            direction: self.direction,
            speed: self.speed,
            drift: self.drift,
            age: self.age,
            status: self.status,
            has_lock: self.has_lock,
            last_seen: self.last_seen,
            route: cursor::new(self.next_waypoint, self.leg)?,
            waypoint: self.waypoint,
            lure: self.lure,
            pilot: self.walls,
            pace: pace(self.pace),
            vector: PhantomData,
        })
    }
}

#[derive(Deserialize)]
#[serde(
    remote = "Missile",
    rename = "Missile",
    deny_unknown_fields,
    bound = ""
)]
struct MissileV1<V, T: Float> {
    launcher: Launcher<T>,
    position: Vec3<T>,
    direction: Vec3<T>,
    speed: T,
    drift: Vec3<T>,
    age: T,
    status: MissileStatus,
    has_lock: bool,
    last_seen: Option<Vec3<T>>,
    #[serde(rename = "next_waypoint", deserialize_with = "cursor::read_v1")]
    route: Cursor<T>,
    waypoint: Option<Vec3<T>>,
    #[serde(skip)]
    lure: Option<Vec3<T>>,
    #[serde(rename = "walls", deserialize_with = "pilot::read_v1")]
    pilot: Pilot<T>,
    #[serde(skip)]
    pace: Pace,
    #[serde(skip)]
    vector: PhantomData<fn() -> V>,
}

converted!(Missile<V> as MissileFields);
stored!(Missile<V> as MissileFields after [MissileV1, MissileV2], |mut missile| {
    missile.direction = Field::Direction.direction(missile.direction)?;
    missile.resume(missile.speed, missile.age).map(|()| missile)
});
