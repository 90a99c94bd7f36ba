//! The two arenas.

mod art;
mod canvas;
mod crowds;
mod effects;
mod learning;
mod lens;
mod palette;
pub mod pointer;
mod sea;
mod solids;

pub use lens::Lens;

use crate::session::Session;
use art::Brush;
use glam::Vec2;
use trueshot_scenes::{Overlay, Shape};

/// Draws one side on its canvas, which is this large, and gives the lens that it looked through.
pub fn draw(session: &Session, index: usize, size: Vec2) -> Lens {
    let side = &session.sides[index];
    let hides = |overlay| session.work.hidden.contains(&overlay);
    let shapes = side.play.shapes(&session.work.setup, session.player);
    let lens = Lens::new(size, session.scene, &session.work.setup, &shapes);
    let tint = palette::of(side.recipe);
    let brush = Brush {
        lens,
        tint,
        session,
    };
    canvas::begin(index);
    if let Some(eye) = lens.eye {
        brush.sea();
        brush.solids(&shapes, eye);
    } else {
        brush.backdrop();
    }
    for shape in &shapes {
        match *shape {
            Shape::Guide(overlay, _) if hides(overlay) => {}
            Shape::Future { .. } | Shape::Guess { .. } if hides(Overlay::Futures) => {}
            _ => brush.shape(shape),
        }
    }
    brush.walls();
    side.endings.iter().for_each(|ending| brush.ending(ending));
    brush.name_tag();
    lens
}
