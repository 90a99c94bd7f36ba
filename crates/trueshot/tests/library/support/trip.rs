//! One flight among boxes, judged from outside.

use glam::{Vec2, Vec3, vec3};
use trueshot::{Angle, Launcher, MissileStatus, Ray, Target, Vector};

/// A box. In 2D, it is one that spans z = 0.
#[derive(Clone, Copy, Debug)]
pub struct Block(pub Vec3, pub Vec3);

pub fn wall(x0: f32, y0: f32, x1: f32, y1: f32) -> Block {
    Block(vec3(x0, y0, -1e4), vec3(x1, y1, 1e4))
}

pub fn cast(blocks: &[Block], origin: Vec3, direction: Vec3) -> Option<f32> {
    let entry = |&Block(low, high): &Block| {
        let a = (low - origin) / direction;
        let b = (high - origin) / direction;
        let entry = a.min(b).max_element().max(0.0);
        (entry <= a.max(b).min_element()).then_some(entry)
    };
    blocks.iter().filter_map(entry).reduce(f32::min)
}

/// Its turning circle has a radius of 5.
pub fn launcher() -> Launcher {
    Launcher::new(20.0, Angle::radians(4.0), 0.75)
}

#[derive(Debug)]
pub struct Outcome {
    pub status: MissileStatus,
    pub seconds: f32,
    pub clearance: f32,
    pub most_casts: u32,
    pub casts_a_step: f32,
    /// How often one step turned hard one way, and the next the other.
    pub reversals: u32,
    pub end: Vec3,
}

pub struct Trip<'a> {
    pub launcher: Launcher,
    pub blocks: &'a [Block],
    pub start: Vec3,
    pub heading: Vec3,
    pub target: Vec3,
    /// How far a box has slid from its place, by its index and the time.
    pub slide: fn(usize, f32) -> Vec3,
    pub route: &'a [Vec3],
    pub dt: f32,
}

impl<'a> Trip<'a> {
    pub fn new(blocks: &'a [Block], target: Vec3) -> Self {
        Self {
            launcher: launcher(),
            blocks,
            start: Vec3::ZERO,
            heading: Vec3::X,
            target,
            slide: |_, _| Vec3::ZERO,
            route: &[],
            dt: 1.0 / 60.0,
        }
    }

    fn fly<V: Vector<f32, N>, const N: usize>(
        &self,
        narrow: fn(Vec3) -> V,
        widen: fn(V) -> Vec3,
    ) -> Outcome {
        let mut missile = self
            .launcher
            .launch(narrow(self.start), narrow(self.heading));
        let route: Vec<V> = self.route.iter().copied().map(narrow).collect();
        let mut clearance = f32::MAX;
        let (mut most_casts, mut all_casts) = (0, 0);
        let mut reversals = 0;
        let mut last_turn = Vec3::ZERO;
        while missile.status() == MissileStatus::Flying {
            let from = widen(missile.position());
            let nose = widen(missile.direction());
            let slid = |(index, block): (usize, &Block)| {
                let slide = (self.slide)(index, missile.age());
                Block(block.0 + slide, block.1 + slide)
            };
            let blocks: Vec<Block> = self.blocks.iter().enumerate().map(slid).collect();
            let mut casts = 0;
            let sense = |ray: Ray<V>| {
                casts += 1;
                cast(&blocks, widen(ray.origin), widen(ray.direction))
            };
            missile.follow(&route).unwrap();
            missile
                .step_with_walls(Some(Target::at(narrow(self.target))), self.dt, sense)
                .unwrap();
            let to = widen(missile.position());
            let crossing = cast(&blocks, from, (to - from).normalize_or(Vec3::X));
            assert!(
                self.dt > 0.1 || crossing.is_none_or(|distance| distance >= from.distance(to)),
                "through a wall"
            );
            clearance = blocks
                .iter()
                .map(|block| to.distance(to.clamp(block.0, block.1)))
                .fold(clearance, f32::min);
            (most_casts, all_casts) = (most_casts.max(casts), all_casts + casts);
            let turn = nose.cross(widen(missile.direction()))
                / (self.launcher.turn_rate().to_radians() * self.dt);
            reversals += u32::from(turn.dot(last_turn) < -0.25);
            last_turn = turn;
        }
        Outcome {
            status: missile.status(),
            seconds: missile.age(),
            clearance,
            most_casts,
            casts_a_step: all_casts as f32 * self.dt / missile.age(),
            reversals,
            end: widen(missile.position()),
        }
    }

    pub fn in_2d(&self) -> Outcome {
        self.fly(Vec3::truncate, |vector: Vec2| vector.extend(0.0))
    }

    pub fn in_3d(&self) -> Outcome {
        self.fly(|vector| vector, |vector| vector)
    }
}

impl Outcome {
    #[track_caller]
    pub fn assert_hit_within(&self, seconds: f32) {
        assert!(
            self.status == MissileStatus::Hit && self.seconds < seconds && self.most_casts <= 32,
            "{self:?}"
        );
    }
}

/// A closed line about 2 km long, with a point every 5 m or so, and bends from hairpins to sweepers.
pub fn circuit(seed: u64) -> Vec<glam::Vec2> {
    let mut dice = super::Dice::new(seed);
    let waves = [2.0, 3.0, 5.0, 7.0].map(|turns: f64| {
        (
            turns,
            dice.between(0.3, 0.6) / turns,
            dice.between(0.0, 6.0),
        )
    });
    let point = |index: i32| {
        let angle = std::f64::consts::TAU * f64::from(index) / 450.0;
        let swell: f64 = waves
            .iter()
            .map(|(turns, size, phase)| size * (turns * angle + phase).sin())
            .sum();
        (glam::DVec2::from_angle(angle) * 280.0 * (1.0 + swell)).as_vec2()
    };
    (0..450).map(point).collect()
}

/// The distance from a closed line.
pub fn off_line(line: &[glam::Vec2], at: glam::Vec2) -> f32 {
    let legs = line.iter().zip(line.iter().cycle().skip(1));
    let gaps = legs.map(|(&a, &b)| {
        at.distance_squared(a.lerp(
            b,
            ((at - a).dot(b - a) / a.distance_squared(b)).clamp(0.0, 1.0),
        ))
    });
    gaps.fold(f32::MAX, f32::min).sqrt()
}
