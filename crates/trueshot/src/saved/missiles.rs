use super::mind::Mind;
use super::{converted, cursor, pilot, stored};
use crate::error::Field;
use crate::math::Vec3;
use crate::missile::Weave;
use crate::missile::open_space::Mark;
use crate::pilot::Pilot;
use crate::route::Cursor;
use crate::{Angle, Axis, Error, Float, Guidance, Launcher, LostTarget, Missile, MissileStatus};
use core::marker::PhantomData;
use serde::{Deserialize, Deserializer, Serialize};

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
    /// Only version 2 fills in this and `later_waypoint`.
    last_seen: Option<Vec3<T>>,
    #[serde(default)]
    next_waypoint: usize,
    leg: Option<[Vec3<T>; 2]>,
    waypoint: Option<Vec3<T>>,
    #[serde(rename = "lure")]
    later_waypoint: Option<Vec3<T>>,
    #[serde(with = "pilot", default)]
    walls: Pilot<T>,
    #[serde(default)]
    mind: Added,
    #[serde(skip)]
    vector: PhantomData<fn() -> V>,
}

type MissileFields<V, T> = MissileWith<V, T, Mind<T>>;

/// It had no mind, and `()` takes no bytes.
struct MissileV2;

impl MissileV2 {
    fn deserialize<'de, V, T: Float, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<Missile<V, T>, D::Error> {
        let fields = <MissileWith<V, T, ()> as Deserialize>::deserialize(deserializer)?;
        fields
            .with_mind(&Mind::default())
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
            last_seen: None,
            next_waypoint: missile.route.next,
            leg: missile.route.leg,
            waypoint: missile.waypoint,
            later_waypoint: None,
            walls: missile.navigator.pilot,
            mind: Mind::of(missile),
            vector: PhantomData,
        }
    }

    fn build(self) -> Result<Missile<V, T>, Error> {
        self.with_mind(&self.mind)
    }
}

impl<V, T: Float, Added> MissileWith<V, T, Added> {
    fn with_mind(&self, mind: &Mind<T>) -> Result<Missile<V, T>, Error> {
        let mut memory = mind.memory;
        memory.expected = memory.expected.or(self.last_seen.map(|position| Mark {
            position,
            velocity: Vec3::ZERO,
        }));
        Ok(Missile {
            launcher: self.launcher,
            position: self.position,
            direction: self.direction,
            speed: self.speed,
            drift: self.drift,
            age: self.age,
            status: self.status,
            has_lock: self.has_lock,
            memory,
            shooter: mind.shooter,
            room: mind.room,
            route: cursor::new(self.next_waypoint, self.leg)?,
            waypoint: self.waypoint,
            navigator: mind.navigator(self.walls)?,
            vector: PhantomData,
        })
    }
}

#[derive(Deserialize)]
#[serde(rename = "Missile", deny_unknown_fields, bound = "")]
struct MissileV1<T: Float> {
    launcher: Launcher<T>,
    position: Vec3<T>,
    direction: Vec3<T>,
    speed: T,
    drift: Vec3<T>,
    age: T,
    status: MissileStatus,
    has_lock: bool,
    last_seen: Option<Vec3<T>>,
    #[serde(deserialize_with = "cursor::read_v1")]
    next_waypoint: Cursor<T>,
    waypoint: Option<Vec3<T>>,
    #[serde(deserialize_with = "pilot::read_v1")]
    walls: Pilot<T>,
}

impl<T: Float> MissileV1<T> {
    fn deserialize<'de, V, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<Missile<V, T>, D::Error> {
        let it = <Self as Deserialize>::deserialize(deserializer)?;
        let fields = MissileWith {
            launcher: it.launcher,
            position: it.position,
            direction: it.direction,
            speed: it.speed,
            drift: it.drift,
            age: it.age,
            status: it.status,
            has_lock: it.has_lock,
            last_seen: it.last_seen,
            next_waypoint: it.next_waypoint.next,
            leg: None,
            waypoint: it.waypoint,
            later_waypoint: None,
            walls: it.walls,
            mind: (),
            vector: PhantomData,
        };
        fields
            .with_mind(&Mind::default())
            .map_err(serde::de::Error::custom)
    }
}

converted!(Missile<V> as MissileFields);
stored!(Missile<V> as MissileFields after [MissileV1, MissileV2], |mut missile| {
    missile.direction = Field::Direction.direction(missile.direction)?;
    missile.resume(missile.speed, missile.age).map(|()| missile)
});
