//! Learns how a projectile's own script moves it, from its first few steps.
//!
//! Meanwhile it is put back on the course that was aimed, and is aimed again if it has a speed or a fall of
//! its own. One whose steps keep to the course, or that steers, is then left to its script. Any other is
//! carried along the course until its script stops or turns it.

use super::{Habit, Mover, Shell};
use crate::engine::name;
use crate::engine::vectors::{read, vector};
use crate::engine::weather::{Weather, physics_server};
use godot::prelude::*;

/// How many steps it goes by.
const STEPS: u32 = 4;
/// Two velocities are the same to within this share.
const SLACK: f32 = 0.01;
/// An acceleration counts if it changes the velocity by this share in a second.
const LEAST_ACCELERATION: f32 = 0.03;
/// A script that changes its velocity by this share in one step has stopped or turned it.
const ABRUPT: f32 = 0.5;
/// Until a projectile has been seen to reach its top speed, it is taken to gain for this many seconds.
const LONGEST_GAIN: f32 = 10.0;

#[derive(Default)]
pub struct Strides {
    count: u32,
    is_on_frames: bool,
    /// The velocities of its second step and its last, and the seconds between them.
    first: Vector3,
    last: Vector3,
    between: f32,
    has_strayed: bool,
    steers: bool,
    pub needs_aiming: bool,
}

impl Strides {
    pub fn moves_itself(&self) -> bool {
        self.count > 0
    }
}

fn is_near(a: Vector3, b: Vector3, share: f32) -> bool {
    a.distance_to(b) <= share * b.length()
}

fn is_along(a: Vector3, line: Vector3) -> bool {
    a.cross(line).length() < 0.1 * a.length() * line.length()
}

impl Shell {
    fn habit(&self) -> Option<Habit> {
        self.fuse.as_ref()?.armoury.habit.get()
    }

    fn learn(&mut self, change: impl FnOnce(&mut Habit)) {
        let (Some(mut habit), Some(fuse)) = (self.habit(), &self.fuse) else {
            return;
        };
        change(&mut habit);
        fuse.armoury.habit.set(Some(habit));
        self.strides.needs_aiming = true;
    }

    fn learn_speed(&mut self, own: Vector3) {
        let speed = own.length();
        if (speed - vector(self.flight.velocity).length()).abs() > 3.0 * SLACK * speed {
            self.learn(|it| it.speed = Some(speed));
        }
    }

    /// Takes the step that its script has made in the last `dt`, and undoes it.
    pub(super) fn notice_its_stride(&mut self, dt: f32, is_on_frames: bool) {
        let step = self.node.position() - self.place;
        let has_moved = step.length() > 1e-5 * (self.place.length() + self.node.space().metre());
        let (own, it) = (step / dt, &mut self.strides);
        if it.count == 0 && has_moved {
            it.is_on_frames = is_on_frames;
        } else if it.count == 0 || (it.is_on_frames != is_on_frames && !has_moved) {
            return;
        } else if it.count >= STEPS && !is_near(own, it.last, ABRUPT) {
            self.mover = Mover::Nobody;
            return;
        }
        if it.count == 0 && self.flight.age > 4.0 * super::STOPPED_AFTER {
            self.mover = Mover::Nobody;
            return;
        }
        self.node.set_position(self.place);
        if self.strides.count == 0 && self.multiplies_its_velocity(own) {
            return;
        }
        // It is about to be turned, which would pass for an acceleration.
        if self.strides.count == 1 && self.strides.needs_aiming {
            return;
        }
        let before = std::mem::replace(&mut self.strides.last, own);
        self.strides.count += 1;
        self.strides.has_strayed |= !is_near(own, vector(self.flight.velocity), SLACK);
        match self.strides.count {
            1 => self.learn_speed(own),
            2 => self.strides.first = own,
            ..STEPS => self.strides.between += dt,
            STEPS => {
                self.learn_acceleration((own - self.strides.first) / (self.strides.between + dt))
            }
            _ => self.learn_top_speed(before, dt),
        }
    }

    /// If so, it is given a unit vector, and this step does not count.
    fn multiplies_its_velocity(&mut self, own: Vector3) -> bool {
        let (given, planned) = (
            vector(read(&self.node.node().get(name!("velocity")))),
            vector(self.flight.velocity),
        );
        let is_scaled = is_near(given, planned, SLACK)
            && is_along(own, given)
            && !is_near(own, given, ABRUPT / 2.0);
        if is_scaled {
            self.node.handle().set(
                name!("velocity"),
                &self.node.space().write(self.flight.direction),
            );
            self.learn(|it| it.takes_unit_velocity = true);
        }
        is_scaled
    }

