pub mod air;
pub mod bodies;
pub mod case;
pub mod engine;
pub mod opponents;
pub mod players;
pub mod range;
pub mod tiles;
pub mod trip;

use glam::{DVec3, dvec3};
use trueshot::Error;

pub struct Dice(fastrand::Rng);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(fastrand::Rng::with_seed(seed))
    }

    /// Always a number that an f32 holds exactly, so that both precisions get the same problem.
    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        f64::from((low + (high - low) * self.0.f64()) as f32)
    }

    pub fn spread(&mut self, low: f64, high: f64) -> f64 {
        f64::from(self.between(low.ln(), high.ln()).exp() as f32)
    }

    pub fn chance(&mut self, probability: f64) -> bool {
        self.0.f64() < probability
    }

    /// `value` with this probability, and otherwise zero.
    pub fn maybe<T: Default>(&mut self, probability: f64, value: impl FnOnce(&mut Self) -> T) -> T {
        if self.chance(probability) {
            value(self)
        } else {
            T::default()
        }
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.0.usize(..choices.len())]
    }

    /// A vector in any direction, with a length in the given range.
    pub fn vector(&mut self, is_3d: bool, shortest: f64, longest: f64) -> DVec3 {
        let z = if is_3d { self.between(-1.0, 1.0) } else { 0.0 };
        let (sin, cos) = self.between(0.0, std::f64::consts::TAU).sin_cos();
        let level = (1.0 - z * z).sqrt();
        (dvec3(cos * level, sin * level, z) * self.between(shortest, longest))
            .as_vec3()
            .as_dvec3()
    }
}

#[track_caller]
pub fn assert_near(got: impl Into<f64>, wanted: f64, tolerance: f64) {
    let got = got.into();
    assert!(
        (got - wanted).abs() <= tolerance,
        "{got} is not within {tolerance} of {wanted}"
    );
}

#[track_caller]
pub fn assert_names<T: std::fmt::Debug>(result: Result<T, impl Into<Error>>, field: &str) {
    match result.map_err(Into::into) {
        Err(Error::Invalid(input)) => assert_eq!(input.field(), field),
        other => panic!("expected an error that names {field}, got {other:?}"),
    }
}

/// Accurate for small angles too.
pub fn angle_between(a: DVec3, b: DVec3) -> f64 {
    a.cross(b).length().atan2(a.dot(b))
}
