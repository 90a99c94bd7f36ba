//! The flat art.

use super::lens::Lens;
use super::palette::{ARENA, BACKGROUND, DIM, FLASH, GRID, HARM, RAISED, STEEL, TARGET, YOU};
use crate::session::Session;
use egui::{Align2, Color32, FontId, Mesh, Painter, Pos2, Stroke};
use glam::{Vec2, Vec3, vec2};
use trueshot_scenes::{Crowd, Overlay, Shape};

/// Outlines that point along +x, and that can be filled from their middle.
const DART: [[f32; 2]; 4] = [[1.2, 0.0], [-0.9, 0.85], [-0.4, 0.0], [-0.9, -0.85]];
const ROCKET: [[f32; 2]; 7] = [
    [1.2, 0.0],
    [0.6, 0.3],
    [-0.5, 0.3],
    [-1.0, 0.65],
    [-1.0, -0.65],
    [-0.5, -0.3],
    [0.6, -0.3],
];
const CAR: [[f32; 2]; 6] = [
    [1.2, 0.35],
    [0.7, 0.55],
    [-1.0, 0.55],
    [-1.0, -0.55],
    [0.7, -0.55],
    [1.2, -0.35],
];

pub struct Brush<'a> {
    pub painter: Painter,
    pub lens: Lens,
    /// This side's colour.
    pub tint: Color32,
    pub session: &'a Session,
}

