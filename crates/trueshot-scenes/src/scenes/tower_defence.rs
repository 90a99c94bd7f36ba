use super::parts::{Bullet, Timer, angle_of, between, polar, wrapped};
use crate::{Ink, Recipe, Record, Scene, World};
use glam::{Vec2, vec2};
use trueshot::{Angle, Base, Error, Gun, Joint, Priority, Sector, Target, Tracking, Turret};

pub const SCENE: Scene = Scene {
    name: "tower-defence",
    about: "300 towers with limited arcs shoot at 2,000 creeps on a winding road",
    naive: "nearest creep in the arc, straight lead, fires when aligned",
    trueshot: "Turret::choose, track and would_hit, with Target::with_path",
    view: [vec2(-22.0, -16.0), vec2(190.0, 112.0)],
    dot_size: 0.4,
    build: |recipe| Box::new(Defence::new(recipe)),
};

const TOWERS: usize = 300;
const CREEPS: usize = 2000;
const SECONDS: f32 = 5.0;
const CREEP_RADIUS: f32 = 0.3;
const RANGE: f32 = 16.0;
const SHOT_SPEED: f32 = 14.0;
const SHOT_LIFE: f32 = 1.5;
const RELOAD: f32 = 0.7;
const TURN_RATE: f32 = 3.0;
const HALF_ARC: f32 = 2.0;
const BARREL: f32 = 1.0;
/// The road's points are this far apart.
const STRIDE: f32 = 3.0;

struct Defence {
    recipe: Recipe,
    road: Vec<Vec2>,
    creeps: Vec<Creep>,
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
    turret: Turret<Vec2>,
    naive_yaw: f32,
    creep: Option<usize>,
    rethink: Timer,
    loaded_at: f32,
}

/// Back and forth across the map, with a wiggle all the way.
fn road() -> Vec<Vec2> {
    let (mut points, mut way) = (vec![Vec2::ZERO], 1.0);
    for row in 0..4 {
        let mut go = |heading: Vec2| points.push(points[points.len() - 1] + heading * STRIDE);
        (0..72)
            .for_each(|i| go(polar(0.95 * polar(i as f32 * std::f32::consts::TAU / 9.0).x) * vec2(way, 1.0)));
        (0..if row < 3 { 16 } else { 0 })
            .for_each(|i| go(polar((i as f32 + 0.5) * std::f32::consts::PI / 16.0) * vec2(way, 1.0)));
        way = -way;
    }
    points
}

impl Defence {
    fn new(recipe: Recipe) -> Self {
        let (road, random) = (road(), &mut fastrand::Rng::with_seed(5));
        let room = (road.len() - 1) as f32 * STRIDE - 6.0 * (SECONDS + SHOT_LIFE + 1.0);
        let creeps = (0..CREEPS)
            .map(|_| Creep { start: between(random, 0.0, room), speed: between(random, 2.0, 6.0) })
            .collect();
        let joint = Joint::new(Angle::radians(TURN_RATE))
            .with_limits(Sector::new(Angle::ZERO, Angle::radians(HALF_ARC)));
        let mut towers = Vec::new();
        while towers.len() < TOWERS {
            let position = vec2(between(random, 0.0, 175.0), between(random, -13.0, 106.0));
            if road.iter().all(|point| point.distance(position) > 7.0) {
                let facing = between(random, -3.0, 3.0);
                let base = Base::at(position).with_heading(Angle::radians(facing));
                let turret = Turret::swivel(joint).with_muzzle(vec2(BARREL, 0.0)).with_base(base);
                let rethink = Timer { next: between(random, 0.0, 0.5), period: 1.0 };
                towers.push(Tower {
                    position,
                    facing,
                    turret,
                    naive_yaw: 0.0,
                    creep: None,
                    rethink,
                    loaded_at: 0.0,
                });
            }
        }
        Self { recipe, road, creeps, towers, bullets: Vec::new() }
    }

    /// Where a creep is, and the road just ahead of it.
    fn creep(&self, index: usize, time: f32) -> (Vec2, &[Vec2]) {
        let strides = (self.creeps[index].start + self.creeps[index].speed * time) / STRIDE;
        let ahead = &self.road[strides as usize + 1..];
        (self.road[strides as usize].lerp(ahead[0], strides.fract()), &ahead[..ahead.len().min(6)])
    }

