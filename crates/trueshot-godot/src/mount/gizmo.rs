//! What the editor draws of a mount.

use super::running::Mount;
use crate::engine::settings::Settings;
use crate::engine::vectors::{Space, V, vector};
use godot::prelude::*;
use std::f32::consts::{PI, TAU};

const SEGMENTS: u16 = 48;

impl Mount {
    /// Its joints' arcs and, if it is selected, its ranges and the flights of some shots.
    pub fn gizmo_lines(&self, is_selected: bool) -> Vec<Variant> {
        let (it, space) = (Settings(self.node.node()), self.node.space());
        let [low, high] = ["yaw_min", "yaw_max"].map(|name| it.number(name));
        let yaws = if self.is_mirrored {
            [-high, -low]
        } else {
            [low, high]
        };
        let (middle, pitches) = (
            (yaws[0] + yaws[1]) / 2.0,
            ["pitch_min", "pitch_max"].map(|name| it.number(name)),
        );
        let size = space.pick(40.0, 2.5);
        let mut strips = vec![self.sector(yaws, size, |yaw| [yaw, 0.0])];
        if space == Space::Solid {
            strips.push(self.sector(pitches, size, |pitch| [middle, pitch]));
        }
        if let Some(gun) = self.arms.as_ref().map(|it| it.gun).filter(|_| is_selected) {
            let longest = gun
                .max_range(0.0)
                .ok()
                .filter(|_| self.sentry.gun().is_some());
            let mut radii: Vec<f32> = [gun.ring(), gun.range(), self.sentry.range()]
                .into_iter()
                .flatten()
                .collect();
            if radii.is_empty() {
                radii.push(
                    longest.map_or(gun.speed() * gun.lifetime().unwrap_or(0.0), |it| {
                        it.distance
                    }),
                );
            }
            strips.extend(
                radii
                    .iter()
                    .map(|&radius| self.sector(yaws, radius, |yaw| [yaw, 0.0])),
            );
            let reach = radii.into_iter().fold(0.0, f32::max);
            for angle in [PI / 36.0, PI / 12.0, PI / 4.0]
                .into_iter()
                .take(if longest.is_some() { 3 } else { 1 })
            {
                let angles = space.pick(
                    [(PI / 36.0 - angle).max(yaws[0]).min(yaws[1]), 0.0],
                    [middle, angle.max(pitches[0]).min(pitches[1])],
                );
                let shot = gun.fire(
                    self.rig.pivot.to_array(),
                    self.way(angles).to_array(),
                    longest.map_or(2.0, |it| it.time),
                );
                let points = shot
                    .and_then(|it| gun.flight(&it))
                    .into_iter()
                    .flat_map(|it| it.points());
                strips.push(
                    points
                        .filter(|&it| vector(it).distance_to(self.rig.pivot) <= reach)
                        .collect(),
                );
            }
        }
        strips.into_iter().map(|it| space.write_all(it)).collect()
    }

    fn way(&self, angles: [f32; 2]) -> Vector3 {
        self.rig.frame(angles) * self.node.space().forward()
    }

    /// An arc, and its two spokes.
    fn sector(
        &self,
        [low, high]: [f32; 2],
        radius: f32,
        angles: impl Fn(f32) -> [f32; 2],
    ) -> Vec<V> {
        let rim = (0..=SEGMENTS).map(|step| {
            self.way(angles(
                low + (high - low) * f32::from(step) / f32::from(SEGMENTS),
            )) * radius
        });
        let hub = (high - low < TAU - 1e-3).then_some(Vector3::ZERO);
        hub.into_iter()
            .chain(rim)
            .chain(hub)
            .map(|it| (self.rig.pivot + it).to_array())
            .collect()
    }
}
