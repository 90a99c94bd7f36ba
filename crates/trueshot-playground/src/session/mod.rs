//! One scene, played by both recipes at once.

#[cfg(test)]
mod tests;

use crate::player::{self, Intent};
use glam::Vec2;
use std::collections::VecDeque;
use trueshot::Error;
use trueshot_scenes::{Ink, Knob, Mover, Overlay, Play, Recipe, Scene, Setup, Stroke};

/// How many seconds an ended shot lingers.
pub const AFTERGLOW: f32 = 0.9;
/// A machine that cannot keep up gets slow motion, rather than ever more ticks to catch up on.
const LONGEST_FRAME: f32 = 0.1;
/// A browser's clock counts whole milliseconds, so a time is the mean of this many ticks.
const TIMED_TICKS: usize = 120;

const FRAME_RATE: Knob = Knob::new("frame rate", 60.0, "Hz", [10.0, 240.0]);
const SLOW_MOTION: Knob = Knob::new("slow motion", 1.0, "×", [0.05, 1.0]);
/// The knobs that every scene has.
pub const CLOCK: [Knob; 2] = [FRAME_RATE, SLOW_MOTION];

/// The heading that a knob goes under.
pub fn group(knob: &Knob) -> &'static str {
    match knob {
        knob if CLOCK.contains(knob) => "Time",
        knob if knob.is_trueshot_only => "trueshot only",
        _ => "Both sides",
    }
}

/// All that a visitor can change in a scene.
pub struct Work {
    pub setup: Setup,
    pub hidden: Vec<Overlay>,
    pace: f32,
}

impl Work {
    pub fn new(scene: &Scene) -> Self {
        Self {
            setup: scene.setup(FRAME_RATE.usual),
            hidden: Vec::new(),
            pace: SLOW_MOTION.usual,
        }
    }

    pub fn value(&mut self, knob: Knob) -> &mut f32 {
        match knob {
            FRAME_RATE => &mut self.setup.hz,
            SLOW_MOTION => &mut self.pace,
            _ => &mut self.setup[knob],
        }
    }
}

pub struct Session {
    pub scene: &'static Scene,
    pub work: Work,
    pub sides: [Side; 2],
    /// `None` while the scene follows its script.
    pub player: Option<Mover>,
    pub is_paused: bool,
    /// Seconds of play.
    pub clock: f32,
    pub error: Option<Error>,
    /// Tells the real time, in seconds.
    now: fn() -> f64,
    intent: Intent,
    unplayed: f32,
}

pub struct Side {
    pub recipe: Recipe,
    pub play: Play,
    pub shots: u64,
    pub hits: u64,
    friends_hit: u64,
    /// The seconds that its aiming took in each of its last ticks, if the scene times that.
    aiming_times: VecDeque<f64>,
    pub endings: Vec<Ending>,
    is_over: bool,
}

/// A shot that has just hit or missed.
pub struct Ending {
    pub stroke: Stroke,
    pub age: f32,
}

impl Session {
    pub fn new(scene: &'static Scene, work: Work, now: fn() -> f64) -> Self {
        Self {
            scene,
            sides: sides(scene, &work.setup),
            work,
            player: None,
            is_paused: false,
            clock: 0.0,
            error: None,
            now,
            intent: Intent::Steer(Vec2::ZERO),
            unplayed: 0.0,
        }
    }

    pub fn tune(&mut self, knob: Knob, value: f32) {
        let old = std::mem::replace(self.work.value(knob), value);
        if old != value && knob != SLOW_MOTION {
            self.restart();
        }
    }

    /// Clears the scores too, since they belong to the old settings.
    pub fn restart(&mut self) {
        self.sides = sides(self.scene, &self.work.setup);
        self.error = None;
    }

    pub fn watch(&mut self) {
        self.player = None;
        self.intent = Intent::Steer(Vec2::ZERO);
        self.restart();
    }

    /// Any move makes the player the target. An idle stick lets them go on to where they were sent.
    pub fn intend(&mut self, intent: Intent) {
        match (intent, self.intent) {
            (Intent::Steer(Vec2::ZERO), Intent::GoTo(_)) => {}
            (Intent::Steer(Vec2::ZERO), _) => self.intent = intent,
            _ => {
                self.intent = intent;
                self.join();
            }
        }
    }

    pub fn score(&self, side: usize) -> String {
        let Side {
            shots,
            hits,
            friends_hit,
            ..
        } = self.sides[side];
        let Some(percent) = (100 * hits).checked_div(shots) else {
            return "no score yet".into();
        };
        let has_friends = self.sides.iter().any(|side| side.friends_hit > 0);
        let friends = has_friends.then(|| format!(", {friends_hit} on friends"));
        let score = match self.sides[side].cost() {
            Some(cost) => format!("{cost:.2} ms, {percent}% hit"),
            None => format!("{hits} of {shots} hit ({percent}%)"),
        };
        score + &friends.unwrap_or_default()
    }

