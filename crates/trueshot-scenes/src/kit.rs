//! What a program needs, to aim as a scene does.

use crate::Knob;
use glam::Vec2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Job {
    Tower,
    Missile,
    Car,
    Face,
}

/// One shooter or car, and one target.
pub struct Kit {
    pub job: Job,
    /// In metres, seconds and degrees, by the names that the playground's templates use.
    pub settings: Vec<(&'static str, f32)>,
    /// The knobs that mean nothing to one shooter.
    pub left_out: Vec<Knob>,
    pub start: Vec2,
    /// It starts along +y, and not +x.
    pub faces_up: bool,
    /// The target goes round an ellipse with this centre and these radii.
    pub centre: Vec2,
    pub swing: Vec2,
}

impl Kit {
    pub(crate) fn new(job: Job, start: Vec2) -> Self {
        Self {
            job,
            settings: Vec::new(),
            left_out: Vec::new(),
            start,
            faces_up: false,
            centre: start,
            swing: Vec2::ZERO,
        }
    }

    pub fn get(&self, name: &str) -> Option<f32> {
        self.settings.iter().find(|it| it.0 == name).map(|it| it.1)
    }

    pub(crate) fn with(mut self, name: &'static str, value: f32) -> Self {
        self.settings.push((name, value));
        self
    }

    /// The bindings refuse a setting that would have no effect.
    pub(crate) fn with_if(self, matters: bool, name: &'static str, value: f32) -> Self {
        if matters {
            self.with(name, value)
        } else {
            self
        }
    }

    pub(crate) fn with_any(self, name: &'static str, value: f32) -> Self {
        self.with_if(value > 0.0, name, value)
    }

    pub(crate) fn with_target(self, centre: Vec2, swing: Vec2, radius: f32) -> Self {
        Self {
            centre,
            swing,
            ..self
        }
        .with("target_radius", radius)
    }

    pub(crate) fn without(mut self, knob: Knob) -> Self {
        self.left_out.push(knob);
        self
    }
}
