use super::parts::{Bullet, Mover, Timer, between, guide};
use crate::{
    Ink, Job, Kit, Knob, Layout, Overlay, Recipe, Record, Role, Scene, Setup, Shape, Tick, World,
};
use glam::{Vec2, vec2};
use trueshot::{Error, Gun, Learner, Sentry, Watcher};

pub const SCENE: Scene = Scene {
    name: "duel",
    about: "Two guns shoot at one dodger, and one of them learns",
    hint: "Dodge from side to side. The green fan is where it thinks you will go, so keep changing your rhythm.",
    naive: "leads by the target's present velocity",
    trueshot: "Watcher::observe with a Learner, and Sentry::update",
    view: [vec2(-23.0, -3.0), vec2(23.0, 36.0)],
    dot_size: 1.0,
    player: Role {
        start: vec2(0.0, 26.0),
        speed: RUN,
        area: [vec2(-21.0, 12.0), vec2(21.0, 33.0)],
    },
    overlays: &[Overlay::LeadPoint, Overlay::Futures],
    layout: Layout::Fixed,
    knobs: &[SPEED, RELOAD],
    kit: |setup| {
        Kit::new(Job::Tower, Vec2::ZERO)
            .with("speed", setup[SPEED])
            .with("reload", setup[RELOAD])
            .with("teleport_speed", TELEPORT)
            .with_target(vec2(0.0, 26.0), vec2(4.0, 0.0), RADIUS)
    },
    build: |recipe, setup| {
        Box::new(Duel {
            recipe,
            learner: Learner::new(TELEPORT),
            watcher: Watcher::new(0),
            sentry: Sentry::new(Gun::new(setup[SPEED])).with_reload(setup[RELOAD]),
            script: script(),
            trigger: Timer {
                next: 0.5,
                period: setup[RELOAD],
            },
            chances: Vec::new(),
            shots: Vec::new(),
        })
    },
};

const SPEED: Knob = Knob::new("shot speed", 40.0, "m/s", [15.0, 120.0]);
const RELOAD: Knob = Knob::new("reload", 0.37, "s", [0.05, 2.0]);

const RUN: f32 = 12.0;
const TELEPORT: f32 = 60.0;
const RADIUS: f32 = 1.2;
const RANGE: f32 = 50.0;
const REMEMBERED_SHOTS: usize = 60;
const SECONDS: f32 = 40.0;

struct Duel {
    recipe: Recipe,
    learner: Learner<Vec2>,
    watcher: Watcher<Vec2>,
    sentry: Sentry<Vec2>,
    /// The dodger's corners, and when it gets to each.
    script: Vec<(f32, Vec2)>,
    trigger: Timer,
    /// Those of its last shots.
    chances: Vec<f32>,
    shots: Vec<Bullet>,
}

/// A run, a feint back, and on again, from side to side. No two are quite as long.
fn script() -> Vec<(f32, Vec2)> {
    let random = &mut fastrand::Rng::with_seed(5);
    let habit = [
        vec2(3.0, 29.0),
        vec2(-1.0, 27.0),
        vec2(13.0, 24.0),
        vec2(-3.0, 21.0),
        vec2(1.0, 23.0),
        vec2(-13.0, 26.0),
    ];
    let mut corners = vec![(0.0, habit[5])];
    for corner in habit.into_iter().cycle() {
        let (time, last) = corners[corners.len() - 1];
        if time > 2.0 * SECONDS {
            break;
        }
        let corner = corner + vec2(between(random, -0.5, 0.5), between(random, -0.5, 0.5));
        corners.push((time + last.distance(corner) / RUN, corner));
    }
    corners
}

impl Duel {
    fn scripted(&self, time: f32) -> Vec2 {
        let next = self
            .script
            .partition_point(|corner| corner.0 <= time)
            .clamp(1, self.script.len() - 1);
        let [(start, from), (end, to)] = [self.script[next - 1], self.script[next]];
        from.lerp(to, (time - start) / (end - start))
    }

    fn dodger(&self, tick: Tick<'_>) -> Mover {
        Mover::along(|time| self.scripted(time), tick)
    }

    /// Where it would shoot now, and the learner's chance of a hit there.
    fn aim(&self, dodger: Mover, speed: f32) -> Option<(Vec2, f32)> {
        let gun = Gun::new(speed);
        if self.recipe == Recipe::Naive {
            return Some((gun.aim(Vec2::ZERO, dodger.target()).ok()?.point, 0.0));
        }
        let guess = self.learner.aim(&gun, Vec2::ZERO, RADIUS).ok()?;
        Some((guess.shot.point, guess.chance))
    }
}

impl World for Duel {
    fn step(&mut self, tick: Tick<'_>, record: &mut Record) -> Result<bool, Error> {
        let dodger = self.dodger(tick);
        let speed = tick.setup[SPEED];
        let bullet = |velocity| Bullet::new(Vec2::ZERO, velocity, RANGE / speed);
        let is_on = tick.time < SECONDS || tick.player.is_some();
        if is_on && self.recipe == Recipe::Trueshot {
            let sighting = dodger.sighting(RADIUS).with_learner(&mut self.learner);
            let targets = [self.watcher.observe(sighting, tick.dt)?];
            let scene = trueshot::Scene::new(&targets);
            for shot in self.sentry.update(&scene, tick.dt)?.shots() {
                self.shots.push(bullet(shot.velocity));
                self.chances.push(shot.chance);
            }
            self.chances
                .drain(..self.chances.len().saturating_sub(REMEMBERED_SHOTS));
        } else if is_on
            && self.trigger.is_due(tick.time)
            && let Some((point, _)) = self.aim(dodger, speed)
        {
            self.shots.push(bullet(point.normalize_or(Vec2::Y) * speed));
        }
        let stride = [dodger.position, dodger.at(tick.dt)];
        self.shots
            .retain_mut(|shot| shot.fly(stride, RADIUS, tick.dt, record));
        Ok(is_on || !self.shots.is_empty())
    }

    fn draw(&self, _: &Setup, record: &mut Record) {
        let run = self.script.iter().take_while(|corner| corner.0 < SECONDS);
        record.draw(Ink::Target, run.map(|corner| corner.1));
        record.draw(Ink::Gun, [Vec2::ZERO]);
    }

    fn show<'a>(&'a self, tick: Tick<'_>, shapes: &mut Vec<Shape<'a>>) {
        let dodger = self.dodger(tick);
        let speed = tick.setup[SPEED];
        let flight = dodger.position.length() / speed;
        let aim = self.aim(dodger, speed);
        if self.recipe == Recipe::Trueshot {
            let futures = self.learner.futures(flight).into_iter().flatten();
            shapes.extend(futures.map(|future| {
                let times = (0..=8_u8).map(|i| flight * f32::from(i) / 8.0);
                Shape::Future {
                    chance: future.chance(),
                    path: times
                        .filter_map(|time| future.position_at(time).ok())
                        .collect(),
                }
            }));
            shapes.extend(aim.map(|(point, chance)| Shape::Guess {
                point,
                chance,
                history: &self.chances,
            }));
        }
        let point = aim.map(|(point, _)| point);
        shapes.push(guide(Overlay::LeadPoint, point));
        shapes.push(dodger.shape(RADIUS));
        shapes.extend(self.shots.iter().map(|shot| Shape::Shot(&shot.trail)));
        shapes.push(Shape::Gun {
            position: Vec2::ZERO,
            direction: point.unwrap_or_default().normalize_or(Vec2::Y),
            length: 3.5,
        });
    }
}
