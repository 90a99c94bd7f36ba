//! Tells a turret how its projectile has ended.
//!
//! One that moves itself, or hears of what it touches, is the game's own: it is only watched. Any other is
//! ended here, by its target or a wall.

use super::armoury::touch;
use super::fuse::each_touch_signal;
use super::{Mover, Shell};
use crate::engine::name;
use crate::engine::vectors::vector;
use crate::stage::Stage;
use godot::prelude::*;

/// The ticks for which a projectile that has hit waits unseen in its victim, so that the game's own hitboxes notice it.
const LINGERS_FOR: u32 = 2;

impl Shell {
    fn is_the_games_own(&self) -> bool {
        self.kind.ends_itself || self.strides.moves_itself()
    }

    pub(super) fn drawn_height(&self) -> Vector3 {
        let Some(fuse) = self
            .fuse
            .as_ref()
            .filter(|it| it.armoury.drawn_lob > 0.0 && it.time > 0.0)
        else {
            return Vector3::ZERO;
        };
        let share = (self.flight.age / fuse.time).min(1.0);
        self.node.space().pick(Vector3::DOWN, Vector3::UP)
            * (4.0 * share * (1.0 - share) * fuse.armoury.drawn_lob)
    }

    /// As a tick starts, it looks at the last one's step. False once there is no more to do for it.
    pub fn judge(&mut self, stage: &Stage, dt: f32) -> bool {
        if let Some(ticks) = self
            .fuse
            .as_mut()
            .and_then(|it| it.ticks_to_linger.as_mut())
        {
            *ticks -= 1;
            return *ticks > 0 || self.free();
        }
        if self.has_ended() {
            self.report_the_end(stage, dt);
            return false;
        }
        if self.fuse.is_none() || !self.node.node().can_process() {
            return true;
        }
        self.aim_again();
        let (place, is_own) = (self.node.position(), self.is_the_games_own());
        let is_spent = self
            .gun
            .lifetime()
            .is_some_and(|lifetime| self.flight.age > lifetime - dt / 2.0);
        self.take_touches(stage, place);
        if !is_own && let Some((struck, point, resting_place)) = self.what_ends_it(place, dt) {
            return self.end(stage, struck, point, resting_place);
        }
        if is_spent && (!is_own || self.mover == Mover::Addon) {
            return self.end(stage, None, place, None);
        }
        let Some(fuse) = &mut self.fuse else {
            return true;
        };
        if is_spent && !fuse.has_hit {
            fuse.report(stage, self.node.space(), None, place);
        }
        // A marksman that heard of a miss only when that had expired would miss too often meanwhile.
        if self.flight.age > fuse.time + 4.0 * dt {
            fuse.record(stage, false);
        }
        fuse.was_at = place;
        fuse.mark_was_at = fuse
            .mark
            .as_ref()
            .map_or(Vector3::ZERO, |it| it.now().middle());
        if is_spent {
            self.let_go();
        }
        !is_spent
    }

    /// The game's own projectile has hit once it touches its target or another of the group, though it may fly on.
    fn take_touches(&mut self, stage: &Stage, place: Vector3) {
        let (is_own, space) = (self.is_the_games_own(), self.node.space());
        let Some(fuse) = &mut self.fuse else { return };
        if let Some((_, ticks)) = fuse.last_touch.as_mut().filter(|_| place != fuse.was_at) {
            *ticks += 1;
        }
        for (touched, is_heard) in fuse.touches.take() {
            fuse.last_touch = is_heard.then_some((touched, 0)).or(fuse.last_touch);
            let target = fuse
                .mark
                .as_ref()
                .filter(|it| it.is_hit_by_touching(touched))
                .map(|it| it.parts().whole);
            let can_hit = is_own && !(fuse.has_hit && fuse.armoury.splash > 0.0);
            let victim = can_hit
                .then(|| target.or_else(|| fuse.armoury.member_hit_by(stage, touched)))
                .flatten();
            if let Some(victim) = victim.filter(|it| !fuse.victims.contains(it)) {
                fuse.victims.push(victim);
                fuse.report(stage, space, Some(victim), place);
            }
        }
    }

    /// What it has struck, the point, and where it should linger.
    fn what_ends_it(
        &self,
        place: Vector3,
        dt: f32,
    ) -> Option<(Option<InstanceId>, Vector3, Option<Vector3>)> {
        let fuse = self.fuse.as_ref()?;
        let (armoury, is_rigid) = (&fuse.armoury, self.mover == Mover::Engine);
        if let Some((body, _)) = fuse.last_touch.filter(|_| is_rigid) {
            return Some((Some(body), place, None));
        }
        let is_lobbed =
            armoury.drawn_lob > 0.0 || (armoury.splash > 0.0 && self.gun.gravity() != [0.0; 3]);
        let has_landed = is_lobbed && self.flight.age >= fuse.time;
        if armoury.drawn_lob > 0.0 && !has_landed {
            return None;
        }
        let touch = fuse.touch([fuse.was_at, place], self.kind.radius);
        let end = fuse.was_at.lerp(place, touch.map_or(1.0, |it| it.0));
        // The ray also catches a body that was fast enough to pass through a wall.
        let is_straight = !is_rigid
            && self.gun.gravity() == [0.0; 3]
            && self.gun.air().is_none()
            && self.gun.thrust().is_none();
        let may_strike = armoury.drawn_lob == 0.0 && !(is_straight && fuse.is_known_clear(place));
        let wall = may_strike
            .then(|| armoury.walls.borrow().between(fuse.was_at, end))
            .flatten();
        if let Some(wall) = wall {
            let point = fuse.was_at.move_toward(end, wall.distance);
            return Some((wall.collider, point, (!is_rigid).then_some(point)));
        }
        let Some(mark) = fuse.mark_in_play().filter(|_| touch.is_some()) else {
            let overshoot = vector(self.flight.velocity) * (self.flight.age - fuse.time).min(dt);
            return has_landed.then_some((None, place - overshoot, None));
        };
        let is_noticed = !is_rigid || mark.is_an_area();
        Some((
            Some(mark.parts().whole),
            end,
            is_noticed.then(|| mark.place().0),
        ))
    }

