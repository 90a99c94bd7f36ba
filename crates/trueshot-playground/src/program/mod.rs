//! A scene as a whole small program for an engine. Each engine has a file in `templates`.

mod level;
#[cfg(test)]
mod tests;

use glam::Vec2;
use level::{Level, SCREEN, Seen};
use minijinja::{Environment, UndefinedBehavior, context};
use std::collections::BTreeMap;
use trueshot_scenes::{Scene, Setup};

pub struct Engine {
    pub name: &'static str,
    /// As the manual's examples name it.
    pub language: &'static str,
    pub extension: &'static str,
    template: &'static str,
    number: fn(f32) -> String,
    /// Its space for a level that is seen from above, from the side, and in 3D.
    spaces: [Space; 3],
}

/// An engine's units and axes.
#[derive(Clone, Copy, PartialEq)]
enum Space {
    /// With y down, from the window's corner.
    Pixels,
    /// In metres, with y up, as are the rest.
    Flat,
    /// An upright plane, in 3D.
    Upright,
    /// The ground, with forward along +z.
    LeftHanded,
    /// The ground, with forward along -z.
    RightHanded,
}

pub const ENGINES: [Engine; 4] = [
    Engine {
        name: "Godot",
        language: "GDScript",
        extension: "gd",
        template: include_str!("../../templates/godot.gd.jinja"),
        number: |it| format!("{it:?}"),
        spaces: [Space::Pixels, Space::Pixels, Space::RightHanded],
    },
    Engine {
        name: "Unity",
        language: "C#",
        extension: "cs",
        template: include_str!("../../templates/unity.cs.jinja"),
        number: |it| format!("{it}f"),
        spaces: [Space::LeftHanded, Space::Upright, Space::LeftHanded],
    },
    Engine {
        name: "Phaser",
        language: "JavaScript",
        extension: "mjs",
        template: include_str!("../../templates/phaser.mjs.jinja"),
        number: |it| format!("{it}"),
        spaces: [Space::Pixels; 3],
    },
    Engine {
        name: "Rust",
        language: "Rust",
        extension: "rs",
        template: include_str!("../../templates/main.rs.jinja"),
        number: |it| format!("{it:?}"),
        spaces: [Space::Flat, Space::Flat, Space::RightHanded],
    },
];

impl Engine {
    pub fn program(&self, scene: &Scene, setup: &Setup) -> String {
        let mut level = Level::new(scene, setup);
        let space = self.spaces[level.seen as usize];
        if level.seen == Seen::In3d && space == Space::Pixels {
            level.turn_sideways();
        }
        let (middle, size) = level.frame();
        let metre = two_digits((SCREEN / size).min_element());
        let offset =
            |by: Vec2| self.listed(space, by * if space == Space::Pixels { metre } else { 1.0 });
        let point = |at: Vec2| match space {
            Space::Pixels => {
                self.listed(space, (at - middle) * metre + SCREEN * Vec2::new(0.5, -0.5))
            }
            _ => self.listed(space, at),
        };
        let Level { kit, .. } = &level;
        let settings: BTreeMap<_, _> = kit
            .settings
            .iter()
            .map(|&(name, value)| (name, (self.number)(value)))
            .collect();
        let walls = setup
            .walls
            .iter()
            .map(|wall| [wall.from, wall.to].map(|end| point(end.as_vec2())));
        let left_out = kit.left_out.iter().map(|knob| knob.name);
        let values = context! {
            scene => scene.name,
            job => format!("{:?}", kit.job),
            seen => format!("{:?}", level.seen),
            left_out => left_out.chain(["frame rate"]).collect::<Vec<_>>().join(", "),
            s => settings,
            metre => (self.number)(metre),
            middle => point(middle),
            size => (self.number)(size.max_element().round()),
            start => point(kit.start),
            faces_up => kit.faces_up,
            centre => point(kit.centre),
            across => offset(Vec2::X * kit.swing.x),
            along => offset(Vec2::Y * kit.swing.y),
            is_still => kit.swing == Vec2::ZERO,
            pace => (self.number)(two_digits(level.pace)),
            ally => point(level.ally()),
            walls => walls.collect::<Vec<_>>(),
            route => setup.waypoints.iter().map(|&it| point(it)).collect::<Vec<_>>(),
        };
        let mut printer = Environment::new();
        printer.set_trim_blocks(true);
        printer.set_keep_trailing_newline(true);
        printer.set_undefined_behavior(UndefinedBehavior::SemiStrict);
        printer
            .render_str(self.template, values)
            .expect("the tests print every template")
    }

    /// A vector's coordinates, with commas between.
    fn listed(&self, space: Space, vector: Vec2) -> String {
        let [x, y] = ((vector * 10.0).round() / 10.0).to_array();
        let coordinates = match space {
            Space::Pixels => vec![x.round(), -y.round()],
            Space::Flat => vec![x, y],
            Space::Upright => vec![x, y, 0.0],
            Space::LeftHanded => vec![x, 0.0, y],
            Space::RightHanded => vec![x, 0.0, -y],
        };
        // Adding zero drops the sign of a negative zero.
        let words: Vec<_> = coordinates
            .into_iter()
            .map(|it| (self.number)(it + 0.0))
            .collect();
        words.join(", ")
    }
}

fn two_digits(number: f32) -> f32 {
    format!("{number:.1e}").parse().unwrap_or(number)
}
