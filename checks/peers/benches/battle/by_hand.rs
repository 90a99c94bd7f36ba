use crate::world::*;
use glam::Vec2;
use std::f32::consts::{PI, TAU};
use std::hint::black_box;

struct Tower {
    position: Vec2,
    heading: f32,
    timer: f32,
    /// Its target's id.
    kept: Option<u64>,
}

/// A uniform grid, the textbook lead, a clamped turn and a timer. It knows the field's size and each
/// creep's velocity. It spares nobody, and fires at the doomed.
pub struct ByHand {
    towers: Vec<Tower>,
    /// Where each cell starts among the sorted creeps.
    starts: Vec<u32>,
    sorted: Vec<(Vec2, u32)>,
    /// It looks for the nearest only when its target has gone, and not on every frame.
    keeps_targets: bool,
}

impl ByHand {
    pub fn new(world: &mut World, keeps_targets: bool) -> Self {
        let count = world.creeps.len();
        let tower = |_| Tower {
            position: world.place(),
            heading: 0.0,
            timer: 0.0,
            kept: None,
        };
        Self {
            towers: (0..count).map(tower).collect(),
            starts: vec![],
            sorted: vec![(Vec2::ZERO, 0); count],
            keeps_targets,
        }
    }
}

impl Towers for ByHand {
    fn aim(&mut self, world: &mut World) {
        // With a border, so that every tower has nine cells.
        let columns = (world.width / RANGE) as usize + 4;
        let cell =
            |it: Vec2| (it.y / RANGE + 1.0) as usize * columns + (it.x / RANGE + 1.0) as usize;
        self.starts.clear();
        self.starts.resize(columns * columns + 1, 0);
        world
            .creeps
            .iter()
            .for_each(|it| self.starts[cell(it.position)] += 1);
        (1..self.starts.len()).for_each(|i| self.starts[i] += self.starts[i - 1]);
        for (index, creep) in world.creeps.iter().enumerate() {
            let start = &mut self.starts[cell(creep.position)];
            *start -= 1;
            self.sorted[*start as usize] = (creep.position, index as u32);
        }
        for tower in &mut self.towers {
            tower.timer -= DT;
            let nearest = || {
                let (own, mut nearest) = (cell(tower.position), (u32::MAX, RANGE * RANGE));
                for middle in [own - columns, own, own + columns] {
                    let row = self.starts[middle - 1] as usize..self.starts[middle + 2] as usize;
                    for &(place, index) in &self.sorted[row] {
                        let distance = place.distance_squared(tower.position);
                        nearest = if distance < nearest.1 {
                            (index, distance)
                        } else {
                            nearest
                        };
                    }
                }
                world.creeps.get(nearest.0 as usize)
            };
            let kept = tower.kept.filter(|_| self.keeps_targets).and_then(|id| {
                let creep = &world.creeps[id as usize % world.creeps.len()];
                let is_near = creep.position.distance_squared(tower.position) < RANGE * RANGE;
                (creep.id == id && is_near).then_some(creep)
            });
            let Some(&creep) = kept.or_else(nearest) else {
                continue;
            };
            tower.kept = Some(creep.id);
            let (offset, velocity) = (creep.position - tower.position, creep.velocity);
            let (spare, away) = (
                SPEED * SPEED - velocity.length_squared(),
                offset.dot(velocity),
            );
            let time = (away + (away * away + spare * offset.length_squared()).sqrt()) / spare;
            let off =
                ((offset + velocity * time).to_angle() - tower.heading + PI).rem_euclid(TAU) - PI;
            tower.heading += off.clamp(-TURN_RATE * DT, TURN_RATE * DT);
            black_box(tower.heading);
            if tower.timer <= 0.0 && off.abs() < 0.05 {
                tower.timer = RELOAD;
                black_box(Vec2::from_angle(tower.heading) * SPEED);
                world.fire(creep.id, time);
            }
        }
    }
}