impl Brush<'_> {
    pub fn backdrop(&self) {
        let area = self.lens.area;
        let [low, high] = self.session.scene.view;
        self.painter.rect_filled(area, 0.0, ARENA);
        let origin = self.lens.flat(Vec2::ZERO);
        let spacing = self.length((high - low).x / 16.0).max(12.0);
        let lines = |from: f32, through: f32, to: f32| {
            (0..=((to - from) / spacing) as u32)
                .map(move |i| from + (through - from).rem_euclid(spacing) + spacing * i as f32)
        };
        lines(area.left(), origin.x, area.right())
            .for_each(|x| _ = self.painter.vline(x, area.y_range(), (1.0, GRID)));
        lines(area.top(), origin.y, area.bottom())
            .for_each(|y| _ = self.painter.hline(area.x_range(), y, (1.0, GRID)));
    }

    pub fn walls(&self) {
        for (width, colour) in [(9.0, RAISED), (3.0, STEEL)] {
            for wall in &self.session.work.setup.walls {
                self.rounded_line(
                    [wall.from, wall.to].map(|end| self.lens.flat(end.as_vec2())),
                    width,
                    colour,
                );
            }
        }
    }

    pub fn name_tag(&self) {
        if let Some(player) = self.session.player {
            let [low, high] = self.session.scene.player.area;
            let corners = [low, vec2(high.x, low.y), high, vec2(low.x, high.y), low];
            let edge = corners.map(|corner| self.lens.project(self.session.scene.place(corner)));
            self.painter.extend(egui::Shape::dashed_line(
                &edge,
                (1.0, YOU.gamma_multiply(0.15)),
                3.0,
                7.0,
            ));
            let place = self.lens.project(self.session.scene.place(player.position));
            self.painter.circle_stroke(
                place,
                16.0 + (self.session.clock * 4.0).sin(),
                (1.5, YOU.gamma_multiply(0.6)),
            );
            self.painter.text(
                place - egui::vec2(0.0, 20.0),
                Align2::CENTER_BOTTOM,
                "YOU",
                FontId::proportional(12.0),
                YOU,
            );
        }
    }

    pub fn shape(&self, shape: &Shape<'_>) {
        match *shape {
            Shape::Gun {
                position,
                direction,
                length,
            } => self.gun(position, direction, length),
            Shape::Beam { end, is_on_target } => self.beam(end, is_on_target),
            Shape::Target {
                position,
                velocity,
                radius,
            } => self.target(position, velocity, radius),
            Shape::Shot(trail) => {
                let end = self.trail(trail, 70.0, 1.0);
                let size = self.session.scene.dot_size;
                self.glow(end, 9.0 * size, self.tint.gamma_multiply(0.5));
                self.painter.circle_filled(end, 2.4 * size.sqrt(), FLASH);
            }
            Shape::Missile { trail, direction } => {
                let place = self.trail(trail, 260.0, 0.9);
                let flicker = 7.0 + 2.0 * (self.session.clock * 50.0 + place.x).sin();
                self.glow(
                    place - egui::vec2(direction.x, -direction.y) * 8.0,
                    flicker,
                    YOU,
                );
                self.outline(place, direction, 7.0, &ROCKET, self.tint);
            }
            Shape::Car { trail, direction } => {
                let place = self.trail(trail, 600.0, 0.9);
                self.outline(place, direction, 10.0, &CAR, self.tint);
                self.outline(place, direction, 5.0, &CAR, BACKGROUND);
            }
            Shape::Future { chance, ref path } => self.future(chance, path),
            Shape::Guess {
                point,
                chance,
                history,
            } => self.guess(point, chance, history),
            Shape::Friend {
                position,
                radius,
                since_struck,
            } => {
                let hurt = (1.0 - since_struck).max(0.0);
                let [fill, edge] = [GRID, STEEL].map(|colour| colour.lerp_to_gamma(HARM, hurt));
                self.painter.circle(
                    self.lens.flat(position),
                    self.length(radius),
                    fill,
                    (1.5, edge),
                );
            }
            Shape::Crowd {
                crowd,
                ref places,
                radius,
            } => self.crowd(crowd, places, radius),
            Shape::Pad(position) => {
                _ = self
                    .painter
                    .circle(self.lens.flat(position), 5.0, RAISED, (1.5, STEEL))
            }
            Shape::Gate {
                number,
                position,
                radius,
                is_next,
            } => {
                let above = self.lens.flat(position + Vec2::Y * radius) - egui::vec2(0.0, 2.0);
                self.painter.text(
                    above,
                    Align2::CENTER_BOTTOM,
                    number,
                    FontId::proportional(12.0),
                    DIM,
                );
                let colour = if is_next {
                    TARGET
                } else {
                    STEEL.gamma_multiply(0.7)
                };
                self.painter.circle(
                    self.lens.flat(position),
                    self.length(radius),
                    colour.gamma_multiply(0.2),
                    (2.0, colour),
                );
            }
            Shape::Road(points) => {
                for ends in points.windows(2) {
                    self.rounded_line(
                        [ends[0], ends[1]].map(|end| self.lens.flat(end)),
                        self.length(3.4),
                        RAISED,
                    );
                }
            }
            Shape::Ground(points) => self.ground(points),
            Shape::Guide(overlay, ref points) => self.guide(overlay, points),
            Shape::Swarm { .. }
            | Shape::Ship { .. }
            | Shape::Tower { .. }
            | Shape::Escort { .. }
            | Shape::Mount { .. }
            | Shape::Boat { .. } => {}
        }
    }

    fn crowd(&self, crowd: Crowd, places: &[Vec2], radius: f32) {
        let (colour, scale) = match crowd {
            Crowd::Towers => (self.tint, 3.0),
            Crowd::Friends => (STEEL, 2.0),
            Crowd::Targets => (TARGET, 2.0),
            Crowd::Shots => (FLASH, 1.0),
        };
        let size = egui::Vec2::splat(self.length(radius * scale).max(0.7));
        let mut mesh = Mesh::default();
        for &place in places {
            mesh.add_colored_rect(
                egui::Rect::from_center_size(self.lens.flat(place), size),
                colour,
            );
        }
        self.painter.add(mesh);
    }

    pub fn length(&self, length: f32) -> f32 {
        self.lens.length_at(Vec3::ZERO, length)
    }

    fn rounded_line(&self, ends: [Pos2; 2], width: f32, colour: Color32) {
        self.painter.line_segment(ends, (width, colour));
        ends.into_iter()
            .for_each(|end| _ = self.painter.circle_filled(end, width / 2.0, colour));
    }

    fn outline(
        &self,
        place: Pos2,
        direction: Vec2,
        size: f32,
        corners: &[[f32; 2]],
        colour: Color32,
    ) {
        let turned = corners
            .iter()
            .map(|&corner| direction.rotate(corner.into()) * size);
        let points: Vec<Pos2> = turned
            .map(|offset| place + egui::vec2(offset.x, -offset.y))
            .collect();
        self.fan(
            (place, colour),
            points.iter().chain(&points[..1]).copied(),
            colour,
        );
        // The edge is what gets smoothed.
        self.painter
            .add(egui::Shape::closed_line(points, (1.0, colour)));
    }

    fn gun(&self, position: Vec2, direction: Vec2, length: f32) {
        let place = self.lens.flat(position);
        let size = self.length(length);
        self.painter
            .circle(place, 0.55 * size, RAISED, ((size / 14.0).min(1.5), STEEL));
        self.painter.line_segment(
            [place, self.lens.flat(position + direction * length)],
            (0.24 * size, self.tint),
        );
        self.painter.circle_filled(place, 0.3 * size, self.tint);
    }

    fn beam(&self, end: Vec2, is_on_target: bool) {
        let lamp = self.lens.flat(Vec2::ZERO);
        let colour = if is_on_target { FLASH } else { self.tint };
        let edge = [-1.0, 1.0].map(|side| {
            self.lens
                .flat(vec2(1.0, 0.07 * side).rotate(end.normalize_or_zero() * 24.0))
        });
        self.fan(
            (lamp, colour.gamma_multiply(0.55)),
            edge.into_iter(),
            Color32::TRANSPARENT,
        );
        self.painter
            .line_segment([lamp, self.lens.flat(end)], (1.0, colour));
    }

    fn target(&self, position: Vec2, velocity: Vec2, radius: f32) {
        let is_player = self
            .session
            .player
            .is_some_and(|player| player.position == position);
        let place = self.lens.flat(position);
        let colour = if is_player { YOU } else { TARGET };
        if !is_player && self.length(radius) < 2.5 && self.session.scene.dot_size < 0.5 {
            self.painter.circle_filled(place, 1.3, colour);
            return;
        }
        let size = self.length(radius).max(7.0);
        self.glow(place, 2.6 * size, colour.gamma_multiply(0.3));
        self.outline(place, velocity.normalize_or(Vec2::Y), size, &DART, colour);
    }

    fn ground(&self, points: &[Vec2]) {
        let (top, floor): (Vec<Pos2>, _) = (
            points.iter().map(|&point| self.lens.flat(point)).collect(),
            self.lens.area.bottom(),
        );
        let mut mesh = Mesh::default();
        for (i, &point) in (0..).zip(&top) {
            mesh.colored_vertex(point, GRID);
            mesh.colored_vertex(egui::pos2(point.x, floor.max(point.y)), GRID);
            if i > 0 {
                mesh.indices
                    .extend([0, 1, 2, 1, 2, 3].map(|corner| 2 * i - 2 + corner));
            }
        }
        self.painter.add(mesh);
        self.painter.line(top, (2.0, STEEL));
    }

    fn guide(&self, overlay: Overlay, points: &[Vec3]) {
        let points: Vec<Pos2> = points
            .iter()
            .map(|&point| self.lens.project(point))
            .collect();
        let faint = |share| Stroke::new(1.0, self.tint.gamma_multiply(share));
        match (overlay, &points[..]) {
            (Overlay::LeadPoint, &[place]) => {
                self.painter.circle_stroke(place, 6.0, (1.3, self.tint));
                for arm in [egui::Vec2::X, egui::Vec2::Y, -egui::Vec2::X, -egui::Vec2::Y] {
                    self.painter
                        .line_segment([place + arm * 3.5, place + arm * 10.0], (1.3, self.tint));
                }
            }
            // Dashes along a line that runs far outside would be a great many.
            (Overlay::Arc, _)
                if points
                    .iter()
                    .all(|&point| self.lens.area.expand(2000.0).contains(point)) =>
            {
                self.painter
                    .extend(egui::Shape::dashed_line(&points, faint(0.4), 4.0, 5.0));
            }
            (Overlay::HeldFire, _) => {
                self.painter
                    .extend(egui::Shape::dashed_line(&points, (1.5, YOU), 3.0, 3.0))
            }
            (Overlay::Feelers, _) => {
                _ = self.painter.line(points, (1.0, STEEL.gamma_multiply(0.3)))
            }
            (Overlay::MountLimits, _) => _ = self.painter.line(points, faint(0.35)),
            _ => _ = self.painter.line(points, faint(0.16)),
        }
    }
}
