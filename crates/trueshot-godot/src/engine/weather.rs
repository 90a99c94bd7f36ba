use super::name;
use super::spatial::Spatial;
use super::vectors::{Space, read, vector};
use godot::classes::Engine;
use godot::prelude::*;

// The numbers of a space's parameters in PhysicsServer2D and PhysicsServer3D.
const GRAVITY: i64 = 1;
const GRAVITY_VECTOR: i64 = 2;
const LINEAR_DAMP: i64 = 6;

/// What a world does to every body.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Weather {
    pub gravity: Vector3,
    pub damping: f32,
    pub tick: f32,
    /// Zero for none.
    pub speed_cap: f32,
}

pub fn physics_server(space: Space) -> Option<Gd<Object>> {
    Engine::singleton()
        .get_singleton(space.pick(name!("PhysicsServer2D"), name!("PhysicsServer3D")))
}

pub fn back_end(space: Space) -> String {
    project_setting(space.pick("physics/2d/physics_engine", "physics/3d/physics_engine"))
        .to_string()
}

fn project_setting(path: &str) -> Variant {
    let settings = Engine::singleton().get_singleton("ProjectSettings");
    settings.map_or(Variant::nil(), |mut it| {
        it.call("get_setting_with_override", vslice![path])
    })
}

impl Weather {
    pub fn at(node: &Spatial) -> Self {
        let (Some(world), Some(mut server)) = (node.world(), physics_server(node.space())) else {
            return Self::default();
        };
        let space = world.get(name!("space"));
        let mut get =
            |parameter: i64| server.call(name!("area_get_param"), vslice![space, parameter]);
        let number = |it: Variant| it.try_to::<f32>().unwrap_or(0.0);
        let engine = Engine::singleton();
        Self {
            gravity: vector(read(&get(GRAVITY_VECTOR))) * number(get(GRAVITY)),
            damping: number(get(LINEAR_DAMP)),
            tick: (engine.get_time_scale() / f64::from(engine.get_physics_ticks_per_second()))
                as f32,
            speed_cap: match back_end(node.space()).as_str() {
                "Jolt Physics" => number(project_setting(
                    "physics/jolt_physics_3d/limits/max_linear_velocity",
                )),
                _ => 0.0,
            },
        }
    }
}
