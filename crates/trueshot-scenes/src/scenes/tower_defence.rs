use super::parts::{Bullet, Mover, Timer, angle_of, arc, between, guide, polar, wrapped};
use crate::{
    Ink, Job, Kit, Knob, Layout, Overlay, Recipe, Record, Role, Scene, Setup, Shape, Tick, World,
};
use glam::{Vec2, vec2};
use trueshot::{Angle, Base, Error, Gun, Joint, Sector, Sentry, Turret, Watched, Watcher};

pub const SCENE: Scene = Scene {
    name: "tower-defence",
    about: "{towers} towers with limited arcs shoot at {creeps} creeps on a winding road",
    hint: "Walk among the towers, and they drop everything for you. Find the gaps behind their arcs.",
    naive: "nearest creep in the arc, straight lead, fires when aligned",
    trueshot: "Watcher::observe with the path ahead, and Sentry::update",
    view: [vec2(-22.0, -16.0), vec2(190.0, 112.0)],
    dot_size: 0.4,
    player: Role {
        start: vec2(85.0, 45.0),
        speed: 7.0,
        area: [vec2(-18.0, -12.0), vec2(186.0, 108.0)],
    },
    overlays: &[Overlay::MountLimits],
    layout: Layout::Fixed,
    knobs: &[TOWERS, CREEPS, SPEED, TURN_RATE, HALF_ARC, RELOAD],
    kit: |setup| {
        Kit::new(Job::Tower, Vec2::ZERO)
            .with("speed", setup[SPEED])
            .with("reload", setup[RELOAD])
            .with("turn_rate", setup[TURN_RATE])
            .with("half_arc", setup[HALF_ARC])
            .with("lifetime", SHOT_LIFE)
            .with_target(vec2(10.0, 0.0), Vec2::splat(4.0), CREEP_RADIUS)
            .without(TOWERS)
            .without(CREEPS)
    },
    build: |recipe, setup| Box::new(Defence::new(recipe, setup)),
};

const TOWERS: Knob = Knob::new("towers", 300.0, "", [20.0, 500.0]);
const CREEPS: Knob = Knob::new("creeps", 2000.0, "", [100.0, 3000.0]);
const SPEED: Knob = Knob::new("shot speed", 14.0, "m/s", [8.0, 40.0]);
const TURN_RATE: Knob = Knob::new("turn rate", 170.0, "°/s", [20.0, 720.0]);
const HALF_ARC: Knob = Knob::new("half arc", 115.0, "°", [15.0, 179.0]);
const RELOAD: Knob = Knob::new("reload", 0.7, "s", [0.2, 2.0]);

const SECONDS: f32 = 5.0;
const CREEP_RADIUS: f32 = 0.3;
const RANGE: f32 = 16.0;
const SHOT_LIFE: f32 = 1.5;
const BARREL: f32 = 1.0;
/// The road's points are this far apart.
const STRIDE: f32 = 3.0;
/// The player counts as a creep with this index.
const PLAYER: usize = usize::MAX;

struct Defence {
    recipe: Recipe,
    road: Vec<Vec2>,
    creeps: Vec<Creep>,
    /// One for each creep, and then the player's.
    watchers: Vec<Watcher<Vec2>>,
    towers: Vec<Tower>,
    /// Each counts only against the creep that it was meant for.
    bullets: Vec<(Bullet, usize)>,
}

struct Creep {
    start: f32,
    speed: f32,
}

struct Tower {
    position: Vec2,
    facing: f32,
    yaw: f32,
    sentry: Sentry<Vec2>,
    // The naive recipe needs these in place of a sentry.
    creep: Option<usize>,
    rethink: Timer,
    loaded_at: f32,
}

/// Back and forth across the map, with a wiggle all the way.
fn road() -> Vec<Vec2> {
    let mut points = vec![Vec2::ZERO];
    let mut way = 1.0;
    for row in 0..4 {
        let mut go = |heading: Vec2| points.push(points[points.len() - 1] + heading * STRIDE);
        (0..72).for_each(|i| {
            go(polar(0.95 * polar(i as f32 * std::f32::consts::TAU / 9.0).x) * vec2(way, 1.0))
        });
        (0..if row < 3 { 16 } else { 0 }).for_each(|i| {
            go(polar((i as f32 + 0.5) * std::f32::consts::PI / 16.0) * vec2(way, 1.0))
        });
        way = -way;
    }
    points
}

