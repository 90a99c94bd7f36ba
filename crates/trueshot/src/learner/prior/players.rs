//! Generated players to train the prior on. Each has a kind of game, and random rules and habits.
//! They run at about 1, and z is up.

use core::f32::consts::{FRAC_PI_4, TAU};
use glam::{Vec2, Vec3, vec2, vec3};

pub struct Dice(pub fastrand::Rng);

impl Dice {
    pub fn between(&mut self, least: f32, most: f32) -> f32 {
        least + (most - least) * self.0.f32()
    }

    /// Each doubling is as likely as the next.
    pub fn scale(&mut self, least: f32, most: f32) -> f32 {
        self.between(least.ln(), most.ln()).exp()
    }

    pub fn normal(&mut self) -> f32 {
        (-2.0 * (1.0 - self.0.f32()).ln()).sqrt() * self.between(0.0, TAU).cos()
    }

    fn chance(&mut self, chance: f32) -> bool {
        self.0.f32() < chance
    }

    fn heading(&mut self) -> Vec2 {
        Vec2::from_angle(self.between(0.0, TAU))
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    TopDown,
    FirstPerson,
    Platformer,
    Car,
}

/// Times are in seconds, and each rate is of events a second.
struct Rules {
    kind: Kind,
    /// How long a key is usually held, and how much that varies.
    hold: f32,
    sloppiness: f32,
    /// The shares of changes that are a stop, and a reversal.
    stops: f32,
    reversals: f32,
    has_stick: bool,
    /// How slowly the stick or the mouse is moved, and the most radians a second.
    lag: f32,
    turn_rate: f32,
    acceleration: f32,
    is_eased: bool,
    air_control: f32,
    gravity: f32,
    jump_speed: f32,
    jump_rate: f32,
    /// Half of the arena's width.
    size: f32,
    knock_rate: f32,
    ledge_rate: f32,
    bump_rate: f32,
    has_slopes: bool,
}

#[derive(Default)]
struct Player {
    position: Vec3,
    velocity: Vec2,
    rising: f32,
    floor: f32,
    slope: f32,
    goal: Vec2,
    yaw: f32,
    turning: f32,
    /// The keys, or a car's steering error and throttle, and the seconds until they change.
    keys: Vec2,
    held_for: f32,
    stick: Vec2,
    glance: f32,
    stunned_for: f32,
    has_second_jump: bool,
}

/// A position for each step of `dt`.
pub fn track(seconds: f32, dt: f32, dice: &mut Dice) -> Vec<Vec3> {
    let rules = Rules::new(dice);
    let mut some = |least, most| {
        if dice.chance(0.4) {
            dice.scale(least, most)
        } else {
            0.0
        }
    };
    // Packets come unevenly, and are rounded.
    let (jitter, noise) = (some(0.0005, 0.006), some(0.0001, 0.001));
    let axes = vec3(1.0, (rules.kind != Kind::Platformer).into(), 0.0);
    let mut player = Player::default();
    let step = |_| {
        player.think(&rules, dt, dice);
        player.steer(&rules, dt);
        player.jump(&rules, dt, dice);
        player.advance(&rules, dt, dice);
        let late = player.velocity.extend(player.rising) * jitter * dice.normal();
        player.position + late + vec3(dice.normal(), dice.normal(), 0.0) * axes * noise
    };
    (0..(seconds / dt) as usize).map(step).collect()
}

impl Rules {
    fn new(dice: &mut Dice) -> Self {
        let kind = [
            Kind::TopDown,
            Kind::FirstPerson,
            Kind::Platformer,
            Kind::Car,
        ][dice.0.usize(..4)];
        let mut by_kind = |ranges: [(f32, f32); 4]| {
            let (least, most) = ranges[kind as usize];
            dice.scale(least, most)
        };
        let hold = by_kind([(0.25, 2.0), (0.25, 2.0), (0.15, 0.9), (0.12, 1.0)]);
        let acceleration = by_kind([(3.0, 60.0), (3.0, 40.0), (3.0, 40.0), (0.4, 2.0)]);
        let gravity = by_kind([(1.0, 1.0), (1.5, 6.0), (4.0, 20.0), (0.3, 2.0)]);
        let jump_rate = by_kind([(1.0, 1.0), (0.2, 16.0), (0.2, 8.0), (0.05, 0.4)]);
        let size = by_kind([(1.5, 12.0), (1.5, 12.0), (0.7, 4.0), (1.5, 12.0)]);
        let is_on_foot = matches!(kind, Kind::FirstPerson | Kind::Platformer);
        Self {
            kind,
            hold,
            sloppiness: dice.between(0.3, 0.9),
            stops: dice.between(0.0, if kind == Kind::Platformer { 0.5 } else { 0.25 }),
            reversals: dice.between(0.0, 0.6),
            has_stick: dice.chance(0.5),
            lag: dice.scale(0.03, 0.3),
            turn_rate: dice.scale(1.2, 4.0),
            acceleration,
            is_eased: dice.chance(0.5),
            air_control: dice.scale(0.05, 0.7),
            gravity,
            jump_speed: gravity * dice.between(0.22, 0.55),
            jump_rate: if kind == Kind::TopDown || dice.chance(0.15) {
                0.0
            } else {
                jump_rate
            },
            size,
            knock_rate: dice.scale(0.02, 0.3),
            ledge_rate: if is_on_foot {
                dice.scale(0.02, 0.6)
            } else {
                0.0
            },
            bump_rate: dice.scale(0.02, 0.4),
            has_slopes: kind != Kind::TopDown && dice.chance(0.3),
        }
    }
}

impl Player {
    fn is_grounded(&self) -> bool {
        self.position.z <= self.floor && self.rising <= 0.0
    }

