//! Reads the properties of a script's object.

use super::spatial::Spatial;
use super::vectors::{Space, V, read};
use godot::prelude::*;
use trueshot::Angle;

pub struct Settings<'a>(pub &'a Object);

impl Settings<'_> {
    /// `None` for null, or for a freed object.
    pub fn get<Value: FromGodot>(&self, name: &str) -> Option<Value> {
        self.0.get(name).try_to().ok()
    }

    pub fn number(&self, name: &str) -> f32 {
        self.0.get(name).try_to_relaxed().unwrap_or(f32::NAN)
    }

    pub fn angle(&self, name: &str) -> Angle {
        Angle::radians(self.number(name))
    }

    pub fn index(&self, name: &str) -> i64 {
        self.get(name).unwrap_or(0)
    }

    pub fn flag(&self, name: &str) -> bool {
        self.0.get(name).booleanize()
    }

    pub fn vector(&self, name: &str) -> V {
        read(&self.0.get(name))
    }

    pub fn node(&self, name: &str) -> Option<Spatial> {
        Spatial::of(self.get(name)?)
    }

    pub fn group(&self, name: &str) -> StringName {
        self.get(name).unwrap_or_default()
    }

    pub fn callable(&self, name: &str) -> Option<Callable> {
        self.get(name).filter(Callable::is_valid)
    }

    pub fn space_of(&self, name: &str) -> Space {
        Space::of(&self.0.get(name))
    }

    /// Applies a number for which zero means none.
    pub fn option<X>(&self, thing: X, name: &str, with: impl FnOnce(X, f32) -> X) -> X {
        match self.number(name) {
            0.0 => thing,
            value => with(thing, value),
        }
    }
}
