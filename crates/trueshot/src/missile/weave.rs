//! A missile that snakes on its way.

use super::launcher::Weave;
use super::open_space::Mark;
use super::seeker::Goal;
use crate::math::{Lane, Vec3, Wide, noise, trig};
use crate::pilot::Rays;
use crate::ray::RayCast;
use crate::{Float, Missile};
use core::f64::consts::TAU;

impl<V: Copy, T: Float> Missile<V, T> {
    /// The goal, swung to one side by the weave.
    pub(super) fn weaving(&self, goal: Goal<T>, rays: Option<&mut Rays<'_>>) -> Goal<T> {
        let Some(Weave {
            amplitude,
            period,
            seed,
        }) = self.launcher.weave
        else {
            return goal;
        };
        let offset = self.offset_to(goal.mark.position).widen();
        let Some(ahead) = offset.unit() else {
            return goal;
        };
        // It needs room to straighten out.
        let room = 2.0 * self.turn_radius() + self.launcher.hit_radius.widen();
        let fade = (offset.length() / room - 1.0).within(0.0, 1.0);
        let cycles = self.age.widen() / period.widen();
        let (sin, cos) = trig::sin_cos(amplitude.wide_radians().at_most(1.4) * fade);
        let swing = |wave: u32| {
            let pace = 0.85 + 0.3 * noise(seed, 2 * wave);
            let phase = noise(seed, 2 * wave + 1);
            trig::sin_cos(TAU * (cycles * pace + phase)).0 * offset.length() * sin / cos
        };
        let side = ahead.perpendicular(self.launcher.ignored).normalize().0;
        let aside = match self.launcher.ignored {
            Some(_) => side * swing(0),
            None => (side * swing(0) + ahead.cross(side) * swing(1)) * 0.5.root(),
        };
        let share = rays.map_or(1.0, |rays| self.room_to_swing(offset, aside, rays));
        let position = goal.mark.position + Vec3::narrow(aside * share);
        Goal {
            mark: Mark {
                position,
                ..goal.mark
            },
            ..goal
        }
    }

    /// The share of the swing `aside` that walls leave room for. It shrinks as one comes near.
    fn room_to_swing(&self, offset: Wide, aside: Wide, rays: &mut Rays<'_>) -> f64 {
        let Some((course, _)) = (offset + aside).unit().zip(aside.unit()) else {
            return 1.0;
        };
        let radius = self.turn_radius();
        let gap = 2.0 * self.launcher.clearance.widen() + 0.1 * radius;
        let too_near = gap * (offset + aside).length() / aside.length();
        let reach = 2.0 * radius + 0.25 * self.speed.widen();
        let length = (too_near + reach).at_most(offset.length());
        let wall = rays.cast(self.position.widen(), course, length);
        wall.map_or(1.0, |wall| ((wall - too_near) / reach).within(0.0, 1.0))
    }
}
