//! The flat art.

use super::canvas;
use super::lens::Lens;
use super::palette::{
    ARENA, BACKGROUND, Colour, DIM, FLASH, GRID, HARM, RAISED, STEEL, TARGET, YOU,
};
use crate::session::Session;
use glam::{Vec2, Vec3, vec2};
use trueshot_scenes::{Overlay, Shape};

/// Outlines that point along +x.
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
    pub lens: Lens,
    /// This side's colour.
    pub tint: Colour,
    pub session: &'a Session,
}

impl Brush<'_> {
    pub fn on_canvas(&self, points: &[Vec2]) -> Vec<Vec2> {
        points.iter().map(|&point| self.lens.flat(point)).collect()
    }

    pub fn backdrop(&self) {
        let size = self.lens.size;
        let [low, high] = self.session.scene.view;
        canvas::rectangle(Vec2::ZERO, size, ARENA);
        let spacing = self.lens.length((high - low).x / 16.0).max(12.0);
        let first = self.lens.flat(Vec2::ZERO).rem_euclid(Vec2::splat(spacing));
        for i in 0..=(size.max_element() / spacing) as u32 {
            let at = (first + spacing * i as f32).round();
            canvas::rectangle(vec2(at.x, 0.0), vec2(at.x + 1.0, size.y), GRID);
            canvas::rectangle(vec2(0.0, at.y), vec2(size.x, at.y + 1.0), GRID);
        }
    }

    pub fn walls(&self) {
        for (width, colour) in [(9.0, RAISED), (3.0, STEEL)] {
            for wall in &self.session.work.setup.walls {
                canvas::line(
                    &self.on_canvas(&[wall.from.as_vec2(), wall.to.as_vec2()]),
                    width,
                    colour,
                );
            }
        }
    }

    pub fn name_tag(&self) {
        let Session {
            scene,
            player: Some(player),
            clock,
            ..
        } = self.session
        else {
            return;
        };
        let [low, high] = scene.player.area;
        let corners = [low, vec2(high.x, low.y), high, vec2(low.x, high.y), low];
        let edge = corners.map(|corner| self.lens.project(scene.place(corner)));
        canvas::dashes(&edge, 1.0, YOU.faded(0.15), 5.0);
        let place = self.lens.project(scene.place(player.position));
        canvas::ring(place, 16.0 + (clock * 4.0).sin(), 1.5, YOU.faded(0.6));
        canvas::text("YOU", place - vec2(0.0, 23.0), 12.0, YOU);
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
                canvas::glow(end, 9.0 * size, self.tint.faded(0.5));
                canvas::disc(end, 2.4 * size.sqrt(), FLASH);
            }
            Shape::Missile { trail, direction } => {
                let place = self.trail(trail, 260.0, 0.9);
                let flicker = 7.0 + 2.0 * (self.session.clock * 50.0 + place.x).sin();
                canvas::glow(place - vec2(direction.x, -direction.y) * 8.0, flicker, YOU);
                outline(place, direction * 7.0, &ROCKET, self.tint);
            }
            Shape::Car { trail, direction } => {
                let place = self.trail(trail, 600.0, 0.9);
                outline(place, direction * 11.0, &CAR, self.tint);
                outline(place, direction * 5.0, &CAR, BACKGROUND);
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
                self.token(
                    position,
                    self.lens.length(radius),
                    [GRID, STEEL].map(|it| it.mixed(HARM, hurt)),
                );
            }
            Shape::Crowd {
                crowd,
                ref places,
                radius,
            } => self.crowd(crowd, places, radius),
            Shape::Swarm { x, y, statuses } => self.swarm(x, y, statuses),
            Shape::Pad(position) => self.token(position, 5.0, [RAISED, STEEL]),
            Shape::Gate {
                number,
                position,
                radius,
                is_next,
            } => {
                let above = self.lens.flat(position + Vec2::Y * radius) - vec2(0.0, 5.0);
                canvas::text(&number.to_string(), above, 12.0, DIM);
                let colour = if is_next { TARGET } else { STEEL.faded(0.7) };
                self.token(
                    position,
                    self.lens.length(radius),
                    [colour.faded(0.2), colour],
                );
            }
            Shape::Road(points) => {
                canvas::line(&self.on_canvas(points), self.lens.length(3.4), RAISED)
            }
            Shape::Ground(points) => {
                let top = self.on_canvas(points);
                let floor = [top[top.len() - 1], top[0]].map(|it| it.with_y(self.lens.size.y));
                canvas::polygon(&[&top[..], &floor].concat(), GRID);
                canvas::line(&top, 2.0, STEEL);
            }
            Shape::Guide(overlay, ref points) => self.guide(overlay, points),
            Shape::Ship { .. }
            | Shape::Tower { .. }
            | Shape::Escort { .. }
            | Shape::Mount { .. }
            | Shape::Boat { .. } => {}
        }
    }

    fn token(&self, position: Vec2, radius: f32, [fill, edge]: [Colour; 2]) {
        canvas::disc(self.lens.flat(position), radius, fill);
        canvas::ring(
            self.lens.flat(position),
            radius,
            (radius / 4.0).min(1.5),
            edge,
        );
    }

    fn gun(&self, position: Vec2, direction: Vec2, length: f32) {
        let size = self.lens.length(length);
        let barrel = self.on_canvas(&[position, position + direction * length]);
        if size > 6.0 {
            self.token(position, 0.55 * size, [RAISED, STEEL]);
            canvas::disc(barrel[0], 0.3 * size, self.tint);
        }
        canvas::line(&barrel, (0.24 * size).max(1.5), self.tint);
    }

    fn beam(&self, end: Vec2, is_on_target: bool) {
        let colour = if is_on_target { FLASH } else { self.tint };
        for reach in [8.0, 16.0, 24.0] {
            let [left, right] =
                [-0.07, 0.07].map(|side| vec2(1.0, side).rotate(end.normalize_or_zero() * reach));
            canvas::polygon(
                &self.on_canvas(&[Vec2::ZERO, left, right]),
                colour.faded(0.14),
            );
        }
        canvas::line(&self.on_canvas(&[Vec2::ZERO, end]), 1.0, colour);
    }

    fn target(&self, position: Vec2, velocity: Vec2, radius: f32) {
        let is_player = self
            .session
            .player
            .is_some_and(|player| player.position == position);
        let place = self.lens.flat(position);
        let colour = if is_player { YOU } else { TARGET };
        if !is_player && self.lens.length(radius) < 2.5 && self.session.scene.dot_size < 0.5 {
            return canvas::squares(&[place], 2.2, colour);
        }
        let size = self.lens.length(radius).max(7.0);
        canvas::glow(place, 2.6 * size, colour.faded(0.3));
        outline(place, velocity.normalize_or(Vec2::Y) * size, &DART, colour);
    }

    fn guide(&self, overlay: Overlay, points: &[Vec3]) {
        let points: Vec<Vec2> = points
            .iter()
            .map(|&point| self.lens.project(point))
            .collect();
        match (overlay, &points[..]) {
            (Overlay::LeadPoint, &[place]) => {
                canvas::ring(place, 6.0, 1.3, self.tint);
                for arm in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
                    canvas::line(&[place + arm * 3.5, place + arm * 10.0], 1.3, self.tint);
                }
            }
            (Overlay::Arc, _) => canvas::dashes(&points, 1.0, self.tint.faded(0.4), 4.5),
            (Overlay::HeldFire, _) => canvas::dashes(&points, 1.5, YOU, 4.0),
            (Overlay::Feelers, _) => canvas::line(&points, 1.0, STEEL.faded(0.3)),
            (Overlay::MountLimits, _) => canvas::line(&points, 1.0, self.tint.faded(0.35)),
            _ => canvas::line(&points, 1.0, self.tint.faded(0.16)),
        }
    }
}

/// `nose` is the way that it points, as long as its size.
fn outline(place: Vec2, nose: Vec2, corners: &[[f32; 2]], colour: Colour) {
    let turned = corners
        .iter()
        .map(|&corner| place + nose.rotate(corner.into()) * vec2(1.0, -1.0));
    canvas::polygon(&turned.collect::<Vec<_>>(), colour);
}
