use super::parts::{Bullet, Timer, angle_of, polar, wrapped};
use crate::{Ink, Recipe, Record, Scene, World};
use glam::{Vec2, vec2};
use trueshot::{Angle, Convention, Error, Gun, Target};

pub const SCENE: Scene = Scene {
    name: "sentry",
    about: "An enemy sprite faces and shoots at the player",
    naive: "atan2 to where the player is, turning the short way",
    trueshot: "Gun::aim for the lead, Angle::turn_toward to face it",
    view: [vec2(-16.0, -10.5), vec2(16.0, 10.5)],
    dot_size: 1.0,
    build: |recipe| {
        Box::new(Sentry {
            recipe,
            rotation: 0.0,
            trigger: Timer { next: 1.0, period: 0.4 },
            bullets: Vec::new(),
        })
    },
};

const SECONDS: f32 = 17.0;
const TURN_RATE: f32 = 3.0;
const BULLET_SPEED: f32 = 30.0;
const PLAYER_RADIUS: f32 = 0.7;
/// The sprite is drawn facing up.
const ART: Vec2 = Vec2::Y;

struct Sentry {
    recipe: Recipe,
    rotation: f32,
    trigger: Timer,
    bullets: Vec<Bullet>,
}

/// Round the sentry, at a sprint and then a stroll.
fn player(time: f32) -> Vec2 {
    polar(0.39 * time + 0.33 * polar(time).y) * vec2(12.0, 7.5)
}

impl World for Sentry {
    fn step(&mut self, time: f32, dt: f32, record: &mut Record) -> Result<bool, Error> {
        let (here, next) = (player(time), player(time + dt));
        self.rotation = match self.recipe {
            Recipe::Naive => {
                let gap = wrapped(angle_of(here) - angle_of(ART) - self.rotation);
                self.rotation + gap.clamp(-TURN_RATE * dt, TURN_RATE * dt)
            }
            Recipe::Trueshot => {
                let sprite = Convention::GODOT.with_art_facing(ART);
                let shot = Gun::new(BULLET_SPEED)
                    .aim(Vec2::ZERO, Target::at(here).with_velocity((next - here) / dt))?;
                let goal = Angle::try_facing(Vec2::ZERO, shot.point)?;
                sprite
                    .rotation(sprite.heading(self.rotation).turn_toward(goal, Angle::radians(TURN_RATE) * dt))
            }
        };
        if time < SECONDS && self.trigger.is_due(time) {
            let facing = polar(self.rotation).rotate(ART);
            self.bullets.push(Bullet::new(Vec2::ZERO, facing * BULLET_SPEED, 0.6));
        }
        self.bullets.retain_mut(|bullet| bullet.fly([here, next], PLAYER_RADIUS, dt, record));
        Ok(time < SECONDS || !self.bullets.is_empty())
    }

    fn draw(&self, record: &mut Record) {
        record.draw(Ink::Target, (0..=161).map(|i| player(i as f32 / 10.0)));
        record.draw(Ink::Gun, [Vec2::ZERO]);
    }
}
