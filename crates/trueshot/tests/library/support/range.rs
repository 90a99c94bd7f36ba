//! A firing range for sentries, in 2D. Its targets follow scripts.

use glam::Vec2;
use trueshot::*;

pub const DT: f32 = 1.0 / 60.0;
pub const RADIUS: f32 = 0.5;

pub type Script = Box<dyn Fn(f32) -> Vec2>;

pub fn walker(start: Vec2, velocity: Vec2) -> Script {
    Box::new(move |time| start + velocity * time)
}

pub fn still(x: f32, y: f32) -> Script {
    walker(Vec2::new(x, y), Vec2::ZERO)
}

pub fn swivel(degrees: f32) -> Turret<Vec2> {
    Turret::swivel(Joint::new(Angle::degrees(degrees)))
}

pub fn tower() -> Sentry<Vec2> {
    Sentry::new(Gun::new(40.0))
        .with_turret(swivel(360.0))
        .with_reload(0.25)
}

#[derive(Default)]
pub struct Range {
    pub scripts: Vec<Script>,
    pub healths: Vec<f32>,
    pub allies: Vec<Ally<'static, Vec2>>,
    /// Each by two corners.
    pub walls: Vec<[Vec2; 2]>,
    pub filter: Option<fn(&Watched<Vec2>) -> bool>,
    pub score: Option<fn(&Watched<Vec2>) -> f32>,
    pub watchers: Vec<Watcher<Vec2>>,
    pub time: f32,
}

impl Range {
    pub fn of(scripts: impl IntoIterator<Item = Script>) -> Self {
        let scripts: Vec<_> = scripts.into_iter().collect();
        Self {
            watchers: (0..scripts.len() as u64).map(Watcher::new).collect(),
            scripts,
            ..Self::default()
        }
    }

    pub fn step(&mut self, sentry: &mut Sentry<Vec2>, dt: f32) -> Result<Orders<Vec2>, Error> {
        self.time += dt;
        let mut targets = vec![];
        for (index, watcher) in self.watchers.iter_mut().enumerate() {
            let sighting = Sighting::at(self.scripts[index](self.time)).with_radius(RADIUS);
            let health = self.healths.get(index).copied();
            targets.push(
                watcher.observe(health.into_iter().fold(sighting, Sighting::with_health), dt)?,
            );
        }
        let cast = |ray: Ray<Vec2>| {
            let entry = |corners: &[Vec2; 2]| {
                let [a, b] = corners.map(|corner| (corner - ray.origin) / ray.direction);
                let entry = a.min(b).max_element().max(0.0);
                (entry <= a.max(b).min_element()).then_some(entry)
            };
            self.walls.iter().filter_map(entry).reduce(f32::min)
        };
        let mut scene = Scene::new(&targets)
            .with_allies(&self.allies)
            .with_terrain(&cast);
        scene = self
            .filter
            .as_ref()
            .map_or(scene, |it| scene.with_filter(it));
        scene = self.score.as_ref().map_or(scene, |it| scene.with_score(it));
        sentry.update(&scene, dt)
    }

    /// Each frame's time and orders.
    pub fn play(&mut self, sentry: &mut Sentry<Vec2>, seconds: f32) -> Vec<(f32, Orders<Vec2>)> {
        let frames = (seconds / DT).round() as u32;
        (0..frames)
            .map(|_| (self.time + DT, self.step(sentry, DT).unwrap()))
            .collect()
    }

    pub fn shots(&mut self, sentry: &mut Sentry<Vec2>, seconds: f32) -> Vec<(f32, Fired<Vec2>)> {
        let frames = self.play(sentry, seconds);
        frames
            .iter()
            .flat_map(|(time, it)| it.shots().map(|shot| (*time, shot)))
            .collect()
    }

    /// How near a straight shot comes to the middle of its target.
    pub fn miss(&self, (time, shot): &(f32, Fired<Vec2>)) -> f32 {
        let script = &self.scripts[shot.target as usize];
        let gap = |age: f32| (shot.origin + shot.velocity * age).distance(script(time + age));
        (0..4000_u16)
            .map(|i| gap(f32::from(i) / 2000.0))
            .fold(f32::MAX, f32::min)
    }
}