impl Defence {
    fn new(recipe: Recipe, setup: &Setup) -> Self {
        let road = road();
        let random = &mut fastrand::Rng::with_seed(5);
        let room = (road.len() - 1) as f32 * STRIDE - 6.0 * (SECONDS + SHOT_LIFE + 1.0);
        let creeps = (0..setup[CREEPS] as usize)
            .map(|_| Creep {
                start: between(random, 0.0, room),
                speed: between(random, 2.0, 6.0),
            })
            .collect();
        let joint = Joint::new(setup.degrees(TURN_RATE))
            .with_limits(Sector::new(Angle::ZERO, setup.degrees(HALF_ARC)));
        let sentry = Sentry::new(Gun::new(setup[SPEED]).with_lifetime(SHOT_LIFE - setup.dt()))
            .with_turret(Turret::swivel(joint).with_muzzle(vec2(BARREL, 0.0)))
            .with_range(RANGE)
            .with_reload(setup[RELOAD]);
        let mut towers = Vec::new();
        while towers.len() < setup[TOWERS] as usize {
            let position = vec2(between(random, 0.0, 175.0), between(random, -13.0, 106.0));
            if road.iter().all(|point| point.distance(position) > 7.0) {
                let facing = between(random, -3.0, 3.0);
                let base = Base::at(position).with_heading(Angle::radians(facing));
                let rethink = Timer {
                    next: between(random, 0.0, 0.5),
                    period: 1.0,
                };
                towers.push(Tower {
                    position,
                    facing,
                    yaw: 0.0,
                    sentry: sentry.with_base(base),
                    creep: None,
                    rethink,
                    loaded_at: 0.0,
                });
            }
        }
        let ids = (0..setup[CREEPS] as usize).chain([PLAYER]);
        Self {
            recipe,
            road,
            creeps,
            watchers: ids.map(|id| Watcher::new(id as u64)).collect(),
            towers,
            bullets: Vec::new(),
        }
    }

    /// A creep, and the road just ahead of it. At the end of the road it starts again.
    fn creep(&self, index: usize, tick: Tick<'_>) -> (Mover, &[Vec2]) {
        let Some(creep) = self.creeps.get(index) else {
            return (tick.player.unwrap_or_default(), &[]);
        };
        let strides = (creep.start + creep.speed * tick.time) / STRIDE;
        let road = &self.road[strides as usize % (self.road.len() - 1)..];
        let velocity = (road[1] - road[0]) * (creep.speed / STRIDE);
        (
            Mover {
                position: road[0].lerp(road[1], strides.fract()),
                velocity,
            },
            &road[1..road.len().min(7)],
        )
    }

    /// The nearest first. A player in range hides all the creeps.
    fn in_range(&self, tower: &Tower, tick: Tick<'_>) -> Vec<usize> {
        let distance = |&index: &usize| self.creep(index, tick).0.position.distance(tower.position);
        if tick.player.is_some() && distance(&PLAYER) < RANGE {
            return vec![PLAYER];
        }
        let mut near: Vec<usize> = (0..self.creeps.len())
            .filter(|index| distance(index) < RANGE)
            .collect();
        near.sort_by_cached_key(|index| distance(index).to_bits());
        near
    }

    fn run_trueshot(
        &self,
        towers: &mut [Tower],
        watchers: &mut [Watcher<Vec2>],
        bullets: &mut Vec<(Bullet, usize)>,
        tick: Tick<'_>,
    ) -> Result<(), Error> {
        let count = self.creeps.len() + usize::from(tick.player.is_some());
        let targets = watchers[..count].iter_mut().map(|watcher| {
            let (creep, ahead) = self.creep(watcher.id() as usize, tick);
            watcher.observe(creep.sighting(CREEP_RADIUS).with_path_ahead(ahead), tick.dt)
        });
        let targets = targets.collect::<Result<Vec<_>, _>>()?;
        let player_first = |target: &Watched<'_, Vec2>| f32::from(target.id() == PLAYER as u64);
        let scene = trueshot::Scene::new(&targets).with_score(&player_first);
        for tower in towers {
            let orders = tower.sentry.update(&scene, tick.dt)?;
            tower.yaw = orders.yaw.to_radians();
            for shot in orders.shots() {
                let bullet = Bullet::new(shot.origin, shot.velocity, SHOT_LIFE);
                bullets.push((bullet, shot.target as usize));
            }
        }
        Ok(())
    }

