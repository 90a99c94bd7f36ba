//! Small, seeded, headless game worlds. Each can be played with the usual recipe or with trueshot.
//!
//! Both get the same guns, limits and targets. Hits come from the worlds' own collision tests.

mod collide;
mod record;
mod scenes;

pub use collide::Wall;
pub use record::{Ink, Record, Stroke};
pub use scenes::SCENES;

use glam::Vec2;
use trueshot::Error;

/// Who does the aiming.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Recipe {
    Naive,
    Trueshot,
}

pub struct Scene {
    pub name: &'static str,
    pub about: &'static str,
    /// How each recipe aims, in a few words.
    pub naive: &'static str,
    pub trueshot: &'static str,
    /// The lower left and upper right of what is worth drawing.
    pub view: [Vec2; 2],
    /// Less than 1 for a crowded scene.
    pub dot_size: f32,
    build: fn(Recipe) -> Box<dyn World>,
}

trait World {
    /// Plays one tick, and returns whether there is more to play.
    fn step(&mut self, time: f32, dt: f32, record: &mut Record) -> Result<bool, Error>;

    /// Adds what does not move.
    fn draw(&self, record: &mut Record);
}

impl Scene {
    /// Plays the whole scene at `hz` ticks a second.
    pub fn play(&self, recipe: Recipe, hz: f32) -> Result<Record, Error> {
        let (mut world, mut record, mut tick) = ((self.build)(recipe), Record::default(), 0.0);
        while world.step(tick / hz, 1.0 / hz, &mut record)? {
            tick += 1.0;
        }
        world.draw(&mut record);
        Ok(record)
    }
}