    fn target(&self, index: usize, time: f32) -> Target<'_, Vec2> {
        let (position, ahead) = self.creep(index, time);
        Target::at(position).with_path(ahead, self.creeps[index].speed)
    }

    fn in_range(&self, tower: &Tower, time: f32) -> Vec<usize> {
        let distance = |&index: &usize| self.creep(index, time).0.distance(tower.position);
        let mut near: Vec<usize> = (0..CREEPS).filter(|index| distance(index) < RANGE).collect();
        near.sort_by_cached_key(|index| distance(index).to_bits());
        near
    }

    /// These two return the origin and velocity of a shot, if the tower fires.
    fn run_trueshot(&self, tower: &mut Tower, time: f32, dt: f32) -> Result<Option<(Vec2, Vec2)>, Error> {
        let gun = Gun::new(SHOT_SPEED).with_lifetime(SHOT_LIFE - dt);
        if tower.rethink.is_due(time) {
            let near = self.in_range(tower, time).into_iter().map(|index| (index, self.target(index, time)));
            tower.creep = tower.turret.choose(&gun, near, tower.creep, Priority::SoonestHit)?;
        }
        let Some(target) = tower.creep.map(|index| self.target(index, time)) else {
            return tower.turret.rest(dt).map(|_| None);
        };
        if matches!(tower.turret.track(&gun, target, dt)?, Tracking::Unreachable(_)) || time < tower.loaded_at
        {
            return Ok(None);
        }
        Ok(tower.turret.would_hit(&gun, target, CREEP_RADIUS / 2.0)?.map(|shot| (shot.origin, shot.velocity)))
    }

    fn run_naive(&self, tower: &mut Tower, time: f32, dt: f32) -> Option<(Vec2, Vec2)> {
        let (position, facing) = (tower.position, tower.facing);
        let yaw_to = |point: Vec2| wrapped(angle_of(point - position) - facing);
        if tower.rethink.is_due(time) {
            tower.creep = self
                .in_range(tower, time)
                .into_iter()
                .find(|&index| yaw_to(self.creep(index, time).0).abs() < HALF_ARC);
        }
        let (here, ahead) = self.creep(tower.creep?, time);
        let velocity = (ahead[0] - here).normalize_or_zero() * self.creeps[tower.creep?].speed;
        let lead =
            (0..4).fold(here, |lead, _| here + velocity * (lead.distance(position) - BARREL) / SHOT_SPEED);
        let gap = yaw_to(lead).clamp(-HALF_ARC, HALF_ARC) - tower.naive_yaw;
        tower.naive_yaw += gap.clamp(-TURN_RATE * dt, TURN_RATE * dt);
        let barrel = polar(facing + tower.naive_yaw);
        let fires = time >= tower.loaded_at && (yaw_to(lead) - tower.naive_yaw).abs() < 0.01;
        fires.then_some((position + barrel * BARREL, barrel * SHOT_SPEED))
    }
}

impl World for Defence {
    fn step(&mut self, time: f32, dt: f32, record: &mut Record) -> Result<bool, Error> {
        let (mut towers, mut bullets) = (std::mem::take(&mut self.towers), std::mem::take(&mut self.bullets));
        for tower in towers.iter_mut().filter(|_| time < SECONDS) {
            let fired = match self.recipe {
                Recipe::Naive => self.run_naive(tower, time, dt),
                Recipe::Trueshot => self.run_trueshot(tower, time, dt)?,
            };
            if let Some(((origin, velocity), creep)) = fired.zip(tower.creep) {
                bullets.push((Bullet::new(origin, velocity, SHOT_LIFE), creep));
                tower.loaded_at = time + RELOAD;
            }
        }
        let drawn = record.strokes.len();
        bullets.retain_mut(|(bullet, creep)| {
            bullet.fly([time, time + dt].map(|at| self.creep(*creep, at).0), CREEP_RADIUS, dt, record)
        });
        // One volley is as much as a picture can hold.
        if !(3.0..3.0 + RELOAD).contains(&time) {
            record.strokes.truncate(drawn);
        }
        (self.towers, self.bullets) = (towers, bullets);
        Ok(time < SECONDS || !self.bullets.is_empty())
    }

    fn draw(&self, record: &mut Record) {
        record.draw(Ink::Target, self.road.iter().copied());
        for tower in &self.towers {
            record.draw(Ink::Gun, [tower.position]);
        }
    }
}
