//! An ordinary level: flat ground with houses and roofed sheds, and people who walk about in it.

use glam::{Vec3, vec3};
use std::cell::Cell;
use trueshot::{Ally, Ray, Target};

pub const DT: f32 = 1.0 / 60.0;
const HALF_WIDTH: f32 = 60.0;

pub struct Town {
    /// Each by two corners.
    blocks: Vec<[Vec3; 2]>,
    random: fastrand::Rng,
    pub rays: Cell<u32>,
}

#[derive(Clone, Copy)]
pub struct Person {
    pub position: Vec3,
    pub velocity: Vec3,
}

impl Person {
    pub fn target(&self) -> Target<'static, Vec3> {
        Target::at(self.position).with_velocity(self.velocity)
    }

    pub fn ally(&self) -> Ally<'static, Vec3> {
        Ally::capsule(self.target(), Vec3::Y * 0.5, 0.4)
    }
}

impl Town {
    pub fn new() -> Self {
        let mut town = Self {
            blocks: vec![[vec3(-1e3, -9.0, -1e3), vec3(1e3, 0.0, 1e3)]],
            random: fastrand::Rng::with_seed(34),
            rays: Cell::new(0),
        };
        for index in 0..16 {
            let (middle, half) = (town.level(HALF_WIDTH), town.level(4.0).abs() + 2.0);
            let (floor, roof) = if index % 2 == 0 {
                (0.0, 6.0)
            } else {
                (2.5, 3.0)
            };
            town.blocks
                .push([(middle - half).with_y(floor), (middle + half).with_y(roof)]);
        }
        town
    }

    /// Up to this far on each level axis.
    pub fn level(&mut self, most: f32) -> Vec3 {
        (vec3(self.random.f32(), 0.5, self.random.f32()) * 2.0 - 1.0) * most
    }

    pub fn outdoors(&mut self) -> Vec3 {
        let place = self.level(HALF_WIDTH).with_y(1.0);
        if self.is_solid(place) {
            self.outdoors()
        } else {
            place
        }
    }

    fn is_solid(&self, place: Vec3) -> bool {
        self.blocks
            .iter()
            .any(|[low, high]| place.clamp(*low, *high).distance(place) < 0.6)
    }

    pub fn person(&mut self) -> Person {
        Person {
            position: self.outdoors(),
            velocity: self.level(4.0),
        }
    }

    /// They turn at a wall, and now and then for no reason.
    pub fn walk(&mut self, person: &mut Person) {
        let next = person.position + person.velocity * DT;
        if self.is_solid(next) || next.abs().max_element() > HALF_WIDTH || self.random.f32() < 0.01
        {
            person.velocity = self.level(4.0);
        } else {
            person.position = next;
        }
    }

    pub fn cast(&self, ray: Ray<Vec3>) -> Option<f32> {
        self.rays.set(self.rays.get() + 1);
        let per_length = ray.direction.recip();
        let entry = |corners: &[Vec3; 2]| {
            let [a, b] = corners.map(|corner| (corner - ray.origin) * per_length);
            let entry = a.min(b).max_element().max(0.0);
            (entry <= a.max(b).min_element()).then_some(entry)
        };
        self.blocks.iter().filter_map(entry).reduce(f32::min)
    }
}
