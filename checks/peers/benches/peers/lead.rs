use crate::problems::{Answers, Problems, ROWS};
use criterion::Criterion;
use glam::Vec3;
use std::hint::black_box;
use trueshot::{Gun, Target};

/// The quadratic as a game would write it.
#[inline(always)]
fn textbook(muzzle: Vec3, position: Vec3, velocity: Vec3, speed: f32) -> Option<(Vec3, f32)> {
    let offset = position - muzzle;
    let (a, b, c) =
        (velocity.length_squared() - speed * speed, 2.0 * offset.dot(velocity), offset.length_squared());
    let discriminant = b * b - 4.0 * a * c;
    if discriminant < 0.0 {
        return None;
    }
    let (first, second) = ((-b - discriminant.sqrt()) / (2.0 * a), (-b + discriminant.sqrt()) / (2.0 * a));
    let time = if first > 0.0 && (first < second || second <= 0.0) { first } else { second };
    (time > 0.0).then(|| ((offset + velocity * time).normalize(), time))
}

#[inline(always)]
fn single(muzzle: Vec3, position: Vec3, velocity: Vec3, speed: f32) -> Option<(Vec3, f32)> {
    let shot = Gun::new(speed).aim(muzzle, Target::at(position).with_velocity(velocity)).ok()?;
    Some((shot.direction, shot.time))
}

/// Reads every byte that the batch reads and writes every byte that it writes, with no maths.
fn copy(problems: &Problems, answers: &mut Answers) {
    for (i, column) in answers.columns.iter_mut().enumerate() {
        let inputs = problems.muzzles.columns[i].iter().zip(&problems.positions.columns[i]);
        for (out, ((a, b), c)) in column.iter_mut().zip(inputs.zip(&problems.velocities.columns[i])) {
            *out = f32::from_bits(a.to_bits() ^ b.to_bits() ^ c.to_bits());
        }
    }
    answers.times.copy_from_slice(&problems.speeds);
    for block in answers.errors.chunks_mut(256) {
        block.copy_from_slice(&[None; 256]);
    }
}

pub fn bench(criterion: &mut Criterion) {
    let problems = &Problems::new(ROWS, 25.0..80.0);
    let (answers, gun) = (&mut problems.answers(), &Gun::new(1.0));
    let mut group = criterion.benchmark_group("lead");
    group.bench_function("textbook", |b| {
        b.iter(|| black_box(problems).one_by_one(black_box(answers), textbook))
    });
    // With a store for every row, hit or not, the compiler turns the textbook loop into SIMD itself.
    let always = |m, p, v, s| Some(textbook(m, p, v, s).unwrap_or_default());
    group.bench_function("textbook_vectorized", |b| {
        b.iter(|| black_box(problems).one_by_one(black_box(answers), always))
    });
    group.bench_function("single", |b| b.iter(|| black_box(problems).one_by_one(black_box(answers), single)));
    group.bench_function("batch", |b| {
        b.iter(|| black_box(problems).in_columns(black_box(gun), black_box(answers)))
    });
    group.bench_function("copy", |b| b.iter(|| copy(black_box(problems), black_box(answers))));
}
