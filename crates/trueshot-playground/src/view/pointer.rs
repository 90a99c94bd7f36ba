//! What a press or a drag in an arena does.

use super::View;
use crate::player::Intent;
use crate::session::Session;
use egui::Pos2;
use glam::Vec2;
use trueshot_scenes::{Layout, Wall};

/// How near the pointer must be to pick something, in points.
const REACH: f32 = 16.0;
/// So that a link stays short enough to send.
pub const MOST_WALLS: usize = 300;

/// What the pointer does in a scene that has walls.
#[derive(Clone, Copy, Default, PartialEq)]
#[cfg_attr(
    target_arch = "wasm32",
    derive(serde::Deserialize),
    serde(rename_all = "snake_case")
)]
pub enum Tool {
    #[default]
    Move,
    Draw,
    Erase,
}

#[derive(Clone, Copy)]
pub enum Drag {
    /// It has not been anywhere yet.
    New(Tool),
    Player,
    Waypoint(usize),
    /// Where the last piece ended.
    Wall(Vec2),
    Eraser,
}

impl View {
    pub fn press(&mut self, side: usize, tool: Tool) {
        self.drag = Some((side, Drag::New(tool)));
    }

    pub fn release(&mut self) {
        self.drag = None;
    }

    /// Says where the pointer is, while it is pressed.
    pub fn point(&mut self, pointer: Pos2, session: &mut Session) {
        let Some((side, drag)) = &mut self.drag else {
            return;
        };
        let Some(lens) = self.lenses[*side] else {
            return;
        };
        // To a tenth, as a link has it.
        let place = (lens.unproject(lens.area.clamp(pointer)) * 10.0).round() / 10.0;
        let reach = REACH / lens.length_at(place.extend(0.0), 1.0);
        let setup = &mut session.work.setup;
        if let Drag::New(tool) = *drag {
            // The first waypoint is the player's own place.
            let waypoint =
                (1..setup.waypoints.len()).find(|&i| setup.waypoints[i].distance(place) < reach);
            *drag = match (session.scene.layout, tool) {
                (Layout::Walls(_), Tool::Draw) => Drag::Wall(place),
                (Layout::Walls(_), Tool::Erase) => Drag::Eraser,
                _ => waypoint.map_or(Drag::Player, Drag::Waypoint),
            };
        }
        match *drag {
            Drag::Player => session.intend(Intent::GoTo(place)),
            Drag::Waypoint(index) => setup.waypoints[index] = place,
            Drag::Wall(from) if from.distance(place) > reach && setup.walls.len() < MOST_WALLS => {
                setup.walls.push(Wall {
                    from: from.into(),
                    to: place.into(),
                });
                *drag = Drag::Wall(place);
            }
            Drag::Eraser => setup
                .walls
                .retain(|wall| wall.nearest(place.into()).as_vec2().distance(place) > reach),
            Drag::New(_) | Drag::Wall(_) => {}
        }
    }
}