    /// Returns a shot and its creep, if the tower fires.
    fn run_naive(&self, tower: &mut Tower, tick: Tick<'_>) -> Option<(Bullet, usize)> {
        let position = tower.position;
        let facing = tower.facing;
        let speed = tick.setup[SPEED];
        let [half_arc, turn_rate] =
            [HALF_ARC, TURN_RATE].map(|knob| tick.setup.degrees(knob).to_radians());
        let yaw_to = |point: Vec2| wrapped(angle_of(point - position) - facing);
        if tower.rethink.is_due(tick.time) {
            let is_in_arc =
                |&index: &usize| yaw_to(self.creep(index, tick).0.position).abs() < half_arc;
            tower.creep = self.in_range(tower, tick).into_iter().find(is_in_arc);
        }
        let creep = self.creep(tower.creep?, tick).0;
        let lead = (0..4).fold(creep.position, |lead, _| {
            creep.at((lead.distance(position) - BARREL) / speed)
        });
        let gap = yaw_to(lead).clamp(-half_arc, half_arc) - tower.yaw;
        tower.yaw += gap.clamp(-turn_rate * tick.dt, turn_rate * tick.dt);
        let barrel = polar(facing + tower.yaw);
        let fires = tick.time >= tower.loaded_at && (yaw_to(lead) - tower.yaw).abs() < 0.01;
        let bullet =
            fires.then(|| Bullet::new(position + barrel * BARREL, barrel * speed, SHOT_LIFE))?;
        tower.loaded_at = tick.time + tick.setup[RELOAD];
        Some((bullet, tower.creep?))
    }
}

impl World for Defence {
    fn step(&mut self, tick: Tick<'_>, record: &mut Record) -> Result<bool, Error> {
        let mut towers = std::mem::take(&mut self.towers);
        let mut watchers = std::mem::take(&mut self.watchers);
        let mut bullets = std::mem::take(&mut self.bullets);
        let is_firing = tick.time < SECONDS || tick.player.is_some();
        match self.recipe {
            _ if !is_firing => {}
            Recipe::Naive => {
                bullets.extend(towers.iter_mut().filter_map(|it| self.run_naive(it, tick)))
            }
            Recipe::Trueshot => {
                self.run_trueshot(&mut towers, &mut watchers, &mut bullets, tick)?
            }
        }
        bullets.retain_mut(|(bullet, creep)| {
            let ends = [tick, tick.next()].map(|tick| self.creep(*creep, tick).0.position);
            bullet.fly(ends, CREEP_RADIUS, tick.dt, record)
        });
        self.towers = towers;
        self.watchers = watchers;
        self.bullets = bullets;
        Ok(is_firing || !self.bullets.is_empty())
    }

    fn draw(&self, _: &Setup, record: &mut Record) {
        // About one volley is as much as a picture can hold.
        let first = record.strokes.len() / 2;
        record.strokes = record
            .strokes
            .drain(first..)
            .take(self.towers.len())
            .collect();
        record.draw(Ink::Target, self.road.iter().copied());
        for tower in &self.towers {
            record.draw(Ink::Gun, [tower.position]);
        }
    }

    fn show<'a>(&'a self, tick: Tick<'_>, shapes: &mut Vec<Shape<'a>>) {
        let half_arc = tick.setup.degrees(HALF_ARC).to_radians();
        shapes.push(Shape::Road(&self.road));
        shapes.extend(
            (0..self.creeps.len()).map(|index| self.creep(index, tick).0.shape(CREEP_RADIUS)),
        );
        for &Tower {
            position,
            facing,
            yaw,
            ..
        } in &self.towers
        {
            shapes.push(guide(
                Overlay::MountLimits,
                arc(position, 2.6, facing - half_arc, facing + half_arc).step_by(4),
            ));
            shapes.push(Shape::Gun {
                position,
                direction: polar(facing + yaw),
                length: 2.0 * BARREL,
            });
        }
        shapes.extend(
            self.bullets
                .iter()
                .map(|(bullet, _)| Shape::Shot(&bullet.trail)),
        );
        shapes.extend(tick.player.map(|player| player.shape(CREEP_RADIUS)));
    }
}