    fn to_goal(&self) -> Vec2 {
        (self.goal - self.position.truncate()).normalize_or(Vec2::X)
    }

    fn think(&mut self, rules: &Rules, dt: f32, dice: &mut Dice) {
        if self.goal.distance(self.position.truncate()) < 0.3 || dice.chance(dt / 3.0) {
            self.goal = vec2(dice.between(-1.0, 1.0), dice.between(-1.0, 1.0)) * rules.size;
        }
        (self.held_for, self.stunned_for) = (self.held_for - dt, self.stunned_for - dt);
        if self.held_for > 0.0 {
            return;
        }
        self.held_for = rules.hold * (rules.sloppiness * dice.normal()).exp();
        self.glance = 0.6 * dice.normal();
        let (keys, is_moving) = (self.keys, self.keys != Vec2::ZERO);
        let one_of_eight = |angle: f32| Vec2::from_angle((angle / FRAC_PI_4).round() * FRAC_PI_4);
        self.keys = match rules.kind {
            Kind::Car => Vec2::X * [-1.0, 2.0, 2.0, 2.0, 1.0][dice.0.usize(..10).min(4)],
            _ if is_moving && dice.chance(rules.stops) => Vec2::ZERO,
            Kind::Platformer if is_moving && dice.chance(0.5) => -keys,
            Kind::Platformer => Vec2::X * (self.to_goal().x + dice.normal()).signum(),
            Kind::FirstPerson if keys.y != 0.0 && dice.chance(rules.reversals) => {
                vec2(keys.x, -keys.y)
            }
            Kind::FirstPerson => one_of_eight(0.9 * dice.normal()),
            Kind::TopDown if is_moving && dice.chance(rules.reversals) => -keys,
            Kind::TopDown => match self.to_goal().to_angle() + 1.1 * dice.normal() {
                angle if rules.has_stick => Vec2::from_angle(angle),
                angle => one_of_eight(angle),
            },
        };
    }

