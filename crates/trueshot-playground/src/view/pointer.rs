//! What a press or a drag in an arena does.

use super::lens::{GATE_MARGIN, Lens};
use crate::player::Intent;
use crate::session::Session;
use glam::Vec2;
use trueshot_scenes::{Layout, Wall};

/// How near the pointer must be to pick something, and how long a piece of wall is, in pixels.
const REACH: f32 = 16.0;
/// So that a link stays short enough to send.
pub const MOST_WALLS: usize = 300;

/// What the pointer does in a scene that has walls.
#[derive(Clone, Copy, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tool {
    Move,
    Draw,
    Erase,
}

pub enum Drag {
    /// It has not been anywhere yet.
    New(Tool),
    Player,
    Gate(usize),
    /// The piece with this index starts here, and ends at the pointer.
    Wall(usize, Vec2),
    Eraser,
}

impl Drag {
    pub fn go_to(&mut self, pointer: Vec2, lens: Lens, session: &mut Session) {
        // To a tenth, as a link has it.
        let under = |pointer| (lens.unproject(pointer) * 10.0).round() / 10.0;
        let place = under(pointer);
        let reach = REACH / lens.length(1.0);
        if let Self::New(tool) = *self {
            *self = match (session.scene.layout, tool) {
                (Layout::Walls(_), Tool::Draw) => Self::Wall(session.work.setup.walls.len(), place),
                (Layout::Walls(_), Tool::Erase) => Self::Eraser,
                _ => session
                    .gate_near(place, reach)
                    .map_or(Self::Player, Self::Gate),
            };
        }
        let walls = &mut session.work.setup.walls;
        match *self {
            Self::Player => session.intend(Intent::GoTo(place)),
            Self::Gate(index) => {
                let inside = pointer
                    .max(Vec2::splat(GATE_MARGIN))
                    .min(lens.size - GATE_MARGIN);
                session.place_gate(index, under(inside));
            }
            Self::Wall(index, from) if index < MOST_WALLS => {
                walls.truncate(index);
                walls.extend((from != place).then_some(Wall {
                    from: from.into(),
                    to: place.into(),
                }));
                if from.distance(place) > reach {
                    *self = Self::Wall(index + 1, place);
                }
            }
            Self::Eraser => {
                walls.retain(|wall| wall.nearest(place.into()).as_vec2().distance(place) > reach)
            }
            Self::New(_) | Self::Wall(..) => {}
        }
    }
}
