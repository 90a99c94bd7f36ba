//! Reading and moving Godot's nodes, in 2D and 3D alike.
//!
//! Only a few of Godot's classes are compiled in, which saves minutes of each build. The rest are called by name.

pub mod body;
pub mod census;
pub mod nodes;
pub mod pose;
mod rays;
pub mod report;
pub mod settings;
pub mod spatial;
pub mod tiles;
pub mod vectors;
pub mod walls;
pub mod weather;

/// A name that is made only once, for a call that is made on every tick.
macro_rules! name {
    ($text:literal) => {{
        static NAME: std::sync::OnceLock<StringName> = std::sync::OnceLock::new();
        NAME.get_or_init(|| StringName::from($text))
    }};
}
pub(crate) use name;