    fn learn_acceleration(&mut self, acceleration: Vector3) {
        let (first, habit) = (self.strides.first, self.habit().unwrap_or_default());
        let down = self.node.space().pick(Vector3::UP, Vector3::DOWN);
        // A rounded position shows as an acceleration too.
        let noise = 4e-7 * self.place.length() / self.strides.between.powi(2);
        if acceleration.length() < LEAST_ACCELERATION * first.length() + noise {
            return;
        }
        if is_along(acceleration, down)
            && (habit.gravity.is_some() || !is_along(acceleration, first))
        {
            let gravity = down * acceleration.dot(down);
            if habit
                .gravity
                .is_none_or(|it| !is_near(gravity, it, 10.0 * SLACK))
            {
                self.learn(|it| it.gravity = Some(gravity));
            }
        } else if !is_along(acceleration, first) {
            self.strides.steers = true;
        } else if habit.speed_change.is_none() {
            let rate = acceleration.dot(first) / first.length();
            let top = (first.length() + rate * LONGEST_GAIN).max(0.0);
            self.learn(|it| it.speed_change = Some((rate.abs(), top)));
        }
        self.strides.has_strayed = true;
    }

    fn learn_top_speed(&mut self, before: Vector3, dt: f32) {
        let speed = self.strides.last.length();
        if let Some((rate, top)) = self.habit().and_then(|it| it.speed_change)
            && (speed - before.length()).abs() < 0.1 * rate * dt
            && (speed - top).abs() > 10.0 * SLACK * top
        {
            self.learn(|it| it.speed_change = Some((rate, speed)));
        }
    }

    pub(super) fn hand_over_if_it_keeps_the_course(&mut self) {
        let it = &self.strides;
        let is_plain = self.gun.gravity() == [0.0; 3]
            && self.habit().is_some()
            && self.drawn_height() == Vector3::ZERO;
        if it.count == STEPS && (it.steers || (is_plain && !it.has_strayed)) {
            self.mover = Mover::Script;
        }
    }

    /// Sets a rigid body off. Its `_ready` may have given it a speed, by a velocity or an impulse.
    pub(super) fn throw(&mut self) {
        const LINEAR_VELOCITY: i64 = 1;
        if let Some(mut server) = physics_server(self.node.space()).filter(|_| self.kind.has_script)
        {
            let rid = self.node.handle().call(name!("get_rid"), &[]);
            let own = vector(read(
                &server.call(name!("body_get_state"), vslice![rid, LINEAR_VELOCITY]),
            ));
            if own.length() > 0.0 {
                self.learn_speed(own);
            }
        }
        self.set_body_velocity(self.flight.velocity);
        self.aim_again();
    }

    /// On its first tick, its script may set a rigid body's velocity, or move it by hand.
    pub(super) fn notice_its_throw(&mut self, dt: f32) {
        if self.flight.age > 0.0 || !self.kind.has_script {
            return;
        }
        if !is_near(
            self.node.position() - self.place + vector(self.flight.velocity) * dt,
            vector(self.flight.velocity) * dt,
            SLACK,
        ) {
            self.set_body_velocity([0.0; 3]);
            self.gun = Weather::default().fit(self.gun);
            self.mover = Mover::Addon;
        } else if !is_near(self.body_velocity(), vector(self.flight.velocity), SLACK) {
            self.learn_speed(self.body_velocity());
            self.aim_again();
        }
    }

    /// With what has been learned, at its target as that was when this tick started.
    pub(super) fn aim_again(&mut self) {
        let (true, Some(fuse)) = (std::mem::take(&mut self.strides.needs_aiming), &self.fuse)
        else {
            return;
        };
        let habit = Habit {
            lifetime: None,
            ..self.habit().unwrap_or_default()
        };
        let mut gun = habit.fit(self.gun).with_barrel(0.0);
        if self.strides.count > STEPS {
            gun = gun.with_speed(vector(self.flight.velocity).length());
        }
        let from = self.flight.position;
        let Some(shot) = fuse
            .aim(&gun, from)
            .or_else(|| gun.fire(from, self.flight.velocity, 0.0).ok())
        else {
            return;
        };
        (self.gun, self.flight.velocity, self.flight.direction) =
            (gun, shot.velocity, shot.direction);
        self.node
            .set_transform(self.pose.at(self.place, vector(shot.direction), false));
        if self.mover == Mover::Engine {
            self.set_body_velocity(shot.velocity);
        }
        self.note_launch();
    }
}
