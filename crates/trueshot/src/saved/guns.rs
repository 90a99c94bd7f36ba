use super::{converted, lists, stored};
use crate::error::{Field, Rule};
use crate::gun::kernels::Kernel;
use crate::gun::solver::Solver;
use crate::gun::solver::{Throttle, Thrust};
use crate::math::Vec3;
use crate::physics::{Curve, Engine, Law};
use crate::{Air, Axis, Error, Float, Gun, Lob, Phase, Physics, Trajectory};
use core::marker::PhantomData;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
#[serde(remote = "Gun", rename = "Gun", deny_unknown_fields, bound = "")]
struct GunFields<V: Copy, T: Float> {
    speed: T,
    #[serde(default)]
    gravity: Vec3<T>,
    #[serde(default)]
    damping: T,
    physics: Option<Physics<T>>,
    #[serde(default)]
    trajectory: Trajectory,
    lifetime: Option<T>,
    range: Option<T>,
    #[serde(default)]
    delay: T,
    #[serde(default)]
    barrel: T,
    #[serde(default)]
    shooter_velocity: Vec3<T>,
    #[serde(default)]
    inherit: T,
    #[serde(rename = "ignored_axis")]
    ignored: Option<Axis>,
    speed_change: Option<Throttle<T>>,
    ring: Option<T>,
    lob: Option<Lob<T>>,
    /// A file that leaves it out tries other arcs, as such files always have.
    #[serde(default, rename = "fixed_arc")]
    is_arc_fixed: bool,
    air: Option<Air<V, T>>,
    thrust: Option<Thrust<T>>,
    #[serde(skip)]
    curve: Option<Curve<T>>,
    #[serde(skip)]
    kernel: Kernel<T>,
    #[serde(skip)]
    vector: PhantomData<fn() -> V>,
}

#[derive(Deserialize)]
#[serde(remote = "Gun", rename = "Gun", bound = "")]
struct GunV1<V, T: Float> {
    speed: T,
    gravity: Vec3<T>,
    damping: T,
    physics: Option<Physics<T>>,
    trajectory: Trajectory,
    lifetime: Option<T>,
    range: Option<T>,
    delay: T,
    barrel: T,
    shooter_velocity: Vec3<T>,
    inherit: T,
    #[serde(rename = "ignored_axis")]
    ignored: Option<Axis>,
    speed_change: Option<Throttle<T>>,
    #[serde(skip)]
    ring: Option<T>,
    #[serde(skip)]
    lob: Option<Lob<T>>,
    #[serde(skip)]
    is_arc_fixed: bool,
    #[serde(skip)]
    air: Option<Air<V, T>>,
    #[serde(skip)]
    thrust: Option<Thrust<T>>,
    #[serde(skip)]
    curve: Option<Curve<T>>,
    #[serde(skip)]
    kernel: Kernel<T>,
    #[serde(skip)]
    vector: PhantomData<fn() -> V>,
}

stored!(Gun<V> as GunFields after [GunV1], |gun| {
    // A bomb has no speed, and only gravity can make use of that.
    let solver = if gun.gravity.is_zero() { Solver::new } else { Solver::in_flight };
    solver(&gun, 3).map(|_| gun.with_new_curve())
});

#[derive(Serialize, Deserialize)]
#[serde(remote = "Air", rename = "Air", deny_unknown_fields, bound = "")]
struct AirFields<V, T: Float> {
    #[serde(default)]
    linear: T,
    #[serde(default)]
    quadratic: T,
    #[serde(default)]
    wind: Vec3<T>,
    #[serde(skip)]
    vector: PhantomData<fn() -> V>,
}

stored!(Air<V> as AirFields, |air| Solver::new(&Gun::new(T::ONE).with_air(air), 3).map(|_| air));

/// A preset is stored by name, so that a later correction to it reaches old files.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Physics", deny_unknown_fields, bound = "")]
struct PhysicsFields<T: Float> {
    engine: Engine,
    dt: T,
    #[serde(with = "lists", default = "lists::empty")]
    phases: [Option<Phase>; 4],
    substeps: Option<u32>,
    max_speed: Option<T>,
    #[serde(default)]
    without_max_speed: bool,
    #[serde(default)]
    without_rounding: bool,
}

impl<T: Float> PhysicsFields<T> {
    fn of(physics: &Physics<T>) -> Self {
        let preset = physics.engine.preset(physics.dt);
        Self {
            engine: physics.engine,
            dt: physics.dt,
            phases: if physics.engine == Engine::Custom {
                physics.phases
            } else {
                lists::empty()
            },
            substeps: Some(physics.substeps).filter(|&substeps| substeps != preset.substeps),
            max_speed: physics
                .max_speed
                .filter(|&cap| Some(cap) != preset.max_speed),
            without_max_speed: physics.max_speed.is_none() && preset.max_speed.is_some(),
            without_rounding: physics.is_exact && !preset.is_exact,
        }
    }

    fn build(self) -> Result<Physics<T>, Error> {
        let preset = self.engine.preset(self.dt);
        let is_custom = self.engine == Engine::Custom;
        Field::PhysicsPhases.require(is_custom || self.phases[0].is_none(), Rule::NotWithPreset)?;
        Ok(Physics {
            phases: if is_custom {
                self.phases
            } else {
                preset.phases
            },
            substeps: self.substeps.unwrap_or(preset.substeps),
            max_speed: self
                .max_speed
                .or(preset.max_speed.filter(|_| !self.without_max_speed)),
            is_exact: self.without_rounding || preset.is_exact,
            ..preset
        })
    }
}

converted!(Physics<> as PhysicsFields);
stored!(Physics<> as PhysicsFields, |physics| Law::new(Some(&physics), 0.0).map(|_| physics));
