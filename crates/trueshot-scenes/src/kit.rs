//! A scene's settings, in a form that can be written out in any language.

use crate::Knob;
use glam::{Vec2, Vec3};

/// What a game needs, to aim as a scene does.
#[derive(Default)]
pub struct Kit {
    pub parts: Vec<Part>,
    /// The knobs that are the game's business, and not settings of trueshot's.
    pub constants: Vec<Knob>,
    /// Why a number differs from the one on its knob.
    pub notes: Vec<String>,
    /// Whether it turns toward its target at the constant for its turn rate.
    pub turns: bool,
    pub route: Vec<Vec2>,
}

pub struct Part {
    pub kind: Kind,
    /// By their names in the C ABI.
    pub settings: Vec<(&'static str, Value)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Gun,
    Gunner,
    Launcher,
    Learner,
    Turret,
    Vehicle,
}

#[derive(Clone, Copy)]
pub enum Value {
    Number(f32),
    Degrees(f32),
    /// One tick, at this many a second.
    Tick(f32),
    Flat(Vec2),
    Solid(Vec3),
    /// A type and one of its choices, as C# writes them.
    Choice(&'static str, &'static str),
    Yes,
}

impl Kit {
    pub(crate) fn of<const N: usize>(constants: [Knob; N]) -> Self {
        Self {
            constants: constants.into(),
            ..Self::default()
        }
    }

    pub(crate) fn turning(self) -> Self {
        Self {
            turns: true,
            ..self
        }
    }

    pub(crate) fn with(mut self, kind: Kind, settings: &[(&'static str, Value)]) -> Self {
        let settings = settings.to_vec();
        self.parts.push(Part { kind, settings });
        self
    }
}

pub(crate) const GODOT: (&str, Value) = ("engine", Value::Choice("PhysicsEngine", "Godot"));