    pub fn advance(&mut self, seconds: f32) {
        if self.is_paused {
            return;
        }
        // A hair is added so that a frame of exactly one tick plays one.
        self.unplayed += seconds.min(LONGEST_FRAME) * self.work.pace + 1e-6;
        while self.unplayed >= self.work.setup.dt() {
            self.unplayed -= self.work.setup.dt();
            self.tick();
        }
    }

    pub fn tick(&mut self) {
        let setup = &self.work.setup;
        let dt = setup.dt();
        self.player = self.player.map(|player| Mover {
            velocity: player::velocity(player, self.intent, &self.scene.player, setup),
            ..player
        });
        for side in &mut self.sides {
            self.error = self.error.or(side.tick(setup, self.player, self.now).err());
        }
        self.player = self.player.map(|player| Mover {
            position: player.at(dt),
            ..player
        });
        self.clock += dt;
        if self
            .sides
            .iter()
            .all(|side| side.is_over && side.endings.is_empty())
        {
            for side in &mut self.sides {
                side.play = self.scene.start(side.recipe, setup);
                side.is_over = false;
            }
        }
    }

    /// Where the player comes in. In a race, they are the first gate.
    pub fn start(&self) -> Vec2 {
        *self
            .work
            .setup
            .waypoints
            .first()
            .unwrap_or(&self.scene.player.start)
    }

    /// The nearest gate within reach.
    pub fn gate_near(&self, place: Vec2, reach: f32) -> Option<usize> {
        let gates = self.work.setup.waypoints.iter().enumerate();
        let gaps = gates.map(|(i, &gate)| {
            (
                i,
                self.player
                    .filter(|_| i == 0)
                    .map_or(gate, |it| it.position)
                    .distance(place),
            )
        });
        let (nearest, gap) = gaps.min_by(|a, b| a.1.total_cmp(&b.1))?;
        (gap < reach).then_some(nearest)
    }

    pub fn place_gate(&mut self, index: usize, position: Vec2) {
        self.work.setup.waypoints[index] = position;
        if let (0, Some(player)) = (index, &mut self.player) {
            *player = Mover {
                position,
                velocity: Vec2::ZERO,
            };
            self.intent = Intent::Steer(Vec2::ZERO);
        }
    }

    fn join(&mut self) {
        if self.player.is_none() {
            self.player = Some(Mover {
                position: self.start(),
                velocity: Vec2::ZERO,
            });
            self.restart();
        }
    }
}

fn sides(scene: &Scene, setup: &Setup) -> [Side; 2] {
    let side = |recipe| Side {
        recipe,
        play: scene.start(recipe, setup),
        shots: 0,
        hits: 0,
        friends_hit: 0,
        aiming_times: VecDeque::new(),
        endings: Vec::new(),
        is_over: false,
    };
    [Recipe::Naive, Recipe::Trueshot].map(side)
}

impl Side {
    /// Of its shots that hit.
    pub fn share(&self) -> f32 {
        self.hits as f32 / self.shots.max(1) as f32
    }

    /// The milliseconds that its aiming takes in a frame.
    pub fn cost(&self) -> Option<f64> {
        let times = &self.aiming_times;
        (!times.is_empty()).then(|| 1e3 * times.iter().sum::<f64>() / times.len() as f64)
    }

    fn tick(
        &mut self,
        setup: &Setup,
        player: Option<Mover>,
        now: fn() -> f64,
    ) -> Result<(), Error> {
        self.endings.retain_mut(|ending| {
            ending.age += setup.dt();
            ending.age < AFTERGLOW
        });
        if !self.is_over {
            self.play.clock = now;
            self.is_over = !self.play.step(setup, player)?;
            self.aiming_times.truncate(TIMED_TICKS);
            if let Some(seconds) = self.play.aiming_time {
                self.aiming_times.push_front(seconds);
            }
        }
        let record = std::mem::take(&mut self.play.record);
        self.shots += u64::from(record.shots);
        self.hits += u64::from(record.hits);
        self.friends_hit += u64::from(record.friends_hit);
        let shots = record
            .strokes
            .into_iter()
            .filter(|stroke| matches!(stroke.ink, Ink::Hit | Ink::Miss));
        self.endings
            .extend(shots.map(|stroke| Ending { stroke, age: 0.0 }));
        Ok(())
    }
}
