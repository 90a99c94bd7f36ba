//! One scene, played by both recipes at once.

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
    pub fn new(scene: &'static Scene, work: Work) -> Self {
        Self {
            scene,
            sides: sides(scene, &work.setup),
            work,
            player: None,
            is_paused: false,
            clock: 0.0,
            error: None,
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
            self.error = self.error.or(side.tick(setup, self.player).err());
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

    fn join(&mut self) {
        if self.player.is_none() {
            self.player = Some(Mover {
                position: self.scene.player.start,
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

    fn tick(&mut self, setup: &Setup, player: Option<Mover>) -> Result<(), Error> {
        self.endings.retain_mut(|ending| {
            ending.age += setup.dt();
            ending.age < AFTERGLOW
        });
        if !self.is_over {
            self.play.clock = macroquad::miniquad::date::now;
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

#[cfg(test)]
mod tests {
    use super::*;
    use glam::vec2;
    use trueshot_scenes::Wall;

    fn open(name: &str, hz: f32) -> Session {
        let scene = Scene::named(name).unwrap();
        let mut session = Session::new(scene, Work::new(scene));
        session.tune(FRAME_RATE, hz);
        session
    }

    fn run(session: &mut Session, steering: Vec2, seconds: u32) -> Option<Vec2> {
        session.intend(Intent::Steer(steering.normalize_or_zero()));
        (0..seconds * 20).for_each(|_| session.advance(0.05));
        session.player.map(|player| player.position)
    }

    #[test]
    fn the_script_starts_again_and_the_score_runs_on() {
        let mut session = open("lead", 60.0);
        assert!(run(&mut session, Vec2::ZERO, 10).is_none() && session.sides[1].hits > 32);
    }

    #[test]
    fn only_the_battle_shows_what_its_aiming_costs() {
        for (name, is_timed) in [("battle", true), ("lead", false)] {
            let mut session = open(name, 30.0);
            run(&mut session, Vec2::ZERO, 3);
            assert_eq!(session.score(1).contains(" ms, "), is_timed);
            assert_eq!(session.sides[1].cost().is_some_and(|it| it > 0.0), is_timed);
        }
    }

    #[test]
    fn the_player_stops_at_the_edge_and_at_walls() {
        let mut session = open("sentry", 30.0);
        let corner = session.scene.player.area[1];
        assert!(
            run(&mut session, Vec2::ONE, 5)
                .unwrap()
                .abs_diff_eq(corner, 1e-3)
        );
        let stop = run(&mut open("walls", 30.0), Vec2::NEG_X, 5).unwrap();
        assert!((92.0..95.0).contains(&stop.x));
    }

    #[test]
    fn the_player_slides_along_a_wall_and_never_through_a_corner() {
        for hz in [10.0, 60.0, 240.0] {
            let mut session = open("walls", hz);
            let start = session.scene.player.start;
            let wall = |from: Vec2, to: Vec2| Wall {
                from: (start + from).into(),
                to: (start + to).into(),
            };
            session.work.setup.walls = vec![
                wall(vec2(-3.0, -9.0), vec2(-3.0, 35.0)),
                wall(vec2(-3.0, 35.0), vec2(4.0, 5.0)),
            ];
            assert!(run(&mut session, vec2(-1.0, 1.0), 2).unwrap().y > start.y + 12.0);
            let end = run(&mut session, vec2(-1.0, 3.0), 5).unwrap() - start;
            assert!(
                end.x > -3.0 && end.y < 35.0 - (end.x + 3.0) * 30.0 / 7.0,
                "{end} at {hz}"
            );
        }
    }

    #[test]
    fn pause_single_step_and_slow_motion_set_the_clock() {
        let mut session = open("sentry", 50.0);
        session.tune(SLOW_MOTION, 0.25);
        run(&mut session, Vec2::ZERO, 4);
        session.is_paused = true;
        run(&mut session, Vec2::ZERO, 4);
        session.tick();
        assert!((session.clock - 1.02).abs() < 1e-3, "{}", session.clock);
    }
}
