//! The calls that keep no state. Each bad one pushes an error.

use crate::engine::report::Reporter;
use crate::engine::vectors::{Space, ZERO, read, read_all};
use godot::prelude::*;
use trueshot::batch::{Vectors, VectorsMut};
use trueshot::{Angle, Convention, Error, direction, sweep};

#[derive(GodotClass)]
#[class(no_init, tool)]
pub struct TrueshotNative {}

fn ok<X>(result: Result<X, Error>) -> Option<X> {
    Reporter::default().ok(result)
}

fn report_batch(result: Result<(), Error>, errors: &[Option<Error>]) {
    let report = Reporter::default();
    report.ok(result);
    report.push_all(errors);
}

#[godot_api]
impl TrueshotNative {
    #[func]
    fn facing(from: Variant, to: Variant) -> Variant {
        let direction = ok(direction::try_facing(read(&from), read(&to)));
        Space::of(&from).write(direction.unwrap_or(ZERO))
    }

    /// In 2D, a half turn must not leave the plane.
    #[func]
    fn turn_toward(from: Variant, goal: Variant, max_step: f32) -> Variant {
        let step = Angle::radians(max_step);
        let space = Space::of(&from);
        let [start, goal] = [read(&from), read(&goal)];
        let turned = match space {
            Space::Flat => {
                direction::try_turn_toward([start[0], start[1]], [goal[0], goal[1]], step)
                    .map(|[x, y]| [x, y, 0.0])
            }
            Space::Solid => direction::try_turn_toward(start, goal, step),
        };
        ok(turned).map_or(from, |turned| space.write(turned))
    }

    #[func]
    fn facing_rotation(from: Vector2, to: Vector2, otherwise: f32) -> f32 {
        ok(Convention::GODOT.try_facing(from.to_array(), to.to_array())).unwrap_or(otherwise)
    }

    #[func]
    fn turn_rotation(rotation: f32, goal: f32, max_step: f32) -> f32 {
        ok(Convention::GODOT.try_turn_toward(rotation, goal, Angle::radians(max_step)))
            .unwrap_or(rotation)
    }

    /// How far through the step they touch, or -1.
    #[func]
    fn sweep(
        from: Variant,
        to: Variant,
        target_from: Variant,
        target_to: Variant,
        radius: f32,
    ) -> f32 {
        let contact = sweep(
            read(&from)..read(&to),
            read(&target_from)..read(&target_to),
            radius,
        );
        ok(contact)
            .flatten()
            .map_or(-1.0, |contact| contact.fraction)
    }

    #[func]
    fn facing_batch(from: Variant, to: Variant) -> Variant {
        let space = Space::of(&from);
        let [from, to] = [from, to].map(|it| read_all(&it));
        let mut directions = vec![ZERO; from.len()];
        let mut errors = vec![None; from.len()];
        let out = VectorsMut::slice(&mut directions);
        let result =
            direction::facing_batch(Vectors::slice(&from), Vectors::slice(&to), out, &mut errors);
        report_batch(result, &errors);
        space.write_all(directions)
    }

    #[func]
    fn turn_toward_batch(directions: Variant, goals: Variant, max_step: f32) -> Variant {
        let space = Space::of(&directions);
        let [directions, goals] = [directions, goals].map(|it| read_all(&it));
        match space {
            Space::Flat => {
                let flatten =
                    |all: Vec<_>| all.into_iter().map(|[x, y, _]: [f32; 3]| [x, y]).collect();
                let turned = turn_all(flatten(directions), flatten(goals), max_step);
                space.write_all(turned.into_iter().map(|[x, y]| [x, y, 0.0]))
            }
            Space::Solid => space.write_all(turn_all(directions, goals, max_step)),
        }
    }
}

fn turn_all<const N: usize>(
    mut directions: Vec<[f32; N]>,
    goals: Vec<[f32; N]>,
    max_step: f32,
) -> Vec<[f32; N]> {
    let mut errors = vec![None; directions.len()];
    let result = direction::turn_toward_batch(
        VectorsMut::slice(&mut directions),
        Vectors::slice(&goals),
        Angle::radians(max_step),
        &mut errors,
    );
    report_batch(result, &errors);
    directions
}
