//! JavaScript cannot make a function pointer, so these give those that lead to it.

use crate::grid::Grid;
use crate::gun::shots::Shot;
use crate::pointers::{In, Out};
use crate::sentry::scene::{Filter, Score};
use crate::status::{Failure, Status, guarded};
use crate::turret::clear::PlanScore;
use crate::values::{Flag, Pull, Ray, RayCast, User, Vec3};

#[link(wasm_import_module = "trueshot")]
unsafe extern "C" {
    safe fn cast(ray: &Ray) -> f32;
    safe fn pull(position: &Vec3, velocity: &Vec3, age: f32, out: &mut Vec3);
    safe fn solid(x: usize, y: usize, z: usize) -> u32;
    safe fn filter(id: u32) -> u32;
    safe fn score(id: u32, wait: f32, shot: Option<&Shot>) -> f32;
}

macro_rules! pointers {
    ($($name:ident: $type:ty = |$($argument:tt: $kind:ty),*| -> $answer:ty $body:block)*) => {$(
        #[unsafe(no_mangle)]
        extern "C" fn $name() -> $type {
            extern "C" fn forward($($argument: $kind),*) -> $answer $body
            Some(forward)
        }
    )*};
}

pointers! {
    trueshot_js_ray_cast: RayCast = |_: User, ray: &Ray| -> f32 { cast(ray) }
    trueshot_js_grid: RayCast = |grid: User, ray: &Ray| -> f32 { cast_grid(In::at(grid), ray).unwrap_or(0.0) }
    trueshot_js_pull: Pull = |_: User, at: &Vec3, velocity: &Vec3, age: f32, out: &mut Vec3| -> () { pull(at, velocity, age, out) }
    trueshot_js_filter: Filter = |_: User, id: u64| -> Flag { Flag::new(filter(id as u32) != 0) }
    trueshot_js_score: Score = |_: User, id: u64| -> f32 { score(id as u32, 0.0, None) }
    trueshot_js_plan_score: PlanScore = |_: User, index: u32, wait: f32, shot: &Shot| -> f32 { score(index, wait, Some(shot)) }
}

/// Its tiles stay in the game's own arrays.
fn cast_grid(grid: In<Grid>, ray: &Ray) -> Result<f32, Failure> {
    let found = grid
        .get("grid")?
        .cast_over(ray, |[x, y, z]| solid(x, y, z) != 0)?;
    Ok(found.unwrap_or(-1.0))
}

#[unsafe(no_mangle)]
extern "C" fn trueshot_js_grid_cast(grid: In<Grid>, ray: &Ray, distance: Out<f32>) -> Status {
    guarded(|| distance.set("distance", cast_grid(grid, ray)?))
}
