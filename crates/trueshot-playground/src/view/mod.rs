//! The two arenas.

mod art;
mod effects;
mod learning;
mod lens;
pub mod palette;
mod pointer;
mod sea;
mod swarm;

#[cfg(target_arch = "wasm32")]
pub use pointer::MOST_WALLS;
pub use pointer::Tool;

use crate::session::Session;
use art::Brush;
use egui::{Rect, StrokeKind, Ui};
use lens::Lens;
use trueshot_scenes::{Layout, Overlay, Shape};

#[derive(Default)]
pub struct View {
    /// With the side that it began in.
    drag: Option<(usize, pointer::Drag)>,
    swarms: [swarm::Glow; 2],
    lenses: [Option<Lens>; 2],
}

impl View {
    pub fn show(&mut self, ui: &Ui, areas: [Rect; 2], session: &Session) {
        for (index, area) in areas.into_iter().enumerate() {
            let has_room = area.size().min_elem() > 12.0;
            self.lenses[index] = has_room.then(|| self.arena(ui, area, index, session));
        }
    }

    /// Call this before painting what [`show`](Self::show) drew, which goes on top.
    pub fn draw_3d(&self, session: &Session) {
        macroquad::window::clear_background(palette::BACKGROUND.to_array().into());
        for (side, lens) in session.sides.iter().zip(self.lenses) {
            if let Some(Lens {
                area,
                ship: Some(ship),
                ..
            }) = lens
            {
                macroquad::camera::set_camera(&lens::camera(area, ship));
                sea::draw(
                    &side.play.shapes(&session.work.setup, session.player),
                    session,
                    palette::of(side.recipe),
                );
            }
        }
    }

    /// Where a point is in the window, on trueshot's side.
    pub fn pixel(&self, point: glam::Vec3) -> [f32; 2] {
        self.lenses[1].map_or([0.0; 2], |lens| lens.project(point).into())
    }

    fn arena(&mut self, ui: &Ui, area: Rect, index: usize, session: &Session) -> Lens {
        let side = &session.sides[index];
        let hides = |overlay| session.work.hidden.contains(&overlay);
        let shapes = side.play.shapes(&session.work.setup, session.player);
        let lens = Lens::new(area, session.scene, &shapes);
        let painter = ui.painter_at(area);
        let brush = Brush {
            painter,
            lens,
            tint: palette::of(side.recipe),
            session,
        };
        if !matches!(session.scene.layout, Layout::Sea) {
            brush.backdrop();
        }
        for shape in &shapes {
            match *shape {
                Shape::Swarm { x, y, statuses } => self.swarms[index].draw(&brush, x, y, statuses),
                Shape::Guide(overlay, _) if hides(overlay) => {}
                Shape::Future { .. } | Shape::Guess { .. } if hides(Overlay::Futures) => {}
                _ => brush.shape(shape),
            }
        }
        brush.walls();
        side.endings.iter().for_each(|ending| brush.ending(ending));
        brush.name_tag();
        brush
            .painter
            .rect_stroke(area, 0.0, (1.0, palette::RAISED), StrokeKind::Inside);
        lens
    }
}
