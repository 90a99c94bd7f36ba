use crate::{Layout, Scene, Wall};
use glam::Vec2;
use std::ops::{Index, IndexMut};
use trueshot::Angle;

/// A setting that a designer can change.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Knob {
    pub name: &'static str,
    pub unit: &'static str,
    pub range: [f32; 2],
    pub usual: f32,
    /// The naive recipe has nothing like it.
    pub is_trueshot_only: bool,
}

impl Knob {
    pub const fn new(name: &'static str, usual: f32, unit: &'static str, range: [f32; 2]) -> Self {
        Self {
            name,
            unit,
            range,
            usual,
            is_trueshot_only: false,
        }
    }

    pub(crate) const fn trueshot_only(self) -> Self {
        Self {
            is_trueshot_only: true,
            ..self
        }
    }

    /// The decimal places of a slider's step, which give it from 100 to 1,000 of them.
    pub fn decimals(&self) -> usize {
        let span = self.range[1] - self.range[0];
        let wider = [100.0, 10.0, 1.0, 0.1]
            .iter()
            .filter(|&&width| span < width);
        if self.is_count() { 0 } else { wider.count() }
    }

    pub fn is_count(&self) -> bool {
        self.unit.is_empty() && self.range[0] >= 1.0
    }
}

/// All that both recipes are given. Index it by a [`Knob`] for that knob's value.
#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub hz: f32,
    pub walls: Vec<Wall>,
    pub waypoints: Vec<Vec2>,
    knobs: &'static [Knob],
    values: Vec<f32>,
}

impl Scene {
    /// The scene as it was designed, at `hz` ticks a second.
    pub fn setup(&self, hz: f32) -> Setup {
        let (outlines, waypoints) = match self.layout {
            Layout::Walls(outlines) => (outlines, &[][..]),
            Layout::Waypoints(waypoints) => (&[][..], waypoints),
            Layout::Fixed | Layout::Sea => Default::default(),
        };
        let ends = outlines.iter().flat_map(|outline| outline.windows(2));
        Setup {
            hz,
            walls: ends
                .map(|ends| Wall {
                    from: ends[0].into(),
                    to: ends[1].into(),
                })
                .collect(),
            waypoints: waypoints.to_vec(),
            knobs: self.knobs,
            values: self.knobs.iter().map(|knob| knob.usual).collect(),
        }
    }

    /// With its crowds as thin as they go, for tests and slow machines.
    pub fn small_setup(&self, hz: f32) -> Setup {
        let mut setup = self.setup(hz);
        for knob in self.knobs.iter().filter(|knob| knob.is_count()) {
            setup[*knob] = knob.range[0];
        }
        setup
    }
}

impl Setup {
    pub fn dt(&self) -> f32 {
        1.0 / self.hz
    }

    pub(crate) fn degrees(&self, knob: Knob) -> Angle {
        Angle::degrees(self[knob])
    }

    fn place(&self, knob: Knob) -> usize {
        self.knobs
            .iter()
            .position(|mine| mine.name == knob.name)
            .expect("a scene lists each knob that it uses")
    }
}

impl Index<Knob> for Setup {
    type Output = f32;
    fn index(&self, knob: Knob) -> &f32 {
        &self.values[self.place(knob)]
    }
}

impl IndexMut<Knob> for Setup {
    fn index_mut(&mut self, knob: Knob) -> &mut f32 {
        let place = self.place(knob);
        &mut self.values[place]
    }
}