    /// Gives whether there is more to do for it.
    fn end(
        &mut self,
        stage: &Stage,
        struck: Option<InstanceId>,
        point: Vector3,
        resting_place: Option<Vector3>,
    ) -> bool {
        let Some(fuse) = &mut self.fuse else {
            return false;
        };
        if !fuse.has_hit {
            fuse.report(stage, self.node.space(), struck, point);
        }
        if !fuse.armoury.frees {
            self.let_go();
            return true;
        }
        // This also tells a game that is saved now that it has ended.
        self.node
            .handle()
            .set(name!("visible"), &false.to_variant());
        let Some(place) = resting_place
            .filter(|_| self.kind.has_script || self.kind.sensor != Default::default())
        else {
            return self.free();
        };
        fuse.ticks_to_linger = Some(LINGERS_FOR);
        self.node.set_position(place);
        if self.mover == Mover::Engine {
            self.set_body_velocity([0.0; 3]);
        }
        self.mover = Mover::Nobody;
        true
    }

    fn free(&mut self) -> bool {
        if self.node.exists() {
            self.node.handle().queue_free();
        }
        false
    }

    /// For one that the game has ended. What it has lately touched, or else its last step and the next, show what that was.
    pub(super) fn report_the_end(&mut self, stage: &Stage, dt: f32) {
        let is_placed = self.node.is_in_tree();
        let place = if is_placed {
            self.node.position()
        } else {
            self.place
        };
        self.take_touches(stage, place);
        if let Some(fuse) = self.fuse.as_mut().filter(|it| !it.has_hit) {
            // A pool may have put it away already.
            let stride = vector(self.flight.velocity) * dt;
            let place = if place.distance_to(self.place) < 3.0 * stride.length() {
                place
            } else {
                self.place
            };
            let step = [self.place - stride, place + stride];
            let target = fuse
                .touch(step, self.kind.radius)
                .and(fuse.mark.as_ref())
                .map(|it| it.parts().whole);
            let touched = fuse
                .last_touch
                .filter(|&(_, ticks)| ticks <= 1)
                .map(|(id, _)| id);
            let struck = touched.or(target).or_else(|| {
                fuse.armoury
                    .walls
                    .borrow()
                    .between(step[0], step[1])?
                    .collider
            });
            // One that is only hidden may have left the screen.
            if struck.is_none() && !self.node.is_there() {
                fuse.armoury.note_fizzle(self.flight.age, dt);
            }
            fuse.report(stage, self.node.space(), struck, place);
        }
        self.let_go();
    }

    /// It has no fuse after this.
    pub(super) fn let_go(&mut self) {
        let listeners = self.fuse.take().and_then(|it| it.listeners);
        if self.node.exists() && !self.node.node().is_queued_for_deletion() {
            self.forget_launch();
            for listener in listeners.into_iter().flatten() {
                each_touch_signal(&self.node, |collider, signal| {
                    if collider.is_connected(signal, &listener) {
                        collider.disconnect(signal, &listener);
                    }
                });
            }
        }
    }

    /// An area notices only what overlaps it as a tick ends, so a step that would cross the target ends inside it.
    pub(super) fn stop_inside_the_target(&mut self, before: Vector3, dt: f32) {
        let Some(fuse) = self
            .fuse
            .as_ref()
            .filter(|it| !it.has_hit && !it.has_paused && self.is_the_games_own())
        else {
            return;
        };
        let Some(mark) = fuse
            .mark_in_play()
            .filter(|_| self.kind.sensor != Default::default())
        else {
            return;
        };
        // The engine has yet to move a rigid body, and has its own way with a solid target.
        let (from, ahead) = match self.mover {
            Mover::Engine if !mark.is_an_area() => return,
            Mover::Engine => (self.place, vector(self.flight.velocity) * dt),
            _ => (before, Vector3::ZERO),
        };
        let Some((share, inside)) = fuse.touch([from, self.place + ahead], self.kind.radius) else {
            return;
        };
        let is_well_inside =
            touch(mark, &fuse.armoury, [self.place + ahead; 2], None, 0.0).is_some();
        if share > 0.0 && share < 1.0 && !is_well_inside {
            self.place = mark.place().0 + inside - ahead;
            self.node.set_position(self.place);
            self.fuse.iter_mut().for_each(|it| it.has_paused = true);
        }
    }
}