    fn steer(&mut self, rules: &Rules, dt: f32) {
        let facing = Vec2::from_angle(self.yaw);
        let error = facing.angle_to(self.to_goal()) + self.glance;
        let follow = (dt / (rules.lag + 0.04)).min(1.0);
        if rules.kind == Kind::Car {
            let wheel = (2.0 * error).clamp(-1.0, 1.0);
            let wheel = if rules.has_stick {
                wheel
            } else {
                wheel.round()
            };
            self.turning += (wheel - self.turning) * (2.0 * follow).min(1.0);
            if self.is_grounded() {
                let (speed, throttle) = (self.velocity.length(), self.keys.x);
                let left = if throttle > 0.0 {
                    1.0 - speed / (0.5 + 0.45 * throttle)
                } else {
                    speed
                };
                let gain = throttle * rules.acceleration * left.clamp(0.0, 1.0);
                let speed = speed + (gain - 0.15 * speed * self.turning.abs()) * dt;
                self.yaw += self.turning * 0.8 * rules.turn_rate * (2.0 * speed).min(1.0) * dt;
                let gripped = self.velocity.lerp(facing * speed, (15.0 * dt).min(1.0));
                self.velocity = gripped.normalize_or(facing) * speed;
            }
            return;
        }
        let mut keys = self.keys * f32::from(self.stunned_for <= 0.0);
        if rules.kind == Kind::FirstPerson {
            self.turning += ((error * rules.turn_rate).clamp(-5.0, 5.0) - self.turning) * follow;
            self.yaw += self.turning * dt;
            keys = facing.rotate(keys);
        }
        let eased = if rules.has_stick {
            (2.0 * dt / rules.lag).min(1.0)
        } else {
            1.0
        };
        self.stick = self.stick.lerp(keys, eased);
        let grip = if self.is_grounded() {
            1.0
        } else {
            rules.air_control
        };
        let change = rules.acceleration * grip * dt;
        self.velocity = match rules.is_eased {
            true => self.velocity.lerp(self.stick, change.min(1.0)),
            false => self.velocity.move_towards(self.stick, change),
        };
    }

    fn jump(&mut self, rules: &Rules, dt: f32, dice: &mut Dice) {
        let is_platformer = rules.kind == Kind::Platformer;
        if self.is_grounded() {
            self.has_second_jump = is_platformer;
            if dice.chance(rules.jump_rate * dt) {
                let is_short = rules.kind != Kind::FirstPerson && dice.chance(0.5);
                self.rising = rules.jump_speed * if is_short { 0.7 } else { 1.0 };
            }
            if dice.chance(rules.ledge_rate * dt) {
                self.floor -= dice.scale(0.02, 0.5) * rules.jump_speed;
            }
        } else if self.has_second_jump && dice.chance(0.7 * dt) {
            (self.has_second_jump, self.rising) = (false, rules.jump_speed);
        } else if self.rising < 0.0 && dice.chance(3.0 * rules.ledge_rate * dt) {
            self.floor = dice.between(self.floor, self.position.z);
        } else if self.rising < 0.0 && is_platformer && dice.chance(1.5 * dt) {
            self.rising = -1.2 * rules.jump_speed;
        }
        if dice.chance(rules.knock_rate * dt) {
            let push = dice.heading() * dice.scale(0.3, 1.5);
            self.velocity += if is_platformer {
                Vec2::X * push.x * 2.0
            } else {
                push
            };
            self.stunned_for = dice.between(0.0, 0.6);
            if rules.jump_rate > 0.0 {
                self.rising = rules.jump_speed * dice.scale(0.4, 1.6);
            }
        }
    }

    fn advance(&mut self, rules: &Rules, dt: f32, dice: &mut Dice) {
        if matches!(rules.kind, Kind::TopDown | Kind::FirstPerson)
            && dice.chance(rules.bump_rate * dt)
        {
            self.velocity = self.velocity.reject_from(dice.heading());
        }
        if rules.has_slopes && dice.chance(0.4 * dt) {
            self.slope = if dice.chance(0.5) {
                dice.between(-0.6, 0.6)
            } else {
                0.0
            };
        }
        let climb = self.slope * self.velocity.length() * dt;
        if self.is_grounded() {
            self.position.z += climb;
            self.floor += climb;
        } else {
            self.rising -= rules.gravity * dt;
            if rules.kind == Kind::Platformer {
                self.rising = self.rising.max(-1.2 * rules.jump_speed);
            }
        }
        let free = self.position + self.velocity.extend(self.rising) * dt;
        let far = 1.3 * rules.size;
        self.position = free.clamp(vec3(-far, -far, self.floor), vec3(far, far, f32::MAX));
        let is_free = self.position.cmpeq(free);
        let velocity = Vec3::select(is_free, self.velocity.extend(self.rising), Vec3::ZERO);
        (self.velocity, self.rising) = (velocity.truncate(), velocity.z);
    }
}
