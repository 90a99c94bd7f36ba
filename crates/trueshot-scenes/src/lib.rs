//! Small, seeded, headless game worlds. Each can be played with the usual recipe or with trueshot.
//!
//! Both get the same guns, limits and targets. Hits come from the worlds' own collision tests. A
//! scene's targets follow a script, and then it ends, or else a player is the target, and it goes
//! on for ever.

mod collide;
mod kit;
mod record;
mod scenes;
mod setup;
mod shape;

pub use collide::Wall;
pub use kit::{Job, Kit};
pub use record::{Ink, Record, Stroke};
pub use scenes::{Mover, SCENES};
pub use setup::{Knob, Setup};
pub use shape::{Crowd, Overlay, Shape};

use glam::{Vec2, Vec3};
use trueshot::Error;

/// Who does the aiming.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Recipe {
    Naive,
    Trueshot,
}

pub struct Scene {
    pub name: &'static str,
    /// A knob's name in braces stands for its value.
    about: &'static str,
    /// What a player should try.
    pub hint: &'static str,
    /// How each recipe aims, in a few words.
    pub naive: &'static str,
    pub trueshot: &'static str,
    /// The lower left and upper right of what is worth drawing.
    pub view: [Vec2; 2],
    /// Less than 1 for a crowded scene.
    pub dot_size: f32,
    pub player: Role,
    pub layout: Layout,
    pub knobs: &'static [Knob],
    pub overlays: &'static [Overlay],
    /// What the playground prints a program from.
    pub kit: fn(&Setup) -> Kit,
    build: fn(Recipe, &Setup) -> Box<dyn World>,
}

/// The part of the target, when a player takes it.
pub struct Role {
    pub start: Vec2,
    pub speed: f32,
    /// The lower left and upper right of where the player may go.
    pub area: [Vec2; 2],
}

/// What a scene has that can be rearranged.
#[derive(Clone, Copy)]
pub enum Layout {
    Fixed,
    /// It is 3D, with y up. The player's (x, y) is (x, -z) at sea level.
    Sea,
    /// Each outline is a chain of walls.
    Walls(&'static [&'static [Vec2]]),
    /// The player takes the place of the first.
    Waypoints(&'static [Vec2]),
}

/// What a world is told for one tick.
#[derive(Clone, Copy)]
struct Tick<'a> {
    time: f32,
    dt: f32,
    setup: &'a Setup,
    /// Where the player is, and how they move through this tick.
    player: Option<Mover>,
}

impl Tick<'_> {
    /// As things will stand at the end of this tick.
    fn next(self) -> Self {
        let player = self.player.map(|player| Mover {
            position: player.at(self.dt),
            ..player
        });
        Self {
            time: self.time + self.dt,
            player,
            ..self
        }
    }
}

trait World {
    /// A scene that shows the cost of its aiming does that here, before the step, and returns true.
    fn timed_aim(&mut self, _: Tick<'_>) -> Result<bool, Error> {
        Ok(false)
    }

    /// Plays one tick, and returns whether there is more to play.
    fn step(&mut self, tick: Tick<'_>, record: &mut Record) -> Result<bool, Error>;

    /// Adds what does not move, for a picture of the whole play.
    fn draw(&self, setup: &Setup, record: &mut Record);

    /// Everything as it stands before `tick`, for a live view.
    fn show<'a>(&'a self, tick: Tick<'_>, shapes: &mut Vec<Shape<'a>>);
}

/// A scene in progress.
pub struct Play {
    world: Box<dyn World>,
    ticks: u32,
    pub record: Record,
    /// Tells the time in seconds. Set it to have the aiming timed.
    pub clock: fn() -> f64,
    /// The seconds that the last tick's aiming took, in a scene that shows that.
    pub aiming_time: Option<f64>,
}

impl Scene {
    pub fn named(name: &str) -> Option<&'static Self> {
        SCENES
            .iter()
            .find(|scene| scene.name.eq_ignore_ascii_case(name))
    }

    /// What happens in it, with its usual settings.
    pub fn about(&self) -> String {
        self.describe(&self.setup(60.0))
    }

    pub fn describe(&self, setup: &Setup) -> String {
        let with_commas = |value: f32| match (value as u32 / 1000, value as u32 % 1000) {
            (0, _) => value.to_string(),
            (thousands, rest) => format!("{thousands},{rest:03}"),
        };
        self.knobs
            .iter()
            .fold(self.about.into(), |text: String, &knob| {
                text.replace(&format!("{{{}}}", knob.name), &with_commas(setup[knob]))
            })
    }

    /// Where a player's position is in the world.
    pub fn place(&self, position: Vec2) -> Vec3 {
        match self.layout {
            Layout::Sea => Vec3::new(position.x, 0.0, -position.y),
            _ => position.extend(0.0),
        }
    }

    /// Start again after a change to the knobs or the tick rate. Walls and waypoints may change at
    /// any time.
    pub fn start(&self, recipe: Recipe, setup: &Setup) -> Play {
        Play {
            world: (self.build)(recipe, setup),
            ticks: 0,
            record: Record::default(),
            clock: || 0.0,
            aiming_time: None,
        }
    }

    /// Plays the whole script.
    pub fn play(&self, recipe: Recipe, setup: &Setup) -> Result<Record, Error> {
        let mut play = self.start(recipe, setup);
        while play.step(setup, None)? {}
        play.world.draw(setup, &mut play.record);
        Ok(play.record)
    }
}

impl Play {
    /// Plays one tick, and returns whether there is more. Pass a player in every tick of a play, or
    /// in none.
    pub fn step(&mut self, setup: &Setup, player: Option<Mover>) -> Result<bool, Error> {
        let tick = self.tick(setup, player);
        self.ticks += 1;
        let start = (self.clock)();
        self.aiming_time = self.world.timed_aim(tick)?.then(|| (self.clock)() - start);
        Ok(self.world.step(tick, &mut self.record)? || player.is_some())
    }

    pub fn shapes(&self, setup: &Setup, player: Option<Mover>) -> Vec<Shape<'_>> {
        let mut shapes = Vec::new();
        self.world.show(self.tick(setup, player), &mut shapes);
        shapes
    }

    fn tick<'a>(&self, setup: &'a Setup, player: Option<Mover>) -> Tick<'a> {
        Tick {
            time: self.ticks as f32 / setup.hz,
            dt: setup.dt(),
            setup,
            player,
        }
    }
}
