//! Small values that every part uses.

use crate::status::{Failure, Status};
use std::ffi::c_void;
use std::marker::PhantomData;
use trueshot::{self as ts, Angle};

/// A 2D point or direction.
#[derive(Clone, Copy, Default, PartialEq)]
#[repr(C)]
pub struct Vec2 {
    /// The first coordinate.
    pub x: f32,
    /// The second coordinate.
    pub y: f32,
}

/// A point, a direction or a velocity. A 2D game leaves z at zero.
#[derive(Clone, Copy, Default, PartialEq)]
#[repr(C)]
pub struct Vec3 {
    /// The first coordinate.
    pub x: f32,
    /// The second coordinate.
    pub y: f32,
    /// The third coordinate.
    pub z: f32,
}

macro_rules! vector {
    ($type:ident, $length:literal: $($part:ident),*) => {
        impl From<[f32; $length]> for $type {
            fn from([$($part),*]: [f32; $length]) -> Self {
                Self { $($part),* }
            }
        }

        impl From<$type> for [f32; $length] {
            fn from($type { $($part),* }: $type) -> Self {
                [$($part),*]
            }
        }
    };
}

vector!(Vec2, 2: x, y);
vector!(Vec3, 3: x, y, z);

/// An axis to leave out, so that everything lies in one plane. A 2D game leaves out Z.
#[repr(u32)]
pub enum Axis {
    /// All three count.
    None,
    /// The first coordinate.
    X,
    /// The second coordinate.
    Y,
    /// The third coordinate.
    Z,
}

/// A question for the game's collision world: how far along this ray is the first obstacle?
#[derive(Default)]
#[repr(C)]
pub struct Ray {
    /// Where it starts.
    pub origin: Vec3,
    /// A unit vector.
    pub direction: Vec3,
    /// How far to look.
    pub length: f32,
}

/// These two tell the generator how a setting changes with the unit of time.
pub type Seconds = f32;
pub type PerSecond<Value = f32> = Value;

pub type User = *mut c_void;
pub type RayCast = Option<extern "C" fn(user: User, ray: &Ray) -> f32>;

pub type Pull =
    Option<extern "C" fn(user: User, position: &Vec3, velocity: &Vec3, age: f32, out: &mut Vec3)>;

pub type Mover = Option<extern "C" fn(user: User, time: f32, out: &mut Vec3)>;

/// The library takes a negative distance as no obstacle.
pub(crate) fn caster(cast: RayCast, user: User) -> Option<impl Fn(ts::Ray<Vec3>) -> Option<f32>> {
    let ray = |ts::Ray {
                   origin,
                   direction,
                   length,
                   ..
               }| Ray {
        origin,
        direction,
        length,
    };
    cast.map(|cast| move |asked| Some(cast(user, &ray(asked))))
}

pub(crate) fn puller(pull: Pull, user: User) -> Option<impl Fn(Vec3, Vec3, f32) -> Vec3> {
    pull.map(|pull| {
        move |position, velocity, age| {
            let mut acceleration = Vec3::default();
            pull(user, &position, &velocity, age, &mut acceleration);
            acceleration
        }
    })
}

#[derive(Clone, Copy, Default, PartialEq)]
#[repr(transparent)]
pub struct Radians(pub(crate) f32);

impl From<Radians> for Angle {
    fn from(radians: Radians) -> Self {
        Self::radians(radians.0)
    }
}

impl From<Angle> for Radians {
    fn from(angle: Angle) -> Self {
        Self(angle.to_radians())
    }
}

/// A bool that is four bytes in every language, and valid whatever is in them.
#[derive(Clone, Copy, Default)]
#[repr(transparent)]
pub struct Flag(u32);

impl Flag {
    pub(crate) fn new(is_set: bool) -> Self {
        Self(is_set.into())
    }

    pub(crate) fn is_set(self) -> bool {
        self.0 != 0
    }
}

/// The number of one of an enum's variants, or any other number that a caller gives.
#[repr(transparent)]
pub struct Choice<E>(u32, PhantomData<E>);

impl<E> Copy for Choice<E> {}

impl<E> Clone for Choice<E> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<E> Default for Choice<E> {
    fn default() -> Self {
        Self::new(0)
    }
}

impl<E> Choice<E> {
    pub(crate) const fn new(number: u32) -> Self {
        Self(number, PhantomData)
    }

    pub(crate) fn number(self) -> u32 {
        self.0
    }

    #[cfg(not(trueshot_js))]
    pub(crate) fn number_mut(&mut self) -> &mut u32 {
        &mut self.0
    }

    /// `meanings` are in the order of the variants.
    pub(crate) fn pick<X: Copy>(self, name: &'static str, meanings: &[X]) -> Result<X, Failure> {
        meanings
            .get(self.0 as usize)
            .copied()
            .ok_or(Failure::invalid(name, "is not one of its choices"))
    }
}

impl Choice<Axis> {
    /// Vectors do not show whether a game is 2D, so where that matters there is no default.
    pub(crate) const UNSET: Self = Self::new(u32::MAX);

    #[cfg(not(trueshot_js))]
    pub(crate) const FLAT: Self = Self::new(Axis::Z as u32);

    /// For a setting that only some others need.
    pub(crate) fn axis_if(self, matters: bool) -> Result<Option<ts::Axis>, Failure> {
        match matters || self.0 != Self::UNSET.0 {
            true => self.axis(),
            false => Ok(None),
        }
    }

    pub(crate) fn axis(self) -> Result<Option<ts::Axis>, Failure> {
        let problem = "must be set: to TRUESHOT_AXIS_Z in 2D, or to TRUESHOT_AXIS_NONE in 3D";
        Failure::unless(self.0 != Self::UNSET.0, "ignored_axis", problem)?;
        self.pick(
            "ignored_axis",
            &[
                None,
                Some(ts::Axis::X),
                Some(ts::Axis::Y),
                Some(ts::Axis::Z),
            ],
        )
    }
}

/// No frame is longer than this many seconds, or shorter than this many milliseconds.
const LONGEST_FRAME: f32 = 4.0;

impl Status {
    pub(crate) fn of(error: Option<ts::Error>) -> Choice<Self> {
        Choice::new(error.map_or(Self::Ok, |error| Failure::from(error).status) as u32)
    }
}

/// The `dt` of something that runs on every frame.
#[cfg_attr(not(trueshot_js), inline(always))]
pub(crate) fn frame(dt: f32) -> Result<f32, Failure> {
    let is_too_long = dt > LONGEST_FRAME && dt.is_finite();
    let problem = "must be in seconds, and at most 4: divide milliseconds by 1000";
    Failure::unless(!is_too_long, "dt", problem).map(|()| dt)
}

pub(crate) const NO_LIMIT: f32 = f32::INFINITY;

pub(crate) fn limit(value: f32) -> Option<f32> {
    (value != NO_LIMIT).then_some(value)
}

/// `None` for zero.
pub(crate) fn given<X: Default + PartialEq>(value: X) -> Option<X> {
    (value != X::default()).then_some(value)
}

pub(crate) trait Builder: Sized {
    /// Calls a setter, if there is a value for it.
    fn maybe<X>(self, value: Option<X>, set: impl FnOnce(Self, X) -> Self) -> Self {
        match value {
            Some(value) => set(self, value),
            None => self,
        }
    }
}

impl<B> Builder for B {}
